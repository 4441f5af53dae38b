//! Which mark of a grid is the queen, which a blocked square, and which the ground.

use super::Builder;
use crate::notation::{Cell, Doubt, Format, Hints, Piece, Problem, Result, Style, count, refuse};

/// More kinds of mark than this make no board.
const MOST_MARKS: usize = 12;
const EMPTY: &str = " .…·•∙⋅・_-0□▢☐◻⬜口";
/// Stands for the mark that the user has called blocked.
const BLOCKED: char = '\0';

/// One mark for each kind: every number but 0 is a 1, and every sure queen a Q.
fn mark_of(cell: &Cell, hints: &Hints, has_queen_zero: bool) -> char {
    let written = cell.mark().or(char::from_digit(cell.value, 10));
    match cell.mark() {
        _ if written.is_some() && written == hints.queen_mark => 'Q',
        _ if written.is_some() && written == hints.blocked_mark => BLOCKED,
        _ if cell.is_queen() && hints.queen_mark.is_none() => 'Q',
        Some('×' | '✗' | '✕' | '❌') => 'x',
        Some(mark) => mark.to_ascii_lowercase(),
        None if cell.value == 0 && !has_queen_zero => '0',
        None => '1',
    }
}

impl Builder<'_> {
    /// A square grid. If it `has_margin`, empty edges were left out that could be part of it.
    pub fn grid(&mut self, rows: &[Piece], style: Style, has_margin: bool) -> Result<()> {
        let (at, hints, cells) = (rows[0].at, self.hints, rows.iter().flat_map(|row| row.iter()));
        let (size, side, line) = (self.checked(rows.len(), at)?, rows.len() as u64, self.line(at));
        self.doubt(has_margin.then_some(Doubt::Margin { line, size }));
        // Queens that are numbered may start from 0, where 0 is not the ground.
        let is_numbered = cells.clone().any(|cell| cell.number() > Some(1));
        let has_zero = is_numbered && count(cells.clone(), |cell| cell.value == 0) == 1;
        let marks: Vec<char> = cells.clone().map(|cell| mark_of(cell, &hints, has_zero)).collect();
        // Each kind of mark, and the first cell that holds it.
        let mut kinds: Vec<(char, &Cell)> = Vec::new();
        for (&mark, cell) in marks.iter().zip(cells).filter(|(mark, _)| **mark != BLOCKED) {
            let is_odd = mark == Cell::NEGATIVE || (size == 1 && is_numbered);
            refuse((is_odd || kinds.len() > MOST_MARKS).then_some(cell.at))?;
            kinds.extend(kinds.iter().all(|kind| kind.0 != mark).then_some((mark, cell)));
        }
        let squares = |mark| (0u64..).zip(&marks).filter(move |it| *it.1 == mark).map(|it| it.0);
        let is_one_a_row = |mark| squares(mark).map(|square| square / side).eq(0..side);
        let is_shading = |mark| {
            let dark = count(squares(mark), |square| (square / side + square % side) % 2 == 1);
            let all = squares(mark).count();
            [0, all].contains(&dark) && all > size && 2 * (all + size) + 1 >= size * size
        };
        // The commonest of the marks that are made for an empty square, or else of all.
        let rank = |&it: &char| (EMPTY.contains(it) && it != '0', squares(it).count(), it == '0');
        let ground = |of: &[(char, &Cell)]| of.iter().map(|kind| kind.0).max_by_key(rank);

        // In our own grid a small `x` always blocks, and so does the cross of our drawn board.
        let written = |marks| count(&kinds, |kind| kind.1.is_one_of(marks));
        let is_literal = (written("x") > 0 && hints.format == Some(Format::Grid))
            || (written("×") > 0 && written("×·♛") == kinds.len());
        let sure = ['Q', '1'].into_iter().find(|mark| marks.contains(mark));
        let mut queen = hints.queen_mark.and(Some('Q')).or(sure);
        if queen.is_none() {
            let ground = ground(&kinds).filter(|&mark| size > 1 || EMPTY.contains(mark));
            let mut odd = kinds.clone();
            // A ring is a queen where it stands once in each row among dots, and so is a cross.
            odd.retain(|&(it, _)| !EMPTY.contains(it) || (it == '0' && is_one_a_row(it)));
            odd.retain(|&(it, _)| Some(it) != ground && !is_shading(it));
            let is_alone = odd.len() == 1 && !is_literal;
            odd.retain(|kind| kind.0 != 'x' || (is_alone && is_one_a_row('x')));
            let is_regular = odd.iter().any(|kind| is_one_a_row(kind.0));
            odd.retain(|kind| !is_regular || is_one_a_row(kind.0));
            if let [(one, _), (other, cell), ..] = odd[..] {
                return Err(Problem::UnclearMarks { one, other }.at(cell.at));
            }
            queen = odd.first().map(|kind| kind.0);
            let is_unsure = !is_regular || odd[0].1.is_one_of("x");
            self.doubt(queen.filter(|_| is_unsure).map(|mark| Doubt::QueenMark { line, mark }));
        }
        kinds.retain(|kind| kind.0 != 'x' && Some(kind.0) != queen);
        let is_odd = |it| !EMPTY.contains(it) && Some(it) != ground(&kinds) && !is_shading(it);
        let odd = kinds.iter().find(|kind| is_odd(kind.0));
        refuse(odd.filter(|odd| odd.0.is_alphanumeric()).map(|odd| odd.1.at))?;
        self.doubt(odd.map(|&(mark, _)| Doubt::EmptyMark { line, mark }));
        let x_blocks = queen != Some('x') && (is_literal || queen.is_none() || !kinds.is_empty());
        let blocked = if x_blocks && hints.blocked_mark.is_none() { 'x' } else { BLOCKED };
        let queens: Vec<u64> = queen.into_iter().flat_map(squares).collect();
        self.push(size, [&queens, &squares(blocked).collect::<Vec<_>>()], style, at)
    }
}
