//! The panes' places in the window.

use crate::game::board::Snapshot;
use crate::game::pathfinding::{Pane, PaneViewport};
use crate::game::prelude::*;
use crate::game::view::camera::Room;

#[derive(SystemParam)]
pub(crate) struct Viewports<'w, 's> {
    pub layout: Res<'w, Layout>,
    panes: Query<'w, 's, (&'static Pane, &'static PaneViewport)>,
}

impl Viewports<'_, '_> {
    /// All are the same size.
    pub fn room<'a>(&'a self, index: usize, board: &'a Snapshot) -> Option<Room<'a>> {
        let (_, viewport) = self.panes.iter().find(|(pane, _)| pane.0 == index)?;
        Some(Room::for_board(board, viewport.0?, &self.layout))
    }

    pub fn pane_at(&self, pixel: Vec2) -> Option<usize> {
        let (pane, _) = self
            .panes
            .iter()
            .find(|(_, viewport)| viewport.0.is_some_and(|rect| rect.contains(pixel)))?;
        Some(pane.0)
    }
}
