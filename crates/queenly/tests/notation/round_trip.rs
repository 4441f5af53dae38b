//! Each format reads back what it holds.

use queenly::notation::{Base, Format, Reader, WriteError, Writer};
use queenly::{Board, Queen, Solution};

use crate::common::random_board;

fn listing(format: Format, solutions: &[Solution]) -> String {
    let mut writer = Writer::many(Vec::new(), format);
    solutions.iter().for_each(|solution| writer.solution(solution).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

#[test]
fn formats_are_as_documented() {
    let board = Solution::new(vec![1, 3, 0, 2]).unwrap().to_board();
    let texts = Format::ALL.iter().map(|format| format.text(&board).unwrap());
    let expected = [
        "2 4 1 3",
        "a2 b4 c1 d3",
        ". Q . .\n. . . Q\nQ . . .\n. . Q .",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
        "1Q2/3Q/Q3/2Q1",
        r#"{"n":4,"queens":[[0,1],[1,3],[2,0],[3,2]],"blocked":[]}"#,
        r#"[".Q..","...Q","Q...","..Q."]"#,
    ];
    assert_eq!(texts.collect::<Vec<_>>(), expected);
}

#[test]
fn leetcode_listings_are_one_json_array() {
    for (size, count) in [(1, 1), (3, 0), (6, 4)] {
        let solutions: Vec<_> = Board::new(size).unwrap().solutions().collect();
        let boards: Vec<Vec<String>> =
            serde_json::from_str(&listing(Format::LeetCode, &solutions)).unwrap();
        assert_eq!(boards.len(), count);
    }
}

#[test]
fn listings_read_back_with_no_help() {
    for size in [1, 4, 5, 6, 7, 8, 9, 10, 11, 16, 17] {
        let all: Vec<_> = Board::new(size).unwrap().solutions().take(100).collect();
        for (&format, solutions) in
            Format::ALL.iter().flat_map(|format| [(format, &all[..]), (format, &all[..1])])
        {
            let document = Reader::new().read(&listing(format, solutions)).unwrap();
            let boards = document.entries().map(|entry| entry.board);
            assert!(boards.eq(solutions.iter().map(Solution::to_board)), "{format}, N = {size}");
            assert_eq!(document.doubts(), []);
        }
    }
}

#[test]
fn large_solutions_read_back_with_no_help() {
    for size in [28, 100, 706] {
        // With N = 4 mod 6, the odd columns and then the even ones are a solution.
        let columns = (1..size).step_by(2).chain((0..size).step_by(2)).collect();
        let board = Solution::new(columns).unwrap().to_board();
        for format in Format::ALL {
            assert_eq!(format.text(&board).unwrap().parse(), Ok(board.clone()), "{format}");
        }
    }
}

#[test]
fn any_board_reads_back_as_far_as_its_format_holds_it() {
    for (seed, &format) in
        (0..3000).flat_map(|seed| Format::ALL.iter().map(move |format| (seed, format)))
    {
        let board = random_board(seed, if seed % 10 == 0 { 30 } else { 8 });
        let text = match format.text(&board) {
            Err(WriteError::SharedRow { .. }) if format == Format::Columns => continue,
            text => text.unwrap(),
        };
        let expected = match format {
            Format::Grid | Format::Json => board.clone(),
            _ => Board::with_queens(board.size(), board.queens()).unwrap(),
        };
        let reader = match format {
            Format::Squares if text.is_empty() => continue,
            Format::Squares => Reader::new().format(format).size(board.size()),
            Format::Columns => Reader::new().format(format).base(Base::One),
            _ => Reader::new().format(format),
        };
        let read = |reader: Reader| reader.read(&text).and_then(|document| document.board());
        assert_eq!(read(reader), Ok(expected.clone()), "{format}:\n{text}");

        // Without help it is the same board, or else the reader says that it is not sure.
        let has_dots = format != Format::Grid || text.contains('.');
        if board.size() > 2
            && has_dots
            && Reader::new().read(&text).is_ok_and(|document| document.doubts().is_empty())
            && format != Format::Squares
        {
            assert_eq!(read(Reader::new()), Ok(expected), "{format}:\n{text}");
        }
    }
}

#[test]
fn formats_refuse_what_they_cannot_hold() {
    let huge = Board::new(10_001).unwrap();
    assert!(matches!(Format::Grid.text(&huge), Err(WriteError::TooLarge { size: 10_001, .. })));
    let crowded = Board::with_queens(4, [Queen::new(1, 0), Queen::new(1, 2)]).unwrap();
    assert!(matches!(Format::Columns.text(&crowded), Err(WriteError::SharedRow { row: 1 })));
}
