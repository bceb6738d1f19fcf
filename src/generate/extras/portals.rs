//! Portals: joins pairs of random open cells that do not touch.

use super::Extra;
use crate::generate::{Act, Dice, Progress, RecipeError, Stage};
use crate::maze::{Id, Maze};

pub(super) const EXTRA: Extra = Extra {
    name: "portals",
    amount: |recipe| recipe.portals,
    begin: |_, asked, _| {
        Box::new(Portals { asked, placed: 0, surveyed: 0, free: Vec::new(), unpaired: Vec::new() })
    },
    steps: |pairs, _| pairs,
};

struct Portals {
    asked: u32,
    placed: u32,
    surveyed: Id,
    free: Vec<Id>,
    /// Drawn cells that wait for a partner. They all touch each other, so there are few.
    unpaired: Vec<Id>,
}

fn join(maze: &mut Maze, one: Id, other: Id) -> bool {
    maze.add_portal(maze.grid().cell(one), maze.grid().cell(other)).is_ok()
}

impl Portals {
    /// With only touching cells left, gives two of them the two ends of a pair that it placed.
    fn split_a_pair(&mut self, maze: &mut Maze) -> Progress {
        let apart = |a, b| maze.grid().touching(a, b).is_none();
        let split = maze.portals().iter().rev().take(self.placed as usize).find_map(|&[a, b]| {
            let mut for_a = self.unpaired.iter().filter(|&&one| apart(one, a));
            for_a.find_map(|&one| {
                let other = self.unpaired.iter().find(|&&other| other != one && apart(other, b))?;
                Some([one, a, *other, b])
            })
        });
        let Some([one, a, other, b]) = split else { return Progress::Done };
        maze.remove_portal(a);
        join(maze, one, a);
        join(maze, other, b);
        self.placed += 1;
        self.unpaired.retain(|&cell| cell != one && cell != other);
        Act::Build.at(one)
    }
}

impl Stage for Portals {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.surveyed < maze.grid().len() {
            let is_free = |&cell: &Id| maze.is_open(cell) && !maze.has_portal(cell);
            self.free.extend(Some(self.surveyed).filter(is_free));
            self.surveyed += 1;
            return Progress::Working;
        }
        if self.placed == self.asked {
            return Progress::Done;
        }
        let Some(cell) = dice.take(&mut self.free) else { return self.split_a_pair(maze) };
        for index in 0..self.unpaired.len() {
            if join(maze, self.unpaired[index], cell) {
                self.placed += 1;
                self.unpaired.remove(index);
                return Act::Build.at(cell);
            }
        }
        self.unpaired.push(cell);
        Progress::Working
    }

    fn shortfall(&self) -> Option<RecipeError> {
        let (asked, most) = (self.asked, self.placed);
        (asked > most).then_some(RecipeError::NoRoom { what: "portals", asked, most })
    }
}
