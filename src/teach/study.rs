//! Running solvers many times over, since one search proves little.

use std::sync::Arc;
use std::time::Duration;

use crate::generate::{Dice, Overrides, Recipe, RecipeError};
use crate::maze::{Cell, Id, Maze, MazeError, slices};
use crate::solve::timing::{Clock, time_to_solve};
use crate::solve::{Memory, Outcome, Promise, Refusal, Route, Solver};

/// The random number stream for the start and goal. The generator and extras use low numbers.
const ENDS_STREAM: u64 = 1000;

const COLUMNS: [&str; 6] = ["seed", "solver", "outcome", "moves", "cost", "expanded"];
/// Added when all trials use one maze, since then only the start and goal differ.
const COLUMNS_OF_ENDS: [&str; 4] = ["start_x", "start_y", "goal_x", "goal_y"];
/// Added last when the searches are timed, since the other columns are the same in every run.
const COLUMNS_OF_TIMED: [&str; 2] = ["peak_open", "seconds"];

/// A few ticks of a browser's clock. More would make a study of small mazes slow.
const LEAST_TIMED: Duration = Duration::from_micros(400);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub mazes: Mazes,
    pub solvers: Vec<Solver>,
    /// Whether each seed draws a start and a goal, distinct where there are two open cells.
    pub random_ends: bool,
    /// Applied last.
    pub overrides: Overrides,
    pub is_timed: bool,
    /// Whether iterative deepening gives up after [`Solver::MOST_STEPS_IN_PASSES`].
    pub cuts_passes_short: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mazes {
    /// One for each seed.
    Generated(Recipe),
    /// The same for every seed.
    One(Arc<Maze>),
}

/// What happened with one seed.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub seed: u64,
    pub searches: Result<Searches, Skipped>,
}

#[derive(Clone, Debug)]
pub(crate) struct Searches {
    pub ends: [Cell; 2],
    /// The cost of the cheapest route.
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only for the charts"))]
    pub best_cost: Option<f64>,
    /// One for each solver.
    pub results: Vec<Result<Figures, Refusal>>,
}

/// How one solver did on one maze.
#[derive(Clone, Debug)]
pub(crate) struct Figures {
    outcome: &'static str,
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only for the charts"))]
    pub gave_up: bool,
    pub moves: Option<usize>,
    pub cost: Option<f64>,
    pub expanded: u64,
    pub peak_open: usize,
    /// If the plan is timed.
    pub time: Option<Duration>,
}

/// Why a seed gave no maze to search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Skipped {
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    #[error(transparent)]
    Ends(#[from] MazeError),
}

impl Trial {
    /// `None` if the seed was skipped.
    pub fn result(&self, solver: usize) -> Option<&Result<Figures, Refusal>> {
        self.searches.as_ref().ok()?.results.get(solver)
    }

    /// The figures of a solver that found a route, or showed that there is none.
    #[cfg(feature = "game")]
    pub fn answer(&self, solver: usize) -> Option<&Figures> {
        self.result(solver)?.as_ref().ok().filter(|figures| !figures.gave_up)
    }
}

impl Plan {
    /// Runs every solver on the maze of one seed.
    pub async fn trial(&self, seed: u64, clock: Clock) -> Trial {
        let searches = match self.maze(seed).await {
            Ok(maze) => Ok(self.search(&maze, clock).await),
            Err(skipped) => Err(skipped),
        };
        Trial { seed, searches }
    }

    async fn maze(&self, seed: u64) -> Result<Maze, Skipped> {
        let mut maze = match &self.mazes {
            Mazes::Generated(recipe) => {
                Recipe { seed, ..recipe.clone() }.generate_in_slices().await?
            }
            Mazes::One(maze) => Maze::clone(maze),
        };
        if self.random_ends {
            draw_ends(&mut maze, seed).await;
        }
        self.overrides.apply(&mut maze)?;
        Ok(maze)
    }

    async fn search(&self, maze: &Maze, clock: Clock) -> Searches {
        let (mut results, mut best_cost) = (Vec::new(), None);
        for &solver in &self.solvers {
            let mut result = self.figures(solver, maze).await;
            if self.is_timed
                && let Ok(figures) = &mut result
            {
                figures.time = time_to_solve(solver, maze, clock, LEAST_TIMED).await.ok();
            }
            if solver.promise() == Promise::LeastCost && solver == solver.untuned() {
                best_cost = best_cost.or(result.as_ref().ok().map(|figures| figures.cost));
            }
            results.push(result);
        }
        let best_cost = match best_cost {
            Some(known) => known,
            None => self.figures(Solver::ASTAR, maze).await.ok().and_then(|figures| figures.cost),
        };
        let ends = [maze.start(), maze.goals().next().unwrap_or(maze.start())];
        Searches { ends, best_cost, results }
    }

    async fn figures(&self, solver: Solver, maze: &Maze) -> Result<Figures, Refusal> {
        let is_limited = self.cuts_passes_short && solver.memory() == Memory::Passes;
        let goes_on = |steps| !is_limited || steps < Solver::MOST_STEPS_IN_PASSES;
        let solution = solver.solve_while(maze, goes_on).await?;
        Ok(Figures {
            outcome: solution.outcome().name(),
            gave_up: *solution.outcome() == Outcome::GaveUp,
            moves: solution.route().map(Route::moves),
            cost: solution.route().map(Route::cost),
            expanded: solution.expanded(),
            peak_open: solution.peak_open(),
            time: None,
        })
    }

    pub fn csv_header(&self) -> Vec<u8> {
        let of_ends: &[&str] = if self.lists_ends() { &COLUMNS_OF_ENDS } else { &[] };
        let of_timed: &[&str] = if self.is_timed { &COLUMNS_OF_TIMED } else { &[] };
        ([&COLUMNS, of_ends, of_timed].concat().join(",") + "\n").into()
    }

    /// A row for each trial and solver. `names` are what the rows call the solvers.
    pub fn csv_rows(&self, names: &[Solver], trials: &[Trial]) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for trial in trials {
            let ends = trial.searches.as_ref().ok().map(|searches| searches.ends);
            let ends = [0, 1].map(|end| (ends.map(|e| e[end].x), ends.map(|e| e[end].y)));
            for (index, name) in names.iter().enumerate() {
                let (outcome, moves, cost, expanded) = match trial.result(index) {
                    Some(Ok(run)) => (run.outcome, run.moves, run.cost, Some(run.expanded)),
                    Some(Err(_)) => ("refused", None, None, None),
                    None => ("skipped", None, None, None),
                };
                let row = (trial.seed, name.to_string(), outcome, moves, cost, expanded);
                let ends: &[_] = if self.lists_ends() { &ends } else { &[] };
                let run = trial.result(index).and_then(|result| result.as_ref().ok());
                let seconds =
                    run.and_then(|run| run.time).map(|it| format!("{:.9}", it.as_secs_f64()));
                let timed = [(run.map(|run| run.peak_open), seconds)];
                let timed: &[_] = if self.is_timed { &timed } else { &[] };
                writer.serialize((row, ends, timed)).expect("writing to memory cannot fail");
            }
        }
        writer.into_inner().expect("writing to memory cannot fail")
    }

    fn lists_ends(&self) -> bool {
        matches!(self.mazes, Mazes::One(_))
    }
}

async fn draw_ends(maze: &mut Maze, seed: u64) {
    let mut open: Vec<Id> = Vec::new();
    for y in 0..maze.height() {
        open.extend(maze.grid().row(y).filter(|&id| maze.is_open(id)));
        slices::pause().await;
    }
    let mut dice = Dice::new(seed, ENDS_STREAM);
    if let Some(start) = dice.take(&mut open) {
        maze.place_ends(start, &[dice.take(&mut open).unwrap_or(start)]);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{Mazes, Plan};
    use crate::generate::Overrides;
    use crate::maze::slices;
    use crate::solve::{Route, Solver};
    use crate::teach::Preset;

    #[test]
    fn the_best_cost_is_the_cheapest_route_whichever_solvers_are_tried() {
        let recipe = Preset::Swamp.telling_recipe(1);
        let cheapest = Solver::DIJKSTRA.solve(&recipe.generate().unwrap()).unwrap();
        let hasty = Solver::ASTAR.with_weight(50.0).unwrap();
        for solvers in [vec![Solver::BFS], vec![hasty], vec![hasty, Solver::ASTAR]] {
            let mazes = Mazes::Generated(recipe.clone());
            let plan = Plan {
                mazes,
                solvers,
                random_ends: false,
                overrides: Overrides::default(),
                is_timed: false,
                cuts_passes_short: false,
            };
            let searches =
                slices::finish(plan.trial(recipe.seed, Duration::default)).searches.unwrap();
            assert_eq!(searches.best_cost, cheapest.route().map(Route::cost));
            assert!(searches.results[0].as_ref().unwrap().cost > searches.best_cost);
        }
    }
}
