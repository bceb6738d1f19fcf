//! Growing tree: carves on from the newest active cell or, some of the time, from a random one.
//! Never branching is the backtracker; always branching looks much like Prim.

use super::stage::{carve_onward, shade_by_growth};
use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Id, Maze};

pub(super) const SPEC: GeneratorSpec =
    GeneratorSpec::carving("growing-tree", |maze, parameters| {
        Box::new(GrowingTree {
            active: vec![maze.start_id()],
            retired: 0,
            branching: parameters.branching,
        })
    })
    .on_any_grid();

/// Holds the place of a cell that has left the list, so that the rest stay in order of age.
const RETIRED: Id = Id::MAX;

struct GrowingTree {
    active: Vec<Id>,
    retired: usize,
    branching: u32,
}

impl GrowingTree {
    fn random_active(&self, dice: &mut Dice) -> Option<usize> {
        // At most half of the list is retired, so this takes two draws on average.
        std::iter::from_fn(|| dice.index(&self.active)).find(|&index| self.active[index] != RETIRED)
    }

    fn retire(&mut self, index: usize) {
        self.active[index] = RETIRED;
        self.retired += 1;
        while self.active.pop_if(|last| *last == RETIRED).is_some() {
            self.retired -= 1;
        }
        if self.retired * 2 > self.active.len() {
            self.active.retain(|&cell| cell != RETIRED);
            self.retired = 0;
        }
    }
}

impl Stage for GrowingTree {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let (chosen, act) = if dice.percent(self.branching) {
            (self.random_active(dice), Act::Branch)
        } else {
            (self.active.len().checked_sub(1), Act::Carve)
        };
        let Some(chosen) = chosen else { return Progress::Done };
        let Some(entered) = carve_onward(maze, dice, self.active[chosen]) else {
            self.retire(chosen);
            return Progress::Working;
        };
        self.active.push(entered);
        act.at(entered)
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        shade_by_growth(maze, cell)
    }
}
