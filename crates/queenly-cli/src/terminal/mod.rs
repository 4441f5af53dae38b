//! The watch screen: a [`Player`], shown in the terminal and driven by its keys.

mod board;
mod keys;
mod local;
mod panels;
mod player;
mod screen;
mod speed;

use std::io;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use anyhow::Context;
use queenly::explain::Wording;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event};

pub use player::Player;
pub use speed::Speed;

use crate::exit::Exit;
use crate::progress::ProgressArgs;
use keys::Command;
use screen::Screen;

/// The longest wait for a key, and so for a signal to be noticed.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Shows `player` until the viewer quits.
pub fn play(mut player: Player, wording: Wording) -> anyhow::Result<Exit> {
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let mut screen = Screen::new(wording, colour);
    let signals = ProgressArgs::default().without_bar().start("", None);
    let mut session = Session::enter().context("cannot take over the terminal")?;
    let (mut then, mut changed) = (Instant::now(), true);
    loop {
        if changed {
            session.0.draw(|frame| screen.draw(&player, frame.area(), frame.buffer_mut()))?;
        }
        let due = if screen.help { None } else { player.next_due() };
        let wait = due.map_or(LONGEST_WAIT, |due| due.saturating_sub(then.elapsed()));
        let event = event::poll(wait.min(LONGEST_WAIT))?.then(event::read).transpose()?;
        if let Some(exit) = signals.stop_reason() {
            return Ok(exit);
        }
        let now = Instant::now();
        // Keys that are waiting come first, so that one held down builds up no backlog.
        changed = event.is_some();
        if !changed || !event::poll(Duration::ZERO)? {
            changed |= !screen.help && player.advance(now - then);
            then = now;
        }
        let Some(Event::Key(key)) = event else { continue };
        match keys::command(key) {
            Some(Command::Interrupt) => return Ok(Exit::Interrupted),
            _ if screen.help && key.is_press() => screen.help = false,
            Some(Command::Quit) => return Ok(Exit::Done),
            Some(Command::Help) => screen.help = true,
            Some(Command::Coords) => screen.next_coords(),
            Some(Command::Numbers) => screen.numbers = !screen.numbers,
            Some(Command::Player(action)) => player.act(action),
            None => {}
        }
    }
}

/// The terminal in raw mode, on its alternate screen, until this is dropped.
struct Session(DefaultTerminal);

impl Session {
    /// It also sets a panic hook that restores the terminal first, so that the message can be read.
    fn enter() -> io::Result<Session> {
        // Reading keys from a terminal that is gone never returns, so a hang-up must end the
        // program even if its parent chose to ignore them.
        #[cfg(unix)]
        signal_hook::flag::register_conditional_default(
            signal_hook::consts::SIGHUP,
            std::sync::Arc::new(true.into()),
        )?;
        ratatui::try_init().map(Session).inspect_err(|_| drop(ratatui::try_restore()))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // Leaving the alternate screen twice would move the cursor back over the panic's message.
        if !std::thread::panicking() {
            let _ = ratatui::try_restore();
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn panic_restores_the_terminal() {
        const INNER: &str = "QUEENLY_TEST_PANIC";
        if std::env::var_os(INNER).is_some() {
            let mut session = Session::enter().unwrap();
            session.0.draw(|_| {}).unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["panic_restores_the_terminal", "--nocapture"]);
        command.env(INNER, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());

        let mut terminal = vt100::Parser::default();
        terminal.process(&output);
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
        assert!(terminal.screen().contents().contains("on purpose"));
        assert_eq!(pty.master.get_termios().unwrap().local_flags, before.local_flags);
    }
}
