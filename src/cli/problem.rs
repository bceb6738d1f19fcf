//! The flags that change what a search is asked: your own h, and a route through every goal.

use std::sync::Arc;

use clap::Args;

use super::console::Progress;
use super::{Failure, console, places};
use crate::document::excerpt;
use crate::graph::{Graph, Node};
use crate::maze::{Id, Maze};
use crate::problem::{Formula, Map, OwnHeuristic, Problem};
use crate::solve::{Heuristic, Refusal, Solver};

#[derive(Args)]
#[command(next_help_heading = "Your own h, and every goal")]
pub(super) struct ProblemFlags {
    /// Arithmetic in dx and dy, the distances to the nearest goal, with min, max, abs and sqrt
    #[arg(long = "h", value_name = "FORMULA", allow_hyphen_values = true)]
    formula: Option<Formula>,
    /// The h of one node or cell, such as A=3 or 3,4=7; repeat the flag for several
    #[arg(long = "h-at", value_name = "NODE=VALUE", value_parser = parse_value, allow_hyphen_values = true)]
    values: Vec<(String, f64)>,
    /// Ask for a route that visits every goal, of up to 64, in any order
    #[arg(long)]
    collect: bool,
}

fn parse_value(text: &str) -> Result<(String, f64), &'static str> {
    let (place, value) =
        text.rsplit_once('=').ok_or("write it as NODE=VALUE, such as A=3 or 3,4=7")?;
    let h = value.trim().parse().ok().filter(|h| (0.0..f64::INFINITY).contains(h));
    Ok((place.into(), h.map(f64::abs).ok_or("h is a number from 0 up")?))
}

impl ProblemFlags {
    pub fn first_given(&self) -> Option<&'static str> {
        self.flag_for_h().or(self.collect.then_some("--collect"))
    }

    fn flag_for_h(&self) -> Option<&'static str> {
        self.formula.as_ref().map(|_| "--h").or(self.values.first().map(|_| "--h-at"))
    }

    /// Once its ends are in place.
    pub fn apply(&self, problem: &mut Problem) -> Result<(), Failure> {
        problem.collects |= self.collect;
        let goals = problem.map.goals().len();
        if problem.collects && goals > Problem::MOST_GOALS_TO_COLLECT {
            return Err(format!("--collect: {}", Refusal::TooManyGoals(goals)).into());
        }
        match &mut problem.map {
            _ if self.flag_for_h().is_none() => {}
            Map::Maze(maze) => self.set_in_maze(maze, Arc::make_mut(&mut problem.own_h))?,
            Map::Graph(graph) => *graph = self.with_table(graph)?.into(),
        }
        let checked = Progress::of("checking h").finish(problem.check_own_h());
        Ok(checked.map_err(|error| format!("--h: {error}"))?)
    }

    fn set_in_maze(&self, maze: &Maze, own_h: &mut OwnHeuristic) -> Result<(), Failure> {
        if self.formula.is_some() {
            *own_h = OwnHeuristic { formula: self.formula.clone(), ..OwnHeuristic::default() };
        }
        for (place, h) in &self.values {
            let cell = places::cell("--h-at", place)?;
            maze.open_id(cell).map_err(|error| format!("--h-at: {error}"))?;
            own_h.values.insert(cell, *h);
        }
        Ok(())
    }

    /// A graph keeps no formula, only its results.
    fn with_table(&self, graph: &Graph) -> Result<Graph, Failure> {
        let mut table: Vec<Option<f64>> = vec![None; graph.nodes.len()];
        for (name, h) in &self.values {
            table[places::node("--h-at", graph, name)? as usize] = Some(*h);
        }
        let h = |node: Id| match (table[node as usize], &self.formula) {
            (Some(h), _) => Ok(h),
            (None, Some(formula)) => by_formula(formula, graph, &graph.nodes[node as usize]),
            (None, None) => Ok(graph.nodes[node as usize].h),
        };
        let table = graph.ids().map(h).collect::<Result<Vec<f64>, _>>()?;
        Ok(graph
            .changed(|parts| parts.nodes.iter_mut().zip(table).for_each(|(node, h)| node.h = h))?)
    }

    pub fn note_if_h_is_unused(&self, problem: &Problem, solvers: &[Solver]) {
        let goes_by_it =
            |solver: &Solver| solver.is_tunable() && solver.heuristic == Heuristic::Auto;
        let Some(flag) = self.flag_for_h() else { return };
        if problem.collects && problem.map.graph().is_some() {
            console::note(format!(
                "{flag} is a guess at one goal, so --collect does not use it on a graph"
            ));
        } else if !solvers.iter().any(goes_by_it) {
            console::note(format!(
                "{flag} applies only to astar, greedy and ida-star, with no other heuristic named"
            ));
        }
    }
}

/// The least over the goals.
fn by_formula(formula: &Formula, graph: &Graph, node: &Node) -> Result<f64, String> {
    let pos = |node: &Node| match node.pos {
        None if formula.needs_positions() => Err(format!(
            "--h: dx and dy need each node's pos, and {} has none; --h-at sets the h of one node",
            excerpt(&node.name)
        )),
        pos => Ok(pos.unwrap_or_default()),
    };
    let mut least = f64::INFINITY;
    for &goal in &graph.goals {
        let ([x, y], [to_x, to_y]) = (pos(node)?, pos(&graph.nodes[goal as usize])?);
        let h = formula.at((x - to_x).abs(), (y - to_y).abs());
        if !(0.0..f64::INFINITY).contains(&h) {
            let name = excerpt(&node.name);
            return Err(format!(
                "--h: h is a number from 0 up, and at {name} the formula gives {h}"
            ));
        }
        least = least.min(h.abs());
    }
    Ok(least)
}

/// For a `command` that takes nothing but a maze with its ends.
pub(super) fn plain_maze(command: &str, name: &str, problem: Problem) -> Result<Maze, String> {
    let extra = match problem.map {
        Map::Graph(_) => "is a graph",
        _ if problem.collects => "asks for a route through every goal",
        _ if !problem.own_h.is_empty() => "has its own h",
        Map::Maze(maze) => return Ok(Arc::unwrap_or_clone(maze)),
    };
    Err(format!("{name}: {command} takes only a plain maze, and this {extra}"))
}
