//! A ledger that is open for writing.
//!
//! Invariant: nothing in a file changes until it has been found to be a ledger of this count. Each
//! record goes to the system in one write, with no buffer here, so a killed process loses none. Every
//! write goes to the file's end as it is then, since a lock may not reach the other nodes.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::error::LedgerError;
use super::format::{Encoding, Header, Ledger, ReadError, Record};

/// A ledger that this process alone writes. For our own front ends: no part of the API.
pub struct LedgerFile {
    path: PathBuf,
    file: File,
    encoding: Encoding,
    scribe: Box<dyn Fn(&Record) -> String + Send + Sync>,
    /// Why it has no lock: some cluster file systems are mounted with none.
    pub lock_failure: Option<io::Error>,
}

impl LedgerFile {
    /// Starts a ledger with this header, or opens one and gives what it holds to `accept`.
    pub(super) fn open(
        path: &Path,
        header: &Header,
        accept: impl FnOnce(Ledger) -> Result<(), LedgerError>,
    ) -> Result<LedgerFile, LedgerError> {
        let (file, lock_failure) = open_alone(path)?;
        let (path, scribe) = (path.to_owned(), Box::new(header.scribe()));
        let mut this =
            LedgerFile { path, file, encoding: Encoding::default(), scribe, lock_failure };
        match Ledger::read(BufReader::new(&this.file)) {
            Ok(ledger) => {
                let (length, is_closed) = (ledger.length, ledger.is_closed);
                this.encoding = ledger.encoding;
                accept(ledger)?;
                this.or_explain(this.continue_at(length, if is_closed { "" } else { "\n" }))?;
            }
            Err(ReadError::Unstarted) if this.holds_only_a_start_of(&header.text()) => {
                this.or_explain(this.continue_at(0, &header.text()))?;
                this.sync()?;
                sync_folder_of(&this.path);
            }
            Err(ReadError::Unstarted) => return Err(LedgerError::Foreign { path: this.path }),
            Err(cause) => return Err(LedgerError::Read { path: this.path, cause }),
        }
        Ok(this)
    }

    /// Appends a record. After a failure the file may end in a torn line, so append no more.
    pub(super) fn append(&self, record: &Record) -> Result<(), LedgerError> {
        self.or_explain(self.write(&(self.scribe)(record)))
    }

    /// Waits until the disk has what was appended.
    pub(super) fn sync(&self) -> Result<(), LedgerError> {
        self.or_explain(sync(&self.file))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        (&self.file).write_all(&self.encoding.encode(text))
    }

    fn holds_only_a_start_of(&self, header: &str) -> bool {
        let (mut file, mut bytes) = (&self.file, Vec::new());
        let read =
            file.rewind().and_then(|()| file.take(2 * header.len() as u64).read_to_end(&mut bytes));
        bytes.retain(|&byte| byte != b'\r');
        read.is_ok() && header.as_bytes().starts_with(&bytes)
    }

    /// Drops what was read past `length`, and appends `text`.
    fn continue_at(&self, length: u64, text: &str) -> io::Result<()> {
        let mut file = &self.file;
        let read = file.stream_position()?;
        // If the file has grown since, what looked torn was another node's line on its way.
        if file.seek(SeekFrom::End(0))? == read && read > length {
            file.set_len(length)?;
            file.seek(SeekFrom::End(0))?;
        }
        self.write(text)
    }

    fn or_explain(&self, result: io::Result<()>) -> Result<(), LedgerError> {
        result.map_err(|cause| self.failure(cause))
    }

    pub(super) fn failure(&self, cause: io::Error) -> LedgerError {
        LedgerError::Write { path: self.path.clone(), cause }
    }
}

/// Opens a file, new or old, so as to keep other writers out and let readers in. With it comes the
/// reason why there is no lock, if there is none.
pub(super) fn open_alone(path: &Path) -> Result<(File, Option<io::Error>), LedgerError> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return Err(LedgerError::NotAFile { path: path.to_owned() });
    }
    open_and_lock(path).map_err(|cause| match cause.kind() {
        ErrorKind::WouldBlock => LedgerError::Busy { path: path.to_owned() },
        _ => LedgerError::Open { path: path.to_owned(), cause },
    })
}

#[cfg(not(windows))]
fn open_and_lock(path: &Path) -> io::Result<(File, Option<io::Error>)> {
    let file = File::options().read(true).append(true).create(true).open(path)?;
    match file.try_lock() {
        Ok(()) => Ok((file, None)),
        Err(fs::TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
        Err(fs::TryLockError::Error(error)) => Ok((file, Some(error))),
    }
}

/// A lock on Windows shuts out readers too. A share mode does not, and a file server enforces it for
/// every machine. That is as well, since a file that is open for appending cannot be truncated there.
#[cfg(windows)]
fn open_and_lock(path: &Path) -> io::Result<(File, Option<io::Error>)> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false).share_mode(FILE_SHARE_READ);
    match options.open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {
            Err(ErrorKind::WouldBlock.into())
        }
        other => Ok((other?, None)),
    }
}

/// Waits until a file is on its disk, as far as its file system can tell. For our own front ends: no
/// part of the API.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // There `sync_all` asks for F_FULLFSYNC, which an SMB share refuses though it takes an fsync.
    #[cfg(target_vendor = "apple")]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        other => other,
    };
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // ENOTTY and ENOTSUP, which the standard library gives no kind.
    let is_apples = cfg!(target_vendor = "apple") && matches!(error.raw_os_error(), Some(25 | 45));
    is_apples || matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Makes a new file's name outlast a power cut, where the system can.
fn sync_folder_of(path: &Path) {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let _ = File::open(folder.unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all());
}

/// The files of a folder whose names end in `.ledger`, in order.
pub(super) fn ledgers_in(folder: &Path) -> Result<Vec<PathBuf>, LedgerError> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.map_err(|cause| LedgerError::Open { path: folder.to_owned(), cause })?;
    // macOS leaves a `._NAME` beside each file that it copies to another system.
    let is_ledger = |name: &str| name.ends_with(".ledger") && !name.starts_with('.');
    let ledgers = entries.iter().filter(|entry| is_ledger(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<PathBuf> = ledgers.map(fs::DirEntry::path).collect();
    paths.sort();
    Ok(paths)
}
