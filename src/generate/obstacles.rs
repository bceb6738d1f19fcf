//! Obstacles: an open field with an exact number of random solid tiles. The start is 0,0 and the
//! goal a random other open tile, which may be walled in.

use super::dice::Sampler;
use super::{Act, Counted, Dice, GeneratorSpec, Parameters, Progress, Stage};
use crate::maze::{Id, Maze, Terrain};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::tiling("obstacles", |maze, parameters| {
    let left = maze.grid().len().saturating_sub(2);
    Box::new(Obstacles {
        goal: None,
        next: 1,
        sampler: Sampler { wanted: count(parameters), left },
    })
})
.starting_from(Maze::open)
.checking(|parameters| Counted::Obstacles.check(count(parameters), most_obstacles(parameters)))
.taking(|cells, parameters| parameters.obstacles.map_or(cells * 5.0 / 16.0, f64::from));

/// Every tile but the start and the goal.
fn most_obstacles(parameters: &Parameters) -> u32 {
    (parameters.width * parameters.height).saturating_sub(2)
}

pub(super) fn count(parameters: &Parameters) -> u32 {
    parameters
        .obstacles
        .unwrap_or((parameters.width * parameters.height * 5 / 16).min(most_obstacles(parameters)))
}

struct Obstacles {
    goal: Option<Id>,
    next: Id,
    sampler: Sampler,
}

impl Stage for Obstacles {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let last = maze.grid().len() - 1;
        let goal = *self.goal.get_or_insert_with(|| last - dice.below(last));
        if self.sampler.wanted == 0 {
            return Progress::Done;
        }
        let tile = self.next;
        self.next += 1;
        if tile == goal || !self.sampler.picks(dice) {
            return Progress::Working;
        }
        maze.set_terrain(tile, Terrain::SOLID);
        Act::Build.at(tile)
    }

    fn ends(&self) -> Option<(Id, Id)> {
        self.goal.map(|goal| (0, goal))
    }
}
