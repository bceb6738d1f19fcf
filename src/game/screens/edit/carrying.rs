//! Picking up the start or a goal, and putting it down.

use super::tool::Tool;
use crate::game::board::{cell_under, centre_of};
use crate::game::prelude::*;

/// In cells from the centre. Further out, a press is meant for the cell's walls.
const GRIP: f32 = 0.36;
/// How near a press must be to a mark that is only moved. Marks stay large on a large map.
const REACH_IN_POINTS: f32 = 10.0;
const REACH_IN_CELLS: (f32, f32) = (0.4, 100.0);

#[derive(Clone, Copy)]
pub(super) enum End {
    Start,
    Goal(Id),
}

#[derive(Clone, Copy)]
pub(super) enum Carrying {
    /// The ends become part of the maze, and the goal's tool adds and removes goals.
    Edits,
    /// As after a click, the maze is not the user's work. The goal's tool fetches the nearest goal.
    Moves {
        /// In cells.
        reach: f32,
    },
}

impl Carrying {
    /// `cell_size` is in points.
    pub fn moves(cell_size: f32) -> Self {
        let (least, most) = REACH_IN_CELLS;
        Self::Moves { reach: (REACH_IN_POINTS / cell_size).clamp(least, most) }
    }

    /// The end that a press picks up.
    pub fn end_at(self, tool: Tool, maze: &Maze, place: Vec2) -> Option<End> {
        let distance = |cell| centre_of(maze.grid(), cell).distance(place);
        if let Self::Moves { reach } = self {
            let goals = maze.goal_ids().iter().copied();
            let goal = goals.min_by(|&one, &other| distance(one).total_cmp(&distance(other)))?;
            if distance(maze.start_id()) < reach.min(distance(goal)) {
                return Some(End::Start);
            }
            return (distance(goal) < reach || tool == Tool::Goal).then_some(End::Goal(goal));
        }
        let cell = cell_under(maze, place);
        match (tool, cell.filter(|&cell| distance(cell) < GRIP)) {
            (Tool::Start, _) => Some(End::Start),
            (Tool::Goal, _) => cell.filter(|&cell| maze.is_open(cell)).map(End::Goal),
            (Tool::Portal | Tool::Bridge, _) | (_, None) => None,
            (_, Some(cell)) if maze.is_goal(cell) => Some(End::Goal(cell)),
            (_, Some(cell)) => (cell == maze.start_id()).then_some(End::Start),
        }
    }

    /// Where an end is put down. Where cells are smaller than the pointer, nobody can aim for an open one.
    pub fn cell_at(self, maze: &Maze, place: Vec2) -> Option<Id> {
        let reach = if let Self::Moves { reach } = self { reach as i32 } else { 0 };
        let offsets =
            (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
        let cells = offsets.filter_map(|by| Some((cell_under(maze, place + by.as_vec2())?, by)));
        let open = cells.filter(|&(cell, _)| maze.is_open(cell));
        open.min_by_key(|(_, by)| by.length_squared()).map(|(cell, _)| cell)
    }
}
