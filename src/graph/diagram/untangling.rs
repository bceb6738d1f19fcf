//! Moves nodes about a lattice, one at a time, until they are apart and few edges cross.
//!
//! Early on a move may make things a little worse, so that a node can get past its neighbours.

use tiny_skia::Point;

use super::geometry::{
    bounds, boxes_meet, distance_to_segment, place, point, segments_cross, times,
};
use crate::generate::Dice;

// What each flaw costs. Lengths are in steps of the lattice, and neighbours are 2 or more apart.
const NODES_TOO_CLOSE: f32 = 30.0;
const EDGE_AT_A_NODE: f32 = 22.0;
const CROSSING: f32 = 7.0;
const BEYOND_AN_END: f32 = 30.0;
const EDGE_LENGTH: f32 = 0.25;
const STRAYING: f32 = 0.3;
/// An edge that passes nearer to a node leaves no room for their labels.
const CLEARANCE: f32 = 1.05;
/// How much worse the first moves may make things.
const FIRST_TOLERANCE: f32 = 5.0;
/// Moves tried for each node, unless that would take more than `MOST_WORK` comparisons.
const ROUNDS: usize = 220;
const MOST_WORK: usize = 2_000_000;

pub(super) struct Lattice<'a> {
    /// Its last point. The first is 0,0.
    pub size: Point,
    pub neighbours: &'a [Vec<usize>],
    pub links: &'a [[usize; 2]],
    /// The nodes that belong at the left and at the right.
    pub ends: [usize; 2],
}

/// Points of the lattice, near those that are `wanted`.
pub(super) fn untangle(lattice: &Lattice, wanted: &[Point]) -> Vec<Point> {
    let within = |at: Point| {
        point([at.x.round().clamp(0.0, lattice.size.x), at.y.round().clamp(0.0, lattice.size.y)])
    };
    let mut points: Vec<Point> = wanted.iter().copied().map(within).collect();
    let (nodes, links) = (points.len(), lattice.links.len());
    let rounds = (MOST_WORK / ((nodes + links) * (nodes + 2 * links))).clamp(6, ROUNDS);
    let mut dice = Dice::new(0, 1);
    for round in 0..rounds {
        let tolerance = FIRST_TOLERANCE * (1.0 - 1.4 * round as f32 / rounds as f32).max(0.0);
        // With little time, it is all spent on mending.
        let tolerance = if rounds == ROUNDS { tolerance } else { 0.0 };
        for node in 0..nodes {
            let cost = |at: Point, points: &[Point], most: f32| {
                let straying = STRAYING * at.distance(wanted[node]);
                straying + lattice.flaws(node, at, points, most - straying)
            };
            let mut now = cost(points[node], &points, f32::MAX);
            let is_flawed = now > CROSSING + lattice.neighbours[node].len() as f32;
            for _ in 0..if is_flawed { 4 } else { 1 } {
                let reach = [1, 1, 2, 3, 6][dice.below(5) as usize];
                let step = [(); 2].map(|()| dice.below(2 * reach + 1) as f32 - reach as f32);
                let at = within(points[node] + point(step));
                let most = now + tolerance * dice.below(100) as f32 / 100.0;
                let then = cost(at, &points, most);
                if then < most {
                    (points[node], now) = (at, then);
                }
            }
        }
    }
    part(&mut points, lattice);
    points
}

/// Gives each node that is still too close to another the best point that is not.
fn part(points: &mut [Point], lattice: &Lattice) {
    for node in 0..points.len() {
        if lattice.crowding(node, points[node], points) > 0.0 {
            // There is always room in the rows below.
            let [columns, rows] = place(lattice.size).map(|last| last as u16);
            let all =
                (0..=rows + 2).flat_map(|y| (0..=columns).map(move |x| [x, y].map(f32::from)));
            let free = all.map(point).filter(|&at| lattice.crowding(node, at, points) == 0.0);
            let costs = free.map(|at| (lattice.flaws(node, at, points, f32::MAX), at));
            let best = costs.min_by(|one, other| one.0.total_cmp(&other.0));
            points[node] = best.map_or(points[node], |(_, at)| at);
        }
    }
}

impl Lattice<'_> {
    /// The points at the least scale that keeps them apart, if they then have no flaw and take
    /// little more room than the lattice. That keeps the symmetry of a small graph.
    pub fn accepts(&self, points: &[Point]) -> Option<Vec<Point>> {
        let pairs = (0..points.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let least = pairs.map(|(a, b)| points[a].distance(points[b])).fold(f32::MAX, f32::min);
        let points: Vec<Point> = points.iter().map(|&at| times(at, 2.01 / least)).collect();
        let [top_left, bottom_right] = bounds(points.iter().copied());
        let excess = bottom_right - top_left - times(self.size, 1.2) - point([0.5; 2]);
        let is_flawless = |(node, &at): (usize, &Point)| {
            let lengths = self.neighbours[node].iter().map(|&next| at.distance(points[next]));
            self.flaws(node, at, &points, f32::MAX) < EDGE_LENGTH * lengths.sum::<f32>() + 0.1
        };
        let fits = least > 0.0 && excess.x <= 0.0 && excess.y <= 0.0;
        (fits && points.iter().enumerate().all(is_flawless)).then_some(points)
    }

    fn crowding(&self, node: usize, at: Point, points: &[Point]) -> f32 {
        let others = points.iter().enumerate().filter(|&(other, _)| other != node);
        let squares = others.map(|(_, &other)| (other - at).dot(other - at));
        squares.filter(|&square| square < 4.0).map(|square| NODES_TOO_CLOSE * (3.0 - square)).sum()
    }

    /// The cost of all the flaws that a node would have a part in, if it were `at` a point. The
    /// count may stop once it is over `most`.
    fn flaws(&self, node: usize, at: Point, points: &[Point], most: f32) -> f32 {
        let mut cost = self.crowding(node, at, points) + self.beyond_ends(node, at, points);
        for &next in &self.neighbours[node] {
            if cost >= most {
                return cost;
            }
            let edge = [at, points[next]];
            let near = surroundings(edge);
            cost += EDGE_LENGTH * at.distance(points[next]);
            for (other, &there) in points.iter().enumerate() {
                if boxes_meet(near, [there; 2]) && other != node && other != next {
                    cost += passing(there, edge);
                }
            }
            let others = self.links.iter().filter(|&&[one, other]| one != node && other != node);
            let crossed =
                others.filter(|&&[one, other]| segments_cross(edge, [points[one], points[other]]));
            cost += CROSSING * crossed.count() as f32;
        }
        for &[one, other] in self.links.iter().filter(|link| !link.contains(&node)) {
            let edge = [points[one], points[other]];
            if boxes_meet(surroundings(edge), [at; 2]) {
                cost += passing(at, edge);
            }
        }
        cost
    }

    /// No other node is to the left of the start, or to the right of the goal.
    fn beyond_ends(&self, node: usize, at: Point, points: &[Point]) -> f32 {
        let [start, goal] = self.ends;
        let in_order = |left: f32, right: f32| match left - right {
            0.0 => 0.1,
            beyond @ 0.0.. => 1.0 + beyond,
            _ => 0.0,
        };
        let others = points.iter().enumerate().filter(|&(other, _)| other != node);
        BEYOND_AN_END
            * match node {
                _ if node == start => others.map(|(_, it)| in_order(at.x, it.x)).sum(),
                _ if node == goal => others.map(|(_, it)| in_order(it.x, at.x)).sum(),
                _ => in_order(points[start].x, at.x) + in_order(at.x, points[goal].x),
            }
    }
}

fn surroundings(edge: [Point; 2]) -> [Point; 2] {
    let ([least, most], reach) = (bounds(edge), point([CLEARANCE; 2]));
    [least - reach, most + reach]
}

fn passing(node: Point, edge: [Point; 2]) -> f32 {
    EDGE_AT_A_NODE * (1.0 - distance_to_segment(node, edge) / CLEARANCE).max(0.0)
}
