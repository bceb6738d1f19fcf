//! The backtracker: walks through random walls into unvisited cells, and when stuck backs up along
//! its own trail. It makes long, winding passages with few dead ends.

use super::stage::shade_by_visit;
use super::visited_neighbours::VisitedNeighbours;
use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Id, Maze, Sets};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::carving("backtracker", |maze, _| {
    let mut neighbours = VisitedNeighbours::new(maze);
    neighbours.visit(maze, maze.start_id());
    Box::new(Backtracker { trail: vec![maze.start_id()], neighbours, backed_up: false })
})
.on_any_grid()
.weaving(|maze, sets| {
    let mut is_walked = vec![false; maze.grid().len() as usize];
    is_walked[maze.start_id() as usize] = true;
    Box::new(AmongCrossings { trail: vec![maze.start_id()], is_walked, sets, backed_up: false })
});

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

/// The same walk in a weave. It follows the passages that the crossings have made, and breaks no
/// wall into a cell that those will bring it to.
struct AmongCrossings {
    trail: Vec<Id>,
    is_walked: Vec<bool>,
    sets: Sets,
    backed_up: bool,
}

impl Stage for AmongCrossings {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let Some(&here) = self.trail.last() else { return Progress::Done };
        let onward = maze.moves_from(here).find(|&(_, next)| !self.is_walked[next as usize]);
        let is_apart = |side| self.sets.root(maze.grid().step(here, side)) != self.sets.root(here);
        let (entered, act) = if let Some((_, next)) = onward {
            (next, Act::Wander)
        } else if let Some(side) = dice.direction(maze.plain_walls(here).keep(is_apart)) {
            (maze.carve(here, side), if self.backed_up { Act::Branch } else { Act::Carve })
        } else {
            self.trail.pop();
            self.backed_up = true;
            return Progress::Working;
        };
        self.sets.join(here, entered);
        (self.is_walked[entered as usize], self.backed_up) = (true, false);
        self.trail.push(entered);
        act.at(entered)
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        shade_by_visit(maze, cell)
    }

    fn trail(&self) -> &[Id] {
        &self.trail
    }
}
