//! The kinds of puzzle, their difficulties, and the ladder of deductions that defines those.

use std::fmt;
use std::str::FromStr;

/// A name that is no [`Kind`], or no [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not one of {choices}")]
pub struct UnknownName {
    name: String,
    choices: String,
}

macro_rules! named {
    ($type:ident: $($variant:ident $name:literal),+) => {
        impl $type {
            /// All of them, in order.
            pub const ALL: &[$type] = &[$($type::$variant),+];

            /// The name by which the command line, JSON and links know it.
            pub const fn name(self) -> &'static str {
                match self {
                    $($type::$variant => $name),+
                }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.name())
            }
        }

        impl FromStr for $type {
            type Err = UnknownName;

            fn from_str(name: &str) -> Result<$type, UnknownName> {
                let found = $type::ALL.iter().find(|one| one.name().eq_ignore_ascii_case(name));
                found.copied().ok_or_else(|| UnknownName {
                    name: name.to_owned(),
                    choices: [$($name),+].join(", "),
                })
            }
        }
    };
}

/// The rules that a puzzle is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// One queen in each row and column, and no two on a diagonal.
    Classic,
    /// One queen in each row, column and region, and no two touch, even at a corner.
    Regions,
}
named!(Kind: Classic "classic", Regions "regions");

/// The hardest [`Rung`] that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// [`Rung::LastSquare`] and [`Rung::Confined`] are enough.
    Easy,
    /// It needs [`Rung::WouldEmpty`].
    Medium,
    /// It needs [`Rung::Pigeonhole`].
    Hard,
}
named!(Difficulty: Easy "easy", Medium "medium", Hard "hard");

/// A kind of deduction. They are ordered from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rung {
    /// A group has one square left, so its queen goes there.
    LastSquare,
    /// What is left of a region lies in one line, or of a line in one region. The two share their
    /// queen, so the rest of the second is out.
    Confined,
    /// A queen on this square would rule out all that is left of a group.
    WouldEmpty,
    /// What is left of K groups lies in K others, for K from 2 to 4. The rest of those is out.
    Pigeonhole,
    /// A queen on this square would force others, and they would empty a group. It is a trial, so
    /// no puzzle that we make needs it.
    Chain,
}
named!(Rung: LastSquare "last-square", Confined "confined", WouldEmpty "would-empty",
    Pigeonhole "pigeonhole", Chain "chain");

impl Rung {
    /// The easiest puzzles that may need it. None for a trial.
    pub const fn difficulty(self) -> Option<Difficulty> {
        match self {
            Rung::LastSquare | Rung::Confined => Some(Difficulty::Easy),
            Rung::WouldEmpty => Some(Difficulty::Medium),
            Rung::Pigeonhole => Some(Difficulty::Hard),
            Rung::Chain => None,
        }
    }
}

/// Squares that must hold exactly one queen among them. All are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Group {
    /// A region, by its number.
    Region(usize),
    /// A row, 0 at the top.
    Row(usize),
    /// A column, 0 at the left.
    Column(usize),
}
