//! Checks that an h is admissible and consistent, and counts what A* then expands.

use super::guessers::{Guesser, Guessing};
use crate::maze::{Diagonals, Id, slices};
use crate::problem::{AllStates, Problem, WayOn, each_bit};
use crate::solve::Event;
use crate::teach::homework::Place;
use crate::teach::marking::rule::TIE;
use crate::teach::marking::verdict::{Fault, Finding};
use crate::teach::marking::{Sentence, Verdict};

/// The share of a sum that floating point, or a number printed with few digits, may get wrong.
const NOISE: f64 = 1e-9;
const MOST_GOALS_NAMED: usize = 6;

/// The states, with the cheapest way on from each.
pub(in crate::teach::marking) struct States {
    pub all: AllStates,
    ways: Vec<WayOn>,
}

/// Or else why no h can be asked for.
pub(in crate::teach::marking) async fn states_of(problem: &Problem) -> Result<States, Sentence> {
    let all = AllStates::of(problem).await.ok_or_else(|| {
        Sentence::new("marking-too-many-states")
            .counting("states", AllStates::MOST)
            .counting("moves", AllStates::MOST_MOVES)
            .counting("goals", Problem::MOST_GOALS_TO_COLLECT)
    })?;
    let ways = all.ways_on().await;
    let states = States { all, ways };
    match states.ways.iter().position(|way| way.cost.is_infinite()) {
        Some(state) => Err(states.about(state, "marking-cannot-collect")),
        None => Ok(states),
    }
}

/// With `most_expanded`, a right h is not enough: A* must do with so many states.
pub(in crate::teach::marking) async fn examine(
    problem: &Problem,
    guesses: &[f64],
    most_expanded: Option<usize>,
) -> Verdict {
    let wrong = |fault, sentences| Verdict { fault: Some(fault), sentences };
    let states = match states_of(problem).await {
        Ok(states) => states,
        Err(reason) => return wrong(Fault::default(), vec![reason]),
    };
    if let Some((fault, sentence)) = states.counter_example(guesses).await {
        let mistake = likely_mistake(&states.all, guesses).await.map(Sentence::new);
        return wrong(fault, [sentence].into_iter().chain(mistake).collect());
    }
    let (count, blind) = (states.expanded_by(guesses).await, states.expanded_by(&[]).await);
    let is_too_weak = most_expanded.is_some_and(|most| count > most);
    let message = match most_expanded {
        None => "marking-h-right",
        Some(_) if is_too_weak => "marking-h-weak",
        Some(_) => "marking-h-strong",
    };
    let sentence = Sentence::new(message).counting("count", count).counting("blind", blind);
    let sentence = most_expanded.into_iter().fold(sentence, |it, most| it.counting("most", most));
    Verdict { fault: is_too_weak.then(Fault::default), sentences: vec![sentence] }
}

fn exceeds(one: f64, other: f64) -> bool {
    one > other + TIE + NOISE * other
}

impl States {
    pub(super) async fn expanded_by(&self, guesses: &[f64]) -> usize {
        let mut count = 0;
        let watch = |event| count += usize::from(matches!(event, Event::Taken { .. }));
        self.all.search_by(guesses).watch(watch).await;
        count
    }

    /// Of the most basic kind of fault, the one with the fewest goals left, and nearest the end.
    pub(super) async fn counter_example(&self, h: &[f64]) -> Option<Finding> {
        let AllStates { states, moves, .. } = &self.all;
        if h.len() != states.len() {
            let sentence = Sentence::new("marking-h-count").counting("count", h.len());
            return Some((Fault::default(), sentence.counting("states", states.len())));
        }
        if let Some(state) = self.smallest(|state| !h[state].is_finite()).await {
            return Some((self.fault(state, None), self.about(state, "marking-h-no-number")));
        }
        let too_low = self.smallest(|state| exceeds(0.0, h[state])).await;
        let too_high = self.smallest(|state| exceeds(h[state], self.ways[state].cost)).await;
        if let Some(state) = too_low.or(too_high) {
            let (message, limit, instead) = match states[state].goals_left {
                _ if too_low.is_some() => ("marking-h-negative", 0.0, None),
                0 => ("marking-h-at-end", 0.0, None),
                _ => ("marking-h-too-high", self.ways[state].cost, self.next_collected(state)),
            };
            let numbers = [("h", h[state]), ("cost", limit)];
            return Some((
                self.fault(state, instead),
                self.about(state, message).contrasting(numbers),
            ));
        }
        let drop_from = |state: usize| {
            moves[state].iter().find(|&&(to, cost)| exceeds(h[state], cost + h[to as usize]))
        };
        let state = self.smallest(|state| drop_from(state).is_some()).await?;
        let &(next, cost) = drop_from(state)?;
        let (after, place) = (h[next as usize], states[next as usize].place);
        let sentence = self
            .about(state, "marking-h-drops")
            .with("other", Place::of(&self.all.map, place))
            .contrasting([("h", h[state]), ("after", after)])
            .contrasting([("drop", h[state] - after), ("cost", cost)]);
        Some((self.fault(state, Some(place)), sentence))
    }

    async fn smallest(&self, is_faulty: impl Fn(usize) -> bool) -> Option<usize> {
        slices::pause().await;
        let size = |&state: &usize| {
            (self.all.states[state].goals_left.count_ones(), self.ways[state].cost.to_bits())
        };
        (0..self.ways.len()).filter(|&state| is_faulty(state)).min_by_key(size)
    }

    /// The goal that the cheapest way comes to first.
    fn next_collected(&self, state: usize) -> Option<Id> {
        let way = std::iter::successors(Some(state as Id), |&it| self.ways[it as usize].next);
        let mut way = way.map(|it| self.all.states[it as usize]);
        way.find(|it| it.goals_left != self.all.states[state].goals_left).map(|it| it.place)
    }

    fn fault(&self, state: usize, instead: Option<Id>) -> Fault {
        Fault { step: None, wrong: Some(self.all.states[state].place), instead }
    }

    fn about(&self, state: usize, message: &'static str) -> Sentence {
        let (map, state) = (&self.all.map, self.all.states[state]);
        let name = |goal: usize| Place::of(map, map.goals()[goal]).to_string();
        let mut left: Vec<String> = each_bit(state.goals_left).map(name).collect();
        if left.len() > MOST_GOALS_NAMED {
            left.splice(MOST_GOALS_NAMED.., ["…".into()]);
        }
        let left = format!("[{}]", left.join("; "));
        Sentence::new(message).with("cell", Place::of(map, state.place)).with("left", left)
    }
}

/// A wrong heuristic that gives just these numbers, or else a hint if one may apply.
async fn likely_mistake(all: &AllStates, h: &[f64]) -> Option<&'static str> {
    const MISTAKES: [(Guesser, &str); 6] = [
        (Guesser::Count, "mistake-yarn-counted"),
        (Guesser::NearestPlusCount, "mistake-yarn-counted-twice"),
        (Guesser::Sum, "mistake-distances-added"),
        (Guesser::Manhattan, "mistake-across-grid"),
        (Guesser::Chebyshev, "mistake-across-grid"),
        (Guesser::TreeWithPlace, "mistake-tree-with-place"),
    ];
    if h.len() != all.states.len() || !h.iter().all(|h| h.is_finite() && *h > -TIE) {
        return None;
    }
    let guessing = Guessing::new(all).await;
    // Our own distances round the square root of 2.
    let is_near = |(one, other): (&f64, f64)| (one - other).abs() < 1e-3;
    for (guesser, message) in MISTAKES {
        if h.iter().zip(guessing.guesses(guesser).await).all(is_near) {
            return Some(message);
        }
    }
    let maze = all.map.maze()?;
    let has_short_cuts = maze.diagonals() != Diagonals::Never || !maze.portal_ids().is_empty();
    has_short_cuts.then_some("marking-h-and-short-cuts")
}
