//! What a search is asked: a maze or a graph, perhaps with your own h, and perhaps every goal.

mod all_states;
mod assessment;
mod collect;
mod definition;
mod exact_heuristic;
mod formula;
#[cfg(test)]
mod formula_tests;
mod guesses;
mod map;
mod maze_graph;
mod own_heuristic;
mod search;
mod state_space;
#[cfg(test)]
mod tests;
mod tour_guess;
mod true_costs;

pub(crate) use all_states::AllStates;
#[cfg(feature = "cli")]
pub(crate) use assessment::Assessment;
pub(crate) use definition::Problem;
pub(crate) use exact_heuristic::ExactHeuristic;
pub(crate) use formula::Formula;
pub(crate) use map::Map;
pub(crate) use own_heuristic::OwnHeuristic;
pub(crate) use search::ProblemSearch;
pub(crate) use state_space::StateSpace;
pub(crate) use tour_guess::each_bit;
#[cfg(feature = "cli")]
pub(crate) use {all_states::WayOn, collect::State};
#[cfg(feature = "game")]
pub(crate) use {formula::FormulaError, own_heuristic::UnusableGuess};
