//! What each key does, and how the screen says so.

use queenly::explain::Language;
use queenly::explain::search::choose;
use queenly::timeline::Goal;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::player::Action;

#[derive(Clone, Copy)]
pub enum Command {
    Player(Action),
    Help,
    Coords,
    Numbers,
    Quit,
    Interrupt,
}

pub fn command(key: KeyEvent) -> Option<Command> {
    use KeyCode::{Char, Down, End, Esc, Home, Left, Right, Up};
    if key.is_release() {
        return None;
    }
    // With Alt too it is AltGr, which some keyboards need for the brackets.
    if key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT) {
        return (key.code == Char('c')).then_some(Command::Interrupt);
    }
    // A Chinese input method types full-width punctuation.
    Some(Command::Player(match key.code {
        Char('q' | 'Q') | Esc => return Some(Command::Quit),
        Char('?' | '？') => return Some(Command::Help),
        Char('c') => return Some(Command::Coords),
        Char('a') => return Some(Command::Numbers),
        Char(' ') => Action::Pause,
        Right | Char('.' | '。') => Action::Step(Goal::Forward(1)),
        Left | Char(',' | '，') => Action::Step(Goal::Back(1)),
        Char('b') => Action::Step(Goal::NextBacktrack),
        Char('o') => Action::Step(Goal::Over),
        Char('n') => Action::Jump(Goal::NextSolution),
        Char('p') => Action::Jump(Goal::PreviousSolution),
        Home | Char('r') => Action::Jump(Goal::Start),
        End | Char('e') => Action::Jump(Goal::End),
        Char('t') => Action::ShowTries,
        Up | Char('+' | '=') => Action::Faster,
        Down | Char('-' | '_') => Action::Slower,
        Char('h') => Action::Hold,
        Char('m') => Action::NextMethod,
        Char('M') => Action::PreviousMethod,
        Char(']' | '】') => Action::Larger,
        Char('[' | '【') => Action::Smaller,
        Char('f') => Action::Order,
        Char('s') => Action::Reseed,
        _ => return None,
    }))
}

/// A key and what it does, in English and in Chinese.
type Hint = (&'static str, &'static str, &'static str);

const WAY_OUT: [Hint; 2] = [("?", "help", "帮助"), ("q", "quit", "退出")];

const MAIN: [Hint; 9] = [
    ("space", "pause", "暂停"),
    ("→", "step", "前进"),
    ("←", "back", "后退"),
    ("t", "show tries", "显示尝试"),
    ("+", "faster", "加速"),
    ("-", "slower", "减速"),
    ("n", "next solution", "下一个解"),
    ("m", "method", "换算法"),
    ("[ ]", "change N", "改变 N"),
];

const ALL: [Hint; 17] = [
    ("space", "pause or play", "暂停或播放"),
    ("→ ←", "step, back", "前进、后退一步"),
    ("t", "show each try as a step", "把每次尝试算作一步"),
    ("+ -", "faster, slower", "加速、减速"),
    ("n p", "next, previous solution", "下一个、上一个解"),
    ("b", "next backtrack", "下一次回溯"),
    ("o", "over the current subtree", "跳过当前子树"),
    ("r e", "to the start, to the end", "回到开头、跳到结尾"),
    ("h", "hold on solutions, or not", "遇到解时是否停留"),
    ("m M", "next, previous method", "下一种、上一种算法"),
    ("[ ]", "smaller, larger N", "减小、增大 N"),
    ("f", "by row or by file", "按行或按列搜索"),
    ("s", "next seed (local search)", "换种子（局部搜索）"),
    ("a", "pairs on squares, or lines", "显示冲突数或攻击线"),
    ("c", "coordinates: chess, 0, 1", "切换坐标：棋谱、0、1"),
    WAY_OUT[0],
    WAY_OUT[1],
];

/// Which keys to list.
#[derive(Clone, Copy)]
pub enum Hints {
    WayOut,
    Main,
    All,
}

impl Hints {
    /// Each key with what it does.
    pub fn list(self, language: Language) -> Vec<(&'static str, &'static str)> {
        let hints = match self {
            Hints::WayOut => WAY_OUT.to_vec(),
            Hints::Main => [&MAIN[..], &WAY_OUT].concat(),
            Hints::All => ALL.to_vec(),
        };
        let translate = |(key, english, chinese): Hint| (key, choose(language, english, chinese));
        hints.into_iter().map(translate).collect()
    }
}
