//! A kind of test maze, and drawing mazes of that kind.

use crate::generate::{Dice, Recipe};
use crate::maze::{Diagonals, Id, slices};
use crate::problem::Problem;

/// The stream that draws ends and ties. The generator and extras use low numbers.
pub(super) const STREAM: u64 = 2000;

pub(super) struct Trap {
    pub name: &'static str,
    /// The message that names it on the screen.
    pub title: &'static str,
    pub size: (u32, u32),
    pub extras: fn(Recipe) -> Recipe,
    pub diagonals: Diagonals,
    /// With none, the start is the goal.
    pub goals: usize,
    pub springs: fn(&Problem) -> bool,
}

/// A maze, with the names of its trap.
pub(super) struct Named {
    pub name: &'static str,
    pub title: &'static str,
    pub problem: Problem,
}

pub(super) const PLAIN: Trap = Trap {
    name: "",
    title: "",
    size: (5, 4),
    extras: |recipe| recipe.with_loops(50),
    diagonals: Diagonals::Never,
    goals: 1,
    springs: |_| true,
};

impl Trap {
    /// The first maze in which it springs, and that `is_fair` to a right search.
    pub async fn set(&self, mut dice: Dice, is_fair: impl Fn(&Problem) -> bool) -> Named {
        loop {
            let is_fit = |maze: &Problem| (self.springs)(maze) && is_fair(maze);
            if let Some(problem) = self.draw(&mut dice).filter(is_fit) {
                return self.named(problem);
            }
            slices::pause().await;
        }
    }

    pub fn named(&self, problem: Problem) -> Named {
        Named { name: self.name, title: self.title, problem }
    }

    pub fn draw(&self, dice: &mut Dice) -> Option<Problem> {
        let (width, height) = self.size;
        let recipe =
            Recipe::new("kruskal".parse().ok()?, width, height, dice.below(u32::MAX).into());
        let mut maze = (self.extras)(recipe).generate().ok()?;
        let mut cells: Vec<Id> = maze.grid().ids().collect();
        let start = dice.take(&mut cells)?;
        let goals =
            if self.goals == 0 { vec![start] } else { dice.take_many(&mut cells, self.goals) };
        maze.place_ends(start, &goals);
        maze.set_diagonals(self.diagonals);
        Some(maze.into())
    }
}
