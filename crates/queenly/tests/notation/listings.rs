//! Listings in many styles pass when right, and never once they are spoiled.

use queenly::check::{Checker, Report};
use queenly::notation::{Document, Format, Problem, Reader, read};
use queenly::{Board, Random};

/// Each is a label on the board's line, or with a line end a title above it.
const LABELS: [&str; 24] = [
    "",
    "",
    "Solution #: ",
    "Solution #:\n",
    "#: ",
    "#. ",
    "#) ",
    "No.#\n",
    "Answer # = ",
    "第#种解法：",
    "第#种解法：\n",
    "方案#:\n",
    "----- Solution # -----\n",
    "Case #:\n\n",
    "Solution: ",
    "[#] ",
    "== # ==\n",
    "Solution # :- ",
    "Board # --> ",
    "Sol # >> ",
    "Solution #/4:\n",
    "Solution (#/40):\n",
    "2024-01-02 12:30:45,123 INFO Solution #:\n",
    "Process 2 solution #:\n",
];
const TOTALS: [&str; 21] = [
    "",
    "#",
    "Total: #",
    "Total solutions: # (0.01 s)",
    "Found # solutions after 1234 placements",
    "# solutions in 12 ms",
    "Number of solutions = #",
    "There are # distinct solutions for N = @.",
    "共有#种解法",
    "当前共有#种解法",
    "@皇后问题共有#个解",
    "解的个数：#",
    "count = #",
    "N=@ solutions: #, nodes: 2057",
    "nodes=2057 solutions=#",
    "Time: 0.25 s Solutions: #",
    "# solutions (1234 solutions/s)",
    "Total solutions for @ queens :- #",
    "Solutions -> #",
    "Generated # boards",
    "Total of [#] ways",
];
const BANNERS: [&str; 9] = [
    "",
    "",
    "N = @\n",
    "Enter the number of queens: @\n",
    "请输入皇后个数：@\n",
    "@\n",
    "Solutions on a @ x @ board\n\n",
    "Python 3.11.4 (main, Jun  7 2023, 05:45:37) [MSC v.1934 64 bit (AMD64)] on win32\n",
    "$ ./queens\nStudent 20231234\n",
];
const FOOTERS: [&str; 5] =
    ["", "", "Time: 0.003 s\n", "用时 3 毫秒\n", "\nProcess finished with exit code 0\n"];
const SEPARATORS: [&str; 5] = ["", "", "\n", "--------------------\n", "=====\n"];
const BODIES: usize = 26;

/// A board in one of the styles.
fn body(style: usize, columns: &[usize], size: usize) -> String {
    let join = |open: &str, item: &dyn Fn(usize, usize) -> String, between: &str, close: &str| {
        let items: Vec<String> =
            columns.iter().enumerate().map(|(row, &column)| item(row, column)).collect();
        format!("{open}{}{close}", items.join(between))
    };
    let row = |column: usize, empty: &str, queen: &str, between: &str| {
        (0..size)
            .map(|it| if it == column { queen } else { empty })
            .collect::<Vec<_>>()
            .join(between)
    };
    let file = |column: usize| char::from(b'a' + column as u8);
    match style {
        0 => join("", &|_, c| (c + 1).to_string(), " ", ""),
        1 => join("", &|_, c| c.to_string(), ",", ""),
        2 => join("[", &|_, c| c.to_string(), ", ", "]"),
        3 => join("(", &|_, c| (c + 1).to_string(), " ", ")"),
        4 => join("", &|_, c| (c + 1).to_string(), "", ""),
        5 => join("", &|_, c| format!("{:5}", c + 1), "", ""),
        6 => join("", &|r, c| format!("({}, {})", r + 1, c + 1), " ", ""),
        7 => join("[", &|r, c| format!("({r}, {c})"), ", ", "]"),
        8 => join("{", &|r, c| format!("{r}: {c}"), ", ", "}"),
        9 => join("", &|r, c| format!("x[{}]={}", r + 1, c + 1), " ", ""),
        10 => join("[", &|r, c| format!("{}/{}", r + 1, c + 1), ",", "]"),
        11 => join("", &|r, c| format!("{}{}", file(c), size - r), " ", ""),
        12 => join("[", &|_, c| format!("\"{}\"", row(c, ".", "Q", "")), ",", "]"),
        13 => join("", &|_, c| row(c, "0", "1", " "), " ", ""),
        14 => join("", &|_, c| row(c, ".", "Q", " "), "\n", ""),
        15 => join("", &|_, c| row(c, "0", "1", " "), "\n", ""),
        16 => join("", &|_, c| row(c, "-", "*", ""), "\n", ""),
        17 => join("", &|_, c| row(c, "0", "1", ""), "\n", ""),
        18 => join("", &|_, c| format!("| {} |", row(c, " ", "♛", " | ")), "\n", ""),
        19 => join("", &|_, c| format!("[{}]", row(c, "0", "1", ", ")), "\n", ""),
        20 => join("", &|r, c| format!("{} {}", size - r, row(c, "□", "■", " ")), "\n", ""),
        21 => join("", &|r, c| format!("Row {}: {}", r + 1, c + 1), "\n", ""),
        22 => join("", &|r, c| format!("第{}行第{}列", r + 1, c + 1), "\n", ""),
        23 => join("", &|r, c| format!("[{r}][{c}]"), "\n", ""),
        24 => join("", &|r, c| format!("R{} {}", r + 1, row(c, "0", "1", " ")), "\n", ""),
        _ => join("", &|r, c| format!("Queen {} is at ({r}, {c})", r + 1), "\n", ""),
    }
}

#[derive(Clone)]
struct Listing {
    size: usize,
    style: usize,
    /// The label, the total, the banner, the footer and the separator.
    words: [&'static str; 5],
    bodies: Vec<String>,
    total: usize,
}

impl Listing {
    fn text(&self) -> String {
        let [label, total, banner, footer, separator] = self.words;
        let fill = |text: &str, number: usize| {
            text.replace('#', &number.to_string()).replace('@', &self.size.to_string())
        };
        // A board of several lines starts on a line of its own.
        let turn =
            if self.style > 13 && !label.is_empty() && !label.ends_with('\n') { "\n" } else { "" };
        let boards = (1..)
            .zip(&self.bodies)
            .map(|(number, body)| format!("{}{turn}{body}\n{separator}", fill(label, number)));
        format!(
            "{}{}{}\n{footer}",
            fill(banner, 0),
            boards.collect::<String>(),
            fill(total, self.total)
        )
    }
}

fn grade(text: &str, size: usize, demands_all: bool) -> Option<(Document, Report)> {
    let document = Reader::new().read(text).ok()?;
    let puzzle = Board::new(document.size().filter(|&it| it <= 8).unwrap_or(size)).unwrap();
    let mut checker = match demands_all {
        true => Checker::all_solutions_of(puzzle).unwrap(),
        false if document.has_short_board() => Checker::solutions_of(puzzle),
        false => Checker::new(),
    };
    document.entries().for_each(|entry| checker.add(&entry));
    let report = checker.finish_with(&document);
    Some((document, report))
}

fn passes(text: &str, demands_all: bool) -> bool {
    grade(text, 4, demands_all).is_some_and(|(_, report)| report.is_ok())
}

#[track_caller]
pub fn boards(reader: Reader, text: &str) -> Vec<Board> {
    let document = reader.read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    document.entries().map(|entry| entry.board).collect()
}

#[test]
fn listings_pass_when_right_and_never_when_spoiled() {
    let (mut random, mut failures) = (Random::new(13), Vec::new());
    for round in 0..720 {
        let size = [4, 5, 6, 6, 7][random.below(5)];
        let all: Vec<Vec<usize>> =
            Board::new(size).unwrap().solutions().map(|it| it.columns().to_vec()).collect();
        let lists: [&[&str]; 5] = [&LABELS, &TOTALS, &BANNERS, &FOOTERS, &SEPARATORS];
        let (style, words) = (round % BODIES, lists.map(|list| list[random.below(list.len())]));
        let bodies = all.iter().map(|columns| body(style, columns, size)).collect();
        let right = Listing { size, style, words, bodies, total: all.len() };
        let text = right.text();
        let read = grade(&text, size, true).map(|(document, report)| {
            (report.is_ok(), report.boards, document.total().map(|total| total.count as usize))
        });
        if read != Some((true, all.len(), (!words[1].is_empty()).then_some(all.len()))) {
            failures.push(format!(
                "is right, but gave {read:?}, {:?}:\n{text}",
                Reader::new().read(&text).err()
            ));
            continue;
        }

        let (index, row) = (random.below(all.len()), random.below(size));
        let mut moved = all[index].clone();
        moved[row] = (moved[row] + 1 + random.below(size - 1)) % size;
        let moved = body(style, &moved, size);
        let short = body(style, &all[index][..1 + random.below(size - 1)], size);
        // Cut within its text, before its last queen.
        let whole = &right.bodies[index];
        let cut =
            whole[..whole.floor_char_boundary(whole.len() * (2 + random.below(5)) / 10)].to_owned();
        let with = |change: &dyn Fn(&mut Listing)| {
            let mut listing = right.clone();
            change(&mut listing);
            listing.text()
        };
        // With one number or none left, only the demand for all can tell that a board was there.
        let is_lost = |rest: &str| {
            rest.matches(|mark: char| !" ,()[]".contains(mark)).count() < 2
                && (words[0].is_empty()
                    || words[0].ends_with('\n')
                    || words[0] == "Solution: "
                    || style > 13)
        };
        let spoiled = [
            ("a queen moved", false, with(&|it| it.bodies[index] = moved.clone())),
            ("a wrong board added", false, with(&|it| it.bodies.insert(index, moved.clone()))),
            ("a wrong board added last", false, with(&|it| it.bodies.push(moved.clone()))),
            (
                "a board with no queen on it added",
                false,
                with(&|it| it.bodies.insert(index, body(style, &vec![size + 1; size], size))),
            ),
            ("rows lost", is_lost(&short), with(&|it| it.bodies[index] = short.clone())),
            ("a board cut", is_lost(&cut), with(&|it| it.bodies[index] = cut.clone())),
            (
                "a short board added",
                false,
                with(&|it| it.bodies.insert(index, body(style, &all[index][..size - 1], size))),
            ),
            ("a board repeated", true, with(&|it| it.bodies.push(whole.clone()))),
            ("a board dropped", true, with(&|it| drop(it.bodies.remove(index)))),
        ];
        for (how, demands_all, text) in spoiled {
            if grade(&text, size, demands_all)
                .is_some_and(|(_, report)| report.is_ok() && report.boards > 0)
            {
                failures.push(format!("passes with {how}:\n{text}"));
            }
        }
        if !words[1].is_empty() {
            let total = [all.len() + 1, all.len() - 1, 2 * all.len() + 7][random.below(3)];
            let text = with(&|it| it.total = total);
            let wrong =
                grade(&text, size, true).and_then(|(_, report)| report.coverage?.wrong_total);
            if wrong.map(|it| it.count as usize) != Some(total) {
                failures.push(format!("has the total {total}, but gave {wrong:?}:\n{text}"));
            }
        }
    }
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} failures:\n\n{}",
        failures.len(),
        failures.iter().take(20).map(|it| format!("{it:?}")).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn pairs_that_stop_within_their_last_row_are_no_smaller_solution() {
    for end in ["5", "5,", "5,-1"] {
        let (_, report) = grade(&format!("1,2\n2,4\n3,1\n4,3\n{end}"), 5, false).unwrap();
        assert!(!report.is_ok(), "{end}");
    }
}

#[test]
fn every_grid_of_a_long_listing_is_read_right_or_wrong() {
    let all = Board::new(9).unwrap().solutions().map(|it| body(14, it.columns(), 9));
    let mut bodies = Vec::from_iter(all);
    let report = |bodies: &[String]| grade(&bodies.join("\n\n"), 9, false).map(|it| it.1);
    assert_eq!(report(&bodies).map(|it| (it.is_ok(), it.boards)), Some((true, 352)));
    // Around the place where the reader first lets go of what it has read.
    for index in 100..106 {
        for spoiled in [bodies[index].replace('Q', "."), bodies[index][..17].to_owned()] {
            bodies.insert(index, spoiled);
            assert!(!report(&bodies).is_some_and(|it| it.is_ok()), "{index}");
            bodies.remove(index);
        }
    }
}

#[test]
fn a_long_number_among_boards_of_digits_is_not_passed_over() {
    let passes = |text| passes(text, false);
    assert!(!passes("32767327673276732767\n1302\n2031"));
    assert!(!passes("1302\n2031\n00327644199040"));
    assert!(passes("1302\n2031\n2"));
    assert!(passes("20231234\n0100\n0001\n1000\n0010"));
}

#[test]
fn a_board_that_was_never_filled_in_is_not_passed_over() {
    for text in [
        "1: -858993460 -858993460 -858993460 -858993460\n2: 2 0 3 1",
        "{\"solution\": [-858993460, -858993460, -858993460, -858993460]}\n{\"solution\": [2, 0, 3, 1]}",
        "{\"n\": 4, \"solution\": [1]}\n{\"n\": 4, \"solution\": [2, 0, 3, 1]}",
        "{\"num_queens\": 8, \"solution\": [2, 0, 3, 1]}",
        "2 4 1 3\n_ _ _ _",
        "0 32765 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
        "Case 1\n\t0100\n\t00",
        "| 2 4 1 3 |\n| 1",
        "1: | 2 4 1 3 |\n2: | . . . . |",
        "[2,4,1,3]\n[?,?,?,?]",
        "[undefined, undefined, undefined, undefined]\n[2, 0, 3, 1]",
        "1\n3\n0\n2\n\nNone\nNone\nNone\nNone",
        "[0, 1], [1, 3], [2, 0], [3, 2]\n[0, null], [1, null], [2, null], [3, null]",
        "x[1] = 2\nx[2] = 4\nx[3] = 1\nx[4] = 3\nSolution 2\nx[1] = 1",
    ] {
        assert!(!passes(text, false), "{text}");
    }
}

#[test]
fn each_label_in_a_line_of_boards_needs_its_board() {
    for (label, gap) in
        [("Solution: ", " "), ("Way #) ", ", "), ("解：", "\t"), ("solution=", ". ")]
    {
        for [first, last] in
            [["2 4 1 3", "3 1 4 2"], ["a2 b4 c1 d3", "a3 b1 c4 d2"], ["2413", "3142"]]
        {
            let print = |(at, it): (u8, &&str)| label.replace('#', &at.to_string()) + it + gap;
            let line = |boards: &[&str]| String::from_iter((1..).zip(boards).map(print));
            assert!(passes(&line(&[first, last]), true), "{}", line(&[first, last]));
            for rest in ["", &first[..1], &first[..3]] {
                for text in [[rest, first, last], [first, rest, last], [first, last, rest]] {
                    assert!(!passes(&line(&text), false), "{}", line(&text));
                }
            }
        }
    }
}

#[test]
fn a_line_of_boards_that_runs_into_a_shell_has_each_board_once() {
    for remarks in [0, 2000] {
        let text = "Solving\n".repeat(remarks) + "Way 1: 2 4 1 3; Way 2: 3 1 4 2ann@home:~$ ";
        assert!(passes(&text, true), "after {remarks} remarks");
    }
}

#[test]
fn a_none_between_boards_is_a_lost_one_unless_the_last_has_one_too() {
    assert!(!passes("[1, 3, 0, 2]\nNone\n[2, 0, 3, 1]", false));
    assert!(passes("[1, 3, 0, 2]\nNone\n[2, 0, 3, 1]\nNone", true));
}

#[test]
fn a_letter_may_be_the_ground_of_rows_with_no_gaps() {
    assert!(passes("2 4 1 3\nEQEE\nEEEQ\nQEEE\nEEQE", false));
    assert!(passes("0q00\n000q\nq000\n00q0", false));
    assert!(!passes("2 4 1 3\nEQEE\nEEEQ\nQEEE\nEQEE", false));
    let told = boards(Reader::new().queen_mark('T'), "FTFF\nFFFT\nTFFF\nFFTF");
    assert_eq!(told, ["2 4 1 3".parse().unwrap()]);
}

#[test]
fn a_fraction_among_pairs_with_slashes_is_no_title() {
    for text in ["[1/2,2/4,3/1,4/3]\n[1/3]", "(1/3)\n(1/2) (2/4) (3/1) (4/3)"] {
        assert!(!passes(text, false), "{text}");
    }
}

#[test]
fn numbered_columns_are_columns_and_other_pairs_are_not() {
    let refusal = |text| Reader::new().format(Format::Columns).read(text).unwrap_err().problem;
    let other = Problem::OtherFormat { expected: Format::Columns };
    assert_eq!(refusal("Row 0: 1\nRow 1: 3\nRow 2: 0\nRow 3: 2\na2 b4 c1 d3"), other);
    assert_eq!(refusal("(0,1) (1,3) (2,0) (3,2)"), other);
}

#[test]
fn a_size_that_has_solutions_binds_whatever_its_line_denies() {
    assert!(!passes("N = 8 (not all solutions shown)\n2 4 1 3", false));
}

#[test]
fn frames_labels_and_rules_do_not_change_the_boards() {
    let (any, from) = (Reader::new(), |format| Reader::new().format(format));
    for (reader, text) in [
        (any, "(2413)\n(3142)"),
        (any, "Found: 2413\nFound: 3142"),
        (any, "1. | 2413 |\n2. | 3142 |"),
        (any, "[1] [2,4,1,3]\n[2] [3,1,4,2]"),
        (any, "1:\n0: 1\n1: 3\n2: 0\n3: 2\n2:\n0: 2\n1: 0\n2: 3\n3: 1"),
        (any, "2-4-1-3-\n3-1-4-2-"),
        (any, "<0,1>,<1,3>,<2,0>,<3,2>\n<0,2>,<1,0>,<2,3>,<3,1>"),
        (any, "1\n2\n4\n1\n3\n\n2\n3\n1\n4\n2"),
        (any, "1 0100\n2 0001\n3 1000\n4 0010\n\n1 0010\n2 1000\n3 0001\n4 0100"),
        (any, "1:\n1: .Q..\n2: ...Q\n3: Q...\n4: ..Q.\n2:\n1: ..Q.\n2: Q...\n3: ...Q\n4: .Q.."),
        (any, "Solution #1 - 2 4 1 3\nSolution #2 - 3 1 4 2"),
        (any, "1 - 2 4 1 3\n2 - 3 1 4 2"),
        (any, "Solution 1/2 => 2 4 1 3\nSolution 2/2 => 3 1 4 2"),
        (any, "(1/2) 2 4 1 3\n(2/2) 3 1 4 2"),
        (any, "[1/2] 2413\n[2/2] 3142"),
        (any, "2 4 1 3 (1)\n3 1 4 2 (2)"),
        (any, "2 4 1 3 True\n3 1 4 2 True"),
        (any, "• 2 4 1 3 ✓\n• 3 1 4 2 ✓"),
        (any, "①2 4 1 3\n② 3 1 4 2"),
        (any, "10113: 2413\n10142: 3142"),
        (any, "12345 nodes, board 2413\n12399 nodes, board 3142"),
        (any, "N=4: 2413\nN=4: 3142"),
        (any, "Enter N :- 2 4 1 3\n3 1 4 2"),
        (any, "\t0100\n\t0001\n\t1000\n\t0010\n\n\t0010\n\t1000\n\t0001\n\t0100"),
        (any, "解1\nB4,D3,A2,C1\n解2\nC4,A3,D2,B1"),
        (from(Format::Columns), "0: 1\n1: 3\n2: 0\n3: 2\n\n0: 2\n1: 0\n2: 3\n3: 1"),
        (from(Format::Columns), "2 4 1 3\n--------\n3 1 4 2\n********"),
        (from(Format::Json), "{\"cols\": [1, 3, 0, 2]}\n--------\n{\"cols\": [2, 0, 3, 1]}"),
    ] {
        assert_eq!(boards(reader, text), boards(any, "2 4 1 3\n3 1 4 2"), "{text}");
    }
    for (text, plain) in [
        ("Q****\n**Q**\n****Q\n*Q***\n***Q*", "1 3 5 2 4"),
        ("(1/2)\n(2/4)\n(3/1)\n(4/3)", "2 4 1 3"),
        ("[12:30:45] .Q..\n[12:30:45] ...Q\n[12:30:46] Q...\n[12:30:46] ..Q.", "2 4 1 3"),
        ("Enter N -> . * . .\n. . . *\n* . . .\n. . * .", "2 4 1 3"),
        ("Enter N:- Q - -\n- - - Q\nQ - - -\n- - Q -", "2 4 1 3"),
        ("1:- 1 - -\n2:- - - 1\n3:1 - - -\n4:- - 1 -", "2 4 1 3"),
        ("Row 1 :- 2\nRow 2 :- 4\nRow 3 :- 1\nRow 4 :- 3", "2 4 1 3"),
        ("Queen 1 -> 2, Queen 2 -> 4, Queen 3 -> 1, Queen 4 -> 3", "2 4 1 3"),
        ("|.|Q|.|.||\n|.|.|.|Q||\n|Q|.|.|.||\n|.|.|Q|.||", "2 4 1 3"),
        (r#"{"num_queens": 1, "board": [".Q..", "....", "....", "...."]}"#, "2 . . ."),
        ("Row 1: 0100\nRow 2: 0001\nRow 3: 1000\nRow 4: 0010", "2 4 1 3"),
        ("1/1,2/3,3/5,4/2,5/4\n1/4,2/2,3/5,4/3,5/1", "1 3 5 2 4\n4 2 5 3 1"),
        ("Enter N: 1\n{\"n\": 1, \"solution\": [0]}", "Q"),
    ] {
        assert_eq!(boards(any, text), boards(any, plain), "{text}");
    }
    for text in ["array([0])", "Sol 1 -> 0", "0 |Q|", "Row 1: ■", "第1个皇后在第1列"] {
        assert_eq!(boards(any.expected_size(1), text), boards(any, "Q"), "{text}");
    }
}

#[test]
fn a_list_may_have_words_on_each_of_its_lines() {
    let down = |label: &str, columns: &str| -> String {
        columns.split(' ').map(|column| format!("{label}{column}\n")).collect()
    };
    for label in ["Put a queen at position: ", "queen in column ", "皇后位置："] {
        for gap in ["\n", "........\n"] {
            let listing = |last| [down(label, "2 4 1 3"), down(label, last)].join(gap);
            assert!(passes(&listing("3 1 4 2"), true), "{label}");
            for last in ["3 1 4 4", "3 1 4", "1", "3 1 4 -1", "3 1 4 ", "3 1 -858993460 2"] {
                assert!(!passes(&listing(last), false), "{label}{last}");
            }
        }
    }
    // One such line is a remark, and so are many where only a total is asked for.
    assert!(passes("First queen at position 1\n2\n4\n1\n3", false));
    let log = down("Trying a queen in column ", "1 3 4 2") + "Total: 2";
    let document = Reader::new().expect_count().read(&log).unwrap();
    assert_eq!((document.entries().len(), document.total().unwrap().count), (0, 2));
}

#[test]
fn numbered_queens_are_a_board_beside_another_unless_they_are_a_log() {
    let placed = |places: &[(usize, usize)]| {
        let lines = places.iter().map(|(row, column)| format!("Queen {row} at column {column}\n"));
        boards(Reader::new(), &(lines.collect::<String>() + ".Q..\n...Q\nQ...\n..Q."))
    };
    let board = |text| read(text).unwrap();
    let right = [(0, 1), (1, 3), (2, 0), (3, 2)];
    assert_eq!(placed(&right), [board("2 4 1 3")]);
    assert_eq!(placed(&[(0, 1), (1, 3), (2, 0), (3, 0)]), [board("2 4 1 1"), board("2 4 1 3")]);
    assert_eq!(placed(&[[(0, 0), (1, 2), (1, 3), (2, 1)], right].concat()), [board("2 4 1 3")]);
}
