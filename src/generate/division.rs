//! Division: starts open, builds a wall with one door across the chamber, and then divides each
//! half in turn. Its mazes have long straight walls. Square grids only.

use std::ops::Range;

use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Cell, Dir, Id, Maze};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::carving("division", |maze, _| {
    let whole = [0..maze.width(), 0..maze.height()];
    Box::new(Division { waiting: vec![whole.clone()], chamber: whole, unbuilt: Vec::new() })
})
.starting_from(Maze::open);

/// The columns and the rows of a part with no walls inside it.
type Chamber = [Range<u32>; 2];

struct Division {
    waiting: Vec<Chamber>,
    chamber: Chamber,
    /// The rest of the wall across `chamber`, last piece first.
    unbuilt: Vec<(Id, Dir)>,
}

impl Division {
    fn plan_wall(&mut self, maze: &Maze, dice: &mut Dice) {
        let [width, height] = self.chamber.clone().map(|span| span.end - span.start);
        if width < 2 || height < 2 {
            return;
        }
        let upright = width > height || (width == height && dice.percent(50));
        let (cut_axis, wall_axis) = if upright { (0, 1) } else { (1, 0) };
        let (across, along) = (&self.chamber[cut_axis], &self.chamber[wall_axis]);
        let last_before = across.start + dice.below(across.end - across.start - 1);
        let door = along.start + dice.below(along.end - along.start);
        for place in along.clone().rev().filter(|&place| place != door) {
            self.unbuilt.push(if upright {
                (maze.grid().at(last_before, place), Dir::RIGHT)
            } else {
                (maze.grid().at(place, last_before), Dir::DOWN)
            });
        }
        for span in [last_before + 1..across.end, across.start..last_before + 1] {
            let mut half = self.chamber.clone();
            half[cut_axis] = span;
            self.waiting.push(half);
        }
    }
}

impl Stage for Division {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if let Some((cell, side)) = self.unbuilt.pop() {
            maze.set_side(cell, side, true);
            return Act::Build.at(cell);
        }
        let Some(chamber) = self.waiting.pop() else { return Progress::Done };
        self.chamber = chamber;
        self.plan_wall(maze, dice);
        Progress::Working
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        let (Cell { x, y }, [columns, rows]) = (maze.grid().cell(cell), &self.chamber);
        if columns.contains(&x) && rows.contains(&y) { Shade::Active } else { Shade::Plain }
    }
}
