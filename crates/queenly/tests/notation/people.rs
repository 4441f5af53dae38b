//! Boards as programs, spreadsheets and keyboards write them.

use queenly::Board;
use queenly::notation::{Base, Document, Doubt, Format, Reader, Style};

/// Each board as the rows of its grid, such as `.Q../...Q/Q.../..Q.`.
fn pictures(document: &Document) -> Vec<String> {
    document
        .entries()
        .map(|entry| entry.board.to_string().replace(' ', "").replace('\n', "/"))
        .collect()
}

const FIRST: &str = ".Q../...Q/Q.../..Q.";
const SECOND: &str = "..Q./Q.../...Q/.Q..";

#[track_caller]
fn assert_read(reader: Reader, texts: &[&str], expected: &[&str]) {
    let misread = texts.iter().filter_map(|text| match reader.read(text) {
        Ok(document) if pictures(&document) == expected && document.doubts().is_empty() => None,
        Ok(document) => {
            Some(format!("{text}\n=> {:?} {:?}\n", pictures(&document), document.doubts()))
        }
        Err(error) => Some(format!("{text}\n=> {error}\n")),
    });
    let misread: Vec<String> = misread.collect();
    assert!(misread.is_empty(), "expected {expected:?}:\n\n{}", misread.join("\n"));
}

/// The samples of a file, which lines of `%%%` set apart.
fn samples(file: &str) -> Vec<&str> {
    file.split("\n%%%\n").collect()
}

#[test]
fn one_board_reads_the_same_however_it_is_written() {
    assert_read(Reader::new(), &samples(include_str!("../data/one-board.txt")), &[FIRST]);
    assert_read(Reader::new(), &["0 tRUE 0 fALSE\n0 0 0 1\n1 0 0 0\n0 0 1 0"], &[FIRST]);
}

#[test]
fn labels_and_remarks_beside_a_grids_rows_are_no_squares() {
    let texts = [
        "Row 1,,1,,\nRow 2,,,,1\nRow 3,1,,,\nRow 4,,,1,",
        ".Q.. (0,1)\n...Q (1,3)\nQ... (2,0)\n..Q. (3,2)",
        ". Q . . (1, 2)\n. . . Q (2, 4)\nQ . . . (3, 1)\n. . Q . (4, 3)",
        "0100,\n0001,\n1000,\n0010",
        ".,Q,.,.\n,,,Q\nQ,.,.,.\n.,.,Q,.",
    ];
    assert_read(Reader::new(), &texts, &[FIRST]);
    let partial = ";A;B;C;D;\n4;.;Q;.;.;\n3;.;.;.;.;to do\n2;Q;.;.;.;\n1;.;.;Q;.;";
    assert_read(Reader::new(), &[partial], &[".Q../..../Q.../..Q."]);
}

#[test]
fn listings_read_the_same_however_they_are_written() {
    let texts = samples(include_str!("../data/two-boards.txt"));
    assert_read(Reader::new(), &texts, &[FIRST, SECOND]);
    for text in texts {
        let total = Reader::new().read(text).unwrap().total();
        assert!(total.is_none_or(|total| total.count == 2), "{text}\n=> {total:?}");
    }
}

#[test]
fn what_cannot_be_seen_changes_nothing() {
    let texts = [
        "\u{feff}. Q . .\r\n. . . Q\r\nQ . . .\r\n. . Q .\r\n",
        ". Q . .\r. . . Q\rQ . . .\r. . Q .",
        ". Q . . \r\r\n. . . Q \r\r\nQ . . . \r\r\n. . Q . \r\r\n",
        "\x1b[2J. \x1b[1;31mQ\x1b[0m . .\n. . . Q\nQ . . .\n. . Q .\x1a",
        "2\u{a0}4\u{3000}1\u{200b} 3\0",
        "2\t4\t1\t3\t\n",
        "\t. Q . .\n\t. . . Q\n\tQ . . .\n\t. . Q .",
        ".\tQ\t.\t.\t\n.\t.\t.\tQ\t\nQ\t.\t.\t.\t\n.\t.\tQ\t.\t\n",
        "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t\n",
        "\tQ\n\t\t\tQ\nQ\n\t\tQ\n",
        " |Q| | \n | | |Q\nQ| | | \n | |Q| ",
    ];
    assert_read(Reader::new(), &texts, &[FIRST]);
}

#[test]
fn encodings_are_recognised() {
    let text = "第1种解法：\n２，４，１，３\n";
    let utf16 =
        |to_bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(to_bytes).collect();
    let files: [Vec<u8>; 5] = [
        utf16(u16::to_le_bytes, &format!("\u{feff}{text}")),
        utf16(u16::to_be_bytes, &format!("\u{feff}{text}")),
        utf16(u16::to_le_bytes, "2 4 1 3\r\n"),
        utf16(u16::to_be_bytes, "2 4 1 3\r\n"),
        b"L\xf6sung f\xfcr N=4 \xe9 \n\xb7 Q \xb7 \xb7\n\xb7 \xb7 \xb7 Q\nQ \xb7 \xb7 \xb7\n\xb7 \xb7 Q \xb7\n".to_vec(),
    ];
    for bytes in files {
        assert_eq!(pictures(&Reader::new().read_bytes(&bytes).unwrap()), [FIRST], "{bytes:?}");
    }
}

#[test]
fn boards_with_empty_rows_keep_their_size() {
    let texts = [
        ". 4 1 .",
        "[-1, 3, 0, -1]",
        "[None, 3, 0, None]",
        ",4,1,",
        "....\n...Q\nQ...\n....",
        "----\n---Q\nQ---\n----",
        "0 0 0 0\n0 0 0 1\n1 0 0 0\n0 0 0 0",
        "0000\n0001\n1000\n0000",
        ",,,\n,,,Q\nQ,,,\n,,,",
        "Mine,,,\n,,,\n,,,Q\nQ,,,\n,,,",
        "+-+-+-+-+\n| | | | |\n+-+-+-+-+\n| | | |Q|\n+-+-+-+-+\n|Q| | | |\n+-+-+-+-+\n| | | | |\n+-+-+-+-+",
        "4 . . . .\n3 . . . Q\n2 Q . . .\n1 . . . .\n  a b c d",
        "4 | | | | |\n3 | | | |Q|\n2 |Q| | | |\n1 | | | | |\n   a b c d",
        "1: . . . .\n2: . . . Q\n3: Q . . .\n4: . . . .",
        "1: | | | | |\n2: | | | |Q|\n3: |Q| | | |\n4: | | | | |",
        "1: | - - - - |\n2: | - - - Q |\n3: | Q - - - |\n4: | - - - - |",
        "1: 0000\n2: 0001\n3: 1000\n4: 0000",
        "0000\n000Q\nQ000\n0000",
        ".;.;.;.;first\n.;.;.;Q;\nQ;.;.;.;\n.;.;.;.;last",
        "4/3Q/Q3/4",
        r#"["....","...Q","Q...","...."]"#,
        "N = 4\na2 d3",
        "4\n1 3\n2 0",
    ];
    assert_read(Reader::new(), &texts, &["..../...Q/Q.../...."]);
    assert_read(
        Reader::new().size(4),
        &["a2 d3", "(1, 3) (2, 0)", "2 4\n3 1", ". 4 1"],
        &["..../...Q/Q.../...."],
    );
    assert_read(
        Reader::new(),
        &[",,,\n,Q,,\n,,,\n,,,", "....\n.Q..\n....\n...."],
        &["..../.Q../..../...."],
    );
}

#[test]
fn an_empty_board_is_not_taken_for_the_rule_beside_it() {
    let texts = [". . . .\n".repeat(4), "0 0 0 0\n".repeat(4), "0000\n".repeat(4)];
    for text in texts.map(|text| text + "---------") {
        assert_read(Reader::new(), &[&text], &["..../..../..../...."]);
    }
}

#[test]
fn a_sheet_with_few_queens_is_no_smaller_board() {
    let sheet = ",,,,,\n,,Q,,,\n,,,,,\n,,,,Q,\n,Q,,,,\n,,,Q,,";
    assert_read(Reader::new(), &[sheet], &["....../..Q.../....../....Q./.Q..../...Q.."]);
    assert_read(Reader::new(), &[";;\n1;1;\n;;"], &[".../QQ./..."]);
    assert_eq!(Reader::new().read(";;;1").unwrap().size(), Some(4));
}

#[test]
fn columns_of_two_digits_are_read_one_a_line() {
    let list = "1 3 5 8 10 12 6 11 2 7 9 4";
    assert_eq!(list.replace(' ', "\n").parse(), list.parse::<queenly::Board>());
}

#[test]
fn a_pair_with_no_queen_does_not_split_its_board() {
    let texts = ["0 1\n1 3\n2 -1\n3 2", "0,1\n1,3\n2,NaN\n3,2", "1\t2\n2\t4\n3\tNone\n4\t3"];
    assert_read(Reader::new(), &texts, &[".Q../...Q/..../..Q."]);
    let listing = "0,NaN\n1,3\n2,0\n3,2\n\n0,2\n1,0\n2,3\n3,1";
    assert_read(Reader::new(), &[listing], &["..../...Q/Q.../..Q.", SECOND]);
}

#[test]
fn a_number_that_a_spreadsheet_has_padded_is_no_board() {
    let pairs =
        ["4,\n0,1\n1,3\n2,0\n3,2", "0,1\n1,3\n2,0\n3,2\n1,", "0,1\n1,3\n2,0\n3,2\n1,solution"];
    assert_read(Reader::new(), &pairs, &[FIRST]);
    for text in ["4,", "4,,,\n0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0", "0,1\n1,3\n2,\n3,2"] {
        assert!(Reader::new().read(text).is_err(), "{text}");
    }
}

#[test]
fn the_smallest_board_is_read() {
    let texts = [
        "1",
        "Q",
        "[0]",
        "[[1]]",
        r#"[["Q"]]"#,
        "a1",
        "Solution 1: 1",
        "Solution 1:\nQ\nTotal: 1",
        "1\n1",
        "Solution 1: ['Q']",
        "1皇后问题\nQ",
    ];
    assert_read(Reader::new(), &texts, &["Q"]);
}

#[test]
fn one_square_is_a_board_where_the_size_is_one() {
    let texts = [
        "Enter the value of N: Q1\t\n",
        "Solution 1:\n\n\t1\n\n1\tQ",
        "Case 1:\n*\nTotal: 1",
        "Sol 1 -> List(0)",
        "(1)\nFound 1 solutions",
        "1. 0",
        "0\t\n",
        "Queen 0 -> column 0",
        "Queen 0 stands in 0 column",
        "Queen 1 stands in 1 column",
        "Solution 1:\nx[1] = 1",
    ];
    assert_read(Reader::new().expected_size(1), &texts, &["Q"]);
    assert_read(Reader::new(), &["N = 1\n(0)", "0\t\n1 solution for N = 1"], &["Q"]);
    assert_read(
        Reader::new(),
        &["1-Queens:\n1\n\n4-Queens:\n2 4 1 3\n3 1 4 2"],
        &["Q", FIRST, SECOND],
    );
    assert_read(Reader::new().expected_size(1).queen_mark('$'), &["Solution 1:\n$\t"], &["Q"]);
    assert_read(Reader::new(), &["By search: [0]\nBy pruning: [0]"], &["Q", "Q"]);
    let rows = "x[1]=1\nx[2]=3\nx[3]=5\nx[4]=2\nx[5]=4\nTotal: 1";
    assert_eq!(Reader::new().expected_size(1).read(rows).unwrap().size(), Some(5));
    // These are the rows of a larger board, and no solutions for N = 1.
    assert!(Reader::new().expected_size(1).read(" X\n   X\nX\n  X").is_err());
}

#[test]
fn output_that_follows_a_prompt_on_its_line_is_read() {
    let prompts = [
        "Enter the value of N: ",
        "enter the no of queens ",
        "Enter N-Queens size (4-10): ",
        "请输入皇后个数：",
    ];
    let outputs = [
        "-\tQ1\t-\t-\t\n-\t-\t-\tQ2\t\nQ3\t-\t-\t-\t\n-\t-\tQ4\t-\t\n",
        "1,2\n2,4\n3,1\n4,3",
        "{0: 1, 1: 3, 2: 0, 3: 2}",
        "Row 0: 1\nRow 1: 3\nRow 2: 0\nRow 3: 2",
        "Queen 1 -> column 2\nQueen 2 -> column 4\nQueen 3 -> column 1\nQueen 4 -> column 3",
        "Count = 1\n2\t4\t1\t3\n",
        "1\n2 4 1 3",
        "2413",
        "4\n2 4 1 3",
    ];
    for prompt in prompts {
        for output in outputs {
            assert_read(Reader::new(), &[&format!("{prompt}{output}")], &[FIRST]);
        }
        for size in [5, 1000, 2048, 5000] {
            let document = Reader::new().read(&format!("{prompt}{size}\n2 4 1 3")).unwrap();
            assert_eq!(document.size(), Some(size), "{prompt}");
        }
        let matrix = format!("{prompt}1000\n0001\n0100\n0010");
        assert_read(Reader::new(), &[&matrix], &["Q.../...Q/.Q../..Q."]);
    }
}

#[test]
fn a_prompt_needs_no_space_after_it() {
    let text = "Enter no of queens0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0";
    assert_read(Reader::new(), &[text], &[FIRST]);
}

#[test]
fn a_prompts_words_elsewhere_in_a_line_make_no_prompt() {
    let texts = ["Solution: 2 4 1 3 (for your input)", r#"{"input": "a", "board": [1, 3, 0, 2]}"#];
    assert_read(Reader::new(), &texts, &[FIRST]);
}

#[test]
fn a_full_stop_after_pairs_is_no_empty_row() {
    let text = "0-1, 1-3, 2-0, 3-2, .\n0-2, 1-0, 2-3, 3-1, .";
    assert_read(Reader::new(), &[text], &[FIRST, SECOND]);
    assert_read(Reader::new(), &["2, 4, 1, ."], &[".Q../...Q/Q.../...."]);
}

#[test]
fn a_boards_number_is_no_part_of_it() {
    let texts = [
        "1. 2413",
        "b) 2 4 1 3",
        "[0.003] 2 4 1 3",
        "1: 0100\n2: 0001\n3: 1000\n4: 0010",
        "1,(1, 2) (2, 4) (3, 1) (4, 3)",
        "Sol 1 -> | 2 | 4 | 1 | 3 |",
        "1,| 1 | 3 | 0 | 2 |",
    ];
    assert_read(Reader::new(), &texts, &[FIRST]);
    let listing = Vec::from_iter((1..=4).map(|it| format!("Solution {it} of 4:\n2\n4\n1\n3\n")));
    assert_read(Reader::new(), &[&listing.concat()], &[FIRST; 4]);
}

#[test]
fn a_cross_is_blocked_or_empty_or_the_queen_by_its_company() {
    assert_read(Reader::new(), &["Q x .\n. . .\nX . .", "Qx.\n...\nx.."], &["Qx./.../x.."]);
    assert_read(Reader::new(), &[". x .\n. . .\nx . ."], &[".x./.../x.."]);
    let one_a_row = ". x . .\n. . . x\nx . . .\n. . x .";
    let document = Reader::new().read(one_a_row).unwrap();
    assert_eq!(pictures(&document), [FIRST]);
    assert_eq!(document.doubts(), [Doubt::QueenMark { line: 1, mark: 'x' }]);
    assert_read(Reader::new().format(Format::Grid), &[one_a_row], &[&FIRST.replace('Q', "x")]);
}

#[test]
fn a_second_reading_is_reported_and_can_be_settled() {
    let doubts = |text| Reader::new().read(text).unwrap().doubts().to_vec();
    assert_eq!(doubts("2 . 1 3"), [Doubt::Base { line: 1 }]);
    assert_read(Reader::new().base(Base::One), &["2 . 1 3"], &[".Q../..../Q.../..Q."]);
    assert_read(Reader::new().base(Base::Zero), &["2 . 1 3"], &["..Q./..../.Q../...Q"]);
    assert_eq!(doubts("\nb4 d5"), [Doubt::Size { line: 2, least: 5 }]);
    assert_eq!(doubts("Q # .\n. . .\n. . ."), [Doubt::EmptyMark { line: 1, mark: '#' }]);
    assert_eq!(doubts("* * .\n. . .\n. . ."), [Doubt::QueenMark { line: 1, mark: '*' }]);
    assert_eq!(doubts("1 * 1\n1 1 *\n* 1 1"), [Doubt::QueenMark { line: 1, mark: '1' }]);
    let offset = ",,,,\n,,Q,,\n,,,,Q\n,Q,,,\n,,,Q,";
    assert_eq!(doubts(offset), [Doubt::Margin { line: 2, size: 4 }]);
    assert_read(Reader::new().size(4), &[offset], &[FIRST]);
    assert_read(Reader::new().size(5), &[offset], &["...../..Q../....Q/.Q.../...Q."]);
    assert_read(Reader::new().format(Format::Columns), &["a,b,c,d\n2,4,1,3"], &[FIRST]);
    assert_read(Reader::new().format(Format::Columns), &["1 2\n2 1"], &["Q./.Q", ".Q/Q."]);
}

#[test]
fn wrong_boards_are_read_as_they_stand() {
    assert_read(Reader::new(), &["1 2 3 4", "0 1 2 3", "a4 b3 c2 d1"], &["Q.../.Q../..Q./...Q"]);
    assert_read(Reader::new(), &["0 0 0 0", "Q,,,\nQ,,,\nQ,,,\nQ,,,"], &["Q.../Q.../Q.../Q..."]);
    assert_read(
        Reader::new(),
        &["QQQQ\n....\n....\n....", "1111\n0000\n0000\n0000"],
        &["QQQQ/..../..../...."],
    );
    assert_read(
        Reader::new(),
        &["2 4 1 3\n1 2 3 4\n3 1 4 2"],
        &[FIRST, "Q.../.Q../..Q./...Q", SECOND],
    );
    assert_read(
        Reader::new(),
        &["2 4 1 3\n4 3 2 1\n1 1 1 1"],
        &[FIRST, "...Q/..Q./.Q../Q...", "Q.../Q.../Q.../Q..."],
    );
}

#[test]
fn entries_know_their_line_and_style() {
    let text =
        "Mine:\n1 3 0 2\n\n4 . . Q .\n3 Q . . .\n2 . . . Q\n1 . Q . .\n  a b c d\nb4 a2 c1 d3\n2";
    let document = Reader::new().read(text).unwrap();
    let entries: Vec<_> = document.entries().map(|entry| (entry.line, entry.style)).collect();
    assert_eq!(
        entries,
        [(2, Style::Columns(Base::Zero)), (4, Style::ChessGrid), (9, Style::Squares)]
    );
    assert_eq!(document.total().map(|total| (total.count, total.line)), Some((2, 10)));
}

#[test]
fn a_long_total_is_no_board() {
    let document = Reader::new().read("1 3 5 8 10 12 6 11 2 7 9 4\n14200\n").unwrap();
    assert_eq!((document.entries().len(), document.total().unwrap().count), (1, 14_200));
}

#[test]
fn a_number_alone_beside_boards_is_no_part_of_them() {
    assert_read(Reader::new(), &["2 4 1 3\n0.0", "2 4 1 3\nexit code: 0000"], &[FIRST]);
    assert_read(Reader::new().expected_size(4), &["4\n2\n4\n1\n3"], &[FIRST]);
    let sizes = Reader::new().read("2 4 1 3\n3 1 4 2\n2\n2 4 6 1 3 5\n1").unwrap();
    assert_eq!((sizes.entries().len(), sizes.total()), (3, None));
}

#[test]
fn an_empty_board_is_read_with_its_separators_or_its_labels() {
    let texts = ["-1,-1,-1,-1", ".,.,.,.", ",0,1,2,3\n0,,,,\n1,,,,\n2,,,,\n3,,,,"];
    assert_read(Reader::new(), &texts, &["..../..../..../...."]);
}

#[test]
fn lists_that_only_seem_numbered_keep_their_first_column() {
    let document = Reader::new().read("0 2 4 1 3\n1 3 0 2 4\n2 4 1 3 0").unwrap();
    assert!(document.entries().all(|entry| entry.board.size() == 5 && entry.board.is_solved()));
}

#[test]
fn a_spoiled_board_is_never_taken_for_a_title_or_a_remark() {
    for text in [
        "\t2\t4\t1\t3\n\t1\t2\t3\t4",
        "| 1 | 2 | 3 | 4 |\n| 2 | 4 | 1 | 3 |",
        "Sol: 2 4 1 3\nSol: 1000 2000 3000 4000",
        "2 4 1 3 ok\n1000 2000 3000 4000 ok",
        "R1C2 R2C4 R3C1 R4C3\nR1C3 R2C1",
        "15863724 ok\n16837425 ok\nz7468253 ok",
        "2 4 1 3\n1 2 3 4 Enter N: ",
        "2 4 1 3\nInput 1 2 3 4: done",
        "0-1 1-3 . 2-0 3-2",
        "2413\n314None\n3142",
        "Row 1: 2,,,\n2 4 1 3",
        "2,4,1,3\n-1,-1,-1,-1",
        "[-1, -1, -1, -1]\n[0, 2, 4, 1, 3]",
        "[1, 3, 0, 2]\n[None, None, None, None]",
        "Solution:\n....\n....\n....\n....\n*****\nSolution:\n.Q..\n...Q\nQ...\n..Q.",
        "- - - -\n- - - -\n- - - -\n- - - -\n- X - -\n- - - X\nX - - -\n- - X -",
        "32767\n32767\n32767\n32767\n\n2\n4\n1\n3",
        "第0行第1列\n第1行第3列\n第2行第0列\n第3行第2列\n\n第0行第2列\n第1行第0列\n第2行第3列\n第3行第-1列",
        "1: 0100\n2: 0001\n3: 1000\n4: 0010\n5: 0020",
        "Enter N: 4\nCount = 1\n1\t",
        "Sol 1 -> 1302\nSol 2 -> 2x31",
    ] {
        let read = Reader::new().read(text);
        assert!(!read.is_ok_and(|it| it.entries().all(|entry| entry.board.is_solved())), "{text}");
    }
    let table = "| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n| 2 | 4 | 1 | 3 |";
    assert_read(Reader::new(), &[table, "\t1\t2\t3\t4\n2\t4\t1\t3"], &[FIRST]);
}

#[test]
fn squares_may_have_frames_of_their_own_or_nothing_between_them() {
    for columns in [[1, 3, 0, 2], [1, 1, 0, 2]] {
        let expected = format!("{columns:?}").parse::<Board>();
        for (queen, empty) in
            [("|1|", "|0|"), ("|Q|", "| |"), ("|Q| ", "|.| "), ("[Q]", "[]"), ("[Q] ", "[] ")]
        {
            let row = |it: usize| [empty.repeat(it), queen.into(), empty.repeat(3 - it)].concat();
            let text = columns.map(row).join("\n");
            assert_eq!(text.parse(), expected, "{text}");
        }
    }
    assert_eq!("[][Q][][]\n[][][][]\n[Q][][][]\n[][][Q][]".parse::<Board>(), "2 . 1 3".parse());
    for text in ["a2b4c1d3", "A2B4C1D3", "Solution 1: a2b4c1d3"] {
        assert_eq!(text.parse::<Board>(), "2 4 1 3".parse(), "{text}");
    }
    assert_eq!(".0..\n...0\n0...\n..0.".parse::<Board>(), "2 4 1 3".parse());
    assert!(Reader::new().read("a2b4c1d3\na3b1c").is_err());
    assert_eq!("a2b4c1d1".parse::<Board>(), "a2 b4 c1 d1".parse());
}
