//! A search that runs for a budget of steps, and resumes.

use super::kind::Kind;
use super::snapshot::Snapshot;
use super::stepping_state::{Progress, Stepping};
use super::{SearchEvent, Searcher};
use crate::maze::{Cell, Id, Maze, MazeError};
use crate::solve::{Count, Log, Outcome, Route, Solution};

/// Events are passed on after so many advances, so that few wait in memory.
const ADVANCES_IN_A_BATCH: u32 = 1024;
/// Edits could spoil the answer of every run, so after so many it is found within one call.
const MOST_RUNS: u32 = 5;

impl Searcher {
    /// Sets the ends of the search that [`resume`](Self::resume) runs. All must be open. Until this
    /// is called, they are the maze's own.
    pub fn begin(
        &mut self,
        start: Cell,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<(), MazeError> {
        let (start, goals) = self.open_ends(start, goals)?;
        let snapshot = self.stepping.snapshot.take();
        self.stepping = Stepping { start, goals, progress: Progress::NotBegun, runs: 0, snapshot };
        Ok(())
    }

    /// Goes on for at most `steps` steps, each a bounded amount of work, and tells `watch` what it
    /// does. Once the search has ended, it gives the answer: on a maze that was not edited meanwhile,
    /// what [`solve`](Self::solve) would. Other searches and questions do not disturb it.
    ///
    /// It ends however often the maze is edited, and its answer is true of the maze as it is then: a
    /// route is legal and has its present cost, and "no path" means that there is none.
    ///
    /// - The first two times, an edit makes it begin again, with [`SearchEvent::Began`].
    /// - After that it runs to its end on the maze as it was at the last `Began`, so it may miss a
    ///   shortcut that has opened since. It begins again only if its answer is no longer true.
    /// - If that is so of the fifth run, the same call gets the answer from [`route`](Self::route),
    ///   whatever `steps` is.
    ///
    /// An edit after the end makes the next call begin a new search. If the start or every goal is
    /// solid, there is no path.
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
    pub fn resume(&mut self, steps: u32, watch: impl FnMut(SearchEvent)) -> Option<Solution> {
        self.go_on(steps, Some(watch))
    }

    /// As `resume`, but quicker, since it records nothing.
    #[cfg(feature = "game")]
    pub(crate) fn resume_unwatched(&mut self, steps: u32) -> Option<Solution> {
        self.go_on(steps, None::<fn(SearchEvent)>)
    }

    fn go_on(
        &mut self,
        mut steps: u32,
        mut watch: Option<impl FnMut(SearchEvent)>,
    ) -> Option<Solution> {
        loop {
            let (count, snapshot) = match (&mut self.stepping.progress, &mut self.stepping.snapshot)
            {
                (Progress::NotBegun, _) => {
                    watch.iter_mut().for_each(|watch| watch(SearchEvent::Began));
                    self.stepping.progress = self.begin_run();
                    continue;
                }
                (Progress::Ended(solution), _) => return Some(solution.clone()),
                (Progress::Running(count), Some(snapshot)) if steps > 0 => (count, snapshot),
                _ => return None,
            };
            let Snapshot { maze, search, events, advances, .. } = snapshot;
            let batch = steps.min(ADVANCES_IN_A_BATCH);
            (steps, *advances) = (steps - batch, *advances + u64::from(batch));
            let outcome = match &mut watch {
                None => search.run(maze, batch, count),
                Some(watch) => {
                    let outcome = search.record(maze, batch, events);
                    for event in events.drain(..) {
                        count.record(event);
                        watch(SearchEvent::of(event, maze.grid()));
                    }
                    outcome
                }
            };
            if let Some(outcome) = outcome {
                let (expanded, peak_open) = (count.0, search.peak_open());
                let answer =
                    if snapshot.is_current() { Some(outcome) } else { self.update(outcome) };
                self.stepping.progress = answer.map_or(Progress::NotBegun, |outcome| {
                    Progress::Ended(Solution { outcome, expanded, peak_open })
                });
            }
        }
    }

    fn begin_run(&mut self) -> Progress {
        let goals = self.stepping.open_goals(self.walkable());
        if goals.is_empty() {
            return Progress::Ended(Solution::NO_PATH);
        }
        let Kind { solver, map, .. } = &mut self.kinds[self.own];
        map.place_ends(self.stepping.start, &goals);
        self.stepping.snapshot = Some(Snapshot::begin(self.stepping.snapshot.take(), *solver, map));
        self.stepping.runs += 1;
        Progress::Running(Count::default())
    }

    /// The answer for the maze as it is now, given one from before some edits. `None` asks for
    /// another run.
    fn update(&mut self, outcome: Outcome) -> Option<Outcome> {
        let (start, goals) = (self.stepping.start, self.stepping.open_goals(self.walkable()));
        match outcome {
            Outcome::Found(route) if is_legal(&route, self.walkable()) => {
                Some(Outcome::Found(Route::along(self.walkable(), route.ids().to_vec())))
            }
            _ if goals.is_empty() || !self.navigator().reaches_any(start, &goals) => {
                Some(Outcome::NoPath)
            }
            _ if self.stepping.runs < MOST_RUNS => None,
            _ => self.navigator().route_between(start, &goals).map(Outcome::Found),
        }
    }
}

fn is_legal(route: &Route, maze: &Maze) -> bool {
    let is_move = |pair: &[Id]| maze.move_between(pair[0], pair[1]).is_some();
    maze.is_open(route.ids()[0]) && route.ids().windows(2).all(is_move)
}
