use super::{Game, recipe};
use crate::game::generation::MakeMaze;
use crate::game::pathfinding::Run;
use crate::game::prelude::*;
use crate::game::screens::compare::Predict;
use crate::game::screens::play::ToggleSolution;

/// The status, and the labels of its buttons.
fn verdict(rows: &str, solvers: &str) -> (String, Vec<String>) {
    let mut game = Game::on_tiles(rows);
    let status = game.compare(solvers).act(Playback::Finish).until_luck_is_known().get::<Status>();
    (status.text.clone(), status.offers.iter().map(|(label, _)| label.clone()).collect())
}

#[test]
fn it_says_who_expanded_less_and_whose_route_is_shortest() {
    let (text, offers) = verdict("S../.../G..", "dfs,astar");
    assert_eq!(
        text,
        "A* found a shortest route, of 2 moves. DFS's route is 4 moves longer (+200%): it does not \
         promise the best route. A* expanded fewer cells: 3, against 7 for DFS."
    );
    assert_eq!(offers, [t!("show-best")]);
}

#[test]
fn a_perfect_maze_leads_to_the_experiment_with_loops() {
    let (text, offers) = verdict("S..../.###./.#.../.#G##", "dfs,astar");
    assert!(text.contains("Both found the same route"), "{text}");
    assert_eq!(offers, [t!("try-loops")]);
}

#[test]
fn it_separates_fewest_moves_from_least_cost_and_gives_the_reason() {
    let (text, _) = verdict("S9G/...", "bfs,dijkstra,astar:auto:20");
    for part in [
        "Least cost (4): Dijkstra.",
        "Fewest moves (2): BFS and A*.",
        "BFS's route costs 6 more than the cheapest (+150%): it counts moves, not cost.",
        "A*'s route costs 6 more than the cheapest (+150%): its heuristic overestimates.",
        "At cell 0,1 it guesses 60, but the real cost is 3",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn it_names_each_way_of_having_no_route() {
    assert!(verdict("S#G", "dfs,astar").0.starts_with("The goal cannot be reached."));
    assert!(verdict("S5G", "jps,astar").0.contains("JPS cannot run here: it needs equal costs"));
    assert!(verdict("S..../...../..G../...../.....", "wall-follower").0.contains("gave up"));
}

#[test]
fn the_same_solver_twice_is_told_apart() {
    let (text, _) = verdict("S..../...../....G", "astar,astar:zero");
    assert!(text.starts_with("A* (Automatic) expanded fewer"), "{text}");
    assert!(text.contains("A* (Zero)"), "{text}");
}

#[test]
fn a_walkers_steps_are_not_called_cells() {
    let mut game = Game::on_tiles("S..#/.##./...G");
    let steps = "tremaux".parse::<Solver>().unwrap().solve(&game.maze()).unwrap().expanded();
    game.compare("tremaux").finish().assert_says(&format!("Trémaux took {steps} steps."));
    game.compare("tremaux,bfs").act(Playback::Finish).assert_says("BFS took fewer steps");
    game.prefer(|it| it.solver = "tremaux".parse().unwrap());
    game.show(Screen::Play).act(ToggleSolution).settle().act(Playback::Finish);
    game.assert_says(&format!("after {steps} steps through 8 cells"));
}

#[test]
fn with_no_route_the_stack_ends_empty() {
    let mut game = Game::on_tiles("S...#G");
    let waiting = |game: &Game| game.searches().runs[0].trace.waiting();
    assert_eq!(waiting(game.compare("dfs").act(Playback::Finish)), 0);
    assert_eq!(waiting(game.act(Playback::StepBack)), 3);
}

#[test]
fn a_percentage_is_rounded_and_an_overestimate_is_shown() {
    let mut game = Game::on_tiles("......../...55.../S..55..G/...55.../...55...");
    game.compare("astar:auto:3")
        .act(Playback::Finish)
        .assert_says("4 more than the cheapest (+36.4%)");
    game.assert_says("At cell 2,1 it guesses 18, but the real cost is 8");
    let mut game = Game::on_tiles("S9...G/.####./......");
    game.compare("bfs").act(Playback::Finish).assert_says("4 more than the cheapest (+44.4%)");
}

#[test]
fn the_usual_winner_is_not_called_lucky() {
    for solvers in ["astar,ids", "astar,bfs,ids"] {
        let (text, _) = verdict("...S....G", solvers);
        assert!(text.contains("fewe") && !text.contains("was luck"), "{text}");
    }
}

#[test]
fn a_win_proves_little_where_other_starts_and_goals_give_no_clear_winner() {
    let (text, _) = verdict(".S.G", "dfs,bfs");
    assert!(text.starts_with("DFS expanded fewer") && text.contains("proves little"), "{text}");
}

#[test]
fn g_says_what_it_counts() {
    let mut game = Game::on_tiles("S5G");
    game.compare("bfs,dijkstra").finish();
    let words = |run: &Run| run.trace.numbers_in_words(&run.trace.facts(2).unwrap());
    let words: Vec<_> = game.searches().runs.iter().map(words).collect();
    assert_eq!(words, ["g 2 (moves)", "g 6 (cost)"]);
}

#[test]
fn predict_never_asks_for_the_start() {
    let mut game = Game::carved(recipe("prim", 6, 6, 1));
    game.compare("dfs").act(Predict::Toggle).act(MakeMaze::New).finish();
    assert_eq!(game.timeline().step(), 1);
    assert_eq!(game.act(Playback::StepBack).timeline().step(), 1);
}

#[test]
fn the_first_difference_is_named() {
    let mut game = Game::on_tiles("S../.../G..");
    game.compare("dfs,astar").act(Playback::SeekDifference);
    game.assert_says("Step 2 is the first difference: DFS takes 1,0 and A* takes 0,1.");
}
