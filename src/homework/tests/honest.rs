//! Every right search is accepted.

use proptest::prelude::*;

use super::judged;
use super::student::Student;
use crate::homework::{Algorithm, Answer, Place, events_of};
use crate::maze::Maze;
use crate::maze::samples::{plans, seeded, shaped_mazes};
use crate::slices;
use crate::solve::{Conventions, Event, Ties};

fn mazes() -> impl Strategy<Value = Maze> {
    prop_oneof![plans().prop_map(|plan| plan.maze()), shaped_mazes()]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_tie_break_and_order_of_neighbours_is_right_on_every_shape(
        maze in mazes(),
        (seed, [marks, stops, lists_repeats]) in any::<(u64, [bool; 3])>(),
    ) {
        for algorithm in Algorithm::all() {
            let ignores_cost = algorithm.may_stop_early();
            let student = Student {
                marks_on_push: marks && ignores_cost,
                stops_at_sight: stops && ignores_cost,
                lists_repeats,
                ..Student::writing(algorithm)
            };
            let mut answer = student.search(&maze, seed);
            let verdict = judged(&maze, algorithm, &answer);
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
        for algorithm in Algorithm::all() {
            let solver = algorithm.solver().following(Conventions { ties, early_goal, ..Conventions::NONE });
            let mut order = Vec::new();
            let outcome = slices::finish(solver.begin(&maze).unwrap().watch(&maze, |event| {
                if let Event::Taken { cell, .. } = event {
                    order.push(Place::of(&maze, cell));
                }
            }));
            let path = outcome.route().map_or(&[][..], |route| route.ids());
            let path = path.iter().map(|&cell| Place::of(&maze, cell)).collect();
            let verdict = judged(&maze, algorithm, &Answer { order, path });
            prop_assert!(verdict.is_right(), "{solver}: {verdict}");
        }
    }
}
