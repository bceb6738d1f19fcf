//! The strokes of block capitals, and the shapes of their accents.

/// How much room a letter needs between its outermost strokes.
#[derive(Clone, Copy)]
pub(super) enum Width {
    /// It is one upright stroke.
    Stem,
    /// It is open at one side, as E is.
    Open,
    /// It is a little narrower than most and has a stem in its middle, as T has.
    Centred,
    Normal,
    /// It has a slanting leg, as R has.
    Legged,
    /// It has slanting strokes that meet, as V has.
    Slanted,
    /// It has three stems, or as much as that.
    Wide,
}

use Width::{Centred, Legged, Normal, Open, Slanted, Stem, Wide};

/// The last of the columns and rows that [`LETTERS`] names its points by.
pub(super) const LAST_LINE: i32 = 8;

/// The Latin, Greek and Cyrillic capitals that look alike, their width, and their strokes. A point
/// is a column and a row, and `~` makes the corner there round, unless the stroke is one block wide.
/// `^` does so even then, since that corner tells the letter from another.
const LETTERS: &[(&str, Width, &str)] = &[
    ("AΑА", Normal, "08 02 30 50 82 88, 05 85"),
    ("BΒВ", Normal, "04 84^ 80^ 00 08 88^ 84^ 04"),
    ("CС", Open, "80 00~ 08~ 88"),
    ("D", Normal, "00 80^ 88^ 08 00"),
    ("EΕЕ", Open, "80 00 08 88, 04 74"),
    ("F", Open, "80 00 08, 04 74"),
    ("G", Slanted, "70 00~ 08~ 88 84 54"),
    ("HΗН", Normal, "00 08, 80 88, 04 84"),
    ("IΙІ", Stem, "00 08"),
    ("JЈ", Normal, "80 88~ 08~ 06"),
    ("KΚК", Slanted, "00 08, 80 24 88, 04 24"),
    ("L", Open, "00 08 88"),
    ("MΜМ", Wide, "08 00 44 80 88"),
    ("NΝ", Wide, "08 00 88 80"),
    ("OΟО0", Normal, "04 00~ 80~ 88~ 08~ 04"),
    ("PΡР", Normal, "08 00 80~ 84~ 04"),
    ("Q", Slanted, "04 00~ 80~ 88~ 08~ 04, 45 89"),
    ("R", Legged, "08 00 80~ 84^ 04, 54 88"),
    ("SЅ", Normal, "80 00^ 04~ 84~ 88^ 08"),
    ("TΤТ", Centred, "00 80, 40 48"),
    ("U", Normal, "00 08~ 88~ 80"),
    ("V", Slanted, "00 04 48 84 80"),
    ("W", Wide, "00 08 44 88 80"),
    ("XΧХ", Slanted, "00 44 08, 80 44 88"),
    ("YΥ", Slanted, "00 44 80, 44 48"),
    ("ZΖ", Normal, "00 80 82 06 08 88"),
    ("Æ", Wide, "08 00~ 80, 40 48 88, 04 74"),
    ("ĐÐ", Slanted, "20 80^ 88^ 28 20, 04 44"),
    ("Ł", Normal, "20 28 88, 05 63"),
    ("Ø", Wide, "04 00~ 80~ 88~ 08~ 04, 80 08"),
    ("Œ", Wide, "80 00~ 08~ 88, 40 48, 44 74"),
    ("Þ", Normal, "00 08, 02 82~ 86~ 06"),
    ("ΓГ", Open, "80 00 08"),
    ("Δ", Slanted, "40 06 08 88 86 40"),
    ("Θ", Normal, "04 00~ 80~ 88~ 08~ 04 84"),
    ("Λ", Slanted, "08 04 40 84 88"),
    ("ΠП", Normal, "08 00 80 88"),
    ("Σ", Normal, "80 00 54 08 88"),
    ("Ξ", Normal, "00 80, 24 64, 08 88"),
    ("ΦФ", Wide, "40 48, 04 02~ 82~ 86~ 06~ 04"),
    ("Ψ", Wide, "00 04~ 84~ 80, 40 48"),
    ("Ω", Wide, "08 28 26 04 00~ 80~ 84 66 68 88"),
    ("Б", Normal, "80 00 08 88~ 84~ 04"),
    ("Д", Wide, "09 08 88 89, 28 20 70 78"),
    ("Є", Normal, "80 00~ 08~ 88, 04 64"),
    ("Ж", Wide, "00 24 08, 80 64 88, 40 48, 24 64"),
    ("З3", Normal, "00 80~ 84~ 34, 34 84~ 88~ 08"),
    ("И", Wide, "00 08 80 88"),
    ("Л", Slanted, "08 28~ 20 80 88"),
    ("У", Normal, "00 04~ 84, 80 88~ 08"),
    ("Ц", Slanted, "00 08 88 89, 60 68"),
    ("Ч", Normal, "00 04~ 84, 80 88"),
    ("Ш", Wide, "00 08 88 80, 40 48"),
    ("Щ", Wide, "00 08 88 80, 40 48, 88 89"),
    ("Ъ", Slanted, "00 20 28 88~ 84~ 24"),
    ("Ы", Wide, "00 08 48~ 44~ 04, 80 88"),
    ("Ь", Normal, "00 08 88~ 84~ 04"),
    ("Э", Normal, "00 80~ 88~ 08, 34 84"),
    ("Ю", Wide, "00 08, 04 44 40~ 80~ 88~ 48~ 44"),
    ("Я", Legged, "88 80 00~ 04^ 84, 34 08"),
    ("1", Centred, "02 40 48, 08 88"),
    ("2", Normal, "00 80~ 84~ 04~ 08 88"),
    ("4", Normal, "00 04 84, 80 88"),
    ("5", Normal, "80 00 04 84~ 88~ 08"),
    ("6", Normal, "70 00~ 08~ 88~ 84~ 04"),
    ("7", Normal, "00 80 82 38"),
    ("8", Normal, "44 04~ 00~ 80~ 84~ 04~ 08~ 88~ 84~ 44"),
    ("9", Normal, "18 88~ 80~ 00~ 04~ 84"),
    ("!", Stem, "00 04, 08 08"),
    ("?", Normal, "00 80~ 84~ 44, 48 48"),
    ("-‐–", Open, "04 84"),
    ("+", Centred, "04 84, 42 46"),
    ("'’", Stem, "00 02"),
    (".", Stem, "08 08"),
    (",", Stem, "07 09"),
];

pub(super) fn strokes_of(capital: char) -> Option<(Width, &'static str)> {
    let letter = LETTERS.iter().find(|(alike, ..)| alike.contains(capital));
    letter.map(|&(_, width, strokes)| (width, strokes))
}

#[derive(Clone, Copy)]
pub(super) enum Side {
    Above,
    Below,
    /// Against the top right corner.
    Shoulder,
}

/// Where a combining accent goes, and its rows of blocks.
pub(super) fn shape_of(accent: char) -> Option<(Side, &'static str)> {
    Some(match accent {
        '\u{300}' => (Side::Above, "##. ..#"),
        '\u{301}' => (Side::Above, ".## #.."),
        '\u{302}' => (Side::Above, ".#. #.#"),
        '\u{303}' => (Side::Above, ".##.# #..#."),
        '\u{304}' => (Side::Above, "###"),
        '\u{306}' => (Side::Above, "#..# .##."),
        '\u{307}' => (Side::Above, "#"),
        '\u{308}' => (Side::Above, "#.#"),
        '\u{309}' => (Side::Above, "##. ..# .#."),
        '\u{30a}' => (Side::Above, ".#. #.# .#."),
        '\u{30b}' => (Side::Above, ".#..# #..#."),
        '\u{30c}' => (Side::Above, "#.# .#."),
        '\u{31b}' => (Side::Shoulder, ".# .# ##"),
        '\u{323}' => (Side::Below, "#"),
        '\u{327}' => (Side::Below, ".# ##"),
        '\u{328}' => (Side::Below, "#. ##"),
        _ => return None,
    })
}
