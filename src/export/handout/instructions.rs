//! All that a student must be told for a search by hand to have just one right table.

use crate::maze::{Diagonals, Maze, Shape};
use crate::solve::{Memory, Promise, Ranking, Solver, Ties};

pub(super) fn title(solver: Solver) -> String {
    let name = match solver.name() {
        "astar" => "A*",
        "bfs" => "Breadth-first search",
        "dfs" => "Depth-first search",
        "dijkstra" => "Dijkstra's algorithm",
        "greedy" => "Greedy best-first search",
        "ida-star" => "IDA*",
        "ids" => "Iterative deepening search",
        "ucs" => "Uniform-cost search",
        name => name,
    };
    if solver == solver.untuned() { name.into() } else { format!("{name} ({solver})") }
}

pub(super) fn about_maze(solver: Solver, maze: &Maze) -> String {
    let has_diagonals = maze.diagonals() != Diagonals::Never;
    let order = match maze.shape() {
        Shape::Square => {
            let names = solver.conventions.order.names(has_diagonals);
            names.collect::<Vec<_>>().join(", ")
        }
        Shape::Hex => "right, left, down-right, up-left, down-left, up-right".into(),
        Shape::Triangle => "right, left, then down or up".into(),
        Shape::Polar => {
            "clockwise, counterclockwise, outward, inward, then the second outward cell; \
            from the centre, ring 1 in the order of its names"
                .into()
        }
    };
    let diagonals = match maze.diagonals() {
        Diagonals::Never => "",
        Diagonals::NoCorners => " It needs both ways around the corner to be open.",
        Diagonals::OneCorner => " It needs one way around the corner to be open.",
        Diagonals::Squeeze => {
            " It needs one way around to be open, or passes between two solid tiles."
        }
    };
    let mut text =
        "Start at the disc, and reach a star. Entering a cell costs 1, unless it says otherwise."
            .to_owned();
    if has_diagonals {
        text += &format!(" A diagonal move costs √2, about 1.41, times that.{diagonals}");
    }
    text += &format!(" Try neighbours in this order: {order}.");
    if maze.tunnel_count() > 0 {
        text += " A tunnel under a bridge is one move to the cell beyond, and costs 1 more. Try \
            tunnels next, in the order right, left, down, up.";
    }
    if !maze.portal_ids().is_empty() {
        text +=
            " An arrow is a portal to the cell that it names: one more move, which is tried last.";
    }
    text
}

pub(super) fn about_search(solver: Solver, ranking: Option<&Ranking>) -> String {
    let rank = match ranking {
        None => {
            return "Each step enters the first neighbour that has not been entered, and pushes it. If \
                there is none, pop the stack until there is. g is the number of moves on the stack. \
                Stop when you enter a goal."
                .into();
        }
        Some(Ranking::Moves) => "g, the number of moves",
        Some(Ranking::CostSoFar) => "g, the cost so far",
        Some(Ranking::GuessLeft(_)) => "f = h",
        Some(Ranking::CostPlusGuess(_)) => "f = g + h",
    };
    if solver.memory() == Memory::Passes {
        return format!(
            "Search depth first, with a bound on {rank}. The first bound is that of the start. Each \
            step enters a neighbour that is within the bound, unless this pass has already reached it \
            with the same or a lower g. When the stack is empty, raise the bound to the lowest value that lets a new \
            cell in, and begin again. Stop when you enter a goal."
        );
    }
    let ties = match ranking.map(|ranking| ranking.ties(solver.conventions.ties)) {
        Some(Ties::Oldest) => "first",
        _ => "last",
    };
    let again = match solver.promise() {
        Promise::LeastCost => "An open cell that gets a lower g counts as opened again.",
        _ => "An open cell keeps its first g and its place.",
    };
    let stop =
        if solver.conventions.early_goal { "opened" } else { "taken, not when it is opened" };
    format!(
        "Each step takes the open cell with the least {rank}, and opens its neighbours that were never \
        taken. In a tie, take the one that was opened {ties}. {again} Stop when a goal is {stop}."
    )
}
