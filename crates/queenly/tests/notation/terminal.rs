//! What stands around the boards at a terminal: banners, prompts and the answers to them.

use queenly::notation::Reader;

const LISTINGS: [&str; 4] = [
    "2 4 1 3\n3 1 4 2\n",
    "2413\n3142\n",
    ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n",
    "Solution 1: a2 b4 c1 d3\nSolution 2: a3 b1 c4 d2\n",
];

/// With each listing at its `@`, a frame gives the two solutions and no total.
#[track_caller]
fn adds_nothing(frame: &str) {
    for listing in LISTINGS {
        for reader in [Reader::new(), Reader::new().size(4)] {
            let text = frame.replace('@', listing);
            let document = reader.read(&text).expect(&text);
            let solved = Vec::from_iter(document.entries().map(|it| it.board.is_solved()));
            assert_eq!((solved, document.size()), (vec![true; 2], Some(4)), "{text}");
            assert_eq!(document.total(), None, "{text}");
        }
    }
}

#[test]
fn the_answer_that_quits_is_no_board_and_no_total() {
    for prompt in
        ["Enter n (0 to quit): ", "N? ", "n = ", "Enter N >= 4: ", "请输入N：", "Enter n:\n"]
    {
        for answer in ["0", "-1", "q", "Q", "x", "quit", ""] {
            adds_nothing(&format!("{prompt}4\n@{prompt}{answer}"));
        }
    }
    for last in
        ["Enter 1 to run again or 0 to stop: 0", "Enter q to quit: q", "(s)olve or (q)uit: q"]
    {
        adds_nothing(&format!("Enter n: 4\n@{last}"));
    }
    adds_nothing("1) Solve\n0) Quit\nChoice: 1\nEnter n: 4\n@1) Solve\n0) Quit\nChoice: 0");
}

#[test]
fn a_size_may_be_asked_for_again() {
    for answer in ["0", "-4", "2", "3", "100"] {
        adds_nothing(&format!("Enter n: {answer}\nTry another size\nEnter n: 4\n@"));
    }
}

#[test]
fn a_setting_is_no_size() {
    for prompt in [
        "Enter population size",
        "Enter the number of threads",
        "Enter max solutions",
        "请输入种群大小",
    ] {
        for answer in [2, 100, 1234] {
            adds_nothing(&format!("Enter n: 4\n{prompt}: {answer}\n@"));
        }
        assert_eq!(Reader::new().read(&format!("{prompt}: 100\n2 4 1 3")).unwrap().size(), Some(4));
    }
    for prompt in ["Enter a number", "Input", "Enter the size (4-20)", "请输入一个整数"] {
        assert_eq!(Reader::new().read(&format!("{prompt}: 5\n2 4 1 3")).unwrap().size(), Some(5));
    }
    let piped = Reader::new().size(8).expect_count().read("Enter the order: 92").unwrap();
    assert_eq!(piped.total().unwrap().count, 92);
}

#[test]
fn through_a_pipe_what_follows_a_prompt_is_output() {
    for prompt in ["Enter n: ", "Board size? ", "Size (4-20): ", "Choice: Enter N >= 4: "] {
        adds_nothing(&format!("{prompt}@{prompt}"));
    }
    assert_eq!(Reader::new().size(4).read("N = 2411\n3142").unwrap().entries().len(), 2);
    let none = Reader::new().size(2).expect_count().read("Enter n: 0\nEnter n: ").unwrap();
    assert_eq!(none.total().unwrap().count, 0);
    // One answer that is shown does not make answers of whole boards.
    for line in
        ["Enter n: 3 1 4 1", "3 1 4 1 Again? y", "['..Q.', 'Q...', '...Q', 'Q...'] Again? y"]
    {
        let document = Reader::new().read(&format!("Enter n: 4\n2 4 1 3\n{line}")).expect(line);
        assert_eq!(document.entries().filter(|it| !it.board.is_solved()).count(), 1, "{line}");
    }
}

#[test]
fn a_count_may_follow_a_prompt_that_only_names_the_size() {
    let total = |size, text: &str| {
        let document = Reader::new().size(size).expect_count().read(text).expect(text);
        document.total().map(|total| total.count)
    };
    for prompt in ["Number of queens: ", "n = ", "Give me N: ", "Which size? ", "N (max 20): "] {
        for (size, count) in [(1, 1), (3, 0), (6, 4), (8, 93)] {
            for text in [format!("{prompt}{count}"), format!("{prompt}{count} solutions\n{prompt}")]
            {
                assert_eq!(total(size, &text), Some(count), "{text}");
            }
        }
        assert_eq!(total(8, &format!("{prompt}8")), None, "{prompt}");
    }
    assert_eq!(total(5, "N = 4\n2\nN = 5\n10"), Some(10));
    assert_eq!(total(6, "N = 4\nf(4) = 2"), Some(2));
    assert_eq!(total(1, "N = 1\nNo solution"), Some(0));
    assert_eq!(total(8, "N = 92\nTime: 0.1 s"), Some(92));
    assert_eq!(total(1, "N = 1\nSolutions: 2"), Some(2));
}

#[test]
fn the_limits_in_a_prompt_are_not_its_answer() {
    for aside in
        ["(4-20)", "[4-20]", "(4 to 20)", "(4..20)", "[8]", "(>= 4)", "(4 <= N <= 20)", "(e.g. 8)"]
    {
        let read = |size| Reader::new().read(&format!("Board size {aside}: {size}\n1 3 5 2 4"));
        assert!(read(5).unwrap().board().unwrap().is_solved(), "{aside}");
        assert_eq!(read(6).unwrap().size(), Some(6), "{aside}");
    }
}

#[test]
fn a_range_or_a_limit_among_words_is_no_pair_and_no_size() {
    for line in [
        "Columns count (1-4)",
        "Solutions [1-2]:",
        "Solutions 1-2 of 2:",
        "Homework (3-2)",
        "MAX_N = 20",
        "Queens (default N = 8)",
        "01-02-24",
        "Author: A1234567",
        "Memory usage: 1324 kilobytes",
        "内存: 1324",
    ] {
        adds_nothing(&format!("{line}\n@"));
    }
    for text in ["Columns (1-4): 2 4 1 3", "Queen (1-2)\nQueen (2-4)\nQueen (3-1)\nQueen (4-3)"] {
        assert_eq!(queenly::notation::read(text), "2 4 1 3".parse(), "{text}");
    }
    assert_eq!(Reader::new().read("Min-conflicts N = 5\n2 4 1 3").unwrap().size(), Some(5));
}

#[test]
fn a_title_may_be_drawn() {
    for banner in [
        " _  _     __\n| \\| |__ /  \\\n| .` |__| () |\n|_|\\_|   \\__\\\n",
        "#   #   #####\n##  #  #     #\n#  ##  #   # #\n#   #   #### #\n#   #   ######\n",
        "██╗ ██╗\n████╗██║\n╚═╝ ╚══╝\n",
        "*** N - Q U E E N S ***\n",
        "♛♛♛ N-Queens ♛♛♛\n",
    ] {
        adds_nothing(&format!("{banner}@"));
        let empty = Reader::new().read(&format!("{banner}....\n....\n....\n....")).unwrap();
        assert_eq!(empty.board().unwrap(), queenly::Board::new(4).unwrap(), "{banner}");
    }
    let blocks = "|   |███|   |   |\n|   |   |   |███|\n|███|   |   |   |\n|   |   |███|   |";
    assert_eq!(queenly::notation::read(blocks), "2 4 1 3".parse());
    assert!(Reader::new().read("b d a c e\n1 3 5 2 4").is_err());
}

#[test]
fn lines_with_two_numbers_may_be_statistics_or_titles() {
    for line in ["Row #: 12 tries", "Thread #: 1", "Progress #/4"] {
        let lines = Vec::from_iter((1..5).map(|it| line.replace('#', &it.to_string())));
        adds_nothing(&format!("@{}", lines.join("\n")));
    }
    for title in ["Solution # (first queen at column 2)", "Solution # (start = 2)", "[#/4]"] {
        for boards in [["246135", "362514", "415263", "531642"], ["2 4 1 3"; 4]] {
            let board = |(number, board): (u8, _)| {
                format!("{}\n{board}\n", title.replace('#', &number.to_string()))
            };
            let text = String::from_iter((1..).zip(boards).map(board));
            let boards = super::listings::boards(Reader::new(), &text);
            assert!(boards.len() == 4 && boards.iter().all(|it| it.is_solved()), "{text}");
        }
    }
}

#[test]
fn a_board_of_digits_is_not_lost_in_the_words_beside_it() {
    for frame in [
        "Solving...#\n@",
        "@Time: 3 ms #",
        "@Took 0.5 s#",
        "<pre>#\n@",
        "> N? #\n@",
        "Solutions are #\n@",
        "@# Press any key",
        "@#Total: 3",
    ] {
        let text = frame.replace('#', "2411").replace('@', LISTINGS[1]);
        let boards = Reader::new().read(&text).map(|document| document.entries().len());
        assert!(matches!(boards, Ok(3) | Err(_)), "{text}");
    }
    assert_eq!(Reader::new().read("1302\nSolving...2011").unwrap().entries().len(), 2);
    assert!(Reader::new().read("\"Q4/2Q2/4Q/1Q3/3Q1\"\n\"3Q1\"").is_err());
    for frame in ["Fall 2023\n@", "@Took 1234", "Mask 0b1111\n@", "Task 1:\n@Task 2:\nSee the code"]
    {
        adds_nothing(frame);
    }
    adds_nothing("Solving... @");
    let document = Reader::new().read("Found 4 solutions:2413\n3142\n2413").unwrap();
    assert_eq!((document.entries().len(), document.total().unwrap().count), (3, 4));
}

#[test]
fn a_shell_may_go_on_in_the_last_line() {
    for closing in ["ann@home:~$ ", "C:\\work>", "Press any key to continue . . .", "real\t0m0.1s"]
    {
        for listing in LISTINGS {
            let text = format!("{}{closing}", listing.trim_end());
            let boards = super::listings::boards(Reader::new(), &text);
            assert!(boards.len() == 2 && boards.iter().all(|it| it.is_solved()), "{text}");
        }
    }
    for text in [r#"{"board": [1, 3, 0, 2], "file": "C:\\q.txt"}"#, "board,file\n2 4 1 3,C:\\q.txt"]
    {
        assert_eq!(queenly::notation::read(text), "2 4 1 3".parse(), "{text}");
    }
    adds_nothing("@(base) C:\\work>");
}

#[test]
fn a_prompt_may_end_in_a_full_stop() {
    for prompt in ["Enter the number of queens.", "Enter the size...", "Please input N!"] {
        adds_nothing(&format!("{prompt}\n@"));
        assert_eq!(Reader::new().size(3).read(prompt).unwrap().entries().len(), 0, "{prompt}");
    }
}

#[test]
fn words_may_run_into_a_row() {
    for frame in ["Type how many to place@", "Type how many to place. @", "Size of the board@"] {
        for listing in [LISTINGS[0], LISTINGS[2]] {
            let text = frame.replace('@', listing);
            let document = Reader::new().read(&text).expect(&text);
            assert!(document.entries().map(|it| it.board.is_solved()).eq([true; 2]), "{text}");
        }
    }
    for listing in &LISTINGS[..3] {
        let text = format!("{}Total: 3", listing.trim_end());
        let document = Reader::new().read(&text).expect(&text);
        assert!(document.entries().map(|it| it.board.is_solved()).eq([true; 2]), "{text}");
        assert_eq!(document.total().unwrap().count, 3, "{text}");
    }
    for text in ["Size of the board2 2 1 3\n3 1 4 2", "3 1 4 2\n2 2 1 3Done"] {
        let document = Reader::new().read(text).expect(text);
        assert_eq!(document.entries().filter(|it| !it.board.is_solved()).count(), 1, "{text}");
    }
    assert!(Reader::new().read("xQxx\nxxxQ\nQxxx\nxxQxxx").is_err());
}

#[test]
fn a_title_may_be_a_number_in_an_ornament() {
    for mark in ["*", "-", "#"] {
        let title = |number| format!("{0}{number}{0}\n", mark.repeat(9));
        let [first, second] = ["0100\n0001\n1000\n0010\n", "0010\n1000\n0001\n0100\n"];
        let text = format!("{}{first}{}{second}", title(1), title(2));
        let document = Reader::new().read(&text).expect(&text);
        assert!(document.entries().map(|it| it.board.is_solved()).eq([true; 2]), "{text}");
        assert!(Reader::new().read(&format!("{text}{}Done", title(3))).is_err(), "{text}");
    }
    let dashed = Reader::new().read("1 -\n2 4 1 3\n2 -\n3 1 4 2\n3 -\n2 4 1 3").unwrap();
    assert!(dashed.entries().map(|it| it.board.is_solved()).eq([true; 3]));
    let grid = "---1---\n1------\n----1--\n-1-----\n-----1-\n--1----\n------1\nDone";
    assert_eq!(queenly::notation::read(grid), "4 1 5 2 6 3 7".parse());
}

#[test]
fn an_ellipsis_may_stand_for_boards_that_are_left_out() {
    let [first, second] = [".Q..\n...Q\nQ...\n..Q.\n", "..Q.\nQ...\n...Q\n.Q..\n"];
    for ellipsis in ["...", "[...]", "(...)"] {
        let document = Reader::new().read(&format!("{first}\n{ellipsis}\n\n{second}")).unwrap();
        assert!(document.entries().map(|it| it.board.is_solved()).eq([true; 2]), "{ellipsis}");
    }
    // It is no row, and at the end it may be the start of one.
    for text in [".Q..\n...\nQ...\n..Q.".to_owned(), format!("{first}\n...")] {
        assert!(Reader::new().read(&text).is_err(), "{text}");
    }
    assert_eq!(queenly::notation::read("Q..\n...\n.Q."), "1 . 2".parse());
}

#[test]
fn a_measure_is_no_board_of_digits() {
    for line in ["Peak: 1324 KB", "Search: 1324 ns", "Search = 1324 microseconds"] {
        adds_nothing(&format!("{line}\n@{line}"));
    }
    let boards = |text: &str| Reader::new().expected_size(3).read(text).unwrap().entries().len();
    assert_eq!(boards("No solution\nComparisons: 1324"), 0);
    assert_eq!(boards("Total: 0\nComparisons: 1324"), 0);
    assert_eq!(boards("Total: 0\nSolution: 1324"), 1);
    assert_eq!(boards("Total: 0\n1324"), 1);
    let counts =
        Reader::new().expect_count().read("N = 2\nNo solution\nN = 12\nResult: 14200").unwrap();
    assert_eq!((counts.entries().len(), counts.total().unwrap().count), (0, 14_200));
}
