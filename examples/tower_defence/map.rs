//! The one map, and how each kind of unit moves on it.

use bevy::prelude::*;
use mazewright::{Cell, DistanceField, Maze, MazeError, Searcher, Solver, UnitRules};

pub const GRASS: u8 = 1;
pub const SWAMP: u8 = 2;
pub const CHASM: u8 = 3;

pub const ROWS: [&str; 20] = [
    "######################################",
    "#........#.......::........#.........#",
    "#........#.......::........#.........#",
    "#................::..................#",
    "#....................................#",
    "#........#...........................#",
    "#........#.......::....##.....~~~....#",
    "#...~~...#.......::....##....~~~~~...#",
    "#..~~~~..........::...........~~~....#",
    "#..~~~~~~~~~~....::..................#",
    "#...~~~~~~~~~~~~~~~~~~~~.............#",
    "#......~~~~~~~~~~~~~~~~~~~...........#",
    "#........#.......::..~~~~..#.........#",
    "#........#.......::........#.........#",
    "#........#...##..::........#.........#",
    "#............##......................#",
    "#....................................#",
    "#........#.......::........#.........#",
    "#........#.......::........#.........#",
    "######################################",
];
pub const GATES: [Cell; 3] = [Cell::new(1, 3), Cell::new(1, 10), Cell::new(1, 15)];
pub const KEEP: Cell = Cell::new(35, 10);

pub const WALKER: UnitRules = UnitRules::new().with_cost(SWAMP, 4).forbidding(CHASM);
pub const SWIMMER: UnitRules = WALKER.with_cost(SWAMP, 1);
pub const OGRE: UnitRules = WALKER.with_cost(SWAMP, 40).with_width(2);
/// A creep's kind is its index here, and that of its field.
pub const KINDS: [UnitRules; 3] = [WALKER, SWIMMER, OGRE];

#[derive(Resource)]
pub struct Map {
    pub searcher: Searcher,
    pub fields: Vec<DistanceField>,
}

impl Map {
    /// Fields are not saved, since they come out the same when they are made again.
    pub fn new(mut searcher: Searcher) -> Result<Self, MazeError> {
        let fields = KINDS.iter().map(|&rules| searcher.under(rules)?.field([KEEP]));
        Ok(Self { fields: fields.collect::<Result<_, _>>()?, searcher })
    }
}

pub fn first_searcher() -> Result<Searcher> {
    let maze = Maze::from_costs(ROWS[0].len() as u32, ROWS.len() as u32, terrain)?;
    let mut searcher = Searcher::new(Solver::ASTAR, maze)?;
    // From here on the builder takes the same routes in a loaded game as in the one that was saved.
    searcher.under(WALKER)?.prepare(KEEP)?;
    Ok(searcher)
}

/// As it is without towers.
pub fn terrain(cell: Cell) -> Option<u8> {
    match ROWS[cell.y as usize].as_bytes()[cell.x as usize] {
        b'#' => None,
        b'~' => Some(SWAMP),
        b':' => Some(CHASM),
        _ => Some(GRASS),
    }
}

/// The tiles that a unit covers.
pub fn body(rules: UnitRules, at: Cell) -> impl Iterator<Item = Cell> {
    let width = rules.width();
    (0..width * width).map(move |tile| Cell::new(at.x + tile % width, at.y + tile / width))
}
