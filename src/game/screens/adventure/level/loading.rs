//! Puts the chosen level on the stage: at once, or when it has been invented.

use super::playthrough::Playthrough;
use super::resume::StoredMoves;
use crate::adventure::{Level, MOST_CELLS, Piece, Pieces};
use crate::game::actors::Sight;
use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::ChosenLevel;
use crate::game::screens::adventure::level_id::LevelId;
use crate::game::screens::adventure::scene::{Cat, set_scene};
use crate::game::storage::Place;
use crate::game::view::stage::{ClearStage, Scenery, Theme};

pub(super) fn plugin(app: &mut App) {
    let systems = (begin, finish, present).chain().in_set(Phase::Present);
    app.add_systems(Update, systems.run_if(in_state(Screen::Level)))
        .add_systems(OnExit(Screen::Level), |mut loader: ResMut<Loader>| *loader = default())
        .init_resource::<Loader>();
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
    if is_on_board && let Some(obstacle) = obstacle(&board) {
        commands.trigger(Notice::news(obstacle));
        queue.send(ShowScreen(Screen::Edit));
    } else if is_on_board && let Some(carving) = &mut board.carving {
        return carving.hurried = true;
    } else {
        let (maze, pieces) = (board.maze.clone(), board.pieces.clone());
        let make = async move { id.make().await.unwrap_or_else(|| (Maze::clone(&maze), pieces)) };
        loader.job = Some(Job::start(make));
    }
    loader.wanted = wanted;
}

/// Why the maze on the board cannot be played as a level.
fn obstacle(board: &Board) -> Option<String> {
    if board.maze.grid().len() > MOST_CELLS {
        return Some(t!("misplaced-too-large", most = MOST_CELLS));
    }
    board.pieces.has_dog_at(board.maze.start_id()).then(|| t!("level-starts-on-dog"))
}

fn finish(
    mut loader: ResMut<Loader>,
    mut awake: ResMut<Awake>,
    mut place: ResMut<Place>,
    chosen: Res<ChosenLevel>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let Some((maze, pieces)) = Job::poll(&mut loader.job, &mut awake) else { return };
    let level = Level::new(&maze, &pieces).expect("its size was checked");
    let ice = maze.grid().ids().filter(|&cell| pieces.has(Piece::Ice(cell))).collect();
    let theme = chosen.0.theme().unwrap_or(Theme::suiting(&maze, &pieces));
    let mut game = Playthrough::new(chosen.0, level, time.elapsed_secs());
    let mut sight = pieces.fog.then(|| Sight::from_start(&maze));
    if let Some(moves) = place.take::<StoredMoves>() {
        moves.resume(&mut game, sight.as_mut());
    }
    set_scene(&mut commands, Scenery { maze: maze.into(), ice, theme });
    let mut cat = commands.spawn(Cat::at(game.now().cat));
    if let Some(sight) = sight {
        cat.insert(sight);
    }
    commands.spawn(game);
}

fn present(game: Single<&Playthrough>, mut shown: ResMut<Presentation>) {
    shown.fog = game.level.pieces().fog;
}
