//! Leading the player with the pointer.

use super::moves::{Steered, SteeredItem};
use super::state::Lead;
use crate::game::board::{Board, PointAt, cell_under, centre_of, places_between};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let systems = (take_the_lead.in_set(Phase::Move), notice_resting.in_set(Phase::Judge));
    app.add_systems(Update, systems).add_observer(follow_pointer).add_observer(let_go);
}

/// Long enough that a pointer crossing the maze picks nobody up.
const SECONDS_TO_TAKE_THE_LEAD: f32 = 0.2;
/// How many moves the player makes to catch up with a hand that cut a corner.
const MOVES_TO_CATCH_UP: usize = 3;
/// In cells. Further off than this, the pointer has let go.
const MOST_DISTANCE: f32 = 3.5;

fn follow_pointer(pointed: On<PointAt>, mut player: Single<Steered>, board: Res<Board>) {
    let way = std::mem::replace(&mut player.lead.pointer, pointed.0).zip(pointed.0);
    // Until a change is announced, the player may stand in a cell of another maze.
    let can_pull = player.lead.is_leading && !board.has_unannounced_change();
    player.lead.is_leading =
        can_pull && way.is_some_and(|(from, to)| pull(&mut player, &board.maze, from, to));
}

/// The pointer moves on unseen while the run is set aside.
fn let_go(_: On<Add, Disabled>, mut leads: Query<&mut Lead, With<Disabled>>) {
    leads.iter_mut().for_each(|mut lead| *lead = default());
}

fn take_the_lead(mut player: Single<Steered>, time: Res<Time<Real>>) {
    let Lead { is_leading, resting, .. } = &mut *player.lead;
    *is_leading |= resting.as_mut().is_some_and(|timer| timer.tick(time.delta()).is_finished());
}

fn notice_resting(mut player: Single<Steered>, board: Res<Board>, mut awake: ResMut<Awake>) {
    let (is_listening, cell) = (player.is_listening(&board.maze), player.walker.bound_for());
    let Lead { is_leading, resting, pointer } = &mut *player.lead;
    *is_leading &= is_listening;
    let pointed_at = pointer.and_then(|place| cell_under(&board.maze, place));
    if is_listening && !*is_leading && pointed_at == Some(cell) {
        resting.get_or_insert(Timer::from_seconds(SECONDS_TO_TAKE_THE_LEAD, TimerMode::Once));
        awake.keep();
    } else {
        *resting = None;
    }
}

/// Draws the player along the pointer's path, and says whether the pointer is still near enough.
fn pull(player: &mut SteeredItem, maze: &Maze, from: Vec2, to: Vec2) -> bool {
    if !player.is_listening(maze) {
        return false;
    }
    for place in places_between(from, to) {
        if place.distance(centre_of(maze.grid(), player.walker.bound_for())) > MOST_DISTANCE {
            return false;
        }
        let Some(cell) = cell_under(maze, place) else { continue };
        // A pointer that follows a tunnel does not mean the bridge over it.
        if maze.bridges_beside(player.walker.bound_for()).any(|bridge| bridge == cell) {
            continue;
        }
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
fn short_way(maze: &Maze, player: &SteeredItem, to: Id) -> Vec<Dir> {
    let mut ways = vec![(player.walker.bound_for(), Vec::new())];
    for index in 0.. {
        let Some((cell, way)) = ways.get(index).cloned() else { break };
        if cell == to {
            return way;
        }
        for (dir, next) in maze.moves_from(cell) {
            let is_new = ways.iter().all(|&(seen, _)| seen != next);
            // The first move can always be seen, even if the sight has yet to catch up with a fast hand.
            let is_visible =
                way.is_empty() || player.sight.is_none_or(|sight| sight.has_seen(next));
            if is_new && is_visible && dir != Dir::PORTAL && way.len() < MOVES_TO_CATCH_UP {
                ways.push((next, [way.as_slice(), &[dir]].concat()));
            }
        }
    }
    Vec::new()
}
