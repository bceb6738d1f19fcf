//! Closing some cells for the length of one question, and then opening them just as they were.
//!
//! An edit cannot do that, since a tile that becomes solid loses its links. Here only the bits that
//! say which moves are legal are changed. The lists of portals, the counts and the ends stay.

use super::cell_data::{CellData, GOAL, PORTAL, set_bits};
use super::{Dir, Dirs, Edit, Id, Maze, Terrain};

/// What the cells were like before they were closed.
#[must_use]
pub(crate) struct Closure {
    /// Every cell whose legal moves may change, in order.
    pub touched: Vec<Id>,
    before: Vec<(CellData, u8)>,
}

impl Closure {
    /// Ask before the `cells` are closed.
    pub fn of(maze: &Maze, cells: &[Id]) -> Self {
        let around = |&id: &Id| Edit::Tile(id, Terrain::SOLID).touched_cells(maze);
        let mut touched: Vec<Id> = cells.iter().flat_map(around).collect();
        touched.sort_unstable();
        touched.dedup();
        let before = touched.iter().map(|&id| (maze.data(id), maze.tunnel_bits(id))).collect();
        Self { touched, before }
    }
}

impl Maze {
    /// Makes the cells [solid](Terrain::SOLID) or [barred](Terrain::BARRED) until `reopen`. Nothing
    /// may edit the maze meanwhile.
    pub(crate) fn close(&mut self, cells: &[Id], terrain: Terrain) {
        for &id in cells {
            if self.data(id).terrain() == Terrain::SOLID {
                continue;
            }
            for side in self.exits(id) {
                let (other, back) = (self.grid.step(id, side), self.grid.back(id, side));
                set_bits(&mut self.cells[other as usize].exits, Dirs::from(back).bits(), false);
            }
            for end in self.partner(id).into_iter().chain([id]) {
                self.flag(end, PORTAL, false);
            }
            self.tunnel_sides(id).into_iter().for_each(|side| self.close_tunnel(id, side));
            if let Some(side) = self.rails(id).first().filter(|_| terrain == Terrain::SOLID) {
                self.close_tunnel(self.grid.step(id, side.opposite()), side);
            }
            let data = &mut self.cells[id as usize];
            data.set_terrain(terrain);
            data.exits = 0;
        }
    }

    fn close_tunnel(&mut self, mouth: Id, side: Dir) {
        let far_mouth = self.grid.beyond_bridge(mouth, side);
        for (mouth, side) in [(mouth, side), (far_mouth, side.opposite())] {
            set_bits(&mut self.tunnels.cells[mouth as usize], Dirs::from(side).bits(), false);
        }
    }

    pub(crate) fn reopen(&mut self, Closure { touched, before }: &Closure) {
        for (&id, &(data, tunnel_bits)) in touched.iter().zip(before) {
            // A search may have moved the goals.
            let is_goal = self.is_goal(id);
            self.cells[id as usize] = data;
            self.flag(id, GOAL, is_goal);
            if let Some(bits) = self.tunnels.cells.get_mut(id as usize) {
                *bits = tunnel_bits;
            }
        }
    }
}
