//! The flags that say how to read a board, and which of them settles an error or a doubt.

use anyhow::ensure;
use queenly::explain::{choose, reading as explain};
use queenly::notation::{Base, Document, Doubt, Format, Problem, Reader, normalize};

use crate::language;
use crate::output::{format_parser, note};

#[derive(Clone, Default, clap::Args)]
pub struct ReadingArgs {
    /// The format of the board, where it could be read in two ways
    #[arg(long, value_name = "FORMAT", value_parser = format_parser(), ignore_case = true, help_heading = "Board")]
    from: Option<Format>,
    /// Whether the board's numbers count from 0 or from 1
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1), help_heading = "Board")]
    base: Option<u8>,
    /// The character that is a queen in a grid
    #[arg(long, value_name = "C", value_parser = mark, allow_hyphen_values = true, help_heading = "Board")]
    queen_mark: Option<char>,
    /// The character that is a blocked square in a grid
    #[arg(long, value_name = "C", value_parser = mark, allow_hyphen_values = true, help_heading = "Board")]
    blocked_mark: Option<char>,
}

fn mark(text: &str) -> anyhow::Result<char> {
    let marks: Vec<char> = normalize(text).chars().collect();
    ensure!(marks.len() == 1, "give one character, in quotes if the shell would expand it: '*'");
    ensure!(!" \t\n,;|/:=()[]{}\"'`".contains(marks[0]), "that character stands between squares");
    Ok(marks[0])
}

/// One of two texts, in the user's language.
pub fn say<T>(english: T, chinese: T) -> T {
    choose(language::current(), english, chinese)
}

impl ReadingArgs {
    /// The same base and marks, for a second board: `--from` speaks of the first.
    pub fn in_any_format(&self) -> ReadingArgs {
        ReadingArgs { from: None, ..self.clone() }
    }

    /// `format` serves if `--from` gives none.
    pub fn reader(&self, format: Option<Format>) -> Reader {
        let mut reader = Reader::new();
        if let Some(format) = self.from.or(format) {
            reader = reader.format(format);
        }
        if let Some(base) = self.base {
            reader = reader.base(if base == 0 { Base::Zero } else { Base::One });
        }
        reader = self.queen_mark.map_or(reader, |mark| reader.queen_mark(mark));
        self.blocked_mark.map_or(reader, |mark| reader.blocked_mark(mark))
    }

    /// The flag that may settle a problem, if one can.
    pub fn advice(&self, problem: &Problem, has_size: bool) -> &'static str {
        // Pairs and lists that count from 0 or 1 run off a board that is larger than they show.
        let may_be_larger =
            |found: &str| !has_size && !found.contains(['-', '[']) && found.len() < 16;
        match problem {
            Problem::OffBoard { .. } if self.base.is_some() => {
                say("; check --base", "；请检查 --base")
            }
            Problem::OffBoard { found, .. } if found.ends_with(" 0") => {
                say("; the other boards count from 1", "；其他棋盘从 1 数起")
            }
            Problem::OffBoard { found, .. } if may_be_larger(found) => {
                say("; if the board is larger, give --size", "；如果棋盘更大，请用 --size 给出")
            }
            Problem::NoSize { .. } => say("; give it with --size", "；请用 --size 给出"),
            Problem::StatedSize { .. } => {
                say("; --size overrides that line", "；--size 可以取代那一行")
            }
            Problem::MixedBase { .. } if has_size => {
                say("; write . for an empty row", "；空行请写 .")
            }
            Problem::MixedBase { .. } => say(
                "; write . for an empty row, or if the board is larger, give --size",
                "；空行请写 .，如果棋盘更大，请用 --size 给出",
            ),
            Problem::UnclearMarks { .. } => say(
                ", or give --queen-mark and --blocked-mark",
                "，或给出 --queen-mark 和 --blocked-mark",
            ),
            Problem::NotSquare { columns: 1, .. } => say(
                "; empty squares that are drawn as spaces cannot be counted: print . for each",
                "；用空格画的空位数不出来：请各输出一个 .",
            ),
            Problem::NotSquare { rows, columns }
                if *rows > 3 && [0, 1].iter().any(|gap| (columns + gap) % (rows + gap) == 0) =>
            {
                say(
                    "; if boards stand side by side, print one below another",
                    "；如果是几个棋盘并排，请上下排列",
                )
            }
            Problem::ManyBoards { .. } => {
                say("; `check` and `draw` take several", "；`check` 和 `draw` 可以接受多个")
            }
            _ => "",
        }
    }
}

/// Tells the user of each choice of the reader's that `matters`, and how to settle it.
pub fn note_doubts(document: &Document, matters: impl Fn(&Doubt) -> bool) {
    document.doubts().iter().filter(|doubt| matters(doubt)).for_each(|&it| note(doubt(it)));
}

pub fn doubt(doubt: Doubt) -> String {
    let flags = match doubt {
        Doubt::Base { .. } => say("--base 0 or --base 1", "--base 0 或 --base 1").to_owned(),
        Doubt::QueenMark { mark, .. } => {
            format!("--queen-mark '{mark}' {} --blocked-mark '{mark}'", say("or", "或"))
        }
        Doubt::EmptyMark { mark, .. } => format!("--blocked-mark '{mark}'"),
        _ => "--size".to_owned(),
    };
    explain::doubt(doubt, language::current())
        + &say(format!("; {flags} settles it"), format!("；可用 {flags} 指明"))
}
