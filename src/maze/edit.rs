//! Changing one tile, wall or link of a finished maze.

use super::{Cell, Dir, Id, Maze, MazeError, Terrain};

/// A change that is known to be allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Tile(Id, Terrain),
    Wall(Id, Dir, bool),
    AddPortal([Id; 2]),
    RemovePortal(Id),
    /// Its bridge, and one of its rails.
    AddTunnel(Id, Dir),
    RemoveTunnel(Id),
}

impl Edit {
    pub fn tile(maze: &Maze, cell: Cell, cost: Option<u8>) -> Result<Self, MazeError> {
        let (id, terrain) = (maze.find(cell)?, Terrain::of_tile(cell, cost)?);
        // On a copy of a unit's map, its rules still hold.
        let is_forbidden = terrain.is_open() && maze.rules.price(terrain) == 0;
        let terrain = if is_forbidden { Terrain::BARRED } else { terrain };
        if !terrain.is_open() && maze.is_open(id) && maze.open_cells() == 1 {
            return Err(MazeError::AllSolid);
        }
        Ok(Self::Tile(id, terrain))
    }

    pub fn wall(maze: &Maze, one: Cell, other: Cell, standing: bool) -> Result<Self, MazeError> {
        let (id, side) = maze.side_between(one, other)?;
        Ok(Self::Wall(id, side, standing))
    }

    pub fn portal(maze: &Maze, one: Cell, other: Cell) -> Result<Self, MazeError> {
        maze.portal_ends(one, other).map(Self::AddPortal)
    }

    pub fn tunnel(maze: &Maze, one: Cell, other: Cell) -> Result<Self, MazeError> {
        maze.tunnel_place(one, other).map(|(bridge, side)| Self::AddTunnel(bridge, side))
    }

    /// The edit that would take this one back, but for any link or end that goes with a tile or wall.
    pub fn inverse(self, maze: &Maze) -> Self {
        match self {
            Self::Tile(id, _) => Self::Tile(id, maze.data(id).terrain()),
            Self::Wall(id, side, _) => Self::Wall(id, side, maze.walls(id).has(side)),
            Self::AddPortal([end, _]) => Self::RemovePortal(end),
            Self::RemovePortal(id) => {
                maze.partner(id).map_or(self, |end| Self::AddPortal([id, end]))
            }
            Self::AddTunnel(bridge, _) => Self::RemoveTunnel(bridge),
            Self::RemoveTunnel(bridge) => {
                maze.rails(bridge).first().map_or(self, |side| Self::AddTunnel(bridge, side))
            }
        }
    }

    /// Every cell whose cost or legal moves it may change. Ask before it is applied.
    pub fn touched_cells(self, maze: &Maze) -> Vec<Id> {
        let mut cells = Vec::with_capacity(10);
        match self {
            Self::AddPortal(ends) => cells.extend(ends),
            Self::RemovePortal(id) => cells.extend([id].into_iter().chain(maze.partner(id))),
            Self::AddTunnel(bridge, _) | Self::RemoveTunnel(bridge) => {
                cells.extend(maze.neighbour_ids(bridge));
            }
            Self::Tile(id, _) | Self::Wall(id, ..) => {
                cells.extend([id].into_iter().chain(maze.linked_ids(id)));
                // A diagonal move depends on all four squares round its corner.
                let ways = maze.sides(id).union(maze.grid().diagonals());
                cells.extend(ways.into_iter().filter_map(|dir| maze.grid().beyond(id, dir)));
            }
        }
        cells
    }
}

impl Maze {
    /// Sets what entering a cell costs, from 1 to 9, or makes it solid with `None`.
    ///
    /// A tile that becomes solid loses its portal and tunnels. If it was the start or the only goal, that moves
    /// to the first or the last open cell. The last open tile cannot become solid.
    pub fn set_tile(&mut self, cell: Cell, cost: Option<u8>) -> Result<(), MazeError> {
        Edit::tile(self, cell, cost).map(|edit| self.apply(edit))
    }

    /// Whether a thin wall stands between two cells that share a side.
    pub fn has_wall(&self, one: Cell, other: Cell) -> bool {
        self.side_between(one, other).is_ok_and(|(id, side)| self.walls(id).has(side))
    }

    /// Builds or removes the thin wall between two cells that share a side. A tunnel under
    /// it goes with it.
    pub fn set_wall(&mut self, one: Cell, other: Cell, standing: bool) -> Result<(), MazeError> {
        Edit::wall(self, one, other, standing).map(|edit| self.apply(edit))
    }

    /// Joins two open cells that do not touch and have no portal yet.
    pub fn add_portal(&mut self, one: Cell, other: Cell) -> Result<(), MazeError> {
        Edit::portal(self, one, other).map(|edit| self.apply(edit))
    }

    /// Removes the portal at `cell`, if there is one, and gives the cell of its other end.
    pub fn remove_portal(&mut self, cell: Cell) -> Option<Cell> {
        let other = self.portal(cell)?;
        self.remove_portal_at(self.grid.id(cell)?);
        Some(other)
    }

    /// Joins two squares of a row or column by a tunnel under the one between them, the bridge,
    /// which must have a wall towards each. No cell can be both a bridge and the mouth of a tunnel.
    ///
    /// ```
    /// use mazewright::{Cell, Maze};
    ///
    /// let mut maze = Maze::from_tiles(3, 3, |_| false)?;
    /// let [left, bridge, right] = [0, 1, 2].map(|x| Cell::new(x, 1));
    /// maze.set_wall(left, bridge, true)?;
    /// maze.set_wall(bridge, right, true)?;
    /// maze.add_tunnel(left, right)?;
    /// assert!(maze.moves(left).any(|way| way == (right, 2.0)));
    /// # Ok::<(), mazewright::MazeError>(())
    /// ```
    pub fn add_tunnel(&mut self, one: Cell, other: Cell) -> Result<(), MazeError> {
        Edit::tunnel(self, one, other).map(|edit| self.apply(edit))
    }

    /// Removes the tunnel under `bridge`, if there is one, and gives its mouths.
    pub fn remove_tunnel(&mut self, bridge: Cell) -> Option<[Cell; 2]> {
        let mouths = self.tunnel_under(bridge)?;
        self.fill_in(self.grid.id(bridge)?);
        Some(mouths)
    }

    pub(crate) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Tile(id, terrain) => {
                self.set_terrain(id, terrain);
                if !terrain.is_open() && (id == self.start || self.is_goal(id)) {
                    self.move_ends_off_solid();
                }
            }
            Edit::Wall(id, side, standing) => self.set_side(id, side, standing),
            Edit::AddPortal(ends) => self.link_portal(ends),
            Edit::RemovePortal(id) => self.remove_portal_at(id),
            Edit::AddTunnel(bridge, side) => self.dig(bridge, side),
            Edit::RemoveTunnel(bridge) => self.fill_in(bridge),
        }
    }

    fn side_between(&self, one: Cell, other: Cell) -> Result<(Id, Dir), MazeError> {
        let (id, beyond) = (self.find(one)?, self.find(other)?);
        let side = self.grid.touching(id, beyond).filter(|&side| self.sides(id).has(side));
        Ok((id, side.ok_or(MazeError::NotNeighbours(one, other))?))
    }
}
