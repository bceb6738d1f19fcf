//! No printed puzzle lacks a route.

use crate::document::{Document, WriteError};
use crate::problem::Problem;
use crate::solve::Solver;

const NO_ROUTE: &str = "the maze has no route from its start to a goal";
const NO_ROUTE_IN_GRAPH: &str = "the graph has no route from its start to a goal";

pub(crate) fn no_route() -> WriteError {
    WriteError::other(format!("{NO_ROUTE}, so it cannot be printed as a puzzle"))
}

/// Refuses a maze with no route, if a recipe made it or if this `is_puzzle_page`. Other pictures of
/// someone's own maze are also for studying it, and may mean to have none, so they get a note.
pub(crate) async fn check_route(
    document: &Document,
    is_puzzle_page: bool,
) -> Result<Option<String>, WriteError> {
    let problem = Problem::from(document.problem.map.clone());
    match problem.solve(Solver::DFS).await?.route() {
        Some(_) => Ok(None),
        // A graph is never a puzzle.
        None if problem.map.graph().is_some() => Ok(Some(NO_ROUTE_IN_GRAPH.into())),
        None if is_puzzle_page || document.recipe.is_some() => Err(no_route()),
        None => Ok(Some(NO_ROUTE.into())),
    }
}
