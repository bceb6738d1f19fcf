//! The cheapest way to a goal from every cell at once.

use std::collections::BTreeMap;
use std::fmt;

use super::cost::{self, Cost, STRAIGHT};
use super::flood::{Costs, Flood};
use super::square_flood::{self, SquareFlood, WAY_BITS};
use super::visited::{pack, unpack};
use crate::maze::{Cell, Dir, Grid, Id, Maze, MazeError, slices};

/// About a millisecond of work.
const CELLS_IN_A_SLICE: usize = 1 << 15;

/// What it costs to reach the nearest goal from each cell, and which move to make. One search from
/// the goals then steers any number of units. It is also called a flow field, or a Dijkstra map.
///
/// It describes the maze as it was. After an edit, or when a goal moves, make another.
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
        Ok(slices::finish(Self::towards(maze, &maze.open_ids_among(goals)?)))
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

    async fn flooded(maze: &Maze, sources: &[Id], is_towards_sources: bool) -> Self {
        let square_flood = if is_towards_sources { SquareFlood::new(maze, sources) } else { None };
        let words = match square_flood {
            Some(mut flood) => {
                in_slices(|| flood.advance(maze)).await;
                Words::Whole(flood.words)
            }
            None => {
                let mut words = vec![u64::MAX; maze.grid().len() as usize];
                sources.iter().for_each(|&source| words[source as usize] = pack(None).into());
                let mut costs = FineCosts { words, is_towards_sources };
                let mut flood = Flood::new(&mut costs, sources.iter().copied());
                in_slices(|| flood.advance(maze, &mut costs)).await;
                Words::Fine(costs.words)
            }
        };
        let partners = maze.portal_ids().iter().flat_map(|&[a, b]| [(a, b), (b, a)]).collect();
        Self { grid: *maze.grid(), words, partners }
    }

    #[inline]
    pub(crate) fn cost_at(&self, cell: Id) -> Option<f64> {
        match &self.words {
            Words::Whole(words) => square_flood::cost_in(words[cell as usize]).map(f64::from),
            Words::Fine(words) => {
                let word = words[cell as usize];
                (word != u64::MAX).then(|| cost::in_moves(word >> WAY_BITS))
            }
        }
    }

    /// As a search counts it.
    #[cfg(feature = "files")]
    pub(crate) fn units_at(&self, cell: Id) -> Option<Cost> {
        match &self.words {
            Words::Whole(words) => {
                Some(Cost::from(square_flood::cost_in(words[cell as usize])?) * STRAIGHT)
            }
            Words::Fine(words) => {
                Some(words[cell as usize]).filter(|&it| it != u64::MAX).map(|it| it >> WAY_BITS)
            }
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
    fn way(&self, cell: Id) -> Option<Dir> {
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

struct FineCosts {
    words: Vec<u64>,
    is_towards_sources: bool,
}

impl Costs for FineCosts {
    const CHEAPEST_MOVE: Cost = STRAIGHT;

    /// A unit that walks against the flood pays for the cell that the flood comes from.
    #[inline(always)]
    fn of_move(&self, maze: &Maze, cell: Id, by: Dir, next: Id) -> Cost {
        cost::of_move(maze, by, if self.is_towards_sources { cell } else { next })
    }

    #[inline(always)]
    fn get(&mut self, cell: Id) -> Cost {
        self.words[cell as usize] >> WAY_BITS
    }

    #[inline(always)]
    fn set(&mut self, cell: Id, cost: Cost, way_back: Dir) {
        self.words[cell as usize] = cost << WAY_BITS | u64::from(way_back.index());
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
