//! Running a solver on any [`Space`].

use super::path_tree::{MOST_STEPS_IN_A_TREE, PathTree};
use super::search::run_to_end;
use super::{
    Conventions, Estimate, FittedMaze, Heuristic, Method, MoveOrder, NewSearch, NodeRoute, Refusal,
    Revisit, Route, Solution, Solver, Space,
};
use crate::maze::{Maze, slices};

impl Solver {
    /// Searches any [`Space`], as `dfs`, `bfs`, `dijkstra`, `greedy`, `astar`, `ids` and `ida-star`
    /// can. The heuristic `auto` is the space's own h.
    pub fn solve_space(self, space: &impl Space) -> Result<Solution<NodeRoute>, Refusal> {
        self.check_without_grid()?;
        slices::finish(self.solve_space_while(space, |_| true))
    }

    async fn solve_space_while(
        self,
        space: &impl Space,
        goes_on: impl Fn(u64) -> bool,
    ) -> Result<Solution<NodeRoute>, Refusal> {
        if self.conventions.revisit != Some(Revisit::Always) {
            return self.solve_as_it_is(space, goes_on).await;
        }
        let tree = PathTree::new(space);
        Ok(self.solve_as_it_is(&tree, goes_on).await?.map(|NodeRoute { nodes, cost }| NodeRoute {
            nodes: nodes.into_iter().map(|path| tree.end(path)).collect(),
            cost,
        }))
    }

    async fn solve_as_it_is(
        self,
        space: &impl Space,
        goes_on: impl Fn(u64) -> bool,
    ) -> Result<Solution<NodeRoute>, Refusal> {
        let mut search = self.begin_in(space)?.search;
        let run = |times, steps: &mut _| (search.run(space, times, steps), search.peak_open());
        Ok(run_to_end(run, self.most_steps(), goes_on).await)
    }

    /// A maze's own tables cannot revisit a cell, so this searches it as any other space.
    pub(super) async fn solve_revisiting(
        self,
        maze: &Maze,
        goes_on: impl Fn(u64) -> bool,
    ) -> Result<Solution, Refusal> {
        self.check_on_grid(maze)?;
        let estimate = Estimate::new(maze, &self.tuning(), maze.goal_ids());
        let space = FittedMaze { maze, order: self.conventions.order, h: |cell| estimate.at(cell) };
        let conventions = Conventions { order: MoveOrder::default(), ..self.conventions };
        let solution =
            self.untuned().with_conventions(conventions).solve_space_while(&space, goes_on).await?;
        Ok(solution.map(|route| Route::along(maze, route.nodes)))
    }

    /// After so many steps it gives up.
    pub(crate) fn most_steps(self) -> u64 {
        let is_tree_search = self.conventions.revisit == Some(Revisit::Always);
        if is_tree_search { MOST_STEPS_IN_A_TREE } else { u64::MAX }
    }

    /// A search to run a step at a time. For tree search, give it a [`PathTree`].
    pub(crate) fn begin_in<'a>(
        self,
        space: &(dyn Space + 'a),
    ) -> Result<NewSearch<dyn Space + 'a>, Refusal> {
        let begun = self.spec().method.begin_in(space, &self.tuning());
        begun.ok_or(Refusal::NeedsMaze(self.name()))
    }

    /// Whether it can work where there are no columns and rows.
    pub(crate) fn check_without_grid(self) -> Result<(), Refusal> {
        match self.heuristic {
            _ if !self.searches_any_space() => Err(Refusal::NeedsMaze(self.name())),
            _ if !self.conventions.order.is_usual() => Err(Refusal::OrderNeedsSquares),
            Heuristic::Auto | Heuristic::Zero => Ok(()),
            Heuristic::Farthest => Err(Refusal::FarthestNeedsCollecting),
            measure => Err(Refusal::HeuristicNeedsMaze(measure)),
        }
    }

    pub(crate) fn searches_any_space(self) -> bool {
        !matches!(self.spec().method, Method::OnMazes(_))
    }
}
