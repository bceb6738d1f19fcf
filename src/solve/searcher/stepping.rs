//! A search that runs for a budget of steps, and resumes.

use super::Searcher;
use crate::maze::{Cell, Grid, Id, Maze, MazeError};
use crate::solve::cost::in_moves;
use crate::solve::{Count, Event, Outcome, Side, Solution};

/// Events are passed on after so many advances, so that few wait in memory.
const ADVANCES_IN_A_BATCH: u32 = 1024;

/// Something that a search did. `from_goals` marks the half of a two-way search that begins at the
/// goals, and the filling by `dead-end`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum SearchEvent {
    /// The search begins, or begins again. Earlier events no longer hold.
    Began,
    /// A cell joins the open list or stack, or gets a better way, which comes from `parent` and has
    /// this `cost`. Where the search begins, a cell is its own parent.
    #[non_exhaustive]
    Opened { cell: Cell, parent: Cell, cost: f64, from_goals: bool },
    /// A cell is taken up. [`Solution::expanded`] counts these.
    #[non_exhaustive]
    Expanded { cell: Cell, from_goals: bool },
    /// A cell leaves the open list or stack without being taken up.
    #[non_exhaustive]
    Dropped { cell: Cell, from_goals: bool },
    /// Iterative deepening begins a pass, which enters no cell whose f is over `bound`.
    #[non_exhaustive]
    Pass { bound: f64 },
}

impl SearchEvent {
    fn of(event: Event, grid: &Grid) -> Self {
        let from_goals = |side| side == Side::Second;
        match event {
            Event::Reached { side, cell, parent, g } => Self::Opened {
                cell: grid.cell(cell),
                parent: grid.cell(parent),
                cost: in_moves(g),
                from_goals: from_goals(side),
            },
            Event::Taken { side, cell } => {
                Self::Expanded { cell: grid.cell(cell), from_goals: from_goals(side) }
            }
            Event::Dropped { side, cell } => {
                Self::Dropped { cell: grid.cell(cell), from_goals: from_goals(side) }
            }
            Event::Pass { bound } => Self::Pass { bound: in_moves(bound) },
        }
    }
}

/// The search that `resume` carries on.
pub(super) struct Stepping {
    start: Id,
    goals: Vec<Id>,
    progress: Progress,
}

enum Progress {
    NotBegun,
    Running(Count),
    Ended(Solution),
}

impl Stepping {
    pub fn new(maze: &Maze) -> Self {
        Self {
            start: maze.start_id(),
            goals: maze.goal_ids().to_vec(),
            progress: Progress::NotBegun,
        }
    }

    pub fn interrupt(&mut self) {
        self.progress = Progress::NotBegun;
    }
}

impl Searcher {
    /// Sets the ends of the search that [`resume`](Self::resume) runs. All must be open. Until this
    /// is called, they are the maze's own.
    pub fn begin(
        &mut self,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<(), MazeError> {
        let (start, goals) = self.open_ends(start, goals)?;
        self.stepping = Stepping { start, goals, progress: Progress::NotBegun };
        Ok(())
    }

    /// Goes on for at most `steps` steps, each a bounded amount of work, and tells `watch` what it
    /// does. Once the search has ended, it gives what [`solve`](Self::solve) would.
    ///
    /// After an edit or another search by this searcher, it begins again, so its answer always fits
    /// the maze as it is. If by then the start or every goal is solid, there is no path.
    ///
    /// ```
    /// use mazewright::{Cell, Maze, SearchEvent, Searcher, Solver};
    ///
    /// let mut searcher = Searcher::new(Solver::BFS, Maze::from_tiles(40, 40, |_| false)?)?;
    /// searcher.begin(Cell::new(0, 0), [Cell::new(39, 39)])?;
    /// let mut explored = Vec::new();
    /// let solution = loop {
    ///     // Once a frame:
    ///     let ended = searcher.resume(100, |event| {
    ///         if let SearchEvent::Expanded { cell, .. } = event {
    ///             explored.push(cell);
    ///         }
    ///     });
    ///     if let Some(solution) = ended {
    ///         break solution;
    ///     }
    /// };
    /// assert_eq!(explored.len() as u64, solution.expanded());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resume(
        &mut self,
        mut steps: u32,
        mut watch: impl FnMut(SearchEvent),
    ) -> Option<Solution> {
        if let Progress::NotBegun = self.stepping.progress {
            watch(SearchEvent::Began);
            self.stepping.progress = self.begin_stepping();
        }
        loop {
            let expanded = match &mut self.stepping.progress {
                Progress::Ended(solution) => return Some(solution.clone()),
                Progress::Running(Count(expanded)) if steps > 0 => expanded,
                _ => return None,
            };
            let batch = steps.min(ADVANCES_IN_A_BATCH);
            let outcome = self.search.record(&self.walkable, batch, &mut self.events);
            for event in self.events.drain(..) {
                *expanded += u64::from(matches!(event, Event::Taken { .. }));
                watch(SearchEvent::of(event, self.walkable.grid()));
            }
            steps -= batch;
            if let Some(outcome) = outcome {
                let (expanded, peak_open) = (*expanded, self.search.peak_open());
                self.stepping.progress = Progress::Ended(Solution { outcome, expanded, peak_open });
            }
        }
    }

    /// As `resume`, but quicker, since it records nothing.
    pub(crate) fn resume_unwatched(&mut self, steps: u32) -> Option<Solution> {
        if let Progress::NotBegun = self.stepping.progress {
            self.stepping.progress = self.begin_stepping();
        }
        if let Progress::Running(count) = &mut self.stepping.progress {
            let outcome = self.search.run(&self.walkable, steps, count)?;
            let (expanded, peak_open) = (count.0, self.search.peak_open());
            self.stepping.progress = Progress::Ended(Solution { outcome, expanded, peak_open });
        }
        self.resume(0, |_| {})
    }

    fn begin_stepping(&mut self) -> Progress {
        let (start, mut goals) = (self.stepping.start, self.stepping.goals.clone());
        goals.retain(|&goal| self.walkable.is_open(goal));
        if goals.is_empty() || !self.walkable.is_open(start) {
            return Progress::Ended(Solution {
                outcome: Outcome::NoPath,
                expanded: 0,
                peak_open: 0,
            });
        }
        self.restart(start, &goals);
        Progress::Running(Count::default())
    }
}
