//! How the cells of a polar grid are numbered, and which of them touch.
//!
//! A ring has twice the cells of the one inside it wherever they would otherwise grow too wide:
//! rings 0 to 2 have 1, 6 and 12, rings 3 to 5 have 24, rings 6 to 11 have 48, and so on.
//!
//! `#[cold]` keeps this arithmetic out of the loops that search squares.

use super::{Cell, Dir, Id};

/// How many times the rings have split since ring 3.
const fn splits(ring: u32) -> u32 {
    (ring / 3).ilog2()
}

pub(crate) const fn length(ring: u32) -> u32 {
    match ring {
        0 => 1,
        1 => 6,
        2 => 12,
        _ => 24 << splits(ring),
    }
}

/// The innermost ring that is as long as this one.
pub(crate) fn first_alike(ring: u32) -> u32 {
    if ring < 3 { ring } else { 3 << splits(ring) }
}

/// The number of a ring's first cell.
pub(super) fn first_id(ring: u32) -> Id {
    match ring {
        0..3 => [0, 1, 7][ring as usize],
        // The rings that have split k times begin at 24 * 4^k - 5.
        _ => (24 << (2 * splits(ring))) - 5 + (ring - first_alike(ring)) * length(ring),
    }
}

#[cold]
pub(super) fn cell(id: Id) -> Cell {
    let alike = match id {
        0 => 0,
        1..7 => 1,
        7..19 => 2,
        _ => 3 << (((id + 5) / 24).ilog2() / 2),
    };
    let later = id - first_id(alike);
    Cell::new(later % length(alike), alike + later / length(alike))
}

/// Whether each cell of a ring has two cells outside it.
pub(super) fn splits_after(ring: u32) -> bool {
    length(ring + 1) > length(ring)
}

/// The cell beyond a side, among rings that go on for ever.
pub(super) fn beyond(Cell { x, y }: Cell, side: Dir) -> Cell {
    let outward = || x * length(y + 1) / length(y);
    match side {
        _ if y == 0 => Cell::new(side.index().into(), 1),
        Dir::CLOCKWISE => Cell::new((x + 1) % length(y), y),
        Dir::ANTICLOCKWISE => Cell::new((x + length(y) - 1) % length(y), y),
        Dir::INWARD => Cell::new(x * length(y - 1) / length(y), y - 1),
        Dir::OUTWARD => Cell::new(outward(), y + 1),
        _ => Cell::new(outward() + 1, y + 1),
    }
}

/// The same side, as seen from the cell beyond it.
#[cold]
pub(super) fn back(from: Id, side: Dir) -> Dir {
    let Cell { x, y } = cell(from);
    match side {
        Dir::PORTAL => side,
        _ if y == 0 => Dir::INWARD,
        Dir::SECOND_OUTWARD => Dir::INWARD,
        Dir::INWARD if y == 1 => Dir::from_index(x as u8),
        Dir::INWARD if x % 2 == 1 && splits_after(y - 1) => Dir::SECOND_OUTWARD,
        _ => side.opposite(),
    }
}
