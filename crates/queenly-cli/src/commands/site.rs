//! `queenly site`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::exit::Exit;
use crate::{file, web};

/// Every version of our page holds this, which tells it from someone's own `index.html`.
const MARK: &str = r#"<meta name="application-name" content="Queenly""#;

const EXAMPLES: &str = "\
The files work on any static host, under any sub-path. From an HTTPS address the app
installs to a phone's home screen and works offline.

Examples:
  queenly site queens           write the app into queens/, ready to upload
  queenly site public/queens    add it to a site that you already have";

/// Write the web app out as static files, for any web host
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder to write into: a new one, or one that holds an older copy of the app
    dir: PathBuf,
    /// Replace files of the same names that are not the app's
    #[arg(long)]
    force: bool,
}

pub fn run(Args { dir, force }: Args) -> anyhow::Result<Exit> {
    let mut files = web::files();
    if !force && !holds_the_app(&dir) {
        for file in &files {
            let path = dir.join(file.path());
            ensure!(
                !fs::read(&path).is_ok_and(|there| there != file.contents()),
                "{} is already there and is not the app's: name another folder, or add --force",
                path.display()
            );
        }
    }
    // The page goes after what it names, so that a folder that is being served is never broken.
    files.sort_by_key(|file| !file.path().starts_with("assets"));
    for file in &files {
        let path = dir.join(file.path());
        let folder = path.parent().unwrap_or(&dir);
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        file::write_atomically(&path, |out| Ok(out.write_all(file.contents())?))?;
    }
    writeln!(
        io::stderr(),
        "Wrote {} files to {}. Upload that folder to any static host.",
        files.len(),
        dir.display()
    )?;
    Ok(Exit::Done)
}

fn holds_the_app(dir: &Path) -> bool {
    fs::read_to_string(dir.join("index.html")).is_ok_and(|page| page.contains(MARK))
}
