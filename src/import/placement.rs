//! Where the cells of a maze lie in the picture that it was read from.

use std::sync::Arc;

use super::warp::{Framing, Point, Warp};
use crate::maze::{Cell, Grid, Id, Maze};

/// A user's picture file, and where the maze lies in it.
#[derive(Clone, Debug)]
pub(crate) struct OwnPicture {
    pub bytes: Arc<Vec<u8>>,
    pub placement: Placement,
}

#[derive(Clone, Debug)]
pub(crate) struct Placement {
    /// The picture's pixel that cell 0,0 begins at.
    pub origin: [u32; 2],
    pub framing: Framing,
    /// How that part was straightened, if it was.
    pub warp: Option<Warp>,
    /// The lines round the columns, and those round the rows, in the upright part.
    pub lines: [Vec<f32>; 2],
    pub is_by_pixel: bool,
    /// The grid that it has, if it was read by the pixel and has one.
    pub cells_on_offer: Option<Grid>,
    #[cfg_attr(
        not(feature = "cli"),
        allow(dead_code, reason = "`from_bytes` takes only the maze")
    )]
    pub is_inverted: bool,
    /// How wide a corridor is, in pixels of the upright part.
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
            framing: Framing { corner: [0.0; 2], scale: 1.0 },
            warp: None,
            lines,
            is_by_pixel: true,
            cells_on_offer: None,
            is_inverted: false,
            corridor: 1.0,
        }
    }

    pub fn to_picture(&self, upright: Point) -> Point {
        self.framing.to_picture(self.warp.as_ref().map_or(upright, |it| it.to_photo(upright)))
    }

    pub fn to_upright(&self, point: Point) -> Point {
        let point = self.framing.to_part(point);
        self.warp.as_ref().map_or(point, |it| it.to_upright(point))
    }

    /// Where in the picture the middle of a cell is.
    pub fn centre(&self, Cell { x, y }: Cell) -> Point {
        let both = [(0, x as usize), (1, y as usize)];
        self.to_picture(
            both.map(|(axis, at)| self.lines[axis][at].midpoint(self.lines[axis][at + 1])),
        )
    }

    /// The cell that covers a point, or is nearest to it.
    pub fn cell_at(&self, point: Point) -> Cell {
        let point = self.to_upright(point);
        let [x, y] = [0, 1].map(|axis| {
            let inner = &self.lines[axis][1..self.lines[axis].len() - 1];
            inner.partition_point(|&line| line <= point[axis]) as u32
        });
        Cell::new(x, y)
    }

    /// That cell if it is open, and otherwise the nearest open one round it.
    pub fn open_cell_at(&self, maze: &Maze, point: Point) -> Option<Id> {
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
