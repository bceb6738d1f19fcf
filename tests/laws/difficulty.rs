//! The score of a maze, the choice of a seed by it, and farthest ends.

use mazewright::{Cell, Difficulty, Generator, Maze, Recipe, RecipeError, Solver};
use proptest::prelude::*;

use crate::cases::{mazes, seeded, shaped_recipes, woven_recipes};
use crate::oracle::{fewest_moves, moves_from, next_cells, open_cells};

fn perfect_recipes() -> impl Strategy<Value = Recipe> {
    let all = prop_oneof![shaped_recipes(), woven_recipes()];
    all.prop_filter_map("no walls", |(by, recipe)| (by != Generator::EMPTY).then_some(recipe))
}

/// How many cells deep a passage of a perfect maze goes.
fn depth(maze: &Maze, from: Cell, into: Cell) -> usize {
    let onward = next_cells(maze, into).filter(|&next| next != from);
    1 + onward.map(|next| depth(maze, into, next)).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_score_is_the_route_and_each_side_passage_up_to_ten_cells(recipe in perfect_recipes()) {
        let maze = recipe.generate().unwrap();
        let route: Vec<Cell> = Solver::DFS.solve(&maze).unwrap().route().unwrap().cells().collect();
        let mut score = route.len() - 1;
        for &cell in &route {
            let side_passages = next_cells(&maze, cell).filter(|next| !route.contains(next));
            score += side_passages.map(|next| depth(&maze, cell, next).min(10)).sum::<usize>();
        }
        prop_assert_eq!(maze.difficulty(), Some(score as u64));
    }

    #[test]
    fn any_maze_with_a_route_scores_at_least_its_moves(maze in mazes()) {
        let (score, moves) = (maze.difficulty(), fewest_moves(&maze).map(|moves| moves as u64));
        prop_assert!(score.is_some() == moves.is_some() && score >= moves);
    }

    #[test]
    fn no_two_cells_of_a_perfect_maze_are_further_apart(recipe in perfect_recipes()) {
        let mut maze = recipe.generate().unwrap();
        let reach = |cell| moves_from(&maze, cell).into_values().max();
        let longest = open_cells(&maze).into_iter().filter_map(reach).max();
        maze.set_farthest_ends();
        prop_assert_eq!(fewest_moves(&maze), longest);
        prop_assert_eq!(recipe.with_farthest_ends().generate().unwrap(), maze);
    }

    #[test]
    fn farthest_ends_are_in_the_largest_region(mut maze in mazes()) {
        maze.set_farthest_ends();
        let region = moves_from(&maze, maze.start());
        let others = open_cells(&maze).into_iter().filter(|cell| !region.contains_key(cell));
        prop_assert!(fewest_moves(&maze).is_some());
        prop_assert!(others.map(|cell| moves_from(&maze, cell).len()).max() <= Some(region.len()));
    }
}

#[test]
fn each_level_takes_its_place_among_25_seeds() {
    let recipe = |seed| Recipe::new(Generator::WILSON, 11, 9, seed);
    let mut seeds: Vec<u64> = (100..125).collect();
    seeds.sort_by_key(|&seed| recipe(seed).generate().unwrap().difficulty());
    let chosen = Difficulty::all().map(|level| recipe(100).at_difficulty(level).unwrap().seed());
    assert!(chosen.eq([3, 8, 13, 18, 23].map(|place| seeds[place - 1])));
    assert_eq!([0, 6].map(Difficulty::new), [None; 2]);
}

#[test]
fn a_seed_with_no_route_is_never_chosen() {
    let crowded = Recipe::new(Generator::OBSTACLES, 16, 12, 1).with_obstacles(75);
    for level in Difficulty::all() {
        assert!(fewest_moves(&crowded.at_difficulty(level).unwrap().generate().unwrap()).is_some());
        let walled_up = Recipe::new(Generator::PRIM, 3, 3, 1).with_blocks(8);
        assert!(matches!(walled_up.at_difficulty(level), Err(RecipeError::NoRoute { .. })));
    }
}
