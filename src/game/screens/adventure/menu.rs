//! Pausing a level or a board of Hedges, leaving it, and going on to the next.

use super::commands::{AdventureAction, AdventureSettings, ChosenLevel, GoOn, PlayLevel};
use super::hedges::Planting;
use super::level::{Playthrough, Score};
use super::level_id::LevelId;
use crate::adventure::Pieces;
use crate::game::board::{Board, Snapshot, Source};
use crate::game::prelude::*;
use crate::game::saving::Export;
use crate::game::storage::Progress;
use crate::game::view::SoundSettings;
use crate::game::widgets::{AddDialog, Controls, button, keys_and_text, unless};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer.run_if(in_state(Screen::Level).or_else(in_state(Screen::Hedges))))
        .add_observer(go_on)
        .add_observer(open_in_edit)
        .add_dialog(Dialog::Pause, "pause", 280.0, pause_menu);
}

/// Puts a copy of the level on the board.
#[derive(Event, Clone, Debug)]
pub(crate) struct OpenInEdit;

fn answer(
    asked: On<AdventureAction>,
    chosen: Res<ChosenLevel>,
    scores: Query<&Score>,
    dialog: Res<State<Dialog>>,
    mut next_dialog: ResMut<NextState<Dialog>>,
    mut commands: Commands,
) {
    let (way_out, is_paused) = (way_out(chosen.0), *dialog != Dialog::None);
    match *asked {
        AdventureAction::Escape | AdventureAction::Confirm | AdventureAction::Restart
            if is_paused =>
        {
            next_dialog.set(Dialog::None)
        }
        AdventureAction::Escape => next_dialog.set(Dialog::Pause),
        AdventureAction::Leave => commands.trigger(way_out),
        AdventureAction::Back if is_paused => commands.trigger(way_out),
        AdventureAction::Confirm if !scores.is_empty() => commands.trigger(GoOn),
        _ => {}
    }
}

fn way_out(id: LevelId) -> ShowScreen {
    ShowScreen(if id.is_own() { Screen::Edit } else { Screen::Map })
}

fn go_on(_: On<GoOn>, chosen: Res<ChosenLevel>, mut commands: Commands) {
    match chosen.0.next() {
        Some(next) => commands.trigger(PlayLevel(next)),
        None if chosen.0.is_last() => commands.trigger(ShowScreen(Screen::Ending)),
        None => commands.trigger(way_out(chosen.0)),
    }
}

/// What is being played, of either kind.
#[derive(SystemParam)]
struct Played<'w, 's> {
    level: Option<Single<'w, 's, &'static Playthrough>>,
    planting: Option<Single<'w, 's, &'static Planting>>,
    progress: Res<'w, Progress>,
}

impl Played<'_, '_> {
    /// Or why Edit would give too much of it away.
    fn to_edit(&self) -> Result<(&Maze, &Pieces), String> {
        match (&self.level, &self.planting) {
            (Some(game), _) if game.is_secret(&self.progress) => Err(t!("dark-level-unwon")),
            (Some(game), _) => Ok((game.level.maze(), game.level.pieces())),
            (_, Some(planting)) if planting.is_secret(&self.progress) => Err(t!("hedges-secret")),
            (_, Some(planting)) => Ok((&planting.puzzle.maze, &planting.pieces)),
            (None, None) => Err(t!("not-loaded-yet")),
        }
    }
}

fn open_in_edit(
    _: On<OpenInEdit>,
    played: Played,
    chosen: Res<ChosenLevel>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    let Ok((maze, pieces)) = played.to_edit() else { return };
    if !chosen.0.is_on_the_board() {
        let source = Source::Opened { name: chosen.0.title(), seed: None };
        let mut copy = Snapshot::new(maze.clone(), board.panel_recipe().clone(), source);
        copy.pieces = pieces.clone();
        board.replace(copy);
    }
    commands.trigger(ShowScreen(Screen::Edit));
}

fn pause_menu(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    chosen: Res<ChosenLevel>,
    played: Played,
    mut sound: ResMut<Draft<SoundSettings>>,
    mut settings: ResMut<Draft<AdventureSettings>>,
) {
    let mut entry = |label, key: &str, action: Action| {
        let obstacle = played.to_edit().err().filter(|_| action.is::<OpenInEdit>());
        let width = ui.available_width();
        controls.send_if(unless(ui, obstacle, |ui| button(ui, label, key, None, width)), action);
    };
    entry(t!("restart"), "R", AdventureAction::Restart.into());
    if chosen.0.is_on_the_board() {
        entry(t!("copy-link"), "", Export::LINK.into());
    }
    if !chosen.0.is_own() {
        entry(t!("to-map"), &t!("key-backspace"), AdventureAction::Leave.into());
    }
    entry(t!("open-in-edit"), "", OpenInEdit.into());
    entry(t!("help-title"), "F1", ToggleDialog(Dialog::Help).into());
    ui.add_space(6.0);
    sound.checkbox(ui);
    if chosen.0.screen() == Screen::Level {
        ui.checkbox(&mut settings.dog_plans, t!("dog-plans"));
    }
    ui.checkbox(&mut controls.preferences.reduced_motion, t!("reduced-motion"));
    keys_and_text(ui, &mut controls.preferences);
}
