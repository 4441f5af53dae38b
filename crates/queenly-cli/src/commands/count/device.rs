//! The GPUs that `--device` names, for the boards that they can count.

use anyhow::Result;
use queenly::Board;
use queenly::count::Counter;
use queenly_gpu::{Device, Gpus};

use crate::output::note;

pub struct Devices(Option<Gpus>);

impl Devices {
    /// Makes the GPUs ready, and says what will not run on them.
    pub fn open(device: &Device, boards: &[Board]) -> Result<Devices> {
        let Some(gpus) = Gpus::of(device)? else { return Ok(Devices(None)) };
        gpus.passed_over().iter().for_each(|reason| note(format_args!("{reason}; it is left out")));
        if let Some(reason) = boards.iter().find_map(|board| Gpus::check(board).err()) {
            let which = if boards.len() == 1 { "this one" } else { "the others" };
            note(format_args!("{reason}: the CPU counts {which}"));
        }
        Ok(Devices(Some(gpus)))
    }

    /// This count of this board, on the GPUs if they can take it.
    pub fn drive<'a>(&'a self, counter: Counter<'a>, board: &Board) -> Counter<'a> {
        match &self.0 {
            Some(gpus) if Gpus::check(board).is_ok() => gpus.drive(counter),
            _ => counter,
        }
    }
}

/// The value of `device` in `--json`.
pub fn kind(gpus: &[String]) -> &'static str {
    if gpus.is_empty() { "cpu" } else { "gpu" }
}

/// "NVIDIA H100", "4 × NVIDIA H100", or for unlike cards "3 GPUs".
pub fn names(gpus: &[String]) -> String {
    match gpus {
        [one] => one.clone(),
        [first, rest @ ..] if rest.iter().all(|other| other == first) => {
            format!("{} × {first}", gpus.len())
        }
        _ => format!("{} GPUs", gpus.len()),
    }
}
