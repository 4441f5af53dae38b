//! Names this build for the ledgers that it writes: the version, and the commit where that is known.

use std::path::Path;
use std::process::Command;

/// The code that a count runs through. It is named again whenever any of it changes.
const SOURCES: [&str; 4] = ["src", "../queenly/src", "../queenly-gpu", "../../Cargo.lock"];

fn main() {
    let sources = Vec::from_iter(SOURCES.into_iter().filter(|source| Path::new(source).exists()));
    sources.iter().for_each(|source| println!("cargo::rerun-if-changed={source}"));
    let commit = packaged().or_else(|| checked_out(&sources)).map(|(commit, is_modified)| {
        format!("+{commit:.12}{}", if is_modified { ".modified" } else { "" })
    });
    let version = env!("CARGO_PKG_VERSION");
    println!("cargo::rustc-env=QUEENLY_BUILD={version}{}", commit.unwrap_or_default());
}

/// What `cargo package` recorded: the commit, and whether the sources differed from it.
fn packaged() -> Option<(String, bool)> {
    let info = std::fs::read_to_string(".cargo_vcs_info.json").ok()?;
    let commit = info.split('"').skip_while(|&word| word != "sha1").nth(2)?;
    Some((commit.to_owned(), info.contains("\"dirty\": true")))
}

fn checked_out(sources: &[&str]) -> Option<(String, bool)> {
    let git = |arguments: &[&str]| {
        let output =
            Command::new("git").arg("--no-optional-locks").args(arguments).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
    };
    // A copy of the sources may lie within some other repository.
    git(&["ls-files", "--error-unmatch", "build.rs"])?;
    let changes = git(&[&["status", "--porcelain", "--"], sources].concat())?;
    Some((git(&["rev-parse", "HEAD"])?, !changes.is_empty()))
}
