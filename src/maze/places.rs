//! The marked cells of a maze: its start and its goals.

use std::str::FromStr;

use super::cell_data::{GOAL, set_bits};
use super::{Cell, Id, Maze, MazeError};

impl Maze {
    /// Where a route begins.
    pub fn start(&self) -> Cell {
        self.grid.cell(self.start)
    }

    /// The cells where a route may end. There is at least one.
    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        self.goals.iter().map(|&goal| self.grid.cell(goal))
    }

    /// Moves the start to an open cell.
    pub fn set_start(&mut self, cell: Cell) -> Result<(), MazeError> {
        self.start = self.open_id(cell)?;
        Ok(())
    }

    /// Replaces the goals with one or more open cells.
    pub fn set_goals(&mut self, cells: impl IntoIterator<Item = Cell>) -> Result<(), MazeError> {
        let goals: Vec<Id> =
            cells.into_iter().map(|cell| self.open_id(cell)).collect::<Result<_, _>>()?;
        if goals.is_empty() {
            return Err(MazeError::NoGoal);
        }
        self.place_ends(self.start, &goals);
        Ok(())
    }

    pub(crate) fn start_id(&self) -> Id {
        self.start
    }

    pub(crate) fn goal_ids(&self) -> &[Id] {
        &self.goals
    }

    pub(crate) fn is_goal(&self, id: Id) -> bool {
        self.data(id).contents & GOAL != 0
    }

    /// Sets the start and goals to cells that are known to be open. Repeated goals count once.
    pub(crate) fn place_ends(&mut self, start: Id, goals: &[Id]) {
        self.start = start;
        for old in std::mem::take(&mut self.goals) {
            self.flag(old, GOAL, false);
        }
        for &goal in goals {
            if !self.is_goal(goal) {
                self.flag(goal, GOAL, true);
                self.goals.push(goal);
            }
        }
    }

    /// Puts the start and goal on the first and last open cell in reading order.
    pub(crate) fn place_default_ends(&mut self) -> Result<(), MazeError> {
        let mut open = self.grid.ids().filter(|&id| self.is_open(id));
        let first = open.next().ok_or(MazeError::AllSolid)?;
        let last = open.next_back().unwrap_or(first);
        self.place_ends(first, &[last]);
        Ok(())
    }

    /// Puts the start on the leftmost open cell and the goal on the rightmost, the way that a text is
    /// read. Of several, it takes the middle one.
    pub(crate) fn place_ends_at_the_sides(&mut self) {
        let open = self.grid.ids().filter(|&id| self.is_open(id));
        let across = |id| self.grid.exact_centre(id)[0];
        let end = |pick: fn(f64, f64) -> f64| {
            let furthest = open.clone().map(across).reduce(pick)?;
            let cells: Vec<Id> = open.clone().filter(|&id| across(id) == furthest).collect();
            Some(cells[cells.len() / 2])
        };
        if let Some((start, goal)) = end(f64::min).zip(end(f64::max)) {
            self.place_ends(start, &[goal]);
        }
    }

    /// Moves any end that is on a solid tile to where it would be by default, if any cell is open.
    /// One goal among several is dropped instead.
    pub(super) fn move_ends_off_solid(&mut self) {
        let mut open = self.grid.ids().filter(|&id| self.is_open(id));
        let start = Some(self.start).filter(|&id| self.is_open(id)).or_else(|| open.clone().next());
        let mut goals: Vec<Id> =
            self.goals.iter().copied().filter(|&id| self.is_open(id)).collect();
        if goals.is_empty() {
            goals.extend(open.next_back());
        }
        if let Some(start) = start {
            self.place_ends(start, &goals);
        }
    }

    /// The number of `cell`, open or solid, or why the maze has no such cell.
    #[inline]
    pub(crate) fn find(&self, cell: Cell) -> Result<Id, MazeError> {
        let id = self.grid.find(cell)?;
        if self.is_outside(id) { Err(MazeError::Masked(cell)) } else { Ok(id) }
    }

    /// The number of `cell`, or why nothing can stand there.
    #[inline]
    pub(crate) fn open_id(&self, cell: Cell) -> Result<Id, MazeError> {
        let id = self.find(cell)?;
        if self.is_open(id) { Ok(id) } else { Err(MazeError::Solid(cell)) }
    }

    /// The numbers of `cells`, open or solid, which must all be in the maze.
    pub(crate) fn ids_of(
        &self,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Vec<Id>, MazeError> {
        cells.into_iter().map(|cell| self.find(cell)).collect()
    }

    /// The numbers of `goals`, open or solid. There must be some, and all in the maze.
    pub(crate) fn ids_of_goals(
        &self,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Vec<Id>, MazeError> {
        let ids = self.ids_of(goals)?;
        if ids.is_empty() { Err(MazeError::NoGoal) } else { Ok(ids) }
    }

    pub(super) fn flag(&mut self, id: Id, flag: u8, on: bool) {
        set_bits(&mut self.cells[id as usize].contents, flag, on);
    }
}

impl FromStr for Cell {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        text.split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
            .ok_or_else(|| MazeError::NotACell(text.into()))
    }
}
