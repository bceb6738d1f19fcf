//! Walk and jump: walks through random walls into unvisited cells. When stuck, it goes on from a
//! cell drawn uniformly from all the visited ones that still have an unvisited neighbour.

use super::stage::{carve_onward, shade_by_growth};
use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Id, Maze};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::carving("walk-jump", |maze, _| {
    Box::new(WalkJump { walker: Some(maze.start_id()), visited: vec![maze.start_id()] })
})
.on_any_grid();

struct WalkJump {
    walker: Option<Id>,
    /// Cells with nowhere left to go are dropped when drawn, which keeps the draw uniform.
    visited: Vec<Id>,
}

impl Stage for WalkJump {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let act = if let Some(here) = self.walker {
            self.walker = carve_onward(maze, dice, here);
            Act::Carve
        } else {
            let Some(drawn) = dice.index(&self.visited) else { return Progress::Done };
            self.walker = carve_onward(maze, dice, self.visited[drawn]);
            if self.walker.is_none() {
                self.visited.swap_remove(drawn);
            }
            Act::Branch
        };
        let Some(entered) = self.walker else { return Progress::Working };
        self.visited.push(entered);
        act.at(entered)
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        shade_by_growth(maze, cell)
    }
}
