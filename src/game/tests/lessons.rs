//! A lesson draws its conclusion only when the screen bears it out, and strands nobody.

use super::*;
use crate::game::classroom::{LESSONS, Task};

impl Game {
    fn in_lesson(name: &str) -> Self {
        let mut game = Self::launch(default());
        let index = LESSONS.iter().position(|lesson| lesson.name == name).unwrap();
        game.act(Action::Show(Screen::Learn)).act(Action::OpenLesson(index)).settle();
        game
    }

    fn is_done_after(&mut self, action: Action) -> bool {
        self.act(action).settle().act(Action::Finish).scene().school.task_is_done
    }
}

#[test]
fn no_stray_input_changes_what_a_lesson_depends_on() {
    for lesson in LESSONS.iter() {
        let mut game = Game::in_lesson(&lesson.name);
        let (maze, cell) = (game.maze(), Cell::new(1, 0));
        game.act(Action::SetStart(cell)).act(Action::AddLoops).act(Action::ClearGrid);
        if lesson.task != Task::MoveGoal {
            game.act(Action::SetGoal(cell));
        }
        if lesson.task != Task::SwapEnds {
            game.act(Action::SwapEnds);
        }
        game.assert_says("depends on its maze");
        assert_eq!(game.settle().maze(), maze, "{}", lesson.name);
    }
}

#[test]
fn swapping_back_takes_the_conclusion_back() {
    let mut game = Game::in_lesson("luck");
    assert!(!game.is_done_after(Action::TogglePause));
    assert!(game.is_done_after(Action::SwapEnds));
    assert!(!game.is_done_after(Action::SwapEnds));
    assert!(game.scene().records.progress.has_finished("lesson/luck"));
}

#[test]
fn the_goal_must_go_where_the_wall_follower_finds_it() {
    let mut game = Game::in_lesson("island");
    for (x, y) in [(1, 1), (4, 4), (0, 0)] {
        assert!(!game.is_done_after(Action::SetGoal(Cell::new(x, y))), "{x},{y}");
    }
    assert!(game.is_done_after(Action::SetGoal(Cell::new(10, 8))));
}

#[test]
fn only_a_prediction_moves_the_search_on() {
    let mut game = Game::in_lesson("stack");
    for action in [Action::TogglePause, Action::Finish, Action::TogglePredict, Action::Seek(20)] {
        let scene = game.act(action).wait(1.0).scene();
        assert!(scene.quiz.is_on && scene.timeline.step() == 1);
    }
}
