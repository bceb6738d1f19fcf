//! Play's settings.

use crate::game::prelude::*;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlaySettings {
    pub fog: bool,
    pub rival: Option<RivalKind>,
    pub rival_speed: RivalSpeed,
}

impl Settings for PlaySettings {}

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display, strum::EnumIter,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum RivalKind {
    WallFollower,
    Explorer,
    Planner,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::Display, strum::EnumIter,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum RivalSpeed {
    Slow,
    #[default]
    Medium,
    Fast,
}
