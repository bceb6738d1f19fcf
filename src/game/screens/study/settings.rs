//! Study's settings.

use std::ops::RangeInclusive;

use crate::game::prelude::*;

pub(super) const STUDY_SEEDS: RangeInclusive<u32> = 1..=1000;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StudySettings {
    pub study_seeds: u32,
    pub study_fixed_ends: bool,
}

impl Default for StudySettings {
    fn default() -> Self {
        Self { study_seeds: 200, study_fixed_ends: false }
    }
}

impl Settings for StudySettings {
    fn within_limits(self) -> Self {
        Self { study_seeds: clamp_to(self.study_seeds, STUDY_SEEDS), ..self }
    }
}
