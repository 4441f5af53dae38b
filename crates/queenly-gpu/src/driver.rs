//! The calls to NVIDIA's driver, and the only unsafe code of this crate.
//!
//! Every call is synchronous or in the default stream, so a copy waits for the launches before it, and
//! reports their errors. Addresses on the card are plain numbers here: a wrong one is an error or a
//! wrong value there, and never touches the host's memory.

#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_int, c_void};
use std::ptr::{from_mut, null_mut};

use bytemuck::Pod;
use cudarc::driver::DriverError;
use cudarc::driver::sys::{self, CUdevice_attribute::*, CUfunction_attribute, CUresult};

use crate::error::{GpuError, LEAST_MEMORY, LEAST_SHARED, OLDEST_CARD, OLDEST_DRIVER};
use crate::layout::Address;

const PTX: &str = concat!(include_str!("../kernels/all.ptx"), "\0");
/// Larger waves would gain nothing, and others may want the card too.
const MOST_MEMORY: u64 = 16 << 30;

fn message(error: DriverError) -> String {
    let text = error.error_string().map(|text| text.to_string_lossy().into_owned());
    text.unwrap_or_else(|_| format!("error {}", error.0 as u32))
}

/// Proof that the driver is loaded, started, and new enough to have every function that we call.
pub struct Driver {
    pub cards: usize,
}

impl Driver {
    pub fn load() -> Result<Driver, GpuError> {
        // SAFETY: this loads NVIDIA's library by its usual names, and runs its initialisers.
        if !unsafe { sys::is_culib_present() } {
            return Err(GpuError::NoDriver);
        }
        let failed = |error| GpuError::DriverFailed { message: message(error) };
        let (mut version, mut cards) = (0, 0);
        // SAFETY: the library is present, every version has this call, and it writes one int.
        unsafe { sys::cuDriverGetVersion(&mut version) }.result().map_err(failed)?;
        if (version as u32) < OLDEST_DRIVER {
            return Err(GpuError::OldDriver { version: version as u32 });
        }
        // SAFETY: the library is present, and 0 is the only flag.
        unsafe { sys::cuInit(0) }.result().map_err(failed)?;
        // SAFETY: the driver has started, and it writes one int.
        unsafe { sys::cuDeviceGetCount(&mut cards) }.result().map_err(failed)?;
        Ok(Driver { cards: cards as usize })
    }
}

/// What a card has, as far as the choice of launches goes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub processors: u32,
    /// The most shared memory of a block.
    pub shared_bytes: u32,
    /// The second-level cache.
    pub cache_bytes: u32,
}

/// A card with our kernels loaded, and one allocation of its memory.
#[derive(Debug, Default)]
pub struct Card {
    /// As the driver gives it.
    pub name: String,
    /// Its number and name, for messages.
    pub label: String,
    pub limits: Limits,
    pub base: Address,
    pub bytes: u64,
    device: sys::CUdevice,
    // The driver's handles are addresses that we never read, and it lets any thread use them.
    // One that is 0 has not been acquired.
    context: usize,
    module: usize,
}

impl Card {
    pub fn open(_: &Driver, number: usize) -> Result<Card, GpuError> {
        let mut card = Card::default();
        card.label = format!("GPU {number}");
        card.identify(number)?;
        card.read_limits()?;
        card.acquire()?;
        Ok(card)
    }

    fn check(&self, call: &'static str, result: CUresult) -> Result<(), GpuError> {
        let gpu = || self.label.clone();
        result.result().map_err(|error| GpuError::Failed {
            gpu: gpu(),
            call,
            message: message(error),
        })
    }

    fn identify(&mut self, number: usize) -> Result<(), GpuError> {
        // SAFETY: a `Driver` exists, and the call writes one device.
        let found = unsafe { sys::cuDeviceGet(&mut self.device, number as c_int) };
        self.check("cuDeviceGet", found)?;
        let mut name = [0u8; 256];
        // SAFETY: it writes at most the 255 bytes that it is told of.
        let named = unsafe { sys::cuDeviceGetName(name.as_mut_ptr().cast(), 255, self.device) };
        self.check("cuDeviceGetName", named)?;
        self.name = CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into();
        self.label = format!("GPU {number} ({})", self.name);
        Ok(())
    }

    fn attribute(&self, attribute: sys::CUdevice_attribute) -> Result<u32, GpuError> {
        let mut value = 0;
        // SAFETY: the device is the driver's own, and the call writes one int.
        let result = unsafe { sys::cuDeviceGetAttribute(&mut value, attribute, self.device) };
        self.check("cuDeviceGetAttribute", result).map(|()| value as u32)
    }

    fn read_limits(&mut self) -> Result<(), GpuError> {
        let major = self.attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
        let minor = self.attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
        if major < OLDEST_CARD {
            return Err(GpuError::OldCard { gpu: self.label.clone(), major, minor });
        }
        let bytes = self.attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)?;
        if bytes < LEAST_SHARED {
            return Err(GpuError::LittleSharedMemory { gpu: self.label.clone(), bytes });
        }
        self.limits = Limits {
            processors: self.attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?,
            shared_bytes: bytes,
            cache_bytes: self.attribute(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE)?,
        };
        Ok(())
    }

    fn acquire(&mut self) -> Result<(), GpuError> {
        let (mut context, mut module, mut base) = (null_mut(), null_mut(), 0);
        // SAFETY: the device is the driver's own, and the call writes one handle.
        let retained = unsafe { sys::cuDevicePrimaryCtxRetain(&mut context, self.device) };
        self.check("cuDevicePrimaryCtxRetain", retained)?;
        self.context = context as usize;
        self.enter()?;
        // SAFETY: the text ends in a NUL, and the call writes one handle.
        let loaded = unsafe { sys::cuModuleLoadData(&mut module, PTX.as_ptr().cast()) };
        self.check("cuModuleLoadData", loaded)?;
        self.module = module as usize;

        let (mut free, mut total) = (0, 0);
        // SAFETY: the context is current, and the call writes two sizes.
        self.check("cuMemGetInfo", unsafe { sys::cuMemGetInfo_v2(&mut free, &mut total) })?;
        let free = free as u64;
        if free < LEAST_MEMORY {
            return Err(GpuError::LittleMemory { gpu: self.label.clone(), free });
        }
        // The driver needs some too, as it launches.
        let bytes = MOST_MEMORY.min(free / 8 * 7);
        // SAFETY: the context is current, and the call writes one address.
        self.check("cuMemAlloc", unsafe { sys::cuMemAlloc_v2(&mut base, bytes as usize) })?;
        (self.base, self.bytes) = (base, bytes);
        Ok(())
    }

    /// Makes this the card of the calling thread. The calls below fail on any other.
    pub fn enter(&self) -> Result<(), GpuError> {
        // SAFETY: the context is retained until `drop`.
        self.check("cuCtxSetCurrent", unsafe { sys::cuCtxSetCurrent(self.context as _) })
    }

    pub fn write<T: Pod>(&self, at: Address, items: &[T]) -> Result<(), GpuError> {
        // SAFETY: it reads the slice's bytes, and is done with them when it returns.
        let result = unsafe { sys::cuMemcpyHtoD_v2(at, items.as_ptr().cast(), size_of_val(items)) };
        self.check("cuMemcpyHtoD", result)
    }

    pub fn read<T: Pod>(&self, at: Address, items: &mut [T]) -> Result<(), GpuError> {
        let bytes = size_of_val(items);
        // SAFETY: it fills the slice's bytes before it returns, and any bytes make a `Pod`.
        let result = unsafe { sys::cuMemcpyDtoH_v2(items.as_mut_ptr().cast(), at, bytes) };
        self.check("cuMemcpyDtoH", result)
    }

    pub fn zero(&self, at: Address, bytes: u64) -> Result<(), GpuError> {
        // SAFETY: it touches the card's memory alone.
        self.check("cuMemsetD8", unsafe { sys::cuMemsetD8_v2(at, 0, bytes as usize) })
    }

    /// Starts a kernel on an array of joins or terms, with this many bytes of shared memory.
    pub fn launch(
        &self,
        kernel: &str,
        [x, y, z]: [u32; 3],
        threads: u32,
        shared: u32,
        mut items: Address,
    ) -> Result<(), GpuError> {
        let (name, mut function) = (CString::new(kernel).unwrap_or_default(), null_mut());
        let module = self.module as sys::CUmodule;
        // SAFETY: the module is loaded until `drop`, the name ends in a NUL, and it writes one handle.
        let found = unsafe { sys::cuModuleGetFunction(&mut function, module, name.as_ptr()) };
        self.check("cuModuleGetFunction", found)?;
        let attribute = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
        // SAFETY: the function is the driver's own.
        let allowed = unsafe { sys::cuFuncSetAttribute(function, attribute, shared as c_int) };
        self.check("cuFuncSetAttribute", allowed)?;
        let mut arguments = [from_mut(&mut items).cast::<c_void>()];
        let (arguments, stream, extra) = (arguments.as_mut_ptr(), null_mut(), null_mut());
        // SAFETY: every kernel takes one address, which the call copies before it returns.
        let launched = unsafe {
            sys::cuLaunchKernel(function, x, y, z, threads, 1, 1, shared, stream, arguments, extra)
        };
        self.check("cuLaunchKernel", launched)
    }
}

impl Drop for Card {
    fn drop(&mut self) {
        if self.context == 0 {
            return;
        }
        // A card that has failed refuses these too, and nothing more can be done for it.
        let _ = self.enter();
        // SAFETY: each is given back once, if it was acquired, and the context last.
        unsafe {
            if self.bytes > 0 {
                sys::cuMemFree_v2(self.base);
            }
            if self.module != 0 {
                sys::cuModuleUnload(self.module as _);
            }
            sys::cuDevicePrimaryCtxRelease_v2(self.device);
        }
    }
}
