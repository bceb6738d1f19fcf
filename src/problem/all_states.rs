//! Every state of collecting that can be reached, so that an h can be given for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::collect::{Collecting, State};
use super::{Map, Problem, ProblemSearch, StateSpace};
use crate::maze::{Id, slices};
use crate::solve::cost::Cost;
use crate::solve::{Solver, Space};

const STATES_IN_A_SLICE: usize = 1 << 9;

/// Numbered breadth-first from the start. A state with no goal left has no moves.
pub(crate) struct AllStates {
    pub map: Map,
    pub states: Vec<State>,
    /// From each state, with their costs as people read them.
    pub moves: Vec<Vec<(Id, f64)>>,
    space: Arc<Collecting>,
}

/// The cheapest way from a state to the end.
#[derive(Clone, Copy)]
pub(crate) struct WayOn {
    /// Infinite if there is none.
    pub cost: f64,
    pub next: Option<Id>,
}

impl AllStates {
    /// A function in plain Python gets through so many in about a second.
    pub const MOST: usize = 50_000;
    pub const MOST_MOVES: usize = 1_000_000;

    /// `None` if there are too many. It collects the goals whether or not the problem `collects`.
    pub async fn of(problem: &Problem) -> Option<Self> {
        let (map, blind) = (problem.map.clone(), Solver::DIJKSTRA);
        Collecting::check(problem, blind).ok()?;
        let space = Arc::new(Collecting::new(problem, problem.places_for(blind), blind).await);
        let (mut states, mut moves, mut count) = (Vec::new(), Vec::new(), 0);
        while states.len() < space.len() {
            let number = states.len() as Id;
            let state = space.state(number);
            let onward = if state.goals_left == 0 { Vec::new() } else { space.moves(number) };
            count += onward.len();
            if space.len() > Self::MOST || count > Self::MOST_MOVES {
                return None;
            }
            let onward = onward.into_iter().zip(map.moves(state.place));
            moves.push(onward.map(|((to, _), (_, cost))| (to, cost)).collect());
            states.push(state);
            if states.len().is_multiple_of(STATES_IN_A_SLICE) {
                slices::pause().await;
            }
        }
        Some(Self { map, states, moves, space })
    }

    /// For each state. It is Dijkstra's search, backwards from the ends.
    pub async fn ways_on(&self) -> Vec<WayOn> {
        let mut sources = vec![Vec::new(); self.states.len()];
        // Costs that are not negative sort as their bits do.
        let mut waiting = BinaryHeap::new();
        for ((state, moves), from) in self.states.iter().zip(&self.moves).zip(0..) {
            moves.iter().for_each(|&(to, cost)| sources[to as usize].push((from, cost)));
            waiting.extend((state.goals_left == 0).then_some(Reverse((0, from, None))));
        }
        let mut ways = vec![WayOn { cost: f64::INFINITY, next: None }; self.states.len()];
        while let Some(Reverse((bits, state, next))) = waiting.pop() {
            let cost = f64::from_bits(bits);
            if cost < ways[state as usize].cost {
                ways[state as usize] = WayOn { cost, next };
                let back = |&(from, more): &(Id, f64)| ((cost + more).to_bits(), from, Some(state));
                waiting.extend(sources[state as usize].iter().map(back).map(Reverse));
                if (state as usize).is_multiple_of(STATES_IN_A_SLICE) {
                    slices::pause().await;
                }
            }
        }
        ways
    }

    /// Our A*, going by an h for each state. One that is missing or unusable counts as 0.
    pub fn search_by(&self, guesses: &[f64]) -> ProblemSearch {
        let guesses = guesses.iter().copied().map(self.map.in_units()).collect();
        let space = Arc::new(Guided { states: self.space.clone(), guesses });
        ProblemSearch::in_space(self.map.clone(), space, Solver::ASTAR).expect("it takes any space")
    }
}

struct Guided {
    states: Arc<Collecting>,
    guesses: Vec<Cost>,
}

impl Space for Guided {
    fn start(&self) -> Id {
        self.states.start()
    }

    fn is_goal(&self, state: Id) -> bool {
        self.states.is_goal(state)
    }

    fn moves(&self, state: Id) -> Vec<(Id, Cost)> {
        self.states.moves(state)
    }

    fn h(&self, state: Id) -> Cost {
        self.guesses.get(state as usize).copied().unwrap_or(0)
    }
}

impl StateSpace for Guided {
    fn place(&self, state: Id) -> Id {
        self.states.place(state)
    }

    #[cfg(feature = "game")]
    fn goals_left(&self, state: Id) -> u64 {
        self.states.goals_left(state)
    }
}
