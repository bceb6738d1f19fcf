//! Mazes and rules in a saved game, through serde. What is loaded is checked as any edit is.

use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, Dirs, Grid, MAX_SIDE, Maze, Shape, Terrain, UnitRules};

const VERSION: u32 = 1;
const OUTSIDE: u8 = b'-';
/// The symbols of the tiles, but for the digits of ground.
const SYMBOLS: [(u8, Terrain); 3] =
    [(b'#', Terrain::SOLID), (b'~', Terrain::WATER), (b'x', Terrain::BARRED)];
/// A cell's thin walls are written as this symbol plus a bit for each side.
const NO_WALLS: u8 = b'0';

type Problem = Box<dyn std::error::Error>;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGrid {
    shape: String,
    size: (u32, u32),
}

impl SavedGrid {
    pub fn of(grid: &Grid) -> Self {
        Self { shape: grid.shape().to_string(), size: grid.size() }
    }

    pub fn load(&self) -> Result<Grid, Problem> {
        let (shape, (width, height)): (Shape, _) = (self.shape.parse()?, self.size);
        Ok(Grid::shaped(shape, width.into(), height.into(), MAX_SIDE)?)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedRules {
    /// For the terrains from 1 to 9, with 0 where one is forbidden.
    costs: [u32; 9],
    width: u32,
}

impl Serialize for UnitRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.check().map_err(S::Error::custom)?;
        let costs = std::array::from_fn(|index| self.cost(index as u8 + 1).unwrap_or(0));
        SavedRules { costs, width: self.width() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for UnitRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedRules { costs, width } = SavedRules::deserialize(deserializer)?;
        let set = |rules: Self, (terrain, cost)| match cost {
            0 => rules.forbidding(terrain),
            _ => rules.with_cost(terrain, cost),
        };
        let rules = (1..).zip(costs).fold(Self::new().with_width(width), set);
        rules.check().map(|()| rules).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedMaze {
    version: u32,
    grid: SavedGrid,
    /// A symbol for each cell, in reading order.
    tiles: String,
    /// The same, or empty if there is no thin wall.
    walls: String,
    diagonals: String,
    start: Cell,
    goals: Vec<Cell>,
    portals: Vec<[Cell; 2]>,
    tunnels: Vec<[Cell; 2]>,
    rules: UnitRules,
}

impl SavedMaze {
    fn of(maze: &Maze) -> Self {
        let tile = |id| match SYMBOLS.iter().find(|it| it.1 == maze.data(id).terrain()) {
            _ if maze.is_outside(id) => OUTSIDE,
            Some(&(symbol, _)) => symbol,
            None => b'0' + maze.entry_cost(id),
        };
        let with_walls = maze.grid.ids().filter(|_| maze.thin_walls > 0);
        Self {
            version: VERSION,
            grid: SavedGrid::of(&maze.grid),
            tiles: maze.grid.ids().map(|id| char::from(tile(id))).collect(),
            walls: with_walls.map(|id| char::from(NO_WALLS + maze.walls(id).bits())).collect(),
            diagonals: maze.diagonals.to_string(),
            start: maze.start(),
            goals: maze.goals().collect(),
            portals: maze.portals().collect(),
            tunnels: maze.tunnels().collect(),
            rules: maze.rules,
        }
    }

    fn load(self) -> Result<Maze, Problem> {
        if self.version != VERSION {
            let version = self.version;
            return Err(format!("the saved maze has version {version}, not {VERSION}").into());
        }
        let (grid, tiles, walls) = (self.grid.load()?, self.tiles.len(), self.walls.len());
        let cells = grid.len() as usize;
        if tiles != cells || ![0, cells].contains(&walls) {
            let found = format!("{tiles} tiles and {walls} sets of walls");
            return Err(format!("the saved maze has {cells} cells, but {found}").into());
        }
        self.rules.check_on(&grid)?;
        let mut maze = Maze { rules: self.rules, ..Maze::open(grid) };
        maze.set_diagonals(self.diagonals.parse()?);
        for (id, symbol) in grid.ids().zip(self.tiles.bytes()) {
            let ground = Terrain::ground(symbol.wrapping_sub(b'0'));
            match SYMBOLS.iter().find(|it| it.0 == symbol).map(|it| it.1).or(ground) {
                Some(terrain) if terrain.is_open() && self.rules.price(terrain) == 0 => {
                    maze.set_terrain(id, Terrain::BARRED);
                }
                Some(terrain) => maze.set_terrain(id, terrain),
                None if symbol == OUTSIDE => maze.remove(id),
                None => {
                    return Err(format!("the saved tile at {} is unknown", grid.cell(id)).into());
                }
            }
        }
        for (id, symbol) in grid.ids().zip(self.walls.bytes()) {
            let walls = Dirs::from_bits(symbol.wrapping_sub(NO_WALLS));
            if !walls.without(maze.sides(id)).is_empty() {
                return Err(format!("the saved walls at {} are unknown", grid.cell(id)).into());
            }
            walls.into_iter().for_each(|side| maze.set_side(id, side, true));
        }
        self.portals.into_iter().try_for_each(|[one, other]| maze.add_portal(one, other))?;
        self.tunnels.into_iter().try_for_each(|[one, other]| maze.add_tunnel(one, other))?;
        maze.set_start(self.start)?;
        maze.set_goals(self.goals)?;
        Ok(maze)
    }
}

impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedMaze::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Maze {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedMaze::deserialize(deserializer)?.load().map_err(D::Error::custom)
    }
}
