//! How each breed gets from one place to the next, by running a solver between the hedges.
//!
//! A solver breaks ties by rules that nobody could guess from the garden. So each dog either gets
//! the best of every tie, or follows an order of directions that is shown.

use std::collections::BTreeMap;

use super::hedge::Hedge;
use crate::adventure::pieces::Breed;
use crate::maze::{Dir, Id, Maze};
use crate::solve::cost::{self, Cost, STRAIGHT};
use crate::solve::{Estimate, Event, MoveOrder, Solver, Space};

/// What a dog does.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Run {
    /// Every cell that it walks through, from its own. It may come back to one.
    pub cells: Vec<Id>,
    /// The cells that its search expands, in order. Only a race asks for A*'s.
    pub searched: Vec<Id>,
}

impl Run {
    pub fn turns(&self, maze: &Maze) -> u32 {
        Self::turns_along(maze, &self.cells)
    }

    /// A step takes as many turns as it costs.
    pub fn turns_along(maze: &Maze, cells: &[Id]) -> u32 {
        let step = |pair: &[Id]| {
            let is_tunnel = maze.bridge_between(pair[0], pair[1]).is_some();
            u32::from(maze.entry_cost(pair[1])) + u32::from(is_tunnel)
        };
        cells.windows(2).map(step).sum()
    }

    /// Goes on with a run that begins where this one ends.
    pub(super) fn extend(&mut self, next: Self) {
        self.cells.pop();
        self.cells.extend(next.cells);
        self.searched.extend(next.searched);
    }
}

/// Where a direction comes in an order. A tunnel counts as the way that it heads, and a portal is last.
pub(super) fn rank(order: MoveOrder, dir: Dir) -> usize {
    let dir = dir.heading();
    order.listed().position(|listed| listed == dir).unwrap_or(8 + usize::from(dir.index()))
}

/// A part of a dog's way: to a bone, or to the cat.
#[derive(Clone, Copy)]
pub(super) struct Leg<'a> {
    pub maze: &'a Maze,
    pub hedges: &'a [Hedge],
    pub order: MoveOrder,
    pub from: Id,
    pub to: &'a [Id],
}

impl Leg<'_> {
    /// `None` if the hedges seal the way.
    pub fn run(self, breed: Breed) -> Option<Run> {
        let route = |cells| Run { cells, searched: Vec::new() };
        match breed {
            Breed::Astar => self.quickest(|_| 0).map(route),
            Breed::Bfs => self.fewest_steps().map(route),
            Breed::Dfs => self.depth_first(|_| 0).ok(),
            Breed::Greedy => self.depth_first(|cell| self.squared_distance_left(cell)).ok(),
            Breed::WallFollower => unreachable!("a puzzle has no dog that only patrols"),
        }
    }

    /// A*, where the `toll` of each cell decides between routes that are equally quick.
    fn quickest(self, toll: impl Fn(Id) -> Cost) -> Option<Vec<Id>> {
        let estimate = self.estimate();
        let cost = |by, to| cost::of_move(self.maze, by, to) + toll(to);
        self.cheapest(cost, |cell| estimate.at(cell))
    }

    /// What BFS finds with the best of luck. A step outweighs all the mud of a board, so mud only
    /// decides between routes that are equally short.
    fn fewest_steps(self) -> Option<Vec<Id>> {
        let cost = |by, to| STRAIGHT + self.maze.straight_cost(by, to);
        // A tunnel passes two cells in one step.
        let (estimate, stride) =
            (self.estimate(), if self.maze.tunnel_count() > 0 { 2 } else { 1 });
        self.cheapest(cost, |cell| estimate.at(cell) / stride)
    }

    fn cheapest(self, cost: impl Fn(Dir, Id) -> Cost, h: impl Fn(Id) -> Cost) -> Option<Vec<Id>> {
        let space = self.as_space(|cell| self.moves(cell, &cost), h);
        let solution = Solver::ASTAR.solve_space(&space).expect("it searches any space");
        Some(solution.outcome.into_route()?.nodes)
    }

    /// DFS, trying first the neighbour with the least `distance`. The dog walks back out of every
    /// dead end, since it cannot jump. With no way, it gives the cells that it is shut in.
    pub fn depth_first(self, distance: impl Fn(Id) -> Cost) -> Result<Run, Vec<Id>> {
        let moves = |cell| {
            let mut ways: Vec<_> = self.ways(cell).collect();
            ways.sort_by_cached_key(|&(by, to)| (distance(to), rank(self.order, by)));
            ways.into_iter().map(|(_, to)| (to, 1)).collect()
        };
        let (mut run, mut stack) = (Run::default(), Vec::new());
        for event in events(Solver::DFS, &self.as_space(moves, |_| 0)) {
            match event {
                Event::Taken { cell, .. } => {
                    stack.push(cell);
                    run.searched.push(cell);
                }
                Event::Dropped { .. } => _ = stack.pop(),
                Event::Reached { .. } | Event::Pass { .. } => continue,
            }
            run.cells.extend(stack.last());
        }
        if stack.is_empty() { Err(run.searched) } else { Ok(run) }
    }

    /// A* with the best of every tie. It must expand each cell whose f is below the route's cost,
    /// and then needs no others but those of the route.
    pub fn luckiest_astar(self) -> Option<Run> {
        let estimate = self.estimate();
        let cost = |by, to| cost::of_move(self.maze, by, to);
        let space = self.as_space(|cell| self.moves(cell, cost), |cell| estimate.at(cell));
        let (mut f, mut searched) = (BTreeMap::new(), Vec::new());
        for event in events(Solver::ASTAR, &space) {
            match event {
                Event::Reached { cell, g, .. } => _ = f.insert(cell, g + estimate.at(cell)),
                Event::Taken { cell, .. } => searched.push(cell),
                Event::Dropped { .. } | Event::Pass { .. } => {}
            }
        }
        let least_cost = f[searched.last().filter(|last| self.to.contains(last))?];
        let is_certain = |cell| f.get(&cell).is_some_and(|&f| f < least_cost);
        let cells = self.quickest(|cell| (!is_certain(cell)).into())?;
        searched.retain(|&cell| is_certain(cell));
        searched.extend(cells.iter().filter(|&&cell| !is_certain(cell)));
        Some(Run { cells, searched })
    }

    fn ways(self, from: Id) -> impl Iterator<Item = (Dir, Id)> {
        let is_open = move |&(_, to): &(Dir, Id)| !self.hedges.contains(&Hedge::between(from, to));
        self.maze.moves_from(from).filter(is_open)
    }

    fn moves(self, from: Id, cost: impl Fn(Dir, Id) -> Cost) -> Vec<(Id, Cost)> {
        self.ways(from).map(|(by, to)| (to, cost(by, to))).collect()
    }

    fn estimate(self) -> Estimate {
        Estimate::new(self.maze, &Solver::ASTAR.tuning(), self.to)
    }

    /// In a straight line. It is rounded, so that cells that look equally near are a tie.
    fn squared_distance_left(self, cell: Id) -> Cost {
        let [x, y] = self.maze.grid().exact_centre(cell);
        let ends = self.to.iter().map(|&end| self.maze.grid().exact_centre(end));
        let squares =
            ends.map(|[end_x, end_y]| (x - end_x) * (x - end_x) + (y - end_y) * (y - end_y));
        squares.map(|square| (square * 12.0).round() as Cost).min().unwrap_or(0)
    }

    fn as_space(self, moves: impl Fn(Id) -> Vec<(Id, Cost)>, h: impl Fn(Id) -> Cost) -> impl Space {
        LegSpace { leg: self, moves, h }
    }
}

struct LegSpace<'a, Moves, H> {
    leg: Leg<'a>,
    moves: Moves,
    h: H,
}

impl<Moves: Fn(Id) -> Vec<(Id, Cost)>, H: Fn(Id) -> Cost> Space for LegSpace<'_, Moves, H> {
    fn start(&self) -> Id {
        self.leg.from
    }

    fn is_goal(&self, cell: Id) -> bool {
        self.leg.to.contains(&cell)
    }

    fn moves(&self, cell: Id) -> Vec<(Id, Cost)> {
        (self.moves)(cell)
    }

    fn h(&self, cell: Id) -> Cost {
        (self.h)(cell)
    }
}

fn events(solver: Solver, space: &dyn Space) -> Vec<Event> {
    let mut begun = solver.begin_in(space).expect("it searches any space");
    begun.search.record(space, u32::MAX, &mut begun.opening);
    begun.opening
}
