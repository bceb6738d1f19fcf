//! Mazes for unit tests, with things in them that no recipe makes.

use std::f64::consts::SQRT_2;

use proptest::collection::vec;
use proptest::prelude::{Just, ProptestConfig, Strategy, any, prop_oneof};
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::generate::{Generator, Mask, Recipe};
use crate::maze::{Cell, Diagonals, Dir, Grid, Id, MAX_SIDE, Maze, Shape, Terrain};

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// `#` is solid, `~` water and a digit that cost. Anything else is plain floor.
fn terrain(tile: char) -> Terrain {
    match tile {
        '#' => Terrain::SOLID,
        '~' => Terrain::WATER,
        _ => tile.to_digit(10).map_or(Terrain::FLOOR, |cost| Terrain::ground(cost as u8).unwrap()),
    }
}

/// A tile map from rows split by `/`, with a start `S`, goals `G` and perhaps one portal `O`.
pub(crate) fn drawn(rows: &str, rule: Diagonals) -> Maze {
    let tiles: Vec<char> = rows.chars().filter(|&tile| tile != '/').collect();
    let height = rows.split('/').count() as u32;
    let grid = Grid::new(tiles.len() as u32 / height, height).unwrap();
    let marked = |mark| grid.ids().filter(|&id| tiles[id as usize] == mark).collect::<Vec<Id>>();
    let mut maze = Maze::open(grid);
    grid.ids().for_each(|id| maze.set_terrain(id, terrain(tiles[id as usize])));
    if let [one, other] = marked('O')[..] {
        maze.add_portal(grid.cell(one), grid.cell(other)).unwrap();
    }
    maze.place_ends(marked('S')[0], &marked('G'));
    maze.set_diagonals(rule);
    maze
}

type Place = (i32, i32);

/// A maze as plain lists, with the rules of movement written out again from the manual. It shares
/// no code with `Maze`, so each checks the other.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    width: i32,
    tiles: Vec<char>,
    /// Each wall is named by the cells on its two sides, the left or upper one first.
    walls: Vec<[Place; 2]>,
    portals: Vec<[Place; 2]>,
    /// Each by its first mouth, its bridge and its other mouth.
    tunnels: Vec<[Place; 3]>,
    rule: Diagonals,
    start: Place,
    goals: Vec<Place>,
}

impl Plan {
    fn tile(&self, (x, y): Place) -> Option<char> {
        let is_inside = (0..self.width).contains(&x) && y >= 0;
        is_inside.then(|| self.tiles.get((y * self.width + x) as usize).copied())?
    }

    fn are_alike(&self, one: Place, other: Place) -> bool {
        let tiles = self.tile(one).zip(self.tile(other));
        tiles.is_some_and(|(a, b)| a != '#' && b != '#' && (a == '~') == (b == '~'))
    }

    fn allows(&self, from: Place, to: Place) -> bool {
        if from.0 == to.0 || from.1 == to.1 {
            return self.are_alike(from, to) && !self.walls.contains(&[from.min(to), from.max(to)]);
        }
        let corners = [(from.0, to.1), (to.0, from.1)];
        let ways_round = corners.iter().filter(|&&c| self.allows(from, c) && self.allows(c, to));
        let is_squeeze =
            corners.map(|c| self.tile(c)) == [Some('#'); 2] && self.are_alike(from, to);
        match self.rule {
            Diagonals::Never => false,
            Diagonals::NoCorners => ways_round.count() == 2,
            Diagonals::OneCorner => ways_round.count() >= 1,
            Diagonals::Squeeze => ways_round.count() >= 1 || is_squeeze,
        }
    }

    /// Every legal move with its cost, in the order that solvers try them.
    pub fn moves(&self, from: Cell) -> Vec<(Cell, f64)> {
        let from = (from.x as i32, from.y as i32);
        let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];
        let steps = steps
            .map(|(dx, dy)| ((from.0 + dx, from.1 + dy), if dx * dy == 0 { 1.0 } else { SQRT_2 }));
        let portal = self.portals.iter().find(|pair| pair.contains(&from));
        let jump = portal.map(|&[one, other]| (if one == from { other } else { one }, 1.0));
        let cost = |to| f64::from(self.tile(to).and_then(|tile| tile.to_digit(10)).unwrap_or(1));
        let priced = |(to, length): (Place, f64)| (cell(to), length * cost(to));
        let beyond = [(2, 0), (-2, 0), (0, 2), (0, -2)].map(|(dx, dy)| (from.0 + dx, from.1 + dy));
        let is_tunnel = |to: &Place| {
            self.tunnels
                .iter()
                .any(|&[one, _, other]| [one, other] == [from.min(*to), from.max(*to)])
        };
        let tunnels = beyond.into_iter().filter(is_tunnel).map(|to| (cell(to), cost(to) + 1.0));
        let steps = steps.into_iter().filter(|&(to, _)| self.allows(from, to));
        steps.map(priced).chain(tunnels).chain(jump.map(priced)).collect()
    }

    pub fn maze(&self) -> Maze {
        let width = self.width as u32;
        let grid = Grid::new(width, self.tiles.len() as u32 / width).unwrap();
        let mut maze = Maze::open(grid);
        // Some walls go up before the tiles and some after, since the order must not matter.
        let (early, late) = self.walls.split_at(self.walls.len() / 2);
        let build = |maze: &mut Maze, &[one, other]: &[Place; 2]| {
            let side = if one.1 == other.1 { Dir::RIGHT } else { Dir::DOWN };
            maze.set_side(grid.id(cell(one)).unwrap(), side, true);
        };
        early.iter().for_each(|wall| build(&mut maze, wall));
        grid.ids().for_each(|id| maze.set_terrain(id, terrain(self.tiles[id as usize])));
        late.iter().for_each(|wall| build(&mut maze, wall));
        for &[one, other] in &self.portals {
            maze.add_portal(cell(one), cell(other)).unwrap();
        }
        for &[one, _, other] in &self.tunnels {
            maze.add_tunnel(cell(one), cell(other)).unwrap();
        }
        maze.set_start(cell(self.start)).unwrap();
        maze.set_goals(self.goals.iter().copied().map(cell)).unwrap();
        maze.set_diagonals(self.rule);
        maze
    }

    fn add_portal(&mut self, pair @ [one, other]: [Place; 2]) {
        let are_apart = (one.0 - other.0).abs() > 1 || (one.1 - other.1).abs() > 1;
        if are_apart && !self.portals.as_flattened().iter().any(|end| pair.contains(end)) {
            self.portals.push(pair);
        }
    }

    fn add_tunnel(&mut self, [one, bridge]: [Place; 2]) {
        let other = (2 * bridge.0 - one.0, 2 * bridge.1 - one.1);
        let clashes = |old: &[Place; 3]| old.contains(&bridge) || [one, other].contains(&old[1]);
        let has_portal =
            self.portals.iter().any(|pair| pair.contains(&one) && pair.contains(&other));
        let is_free = !self.tunnels.iter().any(clashes) && !has_portal;
        if is_free && self.are_alike(one, other) && self.tile(bridge) != Some('#') {
            self.walls.extend([[one, bridge], [bridge, other]]);
            self.tunnels.push([one, bridge, other]);
        }
    }
}

fn cell((x, y): Place) -> Cell {
    Cell::new(x as u32, y as u32)
}

/// Any mix of tiles, water, costs, thin walls, links and goals, from 1x1 up.
pub(crate) fn plans() -> impl Strategy<Value = Plan> {
    let palettes =
        select(vec![".", "....#", "..#", ".....~#", ".~~~~~", "...259#", "1379~##", "4"]);
    let tiles = (1..=14usize, 1..=14usize, palettes).prop_flat_map(|(width, height, palette)| {
        (Just(width as i32), vec(select(palette.chars().collect::<Vec<_>>()), width * height))
    });
    let picks = |count: std::ops::Range<usize>| vec(any::<Index>(), count);
    let walls = prop_oneof![picks(0..1), picks(0..60)];
    let portals = prop_oneof![5 => picks(0..1), 3 => picks(2..9), 1 => picks(200..300)];
    let tunnels = prop_oneof![2 => picks(0..1), 1 => picks(1..40)];
    let ends = prop_oneof![4 => picks(2..3), 3 => picks(3..6), 1 => picks(100..150)];
    let rules = select(Diagonals::all().collect::<Vec<_>>());
    (tiles, walls, portals, tunnels, ends, rules).prop_filter_map(
        "all solid",
        |((width, tiles), walls, portals, tunnels, ends, rule)| {
            let places = (0..tiles.len() as i32).map(|index| (index % width, index / width));
            let open: Vec<Place> =
                places.clone().zip(&tiles).filter(|(_, t)| **t != '#').map(|(p, _)| p).collect();
            let sides: Vec<_> =
                places.flat_map(|(x, y)| [[(x, y), (x + 1, y)], [(x, y), (x, y + 1)]]).collect();
            let start = *open.get(ends[0].index(open.len().max(1)))?;
            let goals = ends[1..].iter().map(|goal| *goal.get(&open)).collect();
            let mut plan = Plan {
                width,
                tiles,
                walls: vec![],
                portals: vec![],
                tunnels: vec![],
                rule,
                start,
                goals,
            };
            let walls = walls.iter().map(|wall| *wall.get(&sides));
            plan.walls = walls.filter(|&[_, beyond]| plan.tile(beyond).is_some()).collect();
            for pair in portals.chunks_exact(2) {
                plan.add_portal([*pair[0].get(&open), *pair[1].get(&open)]);
            }
            tunnels.iter().for_each(|place| plan.add_tunnel(*place.get(&sides)));
            Some(plan)
        },
    )
}

/// A small grid of any shape.
pub(crate) fn grids() -> impl Strategy<Value = Grid> {
    let sizes = (select(Shape::all().collect::<Vec<_>>()), 1..=14u64, 1..=14u64);
    sizes.prop_filter_map("too narrow", |(shape, width, height)| {
        let width = if shape == Shape::Polar { height } else { width };
        Grid::shaped(shape, width, height, MAX_SIDE).ok()
    })
}

/// Recipes that give a maze, of any shape, perhaps masked, and perhaps with extras.
pub(crate) fn shaped_recipes() -> impl Strategy<Value = Recipe> {
    let general = Generator::all().filter(|generator| generator.works_on(Shape::Hex, true));
    let masks = proptest::option::of(select(Mask::outlines().collect::<Vec<_>>()));
    let extras = (select(vec![0, 40, 100]), select(vec![0, 30]), select(vec![0, 0, 2, 40]));
    (grids(), select(general.collect::<Vec<_>>()), masks, extras, any::<u64>())
        .prop_map(|(grid, by, mask, (loops, mud, portals), seed)| {
            let plain = Recipe::new(by, grid.size().0, grid.size().1, seed);
            Recipe { shape: grid.shape(), mask, loops, mud, portals, ..plain }
        })
        .prop_filter("no room", |recipe| recipe.generate().is_ok())
}

/// Their mazes with the ends anywhere, and sometimes many goals close together.
pub(crate) fn shaped_mazes() -> impl Strategy<Value = Maze> {
    let ends = (any::<[Index; 2]>(), select(vec![1, 1, 3, 70]));
    (shaped_recipes(), ends).prop_map(|(recipe, ([start, goal], goals))| {
        let mut maze = recipe.generate().unwrap();
        let open: Vec<Id> = maze.grid().ids().filter(|&id| maze.is_open(id)).collect();
        let later = &open[goal.index(open.len())..];
        maze.place_ends(*start.get(&open), &later[..goals.min(later.len())]);
        maze
    })
}
