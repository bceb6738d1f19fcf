//! The order in which cells are taken up, as the manual states it. Cells are numbered by rows.

use super::{recorded, solver, taken};
use crate::maze::samples::drawn;
use crate::maze::{Diagonals, Id};

fn order(name: &str, rows: &str) -> Vec<Id> {
    taken(&recorded(solver(name), &drawn(rows, Diagonals::Never)).1)
}

#[test]
fn dfs_goes_deeper_at_the_first_unseen_neighbour() {
    assert_eq!(order("dfs", "S../.../G.."), [0, 1, 2, 5, 4, 3, 6]);
}

#[test]
fn bfs_takes_the_oldest_of_equals() {
    assert_eq!(order("bfs", "#.#/.S./#.G"), [4, 5, 3, 7, 1, 8]);
}

#[test]
fn the_others_take_the_newest_of_equals() {
    assert_eq!(order("dijkstra", "#.#/.S./#.G"), [4, 1, 7, 3, 5, 8]);
    assert_eq!(order("astar", "S../.../..G"), [0, 3, 6, 7, 8]);
    assert_eq!(order("greedy", "S../.../..G"), [0, 3, 6, 7, 8]);
}

#[test]
fn two_fronts_take_turns() {
    assert_eq!(order("bi-bfs", "S....G"), [0, 5, 1, 4, 2]);
}

#[test]
fn jps_takes_up_only_the_turns() {
    assert_eq!(order("jps", "S..../####./G...."), [0, 4, 14, 10]);
}

#[test]
fn a_walker_counts_its_moves_back() {
    assert_eq!(order("dfs", "G.S.."), [2, 3, 4, 1, 0]);
    assert_eq!(order("tremaux", "G.S.."), [2, 3, 4, 3, 2, 1, 0]);
    assert_eq!(order("wall-follower", "G.S.."), [2, 3, 4, 3, 2, 1, 0]);
}

#[test]
fn the_wall_follower_keeps_its_left_hand_on_the_wall() {
    assert_eq!(order("wall-follower", ".../.S./G.."), [4, 5, 8, 7, 6]);
}

#[test]
fn dead_ends_are_filled_before_the_route_is_traced() {
    assert_eq!(order("dead-end", "S.G/#.#/#.#"), [7, 4, 0, 1, 2]);
}
