//! A stepped search's own map and working memory, which edits and other searches leave alone.

use crate::maze::{Edit, Id, Maze};
use crate::solve::{Count, Event, NewSearch, Search, Solver};

/// Past about one edit for so many cells, a new copy is quicker than catching up.
const CELLS_A_MISSED_EDIT: usize = 64;

pub(super) struct Snapshot {
    /// The map as it was when the search last began.
    pub maze: Maze,
    solver: Solver,
    pub search: Box<dyn Search>,
    /// How many advances it has been given since then.
    pub advances: u64,
    /// What the search recorded, and has not been passed on.
    pub events: Vec<Event>,
    /// The edits since then, or `None` if they were too many to keep.
    missed: Option<Vec<Edit>>,
}

impl Snapshot {
    /// Begins a search on `current`, between its own ends. The `old` snapshot saves copying it.
    pub fn begin(old: Option<Self>, solver: Solver, current: &Maze) -> Self {
        let Some(Self { mut maze, mut search, mut events, missed: Some(missed), .. }) = old else {
            let NewSearch { search, opening, .. } = solver.begin_unchecked(current);
            return Self {
                maze: current.clone(),
                solver,
                search,
                advances: 0,
                events: opening,
                missed: Some(Vec::new()),
            };
        };
        for edit in missed {
            let cells: Vec<Id> = edit.touched_cells(&maze);
            maze.apply(edit);
            search.forget(&maze, &cells);
        }
        maze.place_ends(current.start_id(), current.goal_ids());
        restart_search(&mut search, solver, &maze, &mut events);
        Self { maze, solver, search, advances: 0, events, missed: Some(Vec::new()) }
    }

    pub fn note_edit(&mut self, edit: Edit) {
        self.missed.iter_mut().for_each(|missed| missed.push(edit));
        let most = 16 + self.maze.grid().len() as usize / CELLS_A_MISSED_EDIT;
        self.missed.take_if(|missed| missed.len() > most);
    }

    pub fn is_current(&self) -> bool {
        self.missed.as_ref().is_some_and(Vec::is_empty)
    }
}

/// A search cannot be copied, so the copy's is run again as far as this one has come.
impl Clone for Snapshot {
    fn clone(&self) -> Self {
        let mut search = self.solver.begin_unchecked(&self.maze).search;
        let mut left = self.advances;
        while left > 0 {
            let times = u32::try_from(left).unwrap_or(u32::MAX);
            let has_ended = search.run(&self.maze, times, &mut Count::default()).is_some();
            left = if has_ended { 0 } else { left - u64::from(times) };
        }
        let (maze, events, missed) = (self.maze.clone(), self.events.clone(), self.missed.clone());
        Self { maze, search, events, missed, ..*self }
    }
}

/// Begins a search again between the ends of `maze`, in the same memory if the solver can.
pub(super) fn restart_search(
    search: &mut Box<dyn Search>,
    solver: Solver,
    maze: &Maze,
    opening: &mut Vec<Event>,
) {
    opening.clear();
    if !search.restart(maze, opening) {
        let new_search = solver.begin_unchecked(maze);
        (*search, *opening) = (new_search.search, new_search.opening);
    }
}
