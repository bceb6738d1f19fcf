//! Changing a searcher's maze, and mending what it knows.

use super::{Searcher, SearcherError};
use crate::maze::{Cell, Dirs, Edit, Id};

/// An edit that the solver could not work with is refused: `jps` takes no thin walls, portals or
/// unequal costs.
impl Searcher {
    /// As [`Maze::set_tile`](crate::Maze::set_tile): a cost from 1 to 9, or `None` for solid.
    pub fn set_tile(&mut self, cell: Cell, cost: Option<u8>) -> Result<(), SearcherError> {
        self.try_edit(Edit::tile(self.maze(), cell, cost)?)
    }

    /// Builds or removes the thin wall between two cells that share a side.
    pub fn set_wall(
        &mut self,
        one: Cell,
        other: Cell,
        standing: bool,
    ) -> Result<(), SearcherError> {
        self.try_edit(Edit::wall(self.maze(), one, other, standing)?)
    }

    /// Joins two open cells that do not touch and have no portal yet.
    pub fn add_portal(&mut self, one: Cell, other: Cell) -> Result<(), SearcherError> {
        self.try_edit(Edit::portal(self.maze(), one, other)?)
    }

    /// Removes the portal at `cell`, if there is one, and gives the cell of its other end.
    pub fn remove_portal(&mut self, cell: Cell) -> Option<Cell> {
        let other = self.maze().portal(cell)?;
        self.try_edit(Edit::RemovePortal(self.maze().find(cell).ok()?)).ok()?;
        Some(other)
    }

    /// As [`Maze::add_tunnel`](crate::Maze::add_tunnel).
    pub fn add_tunnel(&mut self, one: Cell, other: Cell) -> Result<(), SearcherError> {
        self.try_edit(Edit::tunnel(self.maze(), one, other)?)
    }

    /// Removes the tunnel under `bridge`, if there is one, and gives its mouths.
    pub fn remove_tunnel(&mut self, bridge: Cell) -> Option<[Cell; 2]> {
        let mouths = self.maze().tunnel_under(bridge)?;
        self.try_edit(Edit::RemoveTunnel(self.maze().find(bridge).ok()?)).ok()?;
        Some(mouths)
    }

    pub(crate) fn try_edit(&mut self, edit: Edit) -> Result<(), SearcherError> {
        let inverse = edit.inverse(self.maze());
        if inverse == edit {
            return Ok(());
        }
        // Asked first: a tile that becomes solid takes its links with it.
        let before = Before::of(self, edit);
        let maze = self.wide.as_mut().map_or(&mut self.walkable, |wide| &mut wide.maze);
        maze.apply(edit);
        if let Err(refusal) = self.solver.check(maze) {
            maze.apply(inverse);
            return Err(refusal.into());
        }
        let Some(wide) = &self.wide else {
            self.mend(edit, before);
            return Ok(());
        };
        for edit in wide.maze.edits_for_unit_width(edit, wide.width) {
            if edit.inverse(&self.walkable) != edit {
                let before = Before::of(self, edit);
                self.walkable.apply(edit);
                self.mend(edit, before);
            }
        }
        Ok(())
    }

    fn mend(&mut self, edit: Edit, Before { cells, ways }: Before) {
        self.stepping.note_edit(edit);
        self.search.forget(&self.walkable, &cells);
        self.landmarks.note_edit(&self.walkable, &cells);
        self.regions.iter_mut().for_each(|it| it.note_edit(&self.walkable, &cells, &ways));
        self.regions.take_if(|regions| regions.is_worn());
    }
}

/// The cells that an edit may change and, if the regions will ask, their legal moves until then.
struct Before {
    cells: Vec<Id>,
    ways: Vec<Dirs>,
}

impl Before {
    fn of(Searcher { walkable, regions, .. }: &Searcher, edit: Edit) -> Self {
        let cells = edit.touched_cells(walkable);
        let ways =
            regions.iter().flat_map(|_| &cells).map(|&cell| walkable.ways_out(cell)).collect();
        Self { cells, ways }
    }
}
