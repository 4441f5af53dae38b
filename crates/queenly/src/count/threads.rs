//! Running one piece of work on several threads.

/// As many threads as the system offers this process.
pub(super) fn available() -> usize {
    let offered = || std::thread::available_parallelism().map_or(1, usize::from);
    if cfg!(feature = "threads") { offered() } else { 1 }
}

/// Runs `work` once on each of `threads` threads, with its number, or once on this one if they cannot
/// be had. So the work must come from a queue that any one call would empty.
pub(super) fn each<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    #[cfg(feature = "threads")]
    if threads > 1
        && let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads).build()
    {
        return pool.broadcast(|thread| work(thread.index()));
    }
    let _ = threads;
    vec![work(0)]
}
