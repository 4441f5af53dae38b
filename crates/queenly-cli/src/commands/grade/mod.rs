//! `queenly grade`.

mod run;

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, ensure};
use queenly::Board;
use queenly::check::{Checker, Expect};
use queenly::explain::{Language, choose};
use serde_json::{Value, json};

use crate::exit::{self, Exit, one_line};
use crate::grading::{self, Demand, Failure, Graded, inked};
use crate::input::{self, BoardArgs};
use crate::language::{AS_WRITTEN, CoordsArgs, LanguageArgs};
use crate::output;
use crate::progress::ProgressArgs;
use crate::reading::ReadingArgs;
use run::{Bounds, End, Run};

const EXAMPLES: &str = "\
Examples:
  queenly grade --sizes 1..10 --expect all -- ./queens {n}       N as an argument
  queenly grade --sizes 4..12 --expect count -- python3 hw.py    N on stdin

This is no sandbox: the program runs as you, with your files and your network.
Run code that you do not trust in a container or a virtual machine.

A wrong answer, a timeout, a flood of output or a non-zero exit fails that size.
It exits with 0 if every size passes, 1 if one fails, and 2 if the program cannot be started.";

/// Run a program for several sizes, and check each answer
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("coords", |arg| arg.help(AS_WRITTEN)))]
pub struct Args {
    /// The sizes to try: 1..10, or 4,8,12..14
    #[arg(long, value_name = "SIZES", default_value = "1..10", value_delimiter = ',', value_parser = sizes)]
    sizes: Vec<std::ops::RangeInclusive<usize>>,
    /// What the assignment asked for: one, count, first:K, unique or all
    #[arg(long, value_name = "KIND")]
    expect: Expect,
    /// The time allowed for one run
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// The output allowed for one run, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=2000))]
    max_output: u16,
    /// Stop at the first size that fails
    #[arg(long)]
    fail_fast: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    coords: CoordsArgs,
    #[command(flatten)]
    reading: ReadingArgs,
    /// The program and its arguments. N takes the place of {n}, or else is a line on its stdin
    #[arg(value_name = "COMMAND", required = true, last = true)]
    command: Vec<OsString>,
}

fn sizes(text: &str) -> anyhow::Result<std::ops::RangeInclusive<usize>> {
    input::range(text.trim()).unwrap_or_else(|| input::size(text.trim()).map(|size| size..=size))
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).context("give a number of seconds above 0")
}

/// How one size went.
struct Outcome {
    /// `ok`, `wrong`, `unreadable`, `timeout`, `flood` or `exit`.
    result: &'static str,
    sentence: String,
    graded: Option<Graded>,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let (language, sizes) =
        (args.language.language(), Vec::from_iter(args.sizes.iter().cloned().flatten()));
    let largest = sizes.iter().copied().max().unwrap_or(1);
    ensure!(!sizes.is_empty(), "--sizes names no size");
    drop(Checker::expecting(Board::new(largest)?, args.expect).context("--sizes")?);
    let bounds = Bounds { time: args.timeout, output: usize::from(args.max_output) * 1_000_000 };
    let takes_argument =
        args.command.iter().any(|word| word.to_str().is_some_and(|it| it.contains("{n}")));

    let (mut rows, mut failures, mut printed) = (Vec::new(), Vec::new(), Ok(()));
    for &size in &sizes {
        let filled = |word: &OsString| {
            word.to_str().map_or(word.clone(), |it| it.replace("{n}", &size.to_string()).into())
        };
        let words: Vec<OsString> = args.command.iter().map(filled).collect();
        let stdin = if takes_argument { String::new() } else { format!("{size}\n") };
        let monitor = ProgressArgs::default().start(format!("N = {size}"), None);
        let run = run::run(&words, &stdin, bounds, || monitor.stop_reason().is_some());
        let run = run.with_context(|| {
            format!("{} {}", choose(language, "cannot run", "无法运行"), words[0].display())
        })?;
        if monitor.stop_reason().is_some() {
            return Ok(monitor.stopped());
        }
        drop(monitor);
        let seconds = run.time.as_secs_f64();
        let Outcome { result, sentence, graded } = judge(run, size, &args, language)?;
        if args.json {
            let check = graded.as_ref().map(grading::json::graded);
            rows.push(json!({"n": size, "ok": result == "ok", "result": result, "reason": sentence, "seconds": seconds, "check": check}));
        } else {
            let width = largest.to_string().len();
            printed = printed.and_then(|()| {
                output::print(format_args!("N = {size:<width$}  {seconds:5.2} s  {sentence}\n"))
            });
        }
        failures.extend((result != "ok").then_some((size, sentence)));
        if args.fail_fast && !failures.is_empty() {
            break;
        }
    }

    let (all, failed, is_ok) = (sizes.len(), failures.len(), failures.is_empty());
    let last = if args.json {
        let first = failures.first().map(|(size, reason)| json!({"n": size, "reason": reason}));
        json!({"ok": is_ok, "expect": args.expect.to_string(), "first_failure": first, "sizes": Value::from(rows)}).to_string()
    } else {
        let verdict = match failures.first() {
            None => choose(
                language,
                format!("ok: {all} of {all} sizes pass"),
                format!("正确：{all} 种大小全部通过"),
            ),
            Some((size, reason)) => choose(
                language,
                format!("failed {failed} of {all} sizes, first at N = {size}: {reason}"),
                format!("{all} 种大小中有 {failed} 种未通过，最先是 N = {size}：{reason}"),
            ),
        };
        inked(&verdict, is_ok)
    };
    let printed = printed.and_then(|()| output::print(last + "\n"));
    exit::verdict(printed, if is_ok { Exit::Done } else { Exit::No })
}

fn judge(run: Run, size: usize, args: &Args, language: Language) -> anyhow::Result<Outcome> {
    let failed = |result, english: String, chinese: String| {
        Ok(Outcome {
            result,
            sentence: one_line(&choose(language, english, chinese)),
            graded: None,
        })
    };
    let (seconds, most) = (args.timeout.as_secs_f64(), args.max_output);
    match run.end {
        End::Exited(status) if status.success() => {}
        End::Exited(status) => {
            let said =
                queenly::text::decode(&run.stderr[run.stderr.len().saturating_sub(1000)..]).0;
            let last = said
                .lines()
                .rfind(|line| !line.trim().is_empty())
                .map(|line| format!(": {:.200}", line.trim()));
            let last = last.unwrap_or_default();
            return failed(
                "exit",
                format!("it failed ({status}){last}"),
                format!("程序出错（{status}）{last}"),
            );
        }
        End::Flooded => {
            return failed(
                "flood",
                format!("too much output: over {most} MB"),
                format!("输出过多：超过 {most} MB"),
            );
        }
        End::TimedOut | End::Stopped => {
            return failed(
                "timeout",
                format!("timed out after {seconds} s"),
                format!("超时：超过 {seconds} 秒"),
            );
        }
    }
    let input = BoardArgs::of_output(size, &args.reading);
    let demand =
        Demand { expect: Some(args.expect), is_partial: false, coords: args.coords.coords };
    match Graded::of(run.stdout, &input, demand) {
        Ok(graded) => {
            let sentence = graded.verdict(language) + &graded.grounds(language);
            Ok(Outcome {
                result: if graded.report.is_ok() { "ok" } else { "wrong" },
                sentence,
                graded: Some(graded),
            })
        }
        Err(Failure::Unreadable(error)) => {
            let error = input.describe(&error);
            failed("unreadable", format!("unreadable: {error}"), format!("无法读取：{error}"))
        }
        Err(Failure::Usage(error)) => Err(error),
    }
}
