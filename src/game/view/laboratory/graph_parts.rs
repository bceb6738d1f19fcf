//! The nodes and edges of the graph on the board, as entities.

use crate::game::board::{Board, DrawnGraph};
use crate::game::prelude::*;
use crate::graph::{EdgeFigure, NodeFigure};

/// More would be one grey blot, and too slow to draw.
pub(crate) const MOST_EDGES_DRAWN: usize = 30_000;

#[derive(Component)]
pub(crate) struct GraphNode {
    pub id: Id,
    pub figure: NodeFigure,
}

#[derive(Component)]
pub(crate) struct GraphEdge {
    /// Its place among the graph's edges.
    pub index: usize,
    pub figure: EdgeFigure,
}

/// All that a pane draws a graph from.
#[derive(SystemParam)]
pub(crate) struct GraphParts<'w, 's> {
    pub nodes: Query<'w, 's, &'static GraphNode>,
    pub edges: Query<'w, 's, &'static GraphEdge>,
}

pub(super) fn show(
    board: Res<Board>,
    parts: Query<Entity, Or<(With<GraphNode>, With<GraphEdge>)>>,
    mut shown: Local<Option<Arc<DrawnGraph>>>,
    mut commands: Commands,
) {
    if shown.as_ref().map(Arc::as_ptr) == board.graph.as_ref().map(Arc::as_ptr) {
        return;
    }
    shown.clone_from(&board.graph);
    parts.iter().for_each(|part| commands.entity(part).despawn());
    let Some(drawn) = &board.graph else { return };
    let nodes = drawn.diagram.nodes.iter().cloned().zip(0..);
    commands.spawn_batch(nodes.map(|(figure, id)| GraphNode { id, figure }).collect::<Vec<_>>());
    let edges = drawn.diagram.edges.iter().take(MOST_EDGES_DRAWN).cloned().zip(0..);
    commands
        .spawn_batch(edges.map(|(figure, index)| GraphEdge { index, figure }).collect::<Vec<_>>());
}
