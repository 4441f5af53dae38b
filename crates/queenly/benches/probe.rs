//! The counter's probe loop, beside its loads alone and its bit counts alone.

use std::error::Error;
use std::io::{self, Write};
use std::time::Instant;

use queenly::count::{Kernel, Loop};

const ROUNDS: usize = 40;

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout().lock();
    writeln!(out, "ns a probe, the least of {ROUNDS} rounds")?;
    writeln!(out, "kernel      probe   loads  counts   probe / the larger")?;
    for &kernel in Kernel::ALL[1..].iter().filter(|kernel| kernel.is_available()) {
        let mut least = [f64::INFINITY; 3];
        for _ in 0..ROUNDS {
            for (least, timed) in least.iter_mut().zip([Loop::Probes, Loop::Loads, Loop::Tallies]) {
                let began = Instant::now();
                timed.run(kernel)?;
                *least = least.min(began.elapsed().as_secs_f64() * 1e9 / Loop::PROBES as f64);
            }
        }
        let [probe, loads, counts] = least;
        let ratio = probe / loads.max(counts);
        writeln!(out, "{kernel:9} {probe:7.2} {loads:7.2} {counts:7.2} {ratio:8.2}")?;
    }
    Ok(())
}
