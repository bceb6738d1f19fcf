//! Facts about a maze, found by the pathfinding crate and not by our solvers.

use std::collections::{BTreeMap, BTreeSet};

use mazewright::{Cell, Maze, Route};
use pathfinding::prelude::{bfs, bfs_reach, dijkstra, dijkstra_all};

/// The oracle's costs are whole numbers of this fraction of a move.
const UNIT: f64 = 1e-9;

pub fn cells(maze: &Maze) -> impl Iterator<Item = Cell> + use<> {
    let width = maze.width();
    (0..maze.height()).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

pub fn open_cells(maze: &Maze) -> Vec<Cell> {
    cells(maze).filter(|&cell| maze.cost(cell).is_some()).collect()
}

pub fn is_inner(maze: &Maze, Cell { x, y }: Cell) -> bool {
    x > 0 && y > 0 && x + 1 < maze.width() && y + 1 < maze.height()
}

/// The open cells that share a side with `cell`, whatever stands between.
pub fn open_beside(maze: &Maze, Cell { x, y }: Cell) -> impl Iterator<Item = Cell> {
    let beside = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
    beside.into_iter().map(|(x, y)| Cell::new(x, y)).filter(|&near| maze.cost(near).is_some())
}

pub fn next_cells(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    maze.moves(cell).map(|(next, _)| next)
}

/// Each pair of cells that a move joins, once.
pub fn passages(maze: &Maze) -> BTreeSet<[(u32, u32); 2]> {
    let from = |one: Cell| next_cells(maze, one).map(move |to| [(one.x, one.y), (to.x, to.y)]);
    cells(maze).flat_map(from).filter(|[one, other]| one < other).collect()
}

pub fn is_tunnel(maze: &Maze, one: Cell, other: Cell) -> bool {
    maze.tunnels().any(|mouths| mouths == [one, other] || mouths == [other, one])
}

/// The fewest moves from `start` to every cell that it can reach.
pub fn moves_from(maze: &Maze, start: Cell) -> BTreeMap<Cell, usize> {
    let others = dijkstra_all(&start, |&cell| next_cells(maze, cell).map(|next| (next, 1)));
    others.into_iter().map(|(cell, (_, moves))| (cell, moves)).chain([(start, 0)]).collect()
}

pub fn dead_ends(maze: &Maze) -> Vec<Cell> {
    cells(maze).filter(|&cell| maze.moves(cell).count() == 1).collect()
}

pub fn is_connected(maze: &Maze) -> bool {
    bfs_reach(maze.start(), |&cell| next_cells(maze, cell)).count() == open_cells(maze).len()
}

pub fn is_tree(maze: &Maze) -> bool {
    is_connected(maze) && passages(maze).len() + 1 == open_cells(maze).len()
}

pub fn is_goal(maze: &Maze, cell: Cell) -> bool {
    maze.goals().any(|goal| goal == cell)
}

pub fn fewest_moves(maze: &Maze) -> Option<usize> {
    let route = bfs(&maze.start(), |&cell| next_cells(maze, cell), |&cell| is_goal(maze, cell));
    route.map(|cells| cells.len() - 1)
}

pub fn least_cost(maze: &Maze) -> Option<f64> {
    let moves = |&cell: &Cell| maze.moves(cell).map(|(next, cost)| (next, (cost / UNIT) as u64));
    let route = dijkstra(&maze.start(), moves, |&cell| is_goal(maze, cell));
    route.map(|(_, cost)| cost as f64 * UNIT)
}

/// The least cost from `start` to every cell that it can reach.
pub fn costs_from(maze: &Maze, start: Cell) -> BTreeMap<Cell, f64> {
    let moves = |&cell: &Cell| maze.moves(cell).map(|(next, cost)| (next, (cost / UNIT) as u64));
    let others = dijkstra_all(&start, moves).into_iter();
    others.map(|(cell, (_, cost))| (cell, cost as f64 * UNIT)).chain([(start, 0.0)]).collect()
}

/// What a walk through these cells costs. It panics at a move that is not legal.
pub fn cost_of_walk(maze: &Maze, cells: &[Cell]) -> f64 {
    let cost = |pair: &[Cell]| maze.moves(pair[0]).find(|&(next, _)| next == pair[1]).unwrap().1;
    cells.windows(2).map(cost).sum()
}

pub fn ends(route: &Route) -> (Cell, Cell) {
    (route.cells().next().unwrap(), route.cells().last().unwrap())
}

pub fn distance(maze: &Maze, one: Cell, other: Cell) -> f64 {
    let ([x, y], [to_x, to_y]) = (maze.centre(one).unwrap(), maze.centre(other).unwrap());
    f64::from((to_x - x).hypot(to_y - y))
}

pub fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-5
}
