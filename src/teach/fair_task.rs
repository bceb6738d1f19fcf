//! Whether a lesson's task can be done on a given problem.

use super::Task;
use crate::maze::Maze;
use crate::problem::Problem;
use crate::solve::{Event, Route, Solver};

impl Task {
    /// Whether a student could do it here, and would have something to do.
    pub async fn is_fair(self, problem: &Problem, solvers: &[Solver]) -> bool {
        let all_run = solvers.iter().all(|solver| problem.check(*solver).is_ok());
        if solvers.len() < self.solvers_needed() || !all_run {
            return false;
        }
        // What walks, or moves an end, needs a maze with one goal to find.
        let maze = problem.map.maze().filter(|_| !problem.collects);
        match self {
            Self::Watch => true,
            Self::Walk => {
                maze.is_some()
                    && route(Solver::BFS, problem).await.is_some_and(|route| route.moves() > 0)
            }
            // The first step takes the start, and is not asked for.
            Self::Predict(right) => steps(solvers[0], problem).await > right.into(),
            Self::FindDifference => {
                let first = order(solvers[0], problem).await;
                for &other in &solvers[1..] {
                    if order(other, problem).await != first {
                        return true;
                    }
                }
                false
            }
            Self::ShowBest => {
                let least =
                    route(if problem.collects { Solver::ASTAR } else { Solver::DIJKSTRA }, problem)
                        .await
                        .map_or(0.0, |route| route.cost());
                for &solver in solvers {
                    if route(solver, problem).await.is_some_and(|it| it.cost() > least + 1e-6) {
                        return true;
                    }
                }
                false
            }
            Self::SwapEnds => {
                let Some(maze) = maze else { return false };
                let (mut swapped, mut goals) = (Maze::clone(maze), maze.goal_ids().to_vec());
                swapped.place_ends(std::mem::replace(&mut goals[0], maze.start_id()), &goals);
                let swapped = Problem { own_h: problem.own_h.clone(), ..swapped.into() };
                !second_wins(solvers, problem).await && second_wins(solvers, &swapped).await
            }
            Self::MoveGoal => {
                let can_leave = maze.is_some_and(|maze| !maze.exits(maze.start_id()).is_empty());
                can_leave && route(solvers[0], problem).await.is_none()
            }
            Self::ShowGraph => problem
                .map
                .maze()
                .is_some_and(|it| it.open_cells() <= Problem::MOST_CELLS_AS_A_GRAPH),
            Self::MakeAdmissible => {
                !problem.collects && !problem.assess(Solver::ASTAR).await.is_admissible()
            }
            Self::MakeConsistent => {
                !problem.collects && !problem.assess(Solver::ASTAR).await.is_consistent()
            }
        }
    }
}

async fn route(solver: Solver, problem: &Problem) -> Option<Route> {
    problem.solve(solver).await.ok()?.route().cloned()
}

async fn steps(solver: Solver, problem: &Problem) -> u64 {
    problem.solve(solver).await.map_or(0, |solution| solution.expanded())
}

async fn second_wins(solvers: &[Solver], problem: &Problem) -> bool {
    steps(solvers[1], problem).await < steps(solvers[0], problem).await
}

/// A checksum of the cells in the order that they are taken, which may be very many.
async fn order(solver: Solver, problem: &Problem) -> Option<u32> {
    let (mut sum, search) = (flate2::Crc::new(), problem.begin(solver).await.ok()?);
    let space = search.space.clone();
    let note = |event| {
        if let Event::Taken { cell, .. } = event {
            sum.update(&space.place(cell).to_le_bytes());
        }
    };
    search.watch(note).await;
    Some(sum.sum())
}
