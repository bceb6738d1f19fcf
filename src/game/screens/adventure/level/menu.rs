//! Pausing a level, leaving it, and going on to the next.

use super::playthrough::Playthrough;
use super::score::Score;
use crate::game::board::{Board, Snapshot, Source};
use crate::game::prelude::*;
use crate::game::saving::Export;
use crate::game::screens::adventure::commands::{
    AdventureAction, AdventureSettings, ChosenLevel, PlayLevel,
};
use crate::game::screens::adventure::level_id::LevelId;
use crate::game::storage::Progress;
use crate::game::view::SoundSettings;
use crate::game::widgets::{AddDialog, Controls, button, keys_and_text, unless};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer.run_if(in_state(Screen::Level))).add_observer(open_in_edit).add_dialog(
        Dialog::Pause,
        "pause",
        280.0,
        pause_menu,
    );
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
    let (id, is_paused) = (chosen.0, *dialog != Dialog::None);
    let way_out = ShowScreen(if id == LevelId::Own { Screen::Edit } else { Screen::Map });
    match *asked {
        AdventureAction::Escape | AdventureAction::Confirm | AdventureAction::Restart
            if is_paused =>
        {
            next_dialog.set(Dialog::None)
        }
        AdventureAction::Escape => next_dialog.set(Dialog::Pause),
        AdventureAction::Leave => commands.trigger(way_out),
        AdventureAction::Back if is_paused => commands.trigger(way_out),
        AdventureAction::Confirm if !scores.is_empty() => match id.next() {
            Some(next) => commands.trigger(PlayLevel(next)),
            None if id.is_last() => commands.trigger(ShowScreen(Screen::Ending)),
            None => commands.trigger(way_out),
        },
        _ => {}
    }
}

fn open_in_edit(
    _: On<OpenInEdit>,
    game: Single<&Playthrough>,
    mut board: ResMut<Board>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    if game.is_secret(&progress) {
        return;
    }
    if !game.id.is_on_the_board() {
        let source = Source::Opened { name: game.id.title(), seed: None };
        let maze = Arc::new(game.level.maze().clone());
        let mut copy = Snapshot::new(maze, board.panel_recipe().clone(), source);
        copy.pieces = game.level.pieces().clone();
        board.replace(copy);
    }
    commands.trigger(ShowScreen(Screen::Edit));
}

fn pause_menu(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    chosen: Res<ChosenLevel>,
    progress: Res<Progress>,
    games: Query<&Playthrough>,
    mut sound: ResMut<Draft<SoundSettings>>,
    mut settings: ResMut<Draft<AdventureSettings>>,
) {
    let is_secret = games.iter().any(|game| game.is_secret(&progress));
    let mut entry = |label, key: &str, action: Action| {
        let obstacle = (is_secret && action.is::<OpenInEdit>()).then(|| t!("dark-level-unwon"));
        let width = ui.available_width();
        controls.send_if(unless(ui, obstacle, |ui| button(ui, label, key, None, width)), action);
    };
    entry(t!("restart"), "R", AdventureAction::Restart.into());
    if chosen.0.is_on_the_board() {
        entry(t!("copy-link"), "", Export::LINK.into());
    }
    if chosen.0 != LevelId::Own {
        entry(t!("to-map"), &t!("key-backspace"), AdventureAction::Leave.into());
    }
    entry(t!("open-in-edit"), "", OpenInEdit.into());
    entry(t!("help-title"), "F1", ToggleDialog(Dialog::Help).into());
    ui.add_space(6.0);
    sound.checkbox(ui);
    ui.checkbox(&mut settings.dog_plans, t!("dog-plans"));
    ui.checkbox(&mut controls.preferences.reduced_motion, t!("reduced-motion"));
    keys_and_text(ui, &mut controls.preferences);
}
