use queenly::puzzle::{Puzzle, Regions, read};

const ROWS: [&str; 4] = ["ABCC", "AACC", "ADDC", "DDDD"];

fn sample() -> Puzzle {
    Regions::from_letters(&ROWS).unwrap().into()
}

#[test]
fn a_grid_reads_the_same_however_it_is_laid_out() {
    for text in [
        "ABCC\nAACC\nADDC\nDDDD",
        "\u{feff}abcc\r\naacc\r\nADDC\r\ndddd\r\n\r\n",
        "ABCC\n\nAACC\n\nADDC\n\nDDDD\n",
        "  A B C C\n  A A C C\n  A D D C\n  D D D D\n",
        "Level 12,,,\n,,,\nA,B,C,C\nA,A,C,C\nA,D,D,C\nD,D,D,D\n",
        "Monday\nABCC\nAACC\nADDC\nDDDD",
        "Puzzle\n\nABCC\nAACC\nADDC\nDDDD\n\nGood luck!",
        "第 3 关\n# by Ann\nＡＢＣＣ\nAACC\nADDC\nDDDD",
        "ABCC/AACC/ADDC/DDDD",
        "ABCC AACC ADDC DDDD",
        r#"["ABCC", "AACC", "ADDC", "DDDD"]"#,
        "[['A','B','C','C'], ['A','A','C','C'], ['A','D','D','C'], ['D','D','D','D']]",
        "```\n|A|B|C|C|\n|-|-|-|-|\n|A|A|C|C|\n|A|D|D|C|\n|D|D|D|D|\n```",
        "4 A B C C\n3 A A C C\n2 A D D C\n1 D D D D\n  a b c d\n",
        r#"{"regions": [[1,2,3,3], [1,1,3,3], [1,4,4,3], [4,4,4,4]]}"#,
        &sample().to_json(Some(&[1, 3, 0, 2])),
    ] {
        assert_eq!(read(text), Ok(Some(vec![sample()])), "{text}");
    }
    let two = format!("{0}\n\n{0}\nPuzzle 3\n{0}", sample());
    assert_eq!(read(&two), Ok(Some(vec![sample(); 3])));
}

#[test]
fn a_faulty_grid_gets_an_error_that_names_the_fault() {
    for (text, fault) in [
        ("ABCC\nAACC\nADD\nDDDD", "row 3 of the grid has 3 squares, but the others have 4"),
        ("ABC AACC ADDC DDDD", "row 1 of the grid has 3 squares"),
        ("ABCCC\nAACC\nADDC\nDDDD", "row 1 of the grid has 5 squares"),
        (
            "AACC\nAACC\nADDC\nDDDD",
            "too few regions: a 4×4 puzzle needs 4, but this one has 3 (A, C, D)",
        ),
        ("ABCE\nAACC\nADDC\nDDDD", "too many regions"),
        ("ABCC\nAACC\nADDC", "3 rows of 4 squares"),
        ("ABCC\nAA?C\nADDC\nDDDD", "row 2 of the grid holds '?'"),
        ("ABCC\nAACC\nADDC\nDDDD\n\nABCC\nAAC\nADDC\nDDDD", "line 6: row 2 of"),
        (r#"{"n": 5, "regions": [[0,1],[0,1]]}"#, "a 5×5 board, but the regions are 2×2"),
        (r#"{"regions": "ABCC"}"#, "line 1 column"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn boards_and_prose_are_left_to_the_board_reader() {
    for text in [
        "XQXX\nXXXQ\nQXXX\nXXQX",
        "OQXO\nOOOQ\nQOOO\nOOQO",
        "Answer\nX Q X X\nX X X Q\nQ X X X\nX X Q X",
        "XQXX\nXXQ\nQXXX\nXXQX",
        "Answer\nXQXX\nXXQ\nQXXX\nXXQX",
        ",Q,,\nValues,,,\n,,,Q\nQ,,,\n,,Q,",
        ". Q . .\n. . . Q\nQ . . .\n. . Q .",
        "1Q2/3Q/Q3/2Q1",
        "a2 b4 c1 d3",
        "no solution",
        "There is no solution",
        "There does not exist any valid board",
        "Not possible for this one",
        "enter no of queens: ",
        "row,col\n",
        "not yet",
        "none\nleft",
        "No solution exists\nfor this board",
        "Q",
        "",
    ] {
        assert_eq!(read(text), Ok(None), "{text}");
    }
}
