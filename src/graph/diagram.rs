//! Where a graph's nodes, edges and labels go, on the screen and on paper alike.

use super::Graph;

/// Across and down from the top left corner. A node with a short name is a disc 1 wide.
pub(crate) type Place = [f32; 2];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagram {
    /// It holds every figure and label, with a margin.
    pub size: Place,
    /// In the order of the graph's nodes.
    pub nodes: Vec<NodeFigure>,
    /// In the order of its edges.
    pub edges: Vec<EdgeFigure>,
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
    pub const NAME_SIZE: f32 = 0.42;
    pub const NUMBER_SIZE: f32 = 0.36;

    pub fn of(_graph: &Graph) -> Self {
        todo!()
    }

    /// The `pos` that a node would need to be at this place.
    pub fn pos_at(&self, _place: Place) -> [f64; 2] {
        todo!()
    }
}
