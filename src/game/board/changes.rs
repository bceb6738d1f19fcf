//! What a user can do to the board without the editor.

use super::current::Board;
use super::drawing::KeepsMovedEnds;
use crate::game::prelude::*;

/// The pointer is at this place in the maze, or has left it.
#[derive(Event, Clone, Debug)]
pub(crate) struct PointAt(pub Option<Vec2>);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ChangeMaze {
    SetStart(Cell),
    SetGoal(Cell),
    SwapEnds,
    /// Takes back the clicks that moved the start and goals.
    ResetEnds,
    SetDiagonals(Diagonals),
    Undo,
    Redo,
}

impl ChangeMaze {
    /// Whether it sets another problem than the maze's maker did.
    pub fn alters_problem(self) -> bool {
        !matches!(self, Self::ResetEnds | Self::Undo | Self::Redo)
    }
}

pub(super) fn change_maze(
    change: On<ChangeMaze>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    mut preferences: ResMut<Preferences>,
    keepers: Query<&KeepsMovedEnds>,
) {
    let is_solid = |cell| board.carving.is_none() && board.maze.cost(cell).is_none();
    let has_dog = |cell| board.maze.grid().id(cell).is_some_and(|id| board.pieces.has_dog_at(id));
    let (start, goals) = match *change {
        ChangeMaze::SetStart(cell) | ChangeMaze::SetGoal(cell) if is_solid(cell) => {
            return notices.tell(t!("notice-solid-end"));
        }
        ChangeMaze::SetStart(cell) if has_dog(cell) => return notices.tell(t!("misplaced-taken")),
        ChangeMaze::SetStart(cell) => (Some(cell), Vec::new()),
        ChangeMaze::SetGoal(cell) => (None, vec![cell]),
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
        ChangeMaze::Redo => return board.redo(),
    };
    board.checkpoint();
    if !keepers.is_empty() && board.carving.is_none() {
        board.edit_ends(start, goals);
    } else {
        board.move_ends(start, goals);
    }
}
