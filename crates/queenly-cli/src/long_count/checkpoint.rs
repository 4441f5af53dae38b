//! A ledger that is open for writing.
//!
//! Invariant: this process holds the file's lock, and changes nothing in a file until it has found
//! it to be a ledger of this count. Each record goes to the system in one write, with no buffer
//! here, so a killed process loses none.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use queenly::count::ledger::{Encoding, Ledger, ReadError, Record};

use super::Merged;
use crate::output::note;

pub struct Checkpoint {
    path: PathBuf,
    file: File,
    encoding: Encoding,
    scribe: Box<dyn Fn(&Record) -> String + Send + Sync>,
}

impl Checkpoint {
    /// Opens or starts a ledger of `merged`'s count, and adds what it holds to `merged`.
    pub fn open(path: &Path, merged: &mut Merged) -> Result<Checkpoint> {
        survive_file_size_limits();
        let file = open_locked(path).with_context(|| format!("cannot use {}", path.display()))?;
        let scribe = Box::new(merged.header.scribe());
        let mut checkpoint =
            Checkpoint { path: path.to_owned(), file, encoding: Encoding::default(), scribe };
        let header = merged.header.text();
        match Ledger::read(BufReader::new(&checkpoint.file)) {
            Ok(ledger) => {
                let (length, is_closed) = (ledger.length, ledger.is_closed);
                checkpoint.encoding = ledger.encoding;
                merged.add(path, ledger)?;
                merged.refuse_conflicts()?;
                checkpoint.continue_at(length, if is_closed { "" } else { "\n" })?;
            }
            Err(ReadError::Unstarted) if checkpoint.holds_only_a_start_of(&header)? => {
                checkpoint.continue_at(0, &header)?;
                checkpoint.sync()?;
                sync_folder_of(path);
            }
            Err(ReadError::Unstarted) => {
                bail!("{} is not a ledger of this count, and was left as it is", path.display())
            }
            Err(error) => return Err(error).context(path.display().to_string()),
        }
        Ok(checkpoint)
    }

    /// Appends a record. After a failure the file may end in a torn line, so append no more.
    pub fn append(&self, record: &Record) -> Result<()> {
        let bytes = self.encoding.encode(&(self.scribe)(record));
        self.or_explain((&self.file).write_all(&bytes))
    }

    /// Waits until the disk has what was appended.
    pub fn sync(&self) -> Result<()> {
        self.or_explain(self.file.sync_data())
    }

    fn holds_only_a_start_of(&self, header: &str) -> Result<bool> {
        let mut bytes = Vec::new();
        (&self.file).rewind()?;
        (&self.file).take(2 * header.len() as u64).read_to_end(&mut bytes)?;
        bytes.retain(|&byte| byte != b'\r');
        Ok(header.as_bytes().starts_with(&bytes))
    }

    /// Drops what follows `length`, and appends `text`.
    fn continue_at(&self, length: u64, text: &str) -> Result<()> {
        let mut file = &self.file;
        let mut write = || {
            if file.seek(SeekFrom::End(0))? > length {
                file.set_len(length)?;
                file.seek(SeekFrom::Start(length))?;
            }
            file.write_all(&self.encoding.encode(text))
        };
        self.or_explain(write())
    }

    fn or_explain(&self, result: io::Result<()>) -> Result<()> {
        result.with_context(|| {
            let path = self.path.display();
            format!("cannot write {path} (what it holds is kept, and the same command resumes it)")
        })
    }
}

fn open_locked(path: &Path) -> Result<File> {
    ensure!(path != Path::new("-"), "a ledger is a file, which is read again to resume");
    ensure!(fs::metadata(path).map_or(true, |old| old.is_file()), "it is not a plain file");
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => bail!("another process is writing it"),
        // Some cluster file systems are mounted with no locks.
        Err(TryLockError::Error(error)) => note(format_args!(
            "cannot lock {} ({error}): make sure that nothing else writes it",
            path.display()
        )),
    }
    Ok(file)
}

/// Makes a new file's name outlast a power cut, where the system can.
fn sync_folder_of(path: &Path) {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let _ = File::open(folder.unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all());
}

/// Past `ulimit -f`, a write then fails with an error, where it would end the program unexplained.
fn survive_file_size_limits() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
