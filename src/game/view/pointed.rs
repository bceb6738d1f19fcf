//! What the user is pointing at, which is marked in every pane.

use crate::game::board::{PointAt, cell_under};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let point = |at: On<PointAt>, mut pointed: ResMut<Pointed>| pointed.place = at.0;
    app.init_resource::<Pointed>().add_observer(point);
}

#[derive(Resource, Default)]
pub(crate) struct Pointed {
    /// Under the pointer, or under the keyboard's cursor.
    pub place: Option<Vec2>,
    /// The cell whose node in a search tree is under the pointer.
    pub in_tree: Option<Id>,
}

impl Pointed {
    pub fn cell(&self, maze: &Maze) -> Option<Id> {
        self.in_tree.or_else(|| cell_under(maze, self.place?))
    }
}
