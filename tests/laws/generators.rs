//! Each generator makes the kind of maze that it says.

use mazewright::{Cell, Generator, Maze, Recipe, RecipeError};

use crate::cases::{perfect_generators, recipe, sizes};
use crate::oracle::{
    cells, dead_ends, is_connected, is_inner, is_tree, next_cells, open_beside, open_cells,
};

/// A few mazes of every size from `least` a side.
fn mazes_by(generator: &str, least: u32) -> impl Iterator<Item = (Recipe, Maze)> {
    let recipes = sizes(least).flat_map(move |(width, height)| {
        [0, 1, 2, u64::MAX].map(|seed| recipe(generator, width, height, seed))
    });
    recipes.map(|recipe| (recipe.clone(), recipe.generate().unwrap()))
}

fn has_default_ends(maze: &Maze) -> bool {
    let open = open_cells(maze);
    maze.start() == open[0] && maze.goals().eq(open.last().copied())
}

fn dead_end_percent(recipe_for: impl Fn(u64) -> Recipe) -> f64 {
    let counts = (0..6).map(|seed| dead_ends(&recipe_for(seed).generate().unwrap()).len());
    counts.sum::<usize>() as f64 / 600.0
}

#[test]
fn thin_wall_generators_make_perfect_mazes_at_every_size() {
    for generator in perfect_generators() {
        for (recipe, maze) in mazes_by(generator.name(), 1) {
            assert!(cells(&maze).all(|cell| maze.cost(cell) == Some(1)), "{recipe:?}");
            assert!(is_tree(&maze) && has_default_ends(&maze), "{recipe:?}");
        }
    }
}

#[test]
fn tile_generators_leave_no_thin_walls() {
    for generator in Generator::all().filter(|generator| generator.makes_tiles()) {
        for (recipe, maze) in mazes_by(generator.name(), 3) {
            let is_unwalled = |cell| next_cells(&maze, cell).eq(open_beside(&maze, cell));
            assert!(open_cells(&maze).into_iter().all(is_unwalled), "{recipe:?}");
        }
    }
}

#[test]
fn the_seed_decides_the_maze() {
    for generator in Generator::all().filter(|generator| generator.name() != "empty") {
        let maze = |seed| Recipe::new(generator, 20, 15, seed).generate().unwrap();
        assert!(maze(7) == maze(7) && maze(7) != maze(8), "{generator}");
    }
}

#[test]
fn each_generator_has_its_share_of_dead_ends() {
    for (name, expected) in [
        ("walk-jump", 10.5),
        ("backtracker", 10.0),
        ("hunt-kill", 9.4),
        ("prim", 35.6),
        ("kruskal", 30.6),
        ("wilson", 29.4),
        ("aldous-broder", 29.4),
        ("binary-tree", 25.0),
        ("sidewinder", 27.7),
    ] {
        let measured = dead_end_percent(|seed| recipe(name, 100, 100, seed));
        assert!((measured - expected).abs() < 0.6, "{name} has {measured}%");
    }
}

#[test]
fn branching_takes_growing_tree_from_corridors_to_bushes() {
    let [never, half, always] = [0, 50, 100].map(|percent| {
        dead_end_percent(|seed| recipe("growing-tree", 100, 100, seed).with_branching(percent))
    });
    assert!((never - 10.0).abs() < 0.6, "never branching is the backtracker: {never}%");
    assert!(never + 5.0 < half && half + 5.0 < always, "{never}%, {half}%, {always}%");
    for (width, height) in sizes(1) {
        for percent in [0, 100] {
            let recipe = recipe("growing-tree", width, height, 1).with_branching(percent);
            assert!(is_tree(&recipe.generate().unwrap()), "{recipe:?}");
        }
    }
}

#[test]
fn tile_prim_fills_the_border_with_one_tree_between_two_gaps() {
    for (recipe, maze) in mazes_by("tile-prim", 3) {
        let goal = maze.goals().next().unwrap();
        assert_eq!((maze.start(), goal.x), (Cell::new(0, 1), maze.width() - 1), "{recipe:?}");
        assert!(is_tree(&maze), "{recipe:?}");
        for cell in cells(&maze) {
            let is_open = maze.cost(cell).is_some();
            if is_inner(&maze, cell) {
                assert!(is_open || open_beside(&maze, cell).count() != 1, "{cell} of {recipe:?}");
            } else {
                assert_eq!(is_open, cell == maze.start() || cell == goal, "{cell} of {recipe:?}");
            }
        }
    }
}

#[test]
fn tile_prim_needs_room_for_its_border() {
    for (width, height) in [(1, 1), (2, 9), (9, 2)] {
        let refusal = recipe("tile-prim", width, height, 1).generate();
        assert!(matches!(refusal, Err(RecipeError::TooSmall { least: 3, .. })), "{refusal:?}");
    }
}

#[test]
fn obstacles_places_exactly_as_many_as_asked_and_spares_the_ends() {
    for (plain, maze) in mazes_by("obstacles", 1) {
        let tiles = maze.width() * maze.height();
        let most = tiles.saturating_sub(2);
        let asked = [0, most / 2, most].map(|count| (plain.clone().with_obstacles(count), count));
        for (recipe, count) in asked.into_iter().chain([(plain.clone(), tiles * 5 / 16)]) {
            let maze = recipe.generate().unwrap();
            let (open, goal) = (open_cells(&maze), maze.goals().next().unwrap());
            assert_eq!(open.len() as u32, tiles - count, "{recipe:?}");
            assert!(maze.start() == Cell::new(0, 0) && open[0] == maze.start(), "{recipe:?}");
            assert!(open.contains(&goal) && (goal != maze.start() || tiles == 1), "{recipe:?}");
        }
        let refusal = plain.clone().with_obstacles(most + 1).generate();
        assert!(matches!(refusal, Err(RecipeError::NoRoom { .. })), "{plain:?}");
    }
}

#[test]
fn caves_makes_one_cave_of_about_half_the_tiles() {
    for (recipe, maze) in mazes_by("caves", 1) {
        assert!(is_connected(&maze) && has_default_ends(&maze), "{recipe:?}");
        let (open, tiles) = (open_cells(&maze).len() as f64, cells(&maze).count() as f64);
        assert!(0.45 * tiles <= open && open <= (0.7 * tiles).ceil(), "{open} in {recipe:?}");
    }
}

#[test]
fn empty_is_open_everywhere() {
    for (_, maze) in mazes_by("empty", 1) {
        assert_eq!(maze, Maze::from_tiles(maze.width(), maze.height(), |_| false).unwrap());
    }
}

#[test]
fn a_size_out_of_range_is_refused() {
    for generator in Generator::all() {
        for (width, height) in [(0, 5), (5, 0), (4097, 5), (u32::MAX, u32::MAX)] {
            let refusal = Recipe::new(generator, width, height, 1).generate().unwrap_err();
            assert!(refusal.to_string().contains("4096"), "{generator}: {refusal}");
        }
    }
}
