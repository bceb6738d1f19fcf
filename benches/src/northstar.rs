//! bevy_northstar as a contestant. It brings Bevy with it, so it has a feature of its own.

use bevy_northstar::prelude::{
    CardinalGrid, GridSettingsBuilder, Nav, NavCellMask, NavMask, NavMaskLayer, Path, PathfindArgs,
};
use mazewright::{Cell, UnitRules};

use crate::Fallible;
use crate::maps::Query;
use crate::pathfinders::{Pathfinder, Tiles};

fn position(cell: Cell) -> [u32; 3] {
    [cell.x, cell.y, 0]
}

impl Pathfinder for CardinalGrid {
    const NAME: &str = "bevy_northstar";
    const IS_EXACT: bool = false;
    type Route = Path;

    fn build(tiles: &Tiles) -> Fallible<Self> {
        let settings = GridSettingsBuilder::new_2d(tiles.width, tiles.height).chunk_size(16);
        let mut grid = Self::new(&settings.build());
        for cell in tiles.cells().filter(|&cell| tiles.cost(cell) != Some(1)) {
            let nav = tiles.cost(cell).map_or(Nav::Impassable, |cost| Nav::Passable(cost.into()));
            grid.set_nav(position(cell).into(), nav);
        }
        grid.build();
        Ok(grid)
    }

    fn route(&mut self, query: &Query) -> Fallible<Option<Path>> {
        let ends = PathfindArgs::new(position(query.start).into(), position(query.goal).into());
        Ok(self.pathfind(&mut ends.refined()))
    }

    /// Its routes leave out the start.
    fn cells(route: Path, query: &Query) -> Vec<Cell> {
        let onward = route.into_iter().map(|at| Cell::new(at.x, at.y));
        let mut cells: Vec<Cell> = [query.start].into_iter().chain(onward).collect();
        cells.dedup();
        cells
    }

    fn set_tile(&mut self, cell: Cell, is_open: bool) -> Fallible<()> {
        self.set_nav(
            position(cell).into(),
            if is_open { Nav::Passable(1) } else { Nav::Impassable },
        );
        self.build();
        Ok(())
    }

    fn is_reachable(&mut self, query: &Query) -> bool {
        self.is_path_viable(position(query.start).into(), position(query.goal).into())
    }
}

/// One grid for every kind of unit, each of which has a mask.
pub struct Northstar(CardinalGrid);

impl Northstar {
    pub fn new(tiles: &Tiles) -> Fallible<Self> {
        <CardinalGrid as Pathfinder>::build(tiles).map(Self)
    }

    /// Plain rules need none.
    pub fn mask(&self, tiles: &Tiles, rules: UnitRules) -> Fallible<Option<NavMask>> {
        let layer = NavMaskLayer::new();
        for (cell, terrain) in tiles.cells().filter_map(|cell| Some((cell, tiles.cost(cell)?))) {
            let change = match rules.cost(terrain) {
                None => NavCellMask::ImpassableOverride,
                Some(cost) if cost == u32::from(terrain) => continue,
                Some(cost) => NavCellMask::ModifyCost(cost as i32 - i32::from(terrain)),
            };
            layer.insert_mask(&self.0, position(cell).into(), change)?;
        }
        let mask = NavMask::new();
        mask.add_layer(layer)?;
        Ok((rules != UnitRules::new()).then_some(mask))
    }

    /// By its hierarchy or else by plain A*. It is empty if none is found.
    pub fn route(&self, query: &Query, mask: Option<&mut NavMask>, is_refined: bool) -> Vec<Cell> {
        let ends = PathfindArgs::new(position(query.start).into(), position(query.goal).into());
        let mut asked = if is_refined { ends.refined() } else { ends.astar() };
        if let Some(mask) = mask {
            asked = asked.mask(mask);
        }
        self.0.pathfind(&mut asked).map_or(Vec::new(), |route| CardinalGrid::cells(route, query))
    }
}
