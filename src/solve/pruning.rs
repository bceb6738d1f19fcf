//! The pruning rule of jump point search: of the many equal routes across open ground, follow only the
//! one that makes its sweeping moves first.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::Refusal;
use crate::maze::{Diagonals, Dir, Dirs, Maze};

/// By which of a cell's `ways` out a best route might go on, given the way `back`.
fn worth_trying(rule: Diagonals, back: Option<Dir>, ways: Dirs) -> Dirs {
    let legal = if rule == Diagonals::Never { ways.among(Dirs::STRAIGHT) } else { ways };
    let Some(back) = back else { return legal };
    let ahead = back.opposite();
    if sweeps(rule).has(ahead) {
        let [one, other] = scans_of(ahead);
        return Dirs::from(ahead).with(one).with(other).among(legal);
    }
    // A turn is forced if the cell before could not have made it.
    let sides = Dirs::STRAIGHT.among(ways).without(ahead).without(back);
    let forced = sides.keep(|side| Dirs::from(side).diagonals_after(back).among(ways).is_empty());
    forced.union(forced.diagonals_after(ahead)).with(ahead).among(legal)
}

/// Whether the rule holds in a maze.
pub(super) fn check(maze: &Maze) -> Result<(), Refusal> {
    match maze.diagonals() {
        _ if !maze.grid().is_square() => Err(Refusal::NotSquare),
        _ if !maze.is_tile_map() => Err(Refusal::ThinWalls),
        _ if !maze.has_equal_costs() => Err(Refusal::UnequalCosts),
        _ if !maze.portal_ids().is_empty() => Err(Refusal::Portals),
        Diagonals::Never | Diagonals::NoCorners => Ok(()),
        Diagonals::OneCorner | Diagonals::Squeeze => Err(Refusal::CutCorners),
    }
}

/// The directions in which a jump is a sweep.
pub(super) fn sweeps(rule: Diagonals) -> Dirs {
    if rule == Diagonals::Never { Dirs::from(Dir::DOWN).with(Dir::UP) } else { Dirs::DIAGONAL }
}

/// The two scans that a sweep sends out.
#[inline]
pub(super) fn scans_of(sweep: Dir) -> [Dir; 2] {
    select_unpredictable(sweep.is_diagonal(), sweep.parts().into(), [Dir::RIGHT, Dir::LEFT])
}

/// The rule's answers, worked out once for every neighbourhood. It is indexed by the way back, with
/// the last row for none, and then by the cell's ways out.
pub(super) struct DirectionTable([[u8; 256]; 9]);

impl DirectionTable {
    pub fn of(maze: &Maze) -> &'static Self {
        static TABLES: LazyLock<[DirectionTable; 2]> =
            LazyLock::new(|| [Diagonals::Never, Diagonals::NoCorners].map(DirectionTable::new));
        &TABLES[usize::from(maze.diagonals() != Diagonals::Never)]
    }

    fn new(rule: Diagonals) -> Self {
        Self(from_fn(|back| {
            let back = Dirs::COMPASS.into_iter().nth(back);
            from_fn(|ways| worth_trying(rule, back, Dirs::from_bits(ways as u8)).bits())
        }))
    }

    #[inline(always)]
    pub fn get(&self, back: Option<Dir>, ways: Dirs) -> Dirs {
        let back = back.map_or(8, |back| back.index() % 8);
        Dirs::from_bits(self.0[usize::from(back)][usize::from(ways.bits())])
    }
}
