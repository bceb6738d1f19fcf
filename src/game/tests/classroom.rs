use super::Game;
use crate::game::board::{ChangeMaze, ChangeProblem};
use crate::game::prelude::*;
use crate::game::screens::compare::Predict;
use crate::game::screens::learn::{CurrentLesson, LESSONS, OpenLesson};
use crate::game::screens::play::ToggleSolution;
use crate::solve::Solution;
use crate::teach::Task;

fn solutions(name: &str, change: impl FnOnce(&mut Maze)) -> (Maze, Vec<Solution>) {
    let lesson = LESSONS.iter().find(|lesson| lesson.name == name).unwrap();
    let mut maze = Maze::clone(lesson.problem().map.maze().unwrap());
    change(&mut maze);
    let solutions = lesson.solvers.iter().map(|solver| solver.solve(&maze).unwrap()).collect();
    (maze, solutions)
}

fn each<T>(name: &str, measure: fn(&Route) -> T) -> Vec<T> {
    solutions(name, |_| ()).1.iter().map(|solution| measure(solution.route().unwrap())).collect()
}

fn work(solutions: &[Solution]) -> Vec<u64> {
    solutions.iter().map(Solution::expanded).collect()
}

#[test]
fn a_perfect_maze_has_one_route() {
    let (maze, solutions) = solutions("one-route", |_| ());
    let passages: u32 = maze.grid().ids().map(|cell| maze.exits(cell).len()).sum();
    assert_eq!((maze.open_cells(), passages / 2), (40, 39));
    assert!(solutions.iter().all(|solution| solution.route() == solutions[0].route()));
    assert!(work(&solutions).windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn dfs_backs_up_early_and_its_last_stack_is_its_route() {
    let mut game = Game::new();
    let maze =
        LESSONS[1].problem().map.maze().unwrap().to_bytes(crate::export::Format::Maze).unwrap();
    game.read("stack.maze", maze).compare("dfs");
    assert!(game.act(Playback::Seek(9)).searches().runs[0].trace.stack().len() < 9);
    game.act(Playback::Finish);
    let run = &game.searches().runs[0];
    assert_eq!(run.trace.stack(), run.route().unwrap().ids());
}

#[test]
fn of_four_orders_two_wade_and_the_guess_saves_work() {
    assert_eq!(each("four-orders", Route::cost), [20.0, 12.0, 20.0, 12.0]);
    let work = work(&solutions("four-orders", |_| ()).1);
    assert!(work[3] < work[1]);
}

#[test]
fn dfs_makes_a_long_detour_to_a_goal_just_below() {
    let moves = each("detour", Route::moves);
    assert!(moves[1] == 3 && moves[0] > 30, "{moves:?}");
}

#[test]
fn dfs_wins_without_a_wrong_turn_and_loses_with_the_ends_swapped() {
    let (maze, lucky) = solutions("luck", |_| ());
    assert_eq!(lucky[0].expanded(), lucky[0].route().unwrap().moves() as u64 + 1);
    assert!(lucky[0].expanded() < lucky[1].expanded());
    let swapped =
        solutions("luck", |copy| copy.place_ends(maze.goal_ids()[0], &[maze.start_id()])).1;
    assert!(swapped[0].expanded() > swapped[1].expanded());
}

#[test]
fn bfs_has_the_fewest_moves_and_dijkstra_the_least_cost() {
    assert_eq!(each("mud", Route::moves), [6, 10]);
    assert_eq!(each("mud", Route::cost), [26.0, 10.0]);
}

#[test]
fn greedy_winds_through_the_trap() {
    assert_eq!(each("trap", Route::moves), [31, 23]);
}

#[test]
fn an_overestimate_is_quicker_and_more_expensive() {
    assert_eq!(each("overestimate", Route::cost), [11.0, 15.0]);
    let work = work(&solutions("overestimate", |_| ()).1);
    assert!(work[1] < work[0]);
}

#[test]
fn the_wall_follower_misses_the_island_and_finds_any_goal_by_the_outer_wall() {
    let (maze, island) = solutions("island", |_| ());
    assert!(*island[0].outcome() == Outcome::GaveUp && island[1].route().is_some());
    for goal in maze.grid().ids().filter(|&cell| maze.is_on_border(cell)) {
        assert!(solutions("island", |maze| maze.place_ends(0, &[goal])).1[0].route().is_some());
    }
}

#[test]
fn a_tie_break_changes_the_work_and_not_the_cost() {
    assert_eq!(each("ties", Route::cost), [12.0; 2]);
    assert_eq!(work(&solutions("ties", |_| ()).1), [48, 13]);
}

#[test]
fn deepening_holds_one_route_and_takes_more_steps() {
    assert_eq!(each("deepening", Route::moves), [4; 2]);
    let [ids, bfs] = &solutions("deepening", |_| ()).1[..] else { panic!("it has two solvers") };
    assert!(ids.peak_open() == 5 && bfs.peak_open() > 10 && ids.expanded() > 2 * bfs.expanded());
}

#[test]
fn every_lesson_is_completed_by_its_task_and_not_before() {
    let mut game = Game::new();
    game.show(Screen::Learn);
    assert_eq!(LESSONS.len(), 15);
    for (index, lesson) in LESSONS.iter().enumerate() {
        game.act(OpenLesson(index)).settle().wait(1.0);
        assert!(!game.get::<CurrentLesson>().is_done, "{}", lesson.name);
        match lesson.task {
            Task::Walk => _ = game.win(),
            Task::ShowGraph => _ = game.act(ChangeProblem::ShowAsGraph).settle().finish(),
            Task::MakeAdmissible | Task::MakeConsistent => {
                assert!(!game.finish().get::<CurrentLesson>().is_done);
                for (name, h) in [("A", 1.0), ("S", 2.0), ("B", 1.0)] {
                    game.act(ChangeProblem::SetH(game.node(name), Some(h)));
                }
                game.settle().finish().restart();
            }
            Task::Predict(right) => {
                for step in 2..2 + right {
                    let (_, next) = game.searches().runs[0].trace.taken_at(step).unwrap();
                    game.act(Predict::Guess(next));
                }
            }
            Task::Watch => _ = game.act(Playback::TogglePause),
            Task::FindDifference => _ = game.act(Playback::SeekDifference),
            Task::ShowBest => _ = game.act(Playback::TogglePause).act(ToggleSolution),
            Task::SwapEnds => _ = game.act(ChangeMaze::SwapEnds),
            Task::MoveGoal => _ = game.set_goal(10, 8),
        }
        game.settle().wait(12.0).assert_says("Lesson done");
    }
}

#[test]
fn a_prediction_is_right_when_tied_and_explained_when_wrong() {
    let mut game = Game::on_tiles(".../.S./..G");
    game.compare("astar").act(Predict::Toggle);
    game.guess(2, 1).assert_says("Right! It was tied with 1,2");
    game.guess(0, 1);
    game.assert_says("0,1 has g 1 + h 3 = f 4, but 2,2 has g 2 + h 0 = f 2");
    game.assert_says("Score: 1 of 2.");
}

#[test]
fn for_dfs_the_order_of_directions_decides() {
    let mut game = Game::on_tiles(".../.S./..G");
    game.compare("dfs").act(Predict::Toggle).guess(1, 2);
    game.assert_says("from 1,1 the first unseen way led right");
}

#[test]
fn a_queue_has_no_ties() {
    let mut game = Game::on_tiles(".../.S./..G");
    game.compare("bfs").act(Predict::Toggle).guess(1, 0);
    game.assert_says("1,0 was in the queue, but 2,1 joined it earlier");
    game.guess(0, 1).assert_says("Right! Click");
}

#[test]
fn a_cell_of_the_other_side_is_not_called_unopened() {
    let mut game = Game::on_tiles("S......G");
    game.compare("bi-bfs").act(Predict::Toggle).guess(1, 0);
    game.assert_says("1,0 was open on the other side");
}

#[test]
fn a_step_that_has_been_seen_is_not_scored() {
    let mut game = Game::on_tiles("S......G");
    game.compare("astar").act(Predict::Toggle).guess(5, 0);
    game.act(Playback::StepBack).guess(1, 0).assert_says("not scored");
    game.act(Playback::StepOn).act(Playback::StepBack).guess(2, 0);
    game.assert_says("Score: 0 of 1.");
    game.guess(3, 0).assert_says("Score: 1 of 2.");
}
