//! Whether a lesson's task can be done on a given maze.

use super::Task;
use crate::maze::Maze;
use crate::solve::{Event, Route, Solver};

impl Task {
    /// Whether a student could do it on this maze, and would have something to do.
    pub async fn is_fair(self, maze: &Maze, solvers: &[Solver]) -> bool {
        let all_run = solvers.iter().all(|solver| solver.check(maze).is_ok());
        if solvers.len() < self.solvers_needed() || !all_run {
            return false;
        }
        match self {
            Self::Watch => true,
            Self::Walk => route(Solver::BFS, maze).await.is_some_and(|route| route.moves() > 0),
            // The first step takes the start, and is not asked for.
            Self::Predict(right) => steps(solvers[0], maze).await > right.into(),
            Self::FindDifference => {
                let first = order(solvers[0], maze).await;
                for &other in &solvers[1..] {
                    if order(other, maze).await != first {
                        return true;
                    }
                }
                false
            }
            Self::ShowBest => {
                let least = route(Solver::ASTAR, maze).await.map_or(0.0, |route| route.cost());
                for &solver in solvers {
                    if route(solver, maze).await.is_some_and(|it| it.cost() > least + 1e-6) {
                        return true;
                    }
                }
                false
            }
            Self::SwapEnds => {
                let (mut swapped, mut goals) = (maze.clone(), maze.goal_ids().to_vec());
                swapped.place_ends(std::mem::replace(&mut goals[0], maze.start_id()), &goals);
                !second_wins(solvers, maze).await && second_wins(solvers, &swapped).await
            }
            Self::MoveGoal => {
                route(solvers[0], maze).await.is_none() && !maze.exits(maze.start_id()).is_empty()
            }
        }
    }
}

async fn route(solver: Solver, maze: &Maze) -> Option<Route> {
    solver.solve_in_slices(maze).await.ok()?.route().cloned()
}

async fn steps(solver: Solver, maze: &Maze) -> u64 {
    solver.solve_in_slices(maze).await.map_or(0, |solution| solution.expanded())
}

async fn second_wins(solvers: &[Solver], maze: &Maze) -> bool {
    steps(solvers[1], maze).await < steps(solvers[0], maze).await
}

/// A checksum of the cells in the order that they are taken, which may be very many.
async fn order(solver: Solver, maze: &Maze) -> Option<u32> {
    let mut sum = flate2::Crc::new();
    let note = |event| {
        if let Event::Taken { cell, .. } = event {
            sum.update(&cell.to_le_bytes());
        }
    };
    solver.begin(maze).ok()?.watch(maze, note).await;
    Some(sum.sum())
}
