//! Code, with the installed Python.
#![cfg(target_os = "linux")]

use super::{Game, recipe};
use crate::game::board::ChangeMaze;
use crate::game::prelude::*;
use crate::game::python::Python;
use crate::game::screens::code::{
    ChangeProgram, CodeRun, CodeTests, MarkedLine, OpenProgram, RunCode,
};
use crate::game::screens::compare::Homework;
use crate::teach::homework::Algorithm;

/// `successors` is called on line 12.
pub(super) fn astar(rank: &str) -> String {
    format!(
        "import heapq

def astar(problem):
    queue, done = [(0, 0, [problem.start])], set()
    while queue:
        _, g, path = heapq.heappop(queue)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] in done:
            continue
        done.add(path[-1])
        for to, cost in problem.successors(path[-1]):
            heapq.heappush(queue, ({rank}, g + cost, path + [to]))
    return []
"
    )
}

pub(super) const RIGHT: &str = "g + cost + problem.h(to)";
pub(super) const WITHOUT_H: &str = "g + cost";

fn coding(code: &str) -> Game {
    let mut game = Game::carved(recipe("prim", 9, 7, 1));
    game.show(Screen::Code).act(ChangeProgram::Choose(Algorithm::Astar)).type_code(code);
    game
}

impl Game {
    fn until_run(&mut self) -> &mut Self {
        self.until(|game| {
            !game.get::<CodeRun>().is_running()
                && !game.get::<CodeTests>().is_running()
                && !game.get::<Homework>().is_judging(game.board())
                && game.get::<ActionQueue>().is_empty()
        })
        .settle()
    }

    fn run(&mut self, what: RunCode) -> &mut Self {
        self.act(what).until_run()
    }

    fn marked_line(&self) -> Option<u32> {
        self.get::<MarkedLine>().line
    }
}

#[test]
fn a_wrong_search_opens_at_its_wrong_step_with_the_line_that_took_it() {
    let mut game = coding(&astar(WITHOUT_H));
    game.run(RunCode::OnThisMaze).assert_says("h ignored");
    let run = game.searches().student().unwrap();
    assert_eq!(Some(game.timeline().step()), run.fault_step());
    assert_eq!((game.searches().solvers(), game.marked_line()), (vec![Solver::ASTAR], Some(12)));
    assert_eq!(game.act(Playback::Seek(0)).marked_line(), None);

    game.act(Playback::Seek(1)).type_code(&astar(RIGHT)).assert_says("has changed since");
    assert_eq!(game.marked_line(), None);
    game.run(RunCode::OnThisMaze).assert_says("is right as A*");
}

#[test]
fn a_run_follows_the_maze_until_the_code_changes() {
    let mut game = coding(&astar(RIGHT));
    game.run(RunCode::OnThisMaze).set_goal(2, 2).until_run();
    assert_eq!(game.searches().student().unwrap().problem, game.board().problem());
    game.type_code("def astar(problem): half typed").set_goal(3, 3).until_run();
    assert!(game.searches().student().is_none() && game.get::<CodeRun>().failure.is_none());
    assert!(game.show(Screen::Compare).settle().searches().student().is_none());
}

#[test]
fn prints_and_a_traceback_have_the_students_own_lines() {
    let mut game =
        coding("def astar(problem):\n    print('año', problem.start)\n    return 1 / 0\n");
    game.run(RunCode::OnThisMaze).assert_says("ZeroDivisionError");
    let run = game.get::<CodeRun>();
    assert_eq!(
        run.prints.trim(),
        format!("año ({}, {})", game.maze().start().x, game.maze().start().y)
    );
    assert_eq!(run.errors.matches("File ").count(), 1, "{}", run.errors);
    assert_eq!(*game.get::<MarkedLine>(), MarkedLine { line: Some(3), is_error: true });
    game.type_code("\ndef astar(problem:\n    pass\n")
        .run(RunCode::OnThisMaze)
        .assert_says("SyntaxError");
    assert_eq!(game.marked_line(), Some(2));
}

#[test]
fn a_program_that_never_ends_is_stopped_and_the_next_run_works() {
    let mut game = coding("def astar(problem):\n    while True:\n        print('x' * 9999)\n");
    game.run(RunCode::OnThisMaze).assert_says("printing too much");
    game.type_code("def astar(problem):\n    while True:\n        pass\n").act(RunCode::OnThisMaze);
    assert!(game.wait(0.5).get::<CodeRun>().is_running());
    game.run(RunCode::Stop).type_code(&astar(RIGHT));
    game.run(RunCode::OnThisMaze).assert_says("is right as A*");
}

#[test]
fn a_failed_test_opens_its_maze_and_undo_brings_back_the_one_before() {
    let mut game = coding(&astar(WITHOUT_H));
    let own = game.maze();
    game.run(RunCode::AllTests).assert_says("Tests passed: astar");
    assert!(!game.status().contains("11 of 11"));
    let (_, open_failed) = game.get::<Status>().offers[0].clone();
    game.act(open_failed).until_run().assert_says("is wrong as A*");
    assert_ne!(game.maze(), own);
    game.type_code(&astar(RIGHT)).run(RunCode::AllTests).assert_says("astar 11 of 11");
    assert_eq!(game.act(ChangeMaze::Undo).maze(), own);
}

#[test]
fn a_heuristic_gets_a_maze_with_yarn_and_a_counter_example() {
    let heuristic = |value| format!("def heuristic(state, problem):\n    return {value}\n");
    let mut game = coding(&heuristic("99 * len(state[1])"));
    game.act(ChangeProgram::Choose(Algorithm::Heuristic)).run(RunCode::OnThisMaze);
    assert!(game.board().collects && !game.searches().student().unwrap().verdict.is_right());
    game.assert_says("Not admissible");
    game.type_code(&heuristic("0")).run(RunCode::OnThisMaze).finish();
    let [own, ours] = &game.searches().runs[..] else { panic!() };
    assert!(own.student.as_ref().unwrap().verdict.is_right() && own.cells() > ours.cells());
    assert_eq!(own.route().unwrap().cost(), ours.route().unwrap().cost());
}

#[test]
fn code_from_a_link_or_a_file_waits_for_run() {
    let link = coding(&astar(WITHOUT_H)).link();
    let mut game = coding(&astar(RIGHT));
    game.run(RunCode::OnThisMaze).read("link", link).wait(1.0).until_run();
    assert_eq!(game.get::<OpenProgram>().code(), astar(WITHOUT_H));
    assert!(game.get::<CodeRun>().asked.is_none() && game.searches().student().is_none());

    let mut game = Game::new();
    game.read("Search.PY", astar(RIGHT).replace('\n', "\r\n")).finish().wait(1.0);
    assert!(game.screen() == Screen::Code && matches!(game.get(), Python::Unasked));
    game.run(RunCode::OnThisMaze).assert_says("is right as A*");
}
