//! A small random graph to trace by hand, on which the chosen solvers all differ.
//!
//! It draws graphs and keeps the best. A seed gives the same one on every platform and in every
//! release, so nothing here may change which is drawn or kept.

mod draw;
#[cfg(test)]
mod tests;

use draw::{Kind, draw};

use crate::generate::Dice;
use crate::graph::Graph;
use crate::maze::{Id, slices};
use crate::problem::Problem;
use crate::solve::{Conventions, Event, Memory, Promise, Refusal, Solver, Ties};

#[cfg(feature = "game")]
pub(crate) const USUAL_NODES: usize = 7;
pub(crate) const FEWEST_NODES: usize = 4;
/// One for each letter.
pub(crate) const MOST_NODES: usize = 26;

const STREAM: u64 = 3000;
/// How many graphs are drawn with each kind of h, unless a perfect one comes sooner.
const DRAWS: usize = 3000;
/// With more nodes, costs of one digit nearly always give a tie somewhere.
const MOST_NODES_WITHOUT_TIES: usize = 10;
/// A longer trace is too much to ask of a person.
const MOST_STEPS_FOR_A_NODE: usize = 8;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ExerciseError {
    #[error("an exercise has {FEWEST_NODES} to {MOST_NODES} nodes, not {0}")]
    Nodes(usize),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{0} and {1} expand nodes in the same order, so no exercise can tell them apart")]
    Alike(Solver, Solver),
    #[error("no graph of {0} nodes was found on which all these solvers differ; try more nodes")]
    NotFound(usize),
}

/// The solvers all expand its nodes in different orders and, where they can, find different
/// routes. Its h is admissible, and also consistent unless they only differ otherwise.
pub(crate) async fn exercise(
    seed: u64,
    nodes: usize,
    solvers: &[Solver],
) -> Result<Graph, ExerciseError> {
    if !(FEWEST_NODES..=MOST_NODES).contains(&nodes) {
        return Err(ExerciseError::Nodes(nodes));
    }
    let mut alike: Vec<[usize; 2]> = pairs(solvers.len()).collect();
    // Tree search would go to and fro for ever on a two-way edge.
    let is_one_way = solvers.iter().any(|solver| solver.conventions.revisit.is_some());
    let mut dice = Dice::new(seed, STREAM);
    for is_consistent in [true, false] {
        let most_routes = most_routes(solvers, is_consistent);
        let has_no_ties = nodes <= MOST_NODES_WITHOUT_TIES;
        let perfect = Merit { routes: most_routes, is_worth_tracing: true, has_no_ties };
        let mut best: Option<(Merit, Graph)> = None;
        for _ in 0..DRAWS {
            slices::pause().await;
            let graph = draw(&mut dice, Kind { nodes, is_one_way, is_consistent });
            let (problem, mut traces) = (Problem::from(graph.clone()), Vec::new());
            for &solver in solvers {
                traces.push(Trace::of(&problem, solver).await?);
            }
            let is_same = |&[one, other]: &[usize; 2]| traces[one].order == traces[other].order;
            alike.retain(is_same);
            let is_too_long = |trace: &Trace| trace.order.len() > MOST_STEPS_FOR_A_NODE * nodes;
            if pairs(solvers.len()).any(|pair| is_same(&pair)) || traces.iter().any(is_too_long) {
                continue;
            }
            let merit = Merit::of(&problem, solvers, &traces, most_routes).await?;
            if merit >= perfect {
                return Ok(graph);
            } else if best.as_ref().is_none_or(|(best, _)| merit > *best) {
                best = Some((merit, graph));
            }
        }
        if let Some((_, graph)) = best {
            return Ok(graph);
        }
    }
    Err(match alike.first() {
        Some(&[one, other]) => ExerciseError::Alike(solvers[one], solvers[other]),
        None => ExerciseError::NotFound(nodes),
    })
}

fn pairs(count: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..count).flat_map(|later| (0..later).map(move |earlier| [earlier, later]))
}

/// Solvers that keep the same promise are not asked to differ in their routes.
fn most_routes(solvers: &[Solver], is_consistent: bool) -> usize {
    let promise = |solver: Solver| {
        let mends_h = solver.conventions.revisit.is_some() || solver.memory() == Memory::Passes;
        let is_misled = solver.is_tunable() && (solver.weight > 1.0 || !(is_consistent || mends_h));
        if is_misled { Promise::AnyRoute } else { solver.promise() }
    };
    let keeping = |wanted| solvers.iter().filter(|&&solver| promise(solver) == wanted).count();
    let shared = [Promise::LeastCost, Promise::FewestMoves].map(keeping);
    solvers.len() - shared.iter().map(|count| count.saturating_sub(1)).sum::<usize>()
}

struct Trace {
    order: Vec<Id>,
    route: Vec<Id>,
}

impl Trace {
    async fn of(problem: &Problem, solver: Solver) -> Result<Self, Refusal> {
        let (search, mut order) = (problem.begin(solver).await?, Vec::new());
        let space = search.space.clone();
        let note = |event| {
            if let Event::Taken { cell, .. } = event {
                order.push(space.place(cell));
            }
        };
        let route = search.watch(note).await.route().map(|route| route.ids().to_vec());
        Ok(Self { order, route: route.unwrap_or_default() })
    }
}

/// What makes one exercise better than another, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    routes: usize,
    is_worth_tracing: bool,
    /// Whether a student need not think about ties in g, h or f.
    has_no_ties: bool,
}

impl Merit {
    async fn of(
        problem: &Problem,
        solvers: &[Solver],
        traces: &[Trace],
        most_routes: usize,
    ) -> Result<Self, Refusal> {
        let mut routes: Vec<_> = traces.iter().map(|trace| &trace.route).collect();
        routes.sort();
        routes.dedup();
        let mut has_no_ties = true;
        for (&solver, trace) in solvers.iter().zip(traces) {
            // BFS always has ties, and whoever sets a rule for them wants to see it used.
            let has_rule = solver.conventions.ties.is_some_and(|it| it != Ties::Alphabetical);
            let is_ranked = solver.memory() == Memory::OpenList && solver.untuned() != Solver::BFS;
            for ties in [Ties::Oldest, Ties::Newest].map(Some) {
                if has_no_ties && is_ranked && !has_rule {
                    let other = solver.with_conventions(Conventions { ties, ..solver.conventions });
                    has_no_ties = Trace::of(problem, other).await?.order == trace.order;
                }
            }
        }
        let nodes = problem.map.len() as usize;
        let takes_most = |trace: &Trace| 3 * trace.order.len() >= 2 * nodes;
        let is_worth_tracing = traces.is_empty()
            || (traces.iter().any(takes_most) && traces.iter().all(|trace| trace.route.len() > 2));
        Ok(Self { routes: routes.len().min(most_routes), is_worth_tracing, has_no_ties })
    }
}
