//! A graded text as JSON.

use queenly::explain::{Language, reading};
use queenly::notation::Role;
use serde_json::{Value, json};

use super::graded::Graded;

/// How many of the lines that hold no board are listed without `--explain`.
const KEPT_LINES: usize = 100;

pub fn graded(graded: &Graded) -> Value {
    let Graded { report, size, document, styles, .. } = graded;
    let total = report.total.map(|total| total.stated).or(document.total());
    let mut notations: Vec<&str> = styles.iter().map(|&style| reading::notation(style)).collect();
    notations.dedup();
    let others = (1..)
        .zip(document.roles())
        .filter(|(_, role)| !matches!(role, Role::Board(_) | Role::Blank | Role::Rule));
    json!({
        "ok": report.is_ok(),
        "n": size,
        "boards": report.boards.to_string(),
        "wrong": report.wrong.to_string(),
        "repeats": report.repeats.to_string(),
        "findings": report.findings,
        "all": report.coverage,
        "expect": report.expect.map(|expect| expect.to_string()),
        "boards_wanted": report.boards_wanted.map(|wanted| wanted.to_string()),
        "verdict": graded.verdict(Language::English),
        "read": {
            "notations": notations,
            "total": total.map(|total| json!({
                "count": total.count.to_string(),
                "line": total.line,
                "checked": report.total.is_some(),
                "expected": report.total.and_then(|total| total.expected).map(|it| it.to_string()),
            })),
            "passed_over": reading::passed_over(document).to_string(),
            "other_lines": others.take(KEPT_LINES).map(line).collect::<Value>(),
        },
    })
}

/// What each line was taken for.
pub fn lines(graded: &Graded) -> Value {
    (1..).zip(graded.document.roles()).map(line).collect()
}

fn line((line, role): (usize, Role)) -> Value {
    let mut object = json!({"line": line, "role": reading::role(role, Language::English)});
    if let Role::Board(number) = role {
        object["board"] = number.into();
    }
    object
}
