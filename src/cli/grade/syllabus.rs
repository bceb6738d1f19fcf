//! The exercises that each algorithm is tried on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::places::Places;
use crate::cli::reading::Reading;
use crate::cli::{Failure, console};
use crate::generate::Recipe;
use crate::maze::{MAX_SIDE, slices};
use crate::problem::Problem;
use crate::teach::homework::{Algorithm, problem};
use crate::teach::marking::{Exercise, can_be_set, suite};

/// In the order of `--as`, each with its smallest maze first.
pub(super) struct Syllabus(pub Vec<(Algorithm, Vec<Arc<Exercise>>)>);

impl Syllabus {
    pub fn new(
        algorithms: &[Algorithm],
        mazes: &[PathBuf],
        seed: Option<u64>,
    ) -> Result<Self, Failure> {
        let own = mazes.iter().zip(1..).map(|(source, number)| open(source, number));
        let own: Vec<(String, Problem)> = own.collect::<Result<_, _>>()?;
        let seed = seed.or_else(|| mazes.is_empty().then(fresh_seed));
        let mut syllabus: Vec<(Algorithm, Vec<_>)> = Vec::new();
        for &algorithm in algorithms {
            if syllabus.iter().any(|(earlier, _)| *earlier == algorithm) {
                return Err(format!("--as names {algorithm} twice").into());
            }
            let own = own.iter().map(|(name, problem)| set(name, problem, algorithm));
            let mut exercises = own.collect::<Result<Vec<_>, _>>()?;
            exercises.extend(seed.into_iter().flat_map(|it| slices::finish(suite(algorithm, it))));
            exercises.sort_by_cached_key(|exercise| exercise.problem.map.places().count());
            syllabus.push((algorithm, exercises.into_iter().map(Arc::new).collect()));
        }
        Ok(Self(syllabus))
    }

    /// Each algorithm with its number of exercises.
    pub fn sizes(&self) -> Vec<(Algorithm, usize)> {
        self.0.iter().map(|(algorithm, exercises)| (*algorithm, exercises.len())).collect()
    }

    /// How many runs each student has.
    pub fn runs(&self) -> usize {
        self.0.iter().map(|(_, exercises)| exercises.len()).sum()
    }
}

/// A link has no name, so it is told from the others by its `number`.
fn open(source: &Path, number: usize) -> Result<(String, Problem), Failure> {
    let input = Reading::default().open(source, &Places::default(), MAX_SIDE)?;
    let name = if source.exists() { input.name } else { format!("{} {number}", input.name) };
    Ok((name, input.opened.document.problem))
}

fn set(name: &str, problem: &Problem, algorithm: Algorithm) -> Result<Exercise, String> {
    let collects = algorithm == Algorithm::Heuristic;
    if problem.collects && !collects {
        return Err(format!("--maze {name}: {}", problem::NO_COLLECTING));
    }
    let problem = Problem { collects, ..problem.clone() };
    slices::finish(can_be_set(&problem, algorithm))
        .map_err(|why| format!("--maze {name}: {why}"))?;
    Ok(Exercise::new(name, problem))
}

fn fresh_seed() -> u64 {
    let seed = Recipe::fresh_seed();
    console::note(format!("the suite is that of --seed {seed}"));
    seed
}
