//! Every right search is accepted.

use std::collections::HashSet;

use proptest::prelude::{Strategy, any, prop_assert, prop_assert_eq, prop_oneof, proptest};

use super::student::Student;
use super::{judged, keeping_a_rule, our_answer, seeds, suite};
use crate::generate::Recipe;
use crate::maze::samples::{plans, seeded, shaped_mazes};
use crate::maze::{Diagonals, slices};
use crate::problem::Problem;
use crate::solve::{Conventions, Event, Solver, Ties};
use crate::teach::homework::Algorithm;
use crate::teach::marking::events::events_of;

fn mazes() -> impl Strategy<Value = Problem> {
    prop_oneof![plans().prop_map(|plan| plan.maze()), shaped_mazes()].prop_map(Problem::from)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_tie_break_and_order_of_neighbours_is_right_on_every_shape(
        maze in mazes(),
        (seed, [marks, stops, lists_repeats]) in any::<(u64, [bool; 3])>(),
    ) {
        for algorithm in keeping_a_rule() {
            let ignores_cost = algorithm.may_stop_early();
            let student = Student {
                marks_on_push: marks && ignores_cost,
                stops_at_sight: stops && ignores_cost,
                lists_repeats,
                ..Student::writing(algorithm)
            };
            let mut answer = student.search(&maze, seed);
            let verdict = judged(&maze, algorithm, &answer);
            let different: HashSet<_> = answer.order.iter().collect();
            // Less the goal, which is left out below.
            if lists_repeats && answer.order.len() >= 2 * different.len() {
                continue;
            }
            prop_assert!(verdict.is_right(), "{algorithm} by {student:?}: {verdict}");

            let events = slices::finish(events_of(&maze, algorithm, &answer.order)).1;
            let steps = events.iter().filter(|event| matches!(event, Event::Taken { .. }));
            prop_assert_eq!(steps.count(), answer.order.len());

            // The starter records a cell when its successors are asked for, which a goal's are not.
            answer.order.pop_if(|last| answer.path.last() == Some(last));
            prop_assert!(judged(&maze, algorithm, &answer).is_right(), "{algorithm} without its goal");
        }
    }

    #[test]
    fn our_own_searches_are_right(maze in mazes(), (is_oldest, early_goal) in any::<(bool, bool)>()) {
        let ties = Some(if is_oldest { Ties::Oldest } else { Ties::Newest });
        for algorithm in keeping_a_rule() {
            let solver = algorithm.solver().following(Conventions { ties, early_goal, ..Conventions::NONE });
            let verdict = judged(&maze, algorithm, &our_answer(&maze, solver));
            prop_assert!(verdict.is_right(), "{solver}: {verdict}");
        }
    }
}

#[test]
fn our_own_search_is_right_after_thousands_of_diagonals() {
    let mut maze = Recipe::new("empty".parse().unwrap(), 4096, 4000, 1).generate().unwrap();
    maze.set_diagonals(Diagonals::NoCorners);
    let maze = maze.into();
    let verdict = judged(&maze, Algorithm::Astar, &our_answer(&maze, Solver::ASTAR));
    assert!(verdict.is_right(), "{verdict}");
}

#[test]
fn a_search_that_lists_stale_entries_passes_every_suite() {
    for (seed, suite) in seeds().map(|seed| (seed, suite(seed))) {
        for (exercise, algorithm) in
            suite.iter().flat_map(|it| keeping_a_rule().map(move |a| (it, a)))
        {
            let student = Student { lists_repeats: true, ..Student::writing(algorithm) };
            let verdict =
                judged(&exercise.problem, algorithm, &student.search(&exercise.problem, seed));
            assert!(verdict.is_right(), "{algorithm}, {}, {seed}: {verdict}", exercise.name);
        }
    }
}
