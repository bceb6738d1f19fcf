//! Numbers and dates, as they are shown and typed.

use time::{OffsetDateTime, UtcOffset};

use super::Language;
use super::bundle::grouped;
use crate::game::files::platform;

pub(crate) fn number(count: impl TryInto<u64>) -> String {
    grouped(count.try_into().unwrap_or(0))
}

/// A cost or weight, with no more decimals than it needs and at most two.
pub(crate) fn amount(value: f64) -> String {
    let hundredths = (value * 100.0).round() as u64;
    let mark = Language::current().tongue().decimal_mark;
    let decimals = format!("{mark}{:02}", hundredths % 100);
    grouped(hundredths / 100) + decimals.trim_end_matches('0').trim_end_matches(mark)
}

pub(crate) fn seconds(seconds: f32) -> String {
    amount((f64::from(seconds) * 10.0).round() / 10.0)
}

/// A number with a point or a comma for its decimals. In a whole number, either of them or a space
/// may part the thousands.
pub(crate) fn typed_number(text: &str, is_whole: bool) -> Option<f64> {
    let text: String = text.chars().filter(|&c| !c.is_whitespace() && c != '%').collect();
    let is_grouped = is_whole && text.split(['.', ',']).skip(1).all(|group| group.len() == 3);
    let plain = if is_grouped { text.replace(['.', ','], "") } else { text.replace(',', ".") };
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

pub(crate) fn local_time(unix_seconds: i64) -> OffsetDateTime {
    let utc =
        OffsetDateTime::from_unix_timestamp(unix_seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let offset = UtcOffset::from_whole_seconds(platform::seconds_ahead_of_utc(unix_seconds));
    offset.ok().and_then(|offset| utc.checked_to_offset(offset)).unwrap_or(utc)
}

pub(crate) fn date_and_time(unix_seconds: i64) -> String {
    let time = local_time(unix_seconds);
    format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
}
