//! Counting a board's solutions, and finding one.

use std::time::Instant;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use queenly::count::{CountError, Counter};
use queenly::explain::{self, Language};
use queenly::solve::{SolveError, Solver};
use queenly_gpu::{Device, Gpus};

use crate::board::Board;
use crate::terms::{Error, GaveUp, bad, named};
use crate::work;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Tuning {
    device: String,
    method: String,
    kernel: String,
    threads: Option<usize>,
    memory: Option<u64>,
}

impl Tuning {
    /// The GPUs that were asked for, if any were.
    fn gpus(&self, py: Python<'_>, board: &Board) -> PyResult<Option<Gpus>> {
        let device: Device = named(&self.device)?;
        if device.is_gpu() {
            Gpus::check(&board.0).map_err(bad)?;
            if self.method == "bitboard" || self.kernel != "auto" {
                return Err(bad("a GPU takes neither a kernel nor the bitboard method"));
            }
        }
        py.detach(|| Gpus::of(&device)).map_err(bad)
    }

    fn counter<'a>(&self, board: &'a Board, gpus: Option<&'a Gpus>) -> PyResult<Counter<'a>> {
        let mut counter =
            Counter::new(&board.0).method(named(&self.method)?).kernel(named(&self.kernel)?);
        if let Some(threads) = self.threads {
            counter = counter.threads(threads);
        }
        if let Some(bytes) = self.memory {
            counter = counter.memory(bytes);
        }
        Ok(match gpus {
            Some(gpus) => gpus.drive(counter),
            None => counter,
        })
    }
}

fn failure(error: CountError) -> PyErr {
    match error {
        CountError::Stopped => GaveUp::new_err("gave up at the time limit, before the count ended"),
        CountError::Overflow | CountError::Inconsistent => Error::new_err(error.to_string()),
        _ => bad(error),
    }
}

#[pyfunction]
pub fn count(
    py: Python<'_>,
    board: &Board,
    is_unique: bool,
    tuning: Tuning,
    timeout: Option<f64>,
    progress: Option<&Bound<'_, PyAny>>,
) -> PyResult<u128> {
    let gpus = tuning.gpus(py, board)?;
    let counter = tuning.counter(board, gpus.as_ref())?.unique(is_unique);
    let count = work::watched(py, timeout, progress, |control| counter.run_with(control))?;
    Ok(count.map_err(failure)?.count)
}

/// The seconds that a count would take, their margin, and the cores or GPUs that would be busy.
#[pyfunction]
pub fn estimate(
    py: Python<'_>,
    board: &Board,
    tuning: Tuning,
    seconds: f64,
) -> PyResult<(f64, f64, usize)> {
    let gpus = tuning.gpus(py, board)?;
    let (counter, began) = (tuning.counter(board, gpus.as_ref())?, Instant::now());
    let now = || began.elapsed().as_secs_f64();
    let estimate = work::run(py, |control| counter.estimate_time(seconds, &now, control))?;
    estimate.map(|it| (it.seconds, it.margin, it.workers)).map_err(failure)
}

#[pyfunction]
pub fn solve(
    py: Python<'_>,
    board: &Board,
    seed: Option<u64>,
    timeout: Option<f64>,
) -> PyResult<Option<Vec<usize>>> {
    let solver = Solver::new(&board.0).blame(false);
    let solver = seed.map_or(solver, |seed| solver.seed(seed));
    match work::watched(py, timeout, None, |control| solver.run_with(control))? {
        Ok(solution) => Ok(Some(solution.columns().to_vec())),
        Err(SolveError::NoSolution(_)) => Ok(None),
        Err(error @ SolveError::Memory { .. }) => Err(PyMemoryError::new_err(error.to_string())),
        Err(error) => {
            Err(GaveUp::new_err(explain::solve::failure(&error, board.0.size(), Language::English)))
        }
    }
}
