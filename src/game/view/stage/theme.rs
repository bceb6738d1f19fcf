//! The look of each world.

use crate::adventure::Pieces;
use crate::game::prelude::*;
use crate::game::widgets::Art;

/// In the order of the worlds.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub(crate) enum Theme {
    Garden,
    Snow,
    Castle,
    Labyrinth,
}

pub(super) struct Colours {
    /// In the middle of the window, and in its corners.
    pub backdrop: [Color32; 2],
    /// The two squares of a faint chequerboard.
    pub floor: [Color32; 2],
    pub wall_top: Color32,
    pub wall_side: Color32,
    /// Flowers, snow or moss.
    pub on_walls: Color32,
}

impl Theme {
    /// For a level that belongs to no world.
    pub fn suiting(maze: &Maze, pieces: &Pieces) -> Self {
        match pieces.has_ice() {
            true => Self::Snow,
            false if pieces.fog || !maze.portal_ids().is_empty() => Self::Castle,
            false => Self::Garden,
        }
    }

    pub(super) fn colours(self) -> Colours {
        let [middle, corner, light, dark, wall_top, wall_side, on_walls] = match self {
            Self::Garden => [0x24523c, 0x122b25, 0xebdbad, 0xe4d19e, 0x45a35e, 0x1f6b3d, 0xffffff],
            Self::Snow => [0x35608c, 0x172b48, 0xf1f5fb, 0xe6edf7, 0x2f8277, 0x1a4f52, 0xffffff],
            Self::Castle => [0x302a55, 0x131026, 0x6d6a8c, 0x656284, 0xbab5d2, 0x433e63, 0x7fa37a],
            Self::Labyrinth => {
                [0x663c2c, 0x2c1a17, 0xf2e0be, 0xebd5ad, 0xd8885c, 0x934c33, 0x9aa552]
            }
        }
        .map(hex);
        Colours { backdrop: [middle, corner], floor: [light, dark], wall_top, wall_side, on_walls }
    }

    /// Hedges are leafy, and other walls are built of blocks.
    pub(super) fn has_hedges(self) -> bool {
        matches!(self, Self::Garden | Self::Snow)
    }

    /// What is scattered round the maze.
    pub fn ornaments(self) -> &'static [Art] {
        match self {
            Self::Garden | Self::Labyrinth => &[Art::GRASS],
            Self::Snow => &[Art::SNOWFLAKE],
            Self::Castle => &[Art::SPARKLE, Art::SPARKLE, Art::SPARKLE, Art::SPARKLE, Art::MOON],
        }
    }
}
