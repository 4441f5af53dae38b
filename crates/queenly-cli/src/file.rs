//! Writing a file so that a failure leaves the old one as it was.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Context;

/// Gives `path` what `write` writes, or on any failure leaves it as it was.
///
/// A link is followed, and a file keeps its permissions. A device or a pipe is written in place.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    replace(path, write).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out)?;
        anyhow::Ok(out.flush()?)
    };
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&File::create(path)?);
    }
    if old.is_some() {
        // A rename would replace even a file that the user has protected.
        File::options().append(true).open(path)?;
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Made by hand, so that it has a new file's permissions and an error names no temporary path.
    let new = tempfile::Builder::new()
        .prefix(".queenly-")
        .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
    fill(new.as_file())?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    queenly::count::ledger::sync(new.as_file())?;
    new.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}
