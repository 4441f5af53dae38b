//! How the command was started. Under Python the process is the interpreter, so the system's own
//! answers would be about that.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;

pub struct Invocation {
    /// The file that would run the command again.
    pub program: io::Result<PathBuf>,
    /// The command's name, and then its arguments.
    pub arguments: Vec<OsString>,
}

static CURRENT: OnceLock<Invocation> = OnceLock::new();

pub fn set(invocation: Invocation) {
    CURRENT.get_or_init(|| invocation);
}

pub fn current() -> &'static Invocation {
    CURRENT.get().expect("`main` sets it first")
}
