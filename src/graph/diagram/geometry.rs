//! Distances between a diagram's parts. It needs only arithmetic and square roots, which every
//! platform works out alike.

use tiny_skia::Point;

/// Across and down from the top left corner. A node with a short name is a disc 1 wide.
pub(crate) type Place = [f32; 2];

pub(super) fn point([x, y]: Place) -> Point {
    Point::from_xy(x, y)
}

pub(super) fn place(Point { x, y }: Point) -> Place {
    [x, y]
}

pub(super) fn times(Point { x, y }: Point, factor: f32) -> Point {
    Point::from_xy(x * factor, y * factor)
}

pub(super) fn between(from: Point, to: Point, share: f32) -> Point {
    from + times(to - from, share)
}

/// Of length 1. From a point to itself, it is to the right.
pub(super) fn direction(from: Point, to: Point) -> Point {
    let length = from.distance(to);
    if length > 1e-6 { times(to - from, 1.0 / length) } else { Point::from_xy(1.0, 0.0) }
}

pub(super) fn quarter_turn(Point { x, y }: Point) -> Point {
    Point::from_xy(y, -x)
}

/// Sixteen directions, with y running down. The upright and level ones come first.
pub(super) fn directions() -> impl Iterator<Item = Point> {
    let firsts = [[0.0, 1.0], [1.0, 1.0], [1.0, 2.0], [2.0, 1.0]];
    firsts.into_iter().flat_map(|first| {
        let first = direction(Point::zero(), point(first));
        [first, -first, quarter_turn(first), -quarter_turn(first)]
    })
}

/// The top left and bottom right corners of the box round some points.
pub(super) fn bounds(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    let none = [point([f32::MAX; 2]), point([f32::MIN; 2])];
    points.into_iter().fold(none, |[least, most], Point { x, y }| {
        [point([least.x.min(x), least.y.min(y)]), point([most.x.max(x), most.y.max(y)])]
    })
}

pub(super) fn boxes_meet([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    a.x <= d.x && c.x <= b.x && a.y <= d.y && c.y <= b.y
}

pub(super) fn distance_to_segment(at: Point, [from, to]: [Point; 2]) -> f32 {
    let along = to - from;
    let share = (at - from).dot(along) / along.dot(along).max(f32::MIN_POSITIVE);
    at.distance(between(from, to, share.clamp(0.0, 1.0)))
}

/// Whether each passes from one side of the other to its other side.
pub(super) fn segments_cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0
        && (d - c).cross(a - c) * (d - c).cross(b - c) < 0.0
}

/// The room that a node or a label takes: all that is within `radius` of an upright box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub centre: Point,
    /// Half of the box's width and height.
    half: Point,
    radius: f32,
}

impl Patch {
    pub fn pill(centre: Point, width: f32) -> Self {
        Self { centre, half: point([(width - 1.0) / 2.0, 0.0]), radius: 0.5 }
    }

    pub fn label(centre: Point, size: [f32; 2]) -> Self {
        Self { centre, half: times(point(size), 0.5), radius: 0.0 }
    }

    pub fn grown(self, by: f32) -> Self {
        Self { radius: self.radius + by, ..self }
    }

    /// Where the centre of `other` cannot be without their meeting.
    pub fn widened_by(self, other: &Self) -> Self {
        Self { half: self.half + other.half, radius: self.radius + other.radius, ..self }
    }

    pub fn bounds(&self) -> [Point; 2] {
        let reach = self.half + point([self.radius; 2]);
        [self.centre - reach, self.centre + reach]
    }

    pub fn holds(&self, at: Point) -> bool {
        let across = ((at.x - self.centre.x).abs() - self.half.x).max(0.0);
        let down = ((at.y - self.centre.y).abs() - self.half.y).max(0.0);
        across * across + down * down <= self.radius * self.radius
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.widened_by(other).holds(other.centre)
    }

    pub fn meets_line(&self, line: &[Point]) -> bool {
        let own_bounds = self.bounds();
        let corners = [[-1.0, -1.0], [1.0, 1.0], [1.0, -1.0], [-1.0, 1.0]]
            .map(|[x, y]| self.centre + point([x * self.half.x, y * self.half.y]));
        line.windows(2).map(|ends| [ends[0], ends[1]]).any(|segment| {
            boxes_meet(own_bounds, bounds(segment))
                && (segment.iter().any(|&end| self.holds(end))
                    || segments_cross(segment, [corners[0], corners[1]])
                    || segments_cross(segment, [corners[2], corners[3]])
                    || corners.iter().any(|&it| distance_to_segment(it, segment) <= self.radius))
        })
    }

    /// How far it is from the centre to the rim, in a direction of length 1.
    pub fn reach(&self, direction: Point) -> f32 {
        let (way, Self { half, radius, .. }) = (point(place(direction).map(f32::abs)), *self);
        if (half.x + radius) * way.y <= half.y * way.x {
            (half.x + radius) / way.x
        } else if (half.y + radius) * way.x <= half.x * way.y {
            (half.y + radius) / way.y
        } else {
            let aside = half.cross(way);
            half.dot(way) + (radius * radius - aside * aside).max(0.0).sqrt()
        }
    }
}
