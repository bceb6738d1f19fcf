//! The map as a unit that is wider than one tile meets it.
//!
//! Such a unit is a square of tiles, and its cell is its top left one. On the map made here it is one
//! tile wide again, so every solver, field and line of sight works for it unchanged.

use super::{Cell, Diagonals, Dir, Dirs, Edit, Id, Maze, MazeError, Terrain};

/// An edit takes time in proportion to the fourth power of the width.
const WIDEST_UNIT: u32 = 16;

impl Maze {
    /// The same map for a unit of `width` by `width` tiles, from 1 to 16, whose cell is its top left
    /// tile. A cell is open where the unit fits, and costs what its most expensive tile does. Wider
    /// than 1, a unit cuts no corners and takes no portals or tunnels.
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
        let mut wide = Self::solid(self.grid);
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
