//! The state of a count.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::Result;
use queenly::count::ledger::{Maker, Merged, Omission, ReadError};
use serde_json::{Value, json};

use crate::exit::one_line;
use crate::output::note;
use crate::progress::{percent, rough_duration};
use crate::table::{grouped, spans};

/// A longer list of lines or shards is cut short.
const MOST_LISTED: usize = 20;

/// Reads these files and folders, with `-` for stdin, and tells the user what was left out.
pub fn read(paths: &[PathBuf]) -> Result<Merged> {
    let merged = Merged::read_with(paths, |path| -> io::Result<Box<dyn BufRead>> {
        Ok(match path == Path::new("-") {
            true => Box::new(io::stdin().lock()),
            false => Box::new(BufReader::new(File::open(path)?)),
        })
    })?;
    note_omissions(merged.omissions());
    Ok(merged)
}

pub fn note_omissions(omissions: &[Omission]) {
    for omission in omissions {
        let (path, remark) = match omission {
            Omission::Damaged { path, lines } if lines.len() == 1 => {
                (path, format!("line {} is damaged, and is left out", lines[0]))
            }
            Omission::Damaged { path, lines } => {
                let lines = listed(lines.iter().map(usize::to_string).collect());
                (path, format!("lines {lines} are damaged, and are left out"))
            }
            Omission::Torn { path, line } => {
                (path, format!("line {line} was cut short, and is left out"))
            }
            Omission::Unstarted { path } => (path, ReadError::Unstarted.to_string()),
            _ => continue,
        };
        note(format_args!("{}: {remark}", path.display()));
    }
}

pub fn note_no_lock(path: &Path, failure: Option<&io::Error>) {
    if let Some(error) = failure {
        let path = path.display();
        note(format_args!("cannot lock {path} ({error}): make sure that nothing else writes it"));
    }
}

/// How much of an unfinished count is done, which shards are missing, and the time left.
pub fn status(merged: &Merged) -> String {
    let mut lines = vec![format!(
        "{} is unfinished: {} of {} batches are done, {} of the work.",
        merged.header().describe(),
        grouped(merged.batches_done()),
        grouped(merged.batches()),
        percent(merged.fraction())
    )];
    for &of in merged.splits() {
        let missing = listed(spans(&merged.missing_shards(of)));
        lines.push(format!("Missing or unfinished shards of {of}: {missing}."));
    }
    if let Some(seconds) = merged.core_seconds_left() {
        let makers = merged.makers();
        let device = match makers.iter().filter(|maker| maker.is_gpu()).count() {
            0 => "one core",
            gpus if gpus == makers.len() => "one GPU",
            _ => "one core or GPU, mixed as so far",
        };
        lines.push(format!("Time left: about {} on {device}.", rough_duration(seconds)));
    }
    lines.join("\n")
}

/// The same for scripts, with a `count` only where one is given.
pub fn to_json(merged: &Merged, count: Option<u128>) -> Value {
    let mut object = json!({ "n": merged.board().size() });
    if let Some(count) = count {
        object["count"] = json!(count.to_string());
    }
    let missing = |&of| json!({ "of": of, "missing": merged.missing_shards(of) });
    let maker = |Maker { build, kernel, devices, batches, seconds, .. }| {
        json!({
            "build": build,
            "kernel": kernel,
            "devices": devices,
            "batches": batches,
            "core_seconds": seconds,
        })
    };
    object["complete"] = json!(merged.is_complete());
    object["batches"] = json!(merged.batches());
    object["batches_done"] = json!(merged.batches_done());
    object["fraction"] = json!(merged.fraction());
    object["shards"] = merged.splits().iter().map(missing).collect();
    object["core_seconds"] = json!(merged.core_seconds());
    object["core_seconds_left"] = json!(merged.core_seconds_left());
    object["damaged_lines"] = json!(merged.damaged_lines());
    object["made_by"] = merged.makers().into_iter().map(maker).collect();
    object
}

/// "35 by queenly 0.2.0 with avx2 on …". A stranger's ledger may hold any words.
pub fn describe_maker(maker: &Maker) -> String {
    let batches = grouped(maker.batches);
    let (Some(build), Some(kernel)) = (&maker.build, &maker.kernel) else {
        return format!("{batches} by a run that the ledger does not name");
    };
    let with = if maker.is_gpu() { String::new() } else { format!(" with {kernel}") };
    let on = maker.devices.as_ref().map(|devices| format!(" on {devices}")).unwrap_or_default();
    one_line(&format!("{batches} by queenly {build}{with}{on}"))
}

fn listed(mut items: Vec<String>) -> String {
    if items.len() > MOST_LISTED {
        let more = items.drain(MOST_LISTED..).len();
        return format!("{} and {more} more", items.join(", "));
    }
    items.join(", ")
}
