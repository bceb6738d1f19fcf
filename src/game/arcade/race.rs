//! Keeps a rival walking for as long as the player's clock runs.

use bevy::prelude::*;

use super::Rival;
use crate::game::awake::Awake;
use crate::game::board::{Board, Stamp};
use crate::game::player::Player;

#[derive(Resource, Default)]
pub(crate) struct Race {
    pub rival: Option<Rival>,
    /// Whether the rival reached a goal before the player did.
    pub is_lost: bool,
    of_run: Stamp,
    seconds: f32,
}

pub(super) fn run(
    mut race: ResMut<Race>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    player: Res<Player>,
) {
    if board.carving.is_some() {
        return *race = Race::default();
    }
    if race.of_run != player.run {
        let rival = player.rules.rival.map(|(kind, _)| Rival::new(kind, &board.maze));
        *race = Race { rival, of_run: player.run, ..default() };
    }
    let race = &mut *race;
    let seconds = player.seconds - std::mem::replace(&mut race.seconds, player.seconds);
    if let Some((rival, (_, speed))) = race.rival.as_mut().zip(player.rules.rival) {
        rival.walk(&board.maze, speed.moves_a_second(), seconds);
        race.is_lost |= rival.has_arrived(&board.maze) && !player.has_won;
        if player.is_clock_running() && !rival.has_stopped {
            awake.keep();
        }
    }
}
