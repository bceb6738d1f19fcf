//! What the picture formats share when they draw a graph.

use super::drawing::{Drawing, GraphFigure};
use super::writer::WriteOptions;
use crate::document::WriteError;
use crate::graph::Graph;
use crate::problem::Problem;
use crate::solve::Route;

/// More would be a blot, and would take gigabytes to draw.
const MOST_EDGES: usize = 100_000;
/// In points or pixels.
const SMALLEST_TEXT: f32 = 4.5;

/// The graph of a `problem`, with its solution if that is wanted.
pub(super) async fn draw(
    graph: &Graph,
    problem: &Problem,
    options: &WriteOptions,
    notes: &mut Vec<String>,
) -> Result<Drawing, WriteError> {
    if graph.edges.len() > MOST_EDGES {
        let count = graph.edges.len();
        let cause = format!("a picture shows up to {MOST_EDGES} edges, and the graph has {count}");
        return Err(WriteError::other(cause));
    }
    notes.extend(
        options.cat_and_fish.then(|| "a graph is drawn without the cat and the fish".into()),
    );
    let route = options.route(problem, notes).await?;
    let route = route.as_ref().map_or(&[][..], Route::ids);
    Ok(GraphFigure::new(graph, route, options.language).draw().await)
}

/// The note for a graph's drawing that is shrunk to this `scale`.
pub(super) fn too_small(scale: f32) -> Option<String> {
    (scale * GraphFigure::NUMBER_SIZE < SMALLEST_TEXT)
        .then(|| "the graph's text is too small to read here; an SVG can be enlarged".into())
}
