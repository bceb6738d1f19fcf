//! What a program needs to draw a maze of any shape, and to tell where it was clicked.

use super::{Cell, Maze};

/// A point is `[x, y]` from the top left of the maze's bounding box, with y running down. A square
/// is 1 wide, and the other cells are about that size.
impl Maze {
    /// The width and height of the bounding box.
    pub fn extent(&self) -> [f32; 2] {
        self.grid.extent()
    }

    /// The centre of a cell, or `None` if the maze has no such cell.
    pub fn centre(&self, cell: Cell) -> Option<[f32; 2]> {
        self.find(cell).ok().map(|id| self.grid.centre(id))
    }

    /// A cell as a polygon, clockwise, with arcs in short pieces. The first corner is not repeated.
    /// It is empty if the maze has no such cell.
    pub fn outline(&self, cell: Cell) -> Vec<[f32; 2]> {
        self.find(cell).map_or(Vec::new(), |id| self.grid.outline(id))
    }

    /// A line for each side of a cell that has a thin wall, or is part of the outer wall.
    pub fn wall_lines(&self, cell: Cell) -> Vec<Vec<[f32; 2]>> {
        let Ok(id) = self.find(cell) else { return Vec::new() };
        let sides = self.walls(id).union(self.border_sides(id));
        sides.into_iter().map(|side| self.grid.side_line(id, side)).collect()
    }

    /// The cell that covers a point, if any does.
    pub fn cell_at(&self, point: [f32; 2]) -> Option<Cell> {
        let id = self.grid.pick(point).filter(|&id| !self.is_outside(id))?;
        Some(self.grid.cell(id))
    }
}
