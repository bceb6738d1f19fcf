use super::*;
use crate::solve::Solver;

#[test]
fn steps_reach_the_resource_before_a_large_search_has_ended() {
    let mut game = Game::carved(recipe("empty", 700, 700, 1));
    game.prefer(|preferences| preferences.solver = Solver::BFS);
    game.until(|game| game.scene().searches.length() > 0);
    assert!(!game.scene().searches.are_complete());
    assert!(game.scene().searches.length() < 700 * 700);
    assert_eq!(game.settle().scene().searches.length(), 700 * 700);
}

#[test]
fn a_search_replaced_in_mid_run_leaves_nothing_behind() {
    let mut game = Game::carved(recipe("empty", 700, 700, 1));
    game.prefer(|preferences| preferences.solver = Solver::BFS).act(Action::ToggleSolution);
    game.until(|game| game.scene().searches.length() > 1000).act(Action::Finish);
    assert!(!game.scene().searches.are_complete());

    game.act(Action::SetGoal(Cell::new(1, 0)));
    assert_eq!(game.scene().timeline.step(), 0);
    game.settle().act(Action::Finish).wait(0.2);
    let (maze, scene) = (game.maze(), game.scene());
    let run = &scene.searches.runs[0];
    assert_eq!((run.trace.len(), run.route().unwrap().moves()), (2, 1));
    assert_eq!(maze.grid().ids().filter(|&cell| run.trace.facts(cell).is_some()).count(), 3);
}

#[test]
fn the_game_gives_the_answers_of_the_library() {
    let mut game = Game::carved(recipe("caves", 30, 20, 2));
    for solver in Solver::all() {
        let solution = solver.solve(&game.maze()).unwrap();
        let scene = game.compare(solver.name()).scene();
        let run = &scene.searches.runs[0];
        assert_eq!(run.end, Some(Ok(solution.outcome().clone())));
        assert_eq!(u64::from(run.trace.len()), solution.expanded());
    }
}

#[test]
fn panes_play_in_lockstep_and_the_timeline_goes_both_ways() {
    let mut game = Game::on_tiles("S../.../G..");
    game.compare("dfs,astar");
    let steps = |game: &Game| -> Vec<u32> {
        game.scene().searches.runs.iter().map(|run| run.trace.step()).collect()
    };
    assert_eq!(steps(game.act(Action::StepOn).act(Action::StepOn)), [2, 2]);
    assert_eq!(steps(game.wait(1.0)), [2, 2], "stepping pauses");
    assert_eq!(steps(game.act(Action::SeekDifference)), [2, 2]);
    assert_eq!(steps(game.act(Action::Finish)), [7, 3]);
    assert_eq!(steps(game.act(Action::StepBack)), [6, 3]);
    assert_eq!(steps(game.act(Action::Seek(1))), [1, 1]);
    assert_eq!(steps(game.act(Action::TogglePause).wait(2.0)), [7, 3]);
}

#[test]
fn in_play_the_search_waits_hidden_and_is_animated_as_the_switch_says() {
    let mut game = Game::carved(recipe("prim", 12, 12, 1));
    assert_eq!(game.wait(1.0).scene().timeline.step(), 0);
    game.act(Action::ToggleSolution).wait(1.0).assert_says("A* is searching");
    game.prefer(|preferences| preferences.animate_search = false);
    game.act(Action::SetGoal(Cell::new(9, 4))).settle().assert_says("A* found a route");
    assert!(!game.act(Action::NewMaze).scene().mode.solution_shown);
}

#[test]
fn the_heat_map_rises_with_the_cost_from_the_start() {
    let mut game = Game::on_tiles("S.5G#.");
    game.prefer(|preferences| preferences.heat_map = true);
    let scene = game.until(|game| game.scene().heat.map.is_some()).scene();
    let map = scene.heat.map.as_ref().unwrap();
    let levels: Vec<u8> = (0..6).map(|cell| map.level(cell).map_or(0, u8::from)).collect();
    assert_eq!((map.farthest, levels), (7.0, vec![1, 37, 218, 255, 0, 0]));
}
