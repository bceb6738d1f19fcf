//! The mazes that a heuristic is graded on: traps for wrong ones, and then steps for strong ones.
//!
//! None has mud, which would make the cost between two cells depend on the direction.

use super::examination::{States, states_of};
use super::guessers::Guesser::{
    self, Chebyshev, Farthest, FirstThatLooksFarthest, GreedyTour, LastThatLooksFarthest,
    Manhattan, Nearest, NearestPlusCount, Sum, Tree, TreeWithPlace,
};
use super::guessers::Guessing;
use crate::generate::Dice;
use crate::maze::{Diagonals, slices};
use crate::problem::Problem;
use crate::teach::marking::trap::{Named, PLAIN, STREAM, Trap};

/// Apart from those of the searches' suites.
const FIRST_STREAM: u64 = STREAM + 200;

/// Each with the heuristics that must be wrong in it.
const TRAPS: [(Trap, &[Guesser]); 6] = [
    (Trap { name: "one ball", title: "test-one-ball", size: (3, 2), ..PLAIN }, &[NearestPlusCount]),
    (Trap { name: "two balls", title: "test-two-balls", size: (3, 3), goals: 2, ..PLAIN }, &[Sum]),
    (
        Trap {
            name: "diagonals",
            title: "test-diagonals",
            size: (4, 3),
            goals: 2,
            diagonals: Diagonals::OneCorner,
            ..PLAIN
        },
        &[Manhattan],
    ),
    (
        Trap {
            name: "nearest first is costly",
            title: "test-nearest-first",
            size: (4, 4),
            goals: 3,
            ..PLAIN
        },
        &[GreedyTour],
    ),
    (
        Trap {
            name: "portal",
            title: "test-portal",
            goals: 2,
            extras: |recipe| recipe.with_loops(50).with_portals(1),
            ..PLAIN
        },
        &[Manhattan, Chebyshev],
    ),
    (
        Trap { name: "sudden drop", title: "test-drop", size: (5, 5), goals: 3, ..PLAIN },
        &[FirstThatLooksFarthest, LastThatLooksFarthest, TreeWithPlace],
    ),
];

/// The steps share a maze, in which every one of those is wrong too.
const STEPS_MAZE: Trap = Trap {
    size: (9, 7),
    goals: 7,
    extras: |recipe| recipe.with_loops(60).with_portals(1),
    ..PLAIN
};

const STEPS: [(&str, &str, Guesser); 3] = [
    ("as strong as the nearest ball", "test-step-1", Nearest),
    ("as strong as the farthest ball", "test-step-2", Farthest),
    ("as strong as a spanning tree", "test-step-3", Tree),
];

/// Smallest first, each with the most states that A* may expand, if it is a step.
pub(in crate::teach::marking) async fn tests(seed: u64) -> Vec<(Named, Option<usize>)> {
    let mut tests = Vec::new();
    for ((trap, caught), stream) in TRAPS.iter().zip(FIRST_STREAM..) {
        let mut dice = Dice::new(seed, stream);
        let problem = loop {
            let (problem, states) = draw(trap, &mut dice).await;
            if catches(&states, caught).await {
                break problem;
            }
        };
        tests.push((trap.named(problem), None));
    }
    let mut dice = Dice::new(seed, FIRST_STREAM + TRAPS.len() as u64);
    let mistakes: Vec<Guesser> = TRAPS.iter().flat_map(|(_, caught)| *caught).copied().collect();
    loop {
        let (problem, states) = draw(&STEPS_MAZE, &mut dice).await;
        let Some(limits) = limits(&states).await else { continue };
        if catches(&states, &mistakes).await {
            for ((name, title, _), limit) in STEPS.into_iter().zip(limits) {
                tests.push((Named { name, title, problem: problem.clone() }, Some(limit)));
            }
            return tests;
        }
    }
}

async fn draw(trap: &Trap, dice: &mut Dice) -> (Problem, States) {
    loop {
        slices::pause().await;
        let Some(problem) = trap.draw(dice) else { continue };
        let problem = Problem { collects: true, ..problem };
        if let Ok(states) = states_of(&problem).await {
            return (problem, states);
        }
    }
}

async fn catches(states: &States, mistakes: &[Guesser]) -> bool {
    let guessing = Guessing::new(&states.all).await;
    for &mistake in mistakes {
        if states.counter_example(&guessing.guesses(mistake).await).await.is_none() {
            return false;
        }
    }
    true
}

/// A quarter of the way from each step's heuristic to the weaker one before it, which leaves room
/// for another that is about as good. `None` if the maze hardly tells two of them apart.
async fn limits(states: &States) -> Option<Vec<usize>> {
    let guessing = Guessing::new(&states.all).await;
    let (mut limits, mut weaker) = (Vec::new(), states.expanded_by(&[]).await);
    for (_, _, guesser) in STEPS {
        let count = states.expanded_by(&guessing.guesses(guesser).await).await;
        let gain = weaker.checked_sub(count).filter(|gain| 10 * gain >= weaker)?;
        limits.push(count + gain / 4);
        weaker = count;
    }
    Some(limits)
}
