//! How hard a maze is for a person, and choosing a seed by that.

use std::fmt;

use super::{Recipe, RecipeError};
use crate::maze::{Id, Maze, Sweep, slices};

/// A side passage wastes no more than this, since a person then sees that it leads nowhere.
const DEEPEST_DETOUR: u8 = 10;
/// How many seeds a maze is chosen among.
const SEEDS: usize = 25;
/// About a millisecond of work.
const CELLS_IN_A_SLICE: u32 = 1 << 14;

/// How hard a maze is among others of its recipe, from 1 for the easiest fifth to 5 for the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u8);

impl Difficulty {
    pub(crate) const EASIEST: Self = Self(1);
    pub(crate) const HARDEST: Self = Self(5);

    /// `None` unless `level` is from 1 to 5.
    pub fn new(level: u8) -> Option<Self> {
        Self::all().find(|difficulty| difficulty.0 == level)
    }

    /// All five, easiest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::EASIEST.0..=Self::HARDEST.0).map(Self)
    }

    /// From 1 to 5.
    pub const fn level(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Maze {
    /// A score for how hard it is: the moves of a shortest route plus, for each side passage off
    /// that, the passage's depth up to 10 cells. `None` if there is no route.
    pub fn difficulty(&self) -> Option<u64> {
        slices::finish(self.difficulty_in_slices())
    }

    pub(crate) async fn difficulty_in_slices(&self) -> Option<u64> {
        let route = self.shortest_route().await?;
        // Each cell carries the number of its side passage and its depth. With loops, a cell belongs
        // to the passage that reaches it first.
        let (mut sweep, mut depths) = (Sweep::new(self), Vec::new());
        route.iter().for_each(|&cell| _ = sweep.reach(cell, (0, 0)));
        for count in 1_u32.. {
            let deeper = |&(passage, depth): &(usize, u8)| {
                depths.extend((depth == 0).then_some(0));
                (if depth == 0 { depths.len() - 1 } else { passage }, depth + 1)
            };
            match sweep.next(self, deeper) {
                Some((_, (_, 0))) => {}
                Some((_, (passage, depth @ ..=DEEPEST_DETOUR))) => depths[passage] = depth,
                _ => break,
            }
            if count.is_multiple_of(CELLS_IN_A_SLICE) {
                slices::pause().await;
            }
        }
        Some(route.len() as u64 - 1 + depths.into_iter().map(u64::from).sum::<u64>())
    }

    /// The route that BFS finds. A score is part of what a recipe promises, so it is found here and
    /// does not follow changes to the solvers.
    async fn shortest_route(&self) -> Option<Vec<Id>> {
        let mut sweep = Sweep::new(self);
        // Growing would copy it, which takes several frames in a huge maze.
        let mut taken = Vec::<(Id, u32)>::with_capacity(self.grid().len() as usize);
        sweep.reach(self.start_id(), 0);
        // Each cell carries its parent's place in `taken`.
        while taken.last().is_none_or(|&(cell, _)| !self.is_goal(cell)) {
            let place = taken.len() as u32;
            taken.push(sweep.next(self, |_| place)?);
            if (place + 1).is_multiple_of(CELLS_IN_A_SLICE) {
                slices::pause().await;
            }
        }
        let back = |&place: &usize| (place > 0).then(|| taken[place].1 as usize);
        let places = std::iter::successors(Some(taken.len() - 1), back);
        let mut route: Vec<Id> = places.map(|place| taken[place].0).collect();
        route.reverse();
        Some(route)
    }
}

impl Recipe {
    /// The same recipe with a seed of this difficulty. It ranks the 25 seeds from its own on by
    /// [`Maze::difficulty`], and takes the 3rd, 8th, 13th, 18th or 23rd. Seeds with no route are
    /// left out, and the rest are shared among the levels in the same way.
    ///
    /// ```
    /// use mazewright::{Difficulty, Generator, Recipe};
    ///
    /// let recipe = Recipe::new(Generator::KRUSKAL, 15, 15, 1).with_weave(50);
    /// let mut scores = Vec::new();
    /// for difficulty in Difficulty::all() {
    ///     scores.push(recipe.at_difficulty(difficulty)?.generate()?.difficulty());
    /// }
    /// assert!(scores.is_sorted());
    /// # Ok::<(), mazewright::RecipeError>(())
    /// ```
    pub fn at_difficulty(&self, difficulty: Difficulty) -> Result<Self, RecipeError> {
        let ranking = slices::finish(Ranking::of(self, |_| true))?;
        Ok(Self { seed: ranking.seed_for(difficulty), ..self.clone() })
    }
}

/// The scores of a recipe's seed and of those that follow it, each with its seed, easiest first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ranking(Vec<(u64, u64)>);

impl Ranking {
    pub const SEEDS: u64 = SEEDS as u64;

    /// Whether it is worth making a ranking that nobody asked for, only to show stars.
    #[cfg(feature = "cli")]
    pub fn is_quick(recipe: &Recipe) -> bool {
        recipe.grid().is_ok_and(|grid| grid.len() <= 10_000)
    }

    /// `prepare` may move a maze's ends before it is scored, and says whether it counts.
    pub async fn of(
        recipe: &Recipe,
        prepare: impl Fn(&mut Maze) -> bool,
    ) -> Result<Self, RecipeError> {
        let mut scores = Vec::new();
        for seed in (0..Self::SEEDS).map(|later| recipe.seed.wrapping_add(later)) {
            let mut maze = Recipe { seed, ..recipe.clone() }.generate_in_slices().await?;
            if prepare(&mut maze) {
                scores.extend(maze.difficulty_in_slices().await.map(|score| (score, seed)));
            }
            slices::pause().await;
        }
        if scores.is_empty() {
            return Err(RecipeError::NoRoute { seeds: SEEDS, first: recipe.seed });
        }
        // Of equal scores, the earlier seed comes first.
        scores.sort_by_key(|&(score, _)| score);
        Ok(Self(scores))
    }

    /// The seed in the middle of this difficulty's fifth.
    pub fn seed_for(&self, Difficulty(level): Difficulty) -> u64 {
        self.0[(2 * usize::from(level) - 1) * self.0.len() / 10].1
    }

    /// The fifth that a score falls in. Among equal scores it counts as the middle one.
    #[cfg(feature = "cli")]
    pub fn difficulty_of(&self, score: u64) -> Difficulty {
        let below = self.0.partition_point(|&(other, _)| other < score);
        let not_above = self.0.partition_point(|&(other, _)| other <= score);
        let fifths = 5 * (below + not_above) / (2 * self.0.len());
        Difficulty(1 + fifths as u8).min(Difficulty::HARDEST)
    }
}
