//! The laboratory's look. In each pane Bevy draws a quad for the cells, and over it a mesh of lines
//! and figures.

mod canvas;
mod cell_word;
mod drawing;
mod graph_drawing;
mod graph_parts;
mod marks;
mod maze_texture;
mod overlay;
mod pane_camera;
mod quads;
mod texture_window;
mod uploads;
mod viewports;

pub(crate) use canvas::{Canvas, Canvases, FOR_THREE_NUMBERS};
pub(crate) use drawing::RouteLine;
pub(crate) use graph_parts::{GraphEdge, GraphNode, GraphParts, MOST_EDGES_DRAWN};
pub(crate) use marks::Mark;
pub(crate) use maze_texture::MazeTexture;
pub(crate) use pane_camera::{Look, PaneCamera};

use bevy_egui::EguiPostUpdateSet;

use self::drawing::Drawing;
use crate::game::pathfinding::Pane;
use crate::game::prelude::*;

/// The part that needs no graphics adapter.
pub(super) fn plugin(app: &mut App) {
    let painting = (
        pane_camera::follow,
        maze_texture::repaint,
        graph_parts::show,
        marks::show.run_if(any_with_component::<Pane>),
    );
    app.add_plugins(pane_camera::plugin)
        .init_resource::<MazeTexture>()
        .register_required_components::<Pane, Drawing>()
        .add_systems(Update, painting.chain().in_set(Phase::Paint))
        .add_systems(PostUpdate, drawing::draw.after(EguiPostUpdateSet::EndPass));
}

pub(super) fn gpu_plugin(app: &mut App) {
    app.add_plugins((quads::plugin, overlay::plugin, uploads::plugin));
}
