//! Many units with one goal: one field against a search for each. Both end with every unit's cells.

use std::iter::successors;

use mazewright::{Cell, DistanceField, Route, Searcher, Solver};

use crate::Fallible;
use crate::gaming::timed;
use crate::level::{Case, Level};

pub fn by_field(Level { crowd, .. }: &Level) -> Fallible<(f64, String)> {
    let maze = crowd.tiles.maze()?;
    let (routes, seconds) = timed(|| -> Fallible<Vec<_>> {
        let field = DistanceField::new(&maze, [crowd.queries[0].goal])?;
        let route = |start| successors(Some(start), |&cell| field.next(cell)).collect();
        Ok(crowd.queries.iter().map(|query| route(query.start)).collect())
    });
    checked(crowd, &routes?, seconds)
}

pub fn by_astar(level: &Level) -> Fallible<(f64, String)> {
    by_searches(Solver::ASTAR, &level.crowd)
}

pub fn by_jps(level: &Level) -> Fallible<(f64, String)> {
    by_searches(Solver::JPS, &level.crowd)
}

fn by_searches(solver: Solver, crowd: &Case) -> Fallible<(f64, String)> {
    let mut searcher = Searcher::new(solver, crowd.tiles.maze()?)?;
    let (routes, seconds) = timed(|| -> Fallible<Vec<_>> {
        let solutions = crowd.queries.iter().map(|query| searcher.solve(query.start, [query.goal]));
        solutions
            .map(|solution| Ok(solution?.route().into_iter().flat_map(Route::cells).collect()))
            .collect()
    });
    checked(crowd, &routes?, seconds)
}

fn checked(crowd: &Case, routes: &[Vec<Cell>], seconds: f64) -> Fallible<(f64, String)> {
    let maze = crowd.tiles.maze()?;
    let mut answers = crowd.queries.iter().zip(routes);
    match answers.all(|(query, route)| query.cost_of(route, &maze) == Some(query.length)) {
        true => Ok((seconds, String::new())),
        false => Err("a unit was given no cheapest route".into()),
    }
}
