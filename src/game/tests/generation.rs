use super::{Game, recipe};
use crate::cli::launch::{Launch, Subject};
use crate::game::board::{Carving, ChangeMaze};
use crate::game::prelude::*;

fn tick(game: &mut Game, ticks: u32) {
    (0..ticks).for_each(|_| game.app.world_mut().run_schedule(FixedUpdate));
}

fn tick_rate(game: &Game) -> f64 {
    (1.0 / game.app.world().resource::<Time<Fixed>>().timestep().as_secs_f64()).round()
}

#[test]
fn the_game_opens_carving_30_by_20_at_60_walls_a_second() {
    let mut game = Game::new();
    let (maze, walls) = (game.maze(), game.maze().thin_walls());
    assert_eq!((maze.width(), maze.height()), (30, 20));
    assert_eq!(game.board().recipe.generator, Generator::default());
    game.wait(2.0);
    assert!((119..=120).contains(&(walls - game.maze().thin_walls())));
}

#[test]
fn n_ticks_break_n_walls() {
    let wander = ["wilson", "aldous-broder"];
    for generator in Generator::all().filter(|g| !g.makes_tiles() && !wander.contains(&g.name())) {
        let mut game = Game::carving(Recipe::new(generator, 12, 9, 5));
        let walls = game.maze().thin_walls();
        for ticks in 1..=60 {
            tick(&mut game, 1);
            assert_eq!(game.maze().thin_walls().abs_diff(walls), ticks, "{generator}");
        }
    }
}

#[test]
fn the_speed_is_the_tick_rate_up_to_240_and_then_a_tick_does_several() {
    let mut game = Game::carving(recipe("prim", 200, 200, 1));
    for (speed, rate, steps) in [(1.0, 1.0, 1), (240.0, 240.0, 1), (2400.0, 240.0, 10)] {
        game.prefer(|it| it.speed = Some(speed));
        let walls = game.maze().thin_walls();
        tick(&mut game, 3);
        assert_eq!((tick_rate(&game), walls - game.maze().thin_walls()), (rate, 3 * steps));
    }
}

#[test]
fn until_it_is_set_the_speed_makes_a_carving_and_a_search_last_ten_seconds() {
    for (width, height) in [(15, 12), (80, 50)] {
        let mut game = Game::carving(recipe("walk-jump", width, height, 3));
        assert!(game.wait(9.0).board().carving.is_some());
        assert!(game.wait(2.0).board().carving.is_none());
        assert!(!game.compare("bfs").wait(9.0).searches().are_played_out());
        assert!(game.wait(2.0).searches().are_played_out());
    }
}

#[test]
fn a_paused_carving_moves_only_when_stepped() {
    let mut game = Game::carving(recipe("backtracker", 9, 9, 1));
    let walls = game.act(Playback::TogglePause).maze().thin_walls();
    assert_eq!(game.wait(1.0).maze().thin_walls(), walls);
    assert_eq!(game.act(Playback::StepOn).maze().thin_walls(), walls - 1);
}

#[test]
fn watching_and_finishing_give_the_maze_of_the_recipe() {
    for generator in Generator::all() {
        let recipe = Recipe::new(generator, 14, 11, 8).with_loops(10).with_mud(20).with_portals(2);
        let mut game = Game::carving(recipe.clone());
        game.wait(1.0).finish();
        assert_eq!(*game.maze(), recipe.generate().unwrap(), "{generator}");
    }
}

/// Presses Enter on a maze that is too large to be finished in one frame.
fn finishing(recipe: Recipe) -> Game {
    let mut game = Game::carving(recipe);
    game.wait(0.1).act(Playback::Finish);
    assert!(game.board().carving.as_ref().unwrap().finishing.is_some());
    game
}

#[test]
fn a_large_maze_is_finished_in_the_background_and_keeps_what_was_chosen_meanwhile() {
    let recipe = recipe("wilson", 900, 900, 3).with_loops(5);
    let mut game = finishing(recipe.clone());
    let share = |game: &Game| game.board().carving.as_ref().map_or(1.0, Carving::share_done);
    let at_first = share(&game);
    game.act(ChangeMaze::SetDiagonals(Diagonals::NoCorners)).act(Playback::StepOn).set_goal(5, 6);
    game.until(|game| share(game) > at_first).until(|game| game.board().carving.is_none());
    let mut expected = recipe.generate().unwrap();
    expected.set_diagonals(Diagonals::NoCorners);
    expected.set_goals([Cell::new(5, 6)]).unwrap();
    assert!(*game.maze() == expected);
}

#[test]
fn a_maze_that_is_being_finished_never_replaces_the_next_one() {
    let (mut game, next) = (finishing(recipe("wilson", 900, 900, 3)), recipe("prim", 9, 9, 1));
    assert_eq!(*game.carve(next.clone()).finish().wait(1.0).maze(), next.generate().unwrap());
}

#[test]
fn moved_ends_stay_while_the_seed_and_the_size_do() {
    let mut game = Game::carved(recipe("prim", 10, 10, 1));
    let (start, goal, first) = (Cell::new(2, 3), Cell::new(7, 1), game.maze());
    game.act(ChangeMaze::SetStart(start)).act(ChangeMaze::SetGoal(goal));
    let second = game.adjust(recipe("wilson", 10, 10, 1)).finish().maze();
    assert_eq!((second.start(), second.goals().collect()), (start, vec![goal]));
    assert!(second.grid().ids().any(|cell| second.walls(cell) != first.walls(cell)));
    game.carve(recipe("prim", 11, 10, 1)).finish();
    assert_eq!(game.maze().start(), Cell::new(0, 0));
}

#[test]
fn a_recipe_that_cannot_be_met_is_relaxed_with_a_notice() {
    let mut game = Game::carved(recipe("prim", 2, 2, 1));
    game.carve(recipe("tile-prim", 2, 1, 1)).assert_says("at least 3×3");
    game.carve(recipe("prim", 3, 3, 1).with_blocks(11)).finish();
    game.assert_says("only 8 blocks");
}

#[test]
fn the_cat_goes_for_its_fish_unless_that_is_walled_in() {
    let preset = Preset::CatAndFish;
    for is_reachable in [true, false] {
        let solve = |recipe: &Recipe| Solver::ASTAR.solve(&recipe.generate().unwrap()).unwrap();
        let fits = |recipe: &Recipe| solve(recipe).route().is_some() == is_reachable;
        let recipe = (0..).map(|seed| preset.recipe(seed)).find(fits);
        let subject = Subject::Preset(preset, recipe.unwrap());
        let mut game = Game::launch(Launch { subject, ..default() });
        game.finish().wait(25.0);
        game.assert_says(if is_reachable {
            "The cat reached the fish"
        } else {
            "walls block the way"
        });
    }
}
