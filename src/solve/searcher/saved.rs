//! A searcher in a saved game, through serde. What it has learnt about its map is left out.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Searcher;
use crate::maze::Maze;
use crate::solve::Solver;

#[derive(Serialize, Deserialize)]
struct SavedSearcher<M> {
    solver: Solver,
    maze: M,
    unit_width: u32,
    is_prepared: bool,
}

impl Serialize for Searcher {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (solver, maze, is_prepared) = (self.solver(), self.maze(), self.is_prepared);
        let unit_width = 1 + self.walkable().rules().width() - maze.rules().width();
        SavedSearcher { solver, maze, unit_width, is_prepared }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Searcher {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedSearcher::<Maze> { solver, maze, unit_width, is_prepared } =
            SavedSearcher::deserialize(deserializer)?;
        let searcher = Self::for_unit_width(solver, maze, unit_width).map_err(D::Error::custom)?;
        Ok(Self { is_prepared, ..searcher })
    }
}

/// As its text.
impl Serialize for Solver {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Solver {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
