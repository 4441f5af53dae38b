//! Runs a program within bounds of time and output, and leaves none of its processes behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(5);
/// How long the pipes may stay open once the program has ended, held by a process that left its group.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Bounds {
    pub time: Duration,
    /// The most bytes on each of stdout and stderr.
    pub output: usize,
}

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    /// `is_stopped` said so.
    Stopped,
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

/// What a pipe has given so far, and the thread that reads it.
struct Capture(Arc<Mutex<Vec<u8>>>, JoinHandle<()>);

impl Capture {
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        most: usize,
        is_flooded: Arc<AtomicBool>,
    ) -> io::Result<Capture> {
        let (bytes, mut pipe) =
            (Arc::new(Mutex::new(Vec::new())), pipe.ok_or(io::ErrorKind::NotConnected)?);
        let shared = Arc::clone(&bytes);
        let reader = thread::Builder::new().spawn(move || {
            let mut block = vec![0; 1 << 16];
            loop {
                let length = match pipe.read(&mut block) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Ok(length @ 1..) => length,
                    _ => return,
                };
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                if bytes.len() + length > most {
                    return is_flooded.store(true, Relaxed);
                }
                bytes.extend(&block[..length]);
            }
        })?;
        Ok(Capture(bytes, reader))
    }

    fn finish(self, deadline: Instant) -> Vec<u8> {
        while !self.1.is_finished() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// A child that leads a process group, all of which ends with it.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        #[cfg(windows)]
        if let Ok(None) = self.0.try_wait() {
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &self.0.id().to_string()])
                .output();
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn run(
    words: &[OsString],
    stdin: &str,
    bounds: Bounds,
    is_stopped: impl Fn() -> bool,
) -> io::Result<Run> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let (mut group, began, is_flooded) =
        (Group(command.spawn()?), Instant::now(), Arc::<AtomicBool>::default());
    // A few bytes fit in any pipe, and a program need not read them.
    let _ = group.0.stdin.take().map(|mut pipe| pipe.write_all(stdin.as_bytes()));
    let stdout = Capture::start(group.0.stdout.take(), bounds.output, is_flooded.clone())?;
    let stderr = Capture::start(group.0.stderr.take(), bounds.output, is_flooded.clone())?;
    let end = loop {
        match group.0.try_wait()? {
            Some(status) => break End::Exited(status),
            None if is_stopped() => break End::Stopped,
            None if is_flooded.load(Relaxed) => break End::Flooded,
            None if began.elapsed() >= bounds.time => break End::TimedOut,
            None => thread::sleep(POLL),
        }
    };
    let time = began.elapsed();
    drop(group);
    let deadline = Instant::now() + LINGER;
    let (stdout, stderr) = (stdout.finish(deadline), stderr.finish(deadline));
    // A program whose pipe was closed on it may have died of that.
    Ok(Run { end: if is_flooded.load(Relaxed) { End::Flooded } else { end }, stdout, stderr, time })
}
