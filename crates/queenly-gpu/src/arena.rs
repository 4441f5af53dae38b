//! A wave's share of a card's memory. What must start as zeros comes from the bottom, so that one
//! call clears it all, and the rest from the top.

use std::ops::Range;

use bytemuck::Pod;

use crate::driver::Card;
use crate::error::GpuError;
use crate::layout::Address;

const ALIGNMENT: u64 = 256;

/// Why a wave has no values.
pub enum Halt {
    /// It does not fit, and a smaller one may.
    NoRoom,
    Failed(GpuError),
}

impl From<GpuError> for Halt {
    fn from(error: GpuError) -> Halt {
        Halt::Failed(error)
    }
}

pub struct Arena<'a> {
    pub card: &'a Card,
    free: Range<Address>,
}

impl<'a> Arena<'a> {
    /// The card's allocation, or so many bytes of it.
    pub fn new(card: &'a Card, most: u64) -> Arena<'a> {
        let bytes = card.bytes.min(most) / ALIGNMENT * ALIGNMENT;
        Arena { card, free: card.base..card.base + bytes }
    }

    fn room_for(&self, bytes: u64) -> Result<u64, Halt> {
        let bytes = bytes.next_multiple_of(ALIGNMENT);
        if bytes <= self.free.end - self.free.start { Ok(bytes) } else { Err(Halt::NoRoom) }
    }

    /// Bytes that hold anything.
    pub fn take(&mut self, bytes: u64) -> Result<Address, Halt> {
        self.free.end -= self.room_for(bytes)?;
        Ok(self.free.end)
    }

    /// Bytes that [`Arena::clear`] makes zeros.
    pub fn take_zeros(&mut self, bytes: u64) -> Result<Address, Halt> {
        let at = self.free.start;
        self.free.start += self.room_for(bytes)?;
        Ok(at)
    }

    pub fn clear(&self) -> Result<(), GpuError> {
        self.card.zero(self.card.base, self.free.start - self.card.base)
    }

    /// Copies these to the card.
    pub fn send<T: Pod>(&mut self, items: &[T]) -> Result<Address, Halt> {
        let at = self.take(size_of_val(items) as u64)?;
        self.card.write(at, items)?;
        Ok(at)
    }
}
