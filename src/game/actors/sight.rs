//! What a walker has seen: along every open corridor from each cell that it has stood in.

use crate::game::prelude::*;

/// To have seen a cell is to know what it is made of, and its own walls.
#[derive(Component)]
pub(crate) struct Sight {
    is_seen: Vec<bool>,
    seen: Vec<Id>,
}

impl Sight {
    pub fn from_start(maze: &Maze) -> Self {
        let mut sight = Self { is_seen: vec![false; maze.grid().len() as usize], seen: Vec::new() };
        sight.look(maze, maze.start_id());
        sight
    }

    pub fn has_seen(&self, cell: Id) -> bool {
        self.is_seen[cell as usize]
    }

    /// In the order that they came into view.
    pub fn seen(&self) -> &[Id] {
        &self.seen
    }

    pub fn look(&mut self, maze: &Maze, from: Id) {
        self.see(maze.in_view(from));
    }

    /// Cells that the maze does not have are passed over.
    pub fn see(&mut self, cells: Vec<Id>) {
        let is_new = |&cell: &Id| {
            self.is_seen.get_mut(cell as usize).is_some_and(|seen| !std::mem::replace(seen, true))
        };
        self.seen.extend(cells.into_iter().filter(is_new));
    }
}
