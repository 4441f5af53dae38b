//! Makes pieces of values that have only separators between them.

use super::{Between, Cell, Is, Kind, Piece, Problem, Result, Token, count, trimmed, unexpected};
use super::{formats::fen, piece::is_queen, token};

/// The quick way for the longest inputs: numbers or squares, with spaces or commas between.
pub fn plain(text: &str, at: u32) -> Option<Piece> {
    let is_chess = text.bytes().next()?.is_ascii_lowercase();
    let gap = if text.contains(',') { b',' } else { b' ' };
    let (mut cells, mut rest) = (Vec::with_capacity(16), text.as_bytes());
    while !rest.is_empty() {
        let start = at + (text.len() - rest.len()) as u32;
        let mut read = |is_digit: fn(&u8) -> bool, zero: u8, radix: u64, most: usize| {
            let digits = rest.split_off(..rest.iter().take_while(|it| is_digit(it)).count())?;
            // Digits with a zero in front may be a row of a matrix.
            (digits.len() <= most && !matches!(digits, [] | [b'0', _, ..])).then_some(())?;
            let value = digits.iter().fold(0, |sum, it| sum * radix + u64::from(it - zero));
            Some(Cell::of_number(value, start))
        };
        if is_chess {
            cells.push(read(u8::is_ascii_lowercase, b'a' - 1, 26, 6)?);
        }
        cells.push(read(u8::is_ascii_digit, b'0', 10, 9)?);
        rest = rest.strip_prefix(&[gap]).or(rest.is_empty().then_some(rest))?.trim_ascii_start();
    }
    // A few words such as `win32` are no squares.
    let squares = if cells.iter().all(|cell| cell.value < 27) { 4 } else { 27 };
    let (kind, least) = if is_chess { (Kind::Squares, 2 * squares) } else { (Kind::Row, 3) };
    let is_plain = cells.len() >= least && !text.ends_with(',') && !text.contains('\t');
    is_plain.then_some(Piece { between: Between::Spaces, ..Piece::new(kind, at, cells) })
}

/// The index of each value but the first, and the separator before it if there is one.
pub fn gaps(tokens: &[Token]) -> impl Iterator<Item = (usize, Option<char>)> + Clone {
    let values = (0..tokens.len()).filter(|&index| tokens[index].is_value()).skip(1);
    values.map(|it| (it, tokens[it - 1].cell.mark().filter(|_| !tokens[it - 1].is_value())))
}

/// The pieces that values and separators make. `bracket` is the one that they stand in.
pub fn pieces(tokens: &[Token], bracket: Option<char>, at: u32) -> Result<Vec<Piece>> {
    let values = tokens.iter().filter(|token| token.is_value());
    let (at, length) = (values.clone().next().map_or(at, |it| it.cell.at), values.clone().count());
    let are_all = |is: &dyn Fn(&Token) -> bool| length > 0 && values.clone().all(is);
    let has_bars = tokens.iter().any(|token| token.text == "|");
    let has_blanks = tokens.windows(2).any(|pair| count(pair, Token::is_value) == 0);
    let end = || vec![Piece::bare(Kind::End, at)];
    if are_all(&|token| token.is == Is::Fen) {
        return values.map(|token| fen::read(token.text, token.cell.at)).collect();
    }
    // A second kind of separator parts rows that share a line: `0 1 0 0; 0 0 0 1`, `1/5,2/7`.
    let inner = gaps(tokens).next().and_then(|(_, gap)| gap);
    let cuts = gaps(tokens).filter(|&(_, gap)| gap != inner).map(|(index, _)| index);
    let cuts: Vec<usize> = [0].into_iter().chain(cuts).chain([tokens.len()]).collect();
    // A full stop after the last pair is no row: `0-1, 1-3, 2-0, 3-2, .`
    let is_stop = |part: &[Token]| inner == Some('-') && matches!(part, [Token { text: ".", .. }]);
    let parts = cuts.windows(2).map(|cut| &tokens[cut[0]..cut[1]]);
    let stops = usize::from(parts.clone().next_back().is_some_and(is_stop));
    let parts = parts.take(cuts.len() - 1 - stops);
    let are_rows = parts.clone().all(|part| count(part, Token::is_value) > 1);
    if cuts.len() > 2 && are_rows && !has_bars && !has_blanks {
        let parts = parts.map(|it| &it[..it.len() - usize::from(!it[it.len() - 1].is_value())]);
        let rows = parts.map(|part| pieces(part, bracket, at)).collect::<Result<Vec<_>>>()?;
        return Ok([end(), rows.concat(), end()].concat());
    } else if are_all(&|token| token.is == Is::Square) {
        let squares = values.flat_map(|it| Some((token::square(it.text)?, it.cell.at)));
        let cells = squares.flat_map(|(square, at)| square.map(|it| Cell::of_number(it, at)));
        return Ok(vec![Piece::new(Kind::Squares, at, cells.collect())]);
    }
    // Any separator parts rows that have none of their own: `.Q.. ...Q Q... ..Q.`.
    let is_bits = |text: &str| text.len() > 3 && token::is_bits(text);
    let are_runs = length > 1 && !has_bars && are_all(&|it| it.is == Is::Run || is_bits(it.text));
    let is_square = are_runs && values.clone().any(|it| it.text.chars().count() == length);
    if is_square || (are_runs && !are_all(&|token| wide_mark(token.text).is_some())) {
        let rows = values.map(|token| Piece::spelled(token.text, token.cell.at)).collect();
        let is_clear = is_square || inner.or(bracket).is_some();
        return is_clear.then(|| [end(), rows, end()].concat()).ok_or(Problem::SideBySide.at(at));
    }

    // A run is the whole row if nothing but labels stands beside it.
    let is_letter = |text: &str| matches!(text.as_bytes(), [byte] if byte.is_ascii_alphabetic());
    let is_label = |it: &Token| it.is == Is::Number || is_letter(it.text);
    let is_spelled = length <= 3 && length == count(values.clone(), is_label) + 1;
    let between = match bracket {
        _ if has_bars => Between::Bars,
        _ if is_spelled && !has_blanks && token::has(tokens, &[Is::Run]) => Between::Nothing,
        None if tokens.iter().any(Token::ends_a_cell) => Between::Commas,
        _ => Between::Spaces,
    };
    let mut cells = cells(tokens, between == Between::Nothing, bracket.is_some())?;
    // The dashes of `2 - 4 - 1 - 3` are no empty rows.
    let is_small = |cell: &Cell| cell.number().is_some_and(|number| number <= length / 2 + 1);
    let is_link = |it: &[Cell]| is_small(&it[0]) && it.get(1).is_none_or(|it| it.is_one_of("-"));
    if length > 6 && length % 2 == 1 && cells.chunks(2).all(is_link) {
        cells.retain(is_small);
    }
    let is_number = are_all(&|token| token::is_digits(token.text.trim_start_matches('-')));
    let pair = |row, column| Piece::new(Kind::Pairs, at, vec![row, column]);
    Ok(vec![match (bracket, &cells[..]) {
        (_, [_]) if is_number => Piece::new(Kind::Number, at, cells),
        (_, [_, _])
            if length == 1 && are_all(&|it| it.text.len() > 3 && token::is_digits(it.text)) =>
        {
            Piece::new(Kind::Number, at, trimmed(&cells).to_vec())
        }
        (Some('('), &[row, column]) if row.number().is_some() => pair(row, column),
        (Some('('), &[row, _, column]) if tokens.get(1).is_some_and(|it| it.text == ".") => {
            pair(row, column)
        }
        _ => Piece { between, ..Piece::new(Kind::Row, at, cells) },
    }])
}

fn cells(tokens: &[Token], is_spelled: bool, is_in_brackets: bool) -> Result<Vec<Cell>> {
    let (mut cells, mut is_open) = (Vec::with_capacity(tokens.len()), true);
    for token @ &Token { is, text, cell: cell @ Cell { at, .. } } in tokens {
        match is {
            Is::Number | Is::Mark => cells.push(cell),
            Is::Run if is_spelled => cells.extend(Piece::spelled(text, at).cells),
            Is::Run => cells.push(Cell::of_mark(wide_mark(text).ok_or(unexpected(at))?, at)),
            Is::Separator if is_open && token.ends_a_cell() => cells.push(Cell::of_mark(' ', at)),
            Is::Separator => {}
            _ => return Err(unexpected(at)),
        }
        is_open = is == Is::Separator;
    }
    // In brackets a last comma is a spare one, unless other cells are blank too: `[ , Q,  ]`.
    let is_open = is_open && (!is_in_brackets || cells.iter().any(Cell::is_blank));
    let last = tokens.last().filter(|last| is_open && last.text != "/");
    cells.extend(last.map(|last| Cell::of_mark(' ', last.cell.at)));
    Ok(if is_spelled { trimmed(&cells).to_vec() } else { cells })
}

/// Joins the pairs that follow each other in a line or in an array, as those of one board.
pub fn join_pairs(pieces: &mut Vec<Piece>) {
    let is_pair = |it: &Piece| it.numbers_of_two() + count(it.get(1), |it| it.is_one_of(".")) == 2;
    let are_pairs = count(&*pieces, is_pair) > 2;
    for piece in pieces.iter_mut().filter(|piece| are_pairs && piece.numbers_of_two() > 0) {
        *piece = Piece::new(Kind::Pairs, piece.at, piece[..2].to_vec());
    }
    pieces.dedup_by(|next, last| {
        let joins = last.kind == Kind::Pairs && next.kind == Kind::Pairs && next.len() == 2;
        last.cells.extend(next.iter().filter(|_| joins));
        joins
    });
}

/// The one mark of a wide square: `--`, `///`, `_Q_`. Dots are an ellipsis, which no list may hold.
fn wide_mark(run: &str) -> Option<char> {
    match run.chars().take(6).collect::<Vec<char>>()[..] {
        [left, queen, right] if is_queen(queen) && (left == right || left == '<') => Some(queen),
        [first, _, _, ..] if is_queen(first) || run.chars().count() > 5 => None,
        ref marks if marks.iter().any(|&mark| mark != marks[0]) => None,
        ref marks => Some(if marks[0] == '.' { '…' } else { marks[0] }),
    }
}
