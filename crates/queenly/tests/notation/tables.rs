//! Listings with more on a line than the board: headers, other fields, and a second notation.

use queenly::Board;
use queenly::notation::{Problem, Reader, read};

const GRIDS: [&str; 2] = ["0100\n0001\n1000\n0010", "0010\n1000\n0001\n0100"];

#[track_caller]
fn boards(text: &str) -> Vec<Board> {
    super::listings::boards(Reader::new(), text)
}

fn lists(lists: &[&str]) -> Vec<Board> {
    lists.iter().map(|list| read(list).unwrap()).collect()
}

/// Two lists, each over a grid whose rows stand where `frame` has its `@`.
fn with_grids(lists: [&str; 2], frame: &str) -> String {
    let row = |bits: &str| match frame {
        "" => bits.to_owned(),
        _ => frame.replace('@', bits.replace('0', ". ").replace('1', "Q ").trim_end()),
    };
    let grid = |bits: &str| bits.lines().map(row).collect::<Vec<_>>().join("\n");
    format!("{}\n{}\n\n{}\n{}", lists[0], grid(GRIDS[0]), lists[1], grid(GRIDS[1]))
}

#[test]
fn a_header_that_numbers_its_columns_is_no_board() {
    for name in ["row@", "Row @", "col_@", "Q@", "q_@", "c@", "x[@]", "Queen @", "第@行", "皇后@"]
    {
        for gap in [",", ";", "\t", " | "] {
            let names = ["1", "2", "3", "4"].map(|number| name.replace('@', number)).join(gap);
            let rows = "2 4 1 3\n3 1 4 4".replace(' ', gap);
            assert_eq!(boards(&format!("{names}\n{rows}")), lists(&["2 4 1 3", "3 1 4 4"]));
        }
    }
    let error = read("row1,row2,row3,row4\n2,4,oops,3").unwrap_err();
    assert_eq!(error.problem, Problem::Unexpected { found: "oops".into() });
    assert_eq!(boards("a1 a2 a3 a4\nb4 d3 a2 c1"), lists(&["1 1 1 1", "2 4 1 3"]));
}

#[test]
fn squares_of_one_file_are_a_board_where_other_boards_are_squares() {
    let (right, wrong) = ("b4 d3 a2 c1\n2 4 1 3\n", "a1 a2 a3 a4\n3 1 4 2\n");
    assert_eq!(boards(&[right, wrong].concat()), lists(&["2 4 1 3", "1 1 1 1", "3 1 4 2"]));
    assert_eq!(boards(&[wrong, right].concat()), lists(&["1 1 1 1", "3 1 4 2", "2 4 1 3"]));
}

#[test]
fn titles_bullets_and_other_fields_are_no_part_of_a_board() {
    for text in [
        "n,id,board\n4,1,\"[1, 3, 0, 2]\"\n4,2,\"[2, 0, 3, 1]\"",
        "4 1 [1, 3, 0, 2]\n4 2 [2, 0, 3, 1]",
        "- 2 4 1 3\n- 3 1 4 2",
        "* 2 4 1 3\n* 3 1 4 2",
        "\t2413\n\t3142",
        "- 2413\n- 3142",
        "sol = 2413\nsol = 3142",
        "1/2\n2 4 1 3\n2/2\n3 1 4 2",
        "1/2\nb4 d3 a2 c1\n2/2\nc4 a3 d2 b1",
        "b4 d3 a2 c1 True\nc4 a3 d2 b1 True",
        "1 =>\n.Q..\n...Q\nQ...\n..Q.\n2 =>\n..Q.\nQ...\n...Q\n.Q..",
        "Queens@1b6d358\n2 4 1 3\n3 1 4 2",
        "shape: (4, 4)\n(1, 3, 0, 2)\n(2, 0, 3, 1)",
        "First queen at (0, 1)\n2 4 1 3\n3 1 4 2",
        r#"{"1": "2 4 1 3", "2": "3 1 4 2"}"#,
        r#"[{"id": 1, "board": "2413"}, {"id": 2, "board": "3142"}]"#,
        "{'solutions': [{0: 1, 1: 3, 2: 0, 3: 2}, {0: 2, 1: 0, 2: 3, 3: 1}], 'time': nan}",
        "{'solutions': {1: [1, 3, 0, 2], 2: [2, 0, 3, 1]}}",
        "{'queens': {(0, 1), (1, 3), (2, 0), (3, 2)}}\n{'n': 4, queens: [2, 0, 3, 1]}",
    ] {
        assert_eq!(boards(text), lists(&["2 4 1 3", "3 1 4 2"]), "{text}");
    }
}

#[test]
fn a_labelled_row_keeps_its_empty_squares() {
    assert_eq!(boards("1:  ;Q; ; \n2:  ; ; ;Q\n3: Q; ; ; \n4:  ; ;Q; "), lists(&["2 4 1 3"]));
    for text in [
        "[0] . Q . .\n[1] . . . .\n[2] Q . . .\n[3] . . . .",
        "0\t- Q - - -\n1\t- - - - -\n2\tQ - - - -\n3\t- - - - -\n4\t- - - - -",
    ] {
        let size = text.lines().count();
        assert_eq!(read(text), Reader::new().size(size).read("2 . 1").unwrap().board(), "{text}");
    }
}

#[test]
fn a_pair_that_may_be_what_is_left_of_a_board_is_one() {
    for text in [
        "First solution: (0, 1)\n2 4 1 3",
        "2 4 1 3\nFirst queen at (0, 1)",
        "Queen at (0, 1)\n2 4 1 3",
    ] {
        assert_eq!(boards(text).len(), 2, "{text}");
    }
    let error = Reader::new().read("1/2\n2/4\n3/1\n4/3\nNext\n1/3\nDone").unwrap_err();
    assert_eq!(error.place.unwrap().line, 6);
}

#[test]
fn a_total_or_a_size_in_brackets_binds() {
    let document = Reader::new().read("2 4 1 3\nTotal: [3]").unwrap();
    assert_eq!((document.entries().len(), document.total().unwrap().count), (1, 3));
    let error = Reader::new().read("Board size: (5, 5)\n2 4 1 3 . .").unwrap_err();
    assert_eq!(error.problem, Problem::StatedSize { found: 6, stated: 5, line: 1 });
}

#[test]
fn an_error_in_pythons_spelling_has_its_place() {
    for (text, column) in
        [("{'queens': {0: 1, 1: 3, 2: 9, 3: 2}, 'n': 4}", 28), ("{'queens': [1, 3, 0, 2}}", 23)]
    {
        assert_eq!(read(text).unwrap_err().place.unwrap().column, column, "{text}");
    }
}

#[test]
fn digits_beside_their_grid_are_read_right_or_wrong() {
    for frame in ["", "@", "| @ |", "|@|"] {
        for label in ["", "Columns: ", "sol = ", "位置：", "第1次: "] {
            let text =
                |last| with_grids([&format!("{label}2413"), &format!("{label}{last}")], frame);
            assert_eq!(boards(&text("3142")), lists(&["2 4 1 3", "3 1 4 2"]), "{}", text("3142"));
            assert!(boards(&text("3144")).contains(&read("3 1 4 4").unwrap()), "{}", text("3144"));
        }
    }
    assert_eq!(boards(&with_grids(["Time: 1234", "Time: 2211"], "| @ |")).len(), 2);
    assert_eq!(boards("Columns: 2411\n.Q..\n...Q\nQ...\n..Q."), lists(&["2 4 1 1", "2 4 1 3"]));
}

#[test]
fn a_list_that_is_cut_short_beside_its_grid_is_refused() {
    let text = with_grids(["Columns: 2 4 1 3", "Columns: 3"], "Row: @");
    assert_eq!(Reader::new().read(&text).unwrap_err().place.unwrap().line, 7);
}

#[test]
fn a_list_by_column_and_its_grid_are_one_board() {
    assert_eq!(boards(&with_grids(["3 1 4 2", "2 4 1 3"], "@")), lists(&["3 1 4 2", "2 4 1 3"]));
    assert_eq!(boards("1 4 2 5 3\nQ....\n..Q..\n....Q\n.Q...\n...Q."), lists(&["1 4 2 5 3"]));
    // These may as well be the two solutions.
    assert_eq!(boards("3 1 4 2\n.Q..\n...Q\nQ...\n..Q.").len(), 2);

    let placed = |rows: [usize; 4]| {
        let lines = (0..4).map(|queen| format!("Queen {queen} position {}\n", rows[queen]));
        boards(&(lines.collect::<String>() + ".Q..\n...Q\nQ...\n..Q."))
    };
    assert_eq!(placed([2, 0, 3, 1]), lists(&["3 1 4 2"]));
    assert_eq!(placed([1, 7, 8, 14]), lists(&["2 4 1 3"]));
    assert_eq!(placed([2, 0, 3, 3]), lists(&["3 1 4 4", "2 4 1 3"]));
}

#[test]
fn a_header_says_which_fields_hold_the_boards() {
    let tables = [
        ("n;id;q1;q2;q3;q4", ["4;1;2;4;1;3", "4;2;3;1;4;4"]),
        ("n;q0;q1;q2;q3", ["1;1;3;0;2", "2;2;0;3;3"]),
        ("id;c1;c2;c3;c4;time_ms", ["7;2;4;1;3;3", "9;3;1;4;4;1"]),
        ("row1;row2;row3;row4", ["b4;d3;a2;c1", "c4;a3;d2;d1"]),
        ("board;steps;conflicts", ["2 4 1 3;31;0", "3 1 4 4;5;2"]),
        ("solution;board", ["1;2413", "2;3144"]),
        ("size;name;positions", ["4E+00;Ann;\"[1, 3, 0, 2]\"", "4;Bo;\"[2, 0, 3, 3]\""]),
        ("solution;square", ["1;b4\n1;d3\n1;a2\n1;c1", "2;c4\n2;a3\n2;d2\n2;d1"]),
    ];
    for (header, rows) in tables {
        for gap in [",", ";", "\t", "|"] {
            let text =
                format!("Queens\n{header}\n{}\n\n{}\nTotal;2", rows[0], rows[1]).replace(';', gap);
            assert_eq!(boards(&text), lists(&["2 4 1 3", "3 1 4 4"]), "{text}");
            assert_eq!(Reader::new().read(&text).unwrap().total().unwrap().count, 2, "{text}");
        }
    }
    let sheet = "solution,row,c0,c1,c2,c3\n1,0,0,1,0,0\n1,1,0,0,0,1\n1,2,1,0,0,0\n1,3,0,0,1,0";
    for text in [
        sheet,
        "id,board\n-,\n1,2413",
        "c1,c2,c3,c4\nR1,0,1,0,0\nR2,0,0,0,1\nR3,1,0,0,0\nR4,0,0,1,0",
    ] {
        assert_eq!(boards(text), lists(&["2 4 1 3"]), "{text}");
    }
}

#[test]
fn a_name_or_a_large_column_is_no_board() {
    for name in ["Solution 1", "S1", "first"] {
        let text = format!("solution,row,col\n{name},0,1\n{name},1,3\n{name},2,0\n{name},3,2");
        assert_eq!(boards(&text), lists(&["2 4 1 3"]), "{text}");
    }
    assert_eq!(boards("name,board\nAnn,.Q.. ...Q Q... ..Q.\nBo,..Q. Q... ...Q .Q..").len(), 2);
    assert_eq!(boards("Ann,.Q.. ...Q Q... ..Q.\nBo,..Q. Q... ...Q .Q..").len(), 2);
    assert_eq!(read("id,board\n1,[1]\n2,2413").unwrap_err().place.unwrap().line, 2);
    let document = Reader::new().size(5000).read("row,col\n0,2413\n1,7").unwrap();
    assert_eq!(document.board().unwrap().queens().len(), 2);
}

#[test]
fn a_line_under_a_header_has_its_board_and_its_size() {
    for last in ["2,", "2,oops", "2,2", "2,3142,4"] {
        let error = Reader::new().read(&format!("id,board\n1,2413\n{last}")).unwrap_err();
        assert_eq!(error.place.unwrap().line, 3, "{last}");
    }
    let error = read("id,q1,q2,q3,q4\n1,2,4,1,3\n2,4,1,3").unwrap_err().to_string();
    assert!(error.ends_with("this line has 4 fields, but its header has 5"), "{error}");
    let error = read("n,board\n4,2 4 1 3\n4,1 3 5 2 4").unwrap_err();
    assert_eq!(error.problem, Problem::StatedSize { found: 5, stated: 4, line: 2 });
    assert_eq!(boards("n,board\n4,2413\n3,None").len(), 1);
    let error = read("id,board,blocked\n1,2 4 1 3,\n2,2 4 1 3,a1").unwrap_err();
    assert_eq!(error.problem, Problem::NotQueens { label: "a1".into() });
}

#[test]
fn boards_may_share_a_line() {
    for text in [
        "{1-2} {2-4} {3-1} {4-3}  {1-3} {2-1} {3-4} {4-4}",
        "(0,1) (1,3) (2,0) (3,2) (0,2) (1,0) (2,3) (3,3)",
        "(2,0) (0,1) (3,2) (1,3) | (2,3) (0,2) (3,3) (1,0)",
        r#"["2413", "3144"]"#,
        r#"["1,3,0,2", "2,0,3,3"]"#,
        "1-2, 2-4, 3-1, 4-3, 1-3, 2-1, 3-4, 4-4, ",
        "2413 3144",
        "First: 2413, second: 3144",
    ] {
        assert_eq!(boards(text), lists(&["2 4 1 3", "3 1 4 4"]), "{text}");
    }
    // One list, or a size that holds them, makes one board of them.
    let pairs = "(0,1), (1,3), (2,0), (3,2), (0,2), (1,0), (2,3), (3,1)";
    assert_eq!(read(&format!("[{pairs}]")).unwrap().queens().len(), 8);
    assert_eq!(Reader::new().size(8).read(pairs).unwrap().board().unwrap().queens().len(), 8);
    assert_eq!(
        Reader::new().size(5000).read("2413 3142").unwrap().board().unwrap().queens().len(),
        2
    );
}

#[test]
fn a_label_on_each_row_of_a_grid_parts_no_boards() {
    for frame in ["INFO:root:@", "Line #: @", "R# @", "board[#] = [@]", "List(@)"] {
        let rows = |gap| {
            let row = |(index, bits): (usize, &str)| {
                let cells = Vec::from_iter(bits.chars().map(String::from)).join(gap);
                frame.replace('#', &(index % 4).to_string()).replace('@', &cells)
            };
            GRIDS.join("\n").lines().enumerate().map(row).collect::<Vec<_>>().join("\n")
        };
        for text in [" ", ", "].map(rows) {
            assert_eq!(boards(&text), lists(&["2 4 1 3", "3 1 4 2"]), "{text}");
        }
    }
    let text = "Solution 1: 0 1 0 0\nSolution 2: 0 0 0 1\nSolution 3: 1 0 0 0\nSolution 4: 0 0 1 0";
    assert_eq!(boards(text).len(), 4);
}

#[test]
fn squares_may_be_indices_or_have_frames_of_their_own() {
    for text in [
        "[0][1] [1][3] [2][0] [3][2]",
        "[1][2]\n[2][4]\n[3][1]\n[4][3]",
        "board[0][1] = 1\nboard[1][3] = 1\nboard[2][0] = 1\nboard[3][2] = 1",
        "(0)(1)(0)(0)\n(0)(0)(0)(1)\n(1)(0)(0)(0)\n(0)(0)(1)(0)",
        "[[.] [Q] [.] [.]]\n[[.] [.] [.] [Q]]\n[[Q] [.] [.] [.]]\n[[.] [.] [Q] [.]]",
        "[[' ' 'Q' ' ' ' ']\n [' ' ' ' ' ' 'Q']\n ['Q' ' ' ' ' ' ']\n [' ' ' ' 'Q' ' ']]",
        "[['' 'Q' '' '']\n ['' '' '' 'Q']\n ['Q' '' '' '']\n ['' '' 'Q' '']]",
    ] {
        assert_eq!(boards(text), lists(&["2 4 1 3"]), "{text}");
    }
    assert_eq!(boards("13524 in 3 ms\n14255 in 5 ms"), lists(&["1 3 5 2 4", "1 4 2 5 5"]));
}

#[test]
fn the_boards_that_were_tried_are_no_total() {
    for (line, count) in [
        ("Found 3 of 24 boards valid", 3),
        ("3 out of 24 permutations are solutions", 3),
        ("Showing 1 of 2 distinct solutions", 2),
    ] {
        let document = Reader::new().read(&format!("2 4 1 3\n{line}")).unwrap();
        assert_eq!(document.total().unwrap().count, count, "{line}");
    }
}

#[test]
fn a_list_in_brackets_is_one_field() {
    let text = "id, board, steps\n0, (1, 3, 0, 2), 31\n1, (2, 0, 3, 3), 5";
    assert_eq!(boards(text), lists(&["2 4 1 3", "3 1 4 4"]));
    assert_eq!(read("board, id\n(1,), 1\n(2, 0, 3, 1), 2").unwrap_err().place.unwrap().line, 2);
}

#[test]
fn a_number_beside_all_the_boards_is_their_total() {
    let total = |frame: &str, boards| {
        let document = Reader::new().read(&frame.replace('@', boards)).unwrap();
        document.total().map(|total| total.count)
    };
    let both = "[[1, 3, 0, 2], [2, 0, 3, 1]]";
    for frame in ["3 @", "@ 3", "(3, @)", "(@, 3)", "@ (3)", "Result: (4, 3, @)"] {
        assert_eq!(total(frame, both), Some(3), "{frame}");
    }
    for frame in ["4 @", "(@, 0.25)", "Case 1: @", "@ in 3 ms"] {
        assert_eq!(total(frame, both), None, "{frame}");
    }
    assert_eq!(total("(@, 131)", "[1, 3, 0, 2]"), None);
}

#[test]
fn one_number_at_the_boards_label_may_be_what_is_left_of_one() {
    let error = read("sol = 1 3 5 2 4\nsol = 1\nsol = 2 4 1 3 5").unwrap_err();
    assert_eq!(error.place.unwrap().line, 2);
    let document = Reader::new().read("ans = 2 4 1 3\nans = 3 1 4 2\nans = 2").unwrap();
    assert_eq!(document.total().unwrap().count, 2);
}
