//! The search tree in Graphviz's language, written as it grows.
//!
//! A node is named after the number of its try. What became of it is known only later, so it is
//! then named again, with more attributes.

use std::io::{self, Write};

use queenly::Square;
use queenly::explain::{Namer, choose};
use queenly::search::{Counters, Event};

const HEAD: &str = r##"digraph search {
  graph [ordering=out, nodesep=0.15, ranksep=0.35];
  node [shape=box, style="rounded,filled", fillcolor=white, fontname=Helvetica, width=0.4, height=0.3];
  edge [arrowhead=none, color="#777777"];"##;
const REFUSED: &str = r##"shape=plaintext, style="", fontcolor="#777777""##;
const DEAD_END: &str = r##"style="rounded,filled,dashed", fillcolor="#f6d5d2""##;
const SOLUTION: &str = r##"peripheries=2, fillcolor="#cfeccf""##;

pub struct Tree {
    namer: Namer,
    show_tries: bool,
    /// The nodes of the current line, below the root.
    line: Vec<(u64, Square)>,
    /// Whether the deepest of them has had neither a child nor a solution.
    barren: bool,
}

impl Tree {
    pub fn new(namer: Namer, show_tries: bool) -> Tree {
        Tree { namer, show_tries, line: Vec::new(), barren: false }
    }

    pub fn begin(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{HEAD}\n  n0 [label=\"{0}×{0}\"];", self.namer.size)
    }

    /// Takes the next event, and the counters after it.
    pub fn add(&mut self, out: &mut impl Write, event: &Event, after: Counters) -> io::Result<()> {
        let (node, parent) = (after.tries, self.line.last().map_or(0, |&(node, _)| node));
        match *event {
            Event::Place { square } => {
                self.line.push((node, square));
                self.barren = true;
                let name = self.namer.square(square);
                writeln!(out, "  n{node} [label=\"{name}\"]; n{parent} -> n{node};")
            }
            Event::Reject { square, .. } if self.show_tries => {
                let name = self.namer.square(square);
                let edge = format!("n{parent} -> n{node} [style=dotted]");
                writeln!(out, "  n{node} [label=\"{name}\", {REFUSED}]; {edge};")
            }
            Event::Solution(_) => {
                self.barren = false;
                let last = self.line.last().map(|&(_, square)| self.namer.square(square) + "\\n");
                let (last, number) = (last.unwrap_or_default(), after.solutions);
                let solution = choose(self.namer.language, "solution", "解");
                writeln!(out, "  n{parent} [label=\"{last}{solution} {number}\", {SOLUTION}];")
            }
            Event::Remove { .. } => {
                self.line.pop();
                match std::mem::take(&mut self.barren) {
                    true => writeln!(out, "  n{parent} [{DEAD_END}];"),
                    false => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }

    pub fn end(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "}}")
    }
}
