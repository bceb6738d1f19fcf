//! Where the start and goals go in a maze that was read with some of them unmarked.

use crate::document::Fault;
use crate::maze::{Grid, Id, Maze, MazeError};
use crate::problem::Map;

/// The start and goals that a file marks.
#[derive(Default)]
pub(crate) struct MarkedEnds {
    /// With the line that it is on.
    start: Option<(Id, usize)>,
    goals: Vec<Id>,
}

/// Which of the start and goals were guessed, because the file did not mark them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Guessed {
    pub(crate) start: bool,
    pub(crate) goals: bool,
    /// What each was taken from, unless it was the usual rule.
    pub(crate) from: Option<[&'static str; 2]>,
}

impl Guessed {
    pub(crate) fn from(start: &'static str, goals: &'static str) -> Self {
        Self { start: true, goals: true, from: Some([start, goals]) }
    }

    pub(crate) fn note(self, map: &Map) -> Option<String> {
        let start = map.name(map.start());
        let goals = || map.goals().iter().map(|&goal| map.name(goal)).collect::<Vec<_>>().join(" ");
        let (noun, pronoun) = match map.goals() {
            [_] => ("the goal", "it is"),
            _ => ("the goals", "they are"),
        };
        if let Some([one, other]) = self.from {
            let start = self.start.then(|| format!("{one} was used as the start, {start}"));
            let goals = self.goals.then(|| format!("{other} was used as {noun}, {}", goals()));
            let both: Vec<String> = start.into_iter().chain(goals).collect();
            return Some(both.join("; ")).filter(|note| !note.is_empty());
        }
        Some(match (self.start, self.goals) {
            (true, true) => {
                format!("no ends are marked, so the start is {start} and {noun} {}", goals())
            }
            (true, false) => format!("no start is marked, so it is {start}"),
            (false, true) => format!("no goal is marked, so {pronoun} {}", goals()),
            (false, false) => return None,
        })
    }
}

impl MarkedEnds {
    pub fn at(start: Option<Id>, goals: Vec<Id>) -> Self {
        Self { start: start.map(|cell| (cell, 0)), goals }
    }

    /// Takes from `other` what it does not mark itself.
    pub fn or(self, other: Self) -> Self {
        let goals = if self.goals.is_empty() { other.goals } else { self.goals };
        Self { start: self.start.or(other.start), goals }
    }

    /// Without the marks that are on solid cells.
    pub fn on_floor(mut self, maze: &Maze) -> Self {
        self.start.take_if(|(cell, _)| !maze.is_open(*cell));
        self.goals.retain(|&cell| maze.is_open(cell));
        self
    }

    pub fn mark_start(&mut self, cell: Id, line: usize, column: usize) -> Result<(), Fault> {
        match *self.start.get_or_insert((cell, line)) {
            (first, _) if first == cell => Ok(()),
            (_, first) => Err(Fault::at(
                line,
                column,
                format!("a second start; the first is on line {first}"),
            )),
        }
    }

    pub fn mark_goal(&mut self, cell: Id) {
        self.goals.push(cell);
    }

    /// Places the marks, taking any that are missing from `start` and `goals`.
    pub fn place_or(self, maze: &mut Maze, start: Id, goals: &[Id]) -> Guessed {
        let goals = if self.goals.is_empty() { goals } else { &self.goals };
        maze.place_ends(self.start.map_or(start, |(cell, _)| cell), goals);
        Guessed { start: self.start.is_none(), goals: self.goals.is_empty(), from: None }
    }

    /// Places the marks on a tile map, whose gaps are its open border cells.
    pub fn place_on_tiles(self, maze: &mut Maze) -> Result<Guessed, MazeError> {
        let gaps = gaps(maze.grid(), |cell| maze.is_open(cell));
        self.place(maze, gaps)
    }

    /// Places the marks. Missing ones go to the outer wall's gaps if there are exactly two, and
    /// otherwise to the first and last open cell.
    pub fn place(self, maze: &mut Maze, gaps: Vec<Vec<Id>>) -> Result<Guessed, MazeError> {
        maze.place_default_ends()?;
        let [mut way_in, mut way_out] = <[Vec<Id>; 2]>::try_from(gaps)
            .unwrap_or_else(|_| [vec![maze.start_id()], maze.goal_ids().to_vec()]);
        if self.start.is_some_and(|(start, _)| way_out.contains(&start))
            || self.goals.iter().any(|goal| way_in.binary_search(goal).is_ok())
        {
            std::mem::swap(&mut way_in, &mut way_out);
        }
        Ok(self.place_or(maze, way_in[0], &way_out[..1]))
    }
}

/// The runs of border cells that are open to the outside, all in reading order.
pub(crate) fn gaps(grid: &Grid, is_open: impl Fn(Id) -> bool) -> Vec<Vec<Id>> {
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let mut border: Vec<Id> = grid.row(0).chain((1..=bottom).map(|y| grid.at(right, y))).collect();
    if right > 0 && bottom > 0 {
        border.extend((0..right).rev().map(|x| grid.at(x, bottom)));
        border.extend((1..bottom).rev().map(|y| grid.at(0, y)));
        // The border is a ring: begin at a wall, so that no run is cut in two.
        let wall = border.iter().position(|&cell| !is_open(cell));
        border.rotate_left(wall.unwrap_or(0));
    }
    let runs = border.split(|&cell| !is_open(cell)).filter(|run| !run.is_empty());
    let mut runs: Vec<Vec<Id>> = runs.map(<[Id]>::to_vec).collect();
    runs.iter_mut().for_each(|run| run.sort_unstable());
    runs.sort_unstable();
    runs
}
