use super::{Game, recipe};
use crate::game::generation::MakeMaze;
use crate::game::pathfinding::Heat;
use crate::game::prelude::*;
use crate::game::screens::play::ToggleSolution;

#[test]
fn steps_reach_the_resource_before_a_large_search_has_ended() {
    let mut game = Game::carved(recipe("empty", 700, 700, 1));
    game.prefer(|it| it.solver = Solver::BFS);
    game.until(|game| game.searches().length() > 0);
    assert!(!game.searches().are_complete());
    assert!(game.searches().length() < 700 * 700);
    assert_eq!(game.settle().searches().length(), 700 * 700);
}

#[test]
fn a_search_replaced_in_mid_run_leaves_nothing_behind() {
    // More steps than these few frames can take in, however fast the machine is.
    let mut game = Game::carved(recipe("empty", 1400, 1400, 1));
    game.prefer(|it| it.solver = Solver::BFS).act(ToggleSolution);
    game.until(|game| game.searches().length() > 1000).act(Playback::Finish);
    assert!(!game.searches().are_complete());

    game.set_goal(1, 0);
    assert_eq!(game.timeline().step(), 0);
    game.settle().act(Playback::Finish).wait(0.2);
    let maze = game.maze();
    let run = &game.searches().runs[0];
    assert_eq!((run.trace.len(), run.route().unwrap().moves()), (2, 1));
    assert_eq!(maze.grid().ids().filter(|&cell| run.trace.facts(cell).is_some()).count(), 3);
}

#[test]
fn the_game_gives_the_answers_of_the_library() {
    let mut game = Game::carved(recipe("caves", 30, 20, 2));
    for solver in Solver::all() {
        let solution = solver.solve(&game.maze()).unwrap();
        game.compare(solver.name());
        let run = &game.searches().runs[0];
        assert_eq!(run.end, Some(Ok(solution.outcome().clone())));
        assert_eq!(u64::from(run.trace.len()), solution.expanded());
        let peak = game.finish().searches().runs[0].trace.peak_waiting() as usize;
        assert!(peak == solution.peak_open() || solver.memory() == Memory::Nothing, "{solver}");
    }
}

#[test]
fn panes_play_in_lockstep_and_the_timeline_goes_both_ways() {
    let mut game = Game::on_tiles("S../.../G..");
    game.compare("dfs,astar");
    let steps = |game: &Game| -> Vec<u32> {
        game.searches().runs.iter().map(|run| run.trace.step()).collect()
    };
    assert_eq!(steps(game.act(Playback::StepOn).act(Playback::StepOn)), [2, 2]);
    assert_eq!(steps(game.wait(1.0)), [2, 2], "stepping pauses");
    assert_eq!(steps(game.act(Playback::SeekDifference)), [2, 2]);
    assert_eq!(steps(game.act(Playback::Finish)), [7, 3]);
    assert_eq!(steps(game.act(Playback::StepBack)), [6, 3]);
    assert_eq!(steps(game.act(Playback::Seek(1))), [1, 1]);
    assert_eq!(steps(game.act(Playback::TogglePause).wait(2.0)), [7, 3]);
}

#[test]
fn in_play_the_search_waits_hidden_and_is_animated_as_the_switch_says() {
    let mut game = Game::carved(recipe("prim", 12, 12, 1));
    assert_eq!(game.wait(1.0).timeline().step(), 0);
    game.act(ToggleSolution).wait(1.0).assert_says("A* is searching");
    game.prefer(|it| it.animate_search = false);
    game.set_goal(9, 4).settle().assert_says("A* found a route");
    assert!(!game.act(MakeMaze::New).get::<Presentation>().search);
}

#[test]
fn the_heat_map_rises_with_the_cost_from_the_start() {
    let mut game = Game::on_tiles("S.5G#.");
    game.prefer(|it| it.heat_map = true);
    game.until(|game| game.get::<Heat>().map.is_some());
    let map = game.get::<Heat>().map.as_ref().unwrap();
    let levels: Vec<u8> = (0..6).map(|cell| map.level(cell).map_or(0, u8::from)).collect();
    assert_eq!((map.farthest, levels), (7.0, vec![1, 37, 218, 255, 0, 0]));
}
