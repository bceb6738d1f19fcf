//! Try, and the bar that asks whether a verdict is luck.

use egui_kittest::kittest::Queryable;

use super::panel::Screenful;
use super::{Game, recipe};
use crate::game::board::{ChangeMaze, ChangeProblem};
use crate::game::generation::MakeMaze;
use crate::game::prelude::*;
use crate::game::screens::compare::TryExperiment;

impl Game {
    fn experiment(&mut self, experiment: Experiment) -> &mut Self {
        self.act(TryExperiment(experiment)).settle().wait(0.1).settle()
    }
}

#[test]
fn one_undo_brings_back_the_maze_and_the_solvers_after_any_number_of_experiments() {
    let mut game = Game::carved(recipe("prim", 9, 7, 1));
    let (maze, solvers) = (game.compare("greedy,tremaux").maze(), game.searches().solvers());
    for experiment in Experiment::all() {
        game.experiment(experiment).assert_says(&t!(format!("experiment-{experiment}-watch")));
        assert_eq!(game.board().problem(), experiment.problem());
        assert_eq!(game.searches().solvers(), experiment.solvers());
        game.act(ChangeProblem::SetH(0, Some(1.0)));
        game.set_goal(0, 1).settle().assert_says("You have changed this experiment");
    }
    game.experiment(Experiment::Mud).act(ChangeMaze::Undo).settle();
    assert_eq!((game.maze(), game.searches().solvers()), (maze, solvers));
    game.act(ChangeMaze::Redo).settle().assert_says("Watch the costs");
}

#[test]
fn an_experiment_waits_for_the_carving_and_new_maze_goes_back_to_the_users_settings() {
    let own = recipe("kruskal", 12, 8, 5);
    let mut game = Game::carving(own.clone());
    game.show(Screen::Compare).experiment(Experiment::Trap).set_goal(0, 0);
    assert_eq!(*game.act(ChangeMaze::UndoExperiment).maze(), own.generate().unwrap());
    game.experiment(Experiment::OpenField).restart().assert_says("Watch A* go straight");
    let mut screen = Screenful::of(game, [1280.0, 720.0]);
    let game = screen.click("Back to my maze").finish();
    assert_eq!(*game.maze(), own.generate().unwrap(), "even after a restart");
    game.experiment(Experiment::Mud).act(MakeMaze::New).finish();
    assert_eq!(Recipe { seed: 5, ..game.board().recipe.clone() }, own);
    assert_eq!(game.searches().solvers(), [Solver::DFS, Solver::ASTAR]);
}

#[test]
fn the_first_comparison_calls_dfs_lucky_shows_a_typical_case_and_leads_to_loops() {
    let mut game = Game::carved(Preset::Medium.recipe(1));
    game.compare("dfs,astar").finish().until_luck_is_known();
    game.assert_says("DFS expanded fewer cells: 435, against 531 for A*. That was luck");
    game.assert_says("on 200 other starts and goals: DFS 73 and A* 127.");
    let mut screen = Screenful::of(game, [1280.0, 720.0]);
    let game = screen.click("A* 127").settle().finish().until_luck_is_known();
    game.assert_says("a typical win for A*");
    assert!(game.status().starts_with("A* expanded fewer") && !game.status().contains("was luck"));
    screen.0.run_steps(2);
    assert_eq!(screen.click(&t!("try-loops")).board().experiment(), Some(Experiment::Loops));
    screen.0.get_by_label_contains("Watch DFS wander");
    assert_eq!(screen.click("Back to my maze").maze().width(), 30);
}

#[test]
fn luck_is_not_shown_before_the_verdict_or_for_one_solver() {
    let mut game = Game::carved(recipe("prim", 9, 7, 1));
    assert!(!game.compare("dfs,astar").until_luck_is_known().status().contains("luck"));
    game.finish().assert_says("Is it luck?");
    assert!(!game.compare("dfs").finish().until_luck_is_known().status().contains("luck"));
}
