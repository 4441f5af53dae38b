//! A limit on the time of a long call.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use queenly::{Control, Progress};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_name = postMessage)]
    fn tell_page(fraction: f64);
}

/// Stops work after so long, and tells the page of each tenth of a percent meanwhile.
pub fn time_limit(seconds: f64) -> impl Control {
    let (deadline, told) = (now() + seconds * 1000.0, AtomicU64::new(0));
    move |progress: Progress| {
        if let Some(fraction) = progress.fraction {
            let thousandths = (fraction * 1000.0) as u64;
            if told.swap(thousandths, Relaxed) != thousandths {
                tell_page(fraction);
            }
        }
        if now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
