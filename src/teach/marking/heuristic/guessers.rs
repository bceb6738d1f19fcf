//! The heuristics that students write, right and wrong.

use crate::maze::{Id, slices};
use crate::problem::{AllStates, State, each_bit};
use crate::teach::marking::rule::TIE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Guesser {
    Nearest,
    Farthest,
    /// The nearest, and a spanning tree of all that are left.
    Tree,
    // These can be too high.
    Sum,
    Count,
    NearestPlusCount,
    /// Always to the nearest next, with the luckiest choice among equals.
    GreedyTour,
    /// To the nearest across the grid, without diagonals or with them at the cost of one move.
    Manhattan,
    Chebyshev,
    // These are admissible, but can fall by more than a move costs.
    /// The true cost to the goal that looks farthest across the grid, the first or last of equals.
    FirstThatLooksFarthest,
    LastThatLooksFarthest,
    /// A spanning tree that includes the place itself.
    TreeWithPlace,
}

pub(super) struct Guessing<'a> {
    all: &'a AllStates,
    /// For each goal, the least cost to it from each place.
    to_goals: Vec<Vec<f64>>,
}

impl<'a> Guessing<'a> {
    pub async fn new(all: &'a AllStates) -> Self {
        let mut to_goals = Vec::new();
        for &goal in all.map.goals() {
            to_goals.push(all.map.amounts_to(goal).await);
        }
        Self { all, to_goals }
    }

    pub async fn guesses(&self, guesser: Guesser) -> Vec<f64> {
        let mut guesses = Vec::with_capacity(self.all.states.len());
        for states in self.all.states.chunks(1 << 9) {
            guesses.extend(states.iter().map(|&state| self.guess(guesser, state)));
            slices::pause().await;
        }
        guesses
    }

    fn guess(&self, guesser: Guesser, State { place, goals_left }: State) -> f64 {
        let left = each_bit(goals_left);
        let costs = left.clone().map(|goal| self.cost(place, goal));
        let (nearest, count) = (least(costs.clone()), f64::from(goals_left.count_ones()));
        let offsets = left.clone().map(|goal| self.offset(place, goal));
        let look = |&goal: &usize| self.offset(place, goal).iter().sum::<u32>();
        let cost_to = |goal: Option<usize>| goal.map_or(0.0, |goal| self.cost(place, goal));
        match guesser {
            _ if goals_left == 0 => 0.0,
            Guesser::Nearest => nearest,
            Guesser::Farthest => costs.fold(0.0, f64::max),
            Guesser::Tree => {
                let first = self.all.map.goals()[goals_left.trailing_zeros() as usize];
                nearest + self.tree(first, goals_left)
            }
            Guesser::Sum => costs.sum(),
            Guesser::Count => count,
            Guesser::NearestPlusCount => nearest + count,
            Guesser::GreedyTour => self.greedy_tour(place, goals_left),
            Guesser::Manhattan => least(offsets.map(|[dx, dy]| (dx + dy).into())),
            Guesser::Chebyshev => least(offsets.map(|[dx, dy]| dx.max(dy).into())),
            Guesser::FirstThatLooksFarthest => cost_to(left.min_by_key(|goal| !look(goal))),
            Guesser::LastThatLooksFarthest => cost_to(left.max_by_key(look)),
            Guesser::TreeWithPlace => self.tree(place, goals_left),
        }
    }

    fn cost(&self, from: Id, goal: usize) -> f64 {
        self.to_goals[goal][from as usize]
    }

    /// Across and down. A graph has no grid.
    fn offset(&self, from: Id, goal: usize) -> [u32; 2] {
        self.all.map.maze().map_or([0, 0], |maze| {
            let [one, other] = [from, maze.goal_ids()[goal]].map(|id| maze.grid().cell(id));
            [one.x.abs_diff(other.x), one.y.abs_diff(other.y)]
        })
    }

    /// Prim's algorithm, from a place.
    fn tree(&self, root: Id, goals: u64) -> f64 {
        let mut outside: Vec<_> = each_bit(goals).map(|it| (self.cost(root, it), it)).collect();
        let mut total = 0.0;
        while !outside.is_empty() {
            outside.sort_by(|one, other| other.0.total_cmp(&one.0));
            let Some((gap, joined)) = outside.pop() else { break };
            total += gap;
            for (gap, goal) in &mut outside {
                *gap = gap.min(self.cost(self.all.map.goals()[joined], *goal));
            }
        }
        total
    }

    fn greedy_tour(&self, from: Id, goals: u64) -> f64 {
        let nearest = least(each_bit(goals).map(|goal| self.cost(from, goal)));
        let tied = each_bit(goals).filter(|&goal| self.cost(from, goal) <= nearest + TIE);
        let onward = |goal: usize| self.greedy_tour(self.all.map.goals()[goal], goals ^ 1 << goal);
        nearest + least(tied.map(onward))
    }
}

/// Of none, 0.
fn least(numbers: impl Iterator<Item = f64>) -> f64 {
    numbers.reduce(f64::min).unwrap_or(0.0)
}
