//! Events as JSON, written here once for `trace --json` and for the web app.

use std::fmt;

use super::Event;
use crate::{Line, Square};

struct Pair(Square);

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.0.row, self.0.column)
    }
}

impl Event {
    /// This event as one JSON object. `solutions` is the search's counter just after the event, and
    /// numbers a solution. For our own front ends: no part of the API.
    #[doc(hidden)]
    pub fn json(&self, solutions: u64) -> impl fmt::Display + '_ {
        fmt::from_fn(move |f| {
            f.write_str(r#"{"event":"#)?;
            self.write_fields(solutions, f)?;
            f.write_str("}")
        })
    }

    fn write_fields(&self, number: u64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Event::Place { square } => write!(f, r#""place","square":{}"#, Pair(square)),
            Event::Reject { square, by } => {
                write!(f, r#""reject","square":{},"by":{}"#, Pair(square), Pair(by.square()))
            }
            Event::Remove { square } => write!(f, r#""remove","square":{}"#, Pair(square)),
            Event::Solution(ref solution) => {
                write!(f, r#""solution","number":{number},"columns":["#)?;
                for (row, column) in solution.columns().iter().enumerate() {
                    write!(f, "{}{column}", if row == 0 { "" } else { "," })?;
                }
                f.write_str("]")
            }
            Event::Refuse { attack } => {
                let (first, second) = (Pair(attack.first.square()), Pair(attack.second.square()));
                write!(f, r#""refuse","queens":[{first},{second}]"#)
            }
            Event::DeadEnd { line: Line::Row, index } => write!(f, r#""dead-end","row":{index}"#),
            Event::DeadEnd { index, .. } => write!(f, r#""dead-end","column":{index}"#),
            Event::Move { from, to, conflicts, tries } => {
                let (from, to) = (Pair(from), Pair(to));
                write!(
                    f,
                    r#""move","from":{from},"to":{to},"conflicts":{conflicts},"tries":{tries}"#
                )
            }
            Event::Stay { square, conflicts, tries } => {
                let square = Pair(square);
                write!(f, r#""stay","square":{square},"conflicts":{conflicts},"tries":{tries}"#)
            }
            Event::Stuck { conflicts, tries } => {
                write!(f, r#""stuck","conflicts":{conflicts},"tries":{tries}"#)
            }
            Event::Restart { removed } => write!(f, r#""restart","removed":{removed}"#),
        }
    }
}
