//! Changing a searcher's maze, for every kind of unit.

use std::convert::Infallible;

use super::{Searcher, SearcherError};
use crate::maze::{Cell, Edit};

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
        let solver = self.solver();
        let (real, others) = self.kinds.split_first_mut().expect("there is always the real map");
        if edit.inverse(&real.map) == edit {
            return Ok(());
        }
        real.try_apply(edit, |maze| solver.check(maze))?;
        if self.own == 0 {
            self.stepping.note_edit(edit);
        }
        for (kind, index) in others.iter_mut().zip(1..) {
            for edit in real.map.edits_for(&kind.map, edit) {
                if edit.inverse(&kind.map) != edit {
                    let Ok(()) = kind.try_apply(edit, |_| Ok::<_, Infallible>(()));
                    if self.own == index {
                        self.stepping.note_edit(edit);
                    }
                }
            }
        }
        Ok(())
    }
}
