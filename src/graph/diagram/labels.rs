//! Where each cost and each h goes: in the first of its places that is clear.

use tiny_skia::Point;

use super::geometry::{Patch, bounds, boxes_meet, directions, times};
use super::lines::{along, arrowhead, first_best, nodes_met};
use super::text;
use crate::graph::Graph;

/// Where on its line a cost may be.
const SHARES: [f32; 13] =
    [0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74, 0.2, 0.8, 0.14, 0.86];
/// How far an h may be from its node.
const GAPS: [f32; 2] = [0.09, 0.3];
/// Text over text or a node is so many times worse than a line through text.
const OVERLAP: usize = 4;
/// A diagram with more is too crowded for a larger scale to help.
pub(super) const MOST_CLASHES_TO_MEND: usize = 60;

pub(super) struct Labels {
    pub costs: Vec<Patch>,
    pub guesses: Vec<Patch>,
    /// How much is drawn over something else.
    pub clashes: usize,
}

pub(super) fn of(
    graph: &Graph,
    bodies: &[Patch],
    lines: &[Vec<Point>],
    takes_care: bool,
) -> Labels {
    // The costs are numbered first, and then each h.
    let choices = |label: usize| -> Box<dyn Iterator<Item = Patch>> {
        match label.checked_sub(lines.len()) {
            None => Box::new(on_line(&lines[label], graph.edges[label].cost)),
            Some(node) => Box::new(round_node(bodies[node], graph.nodes[node].h)),
        }
    };
    let count = lines.len() + bodies.len();
    let mut placed: Vec<Patch> = Vec::new();
    let mut clashes = 0;
    if takes_care {
        let obstacles = Obstacles::new(graph, bodies, lines);
        let best = |label, placed: &[Patch]| {
            first_best(choices(label), |patch| obstacles.clashes(label, patch, placed))
        };
        (0..count).for_each(|label| placed.push(best(label, &placed).0));
        // An early label may now make way for a later one that had no choice.
        for label in 0..count {
            if obstacles.clashes(label, placed[label], &placed) > 0 {
                let (patch, left) = best(label, &placed);
                (placed[label], clashes) = (patch, clashes + left);
            }
        }
        for (edge, line) in graph.edges.iter().zip(lines) {
            clashes += OVERLAP * nodes_met(line, [edge.from as usize, edge.to as usize], bodies);
        }
    } else {
        placed.extend((0..count).filter_map(|label| choices(label).next()));
    }
    Labels { guesses: placed.split_off(lines.len()), costs: placed, clashes }
}

fn on_line(line: &[Point], cost: f64) -> impl Iterator<Item = Patch> {
    let size = text::cost_size(cost);
    SHARES.into_iter().map(move |share| Patch::label(along(line, share), size))
}

fn round_node(body: Patch, h: f64) -> impl Iterator<Item = Patch> {
    let size = text::guess_size(h);
    let taken = body.widened_by(&Patch::label(Point::zero(), size));
    GAPS.into_iter().flat_map(move |gap| {
        let offsets = directions().map(move |way| times(way, taken.grown(gap).reach(way)));
        offsets.map(move |offset| Patch::label(body.centre + offset, size))
    })
}

struct Obstacles<'a> {
    bodies: &'a [Patch],
    arrowheads: Vec<Patch>,
    /// Each with the box round it.
    lines: Vec<(&'a [Point], [Point; 2])>,
}

impl<'a> Obstacles<'a> {
    fn new(graph: &Graph, bodies: &'a [Patch], lines: &'a [Vec<Point>]) -> Self {
        let one_way = graph.edges.iter().zip(lines).filter(|(edge, _)| !edge.is_two_way);
        let arrowheads = one_way.map(|(_, line)| {
            let [tip, one, other] = arrowhead(line);
            Patch::label(times(tip + one + other, 1.0 / 3.0), [0.0; 2]).grown(0.13)
        });
        let lines = lines.iter().map(|line| (&line[..], bounds(line.iter().copied())));
        Self { bodies, arrowheads: arrowheads.collect(), lines: lines.collect() }
    }

    /// What a label would be drawn over, if it were at `patch`.
    fn clashes(&self, label: usize, patch: Patch, placed: &[Patch]) -> usize {
        let patch = patch.grown(0.03);
        let own_bounds = patch.bounds();
        let others = placed.iter().enumerate().filter(|&(other, _)| other != label);
        let patches = others.map(|(_, other)| other).chain(self.bodies);
        let lines = self.lines.iter().enumerate().filter(|&(edge, (line, bounds))| {
            edge != label && boxes_meet(own_bounds, *bounds) && patch.meets_line(line)
        });
        OVERLAP * patches.filter(|other| patch.meets(other)).count()
            + self.arrowheads.iter().filter(|other| patch.meets(other)).count()
            + lines.count()
            + usize::from(self.seems_anothers(label, patch))
    }

    /// Whether it is an h that is nearly as close to another node as to its own.
    fn seems_anothers(&self, label: usize, patch: Patch) -> bool {
        let Some(own) = label.checked_sub(self.lines.len()) else { return false };
        let mut bodies = self.bodies.iter().enumerate();
        bodies.any(|(node, body)| node != own && patch.grown(GAPS[1]).meets(body))
    }
}
