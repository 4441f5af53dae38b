//! The captions of pictures come from two crates, so this test belongs to neither.

use std::fs;
use std::path::Path;

#[test]
fn the_font_has_every_character_of_the_captions() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    let font = fs::read(crates.join("queenly-draw/font/captions.otf")).unwrap();
    let face = ttf_parser::Face::parse(&font, 0).unwrap();

    let explain = crates.join("queenly/src/explain");
    let folders = [crates.join("queenly-draw/src"), explain.join("search")];
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let files = files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let files = files.chain(["coords.rs", "puzzle.rs"].map(|file| explain.join(file)));
    let text: String = files.map(|file| fs::read_to_string(file).unwrap()).collect();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let is_lacking = |&character: &char| face.glyph_index(character).is_none();
    let lacking: String = code.flat_map(str::chars).filter(is_lacking).collect();
    assert_eq!(lacking, "", "run crates/queenly-draw/font/subset.py again");
}
