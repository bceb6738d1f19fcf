//! The game's fonts, and those for users' own text in other scripts.

use std::ops::RangeInclusive;

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};

use crate::game::prelude::*;
use crate::generate::lettering;

pub(crate) fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

macro_rules! font {
    ($file:literal) => {
        FontData::from_static(include_bytes!(concat!("../../../assets/fonts/", $file)))
    };
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (family, name, font) in [
        (FontFamily::Proportional, "plain", FontData::from_static(lettering::PLAIN_FILE)),
        (bold(1.0).family, "bold", font!("Inter-SemiBold.otf")),
        (FontFamily::Monospace, "mono", font!("JetBrainsMono-Regular.ttf")),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(font));
        fonts.families.insert(family, vec![name.into(), "plain".into()]);
    }
    fonts
}

/// A font for another script. The desktop has them all built in, and a page fetches each when some
/// text needs it.
pub(crate) struct ScriptFont {
    /// In `assets/fonts`, and on the site.
    pub file: &'static str,
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        expect(dead_code, reason = "none is fetched")
    )]
    pub characters: &'static [RangeInclusive<char>],
    #[cfg(not(target_arch = "wasm32"))]
    pub bytes: &'static [u8],
}

/// The one for what the game itself says in Chinese. The others are for users' own text.
pub(crate) const INTERFACE_FONT: &str = "NotoSansSC-Regular.otf";

macro_rules! script_fonts {
    ($($file:literal: $($characters:expr),+;)*) => {
        pub(crate) static SCRIPT_FONTS: &[ScriptFont] = &[ScriptFont {
            file: INTERFACE_FONT,
            characters: &[],
            #[cfg(not(target_arch = "wasm32"))]
            bytes: lettering::CHINESE_FILE,
        }, $(ScriptFont {
            file: $file,
            characters: &[$($characters),+],
            #[cfg(not(target_arch = "wasm32"))]
            bytes: include_bytes!(concat!("../../../assets/fonts/", $file)),
        },)* ScriptFont {
            file: "NotoSansSC-Common.otf",
            characters: &['\u{3000}'..='\u{30ff}', '\u{3200}'..='\u{9fff}', '\u{ff00}'..='\u{ffef}'],
            #[cfg(not(target_arch = "wasm32"))]
            bytes: lettering::COMMON_CHINESE_FILE,
        }];
    };
}

// `scripts/fonts` makes them.
script_fonts! {
    "scripts/Latin.ttf": '\u{100}'..='\u{36f}', '\u{1e00}'..='\u{1fff}', '\u{460}'..='\u{52f}';
    "scripts/Armenian.ttf": '\u{530}'..='\u{58f}';
    "scripts/Hebrew.ttf": '\u{590}'..='\u{5ff}';
    "scripts/Arabic.ttf": '\u{600}'..='\u{6ff}', '\u{750}'..='\u{77f}';
    "scripts/Devanagari.ttf": '\u{900}'..='\u{97f}';
    "scripts/Bengali.ttf": '\u{980}'..='\u{9ff}';
    "scripts/Gurmukhi.ttf": '\u{a00}'..='\u{a7f}';
    "scripts/Gujarati.ttf": '\u{a80}'..='\u{aff}';
    "scripts/Oriya.ttf": '\u{b00}'..='\u{b7f}';
    "scripts/Tamil.ttf": '\u{b80}'..='\u{bff}';
    "scripts/Telugu.ttf": '\u{c00}'..='\u{c7f}';
    "scripts/Kannada.ttf": '\u{c80}'..='\u{cff}';
    "scripts/Malayalam.ttf": '\u{d00}'..='\u{d7f}';
    "scripts/Sinhala.ttf": '\u{d80}'..='\u{dff}';
    "scripts/Thai.ttf": '\u{e00}'..='\u{e7f}';
    "scripts/Lao.ttf": '\u{e80}'..='\u{eff}';
    "scripts/Myanmar.ttf": '\u{1000}'..='\u{109f}';
    "scripts/Georgian.ttf": '\u{10a0}'..='\u{10ff}';
    "scripts/Ethiopic.ttf": '\u{1200}'..='\u{137f}';
    "scripts/Khmer.ttf": '\u{1780}'..='\u{17ff}';
    "scripts/Korean.otf": '\u{3131}'..='\u{318e}', '\u{ac00}'..='\u{d7a3}';
}

pub(super) fn set_fonts(ctx: &Context) {
    ctx.set_fonts(fonts());
    #[cfg(not(target_arch = "wasm32"))]
    SCRIPT_FONTS.iter().for_each(|font| font.add(ctx, FontData::from_static(font.bytes)));
}

impl ScriptFont {
    pub fn add(&self, ctx: &Context, data: FontData) {
        let families = [FontFamily::Proportional, bold(1.0).family, FontFamily::Monospace];
        let families =
            families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        ctx.add_font(FontInsert::new(self.file, data, families.into()));
    }
}

/// The characters of a text that no font at hand can draw.
pub(crate) fn missing_characters(ctx: &Context, text: &str) -> BTreeSet<char> {
    // egui's `has_glyph` denies all that the first font has, since the box comes from there too.
    let is_plain = |c: char| c.is_whitespace() || lettering::is_in_plain_font(c);
    let unusual = text.chars().filter(|&c| !is_plain(c));
    ctx.fonts_mut(|fonts| unusual.filter(|&c| !fonts.has_glyph(&FontId::default(), c)).collect())
}
