//! `cargo xtask api`: holds the library's public API to that of a release.
//!
//! rustdoc lists each version's items, a line each, with their types, bounds and auto traits. A
//! released line must still be there. A new line must not join what a program could match, build or
//! implement in full. The version number excuses nothing.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::measure::{root, succeed};

/// Fail if a program that was written against a release may no longer compile
#[derive(clap::Args)]
pub struct Args {
    /// The release's commit or tag
    revision: String,
}

pub fn run(args: Args) -> Result<()> {
    let (target, scratch) = (root().join("target/api"), tempfile::tempdir()?);
    let archive = scratch.path().join("release.tar");
    let mut git = Command::new("git");
    succeed(git.current_dir(root()).args(["archive", "-o"]).arg(&archive).arg(&args.revision))?;
    succeed(Command::new("tar").arg("-xf").arg(&archive).arg("-C").arg(scratch.path()))?;
    let (released, current) = (items(scratch.path(), &target)?, items(root(), &target)?);
    let breaks = breaks(&released, &current);
    ensure!(breaks.is_empty(), "the API breaks with {}:\n{}", args.revision, breaks.join("\n"));
    let added = current.len() - released.len();
    println!("All {} items of {} are kept, and {added} added.", released.len(), args.revision);
    Ok(())
}

fn items(workspace: &Path, target: &Path) -> Result<BTreeSet<String>> {
    let json = target.join("doc/queenly.json");
    if json.exists() {
        fs::remove_file(&json)?;
    }
    let mut rustdoc = Command::new(env!("CARGO"));
    // rustdoc's JSON is unstable. This lets a stable Rust write it.
    rustdoc.env("RUSTC_BOOTSTRAP", "1").env("CARGO_TARGET_DIR", target);
    rustdoc.args(["rustdoc", "--quiet", "--locked", "--lib", "-p", "queenly", "--manifest-path"]);
    rustdoc.arg(workspace.join("Cargo.toml")).current_dir(root());
    succeed(rustdoc.args(["-Z", "unstable-options", "--output-format", "json"]))?;
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true);
    Ok(api
        .include_function_parameter_names(false)
        .build()?
        .items()
        .map(ToString::to_string)
        .collect())
}

fn breaks(released: &BTreeSet<String>, current: &BTreeSet<String>) -> Vec<String> {
    // A `#[non_exhaustive]` type's line begins with that attribute, and so is none of these.
    let closed = |kind: &str, member: &str| {
        let names = released.iter().filter_map(|line| line.strip_prefix(&format!("pub {kind} ")));
        let name = |rest: &str| rest.split([' ', '<', '(']).next().map(str::to_owned);
        Vec::from_iter(
            names.filter_map(name).map(|it| format!("{member}{}::", it.trim_end_matches(':'))),
        )
    };
    let mut prefixes = [closed("enum", "pub "), closed("trait", "pub fn ")].concat();
    // A struct that shows no field cannot be built outside the crate.
    let has_field = |prefix: &String| released.iter().any(|line| line.starts_with(prefix));
    prefixes.extend(closed("struct", "pub ").into_iter().filter(has_field));
    // A variant with named fields is closed too, whatever its enum is.
    let variants = released.iter().filter_map(|line| {
        let (owner, _) = line.split_once(": ")?.0.rsplit_once("::")?;
        released.contains(owner).then(|| format!("{owner}::"))
    });
    prefixes.extend(variants);

    let gone = released.difference(current).map(|line| format!("gone or changed: {line}"));
    let joins = |line: &&String| prefixes.iter().any(|prefix| line.starts_with(prefix));
    let joined = current.difference(released).filter(joins);
    gone.chain(joined.map(|line| format!("added to what is exhaustive: {line}"))).collect()
}

#[cfg(test)]
mod tests {
    const RELEASED: &str = "\
pub enum q::Line
pub q::Line::Row
#[non_exhaustive] pub enum q::Event
pub q::Event::Place
pub q::Event::Place::square: q::Square
pub struct q::Square
pub q::Square::row: usize
pub trait q::Control: core::marker::Sync
pub fn q::Square::new(usize) -> q::Square";

    fn breaks(current: &str) -> usize {
        let lines = |text: &str| text.lines().map(str::to_owned).collect();
        super::breaks(&lines(RELEASED), &lines(current)).len()
    }

    #[test]
    fn only_what_could_stop_a_program_from_compiling_is_a_break() {
        let with = |line: &str| breaks(&format!("{RELEASED}\n{line}"));
        assert_eq!(["pub q::Event::Trial", "pub fn q::Line::name(self)"].map(with), [0, 0]);
        assert_eq!(["pub q::Line::Ring", "pub q::Square::depth: u8"].map(with), [1, 1]);
        assert_eq!(["pub q::Event::Place::by: u8", "pub fn q::Control::end()"].map(with), [1, 1]);
        assert_eq!(breaks(&RELEASED.replace("new(usize)", "new(u32)")), 1);
    }
}
