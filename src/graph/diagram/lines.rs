//! The lines of the edges: straight, unless they must pass a node or each other.

use std::collections::BTreeMap;

use tiny_skia::Point;

use super::geometry::{
    Patch, between, bounds, boxes_meet, direction, directions, quarter_turn, times,
};
use super::text;
use crate::graph::Graph;

/// How near a line may pass to a node.
const CLEARANCE: f32 = 0.14;
/// How far the middle of a line may move aside to pass nodes, in the order of trying.
const DETOURS: [f32; 11] = [0.0, 0.5, -0.5, 0.9, -0.9, 1.3, -1.3, 1.8, -1.8, 2.4, -2.4];
/// The most that the lines between two nodes fan out.
const WIDEST_FAN: f32 = 6.0;
const SEGMENTS: u8 = 16;
pub(super) const ARROW_LENGTH: f32 = 0.28;

pub(super) fn of(graph: &Graph, bodies: &[Patch], takes_care: bool) -> Vec<Vec<Point>> {
    let mut bundles = BTreeMap::<[usize; 2], Vec<usize>>::new();
    for (number, edge) in graph.edges.iter().enumerate() {
        let ends = [edge.from.min(edge.to), edge.from.max(edge.to)];
        bundles.entry(ends.map(|end| end as usize)).or_default().push(number);
    }
    let obstacles = if takes_care { bodies } else { &[] };
    let mut lines = vec![Vec::new(); graph.edges.len()];
    for (&ends, edges) in bundles.iter().filter(|([one, other], _)| one != other) {
        let [from, to] = ends.map(|end| &bodies[end]);
        let bends = bends(graph, edges, direction(from.centre, to.centre));
        let fan = |detour: f32| bends.iter().map(move |bend| curve(from, to, bend + detour));
        let in_the_way = |detour| fan(detour).map(|line| nodes_met(&line, ends, obstacles)).sum();
        let (detour, _) = first_best(DETOURS, in_the_way);
        for (&edge, mut line) in edges.iter().zip(fan(detour)) {
            if graph.edges[edge].from as usize != ends[0] {
                line.reverse();
            }
            lines[edge] = line;
        }
    }
    for (&[node, _], edges) in bundles.iter().filter(|([one, other], _)| one == other) {
        for (earlier, &edge) in edges.iter().enumerate() {
            let body = &bodies[node];
            let crowding = |way: Point| {
                let room = Patch::pill(body.centre + times(way, body.reach(way) + 0.7), 1.0);
                let lines_met =
                    |by| lines.iter().filter(|it| room.grown(by).meets_line(it)).count();
                let nodes_met = obstacles.iter().filter(|it| room.grown(0.15).meets(it)).count();
                4 * (nodes_met + lines_met(-0.05)) + lines_met(0.15)
            };
            let mut ways = directions().map(|way| -way);
            let way = match takes_care {
                true => first_best(ways, crowding).0,
                false => ways.nth(earlier % 16).unwrap_or_default(),
            };
            lines[edge] = ring(body, way);
        }
    }
    lines
}

/// The first of the `choices` with the fewest `faults`, and how many it has.
pub(super) fn first_best<T: Copy>(
    choices: impl IntoIterator<Item = T>,
    faults: impl Fn(T) -> usize,
) -> (T, usize) {
    let mut best: Option<(T, usize)> = None;
    for choice in choices {
        match faults(choice) {
            0 => return (choice, 0),
            count if best.is_none_or(|(_, least)| count < least) => best = Some((choice, count)),
            _ => {}
        }
    }
    best.expect("there is a choice")
}

/// How many nodes, other than its own `ends`, a line passes too near.
pub(super) fn nodes_met(line: &[Point], ends: [usize; 2], bodies: &[Patch]) -> usize {
    let line_bounds = bounds(line.iter().copied());
    let others = bodies.iter().enumerate().filter(|(node, _)| !ends.contains(node));
    let near = others.map(|(_, body)| body.grown(CLEARANCE));
    near.filter(|body| boxes_meet(body.bounds(), line_bounds) && body.meets_line(line)).count()
}

/// How far aside the middle of each edge between two nodes is, for their costs to fit side by side.
fn bends(graph: &Graph, edges: &[usize], way: Point) -> Vec<f32> {
    if edges.len() == 1 {
        return vec![0.0];
    }
    let breadth = |&edge: &usize| {
        let [width, height] = text::cost_size(graph.edges[edge].cost);
        width * way.y.abs() + height * way.x.abs()
    };
    let count = edges.len() as f32;
    let step = (edges.iter().map(breadth).fold(0.0, f32::max) + 0.16).min(WIDEST_FAN / count);
    (0..edges.len()).map(|index| step * (index as f32 - (count - 1.0) / 2.0)).collect()
}

/// From rim to rim, with its middle `bend` to the side.
fn curve(from: &Patch, to: &Patch, bend: f32) -> Vec<Point> {
    let rim = |body: &Patch, towards: Point| {
        let way = direction(body.centre, towards);
        body.centre + times(way, body.reach(way))
    };
    let (start, end) = (rim(from, to.centre), rim(to, from.centre));
    if bend.abs() < 0.01 {
        return vec![start, end];
    }
    let (middle, aside) =
        (between(start, end, 0.5), quarter_turn(direction(from.centre, to.centre)));
    let [start, end] = [from, to].map(|body| rim(body, middle + times(aside, 1.6 * bend)));
    let control = between(between(start, end, 0.5), middle + times(aside, bend), 2.0);
    bezier([start, between(start, control, 2.0 / 3.0), between(end, control, 2.0 / 3.0), end])
}

/// A loop on one side of a node.
fn ring(body: &Patch, way: Point) -> Vec<Point> {
    let (rim, aside) = (body.centre + times(way, body.reach(way)), quarter_turn(way));
    let [start, end] = [0.22, -0.22].map(|by| {
        let way = direction(body.centre, rim + times(aside, by));
        body.centre + times(way, body.reach(way))
    });
    let [out, back] = [0.95, -0.95].map(|by| rim + times(way, 1.2) + times(aside, by));
    bezier([start, out, back, end])
}

fn bezier([a, b, c, d]: [Point; 4]) -> Vec<Point> {
    let at = |share| {
        let [ab, bc, cd] = [(a, b), (b, c), (c, d)].map(|(from, to)| between(from, to, share));
        between(between(ab, bc, share), between(bc, cd, share), share)
    };
    (0..=SEGMENTS).map(|step| at(f32::from(step) / f32::from(SEGMENTS))).collect()
}

/// The point at this share of a line's segments.
pub(super) fn along(line: &[Point], share: f32) -> Point {
    let segments = share * (line.len() - 1) as f32;
    let first = (segments as usize).min(line.len() - 2);
    between(line[first], line[first + 1], segments - first as f32)
}

pub(super) fn arrowhead(line: &[Point]) -> [Point; 3] {
    let tip = line[line.len() - 1];
    let behind = line.iter().rfind(|it| it.distance(tip) >= 0.8 * ARROW_LENGTH).unwrap_or(&line[0]);
    let back = times(direction(tip, *behind), ARROW_LENGTH);
    let aside = times(quarter_turn(back), 0.4);
    [tip, tip + back + aside, tip + back - aside]
}
