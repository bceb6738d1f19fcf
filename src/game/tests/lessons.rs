//! A lesson draws its conclusion only when the screen bears it out, and strands nobody.

use super::Game;
use crate::game::board::{ChangeMaze, ChangeProblem, GraphEdit};
use crate::game::generation::{MakeGraph, MakeMaze};
use crate::game::prelude::*;
use crate::game::screens::compare::{Predict, Quiz, TryExperiment};
use crate::game::screens::learn::{CurrentLesson, LESSONS, OpenLesson};
use crate::teach::Task;

impl Game {
    fn in_lesson(name: &str) -> Self {
        let mut game = Self::new();
        let index = LESSONS.iter().position(|lesson| lesson.name == name).unwrap();
        game.show(Screen::Learn).act(OpenLesson(index)).settle();
        game
    }

    fn is_done_after(&mut self, action: impl Into<Action>) -> bool {
        self.act(action).settle().act(Playback::Finish).get::<CurrentLesson>().is_done
    }
}

#[test]
fn no_stray_input_changes_what_a_lesson_depends_on() {
    for lesson in LESSONS.iter() {
        let mut game = Game::in_lesson(&lesson.name);
        let (problem, cell) = (game.board().problem(), Cell::new(1, 0));
        game.act(ChangeMaze::SetStart(cell))
            .act(TryExperiment(Experiment::Loops))
            .act(MakeMaze::EmptyGrid);
        game.act(MakeGraph::Empty).act(ChangeProblem::SetCollecting(!problem.collects));
        game.act(ChangeProblem::EditGraph(GraphEdit::SetCost(0, 9.0)));
        if lesson.task != Task::MoveGoal {
            game.act(ChangeMaze::SetGoal(cell));
        }
        if lesson.task != Task::SwapEnds {
            game.act(ChangeMaze::SwapEnds);
        }
        game.assert_says("depends on its maze");
        assert_eq!(game.settle().board().problem(), problem, "{}", lesson.name);
    }
}

#[test]
fn swapping_back_takes_the_conclusion_back() {
    let mut game = Game::in_lesson("luck");
    assert!(!game.is_done_after(Playback::TogglePause));
    assert!(game.is_done_after(ChangeMaze::SwapEnds));
    assert!(!game.is_done_after(ChangeMaze::SwapEnds));
    assert!(game.progress().has_finished("lesson/luck"));
}

#[test]
fn the_goal_must_go_where_the_wall_follower_finds_it() {
    let mut game = Game::in_lesson("island");
    for (x, y) in [(1, 1), (4, 4), (0, 0)] {
        assert!(!game.is_done_after(ChangeMaze::SetGoal(Cell::new(x, y))), "{x},{y}");
    }
    assert!(game.is_done_after(ChangeMaze::SetGoal(Cell::new(10, 8))));
}

#[test]
fn only_a_prediction_moves_the_search_on() {
    let mut game = Game::in_lesson("stack");
    let playing = [Playback::TogglePause, Playback::Finish, Playback::Seek(20)].map(Action::from);
    for action in playing.into_iter().chain([Predict::Toggle.into()]) {
        game.act(action).wait(1.0);
        assert!(game.get::<Quiz>().is_on && game.timeline().step() == 1);
    }
}
