//! The true answers for a maze, worked out apart from the solvers on show.

use crate::game::prelude::*;

pub(crate) struct MazeAnalysis {
    /// `None` if no goal can be reached.
    pub cheapest: Option<Route>,
    pub fewest_moves: Option<usize>,
    /// How many cells DFS and A* expand, to set a player's run against.
    pub expanded: [u64; 2],
    /// Whether there are two ways from the start to any cell.
    pub has_loops: bool,
    /// Whether every move costs the same, so that cheapest and shortest are one thing.
    pub moves_are_costs: bool,
}

impl MazeAnalysis {
    pub async fn of(maze: Arc<Maze>) -> Self {
        let solve = async |solver: Solver| {
            solver.warm_up_memory(&maze).await;
            solver.solve_in_slices(&maze).await.ok()
        };
        let moves_are_costs = maze.has_equal_moves();
        let astar = solve(Solver::ASTAR).await;
        let cheapest = astar.as_ref().and_then(|solution| solution.route().cloned());
        let dfs = solve(Solver::DFS).await;
        let expanded = [dfs, astar].map(|solution| solution.map_or(0, |it| it.expanded()));
        let fewest_moves = match &cheapest {
            Some(_) if !moves_are_costs => {
                solve(Solver::BFS).await.and_then(|bfs| bfs.route().map(Route::moves))
            }
            cheapest => cheapest.as_ref().map(Route::moves),
        };
        let has_loops = has_loops(&maze).await;
        Self { cheapest, fewest_moves, expanded, has_loops, moves_are_costs }
    }

    /// How much more expensive than the cheapest a route of this cost is, if it is.
    pub fn excess(&self, cost: f64) -> Option<f64> {
        // Solvers compare in whole numbers, which can differ from true costs in the ninth place.
        let cheapest = self.cheapest.as_ref()?.cost();
        Some(cost - cheapest).filter(|&excess| excess > 1e-8 * cheapest.max(1.0))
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
