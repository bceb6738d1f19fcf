//! The adventure: a map of its worlds, its levels, Hedges, and its ending. All but the map fill the window.

mod commands;
mod day;
mod ending;
mod hedges;
mod hud;
mod level;
mod level_id;
mod loading;
mod map;
mod menu;
mod name_tags;
mod resume;
mod scene;
mod top_bar;

pub(crate) use commands::{AdventureAction, ChosenLevel, PlayLevel, ShowLevels};
#[cfg(test)]
pub(crate) use commands::{AdventureSettings, ShowOnMap};
#[cfg(test)]
pub(crate) use day::Day;
#[cfg(test)]
pub(crate) use hedges::{Planting, Previews, Proof, Release};
pub(crate) use hedges::{score_in_words, why_unfit};
#[cfg(test)]
pub(crate) use level::{Dog, Hint, Par, Playthrough, Score};
pub(crate) use level_id::{HedgesId, LevelId};
#[cfg(test)]
pub(crate) use map::{Stop, result_to_copy};
#[cfg(test)]
pub(crate) use menu::OpenInEdit;
#[cfg(test)]
pub(crate) use scene::Cat;

use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::saving::SharedAs;
use crate::game::view::stage::ClearStage;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((commands::plugin, scene::plugin, map::plugin, level::plugin, ending::plugin))
        .add_plugins((hedges::plugin, loading::plugin, menu::plugin, resume::plugin));
    for screen in Screen::iter().filter(|screen| screen.is_adventure()) {
        app.add_systems(OnEnter(screen), (close_dialog, finish_carving, stop_presenting))
            .add_systems(Update, present.in_set(Phase::Present).run_if(in_state(screen)))
            .add_systems(OnExit(screen), (close_dialog, clear));
    }
}

fn close_dialog(mut dialog: ResMut<NextState<Dialog>>) {
    dialog.set(Dialog::None);
}

/// Nobody is watching it, and it would keep the game awake.
fn finish_carving(mut board: ResMut<Board>) {
    board.hurry_carving();
}

fn clear(mut commands: Commands) {
    commands.trigger(ClearStage);
}

/// A level has no button or key to end it.
fn stop_presenting(mut layout: ResMut<Layout>) {
    layout.is_presenting = false;
}

fn present(
    mut shown: ResMut<Presentation>,
    mut shared_as: Single<&mut SharedAs>,
    mut status: ResMut<Status>,
    screen: Res<State<Screen>>,
    chosen: Res<ChosenLevel>,
) {
    (shown.has_stage, shown.hides_places) = (true, *screen != Screen::Map);
    // A carving on the board is not on the stage.
    status.text.clear();
    // A link holds the maze on the board.
    let is_on_the_board = *screen == chosen.0.screen() && chosen.0.is_on_the_board();
    shared_as.screen = if is_on_the_board { **screen } else { Screen::Play };
}
