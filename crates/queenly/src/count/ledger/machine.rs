//! The names of the devices that count, for the record.

use std::env::consts::{ARCH, OS};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Command;

/// These GPUs, or with none the CPU: `2 x NVIDIA H100 (x86_64 linux)`. It is one line of ASCII.
pub(super) fn devices(gpus: &[String]) -> String {
    let mut gpus = gpus.to_vec();
    gpus.sort();
    let alike = |cards: &[String]| format!("{} x {}", cards.len(), cards[0]);
    let names = match gpus.is_empty() {
        true => cpu().unwrap_or_else(|| "CPU".to_owned()),
        false => Vec::from_iter(gpus.chunk_by(|a, b| a == b).map(alike)).join(", "),
    };
    let words = names.split(|mark: char| !mark.is_ascii_graphic()).filter(|word| !word.is_empty());
    format!("{} ({ARCH} {OS})", Vec::from_iter(words).join(" "))
}

fn cpu() -> Option<String> {
    match OS {
        "windows" => std::env::var("PROCESSOR_IDENTIFIER").ok(),
        "macos" => {
            let mut sysctl = Command::new("/usr/sbin/sysctl");
            let answer = sysctl.args(["-n", "machdep.cpu.brand_string"]).output().ok()?;
            String::from_utf8(answer.stdout).ok().filter(|_| answer.status.success())
        }
        _ => {
            let mut lines = BufReader::new(File::open("/proc/cpuinfo").ok()?).lines();
            let line = lines.by_ref().map_while(Result::ok).find(|it| it.starts_with("model name"));
            Some(line?.split_once(':')?.1.to_owned())
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn cards_of_one_kind_are_named_once_and_on_one_line() {
        let cards = ["NVIDIA H100", "NVIDIA\nA100", "NVIDIA H100"].map(String::from);
        assert!(super::devices(&cards).starts_with("1 x NVIDIA A100, 2 x NVIDIA H100 ("));
    }
}
