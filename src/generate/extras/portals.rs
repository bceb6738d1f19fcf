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

impl Portals {
    fn pair(&mut self, maze: &mut Maze, one: Id, other: Id) -> bool {
        let paired = maze.add_portal(maze.grid().cell(one), maze.grid().cell(other)).is_ok();
        self.placed += u32::from(paired);
        paired
    }

    /// With only touching cells left, gives two of them the two ends of an earlier pair.
    fn split_a_pair(&mut self, maze: &mut Maze) -> Progress {
        let [.., one, other] = self.unpaired[..] else { return Progress::Done };
        let apart = |a, b| maze.grid().touching(a, b).is_none();
        let mut pairs = maze.portals().iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        let Some([a, b]) = pairs.find(|&[a, b]| apart(one, a) && apart(other, b)) else {
            return Progress::Done;
        };
        maze.remove_portal(a);
        self.placed -= 1;
        self.pair(maze, one, a);
        self.pair(maze, other, b);
        self.unpaired.truncate(self.unpaired.len() - 2);
        Act::Build.at(one)
    }
}

impl Stage for Portals {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.surveyed < maze.grid().len() {
            self.free.extend(Some(self.surveyed).filter(|&cell| maze.is_open(cell)));
            self.surveyed += 1;
            return Progress::Working;
        }
        if self.placed == self.asked {
            return Progress::Done;
        }
        let Some(cell) = dice.take(&mut self.free) else { return self.split_a_pair(maze) };
        for index in 0..self.unpaired.len() {
            if self.pair(maze, self.unpaired[index], cell) {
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
