//! Small pictures of what a maze may hold, for the key on a page.

use tiny_skia::{Point, Rect};

use super::{Colour, Drawing, Figure, Scale, Shape};
use crate::maze::{Cell, Dir, Dirs, Grid, Maze, Terrain};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sample {
    Bridge,
    Ground(Terrain),
    Portal,
}

impl Sample {
    /// A cell of a real drawing, so that the key cannot differ from the maze.
    pub async fn draw(self) -> Drawing {
        let grid = Grid::new(5, 3).expect("the size is within the limit");
        let (mut maze, shown) = (Maze::open(grid), grid.at(1, 1));
        let mut side = Scale::roomy(&maze).pitch();
        match self {
            Self::Bridge => {
                maze.build_crossing(shown, Dir::RIGHT);
                let corners = Dirs::DIAGONAL.into_iter().map(|corner| grid.step(shown, corner));
                corners.for_each(|corner| maze.set_terrain(corner, Terrain::SOLID));
                side *= 1.7;
            }
            Self::Ground(terrain) => maze.set_terrain(shown, terrain),
            Self::Portal => _ = maze.add_portal(grid.cell(shown), Cell::new(4, 1)),
        }
        let figure = Figure { shows_ends: false, ..Figure::for_print(&maze, None, false) };
        let (mut whole, scale) = (figure.draw().await, Scale::roomy(&maze));
        let corner = scale.centre(shown) - Point::from_xy(side / 2.0, side / 2.0);
        let window = Rect::from_xywh(corner.x, corner.y, side, side);
        for shapes in whole.layers.iter_mut().map(|layer| &mut layer.shapes) {
            *shapes = shapes.drain(..).filter_map(|shape| cropped(shape, window?)).collect();
        }
        let mut sample = Drawing::blank(side, side);
        sample.place(whole, 1.0, -corner);
        sample
    }
}

/// Only rectangles can lie partly in the window.
fn cropped((colour, mut shape): (Colour, Shape), window: Rect) -> Option<(Colour, Shape)> {
    let is_in_view = match &mut shape {
        Shape::Rectangles(all) => {
            *all = all.iter().filter_map(|rectangle| rectangle.intersect(&window)).collect();
            !all.is_empty()
        }
        Shape::Fill(path) | Shape::Stroke(path, _) => path.bounds().intersect(&window).is_some(),
        Shape::Text { anchor, .. } => anchor.x < window.right(),
    };
    is_in_view.then_some((colour, shape))
}
