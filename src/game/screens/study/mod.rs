//! Study: the compared solvers over many mazes, as plots.

mod plots;
mod sections;
mod settings;
mod summary;
mod trials;

pub(crate) use settings::StudySettings;
#[cfg(test)]
pub(crate) use trials::{Study, StudyRequest};

use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::widgets::{AddSection, Slot};

pub(super) fn plugin(app: &mut App) {
    let present = present.after(Phase::Prepare).before(Phase::Carve);
    let systems = (present, summary::describe.in_set(Phase::Describe));
    app.add_settings::<StudySettings>()
        .add_plugins(trials::plugin)
        .add_systems(Update, systems.run_if(in_state(Screen::Study)))
        .add_section(Screen::Study, Slot::Side, sections::side)
        .add_section(Screen::Study, Slot::Controls, sections::buttons)
        .add_section(Screen::Study, Slot::Centre, plots::plots);
}

/// It has no panes, and so no carving to watch.
fn present(mut shown: ResMut<Presentation>, mut board: ResMut<Board>) {
    shown.settings = &[SharedSettings::Maze, SharedSettings::ComparedSolvers];
    board.hurry_carving();
}
