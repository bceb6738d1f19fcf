//! Picking up the start or a goal with the pointer, and putting it down.

use super::geometry::{cell_under, centre_of};
use crate::game::prelude::*;

const REACH_IN_CELLS: (f32, f32) = (0.4, 100.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    Start,
    Goal(Id),
}

impl End {
    pub fn cell(self, maze: &Maze) -> Id {
        if let Self::Goal(goal) = self { goal } else { maze.start_id() }
    }

    pub fn nearest_goal(maze: &Maze, place: Vec2) -> Option<Self> {
        let distance = |&cell: &Id| centre_of(maze.grid(), cell).distance(place);
        let goals = maze.goal_ids().iter().copied();
        goals.min_by(|one, other| distance(one).total_cmp(&distance(other))).map(Self::Goal)
    }

    /// The new start or the new goals, when this one is moved to `cell`.
    pub fn moved_to(self, cell: Cell, maze: &Maze) -> (Option<Cell>, Vec<Cell>) {
        let Self::Goal(held) = self else { return (Some(cell), Vec::new()) };
        let moved = |&goal: &Id| if goal == held { cell } else { maze.grid().cell(goal) };
        (None, maze.goal_ids().iter().map(moved).collect())
    }
}

/// How near the pointer must be, in cells. Marks stay large on a large map.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Reach(f32);

impl Reach {
    /// In points.
    pub const OF_A_MOUSE: f32 = 10.0;
    pub const OF_A_FINGER: f32 = 22.0;

    /// Both are in points.
    pub fn new(reach: f32, cell_size: f32) -> Self {
        let (least, most) = REACH_IN_CELLS;
        Self((reach / cell_size).clamp(least, most))
    }

    /// The end that a press picks up.
    pub fn end_at(self, maze: &Maze, place: Vec2) -> Option<End> {
        let distance = |end: End| centre_of(maze.grid(), end.cell(maze)).distance(place);
        let goal = End::nearest_goal(maze, place)?;
        let nearest = if distance(End::Start) < distance(goal) { End::Start } else { goal };
        (distance(nearest) < self.0).then_some(nearest)
    }

    /// Where an end is put down. Where cells are smaller than the pointer, nobody can aim for an open one.
    pub fn open_cell_at(self, maze: &Maze, place: Vec2) -> Option<Id> {
        let reach = self.0 as i32;
        let offsets =
            (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
        let cells = offsets.filter_map(|by| Some((cell_under(maze, place + by.as_vec2())?, by)));
        let open = cells.filter(|&(cell, _)| maze.is_open(cell));
        open.min_by_key(|(_, by)| by.length_squared()).map(|(cell, _)| cell)
    }
}
