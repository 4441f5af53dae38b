//! Some cards as a back end.

use std::sync::{Mutex, PoisonError};

use queenly::Board;
use queenly::count::backend::{Backend, Worker};
use queenly::count::scheme::Division;
use queenly::count::{CountError, Counter};

use crate::device::Device;
use crate::driver::{Card, Driver};
use crate::error::{GpuError, SIZES};
use crate::options::Options;
use crate::trust;
use crate::worker::{Gpu, GpuWorker};

/// About what a card does in a few waves, in the plan's thousands of a core's cycles.
const LEAST_RUN: u64 = 200_000_000;

/// One or more GPUs that are ready to count. They hold their cards' memory until they are dropped.
#[derive(Debug)]
pub struct Gpus {
    gpus: Vec<Mutex<Gpu>>,
    names: Vec<String>,
    passed_over: Vec<GpuError>,
    options: Options,
}

impl Gpus {
    /// Every GPU that can be used. Each has counted a few batches as the CPU does.
    ///
    /// # Errors
    /// If none can, with the reason.
    pub fn all() -> Result<Gpus, GpuError> {
        let driver = Driver::load()?;
        let gpus = Gpus::open(&driver, &Vec::from_iter(0..driver.cards));
        match gpus.passed_over.as_slice() {
            _ if !gpus.gpus.is_empty() => Ok(gpus),
            [] => Err(GpuError::NoSuchGpu { number: 0, count: 0 }),
            reasons => Err(GpuError::NoneUsable { reasons: reasons.to_vec() }),
        }
    }

    /// The GPUs that a user has named, or `None` for the CPU.
    ///
    /// # Errors
    /// As [`Gpus::all`], and if any GPU that is named by its number cannot be used.
    pub fn of(device: &Device) -> Result<Option<Gpus>, GpuError> {
        let mut numbers = match device {
            Device::Auto | Device::Cpu => return Ok(None),
            Device::Gpus(numbers) if !numbers.is_empty() => numbers.clone(),
            Device::Gpus(_) => return Err(GpuError::UnknownDevice { name: device.to_string() }),
            Device::AllGpus => return Gpus::all().map(Some),
        };
        numbers.sort_unstable();
        numbers.dedup();
        let driver = Driver::load()?;
        if let Some(&number) = numbers.iter().find(|&&number| number >= driver.cards) {
            return Err(GpuError::NoSuchGpu { number, count: driver.cards });
        }
        let gpus = Gpus::open(&driver, &numbers);
        gpus.passed_over.first().cloned().map_or(Ok(Some(gpus)), Err)
    }

    fn open(driver: &Driver, numbers: &[usize]) -> Gpus {
        let (gpus, names, passed_over, options) = Default::default();
        let mut all = Gpus { gpus, names, passed_over, options };
        for &number in numbers {
            match Card::open(driver, number).and_then(|card| trust::check(&card).map(|()| card)) {
                Ok(card) => {
                    all.names.push(card.name.clone());
                    all.gpus.push(Mutex::new(Gpu::new(card)));
                }
                Err(reason) => all.passed_over.push(reason),
            }
        }
        all
    }

    /// Why [`Gpus::all`] left out each GPU that it did.
    pub fn passed_over(&self) -> &[GpuError] {
        &self.passed_over
    }

    /// Refuses a board that only the CPU can count.
    ///
    /// # Errors
    /// Unless the board is empty, and N is from 8 to 30.
    pub fn check(board: &Board) -> Result<(), GpuError> {
        suits(board.size(), board.is_empty())
    }

    /// The same count, on these GPUs. Its method, kernel and memory no longer matter.
    pub fn drive<'a>(&'a self, counter: Counter<'a>) -> Counter<'a> {
        counter.backend(self)
    }

    /// For tests and benchmarks: no part of the API.
    #[doc(hidden)]
    pub fn set_options(&mut self, options: Options) {
        self.options = options;
    }
}

fn suits(size: usize, is_empty: bool) -> Result<(), GpuError> {
    if is_empty && SIZES.contains(&size) { Ok(()) } else { Err(GpuError::UnsuitableBoard) }
}

impl Backend for Gpus {
    fn workers(&self) -> usize {
        self.gpus.len()
    }

    fn worker<'a>(
        &'a self,
        division: &'a Division,
        index: usize,
    ) -> Result<Box<dyn Worker + 'a>, CountError> {
        let grid = &division.grid;
        suits(grid.size, grid.is_empty)?;
        // A panic leaves nothing half done on a card, since every wave starts afresh.
        let gpu = self.gpus[index].lock().unwrap_or_else(PoisonError::into_inner);
        gpu.card.enter()?;
        Ok(Box::new(GpuWorker { gpu, grid, options: self.options }))
    }

    fn least_run(&self) -> u64 {
        LEAST_RUN
    }

    fn gpus(&self) -> &[String] {
        &self.names
    }
}
