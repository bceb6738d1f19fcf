//! The flags that make a small random graph, on which solvers differ.

use clap::Args;

use super::console::Progress;
use super::{Failure, console};
use crate::document::Document;
use crate::generate::Recipe;
use crate::solve::Solver;
use crate::teach::exercise::{ExerciseError, exercise};

/// They are part of the recipe, so the list must stay as it is.
const USUAL_SOLVERS: [Solver; 5] =
    [Solver::DFS, Solver::BFS, Solver::UCS, Solver::GREEDY, Solver::ASTAR];

#[derive(Args)]
#[command(next_help_heading = "Recipe")]
pub(super) struct ExerciseFlags {
    /// A random graph of 4 to 26 nodes in place of a maze, on which solvers expand nodes in different orders
    #[arg(long = "graph", value_name = "NODES", conflicts_with = "preset")]
    pub nodes: Option<usize>,
    /// Those solvers [default: the several of --solver, or else dfs,bfs,ucs,greedy,astar]
    #[arg(long, value_name = "NAME", value_delimiter = ',', requires = "nodes")]
    pub differ: Vec<Solver>,
    /// Those of the command's `--solver`.
    #[arg(skip)]
    pub chosen: Vec<Solver>,
}

impl ExerciseFlags {
    /// Whatever it takes to make the graph again with another command is reported.
    pub fn make(&self, nodes: usize, given_seed: Option<u64>) -> Result<Document, Failure> {
        let takes_chosen = self.differ.is_empty() && self.chosen.len() > 1;
        let solvers = match &self.differ[..] {
            _ if takes_chosen => &self.chosen[..],
            [] => &USUAL_SOLVERS,
            given => given,
        };
        let seed = given_seed.unwrap_or_else(Recipe::fresh_seed);
        let graph = Progress::of("drawing graphs").finish(exercise(seed, nodes, solvers));
        let graph = graph.map_err(|error| match error {
            ExerciseError::Alike(..) => format!("--graph: {error}; --differ chooses others"),
            _ => format!("--graph: {error}"),
        })?;
        if takes_chosen {
            let names = solvers.iter().map(Solver::to_string).collect::<Vec<_>>().join(",");
            console::note(format!(
                "the graph is that of --graph {nodes} --differ {names} --seed {seed}"
            ));
        } else if given_seed.is_none() {
            console::note(format!("the seed is {seed}"));
        }
        Ok(Document { seed: Some(seed), ..Document::of(graph) })
    }
}
