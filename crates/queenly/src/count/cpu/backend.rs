//! A CPU as a back end: a kernel, a share of memory for each thread, and the lists that they share.

use std::fmt;

use super::kernel::Engine;
use super::list_cache::ListCache;
use super::memory::Budget;
use super::worker::CpuWorker;
use crate::count::backend::{Backend, Worker};
use crate::count::error::CountError;
use crate::count::scheme::Division;

pub struct Cpu {
    pub engine: Engine,
    pub budget: Budget,
    lists: ListCache,
}

impl Cpu {
    /// A back end for this division, on at most so many threads and bytes.
    pub fn new(
        division: &Division,
        engine: Engine,
        threads: usize,
        memory: Option<u64>,
    ) -> Result<Cpu, CountError> {
        Ok(Cpu::within(engine, Budget::new(division, threads, memory)?))
    }

    pub fn within(engine: Engine, budget: Budget) -> Cpu {
        Cpu { engine, budget, lists: ListCache::new(budget) }
    }
}

impl Backend for Cpu {
    fn workers(&self) -> usize {
        self.budget.threads
    }

    fn worker<'a>(
        &'a self,
        division: &'a Division,
        _: usize,
    ) -> Result<Box<dyn Worker + 'a>, CountError> {
        Ok(Box::new(CpuWorker::new(division, &self.lists, self.engine, self.budget)))
    }
}

impl fmt::Debug for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cpu").field(&self.engine).field(&self.budget).finish()
    }
}
