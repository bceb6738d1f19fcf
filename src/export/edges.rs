//! Every legal move as a row of CSV, for other programs to search.

use super::writer::{FormatSpec, Holds, WriteJob};
use crate::document::WriteError;
use crate::maze::slices;

pub(super) const SPEC: FormatSpec = FormatSpec {
    extension: "csv",
    ..FormatSpec::new("edges", Holds::Moves, |job| Box::pin(write(job)))
};

async fn write(WriteJob { out, document, .. }: WriteJob<'_>) -> Result<(), WriteError> {
    let maze = &**document.maze()?;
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
