//! A graded text as JSON.

use queenly::check::{Coverage, Fault, Finding};
use queenly::explain::{Language, reading};
use queenly::notation::Role;
use queenly::{Attack, Line, Square};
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
        "findings": report.findings.iter().map(finding_json).collect::<Value>(),
        "all": report.coverage.as_ref().map(coverage_json),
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

fn finding_json(finding: &Finding) -> Value {
    let faults: Value = finding.faults.iter().map(fault_json).collect();
    json!({"board": finding.number, "line": finding.line, "n": finding.size, "faults": faults})
}

fn fault_json(fault: &Fault) -> Value {
    match *fault {
        Fault::Attacks { ref first, count } => {
            let first: Value = first.iter().map(attack_json).collect();
            json!({"fault": "attacks", "count": count.to_string(), "first": first})
        }
        Fault::Incomplete { queens, empty_row } => {
            json!({"fault": "incomplete", "queens": queens, "empty_row": empty_row})
        }
        Fault::OnBlocked { square } => json!({"fault": "on-blocked", "square": pair(square)}),
        Fault::LacksGiven { square } => json!({"fault": "lacks-given", "square": pair(square)}),
        Fault::OtherSize { expected } => json!({"fault": "other-size", "expected": expected}),
        Fault::Repeats { number, line } => {
            json!({"fault": "repeats", "board": number, "line": line})
        }
        Fault::SameClass { number, line } => {
            json!({"fault": "same-class", "board": number, "line": line})
        }
        Fault::OutOfOrder { ref expected } => {
            json!({"fault": "out-of-order", "expected": expected.columns()})
        }
        _ => json!({"fault": "other"}),
    }
}

fn attack_json(attack: &Attack) -> Value {
    let along = match attack.line {
        Line::Row => "row",
        Line::Column => "column",
        Line::Diagonal => "diagonal",
        Line::AntiDiagonal => "anti-diagonal",
    };
    json!({"queens": [pair(attack.first.square()), pair(attack.second.square())], "along": along})
}

fn coverage_json(coverage: &Coverage) -> Value {
    json!({
        "solutions": coverage.solutions.to_string(),
        "missing": coverage.missing.to_string(),
        "first_missing": coverage.first_missing.iter().map(|solution| solution.columns()).collect::<Value>(),
        "wrong_total": coverage.wrong_total.map(|total| json!({"count": total.count.to_string(), "line": total.line})),
    })
}

fn pair(square: Square) -> Value {
    json!([square.row, square.column])
}
