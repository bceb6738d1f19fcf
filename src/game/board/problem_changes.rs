//! Changes to what is asked of a search, besides a maze's cells and ends.

use std::mem::{Discriminant, discriminant};

use super::current::Board;
use super::drawn_graph::DrawnGraph;
use super::graph_edits::GraphEdit;
use super::snapshot::{Snapshot, Source, Stamp, maze_name};
use crate::game::prelude::*;
use crate::graph::GraphError;
use crate::problem::Formula;

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum ChangeProblem {
    /// Of a node or a cell. `None` is 0 for a node, and leaves a cell to the formula.
    SetH(Id, Option<f64>),
    SetFormula(Option<Formula>),
    /// Forgets a maze's formula and values.
    ClearOwnH,
    SetCollecting(bool),
    ShowAsGraph,
    EditGraph(GraphEdit),
}

/// A field that changes the problem with every key.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field {
    H(Id),
    Cost(usize),
    Whole(Discriminant<ChangeProblem>),
}

impl ChangeProblem {
    fn field(&self) -> Option<Field> {
        match *self {
            Self::SetH(place, _) => Some(Field::H(place)),
            Self::EditGraph(GraphEdit::SetCost(edge, _)) => Some(Field::Cost(edge)),
            Self::SetFormula(_) | Self::EditGraph(GraphEdit::Replace(_)) => {
                Some(Field::Whole(discriminant(self)))
            }
            _ => None,
        }
    }

    /// The board after it, or `None` if it does not apply to what is there.
    fn applied_to(&self, board: &Snapshot) -> Result<Option<Snapshot>, GraphError> {
        let mut next = board.clone();
        let graph = match (self, &board.graph) {
            (&Self::SetCollecting(collects), _) => {
                next.collects = collects;
                None
            }
            (&Self::SetH(node, h), Some(drawn)) if drawn.ids().contains(&node) => {
                Some(drawn.changed(|parts| parts.nodes[node as usize].h = h.unwrap_or(0.0))?)
            }
            (Self::EditGraph(edit), Some(drawn)) if edit.fits(drawn) => Some(edit.apply(drawn)?),
            (&Self::SetH(id, h), None) if id < board.maze.grid().len() => {
                let (values, cell) =
                    (&mut Arc::make_mut(&mut next.own_h).values, board.maze.grid().cell(id));
                values.remove(&cell);
                values.extend(h.map(|h| (cell, h)));
                None
            }
            (Self::SetFormula(formula), None) => {
                Arc::make_mut(&mut next.own_h).formula.clone_from(formula);
                None
            }
            (Self::ClearOwnH, None) => {
                next.own_h = default();
                None
            }
            _ => return Ok(None),
        };
        if let Some(graph) = graph {
            next.graph = Some(DrawnGraph::new(graph.into()));
            // Trying another h is what a lesson or an experiment is for.
            let is_trial = matches!(self, Self::SetH(..) | Self::EditGraph(GraphEdit::SetStart(_)))
                && matches!(board.source, Source::Lesson | Source::Experiment(_));
            if !is_trial {
                next.mark_edited();
            }
        }
        Ok((next.problem() != board.problem()).then_some(next))
    }
}

pub(super) fn change_problem(
    change: On<ChangeProblem>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    mut last_typed: Local<Option<(Field, Stamp)>>,
) {
    if board.carving.is_some() {
        return board.hurry_carving();
    } else if *change == ChangeProblem::ShowAsGraph {
        return show_as_graph(&mut board);
    }
    match change.applied_to(&board) {
        Ok(Some(next)) => {
            // All that is typed in one field is one step of undo.
            if last_typed.is_none() || *last_typed != change.field().zip(Some(board.revision())) {
                board.checkpoint();
            }
            *board.edit([]) = next;
            *last_typed = change.field().zip(Some(board.revision()));
        }
        Ok(None) => {}
        Err(GraphError::NoGoal | GraphError::Empty) => notices.tell(t!("notice-last-goal")),
        Err(GraphError::SameName(name)) => notices.tell(t!("notice-same-name", name)),
        Err(problem) => notices.tell(in_words(problem)),
    }
}

fn show_as_graph(board: &mut Board) {
    let is_small_maze =
        board.graph.is_none() && board.maze.open_cells() <= Problem::MOST_CELLS_AS_A_GRAPH;
    let Some(Ok(graph)) = is_small_maze.then(|| board.problem().as_graph()) else { return };
    let problem = Problem { collects: board.collects, ..graph.into() };
    let recipe = board.panel_recipe().clone();
    if board.source == Source::Lesson {
        return board.show_temporarily(Snapshot::new(problem, recipe, Source::Lesson));
    }
    let source = Source::Opened { name: t!("name-as-graph", name = maze_name(board)), seed: None };
    board.replace(Snapshot::new(problem, recipe, source));
}
