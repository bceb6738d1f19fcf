//! What a player can ask of the adventure, and the level that was last chosen.

use super::level_id::LevelId;
use crate::adventure::Pieces;
use crate::game::prelude::*;
use crate::game::storage::Progress;
use crate::game::view::SoundSettings;

pub(super) fn plugin(app: &mut App) {
    app.add_settings::<AdventureSettings>()
        .insert_resource(ChosenLevel(LevelId::World(0, 0)))
        .add_observer(play)
        .add_observer(show_on_map)
        .add_observer(go_on)
        .add_observer(toggle);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct AdventureSettings {
    pub dog_plans: bool,
}

impl Default for AdventureSettings {
    fn default() -> Self {
        Self { dog_plans: true }
    }
}

impl Settings for AdventureSettings {}

/// The one that is being played, or that the cat stands on in the map.
#[derive(Resource)]
pub(crate) struct ChosenLevel(pub LevelId);

/// Each screen of the adventure answers those that mean something on it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum AdventureAction {
    /// In Hedges, it calls the dogs back.
    Wait,
    Undo,
    Restart,
    /// In Hedges, it shows the best.
    Hint,
    /// Whatever the highlighted button does.
    Confirm,
    /// Undo while playing, and otherwise the same as `Leave`.
    Back,
    /// Pause while playing, and otherwise the same as `Leave`.
    Escape,
    Leave,
    /// A click or tap on this place of the stage.
    GoTo(Vec2),
    /// So many pages of the map onwards.
    TurnPage(i32),
    CopyResult,
    ToggleSound,
    TogglePlans,
}

#[derive(Event, Clone, Debug)]
pub(crate) struct PlayLevel(pub LevelId);

#[derive(Event, Clone, Debug)]
pub(crate) struct ShowOnMap(pub LevelId);

/// After a win: to the next level, or out.
#[derive(Event)]
pub(super) struct GoOn;

/// The chosen level has been opened or invented, and its screen is to put it on the stage.
#[derive(Event)]
pub(super) struct Loaded {
    pub maze: Maze,
    pub pieces: Pieces,
}

/// Opens the map where the player has got to.
#[derive(Event, Clone, Debug)]
pub(crate) struct ShowLevels;

fn play(
    asked: On<PlayLevel>,
    mut chosen: ResMut<ChosenLevel>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    // It was about the map or the laboratory, and would lie over the level.
    notices.withdraw(|_| true);
    chosen.0 = asked.0;
    commands.trigger(ShowScreen(asked.0.screen()));
}

fn show_on_map(asked: On<ShowOnMap>, mut chosen: ResMut<ChosenLevel>, mut commands: Commands) {
    chosen.0 = asked.0;
    commands.trigger(ShowScreen(Screen::Map));
}

fn go_on(_: On<ShowLevels>, progress: Res<Progress>, mut commands: Commands) {
    commands.trigger(ShowOnMap(LevelId::furthest(&progress)));
}

fn toggle(
    asked: On<AdventureAction>,
    mut sound: ResMut<SoundSettings>,
    mut settings: ResMut<AdventureSettings>,
) {
    match *asked {
        AdventureAction::ToggleSound => sound.mute ^= true,
        AdventureAction::TogglePlans => settings.dog_plans ^= true,
        _ => {}
    }
}
