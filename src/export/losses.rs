//! What a format cannot hold, and the note that says so.

use super::writer::Holds;
use crate::document::Document;
use crate::maze::Maze;

/// For [`left_out`]: what a document has besides its cells, or its nodes and edges.
pub(super) fn losses(holds: Holds, document: &Document) -> Vec<(bool, &'static str)> {
    let Document { problem, view, pieces, .. } = document;
    // A picture's solution goes by the whole problem, and nobody expects to get that back from it.
    let is_data = matches!(holds, Holds::SquareGrid | Holds::Moves | Holds::Problem);
    let all = [
        (!pieces.is_empty() && pieces.hedges.is_none(), "a level's pieces"),
        (pieces.hedges.is_some(), "the rules and pieces of Hedges"),
        (view.as_ref().is_some_and(|view| view.lesson.is_some()), "a lesson"),
        (view.as_ref().is_some_and(|view| view.answer.is_some()), "a student's answer"),
        (is_data && holds != Holds::Problem && !problem.own_h.is_empty(), "your own h"),
        (is_data && problem.collects, "that every goal is to be visited"),
    ];
    if holds == Holds::Everything { Vec::new() } else { all.into() }
}

/// The note for a format that leaves out each of `things` that is paired with `true`.
pub(crate) fn left_out(format: &str, things: &[(bool, &str)]) -> Option<String> {
    let lost: Vec<&str> = things.iter().filter(|(lost, _)| *lost).map(|(_, name)| *name).collect();
    let list = list_in_words(&lost, "or")?;
    Some(format!("{format} cannot hold {list}; a .maze file holds everything"))
}

pub(crate) fn list_in_words(items: &[&str], conjunction: &str) -> Option<String> {
    Some(match items.split_last()? {
        (only, []) => only.to_string(),
        (last, rest) => format!("{} {conjunction} {last}", rest.join(", ")),
    })
}

pub(crate) fn has_mud(maze: &Maze) -> bool {
    !maze.has_equal_costs() || maze.least_cost() > 1
}
