//! A lesson that a teacher writes.

use super::Game;
use crate::game::board::ChangeMaze;
use crate::game::prelude::*;
use crate::game::screens::learn::{CurrentLesson, LESSONS, LessonSettings, TryLesson};
use crate::teach::Task;

const LINK: &str = include_str!("../../../tests/fixtures/version-2-lesson.link");

#[test]
fn a_teachers_lesson_opens_from_any_screen_and_can_be_done() {
    for screen in [Screen::Play, Screen::Learn, Screen::Map] {
        let mut game = Game::new();
        game.show(screen).read("link", LINK);
        assert!(game.screen() == Screen::Learn && game.get::<Presentation>().search_tree);
        assert_eq!(game.get::<CurrentLesson>().lesson().text(""), "Week 3: 泥と الوحل");
        game.set_goal(1, 1).assert_says("depends on its maze");
        game.guess(0, 1).guess(1, 1);
        game.assert_says("Lesson done");
        assert_eq!(game.get::<CurrentLesson>().lesson().text("-moral"), "No.");
        assert!(game.progress().done.is_empty());
    }
}

#[test]
fn the_task_of_each_of_our_lessons_is_fair_there_and_not_where_it_cannot_be_done() {
    let (corridor, sealed) =
        (Game::on_tiles("S.G").board().problem(), Game::on_tiles("S#G").board().problem());
    let large = Experiment::Loops.problem();
    for lesson in LESSONS.iter() {
        let is_fair = |maze| slices::finish(lesson.task.is_fair(maze, &lesson.solvers));
        let own = lesson.problem();
        assert!(is_fair(&own), "{}", lesson.name);
        let unfit = match lesson.task {
            Task::Walk => &sealed,
            Task::ShowGraph => &large,
            _ => &corridor,
        };
        assert_eq!(is_fair(unfit), lesson.task == Task::Watch, "{}", lesson.name);
    }
}

#[test]
fn trying_a_lesson_leaves_the_teachers_maze_as_it_was() {
    let mut game = Game::on_tiles("S../..G");
    let maze = game.compare("dfs,bfs").maze();
    game.set::<LessonSettings>(|it| it.lesson_draft.task = Task::SwapEnds).act(TryLesson).settle();
    assert_eq!(game.searches().solvers(), [Solver::DFS, Solver::BFS]);
    assert_ne!(game.act(ChangeMaze::SwapEnds).maze(), maze);
    assert_eq!(game.show(Screen::Compare).maze(), maze);
}

#[test]
fn a_lesson_that_begins_with_a_walk_is_shared_with_all_its_solvers() {
    let mut game = Game::new();
    let link = game.show(Screen::Learn).settle().link();
    assert!(LESSONS[0].task == Task::Walk && LESSONS[0].solvers.len() > 1);
    assert_eq!(Game::new().read("link", link).searches().solvers(), LESSONS[0].solvers);
    assert_eq!(game.act(TryLesson).get::<CurrentLesson>().lesson().solvers, LESSONS[0].solvers);
}
