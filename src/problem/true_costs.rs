//! The least cost from every place to a goal, which is what a heuristic guesses at.

use super::Map;
use crate::graph::Graph;
use crate::maze::{Id, slices};
use crate::solve::cost::Cost;
use crate::solve::{DistanceField, Event, Solver, Space};

/// Where there is no route. It is above every true cost, and leaves room to add to it.
pub(super) const NO_ROUTE: Cost = Cost::MAX / 2;

impl Map {
    /// For each place, the cost to a goal as people read it, or infinity.
    pub async fn amounts_to(&self, goal: Id) -> Vec<f64> {
        let unit = self.amount(1);
        let amount = |cost| if cost == NO_ROUTE { f64::INFINITY } else { cost as f64 * unit };
        self.costs_to(&[goal]).await.into_iter().map(amount).collect()
    }

    /// For each place, the cost to the nearest of `goals`.
    pub(super) async fn costs_to(&self, goals: &[Id]) -> Vec<Cost> {
        match self {
            Self::Maze(maze) => {
                let field = DistanceField::towards(maze, goals).await;
                maze.grid().ids().map(|cell| field.units_at(cell).unwrap_or(NO_ROUTE)).collect()
            }
            Self::Graph(graph) => Backwards::of(graph, goals).costs().await,
        }
    }
}

/// A graph with every edge turned round, and one more node from which the goals cost nothing.
struct Backwards(Vec<Vec<(Id, Cost)>>);

impl Backwards {
    fn of(graph: &Graph, goals: &[Id]) -> Self {
        let mut moves = vec![Vec::new(); graph.nodes.len()];
        for from in graph.ids() {
            graph
                .exits(from)
                .iter()
                .for_each(|exit| moves[exit.to as usize].push((from, exit.units)));
        }
        moves.push(goals.iter().map(|&goal| (goal, 0)).collect());
        Self(moves)
    }

    /// Dijkstra, with no goal to stop it.
    async fn costs(self) -> Vec<Cost> {
        let mut search = Solver::DIJKSTRA.begin_in(&self).expect("it searches any space").search;
        let (mut costs, mut events) = (vec![NO_ROUTE; self.0.len() - 1], Vec::new());
        loop {
            let has_ended = search.record(&self, 256, &mut events).is_some();
            for event in events.drain(..) {
                if let Event::Reached { cell, g, .. } = event {
                    costs[cell as usize] = g;
                }
            }
            if has_ended {
                return costs;
            }
            slices::pause().await;
        }
    }
}

impl Space for Backwards {
    fn start(&self) -> Id {
        self.0.len() as Id - 1
    }

    fn is_goal(&self, _node: Id) -> bool {
        false
    }

    fn moves(&self, node: Id) -> Vec<(Id, Cost)> {
        self.0[node as usize].clone()
    }
}
