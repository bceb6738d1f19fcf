//! A maze as a [`Space`]. Its nodes are its cells, numbered in reading order.

use std::ops::Deref;

use super::cost::{self, Cost, DIAGONAL, STRAIGHT};
use super::node_store::NodeStore;
use super::node_table::NodeTable;
use super::pruning::{self, DirectionTable};
use super::searchable::Searchable;
use super::{Conventions, Estimate, Guess, MoveOrder, Ranking, Route, Space, Ties, Tuning};
use crate::maze::{Diagonals, Dir, Dirs, Id, Maze};

/// Cells are numbered in reading order, and a straight move onto plain floor costs 33,461.
impl Space for Maze {
    fn start(&self) -> Id {
        self.start_id()
    }

    #[inline(always)]
    fn is_goal(&self, cell: Id) -> bool {
        Maze::is_goal(self, cell)
    }

    fn moves(&self, cell: Id) -> Vec<(Id, Cost)> {
        moves_in_order(self, cell, MoveOrder::default())
    }

    fn h(&self, cell: Id) -> Cost {
        Estimate::new(self, &Tuning::DEFAULT, self.goal_ids()).at(cell)
    }
}

fn moves_in_order(maze: &Maze, cell: Id, order: MoveOrder) -> Vec<(Id, Cost)> {
    let moves = order.moves(maze, cell, maze.ways_out(cell));
    moves.map(|(by, to)| (to, cost::of_move(maze, by, to))).collect()
}

/// A maze with an order of neighbours and an h of the caller's choice.
pub(crate) struct FittedMaze<M, H> {
    pub maze: M,
    pub order: MoveOrder,
    pub h: H,
}

impl<M: Deref<Target = Maze>, H: Fn(Id) -> Cost> Space for FittedMaze<M, H> {
    fn start(&self) -> Id {
        self.maze.start_id()
    }

    fn is_goal(&self, cell: Id) -> bool {
        self.maze.is_goal(cell)
    }

    fn moves(&self, cell: Id) -> Vec<(Id, Cost)> {
        moves_in_order(&self.maze, cell, self.order)
    }

    fn h(&self, cell: Id) -> Cost {
        (self.h)(cell)
    }
}

impl Searchable for Maze {
    type Move = Dir;
    type Untried = Dirs;
    type Nodes = NodeTable;
    type Route = Route;

    #[inline(always)]
    fn move_cost(&self, by: Dir, to: Id) -> Cost {
        cost::of_move(self, by, to)
    }

    fn guess(&self, tuning: &Tuning) -> Guess {
        Guess::across(self, tuning, self.goal_ids())
    }

    fn aim(&self, ranking: &mut Ranking) {
        ranking.set_targets(self, self.goal_ids());
    }

    fn prune(&self, nodes: &mut NodeTable) {
        let applies = self.diagonals() == Diagonals::NoCorners && pruning::check(self).is_ok();
        nodes.pruning = applies.then(|| DirectionTable::of(self));
    }

    #[inline(always)]
    fn untried(&self, cell: Id, _: Conventions) -> Dirs {
        self.ways_out(cell)
    }

    #[inline(always)]
    fn next_move(&self, cell: Id, untried: &mut Dirs, course: Conventions) -> Option<(Dir, Id)> {
        let by = match course.ties {
            Some(Ties::Alphabetical) => first_in_reading_order(self, cell, *untried)?,
            _ => course.order.first(*untried)?,
        };
        *untried = untried.without(by);
        Some((by, self.follow(cell, by)))
    }

    fn new_nodes(&self, _: Conventions) -> NodeTable {
        NodeTable::new(self)
    }

    /// Filtering the moves all at once avoids a hard-to-predict branch for each.
    #[inline(always)]
    fn moves_onward<'s>(
        &'s self,
        cell: Id,
        nodes: &mut NodeTable,
        ranking: &Ranking,
        order: MoveOrder,
    ) -> impl Iterator<Item = (Dir, Id)> + use<'s> {
        let (grid, mut ways) = (self.grid(), nodes.ways_out(self, cell));
        if let Some(table) = nodes.pruning {
            ways = table.get(nodes.way_back(cell), ways);
        } else if grid.is_square() && !ways.among(Dirs::DIAGONAL).is_empty() {
            let least_diagonal = if ranking.counts_moves() { STRAIGHT } else { DIAGONAL };
            let g = nodes.g(cell);
            let improved =
                nodes.improved_neighbours(cell, grid.width(), g + STRAIGHT, g + least_diagonal);
            ways = ways.without(Dirs::COMPASS.without(improved));
        } else if let Some(back) = nodes.way_back(cell) {
            ways = ways.without(back);
        }
        order.moves(self, cell, ways)
    }

    #[inline(always)]
    fn way_back(&self, parent: Id, by: Dir) -> Dir {
        self.grid().back(parent, by)
    }

    fn trace_back(&self, nodes: &NodeTable, end: Id) -> Vec<Id> {
        nodes.route_to(self, end)
    }

    fn route(&self, cells: Vec<Id>) -> Route {
        Route::along(self, cells)
    }
}

/// A handout letters its cells in that order.
#[cold]
fn first_in_reading_order(maze: &Maze, cell: Id, ways: Dirs) -> Option<Dir> {
    ways.into_iter().min_by_key(|&by| maze.follow(cell, by))
}
