//! Which screen is up, and what is laid over it.

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::board::{Board, Stamp};
use super::player::Player;
use super::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mode>().add_systems(
        Update,
        (switch.in_set(Phase::Choose), choose_overlays.after(Phase::Change).before(Phase::Search)),
    );
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Screen {
    #[default]
    Play,
    Compare,
    Edit,
    Learn,
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Help,
    Open,
    Save,
    MyMazes,
    /// The side panel, where the window is too narrow to keep it open.
    Drawer,
}

#[derive(Resource, Default)]
pub(super) struct Mode {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// Whether Play shows the search and its route.
    pub solution_shown: bool,
    /// Whether a cheapest route is laid over those that are not.
    pub best_shown: bool,
    /// These two follow the preferences, except while a level or the daily maze is played.
    pub arrows_shown: bool,
    pub heat_shown: bool,
    /// The run of the player that Compare has a pane for.
    pub compared_run: Option<Stamp>,
}

fn switch(mut actions: MessageReader<Action>, mut mode: ResMut<Mode>, player: Res<Player>) {
    for action in actions.read() {
        match *action {
            Action::Show(screen) => mode.screen = screen,
            Action::CompareRun if player.has_won => {
                (mode.screen, mode.compared_run) = (Screen::Compare, Some(player.run));
            }
            Action::ToggleCompare if mode.screen == Screen::Compare => mode.screen = Screen::Play,
            Action::ToggleCompare => mode.screen = Screen::Compare,
            Action::ToggleSolution if mode.screen == Screen::Play => mode.solution_shown ^= true,
            Action::ToggleSolution | Action::ToggleBestRoute => mode.best_shown ^= true,
            Action::ToggleDialog(dialog) => {
                mode.dialog = (mode.dialog != Some(dialog)).then_some(dialog);
            }
            Action::Dismiss
            | Action::OpenLesson(_)
            | Action::ChooseFile(_)
            | Action::Paste
            | Action::OpenKept(_)
            | Action::ExportBackup
            | Action::Save(_) => {
                mode.dialog = None;
            }
            _ => {}
        }
    }
    if mode.screen != Screen::Compare || mode.compared_run != Some(player.run) {
        mode.compared_run = None;
    }
}

impl Mode {
    /// Such a maze sets its own rules, and the panel has no switches for overlays.
    pub fn plays_challenge(&self, board: &Board) -> bool {
        self.screen == Screen::Play && board.challenge().is_some()
    }
}

fn choose_overlays(mut mode: ResMut<Mode>, board: Res<Board>, preferences: Res<Preferences>) {
    let is_free = !mode.plays_challenge(&board);
    mode.arrows_shown = is_free && preferences.arrows;
    mode.heat_shown = is_free && preferences.heat_map;
}
