//! What a click or a drag on the maze does, while a search is paused or a walk is under way.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};

use super::Game;
use crate::game::actors::Walker;
use crate::game::board::ChangeMaze;
use crate::game::prelude::*;
use crate::game::screens::learn::{LESSONS, OpenLesson};
use crate::teach::Task;

/// The middle of a cell, in the pane of [`Game::in_a_pane`].
fn at(x: u32, y: u32) -> (f32, f32) {
    (20.0 * x as f32 + 11.0, 20.0 * y as f32 + 11.0)
}

const CORNERS: (Cell, Cell) = (Cell::new(0, 0), Cell::new(19, 19));

impl Game {
    fn click_cell(&mut self, button: MouseButton, x: u32, y: u32) -> &mut Self {
        self.drag(button, at(x, y), at(x, y)).settle()
    }
}

#[test]
fn a_click_on_a_paused_search_inspects_and_on_a_finished_one_sets_the_goal() {
    let mut game = Game::in_a_pane(20);
    game.compare("bfs,dfs").act(Playback::Seek(12)).click_cell(MouseButton::Left, 0, 2);
    game.assert_says("BFS: 0,2   g 2 (moves), reached from 0,1");
    game.assert_says("DFS: 0,2, not reached at this step");
    game.click_cell(MouseButton::Right, 9, 9).assert_says("BFS: 9,9, not reached");
    assert_eq!((game.ends(), game.timeline().step()), (CORNERS, 12));
    assert!(!game.click_cell(MouseButton::Left, 9, 9).status().contains("9,9"));

    game.click_cell(MouseButton::Left, 0, 2).finish().click_cell(MouseButton::Left, 5, 3);
    assert_eq!(game.ends().1, Cell::new(5, 3));
    assert!(!game.status().contains("0,2"), "nothing of the old search is left");
}

#[test]
fn a_click_on_a_students_run_inspects_it() {
    let mut game = Game::in_a_pane(20);
    game.read("answer.json", r#"{"algorithm": "bfs", "order": [[0,0],[1,0],[2,0]], "path": []}"#);
    game.finish().click_cell(MouseButton::Left, 1, 0).assert_says("Student: 1,0");
    assert!(game.ends() == CORNERS && game.searches().student().is_some());
}

#[test]
fn the_ends_can_be_dragged_even_while_paused_and_each_drag_is_one_undo() {
    let mut game = Game::in_a_pane(20);
    game.compare("bfs").act(Playback::Seek(5));
    game.hover(at(19, 19).0, at(19, 19).1).button(MouseButton::Left, Pressed);
    game.hover(200.0, 200.0).wait(0.1).hover(at(7, 4).0, at(7, 4).1);
    assert_eq!(game.wait(0.1).ends(), CORNERS, "it moves when it is put down");
    game.button(MouseButton::Left, Released).settle();
    game.finger(1, Started, 20.0, 20.0).finger(1, Moved, at(3, 8).0, at(3, 8).1);
    game.finger(1, Ended, at(3, 8).0, at(3, 8).1).settle();
    assert_eq!(game.ends(), (Cell::new(3, 8), Cell::new(7, 4)));
    game.drag(MouseButton::Left, at(7, 4), (600.0, 90.0));
    game.act(ChangeMaze::Undo);
    assert_eq!(game.ends(), (CORNERS.0, Cell::new(7, 4)), "a drop outside the maze is no move");
}

#[test]
fn in_mid_walk_a_click_or_a_drag_only_offers_to_move_an_end() {
    let mut game = Game::in_a_pane(20);
    game.step(Dir::RIGHT).wait(0.5).step(Dir::RIGHT).wait(0.5);
    game.click_cell(MouseButton::Right, 9, 9).assert_says("Another start ends this run");
    game.drag(MouseButton::Left, at(19, 19), at(7, 4)).assert_says("cannot set a record");
    game.click_cell(MouseButton::Left, 5, 3).assert_says("cannot set a record");
    assert_eq!((game.ends(), game.of_player::<Walker>().moves()), (CORNERS, 2));
    let (_, offered) = game.get::<Notices>()[0].offer.clone().unwrap();
    assert!(game.show(Screen::Compare).get::<Notices>().is_empty(), "the offer was for that walk");
    assert_eq!(game.show(Screen::Play).act(offered).ends().1, Cell::new(5, 3));
}

#[test]
fn a_lesson_that_opens_paused_still_takes_a_click_for_its_goal() {
    let mut game = Game::in_a_pane(20);
    let index = LESSONS.iter().position(|lesson| lesson.task == Task::MoveGoal).unwrap();
    game.show(Screen::Learn).act(OpenLesson(index)).settle().wait(0.1);
    let pixel = game.placement().pixel_at(Vec2::new(10.5, 8.5)).into();
    assert_eq!(game.drag(MouseButton::Left, pixel, pixel).ends().1, Cell::new(10, 8));
}
