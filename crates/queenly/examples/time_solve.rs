//! Times the solver on boards, for `cargo xtask bench-completion`.
//!
//! Usage: `time_solve SECONDS FILE`. Each line of the file is a board in the `json` format, and
//! gets a line on stdout: `{"solvable": true | false | null, "seconds": CPU time}`.

use std::error::Error;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Instant;

use cpu_time::ThreadTime;
use queenly::solve::{SolveError, Solver};
use queenly::{Board, Progress, Queen, Square};
use serde_json::{Value, from_value, json};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, limit, file] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: time_solve SECONDS FILE".into());
    };
    let limit: f64 = limit.parse()?;
    // The first call pays for loading the code, which is no part of the solver's time.
    time(&Board::with_queens(8, [Queen::new(0, 0)])?, limit);
    for line in std::fs::read_to_string(file)?.lines() {
        let (solvable, seconds) = time(&board(serde_json::from_str(line)?)?, limit);
        writeln!(io::stdout(), "{}", json!({ "solvable": solvable, "seconds": seconds }))?;
    }
    Ok(())
}

fn board(mut json: Value) -> Result<Board, Box<dyn Error>> {
    let queens: Vec<(usize, usize)> = from_value(json["queens"].take())?;
    let blocked: Vec<(usize, usize)> = from_value(json["blocked"].take())?;
    let queens = queens.into_iter().map(|(row, column)| Queen::new(row, column));
    let mut board = Board::with_queens(from_value(json["n"].take())?, queens)?;
    blocked.into_iter().try_for_each(|square| board.block(Square::from(square)))?;
    Ok(board)
}

fn time(board: &Board, limit: f64) -> (Option<bool>, f64) {
    let start = ThreadTime::now();
    // A `ThreadTime` may not leave its thread, as a control might.
    let deadline = start.as_duration().as_secs_f64() + limit;
    let control = |_: Progress| match ThreadTime::now().as_duration().as_secs_f64() < deadline {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let wall = Instant::now();
    let result = Solver::new(board).blame(false).run_with(&control);
    // Reading the CPU clock takes a microsecond. Wall time is cheaper, and is never less.
    let seconds = wall.elapsed().min(start.elapsed()).as_secs_f64();
    match result {
        Ok(_) => (Some(true), seconds),
        Err(SolveError::NoSolution(_)) => (Some(false), seconds),
        Err(_) => (None, seconds),
    }
}
