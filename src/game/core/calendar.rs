//! The date and the time of day.

#[allow(clippy::disallowed_methods, reason = "the web asks the browser instead")]
pub(crate) fn unix_seconds() -> i64 {
    #[cfg(target_arch = "wasm32")]
    return (js_sys::Date::now() / 1000.0) as i64;
    #[cfg(not(target_arch = "wasm32"))]
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}

fn offset_at(utc: time::OffsetDateTime) -> Option<time::UtcOffset> {
    #[cfg(target_arch = "wasm32")]
    return {
        let date = js_sys::Date::new(&(1000.0 * utc.unix_timestamp() as f64).into());
        time::UtcOffset::from_whole_seconds(-60 * date.get_timezone_offset() as i32).ok()
    };
    #[cfg(not(target_arch = "wasm32"))]
    time::UtcOffset::local_offset_at(utc).ok()
}

pub(crate) fn local_time(unix_seconds: i64) -> time::OffsetDateTime {
    let utc = time::OffsetDateTime::from_unix_timestamp(unix_seconds);
    let utc = utc.unwrap_or(time::OffsetDateTime::UNIX_EPOCH);
    offset_at(utc).and_then(|offset| utc.checked_to_offset(offset)).unwrap_or(utc)
}

pub(crate) fn date_and_time(unix_seconds: i64) -> String {
    let time = local_time(unix_seconds);
    format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
}
