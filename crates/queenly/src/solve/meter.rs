//! Work, counted in place of time.
//!
//! The methods take turns by this count, so an answer never depends on the machine's speed. A unit
//! is about one square looked at: a few nanoseconds.

use crate::{Control, Progress};

/// The work between two reports to the control.
const REPORT_EVERY: u64 = 1 << 17;
/// The items of a long list between two reports.
const LIST_CHUNK: usize = 1 << 18;

/// Why work broke off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// The control said stop.
    Stopped,
    /// The allowance of a [`Meter::within`] is used up.
    Spent,
}

pub(super) struct Meter<'a> {
    control: &'a dyn Control,
    spent: u64,
    /// Stays passed once the control has said stop, so that all later work halts too.
    next_report: u64,
    limit: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(control: &'a dyn Control) -> Meter<'a> {
        Meter { control, spent: 0, next_report: REPORT_EVERY, limit: u64::MAX, stopped: false }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.spent += work as u64;
        if self.spent >= self.next_report {
            self.report()?;
        }
        if self.spent > self.limit { Err(Halt::Spent) } else { Ok(()) }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Halt> {
        self.stopped = self.stopped || self.control.report(Progress::UNKNOWN).is_break();
        if self.stopped {
            self.next_report = 0;
            return Err(Halt::Stopped);
        }
        self.next_report = self.spent + REPORT_EVERY;
        Ok(())
    }

    /// Makes a list, and heeds a stop meanwhile: fresh memory for a huge board takes seconds. It is
    /// not counted as work, since it depends on the board's size and not on how hard the board is.
    #[inline]
    pub fn list<T>(
        &mut self,
        len: usize,
        mut item: impl FnMut(usize) -> T,
    ) -> Result<Vec<T>, Halt> {
        let mut list = Vec::with_capacity(len);
        loop {
            list.extend((list.len()..len.min(list.len() + LIST_CHUNK)).map(&mut item));
            if list.len() == len {
                return Ok(list);
            }
            self.report()?;
        }
    }

    pub fn copy(&mut self, items: &[u32]) -> Result<Vec<u32>, Halt> {
        self.list(items.len(), |index| items[index])
    }

    /// Runs `job` on an allowance, and gives `None` if that was not enough.
    pub fn within<T>(
        &mut self,
        allowance: u64,
        job: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let outer = self.limit;
        self.limit = outer.min(self.spent.saturating_add(allowance));
        let result = job(self);
        self.limit = outer;
        match result {
            Err(Halt::Spent) if self.spent <= outer => Ok(None),
            result => result.map(Some),
        }
    }
}
