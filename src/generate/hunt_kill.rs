//! Hunt and kill: walks through random walls into unvisited cells. When stuck, it joins the first
//! unvisited cell in reading order that touches the maze, and walks on from there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::stage::{carve_onward, is_visited, shade_by_visit, visited_sides};
use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Id, Maze};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::carving("hunt-kill", |maze, _| {
    let walker = Some(maze.start_id());
    Box::new(HuntKill { walker, hunter: 0, has_passed_any: false, behind: BinaryHeap::new() })
})
.on_any_grid();

struct HuntKill {
    walker: Option<Id>,
    /// The next cell to check when stuck. It only moves forwards, so no hunt starts from the top.
    hunter: Id,
    /// With triangles or a mask, `hunter` can pass a cell that does not touch the maze yet.
    has_passed_any: bool,
    /// Cells that `hunter` passed, and that now touch the maze.
    behind: BinaryHeap<Reverse<Id>>,
}

impl HuntKill {
    fn enter(&mut self, maze: &Maze, cell: Id, act: Act) -> Progress {
        self.walker = Some(cell);
        if self.has_passed_any {
            let was_passed = |&near: &Id| near < self.hunter && !is_visited(maze, near);
            self.behind.extend(maze.neighbour_ids(cell).filter(was_passed).map(Reverse));
        }
        act.at(cell)
    }
}

impl Stage for HuntKill {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if let Some(here) = self.walker.take() {
            let entered = carve_onward(maze, dice, here);
            return entered.map_or(Progress::Working, |cell| self.enter(maze, cell, Act::Carve));
        }
        let cell = match self.behind.pop() {
            Some(Reverse(cell)) => cell,
            None if self.hunter == maze.grid().len() => return Progress::Done,
            None => {
                self.hunter += 1;
                self.hunter - 1
            }
        };
        if is_visited(maze, cell) {
            return Progress::Working;
        }
        let Some(side) = dice.direction(visited_sides(maze, cell)) else {
            self.has_passed_any = true;
            return Progress::Working;
        };
        maze.carve(cell, side);
        self.enter(maze, cell, Act::Branch)
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        let hunted_row = maze.grid().cell(self.hunter.saturating_sub(1)).y;
        let in_row = maze.grid().row(hunted_row).contains(&cell);
        if in_row && cell < self.hunter { Shade::Active } else { shade_by_visit(maze, cell) }
    }
}
