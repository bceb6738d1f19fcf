//! The judge, tried on searches that share no code with it.

mod deepener;
mod deepening;
mod graphs;
mod heuristic;
mod honest;
mod student;
mod wrong;

use super::{Exercise, Verdict};
use crate::maze::slices;
use crate::problem::Problem;
use crate::solve::{Event, Solver};
use crate::teach::homework::{Algorithm, Answer, Place};

/// Of the suites to try. `MAZEWRIGHT_SUITES=1000` tries more.
fn seeds() -> impl Iterator<Item = u64> {
    let count = std::env::var("MAZEWRIGHT_SUITES").map_or(20, |count| count.parse().unwrap());
    (0..count).chain([u64::MAX])
}

/// The searches that take a cell once.
fn keeping_a_rule() -> impl Iterator<Item = Algorithm> {
    Algorithm::all().filter(|it| !it.rules().is_empty())
}

/// The one that those share.
fn suite(seed: u64) -> Vec<Exercise> {
    slices::finish(super::suite(Algorithm::Astar, seed))
}

fn our_answer(problem: &Problem, solver: Solver) -> Answer {
    let (mut order, search) = (Vec::new(), slices::finish(problem.begin(solver)).unwrap());
    let space = search.space.clone();
    let outcome = slices::finish(search.watch(|event| {
        if let Event::Taken { cell, .. } = event {
            order.push(Place::of(&problem.map, space.place(cell)));
        }
    }));
    let path = outcome.route().map_or(&[][..], |route| route.ids());
    Answer::new(order, path.iter().map(|&cell| Place::of(&problem.map, cell)).collect())
}

fn judged(problem: &Problem, algorithm: Algorithm, answer: &Answer) -> Verdict {
    let verdict = slices::finish(super::judge(problem, algorithm, answer));
    assert!(!verdict.to_string().contains(['{', '$']), "a word is missing from: {verdict}");
    verdict
}
