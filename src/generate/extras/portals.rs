//! Portals: joins pairs of random open cells that do not touch and are no bridges.

use super::Extra;
use crate::generate::{Act, Counted, Dice, Progress, Shortfall, Stage};
use crate::maze::{Id, Maze};

pub(super) const EXTRA: Extra = Extra {
    name: "portals",
    amount: |recipe| recipe.portals,
    begin: |_, asked, _| Box::new(Portals { asked, ..Portals::default() }),
    steps: |pairs, _| pairs,
};

/// One split is nearly always enough. Several are needed only when about a dozen cells must all
/// be paired.
const MOST_SPLITS: u32 = 100;

#[derive(Default)]
struct Portals {
    asked: u32,
    placed: u32,
    splits: u32,
    surveyed: Id,
    free: Vec<Id>,
    /// Drawn cells that wait for a partner. They all touch each other, so there are few.
    unpaired: Vec<Id>,
}

impl Portals {
    /// When only touching cells are left, undoes a portal so that its ends can pair with them.
    fn split_a_pair(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let own = &maze.portal_ids()[maze.portal_ids().len() - self.placed as usize..];
        let may_help = self.unpaired.len() >= 2 && self.splits < MOST_SPLITS;
        if !may_help {
            return Progress::Done;
        }
        let Some(index) = dice.index(own) else { return Progress::Done };
        let pair = own[index];
        maze.remove_portal_at(pair[0]);
        self.free.extend(pair);
        self.placed -= 1;
        self.splits += 1;
        Act::Build.at(pair[0])
    }
}

impl Stage for Portals {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.surveyed < maze.grid().len() {
            let is_free =
                |&cell: &Id| maze.is_open(cell) && !maze.has_portal(cell) && !maze.is_bridge(cell);
            self.free.extend(Some(self.surveyed).filter(is_free));
            self.surveyed += 1;
            return Progress::Working;
        }
        if self.placed == self.asked {
            return Progress::Done;
        }
        let Some(cell) = dice.take(&mut self.free) else { return self.split_a_pair(maze, dice) };
        let grid = *maze.grid();
        for index in 0..self.unpaired.len() {
            if maze.add_portal(grid.cell(self.unpaired[index]), grid.cell(cell)).is_ok() {
                self.unpaired.remove(index);
                self.placed += 1;
                return Act::Build.at(cell);
            }
        }
        self.unpaired.push(cell);
        Progress::Working
    }

    fn shortfall(&self) -> Option<Shortfall> {
        let (asked, most) = (self.asked, self.placed);
        Counted::Portals.check(asked, most).err()
    }
}
