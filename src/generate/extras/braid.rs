//! Braid: opens up a share of the dead ends, each into a neighbouring passage.

use super::{Extra, share};
use crate::generate::{Act, Dice, Progress, Stage};
use crate::maze::{Dir, Id, Maze, Terrain};

pub(super) const EXTRA: Extra = Extra {
    name: "braid",
    amount: |recipe| recipe.braid,
    begin: |_, percent, tiled| {
        Box::new(Braid { percent, tiled, surveyed: 0, dead_ends: Vec::new(), wanted: 0 })
    },
    steps: |percent, cells| cells * percent / 600.0,
};

struct Braid {
    percent: u32,
    tiled: bool,
    surveyed: Id,
    dead_ends: Vec<Id>,
    wanted: u32,
}

fn is_dead_end(maze: &Maze, cell: Id) -> bool {
    maze.exits(cell).union(maze.tunnel_sides(cell)).len() == 1
}

impl Braid {
    /// Whether opening `side` of a dead end leads anywhere.
    fn leads_on(&self, maze: &Maze, cell: Id, side: Dir) -> bool {
        let next = maze.grid().step(cell, side);
        if !self.tiled {
            return maze.plain_walls(cell).has(side)
                && maze.terrain(cell).joins(maze.terrain(next));
        }
        let is_ground = |tile| Terrain::FLOOR.joins(maze.terrain(tile));
        let reaches_another = maze.neighbour_ids(next).any(|far| far != cell && is_ground(far));
        is_ground(cell) && !maze.is_open(next) && !maze.is_on_border(next) && reaches_another
    }
}

impl Stage for Braid {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.surveyed < maze.grid().len() {
            if is_dead_end(maze, self.surveyed) {
                self.dead_ends.push(self.surveyed);
                self.wanted = share(self.dead_ends.len() as u32, self.percent);
            }
            self.surveyed += 1;
            return Progress::Working;
        }
        let cell = if self.wanted > 0 { dice.take(&mut self.dead_ends) } else { None };
        let Some(cell) = cell else { return Progress::Done };
        if !is_dead_end(maze, cell) {
            return Progress::Working;
        }
        let sides = maze.sides(cell).keep(|side| self.leads_on(maze, cell, side));
        let Some(side) = dice.direction(sides) else { return Progress::Working };
        let next = maze.grid().step(cell, side);
        // One opening can remove more dead ends than the one that it was made for.
        let cured = if self.tiled {
            let cured = maze.neighbour_ids(next).filter(|&near| is_dead_end(maze, near)).count();
            // It also makes a dead end of a tile that was shut in, and that one must go too.
            let is_shut_in = |&near: &Id| maze.is_open(near) && maze.exits(near).is_empty();
            for near in maze.neighbour_ids(next).filter(is_shut_in) {
                self.dead_ends.push(near);
                self.wanted += 1;
            }
            maze.set_terrain(next, Terrain::FLOOR);
            cured as u32
        } else {
            let cured = 1 + u32::from(is_dead_end(maze, next));
            maze.carve(cell, side);
            cured
        };
        self.wanted = self.wanted.saturating_sub(cured);
        Act::Carve.at(cell)
    }
}
