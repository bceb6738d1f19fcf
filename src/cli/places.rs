//! The flags that replace the start, the goals and a maze's diagonal rule.

use std::sync::Arc;

use clap::Args;

use super::flags::listing;
use super::{Failure, console};
use crate::document::excerpt;
use crate::generate::{Overrides, accents};
use crate::graph::Graph;
use crate::maze::{Cell, Diagonals, Id};
use crate::problem::{Map, Problem};

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Start, goals and movement")]
pub(super) struct Places {
    /// The start: a cell, counted from 0,0 at the top left, or a graph's node
    #[arg(long, value_name = "X,Y|NAME", allow_hyphen_values = true)]
    pub start: Option<String>,
    /// A goal; repeat the flag for several
    #[arg(long = "goal", value_name = "X,Y|NAME", allow_hyphen_values = true)]
    pub goals: Vec<String>,
    /// Where the ends go, unless --start or --goal says
    #[arg(long, value_name = "WHERE", ignore_case = true)]
    pub ends: Option<Ends>,
    #[arg(long, value_name = "RULE", help = listing("When to move diagonally", Diagonals::all()))]
    pub diagonals: Option<Diagonals>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Ends {
    /// As many moves apart as they go
    Farthest,
}

impl Places {
    /// What they mean in a maze.
    pub fn overrides(&self) -> Result<Overrides, String> {
        Ok(Overrides {
            start: self.start.as_deref().map(|text| cell("--start", text)).transpose()?,
            goals: self.goals.iter().map(|text| cell("--goal", text)).collect::<Result<_, _>>()?,
            diagonals: self.diagonals,
            farthest: self.ends == Some(Ends::Farthest),
        })
    }

    pub fn apply(&self, problem: &mut Problem) -> Result<(), Failure> {
        match &mut problem.map {
            Map::Maze(maze) => self.overrides()?.apply(Arc::make_mut(maze))?,
            Map::Graph(graph) => *graph = self.on_graph(graph)?.into(),
        }
        Ok(())
    }

    fn on_graph(&self, graph: &Graph) -> Result<Graph, Failure> {
        if let Some(flag) = self.ends.map(|_| "--ends").or(self.diagonals.map(|_| "--diagonals")) {
            return Err(format!("{flag} applies only to a maze, and this is a graph").into());
        }
        let start = self.start.as_deref().map(|name| node("--start", graph, name)).transpose()?;
        let goals = self.goals.iter().map(|name| node("--goal", graph, name));
        let goals = goals.collect::<Result<Vec<Id>, _>>()?;
        Ok(graph.changed(|parts| {
            parts.start = start.unwrap_or(parts.start);
            if !goals.is_empty() {
                parts.goals = goals;
            }
        })?)
    }

    /// An h that was written down for one goal is seldom right for another.
    pub fn note_if_h_is_for_other_goals(&self, problem: &Problem) {
        let h = problem.guesses();
        let is_written = problem.map.graph().is_some() || !problem.own_h.values.is_empty();
        let goal = problem.map.goals().iter().find(|&&goal| h(goal) > 0.0);
        if let Some(&goal) = goal.filter(|_| is_written && !self.goals.is_empty()) {
            let (name, h) = (excerpt(&problem.map.name(goal)), h(goal));
            console::note(format!(
                "--goal does not change the values of h, and that of the goal {name} is {h}"
            ));
        }
    }
}

pub(super) fn cell(flag: &str, text: &str) -> Result<Cell, String> {
    text.parse().map_err(|error| format!("{flag}: {error}"))
}

/// Letter case, and how an accent is encoded, may differ, if only one node fits then.
pub(super) fn node(flag: &str, graph: &Graph, name: &str) -> Result<Id, String> {
    graph.find(name).or_else(|error| {
        let plain = |name: &str| accents::composed(name.trim()).to_lowercase();
        let wanted = plain(name);
        let alike = graph.ids().filter(|&node| plain(graph.name(node)) == wanted);
        match alike.collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            _ => Err(format!("{flag}: {error}; {}", some_nodes(graph))),
        }
    })
}

/// For a message that asks for a node.
pub(super) fn some_nodes(graph: &Graph) -> String {
    const MOST: usize = 8;
    let names = graph.nodes.iter().take(MOST).map(|node| excerpt(&node.name));
    let more = if graph.nodes.len() > MOST { " and more" } else { "" };
    format!("its nodes are {}{more}", names.collect::<Vec<_>>().join(", "))
}
