//! Many files, a row each.

use anyhow::anyhow;
use queenly::explain::{Language, choose, reading as explain};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::exit::{self, Exit, one_line};
use crate::grading::{Demand, Failure, Graded, inked, json};
use crate::input::BoardArgs;
use crate::progress::say;
use crate::{output, reading};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Rows,
    Json,
    Csv,
}

const COLUMNS: [&str; 11] = [
    "file",
    "result",
    "n",
    "boards",
    "wrong",
    "repeats",
    "missing",
    "total",
    "passed_over",
    "verdict",
    "reason",
];

pub fn run(
    inputs: &[BoardArgs],
    demand: Demand,
    form: Form,
    language: Language,
) -> anyhow::Result<Exit> {
    // `check 2 4 1 3` is one board that lacks its quotes, and a name that is wrong is no student's fault.
    if let Some(name) = inputs.iter().find(|input| input.source().is_none()).map(BoardArgs::name) {
        let message = reading::say(
            format!("no such file: {name}; put a board in quotes, as in '2 4 1 3'"),
            format!("没有这个文件：{name}；直接输入的棋盘要加引号"),
        );
        return Err(anyhow!(message));
    }
    let width = inputs.iter().map(|input| one_line(&input.name()).width()).max().unwrap_or(0);
    let (mut passed, mut sizes) = (0, Vec::new());
    let mut printed = if form == Form::Csv { print_csv(COLUMNS.map(String::from)) } else { Ok(()) };
    for input in inputs {
        let name = input.name();
        let graded = match input.content().map(|bytes| Graded::of(bytes, input, demand)) {
            Ok(Ok(graded)) => Ok(graded),
            Ok(Err(Failure::Unreadable(error))) => Err(input.describe(&error)),
            Ok(Err(Failure::Usage(error))) | Err(error) => Err(format!("{error:#}")),
        };
        if let Ok(graded) = &graded {
            graded
                .doubts
                .iter()
                .for_each(|&it| output::note(one_line(&format!("{name}: {}", reading::doubt(it)))));
            passed += usize::from(graded.report.is_ok());
            sizes.extend(graded.size.filter(|size| !sizes.contains(size)));
        }
        printed = printed.and_then(|()| match form {
            Form::Csv => print_csv(cells(&name, &graded, language)),
            Form::Json => {
                let mut object = graded
                    .as_ref()
                    .map_or_else(|error| json!({"ok": false, "error": error}), json::graded);
                object["file"] = name.into();
                output::print(format_args!("{object}\n"))
            }
            Form::Rows => {
                let name = one_line(&name);
                output::print(format_args!(
                    "{name}{:1$}  {2}\n",
                    "",
                    width - name.width(),
                    row(&graded, language)
                ))
            }
        });
    }
    if sizes.len() > 1 && demand.expect.is_some() {
        output::note(choose(
            language,
            "the files answer for different sizes; --size holds all to one",
            "各文件的棋盘大小不同；可用 --size 统一指定",
        ));
    }
    let all = inputs.len();
    say(choose(
        language,
        format!("{passed} of {all} files pass"),
        format!("{all} 个文件中有 {passed} 个通过"),
    ));
    exit::verdict(printed, if passed == all { Exit::Done } else { Exit::No })
}

fn row(graded: &Result<Graded, String>, language: Language) -> String {
    match graded {
        Ok(graded) => {
            inked(&graded.verdict(language), graded.report.is_ok()) + &graded.grounds(language)
        }
        Err(error) => {
            inked(choose(language, "unreadable: ", "无法读取："), false) + &one_line(error)
        }
    }
}

fn cells(
    name: &str,
    graded: &Result<Graded, String>,
    language: Language,
) -> [String; COLUMNS.len()] {
    let mut cells = <[String; COLUMNS.len()]>::default();
    match graded {
        Ok(graded @ Graded { report, document, .. }) => {
            let number = |number: Option<u128>| number.map(|it| it.to_string()).unwrap_or_default();
            cells = [
                text(name),
                if report.is_ok() { "ok" } else { "wrong" }.to_owned(),
                number(graded.size.map(|size| size as u128)),
                report.boards.to_string(),
                report.wrong.to_string(),
                report.repeats.to_string(),
                number(report.coverage.as_ref().map(|coverage| coverage.missing)),
                number(
                    report.total.map(|total| total.stated).or(document.total()).map(|it| it.count),
                ),
                explain::passed_over(document).to_string(),
                graded.verdict(language),
                text(&graded.reason(language).unwrap_or_default()),
            ];
        }
        Err(error) => {
            (cells[0], cells[1], cells[10]) = (text(name), "unreadable".into(), text(error))
        }
    }
    cells
}

/// Text that a spreadsheet will not take for a formula, a number or a date.
fn text(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_figure = !text.is_empty()
        && text.chars().all(|mark| mark.is_ascii_digit() || "./-:eE".contains(mark));
    format!("{}{text}", if is_formula || is_figure { "'" } else { "" })
}

fn print_csv(cells: [String; COLUMNS.len()]) -> anyhow::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells)?;
    output::print(String::from_utf8(writer.into_inner()?)?)
}
