//! Crowd: thousands of units on their way to the goal, by a field or by a search each.

mod field;
mod jostling;
mod own_routes;
mod sections;
mod settings;
mod spawning;
mod units;

#[cfg(test)]
pub(crate) use field::{CrowdField, SWIMMERS};
#[cfg(test)]
pub(crate) use own_routes::OwnSearches;
pub(crate) use settings::CrowdSettings;
#[cfg(test)]
pub(crate) use units::{Crowd, Unit};

use super::edit::{Editor, Tool, add_editor};
use crate::game::actors::{Steer, move_walkers, pose_walkers};
use crate::game::board::{Board, is_carving};
use crate::game::pathfinding::{Contestant, Panes};
use crate::game::prelude::*;
use crate::game::saving::SharedAs;
use crate::game::widgets::{AddSection, Slot};

pub(super) fn plugin(app: &mut App) {
    let steering = (spawning::clear, field::keep_up, spawning::fill, own_routes::search).chain();
    let systems = (
        // Again, for the edits of this frame.
        (units::steer, jostling::steer).in_set(Phase::Judge),
        units::show.in_set(Phase::Pose).after(pose_walkers),
        present.in_set(Phase::Present),
        steering.in_set(Phase::Search),
        sections::describe.run_if(not(is_carving)).in_set(Phase::Describe),
    );
    // It has a condition of its own, since the screen can change after it has run.
    let keep_time =
        (units::keep_time, jostling::keep_time).chain().in_set(Phase::Move).before(move_walkers);
    add_editor(app, Screen::Crowd, Editor::with_tool(Tool::Goal));
    app.add_settings::<CrowdSettings>()
        .add_plugins((field::plugin, jostling::plugin, own_routes::plugin, units::plugin))
        .add_systems(Update, systems.run_if(in_state(Screen::Crowd)))
        .add_systems(Update, keep_time.run_if(in_state(Screen::Crowd)))
        .add_systems(Steer, (units::steer, jostling::steer).run_if(in_state(Screen::Crowd)))
        .add_section(Screen::Crowd, Slot::Side, sections::side)
        .add_section(Screen::Crowd, Slot::Above, sections::times)
        .add_section(Screen::Crowd, Slot::Controls, sections::buttons);
}

fn present(
    mut shown: ResMut<Presentation>,
    mut panes: Panes,
    mut shared_as: Single<&mut SharedAs>,
    preferences: Res<Preferences>,
    board: Res<Board>,
) {
    panes.show(Screen::Crowd, [Contestant::Nobody]);
    shared_as.solvers = vec![preferences.in_course(preferences.solver, &board.maze.clone().into())];
    *shown = Presentation {
        editing_grid: true,
        settings: &[SharedSettings::Maze, SharedSettings::OneSolver],
        side_label: shown.side_label,
        mouse_hint: "hint-edit",
        ..default()
    };
}
