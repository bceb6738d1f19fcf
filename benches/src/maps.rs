//! The Moving AI maps and their queries.

use std::fs;
use std::path::Path;

use mazewright::{Cell, Maze};

use crate::Fallible;

#[derive(Clone, Copy)]
pub struct Query {
    pub start: Cell,
    pub goal: Cell,
    /// As published, for eight-way moves that cut no corners.
    pub length: f64,
}

/// A map, and `count` evenly spaced queries of its scenario, or all if it has fewer.
pub fn load(folder: &Path, name: &str, count: usize) -> Fallible<(Maze, Vec<Query>)> {
    load_with(folder, name, &format!("{name}.map.scen"), count)
}

/// The same, with a scenario of another name.
pub fn load_with(
    folder: &Path,
    name: &str,
    scenario: &str,
    count: usize,
) -> Fallible<(Maze, Vec<Query>)> {
    let read = |file: &str| {
        let path = folder.join(file);
        fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))
    };
    let (map, scenario) = (read(&format!("{name}.map"))?, read(scenario)?);
    let lines: Vec<&str> = scenario.lines().skip(1).filter(|line| !line.is_empty()).collect();
    let count = count.min(lines.len());
    let queries = (0..count).map(|index| parse(lines[index * lines.len() / count]));
    Ok((Maze::from_bytes(name, map.as_bytes())?, queries.collect::<Fallible<_>>()?))
}

fn parse(line: &str) -> Fallible<Query> {
    let [.., x, y, to_x, to_y, length] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(format!("not a query: {line}").into());
    };
    let start = Cell::new(x.parse()?, y.parse()?);
    Ok(Query { start, goal: Cell::new(to_x.parse()?, to_y.parse()?), length: length.parse()? })
}

impl Query {
    /// What a route costs, if it joins the query's ends by legal moves.
    pub fn cost_of(&self, route: &[Cell], maze: &Maze) -> Option<f64> {
        if (route.first(), route.last()) != (Some(&self.start), Some(&self.goal)) {
            return None;
        }
        let step = |pair: &[Cell]| maze.moves(pair[0]).find(|&(next, _)| next == pair[1]);
        route.windows(2).map(|pair| Some(step(pair)?.1)).sum()
    }
}
