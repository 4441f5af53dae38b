//! JSON: our own objects, arrays of rows, and other programs' objects whose keys we know.

use std::collections::BTreeMap;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::notation::error::{MAX_DEPTH, Misfit, quoted};
use crate::notation::words::{self, is_in};
use crate::notation::{Base, Cell, Claim, Hints, Is, Kind, Piece, Problem, Result, Style, Token};
use crate::notation::{count, offset, refuse, row, token, unexpected};

/// A key is known by its words, each matched whole: `queen_positions`, `boardSize`.
pub const BOARDS: &str = "queen queens solution solutions board boards col cols column columns position \
    positions placement placements grid grids matrix result results answer answers fen data squares rows";
const TOTALS: &str =
    "total count solutions solution sols ways ans cnt sum 总数 解的个数 解数 方案数";
const SUMMARIES: &str = "stats statistics summary meta metadata";
const PLAIN: &str =
    "all list array state string str first final best found of num number n no valid distinct";
pub const RULES: &str = "torus toroidal modular wrap wraparound cylinder variant rules piece pieces \
    knight knights amazons superqueens pawns regions diags diagonals blocks walls holes forbidden obstacles";
/// The values of those that leave the rules as they are.
const USUAL: &str = "false null 0 [] queen standard classic";

/// An object's members in their order, repeated keys included.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

/// The object or the array that starts a text, respelled as JSON if it is as Python prints it or
/// has spare commas, and the offsets of the quotes that this adds.
pub fn respelled(text: &str, at: u32) -> Result<(String, Vec<u32>)> {
    let parts = pattern!(
        r#""(\\.|[^"])*"|'(\\.|[^'])*'|\w+:|\w[\w.]*\([^()\[\]{}"\\\n]*\)|None|True|False|NaN|nan|-?inf|-?Infinity|,\s*[\])}]|[\[\](){}]"#
    );
    // A queen in a class of the program's own.
    let pair = pattern!(r"^[A-Z]\w*\((?:r(?:ow)?=)?(\d+), ?(?:c(?:ol|olumn)?=)?(\d+)\)$");
    // `are_sets` has an entry for each bracket that is open.
    let (mut json, mut quotes, mut are_sets) = (String::new(), Vec::new(), Vec::new());
    for found in parts.find_iter(text) {
        json += &text[json.len() - quotes.len()..found.start()];
        let (part, start) = (found.as_str(), at + json.len() as u32);
        let (word, last) = (part.trim_end_matches(':'), part.as_bytes()[part.len() - 1]);
        json += &match (part, last) {
            (_, b'"') => part.to_owned(),
            (_, b'\'') => format!("\"{}\"", part[1..part.len() - 1].replace('"', "'")),
            ("None", _) => "null".to_owned(),
            ("True" | "False", _) => part.to_lowercase(),
            (_, b'[' | b'(' | b'{') => {
                // A set of tuples is an array too.
                let is_set = last == b'{' && text[found.end()..].starts_with('(');
                are_sets.push(is_set);
                (if last == b'{' && !is_set { "{" } else { "[" }).to_owned()
            }
            (_, b']' | b')' | b'}') if !part.contains('(') => {
                let closer = if are_sets.pop() == Some(true) { '}' } else { ')' };
                part.replace(',', " ").replace(closer, "]")
            }
            _ if pair.is_match(part) => {
                format!("{:>1$}", pair.replace(part, "[$1,$2]"), part.len())
            }
            // A key, a number that JSON lacks, or a call such as `Decimal('0.1')`.
            _ => {
                quotes.extend([start, start + 1 + word.len() as u32]);
                format!("\"{word}\"{}", &part[word.len()..])
            }
        };
        if are_sets.len() > MAX_DEPTH {
            return Err(Problem::TooDeep.at(at + found.start() as u32));
        } else if are_sets.is_empty() {
            return Ok((json, quotes));
        }
    }
    Ok((json.clone() + &text[json.len() - quotes.len()..], quotes))
}

/// The array that starts a text.
pub fn array(text: &str) -> serde_json::Result<&str> {
    <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text)).map(RawValue::get)
}

/// The length and the pieces of the array or the object that starts a text, in either spelling.
pub fn read(text: &str, at: u32, hints: &Hints) -> Result<(usize, Vec<Piece>)> {
    let read = read_strictly(text, at, hints);
    let Err(Misfit(Some(Problem::Malformed { .. }), _)) = read else { return read };
    let (json, quotes) = respelled(text, at)?;
    let back = |place: u32| place - quotes.partition_point(|&quote| quote < place) as u32;
    let read = read_strictly(&json, at, hints);
    let (length, mut pieces) = read.map_err(|Misfit(problem, at)| Misfit(problem, back(at)))?;
    for Piece { kind, at, cells, .. } in &mut pieces {
        let blocked =
            if let Kind::Board(_, blocked, _) = kind { &mut blocked[..] } else { &mut [] };
        cells.iter_mut().chain(blocked).for_each(|cell| cell.at = back(cell.at));
        *at = back(*at);
    }
    Ok(((back(at + length as u32) - at) as usize, pieces))
}

fn read_strictly(text: &str, at: u32, hints: &Hints) -> Result<(usize, Vec<Piece>)> {
    let walk = Walk { text, at, hints };
    if !text.starts_with('{') {
        let array = array(text).map_err(|error| walk.malformed(error, text))?;
        return Ok((array.len(), read_array(array, at, hints)?));
    }
    let (length, mut pieces) = walk.object(text, 0)?;
    row::join_pairs(&mut pieces);
    Ok((length, pieces))
}

/// The pieces of what [`array`] has given.
pub fn read_array(text: &str, at: u32, hints: &Hints) -> Result<Vec<Piece>> {
    let mut pieces = Walk { text, at, hints }.value(text, 0)?;
    row::join_pairs(&mut pieces);
    Ok(pieces)
}

/// Whether a key has a word of a list, and otherwise only plain ones.
pub fn names(list: &str, key: &str) -> bool {
    let mut name = words::split(key);
    name.retain(|word| word.starts_with(char::is_alphabetic) && !is_in(PLAIN, word));
    !name.is_empty() && name.iter().all(|word| is_in(list, word))
}

fn is_one_square(json: &str) -> bool {
    matches!(json, "[0]" | "[1]" | "[[0]]" | "[[1]]")
}

/// What the members of an object have given so far.
#[derive(Default)]
struct Object {
    /// The cells of its size, row, column, queens and blocked squares.
    fields: BTreeMap<&'static str, Vec<Cell>>,
    pieces: Vec<Piece>,
    /// The refusal of an array under an unknown key, which stands if no other key holds a board.
    unknown: Option<Misfit>,
    /// The `null` of a key for boards, which is an empty list if no other key holds one.
    none: Option<u32>,
}

struct Walk<'a> {
    text: &'a str,
    at: u32,
    hints: &'a Hints,
}

impl<'a> Walk<'a> {
    fn at(&self, part: &str) -> u32 {
        self.at + offset(self.text, part)
    }

    fn malformed(&self, error: serde_json::Error, json: &str) -> Misfit {
        let lines = json.split_inclusive('\n').take(error.line().saturating_sub(1));
        let before = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let reason = error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
        Problem::Malformed { format: "JSON", reason }.at(self.at(json) + before as u32)
    }

    fn parse<T: Deserialize<'a>>(&self, json: &'a str) -> Result<T> {
        serde_json::from_str(json).map_err(|error| self.malformed(error, json))
    }

    /// The pieces of a value that holds boards.
    fn value(&self, json: &'a str, depth: usize) -> Result<Vec<Piece>> {
        let (at, is_array) = (self.at(json), json.starts_with('['));
        let inner = if is_array { json[1..json.len() - 1].trim() } else { json };
        if depth >= MAX_DEPTH {
            Err(Problem::TooDeep.at(at))
        } else if json.starts_with('{') {
            Ok(self.object(json, depth)?.1)
        } else if let Some(piece) = row::plain(inner, self.at(inner)) {
            Ok(vec![piece])
        } else if let Some(cells) = self.pairs(json).filter(|cells| cells.len() > 4) {
            Ok(vec![Piece::new(Kind::Pairs, at, cells), Piece::bare(Kind::End, at)])
        } else if is_array
            && (inner.contains(['[', '{']) || pattern!(r#"^"[^"]+,[^"]+,"#).is_match(inner))
        {
            let mut pieces = vec![Piece::bare(Kind::End, at)];
            for item in self.parse::<Vec<&RawValue>>(json)? {
                pieces.extend(self.value(item.get(), depth + 1)?);
            }
            pieces.push(Piece::bare(Kind::End, at));
            Ok(pieces)
        } else {
            // Written again, a string has no escape but `\n`, which parts rows.
            let plain = inner.contains("\\u").then(|| self.parse::<serde_json::Value>(json));
            let plain = plain.transpose()?.map(|value| value.to_string());
            let text = plain.as_ref().map_or(inner, |text| text.trim_matches(['[', ']']));
            let tokens = token::read(text, self.at(inner), self.hints);
            let odd = tokens.iter().find(|token| !token.is_value() && token.is != Is::Separator);
            refuse(odd.map(|odd| odd.cell.at))?;
            row::pieces(&tokens, Some('['), at)
        }
    }

    /// The cells of an array of pairs.
    fn pairs(&self, json: &'a str) -> Option<Vec<Cell>> {
        let pairs: Vec<[u32; 2]> = serde_json::from_str(json).ok()?;
        // Each pair opens with a bracket, which is where a message about it points.
        let places = json.bytes().zip(self.at(json) + 1..).filter(|it| it.0 == b'[').skip(1);
        let cells = |(pair, (_, at)): (&[u32; 2], _)| pair.map(|it| Cell::of_number(it.into(), at));
        Some(pairs.iter().zip(places).map(cells).collect::<Vec<_>>().into_flattened())
    }

    fn members(&self, text: &'a str) -> Result<Vec<(String, &'a RawValue)>> {
        let members = serde_json::Deserializer::from_str(text).deserialize_map(Members);
        members.map_err(|error| self.malformed(error, text))
    }

    /// The length and the pieces of the object that starts a text.
    fn object(&self, text: &'a str, depth: usize) -> Result<(usize, Vec<Piece>)> {
        let members = self.members(text)?;
        let members = members.iter().map(|(key, value)| (key.as_str(), value.get()));
        let last = members.clone().map(|(_, it)| offset(text, it) as usize + it.len()).max();
        let length = last.unwrap_or(0) + text[last.unwrap_or(0)..].find('}').map_or(0, |it| it + 1);
        let find = |name| members.clone().find(|it| it.0 == name).map(|it| it.1);
        // Of a trace, only the solutions are boards.
        let is_board = find("event").is_none_or(|event| event == "\"solution\"");
        let is_puzzle = find("difficulty").is_some();
        // Where the keys are sizes, those below 4 say little: `{1: [[0]], 2: [], 3: [], 4: […]}`.
        let is_none = |key| matches!(find(key), Some("[]" | "null"));
        let are_sizes = find("4").is_some_and(|boards| boards.starts_with('['))
            && is_none("3")
            && (is_none("2") || find("2").or(find("1")).is_none());
        let mut object = Object::default();
        for (key, value) in members.clone().filter(|_| is_board) {
            match key {
                // A puzzle's answer is no part of the puzzle.
                "solution" if is_puzzle => {}
                "1" | "2" | "3" if are_sizes && (key != "1" || is_one_square(value)) => {}
                _ => self.member(&mut object, key, value, depth)?,
            }
        }
        Ok((length, self.close(object, self.at(text))?))
    }

    fn member(&self, object: &mut Object, key: &str, value: &'a str, depth: usize) -> Result<()> {
        let (at, mut name, bare) = (self.at(value), words::split(key), value.trim_matches('"'));
        name.retain(|word| word.starts_with(char::is_alphabetic));
        let has_rules = name.iter().any(|word| is_in(RULES, word));
        let (cell, is_nested) = (token::cell(bare, at), value.starts_with(['[', '{']));
        let number = cell.filter(|cell| cell.number().is_some()).map(|cell| vec![cell]);
        let row = token::cell(key.trim_start_matches(char::is_alphabetic), at);
        let is_listed = || cell.is_none() && token::is_digits(key) && self.is_board(key, value);
        // Counts are written as strings too: `"solutions": "14200"`.
        let is_spelled = value != bare
            && (4..=10).contains(&bare.len())
            && token::is_digits(bare)
            && !self.hints.expects_count
            && names("solution board queens positions placement cols columns", key);
        let Object { fields, pieces, unknown, none } = object;
        let (field, cells) = match name.concat().to_lowercase().as_str() {
            "" | "q" | "x" | "row" | "queen" if row.is_some() && !is_nested && !is_listed() => {
                let cells = row.into_iter().chain([cell.ok_or(unexpected(at))?]);
                pieces.push(Piece::new(Kind::Pairs, at, cells.collect()));
                return Ok(());
            }
            "n" | "size" | "boardsize" | "gridsize" => {
                ("size", Some(number.ok_or(unexpected(at))?))
            }
            "numqueens" | "nqueens" | "numberofqueens" => ("side", number),
            "row" | "r" | "y" => ("row", number),
            "column" | "col" | "c" | "x" => ("column", number),
            "blocked" => ("blocked", Some(self.pairs(value).ok_or(unexpected(at))?)),
            "queens" if value == "null" => return Err(unexpected(at)),
            "queens" => ("queens", self.pairs(value)),
            _ => ("", None),
        };
        let refusal = || Problem::UnknownKey { key: quoted(key) }.at(at);
        let names_boards = || names(BOARDS, key) || token::is_digits(key);
        if let Some(cells) = cells {
            let old = fields.insert(field, cells);
            if old.is_some_and(|it| field != "size" || it[0].value != fields[field][0].value) {
                let reason = format!("{key:?} is given twice");
                return Err(Problem::Malformed { format: "JSON", reason }.at(at));
            }
        } else if names_boards() && is_one_square(value) {
            // A list, though it holds one number.
            let column = Piece::spelled(value.trim_matches(['[', ']']), at + 1).repeat(2);
            pieces.extend([Piece::new(Kind::Pairs, at, column), Piece::bare(Kind::End, at)]);
        } else if is_spelled {
            pieces.extend([Piece::spelled(bare, at + 1), Piece::bare(Kind::End, at)]);
        } else if names_boards() && (is_nested || self.is_board(key, value)) {
            pieces.extend(self.value(value, depth + 1)?);
            pieces.push(Piece::bare(Kind::End, at));
        } else if value == "null" && names("solution solutions board boards positions", key) {
            *none = Some(at);
        } else if let Some(total) = self.total(key, value)? {
            pieces.push(total);
        } else if (has_rules && !is_in(USUAL, bare)) || self.holds_squares(value) {
            return Err(refusal());
        } else if value.starts_with('{') && names(SUMMARIES, key) {
            // A bare `total` in there may be of anything.
            for (key, value) in self.members(value)?.iter().filter(|it| it.0 != "total") {
                pieces.extend(self.total(key, value.get())?);
            }
        } else if (value.starts_with('[') && value.len() > 2) || row::plain(bare, at).is_some() {
            unknown.get_or_insert_with(refusal);
        }
        Ok(())
    }

    /// What a number under a key counts.
    fn claim(&self, key: &str) -> Option<Claim> {
        let boards = pattern!(
            "(?i)^(found|((n|num|number_?of|total)_?)?(boards|results)|(board|result)_?count)$"
        );
        let classes = pattern!("(?i)^(num_?)?(unique|fundamental)_?(solutions|count)?$");
        // `solution_no` counts the boards, unlike `no_of_solution`.
        let is_ordinal = names("solution", key) && !key.starts_with('n');
        let is_answer = self.hints.expects_count && is_in("answer result", key);
        let is_total = (names(TOTALS, key) && !is_ordinal) || is_answer || boards.is_match(key);
        is_total.then_some(Claim::Total).or_else(|| classes.is_match(key).then_some(Claim::Classes))
    }

    /// The total that a member states.
    fn total(&self, key: &str, value: &str) -> Result<Option<Piece>> {
        let (at, number) = (self.at(value), value.trim_matches('"'));
        let Some(claim) = number.parse::<f64>().ok().and_then(|_| self.claim(key)) else {
            return Ok(None);
        };
        let total = words::integer(number).map(|total| Piece::bare(Kind::Total(total, claim), at));
        let clause = || words::skeleton_of(key) + " N";
        let is_bad = total.is_none() && words::is_bad_total(&clause(), number);
        refuse(is_bad.then_some(at)).map(|()| total)
    }

    /// The pieces of a whole object: one queen, one board of our own, or the boards in its members.
    fn close(
        &self,
        Object { mut fields, mut pieces, unknown, none }: Object,
        at: u32,
    ) -> Result<Vec<Piece>> {
        let [size, side, row, column, queens, blocked] =
            ["size", "side", "row", "column", "queens", "blocked"].map(|it| fields.remove(it));
        // A number of queens that the board could hold may be of those placed so far.
        let widest = pieces.iter().map(|piece| piece.len()).max();
        let size = size.or(side.filter(|it| queens.is_none() && it[0].number() > widest));
        let size = size.and_then(|cells| cells[0].number());
        let other = pieces.iter().find(|it| it.holds_data()).map(|piece| piece.at);
        let style = self.hints.base.filter(|&it| it == Base::One).map_or(Style::Json, Style::Pairs);
        if let Some((row, column)) = row.zip(column) {
            pieces.push(Piece::new(Kind::Pairs, at, [row, column].concat()));
        } else if queens.is_some() || (blocked.is_some() && other.is_none()) {
            let kind = Kind::Board(size, blocked.unwrap_or_default(), style);
            pieces.push(Piece::new(kind, at, queens.unwrap_or_default()));
        } else {
            refuse(other.filter(|_| blocked.is_some_and(|cells| !cells.is_empty())))?;
            unknown.filter(|_| other.is_none()).map_or(Ok(()), Err)?;
            pieces.extend(none.filter(|_| other.is_none()).map(|at| Piece::bare(Kind::Row, at)));
            pieces.insert(0, Piece::bare(size.map_or(Kind::End, Kind::Size), at));
            pieces.push(Piece::bare(Kind::End, at));
        }
        Ok(pieces)
    }

    /// Whether a string under a key for boards is one, unlike `"result": "ok"`.
    fn is_board(&self, key: &str, json: &str) -> bool {
        let tokens = token::read(json, 0, self.hints);
        let has = |kinds: &[Is]| token::has(&tokens, kinds);
        // One token may be a whole board too: `"2413"`.
        let is_long = tokens.len() > 1 || tokens.iter().any(|token| token.text.len() > 3);
        // A damaged one has more values than words.
        let words = count(&tokens, |it| matches!(it.is, Is::Word | Is::Colon | Is::Open));
        let is_data = is_long && (words == 0 || count(&tokens, Token::is_value) > words.max(2));
        let is_sure = is_in("queens board solution fen", key) && !has(&[Is::Number]);
        json.starts_with('"') && (is_data || is_sure || has(&[Is::Fen]))
    }

    /// Whether a value holds pairs, rows of a grid or the names of squares.
    fn holds_squares(&self, json: &str) -> bool {
        let (tokens, is_nested) = (token::read(json, 0, self.hints), json.starts_with(['[', '{']));
        let squares = count(&tokens, |it| matches!(it.is, Is::Square | Is::Fen) || it.has_queen());
        let has_lists = json[1..].contains('[') && count(&tokens, |it| it.is == Is::Number) > 1;
        (is_nested && (has_lists || pattern!(r#""row"|"[rx]"\s*:"#).is_match(json)))
            || (squares > usize::from(!is_nested) && !token::has(&tokens, &[Is::Word]))
    }
}
