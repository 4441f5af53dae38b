//! JSON and CSPLib: what a key means, and what is refused rather than guessed at.

use queenly::notation::{Problem, Reader, read};
use queenly::{Board, Square};

fn first() -> Board {
    "2 4 1 3".parse().unwrap()
}

/// The first solution for N = 4, with one more member.
fn with(member: &str) -> String {
    format!(r#"{{"n":4,"queens":[[0,1],[1,3],[2,0],[3,2]],{member}}}"#)
}

#[test]
fn a_key_that_says_nothing_of_the_board_is_passed_over() {
    for member in [
        r#""toroidal":false"#,
        r#""variant":"standard""#,
        r#""colors":[0,1,2,3]"#,
        r#""tags":["x","easy"]"#,
        r#""note":"try a1 b2 next""#,
        r#""result":"ok""#,
        r#""answer":"Y""#,
        r#""meta":{"author":"me","ms":3}"#,
        r#""size":4"#,
    ] {
        assert_eq!(read(&with(member)), Ok(first()), "{member}");
    }
}

#[test]
fn an_unknown_key_that_holds_squares_or_changes_the_rules_is_refused() {
    for (key, value) in [
        ("toroidal", "true"),
        ("piece", r#""amazon""#),
        ("obstacles", "[3]"),
        ("rocks", "[[0,0]]"),
        ("rocks", "[[0.0,1.0]]"),
        ("rocks", r#"[["0","1"]]"#),
        ("rocks", r#"["a1"]"#),
        ("rocks", r#""a1 b2""#),
        ("rocks", r#"[{"row":0,"col":0}]"#),
        ("rocks", r#"{"r":0,"c":0}"#),
        ("other", r#"[".Q..","...Q","Q...","..Q."]"#),
    ] {
        let problem = read(&with(&format!("{key:?}:{value}"))).unwrap_err().problem;
        assert_eq!(problem, Problem::UnknownKey { key: key.into() }, "{value}");
    }
    let problem = read(r#"{"n":4,"mine":[1,3,0,2]}"#).unwrap_err().problem;
    assert_eq!(problem, Problem::UnknownKey { key: "mine".into() });
}

#[test]
fn a_board_is_found_under_any_key_that_names_one() {
    for text in [
        r#"{"queen_positions":[[0,1],[1,3],[2,0],[3,2]],"boardSize":4}"#,
        r#"{"queens":[{"x":1,"y":0},{"x":3,"y":1},{"x":0,"y":2},{"x":2,"y":3}]}"#,
        r#"{"result":"ok","board":"a2 b4 c1 d3"}"#,
        r#"{"solution":"2413"}"#,
        r#"{"data":{"n":4,"queens":[1,3,0,2]}}"#,
        r#"{"0":1,"1":3,"2":0,"3":2}"#,
    ] {
        assert_eq!(read(text), Ok(first()), "{text}");
    }
    let text = r#"{"all_solutions":[[1,3,0,2],[2,0,3,1]],"num_solutions":3}"#;
    let document = Reader::new().read(text).unwrap();
    assert_eq!((document.entries().len(), document.total().unwrap().count), (2, 3));
}

#[test]
fn a_total_is_read_as_a_float_or_in_a_summary_and_refused_if_it_is_no_count() {
    for (member, total) in [
        (r#""count":3.0"#, Some(3)),
        (r#""stats":{"nodes":17,"solutions":3}"#, Some(3)),
        (r#""summary":{"solutionCount":"3"}"#, Some(3)),
        (r#""stats":{"total":17}"#, None),
        (r#""nodes":{"count":17}"#, None),
        (r#""total":0.25"#, None),
        (r#""count":null"#, None),
    ] {
        let document = Reader::new().read(&with(member)).unwrap();
        assert_eq!(document.total().map(|total| total.count), total, "{member}");
    }
    for (member, found) in [
        (r#""count":-1"#, "-1"),
        (r#""total":-2"#, "-2"),
        (r#""numSolutions":2.5"#, "2.5"),
        (r#""stats":{"solutions":-2}"#, "-2"),
    ] {
        let problem = read(&with(member)).unwrap_err().problem;
        assert_eq!(problem, Problem::Unexpected { found: found.into() }, "{member}");
    }
}

#[test]
fn each_list_of_csplib_counts_from_its_own_base() {
    let blocked = |text| read(text).unwrap().blocked().collect::<Vec<_>>();
    let squares =
        |pairs: &[(usize, usize)]| Vec::from_iter(pairs.iter().map(|it| Square::new(it.0, it.1)));
    assert_eq!(blocked("letting n = 4\nletting blocks = [[1,2],]"), squares(&[(0, 1)]));
    assert_eq!(blocked("letting n = 4\nletting diags = [[1,1]]"), squares(&[(0, 1), (1, 0)]));
    assert_eq!(blocked("letting n = 4\nletting diags = [[1,0]]"), squares(&[(0, 2), (1, 3)]));
    assert_eq!(read("$ note\nletting n be 4\nletting init be [[0,1]]"), read("1Q2/4/4/4"));
}

#[test]
fn a_malformed_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (with(r#""size":5"#).as_str(), "\"size\" is given twice"),
        (&with(r#""queens":[[0,0]]"#), "\"queens\" is given twice"),
        (r#"{"n":4,"queens":[1,3,0,2] "ms":1}"#, "column 27: this is not valid JSON"),
        (r#"{"n":4,"queens":null}"#, "\"null\" cannot be read"),
        (r#"{"board":"not a board"}"#, "\"not\" cannot be read"),
        (&with(r#""result":"1Q2/3Q/Q3/2Q1 mine""#), "\"mine\" cannot be read"),
        ("letting n = 4\nletting n = 5", "n is given twice"),
        ("letting init = [[0,1]]", "n is missing"),
        ("letting n = 4\nletting walls = [[1,1]]", "\"walls\" is no key"),
        ("letting n = 4\nletting blocks = [[0,1]]", "[0, 1], counted from 1, is off"),
        ("letting n = 4\nletting diags = [[7,0]]", "[7, 0] is no diagonal"),
        ("letting n = 4\nletting diags = [[2,2]]", "[2, 2] is no diagonal"),
        ("letting n = 4\nletting numdiags = 2\nletting diags = [[2,1]]", "diags holds 1"),
        ("letting n = 20000000\nletting diags = [[19999999,1]]", "block more than"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}\n=> {message}");
    }
}

#[test]
fn a_call_in_a_dict_is_text() {
    assert_eq!(read("{'board': [1, 3, 0, 2], 'time': Decimal('0.1'), 'seen': set()}"), Ok(first()));
}

#[test]
fn a_class_with_a_row_and_a_column_is_a_queen() {
    for queen in ["Queen(#, @)", "Queen(row=#, col=@)"] {
        let queen = |(row, column): (u8, char)| {
            queen.replace('#', &row.to_string()).replace('@', &column.to_string())
        };
        let queens = Vec::from_iter((0..).zip("1302".chars()).map(queen)).join(", ");
        assert_eq!(read(&format!("{{'n': 4, 'queens': [{queens}]}}")), Ok(first()), "{queens}");
    }
}

#[test]
fn a_damaged_board_in_an_object_is_never_passed_over() {
    for member in [
        "'board': '1 3 oops 2'",
        "'board': Board(1, 3, 0, 0)",
        "'board': None",
        "'bord': '1 3 0 0'",
    ] {
        let text = format!("{{'board': [1, 3, 0, 2]}}\n{{{member}}}");
        assert_eq!(Reader::new().read(&text).expect_err(member).place.unwrap().line, 2, "{member}");
    }
}

#[test]
fn a_count_of_boards_is_a_total() {
    let total = |reader: Reader, text: &str| reader.read(text).unwrap().total().map(|it| it.count);
    for key in ["found", "boards", "num_boards", "totalResults", "board_count"] {
        assert_eq!(total(Reader::new(), &with(&format!(r#""{key}":3"#))), Some(3), "{key}");
    }
    assert_eq!(total(Reader::new(), &with(r#""result":3"#)), None);
    assert_eq!(total(Reader::new().expect_count(), r#"{"n":8,"result":92}"#), Some(92));
}
