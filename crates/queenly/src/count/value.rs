//! What a batch is worth.

use std::fmt;

use super::scheme::TWELFTHS;

/// The value of a batch, or the sum of several, in twelfths of a solution. Only the sum of all a
/// board's batches is a number of solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BatchValue {
    twelfths: u128,
}

impl BatchValue {
    /// The value that a ledger writes as this number.
    pub const fn from_twelfths(twelfths: u128) -> BatchValue {
        BatchValue { twelfths }
    }

    /// The number that a ledger holds.
    pub const fn twelfths(self) -> u128 {
        self.twelfths
    }

    /// The solutions that all the batches of a board make. `None` if no count can have these values.
    #[doc(hidden)]
    pub fn total(all: impl IntoIterator<Item = BatchValue>) -> Option<u128> {
        let sum = all.into_iter().try_fold(0u128, |sum, value| sum.checked_add(value.twelfths))?;
        sum.is_multiple_of(TWELFTHS).then_some(sum / TWELFTHS)
    }
}

impl fmt::Display for BatchValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.twelfths.fmt(f)
    }
}
