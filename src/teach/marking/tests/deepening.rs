//! Iterative deepening is marked as itself, however it is written.

use std::collections::HashSet;

use proptest::prelude::{Strategy, any, prop_assert, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::select;

use super::deepener::{Deepener, Memory};
use super::graphs::graphs;
use super::{judged, our_answer, seeds};
use crate::maze::samples::{drawn, plans, seeded};
use crate::maze::{Diagonals, slices};
use crate::problem::Problem;
use crate::solve::cost::in_moves;
use crate::solve::{Event, Solver};
use crate::teach::homework::Algorithm::{self, IdaStar, Ids};
use crate::teach::homework::{Answer, Place};
use crate::teach::marking::playback::playback;
use crate::teach::marking::suite;

const RIGHT: [Memory; 4] =
    [Memory::Path, Memory::BestOnPopping, Memory::BestOnPushing, Memory::Nothing];

fn problems() -> impl Strategy<Value = Problem> {
    prop_oneof![plans().prop_map(|plan| Problem::from(plan.maze())), graphs()]
}

/// The g of each step, as a pane shows it. A pane needs each to join a stack that lacks it.
fn costs_shown(problem: &Problem, algorithm: Algorithm, answer: &Answer) -> Vec<f64> {
    let shown = slices::finish(playback(problem, algorithm, answer));
    assert!(shown.ranking.is_none() && shown.bounded_by.is_some() && !shown.problem.collects);
    let (mut stack, mut costs) = (Vec::new(), Vec::new());
    for event in shown.events {
        match event {
            Event::Pass { .. } => assert!(stack.is_empty()),
            Event::Dropped { cell, .. } => assert_eq!(stack.pop(), Some(cell)),
            Event::Reached { cell, parent, g, .. } => {
                assert!(parent == *stack.last().unwrap_or(&cell) && !stack.contains(&cell));
                stack.push(cell);
                costs.push(if algorithm == Ids { in_moves(g) } else { problem.map.amount(g) });
            }
            Event::Taken { .. } => {}
        }
    }
    costs
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_order_of_neighbours_and_any_memory_is_right(
        problem in problems(),
        memory in select(&RIGHT[..]),
        (seed, [starts_at_one, cuts_off, lists_goal]) in any::<(u64, [bool; 3])>(),
    ) {
        for algorithm in [Ids, IdaStar] {
            let ours = our_answer(&problem, algorithm.solver());
            let verdict = judged(&problem, algorithm, &ours);
            prop_assert!(verdict.is_right(), "our {algorithm}: {verdict}");

            // Where a move costs less than 1, a first bound of 1 can lose the cheapest route.
            let starts_at_one = starts_at_one && (algorithm == Ids || problem.map.maze().is_some());
            let student = Deepener { memory, starts_at_one, cuts_off, lists_goal, ..Deepener::default() };
            let Some((answer, _)) = student.search(&problem, algorithm, seed) else { continue };
            // A circle that costs nothing can stay in the path of a search with no memory at all.
            if HashSet::<&Place>::from_iter(&answer.path).len() < answer.path.len() {
                continue;
            }
            let verdict = judged(&problem, algorithm, &answer);
            prop_assert!(verdict.is_right(), "{algorithm} by {student:?}: {verdict}");
            prop_assert_eq!(costs_shown(&problem, algorithm, &answer).len(), answer.order.len());
        }
    }

    #[test]
    fn any_list_of_cells_is_judged_and_played(
        problem in problems(),
        picks in any::<Vec<usize>>(),
    ) {
        let (map, mut order) = (&problem.map, vec![problem.map.start()]);
        for pick in picks {
            let beside: Vec<_> = map.moves(order[order.len() - 1]).map(|(to, _)| to).collect();
            order.push(beside.get(pick % 5).copied().unwrap_or(order[pick % order.len()]));
        }
        let answer = Answer::new(order.iter().map(|&it| Place::of(map, it)).collect(), Vec::new());
        for algorithm in [Ids, IdaStar] {
            let step = judged(&problem, algorithm, &answer).step();
            prop_assert!(step.is_none_or(|step| (2..=order.len()).contains(&step)));
            prop_assert_eq!(costs_shown(&problem, algorithm, &answer).len(), order.len());
        }
    }
}

#[test]
fn every_suite_is_passed_without_memory_and_names_every_common_mistake() {
    let right = Deepener::default();
    let remembering = |memory| Deepener { memory, ..right };
    for (seed, algorithm) in seeds().flat_map(|seed| [(seed, Ids), (seed, IdaStar)]) {
        let suite = slices::finish(suite(algorithm, seed));
        let verdicts = |answer: &dyn Fn(&Problem) -> Answer| {
            let verdicts =
                suite.iter().map(|it| judged(&it.problem, algorithm, &answer(&it.problem)));
            verdicts.filter(|it| !it.is_right()).map(|it| it.to_string()).collect::<String>()
        };
        let by = |student: Deepener| {
            verdicts(&|problem| student.search(problem, algorithm, seed).unwrap_or_default().0)
        };
        let ours = |solver| verdicts(&|problem| our_answer(problem, solver));
        assert_eq!(by(right), "", "{algorithm}, {seed}");
        let mut mistakes = vec![
            (by(remembering(Memory::VisitedInPass)), "one visited set"),
            (by(remembering(Memory::VisitedEver)), "from one pass to the next"),
            (by(Deepener { extra_rise: 3.0, ..right }), "bound is too high"),
            (by(Deepener { uses_a_queue: true, ..right }), "a queue instead of a stack"),
            (ours(Solver::DFS), "no limit"),
            (ours(Solver::BFS), "fits breadth-first"),
        ];
        if algorithm == IdaStar {
            mistakes.extend([
                (ours(Solver::ASTAR), "fits A*"),
                (by(Deepener { tests_goal_first: true, ..right }), "before the bound"),
                (by(Deepener { ignores_h: true, ..right }), "h ignored"),
            ]);
        }
        for (said, name) in mistakes {
            assert!(said.contains(name), "{algorithm}, {seed}, {name}: {said}");
        }
    }
}

#[test]
fn the_first_wrong_step_is_explained() {
    let maze = Problem::from(drawn("S.../..#G", Diagonals::Never));
    let said = |order: &str| {
        let digit = |cell: &str, at: usize| i32::from(cell.as_bytes()[at] - b'0');
        let order = order.split(' ').map(|it| Place::Cell(digit(it, 0), digit(it, 1))).collect();
        let verdict = judged(&maze, Ids, &Answer::new(order, Vec::new()));
        (verdict.step(), verdict.sentences[0].to_string())
    };
    for (order, step, words) in [
        ("00 10 20", Some(3), "2,0 at depth 2, but the limit of pass 1 is at most 1"),
        ("00 00 10 00 10 20", Some(4), "pass 2 never took 0,1"),
        ("00 10 01 00 10 01 20", Some(7), "nothing on your way from the start to 0,1"),
        ("00 10 01", None, "pass 1 had not taken"),
    ] {
        let said = said(order);
        assert!(said.0 == step && said.1.contains(words), "{order}: {said:?}");
    }
}

#[test]
fn a_pane_shows_the_g_that_the_search_had() {
    let (mut steps, mut misses) = (0, 0);
    for (seed, algorithm) in (0..5).flat_map(|seed| [(seed, Ids), (seed, IdaStar)]) {
        for exercise in slices::finish(suite(algorithm, seed)) {
            for &memory in &RIGHT[..3] {
                let student = Deepener { memory, ..Deepener::default() };
                let (answer, costs) = student.search(&exercise.problem, algorithm, seed).unwrap();
                let shown = costs_shown(&exercise.problem, algorithm, &answer);
                steps += costs.len();
                misses += costs.iter().zip(shown).filter(|(g, it)| (*g - it).abs() > 1e-3).count();
            }
        }
    }
    // An order can fit more than one stack.
    assert!(misses * 100 < steps, "{misses} of {steps}");
}
