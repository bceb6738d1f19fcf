//! What one side of a search did to each cell, and at which step.

use std::f32::consts::TAU;

use crate::game::view::{Sheet, centre_of};
use crate::launch::MAX_GAME_SIDE;
use crate::maze::{Grid, Id};
use crate::solve::cost::Cost;

/// A cell's two words in the search texture. `pane.wgsl` reads the same bits.
///
/// Steps are stored plus one, so that zero means "never".
#[derive(Clone, Copy)]
pub(super) struct Times([u32; 2]);

const STEP: u32 = (1 << 28) - 1;
/// In the first word, above the step at which the cell joined the open list or stack.
const ARROW_SHIFT: u32 = 28;
/// In the second word, above the step at which it left.
const TAKEN_ON_JOINING: u32 = 1 << 30;
const TAKEN_ON_LEAVING: u32 = 1 << 31;

impl Times {
    pub fn joined(self) -> Option<u32> {
        (self.0[0] & STEP).checked_sub(1)
    }

    pub fn left(self) -> Option<u32> {
        (self.0[1] & STEP).checked_sub(1)
    }

    pub fn taken(self) -> Option<u32> {
        if self.0[1] & TAKEN_ON_JOINING != 0 {
            return self.joined();
        }
        self.left().filter(|_| self.0[1] & TAKEN_ON_LEAVING != 0)
    }

    pub fn is_waiting_at(self, step: u32) -> bool {
        self.joined().is_some_and(|joined| joined <= step) && self.left().is_none_or(|l| l > step)
    }
}

/// The direction of the move into a cell, clockwise from the right: in eighths of a turn on
/// squares, and in twelfths on other shapes.
#[derive(Clone, Copy)]
pub(super) struct Arrow(u32);

impl Arrow {
    pub const PORTAL: Self = Self(14);
    pub const NONE: Self = Self(15);

    pub fn between(grid: &Grid, from: Id, to: Id) -> Self {
        if !grid.is_square() {
            let turns = (centre_of(grid, to) - centre_of(grid, from)).to_angle() / TAU;
            return Self((turns * 12.0).round().rem_euclid(12.0) as u32);
        }
        let (from, to) = (grid.cell(from), grid.cell(to));
        let place = |from: u32, to: u32| (to.cmp(&from) as i32 + 1) as usize;
        Self([[5, 6, 7], [4, Self::NONE.0, 0], [3, 2, 1]][place(from.y, to.y)][place(from.x, to.x)])
    }
}

/// The way by which a cell is reached.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub parent: Id,
    pub arrow: Arrow,
    pub g: Cost,
    /// Counts up with every cell opened, and so breaks ties.
    pub ticket: u32,
}

/// When a run of cells had any waiting, so that finding an open list skips nearly all the maze.
#[derive(Clone, Copy)]
struct Block {
    first_joined: u32,
    last_left: u32,
    never_left: u32,
}

const BLOCK_CELLS: u32 = 64;
/// Above any cell's number. That leaves room in a word for the cost of the dearest route.
const CELL_LIMIT: u64 = (MAX_GAME_SIDE as u64).pow(2);

pub(super) struct Layer {
    pub sheet: Sheet<2>,
    // Apart, because lists of zeros take no memory until they are written.
    costs_and_parents: Vec<u64>,
    tickets: Vec<u32>,
    blocks: Vec<Block>,
}

impl Layer {
    pub fn new(grid: Grid) -> Self {
        let untouched = Block { first_joined: u32::MAX, last_left: 0, never_left: 0 };
        Self {
            sheet: Sheet::new(grid),
            costs_and_parents: vec![0; grid.len() as usize],
            tickets: vec![0; grid.len() as usize],
            blocks: vec![untouched; grid.len().div_ceil(BLOCK_CELLS) as usize],
        }
    }

    pub fn times(&self, cell: Id) -> Times {
        Times(self.sheet.get(cell))
    }

    pub fn way(&self, cell: Id) -> Way {
        let (both, ticket) = (self.costs_and_parents[cell as usize], self.tickets[cell as usize]);
        let arrow = Arrow(self.sheet.get(cell)[0] >> ARROW_SHIFT);
        Way { parent: (both % CELL_LIMIT) as Id, arrow, g: both / CELL_LIMIT, ticket }
    }

    pub fn set_way(&mut self, cell: Id, way: Way) {
        let [first, second] = self.sheet.get(cell);
        self.sheet.set(cell, [first & STEP | way.arrow.0 << ARROW_SHIFT, second]);
        self.costs_and_parents[cell as usize] = way.g * CELL_LIMIT + u64::from(way.parent);
        self.tickets[cell as usize] = way.ticket;
    }

    pub fn join(&mut self, cell: Id, step: u32, way: Way, taken: bool) {
        self.sheet.set(cell, [step + 1, if taken { TAKEN_ON_JOINING } else { 0 }]);
        self.set_way(cell, way);
        let block = &mut self.blocks[(cell / BLOCK_CELLS) as usize];
        block.first_joined = block.first_joined.min(step);
        block.never_left += 1;
    }

    pub fn leave(&mut self, cell: Id, step: u32, taken: bool) {
        let [first, second] = self.sheet.get(cell);
        let flag = if taken { TAKEN_ON_LEAVING } else { 0 };
        self.sheet.set(cell, [first, second | (step + 1) | flag]);
        let block = &mut self.blocks[(cell / BLOCK_CELLS) as usize];
        block.last_left = step;
        block.never_left -= 1;
    }

    pub fn waiting_at(&self, step: u32) -> impl Iterator<Item = Id> {
        let busy = move |block: &Block| {
            block.first_joined <= step && (block.never_left > 0 || block.last_left > step)
        };
        let firsts = (0..).step_by(BLOCK_CELLS as usize).zip(&self.blocks);
        firsts
            .filter(move |(_, block)| busy(block))
            .flat_map(|(first, _)| first..(first + BLOCK_CELLS).min(self.tickets.len() as u32))
            .filter(move |&cell| self.times(cell).is_waiting_at(step))
    }
}
