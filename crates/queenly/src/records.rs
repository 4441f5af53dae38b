//! Faults and reasons as JSON: one form for the command, Python and any program.
//!
//! Each match here is exhaustive, so a new kind does not compile until it has its form. Counts are
//! decimal strings, and a square is `[row, column]`.

use serde::{Serialize, Serializer};

use crate::check::{Coverage, Fault, Finding};
use crate::puzzle::{Clash, Group};
use crate::solve::Reason;
use crate::{Attack, Line, Solution, Square};

/// Writes a type as the record that a function makes of it.
macro_rules! written_as {
    ($($type:ty: $record:expr;)+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $record(self).serialize(serializer)
            }
        }
    )+};
}

written_as! {
    Attack: attack;
    Clash: clash;
    Coverage: coverage;
    Fault: fault;
    Finding: finding;
    Reason: reason;
}

#[derive(Serialize)]
struct AttackRecord {
    queens: [Square; 2],
    along: &'static str,
}

fn attack(attack: &Attack) -> AttackRecord {
    let along = match attack.line {
        Line::Row => "row",
        Line::Column => "column",
        Line::Diagonal => "diagonal",
        Line::AntiDiagonal => "anti-diagonal",
    };
    AttackRecord { queens: [attack.first.square(), attack.second.square()], along }
}

#[derive(Serialize)]
#[serde(tag = "fault", rename_all = "kebab-case")]
enum FaultRecord<'a> {
    Attacks { count: String, first: &'a [Attack] },
    Incomplete { queens: usize, empty_row: usize },
    OnBlocked { square: Square },
    LacksGiven { square: Square },
    OtherSize { expected: usize },
    Repeats { board: usize, line: usize },
    SameClass { board: usize, line: usize },
    OutOfOrder { expected: &'a [usize] },
    Clash { queens: [Square; 2], by: &'static str },
}

fn fault(fault: &Fault) -> FaultRecord<'_> {
    match *fault {
        Fault::Attacks { ref first, count } => {
            FaultRecord::Attacks { count: count.to_string(), first }
        }
        Fault::Incomplete { queens, empty_row } => FaultRecord::Incomplete { queens, empty_row },
        Fault::OnBlocked { square } => FaultRecord::OnBlocked { square },
        Fault::LacksGiven { square } => FaultRecord::LacksGiven { square },
        Fault::OtherSize { expected } => FaultRecord::OtherSize { expected },
        Fault::Repeats { number, line } => FaultRecord::Repeats { board: number, line },
        Fault::SameClass { number, line } => FaultRecord::SameClass { board: number, line },
        Fault::OutOfOrder { ref expected } => {
            FaultRecord::OutOfOrder { expected: expected.columns() }
        }
    }
}

fn clash(clash: &Clash) -> FaultRecord<'_> {
    let by = match clash.group {
        Some(Group::Row(_)) => "row",
        Some(Group::Column(_)) => "column",
        Some(Group::Region(_)) => "region",
        None => "corner",
    };
    FaultRecord::Clash { queens: clash.queens, by }
}

#[derive(Serialize)]
struct FindingRecord<'a> {
    board: usize,
    line: usize,
    n: usize,
    faults: &'a [Fault],
}

fn finding(finding: &Finding) -> FindingRecord<'_> {
    let Finding { number, line, size, ref faults, .. } = *finding;
    FindingRecord { board: number, line, n: size, faults }
}

#[derive(Serialize)]
struct CoverageRecord<'a> {
    solutions: String,
    missing: String,
    first_missing: Vec<&'a [usize]>,
    wrong_total: Option<TotalRecord>,
}

#[derive(Serialize)]
struct TotalRecord {
    count: String,
    line: usize,
}

fn coverage(coverage: &Coverage) -> CoverageRecord<'_> {
    CoverageRecord {
        solutions: coverage.solutions.to_string(),
        missing: coverage.missing.to_string(),
        first_missing: coverage.first_missing.iter().map(Solution::columns).collect(),
        wrong_total: coverage
            .wrong_total
            .map(|total| TotalRecord { count: total.count.to_string(), line: total.line }),
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum ReasonRecord {
    Size,
    Attack(AttackRecord),
    EmptyRow { row: usize },
    EmptyColumn { column: usize },
    Queens { queens: Vec<Square> },
    Blocked,
}

fn reason(reason: &Reason) -> ReasonRecord {
    match *reason {
        Reason::Size => ReasonRecord::Size,
        Reason::Attack(ref pair) => ReasonRecord::Attack(attack(pair)),
        Reason::EmptyRow { row } => ReasonRecord::EmptyRow { row },
        Reason::EmptyColumn { column } => ReasonRecord::EmptyColumn { column },
        Reason::Queens(ref queens) => {
            ReasonRecord::Queens { queens: queens.iter().map(|queen| queen.square()).collect() }
        }
        Reason::Blocked => ReasonRecord::Blocked,
    }
}
