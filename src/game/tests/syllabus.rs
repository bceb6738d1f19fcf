//! Iterative deepening, a course's conventions, the search tree, and presenting.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;

use super::{Game, recipe};
use crate::game::panel::{PaneCard, tree_of};
use crate::game::prelude::*;
use crate::game::screens::compare::Predict;
use crate::solve::cost::STRAIGHT;

#[test]
fn each_pass_shows_its_bound_and_nothing_of_the_pass_before() {
    let mut game = Game::on_tiles("S..G");
    game.compare("ids");
    let mut at = |step| {
        let trace = &game.act(Playback::Seek(step)).searches().runs[0].trace;
        let known = (0..4).filter(|&cell| trace.facts(cell).is_some()).count();
        (trace.pass().unwrap().bound / STRAIGHT, known)
    };
    assert_eq!([6, 7, 3, 4, 10].map(&mut at), [(2, 3), (3, 1), (1, 2), (2, 1), (3, 4)]);
}

#[test]
fn deepening_in_a_large_maze_is_stopped_and_says_so() {
    let mut game = Game::carved(recipe("backtracker", 150, 150, 1));
    game.compare("ids").finish().assert_says("which is the game's limit");
}

#[test]
fn a_solver_is_timed_once_its_search_is_in() {
    let mut game = Game::on_tiles("S../..G");
    game.compare("bfs,ids").until(|game| game.searches().runs.iter().all(|run| run.time.is_some()));
}

#[test]
fn a_link_carries_the_conventions_and_switches_whatever_its_reader_had() {
    let mut teacher = Game::on_tiles("S../..G");
    teacher.compare("dfs,astar").prefer(|it| {
        (it.conventions, it.inspector) = ("oldest:d.u.l.r".parse().unwrap(), true);
    });
    let mut student = Game::new();
    student.prefer(|it| (it.conventions, it.arrows) = ("newest:early-goal".parse().unwrap(), true));
    let chosen = student.read("link", teacher.link()).preferences();
    assert!(chosen.inspector && !chosen.arrows && chosen.compared == [Solver::DFS, Solver::ASTAR]);
    assert_eq!(chosen.conventions.to_string(), "oldest:down.up.left.right:early-goal");
    assert_eq!(student.searches().solvers(), teacher.searches().solvers());
    assert_eq!(student.searches().runs[0].trace.taken_at(2), Some((Side::Main, 3)));
}

#[test]
fn a_course_with_a_tie_break_has_one_right_prediction() {
    let mut game = Game::on_tiles(".../.S./..G");
    game.compare("astar:oldest").act(Predict::Toggle).guess(1, 2);
    game.assert_says("1,2 was tied with 2,1, which was opened earlier");
}

#[test]
fn the_tree_has_each_known_cell_under_its_parent_and_in_a_place_of_its_own() {
    let mut game = Game::carved(recipe("prim", 7, 5, 3).with_loops(40).with_mud(20));
    let maze = game.maze();
    for solver in ["dfs", "astar", "bi-bfs", "ida-star", "wall-follower"] {
        for step in [1, 9, 30, 1000] {
            let trace = &game.compare(solver).act(Playback::Seek(step)).searches().runs[0].trace;
            let nodes = tree_of(trace);
            let cells: BTreeSet<Id> = nodes.iter().map(|node| node.facts.state).collect();
            assert!(
                cells.into_iter().eq(maze.grid().ids().filter(|&it| trace.facts(it).is_some())),
                "{solver}"
            );
            for (index, node) in nodes.iter().enumerate() {
                assert_eq!(node.parent.map(|it| nodes[it].facts.state), node.facts.parent);
                let mut level = nodes[..index].iter().filter(|other| other.depth == node.depth);
                assert!(level.all(|other| node.lane - other.lane >= 1.0), "{solver} at {step}");
            }
        }
    }
}

#[test]
fn presenting_gives_the_window_to_the_panes_and_a_clicker_steps() {
    let (mut game, ctx) = (Game::on_tiles("S../..G"), egui::Context::default());
    let press = |game: &mut Game, code, key: Key| {
        game.key(code, key.clone(), Pressed).key(code, key, Released).wait(0.1);
        (0..3).for_each(|_| game.draw(&ctx, [1920.0, 1080.0]));
    };
    game.compare("bfs").act(Playback::Seek(2));
    press(&mut game, KeyCode::F5, Key::F5);
    assert!(game.get::<Layout>().text_scale == 1.5 && game.one::<PaneCard>().card.left() < 20.0);
    press(&mut game, KeyCode::PageDown, Key::PageDown);
    assert_eq!(game.timeline().step(), 3);
    press(&mut game, KeyCode::PageUp, Key::PageUp);
    assert_eq!(game.timeline().step(), 2);
    press(&mut game, KeyCode::Escape, Key::Escape);
    assert!(game.get::<Layout>().text_scale == 1.0 && game.one::<PaneCard>().card.left() > 200.0);
}
