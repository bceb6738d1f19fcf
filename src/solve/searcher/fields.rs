//! Keeping fields up with a searcher's map, and moving a crowd along them.

use super::{Searcher, SearcherError};
use crate::solve::crowd::{Misplaced, Team};
use crate::solve::{CrowdUnit, DistanceField};

impl Searcher {
    /// Brings a field up to date with the map, for the same rules and goals. It is then just what a
    /// new one would be.
    ///
    /// For a [`field`](Self::field) of this searcher, the work is that of the cells whose costs have
    /// changed, and none if no edit has been made. Any other field is made afresh the first time.
    pub fn mend(&mut self, field: &mut DistanceField) -> Result<(), SearcherError> {
        self.mend_and_find_kind(field).map(|_| ())
    }

    fn mend_and_find_kind(&mut self, field: &mut DistanceField) -> Result<usize, SearcherError> {
        if field.grid() != self.maze().grid() {
            return Err(SearcherError::OtherMap);
        }
        let index =
            self.kind_with(&field.rules).map_or_else(|| self.kind_under(field.rules), Ok)?;
        let kind = &self.kinds[index];
        if field.revision != Some(kind.journal.revision) {
            match field.revision.and_then(|revision| kind.journal.touched_since(revision)) {
                Some(cells) => field.mend(&kind.map, &cells),
                None => field.make_again(&kind.map),
            }
            field.revision = Some(kind.journal.revision);
        }
        Ok(index)
    }

    /// Moves every unit by at most one move, along its field and by that field's rules. It
    /// [mends](Self::mend) the fields first.
    ///
    /// No two units end on one tile or swap places, and two narrow ones never cross on a diagonal.
    /// One that is in the way is pushed aside, and those that have been longest on their way go
    /// first. If two units overlap to begin with, that is an error, and none moves.
    ///
    /// ```
    /// use mazewright::{Cell, CrowdUnit, Maze, Searcher, Solver};
    ///
    /// let [west, bay, east] = [(0, 0), (3, 1), (6, 0)].map(Cell::from);
    /// let corridor = Maze::from_tiles(7, 2, |cell| cell.y == 1 && cell != bay)?;
    /// let mut searcher = Searcher::new(Solver::ASTAR, corridor)?;
    /// let mut fields = [searcher.field([east])?, searcher.field([west])?];
    /// let mut units = [CrowdUnit::new(west, 0), CrowdUnit::new(east, 1)];
    /// for _ in 0..20 {
    ///     searcher.step_crowd(&mut units, &mut fields)?;
    /// }
    /// assert_eq!(units.map(|unit| unit.cell), [east, west]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step_crowd<'a>(
        &mut self,
        units: impl IntoIterator<Item = &'a mut CrowdUnit>,
        fields: &mut [DistanceField],
    ) -> Result<(), SearcherError> {
        let kinds = fields.iter_mut().map(|field| self.mend_and_find_kind(field));
        let kinds: Vec<usize> = kinds.collect::<Result<_, _>>()?;
        let team = |(&kind, field): (&usize, _)| Team { map: &self.kinds[kind].map, field };
        let teams: Vec<Team> = kinds.iter().zip(&*fields).map(team).collect();
        let mut units: Vec<&mut CrowdUnit> = units.into_iter().collect();
        self.pibt.step(&mut units, &teams).map_err(|misplaced| match misplaced {
            Misplaced::NoTeam(field) => SearcherError::NoSuchField(field),
            Misplaced::OffMap(error) => error.into(),
            Misplaced::Overlap(tile) => SearcherError::Overlap(tile),
        })
    }
}
