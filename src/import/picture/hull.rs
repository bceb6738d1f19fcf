//! The convex hull of some ink, and the four corners that describe it best.

use crate::import::warp::Point;

/// The search for corners is quadratic, so it looks at no more points than this.
const MOST_POINTS: usize = 200;

/// Its points go clockwise on the screen.
pub(super) struct Hull(Vec<Point>);

/// Twice the area of a triangle, which is negative if it goes anticlockwise.
fn turn(from: Point, over: Point, to: Point) -> f32 {
    (over[0] - from[0]) * (to[1] - from[1]) - (over[1] - from[1]) * (to[0] - from[0])
}

impl Hull {
    /// Andrew's monotone chain.
    pub fn of(mut points: Vec<Point>) -> Self {
        points.sort_by(|one, other| one[0].total_cmp(&other[0]).then(one[1].total_cmp(&other[1])));
        let mut hull = Vec::new();
        for _ in 0..2 {
            let mut chain: Vec<Point> = Vec::new();
            for &point in &points {
                while matches!(chain[..], [.., from, over] if turn(from, over, point) <= 0.0) {
                    chain.pop();
                }
                chain.push(point);
            }
            chain.pop();
            hull.extend(chain);
            points.reverse();
        }
        Self(hull)
    }

    pub fn contains(&self, point: Point) -> bool {
        let next = self.0.iter().cycle().skip(1);
        self.0.iter().zip(next).all(|(&from, &to)| turn(from, to, point) >= 0.0)
    }

    /// The largest quadrilateral in it, clockwise from the top left.
    pub fn corners(&self) -> Option<[Point; 4]> {
        let points: Vec<Point> =
            self.0.iter().copied().step_by(self.0.len() / MOST_POINTS + 1).collect();
        let count = points.len();
        let diagonals = (0..count).flat_map(|from| (from + 2..count).map(move |to| (from, to)));
        let candidates = diagonals.filter_map(|(from, to)| {
            let farthest = |from: usize, to: usize| {
                let area =
                    |over: usize| turn(points[from], points[over % count], points[to % count]);
                (from + 1..to).map(|it| (area(it), it % count)).max_by(|a, b| a.0.total_cmp(&b.0))
            };
            let (one, other) = (farthest(from, to)?, farthest(to, from + count)?);
            Some((one.0 + other.0, [from, one.1, to, other.1].map(|it| points[it])))
        });
        let (_, mut corners) = candidates.max_by(|one, other| one.0.total_cmp(&other.0))?;
        // The top and bottom are the sides that point most nearly to the right.
        let rightness = |first: usize| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|it| corners[(first + it) % 4]);
            let [x, y] = [0, 1].map(|axis| b[axis] - a[axis] + c[axis] - d[axis]);
            x / x.hypot(y)
        };
        let first = (0..4).max_by(|&one, &other| rightness(one).total_cmp(&rightness(other)))?;
        corners.rotate_left(first);
        Some(corners)
    }
}
