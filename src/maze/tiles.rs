//! Tile maps made from a game's own data.

use super::{Cell, Dir, Grid, Maze, MazeError, Terrain};

impl Maze {
    /// A tile map, solid where `is_solid` says. The first open cell is the start, and the last
    /// is the goal.
    ///
    /// ```
    /// use mazewright::{Cell, Maze};
    ///
    /// let maze = Maze::from_tiles(3, 3, |cell| cell == Cell::new(1, 1))?;
    /// assert_eq!(maze.moves(Cell::new(1, 0)).count(), 2);
    /// # Ok::<(), mazewright::MazeError>(())
    /// ```
    pub fn from_tiles(
        width: u32,
        height: u32,
        mut is_solid: impl FnMut(Cell) -> bool,
    ) -> Result<Self, MazeError> {
        Self::from_costs(width, height, |cell| (!is_solid(cell)).then_some(1))
    }

    /// A tile map in which `cost` says what entering each cell costs, from 1 to 9, or `None` if it
    /// is solid. The first open cell is the start, and the last is the goal.
    ///
    /// ```
    /// use mazewright::{Cell, Maze};
    ///
    /// let tiles = [[Some(1), None], [Some(5), Some(1)]];
    /// let maze = Maze::from_costs(2, 2, |cell| tiles[cell.y as usize][cell.x as usize])?;
    /// assert_eq!(maze.cost(Cell::new(0, 1)), Some(5));
    /// # Ok::<(), mazewright::MazeError>(())
    /// ```
    pub fn from_costs(
        width: u32,
        height: u32,
        mut cost: impl FnMut(Cell) -> Option<u8>,
    ) -> Result<Self, MazeError> {
        let mut maze = Self::solid(Grid::new(width, height)?);
        // Three rows of costs with a solid rim, so that a whole row's exits need no branch.
        let mut rows: [Vec<u8>; 3] = std::array::from_fn(|_| vec![0; width as usize + 2]);
        let mut exits = vec![0; width as usize];
        for y in 0..=height {
            rows.rotate_left(1);
            match y < height {
                true => read_row(&mut rows[2][1..=width as usize], y, &mut cost)?,
                false => rows[2].fill(0),
            }
            if y > 0 {
                maze.fill_row(y - 1, &rows, &mut exits);
            }
        }
        maze.place_default_ends()?;
        Ok(maze)
    }

    fn fill_row(&mut self, y: u32, [above, own, below]: &[Vec<u8>; 3], exits: &mut [u8]) {
        let width = exits.len();
        let cells = &mut self.cells[y as usize * width..][..width];
        let (costs, right, left) = (&own[1..=width], &own[2..width + 2], &own[..width]);
        let (below, above) = (&below[1..=width], &above[1..=width]);
        let bit = |cost: u8, side: Dir| u8::from(cost != 0) << side.index();
        for x in 0..width {
            let open = bit(right[x], Dir::RIGHT)
                | bit(left[x], Dir::LEFT)
                | bit(below[x], Dir::DOWN)
                | bit(above[x], Dir::UP);
            exits[x] = if costs[x] == 0 { 0 } else { open };
        }
        for (cell, (&exits, &cost)) in cells.iter_mut().zip(exits.iter().zip(costs)) {
            (cell.exits, cell.contents) = (exits, cost);
        }
        for cost in 1..=costs.iter().copied().max().unwrap_or(0) {
            let count: u16 = costs.iter().map(|&other| u16::from(other == cost)).sum();
            self.cells_by_cost[usize::from(cost)] += u32::from(count);
            self.cells_by_cost[0] -= u32::from(count);
        }
    }
}

fn read_row(
    costs: &mut [u8],
    y: u32,
    cost: &mut impl FnMut(Cell) -> Option<u8>,
) -> Result<(), MazeError> {
    for (slot, x) in costs.iter_mut().zip(0..) {
        let cell = Cell::new(x, y);
        *slot = Terrain::of_tile(cell, cost(cell))?.cost();
    }
    Ok(())
}
