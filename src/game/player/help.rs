//! What gives the route away, so that a run earns no stars and no record.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::{Guide, Player};
use crate::game::arcade::Challenge;
use crate::game::board::{Board, Stamp};
use crate::game::mode::Mode;
use crate::game::mode::Screen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Help {
    Hint,
    Solution,
    /// The arrows or the heat map.
    Overlay,
    OtherScreen,
    /// Before this run. Going back to the start does not make anyone forget.
    SeenWithoutFog,
}

impl Help {
    pub fn name(self) -> &'static str {
        ["hint", "solution", "overlay", "other-screen", "seen-without-fog"][self as usize]
    }
}

/// A challenge is the same maze each time that it is taken up.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum SeenMaze {
    Challenge(Challenge),
    Other(Stamp),
}

/// Notes the first help that a run has, and decides whether the fog is down.
pub(super) fn watch(
    board: Res<Board>,
    mode: Res<Mode>,
    mut player: ResMut<Player>,
    mut seen_without_fog: Local<HashSet<SeenMaze>>,
) {
    let has_won = player.has_won && board.carving.is_none();
    // Study does not show the maze.
    let is_elsewhere = !matches!(mode.screen, Screen::Play | Screen::Study);
    let is_solved = mode.screen == Screen::Play && mode.solution_shown;
    player.is_in_fog = player.rules.fog && !is_elsewhere && !is_solved && !has_won;
    if has_won || mode.screen == Screen::Study {
        return;
    }
    let maze = board.challenge().map_or(SeenMaze::Other(board.identity), SeenMaze::Challenge);
    let help = match player.is_in_fog {
        _ if is_elsewhere => Some(Help::OtherScreen),
        _ if is_solved || player.guide != Guide::Off => Some(Help::Solution),
        true => seen_without_fog.contains(&maze).then_some(Help::SeenWithoutFog),
        false => (mode.arrows_shown || mode.heat_shown).then_some(Help::Overlay),
    };
    player.help = player.help.or(help);
    if !player.is_in_fog {
        seen_without_fog.insert(maze);
    }
}
