//! Recounting batches by the plain reference, on several threads.

use std::sync::{Mutex, PoisonError};

use crate::Control;
use crate::count::error::CountError;
use crate::count::reference::Reference;
use crate::count::schedule::Plan;

/// Each of these batches with its value, in any order, by plain backtracking.
///
/// # Errors
/// If the control says stop.
pub fn recount_plainly(
    plan: &Plan,
    batches: &[usize],
    threads: usize,
    control: &dyn Control,
) -> Result<Vec<(usize, u128)>, CountError> {
    let values = Mutex::new(Vec::new());
    let on_done =
        |batch, value| values.lock().unwrap_or_else(PoisonError::into_inner).push((batch, value));
    plan.run(&Reference { threads }, batches, control, &on_done)?;
    Ok(values.into_inner().unwrap_or_else(PoisonError::into_inner))
}
