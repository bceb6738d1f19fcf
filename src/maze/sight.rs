//! What can be seen from a cell: along every open corridor and tunnel that leaves it.

use super::{Diagonals, Dirs, Id, Maze};

impl Maze {
    /// To see a cell is to know what it is made of, and its own walls. Some are listed twice.
    pub(crate) fn in_view(&self, from: Id) -> Vec<Id> {
        let mut in_view = vec![from];
        for dir in self.exits(from).union(self.tunnel_sides(from)) {
            let onward = |&cell: &Id| Some(self.follow(cell, self.way_towards(cell, dir)?));
            // A ring with no wall across it comes back round.
            let corridor =
                std::iter::successors(onward(&from), onward).take_while(|&cell| cell != from);
            in_view.extend(corridor.take(self.width().max(self.height()) as usize));
        }
        // A bridge is seen from either mouth of its tunnel.
        let bridges: Vec<Id> = in_view.iter().flat_map(|&cell| self.bridges_beside(cell)).collect();
        // Solid tiles are the walls of a tile map, so those beside a corridor are seen with it.
        let blocking = |cell| self.sides(cell).without(self.walls(cell)).without(self.exits(cell));
        let beside = |&cell: &Id| blocking(cell).into_iter().map(move |to| self.follow(cell, to));
        in_view.extend(in_view.iter().flat_map(beside).collect::<Vec<_>>());
        in_view.extend(bridges);
        let corners = match self.diagonals {
            Diagonals::Squeeze => Dirs::DIAGONAL,
            _ => self.ways_out(from).among(Dirs::COMPASS),
        };
        in_view.extend(corners.into_iter().filter_map(|dir| self.grid.beyond(from, dir)));
        in_view.retain(|&cell| !self.is_outside(cell));
        in_view
    }
}
