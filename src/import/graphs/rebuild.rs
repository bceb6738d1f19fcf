//! Finds the maze that has exactly the cells and moves that a homework problem lists.

use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;
use std::sync::Arc;

use crate::document::Document;
use crate::import::reader::Opened;
use crate::maze::{Cell, Diagonals, Grid, Maze, Shape, Terrain, slices};
use crate::problem::{ExactHeuristic, OwnHeuristic, Problem};

/// Numbers that are closer are the same, as they are in marking.
const TOLERANCE: f64 = 1e-6;

pub(super) struct ListedCell {
    pub at: Cell,
    pub h: f64,
    pub moves: Vec<(Cell, f64)>,
}

/// A maze with the listed moves, and how it differs from the list.
struct Fit {
    maze: Maze,
    /// Each h that is not the maze's `auto`.
    values: BTreeMap<Cell, f64>,
    keeps_order: bool,
}

/// Each move must lead to a listed cell. Several shapes may have the moves, so the closest is taken.
pub(super) async fn maze(
    cells: &[ListedCell],
    start: Cell,
    goals: &[Cell],
    max_side: u32,
) -> Option<Opened> {
    let misses = |fit: &Fit| (!fit.keeps_order, fit.values.len());
    let mut fits = Vec::new();
    // Whether a thin wall stands against a solid cell shows only in the diagonals round it.
    let attempts = Shape::all().map(|shape| (shape, false)).chain([(Shape::Square, true)]);
    for (shape, walls_solids) in attempts {
        let Some(grid) = grid(cells, shape, max_side) else { continue };
        let Some(mut maze) = walls(cells, grid, walls_solids).await else { continue };
        maze.set_start(start).and(maze.set_goals(goals.iter().copied())).ok()?;
        fits.extend(fit(cells, maze).await);
        if fits.last().is_some_and(|fit| misses(fit) == (false, 0)) {
            break;
        }
    }
    let Fit { maze, values, keeps_order } = fits.into_iter().min_by_key(misses)?;
    let reordered = "the moves are tried in a maze's usual order, and not in that of the file";
    let own_h = Arc::new(OwnHeuristic { formula: None, values });
    let document = Document::of(Problem { own_h, ..maze.into() });
    Some(Opened {
        notes: Vec::from_iter((!keeps_order).then(|| reordered.into())),
        ..Opened::exact(document)
    })
}

fn grid(cells: &[ListedCell], shape: Shape, max_side: u32) -> Option<Grid> {
    let last = |along: fn(&ListedCell) -> u32| cells.iter().map(along).max().map(u64::from);
    let (x, y) = (last(|cell| cell.at.x)?, last(|cell| cell.at.y)?);
    let (width, height) = if shape == Shape::Polar { (y, y) } else { (x + 1, y + 1) };
    Grid::shaped(shape, width, height, max_side).ok()
}

/// The listed cells as floor, with a wall wherever no move crosses a side.
async fn walls(cells: &[ListedCell], grid: Grid, walls_solids: bool) -> Option<Maze> {
    let mut maze = Maze::solid(grid);
    for cell in cells {
        maze.set_terrain(grid.id(cell.at)?, Terrain::FLOOR);
    }
    for ListedCell { at, moves, .. } in cells {
        let id = grid.id(*at)?;
        for side in maze.sides(id) {
            let beyond = grid.step(id, side);
            let is_crossed = moves.iter().any(|&(to, _)| to == grid.cell(beyond));
            if !is_crossed && (walls_solids || maze.is_open(beyond)) {
                maze.set_side(id, side, true);
            }
        }
        slices::pause().await;
    }
    Some(maze)
}

/// Adds the portals, tunnels, diagonals and costs.
async fn fit(cells: &[ListedCell], mut maze: Maze) -> Option<Fit> {
    let grid = *maze.grid();
    let moves =
        || cells.iter().flat_map(|from| from.moves.iter().map(|&(to, cost)| (from.at, to, cost)));
    let touch = |one, other| {
        grid.id(one).zip(grid.id(other)).and_then(|(a, b)| grid.touching(a, b)).is_some()
    };
    let is_diagonal = |cost: f64| !is_near(cost, cost.round());
    let mut entry_costs = BTreeMap::new();
    for (from, to, cost) in moves() {
        if is_diagonal(cost) {
            entry_costs.insert(to, cost / SQRT_2);
        } else if touch(from, to) {
            entry_costs.insert(to, cost);
        }
    }
    slices::pause().await;
    for (from, to, cost) in
        moves().filter(|&(from, to, cost)| !is_diagonal(cost) && !touch(from, to))
    {
        // A tunnel costs 1 more than entering, and a portal does not. The way back finds it made.
        let is_tunnel = cost > entry_costs.get(&to).copied().unwrap_or(1.0) + TOLERANCE;
        let is_made = |maze: &Maze| maze.moves(from).find(|&(next, _)| next == to);
        if is_made(&maze).is_none() && !(is_tunnel && maze.add_tunnel(from, to).is_ok()) {
            maze.add_portal(from, to).ok()?;
        }
        entry_costs.entry(to).or_insert(cost + 1.0 - is_made(&maze)?.1);
    }
    // A cell that no move enters must not lower the least cost, on which `auto` rests.
    let least = entry_costs.values().copied().reduce(f64::min).unwrap_or(1.0);
    for ListedCell { at, .. } in cells {
        let cost = entry_costs.get(at).copied().unwrap_or(least);
        maze.set_terrain(grid.id(*at)?, Terrain::ground(cost.round() as u8)?);
    }
    for rule in Diagonals::all().filter(|&rule| grid.is_square() || rule == Diagonals::Never) {
        maze.set_diagonals(rule);
        if let Some(keeps_order) = has_moves(&maze, cells).await {
            let auto = ExactHeuristic::new(&maze);
            let is_own = |cell: &&ListedCell| {
                grid.id(cell.at).is_some_and(|id| !is_near(auto.at(id), cell.h))
            };
            let values = cells.iter().filter(is_own).map(|cell| (cell.at, cell.h)).collect();
            return Some(Fit { maze, values, keeps_order });
        }
    }
    None
}

/// If it has the listed moves and no others, whether they are also in the same order.
async fn has_moves(maze: &Maze, cells: &[ListedCell]) -> Option<bool> {
    let is_same =
        |one: &(Cell, f64), other: &(Cell, f64)| one.0 == other.0 && is_near(one.1, other.1);
    let mut keeps_order = true;
    for ListedCell { at, moves: listed, .. } in cells {
        let moves: Vec<_> = maze.moves(*at).collect();
        let is_listed = |step| listed.iter().any(|other| is_same(step, other));
        if moves.len() != listed.len() || !moves.iter().all(is_listed) {
            return None;
        }
        keeps_order &= moves.iter().zip(listed).all(|(one, other)| is_same(one, other));
        slices::pause().await;
    }
    Some(keeps_order)
}

fn is_near(one: f64, other: f64) -> bool {
    (one - other).abs() <= TOLERANCE
}
