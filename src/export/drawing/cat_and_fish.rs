//! The cat at the start and the fish at the goal, in black lines that any printer keeps.
//!
//! Each is drawn round its own centre with a radius of 1, and stands outside its door where there is
//! one with room, since it can be larger there than in a cell.

use tiny_skia::{Path, PathBuilder, Point, Rect};

use super::figure::Door;
use super::{Colour, Drawing, Figure, Layer, Shape, polygon, polyline};
use crate::maze::{Id, Shape as GridShape};

/// How far out from the centre of a door's cell its arrow reaches.
const BEYOND_ARROW: f32 = 1.55;
const PEN: f32 = 0.075;
/// How far their ink reaches, in radii.
const REACH: f32 = 1.05;
/// Their radius is at most this share of the maze's longer side, and at least so many cells.
const LARGEST_SHARE: f32 = 1.0 / 16.0;
const LEAST_RADIUS: f32 = 0.6;
/// Beside a text, whose letters need the room.
const RADIUS_BESIDE_TEXT: f32 = 0.9;

/// How many cells beyond the edge of a maze one of them can reach. `side` is the maze's longer one,
/// or `None` for a text.
#[cfg(feature = "cli")]
pub(crate) fn reach_of_cat_and_fish(side: Option<f32>) -> f32 {
    BEYOND_ARROW - 0.5 + (1.0 + REACH) * largest_radius(side)
}

fn largest_radius(side: Option<f32>) -> f32 {
    side.map_or(RADIUS_BESIDE_TEXT, |side| (side * LARGEST_SHARE).max(LEAST_RADIUS))
}

/// A centre and a radius.
type Place = (Point, f32);
type Shapes = Vec<(Colour, Shape)>;

impl Figure<'_> {
    /// The drawing, enlarged where they stand beyond its edge.
    pub(super) fn with_cat_and_fish(&self, mut drawing: Drawing) -> Drawing {
        let (shift, [width, height]) =
            self.frame_with_cat_and_fish([drawing.width, drawing.height]);
        let (cats_place, fishes) = self.places();
        let fishes = fishes.into_iter().map(|place| (place, fish()));
        for ((offset, scale), shapes) in fishes.chain([(cats_place, cat())]) {
            drawing.layers.push(Layer { scale, offset, shapes });
        }
        let mut whole = Drawing::blank(width, height);
        whole.place(drawing, 1.0, shift);
        whole
    }

    /// Where a drawing of this size goes in one that has room for them, and the size of that.
    pub(super) fn frame_with_cat_and_fish(&self, [width, height]: [f32; 2]) -> (Point, [f32; 2]) {
        let (mut low, mut high) = (Point::zero(), Point::from_xy(width, height));
        let (cat, fishes) = self.places();
        for (centre, radius) in fishes.into_iter().chain([cat]) {
            let reach = REACH * radius;
            low = Point::from_xy(low.x.min(centre.x - reach), low.y.min(centre.y - reach));
            high = Point::from_xy(high.x.max(centre.x + reach), high.y.max(centre.y + reach));
        }
        let shift = Point::from_xy((-low.x).ceil(), (-low.y).ceil());
        (shift, [high.x.ceil() + shift.x, high.y.ceil() + shift.y])
    }

    /// That of the cat, and that of each fish.
    fn places(&self) -> (Place, Vec<Place>) {
        let start = self.maze.start_id();
        let cats_place = self.place_outside(start).unwrap_or_else(|| self.place_in(start, -1.0));
        let is_clear_of_cat = |&(centre, radius): &Place| {
            centre.distance(cats_place.0) > 1.1 * (radius + cats_place.1)
        };
        let fishes = self.maze.goal_ids().iter().map(|&goal| {
            let outside = self.place_outside(goal).filter(is_clear_of_cat);
            outside.unwrap_or_else(|| self.place_in(goal, 1.0))
        });
        (cats_place, fishes.collect())
    }

    /// It keeps to the top left or the bottom right `corner` of a cell that has something else in it.
    fn place_in(&self, cell: Id, corner: f32) -> Place {
        let room = if self.maze.shape() == GridShape::Triangle { 0.8 } else { self.symbol_size() };
        let (centre, radius) = (self.scale.centre(cell), 0.46 * room * self.scale.pitch());
        let is_both_ends = cell == self.maze.start_id() && self.maze.is_goal(cell);
        match self.maze.has_portal(cell) || is_both_ends {
            true => (
                centre + Point::from_xy(corner * radius / 2.0, corner * radius / 2.0),
                radius / 2.0,
            ),
            false => (centre, radius),
        }
    }

    /// `None` unless the cell has a door to itself with room beyond it.
    fn place_outside(&self, cell: Id) -> Option<Place> {
        let (maze, grid, [way_in, way_out]) = (self.maze, self.maze.grid(), self.doors());
        let door = |door: Option<Door>| door.filter(|door| door.cell == cell);
        let ([x, y], [width, height]) = (grid.centre(cell), grid.extent());
        let outward = door(way_in).xor(door(way_out))?.outward(grid);
        let centre = |radius: f32| {
            let out = BEYOND_ARROW + radius;
            [x + out * outward.x, y + out * outward.y]
        };
        let is_clear = |&radius: &f32| {
            let ([x, y], steps) = (centre(radius), [-1.0, -0.5, 0.0, 0.5, 1.0]);
            let mut points = steps.iter().flat_map(|dx| steps.map(|dy| (dx, dy)));
            points.all(|(dx, dy)| maze.cell_at([x + dx * radius, y + dy * radius]).is_none())
        };
        let largest = largest_radius(self.letters.is_none().then_some(width.max(height)));
        let radii = [1.0, 1.5, 2.25, 3.375, 5.0625].map(|less| (largest / less).max(LEAST_RADIUS));
        let radius = radii.into_iter().find(is_clear)?;
        Some((self.scale.point(centre(radius).map(f64::from)), radius * self.scale.pitch()))
    }
}

fn points<const N: usize>(places: [(f32, f32); N]) -> [Point; N] {
    places.map(|(x, y)| Point::from_xy(x, y))
}

fn oval(x: f32, y: f32, across: f32, down: f32) -> Option<Path> {
    PathBuilder::from_oval(Rect::from_ltrb(x - across, y - down, x + across, y + down)?)
}

/// A curve from a first point to a last, pulled towards the one between.
fn curve([from, by, to]: [(f32, f32); 3]) -> Option<Path> {
    let mut path = polyline(points([from]));
    path.quad_to(by.0, by.1, to.0, to.1);
    path.finish()
}

#[derive(Default)]
struct Sketch(Shapes);

impl Sketch {
    /// A white shape with a black edge, which hides what is behind it.
    fn part(&mut self, outline: Option<Path>) {
        self.0.extend(outline.clone().map(|path| (Colour::WHITE, Shape::Fill(path))));
        self.line(outline);
    }

    fn line(&mut self, line: Option<Path>) {
        self.0.extend(line.map(|path| (Colour::BLACK, Shape::Stroke(path, PEN))));
    }

    fn spot(&mut self, outline: Option<Path>) {
        self.0.extend(outline.map(|path| (Colour::BLACK, Shape::Fill(path))));
    }

    fn eye(&mut self, x: f32, y: f32) {
        self.spot(oval(x, y, 0.11, 0.14));
        let glint = oval(x + 0.035, y - 0.05, 0.04, 0.04);
        self.0.extend(glint.map(|path| (Colour::WHITE, Shape::Fill(path))));
    }
}

fn cat() -> Shapes {
    let mut cat = Sketch::default();
    for side in [-1.0, 1.0] {
        cat.part(polygon(points([(0.74 * side, -0.1), (0.7 * side, -0.9), (0.12 * side, -0.45)])));
        cat.spot(polygon(points([(0.6 * side, -0.3), (0.59 * side, -0.67), (0.3 * side, -0.44)])));
    }
    cat.part(oval(0.0, 0.16, 0.8, 0.68));
    cat.spot(polygon(points([(-0.11, 0.25), (0.11, 0.25), (0.0, 0.39)])));
    for side in [-1.0, 1.0] {
        cat.eye(0.33 * side, 0.05);
        // Half of the mouth, and two whiskers.
        cat.line(curve([(0.0, 0.38), (0.1 * side, 0.62), (0.26 * side, 0.46)]));
        cat.line(curve([(0.52 * side, 0.32), (0.75 * side, 0.22), (0.98 * side, 0.24)]));
        cat.line(curve([(0.5 * side, 0.46), (0.74 * side, 0.46), (0.94 * side, 0.58)]));
    }
    for (x, end) in [(-0.17, -0.33), (0.0, -0.25), (0.17, -0.33)] {
        cat.line(polyline(points([(x, -0.49), (x, end)])).finish());
    }
    cat.0
}

fn fish() -> Shapes {
    let mut fish = Sketch::default();
    // The tail, and the fins above and below.
    fish.part(polygon(points([(0.35, 0.0), (0.96, -0.52), (0.8, 0.0), (0.96, 0.52)])));
    fish.part(polygon(points([(-0.4, -0.4), (0.12, -0.8), (0.18, -0.3)])));
    fish.part(polygon(points([(-0.28, 0.4), (0.08, 0.74), (0.1, 0.3)])));
    fish.part(oval(-0.22, 0.0, 0.74, 0.5));
    fish.eye(-0.58, -0.12);
    // The mouth, the gill and two scales.
    fish.line(curve([(-0.9, 0.13), (-0.74, 0.26), (-0.6, 0.17)]));
    fish.line(curve([(-0.36, -0.34), (-0.16, 0.0), (-0.36, 0.34)]));
    fish.line(curve([(0.0, -0.26), (0.2, -0.14), (0.02, -0.02)]));
    fish.line(curve([(0.02, -0.02), (0.2, 0.14), (0.0, 0.26)]));
    fish.0
}
