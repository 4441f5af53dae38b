//! `cargo xtask site`: builds the web app into the CLI crate, where it is committed.

mod stamp;

use std::env;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};

use crate::measure::{root, succeed};

const TARGET: &str = "wasm32-unknown-unknown";

/// Where the page imports the engine from. Git ignores it.
const BINDINGS: &str = "web/wasm";

/// The engine's modules, each a feature of `queenly-wasm`. The page loads one when it needs it.
const MODULES: [&str; 3] = ["search", "solver", "puzzle"];

/// Build the web app (needs Node and Rust's wasm32-unknown-unknown target)
#[derive(clap::Args)]
pub struct Args {
    /// Build nothing, and say how far the committed site is behind its sources
    #[arg(long, conflicts_with = "engine")]
    check: bool,
    /// Build only the WebAssembly, or only these modules of it, for the scripts in web/
    #[arg(long, value_name = "MODULE", num_args = 0.., value_parser = MODULES)]
    engine: Option<Vec<String>>,
    /// Build it quickly: it is larger and slower
    #[arg(long, requires = "engine")]
    dev: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let root = root();
    if args.check {
        return Ok(writeln!(io::stdout(), "{}", stamp::report(root)?)?);
    }
    // Taken first, so that an edit made during the build leaves the site stale.
    let stamp = args.engine.is_none().then(|| stamp::of_sources(root)).transpose()?;
    let named = args.engine.unwrap_or_default();
    for module in MODULES {
        if named.is_empty() || named.iter().any(|name| name == module) {
            build_module(root, module, if args.dev { "wasm-dev" } else { "wasm" })?;
        }
    }
    write_types(root)?;
    let Some(stamp) = stamp else { return Ok(()) };
    npm(root, &["ci", "--no-audit", "--no-fund", "--loglevel=error"])?;
    npm(root, &["run", "build", "--", "--outDir", "../crates/queenly-cli/site"])?;
    Ok(fs::write(root.join(stamp::PATH), stamp)?)
}

fn build_module(root: &Path, module: &str, profile: &str) -> anyhow::Result<()> {
    let target_dir = root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let mut flags = path_remappings(root)?;
    // The counter's portable kernel is much faster with it. Safari has had it since 16.4.
    flags.push("-Ctarget-feature=+simd128".to_owned());
    succeed(
        cargo(root)
            .args(["build", "--locked", "--package", "queenly-wasm", "--lib"])
            .args(["--no-default-features", "--features", module])
            .args(["--profile", profile, "--target", TARGET, "--target-dir"])
            .arg(&target_dir)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")),
    )
    .with_context(|| format!("cannot build the engine: is `rustup target add {TARGET}` done?"))?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(target_dir.join(TARGET).join(profile).join("queenly_wasm.wasm"))
        .out_name(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(root.join(BINDINGS))
}

/// The TypeScript types of the engine's JSON, from the Rust types that write and read it.
fn write_types(root: &Path) -> anyhow::Result<()> {
    let types = output(
        cargo(root)
            .args(["run", "--locked", "--quiet", "--package", "queenly-wasm"])
            .args(["--features", "typescript", "--example", "typescript"])
            .args(["--profile", "wasm-dev"]),
    )?;
    Ok(fs::write(root.join(BINDINGS).join("types.ts"), types)?)
}

/// Panic messages name source files. These flags keep the builder's own folders out of them.
fn path_remappings(root: &Path) -> anyhow::Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
        .context("cannot find Cargo's home")?;
    let sysroot = output(Command::new("rustc").args(["--print", "sysroot"]))?;
    let mut folders = vec![(root.to_owned(), "."), (sysroot.trim().into(), "rust")];
    // Each registry's folder is named for its host.
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    folders.extend(registries.map(|registry| (registry.path(), "crates")));
    let flag =
        |(from, to): &(PathBuf, &str)| format!("--remap-path-prefix={}={to}", from.display());
    Ok(folders.iter().map(flag).collect())
}

fn cargo(root: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root);
    cargo
}

fn npm(root: &Path, arguments: &[&str]) -> anyhow::Result<()> {
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    succeed(Command::new(npm).args(arguments).current_dir(root.join("web")))
}

fn output(command: &mut Command) -> anyhow::Result<String> {
    let program = command.get_program().to_owned();
    let output = command.output().with_context(|| format!("cannot run {program:?}"))?;
    ensure!(output.status.success(), "{program:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
