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

/// Beside a cell's exits, the bit that marks a goal.
const GOAL: u8 = 4;

/// A cell's number by rows and by columns.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Place([u32; 2]);

impl Place {
    #[inline]
    pub fn of(maze: &Maze, cell: Id) -> Self {
        let Cell { x, y } = maze.grid().square_cell(cell);
        Self([cell, x * maze.height() + y])
    }

    #[inline]
    pub fn cell(self) -> Id {
        self.0[0]
    }
}

/// Where a straight run begins, and which way it goes.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Ray {
    number: u32,
    dir: Dir,
}

/// Where a run ended.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Run {
    pub moves: u32,
    /// Whether it came to a goal or a forced turn, not to an obstacle.
    pub is_jump: bool,
}

pub(in crate::solve) struct Scans {
    /// The words of all four directions, interleaved.
    words: Vec<Word>,
    /// The last number of the last word that has a cell. Left and up count down from it.
    last: u32,
    /// What a move in each direction adds to the number of a ray in each direction.
    shifts: [[i32; 4]; 8],
    /// The goals that the words were worked out for.
    goals: Vec<Id>,
}

impl Scans {
    pub fn new(maze: &Maze) -> Self {
        let last = (maze.grid().len() - 1) | 63;
        // A run along the last line may end in a word past that.
        let mut words = vec![[0; 2]; 4 * (last as usize / 64 + 2)];
        words.iter_mut().rev().take(4).for_each(|word| *word = [!0; 2]);
        let shifts = std::array::from_fn(|index| {
            let (dx, dy) = Dir::from_index(index as u8).delta();
            let (right, down) = (dy * maze.width() as i32 + dx, dx * maze.height() as i32 + dy);
            [right, -right, down, -down]
        });
        Self { words, last, shifts, goals: maze.goal_ids().to_vec() }
    }

    /// Forgets the words that are out of date now that the goals have moved.
    pub fn move_goals(&mut self, maze: &Maze) {
        let old = std::mem::replace(&mut self.goals, maze.goal_ids().to_vec());
        self.forget(maze, &old);
        self.forget(maze, maze.goal_ids());
    }

    /// Forgets the words that depend on these cells: their own, and that of the next in each run.
    pub fn forget(&mut self, maze: &Maze, cells: &[Id]) {
        for &cell in cells {
            for dir in Dirs::STRAIGHT {
                let own = self.ray(Place::of(maze, cell), dir).number;
                for number in [own, self.last.min(own + 1)] {
                    self.words[index(number, dir)] = [0; 2];
                }
            }
        }
    }

    #[inline(always)]
    pub fn ray(&self, Place([by_rows, by_columns]): Place, dir: Dir) -> Ray {
        let forwards = select_unpredictable(dir.index() < 2, by_rows, by_columns);
        let is_forwards = dir.index().is_multiple_of(2);
        Ray { number: select_unpredictable(is_forwards, forwards, self.last - forwards), dir }
    }

    /// The parallel ray that begins so many moves away.
    #[inline(always)]
    pub fn shifted(&self, Ray { number, dir }: Ray, by: Dir, moves: u32) -> Ray {
        let shift = self.shifts[usize::from(by.index() % 8)][usize::from(dir.index() % 4)];
        Ray { number: number.wrapping_add_signed(shift * moves as i32), dir }
    }

    /// Runs straight to the next goal, forced turn or obstacle.
    #[inline(always)]
    pub fn run(&mut self, maze: &Maze, Ray { number: start, dir }: Ray) -> Run {
        let mut next = start + 1;
        loop {
            let [ends, plain] = self.words[index(next, dir)];
            let ahead = ends >> (next % 64);
            if ahead != 0 {
                let end = next + ahead.trailing_zeros();
                return Run { moves: end - start, is_jump: plain >> (end % 64) & 1 == 0 };
            } else if ends | plain == 0 {
                self.work_out(maze, next, dir);
            } else {
                next = (next | 63) + 1;
            }
        }
    }

    pub fn work_out_all(&mut self, maze: &Maze) {
        for dir in Dirs::FORWARD {
            (0..self.last).step_by(64).for_each(|number| self.work_out(maze, number, dir));
        }
    }

    /// Fills in the word with this number in it, and the one for the same cells the other way.
    #[cold]
    #[inline(never)]
    fn work_out(&mut self, maze: &Maze, number: u32, dir: Dir) {
        let forwards = Dir::from_index(dir.index() & !1);
        let first = if dir == forwards { number } else { self.last - number } & !63;
        // With the cell before and the cell after. The end of a line has no exit onward, so no
        // run passes from one line to the next.
        let mut cells = [0; 66];
        read_exits(maze, first.saturating_sub(1), forwards, &mut cells[usize::from(first == 0)..]);
        let [before, own, after] = [0, 1, 2].map(|skipped| &cells[skipped..skipped + 64]);
        let sideways = Dirs::STRAIGHT.without(forwards).without(forwards.opposite()).bits();
        let word = |behind: &[u8], back: Dir| {
            let entered = packed(|cell| own[cell] >> back.index() & 1 == 1);
            let turns = packed(|cell| own[cell] & (sideways & !behind[cell] | 1 << GOAL) != 0);
            [!entered | turns, !(entered & turns)]
        };
        self.words[index(first, forwards)] = word(before, forwards.opposite());
        self.words[index(self.last - first, forwards.opposite())] =
            word(after, forwards).map(u64::reverse_bits);
    }
}

/// The exits and goal marks of the cells by rows or by columns, from the one with this number.
fn read_exits(maze: &Maze, mut number: u32, dir: Dir, mut exits: &mut [u8]) {
    let (cells, is_across) = (maze.grid().len(), dir == Dir::RIGHT);
    let (line, stride) = if is_across { (cells, 1) } else { (maze.height(), maze.width()) };
    while number < cells && !exits.is_empty() {
        let first = number % line * stride + number / line;
        let length = exits.len().min((line - number % line) as usize);
        let (along_this_line, rest) = exits.split_at_mut(length);
        let cells = maze.exits_and_goals(first, stride, length as u32);
        for (bits, (exits, is_goal)) in along_this_line.iter_mut().zip(cells) {
            *bits = exits.bits() | u8::from(is_goal) << GOAL;
        }
        (number, exits) = (number + length as u32, rest);
    }
}

/// 64 answers as bits. One multiplication gathers eight bytes of 0 or 1 in its top byte.
#[inline(always)]
fn packed(answer: impl Fn(usize) -> bool) -> u64 {
    let bytes: [u8; 64] = std::array::from_fn(|cell| answer(cell).into());
    let eight = |bytes| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes.as_chunks().0.iter().rfold(0, |bits, &bytes| bits << 8 | eight(bytes))
}

#[inline(always)]
fn index(number: u32, dir: Dir) -> usize {
    number as usize / 64 * 4 + usize::from(dir.index())
}
