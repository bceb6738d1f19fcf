//! Tiled's objects and LDtk's entities: what each means, and where the editor draws it.

use std::f64::consts::TAU;
use std::sync::Arc;

use super::meaning::{Meaning, Properties};
use super::shape::{Point, Shape};

/// How many corners stand for a whole ellipse.
const ROUND_CORNERS: u32 = 24;

/// Lengths are in the file's pixels. What is `None` or 0 was left out, and may be inherited.
#[derive(Clone, Default)]
pub(super) struct Object {
    pub name: Option<Meaning>,
    pub class: Option<Meaning>,
    pub properties: Properties,
    pub at: Point,
    pub size: Point,
    /// Clockwise about `at`, in degrees.
    pub rotation: Option<f64>,
    pub form: Option<Form>,
    /// The number of the tile that it shows.
    pub tile: u32,
    pub template: Option<String>,
}

#[derive(Clone)]
pub(super) enum Form {
    Rectangle,
    Ellipse,
    Capsule,
    Polygon(Arc<[Point]>),
    Polyline(Arc<[Point]>),
    /// A point or a text, which is in nobody's way.
    Label,
    /// A tile. `anchor` is the point of it that lies on `at`, and `offset` how far it is drawn from
    /// there. Both are shares of its size.
    Picture {
        anchor: Point,
        offset: Point,
    },
}

/// How the editor's pixels lie on the cells.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    pub tile: Point,
    pub is_isometric: bool,
}

impl Projection {
    pub fn new(tile: Point, is_isometric: bool) -> Self {
        Self { tile: tile.map(|side| side.max(1.0)), is_isometric }
    }

    /// A distance on the screen, in cells.
    pub fn cells(self, [x, y]: Point) -> Point {
        let [x, y] = [x / self.tile[0], y / self.tile[1]];
        if self.is_isometric { [y + x, y - x] } else { [x, y] }
    }

    /// An isometric map measures objects along its own slanting axes.
    fn on_screen(self, [x, y]: Point) -> Point {
        let slant = self.tile[0] / self.tile[1];
        if self.is_isometric { [(x - y) * slant / 2.0, (x + y) / 2.0] } else { [x, y] }
    }
}

impl Object {
    /// Takes from a template or a tile what it leaves out itself.
    pub fn inherit(&mut self, from: &Self) {
        self.name = self.name.or(from.name);
        self.class = self.class.or(from.class);
        self.properties = self.properties.or(from.properties);
        self.size = [0, 1].map(|axis| if self.size[axis] > 0.0 { &*self } else { from }.size[axis]);
        self.rotation = self.rotation.or(from.rotation);
        self.form = self.form.take().or_else(|| from.form.clone());
    }

    /// What its name says, or else its class.
    pub fn meaning(&self) -> Option<Meaning> {
        [self.name, self.class].into_iter().flatten().find(|&it| it != Meaning::Other)
    }

    /// Its properties decide, and then its name, its class and its layer.
    pub fn is_wall(&self, is_on_walls: bool) -> bool {
        self.properties.is_wall().unwrap_or(is_on_walls || self.meaning() == Some(Meaning::Wall))
    }

    /// How many corners the file lists for it.
    pub fn listed_corners(&self) -> u64 {
        match &self.form {
            Some(Form::Polygon(corners) | Form::Polyline(corners)) => corners.len() as u64,
            _ => 0,
        }
    }

    /// Whether it has no length or area that could block a move.
    pub fn is_label(&self) -> bool {
        matches!(self.form, Some(Form::Label)) || self.size == [0.0; 2] && self.listed_corners() < 2
    }

    /// Its outline, on a layer that is `offset` cells from its place.
    pub fn shape(&self, projection: Projection, offset: Point) -> Shape {
        let (sin, cos) = self.rotation.unwrap_or(0.0).to_radians().sin_cos();
        let at = projection.on_screen(self.at);
        let place = |[x, y]: Point| {
            let [x, y] = projection.cells([at[0] + x * cos - y * sin, at[1] + x * sin + y * cos]);
            [x + offset[0], y + offset[1]]
        };
        let corners = self.outline(projection).into_iter().map(place).collect();
        Shape { corners, is_closed: !matches!(self.form, Some(Form::Polyline(_))) }
    }

    /// Its corners on the screen, from `at`, before it is turned.
    fn outline(&self, projection: Projection) -> Vec<Point> {
        let [width, height] = self.size;
        let corners = match self.form.as_ref().unwrap_or(&Form::Rectangle) {
            Form::Rectangle | Form::Label => rectangle([0.0; 2], self.size),
            Form::Ellipse => rounded(self.size, [width / 2.0, height / 2.0]),
            Form::Capsule => rounded(self.size, [width.min(height) / 2.0; 2]),
            Form::Polygon(corners) | Form::Polyline(corners) => corners.to_vec(),
            // An isometric picture stands upright, on a diamond as wide as itself.
            Form::Picture { anchor, .. } if projection.is_isometric => {
                let [x, y] = [(0.5 - anchor[0]) * width, (1.0 - anchor[1]) * height];
                let [half, rise] = projection.tile.map(|it| it / projection.tile[0] * width / 2.0);
                let top = y - 2.0 * rise;
                return vec![[x, y], [x - half, y - rise], [x, top], [x + half, y - rise]];
            }
            Form::Picture { anchor, offset } => {
                let corner = [0, 1].map(|axis| (offset[axis] - anchor[axis]) * self.size[axis]);
                rectangle(corner, self.size)
            }
        };
        corners.into_iter().map(|corner| projection.on_screen(corner)).collect()
    }
}

fn rectangle([x, y]: Point, [width, height]: Point) -> Vec<Point> {
    vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}

/// A rectangle whose corners are quarters of an ellipse.
fn rounded(size: Point, radius: Point) -> Vec<Point> {
    let per_quarter = ROUND_CORNERS / 4;
    let quarters = (0..).zip([[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]);
    let arc = |(quarter, side): (u32, Point)| {
        (0..=per_quarter).map(move |step| {
            let angle = f64::from(quarter * per_quarter + step) * TAU / f64::from(ROUND_CORNERS);
            [(0, angle.cos()), (1, angle.sin())].map(|(axis, out)| {
                let half = size[axis] / 2.0;
                half + side[axis] * (half - radius[axis]) + out * radius[axis]
            })
        })
    };
    quarters.flat_map(arc).collect()
}
