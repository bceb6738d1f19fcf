//! Every cell that can be seen from one place.

use std::collections::BTreeSet;

use super::shadowcasting::cast_shadows;
use super::{Cell, Dir, Id, Maze, MazeError};

/// Centres are worked out in floating point, and one that is exactly at the radius must count.
const ROUNDING: f64 = 1e-9;

impl Maze {
    /// The cells in sight of `from` whose centres are within `radius` of its own, each once. The
    /// first is `from`.
    ///
    /// Solid tiles are seen, and hide what lies behind them. So do thin walls. Every terrain can be
    /// seen over, even one that a unit may not enter. Between open cells sight is symmetric: if one
    /// sees the other, the other sees it.
    ///
    /// ```
    /// use mazewright::{Cell, Maze};
    ///
    /// let [guard, pillar, behind] = [0, 2, 4].map(|x| Cell::new(x, 1));
    /// let seen = Maze::from_tiles(5, 3, |cell| cell == pillar)?.field_of_view(guard, 8)?;
    /// assert!(seen.contains(&pillar) && !seen.contains(&behind));
    /// # Ok::<(), mazewright::MazeError>(())
    /// ```
    pub fn field_of_view(&self, from: Cell, radius: u32) -> Result<Vec<Cell>, MazeError> {
        self.view(from, radius, |_, id| !self.is_open(id))
    }

    /// The same, where `is_opaque` says which tiles hide others, and not whether they are solid. So
    /// a solid chasm can be seen over, and smoke on open ground cannot. Sight is symmetric between
    /// cells that are not opaque.
    pub fn field_of_view_with(
        &self,
        from: Cell,
        radius: u32,
        is_opaque: impl Fn(Cell) -> bool,
    ) -> Result<Vec<Cell>, MazeError> {
        self.view(from, radius, |cell, id| self.is_outside(id) || is_opaque(cell))
    }

    fn view(
        &self,
        from: Cell,
        radius: u32,
        is_opaque: impl Fn(Cell, Id) -> bool,
    ) -> Result<Vec<Cell>, MazeError> {
        let eye = self.find(from)?;
        let past_no_wall = |cell: Id, side: Dir| {
            let is_clear = self.sides(cell).without(self.walls(cell)).has(side);
            is_clear.then(|| self.grid.step(cell, side))
        };
        if !self.grid.is_square() {
            let is_clear = |id| id == eye || !is_opaque(self.grid.cell(id), id);
            let cross = |cell, side| past_no_wall(cell, side).filter(|_| is_clear(cell));
            let mut seen = self.nearby(eye, radius, cross);
            seen.retain(|&cell| self.can_follow_line(eye, cell, cross));
            return Ok(seen.into_iter().map(|id| self.grid.cell(id)).collect());
        }
        let mut seen = cast_shadows(&self.grid, from, radius, is_opaque);
        if self.thin_walls > 0 || self.outside_cells > 0 {
            let is_in_line = |id| self.can_follow_line(eye, id, past_no_wall);
            seen.retain(|cell| is_in_line(self.grid.at(cell.x, cell.y)));
        }
        Ok(seen)
    }

    /// The cells within `radius` of the `eye` that some way across sides leads to.
    fn nearby(&self, eye: Id, radius: u32, cross: impl Fn(Id, Dir) -> Option<Id>) -> Vec<Id> {
        let [x, y] = self.grid.exact_centre(eye);
        let is_within = |cell, reach: f64| {
            let [to_x, to_y] = self.grid.exact_centre(cell);
            (to_x - x).hypot(to_y - y) <= reach + ROUNDING
        };
        // A line may clip a cell whose centre is farther off than its own end.
        let reach = f64::from(radius) + 2.0 * self.grid.longest_step();
        let (mut cells, mut known, mut taken) = (vec![eye], BTreeSet::from([eye]), 0);
        while let Some(&cell) = cells.get(taken) {
            let beyond = self.sides(cell).into_iter().filter_map(|side| cross(cell, side));
            cells.extend(beyond.filter(|&next| is_within(next, reach) && known.insert(next)));
            taken += 1;
        }
        cells.retain(|&cell| is_within(cell, radius.into()));
        cells
    }
}
