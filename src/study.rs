//! Running solvers over many seeds of one recipe, since one maze proves little.

use crate::formats::Overrides;
use crate::generate::{Dice, Recipe, RecipeError};
use crate::maze::{Cell, Diagonals, Id, Maze, MazeError};
use crate::slices;
use crate::solve::{Promise, Refusal, Route, Solver};

/// The stream of chance for the ends, far from those of the generator and its extras.
const ENDS_STREAM: u64 = 1000;

const CSV_HEADER: &str = "seed,solver,outcome,moves,cost,expanded\n";

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub recipe: Recipe,
    pub solvers: Vec<Solver>,
    pub diagonals: Diagonals,
    pub ends: Ends,
}

#[derive(Clone, Debug)]
pub(crate) enum Ends {
    AsGenerated,
    /// Drawn from the maze's seed, and distinct where there are two open cells.
    Random,
    Fixed {
        start: Option<Cell>,
        goals: Vec<Cell>,
    },
}

/// How one solver did on one maze.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub seed: u64,
    pub solver: Solver,
    pub outcome: &'static str,
    pub moves: Option<usize>,
    pub cost: Option<f64>,
    pub expanded: u64,
    /// The cost of the cheapest route. It is not in the CSV.
    pub best_cost: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StudyError {
    #[error("seed {0}: {1}")]
    Recipe(u64, RecipeError),
    #[error("seed {0}: {1}")]
    Ends(u64, MazeError),
    #[error(transparent)]
    Solver(#[from] Refusal),
}

/// Runs every solver on the maze of one seed.
pub(crate) async fn trial(plan: &Plan, seed: u64) -> Result<Vec<Row>, StudyError> {
    let maze = prepare(plan, seed).await?;
    let mut rows = Vec::new();
    for &solver in &plan.solvers {
        let solution = solver.solve_in_slices(&maze).await?;
        let (route, expanded) = (solution.route(), solution.expanded());
        let (moves, cost) = (route.map(Route::moves), route.map(Route::cost));
        let outcome = solution.outcome().name();
        rows.push(Row { seed, solver, outcome, moves, cost, expanded, best_cost: None });
    }
    let is_exact =
        |solver: Solver| solver.promise() == Promise::LeastCost && solver == solver.untuned();
    let best_cost = match rows.iter().find(|row| is_exact(row.solver)) {
        Some(row) => row.cost,
        None => Solver::ASTAR.solve_in_slices(&maze).await?.route().map(Route::cost),
    };
    Ok(rows.into_iter().map(|row| Row { best_cost, ..row }).collect())
}

async fn prepare(plan: &Plan, seed: u64) -> Result<Maze, StudyError> {
    let generated = Recipe { seed, ..plan.recipe.clone() }.generate_in_slices().await;
    let mut maze = generated.map_err(|error| StudyError::Recipe(seed, error))?;
    maze.set_diagonals(plan.diagonals);
    match &plan.ends {
        Ends::AsGenerated => {}
        Ends::Random => draw_ends(&mut maze, seed).await,
        Ends::Fixed { start, goals } => {
            let ends = Overrides { start: *start, goals: goals.clone(), diagonals: None };
            ends.apply(&mut maze).map_err(|error| StudyError::Ends(seed, error))?;
        }
    }
    Ok(maze)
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

pub(crate) fn csv(rows: &[Row]) -> Vec<u8> {
    [CSV_HEADER.as_bytes(), &csv_without_header(rows)].concat()
}

pub(crate) fn csv_without_header(rows: &[Row]) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for Row { seed, solver, outcome, moves, cost, expanded, .. } in rows {
        let record = (seed, solver.to_string(), outcome, moves, cost, expanded);
        writer.serialize(record).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::preset::Preset;

    #[test]
    fn the_best_cost_is_the_cheapest_route_whichever_solvers_are_tried() {
        let recipe = Preset::Swamp.telling_recipe(1);
        let cheapest = Solver::DIJKSTRA.solve(&recipe.generate().unwrap()).unwrap();
        let hasty = Solver::ASTAR.with_weight(50.0).unwrap();
        for solvers in [vec![Solver::BFS], vec![hasty], vec![hasty, Solver::ASTAR]] {
            let plan = Plan {
                recipe: recipe.clone(),
                solvers,
                diagonals: Diagonals::Never,
                ends: Ends::AsGenerated,
            };
            let rows = slices::finish(trial(&plan, recipe.seed)).unwrap();
            assert_eq!(rows[0].best_cost, cheapest.route().map(Route::cost));
            assert!(rows[0].cost > rows[0].best_cost);
        }
    }
}
