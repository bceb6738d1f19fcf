//! The one font that pictures are lettered in. Lengths are in ems.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

pub(crate) static FONT_FILE: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");

pub(crate) static FONT: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(FONT_FILE, 0).expect("the built-in font is sound"));

/// A character's glyph, or that of a question mark if the font has none.
pub(crate) fn glyph(c: char) -> GlyphId {
    FONT.glyph_index(c).or_else(|| FONT.glyph_index('?')).unwrap_or_default()
}

pub(crate) fn in_ems(font_units: impl Into<f32>) -> f32 {
    font_units.into() / f32::from(FONT.units_per_em())
}

pub(crate) fn advance(glyph: GlyphId) -> f32 {
    in_ems(FONT.glyph_hor_advance(glyph).unwrap_or(0))
}

pub(crate) fn width(text: &str) -> f32 {
    text.chars().map(glyph).map(advance).sum()
}

/// The note for text that the font cannot show in full.
pub(crate) fn missing_note(text: &str) -> Option<String> {
    let missing = text.chars().find(|&c| FONT.glyph_index(c).is_none())?;
    Some(format!("the font lacks {missing:?}, which is drawn as ?; an SVG can show any letter"))
}

/// The outlines of a line of text, with the middle of its baseline at 0,0 and y running down.
pub(super) fn outline(text: &str) -> Option<Path> {
    let (mut line, mut x) = (PathBuilder::new(), -width(text) / 2.0);
    for glyph in text.chars().map(glyph) {
        let mut pen = Pen(PathBuilder::new());
        FONT.outline_glyph(glyph, &mut pen);
        let placing = Transform::from_row(in_ems(1.0), 0.0, 0.0, -in_ems(1.0), x, 0.0);
        if let Some(path) = pen.0.finish().and_then(|path| path.transform(placing)) {
            line.push_path(&path);
        }
        x += advance(glyph);
    }
    line.finish()
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
