use std::ops::ControlFlow;
use std::sync::Mutex;

use super::start::count;
use super::total;
use super::walk::Walk;
use super::wide::Wide;
use crate::{Board, Progress, Queen, Random, Square, Unwatched};

#[test]
fn wide_and_narrow_masks_agree() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let n = 1 + random.below(11);
        let mut board = Board::new(n).unwrap();
        for _ in 0..random.below(n) {
            let square = Square::new(random.below(n), random.below(n));
            match random.below(3) {
                0 if board.is_safe(square) => board.place(Queen::at(square)).unwrap(),
                _ if !board.has_queen(square) => board.block(square).unwrap(),
                _ => {}
            }
        }
        let wide = total::count(&Walk::new(Wide::new(&board)), &board, 1, &Unwatched);
        assert_eq!(wide, count(&board, 2, &Unwatched), "{board}");
        assert_eq!(wide, Some(board.solutions().count() as u128), "{board}");
    }
}

#[test]
fn progress_keeps_step_with_the_work() {
    let heard = Mutex::new(Vec::new());
    let listen = |progress: Progress| {
        heard.lock().unwrap().push(progress.fraction.unwrap());
        ControlFlow::Continue(())
    };
    assert_eq!(count(&Board::new(14).unwrap(), 1, &listen), Some(365_596));
    let heard = heard.into_inner().unwrap();
    for (index, fraction) in heard.iter().enumerate() {
        assert!((fraction - index as f64 / heard.len() as f64).abs() < 0.03);
    }
}

#[test]
fn a_count_of_years_says_so_and_stops() {
    let heard = Mutex::new(0.0);
    let stop = |progress: Progress| {
        *heard.lock().unwrap() = progress.fraction.unwrap();
        ControlFlow::Break(())
    };
    assert_eq!(count(&Board::new(27).unwrap(), 2, &stop), None);
    assert!((1e-18..1e-12).contains(&heard.into_inner().unwrap()));
}
