//! The font of captions: a small part of Noto Sans CJK SC, under the SIL Open Font License.
//!
//! `font/subset.py` makes it from the characters in our sources.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

static FACE: LazyLock<Face> = LazyLock::new(|| {
    Face::parse(include_bytes!("../font/captions.otf"), 0).expect("the embedded font is sound")
});

fn glyph(character: char) -> GlyphId {
    FACE.glyph_index(character).unwrap_or_default()
}

fn advance(glyph: GlyphId) -> f32 {
    FACE.glyph_hor_advance(glyph).map_or(0.0, f32::from)
}

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(glyph).map(advance).sum::<f32>() * size / f32::from(FACE.units_per_em())
}

/// The outline of a text whose baseline starts at the origin. None if it is blank.
pub fn outline(text: &str, size: f32) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
    for glyph in text.chars().map(glyph) {
        FACE.outline_glyph(glyph, &mut pen);
        pen.x += advance(glyph);
    }
    let scale = size / f32::from(FACE.units_per_em());
    pen.path.finish()?.transform(Transform::from_scale(scale, -scale))
}

/// Breaks a text into lines no wider than `room`: at spaces, and between Chinese characters.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<&str> {
    let is_chinese = |character: char| character >= '\u{2e80}';
    let (mut lines, mut start, mut last_break, mut previous) = (Vec::new(), 0, 0, ' ');
    for (index, character) in text.char_indices() {
        let may_break = previous == ' ' || is_chinese(previous) || is_chinese(character);
        if may_break && !"，。、：；）".contains(character) && previous != '（' {
            last_break = index;
        }
        let line = &text[start..index + character.len_utf8()];
        if width(line.trim_end(), size) > room && last_break > start {
            lines.push(text[start..last_break].trim());
            start = last_break;
        }
        previous = character;
    }
    lines.push(text[start..].trim());
    lines
}

struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::{width, wrap};

    #[test]
    fn lines_break_between_words_and_never_before_a_full_stop() {
        assert_eq!(wrap("one two three", 10.0, width("one two", 10.0)), ["one two", "three"]);
        assert_eq!(wrap("皇后皇后。", 10.0, 40.0), ["皇后皇", "后。"]);
    }
}
