//! A solver's search of a problem, whichever kind of space that takes.

use std::sync::Arc;

use super::collect::Collecting;
use super::{Map, Problem, StateSpace};
use crate::maze::{Maze, slices};
use crate::solve::{
    Count, Event, FittedMaze, Heuristic, Log, NewSearch, NodeRoute, Outcome, PathTree, Ranking,
    Refusal, Revisit, Route, Search, Solution, Solver, Space, run_to_end,
};

const ADVANCES_IN_A_BATCH: u32 = 1 << 12;

/// Its events name states of its `space`, and its route names places of the map.
pub(crate) struct ProblemSearch {
    pub space: Arc<dyn StateSpace>,
    /// As in [`NewSearch`].
    pub opening: Vec<Event>,
    pub rankings: Vec<Ranking>,
    pub bounded_by: Option<Ranking>,
    map: Map,
    engine: Engine,
    steps_left: u64,
}

enum Engine {
    OnMaze(Arc<Maze>, Box<dyn Search>),
    InSpace(Box<dyn Search<dyn Space>>),
}

impl Problem {
    /// Whether the solver can search it.
    pub fn check(&self, solver: Solver) -> Result<(), Refusal> {
        let plain = match solver.heuristic {
            Heuristic::Farthest if self.collects => solver.with_heuristic(Heuristic::Auto),
            _ => solver,
        };
        if self.collects {
            Collecting::check(self, solver)?;
        } else if self.guides_by_own_h(solver) && !solver.searches_any_space() {
            return Err(Refusal::OwnHeuristic(solver.name()));
        }
        match &self.map {
            Map::Maze(maze) => plain.check_on_grid(maze),
            Map::Graph(_) => plain.check_without_grid(),
        }
    }

    /// Those that a solver can go by here.
    #[cfg(feature = "game")]
    pub fn heuristics(&self) -> Vec<Heuristic> {
        let has_measures = self.map.maze().is_some();
        let is_usable = |heuristic: &Heuristic| match heuristic {
            Heuristic::Auto | Heuristic::Zero => true,
            Heuristic::Farthest => self.collects,
            _ => has_measures,
        };
        Heuristic::every().filter(is_usable).collect()
    }

    /// Whether the solver's states are more than places.
    #[cfg(feature = "game")]
    pub fn has_states_for(&self, solver: Solver) -> bool {
        self.collects || solver.conventions.revisit == Some(Revisit::Always)
    }

    /// The maze, if the solver has only to find one goal in it, by its usual rules.
    pub fn plain_maze_for(&self, solver: Solver) -> Option<&Arc<Maze>> {
        let is_plain =
            !self.collects && !self.guides_by_own_h(solver) && solver.conventions.revisit.is_none();
        self.map.maze().filter(|_| is_plain)
    }

    /// A search to run a step at a time.
    pub async fn begin(&self, solver: Solver) -> Result<ProblemSearch, Refusal> {
        self.check(solver)?;
        let (map, steps_left) = (self.map.clone(), solver.most_steps());
        if let Some(maze) = self.plain_maze_for(solver) {
            let NewSearch { search, opening, rankings, bounded_by } = solver.begin(maze)?;
            let (space, engine) = (maze.clone(), Engine::OnMaze(maze.clone(), search));
            return Ok(ProblemSearch {
                space,
                opening,
                rankings,
                bounded_by,
                map,
                engine,
                steps_left,
            });
        }
        let mut space = self.places_for(solver);
        if self.collects {
            space = Arc::new(Collecting::new(self, space, solver).await);
        }
        if solver.conventions.revisit == Some(Revisit::Always) {
            space = Arc::new(PathTree::new(space));
        }
        ProblemSearch::in_space(map, space, solver)
    }

    /// The map as a space, with the solver's h before any weight.
    pub fn places_for(&self, solver: Solver) -> Arc<dyn StateSpace> {
        match &self.map {
            Map::Graph(graph) => graph.clone(),
            Map::Maze(maze) => {
                let (order, h) = (solver.conventions.order, self.h_across(maze, solver));
                Arc::new(FittedMaze { maze: maze.clone(), order, h })
            }
        }
    }

    pub async fn solve(&self, solver: Solver) -> Result<Solution, Refusal> {
        self.solve_while(solver, |_| true).await
    }

    /// Before each pause it tells `goes_on` how many states it has expanded, and gives up if the
    /// answer is no.
    pub async fn solve_while(
        &self,
        solver: Solver,
        goes_on: impl Fn(u64) -> bool,
    ) -> Result<Solution, Refusal> {
        let mut search = self.begin(solver).await?;
        let run = |times, steps: &mut _| search.run(times, steps);
        Ok(run_to_end(run, solver.most_steps(), goes_on).await)
    }
}

impl ProblemSearch {
    pub(super) fn in_space(
        map: Map,
        space: Arc<dyn StateSpace>,
        solver: Solver,
    ) -> Result<Self, Refusal> {
        let NewSearch { search, opening, rankings, bounded_by } = solver.begin_in(&*space)?;
        let (engine, steps_left) = (Engine::InSpace(search), solver.most_steps());
        Ok(Self { space, opening, rankings, bounded_by, map, engine, steps_left })
    }

    fn run(&mut self, times: u32, steps: &mut Count) -> (Option<Outcome>, usize) {
        match &mut self.engine {
            Engine::OnMaze(maze, search) => (search.run(maze, times, steps), search.peak_open()),
            Engine::InSpace(search) => {
                let (outcome, peak) = (search.run(&*self.space, times, steps), search.peak_open());
                (outcome.map(|outcome| outcome.map(|route| self.on_map(route))), peak)
            }
        }
    }

    /// Advances up to `times` times, recording everything.
    pub fn record(&mut self, times: u32, log: &mut Vec<Event>) -> Option<Outcome> {
        let search = match &mut self.engine {
            Engine::OnMaze(maze, search) => return search.record(maze, times, log),
            Engine::InSpace(search) => search,
        };
        let (times, before) = (self.steps_left.min(times.into()) as u32, log.len());
        let (outcome, mut steps) = (search.record(&*self.space, times, log), Count::default());
        log[before..].iter().for_each(|&event| steps.record(event));
        self.steps_left -= steps.0;
        let outcome = outcome.map(|outcome| outcome.map(|route| self.on_map(route)));
        outcome.or((self.steps_left == 0).then_some(Outcome::GaveUp))
    }

    fn on_map(&self, NodeRoute { nodes, cost }: NodeRoute) -> Route {
        let places = nodes.into_iter().map(|state| self.space.place(state)).collect();
        match &self.map {
            Map::Maze(maze) => Route::along(maze, places),
            Map::Graph(graph) => Route::through_nodes(places, graph.amount(cost)),
        }
    }

    /// Every event from the opening on. The search runs as they are taken, so few wait in memory.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn events(mut self) -> impl Iterator<Item = Event> {
        let (opening, mut has_ended) = (std::mem::take(&mut self.opening), false);
        let batches = std::iter::from_fn(move || {
            (!has_ended).then(|| {
                let mut batch = Vec::new();
                has_ended = self.record(ADVANCES_IN_A_BATCH, &mut batch).is_some();
                batch
            })
        });
        opening.into_iter().chain(batches.flatten())
    }

    /// Runs the search to its end, and tells `watch` of every event from the opening on.
    pub async fn watch(mut self, mut watch: impl FnMut(Event)) -> Outcome {
        let mut events = std::mem::take(&mut self.opening);
        loop {
            let outcome = self.record(ADVANCES_IN_A_BATCH, &mut events);
            events.drain(..).for_each(&mut watch);
            match outcome {
                Some(outcome) => return outcome,
                None => slices::pause().await,
            }
        }
    }
}
