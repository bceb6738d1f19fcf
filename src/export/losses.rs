//! What a format cannot hold, and the note that says so.

use crate::maze::Maze;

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
