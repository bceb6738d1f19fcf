//! The shapes and markers on a layer of objects.

use std::ops::Range;

use crate::document::Role;
use crate::maze::{Grid, Id};

/// Lengths are in the file's pixels.
#[derive(Clone, Default)]
pub(super) struct Object {
    /// Its name and its class.
    pub names: Vec<String>,
    pub at: [f64; 2],
    pub size: [f64; 2],
    /// Clockwise about `at`, in degrees.
    pub rotation: f64,
    pub form: Form,
    pub tile_size: [f64; 2],
}

#[derive(Clone, Default)]
pub(super) enum Form {
    #[default]
    Rectangle,
    /// A rectangle that stands on `at`, instead of hanging from it, and shows this tile.
    Tile(u32),
    Ellipse,
    Polygon(Vec<[f64; 2]>),
    /// A point, a line or a text, which covers no cell.
    Flat,
}

impl Object {
    /// The start or a goal, if it is named as one.
    pub fn role(&self) -> Option<Role> {
        self.names.iter().find_map(|name| {
            let name = name.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
            match name.as_str() {
                "start" | "player" | "playerstart" | "playerspawn" | "spawn" | "spawnpoint"
                | "startpoint" | "startingpoint" => Some(Role::Start),
                "goal" | "exit" | "end" | "finish" => Some(Role::Goal),
                _ => None,
            }
        })
    }

    pub fn has_area(&self) -> bool {
        match self.form {
            Form::Flat => false,
            Form::Polygon(_) => true,
            _ => self.size.iter().all(|&side| side > 0.0),
        }
    }

    /// The cell under its middle.
    pub fn cell(&self, grid: &Grid, corner: [i32; 2]) -> Option<Id> {
        let [low, high] = self.bounds(corner);
        let [x, y] = [0, 1].map(|axis| ((low[axis] + high[axis]) / 2.0).floor());
        let is_inside = |at, side| (0.0..f64::from(side)).contains(&at);
        (is_inside(x, grid.width()) && is_inside(y, grid.height()))
            .then(|| grid.at(x as u32, y as u32))
    }

    /// The cells whose centres it covers.
    pub fn cells(&self, grid: &Grid, corner: [i32; 2]) -> impl Iterator<Item = Id> {
        let ([columns, rows], outline) = (self.span(grid, corner), self.outline(corner));
        let cells = rows.flat_map(move |y| columns.clone().map(move |x| [x, y]));
        let covered =
            cells.filter(move |cell| contains(&outline, cell.map(|at| f64::from(at) + 0.5)));
        covered.map(|[x, y]| grid.at(x, y))
    }

    /// How many tests `cells` makes.
    pub fn work(&self, grid: &Grid, corner: [i32; 2]) -> u64 {
        let [columns, rows] = self.span(grid, corner);
        columns.len() as u64 * rows.len() as u64 * self.outline(corner).len() as u64 / 4
    }

    fn span(&self, grid: &Grid, corner: [i32; 2]) -> [Range<u32>; 2] {
        let ([low, high], sides) = (self.bounds(corner), [grid.width(), grid.height()]);
        [0, 1].map(|axis| low[axis] as u32..(high[axis].ceil() as u32).min(sides[axis]))
    }

    fn bounds(&self, corner: [i32; 2]) -> [[f64; 2]; 2] {
        let outline = self.outline(corner);
        let along = |axis: usize| outline.iter().map(move |point| point[axis]);
        [f64::min, f64::max].map(|pick| [0, 1].map(|axis| along(axis).reduce(pick).unwrap_or(0.0)))
    }

    /// Its corners, in cells from `corner`.
    fn outline(&self, corner: [i32; 2]) -> Vec<[f64; 2]> {
        let [width, height] = self.size;
        let rectangle = |y| vec![[0.0, 0.0], [width, 0.0], [width, y], [0.0, y]];
        let on_ellipse = |step: i32| {
            let (sin, cos) = (f64::from(step) * std::f64::consts::TAU / 24.0).sin_cos();
            [width * (1.0 + cos) / 2.0, height * (1.0 + sin) / 2.0]
        };
        let points = match &self.form {
            Form::Rectangle | Form::Flat => rectangle(height),
            Form::Tile(_) => rectangle(-height),
            Form::Ellipse => (0..24).map(on_ellipse).collect(),
            Form::Polygon(points) => points.clone(),
        };
        let (sin, cos) = self.rotation.to_radians().sin_cos();
        let place = |[x, y]: [f64; 2]| {
            let turned = [x * cos - y * sin, x * sin + y * cos];
            [0, 1].map(|axis| {
                (self.at[axis] + turned[axis]) / self.tile_size[axis] - f64::from(corner[axis])
            })
        };
        points.into_iter().map(place).collect()
    }
}

/// A point is inside a polygon if an odd number of its edges lie to the right of it.
fn contains(polygon: &[[f64; 2]], [x, y]: [f64; 2]) -> bool {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crossed = edges.filter(|([x0, y0], [x1, y1])| {
        (*y0 > y) != (*y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    });
    crossed.count() % 2 == 1
}
