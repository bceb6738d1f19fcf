//! A unit's range and its field of view, against bracket-pathfinding.

use std::hint::black_box;
use std::path::Path;

use bracket_pathfinding::prelude::{
    Algorithm2D, BaseMap, DijkstraMap, FieldOfViewAlg, Point, SmallVec,
};
use mazewright::{Cell, Maze, Searcher, Solver};

use crate::gaming::{MAPS, timed};
use crate::level::mud;
use crate::maps;
use crate::pathfinders::Tiles;
use crate::{Fallible, Row, Target, geometric_mean};

const PLACES: usize = 1000;
/// Each is a budget and a radius.
const REACHES: [u32; 2] = [10, 25];
const ROUNDS: usize = 5;

/// The map as a careful user of the peer would hold it: flat, with a solid rim, and 0 for solid.
struct FlatMap {
    stride: usize,
    costs: Vec<u8>,
}

impl FlatMap {
    fn new(maze: &Maze) -> Self {
        let stride = maze.width() as usize + 2;
        let mut flat = Self { stride, costs: vec![0; stride * (maze.height() as usize + 2)] };
        for cell in maze.cells() {
            let tile = flat.tile(cell);
            flat.costs[tile] = maze.cost(cell).unwrap_or(0);
        }
        flat
    }

    fn tile(&self, cell: Cell) -> usize {
        (cell.y as usize + 1) * self.stride + cell.x as usize + 1
    }

    /// It keeps one Dijkstra map, and reads and clears only the diamond that the budget can reach.
    fn within(&self, depths: &mut DijkstraMap, start: Cell, budget: u32) -> Vec<(Cell, f64)> {
        depths.map[self.tile(start)] = 0.0;
        DijkstraMap::build(depths, &[self.tile(start)], self);
        let (mut found, side) = (Vec::new(), self.stride as u32 - 2);
        let span =
            |middle: u32, reach: u32| middle.saturating_sub(reach)..side.min(middle + reach + 1);
        for y in span(start.y, budget) {
            for cell in span(start.x, budget - y.abs_diff(start.y)).map(|x| Cell::new(x, y)) {
                let depth = std::mem::replace(&mut depths.map[self.tile(cell)], f32::MAX);
                found.extend((depth < f32::MAX).then_some((cell, f64::from(depth))));
            }
        }
        found
    }
}

impl BaseMap for FlatMap {
    fn is_opaque(&self, tile: usize) -> bool {
        self.costs[tile] == 0
    }

    fn get_available_exits(&self, tile: usize) -> SmallVec<[(usize, f32); 10]> {
        let mut exits = SmallVec::new();
        for next in [tile + 1, tile - 1, tile + self.stride, tile - self.stride] {
            if self.costs[next] > 0 {
                exits.push((next, f32::from(self.costs[next])));
            }
        }
        exits
    }
}

impl Algorithm2D for FlatMap {
    fn dimensions(&self) -> Point {
        Point::new(self.stride, self.costs.len() / self.stride)
    }
}

pub fn against_peer(folder: &Path) -> Fallible<Vec<Row>> {
    let (mut ranges, mut views) = (Vec::new(), Vec::new());
    for name in MAPS {
        let (maze, queries) = maps::load(folder, name, PLACES)?;
        let places: Vec<Cell> = queries.iter().map(|query| query.start).collect();
        let maze = Tiles::of(&maze, |cell| mud(cell, 8)).maze()?;
        for reach in REACHES {
            let ([ours, peer], [our_view, peer_view]) =
                (range(&maze, &places, reach)?, view(&maze, &places, reach)?);
            println!(
                "{name:<15} {reach:>2}: range {ours:.2} µs against {peer:.2}; view {our_view:.2} µs against {peer_view:.2}"
            );
            ranges.push(peer / ours);
            views.push(peer_view / our_view);
        }
    }
    let row = |(what, ratios): (_, Vec<f64>)| Row {
        what: format!("{what}, against bracket-pathfinding"),
        measured: geometric_mean(&ratios),
        target: Target::TimesAtLeast(3.0),
    };
    Ok([("Range", ranges), ("Field of view", views)].map(row).into())
}

/// In microseconds for each place, in the quickest round.
fn time_of<T>(places: &[Cell], mut ask: impl FnMut(Cell) -> T) -> f64 {
    let round = |_| timed(|| places.iter().for_each(|&place| _ = black_box(ask(place)))).1;
    1e6 * (0..ROUNDS).map(round).fold(f64::INFINITY, f64::min) / places.len() as f64
}

fn range(maze: &Maze, places: &[Cell], budget: u32) -> Fallible<[f64; 2]> {
    let (flat, mut searcher) = (FlatMap::new(maze), Searcher::new(Solver::ASTAR, maze.clone())?);
    let mut depths = DijkstraMap::new_empty(flat.stride, flat.stride, budget as f32 + 0.5);
    for &place in places {
        let mut ours = searcher.within(place, budget.into())?;
        ours.sort_by_key(|&(cell, _)| cell);
        if ours != flat.within(&mut depths, place, budget) {
            return Err(format!("the two ranges from {place} differ").into());
        }
    }
    let ours = time_of(places, |place| searcher.within(place, budget.into()));
    Ok([ours, time_of(places, |place| flat.within(&mut depths, place, budget))])
}

/// Against the quicker of the peer's two methods, though that one is not symmetric.
fn view(maze: &Maze, places: &[Cell], radius: u32) -> Fallible<[f64; 2]> {
    let flat = FlatMap::new(maze);
    let by_peer = |method: FieldOfViewAlg, eye: Cell| {
        method.field_of_view_set(Point::new(eye.x + 1, eye.y + 1), radius as i32, &flat)
    };
    // The two round off the circle differently, so they are compared inside it.
    for &eye in places {
        let is_inside = |cell: &Cell| {
            let squared = cell.x.abs_diff(eye.x).pow(2) + cell.y.abs_diff(eye.y).pow(2);
            squared < radius * radius
        };
        let points = by_peer(FieldOfViewAlg::SymmetricShadowcasting, eye).into_iter();
        let theirs = points.map(|it| Cell::new((it.x - 1) as u32, (it.y - 1) as u32));
        let theirs = theirs.filter(|it| it.x < maze.width() && it.y < maze.height());
        let [mut ours, mut theirs]: [Vec<Cell>; 2] =
            [maze.field_of_view(eye, radius)?, theirs.collect()];
        for cells in [&mut ours, &mut theirs] {
            cells.retain(is_inside);
            cells.sort();
        }
        if ours != theirs {
            return Err(format!("the two symmetric views from {eye} differ").into());
        }
    }
    let methods = [FieldOfViewAlg::RecursiveShadowcasting, FieldOfViewAlg::SymmetricShadowcasting];
    let [one, other] = methods.map(|method| time_of(places, |eye| by_peer(method, eye)));
    Ok([time_of(places, |eye| maze.field_of_view(eye, radius)), one.min(other)])
}
