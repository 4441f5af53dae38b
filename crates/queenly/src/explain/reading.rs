//! What the reader made of a text, and why it refused one, in words.

use super::check::counted;
use super::language::{Language, choose};
use super::search::grouped;
use crate::BoardError;
use crate::check::Report;
use crate::notation::{Base, Document, Doubt, Problem, ReadError, Role, Style};

/// A notation's name, in JSON as in English.
pub fn notation(style: Style) -> &'static str {
    match style {
        Style::Columns(_) => "columns",
        Style::Pairs(_) => "pairs",
        Style::Squares => "squares",
        Style::Fen => "fen",
        Style::Grid | Style::ChessGrid => "grid",
        Style::Json => "json",
    }
}

fn style(style: Style, language: Language) -> String {
    let (english, chinese) = match style {
        Style::Columns(_) => ("columns", "列号"),
        Style::Pairs(_) => ("pairs", "坐标"),
        Style::Squares => ("chess squares", "棋格名"),
        Style::Fen => ("FEN", "FEN"),
        Style::Grid | Style::ChessGrid => ("a grid", "棋盘图"),
        Style::Json => ("JSON", "JSON"),
    };
    match style {
        Style::Columns(Base::Zero) | Style::Pairs(Base::Zero) => {
            choose(language, format!("{english} from 0"), format!("从 0 数起的{chinese}"))
        }
        _ => choose(language, english, chinese).to_owned(),
    }
}

/// How many lines hold something, but no board, size or total.
pub fn passed_over(document: &Document) -> usize {
    document.roles().filter(|role| matches!(role, Role::Title | Role::Remark)).count()
}

/// What a verdict rests on. `styles` are those of the boards.
pub fn summary(
    document: &Document,
    report: &Report,
    styles: &[Style],
    language: Language,
) -> String {
    let styles: Vec<String> = styles.iter().map(|&it| style(it, language)).collect();
    let (boards, styles) = (report.boards as u128, styles.join(choose(language, " and ", "、")));
    let boards = match boards {
        0 => choose(language, "read no board", "没有读到棋盘").to_owned(),
        _ => choose(
            language,
            format!("read {} as {styles}", counted(boards, "board")),
            format!("读到 {} 个棋盘，写法为{styles}", grouped(boards)),
        ),
    };
    let checked = report.total.map(|total| (total.stated, choose(language, "checked", "已核对")));
    let unchecked =
        document.totals.last().map(|&total| (total, choose(language, "did not check", "未核对")));
    let total = match checked.or(unchecked) {
        Some((total, verb)) => {
            let (count, line) = (grouped(total.count), total.line);
            choose(
                language,
                format!("{verb} the total {count} on line {line}"),
                format!("{verb}第 {line} 行的总数 {count}"),
            )
        }
        None => choose(language, "found no total", "没有找到总数").to_owned(),
    };
    let lines = passed_over(document) as u128;
    let lines = choose(
        language,
        format!("passed over {}", counted(lines, "line")),
        format!("略过 {} 行", grouped(lines)),
    );
    choose(
        language,
        format!(" ({boards}; {total}; {lines})"),
        format!("（{boards}；{total}；{lines}）"),
    )
}

/// A role's name, in JSON as in English.
pub fn role(role: Role, language: Language) -> &'static str {
    let (english, chinese) = match role {
        Role::Board(_) => ("board", "棋盘"),
        Role::Title => ("title", "标题"),
        Role::Size => ("size", "大小"),
        Role::Total => ("total", "总数"),
        Role::Remark => ("remark", "附注"),
        Role::Rule => ("rule", "框线"),
        Role::Blank => ("blank", "空行"),
    };
    choose(language, english, chinese)
}

/// A choice that the reader had to make.
pub fn doubt(doubt: Doubt, language: Language) -> String {
    match doubt {
        _ if language == Language::English => doubt.to_string(),
        Doubt::Base { line } => format!("第 {line} 行既没有 0 也没有 N，按从 1 数起处理"),
        Doubt::Size { line, least } => {
            format!("第 {line} 行没有给出棋盘大小，按 {least}×{least} 处理")
        }
        Doubt::Margin { line, size } => {
            format!("第 {line} 行的棋盘去掉空白边缘后按 {size}×{size} 处理")
        }
        Doubt::QueenMark { line, mark } => format!("第 {line} 行的棋盘中，{mark:?} 按皇后处理"),
        Doubt::EmptyMark { line, mark } => format!("第 {line} 行的棋盘中，{mark:?} 按空格处理"),
        Doubt::Skipped { line } => format!("第 {line} 行按附注处理，不算棋盘"),
    }
}

/// Why a text was refused, and where.
pub fn error(error: &ReadError, language: Language) -> String {
    match error.place {
        _ if language == Language::English => error.to_string(),
        Some(place) => format!(
            "第 {} 行第 {} 个字符：{}",
            place.line,
            place.column,
            in_chinese(&error.problem)
        ),
        None => in_chinese(&error.problem),
    }
}

fn in_chinese(problem: &Problem) -> String {
    match problem {
        Problem::NoBoard => "没有找到棋盘".into(),
        Problem::ManyBoards { count } => format!("这里有 {count} 个棋盘，只能有一个"),
        Problem::TooLong => "输入超过了 2 GiB 的上限".into(),
        Problem::TooDeep => "括号嵌套得太深".into(),
        Problem::NotText { .. } => "这不是文本文件：请把棋盘另存为纯文本或 CSV".into(),
        Problem::Unexpected { found } => format!("{found:?} 不能作为棋盘的一部分"),
        Problem::Unclosed => "这个括号没有闭合".into(),
        Problem::Shortened => "列表在输出时被“...”省略了：请完整输出".into(),
        Problem::Ragged { found, expected } => format!("这一行有 {found} 格，应为 {expected} 格"),
        Problem::NotSquare { rows, columns } => {
            format!("这个棋盘有 {rows} 行，每行 {columns} 格，但棋盘应是正方形")
        }
        Problem::UnclearMarks { one, other } => {
            format!("{one:?} 和 {other:?} 都可能是皇后：请用 Q 表示皇后")
        }
        Problem::OffBoard { found, size } => {
            let found = found
                .replace("column", "列号")
                .replace(", counted from 0,", "（从 0 数起）")
                .replace(", counted from 1,", "（从 1 数起）");
            format!("{found} 不在 {size}×{size} 的棋盘上")
        }
        Problem::MixedBase { size } => {
            format!("这个棋盘里既有 0 又有 {size}，从 0 或从 1 数起都不对")
        }
        Problem::OtherSize { found, expected } => {
            format!("这个棋盘是 {found}×{found}，应为 {expected}×{expected}")
        }
        Problem::NoSize { least } => format!("这些格子没有给出棋盘的大小，它至少是 {least}"),
        Problem::OtherFormat { expected } => format!("这个棋盘不是 {expected} 格式"),
        Problem::Occupied { square } => format!("{square} 上有两个皇后"),
        Problem::StatedSize { found, stated, line } => {
            format!("这个棋盘是 {found}×{found}，但第 {line} 行给出的大小是 {stated}")
        }
        Problem::CutShort => "这里应有一个棋盘，但它是空的或不完整".into(),
        Problem::NoCount => "表格的这一行缺少棋盘大小或解的个数（应为整数）".into(),
        Problem::SideBySide => "这里有几个棋盘并排：请上下排列".into(),
        Problem::UnknownKey { key } => format!("{key:?} 不是棋盘的键，而它的内容可能影响答案"),
        Problem::NotQueens { label } => {
            format!("{label:?} 给出的格子不是皇后：请写成 JSON 的 \"blocked\"，或棋盘图中的 x")
        }
        Problem::Malformed { format, reason } => format!("这不是有效的 {format}：{reason}"),
        Problem::SameMark { mark } => format!("{mark:?} 不能既是皇后又是禁放格"),
        Problem::TooManyBlocked => "这些对角线禁用的格子太多".into(),
        Problem::Board(BoardError::Size { size }) => {
            format!("棋盘大小应在 1 到 {} 之间，不能是 {size}", crate::Board::MAX_SIZE)
        }
        Problem::Board(BoardError::Blocked { square, size }) => {
            format!("{} 不能既放皇后又是禁放格", square.name(*size))
        }
        Problem::Board(error) => error.to_string(),
    }
}
