//! What an animation relies on: the steps of a builder, and extras on a maze that already exists.

#[cfg(feature = "cli")]
mod block_text;
mod masks;

use proptest::prelude::{Just, Strategy, any, prop_assert, prop_assert_eq, prop_oneof, proptest};

use crate::generate::{Act, Builder, Generator, Progress, Recipe, RecipeError, Shade, Step};
use crate::maze::samples::{plans, seeded, shaped_recipes};
use crate::maze::{Maze, Terrain};

/// How many thin walls, tiles and portal pairs differ.
fn changes(old: &Maze, new: &Maze) -> [usize; 3] {
    let walls =
        |id| old.grid().forward(id).keep(|side| old.walls(id).has(side) != new.walls(id).has(side));
    [
        old.grid().ids().map(|id| walls(id).len() as usize).sum(),
        old.grid().ids().filter(|&id| old.terrain(id) != new.terrain(id)).count(),
        old.portal_ids().len().abs_diff(new.portal_ids().len()),
    ]
}

/// Builds a step at a time, showing `watch` the builder and the maze after each advance.
fn stepped(
    recipe: &Recipe,
    mut watch: impl FnMut(&Builder, &Maze, Progress),
) -> Result<Maze, RecipeError> {
    let (mut builder, mut maze) = Builder::new(recipe)?;
    loop {
        let progress = builder.advance(&mut maze)?;
        watch(&builder, &maze, progress);
        if progress == Progress::Done {
            return Ok(maze);
        }
    }
}

fn amended(maze: &Maze, add: impl Fn(Recipe) -> Recipe) -> Result<Maze, RecipeError> {
    let recipe = add(Recipe::new(Generator::default(), maze.width(), maze.height(), 1));
    let (mut builder, mut maze) = (Builder::amending(maze, &recipe), maze.clone());
    // Far more work than a maze this small needs, so that a stage that never ends fails the test.
    for _ in 0..20 {
        if builder.hurry(&mut maze)? {
            return Ok(maze);
        }
    }
    panic!("{} never ends", builder.stage_name());
}

/// One recipe for each generator, all with the same size and extras, and one of any shape.
fn recipes() -> impl Strategy<Value = Vec<Recipe>> {
    let sometimes = |most: u32| prop_oneof![Just(0), 0..=most];
    let extras = (sometimes(100), sometimes(100), sometimes(4), sometimes(100), sometimes(4));
    (1..=10u32, 1..=10u32, any::<u64>(), extras, shaped_recipes()).prop_map(
        |(width, height, seed, (braid, loops, blocks, mud, portals), shaped)| {
            let plain = Generator::all().map(|by| Recipe::new(by, width, height, seed));
            plain
                .map(|plain| Recipe { braid, loops, blocks, mud, portals, ..plain })
                .chain([shaped])
                .collect()
        },
    )
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn watching_each_step_gives_the_same_maze_as_hurrying(recipes in recipes()) {
        for recipe in recipes {
            let watched = stepped(&recipe, |builder, maze, _| {
                let is_unreached = |&cell: &u32| builder.shade(maze, cell) == Shade::Unreached;
                let mut unreached = maze.grid().ids().filter(is_unreached);
                assert!(unreached.all(|cell| maze.exits(cell).is_empty()), "{recipe:?}");
            });
            prop_assert_eq!(watched, recipe.generate(), "{:?}", recipe);
        }
    }

    #[test]
    fn each_visible_step_changes_exactly_one_thing(recipes in recipes()) {
        for recipe in recipes {
            let Ok((_, mut before)) = Builder::new(&recipe) else { continue };
            let _refusal = stepped(&recipe, |builder, maze, progress| {
                let expected = match (progress, builder.stage_name()) {
                    (Progress::Working | Progress::Done, _) => [0, 0, 0],
                    (Progress::Stepped(Step { act: Act::Wander, .. }), _) => [0, 0, 0],
                    (_, "portals") => [0, 0, 1],
                    (_, "blocks") => [1, 0, 0],
                    (_, stage) if stage == "mud" || (recipe.generator.makes_tiles() && maze.grid().is_square()) => [0, 1, 0],
                    _ => [1, 0, 0],
                };
                assert_eq!(changes(&before, maze), expected, "{progress:?} in {recipe:?}");
                before.clone_from(maze);
            });
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn mud_on_an_existing_maze_covers_only_plain_floor(plan in plans()) {
        let before = plan.maze();
        let after = amended(&before, |recipe| recipe.with_mud(100)).unwrap();
        for id in before.grid().ids() {
            let was = before.terrain(id);
            let expected = if was == Terrain::FLOOR { Terrain::MUD } else { was };
            prop_assert_eq!(after.terrain(id), expected);
        }
    }

    #[test]
    fn braid_on_an_existing_maze_opens_a_dead_end_with_each_change(plan in plans()) {
        let before = plan.maze();
        let after = amended(&before, |recipe| recipe.with_braid(100)).unwrap();
        let ways = |maze: &Maze, id| maze.exits(id).union(maze.tunnel_sides(id)).len();
        let was_stuck = |id| before.is_open(id) && ways(&before, id) <= 1;
        let is_opened = |&id: &u32| was_stuck(id) && ways(&after, id) > 1;
        let opened = before.grid().ids().filter(is_opened).count();
        prop_assert!(changes(&before, &after).iter().sum::<usize>() <= opened);
    }

    #[test]
    fn portals_on_an_existing_maze_leave_its_own_and_its_ends_alone(plan in plans()) {
        let before = plan.maze();
        let free = before.open_cells() as usize - 2 * before.portal_ids().len();
        match amended(&before, |recipe| recipe.with_portals(3)) {
            Ok(after) => {
                prop_assert_eq!(after.portal_ids().len(), before.portal_ids().len() + 3);
                prop_assert!(after.portal_ids().starts_with(before.portal_ids()));
                prop_assert!(after.start() == before.start() && after.goals().eq(before.goals()));
            }
            // Four cells may all touch each other.
            Err(refusal) => prop_assert!(free < 6 + 3, "{refusal}"),
        }
    }
}

#[test]
fn the_expected_number_of_steps_is_near_the_truth() {
    for generator in Generator::all() {
        for (width, height, seeds) in [(30, 20, 40), (100, 80, 10)] {
            let recipe = |seed| Recipe::new(generator, width, height, seed);
            let mut steps = 0.0;
            for seed in 0..seeds {
                let count = |_: &_, _: &_, progress| {
                    steps += f64::from(matches!(progress, Progress::Stepped(_)));
                };
                stepped(&recipe(seed), count).unwrap();
            }
            let (mean, expected) = (steps / seeds as f64, Builder::expected_steps(&recipe(0)));
            assert!(mean <= 1.5 * expected && expected <= 1.5 * mean, "{generator}: {mean} steps");
        }
    }
}

#[test]
fn work_grows_only_with_the_number_of_cells() {
    // A random walk needs the square of a strip's length to cross it.
    let wanders = |generator: &Generator| ["wilson", "aldous-broder"].contains(&generator.name());
    for generator in Generator::all().filter(|generator| !wanders(generator)) {
        for (width, height) in [(4096, 3), (3, 4096), (128, 128)] {
            let plain = Recipe::new(generator, width, height, 1);
            let recipe = plain.with_braid(100).with_blocks(500).with_mud(100).with_portals(1000);
            let mut advances = 0;
            stepped(&recipe, |_, _, _| advances += 1).unwrap();
            assert!(advances < 30 * width * height, "{advances} advances for {recipe:?}");
        }
    }
}
