//! What the committed site was built from: a line for each source, with a hash of its content.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Context;
use sha2::{Digest, Sha256};

pub const PATH: &str = "crates/queenly-cli/site.stamp";

const SOURCES: [&str; 9] = [
    "crates/queenly/src",
    "crates/queenly-wasm/src",
    "web/index.html",
    "web/package-lock.json",
    "web/plugins",
    "web/public",
    "web/src",
    "web/vite.config.ts",
    "xtask/src/site/mod.rs",
];

/// The parts of the library that the page never runs, as paths under `crates/queenly/src/`.
const UNUSED: [&str; 6] = [
    "check",
    "count/cpu/kernel/avx2.rs",
    "count/cpu/kernel/avx512.rs",
    "count/cpu/kernel/neon.rs",
    "count/ledger",
    "explain/check.rs",
];

/// How far the committed site is behind today's sources.
pub fn report(root: &Path) -> anyhow::Result<String> {
    let built =
        fs::read_to_string(root.join(PATH)).with_context(|| format!("cannot read {PATH}"))?;
    let today = of_sources(root)?;
    let changed = changes(&built, &today);
    if changed.is_empty() {
        return Ok("The committed site is up to date.".to_owned());
    }
    Ok(format!(
        "The committed site is behind in {} of its {} sources. `cargo xtask site` refreshes it.\n  {}",
        changed.len(),
        today.lines().count(),
        changed.join("\n  ")
    ))
}

pub fn of_sources(root: &Path) -> anyhow::Result<String> {
    let mut lines = Vec::new();
    for source in SOURCES {
        add_files(root, source, &mut lines)?;
    }
    lines.push(line("the engine's crates", crates(root)?.as_bytes()));
    let manifest = fs::read_to_string(root.join("Cargo.toml"))?;
    let profile = manifest.lines().skip_while(|line| *line != "[profile.wasm]");
    let profile: String = profile.take_while(|line| !line.is_empty()).collect();
    lines.push(line("the wasm profile", profile.as_bytes()));
    Ok(lines.concat())
}

fn add_files(root: &Path, name: &str, lines: &mut Vec<String>) -> anyhow::Result<()> {
    let in_library = name.strip_prefix("crates/queenly/src/");
    if in_library.is_some_and(|part| UNUSED.contains(&part) || part.ends_with("tests.rs")) {
        return Ok(());
    }
    let path = root.join(name);
    if !path.is_dir() {
        lines.push(line(name, &fs::read(path).with_context(|| format!("cannot read {name}"))?));
        return Ok(());
    }
    let children = fs::read_dir(path)?.map(|entry| Ok(entry?.file_name().display().to_string()));
    let children = children.collect::<anyhow::Result<BTreeSet<String>>>()?;
    let mut visible = children.iter().filter(|child| !child.starts_with('.'));
    visible.try_for_each(|child| add_files(root, &format!("{name}/{child}"), lines))
}

/// The versions and features of the crates in the engine; the rest of `Cargo.lock` is not its own.
fn crates(root: &Path) -> anyhow::Result<String> {
    let tree = super::output(
        super::cargo(root)
            .args(["tree", "--locked", "--package", "queenly-wasm", "--target", super::TARGET])
            .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"])
            .args(["--format", "{f} {p}"]),
    )?;
    // A local crate's folder follows its version, in brackets.
    let crates: BTreeSet<&str> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
    Ok(Vec::from_iter(crates).join("\n"))
}

/// Carriage returns are left out, since a checkout on Windows adds them.
fn line(name: &str, content: &[u8]) -> String {
    let content: Vec<u8> = content.iter().copied().filter(|&byte| byte != b'\r').collect();
    let digest = Sha256::digest(content);
    let hash: String = digest[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{hash} {name}\n")
}

/// The names of the sources that were edited, added or removed between two stamps.
fn changes(before: &str, after: &str) -> Vec<String> {
    let (before, after): (BTreeSet<&str>, _) = (before.lines().collect(), after.lines().collect());
    let names = before.symmetric_difference(&after).filter_map(|line| line.split_once(' '));
    Vec::from_iter(names.map(|(_, name)| name.to_owned()).collect::<BTreeSet<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_and_new_files_count_but_line_ends_and_unused_parts_do_not() {
        let root = tempfile::tempdir().unwrap();
        let library = root.path().join("crates/queenly/src");
        fs::create_dir_all(library.join("check")).unwrap();
        let write = |name: &str, text: &str| fs::write(library.join(name), text).unwrap();
        let stamp = || {
            let mut lines = Vec::new();
            add_files(root.path(), "crates/queenly/src", &mut lines).unwrap();
            lines.concat()
        };
        write("lib.rs", "one\n");
        let before = stamp();

        write("lib.rs", "one\r\n");
        write("check/report.rs", "");
        assert!(changes(&before, &stamp()).is_empty());

        write("lib.rs", "two\n");
        write("new.rs", "");
        let changed = changes(&before, &stamp());
        assert_eq!(changed, ["crates/queenly/src/lib.rs", "crates/queenly/src/new.rs"]);
    }
}
