use std::fs;

use serde_json::Value;
use tiny_skia::Pixmap;

use crate::{Ran, run, run_with};

/// Draws into a new folder, and gives the file.
fn draw(arguments: &[&str], name: &str) -> (Vec<u8>, Ran) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let ran = run(&[&["draw", "--json", "-o", path.to_str().unwrap()], arguments].concat());
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    (fs::read(path).unwrap(), ran)
}

fn queens_and_texts(svg: &[u8]) -> (usize, Vec<String>) {
    let document = roxmltree::Document::parse(str::from_utf8(svg).unwrap()).unwrap();
    let named =
        |name: &'static str| document.descendants().filter(move |node| node.has_tag_name(name));
    (named("use").count(), named("text").map(|node| node.text().unwrap().to_owned()).collect())
}

/// A GIF as a decoder that shares no code with our encoder shows it: the RGB of its last frame, and
/// each frame's time in hundredths of a second. It follows the GIF89a specification.
fn play(gif: &[u8]) -> (Vec<[u8; 3]>, Vec<usize>) {
    let word = |at: usize| usize::from(u16::from_le_bytes([gif[at], gif[at + 1]]));
    let blocks = |at: &mut usize| {
        let mut data = Vec::new();
        while let length @ 1.. = usize::from(gif[*at]) {
            data.extend(&gif[*at + 1..][..length]);
            *at += length + 1;
        }
        *at += 1;
        data
    };
    assert!(
        gif.starts_with(b"GIF89a")
            && gif.windows(16).any(|bytes| bytes == b"NETSCAPE2.0\x03\x01\0\0\0")
    );
    let palette: &[[u8; 3]] = &gif[13..].as_chunks().0[..2 << (gif[10] & 7)];
    let (mut screen, mut delays) = (vec![[0; 3]; word(6) * word(8)], Vec::new());
    let (mut at, mut transparent) = (13 + 3 * palette.len(), None);
    while gif[at] != b';' {
        if gif[at] == b'!' {
            if gif[at + 1] == 0xf9 {
                delays.push(word(at + 4));
                transparent = Some(gif[at + 6]).filter(|_| gif[at + 3] & 1 == 1);
            }
            at += 2;
            blocks(&mut at);
            continue;
        }
        let ([left, top, width, height], code_bits) =
            ([1, 3, 5, 7].map(|field| word(at + field)), gif[at + 10]);
        at += 11;
        let pixels = unpack(&blocks(&mut at), code_bits.into());
        assert_eq!(pixels.len(), width * height);
        for (index, &pixel) in
            pixels.iter().enumerate().filter(|(_, pixel)| Some(**pixel) != transparent)
        {
            screen[(top + index / width) * word(6) + left + index % width] =
                palette[usize::from(pixel)];
        }
    }
    (screen, delays)
}

/// LZW. A word of the dictionary is a stretch of the output.
fn unpack(data: &[u8], code_bits: usize) -> Vec<u8> {
    let (clear, mut at) = (1 << code_bits, 0);
    let (mut pixels, mut words) = (Vec::new(), Vec::<std::ops::Range<usize>>::new());
    loop {
        let bits = ((clear + 1 + words.len()).ilog2() as usize + 1).min(12);
        let code: usize = (0..bits)
            .map(|bit| usize::from(data[(at + bit) / 8] >> ((at + bit) % 8) & 1) << bit)
            .sum();
        at += bits;
        let start = pixels.len();
        if code == clear + 1 {
            return pixels;
        } else if code == clear {
            words.clear();
            continue;
        } else if code < clear {
            pixels.push(code as u8);
        } else {
            let word = words[code - clear - 2].clone();
            pixels.extend_from_within(word.start..word.end - 1);
            pixels.push(pixels[word.end - 1]);
        }
        words.push(start..pixels.len() + 1);
    }
}

#[test]
fn the_search_of_six_is_a_small_looping_gif_of_every_step() {
    let (gif, ran) = draw(&["6", "--method", "backtrack"], "six.gif");
    assert!(gif.len() < 1_000_000, "{} bytes", gif.len());
    assert_eq!(ran.stderr, "");
    let (_, delays) = play(&gif);
    assert_eq!(delays.len(), 305);
    assert_eq!(delays.iter().filter(|&&delay| delay == 200).count(), 4, "a hold on each solution");
}

#[test]
fn the_last_frame_of_a_gif_is_the_picture_of_that_step() {
    let (gif, _) =
        draw(&["5", "--first", "--show-tries", "--lang", "zh", "--width", "600"], "first.gif");
    let (png, _) =
        draw(&["5", "--first", "--show-tries", "--lang", "zh", "--width", "600"], "first.png");
    let ((screen, _), still) = (play(&gif), Pixmap::decode_png(&png).unwrap());
    assert_eq!(screen.len(), still.pixels().len());
    // The counters differ, and edges have fewer shades. The upper half has neither counters nor bar.
    let differs = |(shown, pixel): (&[u8; 3], &tiny_skia::PremultipliedColorU8)| {
        shown[1].abs_diff(pixel.green()) > 60
    };
    assert_eq!(
        screen
            .iter()
            .zip(still.pixels())
            .take(screen.len() / 2)
            .filter(|&pair| differs(pair))
            .count(),
        0
    );
}

#[test]
fn a_long_search_is_sampled_and_says_so() {
    let (gif, ran) = draw(&["8", "--frames", "12"], "eight.gif");
    assert_eq!(play(&gif).1.len(), 12);
    assert!(ran.stderr.contains("12 frames of 4,112 steps"), "{}", ran.stderr);
    assert_eq!(serde_json::from_str::<Value>(&ran.stdout).unwrap()["complete"], false);
}

#[test]
fn every_method_can_be_filmed() {
    for &method in queenly::search::Method::ALL {
        for size in ["1", "3", "5"] {
            let (gif, _) = draw(
                &[
                    size,
                    "--method",
                    method.name(),
                    "--frames",
                    "4",
                    "--show-tries",
                    "--width",
                    "200",
                ],
                "a.gif",
            );
            assert!((1..=4).contains(&play(&gif).1.len()), "{method}, N = {size}");
        }
    }
}

#[test]
fn an_svg_has_its_queens_coordinates_and_captions() {
    let (queens, texts) = queens_and_texts(&draw(&["2 4 1 3"], "BOARD.SVG").0);
    assert_eq!((queens, texts.concat().as_str()), (4, "1a2b3c4d"));
    assert_eq!(queens_and_texts(&draw(&["8", "--solutions"], "all.svg").0).0, 92 * 8);
    assert_eq!(queens_and_texts(&draw(&["8", "--unique"], "unique.svg").0).0, 12 * 8);
    assert_eq!(queens_and_texts(&draw(&["2 4 1 3\n3 1 4 2"], "two.svg").0).0, 8);
    let (_, texts) = queens_and_texts(&draw(&["8", "--step", "1", "--lang", "zh"], "step.svg").0);
    assert!(texts.contains(&"回溯".to_owned()), "{texts:?}");
}

#[test]
fn a_png_has_its_queens_on_their_squares() {
    let picture = Pixmap::decode_png(&draw(&["2 4 1 3", "--width", "440"], "board.png").0).unwrap();
    assert_eq!(picture.width(), 440);
    let is_queen = |row: u32, column: u32| {
        picture.pixel(77 + 100 * column, 72 + 100 * row).unwrap().red() < 80
    };
    let queens: Vec<_> = (0..16)
        .map(|square| (square / 4, square % 4))
        .filter(|&(row, column)| is_queen(row, column))
        .collect();
    assert_eq!(queens, [(0, 1), (1, 3), (2, 0), (3, 2)]);
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.png");
    let name = path.to_str().unwrap();
    fs::write(&path, "old").unwrap();
    let cases: [(&[&str], i32, &str); 4] = [
        (&["1001"], 2, "up to N = 1000"),
        (&["8", "--method", "mrv"], 2, ".gif"),
        (&["3", "--solutions"], 1, "no solution"),
        (&["1", "--width", "10000"], 2, "past the limit"),
    ];
    for (arguments, code, cause) in cases {
        let ran = run_with(&[&["draw", "-o", name], arguments].concat(), "");
        assert!(ran.code == code && ran.stderr.contains(cause), "{arguments:?}: {}", ran.stderr);
    }
    #[cfg(unix)]
    {
        // A limit on the size of files fails the write half way, as a full disk does.
        let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" draw 8 -o "$1""#;
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", script, env!("CARGO_BIN_EXE_queenly"), name]).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).starts_with("error: cannot write"));
    }
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_gif_keeps_a_speed_that_its_delays_cannot_hold_one_by_one() {
    let delays = play(&draw(&["8", "--step", "41", "--speed", "40", "--width", "60"], "a.gif").0).1;
    assert_eq!(delays[1..=40].iter().sum::<usize>(), 100);
}

#[test]
fn a_full_sheet_advises_a_larger_limit_only_if_there_is_one() {
    let note = |limit| draw(&["11", "--solutions", "--limit", limit], "a.svg").1.stderr;
    assert!(note("5").contains("--limit") && note("1000").contains("queenly list"));
    assert!(!note("1000").contains("--limit"));
}

#[test]
fn steps_go_on_a_sheet_with_their_sentences_in_the_chosen_coordinates() {
    let ran = run(&["draw", "4", "--steps", "1..3", "--coords", "0", "--lang", "en", "-o", "-"]);
    let texts = queens_and_texts(ran.stdout.as_bytes()).1.join(" ");
    assert!(texts.contains("Step 1 0 0 1 1 2 2 3 3 Place a queen on row 0, column 0."), "{texts}");
    assert!(texts.ends_with("No safe square is left on row 2: take back (1,2)."), "{texts}");
}

#[test]
fn a_tree_has_a_node_for_each_placement_or_try() {
    let squares = |arguments: &[&str]| {
        let (_, texts) = queens_and_texts(&draw(arguments, "tree.svg").0);
        texts.iter().filter(|text| text.len() == 2).count()
    };
    assert_eq!(squares(&["4", "--tree"]), 16);
    assert_eq!(squares(&["4", "--tree", "--show-tries"]), 60);
    assert_eq!(squares(&["8", "--tree", "--first"]), 113);
    for (arguments, cause) in [(["30", "brute"], "--first"), (["8", "hill-climb"], "no tree")] {
        let ran = run(&["draw", arguments[0], "-m", arguments[1], "--tree", "-o", "-"]);
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn a_pdf_has_a_page_for_each_dozen_steps_and_an_index_that_points_at_its_objects() {
    let pdf = draw(&["5", "--steps", "0..24"], "steps.pdf").0;
    let text: String = pdf.iter().map(|&byte| char::from(byte.min(127))).collect();
    assert!(text.starts_with("%PDF-") && text.contains("/Count 3"));
    let index = text.rsplit("startxref\n").next().unwrap().lines().next().unwrap();
    let entries = text[index.parse::<usize>().unwrap()..].lines().skip(3);
    let offsets: Vec<usize> = entries.map_while(|entry| entry.get(..10)?.parse().ok()).collect();
    assert_eq!(offsets.len(), 9);
    for (number, offset) in (1..).zip(offsets) {
        assert!(text[offset..].starts_with(&format!("{number} 0 obj")));
    }
}

#[test]
fn a_time_limit_ends_a_long_drawing_with_nothing_written() {
    let folder = tempfile::tempdir().unwrap();
    for (name, arguments) in [("a.gif", ["8", "--frames=4000"]), ("a.svg", ["30", "--solutions"])] {
        let path = folder.path().join(name);
        let limit = ["draw", "--timeout", "0.01", "-o", path.to_str().unwrap()];
        let ran = run(&[&limit[..], &arguments].concat());
        assert!(ran.code == 3 && ran.stderr.contains("time limit") && !path.exists(), "{name}");
    }
}

#[test]
fn the_textbook_board_shows_its_17_pairs_and_its_best_moves_of_12() {
    let svg = draw(&["5 6 7 4 5 6 7 6", "--conflicts", "--lang", "en"], "table.svg").0;
    let (queens, texts) = queens_and_texts(&svg);
    assert_eq!((queens, texts.iter().filter(|text| *text == "12").count()), (8, 8));
    assert_eq!(texts.last().unwrap(), "The board has 17 attacking pairs. The best moves leave 12.");
}
