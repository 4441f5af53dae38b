//! The binary in a real pseudo-terminal, read as a terminal would show it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    shown: vt100::Parser,
    modes_before: String,
}

impl Terminal {
    /// 80×24, without colour.
    pub fn run(arguments: &str) -> Terminal {
        Terminal::run_with(arguments, "1")
    }

    pub fn run_with(arguments: &str, no_color: &str) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = modes(&*pair.master);
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_queenly"));
        command.args(arguments.split(' '));
        command.env_clear();
        for (name, value) in [("TERM", "xterm-256color"), ("LANG", "C"), ("NO_COLOR", no_color)] {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(read @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..read].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let shown = vt100::Parser::default();
        Terminal { pty: pair.master, keys, child, output, shown, modes_before }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.shown.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn press(&mut self, keys: &str) -> &mut Terminal {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Terminal {
        self.shown = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        self.shown.process(b"\x1b[?1049h");
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits until the screen shows `text`. Runs of spaces and line ends count as one space.
    pub fn wait_for(&mut self, text: &str) -> &mut Terminal {
        let deadline = Instant::now() + PATIENCE;
        while !self.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(text) {
            let left = deadline.checked_duration_since(Instant::now());
            match left.and_then(|left| self.output.recv_timeout(left).ok()) {
                Some(bytes) => self.shown.process(&bytes),
                None => panic!("no {text:?} on\n{}", self.text()),
            }
        }
        self
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the exit code.
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) if Instant::now() < deadline => self.shown.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                _ => panic!("still running:\n{}", self.text()),
            }
        }
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!(modes(&*self.pty), self.modes_before);
        self.child.wait().unwrap().exit_code()
    }
}

fn modes(pty: &dyn MasterPty) -> String {
    let modes = pty.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
