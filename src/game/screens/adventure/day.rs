//! A day of the calendar.

use time::Date;

use crate::game::prelude::*;

/// A UTC date, as its Julian day.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct Day(pub i32);

impl Day {
    /// No clock gives an earlier one.
    pub const FIRST: Self = Self(time::UtcDateTime::UNIX_EPOCH.to_julian_day());

    pub fn today() -> Self {
        let now = time::UtcDateTime::from_unix_timestamp(unix_seconds());
        Self(now.unwrap_or(time::UtcDateTime::UNIX_EPOCH).to_julian_day())
    }

    pub fn date(self) -> Date {
        Date::from_julian_day(self.0).unwrap_or(Date::MIN)
    }
}
