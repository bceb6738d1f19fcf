//! What one side of a search did to each cell, and at which step.

use std::f32::consts::TAU;

use super::ways::{PackedWay, Way, Ways};
use crate::game::board::{CellTexture, centre_of, shader_constants};
use crate::game::prelude::*;

/// A cell's two words in the search texture.
///
/// Steps are stored plus one, so that zero means "never".
#[derive(Clone, Copy)]
pub(super) struct Times([u32; 2]);

shader_constants! {
    SEARCH_CONSTANTS;
    STEP = (1 << 28) - 1;
    /// In the first word, above the step at which the cell joined the open list or stack.
    ARROW_SHIFT = 28;
    /// In the second word, above the step at which it left.
    TAKEN_ON_JOINING = 1 << 30;
    TAKEN_ON_LEAVING = 1 << 31;
    BY_PORTAL = 14;
}

impl Times {
    /// A texel that the shader shades as a cell that was taken at step `count`, if that is over 0.
    pub fn shade(count: u32) -> [u32; 2] {
        Self([count, count | TAKEN_ON_JOINING]).with_arrow(Arrow::NONE).0
    }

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
        if self.0[1] & TAKEN_ON_LEAVING != 0 { self.left() } else { None }
    }

    fn arrow(self) -> Arrow {
        Arrow((self.0[0] >> ARROW_SHIFT) as u8)
    }

    fn with_arrow(self, arrow: Arrow) -> Self {
        Self([self.0[0] & STEP | u32::from(arrow.0) << ARROW_SHIFT, self.0[1]])
    }

    pub fn is_open(self) -> bool {
        self.joined().is_some() && self.left().is_none()
    }

    pub fn is_waiting_at(self, step: u32) -> bool {
        self.joined().is_some_and(|joined| joined <= step) && self.left().is_none_or(|l| l > step)
    }
}

/// The direction of the move into a cell, clockwise from the right: in eighths of a turn on
/// squares, and in twelfths on other shapes.
#[derive(Clone, Copy)]
pub(super) struct Arrow(u8);

impl Arrow {
    pub const PORTAL: Self = Self(BY_PORTAL as u8);
    pub const NONE: Self = Self(15);

    pub fn between(grid: &Grid, from: Id, to: Id) -> Self {
        if !grid.is_square() {
            let turns = (centre_of(grid, to) - centre_of(grid, from)).to_angle() / TAU;
            return Self((turns * 12.0).round().rem_euclid(12.0) as u8);
        }
        let (from, to) = (grid.cell(from), grid.cell(to));
        let place = |from: u32, to: u32| (to.cmp(&from) as i32 + 1) as usize;
        Self([[5, 6, 7], [4, Self::NONE.0, 0], [3, 2, 1]][place(from.y, to.y)][place(from.x, to.x)])
    }
}

/// When a run of cells had any waiting, so that finding an open list skips nearly all the maze.
#[derive(Clone, Copy)]
struct Block {
    first_joined: u32,
    last_left: u32,
    never_left: u32,
}

const BLOCK_CELLS: u32 = 64;

/// A change to a cell that has been opened before. Once applied it holds what it replaced, so
/// applying it again undoes it.
struct Revision {
    step: u32,
    cell: Id,
    way: Option<(PackedWay, Arrow)>,
    times: Option<Times>,
}

/// A cell's first opening and closing go straight into the texture, where the shader compares them
/// with the step shown. All that happens to it after that is a revision.
pub(super) struct SideHistory {
    pub texture: CellTexture<2>,
    ways: Ways,
    blocks: Vec<Block>,
    revisions: Vec<Revision>,
    applied: usize,
    /// The times of each reopened cell after the last step that has arrived.
    reopened: HashMap<Id, Times>,
}

impl SideHistory {
    pub fn new(grid: Grid) -> Self {
        let untouched = Block { first_joined: u32::MAX, last_left: 0, never_left: 0 };
        Self {
            texture: CellTexture::new(grid),
            ways: Ways::new(grid),
            blocks: vec![untouched; grid.len().div_ceil(BLOCK_CELLS) as usize],
            revisions: Vec::new(),
            applied: 0,
            reopened: HashMap::new(),
        }
    }

    /// After the last step that has arrived, whichever is shown.
    pub fn latest_times(&self, cell: Id) -> Times {
        self.reopened.get(&cell).copied().unwrap_or_else(|| self.times(cell))
    }

    pub fn times(&self, cell: Id) -> Times {
        Times(self.texture.get(cell))
    }

    pub fn way(&self, cell: Id) -> Way {
        self.ways.get(cell, self.times(cell).joined().unwrap_or(0))
    }

    /// A better way to a cell that is open.
    pub fn improve(&mut self, cell: Id, way: Way, arrow: Arrow) {
        let (step, way) = (way.found_at.step, Some((self.ways.pack(cell, None, way), arrow)));
        self.revisions.push(Revision { step, cell, way, times: None });
    }

    pub fn join(&mut self, cell: Id, way: Way, arrow: Arrow, taken: bool) {
        let step = way.found_at.step;
        let times = Times([step + 1, if taken { TAKEN_ON_JOINING } else { 0 }]);
        let way = self.ways.pack(cell, Some(step), way);
        if self.times(cell).joined().is_some() {
            self.reopened.insert(cell, times);
            self.revisions.push(Revision {
                step,
                cell,
                way: Some((way, arrow)),
                times: Some(times),
            });
        } else {
            self.texture.set(cell, times.with_arrow(arrow).0);
            self.ways.replace(cell, way);
        }
        let block = &mut self.blocks[(cell / BLOCK_CELLS) as usize];
        block.first_joined = block.first_joined.min(step);
        block.never_left += 1;
    }

    pub fn leave(&mut self, cell: Id, step: u32, taken: bool) {
        let mut times = self.latest_times(cell);
        times.0[1] |= (step + 1) | if taken { TAKEN_ON_LEAVING } else { 0 };
        match self.reopened.get_mut(&cell) {
            Some(latest) => {
                *latest = times;
                self.revisions.push(Revision { step, cell, way: None, times: Some(times) });
            }
            None => self.texture.set(cell, times.0),
        }
        let block = &mut self.blocks[(cell / BLOCK_CELLS) as usize];
        block.last_left = step;
        block.never_left -= 1;
    }

    /// Applies the revisions up to `step` and undoes the later ones. Says whether any changed.
    pub fn seek(&mut self, step: u32) -> bool {
        let before = self.applied;
        while self.revisions.get(self.applied).is_some_and(|next| next.step <= step) {
            self.swap_revision(self.applied);
            self.applied += 1;
        }
        while self.revisions[..self.applied].last().is_some_and(|last| last.step > step) {
            self.applied -= 1;
            self.swap_revision(self.applied);
        }
        self.applied != before
    }

    fn swap_revision(&mut self, index: usize) {
        let Revision { step, cell, way, times } = self.revisions[index];
        let old = self.times(cell);
        let arrow = way.map_or(old.arrow(), |(_, arrow)| arrow);
        self.texture.set(cell, times.unwrap_or(old).with_arrow(arrow).0);
        let way = way.map(|(way, _)| (self.ways.replace(cell, way), old.arrow()));
        self.revisions[index] = Revision { step, cell, way, times: times.and(Some(old)) };
    }

    pub fn waiting_at(&self, step: u32) -> impl Iterator<Item = Id> {
        let busy = move |block: &Block| {
            block.first_joined <= step && (block.never_left > 0 || block.last_left > step)
        };
        let firsts = (0..).step_by(BLOCK_CELLS as usize).zip(&self.blocks);
        firsts
            .filter(move |(_, block)| busy(block))
            .flat_map(|(first, _)| first..(first + BLOCK_CELLS).min(self.texture.grid().len()))
            .filter(move |&cell| self.times(cell).is_waiting_at(step))
    }
}
