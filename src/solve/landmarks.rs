//! Landmarks: a guess at the cost left that knows about walls and mud.
//!
//! Each cell stores its distance from a few far-off cells. If a cell is 80 from a landmark and the
//! goal is 30 from it, the two are at least 50 apart. That guess is consistent as long as no two
//! neighbours' distances differ by more than the move between them. Shutting a door keeps that true,
//! so only an edit that opens a way or lowers a cost needs mending.
//!
//! A distance must be the same both ways, though a move pays only for the cell that it enters. So
//! here a move pays half for each of its two cells, and the guess makes up for the halves at the
//! ends of the route. Distances are doubled, to keep those halves whole.

use std::sync::Arc;

use super::cost::{Cost, DIAGONAL, STRAIGHT};
use super::flood::{Costs, Flood};
use super::square_flood::{self, SquareFlood};
use crate::maze::{Dir, Id, Maze};

const MOST_LANDMARKS: usize = 7;
/// With more, the table would be over 128 MiB.
const MOST_CELLS: u32 = 2048 * 2048;
/// Distances stop here, which keeps them consistent. So do those of cells that are cut off.
const FAR: i32 = i32::MAX - 20 * STRAIGHT as i32;

/// A cell's distance from each landmark, and last its own half of a move. It fills half a line of
/// the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Row([i32; MOST_LANDMARKS + 1]);

const HALF: usize = MOST_LANDMARKS;

#[derive(Default)]
pub(super) struct Landmarks {
    rows: Arc<Vec<Row>>,
    /// For each landmark, the cells where its distances may have become too high.
    unmended: Vec<Vec<Id>>,
}

impl Landmarks {
    pub fn has_room_for_more(&self, maze: &Maze) -> bool {
        self.unmended.len() < MOST_LANDMARKS && maze.grid().len() <= MOST_CELLS
    }

    /// Adds the one of the `candidates` that is farthest from the other landmarks.
    pub fn add(&mut self, maze: &Maze, candidates: impl Iterator<Item = Id>) {
        let (rows, column) = (Arc::make_mut(&mut self.rows), self.unmended.len());
        rows.resize(maze.grid().len() as usize, Row::default());
        let nearest =
            |&cell: &Id| rows[cell as usize].0.into_iter().take(column).fold(FAR, i32::min);
        let Some(landmark) = candidates.max_by_key(nearest) else { return };
        let distances = distances_from(maze, landmark);
        for ((Row(row), distance), cell) in rows.iter_mut().zip(distances).zip(0..) {
            (row[column], row[HALF]) = (distance, half(maze, cell));
        }
        self.unmended.push(Vec::new());
    }

    /// Hears of an edit, in which only the moves into and out of these cells have changed.
    pub fn note_edit(&mut self, maze: &Maze, cells: &[Id]) {
        // After this many edits, it is better to choose landmarks afresh.
        if self.unmended.iter().any(|cells| cells.len() > maze.grid().len() as usize) {
            *self = Self::default();
        }
        if !self.unmended.is_empty() {
            let rows = Arc::make_mut(&mut self.rows);
            cells.iter().for_each(|&cell| rows[cell as usize].0[HALF] = half(maze, cell));
            self.unmended.iter_mut().for_each(|unmended| unmended.extend(cells));
        }
    }

    /// Mends one landmark if any needs it, and says how many cells that took up.
    pub fn mend_one(&mut self, maze: &Maze) -> Option<usize> {
        let column = self.unmended.iter().position(|cells| !cells.is_empty())?;
        let rows = Arc::make_mut(&mut self.rows).as_mut_slice();
        Some(Column { rows, column }.lower(maze, std::mem::take(&mut self.unmended[column])))
    }

    /// The guess at the cost to the maze's goals, by the landmarks that need no mending.
    pub fn guide(&self, maze: &Maze) -> Option<Guide> {
        let (mut low, mut high) = ([0; _], [FAR; _]);
        let goals = maze.goal_ids().iter().map(|&goal| &self.rows[goal as usize].0);
        let mut usable =
            (0..self.unmended.len()).filter(|&it| self.unmended[it].is_empty()).peekable();
        usable.peek()?;
        for column in usable {
            low[column] = goals.clone().map(|row| row[column]).min()?;
            high[column] = goals.clone().map(|row| row[column]).max()?;
        }
        let goal_half = goals.map(|row| row[HALF]).min()?;
        Some(Guide { rows: self.rows.clone(), low: Row(low), high: Row(high), goal_half })
    }
}

/// In a table of their own, since more of that stays in the cache.
fn distances_from(maze: &Maze, landmark: Id) -> Vec<i32> {
    let Some(mut flood) = SquareFlood::new(maze, &[landmark]) else {
        let mut distances = vec![FAR; maze.grid().len() as usize];
        distances[landmark as usize] = 0;
        distances.as_mut_slice().lower(maze, vec![landmark]);
        return distances;
    };
    while flood.advance(maze).is_some() {}
    let distance = |(word, cell)| {
        let cost = i64::from(square_flood::cost_in(word).unwrap_or(u32::MAX));
        let halves = i64::from(half(maze, cell) - half(maze, landmark));
        (2 * STRAIGHT as i64 * cost + halves).min(FAR.into()) as i32
    };
    flood.words.into_iter().zip(0..).map(distance).collect()
}

fn half(maze: &Maze, cell: Id) -> i32 {
    i32::from(maze.entry_cost(cell)) * STRAIGHT as i32
}

/// The landmarks, fitted to the goals of one search. Drop it before they change, or they are copied.
#[derive(Clone)]
pub(crate) struct Guide {
    rows: Arc<Vec<Row>>,
    /// The range of the goals' distances. A column that is not in use has the widest range.
    low: Row,
    high: Row,
    goal_half: i32,
}

impl Guide {
    #[inline(always)]
    pub(super) fn at(&self, cell: Id) -> Cost {
        let (Row(row), Row(low), Row(high)) = (&self.rows[cell as usize], &self.low, &self.high);
        let gap = |column: usize| (low[column] - row[column]).max(row[column] - high[column]);
        let widest = (0..row.len()).map(gap).fold(0, i32::max);
        (widest + self.goal_half - row[HALF]).max(0) as Cost / 2
    }
}

/// The distances from one landmark, wherever they are kept.
trait Distances: Sized {
    fn at(&mut self, cell: Id) -> &mut i32;

    /// Lowers all that a way from the `sources` can, and says how many cells it took up.
    fn lower(mut self, maze: &Maze, sources: Vec<Id>) -> usize {
        let mut flood = Flood::new(&mut self, sources);
        std::iter::from_fn(|| flood.advance(maze, &mut self)).sum()
    }
}

impl Distances for &mut [i32] {
    #[inline(always)]
    fn at(&mut self, cell: Id) -> &mut i32 {
        &mut self[cell as usize]
    }
}

struct Column<'a> {
    rows: &'a mut [Row],
    column: usize,
}

impl Distances for Column<'_> {
    #[inline(always)]
    fn at(&mut self, cell: Id) -> &mut i32 {
        &mut self.rows[cell as usize].0[self.column]
    }
}

impl<D: Distances> Costs for D {
    const CHEAPEST_MOVE: Cost = 2 * STRAIGHT;

    /// Of a diagonal between unequal cells, it counts the direction that comes out cheaper.
    #[inline(always)]
    fn of_move(&self, maze: &Maze, cell: Id, by: Dir, next: Id) -> Cost {
        let (one, other) = (maze.entry_cost(cell), maze.entry_cost(next));
        let length = if maze.grid().is_diagonal(by) { DIAGONAL } else { STRAIGHT };
        2 * length * Cost::from(one.min(other) + u8::from(by.is_tunnel()))
            + STRAIGHT * Cost::from(one.abs_diff(other))
    }

    #[inline(always)]
    fn get(&mut self, cell: Id) -> Cost {
        *self.at(cell) as Cost
    }

    #[inline(always)]
    fn set(&mut self, cell: Id, cost: Cost, _way_back: Dir) {
        *self.at(cell) = cost as i32;
    }
}
