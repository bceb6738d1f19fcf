//! Whether Play shows the search and its route.

use crate::game::generation::MazeStarted;
use crate::game::opening::MazeOpened;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let toggle = |_: On<ToggleSolution>, mut shown: ResMut<SolutionShown>| shown.0 ^= true;
    app.init_resource::<SolutionShown>()
        .add_observer(toggle.run_if(in_state(Screen::Play)))
        .add_observer(follow_preset)
        .add_observer(|opened: On<MazeOpened>, mut shown: ResMut<SolutionShown>| {
            shown.0 = opened.0.as_ref().is_some_and(|view| view.step.is_some());
        });
}

#[derive(Resource, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct SolutionShown(pub bool);

/// Where solvers are compared, it shows or hides a cheapest route instead.
#[derive(Event, Clone, Debug)]
pub(crate) struct ToggleSolution;

fn follow_preset(
    started: On<MazeStarted>,
    mut shown: ResMut<SolutionShown>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    shown.0 = matches!(started.preset, Some(Preset::Blocks | Preset::CatAndFish));
    if shown.0 && started.is_chosen {
        preferences.solver = Solver::ASTAR;
        commands.trigger(ShowScreen(Screen::Play));
    }
}
