//! Positions for a graph that has none: the start at the left, and a goal at the right.
//!
//! Stress majorisation puts nodes as far apart as they are in moves. The best of several tries is
//! kept if it has no flaw. Otherwise it is fitted to a lattice of about 4:3, where `untangling`
//! mends it. A large graph is only sorted into rows and columns.

use std::collections::VecDeque;

use tiny_skia::Point;

use super::geometry::{bounds, direction, point, segments_cross, times};
use super::untangling::{Lattice, untangle};
use crate::generate::Dice;
use crate::graph::Graph;

const MOST_NODES_WITH_CARE: usize = 150;
const MOST_EDGES_WITH_CARE: usize = 450;
/// A long, thin graph of more nodes would only tangle if it were folded to the usual shape.
const MOST_NODES_FOLDED: usize = 30;
const ASPECT: f32 = 4.0 / 3.0;
/// How many points of the lattice there are for each node. Packed tight, a node takes 4.
const POINTS_FOR_A_NODE: f32 = 7.5;
const STRESS_ROUNDS: usize = 40;
/// A step down the lattice, in `pos`.
const STEP: f32 = 50.0;

/// They are whole numbers.
pub(super) fn positions(graph: &Graph, widths: &[f32]) -> Vec<[f64; 2]> {
    let neighbours = neighbours(graph);
    let count = neighbours.len();
    let start = graph.start as usize;
    let from_start = moves_from(start, &neighbours);
    let goals = graph.goals.iter().map(|&goal| goal as usize).filter(|&goal| goal != start);
    let goal = goals.max_by_key(|&goal| from_start[goal]).unwrap_or(farthest(&from_start));
    // Long names need more room across than down.
    let widening = (widths.iter().sum::<f32>() / count as f32 + 1.8) / 2.8;
    let aspect = ASPECT / widening;
    let pairs = neighbours.iter().map(Vec::len).sum::<usize>() / 2;
    let points = if count <= 2 {
        (0..count).map(|node| point([2.0 * f32::from(node != start), 0.0])).collect()
    } else if count <= MOST_NODES_WITH_CARE && pairs <= MOST_EDGES_WITH_CARE {
        with_care(&neighbours, [start, goal], aspect)
    } else {
        in_columns(&neighbours, [start, goal], aspect)
    };
    let across = (STEP * widening).round();
    let whole = |along: f32| f64::from(along.round()) + 0.0;
    points.into_iter().map(|Point { x, y }| [x * across, -y * STEP].map(whole)).collect()
}

/// Whichever way the edges run, and each just once.
fn neighbours(graph: &Graph) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new(); graph.nodes.len()];
    for edge in graph.edges.iter().filter(|edge| edge.from != edge.to) {
        all[edge.from as usize].push(edge.to as usize);
        all[edge.to as usize].push(edge.from as usize);
    }
    for some in &mut all {
        some.sort_unstable();
        some.dedup();
    }
    all
}

/// A node that cannot be reached counts as one move beyond the farthest that can.
fn moves_from(source: usize, neighbours: &[Vec<usize>]) -> Vec<u32> {
    let (mut moves, mut queue) = (vec![None; neighbours.len()], VecDeque::from([(source, 0)]));
    moves[source] = Some(0);
    let mut most = 1;
    while let Some((node, so_far)) = queue.pop_front() {
        most = most.max(so_far);
        for &next in &neighbours[node] {
            if moves[next].is_none() {
                moves[next] = Some(so_far + 1);
                queue.push_back((next, so_far + 1));
            }
        }
    }
    moves.into_iter().map(|moves| moves.unwrap_or(most + 1)).collect()
}

fn farthest(moves: &[u32]) -> usize {
    (0..moves.len()).max_by_key(|&node| moves[node]).unwrap_or(0)
}

/// Across by which end a node is nearer to, and down by the same for two nodes far from both.
fn in_columns(neighbours: &[Vec<usize>], ends: [usize; 2], aspect: f32) -> Vec<Point> {
    let count = neighbours.len();
    let [from_start, from_goal] = ends.map(|end| moves_from(end, neighbours));
    let from_ends: Vec<u32> = from_start.iter().zip(&from_goal).map(|(a, b)| *a.min(b)).collect();
    let from_top = moves_from(farthest(&from_ends), neighbours);
    let from_all: Vec<u32> = from_ends.iter().zip(&from_top).map(|(a, b)| a + b).collect();
    let from_bottom = moves_from(farthest(&from_all), neighbours);
    let lead =
        |one: &[u32], other: &[u32], node: usize| i64::from(one[node]) - i64::from(other[node]);
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|&node| {
        (node != ends[0], node == ends[1], lead(&from_start, &from_goal, node))
    });
    let rows = (count as f32 / aspect).sqrt().ceil() as usize;
    let mut points = vec![Point::zero(); count];
    for (x, column) in order.chunks_mut(rows).enumerate() {
        column.sort_by_key(|&node| lead(&from_top, &from_bottom, node));
        for (y, &node) in column.iter().enumerate() {
            points[node] = point([2.0 * x as f32, 2.0 * y as f32]);
        }
    }
    points
}

fn with_care(neighbours: &[Vec<usize>], ends: [usize; 2], aspect: f32) -> Vec<Point> {
    let count = neighbours.len();
    let links = neighbours.iter().enumerate().flat_map(|(node, others)| {
        others.iter().filter(move |&&other| other > node).map(move |&other| [node, other])
    });
    let links: Vec<[usize; 2]> = links.collect();
    let moves: Vec<Vec<u32>> = (0..count).map(|node| moves_from(node, neighbours)).collect();
    let mut dice = Dice::new(0, 0);
    let tries = (0..(160 / count).clamp(1, 8)).map(|attempt| {
        let mut points = match attempt {
            0 => in_columns(neighbours, ends, 1.0),
            _ => vec![Point::zero(); count],
        };
        for at in &mut points {
            *at += point([(); 2].map(|()| dice.below(1000) as f32 / 1000.0));
        }
        relax(&mut points, &moves, ends);
        levelled(&points, ends)
    });
    let best = tries.min_by_key(|points| crossings(points, &links)).unwrap_or_default();
    let [least, most] = bounds(best.iter().copied());
    // A chain stays flat.
    let span = point([(most.x - least.x).max(1.0), (most.y - least.y).max(1.2)]);
    let aspect = if count > MOST_NODES_FOLDED { aspect.max(span.x / span.y / 4.0) } else { aspect };
    let lattice = Lattice { size: lattice_size(count, aspect), neighbours, links: &links, ends };
    if let Some(points) = lattice.accepts(&best) {
        return points;
    }
    let stretched = best.iter().map(|&at| {
        let Point { x, y } = at - times(least + most, 0.5);
        point([(x / span.x + 0.5) * lattice.size.x, (y / span.y + 0.5) * lattice.size.y])
    });
    untangle(&lattice, &stretched.collect::<Vec<_>>())
}

fn lattice_size(nodes: usize, aspect: f32) -> Point {
    let area = POINTS_FOR_A_NODE * nodes as f32;
    // An even number of steps down, so that there is a middle row.
    let down = (2.0 * ((area / aspect).sqrt() / 2.0 - 1.0).round()).max(2.0);
    point([(area / (down + 2.0) - 2.0).round().max(4.0), down])
}

/// Moves each node, again and again, to where its distances best match the `moves`.
fn relax(points: &mut [Point], moves: &[Vec<u32>], ends: [usize; 2]) {
    let widest = moves.iter().flatten().copied().max().unwrap_or(1) as f32;
    for node in (0..STRESS_ROUNDS).flat_map(|_| 0..moves.len()) {
        let (mut sum, mut weights) = (Point::zero(), 0.0);
        for other in (0..moves.len()).filter(|&other| other != node) {
            let (length, weight) = match moves[node][other] as f32 {
                // The ends are pushed to opposite sides.
                _ if ends.contains(&node) && ends.contains(&other) => (widest, 1.0),
                length => (length, 1.0 / (length * length)),
            };
            let wanted = points[other] + times(direction(points[other], points[node]), length);
            sum += times(wanted, weight);
            weights += weight;
        }
        points[node] = times(sum, 1.0 / weights);
    }
}

/// Turned so that the ends are level.
fn levelled(points: &[Point], [start, goal]: [usize; 2]) -> Vec<Point> {
    let way = direction(points[start], points[goal]);
    let turned = points.iter().map(|&at| at - points[start]);
    let mut turned: Vec<Point> = turned.map(|at| point([way.dot(at), way.cross(at)])).collect();
    // Of the first nodes that a file names, people expect the earlier to be above.
    if turned.iter().find(|at| at.y.abs() > 0.3).is_some_and(|at| at.y > 0.0) {
        turned.iter_mut().for_each(|at| at.y = -at.y);
    }
    turned
}

fn crossings(points: &[Point], links: &[[usize; 2]]) -> usize {
    let segments: Vec<_> = links.iter().map(|link| link.map(|end| points[end])).collect();
    let later_crossed = |(index, &one): (usize, &[Point; 2])| {
        segments[index + 1..].iter().filter(|&&other| segments_cross(one, other)).count()
    };
    segments.iter().enumerate().map(later_crossed).sum()
}
