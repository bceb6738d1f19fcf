//! Putting a graph on the board, and a maze back in its place.

use super::requests::MakeMaze;
use crate::game::board::{Board, Snapshot, Source, Stamp};
use crate::game::prelude::*;
use crate::graph::{Example, GraphParts, Node};
use crate::teach::exercise;
use crate::teach::exercise::{ExerciseError, USUAL_NODES};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewExercise>()
        .add_systems(Update, show_exercise.in_set(Phase::Carve))
        .add_observer(make);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum MakeGraph {
    /// A random exercise on which the compared solvers all differ.
    New,
    Example(Example),
    /// A start and a goal, to draw on.
    Empty,
    /// Back to the last maze, or to a new one. Undo returns to the graph.
    Leave,
}

/// The document that it is to replace, its seed, and its making.
#[derive(Resource, Default)]
pub(crate) struct NewExercise(Option<(Stamp, u64, Job<(Graph, Option<ExerciseError>)>)>);

impl NewExercise {
    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }
}

fn make(
    request: On<MakeGraph>,
    mut board: ResMut<Board>,
    mut preferences: ResMut<Preferences>,
    mut exercise: ResMut<NewExercise>,
    mut commands: Commands,
) {
    match *request {
        MakeGraph::New => {
            let (seed, any_graph) = (Recipe::fresh_seed(), Problem::from(empty_graph()));
            let mut solvers = preferences.compared_in_course(&any_graph);
            solvers.retain(|&solver| any_graph.check(solver).is_ok());
            let identity = board.identity;
            exercise.0 = Some((identity, seed, Job::start_urgent(draw(seed, solvers))));
        }
        MakeGraph::Example(example) => {
            preferences.compared = rivals(example).into();
            put(&mut board, example.graph(), Source::Example(example));
        }
        MakeGraph::Empty => put(&mut board, empty_graph(), Source::Drawn),
        MakeGraph::Leave if board.graph.is_none() => {}
        MakeGraph::Leave => {
            let is_maze = |it: &&Snapshot| it.graph.is_none() && it.experiment().is_none();
            let last = board.history.earlier().find(is_maze).cloned();
            match last {
                Some(maze) => board.replace(maze),
                None => commands.trigger(MakeMaze::Carve(board.panel_recipe().clone())),
            }
        }
    }
}

fn put(board: &mut Board, graph: Graph, source: Source) {
    let recipe = board.panel_recipe().clone();
    board.replace(Snapshot::new(graph, recipe, source));
}

/// The solvers that an example is about.
fn rivals(example: Example) -> [Solver; 2] {
    match example {
        Example::Romania => [Solver::GREEDY, Solver::ASTAR],
        Example::BadGuess => [Solver::ASTAR, Solver::ASTAR.revisiting(Some(Revisit::Cheaper))],
        Example::Overestimate => [Solver::UCS, Solver::ASTAR],
    }
}

fn empty_graph() -> Graph {
    let node = |name, pos| Node { pos: Some(pos), ..Node::named(name) };
    let nodes = vec![node("S", [0.0, 0.0]), node("G", [8.0, 0.0])];
    Graph::new(GraphParts { nodes, goals: vec![1], ..default() }).expect("it has its ends")
}

/// If the solvers cannot all differ, it gives another graph, and the reason.
async fn draw(seed: u64, solvers: Vec<Solver>) -> (Graph, Option<ExerciseError>) {
    match exercise(seed, USUAL_NODES, &solvers).await {
        Ok(graph) => (graph, None),
        Err(why) => {
            let plain = exercise(seed, USUAL_NODES, &[Solver::ASTAR]).await;
            (plain.unwrap_or_else(|_| empty_graph()), Some(why))
        }
    }
}

fn show_exercise(
    mut exercise: ResMut<NewExercise>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    exercise.0.take_if(|(identity, ..)| *identity != board.identity);
    let Some((_, seed, job)) = &exercise.0 else { return };
    let Some((graph, fault)) = job.result(&mut awake) else { return };
    put(&mut board, graph, Source::Exercise(*seed));
    match fault {
        Some(ExerciseError::Alike(one, other)) => {
            notices
                .tell(t!("notice-solvers-alike", solvers = listed([one, other].map(solver_name))));
        }
        Some(_) => notices.tell(t!("notice-no-exercise")),
        None => {}
    }
    exercise.0 = None;
}
