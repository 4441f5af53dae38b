//! The rules and the rungs, written again from their definitions, on lists of squares.

use queenly::Square;
use queenly::puzzle::{Difficulty, Group, Puzzle};

pub fn squares(puzzle: &Puzzle) -> Vec<Square> {
    let size = puzzle.size();
    (0..size * size).map(|cell| Square::new(cell / size, cell % size)).collect()
}

pub fn rules_out(puzzle: &Puzzle, one: Square, other: Square) -> bool {
    let (rows, columns) = (one.row.abs_diff(other.row), one.column.abs_diff(other.column));
    let by_kind = match puzzle.regions() {
        Some(regions) => (rows, columns) == (1, 1) || regions.at(one) == regions.at(other),
        None => rows == columns,
    };
    one != other && (rows == 0 || columns == 0 || by_kind)
}

pub fn given(puzzle: &Puzzle) -> Vec<Square> {
    puzzle.clues().queens().map(|queen| queen.square()).collect()
}

/// The squares that hold no queen and could take one. `queens` includes the given ones.
pub fn open(puzzle: &Puzzle, queens: &[Square], crosses: &[Square]) -> Vec<Square> {
    let mut open = squares(puzzle);
    open.retain(|&at| !puzzle.clues().is_blocked(at) && !crosses.contains(&at));
    open.retain(|&at| queens.iter().all(|&queen| queen != at && !rules_out(puzzle, queen, at)));
    open
}

/// Every solution, in order, by backtracking over the rows.
pub fn solutions(puzzle: &Puzzle) -> Vec<Vec<Square>> {
    fn fill(
        puzzle: &Puzzle,
        open: &[Square],
        queens: &mut Vec<Square>,
        all: &mut Vec<Vec<Square>>,
    ) {
        let row = queens.len();
        if row == puzzle.size() {
            return all.push(queens.clone());
        }
        for &at in open.iter().take_while(|at| at.row == row) {
            let is_left = |&other: &Square| other.row > row && !rules_out(puzzle, at, other);
            queens.push(at);
            fill(puzzle, &Vec::from_iter(open.iter().copied().filter(is_left)), queens, all);
            queens.pop();
        }
    }
    let mut start = [open(puzzle, &given(puzzle), &[]), given(puzzle)].concat();
    start.sort();
    let mut all = Vec::new();
    fill(puzzle, &start, &mut Vec::new(), &mut all);
    all
}

/// Whether the rungs of an easy or a medium puzzle solve this one.
pub fn yields_to(puzzle: &Puzzle, difficulty: Difficulty) -> bool {
    let size = puzzle.size();
    let mut groups: Vec<Group> =
        (0..size).flat_map(|at| [Group::Row(at), Group::Column(at)]).collect();
    groups.extend((0..size).filter(|_| puzzle.regions().is_some()).map(Group::Region));
    let (mut queens, mut crosses) = (given(puzzle), Vec::new());
    while queens.len() < size {
        let open = open(puzzle, &queens, &crosses);
        let left = |&group: &Group| {
            Vec::from_iter(open.iter().copied().filter(|&at| puzzle.holds(group, at)))
        };
        let lefts: Vec<Vec<Square>> =
            groups.iter().map(left).filter(|left| !left.is_empty()).collect();
        if let Some(last) = lefts.iter().find(|left| left.len() == 1) {
            queens.push(last[0]);
            continue;
        }
        let before = crosses.len();
        for left in &lefts {
            let hosts = lefts.iter().filter(|host| left.iter().all(|at| host.contains(at)));
            crosses.extend(hosts.flatten().filter(|at| !left.contains(at)));
            let empties = |&&at: &&Square| left.iter().all(|&other| rules_out(puzzle, at, other));
            crosses.extend(open.iter().filter(|_| difficulty > Difficulty::Easy).filter(empties));
        }
        if crosses.len() == before {
            return false;
        }
    }
    true
}

pub fn is_connected(puzzle: &Puzzle, region: usize) -> bool {
    let mut unseen = squares(puzzle);
    unseen.retain(|&at| puzzle.holds(Group::Region(region), at));
    let mut stack = Vec::from_iter(unseen.pop());
    while let Some(at) = stack.pop() {
        let is_beside =
            |other: &mut Square| at.row.abs_diff(other.row) + at.column.abs_diff(other.column) == 1;
        stack.extend(unseen.extract_if(.., is_beside));
    }
    unseen.is_empty()
}
