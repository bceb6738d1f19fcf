//! "Collect them all", as a space: a state is a place, and the goals that are left to visit.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use super::tour_guess::TourGuess;
use super::{Problem, StateSpace};
use crate::maze::{Id, slices};
use crate::solve::cost::Cost;
use crate::solve::{Refusal, Solver, Space};

/// A search gives up once it has come to so many states.
const MOST_STATES: usize = 2_000_000;

pub(super) struct Collecting {
    places: Arc<dyn StateSpace>,
    /// Each goal's bit.
    bits: HashMap<Id, u64>,
    guess: TourGuess,
    /// If so, every state would be searched in vain, so the start is given no moves.
    has_goal_out_of_reach: bool,
    /// The game reads them while a search adds to them.
    states: Mutex<States>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub place: Id,
    /// A bit for each, in the order of the map's goals.
    pub goals_left: u64,
}

/// Numbered as they are first come to.
#[derive(Default)]
struct States {
    all: Vec<State>,
    numbers: HashMap<State, Id>,
}

impl Collecting {
    pub fn check(problem: &Problem, solver: Solver) -> Result<(), Refusal> {
        let goals = problem.map.goals().len();
        if !solver.searches_any_space() {
            return Err(Refusal::CannotCollect(solver.name()));
        } else if goals > Problem::MOST_GOALS_TO_COLLECT {
            return Err(Refusal::TooManyGoals(goals));
        }
        TourGuess::check(problem, solver)
    }

    pub async fn new(problem: &Problem, places: Arc<dyn StateSpace>, solver: Solver) -> Self {
        let goals = problem.map.goals();
        let collecting = Self {
            bits: goals.iter().zip(0..).map(|(&goal, index)| (goal, 1 << index)).collect(),
            guess: TourGuess::new(problem, solver).await,
            has_goal_out_of_reach: !reaches_all(problem).await,
            places,
            states: Mutex::default(),
        };
        collecting.arrive(problem.map.start(), u64::MAX >> (64 - goals.len()));
        collecting
    }

    /// The state after coming to a place, with these goals left until then.
    fn arrive(&self, place: Id, goals_left: u64) -> Id {
        let state = State { place, goals_left: goals_left & !self.bits.get(&place).unwrap_or(&0) };
        let States { all, numbers } = &mut *self.states();
        *numbers.entry(state).or_insert_with(|| {
            all.push(state);
            all.len() as Id - 1
        })
    }

    /// How many states it has come to.
    pub fn len(&self) -> usize {
        self.states().all.len()
    }

    pub fn state(&self, number: Id) -> State {
        self.states().all[number as usize]
    }

    fn states(&self) -> MutexGuard<'_, States> {
        self.states.lock().expect("nothing panics while it holds the lock")
    }
}

impl Space for Collecting {
    fn start(&self) -> Id {
        0
    }

    fn is_goal(&self, state: Id) -> bool {
        self.state(state).goals_left == 0
    }

    fn moves(&self, state: Id) -> Vec<(Id, Cost)> {
        let State { place, goals_left } = self.state(state);
        let moves = if self.has_goal_out_of_reach { Vec::new() } else { self.places.moves(place) };
        moves.into_iter().map(|(to, cost)| (self.arrive(to, goals_left), cost)).collect()
    }

    fn h(&self, state: Id) -> Cost {
        let State { place, goals_left } = self.state(state);
        self.guess.at(place, goals_left)
    }

    fn alphabetical_rank(&self, state: Id) -> u32 {
        self.places.alphabetical_rank(self.place(state))
    }

    fn is_too_large(&self) -> bool {
        self.len() > MOST_STATES
    }
}

impl StateSpace for Collecting {
    fn place(&self, state: Id) -> Id {
        self.state(state).place
    }

    #[cfg(feature = "game")]
    fn goals_left(&self, state: Id) -> u64 {
        self.state(state).goals_left
    }
}

async fn reaches_all(Problem { map, .. }: &Problem) -> bool {
    let mut is_reached = vec![false; map.len() as usize];
    let (mut waiting, mut missing) = (VecDeque::from([map.start()]), map.goals().len());
    while let Some(place) = waiting.pop_front().filter(|_| missing > 0) {
        if !std::mem::replace(&mut is_reached[place as usize], true) {
            missing -= usize::from(map.is_goal(place));
            waiting.extend(map.moves(place).map(|(next, _)| next));
            if place.is_multiple_of(1 << 12) {
                slices::pause().await;
            }
        }
    }
    missing == 0
}
