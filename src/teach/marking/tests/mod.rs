//! The judge, tried on searches that share no code with it.

mod honest;
mod student;
mod wrong;

use super::Verdict;
use crate::maze::Maze;
use crate::solve::{Event, Solver};
use crate::teach::homework::{Algorithm, Answer, Place};

/// Of the suites to try. `MAZEWRIGHT_SUITES=1000` tries more.
fn seeds() -> impl Iterator<Item = u64> {
    let count = std::env::var("MAZEWRIGHT_SUITES").map_or(20, |count| count.parse().unwrap());
    (0..count).chain([u64::MAX])
}

fn our_answer(maze: &Maze, solver: Solver) -> Answer {
    let mut order = Vec::new();
    let outcome = crate::maze::slices::finish(solver.begin(maze).unwrap().watch(maze, |event| {
        if let Event::Taken { cell, .. } = event {
            order.push(Place::of(maze, cell));
        }
    }));
    let path = outcome.route().map_or(&[][..], |route| route.ids());
    Answer { order, path: path.iter().map(|&cell| Place::of(maze, cell)).collect() }
}

fn judged(maze: &Maze, algorithm: Algorithm, answer: &Answer) -> Verdict {
    let verdict = crate::maze::slices::finish(super::judge(maze, algorithm, answer));
    assert!(!verdict.to_string().contains(['{', '$']), "a word is missing from: {verdict}");
    verdict
}
