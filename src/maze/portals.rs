//! Portals: links between any two cells that do not touch.

use super::cell_data::PORTAL;
use super::{Cell, Id, Maze, MazeError};

impl Maze {
    /// The two ends of every portal, in the order that they were added.
    pub fn portals(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.portals.iter().map(|pair| pair.map(|end| self.grid.cell(end)))
    }

    /// The other end of the portal at `cell`, if there is one.
    pub fn portal(&self, cell: Cell) -> Option<Cell> {
        Some(self.grid.cell(self.partner(self.grid.id(cell)?)?))
    }

    /// The pairs of portal cells, in the order that they were added.
    pub(crate) fn portal_ids(&self) -> &[[Id; 2]] {
        &self.portals
    }

    pub(crate) fn has_portal(&self, id: Id) -> bool {
        self.data(id).has_portal()
    }

    /// The other end of the portal at `id`, if there is one.
    pub(crate) fn partner(&self, id: Id) -> Option<Id> {
        self.partners.get(&id).copied()
    }

    /// The numbers of two cells that a new portal may join.
    pub(super) fn portal_ends(&self, one: Cell, other: Cell) -> Result<[Id; 2], MazeError> {
        let pair = [self.open_id(one)?, self.open_id(other)?];
        if let Some(&taken) = pair.iter().find(|&&end| self.has_portal(end)) {
            return Err(MazeError::PortalTaken(self.grid.cell(taken)));
        }
        // Otherwise two different moves could join the same two cells.
        if one == other || self.grid.touching(pair[0], pair[1]).is_some() {
            return Err(MazeError::PortalTooShort(one, other));
        }
        if self.link_between(pair[0], pair[1]).is_some() {
            return Err(MazeError::AlreadyLinked(one, other));
        }
        Ok(pair)
    }

    pub(super) fn link_portal(&mut self, pair: [Id; 2]) {
        for [end, partner] in [pair, [pair[1], pair[0]]] {
            self.flag(end, PORTAL, true);
            self.partners.insert(end, partner);
        }
        self.portals.push(pair);
    }

    /// Removes the portal at `id`, if there is one, with its other end.
    pub(crate) fn remove_portal_at(&mut self, id: Id) {
        if self.has_portal(id) {
            for end in [id, self.partners[&id]] {
                self.flag(end, PORTAL, false);
                self.partners.remove(&end);
            }
            self.portals.retain(|pair| !pair.contains(&id));
        }
    }
}
