//! A maze or a graph, by what they have in common. A place is a cell or a node.

use std::sync::Arc;

use crate::graph::Graph;
use crate::maze::{Id, Maze};
use crate::solve::cost::{Cost, in_moves};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Map {
    Maze(Arc<Maze>),
    Graph(Arc<Graph>),
}

impl Map {
    pub fn maze(&self) -> Option<&Arc<Maze>> {
        if let Self::Maze(maze) = self { Some(maze) } else { None }
    }

    pub fn graph(&self) -> Option<&Arc<Graph>> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }

    /// One more than the highest number of a place.
    pub fn len(&self) -> u32 {
        match self {
            Self::Maze(maze) => maze.grid().len(),
            Self::Graph(graph) => graph.ids().end,
        }
    }

    /// Every node, or every open cell.
    pub fn places(&self) -> impl Iterator<Item = Id> {
        (0..self.len()).filter(|&place| self.maze().is_none_or(|maze| maze.is_open(place)))
    }

    pub fn start(&self) -> Id {
        match self {
            Self::Maze(maze) => maze.start_id(),
            Self::Graph(graph) => graph.start,
        }
    }

    pub fn goals(&self) -> &[Id] {
        match self {
            Self::Maze(maze) => maze.goal_ids(),
            Self::Graph(graph) => &graph.goals,
        }
    }

    pub fn is_goal(&self, place: Id) -> bool {
        match self {
            Self::Maze(maze) => maze.is_goal(place),
            Self::Graph(graph) => graph.is_goal(place),
        }
    }

    /// Where each move leads and what it costs, in the order that solvers try them.
    pub fn moves(&self, place: Id) -> impl Iterator<Item = (Id, f64)> {
        let in_maze = self.maze().into_iter().flat_map(move |maze| {
            maze.moves_from(place).map(|(by, to)| (to, maze.move_cost(by, to)))
        });
        let in_graph = self.graph().into_iter().flat_map(move |graph| {
            graph.exits(place).iter().map(|exit| (exit.to, graph.edges[exit.edge].cost))
        });
        in_maze.chain(in_graph)
    }

    pub fn move_cost(&self, from: Id, to: Id) -> Option<f64> {
        self.moves(from).find(|&(next, _)| next == to).map(|(_, cost)| cost)
    }

    /// The route through these places, if there are any and each leads to the next.
    #[cfg(any(test, feature = "game"))]
    pub fn route(&self, places: Vec<Id>) -> Option<crate::solve::Route> {
        let moves = places.windows(2).map(|pair| self.move_cost(pair[0], pair[1]));
        let cost = moves.sum::<Option<f64>>().filter(|_| !places.is_empty())?;
        Some(match self {
            Self::Maze(maze) => crate::solve::Route::along(maze, places),
            Self::Graph(_) => crate::solve::Route::through_nodes(places, cost),
        })
    }

    /// A node's name, or a cell's `x,y`.
    pub fn name(&self, place: Id) -> String {
        match self {
            Self::Maze(maze) => maze.grid().cell(place).to_string(),
            Self::Graph(graph) => graph.name(place).into(),
        }
    }

    /// A cost in a search's whole numbers, as people read it.
    pub fn amount(&self, units: Cost) -> f64 {
        match self {
            Self::Maze(_) => in_moves(units),
            Self::Graph(graph) => graph.amount(units),
        }
    }

    /// The other way. What is negative or no finite number becomes 0. As with a maze's own h, the
    /// rounding is not at a half, so that it keeps an h consistent.
    pub fn in_units(&self) -> impl Fn(f64) -> Cost + Send + Sync + use<> {
        let unit = self.amount(1);
        move |amount| match amount.is_finite() {
            true => ((amount / unit + 0.37) as Cost).min(Cost::MAX / 4),
            false => 0,
        }
    }
}
