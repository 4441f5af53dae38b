//! JSON: our own objects, arrays of rows, and other programs' objects whose keys we know.

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::notation::document::{Base, Style};
use crate::notation::error::{MAX_DEPTH, Misfit, Problem};
use crate::notation::record::{Cell, Kind, Piece, offset};
use crate::notation::row::{self, Within};
use crate::notation::token::{self, Source};

/// A key is known by its words, each matched whole: `queen_positions`, `boardSize`.
const BOARDS: &str = "queen queens solution solutions board boards col cols column columns position \
    positions placement placements grid grids matrix result results answer answers fen data squares rows";
const TOTALS: &str = "total count solutions solution ways ans cnt sum";
const FILLERS: &str = "all list array state string str first final best found of num number n";
const RULES: &str = "torus toroidal modular wrap wraparound cylinder variant rules piece pieces \
    knight knights amazons superqueens pawns regions diags diagonals blocks walls holes forbidden obstacles";

/// An object's members in their order, repeated keys included.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Members<'de>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Members<'de>, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Members<'de>, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

fn malformed(error: &serde_json::Error, text: &str, at: u32) -> Misfit {
    let lines: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let reason = error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
    let at = at + (lines + error.column().saturating_sub(1)) as u32;
    Misfit::new(Problem::Malformed { format: "JSON", reason }, at)
}

/// An array, or an object with its members: finding them with its end saves a pass over a large board.
pub struct Value<'a> {
    pub text: &'a str,
    members: Option<Members<'a>>,
}

/// The array or the object that starts a text.
pub fn value(Source { text, at, .. }: Source<'_>) -> Result<Value<'_>, Misfit> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let parsed = if text.starts_with('{') {
        let mut stream = parser.into_iter();
        let members = stream.next().transpose();
        members.map(|members| Value { text: &text[..stream.byte_offset()], members })
    } else {
        <&RawValue>::deserialize(&mut parser).map(|raw| Value { text: raw.get(), members: None })
    };
    parsed.map_err(|error| malformed(&error, text, at))
}

/// The object or the array that starts a text, respelled as JSON if it is as Python prints it or
/// has spare commas. Every byte keeps its offset.
pub fn respelled(text: &str, at: u32) -> Result<String, Misfit> {
    let (mut json, mut quote, mut depth, mut comma) = (String::new(), None, 0, None);
    let mut marks = text.char_indices();
    while let Some((index, mark)) = marks.next() {
        let starts = |word| text[index..].starts_with(word);
        match (quote, mark) {
            (Some(_), '\\') => json.extend([mark].into_iter().chain(marks.next().map(|it| it.1))),
            (Some(open), _) if mark != open => json.push(if mark == '"' { '\'' } else { mark }),
            (_, '"' | '\'') => {
                quote = quote.xor(Some(mark));
                json.push('"');
            }
            (_, '[' | '(' | '{') => {
                depth += 1;
                json.push(if mark == '(' { '[' } else { mark });
            }
            (_, ']' | ')' | '}') => {
                depth -= 1;
                if let Some(comma) = comma {
                    json.replace_range(comma..=comma, " ");
                }
                json.push(if mark == ')' { ']' } else { mark });
            }
            _ if starts("None") => {
                marks.nth(2);
                json.push_str("null");
            }
            _ if starts("True") || starts("False") => json.push(mark.to_ascii_lowercase()),
            _ => json.push(mark),
        }
        if !mark.is_whitespace() {
            comma = Some(index).filter(|_| mark == ',' && quote.is_none());
        }
        match depth {
            0 => break,
            _ if depth > MAX_DEPTH => {
                return Err(Misfit::new(Problem::TooDeep, at + index as u32));
            }
            _ => {}
        }
    }
    Ok(json)
}

/// The pieces of the value that starts a source.
pub fn pieces(Value { text, members }: Value, source: Source) -> Result<Vec<Piece>, Misfit> {
    let mut walk = Walk { source: Source { text, ..source }, pieces: Vec::new() };
    match members {
        Some(members) => walk.object(text, members, 0)?,
        None => walk.value(text, 0)?,
    }
    Ok(walk.pieces)
}

struct Walk<'a> {
    source: Source<'a>,
    pieces: Vec<Piece>,
}

impl<'a> Walk<'a> {
    fn at(&self, part: &str) -> u32 {
        self.source.at + offset(self.source.text, part)
    }

    fn parse<T: Deserialize<'a>>(&self, json: &'a str) -> Result<T, Misfit> {
        serde_json::from_str(json).map_err(|error| malformed(&error, json, self.at(json)))
    }

    fn end(&mut self, json: &str) {
        self.pieces.push(Piece::bare(Kind::End, self.at(json)));
    }

    /// Adds a value that holds boards.
    fn value(&mut self, json: &'a str, depth: usize) -> Result<(), Misfit> {
        if depth >= MAX_DEPTH {
            return Err(Misfit::new(Problem::TooDeep, self.at(json)));
        } else if json.starts_with('{') {
            return self.object(json, self.parse(json)?, depth);
        }
        let inner = json.strip_prefix('[').map_or(json, |inner| inner[..inner.len() - 1].trim());
        if let Some(piece) = row::plain(inner, self.at(inner)) {
            self.pieces.push(piece);
        } else if let Some(cells) = self.pairs(json).filter(|cells| cells.len() > 4) {
            self.pieces.push(Piece {
                kind: Kind::Pairs { is_sure: true },
                at: self.at(json),
                cells,
            });
            self.end(json);
        } else if inner.contains(['[', '{']) && json.starts_with('[') {
            self.end(json);
            for item in self.parse::<Vec<&RawValue>>(json)? {
                self.value(item.get(), depth + 1)?;
            }
            self.end(json);
        } else if inner.contains('\\') {
            let items: Vec<String> =
                if json.starts_with('[') { self.parse(json)? } else { vec![self.parse(json)?] };
            self.row(&items.join(",").replace('\n', ";"), self.at(json))?;
        } else {
            self.row(inner, self.at(inner))?;
        }
        Ok(())
    }

    /// Adds the scalars of an innermost array.
    fn row(&mut self, text: &str, at: u32) -> Result<(), Misfit> {
        let source = Source { text, at, hints: self.source.hints };
        let tokens = source.tokens();
        if let Some(odd) = tokens.iter().find(|token| !token.is_value() && !token.is_separator()) {
            return Err(Misfit::unexpected(odd.at));
        }
        row::pieces(source, &tokens, Within::List, &mut self.pieces)
    }

    /// The cells of an array of pairs.
    fn pairs(&self, json: &'a str) -> Option<Vec<Cell>> {
        let pairs: Vec<[u32; 2]> = serde_json::from_str(json).ok()?;
        // Each pair opens with a bracket, which is where a message about it points.
        let places = json.bytes().zip(self.at(json)..).filter(|&(byte, _)| byte == b'[').skip(1);
        let cells = pairs
            .iter()
            .zip(places)
            .map(|(pair, (_, at))| pair.map(|it| Cell::of_number(it.into(), at + 1)));
        Some(cells.collect::<Vec<[Cell; 2]>>().into_flattened())
    }

    fn object(&mut self, json: &'a str, members: Members<'a>, depth: usize) -> Result<(), Misfit> {
        let (at, Members(members)) = (self.at(json), members);
        let find =
            |key: &str| members.iter().find(|member| member.0 == key).map(|member| member.1.get());
        // Of a trace, only the solutions are boards.
        if find("event").is_some_and(|event| event != "\"solution\"") {
            return Ok(());
        }
        let (start, mut size, mut place, mut unknown) = (self.pieces.len(), None, [None; 2], None);
        let (mut queens, mut blocked, mut by_row) = (None, None, Vec::new());
        for (key, value) in members.iter().map(|(key, value)| (key.as_str(), value.get())) {
            let (words, at) = (words(key), self.at(value));
            let has = |list: &str| words.iter().any(|word| list.split(' ').any(|it| it == word));
            let is = |list: &str| {
                has(list)
                    && words
                        .iter()
                        .all(|word| list.split(' ').chain(FILLERS.split(' ')).any(|it| it == word))
            };
            let (number, is_nested) =
                (token::number(value.trim_matches('"')), value.starts_with(['[', '{']));
            let cell = number.map(|number| Cell::of_number(number, at));
            let refusal =
                || Misfit::new(Problem::UnknownKey { key: key.chars().take(32).collect() }, at);
            let is_twice = match (words.concat().as_str(), cell) {
                ("n" | "size" | "boardsize", cell) => {
                    let number = cell.and_then(Cell::number).ok_or(Misfit::unexpected(at))?;
                    size.replace(number).is_some_and(|other| other != number)
                }
                ("row" | "r" | "y", Some(row)) => place[0].replace(row).is_some(),
                ("column" | "col" | "c" | "x", Some(column)) => place[1].replace(column).is_some(),
                ("blocked", _) => {
                    blocked.replace(self.pairs(value).ok_or(Misfit::unexpected(at))?).is_some()
                }
                ("queens", _) if value == "null" => return Err(Misfit::unexpected(at)),
                (name, _) => match (name == "queens").then(|| self.pairs(value)).flatten() {
                    Some(pairs) => queens.replace(pairs).is_some(),
                    None => {
                        let (name, index) = key
                            .split_at(key.trim_end_matches(|it: char| it.is_ascii_digit()).len());
                        let is_row =
                            ["", "q", "x", "row", "queen"].contains(&&*name.to_lowercase());
                        if let Some(index) = token::number(index).filter(|_| is_row && !is_nested) {
                            let column = cell
                                .or(matches!(value, "null" | "-1").then(|| Cell::of_mark('.', at)));
                            let row = Cell::of_number(index, at);
                            by_row.extend([row, column.ok_or(Misfit::unexpected(at))?]);
                        } else if key == "solution" && find("difficulty").is_some() {
                            // A puzzle's answer is no part of the puzzle.
                        } else if (is(BOARDS) || token::is_digits(key))
                            && (is_nested || self.is_board(key, value))
                        {
                            self.value(value, depth + 1)?;
                            self.end(value);
                        } else if let Ok(total) = value.trim_matches('"').parse()
                            && is(TOTALS)
                            && key != "solution"
                        {
                            self.pieces.push(Piece::bare(Kind::Total(total), at));
                        } else if (has(RULES)
                            && !matches!(
                                value,
                                "false"
                                    | "null"
                                    | "0"
                                    | "[]"
                                    | "\"queen\""
                                    | "\"standard\""
                                    | "\"classic\""
                            ))
                            || self.holds_squares(value)
                        {
                            return Err(refusal());
                        } else if value.starts_with('[') && value.len() > 2 {
                            unknown = unknown.or(Some(refusal()));
                        }
                        false
                    }
                },
            };
            if is_twice {
                return Err(Misfit::new(
                    Problem::Malformed {
                        format: "JSON",
                        reason: format!("{key:?} is given twice"),
                    },
                    at,
                ));
            }
        }

        let other =
            self.pieces[start..].iter().find(|piece| piece.holds_data()).map(|piece| piece.at);
        let is_pair = Kind::Pairs { is_sure: true };
        if let [Some(row), Some(column)] = place {
            self.pieces.push(Piece { kind: is_pair, at, cells: vec![row, column] });
            return Ok(());
        } else if let (Some(other), None, Some(true)) =
            (other, &queens, blocked.as_ref().map(|it| !it.is_empty()))
        {
            return Err(Misfit::unexpected(other));
        } else if queens.is_some() || (blocked.is_some() && other.is_none()) {
            let style = if self.source.hints.base == Some(Base::One) {
                Style::Pairs(Base::One)
            } else {
                Style::Json
            };
            let kind = Kind::Board { size, blocked: blocked.unwrap_or_default(), style };
            self.pieces.push(Piece { kind, at, cells: queens.unwrap_or_default() });
            return Ok(());
        } else if !by_row.is_empty() {
            self.pieces.push(Piece { kind: is_pair, at, cells: by_row });
        } else if let (Some(refusal), None) = (unknown, other) {
            return Err(refusal);
        }
        self.pieces.insert(
            start,
            Piece::bare(size.map_or(Kind::End, |size| Kind::Size(size as usize)), at),
        );
        self.end(json);
        Ok(())
    }

    /// Whether a string under a key for boards is one, unlike `"result": "ok"`.
    fn is_board(&self, key: &str, json: &str) -> bool {
        let tokens = Source { text: json, ..self.source }.tokens();
        let is_data =
            tokens.len() > 1 && tokens.iter().all(|token| token.is_value() || token.is_separator());
        let is_sure = matches!(key, "queens" | "board" | "solution" | "fen")
            && token::number(json.trim_matches('"')).is_none();
        json.starts_with('"')
            && (is_data || is_sure || tokens.iter().any(|token| token.kind == token::Kind::Fen))
    }

    /// Whether a value holds pairs, rows of a grid or the names of squares.
    fn holds_squares(&self, json: &str) -> bool {
        let source = Source { text: json, ..self.source };
        let tokens = source.tokens();
        let is_square = |token: &token::Token| match token.kind {
            token::Kind::Run => source.of(token).contains('Q'),
            kind => matches!(kind, token::Kind::Square | token::Kind::Fen),
        };
        let count =
            |is: &dyn Fn(&token::Token) -> bool| tokens.iter().filter(|token| is(token)).count();
        let is_nested = json.starts_with(['[', '{']);
        let has_lists =
            is_nested && json[1..].contains('[') && count(&|token| token.number().is_some()) > 1;
        let has_places = is_nested && ["\"row\"", "\"x\""].iter().any(|key| json.contains(key));
        let is_named = count(&is_square) > usize::from(!is_nested)
            && count(&|it| it.kind == token::Kind::Word) == 0;
        has_lists || has_places || is_named
    }
}

/// The words of `board_size` or `boardSize`, in lower case.
fn words(key: &str) -> Vec<String> {
    let (mut words, mut is_in_word) = (Vec::<String>::new(), false);
    for mark in key.chars() {
        let is_hump = mark.is_uppercase() && key.contains(char::is_lowercase);
        match words.last_mut() {
            _ if !mark.is_alphabetic() => {}
            Some(word) if is_in_word && !is_hump => word.extend(mark.to_lowercase()),
            _ => words.push(mark.to_lowercase().collect()),
        }
        is_in_word = mark.is_alphabetic();
    }
    words
}
