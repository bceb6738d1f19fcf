//! Where a graph's nodes, edges and labels go, on the screen and on paper alike.
//!
//! `layout` gives the nodes positions if their author did not, `spacing` finds a scale for those,
//! `lines` joins the nodes, and `labels` writes in the room that is left.

mod geometry;
mod labels;
mod layout;
mod lines;
mod spacing;
#[cfg(test)]
mod tests;
mod text;
mod untangling;

use geometry::{Patch, Place, place, point};
use spacing::Spacing;
use tiny_skia::Point;

use super::Graph;

const MARGIN: f32 = 0.3;
/// With more nodes and edges than this, no line or label looks for a clear place.
const MOST_PARTS_WITH_CARE: usize = 600;
/// How many may be drawn again in all, at larger scales.
const MOST_PARTS_REDRAWN: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagram {
    /// It holds every figure and label, with a margin.
    pub size: Place,
    /// In the order of the graph's nodes.
    pub nodes: Vec<NodeFigure>,
    /// In the order of its edges.
    pub edges: Vec<EdgeFigure>,
    /// Each node's `pos`, given or laid out.
    positions: Vec<[f64; 2]>,
    /// The length here of 1 in `pos`.
    scale: f64,
}

/// A disc, or a pill for a longer name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NodeFigure {
    pub centre: Place,
    /// Its height is 1.
    pub width: f32,
    /// The middle of "h = 12".
    pub h_label: Place,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EdgeFigure {
    /// From the rim of one node to the rim of the other. It is curved if it has over two places.
    pub line: Vec<Place>,
    /// The middle of its cost, which is on the line.
    pub cost_label: Place,
}

impl Diagram {
    /// The font sizes that there is room for.
    pub const NAME_SIZE: f32 = text::NAME_SIZE;
    pub const NUMBER_SIZE: f32 = text::NUMBER_SIZE;

    pub fn of(graph: &Graph) -> Self {
        let widths: Vec<f32> = graph.nodes.iter().map(|it| text::node_width(&it.name)).collect();
        let positions = given_positions(graph).unwrap_or_else(|| layout::positions(graph, &widths));
        let spacing = Spacing::of(graph, &positions, &widths);
        let parts = graph.nodes.len() + graph.edges.len();
        let takes_care = parts <= MOST_PARTS_WITH_CARE;
        let draw = |scale: f64| {
            let centres = spacing.centres(scale).zip(&widths);
            let bodies: Vec<Patch> = centres.map(|(at, &width)| Patch::pill(at, width)).collect();
            let lines = lines::of(graph, &bodies, takes_care);
            (labels::of(graph, &bodies, &lines, takes_care), bodies, lines, scale)
        };
        // More room makes the text smaller, so it is only given where that parts labels.
        let mut best = draw(spacing.least);
        for scale in spacing.roomier().take(MOST_PARTS_REDRAWN / parts) {
            if best.0.clashes == 0 || best.0.clashes > labels::MOST_CLASHES_TO_MEND {
                break;
            }
            best = std::cmp::min_by_key(best, draw(scale), |drawn| drawn.0.clashes);
        }
        let (labels, bodies, lines, scale) = best;

        let patches = bodies.iter().chain(&labels.costs).chain(&labels.guesses);
        let corners = patches.flat_map(Patch::bounds).chain(lines.iter().flatten().copied());
        let [least, most] = geometry::bounds(corners);
        let margin = Point::from_xy(MARGIN, MARGIN);
        let moved = |at: Point| place(at - least + margin);
        let nodes = bodies.iter().zip(widths).zip(&labels.guesses).map(|((body, width), h)| {
            NodeFigure { centre: moved(body.centre), width, h_label: moved(h.centre) }
        });
        let edges = lines.iter().zip(&labels.costs).map(|(line, cost)| EdgeFigure {
            line: line.iter().copied().map(moved).collect(),
            cost_label: moved(cost.centre),
        });
        let (nodes, edges) = (nodes.collect(), edges.collect());
        Self { size: moved(most + margin), nodes, edges, positions, scale }
    }

    /// The `pos` that a node would need to be at this place.
    #[cfg(any(test, feature = "game"))]
    pub fn pos_at(&self, place: Place) -> [f64; 2] {
        if let Some(node) = self.nodes.iter().position(|node| node.centre == place) {
            return self.positions[node];
        }
        let (known, [x, y]) = (self.nodes[0].centre, self.positions[0]);
        let [across, down] = [0, 1].map(|axis| f64::from(place[axis] - known[axis]) / self.scale);
        // To a hundredth of a node or finer, and no longer than that needs, since people read it.
        let decimals = (100.0 * self.scale).log10().ceil().max(0.0) as usize;
        [x + across, y - down].map(|it| format!("{it:.decimals$}").parse().unwrap_or(it) + 0.0)
    }

    /// A cost or an h as there is room for it: exact, unless that is long.
    pub fn number_text(amount: f64) -> String {
        text::number(amount)
    }
}

impl EdgeFigure {
    /// The tip of a one-way edge's arrow, and its two other corners.
    pub fn arrowhead(&self) -> [Place; 3] {
        let line: Vec<Point> = self.line.iter().copied().map(point).collect();
        lines::arrowhead(&line).map(place)
    }
}

/// `None` if a node has none, or if they are all in one place.
fn given_positions(graph: &Graph) -> Option<Vec<[f64; 2]>> {
    let positions: Vec<_> = graph.nodes.iter().map(|node| node.pos).collect::<Option<_>>()?;
    (positions.len() == 1 || spacing::extent(&positions).is_normal()).then_some(positions)
}
