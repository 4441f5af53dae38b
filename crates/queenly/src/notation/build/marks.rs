//! Which mark of a grid is the queen, which a blocked square, and which the ground.

use super::Builder;
use crate::notation::{Cell, Doubt, Format, Hints, Piece, Problem, Result, Role, Style};
use crate::notation::{count, refuse};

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

/// A kind of mark, and the first cell that holds it.
type MarkKind<'a> = (char, &'a Cell);

/// The marks of a square grid, row by row.
struct Marks<'a> {
    size: usize,
    all: Vec<char>,
    kinds: Vec<MarkKind<'a>>,
}

impl<'a> Marks<'a> {
    fn of(rows: &'a [Piece], hints: &Hints) -> Result<Marks<'a>> {
        let (size, cells) = (rows.len(), rows.iter().flat_map(|row| row.iter()));
        // Queens that are numbered may start from 0, where 0 is not the ground.
        let is_numbered = cells.clone().any(|cell| cell.number() > Some(1));
        let has_zero = is_numbered && count(cells.clone(), |cell| cell.value == 0) == 1;
        let all: Vec<char> = cells.clone().map(|cell| mark_of(cell, hints, has_zero)).collect();
        // Where the queens are 1s, any other number is a stray one.
        let is_one = |(&mark, cell): (&char, &Cell)| mark == '1' && cell.value == 1;
        let are_ones = is_numbered && count(all.iter().zip(cells.clone()), is_one) > 1;
        let mut kinds: Vec<MarkKind> = Vec::new();
        for (&mark, cell) in all.iter().zip(cells).filter(|(mark, _)| **mark != BLOCKED) {
            let is_stray = (size == 1 || (are_ones && mark == '1')) && cell.number() > Some(1);
            let is_odd = is_stray || mark == Cell::NEGATIVE;
            refuse((is_odd || kinds.len() > MOST_MARKS).then_some(cell.at))?;
            kinds.extend(kinds.iter().all(|kind| kind.0 != mark).then_some((mark, cell)));
        }
        Ok(Marks { size, all, kinds })
    }

    fn squares(&self, mark: char) -> impl Iterator<Item = u64> {
        (0..).zip(&self.all).filter(move |it| *it.1 == mark).map(|it| it.0)
    }

    fn is_one_a_row(&self, mark: char) -> bool {
        self.squares(mark).map(|square| square / self.size as u64).eq(0..self.size as u64)
    }

    /// Whether a mark fills the squares of one colour, but for those that queens might hide.
    fn is_shading(&self, mark: char) -> bool {
        let (size, side, all) = (self.size, self.size as u64, self.squares(mark).count());
        let dark = count(self.squares(mark), |square| (square / side + square % side) % 2 == 1);
        [0, all].contains(&dark) && all > size && 2 * (all + size) + 1 >= size * size
    }

    /// The commonest of the marks that are made for an empty square, or else of all.
    fn ground(&self) -> Option<char> {
        let rank =
            |&it: &char| (EMPTY.contains(it) && it != '0', self.squares(it).count(), it == '0');
        self.kinds.iter().map(|kind| kind.0).max_by_key(rank)
    }

    /// Whether a small `x` always blocks, as in our own grid, or the cross of our drawn board.
    fn is_literal(&self, hints: &Hints) -> bool {
        let written = |marks| count(&self.kinds, |kind| kind.1.is_one_of(marks));
        (written("x") > 0 && hints.format == Some(Format::Grid))
            || (written("×") > 0 && written("×·♛") == self.kinds.len())
    }

    /// The queen of a grid that has no sure one: the mark that is neither ground nor shading.
    fn odd_one_out(&self, is_literal: bool) -> Result<Option<MarkKind<'a>>> {
        let ground = self.ground().filter(|&mark| self.size > 1 || EMPTY.contains(mark));
        let mut odd = self.kinds.clone();
        // A ring is a queen where it stands once in each row among dots, and so is a cross.
        odd.retain(|&(it, _)| !EMPTY.contains(it) || (it == '0' && self.is_one_a_row(it)));
        odd.retain(|&(it, _)| Some(it) != ground && !self.is_shading(it));
        let is_alone = odd.len() == 1 && !is_literal;
        odd.retain(|kind| kind.0 != 'x' || (is_alone && self.is_one_a_row('x')));
        let is_regular = odd.iter().any(|kind| self.is_one_a_row(kind.0));
        odd.retain(|kind| !is_regular || self.is_one_a_row(kind.0));
        match odd[..] {
            [(one, _), (other, cell), ..] => Err(Problem::UnclearMarks { one, other }.at(cell.at)),
            _ => Ok(odd.pop()),
        }
    }
}

impl Builder<'_> {
    /// A square grid. If it `has_margin`, empty edges were left out that could be part of it.
    pub fn grid(&mut self, rows: &[Piece], style: Style, has_margin: bool) -> Result<()> {
        let (at, hints) = (rows[0].at, self.hints);
        let (size, line) = (self.checked(rows.len(), at)?, self.line(at));
        self.doubt(has_margin.then_some(Doubt::Margin { line, size }));
        let mut marks = Marks::of(rows, &hints)?;
        let is_literal = marks.is_literal(&hints);

        let sure = ['Q', '1'].into_iter().find(|mark| marks.all.contains(mark));
        let mut queen = hints.queen_mark.and(Some('Q')).or(sure);
        if queen.is_none()
            && let Some((mark, cell)) = marks.odd_one_out(is_literal)?
        {
            // One mark alone is a queen only where the size is 1, and if queens are drawn with it.
            if size == 1 && (self.size() != Some(1) || (mark.is_ascii() && !"xo*#@".contains(mark)))
            {
                self.note(at, Role::Remark);
                return Ok(());
            }
            let is_unsure = !marks.is_one_a_row(mark) || cell.is_one_of("x");
            self.doubt(is_unsure.then_some(Doubt::QueenMark { line, mark }));
            queen = Some(mark);
        }

        // Every other mark is an empty square. One that is not made for that must be no letter.
        marks.kinds.retain(|kind| kind.0 != 'x' && Some(kind.0) != queen);
        let is_odd =
            |it| !EMPTY.contains(it) && Some(it) != marks.ground() && !marks.is_shading(it);
        let odd = marks.kinds.iter().find(|kind| is_odd(kind.0));
        refuse(odd.filter(|odd| odd.0.is_alphanumeric()).map(|odd| odd.1.at))?;
        self.doubt(odd.map(|&(mark, _)| Doubt::EmptyMark { line, mark }));

        // The marks may be the other way round: `1 * 1 1`.
        let is_rare = size > 2 && matches!(marks.kinds[..], [(it, _)] if marks.is_one_a_row(it));
        let unsure = queen.filter(|_| is_rare && hints.queen_mark.is_none());
        self.doubt(unsure.map(|mark| Doubt::QueenMark { line, mark }));

        let x_is_ground = !is_literal && queen.is_some() && marks.kinds.is_empty();
        let x_blocks = queen != Some('x') && !x_is_ground && hints.blocked_mark.is_none();
        let blocked = Vec::from_iter(marks.squares(if x_blocks { 'x' } else { BLOCKED }));
        let queens = Vec::from_iter(queen.into_iter().flat_map(|mark| marks.squares(mark)));
        self.push(size, [&queens, &blocked], style, at)
    }
}
