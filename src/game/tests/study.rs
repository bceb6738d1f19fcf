use super::{Game, recipe};
use crate::game::generation::MakeMaze;
use crate::game::prelude::*;
use crate::game::screens::study::{Study, StudyRequest, StudySettings};
use crate::teach::study::Trial;

impl Game {
    fn study(&mut self, solvers: &str, seeds: u32) -> Vec<Trial> {
        self.compare(solvers).set::<StudySettings>(|it| it.study_seeds = seeds);
        self.show(Screen::Study).act(Dismiss).act(StudyRequest::Run);
        self.until(|game| !game.get::<Study>().is_running()).get::<Study>().trials.clone()
    }
}

#[test]
fn a_study_fills_in_the_background_and_outlasts_its_settings() {
    let mut game = Game::carved(recipe("kruskal", 9, 9, 40));
    let trials = game.study("dfs,astar", 25);
    assert_eq!((trials.len(), trials[0].seed, trials[24].seed), (25, 40, 64));
    let is_near = |trial: &Trial| trial.answer(1).unwrap().moves < Some(16);
    assert!(trials.iter().any(is_near), "corners are at least 16 moves apart");
    let (summary, csv) = (game.status(), game.get::<Study>().csv());
    assert!(summary.starts_with("Studied 25 mazes made by Kruskal."));
    assert!(!summary.contains("changed"));
    game.act(MakeMaze::New).prefer(|it| it.compared.truncate(1));
    game.assert_says(&format!("{summary} The settings have changed"));
    assert_eq!(game.get::<Study>().csv(), csv);
}

#[test]
fn a_study_can_be_cancelled() {
    let mut game = Game::carved(recipe("wilson", 300, 300, 1));
    game.set::<StudySettings>(|it| it.study_seeds = 1000).show(Screen::Study);
    game.act(StudyRequest::Run).until(|game| !game.get::<Study>().trials.is_empty());
    game.act(StudyRequest::Cancel);
    let study = game.get::<Study>();
    assert!(!study.is_running() && (1..1000).contains(&study.trials.len()));
}

#[test]
fn giving_up_is_no_win() {
    let mut game = Game::carved(recipe("walk-jump", 30, 20, 1).with_loops(30).with_mud(30));
    let trials = game.study("wall-follower,dijkstra", 60);
    let gave_up = trials.iter().filter(|trial| trial.answer(0).is_none()).count();
    let steps = |trial: &Trial, solver| trial.answer(solver).map_or(u64::MAX, |run| run.expanded);
    let lost = trials.iter().filter(|trial| steps(trial, 1) < steps(trial, 0)).count();
    assert!(gave_up > 30 && lost >= gave_up);
    game.assert_says(&format!("Dijkstra won {lost} times."));
    game.assert_says(&format!("Wall follower gave up {gave_up} times."));
}

#[test]
fn ties_and_refusals_are_counted() {
    let mut game = Game::carved(recipe("empty", 9, 9, 1).with_portals(1));
    game.study("dfs,dfs,jps", 10);
    game.assert_says("DFS (1) and DFS (2) tied for the fewest cells 10 times.");
    game.assert_says("could not run 10 times: it cannot take portals.");
}

#[test]
fn an_opened_maze_is_studied_with_random_ends() {
    let mut game = Game::on_tiles("S9999/####9/G9999");
    let trials = game.study("astar", 30);
    game.assert_says("30 random pairs of start and goal on tiles.txt");
    let mut maze = Maze::clone(&game.maze());
    for searches in trials.iter().map(|trial| trial.searches.as_ref().unwrap()) {
        maze.set_start(searches.ends[0]).and(maze.set_goals([searches.ends[1]])).unwrap();
        let solution = Solver::DIJKSTRA.solve(&maze).unwrap();
        assert_eq!(searches.best_cost, solution.route().map(Route::cost));
    }
}

#[test]
fn fixed_ends_are_a_links_and_a_maze_without_room_for_them_is_left_out() {
    let mut game = Game::carved(recipe("caves", 12, 12, 1));
    let goal = game.maze().grid().cell(game.maze().start_id() + 12);
    game.read("link", format!("#v1/size=12x12/generator=caves/seed=1/goal={goal}/end"));
    let trials = game.set::<StudySettings>(|it| it.study_fixed_ends = true).study("astar", 30);
    let searched: Vec<_> = trials.iter().filter_map(|trial| trial.searches.as_ref().ok()).collect();
    assert!((1..30).contains(&searched.len()) && searched.iter().all(|run| run.ends[1] == goal));
    game.assert_says(&format!("was solid: {}.", 30 - searched.len()));
}
