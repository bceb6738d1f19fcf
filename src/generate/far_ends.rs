//! The last stage of a recipe that asks for its ends to be as far apart as they go.

use super::{Dice, Progress, Stage};
use crate::maze::{FarthestEnds, Id, Maze};

pub(super) struct FarEnds {
    search: FarthestEnds,
    found: Option<(Id, Id)>,
}

impl FarEnds {
    pub fn new(maze: &Maze) -> Self {
        Self { search: FarthestEnds::new(maze), found: None }
    }
}

impl Stage for FarEnds {
    fn advance(&mut self, maze: &mut Maze, _: &mut Dice) -> Progress {
        self.found = self.search.advance(maze);
        if self.found.is_some() { Progress::Done } else { Progress::Working }
    }

    fn ends(&self) -> Option<(Id, Id)> {
        self.found
    }
}
