//! A problem in JSON, for a student's search in any language.

use std::io::{self, Write};

use serde::Serialize;

use super::{Algorithm, Place};
use crate::graph::Graph;
use crate::maze::{Cell, Id, Maze, slices};
use crate::problem::{AllStates, Map, Problem, each_bit};
use crate::solve::{Estimate, Tuning};

pub(crate) const BEGINNING: &str = "{\"start\":";
/// Why a problem that `collects` is not for a search.
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) const NO_COLLECTING: &str =
    "a search is a route to one goal, so --collect goes only with --as heuristic";

/// In hexadecimal.
const DIGITS_IN_A_NAME: usize = 12;
const PLACES_IN_A_SLICE: u32 = 1 << 8;

#[derive(Serialize)]
struct Entry {
    at: Place,
    h: f64,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    to: Place,
    cost: f64,
}

#[derive(Serialize)]
struct StateEntry {
    at: Place,
    /// Places in the list of goals.
    left: Vec<usize>,
}

#[derive(Default)]
struct Hash(u64);

impl Hash {
    fn add(&mut self, words: impl IntoIterator<Item = u64>) {
        for word in words {
            self.0 = (self.0 ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            self.0 ^= self.0 >> 32;
        }
    }
}

/// What an answer calls the problem that it answers: a hash of all that the problem says.
///
/// Saved answers hold it, so it must stay the same on every platform and in every release.
pub(crate) async fn name(problem: &Problem) -> String {
    let Hash(hash) = match &problem.map {
        Map::Maze(maze) => hash_of_maze(problem, maze).await,
        Map::Graph(graph) => hash_of_graph(graph).await,
    };
    format!("{:0DIGITS_IN_A_NAME$x}", hash >> (64 - 4 * DIGITS_IN_A_NAME))
}

async fn hash_of_maze(problem: &Problem, maze: &Maze) -> Hash {
    let mut hash = Hash::default();
    // Not the cell's number, which also depends on solid columns that no problem lists.
    let place = |Cell { x, y }| u64::from(x) << 32 | u64::from(y);
    let mut goals: Vec<u64> = maze.goals().map(place).collect();
    goals.sort_unstable();
    hash.add([place(maze.start()), goals.len() as u64].into_iter().chain(goals));
    let estimate = Estimate::new(maze, &Tuning::DEFAULT, maze.goal_ids());
    let own_h = (!problem.own_h.is_empty()).then(|| problem.guesses());
    for y in 0..maze.height() {
        for id in maze.grid().row(y).filter(|&id| maze.is_open(id)) {
            let cell = maze.grid().cell(id);
            let h = own_h.as_ref().map_or_else(|| estimate.at(id), |h| h(id).to_bits());
            hash.add([place(cell), h, maze.ways_out(id).len() as u64]);
            hash.add(maze.moves(cell).flat_map(|(to, cost)| [place(to), cost.to_bits()]));
        }
        slices::pause().await;
    }
    hash
}

/// By name, since another file of the same graph may number its nodes otherwise.
async fn hash_of_graph(graph: &Graph) -> Hash {
    let mut sorted: Vec<Id> = graph.ids().collect();
    sorted.sort_unstable_by_key(|&node| graph.name(node));
    let mut ranks = vec![0; sorted.len()];
    sorted.iter().zip(0..).for_each(|(&node, rank)| ranks[node as usize] = rank);
    let (mut hash, bits) = (Hash::default(), |amount: f64| amount.abs().to_bits());
    hash.add([ranks[graph.start as usize]]);
    for node in sorted {
        let (name, h) = (graph.name(node), graph.nodes[node as usize].h);
        hash.add([name.len() as u64].into_iter().chain(name.bytes().map(u64::from)));
        hash.add([graph.is_goal(node).into(), bits(h), graph.exits(node).len() as u64]);
        for exit in graph.exits(node) {
            hash.add([ranks[exit.to as usize], bits(graph.edges[exit.edge].cost)]);
        }
        slices::pause().await;
    }
    hash
}

#[cfg(feature = "cli")]
pub(crate) fn is_name(text: &str) -> bool {
    text.len() == DIGITS_IN_A_NAME && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The problem that a submission is given, which names the algorithm to run.
#[cfg(feature = "cli")]
pub(crate) async fn set_for(problem: &Problem, algorithm: Algorithm) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes, problem, Some(algorithm)).await.expect("writing to memory cannot fail");
    bytes
}

/// All on one line, for programs that read just one, and a little at a time, since it can be huge.
pub(crate) async fn write(
    mut out: impl Write,
    problem: &Problem,
    algorithm: Option<Algorithm>,
) -> io::Result<()> {
    let (map, guess) = (&problem.map, problem.guesses());
    let place = |id| Place::of(map, id);
    out.write_all(BEGINNING.as_bytes())?;
    serde_json::to_writer(&mut out, &place(map.start()))?;
    write!(out, ",\"goals\":")?;
    serde_json::to_writer(&mut out, &map.goals().iter().copied().map(place).collect::<Vec<_>>())?;
    let name = name(problem).await;
    write!(out, ",\"problem\":\"{name}\"")?;
    algorithm.iter().try_for_each(|name| write!(out, ",\"algorithm\":\"{name}\""))?;
    let mut before = ",\"cells\":[";
    for (id, count) in map.places().zip(1_u32..) {
        let moves = map.moves(id).map(|(to, cost)| Move { to: place(to), cost }).collect();
        out.write_all(std::mem::replace(&mut before, ",").as_bytes())?;
        serde_json::to_writer(&mut out, &Entry { at: place(id), h: guess(id), moves })?;
        if count.is_multiple_of(PLACES_IN_A_SLICE) {
            slices::pause().await;
        }
    }
    write!(out, "]")?;
    if algorithm.map_or(problem.collects, |it| it == Algorithm::Heuristic) {
        // Not a boolean, which small readers such as the Java starter's lack.
        write!(out, ",\"visit\":\"all\"")?;
        write_states(&mut out, problem).await?;
    }
    writeln!(out, "}}")
}

/// Nothing, if there are too many.
async fn write_states(mut out: impl Write, problem: &Problem) -> io::Result<()> {
    let Some(all) = AllStates::of(problem).await else { return Ok(()) };
    let mut before = ",\"states\":[";
    for (state, count) in all.states.iter().zip(1_u32..) {
        let (at, left) = (Place::of(&all.map, state.place), each_bit(state.goals_left).collect());
        out.write_all(std::mem::replace(&mut before, ",").as_bytes())?;
        serde_json::to_writer(&mut out, &StateEntry { at, left })?;
        if count.is_multiple_of(PLACES_IN_A_SLICE) {
            slices::pause().await;
        }
    }
    write!(out, "]")
}
