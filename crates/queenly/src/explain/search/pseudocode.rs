//! Each method in one line and in a few, and the line that a step carries out.

use crate::Line;
use crate::explain::{Coords, Wording, choose};
use crate::search::{By, Event, Method};
use crate::timeline::Frame;

/// The kind of event that a line makes.
#[derive(Clone, Copy, PartialEq)]
enum Makes {
    Nothing,
    Place,
    Reject,
    Remove,
    Solution,
    Refuse,
    DeadEnd,
    Move,
    Stuck,
    Restart,
    Gamble,
    Decline,
    Populate,
    Cross,
    Mutate,
}

use Makes::*;

/// A line in English and in Chinese. `ROW` and `COLUMN` stand for words that follow the order.
type Code = (Makes, &'static str, &'static str);

const SEARCH: Code = (Nothing, "search(ROW):", "搜索(ROW)：");
const FULL: Code = (Solution, "  if the board is full: a solution", "  若已摆满：得到一个解");
const EACH: Code = (Nothing, "  for each square of the ROW:", "  对这一ROW的每一格：");
const EACH_SAFE: Code =
    (Nothing, "  for each safe square of the ROW:", "  对这一ROW的每个安全格：");
const PLACE: Code = (Place, "    place a queen", "    放一个皇后");
const STRIKE: Code = (Place, "    place a queen, strike her lines", "    放皇后，划掉她攻击的格子");
const DEEPER: Code = (Nothing, "    search(next ROW)", "    搜索(下一ROW)");
const REMOVE: Code = (Remove, "    take her back", "    撤回这个皇后");
const NO_SAFE: Code =
    (DeadEnd, "  if a ROW has no safe square: return", "  若某一ROW没有安全格：返回");
const IF_FULL: Code = (Nothing, "  if the board is full:", "  若已摆满：");
const REFUSE: Code = (Refuse, "    if two queens attack: return", "    若有皇后互相攻击：返回");
const PASS: Code = (Solution, "    else: a solution", "    否则：得到一个解");
const SCATTER: Code = (Place, "put a queen in each ROW, at random", "在每一ROW随机放一个皇后");
const WHILE: Code = (Nothing, "while two queens attack:", "只要还有皇后互相攻击：");
const RESTART: Code = (Restart, "    start afresh, or give up", "    重新开始，或者放弃");
const SOLVED: Code = (Solution, "a solution", "得到一个解");

fn code(method: Method) -> &'static [Code] {
    match method {
        Method::Brute => &[SEARCH, IF_FULL, REFUSE, PASS, EACH, PLACE, DEEPER, REMOVE],
        Method::Permute => &[
            SEARCH,
            IF_FULL,
            REFUSE,
            PASS,
            (Nothing, "  for each unused COLUMN:", "  对每个未用过的COLUMN："),
            PLACE,
            DEEPER,
            REMOVE,
        ],
        Method::Backtrack => &[
            SEARCH,
            FULL,
            EACH,
            (Reject, "    if a queen attacks it: skip it", "    若受到攻击：跳过"),
            PLACE,
            DEEPER,
            REMOVE,
        ],
        Method::Grid => &[
            SEARCH,
            FULL,
            EACH,
            (Nothing, "    scan its COLUMN and diagonals", "    扫描它所在的COLUMN和对角线"),
            (Reject, "    if they hold a 1: skip it", "    若其中有 1：跳过"),
            (Place, "    grid[square] = 1", "    棋盘[格] = 1"),
            DEEPER,
            (Remove, "    grid[square] = 0", "    棋盘[格] = 0"),
        ],
        Method::Forward => &[SEARCH, FULL, NO_SAFE, EACH_SAFE, STRIKE, DEEPER, REMOVE],
        Method::Mrv => &[
            (Nothing, "search():", "搜索()："),
            FULL,
            NO_SAFE,
            (Nothing, "  pick the ROW with the fewest", "  选安全格最少的一ROW"),
            EACH_SAFE,
            STRIKE,
            (Nothing, "    search()", "    搜索()"),
            REMOVE,
        ],
        Method::MinConflicts => &[
            SCATTER,
            WHILE,
            (Stuck, "  if long without a gain: stuck", "  若迟迟没有进展：卡住"),
            RESTART,
            (Nothing, "  pick an attacked queen at random", "  随机选一个受攻击的皇后"),
            (Move, "  put her where the fewest attack", "  把她放到受攻击最少的格子"),
            SOLVED,
        ],
        Method::HillClimb => &[
            SCATTER,
            WHILE,
            (Nothing, "  weigh every move along a ROW", "  评估每个皇后在本ROW的走法"),
            (Stuck, "  if none is good enough: stuck", "  若都不够好：卡住"),
            RESTART,
            (Move, "  make the best move", "  走最好的一步"),
            SOLVED,
        ],
        Method::Anneal => &[
            SCATTER,
            WHILE,
            (Stuck, "  lower T; if it is frozen: stuck", "  降低温度 T；若已冻结：卡住"),
            RESTART,
            (Nothing, "  pick a move, which adds d pairs", "  随机选一步，它使冲突增加 d"),
            (Move, "  if d <= 0: make it", "  若 d <= 0：走这一步"),
            (Gamble, "  else by chance exp(-d/T): make it", "  否则以概率 exp(-d/T) 走这一步"),
            (Decline, "  else: she stays", "  否则：留在原处"),
            SOLVED,
        ],
        Method::Genetic => &[
            SCATTER,
            (Populate, "add random boards, to make 50", "再随机生成棋盘，凑足 50 个"),
            (Nothing, "until a child is a solution:", "直到某个子代是解："),
            (Stuck, "  if out of generations: stuck", "  若代数已用完：卡住"),
            RESTART,
            (Nothing, "  pick 2 parents, each best of 3", "  选两个父代，各为三个中最好的"),
            (Cross, "  cut both, and join the parts", "  在同一处切开，拼成子代"),
            (Mutate, "  by chance 0.8: move one queen", "  以概率 0.8 随机移动一个皇后"),
            (Nothing, "  50 children replace the parents", "  每满 50 个子代就换一代"),
            SOLVED,
        ],
    }
}

/// A method's lines, indented by spaces. Both languages have the same lines, at most 40 cells wide.
pub fn pseudocode(method: Method, by: By, wording: impl Into<Wording>) -> Vec<String> {
    let wording = wording.into();
    code(method)
        .iter()
        .map(|&(_, english, chinese)| worded(english, chinese, by, wording))
        .collect()
}

/// What a method does, in one line.
pub fn summary(method: Method, by: By, wording: impl Into<Wording>) -> String {
    let (english, chinese) = match method {
        Method::Brute => {
            ("Every COLUMN in every ROW, checked when full", "逐ROW枚举每一COLUMN，摆满后才检查")
        }
        Method::Permute => {
            ("Unused COLUMNs only, checked when full", "只枚举未用过的COLUMN，摆满后才检查")
        }
        Method::Backtrack => ("Places only on safe squares", "只在安全的格子上放皇后"),
        Method::Grid => ("Backtracking on an N×N matrix", "在 N×N 矩阵上回溯"),
        Method::Forward => {
            ("Turns back once any ROW has no safe square", "任何一ROW没有安全格就回退")
        }
        Method::Mrv => ("Fills the tightest ROW next", "先放安全格最少的一ROW"),
        Method::MinConflicts => {
            ("Repairs a full board, queen by queen", "从摆满的棋盘出发，逐个调整皇后")
        }
        Method::HillClimb => {
            ("Repairs a full board by the best move", "从摆满的棋盘出发，每次走最好的一步")
        }
        Method::Anneal => {
            ("Takes worse moves too, ever more seldom", "也接受变差的走法，但概率越来越小")
        }
        Method::Genetic => {
            ("Breeds full boards from the fittest", "让较好的棋盘杂交、变异，一代代改进")
        }
    };
    worded(english, chinese, by, wording.into())
}

/// One of two texts, with `ROW` and `COLUMN` put in the words of this order.
fn worded(english: &str, chinese: &str, by: By, wording: Wording) -> String {
    // Code that goes by rows says "row", whatever the squares are called.
    let (wording, across) = match by {
        By::Row => (Wording { coords: Coords::Zero, ..wording }, Line::Column),
        By::File => (wording, Line::Row),
    };
    let text = choose(wording.language, english, chinese);
    text.replace("ROW", wording.noun(by.line())).replace("COLUMN", wording.noun(across))
}

/// The index of the line of [`pseudocode`] that this step ends on; `None` at the start.
pub fn lit_line(frame: &Frame) -> Option<usize> {
    let made = match frame.verdict.as_ref().or(frame.action.as_ref())? {
        Event::Place { .. } => Place,
        Event::Reject { .. } => Reject,
        Event::Remove { .. } => Remove,
        Event::Solution(_) => Solution,
        Event::Refuse { .. } => Refuse,
        Event::DeadEnd { .. } => DeadEnd,
        Event::Move { .. } | Event::Stay { .. } => Move,
        Event::Stuck { .. } => Stuck,
        Event::Restart { .. } => Restart,
        Event::Trial { change: ..=0, .. } => Move,
        Event::Trial { accepted: true, .. } => Gamble,
        Event::Trial { .. } => Decline,
        Event::Populate { .. } => Populate,
        Event::Breed(birth) if birth.mutation.is_some() => Mutate,
        Event::Breed(_) => Cross,
    };
    code(frame.method).iter().position(|&(makes, ..)| makes == made)
}
