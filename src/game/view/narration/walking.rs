//! What the player hears of a walk: a sound for a wall or a junction, and words wherever it stops.

use super::surroundings::{Surroundings, is_junction};
use crate::game::actors::{Arrived, Walker};
use crate::game::board::{Board, is_carving};
use crate::game::player::{Bumped, Guide, Lead, Player};
use crate::game::prelude::*;
use crate::game::view::fog::Fog;
use crate::game::view::sound::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell_stop.run_if(not(is_carving)).in_set(Phase::Describe))
        .add_observer(bump)
        .add_observer(sound_junction);
}

/// In words too, since sound can be off.
fn bump(_: On<Bumped>, mut speech: ResMut<Speech>, mut commands: Commands) {
    speech.say(Topic::Wall, t!("bumped"));
    commands.trigger(Sound::Bump);
}

fn sound_junction(
    arrived: On<Arrived>,
    player: Single<(&Guide, &Lead), With<Player>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let (guide, lead) = *player;
    if *guide == Guide::Off && !lead.is_leading && is_junction(&board.maze, arrived.to) {
        commands.trigger(Sound::Junction);
    }
}

fn tell_stop(
    player: Single<(Entity, &Player, &Walker)>,
    board: Res<Board>,
    fog: Fog,
    mut speech: ResMut<Speech>,
    mut told: Local<Option<(Entity, usize)>>,
) {
    let (entity, player, walker) = *player;
    if !walker.is_at_rest() || player.has_won {
        // A stop that was too short to be told is out of date.
        if told.take().is_some() {
            speech.withdraw(Topic::Place);
        }
    } else if told.replace((entity, walker.moves())) != Some((entity, walker.moves())) {
        let around =
            Surroundings { maze: &board.maze, pieces: &[], may_see: &|it| fog.may_see(it) };
        speech.say(Topic::Place, around.walker_in_words(walker.cell()));
    }
}
