//! Who stands on each tile during a step, and which tiles are claimed for the next.

use super::units::{CrowdUnit, Misplaced, Team};
use crate::maze::{Cell, Id};

const CLAIMED: u32 = 1 << 31;
// These two repeat the state of a narrow occupant, so that most tests need no look at the unit.
const STAYS: u32 = 1 << 30;
const LEAVES: u32 = 1 << 29;
const OCCUPANT: u32 = LEAVES - 1;

/// A unit during a step.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub at: Id,
    /// The cell that it has claimed, or else the one that it is at.
    pub to: Id,
    pub team: u32,
    pub priority: u32,
    pub width: u8,
    pub state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Undecided,
    Choosing,
    Leaves,
    Stays,
}

#[derive(Clone, Default)]
pub(super) struct Places {
    pub movers: Vec<Mover>,
    /// For each tile, the number of the unit on it plus one, and the three bits above.
    tiles: Vec<u32>,
    row_length: u32,
}

impl Places {
    pub fn fill(&mut self, units: &[&mut CrowdUnit], teams: &[Team]) -> Result<(), Misplaced> {
        if let Some(Team { map, .. }) = teams.first() {
            self.row_length = map.width();
            if self.tiles.len() != map.grid().len() as usize {
                self.tiles = vec![0; map.grid().len() as usize];
            }
        }
        for (unit, number) in units.iter().zip(1..) {
            let map = teams.get(unit.field).ok_or(Misplaced::NoTeam(unit.field))?.map;
            let (grid, width) = (map.grid(), map.rules().width());
            let at = grid.find(unit.cell).map_err(Misplaced::OffMap)?;
            if width > 1 {
                let last = Cell::new(unit.cell.x + width - 1, unit.cell.y + width - 1);
                grid.find(last).map_err(Misplaced::OffMap)?;
            }
            let state = if unit.is_held { State::Stays } else { State::Undecided };
            let (team, priority, width) = (unit.field as u32, unit.priority, width as u8);
            self.movers.push(Mover { at, to: at, team, priority, width, state });
            let is_taken = |tile| std::mem::replace(&mut self.tiles[tile as usize], number) != 0;
            if let Some(tile) = find_in_body(at, width, self.row_length, is_taken) {
                return Err(Misplaced::Overlap(grid.cell(tile)));
            }
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        for Mover { at, to, width, .. } in self.movers.drain(..) {
            for place in [at, to] {
                for_body(place, width, self.row_length, |tile| self.tiles[tile as usize] = 0);
            }
        }
    }

    #[inline(always)]
    pub fn mover(&self, unit: u32) -> Mover {
        self.movers[unit as usize]
    }

    #[inline(always)]
    pub fn set_state(&mut self, unit: u32, state: State) {
        let mover = &mut self.movers[unit as usize];
        mover.state = state;
        let mark = match state {
            State::Stays => STAYS,
            State::Leaves if mover.width == 1 => LEAVES,
            _ => 0,
        };
        self.tiles[mover.at as usize] |= mark;
    }

    /// The unit that stood on a tile as the step began.
    #[inline(always)]
    pub fn occupant(&self, tile: Id) -> Option<u32> {
        (self.tiles[tile as usize] & OCCUPANT).checked_sub(1)
    }

    #[inline(always)]
    pub fn is_claimed(&self, tile: Id) -> bool {
        self.tiles[tile as usize] & CLAIMED != 0
    }

    /// If so, the tile is not claimed, and anyone on it is leaving.
    #[inline(always)]
    pub fn is_clear(&self, tile: Id) -> bool {
        let word = self.tiles[tile as usize];
        (word == 0) | (word & (CLAIMED | LEAVES) == LEAVES)
    }

    /// If so, the tile is claimed, or someone on it stays.
    #[inline(always)]
    pub fn is_shut(&self, tile: Id) -> bool {
        self.tiles[tile as usize] & (CLAIMED | STAYS) != 0
    }

    #[inline(always)]
    pub fn claim(&mut self, unit: u32, place: Id) {
        let mover = &mut self.movers[unit as usize];
        mover.to = place;
        for_body(place, mover.width, self.row_length, |tile| self.tiles[tile as usize] |= CLAIMED);
    }

    #[inline(always)]
    pub fn drop_claim(&mut self, unit: u32) {
        let mover = &mut self.movers[unit as usize];
        let place = std::mem::replace(&mut mover.to, mover.at);
        for_body(place, mover.width, self.row_length, |tile| self.tiles[tile as usize] &= !CLAIMED);
    }

    /// The first tile that is `wanted`, of those that a unit of `width` covers at a place.
    #[inline(always)]
    pub fn find_tile(&self, place: Id, width: u8, wanted: impl FnMut(Id) -> bool) -> Option<Id> {
        find_in_body(place, width, self.row_length, wanted)
    }
}

#[inline(always)]
fn find_in_body(
    place: Id,
    width: u8,
    row_length: u32,
    mut wanted: impl FnMut(Id) -> bool,
) -> Option<Id> {
    if width == 1 {
        return wanted(place).then_some(place);
    }
    let rows = (0..u32::from(width)).map(|row| place + row * row_length);
    rows.flat_map(|first| first..first + u32::from(width)).find(|&tile| wanted(tile))
}

#[inline(always)]
fn for_body(place: Id, width: u8, row_length: u32, mut visit: impl FnMut(Id)) {
    find_in_body(place, width, row_length, |tile| {
        visit(tile);
        false
    });
}
