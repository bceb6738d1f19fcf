//! `seen.json`: what the user has been shown of the latest mazes, which no restart makes them forget.

use super::guard::{Storage, parse_versioned};
use crate::game::board::Fingerprint;
use crate::game::prelude::*;

const FILE: &str = "seen.json";
const VERSION: u32 = 1;
const MOST_MAZES: usize = 1000;

/// The field names are those of the stored file, so they must stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seen {
    /// All of it, with no fog.
    pub walls: bool,
    /// A route, or a part of one.
    pub route: bool,
}

impl Seen {
    pub fn or(self, other: Self) -> Self {
        Self { walls: self.walls || other.walls, route: self.route || other.route }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct SeenMazes {
    /// The latest first.
    mazes: Vec<SeenMaze>,
}

#[derive(Serialize, Deserialize)]
struct SeenMaze {
    maze: Fingerprint,
    #[serde(flatten)]
    seen: Seen,
}

impl Storage {
    /// Adds to what is known of a maze, and gives all of that. Other tabs add to it too.
    pub fn add_seen(&mut self, maze: Fingerprint, more: Seen) -> Seen {
        let stored = self.load(FILE, |bytes| parse_versioned::<SeenMazes>(bytes, VERSION));
        let mut all = stored.unwrap_or_default();
        let known = all.mazes.iter().find(|it| it.maze == maze).map_or(default(), |it| it.seen);
        let seen = more.or(known);
        if seen != known {
            all.mazes.retain(|it| it.maze != maze);
            all.mazes.insert(0, SeenMaze { maze, seen });
            all.mazes.truncate(MOST_MAZES);
            self.write(FILE, VERSION, &all);
        }
        seen
    }
}
