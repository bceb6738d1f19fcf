//! Help and parsing that the flags of several commands share.

use std::time::Duration;

const LONGEST_TIMEOUT: f64 = 3600.0;

pub(super) fn parse_timeout(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|&it: &f64| it > 0.0 && it <= LONGEST_TIMEOUT);
    let refusal = || format!("it is a number of seconds, over 0 and up to {LONGEST_TIMEOUT}");
    seconds.map(Duration::from_secs_f64).ok_or_else(refusal)
}

/// A flag's help, followed by the names that it takes.
pub(super) fn listing<T: ToString>(help: &str, names: impl Iterator<Item = T>) -> String {
    format!("{help}: {}", names.map(|name| name.to_string()).collect::<Vec<_>>().join(", "))
}
