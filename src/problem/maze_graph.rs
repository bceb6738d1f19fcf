//! A maze as the graph that it is: a node for each open cell, and an edge for each passage.

use std::cmp::Reverse;

use super::{Map, Problem};
use crate::graph::{Edge, Graph, GraphError, GraphParts, Node};
use crate::maze::{Id, Maze};

impl Problem {
    /// What the game shows as its graph. A larger one could not be read.
    #[cfg(feature = "game")]
    pub const MOST_CELLS_AS_A_GRAPH: u32 = 100;

    /// A maze's nodes are named `x,y`, lie where its cells do, and have the problem's h.
    pub fn as_graph(&self) -> Result<Graph, GraphError> {
        let maze = match &self.map {
            Map::Graph(graph) => return Ok(Graph::clone(graph)),
            Map::Maze(maze) if maze.open_cells() as usize > Graph::MOST_NODES => {
                return Err(GraphError::TooManyNodes);
            }
            Map::Maze(maze) => maze,
        };
        let (cells, h): (Vec<Id>, _) = (self.map.places().collect(), self.guesses());
        let number = |cell: Id| cells.partition_point(|&earlier| earlier < cell) as Id;
        let node = |&cell: &Id| {
            let [across, down] = maze.grid().exact_centre(cell);
            Node { name: self.map.name(cell), h: h(cell), pos: Some([across, -down]) }
        };
        let edges = passages(maze, &cells).into_iter();
        Graph::new(GraphParts {
            nodes: cells.iter().map(node).collect(),
            edges: edges
                .map(|it| Edge { from: number(it.from), to: number(it.to), ..it })
                .collect(),
            start: number(maze.start_id()),
            goals: maze.goal_ids().iter().map(|&goal| number(goal)).collect(),
        })
    }
}

/// In an order that gives a square's node its neighbours as the maze does: right, left, down, up.
fn passages(maze: &Maze, cells: &[Id]) -> Vec<Edge> {
    let onward = |&from: &Id| {
        maze.moves_from(from).filter(move |&(_, to)| from < to).map(move |(by, to)| (from, by, to))
    };
    let mut pairs: Vec<_> = cells.iter().flat_map(onward).collect();
    pairs.sort_by_key(|&(from, by, _)| (by.index() / 2, Reverse(from)));
    let edges = |(from, by, to)| {
        let (cost, back) = (maze.move_cost(by, to), maze.move_cost(by, from));
        let there = Edge { from, to, cost, is_two_way: cost == back };
        let back = Edge { from: to, to: from, cost: back, is_two_way: false };
        [there].into_iter().chain((!there.is_two_way).then_some(back))
    };
    pairs.into_iter().flat_map(edges).collect()
}
