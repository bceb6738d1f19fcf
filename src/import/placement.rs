//! Where the cells of a maze lie in the picture that it was read from.

use std::sync::Arc;

use crate::maze::{Cell, Grid, Id, Maze};

/// A user's picture file, and where the maze lies in it.
#[derive(Clone, Debug)]
pub(crate) struct OwnPicture {
    pub bytes: Arc<Vec<u8>>,
    pub placement: Placement,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placement {
    /// The picture's pixel that cell 0,0 begins at.
    pub origin: [u32; 2],
    /// The lines round the columns, and those round the rows.
    pub lines: [Vec<f32>; 2],
    pub is_by_pixel: bool,
    /// The grid that it has, if it was read by the pixel and has one.
    pub cells_on_offer: Option<Grid>,
    pub is_inverted: bool,
    /// How wide a corridor is, in pixels.
    pub corridor: f32,
}

impl Placement {
    /// As if each cell were a pixel of a picture with no margin.
    #[cfg(feature = "game")]
    pub fn of_grid(grid: &Grid) -> Self {
        let lines =
            [grid.width(), grid.height()].map(|side| (0..=side).map(|at| at as f32).collect());
        Self {
            origin: [0, 0],
            lines,
            is_by_pixel: true,
            cells_on_offer: None,
            is_inverted: false,
            corridor: 1.0,
        }
    }

    pub fn centre(&self, Cell { x, y }: Cell) -> [f32; 2] {
        [(0, x as usize), (1, y as usize)]
            .map(|(axis, at)| self.lines[axis][at].midpoint(self.lines[axis][at + 1]))
    }

    /// The cell that covers a point, or is nearest to it.
    pub fn cell_at(&self, point: [f32; 2]) -> Cell {
        let [x, y] = [0, 1].map(|axis| {
            let inner = &self.lines[axis][1..self.lines[axis].len() - 1];
            inner.partition_point(|&line| line <= point[axis]) as u32
        });
        Cell::new(x, y)
    }

    /// That cell if it is open, and otherwise the nearest open one round it.
    pub fn open_cell_at(&self, maze: &Maze, point: [f32; 2]) -> Option<Id> {
        let own @ Cell { x, y } = self.cell_at(point);
        let near = |at: u32| at.saturating_sub(2)..=at + 2;
        let around = near(y).flat_map(|y| near(x).map(move |x| Cell::new(x, y)));
        let distance = |&cell: &Cell| {
            let [x, y] = self.centre(cell);
            (cell != own, (16.0 * (x - point[0]).hypot(y - point[1])) as u32)
        };
        maze.grid().id(around.filter(|&cell| maze.cost(cell).is_some()).min_by_key(distance)?)
    }
}
