//! The browser's Back and Forward go from screen to screen. The page's `history.js` keeps the list.

use super::adventure::ChosenLevel;
use crate::game::prelude::*;
use crate::game::storage::{Progress, platform};

pub(super) fn plugin(app: &mut App) {
    let note = |screen: Res<State<Screen>>| platform::note_screen((**screen).into());
    app.add_systems(Last, note.run_if(state_changed::<Screen>)).add_observer(go_back);
}

fn go_back(
    wanted: On<platform::ReturnTo>,
    level: Res<ChosenLevel>,
    progress: Res<Progress>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut commands: Commands,
) {
    // The map may have been turned to a locked level since.
    let is_locked =
        matches!(wanted.0, Screen::Level | Screen::Hedges) && level.0.obstacle(&progress).is_some();
    commands.trigger(ShowScreen(if is_locked { Screen::Map } else { wanted.0 }));
    dialog.set(Dialog::None);
}
