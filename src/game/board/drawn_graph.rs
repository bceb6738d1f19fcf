//! A graph on the board, with the places of its nodes, edges and labels.

use bevy::math::FloatOrd;

use crate::game::prelude::*;
use crate::graph::Diagram;

/// Half of the size of a number that can be clicked.
const HALF_A_COST: Vec2 = Vec2::new(0.4, 0.28);
const HALF_AN_H: Vec2 = Vec2::new(0.65, 0.28);
/// How near a click must be to an edge.
const REACH_OF_AN_EDGE: f32 = 0.25;

#[derive(Deref)]
pub(crate) struct DrawnGraph {
    #[deref]
    pub graph: Arc<Graph>,
    pub diagram: Diagram,
}

/// Something that is written in a pane, and can be typed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    /// Of a node or a cell.
    H(Id),
    /// Of the edge with this number.
    Cost(usize),
    Name(Id),
}

impl DrawnGraph {
    pub fn new(graph: Arc<Graph>) -> Arc<Self> {
        Arc::new(Self { diagram: Diagram::of(&graph), graph })
    }

    pub fn centre(&self, node: Id) -> Vec2 {
        self.diagram.nodes[node as usize].centre.into()
    }

    pub fn node_under(&self, place: Vec2) -> Option<Id> {
        self.ids().find(|&node| {
            let (from_centre, width) =
                (place - self.centre(node), self.diagram.nodes[node as usize].width);
            (from_centre.abs() - Vec2::X * (width - 1.0) / 2.0).max(Vec2::ZERO).length() <= 0.55
        })
    }

    /// The cost or the h that is written there.
    pub fn number_under(&self, place: Vec2) -> Option<Value> {
        let costs = self.diagram.edges.iter().enumerate();
        let costs = costs.map(|(edge, it)| (Value::Cost(edge), it.cost_label, HALF_A_COST));
        let guesses = self.diagram.nodes.iter().zip(0..);
        let guesses = guesses.map(|(it, node)| (Value::H(node), it.h_label, HALF_AN_H));
        let distances = costs.chain(guesses).map(|(value, centre, half_size)| {
            (value, ((place - Vec2::from(centre)).abs() / half_size).max_element())
        });
        Some(distances.filter(|it| it.1 <= 1.0).min_by_key(|it| FloatOrd(it.1))?.0)
    }

    pub fn edge_under(&self, place: Vec2) -> Option<usize> {
        let to_piece = |ends: &[[f32; 2]]| {
            let piece = Segment2d::new(ends[0].into(), ends[1].into());
            FloatOrd(piece.closest_point(place).distance(place))
        };
        let edges = self.diagram.edges.iter().enumerate();
        let distances =
            edges.filter_map(|(edge, it)| Some((it.line.windows(2).map(to_piece).min()?, edge)));
        distances.min().filter(|(distance, _)| distance.0 <= REACH_OF_AN_EDGE).map(|it| it.1)
    }

    /// Where a value is written.
    pub fn place_of(&self, value: Value) -> Option<Vec2> {
        Some(Vec2::from(match value {
            Value::H(node) => self.diagram.nodes.get(node as usize)?.h_label,
            Value::Name(node) => self.diagram.nodes.get(node as usize)?.centre,
            Value::Cost(edge) => self.diagram.edges.get(edge)?.cost_label,
        }))
    }
}
