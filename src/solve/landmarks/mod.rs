//! Landmarks: a guess at the cost left that knows about walls and mud.
//!
//! Each cell stores its distance from a few far-off cells. If a cell is 80 from a landmark and the
//! goal is 30 from it, the two are at least 50 apart. That guess is consistent as long as no two
//! neighbours' distances differ by more than the move between them. Shutting a door keeps that true,
//! so only an edit that opens a way or lowers a cost needs mending.
//!
//! A distance must be the same both ways, though a move pays only for the cell that it enters. So
//! here a move pays half for each of its two cells, and the guess makes up for the halves at the
//! ends of the route. Distances are doubled, to keep those halves whole.

mod distances;
mod pruned_flood;
mod survey;

use std::sync::Arc;

use distances::{Column, FAR, HALF, MOST_LANDMARKS, Row, half, least_price};
pub(super) use survey::CELLS_A_CANDIDATE;
use survey::Survey;

use super::cost::Cost;
use super::flood::Flood;
use crate::maze::{Id, Maze};

/// With more, the table would be over 128 MiB.
const MOST_CELLS: u32 = 2048 * 2048;
/// What mending takes for each cell, in nanoseconds on a usual machine.
const WORK_TO_MEND: usize = 24;

/// All work on them comes in slices of a few microseconds, and the map may change between any two.
#[derive(Clone, Default)]
pub(super) struct Landmarks {
    rows: Arc<Vec<Row>>,
    /// For each landmark, the cells where its distances may have become too high.
    unmended: Vec<Vec<Id>>,
    /// The work on the last landmark, until it is in the rows.
    survey: Option<Survey>,
    /// Where the next one goes: the cell that is farthest from the others.
    next_place: Option<Id>,
    /// The landmark that is being mended.
    mending: Option<(usize, Box<Flood>)>,
}

impl Landmarks {
    pub fn fit(maze: &Maze) -> bool {
        maze.grid().len() <= MOST_CELLS
    }

    /// A copy with rows of its own. Shared ones would be copied later, in the middle of some route.
    pub fn unshared(&self) -> Self {
        Self { rows: Arc::new(self.rows.to_vec()), ..self.clone() }
    }

    pub fn are_begun(&self) -> bool {
        !self.unmended.is_empty()
    }

    /// Begins the next landmark. The others will be in the region of the first.
    pub fn add(&mut self, maze: &Maze, place: Id) {
        self.survey = Some(Survey::new(maze, place));
        self.unmended.push(Vec::new());
    }

    /// Does a slice of work, and says about how many nanoseconds that took, or `None` if there is none.
    pub fn work(&mut self, maze: &Maze) -> Option<usize> {
        let rows = Arc::make_mut(&mut self.rows);
        if let Some((column, flood)) = &mut self.mending {
            let cells = flood.advance(maze, &mut Column { rows, column: *column });
            self.mending.take_if(|_| cells.is_none());
            return Some(WORK_TO_MEND * (1 + cells.unwrap_or(0)));
        }
        let surveyed = self.unmended.len() - usize::from(self.survey.is_some());
        if let Some(column) = self.unmended[..surveyed].iter().position(|cells| !cells.is_empty()) {
            let (cells, mut flood) =
                (std::mem::take(&mut self.unmended[column]), Box::<Flood>::default());
            let work = WORK_TO_MEND * cells.len();
            flood.begin(&mut Column { rows, column }, least_price(maze), cells);
            self.mending = Some((column, flood));
            return Some(work);
        }
        match &mut self.survey {
            Some(survey) => survey.advance(maze, rows, surveyed).or_else(|| {
                self.next_place = self.survey.take()?.farthest();
                Some(0)
            }),
            None => {
                let place = self.next_place.take().filter(|_| surveyed < MOST_LANDMARKS)?;
                self.add(maze, place);
                Some(0)
            }
        }
    }

    /// Hears of an edit, in which only the moves into and out of these cells have changed.
    pub fn note_edit(&mut self, maze: &Maze, cells: &[Id]) {
        // After this many edits, it is better to choose landmarks afresh.
        if self.unmended.iter().any(|cells| cells.len() > maze.grid().len() as usize) {
            *self = Self::default();
        }
        if self.are_begun() {
            self.survey.iter_mut().for_each(Survey::note_edit);
            let rows = Arc::make_mut(&mut self.rows);
            for &cell in cells {
                rows.get_mut(cell as usize)
                    .into_iter()
                    .for_each(|Row(row)| row[HALF] = half(maze, cell));
            }
            self.unmended.iter_mut().for_each(|unmended| unmended.extend(cells));
        }
    }

    /// The guess at the cost to the maze's goals, by the landmarks that need no mending.
    pub fn guide(&self, maze: &Maze) -> Option<Guide> {
        let (mut low, mut high) = ([0; _], [FAR; _]);
        let goals = maze.goal_ids().iter().map(|&goal| &self.rows[goal as usize].0);
        let surveyed = self.unmended.len() - usize::from(self.survey.is_some());
        let in_mending = self.mending.as_ref().map(|&(column, _)| column);
        let is_mended =
            |&column: &usize| self.unmended[column].is_empty() && in_mending != Some(column);
        let mut usable = (0..surveyed).filter(is_mended).peekable();
        usable.peek()?;
        for column in usable {
            low[column] = goals.clone().map(|row| row[column]).min()?;
            high[column] = goals.clone().map(|row| row[column]).max()?;
        }
        let goal_half = goals.map(|row| row[HALF]).min()?;
        Some(Guide { rows: self.rows.clone(), low: Row(low), high: Row(high), goal_half })
    }
}

/// The landmarks, fitted to the goals of one search. Drop it before they change, or they are copied.
#[derive(Clone)]
pub(crate) struct Guide {
    rows: Arc<Vec<Row>>,
    /// The range of the goals' distances. A column that is not in use has the widest range.
    low: Row,
    high: Row,
    goal_half: i32,
}

impl Guide {
    #[inline(always)]
    pub(super) fn at(&self, cell: Id) -> Cost {
        let (Row(row), Row(low), Row(high)) = (&self.rows[cell as usize], &self.low, &self.high);
        let gap = |column: usize| (low[column] - row[column]).max(row[column] - high[column]);
        let widest = (0..row.len()).map(gap).fold(0, i32::max);
        (widest + self.goal_half - row[HALF]).max(0) as Cost / 2
    }
}
