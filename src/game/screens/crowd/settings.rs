//! Crowd's settings.

use std::ops::RangeInclusive;

use crate::game::prelude::*;

pub(super) const CROWD_UNITS: RangeInclusive<u32> = 1..=10_000;
const CELLS_A_UNIT: u32 = 4;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CrowdSettings {
    pub crowd_units: u32,
    /// Whether each unit has a search of its own, and does not follow the field.
    pub crowd_searches: bool,
    /// Whether no two units may share a cell.
    pub crowd_takes_room: bool,
    /// Whether half of the units swim to the start, while the others walk round the mud to the goal.
    pub crowd_teams: bool,
}

impl CrowdSettings {
    /// A unit that is pushed needs to know the way on from every cell, and a team shares its rules.
    pub fn needs_fields(&self) -> bool {
        self.crowd_takes_room || self.crowd_teams
    }

    pub fn has_own_searches(&self) -> bool {
        self.crowd_searches && !self.needs_fields()
    }

    /// Units that take up room leave most of the cells free, or they could hardly move.
    pub fn units_that_fit(&self, maze: &Maze) -> u32 {
        let room = maze.open_cells() / CELLS_A_UNIT;
        if self.crowd_takes_room { self.crowd_units.min(room.max(1)) } else { self.crowd_units }
    }
}

impl Default for CrowdSettings {
    fn default() -> Self {
        Self {
            crowd_units: 500,
            crowd_searches: false,
            crowd_takes_room: false,
            crowd_teams: false,
        }
    }
}

impl Settings for CrowdSettings {
    fn within_limits(self) -> Self {
        Self { crowd_units: clamp_to(self.crowd_units, CROWD_UNITS), ..self }
    }
}
