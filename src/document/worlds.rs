//! The worlds of the adventure. Each level is a `.maze` file in `assets/levels`.

use super::{Document, maze_file};
use crate::maze::{MAX_SIDE, slices};

#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only the game names one"))]
pub(crate) struct World {
    pub name: &'static str,
    pub levels: &'static [LevelFile],
}

pub(crate) struct LevelFile {
    /// Records are kept under it, so it must stay as it is.
    pub name: &'static str,
    text: &'static str,
}

impl LevelFile {
    pub fn open(&self) -> Document {
        slices::finish(maze_file::read(self.text, MAX_SIDE)).expect("a level's file opens")
    }
}

macro_rules! world {
    ($world:literal: $($name:literal)*) => {
        World {
            name: $world,
            levels: &[$(LevelFile {
                name: $name,
                text: include_str!(concat!("../../assets/levels/", $world, "/", $name, ".maze")),
            }),*],
        }
    };
}

pub(crate) static WORLDS: [World; 4] = [
    world!("garden":
        "supper" "patrol" "roundabout" "greedy-dog" "lure" "garden-gate" "latch" "muddy-paws"
        "puddles" "two-dogs" "clever-dog" "head-gardener" "footbridge" "over-and-under"
        "bridge-garden"),
    world!("snow":
        "slippery" "frozen-pond" "safe-ground" "frozen-lock" "head-start" "skating-guard"
        "two-keys" "thaw" "thin-ice" "three-keys" "sled-dogs" "summit"),
    world!("castle":
        "secret-door" "many-doors" "vanishing-act" "lantern" "glowing-eyes" "six-ways" "bee-line"
        "dungeon" "moat" "tower" "ballroom" "royal-feast"),
    world!("labyrinth":
        "first-steps" "dead-ends" "long-way" "choices" "quarry" "mud" "swamp" "portal" "islands"
        "fog" "lost" "first-race" "honeycomb" "explorer" "target" "shards" "planner" "heart"
        "orbit" "everything"),
];

/// The boards of Hedges, one idea at a time.
pub(crate) static HEDGES: World = world!("hedges":
    "first-hedge" "weak-spot" "fence" "false-friend" "zigzag" "mud-bath" "wallow" "clean-paws"
    "pocket" "deep-pocket" "digger" "grand-tour" "fetch" "two-bones" "molehill" "wrong-hole"
    "beehive" "sticky-honey" "odd-couple" "pack" "upset" "underdog" "three-bones"
    "prize-garden");
