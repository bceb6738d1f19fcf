//! Where a unit that is wider than one tile fits.
//!
//! Such a unit is a square of tiles, and its cell is its top left one. On its own map it is one tile
//! wide again. Between cells it fills that tile, so a line at an angle needs more room than it does
//! for a point.

use super::{Cell, Dir, Dirs, Id, Maze, Terrain, UnitRules};

impl Maze {
    /// Whether a wide unit can slide from one cell to another, by places that are all `allowed`. Its
    /// edge may touch what it cannot overlap.
    pub(super) fn is_sweep_clear(&self, from: Id, to: Id, allowed: impl Fn(Id) -> bool) -> bool {
        // On the way it covers parts of up to four places, and needs to fit in each of them.
        cells_under_sliding_tile(self.grid.cell(from), self.grid.cell(to))
            .all(|Cell { x, y }| allowed(self.grid.at(x, y)))
    }

    /// The most expensive of the tiles there, or solid unless all are allowed and joined to one
    /// another. Any wall that a move would cross lies inside the unit before or after it, so the
    /// unit's map needs no thin walls.
    pub(super) fn terrain_under_square(
        &self,
        top_left: Id,
        width: u32,
        rules: &UnitRules,
    ) -> Terrain {
        let mut costliest = self.terrain(top_left);
        for row in 0..width {
            for column in 0..width {
                let tile = top_left + row * self.width() + column;
                let inward = Dirs::NONE
                    .with_if(Dir::RIGHT, column + 1 < width)
                    .with_if(Dir::DOWN, row + 1 < width);
                let price = rules.price(self.terrain(tile));
                // This also ends the loops before they could leave the map.
                if price == 0 || !inward.without(self.exits(tile)).is_empty() {
                    return Terrain::SOLID;
                }
                if price > rules.price(costliest) {
                    costliest = self.terrain(tile);
                }
            }
        }
        costliest
    }
}

/// The cells that a tile overlaps as it slides straight from one cell to another.
fn cells_under_sliding_tile(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (columns, rows) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let towards = |from: u32, to: u32, by: u32| if from < to { from + by } else { from - by };
    // Counted from `from`, they are those where column × rows and row × columns differ by less.
    let reach = columns + rows;
    (0..=rows).flat_map(move |row| {
        let first = (row * columns).checked_sub(reach).and_then(|it| it.checked_div(rows));
        let last = (row * columns + reach).saturating_sub(1).checked_div(rows);
        (first.map_or(0, |it| it + 1)..=last.map_or(columns, |it| it.min(columns)))
            .map(move |column| Cell::new(towards(from.x, to.x, column), towards(from.y, to.y, row)))
    })
}
