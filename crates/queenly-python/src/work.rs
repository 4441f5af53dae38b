//! Long work: it runs without the GIL, reports progress, and stops on Ctrl-C.
//!
//! Python handles signals only on its main thread, and a count reports from threads of its own. So
//! the work goes to another thread, and the caller's waits for it, looking up now and then.

use std::ops::ControlFlow;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use queenly::{Control, Progress};

const LOOK_EVERY: Duration = Duration::from_millis(50);

/// What a main thread has.
const STACK: usize = 8 << 20;

/// What the two threads share.
struct Watch {
    /// The bits of the share that is done, which is NaN while it is unknown.
    fraction: AtomicU64,
    is_stopped: AtomicBool,
    is_done: AtomicBool,
}

impl Control for Watch {
    fn report(&self, progress: Progress) -> ControlFlow<()> {
        if let Some(fraction) = progress.fraction {
            self.fraction.store(fraction.to_bits(), Relaxed);
        }
        if self.is_stopped.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

pub fn run<T: Send>(py: Python<'_>, work: impl FnOnce(&dyn Control) -> T + Send) -> PyResult<T> {
    watched(py, None, None, work)
}

/// Runs `work`, whose control says stop after `timeout` seconds. An exception from a signal's
/// handler or from `progress` stops it too, and is raised once the work has ended.
pub fn watched<T: Send>(
    py: Python<'_>,
    timeout: Option<f64>,
    progress: Option<&Bound<'_, PyAny>>,
    work: impl FnOnce(&dyn Control) -> T + Send,
) -> PyResult<T> {
    let fraction = AtomicU64::new(f64::NAN.to_bits());
    let watch = Watch { fraction, is_stopped: false.into(), is_done: false.into() };
    let (began, caller) = (Instant::now(), thread::current());
    let look = || {
        py.check_signals()?;
        let fraction = f64::from_bits(watch.fraction.load(Relaxed));
        match progress {
            Some(progress) if !fraction.is_nan() => progress.call1((fraction,)).map(drop),
            _ => Ok(()),
        }
    };
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, || {
            let result = work(&watch);
            watch.is_done.store(true, Relaxed);
            caller.unpark();
            result
        })?;
        let outcome = loop {
            let left = timeout.unwrap_or(f64::INFINITY) - began.elapsed().as_secs_f64();
            let wait = Duration::from_secs_f64(left.min(LOOK_EVERY.as_secs_f64()).max(0.0));
            py.detach(|| thread::park_timeout(wait));
            if watch.is_done.load(Relaxed) || worker.is_finished() || left <= 0.0 {
                break Ok(());
            }
            if let Err(error) = look() {
                break Err(error);
            }
        };
        watch.is_stopped.store(true, Relaxed);
        let result = py.detach(|| worker.join()).unwrap_or_else(|panic| resume_unwind(panic));
        outcome.map(|()| result)
    })
}
