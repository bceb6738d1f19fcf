//! The backtracker: walks through random walls into unvisited cells, and when stuck backs up along
//! its own trail. It makes long, winding passages with few dead ends.

use super::stage::{carve_onward, shade_by_visit};
use super::{Act, Dice, Entry, Progress, Shade, Stage};
use crate::maze::{Id, Maze};

pub(super) const ENTRY: Entry = Entry::carving("backtracker", |maze, _| {
    Box::new(Backtracker { trail: vec![maze.start_id()], backed_up: false })
})
.on_any_grid();

struct Backtracker {
    trail: Vec<Id>,
    backed_up: bool,
}

impl Stage for Backtracker {
    #[inline(always)]
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let Some(&here) = self.trail.last() else { return Progress::Done };
        let Some(entered) = carve_onward(maze, dice, here) else {
            self.trail.pop();
            self.backed_up = true;
            return Progress::Working;
        };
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
