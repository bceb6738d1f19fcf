//! A maze as a graph in JSON, for a student's search in any language.

use std::io::{self, Write};

use serde::Serialize;

use super::entry::{Entry, Holds};
use crate::homework::Algorithm;
use crate::maze::{Cell, Maze};
use crate::slices;
use crate::solve::cost::in_moves;
use crate::solve::{Estimate, Solver};

pub(super) const ENTRY: Entry = Entry::new("json", Holds::Moves, |job| {
    Box::pin(async move { Ok(write(job.out, &job.document.maze, None).await?) })
});

pub(super) const BEGINNING: &str = "{\"start\":";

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

/// The problem that a submission is given, which names the algorithm to run.
pub(crate) async fn set_for(maze: &Maze, algorithm: Algorithm) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes, maze, Some(algorithm)).await.expect("writing to memory cannot fail");
    bytes
}

/// All on one line, for programs that read just one, and a row at a time, since it can be huge.
async fn write(mut out: impl Write, maze: &Maze, algorithm: Option<Algorithm>) -> io::Result<()> {
    let pair = |Cell { x, y }| [x, y];
    let estimate = Estimate::new(maze, &Solver::ASTAR, maze.goal_ids());
    write!(out, "{BEGINNING}[{}],\"goals\":", maze.start())?;
    serde_json::to_writer(&mut out, &maze.goals().map(pair).collect::<Vec<_>>())?;
    algorithm.iter().try_for_each(|name| write!(out, ",\"algorithm\":\"{name}\""))?;
    let mut before = ",\"cells\":[";
    for y in 0..maze.height() {
        for id in maze.grid().row(y).filter(|&id| maze.is_open(id)) {
            let cell = maze.grid().cell(id);
            let moves = maze.moves(cell).map(|(to, cost)| Move { to: pair(to), cost }).collect();
            out.write_all(std::mem::replace(&mut before, ",").as_bytes())?;
            let node = Node { at: pair(cell), h: in_moves(estimate.at(id)), moves };
            serde_json::to_writer(&mut out, &node)?;
        }
        slices::pause().await;
    }
    writeln!(out, "]}}")
}
