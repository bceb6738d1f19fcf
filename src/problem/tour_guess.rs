//! Guesses at what it costs to visit every goal that is left.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::own_heuristic::in_units;
use super::true_costs::NO_ROUTE;
use super::{OwnHeuristic, Problem};
use crate::maze::{Cell, Grid, Id};
use crate::solve::cost::Cost;
use crate::solve::{Estimate, Heuristic, Refusal, Solver, Tuning};

/// True distances take a table of the whole map for each goal, at 8 bytes an entry.
const MOST_DISTANCES: u64 = 1 << 25;
/// With at most so many goals left, `auto` tries every order of the next few.
const FEW_GOALS: u32 = 14;
const GOALS_AHEAD: u32 = 3;

pub(super) enum TourGuess {
    Zero,
    /// The true cost to the farthest goal.
    Farthest(Distances),
    /// The farthest goal by a measure that ignores walls, for each goal.
    FarthestAcross(Vec<Estimate>),
    SpanningTree(SpanningTrees),
    /// The user's, towards the nearest goal. A cell that it leaves open has 0.
    Own(Arc<OwnHeuristic>, Grid, Vec<Cell>),
}

impl TourGuess {
    pub fn check(problem: &Problem, solver: Solver) -> Result<(), Refusal> {
        let needs_distances = solver.is_tunable()
            && !problem.guides_by_own_h(solver)
            && matches!(solver.heuristic, Heuristic::Auto | Heuristic::Farthest);
        let distances = u64::from(problem.map.len()) * problem.map.goals().len() as u64;
        match needs_distances && distances > MOST_DISTANCES {
            true => Err(Refusal::TooLargeToCollect(MOST_DISTANCES)),
            false => Ok(()),
        }
    }

    pub async fn new(problem: &Problem, solver: Solver) -> Self {
        match (solver.heuristic, problem.map.maze()) {
            _ if !solver.is_tunable() => Self::Zero,
            (_, Some(maze)) if problem.guides_by_own_h(solver) => {
                Self::Own(problem.own_h.clone(), *maze.grid(), maze.goals().collect())
            }
            (Heuristic::Auto, _) => {
                let distances = Distances::of(problem).await;
                Self::SpanningTree(SpanningTrees { distances, known: Mutex::default() })
            }
            (Heuristic::Farthest, _) => Self::Farthest(Distances::of(problem).await),
            (Heuristic::Zero, _) | (_, None) => Self::Zero,
            (_, Some(maze)) => {
                let tuning = Tuning { weight: 1.0, ..solver.tuning() };
                let towards = |&goal: &Id| Estimate::new(maze, &tuning, &[goal]);
                Self::FarthestAcross(maze.goal_ids().iter().map(towards).collect())
            }
        }
    }

    pub fn at(&self, place: Id, goals_left: u64) -> Cost {
        let left = each_bit(goals_left);
        let guess = match self {
            _ if goals_left == 0 => None,
            Self::Zero => None,
            Self::Farthest(distances) => left.map(|goal| distances.to(goal, place)).max(),
            Self::FarthestAcross(estimates) => left.map(|goal| estimates[goal].at(place)).max(),
            Self::SpanningTree(trees) => Some(trees.guess(place, goals_left)),
            Self::Own(own, grid, goals) => {
                own.at(grid.cell(place), left.map(|goal| goals[goal])).map(in_units)
            }
        };
        guess.unwrap_or(0)
    }
}

/// The number of each goal in a set of them.
pub(crate) fn each_bit(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

pub(super) struct Distances {
    goals: Vec<Id>,
    /// For each goal, the true cost to it from each place.
    to_goals: Vec<Vec<Cost>>,
}

impl Distances {
    async fn of(Problem { map, .. }: &Problem) -> Self {
        let mut to_goals = Vec::new();
        for &goal in map.goals() {
            to_goals.push(map.costs_to(&[goal]).await);
        }
        Self { goals: map.goals().into(), to_goals }
    }

    fn to(&self, goal: usize, from: Id) -> Cost {
        self.to_goals[goal][from as usize]
    }

    /// The cheaper way round, since a route may take either.
    fn between(&self, one: usize, other: usize) -> Cost {
        self.to(one, self.goals[other]).min(self.to(other, self.goals[one]))
    }
}

pub(super) struct SpanningTrees {
    distances: Distances,
    known: Mutex<Known>,
}

/// What has been worked out, by the set of goals that it is about.
#[derive(Default)]
struct Known {
    trees: HashMap<u64, Cost>,
    /// From a goal, looking so many goals ahead.
    onward: HashMap<(u64, usize, u32), Cost>,
}

impl SpanningTrees {
    fn guess(&self, place: Id, goals_left: u64) -> Cost {
        // With fewer goals it looks further, which only raises h, and so keeps it consistent.
        let is_few = goals_left.count_ones() <= FEW_GOALS;
        let mut known = self.known.lock().expect("nothing panics while it holds the lock");
        self.at_least(place, goals_left, if is_few { GOALS_AHEAD } else { 0 }, &mut known)
    }

    /// A route goes to some goal first, and then joins them all up, which costs at least as much as
    /// the cheapest tree that does so. A tree never walks back out of a dead end, so this first
    /// tries every choice of the next few goals.
    fn at_least(&self, place: Id, left: u64, ahead: u32, known: &mut Known) -> Cost {
        let least = if ahead == 0 {
            let tree = *known.trees.entry(left).or_insert_with(|| self.cheapest_tree(left));
            each_bit(left).map(|goal| self.distances.to(goal, place).saturating_add(tree)).min()
        } else {
            let by_way_of = |goal: usize| {
                let key @ (rest, ..) = (left & !(1 << goal), goal, ahead - 1);
                let onward = known.onward.get(&key).copied().unwrap_or_else(|| {
                    let onward = self.at_least(self.distances.goals[goal], rest, ahead - 1, known);
                    *known.onward.entry(key).or_insert(onward)
                });
                self.distances.to(goal, place).saturating_add(onward)
            };
            each_bit(left).map(by_way_of).min()
        };
        least.unwrap_or(0).min(NO_ROUTE)
    }

    /// Prim's algorithm.
    fn cheapest_tree(&self, goals: u64) -> Cost {
        let mut outside: Vec<(Cost, usize)> =
            each_bit(goals).map(|goal| (NO_ROUTE, goal)).collect();
        let (mut cost, mut latest) = (0, outside.pop());
        while let Some((_, joined)) = latest {
            for (gap, goal) in &mut outside {
                *gap = self.distances.between(joined, *goal).min(*gap);
            }
            let nearest = (0..outside.len()).min_by_key(|&index| outside[index]);
            latest = nearest.map(|index| outside.swap_remove(index));
            cost = latest.map_or(0, |(gap, _)| gap).saturating_add(cost);
        }
        cost
    }
}
