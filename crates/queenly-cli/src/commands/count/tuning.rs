//! The device, the threads and the memory that a count may use.

use queenly::Board;
use queenly::count::Counter;
use queenly_gpu::Device;

const UNITS: [&str; 5] = ["B", "KiB", "MiB", "GiB", "TiB"];

#[derive(clap::Args)]
pub struct ResourceArgs {
    /// Where to count: auto, cpu, gpu for every NVIDIA GPU, or some by number as in gpu:0,1. auto is the CPU
    #[arg(long, value_name = "DEVICE", default_value = "auto", help_heading = "Tuning")]
    pub device: Device,
    /// How many threads to use [default: every core]
    #[arg(long, short, value_name = "T", value_parser = parse_threads, help_heading = "Tuning")]
    threads: Option<usize>,
    /// The most memory to use, such as 512M or 2GiB. Less can be slower
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes, allow_hyphen_values = true, help_heading = "Tuning")]
    memory: Option<u64>,
}

impl ResourceArgs {
    pub fn counter<'a>(&self, board: &'a Board) -> Counter<'a> {
        let counter = self.threads.into_iter().fold(Counter::new(board), Counter::threads);
        self.memory.into_iter().fold(counter, Counter::memory)
    }
}

fn parse_threads(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().ok().filter(|&threads| threads > 0).ok_or("give a whole number above 0")
}

/// Reads a size as Slurm and `sort` do: K, M, G and T, with or without B or iB, are powers of 1024.
pub fn parse_bytes(text: &str) -> Result<u64, &'static str> {
    const HELP: &str = "give a size with its unit, such as 512M or 2GiB";
    let text = text.trim();
    let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let power = match unit.to_ascii_uppercase().as_bytes() {
        b"" | b"B" => 0,
        [letter] | [letter, b'B'] | [letter, b'I'] | [letter, b'I', b'B'] => {
            1 + b"KMGT".iter().position(|known| known == letter).ok_or(HELP)?
        }
        _ => return Err(HELP),
    };
    let bytes = number.trim().parse::<f64>().map_err(|_| HELP)? * 1024f64.powi(power as i32);
    if bytes >= 1.0 { Ok(bytes as u64) } else { Err(HELP) }
}

/// A size in the unit that suits it, rounded up.
pub fn bytes(bytes: u64) -> String {
    let power = (bytes.max(1).ilog2() as usize / 10).min(UNITS.len() - 1);
    match bytes as f64 / 1024f64.powi(power as i32) {
        amount @ ..10.0 => format!("{} {}", (amount * 10.0).ceil() / 10.0, UNITS[power]),
        amount => format!("{} {}", amount.ceil(), UNITS[power]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        for text in ["512M", "512m", "512 MB", "512MiB", "512Mi", "0.5G", "536870912", "524288K"] {
            assert_eq!(parse_bytes(text), Ok(512 << 20), "{text}");
        }
        for text in ["", "M", "0", "-1G", "2X", "nan", "inf", "1,5G", "1Gé"] {
            assert!(parse_bytes(text).is_err(), "{text}");
        }
        assert_eq!([3 << 29, (200 << 20) + 1].map(bytes), ["1.5 GiB", "201 MiB"]);
    }
}
