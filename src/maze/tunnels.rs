//! Tunnels: links that pass under one square, the bridge, from the cell on one side to that on the other.
//!
//! Those two cells are the tunnel's mouths. The walls between them and the bridge are its rails, and
//! it lasts while they stand. No cell is both a bridge and a mouth.

use super::cell_data::{Tunnels, set_bits};
use super::{Cell, Dir, Dirs, Id, Maze, MazeError};

const RAILS_SHIFT: u32 = 4;

impl Maze {
    /// The two mouths of every tunnel, the left or upper one first. The cell between them is its
    /// bridge, and they come in the reading order of those.
    pub fn tunnels(&self) -> impl Iterator<Item = [Cell; 2]> {
        let mouths = self.bridge_ids().filter_map(|bridge| self.mouths(bridge));
        mouths.map(|pair| pair.map(|mouth| self.grid.cell(mouth)))
    }

    /// The mouths of the tunnel that passes under `cell`, if that is a bridge.
    pub fn tunnel_under(&self, cell: Cell) -> Option<[Cell; 2]> {
        Some(self.mouths(self.grid.id(cell)?)?.map(|mouth| self.grid.cell(mouth)))
    }

    pub(crate) fn tunnel_count(&self) -> u32 {
        self.tunnels.count
    }

    #[inline(always)]
    pub(super) fn tunnel_bits(&self, id: Id) -> u8 {
        self.tunnels.cells.get(id as usize).copied().unwrap_or(0)
    }

    /// The sides of a mouth that tunnels pass under.
    #[inline(always)]
    pub(crate) fn tunnel_sides(&self, id: Id) -> Dirs {
        Dirs::from_bits(self.tunnel_bits(id)).among(Dirs::STRAIGHT)
    }

    /// The two sides of a bridge that its tunnel passes under.
    pub(crate) fn rails(&self, id: Id) -> Dirs {
        Dirs::from_bits(self.tunnel_bits(id) >> RAILS_SHIFT)
    }

    pub(crate) fn is_bridge(&self, id: Id) -> bool {
        !self.rails(id).is_empty()
    }

    pub(crate) fn bridge_ids(&self) -> impl Iterator<Item = Id> {
        (0..self.tunnels.cells.len() as Id).filter(|&id| self.is_bridge(id))
    }

    /// The cells on either side of a bridge, the left or upper one first.
    pub(crate) fn mouths(&self, bridge: Id) -> Option<[Id; 2]> {
        let side = self.rails(bridge).first()?;
        Some([side.opposite(), side].map(|side| self.grid.step(bridge, side)))
    }

    /// The bridges that the tunnels of a mouth pass under.
    pub(crate) fn bridges_beside(&self, mouth: Id) -> impl Iterator<Item = Id> + use<> {
        let grid = self.grid;
        self.tunnel_sides(mouth).into_iter().map(move |side| grid.step(mouth, side))
    }

    /// The cell that a move passes under, if it takes a tunnel.
    pub(crate) fn bridge_between(&self, from: Id, to: Id) -> Option<Id> {
        let leads_there = |&side: &Dir| self.grid.beyond_bridge(from, side) == to;
        self.tunnel_sides(from).into_iter().find(leads_there).map(|side| self.grid.step(from, side))
    }

    /// The thin walls of a cell that can be broken without harm to a tunnel.
    #[inline(always)]
    pub(crate) fn plain_walls(&self, id: Id) -> Dirs {
        self.walls(id).without(self.tunnel_sides(id)).without(self.rails(id))
    }

    /// The legal move that leaves a cell by this side, on the ground or under it.
    pub(crate) fn way_towards(&self, from: Id, side: Dir) -> Option<Dir> {
        match side {
            _ if self.tunnel_sides(from).has(side) => Some(side.under()),
            _ => self.exits(from).has(side).then_some(side),
        }
    }

    /// The bridge and one rail of a new tunnel between two cells.
    pub(super) fn tunnel_place(&self, one: Cell, other: Cell) -> Result<(Id, Dir), MazeError> {
        let (from, to) = (self.open_id(one)?, self.open_id(other)?);
        let side = match (one.x.abs_diff(other.x), one.y.abs_diff(other.y)) {
            (2, 0) if self.grid.is_square() => Dir::RIGHT,
            (0, 2) if self.grid.is_square() => Dir::DOWN,
            _ => return Err(MazeError::TunnelOutOfLine(one, other)),
        };
        let bridge = from.midpoint(to);
        if self.link_between(from, to).is_some() {
            Err(MazeError::AlreadyLinked(one, other))
        } else if !self.can_dig(bridge, side) {
            Err(MazeError::NoBridge(self.grid.cell(bridge)))
        } else {
            Ok((bridge, side))
        }
    }

    /// Whether a tunnel may pass under `side` of a cell and the opposite one, once both have walls
    /// and no other tunnel passes under it.
    pub(crate) fn has_room_to_dig(&self, bridge: Id, side: Dir) -> bool {
        let sides = [side, side.opposite()];
        if !self.grid.is_square() || !sides.iter().all(|&side| self.sides(bridge).has(side)) {
            return false;
        }
        let [one, other] = sides.map(|side| self.grid.step(bridge, side));
        !self.is_solid(bridge)
            && self.tunnel_sides(bridge).is_empty()
            && self.terrain(one).joins(self.terrain(other))
            && !(self.is_bridge(one) || self.is_bridge(other) || self.is_leap(one, other))
    }

    /// Whether it may, and the walls stand.
    pub(crate) fn can_dig(&self, bridge: Id, side: Dir) -> bool {
        let has_rails = self.walls(bridge).has(side) && self.walls(bridge).has(side.opposite());
        has_rails && !self.is_bridge(bridge) && self.has_room_to_dig(bridge, side)
    }

    /// Digs a tunnel where [`can_dig`](Self::can_dig) allows it.
    pub(crate) fn dig(&mut self, bridge: Id, side: Dir) {
        debug_assert!(self.can_dig(bridge, side));
        if self.tunnels.count == 0 {
            self.tunnels.cells = vec![0; self.cells.len()];
        }
        self.tunnels.count += 1;
        self.mark_tunnel(bridge, side, true);
    }

    /// Makes a crossing of a cell that [has room](Self::has_room_to_dig): a corridor, with a tunnel
    /// under `side` and the opposite one.
    pub(crate) fn build_crossing(&mut self, bridge: Id, side: Dir) {
        self.fill_in(bridge);
        for each in self.sides(bridge) {
            self.set_side(bridge, each, each == side || each == side.opposite());
        }
        self.dig(bridge, side);
    }

    /// Removes the tunnel under a cell, if there is one. Its rails stay, as plain walls.
    pub(crate) fn fill_in(&mut self, bridge: Id) {
        let Some(side) = self.rails(bridge).first() else { return };
        self.mark_tunnel(bridge, side, false);
        self.tunnels.count -= 1;
        if self.tunnels.count == 0 {
            self.tunnels = Tunnels::default();
        }
    }

    /// Removes those tunnels at or under a cell that a change to it has spoiled.
    #[cold]
    pub(super) fn fill_in_spoiled(&mut self, id: Id) {
        for bridge in self.bridges_beside(id).chain([id]) {
            let is_sound = self.mouths(bridge).is_none_or(|[one, other]| {
                !self.is_solid(bridge)
                    && self.terrain(one).joins(self.terrain(other))
                    && self.rails(bridge).without(self.walls(bridge)).is_empty()
            });
            if !is_sound {
                self.fill_in(bridge);
            }
        }
    }

    fn mark_tunnel(&mut self, bridge: Id, side: Dir, is_there: bool) {
        for side in [side, side.opposite()] {
            let (cells, mouth) = (&mut self.tunnels.cells, self.grid.step(bridge, side));
            set_bits(&mut cells[bridge as usize], Dirs::from(side).bits() << RAILS_SHIFT, is_there);
            set_bits(&mut cells[mouth as usize], Dirs::from(side.opposite()).bits(), is_there);
        }
    }
}
