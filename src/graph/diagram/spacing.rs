//! The scale at which nodes that have positions leave room for their labels.

use tiny_skia::Point;

use super::geometry::{Patch, direction, point};
use super::text;
use crate::graph::Graph;

/// A graph of up to so many nodes has large text anyway, so it is drawn with more air.
const MOST_NODES_WITH_AIR: usize = 12;
/// The clear space between nodes that no edge joins.
const GAP: f32 = 0.8;
/// How much of an edge shows on each side of its cost: with air, with an arrow, and at least.
const BESIDE_A_COST: [f32; 3] = [0.55, 0.45, 0.24];
/// Crowded nodes may make the scale so many times what the others need, and no more.
const MOST_STRETCH: f64 = 1.8;
const GROWTH: [f64; 5] = [1.1, 1.2, 1.32, 1.45, 1.6];
/// The longest side of a diagram, within which an `f32` is still exact enough.
const LONGEST_SIDE: f64 = 1e5;
/// Each node is measured against so many of those to its right.
const NODES_COMPARED: usize = 150;

pub(super) struct Spacing {
    /// The positions within a square of side 1, with y running down.
    shares: Vec<[f64; 2]>,
    extent: f64,
    /// The lengths that 1 in `pos` may be given.
    pub least: f64,
    most: f64,
}

/// The longer side of the box round some positions.
pub(super) fn extent(positions: &[[f64; 2]]) -> f64 {
    let [[left, right], [bottom, top]] = [0, 1].map(|axis| range(positions, axis));
    (right - left).max(top - bottom)
}

fn range(positions: &[[f64; 2]], axis: usize) -> [f64; 2] {
    let values = positions.iter().map(|pos| pos[axis]);
    [values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max)]
}

impl Spacing {
    pub fn of(graph: &Graph, positions: &[[f64; 2]], widths: &[f32]) -> Self {
        let extent = Some(extent(positions)).filter(|it| it.is_normal()).unwrap_or(1.0);
        let ([left, _], [_, top]) = (range(positions, 0), range(positions, 1));
        let shares: Vec<_> =
            positions.iter().map(|[x, y]| [(x - left) / extent, (top - y) / extent]).collect();
        let mut needs = needs(graph, &shares, widths);
        needs.retain(|&need| need > 0.0);
        needs.sort_by(f64::total_cmp);
        let usual = needs.get(needs.len().saturating_sub(1) / 3).copied().unwrap_or(1.0);
        let most = (MOST_STRETCH * usual).min(LONGEST_SIDE);
        let least = needs.last().map_or(usual, |need| need.min(most));
        Self { shares, extent, least: least / extent, most: most / extent }
    }

    /// The other scales that are worth a try, smallest first.
    pub fn roomier(&self) -> impl Iterator<Item = f64> {
        GROWTH.into_iter().map(|growth| growth * self.least).filter(|&scale| scale <= self.most)
    }

    pub fn centres(&self, scale: f64) -> impl Iterator<Item = Point> {
        let side = (scale * self.extent).min(LONGEST_SIDE);
        self.shares.iter().map(move |shares| point(shares.map(|share| (share * side) as f32)))
    }
}

/// For each node, the side that the square must have for it to be clear of the others.
fn needs(graph: &Graph, shares: &[[f64; 2]], widths: &[f32]) -> Vec<f64> {
    let mut needs = vec![0.0_f64; shares.len()];
    let mut part = |ends: [usize; 2], gap: &dyn Fn(Point) -> f32| {
        let [across, down] = [0, 1].map(|axis| shares[ends[1]][axis] - shares[ends[0]][axis]);
        let distance = (across * across + down * down).sqrt();
        if distance > 0.0 {
            let way =
                direction(Point::zero(), point([across, down].map(|it| (it / distance) as f32)));
            let [one, other] = ends.map(|end| Patch::pill(Point::zero(), widths[end]).reach(way));
            let need = f64::from(one + other + gap(way)) / distance;
            ends.into_iter().for_each(|end| needs[end] = needs[end].max(need));
        }
    };
    let mut from_left: Vec<usize> = (0..shares.len()).collect();
    from_left.sort_by(|&one, &other| shares[one][0].total_cmp(&shares[other][0]));
    for (rank, &node) in from_left.iter().enumerate() {
        let others = from_left[rank + 1..].iter().take(NODES_COMPARED);
        others.for_each(|&other| part([node, other], &|_| GAP));
    }
    for edge in &graph.edges {
        let [with_air, with_arrow, least] = BESIDE_A_COST;
        let beside = match edge.is_two_way {
            _ if shares.len() <= MOST_NODES_WITH_AIR => with_air,
            false => with_arrow,
            true => least,
        };
        let cost = Patch::label(Point::zero(), text::cost_size(edge.cost));
        part([edge.from as usize, edge.to as usize], &|way| 2.0 * (cost.reach(way) + beside));
    }
    needs
}
