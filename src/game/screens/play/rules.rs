//! The rules of a run, and spawning the player who plays under them.

use super::settings::{PlaySettings, RivalKind, RivalSpeed};
use crate::game::actors::{PartOfRun, Restart, Sight};
use crate::game::board::Board;
use crate::game::player::Player;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (hide_carving.in_set(Phase::Prepare), begin_run.in_set(Phase::Present));
    app.add_systems(Update, systems.run_if(in_state(Screen::Play)))
        .add_systems(OnExit(Screen::Play), set_run_aside)
        .add_systems(OnEnter(Screen::Play), resume_run);
}

/// A rival that plans does so within a frame, which bounds the mazes that it can race in.
const MOST_CELLS_TO_RACE: u32 = 200 * 200;

/// What a run is played under.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rules {
    pub fog: bool,
    pub rival: Option<(RivalKind, RivalSpeed)>,
}

impl Rules {
    pub fn of(board: &Board, settings: &PlaySettings) -> Self {
        let rival = if Self::can_race(&board.maze) { settings.rival } else { None };
        Self { fog: settings.fog, rival: rival.zip(Some(settings.rival_speed)) }
    }

    pub fn can_race(maze: &Maze) -> bool {
        maze.grid().len() <= MOST_CELLS_TO_RACE
    }
}

/// Ends any run, and gives the player of a new one.
pub(super) fn spawn_run(commands: &mut Commands, maze: &Maze, rules: Rules) -> Entity {
    commands.trigger(Restart);
    let mut player = commands.spawn((Player::at_start(maze), rules));
    if rules.fog {
        player.insert(Sight::from_start(maze));
    }
    player.id()
}

pub(super) fn begin_run(
    current: Query<&Rules>,
    board: Res<Board>,
    settings: Res<PlaySettings>,
    mut commands: Commands,
) {
    let rules = Rules::of(&board, &settings);
    if board.carving.is_none() && current.single().ok() != Some(&rules) {
        spawn_run(&mut commands, &board.maze, rules);
    }
}

/// Under fog there is nothing of it to watch.
fn hide_carving(mut board: ResMut<Board>, settings: Res<PlaySettings>) {
    board.carving.iter_mut().for_each(|carving| carving.hurried |= settings.fog);
}

/// A look at another screen does not end the run. No system sees its entities meanwhile.
fn set_run_aside(parts: Query<Entity, With<PartOfRun>>, mut commands: Commands) {
    parts.iter().for_each(|part| _ = commands.entity(part).insert(Disabled));
}

fn resume_run(parts: Query<Entity, (With<PartOfRun>, With<Disabled>)>, mut commands: Commands) {
    parts.iter().for_each(|part| _ = commands.entity(part).remove::<Disabled>());
}
