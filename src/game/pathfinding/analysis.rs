//! The true answers for a problem, worked out apart from the solvers on show.

use crate::game::prelude::*;

pub(crate) struct MazeAnalysis {
    /// `None` if no goal can be reached, or that is not known.
    pub cheapest: Option<Route>,
    /// False if there were too many states, or goals, to find out.
    pub is_known: bool,
    /// It is not worked out for a route through every goal, unless it is the cost too.
    pub fewest_moves: Option<usize>,
    /// How many cells DFS and A* expand, to set a player's run against.
    pub expanded: [u64; 2],
    /// Whether it is a maze with just one way from the start to each cell, and so to its goal.
    pub has_one_route: bool,
    /// Whether every move costs the same, so that cheapest and shortest are one thing.
    pub moves_are_costs: bool,
}

impl MazeAnalysis {
    pub async fn of(problem: Problem) -> Self {
        // Without the user's h, which may mislead.
        let problem = Problem { own_h: default(), ..problem };
        let maze = problem.map.maze();
        let solve = async |solver: Solver| {
            if let Some(maze) = maze {
                solver.warm_up_memory(maze).await;
            }
            problem.solve(solver).await.ok()
        };
        let moves_are_costs = maze.is_some_and(|maze| maze.has_equal_moves());
        let has_sound_h = maze.is_some() || problem.collects;
        let best = solve(if has_sound_h { Solver::ASTAR } else { Solver::DIJKSTRA }).await;
        let is_known = best.as_ref().is_some_and(|best| *best.outcome() != Outcome::GaveUp);
        let cheapest = best.as_ref().and_then(|solution| solution.route().cloned());
        let walked = maze.filter(|_| !problem.collects);
        let dfs = if walked.is_some() { solve(Solver::DFS).await } else { None };
        let expanded = [dfs, best].map(|solution| solution.map_or(0, |it| it.expanded()));
        let fewest_moves = match &cheapest {
            Some(route) if moves_are_costs => Some(route.moves()),
            Some(_) if !problem.collects => {
                solve(Solver::BFS).await.and_then(|bfs| bfs.route().map(Route::moves))
            }
            _ => None,
        };
        let has_one_route = if let Some(maze) = walked { !has_loops(maze).await } else { false };
        Self { cheapest, is_known, fewest_moves, expanded, has_one_route, moves_are_costs }
    }

    /// How much more expensive than the cheapest a route of this cost is, if it is.
    pub fn excess(&self, cost: f64) -> Option<f64> {
        // Solvers compare in whole numbers, which can differ from true costs in the ninth place.
        let cheapest = self.cheapest.as_ref()?.cost();
        Some(cost - cheapest).filter(|&excess| excess > 1e-8 * cheapest)
    }
}

async fn has_loops(maze: &Maze) -> bool {
    let start = maze.start_id();
    let mut seen = vec![false; maze.grid().len() as usize];
    let (mut waiting, mut visits) = (VecDeque::from([(start, start)]), 0_u32);
    while let Some((cell, parent)) = waiting.pop_front() {
        if std::mem::replace(&mut seen[cell as usize], true) {
            return true;
        }
        let onward = maze.moves_from(cell).filter(|&(_, next)| next != parent);
        waiting.extend(onward.map(|(_, next)| (next, cell)));
        visits += 1;
        if visits.is_multiple_of(8192) {
            slices::pause().await;
        }
    }
    false
}
