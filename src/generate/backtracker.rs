//! The backtracker: walks through random walls into unvisited cells, and when stuck backs up along
//! its own trail. It makes long, winding passages with few dead ends.

use super::stage::shade_by_visit;
use super::visited_neighbours::VisitedNeighbours;
use super::{Act, Dice, Entry, Progress, Shade, Stage};
use crate::maze::{Id, Maze};

pub(super) const ENTRY: Entry = Entry::carving("backtracker", |maze, _| {
    let mut neighbours = VisitedNeighbours::new(maze);
    neighbours.visit(maze, maze.start_id());
    Box::new(Backtracker { trail: vec![maze.start_id()], neighbours, backed_up: false })
})
.on_any_grid();

struct Backtracker {
    trail: Vec<Id>,
    neighbours: VisitedNeighbours,
    backed_up: bool,
}

impl Stage for Backtracker {
    #[inline(always)]
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let Some(&here) = self.trail.last() else { return Progress::Done };
        let Some(side) = dice.direction(self.neighbours.unvisited_sides(maze, here)) else {
            self.trail.pop();
            self.backed_up = true;
            return Progress::Working;
        };
        let entered = maze.carve(here, side);
        self.neighbours.visit(maze, entered);
        self.trail.push(entered);
        if std::mem::take(&mut self.backed_up) { Act::Branch } else { Act::Carve }.at(entered)
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        shade_by_visit(maze, cell)
    }

    fn trail(&self) -> &[Id] {
        &self.trail
    }
}
