//! What a person can trace on a page.

use crate::document::WriteError;
use crate::maze::Grid;
use crate::problem::{Map, Problem};
use crate::solve::{Memory, Outcome, Solver};

/// Or nodes.
pub(crate) const MOST_CELLS: u32 = 100;
pub(crate) const MOST_EDGES: usize = 400;
/// Beyond so many squares across or down, the writing in a cell is too small to read.
pub(crate) const LONGEST_SIDE: u32 = 15;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const MOST_IN_A_CLASS: u32 = 500;
const MOST_STEPS: u64 = 300;
/// Only tree search can have more entries than there are cells.
const MOST_WAITING: usize = 300;

/// Whether it has one open list or stack, and a step that a person can do.
pub(crate) fn can_trace(solver: Solver) -> bool {
    let plain =
        [Solver::BFS, Solver::DFS, Solver::DIJKSTRA, Solver::UCS, Solver::ASTAR, Solver::GREEDY];
    plain.contains(&solver.untuned()) || solver.memory() == Memory::Passes
}

/// Whether it is small enough.
#[cfg(feature = "game")]
pub(crate) fn fits(problem: &Problem) -> bool {
    check_size(&problem.map).is_ok()
}

pub(super) fn check(problem: &Problem) -> Result<(), WriteError> {
    if problem.collects {
        let cause = "a handout traces a route to one goal, and not to all as --collect asks";
        return Err(WriteError::other(cause));
    }
    check_size(&problem.map)
}

fn check_size(map: &Map) -> Result<(), WriteError> {
    match map {
        Map::Maze(maze) if maze.open_cells() > MOST_CELLS => {
            check_grid(maze.grid())?;
            Err(too_large(&format!("{} open cells", maze.open_cells())))
        }
        Map::Maze(maze) => check_grid(maze.grid()),
        Map::Graph(graph) if map.len() > MOST_CELLS || graph.edges.len() > MOST_EDGES => {
            let (nodes, edges) = (graph.nodes.len(), graph.edges.len());
            Err(WriteError::other(format!(
                "the graph is too large for a handout ({nodes} nodes and {edges} edges): the limit \
                is {MOST_CELLS} nodes and {MOST_EDGES} edges"
            )))
        }
        Map::Graph(_) => Ok(()),
    }
}

/// Refuses what can be seen to be too large before a maze is made.
pub(crate) fn check_grid(grid: &Grid) -> Result<(), WriteError> {
    let is_small = grid.extent().iter().all(|&side| side <= LONGEST_SIDE as f32 + 0.5);
    if is_small { Ok(()) } else { Err(too_large(&grid.size_in_words())) }
}

fn too_large(size: &str) -> WriteError {
    WriteError::other(format!(
        "the maze is too large for a handout ({size}): the limit is {MOST_CELLS} open cells, and the \
        width and height of {LONGEST_SIDE} squares"
    ))
}

pub(super) async fn check_search(solver: Solver, problem: &Problem) -> Result<(), WriteError> {
    if !can_trace(solver) {
        let able: Vec<_> = Solver::all().filter(|&it| can_trace(it)).map(Solver::name).collect();
        let (name, able) = (solver.name(), able.join(", "));
        return Err(WriteError::other(format!("a handout cannot trace {name}, only {able}")));
    }
    let solution =
        problem.solve_while(solver, |steps| steps < Solver::MOST_STEPS_IN_PASSES).await?;
    let (steps, waiting) = (solution.expanded(), solution.peak_open());
    let (excess, limit) = match solution.outcome() {
        Outcome::GaveUp => (format!("has not ended after {steps} steps"), MOST_STEPS),
        _ if steps > MOST_STEPS => (format!("takes {steps} steps"), MOST_STEPS),
        _ if waiting > MOST_WAITING => (format!("lists {waiting} entries"), MOST_WAITING as u64),
        _ => return Ok(()),
    };
    Err(WriteError::other(format!("{solver} {excess} here, and the limit of a handout is {limit}")))
}
