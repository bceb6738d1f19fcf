//! The straight runs of jump point search, 64 cells at a time.
//!
//! For each of the four directions, the cells are numbered in the order that a run passes them,
//! with a bit that says whether it ends there. The next end is then a count of trailing zeros.
//! A word is worked out when a run first comes to it, so a short search in a huge map pays little.

use std::hint::select_unpredictable;

use crate::maze::{Cell, Dir, Dirs, Id, Maze};

/// For 64 cells, which of them end a run, and which are no jump point. Every cell is one or both,
/// so a word of zeros is one that is still to be worked out.
type Word = [u64; 2];

/// A cell's number by rows and by columns.
#[derive(Clone, Copy)]
pub(super) struct Place([u32; 2]);

impl Place {
    #[inline]
    pub fn of(maze: &Maze, cell: Id) -> Self {
        let Cell { x, y } = maze.grid().cell(cell);
        Self([cell, x * maze.height() + y])
    }

    #[inline]
    pub fn cell(self) -> Id {
        self.0[0]
    }

    #[inline]
    pub fn after(self, maze: &Maze, dir: Dir, moves: u32) -> Self {
        let ((dx, dy), Self([by_rows, by_columns])) = (dir.delta(), self);
        let (dx, dy) = (dx * moves as i32, dy * moves as i32);
        Self([
            by_rows.wrapping_add_signed(dy * maze.width() as i32 + dx),
            by_columns.wrapping_add_signed(dx * maze.height() as i32 + dy),
        ])
    }
}

/// Where a run ended.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub moves: u32,
    /// Whether it came to a goal or a forced turn, not to an obstacle.
    pub is_jump: bool,
}

pub(super) struct Scans {
    /// The words of all four directions, taking turns.
    words: Vec<Word>,
    last_cell: Id,
    /// The goals that the words were worked out for.
    goals: Vec<Id>,
}

impl Scans {
    pub fn new(maze: &Maze) -> Self {
        let cells = maze.grid().len();
        // A run along the last line ends one past the last cell.
        let words = vec![[0; 2]; 4 * (cells as usize / 64 + 1)];
        Self { words, last_cell: cells - 1, goals: maze.goal_ids().to_vec() }
    }

    /// Forgets the words that are out of date now that the goals have moved.
    pub fn move_goals(&mut self, maze: &Maze) {
        let old = std::mem::replace(&mut self.goals, maze.goal_ids().to_vec());
        for &goal in old.iter().chain(maze.goal_ids()) {
            for dir in Dirs::STRAIGHT {
                let index = index(self.number(Place::of(maze, goal), dir), dir);
                self.words[index] = [0; 2];
            }
        }
    }

    #[inline(always)]
    fn number(&self, place: Place, dir: Dir) -> u32 {
        let forwards = place.0[usize::from(dir.index() / 2 % 2)];
        select_unpredictable(dir.index().is_multiple_of(2), forwards, self.last_cell - forwards)
    }

    /// Runs straight to the next goal, forced turn or obstacle.
    #[inline(always)]
    pub fn run(&mut self, maze: &Maze, from: Place, dir: Dir) -> Run {
        let start = self.number(from, dir);
        let mut next = start + 1;
        loop {
            let [ends, plain] = match self.words[index(next, dir)] {
                [ends, plain] if ends | plain == 0 => self.work_out(maze, next, dir),
                word => word,
            };
            let ahead = ends >> (next % 64);
            if ahead != 0 {
                let end = next + ahead.trailing_zeros();
                return Run { moves: end - start, is_jump: plain >> (end % 64) & 1 == 0 };
            }
            next = (next | 63) + 1;
        }
    }

    #[cold]
    #[inline(never)]
    fn work_out(&mut self, maze: &Maze, number: u32, dir: Dir) -> Word {
        let (first, [mut passed, mut jumps]) = (number & !63, [0_u64; 2]);
        // The end of a line has no exit onward, so no run passes from one line to the next.
        let mut cells = self.cells_from(maze, first.saturating_sub(1), dir);
        let before = if first == 0 { None } else { cells.next() };
        let mut before = before.map_or(Dirs::NONE, |cell| maze.exits(cell));
        for (bit, cell) in (0..64).zip(cells) {
            let exits = maze.exits(cell);
            let is_jump = maze.is_goal(cell) | !forced_turns(before, exits, dir).is_empty();
            passed |= u64::from(before.has(dir) & !is_jump) << bit;
            jumps |= u64::from(before.has(dir) & is_jump) << bit;
            before = exits;
        }
        self.words[index(number, dir)] = [!passed, !jumps];
        [!passed, !jumps]
    }

    /// The cells in the order of `dir`, from the one with this number.
    fn cells_from(&self, maze: &Maze, number: u32, dir: Dir) -> impl Iterator<Item = Id> + use<> {
        let (last, (dx, dy)) = (self.last_cell, dir.delta());
        let (stride, mut forwards) = match dy {
            0 => (1, number),
            _ => (maze.width(), number % maze.height() * maze.width() + number / maze.height()),
        };
        (number..last + 1).map(move |_| {
            let cell = if dx + dy > 0 { forwards } else { last - forwards };
            forwards += stride;
            // From the foot of one column to the head of the next.
            forwards -= if forwards > last { last } else { 0 };
            cell
        })
    }
}

#[inline(always)]
fn index(number: u32, dir: Dir) -> usize {
    number as usize / 64 * 4 + usize::from(dir.index())
}

/// The sides that are open after a move in `dir` but were blocked before it.
#[inline]
pub(super) fn forced_turns(before: Dirs, after: Dirs, dir: Dir) -> Dirs {
    after.without(before).without(dir.opposite())
}
