//! `count`, against our own `bitboard` and against other people's counters.

use anyhow::{Context, Result, ensure};

use super::{Queenly, print_timings, published_total, run_counting};
use crate::measure::{self, Run};

#[derive(clap::Args)]
#[group(id = "count")]
pub struct Args {
    /// Sizes and ranges, with commas between
    #[arg(long, value_delimiter = ',', value_parser = sizes, default_value = "14..16")]
    sizes: Vec<Sizes>,
    /// Numbers of threads, with commas between
    #[arg(long, value_delimiter = ',', default_value = "1")]
    threads: Vec<usize>,
    /// Kernels, with commas between
    #[arg(long, alias = "kernel", value_delimiter = ',', default_value = "auto")]
    kernels: Vec<String>,
    /// How often to run each
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// Leave out our own bitboard method, which takes minutes from N = 18 on
    #[arg(long)]
    no_bitboard: bool,
    /// Also time `count --unique`
    #[arg(long)]
    unique: bool,
    /// Another counter, as '[NAME=]COMMAND {n}'. It must print the total; no shell reads it
    #[arg(long, value_name = "COMMAND", value_parser = peer)]
    peer: Vec<Peer>,
}

#[derive(Clone)]
struct Sizes(std::ops::RangeInclusive<usize>);

fn sizes(text: &str) -> Result<Sizes> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let sizes = first.parse()?..=last.parse()?;
    ensure!(!sizes.is_empty(), "the range runs backwards");
    sizes.clone().try_for_each(|n| published_total(n).map(drop))?;
    Ok(Sizes(sizes))
}

#[derive(Clone)]
struct Peer {
    name: String,
    words: Vec<String>,
}

fn peer(text: &str) -> Result<Peer> {
    let named = text.split_once('=').filter(|(name, _)| !name.contains([' ', '/']));
    let (name, command) = named.unwrap_or((text, text));
    ensure!(command.contains("{n}"), "write {{n}} where the size goes");
    let words = shlex::split(command).context("a quote is not closed")?;
    ensure!(!words.is_empty(), "the command is empty");
    Ok(Peer { name: name.to_owned(), words })
}

impl Peer {
    fn run(&self, n: usize) -> Result<Run> {
        let words: Vec<String> =
            self.words.iter().map(|word| word.replace("{n}", &n.to_string())).collect();
        let run = measure::run(&mut measure::command(&words[0], &words[1..]))?;
        let run = run.succeeded().with_context(|| self.name.clone())?;
        let (printed, total) = (run.stdout()? + "\n" + &run.stderr, published_total(n)?);
        ensure!(holds_number(&printed, total), "{} did not print {total}:\n{printed}", self.name);
        Ok(run)
    }
}

/// Whether the number stands in the text, with or without marks between its thousands.
fn holds_number(text: &str, number: &str) -> bool {
    let is_there = |text: &str| text.split(|c: char| !c.is_ascii_digit()).any(|run| run == number);
    is_there(text) || is_there(&text.replace([',', '_', '\''], ""))
}

pub fn run(queenly: &Queenly, args: &Args) -> Result<()> {
    let mut ours = Vec::new();
    for threads in &args.threads {
        let each = |kernel| format!("--threads {threads} --kernel {kernel}");
        ours.extend(args.kernels.iter().map(each));
    }
    if args.unique {
        ours.push(format!("{} --unique", ours[0]));
    }
    if !args.no_bitboard {
        ours.push(format!("--threads {} --method bitboard", args.threads[0]));
    }
    let peers = args.peer.iter().map(|peer| peer.name.clone());
    let names: Vec<String> = ours.iter().map(|ours| format!("count {ours}")).chain(peers).collect();

    for n in args.sizes.iter().flat_map(|sizes| sizes.0.clone()) {
        let timings =
            measure::interleave(names.len(), args.rounds, |index| match ours.get(index) {
                Some(options) => {
                    run_counting(&mut queenly.command(&format!("count {n} {options}")), n)
                }
                None => args.peer[index - ours.len()].run(n),
            })?;
        print_timings(&format!("N = {n}"), &names, &timings)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_must_print_the_whole_number() {
        assert!(holds_number("Q(12) = 14,200 in 0.1 s", "14200"));
        assert!(holds_number("12,14200,0.1", "14200"));
        assert!(!holds_number("142001", "14200"));
    }
}
