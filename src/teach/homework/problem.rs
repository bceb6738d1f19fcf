//! A maze as a graph in JSON, for a student's search in any language.

use std::io::{self, Write};

use serde::Serialize;

use super::{Algorithm, ExactHeuristic};
use crate::maze::{Cell, Maze, slices};
use crate::solve::{Estimate, Tuning};

pub(crate) const BEGINNING: &str = "{\"start\":";

/// In hexadecimal.
const DIGITS_IN_A_NAME: usize = 12;

#[derive(Serialize)]
struct Node {
    at: [u32; 2],
    h: f64,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    to: [u32; 2],
    cost: f64,
}

/// What an answer calls the problem that it answers: a hash of all that the problem says.
///
/// Saved answers hold it, so it must stay the same on every platform and in every release.
pub(crate) async fn name(maze: &Maze) -> String {
    let mut hash = 0_u64;
    let mut add = |word: u64| {
        hash = (hash ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hash ^= hash >> 32;
    };
    // Not the cell's number, which also depends on solid columns that no problem lists.
    let place = |Cell { x, y }| u64::from(x) << 32 | u64::from(y);
    let mut goals: Vec<u64> = maze.goals().map(place).collect();
    goals.sort_unstable();
    [place(maze.start()), goals.len() as u64].into_iter().chain(goals).for_each(&mut add);
    let estimate = Estimate::new(maze, &Tuning::DEFAULT, maze.goal_ids());
    for y in 0..maze.height() {
        for id in maze.grid().row(y).filter(|&id| maze.is_open(id)) {
            let cell = maze.grid().cell(id);
            [place(cell), estimate.at(id), maze.ways_out(id).len() as u64]
                .into_iter()
                .for_each(&mut add);
            maze.moves(cell).flat_map(|(to, cost)| [place(to), cost.to_bits()]).for_each(&mut add);
        }
        slices::pause().await;
    }
    format!("{:0DIGITS_IN_A_NAME$x}", hash >> (64 - 4 * DIGITS_IN_A_NAME))
}

#[cfg(feature = "cli")]
pub(crate) fn is_name(text: &str) -> bool {
    text.len() == DIGITS_IN_A_NAME && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The problem that a submission is given, which names the algorithm to run.
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) async fn set_for(maze: &Maze, algorithm: Algorithm) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes, maze, Some(algorithm)).await.expect("writing to memory cannot fail");
    bytes
}

/// All on one line, for programs that read just one, and a row at a time, since it can be huge.
pub(crate) async fn write(
    mut out: impl Write,
    maze: &Maze,
    algorithm: Option<Algorithm>,
) -> io::Result<()> {
    let pair = |Cell { x, y }| [x, y];
    let guess = ExactHeuristic::new(maze);
    write!(out, "{BEGINNING}[{}],\"goals\":", maze.start())?;
    serde_json::to_writer(&mut out, &maze.goals().map(pair).collect::<Vec<_>>())?;
    let name = name(maze).await;
    write!(out, ",\"problem\":\"{name}\"")?;
    algorithm.iter().try_for_each(|name| write!(out, ",\"algorithm\":\"{name}\""))?;
    let mut before = ",\"cells\":[";
    for y in 0..maze.height() {
        for id in maze.grid().row(y).filter(|&id| maze.is_open(id)) {
            let cell = maze.grid().cell(id);
            let moves = maze.moves(cell).map(|(to, cost)| Move { to: pair(to), cost }).collect();
            out.write_all(std::mem::replace(&mut before, ",").as_bytes())?;
            let node = Node { at: pair(cell), h: guess.at(id), moves };
            serde_json::to_writer(&mut out, &node)?;
        }
        slices::pause().await;
    }
    writeln!(out, "]}}")
}
