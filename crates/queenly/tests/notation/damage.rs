//! No text makes the reader panic.

use queenly::Random;
use queenly::notation::{Base, Format, Reader};

const PIECES: [&str; 48] = [
    "0",
    "1",
    "2",
    "3",
    "4",
    "10",
    "0100",
    "99999999999",
    "-1",
    "1.0",
    " ",
    " ",
    "\n",
    "\n",
    "\n\n",
    "\t",
    "\r",
    ",",
    ";",
    ":",
    "|",
    "/",
    "=",
    ".",
    "..",
    "-",
    "+",
    "*",
    "#",
    "Q",
    "x",
    "a",
    "a1",
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    "\"",
    "\\n",
    "♛",
    "第",
    "行",
    "row ",
    "\"queens\":",
    "Total ",
    "\x1b[",
];

fn read_somehow(text: &[u8], random: &mut Random) {
    let reader = match random.below(8) {
        0 => Reader::new().size(1 + random.below(5)),
        1 => Reader::new().format(Format::ALL[random.below(Format::ALL.len())]),
        2 => Reader::new().base([Base::Zero, Base::One][random.below(2)]),
        _ => Reader::new(),
    };
    let outcome = std::panic::catch_unwind(|| match reader.read_bytes(text) {
        Ok(document) => document.entries().all(|entry| entry.line > 0),
        Err(error) => !error.to_string().contains('\n'),
    });
    assert!(outcome.unwrap_or(false), "{reader:?} on {:?}", String::from_utf8_lossy(text));
}

#[test]
fn random_text_is_read_or_refused() {
    let mut random = Random::new(1);
    for _ in 0..50_000 {
        let text: String =
            (0..random.below(14)).map(|_| PIECES[random.below(PIECES.len())]).collect();
        read_somehow(text.as_bytes(), &mut random);
    }
}

#[test]
fn damaged_boards_are_read_or_refused() {
    let mut random = Random::new(2);
    let files = [include_str!("../data/one-board.txt"), include_str!("../data/two-boards.txt")];
    for sample in files.iter().flat_map(|file| file.split("\n%%%\n")) {
        for _ in 0..200 {
            let mut text = sample.as_bytes().to_vec();
            for _ in 0..1 + random.below(3) {
                let start = random.below(text.len() + 1);
                let longest = [1, 2, 4, 40][random.below(4)];
                let end = text.len().min(start + random.below(longest));
                let piece =
                    if random.below(3) == 0 { "" } else { PIECES[random.below(PIECES.len())] };
                text.splice(start..end, piece.bytes());
            }
            read_somehow(&text, &mut random);
        }
    }
}

#[test]
fn only_a_dot_joins_a_lisp_pair() {
    let boards = |first| Reader::new().read(&format!("{first} (1 . 3) (2 . 0) (3 . 2)"));
    let is_solved = |first| boards(first).is_ok_and(|it| it.board().is_ok_and(|it| it.is_solved()));
    assert_eq!(["(0 . 1)", "(0 None 1)", "(0, -1, 1)"].map(is_solved), [true, false, false]);
}
