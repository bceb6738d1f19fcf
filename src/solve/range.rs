//! The cells that a unit can reach within a budget.

use super::cost::{self, Cost, DIAGONAL, STRAIGHT};
use super::flood::{Costs, Flood};
use super::square_flood::SquareFlood;
use crate::maze::{Cell, Dir, Id, Maze};

/// More than any route costs, with room to add a move.
const AMPLE: Cost = 1 << 60;

/// Working memory, which a question leaves as it found it. So the work is that of the answer, and
/// not of the map.
#[derive(Default)]
pub(super) struct Range {
    flood: Flood,
    left: Left,
    /// Used instead, on maps that it suits.
    square_flood: Option<SquareFlood>,
    found: Vec<(Id, u32)>,
}

#[derive(Default)]
struct Left {
    /// For each cell, how far its cost is below the `limit`. Zero where it is not reached.
    by_cell: Vec<Cost>,
    /// The least cost that is over the budget.
    limit: Cost,
    reached: Vec<Id>,
}

impl Range {
    pub fn measure(&mut self, maze: &Maze, start: Id, budget: f64) -> Vec<(Cell, f64)> {
        let Self { flood, left, square_flood, found } = self;
        if SquareFlood::suits(maze) {
            let blank = || SquareFlood::new(maze, vec![u32::MAX; maze.grid().len() as usize], &[]);
            found.clear();
            square_flood.get_or_insert_with(blank).range(maze, start, budget as u32, found);
            return found
                .iter()
                .map(|&(id, cost)| (maze.grid().square_cell(id), cost.into()))
                .collect();
        }
        if left.by_cell.is_empty() {
            left.by_cell = vec![0; maze.grid().len() as usize];
        }
        left.limit = AMPLE.min((budget * STRAIGHT as f64).round() as Cost) + 1;
        left.set(start, 0, Dir::PORTAL);
        flood.begin(left, maze.least_price(), [start]);
        while flood.advance(maze, left).is_some() {}
        let Left { by_cell, limit, reached } = left;
        let cost = |cell: Id| cost::in_moves(*limit - std::mem::take(&mut by_cell[cell as usize]));
        let cells = reached.iter().map(|&cell| maze.grid().cell(cell));
        let found = cells.zip(reached.iter().copied().map(cost)).collect();
        reached.clear();
        found
    }
}

impl Costs for Left {
    const LEAST_MOVES: [Cost; 2] = [STRAIGHT, DIAGONAL];

    #[inline(always)]
    fn of_move(&self, maze: &Maze, _: Id, by: Dir, next: Id) -> Cost {
        cost::of_move(maze, by, next)
    }

    #[inline(always)]
    fn get(&mut self, cell: Id) -> Cost {
        self.limit - self.by_cell[cell as usize]
    }

    #[inline(always)]
    fn set(&mut self, cell: Id, cost: Cost, _way_back: Dir) {
        if std::mem::replace(&mut self.by_cell[cell as usize], self.limit - cost) == 0 {
            self.reached.push(cell);
        }
    }
}
