//! Measuring the map from a new landmark, a slice at a time.
//!
//! It floods a table of its own, since more of that stays in the cache, and then copies it into the
//! rows. Edits meanwhile can spoil only the cells that they touch, which are mended afterwards.

use super::distances::{FAR, HALF, Row, half, least_price};
use super::pruned_flood::PrunedFlood;
use crate::maze::{Id, Maze};
use crate::solve::cost::STRAIGHT;
use crate::solve::flood::Flood;
use crate::solve::square_flood::{self, SquareFlood};

const CELLS_IN_A_SLICE: usize = 1024;
/// A landmark does nearly as well a few cells from the best place, so one in so many is looked at.
pub(in crate::solve) const CELLS_A_CANDIDATE: usize = 13;

// What each stage takes for a cell, in nanoseconds on a usual machine.
const WORK_TO_BLANK: usize = 2;
const WORK_TO_FLOOD_SQUARES: usize = 8;
const WORK_TO_FLOOD: usize = 18;
const WORK_TO_MAKE_A_ROW: usize = 16;
const WORK_TO_COPY: usize = 3;

#[derive(Clone)]
pub(super) struct Survey {
    landmark: Id,
    /// Whether its table holds the words of a square flood, and not distances.
    is_by_words: bool,
    /// Whether an edit has spoilt a pruned flood. Another might never get to its end.
    was_spoilt: bool,
    stage: Stage,
    /// The cell that is farthest from every landmark so far, after its distance.
    farthest: Option<(i32, Id)>,
}

#[derive(Clone)]
enum Stage {
    Blanking(Vec<u32>),
    FloodingSquares(SquareFlood),
    FloodingPruned(Vec<u32>, PrunedFlood),
    Flooding(Vec<u32>, Box<Flood>),
    Copying { table: Vec<u32>, copied: usize },
}

impl Survey {
    pub fn new(maze: &Maze, landmark: Id) -> Self {
        Self {
            landmark,
            is_by_words: SquareFlood::suits(maze),
            stage: Stage::Blanking(Vec::new()),
            was_spoilt: false,
            farthest: None,
        }
    }

    pub fn note_edit(&mut self) {
        if let Stage::FloodingPruned(..) = self.stage {
            (self.stage, self.was_spoilt) = (Stage::Blanking(Vec::new()), true);
        }
    }

    pub fn farthest(&self) -> Option<Id> {
        self.farthest.map(|(_, cell)| cell)
    }

    /// Says about how many nanoseconds the slice took, or `None` once the `column` is filled.
    pub fn advance(&mut self, maze: &Maze, rows: &mut Vec<Row>, column: usize) -> Option<usize> {
        let cells = maze.grid().len() as usize;
        let unreached = if self.is_by_words { u32::MAX } else { FAR as u32 };
        let copying =
            |table: &mut Vec<u32>| Stage::Copying { table: std::mem::take(table), copied: 0 };
        self.stage = match &mut self.stage {
            Stage::Blanking(table) if table.len() < cells => {
                table.reserve_exact(cells - table.len());
                table.resize(cells.min(table.len() + CELLS_IN_A_SLICE), unreached);
                return Some(WORK_TO_BLANK * CELLS_IN_A_SLICE.min(cells));
            }
            Stage::Blanking(table) if self.is_by_words => Stage::FloodingSquares(SquareFlood::new(
                maze,
                std::mem::take(table),
                &[self.landmark],
            )),
            Stage::Blanking(table) if PrunedFlood::suits(maze) && !self.was_spoilt => {
                table[self.landmark as usize] = 0;
                Stage::FloodingPruned(std::mem::take(table), PrunedFlood::new(self.landmark))
            }
            Stage::Blanking(table) => {
                let mut flood = Box::<Flood>::default();
                table[self.landmark as usize] = 0;
                flood.begin(table, least_price(maze), [self.landmark]);
                Stage::Flooding(std::mem::take(table), flood)
            }
            Stage::FloodingSquares(flood) => match flood.advance(maze) {
                Some(cells) => return Some(WORK_TO_FLOOD_SQUARES * (cells + 1)),
                None => copying(&mut flood.words),
            },
            Stage::FloodingPruned(table, flood) => match flood.advance(maze, table) {
                Some(cells) => return Some(WORK_TO_FLOOD_SQUARES * (cells + 1)),
                None => copying(table),
            },
            Stage::Flooding(table, flood) => match flood.advance(maze, table) {
                Some(cells) => return Some(WORK_TO_FLOOD * (cells + 1)),
                None => copying(table),
            },
            Stage::Copying { copied, .. } if *copied == cells => return None,
            Stage::Copying { table, copied } => {
                let slice = *copied..cells.min(*copied + CELLS_IN_A_SLICE);
                let new_rows = slice.end.saturating_sub(rows.len());
                rows.reserve_exact(cells - rows.len());
                rows.resize(rows.len() + new_rows, Row::default());
                for cell in slice.clone() {
                    let (Row(row), half) = (&mut rows[cell], half(maze, cell as Id));
                    let distance = if self.is_by_words {
                        from_word(table[cell], half)
                    } else {
                        table[cell].into()
                    };
                    (row[column], row[HALF]) = (distance.min(FAR as u64) as i32, half);
                }
                let nearest =
                    |cell: usize| rows[cell].0[..=column].iter().copied().fold(FAR, i32::min);
                let reached =
                    slice.clone().step_by(CELLS_A_CANDIDATE).filter(|&it| table[it] != unreached);
                self.farthest = self.farthest.max(reached.map(|it| (nearest(it), it as Id)).max());
                *copied = slice.end;
                return Some(WORK_TO_COPY * slice.len() + WORK_TO_MAKE_A_ROW * new_rows);
            }
        };
        Some(0)
    }
}

/// A square flood pays for whole cells. Only differences of distances count, so the landmark's own
/// half is left in.
#[inline(always)]
fn from_word(word: u32, half: i32) -> u64 {
    2 * STRAIGHT * u64::from(square_flood::cost_in(word).unwrap_or(u32::MAX)) + half as u64
}
