//! A map as a game would use it, with the right answers worked out by the pathfinding crate.

use std::hash::{DefaultHasher, Hash, Hasher};

use mazewright::{Cell, Maze};
use pathfinding::prelude::astar;

use crate::Fallible;
use crate::maps::Query;
use crate::pathfinders::Tiles;

const MUD_PERCENT: u64 = 30;
const MUD_COST: u8 = 5;
const PATCH_SIDE: u32 = 8;
const DOORS: usize = 30;
const SEALED_QUERIES: usize = 50;
const UNITS: usize = 200;

pub struct Level {
    pub floor: Case,
    pub scattered_mud: Case,
    pub patches_of_mud: Case,
    /// Every query has one goal, which is walled in.
    pub sealed: Case,
    /// Every query has one goal.
    pub crowd: Case,
    pub doors: Vec<Door>,
}

/// Each query's length is the least cost with four-way moves.
pub struct Case {
    pub tiles: Tiles,
    pub queries: Vec<Query>,
}

/// A tile on the route of a query, in a gap one tile wide if the route has any.
pub struct Door {
    pub tile: Cell,
    pub query: Query,
    /// Whether shutting it leaves no route.
    pub seals: bool,
}

impl Level {
    pub fn new(map: &Maze, queries: &[Query]) -> Fallible<Self> {
        let floor = Case::new(Tiles::of(map, |_| 1), queries)?;
        let mut maze = floor.tiles.maze()?;
        let spaced = |count: usize| (0..count).map(move |it| queries[it * queries.len() / count]);
        let mut doors = Vec::new();
        for query in spaced(DOORS) {
            doors.extend(Door::on_route(&mut maze, query)?);
        }
        let goal = queries[queries.len() / 2].goal;
        let to_goal = |count| spaced(count).map(|query| Query { goal, ..query });
        let units = to_goal(UNITS).filter(|query| cheapest(&maze, query).is_some());
        let crowd = Case::new(floor.tiles.clone(), &units.collect::<Vec<_>>())?;
        for cell in map.neighbours(goal) {
            maze.set_tile(cell, None)?;
        }
        let outside = |query: &Query| query.start != goal && maze.cost(query.start).is_some();
        let sealed = to_goal(SEALED_QUERIES).filter(outside).collect();
        Ok(Self {
            scattered_mud: Case::new(Tiles::of(map, |cell| mud(cell, 1)), queries)?,
            patches_of_mud: Case::new(Tiles::of(map, |cell| mud(cell, PATCH_SIDE)), queries)?,
            sealed: Case { tiles: Tiles::of(&maze, |_| 1), queries: sealed },
            floor,
            crowd,
            doors,
        })
    }
}

impl Case {
    fn new(tiles: Tiles, queries: &[Query]) -> Fallible<Self> {
        let maze = tiles.maze()?;
        let measured = |query: &Query| {
            let (_, cost) = cheapest(&maze, query).ok_or("a query has no route")?;
            Ok(Query { length: cost.into(), ..*query })
        };
        Ok(Self { tiles, queries: queries.iter().map(measured).collect::<Fallible<_>>()? })
    }
}

impl Door {
    fn on_route(maze: &mut Maze, query: Query) -> Fallible<Option<Self>> {
        let route = cheapest(maze, &query).map_or(Vec::new(), |(route, _)| route);
        let [_, between @ .., _] = &route[..] else { return Ok(None) };
        let narrowest = (between.iter().enumerate()).min_by_key(|&(index, &cell)| {
            (maze.moves(cell).count(), index.abs_diff(between.len() / 2))
        });
        let Some((_, &tile)) = narrowest else { return Ok(None) };
        maze.set_tile(tile, None)?;
        let seals = cheapest(maze, &query).is_none();
        maze.set_tile(tile, Some(1))?;
        Ok(Some(Self { tile, query, seals }))
    }
}

pub fn mud(cell: Cell, patch_side: u32) -> u8 {
    let mut hasher = DefaultHasher::new();
    (cell.x / patch_side, cell.y / patch_side).hash(&mut hasher);
    if hasher.finish() % 100 < MUD_PERCENT { MUD_COST } else { 1 }
}

pub fn cheapest(maze: &Maze, &Query { start, goal, .. }: &Query) -> Option<(Vec<Cell>, u32)> {
    let moves = |&cell: &Cell| maze.moves(cell).map(|(next, cost)| (next, cost as u32));
    let left = |cell: &Cell| cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y);
    astar(&start, moves, left, |&cell| cell == goal)
}
