//! What the words around the boards say: sizes, totals, titles and remarks.

use queenly::Board;
use queenly::check::{Checker, Expect};
use queenly::notation::{Problem, Reader};

/// The size and the total of a text, which must hold no board.
#[track_caller]
fn claims(reader: Reader, text: &str) -> (Option<usize>, Option<u128>) {
    let document = reader.read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(document.entries().len(), 0, "{text}");
    (document.size(), document.total().map(|total| total.count))
}

#[test]
fn totals_and_sizes_are_told_from_other_numbers() {
    for (line, size, total) in [
        ("Total solutions: 92", None, Some(92)),
        ("Total solutions: 5 (0.01 s)", None, Some(5)),
        ("Total solutions: 5 Time: 3 ms", None, Some(5)),
        ("Final answer: 92", None, Some(92)),
        ("摆法：92", None, Some(92)),
        ("Total: 14,200", None, Some(14_200)),
        ("Total,92,,,", None, Some(92)),
        ("92 solutions in 0.01 s", None, Some(92)),
        ("Found 2 solutions after 16 placements", None, Some(2)),
        ("Found 92 distinct solutions for N = 8.", Some(8), Some(92)),
        ("Total number of solutions for 8-queens is 92", Some(8), Some(92)),
        ("Solutions found by backtracking: 91", None, Some(91)),
        ("N=8 solutions: 92, nodes: 2057", Some(8), Some(92)),
        ("There are a total of 92 solutions on an 8x8 board", Some(8), Some(92)),
        ("Showing the first 3 of 92 solutions", None, Some(92)),
        ("Solution count: 92", None, Some(92)),
        ("count = 92", None, Some(92)),
        ("total solution(s): 92", None, Some(92)),
        ("Total Ways 92", None, Some(92)),
        ("No. of solution: 92", None, Some(92)),
        ("no of solution=92", None, Some(92)),
        ("Number of solution for N = 8 is 92", Some(8), Some(92)),
        ("We found 92 number of possible variations", None, Some(92)),
        ("92 no. of solutions", None, Some(92)),
        ("Possible number of placings: 92", None, Some(92)),
        ("方案种数:92", None, Some(92)),
        ("92个找到了", None, Some(92)),
        ("8 皇后问题的解有 92 个", Some(8), Some(92)),
        ("解决方案的数量为:92", None, Some(92)),
        ("找到92个", None, Some(92)),
        ("92 feasible solutions", None, Some(92)),
        ("92 non-attacking placements", None, Some(92)),
        ("No. of possible solution = 92", None, Some(92)),
        ("Final count: 92", None, Some(92)),
        ("Number of solutions for 8 is 92", Some(8), Some(92)),
        ("Total for input 8: 92", Some(8), Some(92)),
        ("Total solutions of 8 is 92", Some(8), Some(92)),
        ("Solutions for column 1: 4", None, None),
        ("Solutions found in 0.3 ms: 92", None, Some(92)),
        ("Number of solutions using 4 threads: 92", None, Some(92)),
        ("Total solutions (method 2): 92", None, Some(92)),
        ("Time for all solutions (4 threads): 92", None, None),
        ("Total arrangement: 92", None, Some(92)),
        ("Grand total: 92", None, Some(92)),
        ("There is 1 possible way", None, Some(1)),
        ("一共有92情况", None, Some(92)),
        ("共2057步", None, None),
        ("棋盘共36格", None, None),
        ("结果数组长度:4", None, None),
        ("每个解有4个元素", None, None),
        ("Safe placements: 16", None, None),
        ("The 3 way is:", None, None),
        ("8皇后問題共有92個解", Some(8), Some(92)),
        ("總數:92", None, Some(92)),
        ("請輸入皇后數:3\n無解", Some(3), Some(0)),
        ("For 3 queens there are 0 solutions", Some(3), Some(0)),
        ("Give the no. of queens for a solution", None, None),
        ("Cost of solution: 5", None, None),
        ("Fitness of solution: 28", None, None),
        ("$ tclsh 8queens.tcl 6", None, None),
        ("Number of answers: 92", None, Some(92)),
        ("92 in total", None, Some(92)),
        ("Models       : 92", None, Some(92)),
        ("8皇后问题共有92种解法", Some(8), Some(92)),
        ("当前共有5种解法", None, Some(5)),
        ("一共有92解法", None, Some(92)),
        ("solutionCount: 92", None, Some(92)),
        ("totalSolutions = 92, totalNodes = 2057", None, Some(92)),
        ("解的个数:92", None, Some(92)),
        ("皇后个数:6", Some(6), None),
        ("Number of queens: 8", Some(8), None),
        ("Solutions for 8 queens:", Some(8), None),
        ("Answer on a 4 * 4 board:", Some(4), None),
        ("Dimension: 5", Some(5), None),
        ("NQueens(5)", Some(5), None),
        ("n_queens(8): 92 solutions", Some(8), Some(92)),
        ("queen(5)", None, None),
        ("Population size: 100", None, None),
        ("Solution 3:", None, None),
        ("Solution #3 of 92", None, None),
        ("Found solution 3", None, None),
        ("第3种解法:", None, None),
        ("Total time: 12 ms", None, None),
        ("Time to find all solutions: 12", None, None),
        ("Total nodes: 2057", None, None),
        ("总共用时:12", None, None),
        ("First 3 solutions:", None, None),
        ("10皇后问题共有724个解", Some(10), Some(724)),
        ("1皇后问题共有1个解", Some(1), Some(1)),
        ("Size: 10x10", Some(10), None),
        ("11x11 board has 2680 solutions", Some(11), Some(2680)),
        ("There are 92 possibilities", None, Some(92)),
        ("The answer is 92", None, Some(92)),
        ("Q(8) = 92", None, Some(92)),
        ("solutions(8) = 92", None, Some(92)),
        ("Total solutions - 92", None, Some(92)),
        ("摆法数量：92", None, Some(92)),
        ("合计 92", None, Some(92)),
        ("nodes=2057 solutions=92", None, Some(92)),
        ("nodes 2057 solutions 92", None, Some(92)),
        ("Backtracks: 2057 Solutions: 92", None, Some(92)),
        ("n=8 time=0.25 total=92", Some(8), Some(92)),
        ("time: 0.25 solutions: 92", None, Some(92)),
        ("0.25 solutions: 92", None, Some(92)),
        ("Time: 17 ms | Solutions: 92", None, Some(92)),
        ("2057 nodes solutions=92", None, Some(92)),
        ("92 solutions seed: 17", None, Some(92)),
        ("time: 0.25 Solutions found: 92", None, Some(92)),
        ("皇后数:8 节点数:153 共找到92个解", Some(8), Some(92)),
        ("解数:92 皇后数:8", Some(8), Some(92)),
        ("steps = 894 Total solutions = 92", None, Some(92)),
        ("Solutions: 92 took 0.25 seconds", None, Some(92)),
        ("894 iterations 92 solutions 0.25 s", None, Some(92)),
        ("Total: 92 Unique solutions: 12", None, Some(92)),
        ("Unique solutions: 12 Total solutions: 92", None, Some(92)),
        ("第3步 总数:17", None, None),
        ("解数:92 尝试153次", None, Some(92)),
        ("尝试153次 方案数:92", None, Some(92)),
        ("Total: 92 solutions 17 ms", None, Some(92)),
        ("耗时:0.25 解的个数:92", None, Some(92)),
        ("All solutions found! Elapsed: 17", None, None),
        ("Runtime for all solutions is 0.25", None, None),
        ("**Total:** 92", None, Some(92)),
        ("Total: **92**", None, Some(92)),
        ("| Total | 92 |", None, Some(92)),
        ("[INFO] total=92", None, Some(92)),
        ("---92 solutions---", None, Some(92)),
        ("92 solutions / 2057 nodes", None, Some(92)),
        ("92 solutions, 1234 solutions/s", None, Some(92)),
        ("Speed: 1234.5 solutions per second", None, None),
        ("real 0.01 solutions 92", None, Some(92)),
        ("Method 1 total solutions: 92", None, Some(92)),
        ("Algorithm 2 solutions: 92", None, Some(92)),
        ("Method 1 solutions found: 92", None, Some(92)),
        ("totalNQueens(8) = 92", Some(8), Some(92)),
        ("count_queens(8) -> 92", Some(8), Some(92)),
        ("Backtracking algorithm 92 solutions time: 17", None, Some(92)),
        ("n=8时共有92组解", Some(8), Some(92)),
        ("当n为8的时候有92个解", Some(8), Some(92)),
        ("当N=8时方案数为92", Some(8), Some(92)),
        ("N=8 时有 92 个解", Some(8), Some(92)),
        ("8皇后时共有92个解", Some(8), Some(92)),
        ("8x8棋盘时共有92种摆法", Some(8), Some(92)),
        ("问题规模：8皇后，解：92个", Some(8), Some(92)),
        ("八皇后时共有92个解", None, Some(92)),
        ("放第3个皇后时有2种选择", None, None),
        ("放置第6个皇后时找到1个解", None, None),
        ("n=8时共耗时17", Some(8), None),
        ("n=8时共回溯17次", Some(8), None),
        ("n=8 时间共17", Some(8), None),
        ("每秒1234个解", None, None),
        ("1234个解/秒", None, None),
        ("We found 92 configurations.", None, Some(92)),
        ("Generated 92 valid boards", None, Some(92)),
        ("Printed 92 boards", None, Some(92)),
        ("N=8 has 92 placements", Some(8), Some(92)),
        ("# 92 solutions", None, Some(92)),
        ("(92) solutions found", None, Some(92)),
        ("Process 2 solution 1:", None, None),
        ("Queen count: 8", Some(8), None),
        ("Solving for N 8", Some(8), None),
        ("8 QUEEN", Some(8), None),
        ("n的值为8", Some(8), None),
        ("Done! Count: 92", None, Some(92)),
        ("Found '92' solutions", None, Some(92)),
        ("Total solutions (92)", None, Some(92)),
        ("Total solutions for 8 queens :- 92", Some(8), Some(92)),
        ("*** Total solutions for N=8: 92 ***", Some(8), Some(92)),
        ("Solutions for N -> 8", Some(8), None),
        ("Solutions (0-indexed):", None, None),
        ("Solutions, 1-based:", None, None),
        ("Finding solutions... 100%", None, None),
        ("All solutions found - 17 ms", None, None),
        ("count_solutions(8)", None, None),
        ("894 placements tried", None, None),
        ("The search space has 720 configurations", None, None),
        ("1) Total solutions", None, None),
        ("Press 1 for all solutions, 2 for one solution", None, None),
        ("No of Queens: 8", Some(8), None),
        ("# 8 queens", Some(8), None),
        ("Solutions for N --> 8", Some(8), None),
        ("N => 8", Some(8), None),
        ("Enter N := 8", Some(8), None),
        ("Enter N to see all solutions: 8", Some(8), None),
        ("Enter the number of queens - 8", Some(8), None),
        ("Solutions for board size: 8", Some(8), None),
        ("求解8皇后。", Some(8), None),
        ("It works for n > 3", None, None),
        (r#"{"num_queens": 8, "no_of_solutions": 92}"#, Some(8), Some(92)),
        (r#"{"n": 8, "num_queens": 3, "total_valid_solutions": 92}"#, Some(8), Some(92)),
        (r#"{"n": 8, "解的个数": 92}"#, Some(8), Some(92)),
        (r#"{"n": 8, "solution_number": 3}"#, Some(8), None),
        ("Total queens placed: 8", None, None),
        ("Total for 8 queens: 92", Some(8), Some(92)),
        ("Total: 0.25", None, None),
        ("ans = -1", None, None),
        ("Solution - 3", None, None),
        ("12:30:45 2024", None, None),
        ("Student 20231234", None, None),
        ("ID: 2021001234", None, None),
        ("Version 1.0.2 (c) 2020", None, None),
        ("Unique solutions: 12", None, None),
    ] {
        assert_eq!(claims(Reader::new(), line), (size, total), "{line}");
    }
}

#[test]
fn any_mark_ties_a_total_to_its_label() {
    for label in ["Total", "Solutions", "No. of solutions", "count", "解的个数"] {
        for tie in [" :- ", " is :- ", " -> ", " --> ", " => ", " >> ", " - ", "... ", " ~ ", " → "]
        {
            let line = format!("{label}{tie}92");
            assert_eq!(claims(Reader::new(), &line), (None, Some(92)), "{line}");
        }
    }
}

#[test]
fn a_total_below_zero_or_not_whole_is_refused() {
    for (line, numbers) in [
        ("count = #", &["-1", "-858993460", "2.5"][..]),
        ("There are # ways.", &["-1", "2.5"]),
        ("Found # solutions in 0.01 s", &["-1", "2.5"]),
        ("Found # solutions 2", &["-1", "2.5"]),
        ("Number of solutions is #", &["-1", "2.5"]),
        ("The total solutions are #", &["-1", "2.5"]),
        ("Unique solutions: #", &["-1", "11.5"]),
        ("方案总数为#", &["-1", "2.5"]),
        ("共有#种解法", &["-1", "2.5"]),
        ("Total,#", &["-1"]),
        ("ans = #", &["-2"]),
    ] {
        for &number in numbers {
            let text = format!("2 4 1 3\n3 1 4 2\n{}", line.replace('#', number));
            let error = Reader::new().read(&text).expect_err(&text);
            assert_eq!(error.place.unwrap().line, 3, "{text}");
            assert!(error.to_string().contains(number), "{text}: {error}");
        }
    }
}

#[test]
fn a_total_of_classes_is_no_total_of_solutions() {
    let text = "Total: 92\nUnique solutions: 12";
    assert_eq!(claims(Reader::new(), text), (None, Some(92)));
}

#[test]
fn a_count_is_told_from_the_figures_around_it() {
    for (size, text, total) in [
        (8, "92\n\nProcess finished with exit code 0", 92),
        (8, "Student 20231234\nThe 8 queens problem has 92 solutions.", 92),
        (8, "Running on 4 threads, seed 42\n8\n92", 92),
        (8, "N = 8: 92.0", 92),
        (1, "1\nNone", 1),
        (3, "3\n无解", 0),
    ] {
        let reader = Reader::new().expected_size(size).expect_count();
        assert_eq!(claims(reader, text).1, Some(total), "{text}");
    }
}

#[test]
fn a_line_that_is_printed_as_the_boards_are_is_no_remark() {
    for (text, line) in [
        ("#1 2 4 1 3\n#2 3 1", 2),
        ("Queens: 2, 4, 1, 3.\nQueens: 3, 1,", 2),
        ("1) List(2, 4, 1, 3)\n2) List(3,", 2),
        ("15863724 ok\n16837425 ok\n174 ok", 3),
        ("== 1 ==\n== 2 ==\n3 1 4 2", 1),
        ("(1, 3, 0, 2)\n(2)", 2),
        ("[2]\n[3, 1, 4, 2]", 1),
        ("2-4-1-3\n3-1-?-2", 2),
        ("2-4-1-3\n?-?-?-?", 2),
        ("Solution: 2-4-1-3\nSolution: ?-?-?-?", 2),
        ("1 - 2 4 1 3\n2 - 3 1 4 2\n3 -", 3),
        ("N=4: 2413\nN=4: 314", 2),
        ("Solution:\n2\nSolution:\n3 1 4 2", 2),
        ("Solution:\n1\nSolution:\n2031", 1),
        ("Solution:\n2031\nSolution:\n2", 3),
        ("Solution:\n(0,1) (1,3) (2,0) (3,2)\nSolution:\n2", 3),
        ("Solution:\n2\n4\n1\n3\nSolution:\n2", 6),
        ("Solution:\n.Q..\n...Q\nQ...\n..Q.\nSolution:", 6),
        ("结果：\n2 4 1 3\n结果：\n结果：\n3 1 4 2", 3),
        ("Columns: 2 4 1 3\nColumns:", 2),
        ("columns = 2 4 1 3\ncolumns =", 2),
        ("Result:\n2 4 1 3\nResult:\n3 1 4 2\nResult:", 5),
        ("Way 0\n2 4 1 3\nWay 1\n3 1 4 2\nWay 2", 5),
        ("Columns:\nColumns: 2 4 1 3", 1),
        (",A,B,C,D\n4,,Q,,\n3,,,,Q\n2,Q,,,\n1,,,Q,\n\n,A,B,C,D\n4,,,,\n3,,,,\n2,,,,\n1,,,,", 7),
        ("Solution: 2-4-1-3\nSolution: None-1-4-2", 2),
        ("row 1, column 2\nrow 2, column 4\nrow 3, column 1\nrow 4, column 3\nrow 1, colum", 5),
        ("Board 1\nBoard 2\n3 1 4 2", 1),
        ("Queen 1: row 1, column 1\nQueen 2: row 2, co", 2),
        ("1) List(2, 4, 1, 3)\n2) List()", 2),
        ("array([])\narray([2, 4, 1, 3])", 1),
        ("{0: 1, 1: 3, 2: 0, 3: 2}\n{}", 2),
        ("(246135)\n(362514)\n(4152)", 3),
        ("Queen 0 -> 1\nQueen 1 -> 3\nQueen 2 -> 0\nQueen 3 -> 2\nQueen 0 -> None", 5),
    ] {
        let error = Reader::new().read(text).expect_err(text);
        assert_eq!((error.problem, error.place.unwrap().line), (Problem::CutShort, line), "{text}");
    }
}

#[test]
fn a_log_that_shares_words_with_its_board_is_passed_over() {
    for text in [
        "Generation 1, fitness 4\nGeneration 25, fitness 6: [1, 3, 0, 2]",
        "Best fitness: 5\nBest: [1, 3, 0, 2], fitness: 6",
        "Conflicts: 3\n2 4 1 3 (0 conflicts)",
        "**** Board ****\n2 4 1 3\n**** Board ****",
        "N = 3\nSolution:\nN = 4\nSolution:\n2 4 1 3\nN = 2\nSolution:",
        "2 4 1 3\nNone",
        "(1, 3, 0, 2)\n(0.012)",
        ";;q;;;seen\n;;;;q;seen\n;q;;;;seen\n;;;q;;seen\n;;;;;seen",
        "No solution\nNo solution\nNo solution\nNo solution\n2 4 1 3",
        "**Q** = queen\n. Q . .\n. . . Q\nQ . . .\n. . Q .",
        "[12:30:45]\n[1, 3, 0, 2]\n[Finished in 0.1s]",
        "2413\npid [1234]\n(2020)",
        "li@lab:~/8/q$ ./a.out\n2 4 1 3",
        "20231234 2024-01-02\n2 4 1 3",
        "4×4\n2 4 1 3",
        "Enter N: 4\nEnter your choice: 1\n2 4 1 3",
        "Enter N: 4\nEnter the column of the first queen: 2\n2 4 1 3",
        "请输入选项：2\n2 4 1 3",
        "python.exe D:/code/8queens.py\n2 4 1 3",
        "$ gcc 8-queens.c && ./8queens\n2 4 1 3",
        "No solution for N = 3\n2 4 1 3",
        "2 4 1 3\nThere is no solution for n=2,3",
        "2 4 1 3\nContinue? (1/0): 0",
        "4-Queens lab: 2024\n2413",
        "N=4 time: 1234\nN=4 time: 1233\n2 4 1 3",
        "??????\n2 4 1 3",
        "Step 0\nStep 1\n2 4 1 3",
        "Solution 1:\nsolution = [1, 3, 0, 2]",
        "Queens placed: 4\nQueens placed at: a2 b4 c1 d3",
    ] {
        assert_eq!(text.parse(), "2 4 1 3".parse::<queenly::Board>(), "{text}");
    }
}

#[test]
fn a_count_of_some_solutions_is_no_total() {
    let is_right = |lines: &str, total: &str| {
        let text = format!("N = 8\n{}", lines.replace('#', total));
        let document = Reader::new().expect_count().read(&text).unwrap();
        let checker = Checker::expecting(Board::new(8).unwrap(), Expect::Count).unwrap();
        checker.finish_with(&document).is_ok()
    };
    for lines in [
        "Thread 0 found 46 solutions\nThread 1 found 46 solutions\nTotal: #",
        "# solutions\nrank 0: 90 solutions\nrank 1: 2 solutions\nrank 2: 0 solutions",
        "Progress: 40 solutions\nTotal: #",
        "Solutions: #\nDuplicate solutions: 0\nPossible arrangements: 40320",
        "Total: #\n89 solutions not shown",
        "Non-attacking arrangements: #\nNon-solutions: 716\nWrong solutions: 0",
        "Solutions requested: 100\nPrinting up to 3 solutions\nTotal: #\nSaved to solutions8.txt",
        "Printed 3 solutions\nFound # solutions",
        "Only the first 3 are shown. There are #.",
        "输出了3个解，省略89个解，共#个解",
        "共访问2057个节点\n共#个解",
        "共#个解，仅显示3个解",
        "Expected: 92, got: #",
        "# (0.01 s)",
    ] {
        assert_eq!([is_right(lines, "92"), is_right(lines, "93")], [true, false], "{lines}");
    }
    for lines in
        ["Total: 92, unique: #", "92 solutions, # fundamental", r#"{"total": 92, "unique": #}"#]
    {
        assert_eq!([is_right(lines, "12"), is_right(lines, "13")], [true, false], "{lines}");
    }
    assert!(!is_right("Brute force: 46 solutions\nBacktracking: 46 solutions\nTotal: #", "92"));
}
