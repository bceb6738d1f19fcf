//! How wide the corridors of a printed maze should be, in millimetres between their walls.

use crate::teach::Language;

#[cfg(feature = "cli")]
pub(crate) const FOR_A_PENCIL: f32 = 5.0;
#[cfg(feature = "cli")]
pub(crate) const FOR_A_CRAYON: f32 = 8.0;
/// Nobody can draw a line in less.
pub(crate) const NARROWEST: f32 = 2.0;
/// The least and the most that can be asked for.
#[cfg(feature = "cli")]
pub(crate) const FINEST: f32 = 0.01;
#[cfg(feature = "cli")]
pub(crate) const WIDEST: f32 = 20.0;

/// Rounded down, so that asking for a width that was named is sure to allow it.
pub(crate) fn rounded(width: f32) -> f32 {
    let parts = if width < 0.5 { 100.0 } else { 10.0 };
    (width * parts).floor() / parts
}

/// The note for corridors that are narrower than they should be.
pub(crate) fn shortfall(width: f32, wanted: f32, language: Language) -> Option<String> {
    note_if_narrower("note-narrow-corridors", width, wanted, language)
}

pub(super) fn note_if_narrower(
    message: &str,
    width: f32,
    wanted: f32,
    language: Language,
) -> Option<String> {
    (width < wanted).then(|| {
        let [width, wanted] = [rounded(width), wanted].map(|it| language.decimal(it));
        language.message(message, &[("width", &width), ("wanted", &wanted)])
    })
}
