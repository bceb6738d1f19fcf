//! Every legal move as a row of CSV, for other programs to search.

use std::io::{self, Write};

use super::losses::left_out;
use super::writer::{FormatSpec, Holds, WriteJob};
use crate::document::WriteError;
use crate::document::spreadsheet::as_text;
use crate::graph::{Edge, Graph};
use crate::maze::{Maze, slices};
use crate::problem::Map;

pub(super) const SPEC: FormatSpec = FormatSpec {
    extension: "csv",
    ..FormatSpec::new("edges", Holds::Moves, |job| Box::pin(write(job)))
};

async fn write(WriteJob { out, document, notes, .. }: WriteJob<'_>) -> Result<(), WriteError> {
    match &document.problem.map {
        Map::Maze(maze) => Ok(write_maze(out, maze).await?),
        Map::Graph(graph) => {
            notes.extend(left_out("edges", &losses(graph)));
            Ok(out.write_all(&graph_rows(graph).map_err(WriteError::other)?)?)
        }
    }
}

fn losses(graph: &Graph) -> [(bool, &'static str); 4] {
    let goals = graph.goals.iter().map(|&goal| graph.name(goal));
    [
        (graph.name(graph.start) != "S" || !goals.eq(["G"]), "ends other than S and G"),
        (graph.nodes.iter().any(|node| node.h > 0.0), "h"),
        (graph.nodes.iter().any(|node| node.pos.is_some()), "positions"),
        (graph.nodes.iter().any(|node| node.name.trim() != node.name), "spaces round a name"),
    ]
}

/// A list is read as two-way, so a graph with a one-way edge gets a column that says which are.
fn graph_rows(graph: &Graph) -> csv::Result<Vec<u8>> {
    let columns = if graph.edges.iter().all(|edge| edge.is_two_way) { 3 } else { 4 };
    let names: Vec<String> = graph.nodes.iter().map(|node| as_text(&node.name)).collect();
    let (mut csv, mut is_listed) = (csv::Writer::from_writer(Vec::new()), vec![false; names.len()]);
    let mut row = |fields: [&str; 4]| csv.write_record(&fields[..columns]);
    row(["from", "to", "cost", "type"])?;
    for &Edge { from, to, cost, is_two_way } in &graph.edges {
        let (from, to, cost) = (from as usize, to as usize, cost.to_string());
        (is_listed[from], is_listed[to]) = (true, true);
        row([&names[from], &names[to], &cost, if is_two_way { "undirected" } else { "directed" }])?;
        if is_two_way {
            row([&names[to], &names[from], &cost, "undirected"])?;
        }
    }
    for (name, _) in names.iter().zip(is_listed).filter(|&(_, is_listed)| !is_listed) {
        row([name, "", "", ""])?;
    }
    csv.into_inner().map_err(|error| error.into_error().into())
}

async fn write_maze(mut out: impl Write, maze: &Maze) -> io::Result<()> {
    // Formatting a float costs more than the rest of a row, and there are few different costs.
    let mut costs: Vec<(f64, String)> = Vec::new();
    writeln!(out, "from_x,from_y,to_x,to_y,cost")?;
    for y in 0..maze.height() {
        for from in maze.grid().row(y).map(|id| maze.grid().cell(id)) {
            for (to, cost) in maze.moves(from) {
                let known = costs.iter().position(|&(known, _)| known == cost);
                let index = known.unwrap_or_else(|| {
                    costs.push((cost, format!("{cost:.8}")));
                    costs.len() - 1
                });
                writeln!(out, "{from},{to},{}", costs[index].1)?;
            }
        }
        slices::pause().await;
    }
    Ok(())
}
