//! The map as one kind of unit meets it.
//!
//! It is a `Maze` too: closed where the unit cannot stand, with the unit's own costs, and one tile
//! wide however wide the unit is. So every solver, flood and index works on it unchanged.

use super::{Cell, Diagonals, Edit, Id, Maze, MazeError, Terrain, UnitRules};

impl Maze {
    /// The same map for a unit of `width` by `width` tiles, from 1 to 16, whose cell is its top left
    /// tile. A cell is open where the unit fits, and costs what its most expensive tile does. Wider
    /// than 1, a unit cuts no corners and takes no portals or tunnels, and a line of sight on its map
    /// is one that its whole body can slide along.
    ///
    /// ```
    /// use mazewright::{Cell, Maze, Solver};
    ///
    /// let narrow_door = Maze::from_tiles(9, 4, |cell| cell.x == 4 && cell.y != 1)?;
    /// assert!(Solver::ASTAR.solve(&narrow_door)?.route().is_some());
    /// assert!(Solver::ASTAR.solve(&narrow_door.for_unit_width(2)?)?.route().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_unit_width(&self, width: u32) -> Result<Self, MazeError> {
        let wide = self.under(UnitRules::new().with_width(width))?;
        if wide.open_cells() == 0 { Err(MazeError::UnitFitsNowhere(width)) } else { Ok(wide) }
    }

    /// The map of a unit with these rules. It may have no open cell.
    pub(crate) fn under(&self, rules: UnitRules) -> Result<Self, MazeError> {
        rules.check_on(&self.grid)?;
        let mut map = if rules.width() == 1 { self.clone() } else { Self::solid(self.grid) };
        map.rules = rules.after(&self.rules);
        if rules.width() > 1 && self.diagonals != Diagonals::Never {
            map.diagonals = Diagonals::NoCorners;
        }
        for id in self.grid.ids() {
            let terrain = self.terrain_for(&map.rules, id);
            if terrain != map.data(id).terrain() {
                map.set_terrain(id, terrain);
            }
        }
        map.place_ends(self.start, &self.goals);
        map.move_ends_off_solid();
        Ok(map)
    }

    /// Those of the unit that this map was made for.
    pub(crate) fn rules(&self) -> &UnitRules {
        &self.rules
    }

    /// What a unit with these rules would stand on at a cell. This map may be the real one, or the
    /// unit's own.
    #[inline]
    fn terrain_for(&self, rules: &UnitRules, id: Id) -> Terrain {
        match (self.data(id).terrain(), self.width_still_to_fit(rules)) {
            (terrain, 1) if terrain.is_open() && rules.price(terrain) == 0 => Terrain::BARRED,
            (terrain, 1) => terrain,
            (_, width) => self.terrain_under_square(id, width, rules),
        }
    }

    /// What such a unit pays to stand there, or 0 if it cannot.
    pub(crate) fn price_for(&self, rules: &UnitRules, id: Id) -> u32 {
        rules.price(self.terrain_for(rules, id))
    }

    fn width_still_to_fit(&self, rules: &UnitRules) -> u32 {
        1 + rules.width().saturating_sub(self.rules.width())
    }

    /// The cells at which such a unit would cover a tile.
    pub(crate) fn places_covering(&self, rules: &UnitRules, tile: Id) -> impl Iterator<Item = Id> {
        let (Cell { x, y }, width) = (self.grid.cell(tile), self.width_still_to_fit(rules));
        let covering = move |tile: u32| tile.saturating_sub(width - 1)..=tile;
        covering(y).flat_map(move |y| covering(x).map(move |x| self.grid.at(x, y)))
    }

    /// What brings the map of a unit up to date, once `edit` has been applied to this one. Some of
    /// the edits may change nothing.
    pub(crate) fn edits_for(&self, map: &Self, edit: Edit) -> Vec<Edit> {
        let tile = |id| Edit::Tile(id, self.terrain_for(&map.rules, id));
        let is_allowed = |ends: &[Id; 2]| ends.iter().all(|&it| self.price_for(&map.rules, it) > 0);
        let portal = |id| Some([id, self.partner(id)?]).filter(is_allowed).map(Edit::AddPortal);
        let tunnel = |bridge| {
            self.mouths(bridge).filter(is_allowed)?;
            Some(Edit::AddTunnel(bridge, self.rails(bridge).first()?))
        };
        match (edit, self.width_still_to_fit(&map.rules) > 1) {
            (Edit::Tile(id, _) | Edit::Wall(id, ..), true) => {
                self.places_covering(&map.rules, id).map(tile).collect()
            }
            (_, true) => Vec::new(),
            // A tile that was forbidden gets its links back.
            (Edit::Tile(id, _), _) if !map.is_open(id) => {
                let links = self.bridges_beside(id).filter_map(tunnel).chain(portal(id));
                [tile(id)].into_iter().chain(links).collect()
            }
            (Edit::Tile(id, _), _) => vec![tile(id)],
            (Edit::AddPortal([id, _]), _) => portal(id).into_iter().collect(),
            (Edit::AddTunnel(bridge, _), _) => tunnel(bridge).into_iter().collect(),
            (Edit::Wall(..) | Edit::RemovePortal(_) | Edit::RemoveTunnel(_), _) => vec![edit],
        }
    }
}
