//! Tables of counts, a size a line. To the other rules, their lines would be pairs or lists.

use super::{line::Record, shape, table};
use crate::notation::formats::csv::Sheet;
use crate::notation::{Claim, Kind, Piece, Problem, Result, count, token};
use crate::notation::{words, words::integer, words::is_in};

/// A size, and the counts that its line gives for it.
type Row = (usize, Vec<(u128, Claim)>);
/// A row, whole or damaged, or else a remark.
type Line = Option<Result<Row, Problem>>;

/// How many fields there are, which holds the size, and which hold counts.
struct Header {
    delimiter: Option<u8>,
    is_indented: bool,
    width: usize,
    size: usize,
    counts: Vec<(usize, Claim)>,
}

fn fields(line: &str, delimiter: Option<u8>) -> Vec<&str> {
    let delimiter = delimiter.filter(|it| line.as_bytes().contains(it));
    let field = pattern!(
        r"(?i)(board |number of |no\.? of |# )?((total|unique|all) solutions|[^\s|]+)( found| \(.*?\))?"
    );
    let mut fields = match delimiter.and_then(|it| Sheet::new(line, it).fields(0)) {
        Some((_, fields)) => fields,
        None => field.find_iter(line).map(|found| found.as_str()).collect(),
    };
    // Only a spreadsheet has empty fields. Elsewhere they pad a line, or are marks such as `->`.
    fields
        .retain(|it| matches!(delimiter, Some(b',' | b';')) || it.contains(char::is_alphanumeric));
    fields.into_iter().map(|field| field.trim_matches([' ', '"', '#', ':'])).collect()
}

impl Header {
    fn of(line: &str) -> Option<Header> {
        // Each name for the size has one of these letters, which rules out rows of grids quickly.
        (line.contains(['n', 'N', 'z', 'Z', '皇']) && !token::has_digits(line)).then_some(())?;
        let delimiter = table::delimiter(line);
        let names = fields(line, delimiter);
        let size = pattern!(r"(?i)^(n|(board[ _]?)?size|(number of )?queens|皇后数?)( ?\(n\))?$");
        let counts = pattern!(
            r"(?i)^(n_?|num_?|number of |no\.? of )?((unique|fundamental)|total|all)?[ _]?(solutions|count|q\(n\)|解\S*|方案\S*)?( found)?$"
        );
        let claim = |name: &str| {
            let found = counts.captures(name).filter(|it| it.get(2).or(it.get(4)).is_some())?;
            Some(if found.get(3).is_some() { Claim::Classes } else { Claim::Total })
        };
        let mut counts =
            Vec::from_iter((0..).zip(&names).filter_map(|it| Some((it.0, claim(it.1)?))));
        // Beside `solutions`, a bare `count` or `total` may be of the work.
        let is_named = |it: &(usize, Claim)| it.1 == Claim::Total && names[it.0].len() > 5;
        let has_named = counts.iter().any(is_named);
        counts.retain(|it| !has_named || is_named(it) || it.1 == Claim::Classes);
        let size = names.iter().position(|name| size.is_match(name))?;
        let (is_indented, width) = (delimiter.is_none() && line.starts_with("  "), names.len());
        // A sentence is no header, and a table that has boards is not one of counts.
        let is_other =
            |it: &&str| is_in("of the for to board solution position positions placement row", it);
        (!counts.is_empty() && !names.iter().any(is_other)).then_some(Header {
            delimiter,
            is_indented,
            width,
            size,
            counts,
        })
    }

    /// Whether the lines start with the size and its counts, so that the rest does not matter.
    fn is_usual(&self) -> bool {
        self.size == 0 && self.counts.iter().zip(1..).all(|(count, index)| count.0 == index)
    }

    /// The fields of a line under it. Where spaces align them, one space may be inside a field,
    /// and a first field that has no name is an index.
    fn fields<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let wide = line.split("  ").map(|it| it.trim_matches([' ', ':']));
        let wide = Vec::from_iter(wide.filter(|it| !it.is_empty()));
        let mut fields = fields(line, self.delimiter);
        let spare = fields.len().saturating_sub(self.width);
        if self.delimiter.is_none() && !self.is_usual() && spare > 0 && wide.len() == self.width {
            return wide;
        } else if self.is_indented && spare == 1 && !line.starts_with(' ') {
            fields.remove(0);
        }
        fields
    }

    /// The index of the line that adds up the counts above it, as a spreadsheet's last row does.
    fn sums(&self, records: &[Record]) -> Option<usize> {
        let index =
            records.iter().rposition(|it| words::has(&it.skeleton, "total sum 合计 总计"))?;
        let rows = records[..index].iter().filter_map(|record| self.read(record.text)?.ok());
        let counts = Vec::from_iter(rows.map(|row| row.1[0].0));
        let sum = counts.iter().try_fold(0, |sum: u128, &count| sum.checked_add(count));
        let stated = integer(self.fields(records[index].text).get(self.counts[0].0)?);
        (counts.len() > 1 && stated == sum).then_some(index)
    }

    fn read(&self, line: &str) -> Line {
        let (fields, is_usual) = (self.fields(line), self.is_usual());
        let numbers = Vec::from_iter(fields.iter().filter_map(|it| token::number(it)));
        let is_spaced = self.delimiter.is_none_or(|it| !line.as_bytes().contains(&it));
        let (width, is_small) = (fields.len(), |&it: &u64| it <= fields.len() as u64);
        let is_list = width > self.width.max(3) && count(&numbers, is_small) == width;
        let is_aligned = !is_list && (is_usual || !is_spaced || width == self.width);
        let size = fields.get(self.size).and_then(|it| token::number(it)?.try_into().ok());
        let Some(size) = size.filter(|_| is_aligned) else {
            let is_damaged = numbers.len() > usize::from(is_spaced || width < self.width);
            let row = if is_usual && self.counts.len() == 1 { bare_row(line) } else { None };
            return row.map(Ok).or((is_damaged && !is_usual).then_some(Err(Problem::NoCount)));
        };
        let read = |&(index, claim): &(usize, Claim)| {
            let field = fields.get(index)?;
            // A spreadsheet may group thousands with dots or spaces.
            let is_grouped = pattern!(r"^[1-9]\d{0,2}([ .]\d{3})+$").is_match(field);
            let grouped = integer(&field.replace([' ', '.'], "")).filter(|it| it % 1000 > 0);
            Some((grouped.filter(|_| is_grouped).or(integer(field))?, claim))
        };
        let counts: Option<_> = self.counts.iter().map(read).collect();
        Some(counts.map(|counts| (size, counts)).ok_or(Problem::NoCount))
    }
}

/// A line that has a size, its count and perhaps a time: `8 92`, `Q(8) = 92`, `8,92,0.01`.
fn bare_row(line: &str) -> Option<Row> {
    const SIZE: &str = r#"(?:[\s|("]*|\w+\(|For |[nN] ?= ?)(\d{1,9})(?:\.0)?"?"#;
    // After a comma, only quotes keep a count's thousands together.
    const COUNT: &str =
        r#"(?:, *(\d+)|(?:,"|[\s;|:)="♕♛]|->| queens[a-z ]*)+(\d+(?:,\d{3})*))(?:\.0)?"?"#;
    const TIME: &str = r"(?:\s+(?:solutions?|ways))?(?:[\s,;|)]\W*(?:[\d:]+\.\d.*)?)?";
    let [size, count] = pattern!(&format!("^{SIZE}{COUNT}{TIME}$")).captures(line)?.extract().1;
    Some((size.parse().ok()?, vec![(integer(count)?, Claim::Total)]))
}

/// Whether lines with no header are a table: the sizes rise, and the lines could be no boards.
fn is_bare_table(rows: &[&Row]) -> bool {
    let fits = |it: &&Row| it.0 <= rows.len() && it.1[0].0 <= rows.len() as u128;
    let is_board = |it: &&Row| shape::spells_a_board(&it.1[0].0.to_string());
    let are_boards = rows.iter().all(fits) || rows.iter().all(is_board);
    rows.len() > 1 && !are_boards && rows.is_sorted_by(|it, next| it.0 < next.0)
}

/// What each record is under a header or with none, if that makes a table of them.
fn lines(records: &[Record], header: Option<&Header>) -> Option<Vec<Line>> {
    let read = |text| header.map_or_else(|| bare_row(text).map(Ok), |header| header.read(text));
    let lines = Vec::from_iter(records.iter().map(|record| read(record.text)));
    let rows = Vec::from_iter(lines.iter().flatten().flatten());
    // Other numbers, or a total of its own, leave the text to the other rules.
    let is_odd = |it: &Record| {
        pattern!(r#"^([\s|("]*|\w+\()\d+(\.0)?[\s,;|:)"]"#).is_match(it.text) || it.states_total()
    };
    let is_table = if header.is_some() { !rows.is_empty() } else { is_bare_table(&rows) };
    let is_clean = || records.iter().zip(&lines).all(|(it, line)| line.is_some() || !is_odd(it));
    (is_table && is_clean()).then_some(lines)
}

/// The count in a line that only frames it, perhaps with its size: `Some(92)`, `(8, 92)`, `a(8) = 92`.
fn sole_count(line: &str, size: u128) -> Option<u128> {
    let words = words::split(line);
    let numbers =
        Vec::from_iter(words.iter().filter(|it| words::is_number(it)).map(|it| integer(it)));
    let alone = pattern!(r"^( (some|ok) \( 0 \)| 0( [ln;个])?)$");
    let after = pattern!(r"^( \( 0 , 0 \)|( [a-z]+)?( [(\[])? 0( [)\]])? (=|- >) 0)$");
    let before = pattern!(r"^ 0 (for n = 0|\( 0 queens \))$");
    let (skeleton, size) = (words::skeleton(&words), Some(size));
    match numbers[..] {
        [count] if alone.is_match(&skeleton) && !token::is_digits(line.trim()) => count,
        [first, count] if first == size && after.is_match(&skeleton) => count,
        [count, last] if last == size && before.is_match(&skeleton) => count,
        _ => None,
    }
}

/// Makes a total of a text's only line, if that is a count in a frame. Says whether it is.
pub fn read_sole(records: &mut [Record], size: Option<usize>) -> bool {
    let mut filled = records.iter_mut().filter(|record| !record.text.trim().is_empty());
    if let (Some(record), None, Some(size)) = (filled.next(), filled.next(), size)
        && let Some(count) = sole_count(record.text, size as u128)
    {
        record.replace(vec![Piece::bare(Kind::Total(count, Claim::Guess), record.at)]);
        return true;
    }
    false
}

/// Makes a size and its totals of each line, if the records are a table of counts.
pub fn read_table(records: &mut [Record]) -> Result<()> {
    let header = records.iter().find_map(|record| Header::of(record.text));
    if let Some(sums) = header.as_ref().and_then(|header| header.sums(records)) {
        records[sums] = Record { at: records[sums].at, ..Record::default() };
    }
    let lines = header.and_then(|it| lines(records, Some(&it))).or_else(|| lines(records, None));
    for (record, line) in records.iter_mut().zip(lines.unwrap_or_default()) {
        // Words that give a size and its total are read as they are in any other text.
        let is_told = record.size().is_some() && record.states_total();
        let row = line.filter(|_| !is_told).transpose().map_err(|problem| problem.at(record.at))?;
        if let Some((size, counts)) = row {
            let totals = counts.into_iter().map(|(count, claim)| Kind::Total(count, claim));
            let kinds = [Kind::Size(size)].into_iter().chain(totals);
            record.replace(kinds.map(|kind| Piece::bare(kind, record.at)).collect());
        }
        record
            .pieces
            .retain(|piece| piece.is_empty() || !piece.iter().all(|it| it.is_one_of("- ")));
    }
    Ok(())
}
