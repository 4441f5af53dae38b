//! Where to count, as a user names it.

use std::fmt;
use std::str::FromStr;

use crate::error::GpuError;

/// Where to count: `auto`, `cpu`, `gpu`, or some GPUs by number, as in `gpu:0,1`.
///
/// ```
/// use queenly_gpu::Device;
/// assert_eq!("gpu:0,2".parse(), Ok(Device::Gpus(vec![0, 2])));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// Whichever is known to be faster. That is the CPU, until a GPU's speed has been measured.
    #[default]
    Auto,
    /// The CPU.
    Cpu,
    /// Every GPU that can be used.
    AllGpus,
    /// These GPUs, by CUDA's numbers from 0. Each must be usable.
    Gpus(Vec<usize>),
}

impl Device {
    /// Whether it asks for a GPU.
    pub fn is_gpu(&self) -> bool {
        matches!(self, Device::AllGpus | Device::Gpus(_))
    }
}

impl FromStr for Device {
    type Err = GpuError;

    fn from_str(text: &str) -> Result<Device, GpuError> {
        let unknown = || GpuError::UnknownDevice { name: text.to_owned() };
        Ok(match text.trim().to_ascii_lowercase().as_str() {
            "auto" => Device::Auto,
            "cpu" => Device::Cpu,
            "gpu" => Device::AllGpus,
            other => {
                let numbers = other.strip_prefix("gpu:").ok_or_else(unknown)?.split(',');
                let numbers = numbers.map(|number| number.trim().parse().map_err(|_| unknown()));
                Device::Gpus(numbers.collect::<Result<_, _>>()?)
            }
        })
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Device::Auto => f.pad("auto"),
            Device::Cpu => f.pad("cpu"),
            Device::AllGpus => f.pad("gpu"),
            Device::Gpus(numbers) => {
                let numbers = Vec::from_iter(numbers.iter().map(usize::to_string));
                f.pad(&format!("gpu:{}", numbers.join(",")))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_reads_as_it_is_written() {
        for name in ["auto", "cpu", "gpu", "gpu:3", "gpu:1,0"] {
            assert_eq!(name.parse::<Device>().unwrap().to_string(), name);
        }
        assert_eq!(" GPU:0, 1".parse(), Ok(Device::Gpus(vec![0, 1])));
        for name in ["", "cuda", "gpu:", "gpu:0,", "gpu:-1", "gpu0", "cpu:0"] {
            assert_eq!(name.parse::<Device>(), Err(GpuError::UnknownDevice { name: name.into() }));
        }
    }
}
