use super::*;
use crate::game::words::Status;

fn verdict(rows: &str, solvers: &str) -> (String, Vec<Action>) {
    let mut game = Game::on_tiles(rows);
    let status = Status::of(&game.compare(solvers).act(Action::Finish).scene());
    (status.text, status.offers.into_iter().map(|(_, action)| action).collect())
}

#[test]
fn it_says_who_expanded_less_and_whose_route_is_shortest() {
    let (text, offers) = verdict("S../.../G..", "dfs,astar");
    assert_eq!(
        text,
        "A* expanded fewer cells: 3, against 7 for DFS. A* found a shortest route, of 2 moves. \
         DFS's route is 4 moves longer (200%): it does not promise the best."
    );
    assert_eq!(offers, [Action::ToggleBestRoute]);
}

#[test]
fn a_win_for_dfs_is_called_luck_and_a_perfect_maze_is_offered_loops() {
    let (text, offers) = verdict("S..../.###./.#.../.#G##", "dfs,astar");
    assert!(text.contains("DFS was lucky") && text.contains("Both found the same route"), "{text}");
    assert_eq!(offers, [Action::SwapEnds, Action::AddLoops]);
}

#[test]
fn it_separates_fewest_moves_from_least_cost_and_gives_the_reason() {
    let (text, _) = verdict("S9G/...", "bfs,dijkstra,astar:auto:20");
    for part in [
        "Least cost: Dijkstra, with 4.",
        "Fewest moves: BFS and A*, with 2.",
        "BFS's route costs 6 too much (150%): it counts moves, not cost.",
        "A*'s route costs 6 too much (150%): its heuristic overestimates.",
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
    assert!(
        text.starts_with("A* (Automatic) expanded fewer") && text.contains("A* (Zero)"),
        "{text}"
    );
}
