//! Bridges and tunnels. The laws of the solvers, edits and fields try weaves too.

use mazewright::{Cell, Generator, Maze, MazeError, Recipe, RecipeError, Shape};
use proptest::prelude::*;

use crate::cases::{percentages, seeded, woven_recipes};
use crate::oracle::{cost_of_walk, is_tree, next_cells};

/// A tunnel costs 1 more than entering, and the cell over it is a straight corridor across it.
fn assert_crossings_are_sound(maze: &Maze) {
    for [one, other] in maze.tunnels() {
        let bridge @ Cell { x, y } = Cell::new((one.x + other.x) / 2, (one.y + other.y) / 2);
        let (dx, dy) = (other.x - x, other.y - y);
        let ends = [Cell::new(x + dy, y + dx), Cell::new(x - dy, y - dx)];
        assert_eq!((dx + dy, maze.tunnel_under(bridge)), (1, Some([one, other])));
        assert!(next_cells(maze, bridge).eq(ends), "{bridge}");
        for (from, to) in [(one, other), (other, one)] {
            assert_eq!(cost_of_walk(maze, &[from, to]), f64::from(maze.cost(to).unwrap() + 1));
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_weave_is_perfect_and_the_same_when_watched((_, recipe) in woven_recipes()) {
        let (maze, mut generation) = (recipe.generate().unwrap(), recipe.begin().unwrap());
        prop_assert!(is_tree(&maze));
        assert_crossings_are_sound(&maze);
        while !generation.resume(7, |_| {}).unwrap() {}
        prop_assert_eq!(generation.maze(), &maze);
    }

    #[test]
    fn extras_leave_every_crossing_as_it_is(
        (_, recipe) in woven_recipes(),
        (braid, loops, mud) in (percentages(), percentages(), percentages()),
    ) {
        let roomy = recipe.clone().with_braid(braid).with_loops(loops).with_mud(mud);
        let crowded = roomy.clone().with_blocks(5).with_portals(4);
        let maze = crowded.generate().or_else(|_| roomy.generate()).unwrap();
        prop_assert!(maze.tunnels().eq(recipe.generate().unwrap().tunnels()));
        assert_crossings_are_sound(&maze);
    }
}

#[test]
fn the_number_of_crossings_follows_the_percentage() {
    for by in [Generator::KRUSKAL, Generator::BACKTRACKER] {
        let maze = |percent| Recipe::new(by, 60, 60, 1).with_weave(percent).generate().unwrap();
        let all = maze(100).tunnels().count();
        assert!(all > 58 * 58 / 5, "{all}");
        for percent in [0, 10, 50] {
            assert!(maze(percent).tunnels().count().abs_diff(all * percent as usize / 100) <= 1);
        }
    }
}

#[test]
fn other_generators_and_shapes_refuse_by_name() {
    for by in Generator::all().filter(|generator| !generator.can_weave()) {
        let refusal = Recipe::new(by, 9, 9, 1).with_weave(1).generate().unwrap_err();
        assert!(refusal.to_string().starts_with(by.name()), "{refusal}");
    }
    let hexagons = Recipe::new(Generator::KRUSKAL, 9, 9, 1).with_shape(Shape::Hex).with_weave(1);
    assert!(matches!(hexagons.generate(), Err(RecipeError::WeaveNeedsSquares { .. })));
}

#[test]
fn a_tunnel_needs_its_rails_and_three_open_cells() {
    let [left, bridge, right, beyond] = [0, 1, 2, 3].map(|x| Cell::new(x, 0));
    let mut railed = Maze::from_tiles(4, 1, |_| false).unwrap();
    assert_eq!(railed.add_tunnel(left, right), Err(MazeError::NoBridge(bridge)));
    for (one, other) in [(left, bridge), (bridge, right), (right, beyond)] {
        railed.set_wall(one, other, true).unwrap();
    }
    assert_eq!(railed.add_tunnel(left, beyond), Err(MazeError::TunnelOutOfLine(left, beyond)));
    let mut woven = railed.clone();
    woven.add_tunnel(right, left).unwrap();
    assert_eq!(woven.add_tunnel(bridge, beyond), Err(MazeError::NoBridge(right)));
    assert_eq!(woven.add_portal(left, right), Err(MazeError::AlreadyLinked(left, right)));

    let spoilers: [&dyn Fn(&mut Maze) -> Result<(), MazeError>; 4] = [
        &|maze| maze.set_wall(left, bridge, false),
        &|maze| maze.set_wall(bridge, right, false),
        &|maze| maze.set_tile(bridge, None),
        &|maze| maze.set_tile(right, None),
    ];
    for spoil in spoilers {
        let (mut with, mut without) = (woven.clone(), railed.clone());
        spoil(&mut with).and(spoil(&mut without)).unwrap();
        assert_eq!(with, without);
    }
    assert_eq!((woven.remove_tunnel(bridge), woven), (Some([left, right]), railed));
}
