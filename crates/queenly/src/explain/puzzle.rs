//! A puzzle's hints and clashes, in words.

use super::{Coords, Namer, Wording, choose, say};
use crate::Square;
use crate::puzzle::{Clash, Deduction, Difficulty, Group, Hint, Kind, Puzzle, Rung};

/// The most squares that a sentence names.
const NAMED: usize = 6;

/// What to do next in a puzzle, and why.
pub fn hint(hint: &Hint, puzzle: &Puzzle, wording: impl Into<Wording>) -> String {
    let names = Names { namer: wording.into().on(puzzle.size()), puzzle };
    let namer = names.namer;
    match *hint {
        Hint::Solved => say!(namer, "The puzzle is solved.", "谜题已经解出。"),
        Hint::Impossible => say!(namer, "This puzzle has no solution.", "这道谜题无解。"),
        Hint::Clash(ref clash) => names.clash(clash),
        Hint::WrongQueen { square, empties: Some(group) } => {
            let (name, group) = (namer.square(square), names.groups(&[group]));
            say!(
                namer,
                "Take back the queen on {name}: she leaves {group} with no square.",
                "撤回 {name} 的皇后：她让{group}无处可放。"
            )
        }
        Hint::WrongQueen { square, .. } => {
            let name = namer.square(square);
            say!(
                namer,
                "Take back the queen on {name}: the puzzle cannot be finished with her there.",
                "撤回 {name} 的皇后：她放在这里，谜题就解不出。"
            )
        }
        Hint::WrongCross(square) => {
            let name = namer.square(square);
            say!(
                namer,
                "Take back the cross on {name}: the puzzle cannot be finished without that square.",
                "去掉 {name} 的叉：少了这一格，谜题就解不出。"
            )
        }
        Hint::Deduction(ref deduction) => names.deduction(deduction),
        Hint::Reveal(square) => {
            let name = namer.square(square);
            say!(
                namer,
                "No deduction applies here. A search shows that a solution has a queen on {name}.",
                "这里没有可用的推理。搜索表明，有一个解在 {name} 放皇后。"
            )
        }
    }
}

/// Which rule two queens break.
pub fn clash(clash: &Clash, puzzle: &Puzzle, wording: impl Into<Wording>) -> String {
    Names { namer: wording.into().on(puzzle.size()), puzzle }.clash(clash)
}

/// "easy", "medium" or "hard".
#[doc(hidden)]
pub fn difficulty(difficulty: Difficulty, wording: impl Into<Wording>) -> &'static str {
    let chinese = match difficulty {
        Difficulty::Easy => "简单",
        Difficulty::Medium => "中等",
        Difficulty::Hard => "困难",
    };
    choose(wording.into().language, difficulty.name(), chinese)
}

/// The rules of a kind of puzzle, in one sentence.
pub fn rules(kind: Kind, wording: impl Into<Wording>) -> &'static str {
    let (english, chinese) = match kind {
        Kind::Classic => (
            "One queen in each row and column, no two on a diagonal, and none on a blocked square.",
            "每行、每列各放一个皇后，不能同在一条对角线上，也不能放在禁用格上。",
        ),
        Kind::Regions => (
            "One queen in each row, column and region. No two may touch, even at a corner.",
            "每行、每列、每个区域各放一个皇后。皇后不能相邻，斜角也不行。",
        ),
    };
    choose(wording.into().language, english, chinese)
}

/// "Puzzle 3".
#[doc(hidden)]
pub fn title(number: usize, wording: impl Into<Wording>) -> String {
    say!(wording.into(), "Puzzle {number}", "第 {number} 题")
}

/// The last word on the queens among a puzzle's clues.
pub fn verdict(is_ok: bool, puzzle: &Puzzle, wording: impl Into<Wording>) -> String {
    let (wording, size, queens) = (wording.into(), puzzle.size(), puzzle.clues().queens().len());
    match (is_ok, queens < size) {
        (true, false) => say!(wording, "Correct: the puzzle is solved.", "正确：谜题已经解出。"),
        (true, true) => say!(
            wording,
            "No rule is broken, with {queens} of {size} queens placed.",
            "没有违反规则：{size} 个皇后已放 {queens} 个。"
        ),
        (false, true) => say!(
            wording,
            "Not a solution: {queens} of {size} queens are placed.",
            "不是解：{size} 个皇后只放了 {queens} 个。"
        ),
        (false, false) => say!(wording, "Not a solution.", "不是解。"),
    }
}

/// What a puzzle is worth, given its number of solutions, counted up to 2.
pub fn soundness(solutions: u64, puzzle: &Puzzle, wording: impl Into<Wording>) -> String {
    let namer = wording.into().on(puzzle.size());
    match (solutions, puzzle.difficulty().map(|level| difficulty(level, namer.wording()))) {
        (0, _) => hint(&Hint::Impossible, puzzle, namer.wording()),
        (1, Some(level)) => say!(
            namer,
            "This puzzle has exactly one solution, and it is {level}.",
            "这道谜题恰有一个解，难度为{level}。"
        ),
        (1, None) => say!(
            namer,
            "This puzzle has exactly one solution, but it takes trial and error.",
            "这道谜题恰有一个解，但需要试错。"
        ),
        _ => say!(namer, "This puzzle has more than one solution.", "这道谜题不止一个解。"),
    }
}

#[derive(Clone, Copy)]
struct Names<'a> {
    namer: Namer,
    puzzle: &'a Puzzle,
}

impl Names<'_> {
    fn deduction(self, deduction: &Deduction) -> String {
        let namer = self.namer;
        let (groups, within) = (self.groups(&deduction.groups), self.groups(&deduction.within));
        let out = self.squares(&deduction.crosses, say!(namer, "and", "和"));
        match deduction.rung {
            Rung::LastSquare => {
                let name = self.squares(deduction.queen.as_slice(), String::new());
                say!(
                    namer,
                    "Put a queen on {name}: it is the only square left in {groups}.",
                    "把皇后放在 {name}：{groups}只剩这一格可放。"
                )
            }
            Rung::Confined => say!(
                namer,
                "All that is left of {groups} lies in {within}, so the two share their queen. Cross out {out}.",
                "{groups}剩下的格子都在{within}，所以两者共用一个皇后。排除 {out}。"
            ),
            Rung::WouldEmpty => {
                let any = self.squares(&deduction.crosses, say!(namer, "or", "或"));
                let them = if deduction.crosses.len() == 1 { "it" } else { "them" };
                say!(
                    namer,
                    "A queen on {any} would leave {groups} with no square. Cross {them} out.",
                    "皇后若放在 {any}，{groups}就无处可放，所以排除。"
                )
            }
            Rung::Pigeonhole => {
                let count = deduction.groups.len();
                say!(
                    namer,
                    "All that is left of {groups} lies in {within}, so their {count} queens fill those. Cross out {out}.",
                    "{groups}剩下的格子都在{within}，它们的 {count} 个皇后正好占满。排除 {out}。"
                )
            }
            Rung::Chain => {
                let forced = namer.list(&deduction.because);
                say!(
                    namer,
                    "A queen on {out} would force {forced}, and leave {groups} with no square. Cross it out.",
                    "皇后若放在 {out}，接着只能放 {forced}，{groups}就无处可放，所以排除。"
                )
            }
        }
    }

    fn clash(self, clash: &Clash) -> String {
        let (namer, both) = (self.namer, self.namer.list(&clash.queens));
        match (clash.group.map(|group| self.groups(&[group])), self.puzzle.kind()) {
            (Some(group), _) => say!(
                namer,
                "The queens on {both} are both in {group}.",
                "{both} 的皇后同在{group}。"
            ),
            (None, Kind::Regions) => {
                say!(namer, "The queens on {both} touch at a corner.", "{both} 的皇后斜角相邻。")
            }
            (None, Kind::Classic) => say!(
                namer,
                "The queens on {both} attack each other along a diagonal.",
                "{both} 的皇后在同一条对角线上，互相攻击。"
            ),
        }
    }

    /// "region C", "ranks 2 and 3". The groups are of one kind, and in order.
    fn groups(self, groups: &[Group]) -> String {
        let Namer { size, coords, .. } = self.namer;
        let label = |&group: &Group| match group {
            Group::Row(row) => coords.row(row, size),
            Group::Column(column) => coords.column(column),
            Group::Region(region) => {
                String::from_iter(self.puzzle.regions().and_then(|all| all.letter(region)))
            }
        };
        let mut labels: Vec<String> = groups.iter().map(label).collect();
        let is_chess = coords == Coords::Chess;
        if is_chess && matches!(groups, [Group::Row(_), ..]) {
            labels.reverse();
        }
        let (namer, s) = (self.namer, if groups.len() > 1 { "s" } else { "" });
        let all = self.join(labels, say!(namer, "and", "、"));
        match (groups.first(), is_chess) {
            (None, _) => String::new(),
            (Some(Group::Region(_)), _) => say!(namer, "region{s} {all}", "区域 {all}"),
            (Some(Group::Row(_)), true) => say!(namer, "rank{s} {all}", "第 {all} 横排"),
            (Some(Group::Row(_)), false) => say!(namer, "row{s} {all}", "第 {all} 行"),
            (Some(Group::Column(_)), true) => say!(namer, "file{s} {all}", "{all} 线"),
            (Some(Group::Column(_)), false) => say!(namer, "column{s} {all}", "第 {all} 列"),
        }
    }

    fn squares(self, squares: &[Square], conjunction: String) -> String {
        let namer = self.namer;
        let named = if squares.len() > NAMED { NAMED - 1 } else { squares.len() };
        let mut names: Vec<String> = squares[..named].iter().map(|&at| namer.square(at)).collect();
        if let more @ 1.. = squares.len() - named {
            names.push(say!(namer, "{more} more", "另外 {more} 格"));
        }
        self.join(names, conjunction)
    }

    fn join(self, mut names: Vec<String>, conjunction: String) -> String {
        let (namer, last) = (self.namer, names.pop().unwrap_or_default());
        match names.join(choose(namer.language, ", ", "、")) {
            most if most.is_empty() => last,
            most => say!(namer, "{most} {conjunction} {last}", "{most}{conjunction}{last}"),
        }
    }
}
