//! The way between a user's picture and the upright maze that was read from it.

pub(crate) type Point = [f32; 2];

/// How often a point is moved towards its place on a page that curves.
const ROUNDS: usize = 4;

/// The part of a picture that was read, and how much smaller it was made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Framing {
    pub corner: Point,
    /// How many of the picture's pixels make one.
    pub scale: f32,
}

impl Framing {
    pub fn to_picture(self, point: Point) -> Point {
        [0, 1].map(|axis| self.corner[axis] + self.scale * point[axis])
    }

    pub fn to_part(self, point: Point) -> Point {
        [0, 1].map(|axis| (point[axis] - self.corner[axis]) / self.scale)
    }
}

/// A homography, which is what a camera does to a flat page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Projection([[f32; 3]; 3]);

impl Projection {
    /// From the unit square to these corners, which go clockwise from the top left.
    pub fn onto([first, second, third, fourth]: [Point; 4]) -> Self {
        // In homogeneous coordinates the third corner is a weighted sum of the other three.
        let [origin, right, down] = [first, second, fourth].map(|[x, y]| [x, y, 1.0]);
        let weights = Self::of_columns([origin, right, down]).inverse().times(third);
        let side = |to: [f32; 3], weight: f32| {
            [0, 1, 2].map(|it| -weight / weights[0] * to[it] - origin[it])
        };
        Self::of_columns([side(right, weights[1]), side(down, weights[2]), origin])
    }

    fn of_columns(columns: [[f32; 3]; 3]) -> Self {
        Self([0, 1, 2].map(|row| columns.map(|column| column[row])))
    }

    /// The adjugate, since a homography's scale does not matter.
    fn inverse(self) -> Self {
        let at = |row: usize, column: usize| f64::from(self.0[row % 3][column % 3]);
        let cofactor = |r: usize, c: usize| {
            at(r + 1, c + 1) * at(r + 2, c + 2) - at(r + 1, c + 2) * at(r + 2, c + 1)
        };
        Self([0, 1, 2].map(|row| [0, 1, 2].map(|column| cofactor(column, row) as f32)))
    }

    fn times(self, [x, y]: Point) -> [f32; 3] {
        self.0.map(|row| row[0] * x + row[1] * y + row[2])
    }

    pub fn apply(self, point: Point) -> Point {
        let [x, y, depth] = self.times(point);
        [x / depth, y / depth]
    }
}

/// Takes an upright rectangle to the four curved sides of a photographed maze. The curves are
/// blended across it as in a Coons patch, and the result is projected.
#[derive(Clone, Debug)]
pub(crate) struct Warp {
    /// In upright pixels: the room round the rectangle, and its size.
    pub margin: f32,
    pub size: Point,
    /// For each axis, how far its first and last side bulge along it, at even steps. The unit is
    /// the rectangle's size.
    bulges: [[Vec<f32>; 2]; 2],
    projection: Projection,
    inverse: Projection,
}

impl Warp {
    pub fn new(
        projection: Projection,
        bulges: [[Vec<f32>; 2]; 2],
        size: Point,
        margin: f32,
    ) -> Self {
        Self { margin, size, bulges, projection, inverse: projection.inverse() }
    }

    fn bulge(&self, unit: Point) -> Point {
        let unit = unit.map(|it| it.clamp(0.0, 1.0));
        [0, 1].map(|axis| {
            let [first, last] = self.bulges[axis].each_ref().map(|side| {
                let place = unit[1 - axis] * (side.len() - 1) as f32;
                let index = (place as usize).min(side.len() - 2);
                side[index] + (side[index + 1] - side[index]) * (place - index as f32)
            });
            first + (last - first) * unit[axis]
        })
    }

    pub fn to_photo(&self, upright: Point) -> Point {
        let unit = [0, 1].map(|axis| (upright[axis] - self.margin) / self.size[axis]);
        let bulge = self.bulge(unit);
        self.projection.apply([0, 1].map(|axis| unit[axis] + bulge[axis]))
    }

    pub fn to_upright(&self, point: Point) -> Point {
        let curved = self.inverse.apply(point);
        let unit = (0..ROUNDS).fold(curved, |unit, _| {
            let bulge = self.bulge(unit);
            [0, 1].map(|axis| curved[axis] - bulge[axis])
        });
        [0, 1].map(|axis| self.margin + unit[axis] * self.size[axis])
    }
}
