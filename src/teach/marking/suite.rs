//! The tests that a class is graded on. Each maze is a trap for a common mistake.
//!
//! A seed's maze is kept only if an answer with that mistake really fails on it, however it breaks
//! ties. So another seed gives other mazes, and the same traps.

use super::deepening_traps::{FOR_IDA_STAR, FOR_IDS};
use super::deepening_trials::ends_soon;
use super::trap::{STREAM, Trap};
use super::traps::FOR_OPEN_LISTS;
use super::trials::forgives_stale_entries;
use super::{Exercise, heuristic};
use crate::generate::Dice;
use crate::problem::Problem;
use crate::teach::homework::Algorithm;

/// Smallest first. All the searches that keep an open list have the same.
pub(crate) async fn suite(algorithm: Algorithm, seed: u64) -> Vec<Exercise> {
    let deepens_soon = |maze: &Problem| ends_soon(maze, algorithm);
    let mut exercises = match algorithm {
        Algorithm::Heuristic => {
            let tests = heuristic::tests(seed).await.into_iter();
            tests.map(|(maze, most_expanded)| Exercise::of_suite(maze, most_expanded)).collect()
        }
        Algorithm::Ids => set_all(&FOR_IDS, seed, deepens_soon).await,
        Algorithm::IdaStar => set_all(&FOR_IDA_STAR, seed, deepens_soon).await,
        _ => set_all(&FOR_OPEN_LISTS, seed, forgives_stale_entries).await,
    };
    exercises.sort_by_cached_key(|exercise| exercise.problem.map.places().count());
    exercises
}

async fn set_all(traps: &[Trap], seed: u64, is_fair: impl Fn(&Problem) -> bool) -> Vec<Exercise> {
    let mut exercises = Vec::new();
    for (trap, stream) in traps.iter().zip(STREAM..) {
        let maze = trap.set(Dice::new(seed, stream), &is_fair).await;
        exercises.push(Exercise::of_suite(maze, None));
    }
    exercises
}
