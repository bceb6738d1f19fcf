//! The recipes and mazes that the laws are tried on.

use mazewright::{Cell, Diagonals, Generator, Mask, Maze, Recipe, Searcher, Shape};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::oracle::open_cells;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn recipe(generator: &str, width: u32, height: u32, seed: u64) -> Recipe {
    Recipe::new(generator.parse().unwrap(), width, height, seed)
}

pub fn perfect_generators() -> impl Iterator<Item = Generator> {
    Generator::all().filter(|generator| !generator.makes_tiles())
}

/// Every size from `least` to 9 a side, then a few long or large ones.
pub fn sizes(least: u32) -> impl Iterator<Item = (u32, u32)> {
    let small = (least..=9).flat_map(move |width| (least..=9).map(move |height| (width, height)));
    small.chain([(least, 70), (70, least), (30, 20), (41, 43)])
}

/// A recipe with no extras, by any generator, which is sure to give a maze.
pub fn plain_recipes() -> impl Strategy<Value = (Generator, Recipe)> {
    let generators = select(Generator::all().collect::<Vec<_>>());
    (generators, 1..=16u32, 1..=16u32, any::<u64>())
        .prop_map(|(by, width, height, seed)| (by, Recipe::new(by, width, height, seed)))
        .prop_filter("too small", |(_, recipe)| recipe.generate().is_ok())
}

/// A grid of some shape and size, perhaps masked.
#[derive(Clone, Debug)]
pub struct Ground {
    pub shape: Shape,
    pub size: (u32, u32),
    pub mask: Option<Mask>,
}

impl Ground {
    pub fn recipe(&self, generator: &str, seed: u64) -> Recipe {
        let (width, height) = self.size;
        let width = if self.shape == Shape::Polar { height } else { width };
        let plain = recipe(generator, width, height, seed).with_shape(self.shape);
        self.mask.iter().cloned().fold(plain, Recipe::with_mask)
    }
}

pub fn grounds() -> impl Strategy<Value = Ground> {
    let masks = proptest::option::of(select(Mask::outlines().collect::<Vec<_>>()));
    (select(Shape::all().collect::<Vec<_>>()), (1..=16u32, 1..=13u32), masks)
        .prop_map(|(shape, size, mask)| Ground { shape, size, mask })
        .prop_filter("too small", |ground| ground.recipe("empty", 0).generate().is_ok())
}

/// A recipe with no extras, of any shape and perhaps masked.
pub fn shaped_recipes() -> impl Strategy<Value = (Generator, Recipe)> {
    let general = Generator::all().filter(|generator| generator.works_on(Shape::Hex, true));
    (select(general.collect::<Vec<_>>()), grounds(), any::<u64>())
        .prop_map(|(by, ground, seed)| (by, ground.recipe(by.name(), seed)))
}

/// A recipe with bridges and no extras, perhaps masked.
pub fn woven_recipes() -> impl Strategy<Value = (Generator, Recipe)> {
    let weavers = Generator::all().filter(|generator| generator.can_weave());
    let masks = proptest::option::weighted(0.3, select(Mask::outlines().collect::<Vec<_>>()));
    (
        select(weavers.collect::<Vec<_>>()),
        (1..=18u32, 1..=15u32),
        masks,
        percentages(),
        any::<u64>(),
    )
        .prop_map(|(by, size, mask, percent, seed)| {
            let ground = Ground { shape: Shape::Square, size, mask };
            (by, ground.recipe(by.name(), seed).with_weave(percent))
        })
        .prop_filter("too small", |(_, recipe)| recipe.generate().is_ok())
}

pub fn percentages() -> impl Strategy<Value = u32> {
    prop_oneof![4 => 0..=100u32, 1 => Just(100)]
}

/// Mazes of any shape with any mix of bridges and extras, any diagonal rule, and the start and goals anywhere.
pub fn mazes() -> impl Strategy<Value = Maze> {
    let sometimes = |most: u32| prop_oneof![Just(0), 0..=most];
    let portals = prop_oneof![4 => Just(0), 4 => 0..=4u32, 1 => 33..=80u32];
    let extras = (sometimes(100), sometimes(100), sometimes(12), sometimes(100), portals);
    let goals = prop_oneof![6 => vec(any::<Index>(), 1..=3), 1 => vec(any::<Index>(), 100)];
    let rules = select(Diagonals::all().collect::<Vec<_>>());
    (
        prop_oneof![2 => plain_recipes(), 2 => shaped_recipes(), 1 => woven_recipes()],
        extras,
        rules,
        any::<Index>(),
        goals,
    )
        .prop_map(|((_, plain), (braid, loops, blocks, mud, portals), rule, start, goals)| {
            let roomy = plain.with_braid(braid).with_loops(loops).with_mud(mud);
            let crowded = roomy.clone().with_blocks(blocks).with_portals(portals);
            let mut maze = crowded.generate().or_else(|_| roomy.generate()).unwrap();
            maze.set_diagonals(rule);
            with_ends(maze, start, &goals)
        })
}

pub fn with_ends(mut maze: Maze, start: Index, goals: &[Index]) -> Maze {
    let open: Vec<Cell> = open_cells(&maze);
    maze.set_start(*start.get(&open)).unwrap();
    maze.set_goals(goals.iter().map(|goal| *goal.get(&open))).unwrap();
    maze
}

/// Maps that `jps` takes. Some are wide enough for a row to span several words of its index.
pub fn tile_maps() -> impl Strategy<Value = Maze> {
    let sizes = prop_oneof![4 => (2..=16u32, 2..=16u32), 1 => (60..=70u32, 2..=5u32), 1 => (2..=5u32, 60..=70u32)];
    let rules = select(vec![Diagonals::Never, Diagonals::NoCorners]);
    (sizes, 0..=35u32, rules, any::<u64>()).prop_map(|((width, height), percent, rule, seed)| {
        let obstacles = Recipe::new(Generator::OBSTACLES, width, height, seed);
        let mut maze = obstacles.with_obstacles(width * height * percent / 100).generate().unwrap();
        maze.set_diagonals(rule);
        maze
    })
}

/// Moving AI maps of ground, water and solid tiles, with any diagonal rule.
pub fn lakes() -> impl Strategy<Value = Maze> {
    let rules = select(Diagonals::all().collect::<Vec<_>>());
    (vec(select(vec!['.', '.', 'W', 'W', '@']), 35), rules).prop_map(|(tiles, rule)| {
        let tiles: Vec<char> = ['.'].into_iter().chain(tiles).collect();
        let rows: Vec<String> = tiles.chunks(6).map(String::from_iter).collect();
        let text = format!("type octile\nheight 6\nwidth 6\nmap\n{}\n", rows.join("\n"));
        let mut maze = Maze::from_bytes("lake", text.as_bytes()).unwrap();
        maze.set_diagonals(rule);
        maze
    })
}

/// Tries an edit of some sort. Many are refused, since they make no sense there.
pub fn edit_at_random(searcher: &mut Searcher, sort: Index, picks: [Index; 3]) {
    let maze = searcher.maze();
    let cells: Vec<Cell> = maze.cells().collect();
    let (one, other) = (*picks[0].get(&cells), *picks[1].get(&cells));
    let beside = *picks[1].get(&maze.neighbours(one).chain([other]).collect::<Vec<_>>());
    let across = |bridge: u32, mouth: u32| (2 * bridge).wrapping_sub(mouth);
    let far = Cell::new(across(beside.x, one.x), across(beside.y, one.y));
    let portal = maze.portals().next().map_or(one, |ends| ends[0]);
    let tunnel = maze.tunnels().next().map_or([one; 2], |mouths| mouths);
    let bridge = Cell::new(tunnel[0].x.midpoint(tunnel[1].x), tunnel[0].y.midpoint(tunnel[1].y));
    let cost = *picks[2].get(&[None, None, Some(1), Some(1), Some(4), Some(5), Some(9)]);
    _ = match sort.index(16) {
        0..=6 => searcher.set_tile(one, cost).ok(),
        7 => searcher.set_tile(portal, cost).ok(),
        8 => searcher.set_tile(*picks[0].get(&[bridge, tunnel[0]]), cost).ok(),
        9..=11 => searcher.set_wall(one, beside, picks[2].index(2) == 0).ok(),
        12 => searcher.add_portal(one, other).ok(),
        13 => searcher.add_tunnel(one, far).ok(),
        14 => searcher.remove_portal(portal).map(|_| ()),
        _ => searcher.remove_tunnel(bridge).map(|_| ()),
    };
}

/// Large enough for landmarks to be made a slice at a time, and to change a search's order.
pub fn levels() -> impl Strategy<Value = Maze> {
    let rules = select(vec![Diagonals::Never, Diagonals::NoCorners]);
    (select(vec![Generator::CAVES, Generator::OBSTACLES]), 100..600u32, rules, any::<u64>())
        .prop_map(|(by, count, rule, seed)| {
            let mut maze = Recipe::new(by, 48, 40, seed).with_obstacles(count).generate().unwrap();
            maze.set_diagonals(rule);
            maze
        })
}
