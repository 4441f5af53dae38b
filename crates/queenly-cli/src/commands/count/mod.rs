//! `queenly count`.

mod answer;
mod checkpoint;
pub(super) mod device;
mod estimate;
pub(super) mod shared;
pub(super) mod tuning;

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use queenly::count::ledger::Shard;
use queenly::count::{CountError, Counter, Kernel, Method};
use queenly::search::{self, By, Options, Search};
use queenly::{Board, Control, Progress};

use crate::exit::Exit;
use crate::input::BoardArgs;
use crate::progress::{ProgressArgs, parse_seconds, say};
use crate::searching::by_parser;
use answer::{Answer, Report};
use device::Devices;
use tuning::ResourceArgs;

const FAST_METHODS: [(&str, &str); 3] = [
    ("auto", "The faster of the next two for the board"),
    ("lattice", "Counts the white and the black squares apart, and multiplies"),
    ("bitboard", "Backtracking on bit masks"),
];

const EXAMPLES: &str = "\
Examples:
  queenly count 18                              on every core, with the fastest kernel
  queenly count 4..16 --unique                  a table, up to turns and flips
  queenly count 8 --queens b4 --blocked a1      the ways to complete a position
  queenly count 24 --estimate                   how long it would take here
  queenly count 24 --device gpu                 on every NVIDIA GPU
  queenly count 22 --checkpoint q22.ledger      stop at any time; the same command resumes
  queenly count 27 --shard 9-16/64 --estimate   how long eight shares of 64 would take

The largest N is 30. A larger board is counted if at most 30 of its rows have no given queen.";

/// Count the solutions of a board, or of each size in a range such as 4..12
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Count solutions that are turns or flips of each other as one (empty boards only)
    #[arg(long, short)]
    unique: bool,
    /// How to count
    #[arg(long, short, ignore_case = true, default_value = "auto", value_parser = shared::method_names(&FAST_METHODS))]
    method: String,
    /// For the searches: walk the rows from the top, or the files from a1 upward
    #[arg(long, value_name = "ORDER", value_parser = by_parser(), ignore_case = true, default_value = "row")]
    by: By,
    /// Print a JSON object for each board, with the count as a string
    #[arg(long)]
    json: bool,
    /// Give up on a board after this long, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    progress: ProgressArgs,
    #[command(flatten)]
    board: BoardArgs,

    /// The lattice join's vector instructions
    #[arg(long, ignore_case = true, default_value = "auto", value_parser = kernel_parser(), help_heading = "Tuning")]
    kernel: Kernel,
    #[command(flatten)]
    resources: ResourceArgs,

    /// Count nothing: time a sample, and forecast the time and the memory
    #[arg(long, conflicts_with_all = ["checkpoint", "timeout"], help_heading = "Long counts")]
    estimate: bool,
    /// How long the estimate samples [default: 4]
    #[arg(long, value_name = "SECONDS", requires = "estimate", value_parser = parse_seconds, help_heading = "Long counts")]
    sample_seconds: Option<Duration>,
    /// The seed of the estimate's sample [default: 0]
    #[arg(long, value_name = "S", requires = "estimate", help_heading = "Long counts")]
    seed: Option<u64>,
    /// Record finished work in this ledger, and resume from what it holds
    #[arg(long, value_name = "FILE", help_heading = "Long counts")]
    checkpoint: Option<PathBuf>,
    /// Do only share I of K, or shares I to J, into the ledger and print no count: `queenly merge` adds up the shares
    #[arg(long, value_name = "I[-J]/K", allow_hyphen_values = true, help_heading = "Long counts")]
    shard: Option<Shard>,
}

fn kernel_parser() -> impl TypedValueParser<Value = Kernel> {
    let names = Kernel::ALL.iter().map(|kernel| kernel.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Kernel>())
}

/// What one board's count leads to: an answer, or the end of the command.
type Counted = ControlFlow<Exit, Answer>;

pub fn run(args: Args) -> Result<Exit> {
    let boards = args.board.boards()?;
    let search = shared::exhaustive(&args.method)?;
    args.check(&boards, search)?;
    let devices = Devices::open(&args.resources.device, &boards)?;
    if args.estimate {
        return estimate::run(&args, &boards, &devices);
    }
    let report = Report::begin(&args, boards.iter().map(Board::size).max().unwrap_or(0))?;
    for board in &boards {
        let (began, counter) = (Instant::now(), &devices.drive(args.counter(board), board));
        let counted = match &args.checkpoint {
            Some(path) => checkpoint::run(path, &args, board, counter)?,
            None => count(&args, board, counter, search)?,
        };
        match counted {
            Continue(answer) => {
                let answer = Answer { gpus: counter.gpus().to_vec(), ..answer };
                report.print(board, &answer, began.elapsed().as_secs_f64())?;
            }
            Break(exit) => return Ok(exit),
        }
    }
    Ok(Exit::Done)
}

impl Args {
    /// Refuses at once what would fail later, so that a range does not end in an error after hours.
    fn check(&self, boards: &[Board], search: Option<search::Method>) -> Result<()> {
        ensure!(
            self.shard.is_none() || self.checkpoint.is_some() || self.estimate,
            "this needs --checkpoint <FILE> to hold the shard's work, or --estimate to time it"
        );
        ensure!(
            self.kernel == Kernel::Auto || !self.resources.device.is_gpu(),
            "--kernel names a CPU's instructions, and so cannot go with --device {}",
            self.resources.device
        );
        let method = self.method.parse().ok();
        if let Some(option) = self.lattice_option() {
            ensure!(
                matches!(method, Some(Method::Auto | Method::Lattice)),
                "{option} belongs to the lattice method, not to {}",
                self.method
            );
        }
        let needs_lattice = match method {
            Some(Method::Lattice) => Some("--method lattice"),
            _ if self.estimate || self.checkpoint.is_some() => self.lattice_option(),
            _ => None,
        };
        if let Some((option, largest)) = needs_lattice.zip(boards.last()) {
            shared::allow_lattice(option, largest)?;
        }
        ensure!(
            self.by == By::Row || search.is_some(),
            "--by belongs to the searches: add --method backtrack, or leave it out"
        );
        ensure!(
            self.checkpoint.is_none() || !self.board.is_range(),
            "a ledger holds one board, not a range"
        );
        if self.unique {
            boards.iter().try_for_each(shared::allow_unique)?;
        }
        // The largest board is the one to be refused, and a lone one is refused by its count.
        if let Some(largest) = boards.last().filter(|_| boards.len() > 1 || search.is_some()) {
            self.counter(largest).check()?;
            search.map(|method| Search::new(largest, method)).transpose()?;
        }
        Ok(())
    }

    /// An option that only the lattice join can honour.
    fn lattice_option(&self) -> Option<&'static str> {
        let options = [
            (self.checkpoint.is_some(), "--checkpoint"),
            (self.estimate, "--estimate"),
            (self.resources.device.is_gpu(), "--device gpu"),
            // The other methods run on no special instructions, and so are portable too.
            (!matches!(self.kernel, Kernel::Auto | Kernel::Portable), "--kernel"),
        ];
        options.into_iter().find_map(|(is_given, option)| is_given.then_some(option))
    }

    fn counter<'a>(&self, board: &'a Board) -> Counter<'a> {
        let method = match self.method.parse() {
            // Whoever names a kernel wants to see it run.
            Ok(Method::Auto)
                if self.kernel != Kernel::Auto && board.size() <= queenly::count::MAX_SIZE =>
            {
                Method::Lattice
            }
            Ok(method) => method,
            // A search has the limits of the bitboard, which is a search too.
            Err(_) => Method::Bitboard,
        };
        self.resources.counter(board).method(method).kernel(self.kernel).unique(self.unique)
    }
}

fn count(
    args: &Args,
    board: &Board,
    counter: &Counter,
    search: Option<search::Method>,
) -> Result<Counted> {
    let monitor = args.progress.start(format!("Counting N = {}", board.size()), args.timeout);
    let answer = match search {
        Some(method) => {
            let search = Search::with_options(board, method, Options::default().by(args.by))?;
            by_search(search, args.unique, &monitor).continue_value()
        }
        None => match counter.run_with(&monitor) {
            Err(CountError::Stopped) => None,
            other => Some(other?.into()),
        },
    };
    Ok(match answer {
        Some(answer) => Continue(answer),
        None => {
            let exit = monitor.stopped();
            let why = if exit == Exit::GaveUp { "Gave up at the time limit" } else { "Stopped" };
            let can_resume = search.is_none()
                && !args.method.eq_ignore_ascii_case("bitboard")
                && board.size() <= queenly::count::MAX_SIZE;
            let hint =
                if can_resume { " With --checkpoint FILE, a count can be resumed." } else { "" };
            say(format_args!("{why}: N = {} has no count yet.{hint}", board.size()));
            Break(exit)
        }
    })
}

fn by_search(mut search: Search, unique: bool, control: &dyn Control) -> ControlFlow<(), Answer> {
    let mut count = 0;
    while let Some(solution) = shared::next_solution(&mut search, control)? {
        count += u128::from(!unique || solution.is_canonical());
        // Solutions may come faster than the search's own reports.
        control.report(search.fraction().map_or(Progress::UNKNOWN, Progress::at))?;
    }
    Continue(Answer {
        count,
        method: search.method().name(),
        kernel: None,
        threads: 1,
        gpus: Vec::new(),
    })
}
