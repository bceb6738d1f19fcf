//! Hunt and kill: walks through random walls into unvisited cells. When stuck, it joins the first
//! unvisited cell in reading order that touches the maze, and walks on from there.

use super::stage::{carve_onward, is_visited, shade_by_visit, visited_sides};
use super::{Act, Dice, Entry, Progress, Shade, Stage};
use crate::maze::{Id, Maze};

pub(super) const ENTRY: Entry =
    Entry::carving("hunt-kill", |_, _| Box::new(HuntKill { walker: Some(0), hunter: 0 }));

struct HuntKill {
    walker: Option<Id>,
    /// Every cell before this one is visited. So an unvisited cell here touches the maze, and no
    /// hunt needs to begin again from the top.
    hunter: Id,
}

impl Stage for HuntKill {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if let Some(here) = self.walker {
            self.walker = carve_onward(maze, dice, here);
            return self.walker.map_or(Progress::Working, |entered| Act::Carve.at(entered));
        }
        let cell = self.hunter;
        if cell == maze.grid().len() {
            return Progress::Done;
        }
        self.hunter += 1;
        if !is_visited(maze, cell)
            && let Some(side) = dice.direction(visited_sides(maze, cell))
        {
            maze.carve(cell, side);
            self.walker = Some(cell);
            return Act::Branch.at(cell);
        }
        Progress::Working
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        let hunted_row = maze.grid().cell(self.hunter.saturating_sub(1)).y;
        let in_row = maze.grid().row(hunted_row).contains(&cell);
        if in_row && cell < self.hunter { Shade::Active } else { shade_by_visit(maze, cell) }
    }
}
