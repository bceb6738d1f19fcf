//! A stepped search's own map and working memory, which edits and other searches leave alone.

use crate::maze::{Edit, Id, Maze};
use crate::solve::{Event, NewSearch, Search, Solver};

/// Past about one edit for so many cells, a new copy is quicker than catching up.
const CELLS_A_MISSED_EDIT: usize = 64;

pub(super) struct Snapshot {
    /// The map as it was when the search last began.
    pub maze: Maze,
    pub search: Box<dyn Search>,
    /// What the search recorded, and has not been passed on.
    pub events: Vec<Event>,
    /// The edits since then, or `None` if they were too many to keep.
    missed: Option<Vec<Edit>>,
}

impl Snapshot {
    /// Begins a search on `current`, between its own ends. The `old` snapshot saves copying it.
    pub fn begin(old: Option<Self>, solver: Solver, current: &Maze) -> Self {
        let Some(Self { mut maze, mut search, mut events, missed: Some(missed) }) = old else {
            let NewSearch { search, opening, .. } = solver.begin_unchecked(current);
            return Self {
                maze: current.clone(),
                search,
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
        Self { maze, search, events, missed: Some(Vec::new()) }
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
