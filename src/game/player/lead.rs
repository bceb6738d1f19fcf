//! Leading the player with the pointer.

use bevy::prelude::*;

use super::Player;
use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::board::Board;
use crate::game::view::{cell_under, centre_of, places_between};
use crate::maze::{Diagonals, Dir, Id, Maze};

/// Long enough that a pointer crossing the maze picks nobody up.
const SECONDS_TO_TAKE_THE_LEAD: f32 = 0.2;
/// How many moves the player makes to catch up with a hand that cut a corner.
const MOVES_TO_CATCH_UP: usize = 3;
/// In cells. Further off than this, the pointer has let go.
const LEASH: f32 = 3.5;

#[derive(Resource, Default)]
pub(crate) struct Lead {
    pub is_leading: bool,
    pointer: Option<Vec2>,
    /// How long the pointer has been on the player.
    rested: Option<f32>,
}

pub(super) fn follow_pointer(
    mut actions: MessageReader<Action>,
    mut lead: ResMut<Lead>,
    mut player: ResMut<Player>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    time: Res<Time<Real>>,
) {
    let maze = &board.maze;
    lead.rested = lead.rested.map(|rested| rested + time.delta_secs());
    lead.is_leading |= lead.rested.is_some_and(|rested| rested >= SECONDS_TO_TAKE_THE_LEAD);
    for action in actions.read() {
        match *action {
            Action::Point(to) => {
                let from = std::mem::replace(&mut lead.pointer, to);
                lead.is_leading = lead.is_leading
                    && from.zip(to).is_some_and(|(from, to)| pull(&mut player, maze, from, to));
            }
            Action::Grab => lead.is_leading = true,
            Action::Move(_) | Action::Dash(_) | Action::Restart | Action::WalkForMe => {
                *lead = default()
            }
            _ => {}
        }
    }
    let pointed_at = lead.pointer.and_then(|place| cell_under(maze, place));
    lead.is_leading &= player.is_listening(maze);
    let is_resting = player.is_listening(maze) && pointed_at == Some(player.walker.bound_for());
    lead.rested = (is_resting && !lead.is_leading).then(|| lead.rested.unwrap_or(0.0));
    if lead.rested.is_some() {
        awake.keep();
    }
}

/// Draws the player along the pointer's path, and says whether it is still on the leash.
fn pull(player: &mut Player, maze: &Maze, from: Vec2, to: Vec2) -> bool {
    if !player.is_listening(maze) {
        return false;
    }
    for place in places_between(from, to) {
        if place.distance(centre_of(maze.grid(), player.walker.bound_for())) > LEASH {
            return false;
        }
        let Some(cell) = cell_under(maze, place) else { continue };
        // A diagonal stroke clips the corners of the cells beside it, and means neither.
        let grazes = place.distance(centre_of(maze.grid(), cell)) > 0.5;
        if !grazes || maze.diagonals() == Diagonals::Never {
            for dir in short_way(maze, player, cell) {
                player.go(maze, dir);
            }
        }
    }
    true
}

/// The fewest moves that the player can see to a cell nearby; none if it is not nearby.
fn short_way(maze: &Maze, player: &Player, to: Id) -> Vec<Dir> {
    let mut ways = vec![(player.walker.bound_for(), Vec::new())];
    for index in 0.. {
        let Some((cell, way)) = ways.get(index).cloned() else { break };
        if cell == to {
            return way;
        }
        for (dir, next) in maze.moves_from(cell) {
            let is_new = ways.iter().all(|&(seen, _)| seen != next);
            // The first move can always be seen, even if the sight has yet to catch up with a fast hand.
            let is_visible = way.is_empty() || player.may_see(next);
            if is_new && is_visible && dir != Dir::PORTAL && way.len() < MOVES_TO_CATCH_UP {
                ways.push((next, [way.as_slice(), &[dir]].concat()));
            }
        }
    }
    Vec::new()
}
