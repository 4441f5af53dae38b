//! A sentence for each event of a trace, and for each step of a timeline.

use super::{grouped, local};
use crate::explain::{Coords, Namer, Wording, choose, say};
use crate::search::{By, Ending, Event, Method};
use crate::timeline::{Frame, Refusal, Retreat};
use crate::{Attack, Board, Line, Solution, Square};

/// The most refused squares that a sentence names one by one.
const NAMED: usize = 4;

/// What a step did, and what came of it.
pub fn sentence(frame: &Frame, wording: impl Into<Wording>) -> String {
    let voice = Voice { namer: wording.into().on(frame.size), method: frame.method, by: frame.by };
    // A solution is shown clean, without the squares refused on the way.
    let tells_refusals =
        !frame.show_tries && !frame.refused.is_empty() && frame.solution().is_none();
    let mut parts = Vec::new();
    match &frame.action {
        None if frame.queens.len() > frame.given => {
            parts.push(local::start(voice.namer, frame.attacks.len() as u64));
        }
        None if frame.ending.is_some() => {}
        None => parts.push(voice.start(frame.given == 0 && frame.blocked.is_empty())),
        Some(Event::Place { square }) if tells_refusals => {
            parts.push(voice.place_after(&frame.refused, *square));
        }
        Some(action) => parts.push(voice.event(action, frame.retreat, 0)),
    }
    let solutions = frame.counters.solutions;
    parts.extend(frame.verdict.as_ref().map(|verdict| match verdict {
        Event::Solution(_) => voice.solved(solutions),
        _ => voice.event(verdict, None, solutions),
    }));
    let is_given = |attack: &Attack| {
        [attack.first, attack.second]
            .iter()
            .all(|queen| frame.queens[..frame.given].contains(queen))
    };
    let given_attack = frame.ending.and_then(|_| frame.attacks.iter().copied().find(is_given));
    parts.extend(frame.ending.and_then(|ending| voice.ending(ending, solutions, given_attack)));
    voice.join(&parts)
}

/// Tells a search event by event.
pub struct Narrator {
    voice: Voice,
    given_attack: Option<Attack>,
    retreat: Retreat,
    solutions: u64,
}

impl Narrator {
    /// The narrator of a search that has yet to make its first event.
    pub fn new(board: &Board, method: Method, by: By, wording: Wording) -> Narrator {
        let voice = Voice { namer: wording.on(board.size()), method, by };
        Narrator {
            voice,
            given_attack: board.first_attack(),
            retreat: Retreat::Refuted,
            solutions: 0,
        }
    }

    /// The sentence for the next event. It must be given every event, in order.
    pub fn tell(&mut self, event: &Event) -> String {
        self.solutions += u64::from(matches!(event, Event::Solution(_)));
        let retreat = self.retreat;
        self.retreat = retreat.after(event);
        self.voice.event(event, Some(retreat), self.solutions)
    }

    /// The last word, where the last event has not said it.
    pub fn ending(&self, ending: Ending, solutions: u64) -> Option<String> {
        self.voice.ending(ending, solutions, self.given_attack)
    }
}

struct Voice {
    namer: Namer,
    method: Method,
    by: By,
}

impl Voice {
    fn join(&self, sentences: &[String]) -> String {
        sentences.join(choose(self.namer.language, " ", ""))
    }

    /// The row or file that the search fills when it tries `square`.
    fn level(&self, square: Square) -> String {
        self.namer.line(self.by.line(), square)
    }

    fn start(&self, empty: bool) -> String {
        let n = self.namer.size;
        match empty {
            true => {
                say!(self.namer, "Start from an empty {n}×{n} board.", "从 {n}×{n} 的空棋盘开始。")
            }
            false => {
                say!(
                    self.namer,
                    "Start from the given {n}×{n} board.",
                    "从给定的 {n}×{n} 棋盘开始。"
                )
            }
        }
    }

    fn event(&self, event: &Event, retreat: Option<Retreat>, solutions: u64) -> String {
        match *event {
            Event::Place { square } => self.place(square),
            Event::Reject { square, by } => {
                let line =
                    self.namer.line(square.line_to(by.square()).unwrap_or(Line::Row), square);
                let (square, by) = (self.namer.square(square), self.namer.square(by));
                say!(
                    self.namer,
                    "{square} is attacked by the queen on {by}, along {line}.",
                    "{square} 被 {by} 的皇后沿{line}攻击。"
                )
            }
            Event::Remove { square } => self.remove(square, retreat.unwrap_or(Retreat::Refuted)),
            Event::Solution(ref solution) => self.solution(solution, solutions),
            Event::Refuse { attack } => {
                let (first, second) =
                    (self.namer.square(attack.first), self.namer.square(attack.second));
                say!(
                    self.namer,
                    "The board is full, but {first} attacks {second}.",
                    "棋盘已摆满，但 {first} 与 {second} 互相攻击。"
                )
            }
            Event::DeadEnd { line, index } => {
                let line = self.namer.line(line, Square::new(index, index));
                say!(
                    self.namer,
                    "A dead end: {line} has no safe square.",
                    "死路：{line}没有安全的格子。"
                )
            }
            Event::Move { from, to, conflicts, .. } => {
                let (from, to, left) = (
                    self.namer.square(from),
                    self.namer.square(to),
                    local::pairs(self.namer, conflicts),
                );
                say!(
                    self.namer,
                    "Move {from} to {to}: {left} left.",
                    "把 {from} 的皇后移到 {to}：{left}。"
                )
            }
            Event::Stay { square, conflicts, .. } => {
                let (square, left) =
                    (self.namer.square(square), local::pairs(self.namer, conflicts));
                say!(
                    self.namer,
                    "The queen on {square} has no better square, and stays: {left} left.",
                    "{square} 的皇后没有更好的格子，留在原处：{left}。"
                )
            }
            Event::Stuck { conflicts, .. } => {
                local::stuck(self.namer, self.method, self.by.line(), conflicts)
            }
            Event::Trial { from, to, change, temperature, accepted, conflicts } => {
                local::trial(self.namer, [from, to], change, temperature, accepted, conflicts)
            }
            Event::Populate { boards, ref fittest, .. } => {
                local::populate(self.namer, boards, fittest.conflicts)
            }
            Event::Breed(ref birth) => local::breed(self.namer, self.by, birth),
            Event::Restart { .. } => {
                say!(self.namer, "Take the queens off, and start afresh.", "撤下皇后，重新开始。")
            }
        }
    }

    fn place(&self, square: Square) -> String {
        let square = self.namer.in_full(square);
        match self.method.is_exhaustive() {
            true => say!(self.namer, "Place a queen on {square}.", "在 {square} 放一个皇后。"),
            false => {
                say!(
                    self.namer,
                    "Place a queen at random, on {square}.",
                    "随机在 {square} 放一个皇后。"
                )
            }
        }
    }

    fn place_after(&self, refused: &[Refusal], square: Square) -> String {
        let squares: Vec<Square> = refused.iter().map(|refusal| refusal.square).collect();
        let (count, level, names) = (squares.len(), self.level(square), self.namer.list(&squares));
        let attacked = match refused {
            [only] => {
                let by = self.namer.square(only.by);
                say!(self.namer, "{names} is attacked by {by}", "{names} 被 {by} 攻击")
            }
            _ if count <= NAMED => say!(self.namer, "{names} are attacked", "{names} 受到攻击"),
            _ => say!(
                self.namer,
                "{count} squares of {level} are attacked",
                "{level}有 {count} 格受到攻击"
            ),
        };
        let square = self.namer.in_full(square);
        say!(
            self.namer,
            "{attacked}, so place a queen on {square}.",
            "{attacked}，于是在 {square} 放一个皇后。"
        )
    }

    fn remove(&self, square: Square, retreat: Retreat) -> String {
        let square = self.namer.square(square);
        let why = match retreat {
            Retreat::Attacked(tried) => {
                let level = self.level(tried);
                say!(self.namer, "No safe square is left on {level}", "{level}已没有安全的格子")
            }
            Retreat::Spent(tried) if matches!(self.method, Method::Brute | Method::Permute) => {
                let level = self.level(tried);
                say!(self.namer, "No square is left to try on {level}", "{level}已没有可试的格子")
            }
            Retreat::Spent(tried) => {
                let level = self.level(tried);
                say!(
                    self.namer,
                    "Every safe square of {level} has been tried",
                    "{level}的安全格都已试过"
                )
            }
            Retreat::Walled => {
                let row = self.namer.wording().noun(self.by.line());
                say!(self.namer, "The next {row} has no square to try", "下一{row}没有可试的格子")
            }
            Retreat::Solved => {
                return say!(
                    self.namer,
                    "Take back {square}, to look for more.",
                    "撤回 {square}，继续找别的解。"
                );
            }
            Retreat::Refuted => return say!(self.namer, "Take back {square}.", "撤回 {square}。"),
        };
        say!(self.namer, "{why}: take back {square}.", "{why}：撤回 {square}。")
    }

    fn solution(&self, solution: &Solution, number: u64) -> String {
        let mut queens: Vec<_> = solution.queens().collect();
        if self.namer.coords == Coords::Chess {
            queens.sort_unstable_by_key(|queen| queen.column());
        }
        let names: Vec<String> = queens.into_iter().map(|queen| self.namer.square(queen)).collect();
        let (number, names) = (grouped(number), names.join(" "));
        say!(self.namer, "Solution {number}: {names}.", "第 {number} 个解：{names}。")
    }

    fn solved(&self, number: u64) -> String {
        let number = grouped(number);
        say!(self.namer, "That is solution {number}.", "这是第 {number} 个解。")
    }

    fn ending(&self, ending: Ending, solutions: u64, given: Option<Attack>) -> Option<String> {
        let count = grouped(solutions);
        let last = match (ending, solutions) {
            (Ending::Solved, _) => return None,
            (Ending::GaveUp, _) => say!(
                self.namer,
                "The search gives up, which proves nothing about the board.",
                "搜索放弃了，但这并不能说明棋盘无解。"
            ),
            (_, 0) => {
                say!(self.namer, "The search is over: there is no solution.", "搜索结束：无解。")
            }
            (_, 1) => say!(self.namer, "The search is over: 1 solution.", "搜索结束：共 1 个解。"),
            _ => {
                say!(
                    self.namer,
                    "The search is over: {count} solutions.",
                    "搜索结束：共 {count} 个解。"
                )
            }
        };
        let Some(attack) = given else { return Some(last) };
        let (first, second) = (self.namer.square(attack.first), self.namer.square(attack.second));
        let cause = say!(
            self.namer,
            "The given queens on {first} and {second} attack each other.",
            "给定的皇后 {first} 与 {second} 互相攻击。"
        );
        Some(self.join(&[cause, last]))
    }
}
