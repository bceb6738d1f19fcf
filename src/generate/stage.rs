//! What every generator and extra is: a stepper that changes a maze a little at a time.

use super::{Dice, Shortfall};
use crate::maze::{Dir, Dirs, Id, Maze};

/// One visible step of making a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// The cell being worked on.
    pub cell: Id,
    pub act: Act,
}

/// What a step did. The inspector lights the lines of pseudocode that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    /// Broke a wall or opened a tile.
    Carve,
    /// Did so by the algorithm's second rule, such as after being stuck.
    Branch,
    /// Built a wall, or put something in a cell.
    Build,
    /// Moved and changed nothing.
    Wander,
}

impl Act {
    pub(super) fn at(self, cell: Id) -> Progress {
        Progress::Stepped(Step { cell, act: self })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Stepped(Step),
    /// Did some work with nothing to show for it yet.
    Working,
    Done,
}

/// A cell's part in a generator's working state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shade {
    Plain,
    /// Not in the maze yet.
    Unreached,
    /// May be joined next.
    Frontier,
    /// On the trail, or in the row or chamber being worked on.
    Active,
    /// In the numbered set of connected cells.
    Set(u32),
}

pub(super) trait Stage: Send + Sync {
    /// Does a bounded amount of work, with at most one visible step in it.
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress;

    /// Says that nobody will look at the maze until the stage is done.
    fn go_unwatched(&mut self) {}

    /// Called only for cells being drawn, so a run that is not shown does no extra work.
    fn shade(&self, _maze: &Maze, _cell: Id) -> Shade {
        Shade::Plain
    }

    /// The walk to draw as a line, if the algorithm keeps one.
    fn trail(&self) -> &[Id] {
        &[]
    }

    /// Once done: the start and goal, if they are not the first and last open cell.
    fn ends(&self) -> Option<(Id, Id)> {
        None
    }

    /// Once done: why the stage could not do all that it was asked to.
    fn shortfall(&self) -> Option<Shortfall> {
        None
    }

    /// Once done: the generator that it has prepared the maze for, if that is its work.
    fn successor(&mut self, _maze: &Maze) -> Option<Box<dyn Stage>> {
        None
    }

    /// Advances up to `times` times behind one dynamic call, and says whether it is done.
    fn advance_many(&mut self, maze: &mut Maze, dice: &mut Dice, times: u32) -> bool {
        (0..times).any(|_| self.advance(maze, dice) == Progress::Done)
    }
}

/// Whether a cell of a maze that began fully walled has been carved into.
#[inline]
pub(super) fn is_visited(maze: &Maze, cell: Id) -> bool {
    !maze.exits(cell).is_empty()
}

/// The walls of `cell` with an unvisited cell behind them.
#[inline(always)]
pub(super) fn unvisited_sides(maze: &Maze, cell: Id) -> Dirs {
    maze.grid().sides_towards(cell, maze.walls(cell), |next| !is_visited(maze, next))
}

/// The walls of `cell` with a visited cell behind them.
pub(super) fn visited_sides(maze: &Maze, cell: Id) -> Dirs {
    maze.walls(cell).without(unvisited_sides(maze, cell))
}

/// Breaks a random wall into an unvisited cell, and gives that cell.
#[inline(always)]
pub(super) fn carve_onward(maze: &mut Maze, dice: &mut Dice, from: Id) -> Option<Id> {
    let side: Dir = dice.direction(unvisited_sides(maze, from))?;
    Some(maze.carve(from, side))
}

/// `Plain` for a visited cell or the mouth of a tunnel, `Unreached` for any other.
pub(super) fn shade_by_visit(maze: &Maze, cell: Id) -> Shade {
    if is_visited(maze, cell) || !maze.tunnel_sides(cell).is_empty() {
        Shade::Plain
    } else {
        Shade::Unreached
    }
}

/// `Active` for a visited cell that the maze can still grow from.
pub(super) fn shade_by_growth(maze: &Maze, cell: Id) -> Shade {
    match shade_by_visit(maze, cell) {
        Shade::Plain if !unvisited_sides(maze, cell).is_empty() => Shade::Active,
        shade => shade,
    }
}
