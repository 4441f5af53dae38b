//! The deducer: it solves as a person does, always by the easiest rung that applies.
//!
//! Invariant: a step holds in every solution of its position. So a puzzle that the steps solve has
//! no other solution. The generator keeps or drops a puzzle by [`effort`], so the rungs below
//! [`Rung::Chain`], and the order in which they look, are part of what a seed means.

use super::rules::{COLUMNS, Position, REGIONS, ROWS, Rules};
use super::set::Set;
use super::terms::{Difficulty, Rung};

/// The most groups in one pigeonhole: more are past what a person sees.
const MOST_PIGEONS: usize = 4;

/// One deduction, by the numbers of its cells and groups.
#[derive(Clone, Debug)]
pub struct Step {
    pub rung: Rung,
    /// The groups whose open squares the step rests on.
    pub groups: Vec<usize>,
    /// The groups that those lie in.
    pub within: Vec<usize>,
    /// The queens that a trial forces, in order.
    pub forced: Vec<usize>,
    /// The queen's square for [`Rung::LastSquare`], and else the squares that are out.
    pub cells: Set,
}

impl Step {
    fn new(rung: Rung, groups: Vec<usize>, within: Vec<usize>, cells: Set) -> Step {
        Step { rung, groups, within, forced: Vec::new(), cells }
    }

    fn taken_in(&self, rules: &Rules, position: &Position) -> Position {
        let mut next = *position;
        match (self.rung, self.cells.first()) {
            (Rung::LastSquare, Some(cell)) => next = rules.with_queen(position, cell),
            _ => next.open = next.open - self.cells,
        }
        next
    }
}

/// How many steps of each difficulty solve a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort([usize; 3]);

impl Effort {
    pub fn steps(self, difficulty: Difficulty) -> usize {
        self.0[difficulty as usize]
    }

    pub fn difficulty(self) -> Difficulty {
        let needed = Difficulty::ALL.iter().rfind(|&&difficulty| self.steps(difficulty) > 0);
        needed.copied().unwrap_or(Difficulty::Easy)
    }
}

/// What it takes to solve a position. None if the rungs of `most` and below do not.
pub fn effort(rules: &Rules, mut position: Position, most: Difficulty) -> Option<Effort> {
    let mut effort = Effort::default();
    while !position.is_solved() {
        let step = easiest(rules, &position, most)?;
        effort.0[step.rung.difficulty()? as usize] += 1;
        position = step.taken_in(rules, &position);
    }
    Some(effort)
}

/// The easiest step, among the rungs of `most` and below.
pub fn easiest(rules: &Rules, position: &Position, most: Difficulty) -> Option<Step> {
    let mut wanting = Vec::with_capacity(rules.groups.len());
    for (group, left) in rules.wanting(position) {
        match left.len() {
            0 => return None,
            1 => return Some(Step::new(Rung::LastSquare, vec![group], Vec::new(), left)),
            count => wanting.push(Wanting { group, left, count }),
        }
    }
    // A group with few squares is the one that a player looks at.
    wanting.sort_by_key(|group| group.count);
    let view = View { rules, open: position.open, wanting };
    view.confined()
        .or_else(|| (most >= Difficulty::Medium).then(|| view.would_empty())?)
        .or_else(|| (most >= Difficulty::Hard).then(|| view.pigeonhole())?)
}

/// A group that has no queen yet.
struct Wanting {
    group: usize,
    left: Set,
    count: usize,
}

struct View<'a> {
    rules: &'a Rules,
    open: Set,
    wanting: Vec<Wanting>,
}

impl View<'_> {
    fn confined(&self) -> Option<Step> {
        let rules = self.rules;
        if rules.regions.is_empty() {
            return None;
        }
        self.wanting.iter().find_map(|&Wanting { group, left, .. }| {
            let first = left.first()?;
            let others: &[usize] =
                if group / rules.size == REGIONS { &[ROWS, COLUMNS] } else { &[REGIONS] };
            others.iter().map(|&family| rules.group_of(first, family)).find_map(|host| {
                let room = rules.groups[host] & self.open;
                ((left - room).is_empty() && left != room)
                    .then(|| Step::new(Rung::Confined, vec![group], vec![host], room - left))
            })
        })
    }

    fn would_empty(&self) -> Option<Step> {
        self.wanting.iter().find_map(|Wanting { group, left, .. }| {
            // Ruling out is mutual: these are the squares that every square left rules out.
            let out = left.iter().try_fold(self.open, |out, cell| {
                Some(out & self.rules.ruled_out_by(cell)).filter(|out| !out.is_empty())
            })?;
            Some(Step::new(Rung::WouldEmpty, vec![*group], Vec::new(), out))
        })
    }

    fn pigeonhole(&self) -> Option<Step> {
        const PAIRS: [(usize, usize); 6] = [
            (REGIONS, ROWS),
            (REGIONS, COLUMNS),
            (ROWS, REGIONS),
            (COLUMNS, REGIONS),
            (ROWS, COLUMNS),
            (COLUMNS, ROWS),
        ];
        let rules = self.rules;
        let pairs = PAIRS.into_iter().filter(|&(one, other)| one.max(other) < rules.families());
        let lofts = pairs.map(|(family, hosts)| {
            let pigeons = self.wanting.iter().filter(|one| one.group / rules.size == family);
            let holes = |left: &Set| {
                left.iter().fold(0, |holes, cell| {
                    holes | 1 << (rules.group_of(cell, hosts) - hosts * rules.size)
                })
            };
            Loft { hosts, pigeons: pigeons.map(|one| (one.group, holes(&one.left))).collect() }
        });
        let lofts: Vec<Loft> = lofts.collect();
        (2..=MOST_PIGEONS).find_map(|count| {
            lofts.iter().find_map(|loft| self.fill(loft, count, 0, &mut Vec::new(), 0))
        })
    }

    /// Adds pigeons, from the one at `from` on, to those `chosen`, until `count` fill as many holes.
    fn fill(
        &self,
        loft: &Loft,
        count: usize,
        from: usize,
        chosen: &mut Vec<usize>,
        holes: u32,
    ) -> Option<Step> {
        let rules = self.rules;
        if chosen.len() == count {
            let hosts = (0..rules.size).filter(|host| holes >> host & 1 == 1);
            let within: Vec<usize> = hosts.map(|host| loft.hosts * rules.size + host).collect();
            let all = |groups: &[usize]| {
                groups.iter().fold(Set::default(), |all, &group| all | rules.groups[group])
            };
            let out = (all(&within) & self.open) - all(chosen);
            return (within.len() == count && !out.is_empty())
                .then(|| Step::new(Rung::Pigeonhole, chosen.clone(), within, out));
        }
        loft.pigeons.iter().enumerate().skip(from).find_map(|(index, &(group, own))| {
            if (holes | own).count_ones() as usize > count {
                return None;
            }
            chosen.push(group);
            let step = self.fill(loft, count, index + 1, chosen, holes | own);
            chosen.pop();
            step
        })
    }
}

/// The groups of one family, each with a bit for every group of the family `hosts` that it meets.
struct Loft {
    hosts: usize,
    pigeons: Vec<(usize, u32)>,
}

/// The shortest trial that fails: a queen, those that she forces, and the group that they empty.
pub fn chain(rules: &Rules, position: &Position) -> Option<Step> {
    let trial = |cell: usize| {
        let (mut position, mut forced) = (rules.with_queen(position, cell), Vec::new());
        loop {
            if let Some(group) = rules.emptied(&position) {
                let step = Step::new(Rung::Chain, vec![group], Vec::new(), Set::from_iter([cell]));
                return Some(Step { forced, ..step });
            }
            let next = rules.wanting(&position).find(|(_, left)| left.len() == 1)?.1.first()?;
            forced.push(next);
            position = rules.with_queen(&position, next);
        }
    };
    position.open.iter().filter_map(trial).min_by_key(|step| step.forced.len())
}
