//! How much room a diagram's text takes.

use crate::generate::lettering;

pub(super) const NAME_SIZE: f32 = 0.42;
pub(super) const NUMBER_SIZE: f32 = 0.38;
/// In characters.
const LONGEST_EXACT_NUMBER: usize = 8;

pub(super) fn number(amount: f64) -> String {
    let exact = amount.abs().to_string();
    match amount {
        _ if exact.len() <= LONGEST_EXACT_NUMBER => exact,
        0.1..1e8 => ((amount * 100.0).round() / 100.0).to_string(),
        _ => format!("{amount:.2e}").replace(".00e", "e"),
    }
}

pub(super) fn node_width(name: &str) -> f32 {
    const WIDEST_IN_A_DISC: f32 = 0.74;
    let width = NAME_SIZE * name.chars().map(ems).sum::<f32>();
    if width <= WIDEST_IN_A_DISC { 1.0 } else { (width + 0.44).max(1.0) }
}

/// It does not ask the fonts of other scripts, which a web page may not have fetched yet.
fn ems(c: char) -> f32 {
    const BOLDER: f32 = 1.07;
    match c {
        ..'\u{180}' => BOLDER * lettering::width(c.encode_utf8(&mut [0; 4])),
        '\u{180}'..'\u{900}' => 0.7,
        '\u{900}'..'\u{2000}' => 0.85,
        '\u{2000}'..'\u{1f000}' => 1.0,
        _ => 1.3,
    }
}

pub(super) fn cost_size(cost: f64) -> [f32; 2] {
    label_size(&number(cost))
}

/// With room for two digits at least, so that most changes of h move nothing.
pub(super) fn guess_size(h: f64) -> [f32; 2] {
    label_size(&format!("h = {:0>2}", number(h)))
}

/// The digits are taken to be equally wide.
fn label_size(text: &str) -> [f32; 2] {
    let ems = text.chars().map(|c| if matches!(c, ' ' | '.') { 0.3 } else { 0.65 });
    [NUMBER_SIZE * ems.sum::<f32>() + 0.08, NUMBER_SIZE + 0.04]
}
