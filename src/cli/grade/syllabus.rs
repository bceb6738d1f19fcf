//! The exercises that each algorithm is tried on.

use std::path::PathBuf;
use std::sync::Arc;

use crate::cli::places::Places;
use crate::cli::reading::Reading;
use crate::cli::{Failure, console};
use crate::generate::Recipe;
use crate::maze::MAX_SIDE;
use crate::teach::homework::{Algorithm, problem};
use crate::teach::marking::{Exercise, suite};

/// In the order of `--as`, each with its smallest maze first.
pub(super) struct Syllabus(pub Vec<(Algorithm, Vec<Arc<Exercise>>)>);

impl Syllabus {
    pub fn new(
        algorithms: &[Algorithm],
        mazes: &[PathBuf],
        seed: Option<u64>,
    ) -> Result<Self, Failure> {
        let mut exercises = Vec::new();
        for (source, number) in mazes.iter().zip(1..) {
            let input = Reading::default().open(source, &Places::default(), MAX_SIDE)?;
            let name =
                if source.exists() { input.name } else { format!("{} {number}", input.name) };
            let problem = input.opened.document.problem;
            if problem.collects {
                return Err(format!("--maze {name}: {}", problem::NO_COLLECTING).into());
            }
            exercises.push(Arc::new(Exercise { name, problem }));
        }
        let seed = seed.or_else(|| mazes.is_empty().then(fresh_seed));
        exercises.extend(seed.into_iter().flat_map(suite).map(Arc::new));
        exercises.sort_by_cached_key(|exercise| exercise.problem.map.places().count());
        Ok(Self(algorithms.iter().map(|&algorithm| (algorithm, exercises.clone())).collect()))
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

fn fresh_seed() -> u64 {
    let seed = Recipe::fresh_seed();
    console::note(format!("the suite is that of --seed {seed}"));
    seed
}
