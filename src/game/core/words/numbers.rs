//! Numbers, as they are shown and typed.

use std::time::Duration;

use super::bundle::grouped;
use crate::teach::Language;

pub(crate) fn number(count: impl TryInto<u64>) -> String {
    grouped(count.try_into().unwrap_or(0))
}

/// A cost or weight, with no more decimals than it needs and at most two. A graph's may be too
/// small or too large for that, and then has three figures.
pub(crate) fn amount(value: f64) -> String {
    let mark = Language::current().translation().decimal_mark;
    if value > 0.0 && !(0.1..1e15).contains(&value) {
        let rounded: f64 = format!("{value:.2e}").parse().unwrap_or(value);
        return format!("{rounded:?}").replace('.', &mark.to_string());
    }
    let hundredths = (value * 100.0).round() as u64;
    let decimals = format!("{mark}{:02}", hundredths % 100);
    grouped(hundredths / 100) + decimals.trim_end_matches('0').trim_end_matches(mark)
}

pub(crate) fn seconds(seconds: f32) -> String {
    amount((f64::from(seconds) * 10.0).round() / 10.0)
}

/// To two or three figures, in the unit that suits it.
pub(crate) fn short_time(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let units = [(seconds * 1e6, "µs"), (seconds * 1e3, "ms")];
    let (value, unit) =
        units.into_iter().find(|&(value, _)| value < 999.5).unwrap_or((seconds, "s"));
    let rounded = if value < 10.0 { (value * 10.0).round() / 10.0 } else { value.round() };
    format!("{} {unit}", amount(rounded))
}

/// A number with a point or a comma for its decimals. In a whole number, either of them or a space
/// may part the thousands.
pub(crate) fn typed_number(text: &str, is_whole: bool) -> Option<f64> {
    let text: String = text.chars().filter(|&c| !c.is_whitespace() && c != '%').collect();
    let is_grouped = is_whole && text.split(['.', ',']).skip(1).all(|group| group.len() == 3);
    let plain = if is_grouped { text.replace(['.', ','], "") } else { text.replace(',', ".") };
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}
