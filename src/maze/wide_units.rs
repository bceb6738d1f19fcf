//! The map as a unit that is wider than one tile meets it.
//!
//! Such a unit is a square of tiles, and its cell is its top left one. On the map made here it is one
//! tile wide again, so every solver and field works for it unchanged. Between cells it fills that
//! tile, so a line at an angle needs more room than it does for a point.

use super::{Cell, Diagonals, Dir, Dirs, Edit, Id, Maze, MazeError, Terrain};

/// An edit takes time in proportion to the fourth power of the width.
const WIDEST_UNIT: u32 = 16;

impl Maze {
    /// The same map for a unit of `width` by `width` tiles, from 1 to 16, whose cell is its top left
    /// tile. A cell is open where the unit fits, and costs what its most expensive tile does. Wider
    /// than 1, a unit cuts no corners and takes no portals or tunnels, and a line of sight on its map
    /// is one that its whole body can slide along.
    ///
    /// ```
    /// use mazewright::{Cell, Maze, Solver};
    ///
    /// let narrow_door = Maze::from_tiles(9, 4, |cell| cell.x == 4 && cell.y != 1)?;
    /// assert!(Solver::ASTAR.solve(&narrow_door)?.route().is_some());
    /// assert!(Solver::ASTAR.solve(&narrow_door.for_unit_width(2)?)?.route().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_unit_width(&self, width: u32) -> Result<Self, MazeError> {
        let mut wide = self.for_unit_width_even_if_solid(width)?;
        if wide.open_cells() == 0 {
            return Err(MazeError::UnitFitsNowhere(width));
        }
        wide.place_ends(self.start, &self.goals);
        wide.move_ends_off_solid();
        Ok(wide)
    }

    /// Its start and goals may be on solid tiles.
    pub(crate) fn for_unit_width_even_if_solid(&self, width: u32) -> Result<Self, MazeError> {
        match width {
            1 => return Ok(self.clone()),
            2..=WIDEST_UNIT if self.grid.is_square() => {}
            2..=WIDEST_UNIT => return Err(MazeError::NoWideUnits(self.shape())),
            _ => return Err(MazeError::UnitWidth { width, limit: WIDEST_UNIT }),
        }
        let mut wide = Self { unit_width: self.unit_width + width - 1, ..Self::solid(self.grid) };
        if self.diagonals != Diagonals::Never {
            wide.diagonals = Diagonals::NoCorners;
        }
        for id in self.grid.ids() {
            wide.set_terrain(id, self.terrain_under_unit(id, width));
        }
        Ok(wide)
    }

    /// What brings the map of a wide unit up to date, once `edit` has been applied to this one.
    pub(crate) fn edits_for_unit_width(&self, edit: Edit, width: u32) -> Vec<Edit> {
        let (Edit::Tile(id, _) | Edit::Wall(id, ..)) = edit else { return Vec::new() };
        let Cell { x, y } = self.grid.cell(id);
        let covering = |tile: u32| tile.saturating_sub(width - 1)..=tile;
        let cells = covering(y).flat_map(|y| covering(x).map(move |x| self.grid.at(x, y)));
        cells.map(|id| Edit::Tile(id, self.terrain_under_unit(id, width))).collect()
    }

    pub(crate) fn unit_width(&self) -> u32 {
        self.unit_width
    }

    /// What a unit of `width` pays to stand at a cell, or 0 if it does not fit. This map may be the
    /// real one, or the unit's own.
    pub(crate) fn cost_for_unit(&self, top_left: Id, width: u32) -> u8 {
        self.terrain_under_unit(top_left, 1 + width.saturating_sub(self.unit_width)).cost()
    }

    /// Whether a wide unit can slide from one cell to another, over no tile that costs more than
    /// `highest_cost`. Its edge may touch what it cannot overlap.
    pub(super) fn is_sweep_clear(&self, from: Id, to: Id, width: u32, highest_cost: u8) -> bool {
        // On the way it covers parts of up to four places, and needs to fit in each of them.
        cells_under_sliding_tile(self.grid.cell(from), self.grid.cell(to)).all(|Cell { x, y }| {
            (1..=highest_cost).contains(&self.cost_for_unit(self.grid.at(x, y), width))
        })
    }

    /// Solid unless all the tiles there are joined to one another. Any wall that a move would
    /// cross lies inside the unit before or after it, so the unit's map needs no thin walls.
    fn terrain_under_unit(&self, top_left: Id, width: u32) -> Terrain {
        let mut costliest = self.terrain(top_left);
        for row in 0..width {
            for column in 0..width {
                let tile = top_left + row * self.width() + column;
                let inward = Dirs::NONE
                    .with_if(Dir::RIGHT, column + 1 < width)
                    .with_if(Dir::DOWN, row + 1 < width);
                // This also ends the loops before they could leave the map.
                if !inward.without(self.exits(tile)).is_empty() {
                    return Terrain::SOLID;
                }
                if self.entry_cost(tile) > costliest.cost() {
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
