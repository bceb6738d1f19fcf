//! The fonts of text masks and of pictures: one for alphabets, and two for Chinese.
//!
//! Lengths are in ems.

use std::sync::{LazyLock, OnceLock};

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

pub(crate) static PLAIN_FILE: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
/// The characters that the game and its pages use themselves. A web page fetches this font and the
/// next, and then calls [`add_fetched`].
#[cfg(not(target_arch = "wasm32"))]
pub(crate) static CHINESE_FILE: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Regular.otf");
/// Those for users' own text.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) static COMMON_CHINESE_FILE: &[u8] =
    include_bytes!("../../assets/fonts/NotoSansSC-Common.otf");

static BUILT_IN: LazyLock<Vec<Font>> = LazyLock::new(|| {
    let files = [
        ("Inter-Regular", PLAIN_FILE),
        #[cfg(not(target_arch = "wasm32"))]
        (CHINESE_NAMES[0], CHINESE_FILE),
        #[cfg(not(target_arch = "wasm32"))]
        (CHINESE_NAMES[1], COMMON_CHINESE_FILE),
    ];
    files.map(|(name, file)| Font::new(name, file).expect("a built-in font is sound")).into()
});
static FETCHED: [OnceLock<Font>; 2] = [const { OnceLock::new() }; 2];
const CHINESE_NAMES: [&str; 2] = ["NotoSansSC-Regular", "NotoSansSC-Common"];

#[cfg_attr(not(feature = "files"), allow(dead_code, reason = "a PDF embeds the file"))]
pub(crate) struct Font {
    pub name: &'static str,
    pub file: &'static [u8],
    pub face: Face<'static>,
}

impl Font {
    fn new(name: &'static str, file: &'static [u8]) -> Option<Self> {
        Some(Self { name, file, face: Face::parse(file, 0).ok()? })
    }

    pub fn in_ems(&self, font_units: impl Into<f32>) -> f32 {
        font_units.into() / f32::from(self.face.units_per_em())
    }
}

/// Ignores a font that is not one of the two.
#[cfg(target_arch = "wasm32")]
pub(crate) fn add_fetched(file_name: &str, file: &'static [u8]) {
    if let Some(index) = CHINESE_NAMES.iter().position(|name| file_name.starts_with(name)) {
        Font::new(CHINESE_NAMES[index], file).map(|font| FETCHED[index].get_or_init(|| font));
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub font: &'static Font,
    pub id: GlyphId,
    #[cfg_attr(not(feature = "files"), allow(dead_code, reason = "a PDF names its letters"))]
    pub shows: char,
}

impl Glyph {
    fn find(c: char) -> Option<Self> {
        let mut fonts = BUILT_IN.iter().chain(FETCHED.iter().filter_map(OnceLock::get));
        fonts.find_map(|font| Some(Self { font, id: font.face.glyph_index(c)?, shows: c }))
    }

    /// A character's glyph, or that of a question mark if no font has one.
    pub fn of(c: char) -> Self {
        Self::find(c).or_else(|| Self::find('?')).expect("the plain font has a question mark")
    }

    pub fn advance(self) -> f32 {
        self.font.in_ems(self.font.face.glyph_hor_advance(self.id).unwrap_or(0))
    }
}

#[cfg(feature = "game")]
pub(crate) fn is_in_plain_font(c: char) -> bool {
    BUILT_IN[0].face.glyph_index(c).is_some()
}

/// Whether it is a character or a sign from the Chinese fonts, which need no spaces between them.
#[cfg(feature = "cli")]
pub(crate) fn is_chinese(c: char) -> bool {
    c >= '\u{3000}'
}

pub(crate) fn width(text: &str) -> f32 {
    text.chars().map(Glyph::of).map(Glyph::advance).sum()
}

/// The note for text that the fonts cannot show in full.
pub(crate) fn missing_note(text: &str) -> Option<String> {
    let missing = text.chars().find(|&c| Glyph::find(c).is_none())?;
    Some(format!("the font lacks {missing:?}, which is drawn as ?; an SVG can show any letter"))
}

/// The outlines of a line of text, with the middle of its baseline at 0,0 and y running down.
pub(crate) fn outline(text: &str) -> Option<Path> {
    let (mut line, mut x) = (PathBuilder::new(), -width(text) / 2.0);
    for glyph in text.chars().map(Glyph::of) {
        let (mut pen, unit) = (Pen(PathBuilder::new()), glyph.font.in_ems(1.0));
        glyph.font.face.outline_glyph(glyph.id, &mut pen);
        let placing = Transform::from_row(unit, 0.0, 0.0, -unit, x, 0.0);
        if let Some(path) = pen.0.finish().and_then(|path| path.transform(placing)) {
            line.push_path(&path);
        }
        x += glyph.advance();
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
