//! Which end a tool picks up, and where it puts it down.

use super::tool::Tool;
use crate::game::board::{End, Reach, cell_under, centre_of};
use crate::game::prelude::*;

/// In cells from the centre. Further out, a press is meant for the cell's walls.
const GRIP: f32 = 0.36;

#[derive(Clone, Copy)]
pub(super) enum Carrying {
    /// The ends become part of the maze, and the goal's tool adds and removes goals.
    Edits,
    /// As after a click, the maze is not the user's work. The goal's tool fetches the nearest goal.
    Moves(Reach),
}

impl Carrying {
    pub fn end_at(self, tool: Tool, maze: &Maze, place: Vec2) -> Option<End> {
        if let Self::Moves(reach) = self {
            let fetched = || End::nearest_goal(maze, place).filter(|_| tool == Tool::Goal);
            return reach.end_at(maze, place).or_else(fetched);
        }
        let cell = cell_under(maze, place);
        match (tool, cell.filter(|&cell| centre_of(maze.grid(), cell).distance(place) < GRIP)) {
            (Tool::Start, _) => Some(End::Start),
            (Tool::Goal, _) => cell.filter(|&cell| maze.is_open(cell)).map(End::Goal),
            (Tool::Portal | Tool::Bridge, _) | (_, None) => None,
            (_, Some(cell)) if maze.is_goal(cell) => Some(End::Goal(cell)),
            (_, Some(cell)) => (cell == maze.start_id()).then_some(End::Start),
        }
    }

    pub fn cell_at(self, maze: &Maze, place: Vec2) -> Option<Id> {
        match self {
            Self::Edits => cell_under(maze, place).filter(|&cell| maze.is_open(cell)),
            Self::Moves(reach) => reach.open_cell_at(maze, place),
        }
    }
}
