//! The maze or graph on screen: where it came from, undo, and the messages that say that it changed.

mod carving;
mod cell_texture;
mod changes;
mod current;
mod drawing;
mod drawn_graph;
mod ends;
mod fingerprint;
mod geometry;
mod graph_edits;
mod history;
mod paged;
mod problem_changes;
mod scene;
mod snapshot;

pub(crate) use carving::{Carving, Finishing};
pub(crate) use cell_texture::{CellTexture, TEXTURE_TILE, shader_constants, texture_size};
pub(crate) use changes::{ChangeMaze, PointAt};
pub(crate) use current::{
    Board, MazeChanges, MazeEdited, MazeReplaced, announce_changes, has_graph, is_carving,
};
pub(crate) use drawing::{Drawable, KeepsMovedEnds, MidStroke};
pub(crate) use drawn_graph::{DrawnGraph, Value};
pub(crate) use ends::{End, Reach};
pub(crate) use fingerprint::Fingerprint;
pub(crate) use geometry::{
    cell_under, centre_of, curve_between, distance_to, extent, middle_of_side, on_screen,
    places_between, side_line, side_towards, wall_under,
};
pub(crate) use graph_edits::GraphEdit;
pub(crate) use paged::Paged;
pub(crate) use problem_changes::ChangeProblem;
pub(crate) use scene::{MazeOnScreen, SceneMaze};
pub(crate) use snapshot::{MovedEnds, Snapshot, Source, Stamp, maze_name, name_to_keep};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(current::plugin)
        .add_observer(changes::change_maze)
        .add_observer(problem_changes::change_problem);
}
