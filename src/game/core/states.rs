//! Which screen is up, and which dialog lies over it.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    #[cfg(not(target_arch = "wasm32"))]
    app.add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| _ = exit.write_default());
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .add_observer(show_screen)
        .add_observer(toggle)
        .add_observer(|_: On<Dismiss>, mut next: ResMut<NextState<Dialog>>| next.set(Dialog::None));
}

/// Those of the laboratory, and then those of the adventure.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
// Its name is in links, and in the names of its messages.
#[derive(strum::Display, strum::EnumIter, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Screen {
    #[default]
    Play,
    Compare,
    Edit,
    Learn,
    Study,
    Crowd,
    Code,
    Class,
    Map,
    Level,
    Hedges,
    Ending,
}

impl Screen {
    pub fn is_adventure(self) -> bool {
        matches!(self, Self::Map | Self::Level | Self::Hedges | Self::Ending)
    }
}

#[derive(Event, Clone, Debug)]
pub(crate) struct ShowScreen(pub Screen);

fn show_screen(shown: On<ShowScreen>, mut next: ResMut<NextState<Screen>>) {
    NextState::set_if_neq(&mut next, shown.0);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Dialog {
    #[default]
    None,
    Help,
    Open,
    /// Of a file whose meaning is not certain.
    Preview,
    Save,
    /// The pages of a puzzle book, before it is saved.
    Book,
    MyMazes,
    WriteLesson,
    Pause,
    /// Asks before the best hedges are shown.
    ShowBest,
    /// The side panel, where the window is too narrow to keep it open.
    Drawer,
}

#[derive(Event, Clone, Debug)]
pub(crate) struct ToggleDialog(pub Dialog);

/// Closes the dialog or, if there is none, the notices.
#[derive(Event, Clone, Debug)]
pub(crate) struct Dismiss;

fn toggle(on: On<ToggleDialog>, open: Res<State<Dialog>>, mut next: ResMut<NextState<Dialog>>) {
    next.set(if *open == on.0 { Dialog::None } else { on.0 });
}

/// A page cannot quit.
#[derive(Event, Clone, Debug)]
pub(crate) struct Quit;
