//! What a walker has seen: along every open corridor from each cell that it has stood in.

use crate::maze::{Diagonals, Dir, Dirs, Id, Maze};

/// To have seen a cell is to know what it is made of, and its own walls.
pub(crate) struct Sight {
    seen: Vec<bool>,
    count: u32,
}

impl Sight {
    pub fn new(maze: &Maze) -> Self {
        Self { seen: vec![false; maze.grid().len() as usize], count: 0 }
    }

    pub fn has_seen(&self, cell: Id) -> bool {
        self.seen[cell as usize]
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// Looks round from a cell, and gives the cells that are new.
    pub fn look(&mut self, maze: &Maze, from: Id) -> Vec<Id> {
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
        let beside = in_view
            .iter()
            .flat_map(|&cell| blocking(cell).into_iter().map(move |side| maze.follow(cell, side)));
        in_view.extend(beside.collect::<Vec<_>>());
        let corners = match maze.diagonals() {
            Diagonals::Squeeze => Dirs::DIAGONAL,
            _ => maze.ways_out(from).without(Dir::PORTAL),
        };
        in_view.extend(corners.into_iter().filter_map(|dir| maze.grid().beyond(from, dir)));
        in_view.retain(|&cell| {
            !maze.is_outside(cell) && !std::mem::replace(&mut self.seen[cell as usize], true)
        });
        self.count += in_view.len() as u32;
        in_view
    }
}
