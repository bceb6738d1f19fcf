//! What a user can do to the board without the editor.

use super::current::Board;
use super::drawing::KeepsMovedEnds;
use super::ends::End;
use crate::game::prelude::*;

/// The pointer is at this place in the maze, or has left it.
#[derive(Event, Clone, Debug)]
pub(crate) struct PointAt(pub Option<Vec2>);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ChangeMaze {
    SetStart(Cell),
    SetGoal(Cell),
    /// Unlike `SetGoal`, it leaves any other goals where they are.
    MoveEnd(End, Cell),
    /// A start, and one goal.
    SetEnds([Cell; 2]),
    SwapEnds,
    /// Takes back the clicks that moved the start and goals.
    ResetEnds,
    SetDiagonals(Diagonals),
    Undo,
    /// Back to the maze from before the experiment.
    UndoExperiment,
    Redo,
}

impl ChangeMaze {
    /// Whether it sets another problem than the maze's maker did.
    pub fn alters_problem(self) -> bool {
        !matches!(self, Self::ResetEnds | Self::Undo | Self::UndoExperiment | Self::Redo)
    }
}

pub(super) fn change_maze(
    change: On<ChangeMaze>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    mut preferences: ResMut<Preferences>,
    keepers: Query<&KeepsMovedEnds>,
) {
    if board.graph.is_some() && change.alters_problem() {
        return;
    }
    let is_solid = |cell| board.carving.is_none() && board.maze.cost(cell).is_none();
    let has_dog = |cell| board.maze.grid().id(cell).is_some_and(|id| board.pieces.has_dog_at(id));
    let (start, goals) = match *change {
        ChangeMaze::SetStart(cell) | ChangeMaze::SetGoal(cell) | ChangeMaze::MoveEnd(_, cell)
            if is_solid(cell) =>
        {
            return notices.tell(t!("notice-solid-end"));
        }
        ChangeMaze::SetStart(cell)
        | ChangeMaze::MoveEnd(End::Start, cell)
        | ChangeMaze::SetEnds([cell, _])
            if has_dog(cell) =>
        {
            return notices.tell(t!("misplaced-taken"));
        }
        ChangeMaze::SetStart(cell) => (Some(cell), Vec::new()),
        ChangeMaze::SetGoal(cell) => (None, vec![cell]),
        ChangeMaze::MoveEnd(end, cell) => end.moved_to(cell, &board.maze),
        ChangeMaze::SetEnds([start, goal]) => (Some(start), vec![goal]),
        ChangeMaze::SwapEnds => {
            let mut goals: Vec<Cell> = board.maze.goals().collect();
            (Some(std::mem::replace(&mut goals[0], board.maze.start())), goals)
        }
        ChangeMaze::ResetEnds if !board.can_reset_ends() => return,
        ChangeMaze::ResetEnds => {
            board.checkpoint();
            return board.reset_ends();
        }
        ChangeMaze::SetDiagonals(rule) => {
            preferences.diagonals = rule;
            board.checkpoint();
            return board.maze_mut().set_diagonals(rule);
        }
        ChangeMaze::Undo => return board.undo(),
        ChangeMaze::UndoExperiment => return board.undo_experiment(),
        ChangeMaze::Redo => return board.redo(),
    };
    board.checkpoint();
    if !keepers.is_empty() && board.carving.is_none() {
        board.edit_ends(start, goals);
    } else {
        board.move_ends(start, goals);
    }
}
