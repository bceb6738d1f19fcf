//! Opens the chosen level or board of Hedges, or has it invented.

use super::commands::{ChosenLevel, Loaded};
use super::hedges::why_unfit;
use super::level_id::LevelId;
use crate::adventure::hedges::Puzzle;
use crate::adventure::{MOST_CELLS, Pieces};
use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::game::view::stage::{ClearStage, Scenery};

pub(super) fn plugin(app: &mut App) {
    let is_played = || in_state(Screen::Level).or_else(in_state(Screen::Hedges));
    let describe = describe.run_if(not(any_with_component::<Scenery>)).run_if(is_played());
    app.add_systems(Update, (begin, finish).chain().in_set(Phase::Present).run_if(is_played()))
        .add_systems(Update, describe.in_set(Phase::Describe))
        .init_resource::<Loader>();
    for screen in [Screen::Level, Screen::Hedges] {
        app.add_systems(OnExit(screen), |mut loader: ResMut<Loader>| *loader = default());
    }
}

#[derive(Resource, Default)]
struct Loader {
    /// What is on the stage or on its way. One that is on the board changes with it.
    wanted: Option<(LevelId, Stamp)>,
    job: Option<Job<(Maze, Pieces)>>,
}

fn begin(
    mut loader: ResMut<Loader>,
    mut board: ResMut<Board>,
    chosen: Res<ChosenLevel>,
    screen: Res<State<Screen>>,
    mut queue: ResMut<ActionQueue>,
    mut commands: Commands,
) {
    let (id, is_on_board) = (chosen.0, chosen.0.is_on_the_board());
    let wanted = Some((id, if is_on_board { board.revision() } else { default() }));
    if loader.wanted == wanted {
        return;
    }
    commands.trigger(ClearStage);
    *loader = default();
    if *screen != id.screen() {
        // The browser's Back leads to a screen, whatever has been chosen since.
        return queue.send(ShowScreen(Screen::Map));
    } else if is_on_board && let Some(carving) = &mut board.carving {
        return carving.hurried = true;
    } else if is_on_board && let Some(obstacle) = obstacle(&board, id) {
        commands.trigger(Notice::news(obstacle));
        queue.send(ShowScreen(Screen::Edit));
    } else {
        let (maze, pieces) = (board.maze.clone(), board.pieces.clone());
        let make = async move { id.make().await.unwrap_or_else(|| (Maze::clone(&maze), pieces)) };
        loader.job = Some(Job::start_urgent(make));
    }
    loader.wanted = wanted;
}

/// Why the maze on the board cannot be played as that level.
fn obstacle(board: &Board, id: LevelId) -> Option<String> {
    if id.screen() == Screen::Hedges {
        return Puzzle::new(&board.maze, &board.pieces).err().map(why_unfit);
    }
    if board.maze.grid().len() > MOST_CELLS {
        return Some(t!("misplaced-too-large", most = MOST_CELLS));
    }
    board.pieces.has_dog_at(board.maze.start_id()).then(|| t!("level-starts-on-dog"))
}

fn finish(mut loader: ResMut<Loader>, mut awake: ResMut<Awake>, mut commands: Commands) {
    if let Some((maze, pieces)) = Job::poll(&mut loader.job, &mut awake) {
        commands.trigger(Loaded { maze, pieces });
    }
}

fn describe(chosen: Res<ChosenLevel>, mut status: ResMut<Status>) {
    status.say(t!("status-making-level", title = chosen.0.title()));
}
