//! A heuristic for collecting is held to the true costs, and scored by what A* expands.

use serde_json::{Value, json};

use super::{judged, seeds};
use crate::graph::{Edge, Graph, GraphParts, Node};
use crate::maze::samples::drawn;
use crate::maze::{Diagonals, Id, slices};
use crate::problem::{AllStates, Problem, each_bit};
use crate::solve::{Event, Solver};
use crate::teach::homework::Algorithm::{Astar, Heuristic, IdaStar, Ids};
use crate::teach::homework::{Answer, problem};
use crate::teach::language::Language;
use crate::teach::marking::playback::playback;
use crate::teach::marking::{can_be_set, suite};

/// From a place, the goals that are left, and the least cost between any two places.
type Guess = fn(Id, &[Id], &[Vec<f64>]) -> f64;

fn answer(problem: &Problem, guess: Guess) -> Answer {
    let (map, all) = (&problem.map, slices::finish(AllStates::of(problem)).unwrap());
    let places = 0..map.len() as usize;
    let direct = |a, b| if a == b { 0.0 } else { map.move_cost(a, b).unwrap_or(f64::INFINITY) };
    let mut costs: Vec<Vec<f64>> =
        (0..map.len()).map(|a| (0..map.len()).map(|b| direct(a, b)).collect()).collect();
    for by in places.clone() {
        for (a, b) in places.clone().flat_map(|a| places.clone().map(move |b| (a, b))) {
            costs[a][b] = costs[a][b].min(costs[a][by] + costs[by][b]);
        }
    }
    let guesses = all.states.iter().map(|state| {
        let left: Vec<Id> = each_bit(state.goals_left).map(|goal| map.goals()[goal]).collect();
        guess(state.place, &left, &costs)
    });
    Answer { guesses: guesses.collect(), ..Answer::default() }
}

fn distances(from: Id, left: &[Id], costs: &[Vec<f64>]) -> impl Iterator<Item = f64> {
    left.iter().map(move |&goal| costs[from as usize][goal as usize])
}

fn nearest(from: Id, left: &[Id], costs: &[Vec<f64>]) -> f64 {
    distances(from, left, costs).reduce(f64::min).unwrap_or(0.0)
}

fn farthest(from: Id, left: &[Id], costs: &[Vec<f64>]) -> f64 {
    distances(from, left, costs).fold(0.0, f64::max)
}

fn tree(from: Id, left: &[Id], costs: &[Vec<f64>]) -> f64 {
    let (mut goals, mut total) = (left.to_vec(), nearest(from, left, costs));
    for joined in 1..goals.len() {
        let (inside, outside) = goals.split_at_mut(joined);
        outside.sort_by_key(|&goal| nearest(goal, inside, costs).to_bits());
        total += nearest(outside[0], inside, costs);
    }
    total
}

fn greedy_tour(from: Id, left: &[Id], costs: &[Vec<f64>]) -> f64 {
    let mut left = left.to_vec();
    left.sort_by_key(|&goal| costs[from as usize][goal as usize].to_bits());
    let onward = |(&next, rest)| nearest(from, &left, costs) + greedy_tour(next, rest, costs);
    left.split_first().map_or(0.0, onward)
}

fn corridor() -> Problem {
    Problem { collects: true, ..drawn("S.GG", Diagonals::Never).into() }
}

#[test]
fn every_suite_ranks_right_heuristics_and_gives_wrong_ones_no_step() {
    let right: [(Guess, usize); 4] = [(|_, _, _| 0.0, 6), (nearest, 7), (farthest, 8), (tree, 9)];
    let wrong: [Guess; 4] = [
        |from, left, costs| distances(from, left, costs).sum(),
        |from, left, costs| nearest(from, left, costs) + left.len() as f64,
        |from, left, costs| f64::from(from % 2) * tree(from, left, costs),
        greedy_tour,
    ];
    for seed in seeds().step_by(4) {
        let suite = slices::finish(suite(Heuristic, seed));
        let passes = |guess| -> Vec<bool> {
            let verdicts = suite.iter().map(|it| {
                slices::finish(it.judge(Heuristic, &answer(&it.problem, guess))).is_right()
            });
            verdicts.collect()
        };
        for (guess, count) in right {
            assert_eq!(passes(guess), Vec::from_iter((0..9).map(|test| test < count)), "{seed}");
        }
        for passes in wrong.map(passes) {
            assert!(passes[..6].contains(&false) && passes[6..] == [false; 3], "{seed}");
        }
    }
}

#[test]
fn the_problem_lists_every_state() {
    let set = |algorithm| -> Value {
        serde_json::from_slice(&slices::finish(problem::set_for(&corridor(), algorithm))).unwrap()
    };
    let states = [(0, &[0, 1][..]), (1, &[0, 1]), (2, &[1]), (3, &[]), (1, &[1]), (0, &[1])];
    let states = states.map(|(x, left)| json!({ "at": [x, 0], "left": left }));
    assert_eq!(set(Heuristic)["states"], json!(states));
    assert_eq!(set(Astar)["states"], Value::Null);
}

#[test]
fn the_smallest_counter_example_is_given() {
    let true_costs = [3.0, 2.0, 1.0, 0.0, 2.0, 3.0];
    let changed = |changes: &[(usize, f64)]| {
        let mut guesses = true_costs.to_vec();
        changes.iter().for_each(|&(state, h)| guesses[state] = h);
        judged(&corridor(), Heuristic, &Answer { guesses, ..Answer::default() })
    };
    let said = changed(&[(0, 3.000_000_1)]).to_string();
    assert!(said.starts_with("Right") && said.contains("4, against"), "{said}");
    for (changes, cells, words) in [
        (
            &[(0, 9.0), (4, 2.5)][..],
            [Some(1), Some(3)],
            "at [3,0], h = 2.5, but collecting it costs only 2",
        ),
        (&[(1, 0.5)], [Some(0), Some(1)], "It falls by 2.5, but the move costs only 1"),
        (&[(0, 9.0), (3, 1.0)], [Some(3), None], "It must be 0 there"),
        (&[(1, -1.0)], [Some(1), None], "must not be negative"),
        (&[(2, f64::NAN)], [Some(2), None], "not a finite number"),
    ] {
        let (verdict, map) = (changed(changes), corridor().map);
        let fault = verdict.fault.unwrap();
        let names = [fault.wrong, fault.instead].map(|cell| cell.map(|cell| map.name(cell)));
        assert_eq!(names, cells.map(|x| x.map(|x| format!("{x},0"))), "{verdict}");
        assert!(verdict.to_string().contains(words), "{verdict}");
    }
    let said = judged(&corridor(), Heuristic, &Answer::default()).to_string();
    assert!(said.contains("6 in all, but it has 0"), "{said}");
}

#[test]
fn a_pane_plays_our_search_by_the_students_numbers() {
    let problem = slices::finish(suite(Heuristic, 1)).pop().unwrap().problem;
    let play = |answer: &Answer| {
        let shown = slices::finish(playback(&problem, Heuristic, answer));
        assert!(shown.problem.collects && shown.ranking.is_some());
        let taken = shown.events.iter().filter_map(|event| match *event {
            Event::Taken { cell, .. } => Some(shown.space.place(cell)),
            _ => None,
        });
        (taken.collect::<Vec<_>>(), shown.outcome.route().unwrap().cost())
    };
    let least = slices::finish(problem.solve(Solver::UCS)).unwrap().route().unwrap().cost();
    let (by_tree, blind) = (answer(&problem, tree), play(&Answer::default()));
    let (taken, cost) = play(&by_tree);
    assert!(cost == least && blind.1 == least && taken[0] == problem.map.start());
    let counts = format!("{}, against {} with", taken.len(), blind.0.len());
    assert!(judged(&problem, Heuristic, &by_tree).to_string().contains(&counts));
    for h in [f64::NAN, f64::INFINITY, -1.0] {
        let guesses = vec![h; by_tree.guesses.len()];
        assert_eq!(play(&Answer { guesses, ..Answer::default() }), blind);
    }
    assert!(play(&answer(&problem, |_, left, _| 1e300 * left.len() as f64)).1 >= least);
}

#[test]
fn a_problem_that_cannot_be_set_says_why() {
    let why = |problem: &Problem, algorithm| {
        slices::finish(can_be_set(problem, algorithm)).err().map(|it| it.message)
    };
    let maze = |rows: &str| Problem::from(drawn(rows, Diagonals::Never));
    assert_eq!(why(&corridor(), Heuristic), None);
    assert_eq!(why(&corridor(), Astar), Some("marking-no-collecting"));
    assert_eq!(why(&maze("SG#G"), Heuristic), Some("marking-cannot-collect"));
    let crowded = maze("SGGGGGGGGG/........../GGGGGGGGGG");
    assert_eq!(why(&crowded, Heuristic), Some("marking-too-many-states"));
    // One way leads to the goal, and the other to a node with no way out.
    let edges = [1, 2].map(|to| Edge { from: 0, to, cost: 1.0, is_two_way: false }).into();
    let nodes = "SGX".chars().map(Node::named).collect();
    let pit = Graph::new(GraphParts { nodes, edges, start: 0, goals: vec![1] }).unwrap();
    assert_eq!(why(&pit.into(), Heuristic), Some("marking-cannot-collect"));
}

#[test]
fn every_test_has_a_short_title_in_every_language() {
    for algorithm in [Astar, Ids, IdaStar, Heuristic] {
        for exercise in slices::finish(suite(algorithm, 0)) {
            for title in Language::all().map(|it| it.message(exercise.title().message, &[])) {
                assert!(title.chars().count() <= 15, "{title}");
            }
        }
    }
}
