//! Makes pieces of values that have only separators between them.

use super::error::{Misfit, Problem};
use super::formats::fen;
use super::record::{Between, Cell, Kind, Piece, is_queen, trimmed};
use super::token::{self, Kind as Is, Source, Token};

/// What stands around some values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Within {
    Line,
    List,
    Tuple,
}

/// The quick way for the longest inputs: numbers or squares, and single spaces or commas between.
pub fn plain(text: &str, at: u32) -> Option<Piece> {
    let (bytes, mut cells, mut index) = (text.as_bytes(), Vec::with_capacity(16), 0);
    let is_chess = bytes.first()?.is_ascii_lowercase();
    let (mut values, mut commas) = (0, 0);
    while index < bytes.len() {
        let start = at + index as u32;
        let mut read = |range: std::ops::RangeInclusive<u8>, radix: u64, zero: u8, most: usize| {
            let (first, mut value) = (index, 0u64);
            while let Some(&byte) = bytes.get(index).filter(|byte| range.contains(byte)) {
                value = value.wrapping_mul(radix).wrapping_add(u64::from(byte - zero));
                index += 1;
            }
            // Digits with a zero in front may be a row of a matrix.
            let is_plain = (1..=most).contains(&(index - first))
                && (bytes[first] != b'0' || index == first + 1);
            is_plain.then(|| cells.push(Cell::of_number(value, start)))
        };
        if is_chess {
            read(b'a'..=b'z', 26, b'a' - 1, 6)?;
        }
        read(b'0'..=b'9', 10, b'0', 9)?;
        let gap = index;
        if bytes.get(index) == Some(&b',') && index + 1 < bytes.len() {
            (index, commas) = (index + 1, commas + 1);
        }
        index += bytes[index..].iter().take_while(|&&byte| byte == b' ').count();
        values += 1;
        (index > gap || index == bytes.len()).then_some(())?;
    }
    let kind = if is_chess { Kind::Squares } else { Kind::Row(Between::Spaces) };
    let is_long = values > if is_chess { 26 } else { 2 };
    (is_long && (commas == 0 || commas == values - 1)).then_some(Piece { kind, at, cells })
}

/// The separator before each value but the first, or a space, with that value's index.
fn gaps(tokens: &[Token]) -> impl Iterator<Item = (usize, u8)> + Clone {
    let first = tokens.iter().position(Token::is_value).unwrap_or(0);
    let values = tokens.iter().enumerate().skip(first + 1).filter(|(_, token)| token.is_value());
    values.map(|(index, _)| match tokens[index - 1].kind {
        Is::Separator(mark) => (index, mark),
        _ => (index, b' '),
    })
}

/// Whether the first of some numbers only counts the rest, as in `1 -> 2 4 1 3`.
pub fn starts_with_label(tokens: &[Token], follows_word: bool) -> bool {
    let mut gaps = gaps(tokens).map(|(_, mark)| mark);
    let is_numbers = tokens.iter().all(|token| token.is_separator() || token.number().is_some());
    match tokens {
        [number, dash, _, _, ..]
            if follows_word && dash.cell().and_then(Cell::mark) == Some('-') =>
        {
            number.number().is_some() && tokens[2..].iter().all(|token| token.number().is_some())
        }
        [number, ..] if is_numbers && number.is_value() => gaps.next().is_some_and(|first| {
            (follows_word || !b" ,".contains(&first))
                && gaps.clone().count() > 2
                && gaps.all(|gap| gap != first)
        }),
        _ => false,
    }
}

/// Adds the pieces that these values and separators make.
pub fn pieces(
    source: Source,
    tokens: &[Token],
    within: Within,
    out: &mut Vec<Piece>,
) -> Result<(), Misfit> {
    let values = || tokens.iter().filter(|token| token.is_value());
    let (at, count) =
        (values().next().or(tokens.first()).map_or(source.at, |it| it.at), values().count());
    let has = |mark: u8| tokens.iter().any(|token| token.kind == Is::Separator(mark));
    let length = |token: &Token| source.of(token).chars().count();

    if count > 0 && values().all(|token| token.kind == Is::Fen) {
        for token in values() {
            out.push(fen::read(source.of(token), token.at)?);
        }
        return Ok(());
    }
    // A second kind of separator parts rows that share a line: `0 1 0 0; 0 0 0 1`, `1/5,2/7`.
    let inner = gaps(tokens).next().map(|(_, mark)| mark);
    let cuts = gaps(tokens).filter(|&(_, mark)| Some(mark) != inner).map(|(index, _)| index);
    let cuts: Vec<usize> = [0].into_iter().chain(cuts).chain([tokens.len()]).collect();
    let parts = cuts.windows(2).map(|cut| {
        let part = &tokens[cut[0]..cut[1]];
        &part[..part.iter().rposition(Token::is_value).map_or(0, |last| last + 1)]
    });
    let is_row = |part: &[Token]| part.iter().filter(|token| token.is_value()).count() > 1;
    let has_blanks = tokens.windows(2).any(|pair| pair.iter().all(Token::is_separator));
    if cuts.len() > 2 && !has(b'|') && !has_blanks && parts.clone().all(is_row) {
        return apart(at, out, |out| {
            parts.into_iter().try_for_each(|part| pieces(source, part, within, out))
        });
    }

    if count > 0 && values().all(|token| token.kind == Is::Square) {
        let numbers = |token: &Token| {
            let at = token.at;
            token::square(source.of(token)).unwrap_or_default().map(|it| Cell::of_number(it, at))
        };
        out.push(Piece { kind: Kind::Squares, at, cells: values().flat_map(numbers).collect() });
        return Ok(());
    }
    let spelled = |token: &Token| -> Vec<Cell> {
        let marks = source.of(token).char_indices();
        marks.map(|(index, mark)| Cell::of_char(mark, token.at + index as u32)).collect()
    };
    let is_bits = |token: &Token| {
        length(token) > 3 && source.of(token).bytes().all(|bit| b"01".contains(&bit))
    };
    let is_run = |token: &Token| token.kind == Is::Run || is_bits(token);
    let are_cells =
        values().all(|token| length(token) != count && padded(source.of(token)).is_some());
    if count > 1 && values().all(is_run) && !has(b'|') && !are_cells {
        if inner == Some(b' ')
            && within == Within::Line
            && values().all(|token| length(token) != count)
        {
            return Err(Misfit::new(Problem::SideBySide, at));
        }
        let row = |token: &Token| Piece {
            kind: Kind::Row(Between::Nothing),
            at: token.at,
            cells: spelled(token),
        };
        return apart(at, out, |out| {
            out.extend(values().map(row));
            Ok(())
        });
    }

    let mut between = match () {
        _ if has(b'|') => Between::Bars,
        _ if within == Within::Line && (has(b',') || has(b';') || has(b'\t')) => Between::Commas,
        _ => Between::Spaces,
    };
    // A run is the whole row if nothing but labels stands beside it.
    let is_label = |token: &&Token| {
        token.number() > Some(0)
            || source.of(token) == "0"
            || token::file(source.of(token)).is_some() && length(token) == 1
    };
    let is_spelled =
        count <= 3 && count - values().filter(is_label).count() == 1 && !has_blanks && !has(b'|');
    let (mut cells, mut is_open) = (Vec::with_capacity(count), true);
    for token in tokens {
        match token.kind {
            Is::Cell(cell) => cells.push(cell),
            Is::Run if is_spelled => {
                cells.extend(spelled(token));
                between = Between::Nothing;
            }
            Is::Run => match padded(source.of(token)) {
                Some(mark) => cells.push(Cell::of_mark(mark, token.at)),
                None => return Err(Misfit::unexpected(token.at)),
            },
            Is::Separator(b',' | b';' | b'\t' | b'|') if is_open => {
                cells.push(Cell::of_mark(' ', token.at))
            }
            Is::Separator(_) => {}
            _ => return Err(Misfit::unexpected(token.at)),
        }
        is_open = token.is_separator();
    }
    // In brackets a last comma is a spare one, unless other cells are blank too: `[ , Q,  ]`.
    if let Some(last) = tokens.last().filter(|last| is_open && last.kind != Is::Separator(b'/'))
        && (within == Within::Line || cells.iter().any(|cell| cell.is_blank()))
    {
        cells.push(Cell::of_mark(' ', last.at));
    }
    if between == Between::Nothing {
        cells = trimmed(&cells).to_vec();
    }
    let is_dash = |cell: &Cell| cell.mark() == Some('-');
    let is_link = |pair: &[Cell]| {
        pair[0].number().is_some_and(|it| it as usize <= count / 2 + 1)
            && pair[1..].iter().all(is_dash)
    };
    if count > 6 && count % 2 == 1 && cells.chunks(2).all(is_link) {
        cells.retain(|cell| !is_dash(cell));
    }

    let is_tuple = within == Within::Tuple;
    let (kind, cells) = match *trimmed(&cells) {
        [_] if cells.len() == 1
            && values().all(|it| token::is_digits(source.of(it).trim_start_matches('-'))) =>
        {
            (Kind::Number, cells)
        }
        [row, dot, column] if is_tuple && dot.mark() == Some('.') => {
            (Kind::Pairs { is_sure: true }, vec![row, column])
        }
        [row, column]
            if row.number().is_some()
                && (is_tuple || column.number().is_some())
                && between != Between::Nothing
                && !cells[0].is_blank()
                && cells.len() < 4 =>
        {
            (Kind::Pairs { is_sure: is_tuple }, vec![row, column])
        }
        _ => (Kind::Row(between), cells),
    };
    match out.last_mut() {
        Some(last) if matches!(kind, Kind::Pairs { .. }) && last.kind == kind => {
            last.cells.extend(cells)
        }
        _ => out.push(Piece { kind, at, cells }),
    }
    Ok(())
}

/// Adds pieces that are a board, or boards, apart from those around them.
pub fn apart(
    at: u32,
    out: &mut Vec<Piece>,
    add: impl FnOnce(&mut Vec<Piece>) -> Result<(), Misfit>,
) -> Result<(), Misfit> {
    out.push(Piece::bare(Kind::End, at));
    add(out)?;
    out.push(Piece::bare(Kind::End, at));
    Ok(())
}

/// The one mark of a wide square: `--`, `///`, `_Q_`. Dots are an ellipsis, which no list may hold.
fn padded(run: &str) -> Option<char> {
    let marks: Vec<char> = run.chars().take(6).collect();
    match marks[..] {
        [left, queen, right] if is_queen(queen) && (left == right || left == '<') => Some(queen),
        [first, ..]
            if (!is_queen(first) || marks.len() == 2)
                && marks.len() < 6
                && marks.iter().all(|&mark| mark == first) =>
        {
            Some(if first == '.' { '…' } else { first })
        }
        _ => None,
    }
}
