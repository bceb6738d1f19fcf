//! The judge, tried on searches that share no code with it.

mod honest;
mod student;
mod wrong;

use super::{Algorithm, Answer, Verdict};
use crate::maze::Maze;

fn judged(maze: &Maze, algorithm: Algorithm, answer: &Answer) -> Verdict {
    let verdict = crate::slices::finish(super::judge(maze, algorithm, answer));
    assert!(!verdict.to_string().contains(['{', '$']), "a word is missing from: {verdict}");
    verdict
}
