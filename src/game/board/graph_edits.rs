//! What a user can do to a graph.

use super::drawn_graph::DrawnGraph;
use crate::game::prelude::*;
use crate::graph::{Edge, GraphError, GraphParts, Node};

/// Places are those of the graph's diagram.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GraphEdit {
    AddNode(Vec2),
    MoveNode(Id, Vec2),
    Rename(Id, String),
    /// With its edges.
    RemoveNode(Id),
    /// An edge of cost 1, or else the edge that joins them already, turned this way.
    Join {
        from: Id,
        to: Id,
        is_two_way: bool,
    },
    SetCost(usize, f64),
    RemoveEdge(usize),
    /// Every edge goes only the way that it is listed.
    MakeOneWay,
    SetStart(Id),
    /// Makes a node a goal, or no longer one.
    ToggleGoal(Id),
    /// Forgets where the nodes were put, so that they are laid out anew.
    Rearrange,
    /// All of it, as its text was typed.
    Replace(Arc<Graph>),
}

impl GraphEdit {
    pub(super) fn apply(&self, drawn: &DrawnGraph) -> Result<Graph, GraphError> {
        drawn.changed(|parts| {
            // The other nodes must not jump about while one is being worked on.
            if !matches!(self, Self::SetStart(_) | Self::SetCost(..)) {
                for (node, figure) in parts.nodes.iter_mut().zip(&drawn.diagram.nodes) {
                    node.pos = Some(drawn.diagram.pos_at(figure.centre));
                }
            }
            self.change(parts, drawn);
        })
    }

    /// An edit may wait in the queue while undo takes its node or edge away.
    pub(super) fn fits(&self, graph: &Graph) -> bool {
        let has = |node: &Id| graph.ids().contains(node);
        match self {
            Self::MoveNode(node, _)
            | Self::Rename(node, _)
            | Self::RemoveNode(node)
            | Self::SetStart(node)
            | Self::ToggleGoal(node) => has(node),
            Self::Join { from, to, .. } => has(from) && has(to),
            Self::SetCost(edge, _) | Self::RemoveEdge(edge) => *edge < graph.edges.len(),
            Self::AddNode(_) | Self::MakeOneWay | Self::Rearrange | Self::Replace(_) => true,
        }
    }

    fn change(&self, parts: &mut GraphParts, drawn: &DrawnGraph) {
        let pos = |place: Vec2| Some(drawn.diagram.pos_at(place.into()));
        match *self {
            Self::AddNode(place) => {
                parts.nodes.push(Node { pos: pos(place), ..Node::named(unused_name(drawn)) });
            }
            Self::MoveNode(node, place) => parts.nodes[node as usize].pos = pos(place),
            Self::Rename(node, ref name) => parts.nodes[node as usize].name = name.trim().into(),
            Self::RemoveNode(node) => remove_node(parts, node),
            Self::Join { from, to, is_two_way } => {
                let is_same = |edge: &&mut Edge| {
                    let is_opposite = (edge.from, edge.to) == (to, from);
                    (edge.from, edge.to) == (from, to)
                        || (is_opposite && (is_two_way || edge.is_two_way))
                };
                match parts.edges.iter_mut().find(is_same) {
                    Some(edge) => *edge = Edge { from, to, is_two_way, ..*edge },
                    None => parts.edges.push(Edge { from, to, cost: 1.0, is_two_way }),
                }
            }
            Self::SetCost(edge, cost) => parts.edges[edge].cost = cost,
            Self::RemoveEdge(edge) => _ = parts.edges.remove(edge),
            Self::MakeOneWay => parts.edges.iter_mut().for_each(|edge| edge.is_two_way = false),
            Self::SetStart(node) => parts.start = node,
            Self::ToggleGoal(node) if drawn.is_goal(node) => parts.goals.retain(|&it| it != node),
            Self::ToggleGoal(node) => parts.goals.push(node),
            Self::Rearrange => parts.nodes.iter_mut().for_each(|node| node.pos = None),
            Self::Replace(ref graph) => *parts = GraphParts::clone(graph),
        }
    }
}

/// A start that goes is followed by the first node. The last goal cannot go.
fn remove_node(parts: &mut GraphParts, node: Id) {
    let renumbered = |other: Id| other - Id::from(other > node);
    parts.nodes.remove(node as usize);
    parts.edges.retain(|edge| edge.from != node && edge.to != node);
    for edge in &mut parts.edges {
        (edge.from, edge.to) = (renumbered(edge.from), renumbered(edge.to));
    }
    parts.goals = parts.goals.iter().copied().filter(|&it| it != node).map(renumbered).collect();
    parts.start = if parts.start == node { 0 } else { renumbered(parts.start) };
}

/// A to Z, and then A2 to Z2, and so on.
fn unused_name(graph: &Graph) -> String {
    let with_number = |round: u32| {
        ('A'..='Z').map(move |it| if round == 1 { it.into() } else { format!("{it}{round}") })
    };
    (1..).flat_map(with_number).find(|name| graph.find(name).is_err()).unwrap_or_default()
}
