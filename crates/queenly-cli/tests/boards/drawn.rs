//! Boards as a terminal shows them.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::{run, run_with};

/// The bytes that the command writes to a terminal of this width.
fn on_terminal(arguments: &[&str], cols: u16, no_color: &str) -> String {
    let pair = native_pty_system().openpty(PtySize { cols, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_queenly"));
    command.args(arguments);
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("NO_COLOR", no_color);
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut bytes = Vec::new();
    // A terminal whose program has ended reports an error, on some systems, in place of its end.
    let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut bytes);
    assert!(child.wait().unwrap().success());
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_drawn_board_reads_back_with_or_without_colour() {
    let puzzles =
        [&["1"][..], &["4"], &["8", "--queens", "b4", "--blocked", "a1"], &["26"], &["30"]];
    for (puzzle, no_color) in puzzles.into_iter().flat_map(|puzzle| [(puzzle, ""), (puzzle, "1")]) {
        let cols = if puzzle == ["26"] { 60 } else { 100 };
        let drawn = on_terminal(&[&["solve"], puzzle].concat(), cols, no_color);
        assert!(drawn.contains('♛') && drawn.contains("\x1b[") == no_color.is_empty(), "{drawn}");
        let read_back = run_with(&["list", "-", "--json"], &drawn);
        assert_eq!(
            read_back.stdout,
            run(&[&["solve", "--json"], puzzle].concat()).stdout,
            "{drawn}"
        );
    }
}

#[test]
fn a_drawn_listing_reads_back_with_its_total() {
    for no_color in ["", "1"] {
        let ran = run_with(&["check", "-", "--all"], &on_terminal(&["list", "8"], 80, no_color));
        let verdict = "ok: all 92 solutions for N = 8, once each (read 92 boards as a grid; checked the total 92 ";
        assert!(
            ran.stdout.starts_with(verdict) && ran.stderr.is_empty(),
            "{}{}",
            ran.stdout,
            ran.stderr
        );
    }
}

#[test]
fn a_board_too_wide_to_draw_is_written_as_columns() {
    let columns = run(&["solve", "40"]).stdout;
    assert!(on_terminal(&["solve", "40"], 80, "").contains(columns.trim_end()));
}
