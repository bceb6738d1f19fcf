//! Crowd's settings.

use std::ops::RangeInclusive;

use crate::game::prelude::*;

pub(super) const CROWD_UNITS: RangeInclusive<u32> = 1..=10_000;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CrowdSettings {
    pub crowd_units: u32,
    /// Whether each unit has a search of its own, and does not follow the field.
    pub crowd_searches: bool,
}

impl Default for CrowdSettings {
    fn default() -> Self {
        Self { crowd_units: 500, crowd_searches: false }
    }
}

impl Settings for CrowdSettings {
    fn within_limits(self) -> Self {
        Self { crowd_units: clamp_to(self.crowd_units, CROWD_UNITS), ..self }
    }
}
