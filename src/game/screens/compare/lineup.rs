//! Who has a pane: the chosen solvers, and perhaps the player's finished run and a student's.

use super::answer::Homework;
use crate::game::actors::Trail;
use crate::game::board::{Board, Stamp};
use crate::game::generation::MazeStarted;
use crate::game::pathfinding::{Contestant, Panes};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::screens::play::{CompareRun, WatchSolvers};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ComparedRun>()
        .add_systems(OnExit(Screen::Compare), |mut run: ResMut<ComparedRun>| run.0 = None)
        .add_observer(toggle)
        .add_observer(compare_run)
        .add_observer(watch_solvers)
        .add_observer(use_preset);
}

#[derive(Event, Clone, Debug)]
pub(crate) struct ToggleCompare;

fn toggle(_: On<ToggleCompare>, screen: Res<State<Screen>>, mut commands: Commands) {
    commands.trigger(ShowScreen(if *screen == Screen::Compare {
        Screen::Play
    } else {
        Screen::Compare
    }));
}

/// The cells that the player walked, and the board's revision at the time.
#[derive(Resource, Default)]
pub(super) struct ComparedRun(pub Option<(Arc<[Id]>, Stamp)>);

fn compare_run(
    _: On<CompareRun>,
    player: Single<(&Player, &Trail)>,
    board: Res<Board>,
    mut run: ResMut<ComparedRun>,
    mut commands: Commands,
) {
    if player.0.has_won {
        run.0 = Some((player.1.cells().into(), board.revision()));
        commands.trigger(ShowScreen(Screen::Compare));
    }
}

fn watch_solvers(_: On<WatchSolvers>, mut chosen: ResMut<Preferences>, mut commands: Commands) {
    chosen.compared = vec![Solver::DFS, Solver::ASTAR];
    commands.trigger(ShowScreen(Screen::Compare));
}

fn use_preset(started: On<MazeStarted>, mut chosen: ResMut<Preferences>, mut commands: Commands) {
    if started.is_chosen
        && let Some(rivals) = started.preset.and_then(Preset::rivals)
    {
        chosen.compared = rivals.into();
        commands.trigger(ShowScreen(Screen::Compare));
    }
}

pub(super) fn show_panes(
    mut panes: Panes,
    mut shown: ResMut<Presentation>,
    preferences: Res<Preferences>,
    board: Res<Board>,
    run: Res<ComparedRun>,
    homework: Res<Homework>,
) {
    use SharedSettings as Shared;
    let run = run.0.as_ref().filter(|(_, revision)| *revision == board.revision());
    let recorded = run.map(|(cells, _)| Contestant::Recorded(cells.clone()));
    let student = homework.run_on(&board).cloned().map(Contestant::Student);
    let people: Vec<_> = recorded.into_iter().chain(student).collect();
    let solvers = preferences.compared_in_course(&board.problem()).into_iter();
    let solvers = solvers.take(MOST_PANES - people.len()).map(Contestant::Solver);
    panes.show(Screen::Compare, solvers.chain(people));
    shown.settings = &[
        Shared::Maze,
        Shared::ComparedSolvers,
        Shared::Heuristic,
        Shared::Speed,
        Shared::OwnHeuristic,
        Shared::Graphs,
        Shared::Overlays,
        Shared::Teaching,
    ];
}
