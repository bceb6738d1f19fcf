//! The laws of generators and extras on every shape, with and without a mask.

use mazewright::{
    Cell, Diagonals, Generator, Mask, Maze, Recipe, RecipeError, Refusal, Shape, Solver,
};
use proptest::prelude::*;

use crate::cases::{Ground, grounds, percentages, recipe, seeded};
use crate::oracle::{dead_ends, is_tree, next_cells, open_cells, passages};

fn carvers() -> impl Iterator<Item = Generator> {
    Generator::all().filter(|by| by.works_on(Shape::Hex, true) && !by.makes_tiles())
}

fn field(ground: &Ground) -> Maze {
    ground.recipe("empty", 0).generate().unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn general_generators_make_perfect_mazes(ground in grounds(), seed: u64) {
        let field = field(&ground);
        let open = open_cells(&field);
        prop_assert_eq!(carvers().count(), 8);
        for by in carvers() {
            let maze = ground.recipe(by.name(), seed).generate().unwrap();
            prop_assert!(is_tree(&maze) && passages(&maze).is_subset(&passages(&field)), "{by}");
            prop_assert_eq!(&open_cells(&maze), &open);
            prop_assert!(maze.start() == open[0] && maze.goals().eq(open.last().copied()));
            let followed = "wall-follower".parse::<Solver>().unwrap().solve(&maze).unwrap();
            prop_assert!(followed.route().is_some(), "{by}");
        }
    }

    #[test]
    fn each_extra_does_what_it_says(ground in grounds(), seed: u64, percent in percentages()) {
        let with = |add: &dyn Fn(Recipe) -> Recipe| add(ground.recipe("kruskal", seed)).generate().unwrap();
        let share = |total: usize| (total * percent as usize + 50) / 100;
        let (field, tree) = (field(&ground), passages(&with(&|plain| plain)).len());
        let (sides, cells) = (passages(&field), open_cells(&field));

        let looped = with(&|plain| plain.with_loops(percent));
        prop_assert_eq!(passages(&looped).len(), tree + share(sides.len() - tree));
        let blocked = with(&|plain| plain.with_blocks(share(tree) as u32));
        prop_assert_eq!(passages(&blocked).len(), tree - share(tree));
        prop_assert_eq!(dead_ends(&with(&|plain| plain.with_braid(100))), dead_ends(&field));
        let muddy = with(&|plain| plain.with_mud(percent));
        let mud = cells.iter().filter(|&&cell| muddy.cost(cell) == Some(5)).count();
        prop_assert_eq!(mud, share(cells.len()));
        let pairs = share(cells.len() / 8);
        let jumps = &passages(&with(&|plain| plain.with_portals(pairs as u32))) - &sides;
        prop_assert_eq!(jumps.len(), pairs);
    }
}

#[test]
fn what_needs_squares_is_refused_with_the_reason() {
    let heart: Mask = "heart".parse().unwrap();
    for by in Generator::all().filter(|by| !by.works_on(Shape::Square, true)) {
        let plain = Recipe::new(by, 9, 9, 1);
        let refusal = plain.clone().with_shape(Shape::Hex).generate();
        assert!(matches!(refusal, Err(RecipeError::NeedsSquares { .. })), "{by}");
        let refusal = plain.with_mask(heart.clone()).generate();
        assert!(matches!(refusal, Err(RecipeError::TakesNoMask { .. })), "{by}");
    }
    for shape in Shape::all().skip(1) {
        let mut maze = recipe("empty", 5, 5, 1).with_shape(shape).generate().unwrap();
        maze.set_diagonals(Diagonals::Squeeze);
        assert_eq!(maze.diagonals(), Diagonals::Never);
        assert_eq!("jps".parse::<Solver>().unwrap().solve(&maze), Err(Refusal::NotSquare));
    }
}

#[test]
fn sizes_and_masks_that_give_no_maze_are_refused() {
    let plain = |width, height| recipe("prim", width, height, 1);
    for (recipe, cause) in [
        (plain(2049, 2049).with_shape(Shape::Polar), "2048 rings"),
        (plain(4, 5).with_shape(Shape::Polar), "one number"),
        (plain(1, 5).with_shape(Shape::Triangle), "2 wide"),
        (plain(1, 1).with_mask("ring".parse().unwrap()), "no cell"),
    ] {
        let refusal = recipe.generate().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn moves_are_tried_in_the_order_of_the_manual() {
    for (shape, (x, y), expected) in [
        (Shape::Hex, (2, 1), "3,1 1,1 3,2 2,0 2,2 3,0"),
        (Shape::Hex, (2, 2), "3,2 1,2 2,3 1,1 1,3 2,1"),
        (Shape::Triangle, (1, 1), "2,1 0,1 1,2"),
        (Shape::Triangle, (2, 1), "3,1 1,1 2,0"),
        (Shape::Polar, (0, 0), "0,1 1,1 2,1 3,1 4,1 5,1"),
        (Shape::Polar, (11, 2), "0,2 10,2 22,3 5,1 23,3"),
    ] {
        let maze = recipe("empty", 5, 5, 1).with_shape(shape).generate().unwrap();
        let next: Vec<String> = next_cells(&maze, Cell::new(x, y)).map(|c| c.to_string()).collect();
        assert_eq!(next.join(" "), expected, "{shape}");
    }
}
