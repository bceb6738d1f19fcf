//! The maze that is on screen, which is the board's unless the adventure has set a scene.

use std::ops::Deref;

use super::current::Board;
use crate::game::prelude::*;

/// While an entity has this, it is on screen in place of the board's.
#[derive(Component)]
pub(crate) struct SceneMaze(pub Arc<Maze>);

#[derive(SystemParam)]
pub(crate) struct MazeOnScreen<'w, 's> {
    board: Res<'w, Board>,
    scene: Option<Single<'w, 's, &'static SceneMaze>>,
}

impl Deref for MazeOnScreen<'_, '_> {
    type Target = Maze;

    fn deref(&self) -> &Maze {
        self.scene.as_ref().map_or(&self.board.maze, |scene| &scene.0)
    }
}
