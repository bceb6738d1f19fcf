//! The cheapest way to a goal from every cell at once.

mod mending;
mod words;

use std::collections::BTreeMap;
use std::fmt;

use words::{Table, Word};

use super::cost::{self, Cost, STRAIGHT};
use super::flood::Flood;
use super::journal::Revision;
use super::square_flood::SquareFlood;
use super::visited::unpack;
use crate::maze::{Cell, Dir, Grid, Id, Maze, MazeError, UnitRules, slices};

/// About a millisecond of work.
const CELLS_IN_A_SLICE: usize = 1 << 15;

/// What it costs to reach the nearest goal from each cell, and which move to make. One search from
/// the goals then steers any number of units. It is also called a flow field, or a Dijkstra map.
///
/// It describes the maze as it was. After edits, [`Searcher::mend`](crate::Searcher::mend) brings it
/// up to date. When a goal moves, make another.
///
/// ```
/// use mazewright::{Cell, DistanceField, Maze};
///
/// let map = Maze::from_tiles(5, 2, |cell| cell == Cell::new(2, 0))?;
/// let field = DistanceField::new(&map, [Cell::new(4, 0)])?;
/// assert_eq!(field.cost(Cell::new(1, 0)), Some(5.0));
/// assert_eq!(field.next(Cell::new(1, 0)), Some(Cell::new(1, 1)));
/// # Ok::<(), mazewright::MazeError>(())
/// ```
#[derive(Clone)]
pub struct DistanceField {
    grid: Grid,
    words: Words,
    partners: BTreeMap<Id, Id>,
    /// In order. Any that is solid now counts again once it is opened.
    goals: Vec<Id>,
    /// Those of the map that it was made on.
    pub(super) rules: UnitRules,
    /// The state of a searcher's map that it describes, if it is known to.
    pub(super) revision: Option<Revision>,
}

/// For each cell its cost, and below that the move towards where the search began.
#[derive(Clone)]
enum Words {
    /// In straight moves.
    Whole(Vec<u32>),
    Fine(Vec<u64>),
}

impl DistanceField {
    /// Searches all of `maze` that can reach one of `goals`. A solid goal is reached from nowhere.
    pub fn new(maze: &Maze, goals: impl IntoIterator<Item = Cell>) -> Result<Self, MazeError> {
        Ok(slices::finish(Self::towards(maze, &maze.ids_of_goals(goals)?)))
    }

    /// The cost of a cheapest route from `cell` to a goal, or `None` if there is no route.
    pub fn cost(&self, cell: Cell) -> Option<f64> {
        self.cost_at(self.grid.id(cell)?)
    }

    /// The next cell of such a route. `None` on a goal, and where there is no route.
    #[inline]
    pub fn next(&self, cell: Cell) -> Option<Cell> {
        let id = self.grid.id(cell)?;
        match self.way(id)? {
            // On squares, going by the cell's number would take a division.
            dir if self.grid.is_square() && dir.link().is_none() => {
                Some(self.grid.cell_beyond(cell, dir))
            }
            _ => Some(self.grid.cell(self.next_id(id)?)),
        }
    }

    pub(crate) async fn towards(maze: &Maze, goals: &[Id]) -> Self {
        Self::flooded(maze, goals, true).await
    }

    /// Its costs are those of getting from `start` to each cell, which differ where there is mud.
    #[cfg(feature = "game")]
    pub(crate) async fn away_from(maze: &Maze, start: Id) -> Self {
        Self::flooded(maze, &[start], false).await
    }

    async fn flooded(maze: &Maze, goals: &[Id], is_towards_sources: bool) -> Self {
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        goals.dedup();
        let sources: Vec<Id> = goals.iter().copied().filter(|&goal| maze.is_open(goal)).collect();
        let cells = maze.grid().len() as usize;
        let words = if is_towards_sources && SquareFlood::suits(maze) {
            let mut flood = SquareFlood::new(maze, vec![u32::UNREACHED; cells], &sources);
            in_slices(|| flood.advance(maze)).await;
            Words::Whole(flood.words)
        } else {
            let mut words = vec![u64::UNREACHED; cells];
            sources.iter().for_each(|&source| words[source as usize] = u64::SOURCE);
            let (mut table, mut flood) =
                (Table { words: &mut words, is_towards_sources }, Flood::default());
            flood.begin(&mut table, maze.least_price(), sources);
            in_slices(|| flood.advance(maze, &mut table)).await;
            Words::Fine(words)
        };
        let partners = maze.portal_ids().iter().flat_map(|&[a, b]| [(a, b), (b, a)]).collect();
        Self { grid: *maze.grid(), words, partners, goals, rules: *maze.rules(), revision: None }
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub(crate) fn cost_at(&self, cell: Id) -> Option<f64> {
        self.units_at(cell).map(cost::in_moves)
    }

    /// A number that is less for a cell whose cost is less, and greatest where there is no route.
    #[inline(always)]
    pub(super) fn order_at(&self, cell: Id) -> Cost {
        match &self.words {
            Words::Whole(words) => words[cell as usize].cost(),
            Words::Fine(words) => words[cell as usize].cost(),
        }
    }

    /// As a search counts it.
    #[inline(always)]
    pub(crate) fn units_at(&self, cell: Id) -> Option<Cost> {
        match &self.words {
            Words::Whole(words) => words[cell as usize].cost_if_reached().map(|it| it * STRAIGHT),
            Words::Fine(words) => words[cell as usize].cost_if_reached(),
        }
    }

    /// The cost of the cell that is farthest, of those that can be reached.
    #[cfg(feature = "game")]
    pub(crate) fn highest_cost(&self) -> f64 {
        self.grid.ids().filter_map(|cell| self.cost_at(cell)).fold(0.0, f64::max)
    }

    pub(crate) fn next_id(&self, cell: Id) -> Option<Id> {
        match self.way(cell)? {
            Dir::PORTAL => self.partners.get(&cell).copied(),
            dir if dir.is_tunnel() => Some(self.grid.beyond_bridge(cell, dir)),
            dir => Some(self.grid.step(cell, dir)),
        }
    }

    #[inline]
    pub(super) fn way(&self, cell: Id) -> Option<Dir> {
        unpack(match &self.words {
            Words::Whole(words) => words[cell as usize] as u8,
            Words::Fine(words) => words[cell as usize] as u8,
        })
    }
}

async fn in_slices(mut advance: impl FnMut() -> Option<usize>) {
    let mut taken = 0;
    while let Some(cells) = advance() {
        taken += cells;
        if taken > CELLS_IN_A_SLICE {
            taken = 0;
            slices::pause().await;
        }
    }
}

impl fmt::Debug for DistanceField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceField")
            .field("width", &self.grid.width())
            .field("height", &self.grid.height())
            .finish_non_exhaustive()
    }
}
