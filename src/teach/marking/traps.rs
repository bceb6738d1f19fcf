//! The test mazes of the searches that keep an open list.

use super::rule::Rule;
use super::trap::{PLAIN, Trap};
use super::trials::{
    catches, catches_always, catches_deepening, first_sight_is_costly, reaches_a_loop, route,
};
use crate::maze::Diagonals;
use crate::solve::Solver;
use crate::teach::homework::Algorithm;

pub(super) const MUDDY: Trap =
    Trap { extras: |recipe| recipe.with_loops(70).with_mud(35), ..PLAIN };

/// Every bend has a diagonal, so that routes differ by fractions and a small error changes the order.
const CUT_CORNERS: Trap = Trap {
    size: (7, 5),
    extras: |recipe| recipe.with_loops(10),
    diagonals: Diagonals::OneCorner,
    ..PLAIN
};

pub(super) const START_IS_GOAL: Trap =
    Trap { name: "start is goal", title: "test-start-is-goal", size: (3, 2), goals: 0, ..PLAIN };

pub(super) const NO_ROUTE: Trap = Trap {
    name: "no route",
    title: "test-no-route",
    size: (4, 4),
    extras: |recipe| recipe.with_loops(100).with_blocks(8),
    springs: |maze| route(Solver::BFS, maze).is_none() && reaches_a_loop(maze),
    ..PLAIN
};

pub(super) const SEVERAL_GOALS: Trap = Trap {
    name: "several goals",
    title: "test-several-goals",
    size: (6, 5),
    goals: 3,
    // A search that heads only for the first goal in the list misses the nearest.
    springs: |maze| {
        [Solver::BFS, Solver::DIJKSTRA].into_iter().all(|solver| {
            let route = route(solver, maze).filter(|route| route.moves() > 2);
            route.is_some_and(|route| route.ids().last() != maze.map.goals().first())
        })
    },
    ..MUDDY
};

/// A new trap goes last, so that a seed keeps the mazes that it had. Only a diagonal lets a second
/// way into a cell cost less than the first did.
pub(super) const FOR_OPEN_LISTS: [Trap; 11] = [
    START_IS_GOAL,
    Trap {
        name: "one route",
        title: "test-one-route",
        size: (4, 3),
        extras: |recipe| recipe,
        springs: |maze| {
            catches(maze, Algorithm::Astar, Rule::Cost, false)
                && catches(maze, Algorithm::Dfs, Rule::Moves, false)
        },
        ..PLAIN
    },
    NO_ROUTE,
    Trap {
        name: "goal first seen by a costly way",
        title: "test-first-sight",
        size: (4, 4),
        diagonals: Diagonals::NoCorners,
        springs: |maze| {
            first_sight_is_costly(maze, Rule::Cost)
                && first_sight_is_costly(maze, Rule::CostPlusGuess)
                && route(Solver::BFS, maze).is_some_and(|route| route.moves() > 1)
        },
        ..MUDDY
    },
    Trap {
        name: "loops",
        title: "test-loops",
        springs: |maze| {
            catches(maze, Algorithm::Bfs, Rule::BesideLatest, true)
                && catches(maze, Algorithm::Bfs, Rule::OpenedLast, true)
                && catches(maze, Algorithm::Astar, Rule::Guess, false)
                && catches(maze, Algorithm::Greedy, Rule::CostPlusGuess, false)
        },
        ..PLAIN
    },
    Trap {
        name: "mud",
        title: "test-mud",
        springs: |maze| {
            let moves = |solver| route(solver, maze).map(|route| route.moves());
            moves(Solver::BFS) < moves(Solver::DIJKSTRA)
                && catches(maze, Algorithm::Ucs, Rule::Moves, false)
                && catches(maze, Algorithm::Astar, Rule::MovesPlusGuess, false)
                && catches(maze, Algorithm::Bfs, Rule::Cost, false)
        },
        ..MUDDY
    },
    Trap {
        name: "cheaper way to an open cell",
        title: "test-cheaper-way",
        diagonals: Diagonals::NoCorners,
        springs: |maze| {
            catches(maze, Algorithm::Ucs, Rule::FirstCost, false)
                && catches(maze, Algorithm::Astar, Rule::FirstCostPlusGuess, false)
                && catches_always(maze, Rule::Cost, Rule::FirstCost)
                && catches_always(maze, Rule::CostPlusGuess, Rule::FirstCostPlusGuess)
        },
        ..MUDDY
    },
    SEVERAL_GOALS,
    Trap {
        name: "all together",
        title: "test-all-together",
        size: (12, 9),
        extras: |recipe| recipe.with_loops(25).with_mud(25).with_portals(1),
        springs: |maze| {
            route(Solver::BFS, maze).is_some_and(|route| route.moves() > 12)
                && catches_deepening(maze)
        },
        ..PLAIN
    },
    Trap {
        name: "h counts as much as g",
        title: "test-weight",
        springs: |maze| catches_always(maze, Rule::CostPlusGuess, Rule::CostPlusHeavyGuess(1.2)),
        ..CUT_CORNERS
    },
    Trap {
        name: "costs that are not whole",
        title: "test-fractions",
        springs: |maze| {
            catches_always(maze, Rule::Cost, Rule::RoundedCost)
                && catches_always(maze, Rule::CostPlusGuess, Rule::RoundedCostPlusGuess)
        },
        ..CUT_CORNERS
    },
];
