//! `cargo xtask site`: builds the web app into the CLI crate, where it is committed.

mod stamp;

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};

const TARGET: &str = "wasm32-unknown-unknown";

/// Where the page imports the engine from. Git ignores it.
const BINDINGS: &str = "web/wasm";

/// Build the web app (needs Node and Rust's wasm32-unknown-unknown target)
#[derive(clap::Args)]
pub struct Args {
    /// Build nothing, and fail if the committed site is older than its sources
    #[arg(long, conflicts_with = "engine")]
    check: bool,
    /// Build only the WebAssembly, for `npm run dev` and `npm run lint`
    #[arg(long)]
    engine: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent")?;
    if args.check {
        return stamp::check(root);
    }
    if args.engine {
        return build_engine(root);
    }
    // Taken first, so that an edit made during the build leaves the site stale.
    let stamp = stamp::of_sources(root)?;
    build_engine(root)?;
    for arguments in [&["ci", "--no-audit", "--no-fund", "--loglevel=error"][..], &["run", "build"]]
    {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        succeed(Command::new(npm).args(arguments).current_dir(root.join("web")))?;
    }
    Ok(fs::write(root.join(stamp::PATH), stamp)?)
}

fn build_engine(root: &Path) -> anyhow::Result<()> {
    let target_dir = root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let mut flags = path_remappings(root)?;
    // The counter's portable kernel is much faster with it. Safari has had it since 16.4.
    flags.push("-Ctarget-feature=+simd128".to_owned());
    succeed(
        cargo(root)
            .args(["build", "--locked", "--package", "queenly-wasm", "--lib"])
            .args(["--profile", "wasm", "--target", TARGET, "--target-dir"])
            .arg(&target_dir)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")),
    )
    .with_context(|| format!("cannot build the engine: is `rustup target add {TARGET}` done?"))?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(target_dir.join(TARGET).join("wasm/queenly_wasm.wasm"))
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(root.join(BINDINGS))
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

fn succeed(command: &mut Command) -> anyhow::Result<()> {
    let program = command.get_program().to_owned();
    let status = command.status().with_context(|| format!("cannot run {program:?}"))?;
    ensure!(status.success(), "{program:?} failed");
    Ok(())
}

fn output(command: &mut Command) -> anyhow::Result<String> {
    let program = command.get_program().to_owned();
    let output = command.output().with_context(|| format!("cannot run {program:?}"))?;
    ensure!(output.status.success(), "{program:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
