//! What a walker has seen: along every open corridor from each cell that it has stood in.

use crate::game::prelude::*;
use crate::maze::Dirs;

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

    pub(super) fn look(&mut self, maze: &Maze, from: Id) {
        let mut in_view = vec![from];
        for dir in maze.exits(from) {
            let onward = |&cell: &Id| maze.exits(cell).has(dir).then(|| maze.follow(cell, dir));
            // A ring with no wall across it comes back round.
            let corridor =
                std::iter::successors(onward(&from), onward).take_while(|&cell| cell != from);
            in_view.extend(corridor.take(maze.grid().width().max(maze.height()) as usize));
        }
        // Solid tiles are the walls of a tile map, so those beside a corridor are seen with it.
        let blocking = |cell| maze.sides(cell).without(maze.walls(cell)).without(maze.exits(cell));
        let beside = |&cell: &Id| blocking(cell).into_iter().map(move |to| maze.follow(cell, to));
        in_view.extend(in_view.iter().flat_map(beside).collect::<Vec<_>>());
        let corners = match maze.diagonals() {
            Diagonals::Squeeze => Dirs::DIAGONAL,
            _ => maze.ways_out(from).without(Dir::PORTAL),
        };
        in_view.extend(corners.into_iter().filter_map(|dir| maze.grid().beyond(from, dir)));
        in_view.retain(|&cell| {
            !maze.is_outside(cell) && !std::mem::replace(&mut self.is_seen[cell as usize], true)
        });
        self.seen.extend(in_view);
    }
}
