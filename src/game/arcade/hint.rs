//! A hint: the next few cells of a cheapest route from where the player stands.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::board::{Board, Stamp};
use crate::game::job::Job;
use crate::game::notices::Notices;
use crate::game::player::Player;
use crate::game::words::t;
use crate::maze::{Id, Maze};
use crate::solve::Solver;

const CELLS_SHOWN: usize = 5;

#[derive(Resource, Default)]
pub(crate) struct Hint {
    /// The cells still ahead of the player.
    pub cells: Vec<Id>,
    of_run: (Stamp, Stamp),
    finding: Option<Job<Option<Vec<Id>>>>,
}

async fn next_cells(maze: Arc<Maze>, from: Id) -> Option<Vec<Id>> {
    let mut from_here = Maze::clone(&maze);
    from_here.place_ends(from, maze.goal_ids());
    let solution = Solver::ASTAR.solve_in_slices(&from_here).await.ok()?;
    Some(solution.route()?.ids().iter().copied().skip(1).take(CELLS_SHOWN).collect())
}

pub(super) fn give(
    mut actions: MessageReader<Action>,
    mut hint: ResMut<Hint>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    player: Res<Player>,
) {
    let of_run = (player.run, board.revision());
    if hint.of_run != of_run {
        *hint = Hint { of_run, ..default() };
    }
    if actions.read().filter(|&action| *action == Action::Hint).count() > 0 && player.is_out {
        hint.finding = Some(Job::start(next_cells(board.maze.clone(), player.walker.bound_for())));
    }
    match Job::poll(&mut hint.finding, &mut awake) {
        Some(Some(cells)) => hint.cells = cells,
        Some(None) => notices.tell(t!("verdict-unreachable")),
        None => {}
    }
    if let Some(reached) = hint.cells.iter().position(|&cell| cell == player.walker.cell()) {
        hint.cells.drain(..=reached);
    }
}
