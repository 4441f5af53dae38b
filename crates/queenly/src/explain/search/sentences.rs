//! A sentence for each event of a trace, and for each step of a timeline.

use super::{choose, grouped};
use crate::explain::Language;
use crate::search::{By, Ending, Event, Method};
use crate::timeline::{Frame, Refusal, Retreat};
use crate::{Attack, Board, Line, Solution, Square};

/// The most refused squares that a sentence names one by one.
const NAMED: usize = 4;

/// Formats the one of two texts that is in the voice's language.
macro_rules! say {
    ($voice:expr, $english:literal, $chinese:literal) => {
        match $voice.language {
            Language::English => format!($english),
            Language::Chinese => format!($chinese),
        }
    };
}

/// What a step did, and what came of it.
pub fn sentence(frame: &Frame, language: Language) -> String {
    let voice = Voice { size: frame.size, method: frame.method, by: frame.by, language };
    let mut parts = Vec::new();
    match &frame.action {
        None if frame.ending.is_some() => {}
        None => parts.push(voice.start(frame.given == 0 && frame.blocked.is_empty())),
        Some(Event::Place { square }) if !frame.show_tries && !frame.refused.is_empty() => {
            parts.push(voice.place_after(&frame.refused, *square));
        }
        Some(action) => parts.push(voice.event(action, frame.retreat, 0)),
    }
    let solutions = frame.counters.solutions;
    parts.extend(frame.verdict.as_ref().map(|verdict| match verdict {
        Event::Solution(_) => voice.solved(solutions),
        _ => voice.event(verdict, None, solutions),
    }));
    let given_attack = frame.attacks.first().copied().filter(|_| frame.action.is_none());
    parts.extend(frame.ending.and_then(|ending| voice.ending(ending, solutions, given_attack)));
    voice.join(&parts)
}

/// Tells a search event by event.
pub struct Narrator {
    voice: Voice,
    given_attack: Option<Attack>,
    retreat: Option<Retreat>,
    solutions: u64,
}

impl Narrator {
    pub fn new(board: &Board, method: Method, by: By, language: Language) -> Narrator {
        let voice = Voice { size: board.size(), method, by, language };
        Narrator { voice, given_attack: board.first_attack(), retreat: None, solutions: 0 }
    }

    /// The sentence for the next event. It must be given every event, in order.
    pub fn tell(&mut self, event: &Event) -> String {
        self.solutions += u64::from(matches!(event, Event::Solution(_)));
        let retreat = self.retreat.replace(Retreat::after(event));
        self.voice.event(event, retreat, self.solutions)
    }

    /// The last word, where the last event has not said it.
    pub fn ending(&self, ending: Ending, solutions: u64) -> Option<String> {
        self.voice.ending(ending, solutions, self.given_attack)
    }
}

struct Voice {
    size: usize,
    method: Method,
    by: By,
    language: Language,
}

impl Voice {
    fn join(&self, sentences: &[String]) -> String {
        sentences.join(choose(self.language, " ", ""))
    }

    fn name(&self, square: impl Into<Square>) -> String {
        square.into().name(self.size)
    }

    /// A line through `square`, by the name that the board's edge gives it.
    fn line(&self, line: Line, square: Square) -> String {
        let (rank, file) = (self.size - square.row, Square::file_name(square.column));
        match line {
            Line::Row => say!(self, "rank {rank}", "第 {rank} 行"),
            Line::Column => say!(self, "file {file}", "第 {file} 列"),
            Line::Diagonal | Line::AntiDiagonal => say!(self, "a diagonal", "对角线"),
        }
    }

    /// The row or file that the search fills when it tries `square`.
    fn level(&self, square: Square) -> String {
        self.line(if self.by == By::File { Line::Column } else { Line::Row }, square)
    }

    fn start(&self, empty: bool) -> String {
        let n = self.size;
        match empty {
            true => say!(self, "Start from an empty {n}×{n} board.", "从 {n}×{n} 的空棋盘开始。"),
            false => {
                say!(self, "Start from the given {n}×{n} board.", "从给定的 {n}×{n} 棋盘开始。")
            }
        }
    }

    fn event(&self, event: &Event, retreat: Option<Retreat>, solutions: u64) -> String {
        match *event {
            Event::Place { square } => self.place(square),
            Event::Reject { square, by } => {
                let line = self.line(square.line_to(by.square()).unwrap_or(Line::Row), square);
                let (square, by) = (self.name(square), self.name(by));
                say!(
                    self,
                    "{square} is attacked by the queen on {by}, along {line}.",
                    "{square} 被 {by} 的皇后沿{line}攻击。"
                )
            }
            Event::Remove { square } => self.remove(square, retreat.unwrap_or(Retreat::Refuted)),
            Event::Solution(ref solution) => self.solution(solution, solutions),
            Event::Refuse { attack } => {
                let (first, second) = (self.name(attack.first), self.name(attack.second));
                say!(
                    self,
                    "The board is full, but {first} attacks {second}.",
                    "棋盘已摆满，但 {first} 与 {second} 互相攻击。"
                )
            }
            Event::DeadEnd { line, index } => {
                let line = self.line(line, Square::new(index, index));
                say!(self, "A dead end: {line} has no safe square.", "死路：{line}没有安全的格子。")
            }
            Event::Move { from, to, conflicts, .. } => {
                let (from, to, left) = (self.name(from), self.name(to), self.pairs(conflicts));
                say!(
                    self,
                    "Move {from} to {to}: {left} left.",
                    "把 {from} 的皇后移到 {to}：{left}。"
                )
            }
            Event::Stay { square, conflicts, .. } => {
                let (square, left) = (self.name(square), self.pairs(conflicts));
                say!(
                    self,
                    "The queen on {square} has no better square, and stays: {left} left.",
                    "{square} 的皇后没有更好的格子，留在原处：{left}。"
                )
            }
            Event::Stuck { conflicts, .. } => self.stuck(conflicts),
            Event::Restart { .. } => {
                say!(self, "Take the queens off, and start afresh.", "撤下皇后，重新开始。")
            }
        }
    }

    fn place(&self, square: Square) -> String {
        let square = self.name(square);
        match self.method.is_exhaustive() {
            true => say!(self, "Place a queen on {square}.", "在 {square} 放一个皇后。"),
            false => {
                say!(self, "Place a queen at random, on {square}.", "随机在 {square} 放一个皇后。")
            }
        }
    }

    fn place_after(&self, refused: &[Refusal], square: Square) -> String {
        let names: Vec<String> = refused.iter().map(|refusal| self.name(refusal.square)).collect();
        let (count, level) = (names.len(), self.level(square));
        let attacked = match &names[..] {
            [only] => {
                let by = self.name(refused[0].by);
                say!(self, "{only} is attacked by {by}", "{only} 被 {by} 攻击")
            }
            [most @ .., last] if count <= NAMED => {
                let most = most.join(choose(self.language, ", ", "、"));
                say!(self, "{most} and {last} are attacked", "{most} 和 {last} 受到攻击")
            }
            _ => say!(
                self,
                "{count} squares of {level} are attacked",
                "{level}有 {count} 格受到攻击"
            ),
        };
        let square = self.name(square);
        say!(
            self,
            "{attacked}, so place a queen on {square}.",
            "{attacked}，于是在 {square} 放一个皇后。"
        )
    }

    fn remove(&self, square: Square, retreat: Retreat) -> String {
        let square = self.name(square);
        let why = match retreat {
            Retreat::Attacked(tried) => {
                let level = self.level(tried);
                say!(self, "No safe square is left on {level}", "{level}已没有安全的格子")
            }
            Retreat::Spent(tried) => {
                let level = self.level(tried);
                say!(self, "No square is left to try on {level}", "{level}已没有可试的格子")
            }
            Retreat::Walled if self.by == By::File => {
                say!(self, "The next file has no square to try", "下一列没有可试的格子")
            }
            Retreat::Walled => {
                say!(self, "The next rank has no square to try", "下一行没有可试的格子")
            }
            Retreat::Solved => {
                return say!(
                    self,
                    "Take back {square}, to look for more.",
                    "撤回 {square}，继续找别的解。"
                );
            }
            Retreat::Refuted => return say!(self, "Take back {square}.", "撤回 {square}。"),
        };
        say!(self, "{why}: take back {square}.", "{why}：撤回 {square}。")
    }

    fn solution(&self, solution: &Solution, number: u64) -> String {
        let mut queens: Vec<_> = solution.queens().collect();
        queens.sort_unstable_by_key(|queen| queen.column());
        let names: Vec<String> = queens.into_iter().map(|queen| self.name(queen)).collect();
        let (number, names) = (grouped(number), names.join(" "));
        say!(self, "Solution {number}: {names}.", "第 {number} 个解：{names}。")
    }

    fn solved(&self, number: u64) -> String {
        let number = grouped(number);
        say!(self, "That is solution {number}.", "这是第 {number} 个解。")
    }

    fn pairs(&self, conflicts: u64) -> String {
        let count = grouped(conflicts);
        match conflicts {
            0 => say!(self, "no attacking pair", "不再有冲突"),
            1 => say!(self, "1 attacking pair", "还有 1 对冲突"),
            _ => say!(self, "{count} attacking pairs", "还有 {count} 对冲突"),
        }
    }

    fn stuck(&self, conflicts: u64) -> String {
        let left = self.pairs(conflicts);
        match self.method {
            _ if conflicts == 0 && self.by == By::File => {
                say!(self, "Stuck: a whole file is blocked.", "卡住了：有一整列被封住。")
            }
            _ if conflicts == 0 => {
                say!(self, "Stuck: a whole rank is blocked.", "卡住了：有一整行被封住。")
            }
            Method::HillClimb => {
                say!(
                    self,
                    "Stuck at {left}: no move does better.",
                    "卡住了：{left}，但没有更好的走法。"
                )
            }
            _ => say!(
                self,
                "Stuck at {left}: it makes no headway.",
                "卡住了：{left}，迟迟没有进展。"
            ),
        }
    }

    fn ending(&self, ending: Ending, solutions: u64, given: Option<Attack>) -> Option<String> {
        let count = grouped(solutions);
        let last = match (ending, solutions) {
            (Ending::Solved, _) => return None,
            (Ending::GaveUp, _) => say!(
                self,
                "The search gives up, which proves nothing about the board.",
                "搜索放弃了，但这并不能说明棋盘无解。"
            ),
            (_, 0) => say!(self, "The search is over: there is no solution.", "搜索结束：无解。"),
            (_, 1) => say!(self, "The search is over: 1 solution.", "搜索结束：共 1 个解。"),
            _ => {
                say!(self, "The search is over: {count} solutions.", "搜索结束：共 {count} 个解。")
            }
        };
        let Some(attack) = given else { return Some(last) };
        let (first, second) = (self.name(attack.first), self.name(attack.second));
        let cause = say!(
            self,
            "The given queens on {first} and {second} attack each other.",
            "给定的皇后 {first} 与 {second} 互相攻击。"
        );
        Some(self.join(&[cause, last]))
    }
}
