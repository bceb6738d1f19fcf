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
    /// What a move in each direction adds to a place.
    steps: [[i32; 2]; 8],
    /// The goals that the words were worked out for.
    goals: Vec<Id>,
}

impl Scans {
    pub fn new(maze: &Maze) -> Self {
        let cells = maze.grid().len();
        // A run along the last line ends one past the last cell.
        let words = vec![[0; 2]; 4 * (cells as usize / 64 + 1)];
        let steps = std::array::from_fn(|index| {
            let (dx, dy) = Dir::from_index(index as u8).delta();
            [dy * maze.width() as i32 + dx, dx * maze.height() as i32 + dy]
        });
        Self { words, last_cell: cells - 1, steps, goals: maze.goal_ids().to_vec() }
    }

    #[inline(always)]
    pub fn beyond(&self, Place(from): Place, dir: Dir, moves: u32) -> Place {
        let step = self.steps[usize::from(dir.index() % 8)];
        Place([0, 1].map(|axis| from[axis].wrapping_add_signed(step[axis] * moves as i32)))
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
        let forwards = select_unpredictable(dir.index() < 2, place.0[0], place.0[1]);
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
        // Each of the 64 cells, after the one before them. The end of a line has no exit onward,
        // so no run passes from one line to the next.
        let (mut exits, first) = ([0; 65], number & !63);
        self.read_exits(maze, first.saturating_sub(1), dir, &mut exits[usize::from(first == 0)..]);
        let (mut entered, mut turns) = ([0; 64], [0; 64]);
        for cell in 0..64 {
            let (before, after) = (Dirs::from_bits(exits[cell]), Dirs::from_bits(exits[cell + 1]));
            entered[cell] = u8::from(before.has(dir));
            // With the mark taken off the cell before, a goal shows as a turn.
            let before = before.among(Dirs::STRAIGHT);
            turns[cell] = u8::from(!forced_turns(before, after, dir).is_empty());
        }
        let (entered, turns) = (packed(&entered), packed(&turns));
        let word = [!entered | turns, !(entered & turns)];
        self.words[index(number, dir)] = word;
        word
    }

    /// The exits of the cells in the order of `dir` from the one with this number, with a fifth
    /// bit that marks a goal.
    fn read_exits(&self, maze: &Maze, mut number: u32, dir: Dir, mut exits: &mut [u8]) {
        let (last, is_across) = (self.last_cell, dir.index() < 2);
        let line = if is_across { last + 1 } else { maze.height() };
        while number <= last && !exits.is_empty() {
            let forwards =
                if is_across { number } else { number % line * maze.width() + number / line };
            let mut cell = if dir.index().is_multiple_of(2) { forwards } else { last - forwards };
            let length = exits.len().min((line - number % line) as usize);
            let (along_this_line, rest) = exits.split_at_mut(length);
            for exits in along_this_line {
                *exits = maze.exits(cell).bits() | u8::from(maze.is_goal(cell)) << 4;
                cell = maze.grid().square_step(cell, dir);
            }
            (number, exits) = (number + length as u32, rest);
        }
    }
}

/// Bytes that are 0 or 1, as bits. One multiplication gathers eight in its top byte.
fn packed(bytes: &[u8; 64]) -> u64 {
    let eight = |bytes| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes.as_chunks().0.iter().rfold(0, |bits, &bytes| bits << 8 | eight(bytes))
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
