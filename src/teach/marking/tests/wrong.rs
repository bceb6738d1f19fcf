//! A wrong search is caught, explained and named.

use super::student::Student;
use super::{judged, our_answer, seeds, suite};
use crate::maze::Diagonals;
use crate::maze::samples::drawn;
use crate::solve::Solver;
use crate::teach::homework::Algorithm::{Astar, Bfs, Dfs, Greedy, Ucs};
use crate::teach::homework::{Algorithm, Answer, Place};
use crate::teach::marking::Exercise;

fn places(text: &str) -> Vec<Place> {
    let place = |(x, y): (&str, &str)| Place::Cell(x.parse().unwrap(), y.parse().unwrap());
    text.split_whitespace().map(|word| place(word.split_once(',').unwrap())).collect()
}

#[test]
fn each_fault_is_explained_at_its_step() {
    let maze = drawn("S5G/.../#..", Diagonals::Never).into();
    let (all, best) = ("0,0 0,1 1,1 2,1 2,0", "0,0 0,1 1,1 2,1 2,0");
    let cases: [(Algorithm, _, _, Option<usize>, &str); _] = [
        (Astar, "0,0 1,0", "", Some(2), "you took 1,0 with f = 6 while 0,1 was open with f = 4."),
        (Ucs, "0,0 1,0", "", Some(2), "with g = 5 while 0,1 was open with g = 1."),
        (Bfs, "0,0 0,1 1,1", "", Some(3), "1,1 at depth 2 while 1,0 was open at depth 1."),
        (Dfs, "0,0 0,1 1,0", "", Some(3), "while 1,1 was open beside the cell of step 2."),
        (Bfs, "1,1", "", Some(1), "begins at the start, 0,0."),
        (Bfs, "0,0 0,0 2,2", "", Some(3), "not open"),
        (Bfs, "0,0 0,2", "", Some(2), "a wall or off the maze"),
        (Bfs, "0,0 -1,0", "", Some(2), "-1,0"),
        (Dfs, "0,0 1,0 2,0 2,1", "", Some(4), "after the goal 2,0"),
        (Astar, "", "", None, "The order is empty."),
        (Astar, "0,0 0,1", "", None, "stopped after step 2 with no goal"),
        (Astar, all, "", None, "The path is empty"),
        (Astar, all, "2,0 2,1 1,1 0,1 0,0", None, "backwards"),
        (Astar, all, "0,1 1,1 2,1 2,0", None, "begins at 0,1"),
        (Astar, all, "0,0 1,1 2,1 2,0", None, "from 0,0 to 1,1"),
        (Astar, all, "0,0 1,0 2,0", None, "through 1,0, which your search never took"),
        (Astar, all, "0,0 0,1 1,1", None, "ends at 1,1"),
        (Dfs, all, "0,0 0,1 0,0", None, "visits 0,0 twice"),
        (Dfs, all, "0,0 0,1 1,1 2,1 2,0 1,0", None, "past the goal"),
        (
            Bfs,
            "0,0 0,1 1,0 1,1 2,0",
            "0,0 0,1 1,1 1,0 2,0",
            None,
            "has 4 moves, and there is a route of only 2",
        ),
    ];
    for (algorithm, order, path, step, words) in cases {
        let verdict = judged(&maze, algorithm, &Answer::new(places(order), places(path)));
        assert!(!verdict.is_right() && verdict.to_string().contains(words), "{order}: {verdict}");
        assert_eq!(verdict.step(), step, "{verdict}");
    }
    let repeating = Answer::new(places(&format!("0,0 {all}")), places(best));
    let verdict = judged(&maze, Astar, &repeating);
    assert!(verdict.is_right() && verdict.to_string().contains("Step 2 takes 0,0 a second time"));
    let after_repeats = |count| {
        let order = places(&format!("{}{all}", "0,0 ".repeat(count)));
        judged(&maze, Astar, &Answer::new(order, places(best)))
    };
    assert!(after_repeats(5).remark().is_some() && !after_repeats(6).is_right());
    assert!(after_repeats(6).to_string().starts_with("6 steps take a cell again, which is more"));
}

#[test]
fn depth_first_search_may_not_switch_rules() {
    let maze = drawn("S..#/...#/...#/###G", Diagonals::Never).into();
    // Step 4 is legal only by recursion, and so step 8 cannot go by the other rule.
    let verdict = |order| judged(&maze, Dfs, &Answer::new(places(order), Vec::new()));
    assert!(verdict("0,0 1,0 1,1 0,1 0,2 1,2 2,2 2,1 2,0").is_right());
    assert!(verdict("0,0 1,0 1,1 1,2 0,2 2,2 2,1 2,0 0,1").is_right());
    assert_eq!(verdict("0,0 1,0 1,1 0,1 0,2 1,2 2,2 2,0 2,1").step(), Some(8));
}

#[test]
fn every_suite_catches_and_names_every_common_mistake() {
    let at_sight = |algorithm| Student { stops_at_sight: true, ..Student::writing(algorithm) };
    let marking = |algorithm| Student { marks_on_push: true, ..Student::writing(algorithm) };
    let mistakes = [
        (Astar, Student::writing(Ucs), "h ignored"),
        (Astar, Student::writing(Greedy), "g ignored"),
        (Astar, Student::ranking(|depth, _, h| depth + h), "cost ignored"),
        (Ucs, Student::writing(Bfs), "cost ignored"),
        (Astar, at_sight(Astar), "stopped when the goal was first seen"),
        (Ucs, at_sight(Ucs), "stopped when the goal was first seen"),
        (Astar, marking(Astar), "a cheaper way"),
        (Ucs, marking(Ucs), "a cheaper way"),
        (Bfs, Student::writing(Dfs), "a stack instead of a queue"),
        (Bfs, marking(Dfs), "a stack instead of a queue"),
        (Dfs, Student::writing(Bfs), "a queue instead of a stack"),
        (Greedy, Student::writing(Astar), "g added"),
    ];
    let pricing = |price, algorithm| Student { price, ..Student::writing(algorithm) };
    // A small maze may fit a likelier mistake as well, so these need only be caught.
    let nearly_right = [
        (Astar, Student::ranking(|_, g, h| g + 1.2 * h)),
        (Astar, pricing(f64::trunc, Astar)),
        (Astar, pricing(f64::round, Astar)),
        (Ucs, pricing(f64::trunc, Ucs)),
        (Ucs, pricing(f64::round, Ucs)),
    ];
    for seed in seeds() {
        let suite = suite(seed);
        for (number, (algorithm, student)) in nearly_right.into_iter().enumerate() {
            let is_right = |it: &Exercise| {
                judged(&it.problem, algorithm, &student.search(&it.problem, seed)).is_right()
            };
            assert!(!suite.iter().all(is_right), "search {number}, {seed}");
        }
        for (algorithm, solver) in [(Astar, Solver::IDA_STAR), (Bfs, Solver::IDS)] {
            let is_right = |it: &Exercise| {
                judged(&it.problem, algorithm, &our_answer(&it.problem, solver)).is_right()
            };
            assert!(!suite.iter().all(is_right), "{solver}, {seed}");
        }
        for (algorithm, student, name) in mistakes {
            let mut verdicts = suite
                .iter()
                .map(|it| judged(&it.problem, algorithm, &student.search(&it.problem, seed)));
            assert!(
                verdicts.any(|it| it.to_string().contains(name)),
                "{algorithm}, {name}, {seed}"
            );
        }
    }
}

#[test]
fn a_nearly_right_search_is_told_what_may_be_wrong() {
    let astar = Student::writing(Astar);
    let manhattan = Student { own_guess: Some(|across, down| across + down), ..astar };
    let suites: Vec<_> = (0..4).flat_map(suite).collect();
    for (student, advice) in [
        (Student::ranking(|_, g, h| g + 1.2 * h), "h weighted"),
        (Student { price: f64::trunc, ..astar }, "costs rounded"),
        (manhattan, "the Manhattan distance is too high"),
        (manhattan, "has portals"),
    ] {
        let mut verdicts =
            suites.iter().map(|it| judged(&it.problem, Astar, &student.search(&it.problem, 1)));
        assert!(verdicts.any(|it| it.to_string().contains(advice)), "{advice}");
    }
}

#[test]
fn stopping_at_first_sight_gives_a_more_expensive_route_in_its_trap() {
    for seed in 0..10 {
        let maze =
            suite(seed).into_iter().find(|it| it.name.starts_with("goal first")).unwrap().problem;
        for algorithm in [Ucs, Astar] {
            let path = Student { stops_at_sight: true, ..Student::writing(algorithm) }
                .search(&maze, seed)
                .path;
            let answer = Answer { path, ..Student::writing(algorithm).search(&maze, seed) };
            assert!(
                judged(&maze, algorithm, &answer).to_string().contains("The path costs"),
                "{seed}"
            );
        }
    }
}
