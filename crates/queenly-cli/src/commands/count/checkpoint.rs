//! `count --checkpoint`.

use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

use anyhow::{Result, ensure};
use queenly::Board;
use queenly::count::Counter;
use queenly::count::ledger::{Checkpoint, Outcome, Shard, Standing};

use super::{Args, Counted};
use crate::exit::Exit;
use crate::long_count::merged::{note_no_lock, note_omissions};
use crate::progress::{duration, percent, say};
use crate::table::grouped;

pub fn run(path: &Path, args: &Args, board: &Board, counter: &Counter) -> Result<Counted> {
    ensure!(
        path != Path::new("-"),
        "cannot use -: a ledger is a file, which is read again to resume"
    );
    survive_file_size_limits();
    let checkpoint = Checkpoint::open(path, counter, args.shard)?;
    let mut checkpoint = checkpoint.build(env!("QUEENLY_BUILD"));
    note_no_lock(path, checkpoint.lock_failure());
    note_omissions(checkpoint.omissions());

    let (name, path, before) = (name(board, args.shard), path.display(), checkpoint.standing());
    let holds = |Standing { done, batches, .. }| {
        format!("{path} holds {} of {} batches", grouped(done), grouped(batches))
    };
    if (1..before.batches).contains(&before.done) {
        say(format_args!("Resuming {name} at {}: {}.", percent(before.fraction), holds(before)));
    }
    let monitor = args.progress.start(format!("Counting {name}"), args.timeout);
    monitor.resume_at(before.fraction);
    Ok(match checkpoint.run(&monitor)? {
        Outcome::Total(count) => Continue(count.into()),
        Outcome::ShardDone => {
            let (batches, time) =
                (grouped(before.batches), duration(monitor.elapsed().as_secs_f64()));
            drop(monitor);
            say(format_args!(
                "{name} is done: {batches} batches, {time}. `queenly merge` adds up the shards."
            ));
            Break(Exit::Done)
        }
        _ => {
            let exit = monitor.stopped();
            say(format_args!(
                "Stopped: {}. The same command resumes it.",
                holds(checkpoint.standing())
            ));
            Break(exit)
        }
    })
}

/// "N = 24", or "N = 24 (shard 3/64)".
pub fn name(board: &Board, shard: Option<Shard>) -> String {
    match shard {
        Some(shard) => format!("N = {} (shard {shard})", board.size()),
        None => format!("N = {}", board.size()),
    }
}

/// Past `ulimit -f`, a write then fails with an error, where it would end the program unexplained.
fn survive_file_size_limits() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
