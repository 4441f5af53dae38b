//! `cargo xtask bench-completion`.

mod boards;
mod contender;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;

use crate::measure;
use boards::{Given, ROWS, Row};
use contender::{Answer, Contender, total_seconds};

const PEERS: [&str; 2] = ["cadical", "cp-sat"];

/// Complete seeded boards beside CaDiCaL and OR-Tools CP-SAT, and compare verdicts and CPU time
#[derive(clap::Args)]
pub struct Args {
    /// A virtual environment, outside the checkout, that has PyPI's python-sat and ortools.
    /// Without it, only Queenly runs
    #[arg(long, value_name = "DIR")]
    venv: Option<PathBuf>,
    /// The peers to run
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(PEERS), default_values = PEERS)]
    peers: Vec<String>,
    /// The rows to run, such as queens-30,blocked-60 [default: all]
    #[arg(long, value_delimiter = ',')]
    rows: Vec<String>,
    /// The boards of each row
    #[arg(long, value_name = "K", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    instances: u32,
    /// The seed of each row's first board
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u32,
    /// The CPU seconds allowed for a board. One that is not solved is charged this much
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0)]
    limit: f64,
}

pub fn run(args: Args) -> Result<()> {
    ensure!(args.limit > 0.0 && args.limit.is_finite(), "--limit must be above 0");
    let names = ROWS.each_ref().map(Row::name);
    for name in &args.rows {
        ensure!(names.contains(name), "no row is named {name}: choose from {}", names.join(", "));
    }
    let peers = peers(&args)?;
    let ours = Contender { name: "queenly", command: vec![build_timer()?.into()] };

    let out = &mut io::stdout();
    let mut titles = vec!["Row".to_owned(), "Given".to_owned(), "Solvable".to_owned()];
    titles.extend([&ours].into_iter().chain(&peers).map(|solver| solver.name.to_owned()));
    titles.extend(["Times as fast", "Median", "Target"].map(String::from));
    writeln!(out, "Boards decided of {}, and mean CPU time a board. The ratios", args.instances)?;
    writeln!(out, "are to the faster peer: of the means, and the median over boards.\n")?;
    writeln!(out, "| {} |\n|{}", titles.join(" | "), "---|".repeat(titles.len()))?;

    for row in ROWS.iter().filter(|row| args.rows.is_empty() || args.rows.contains(&row.name())) {
        let seeds = (0..args.instances).map(|index| u64::from(args.seed) + u64::from(index));
        let boards: Vec<String> = seeds.map(|seed| row.board(seed)).collect();
        let our_answers = ours.answers(&boards, args.limit)?;
        let mut theirs = Vec::new();
        for peer in peers.iter().filter(|_| row.target.is_some()) {
            let answers = peer.answers(&boards, args.limit)?;
            for ((our, their), seed) in our_answers.iter().zip(&answers).zip(u64::from(args.seed)..)
            {
                let agree =
                    our.solvable.zip(their.solvable).is_none_or(|(our, their)| our == their);
                ensure!(agree, "{} disagrees with us on {}, seed {seed}", peer.name, row.name());
            }
            theirs.push(answers);
        }
        writeln!(out, "| {} |", cells(row, &our_answers, &theirs, peers.len()).join(" | "))?;
    }
    Ok(())
}

fn peers(args: &Args) -> Result<Vec<Contender>> {
    let Some(venv) = &args.venv else { return Ok(Vec::new()) };
    let python = venv.join("bin/python");
    ensure!(python.exists(), "{} is not a virtual environment", venv.display());
    let script = measure::root().join("xtask/src/bench_completion/peers.py");
    let chosen = PEERS.into_iter().filter(|name| args.peers.iter().any(|peer| peer == name));
    let command = |name: &str| vec![python.clone().into(), script.clone().into(), name.into()];
    Ok(chosen.map(|name| Contender { name, command: command(name) }).collect())
}

/// Builds the library's `time_solve` example with the release profile, and gives its path.
fn build_timer() -> Result<PathBuf> {
    let arguments = "build --release --quiet --package queenly --example time_solve --message-format=json-render-diagnostics";
    let mut cargo = measure::command(env!("CARGO"), arguments.split(' '));
    let messages = measure::run(cargo.current_dir(measure::root()))?.succeeded()?.stdout()?;
    let messages = messages.lines().flat_map(serde_json::from_str::<serde_json::Value>);
    let mut paths =
        messages.filter_map(|message| message["executable"].as_str().map(PathBuf::from));
    paths.next().context("cargo built no example")
}

fn cells(row: &Row, ours: &[Answer], theirs: &[Vec<Answer>], peers: usize) -> Vec<String> {
    let solvable = ours.iter().filter(|answer| answer.solvable == Some(true)).count();
    let given = match row.given {
        Given::Queens(count) => format!("{count} queens"),
        Given::Free(count) => format!("{count} free"),
    };
    let mut cells = vec![row.name(), given, solvable.to_string(), summary(ours)];
    cells.extend((0..peers).map(|peer| theirs.get(peer).map_or(String::new(), |a| summary(a))));
    let faster =
        theirs.iter().min_by(|one, other| total_seconds(one).total_cmp(&total_seconds(other)));
    let (Some(faster), Some(target)) = (faster, row.target) else {
        cells.extend([""; 3].map(String::from));
        return cells;
    };
    let ratio = total_seconds(faster) / total_seconds(ours);
    let mut ratios: Vec<f64> =
        faster.iter().zip(ours).map(|(their, our)| their.seconds / our.seconds).collect();
    ratios.sort_by(f64::total_cmp);
    let is_met = ratio >= target && theirs.iter().all(|theirs| decided(theirs) <= decided(ours));
    cells.extend([ratio, ratios[ratios.len() / 2]].map(|ratio| format!("{ratio:.1}")));
    cells.push(format!("{target}: {}", if is_met { "met" } else { "MISSED" }));
    cells
}

fn decided(answers: &[Answer]) -> usize {
    answers.iter().filter(|answer| answer.solvable.is_some()).count()
}

fn summary(answers: &[Answer]) -> String {
    let time = match total_seconds(answers) / answers.len() as f64 {
        mean @ ..1e-3 => format!("{:.1} µs", mean * 1e6),
        mean @ ..1.0 => format!("{:.1} ms", mean * 1e3),
        mean => format!("{mean:.2} s"),
    };
    format!("{}, {time}", decided(answers))
}
