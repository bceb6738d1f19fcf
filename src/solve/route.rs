//! A way through a maze.

use std::f64::consts::SQRT_2;

use crate::maze::{Cell, Grid, Id, Maze, UnitRules};

/// A way from the start to a goal. Only tree search visits a cell twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    grid: Grid,
    ids: Vec<Id>,
    cost: f64,
    /// Those of the unit that it is for.
    rules: UnitRules,
    /// The cells that it had to keep off, in order.
    avoided: Vec<Id>,
}

impl Route {
    pub(crate) fn along(maze: &Maze, ids: Vec<Id>) -> Self {
        // Summed as whole numbers, so that routes of equal cost get the very same figure.
        let (mut all, mut diagonal, has_tunnels) = (0, 0, maze.tunnel_count() > 0);
        for pair in ids.windows(2) {
            let cost = u64::from(maze.price(pair[1]));
            let is_diagonal = maze.is_diagonal_move(pair[0], pair[1]);
            all += cost + u64::from(has_tunnels && maze.bridge_between(pair[0], pair[1]).is_some());
            diagonal += cost * u64::from(is_diagonal);
        }
        let cost = (all - diagonal) as f64 + diagonal as f64 * SQRT_2;
        Self { grid: *maze.grid(), ids, cost, rules: *maze.rules(), avoided: Vec::new() }
    }

    /// The same, with waypoints that keep off these cells too.
    pub(super) fn avoiding(self, mut avoided: Vec<Id>) -> Self {
        avoided.sort_unstable();
        Self { avoided, ..self }
    }

    /// Through the nodes of a graph, which have numbers but are no cells.
    #[cfg(feature = "files")]
    pub(crate) fn through_nodes(ids: Vec<Id>, cost: f64) -> Self {
        Self { grid: Grid::for_numbers(1), ids, cost, rules: UnitRules::new(), avoided: Vec::new() }
    }

    /// Every cell, the start and the goal included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.ids.iter().map(|&id| self.grid.cell(id))
    }

    /// The number of moves: one fewer than the cells.
    pub fn moves(&self) -> usize {
        self.ids.len() - 1
    }

    /// The sum of the costs of the cells entered, each times √2 if entered diagonally, and 1 for
    /// each tunnel.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn rules(&self) -> &UnitRules {
        &self.rules
    }

    pub(super) fn avoids(&self, cell: Id) -> bool {
        self.avoided.binary_search(&cell).is_ok()
    }

    pub(crate) fn ids(&self) -> &[Id] {
        &self.ids
    }
}

#[cfg(feature = "serde")]
mod saved {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Route;
    use crate::maze::saved::SavedGrid;
    use crate::maze::{Cell, Id, UnitRules};

    #[derive(Serialize, Deserialize)]
    struct SavedRoute {
        grid: SavedGrid,
        cells: Vec<Cell>,
        cost: f64,
        rules: UnitRules,
        avoided: Vec<Cell>,
    }

    impl Serialize for Route {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let &Self { grid, cost, rules, .. } = self;
            let avoided = self.avoided.iter().map(|&id| grid.cell(id)).collect();
            let (grid, cells) = (SavedGrid::of(&grid), self.cells().collect());
            SavedRoute { grid, cells, cost, rules, avoided }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Route {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let SavedRoute { grid, cells, cost, rules, avoided } =
                SavedRoute::deserialize(deserializer)?;
            let grid = grid.load().map_err(D::Error::custom)?;
            rules.check_on(&grid).map_err(D::Error::custom)?;
            if cells.is_empty() {
                return Err(D::Error::custom("the saved route has no cells"));
            }
            let ids = |cells: Vec<Cell>| -> Result<Vec<Id>, D::Error> {
                cells.into_iter().map(|cell| grid.find(cell).map_err(D::Error::custom)).collect()
            };
            let route = Self { grid, ids: ids(cells)?, cost, rules, avoided: Vec::new() };
            Ok(route.avoiding(ids(avoided)?))
        }
    }
}
