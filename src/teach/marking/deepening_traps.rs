//! The test mazes of iterative deepening. They are small, since a search without memory tries every
//! path.

use super::deepening_trials::{Flaw, exposes};
use super::trap::{PLAIN, Trap};
use super::traps::{MUDDY, NO_ROUTE, SEVERAL_GOALS, START_IS_GOAL};
use super::trials::route;
use crate::maze::Diagonals;
use crate::problem::Problem;
use crate::solve::Solver;
use crate::teach::homework::Algorithm::{self, IdaStar, Ids};

const ONE_ROUTE: Trap =
    Trap { name: "one route", title: "test-one-route", size: (4, 3), extras: |it| it, ..PLAIN };
const LOOPS: Trap = Trap {
    name: "better way to a visited cell",
    title: "test-loops",
    size: (6, 5),
    extras: |recipe| recipe.with_loops(100),
    ..PLAIN
};
const MUD: Trap = Trap { name: "mud", title: "test-mud", ..MUDDY };
const ALL_TOGETHER: Trap = Trap {
    name: "all together",
    title: "test-all-together",
    size: (8, 6),
    extras: |recipe| recipe.with_loops(25).with_mud(25).with_portals(1),
    springs: |maze| has_more_moves(maze, 8),
    ..PLAIN
};

/// A new trap goes last, so that a seed keeps the mazes that it had.
pub(super) const FOR_IDS: [Trap; 7] = [
    START_IS_GOAL,
    Trap {
        springs: |maze| has_more_moves(maze, 4) && exposes(maze, Ids, Flaw::FixedRise(2.0)),
        ..ONE_ROUTE
    },
    NO_ROUTE,
    Trap { springs: |maze| exposes_visited_sets(maze, Ids), ..LOOPS },
    Trap { springs: |maze| exposes(maze, Ids, Flaw::WrongCosts), ..MUD },
    SEVERAL_GOALS,
    ALL_TOGETHER,
];

pub(super) const FOR_IDA_STAR: [Trap; 9] = [
    START_IS_GOAL,
    Trap {
        springs: |maze| {
            exposes(maze, IdaStar, Flaw::GuessIgnored)
                && exposes(maze, IdaStar, Flaw::FixedRise(1000.0))
        },
        ..ONE_ROUTE
    },
    NO_ROUTE,
    Trap { extras: MUDDY.extras, springs: |maze| exposes_visited_sets(maze, IdaStar), ..LOOPS },
    Trap { springs: |maze| exposes(maze, IdaStar, Flaw::WrongCosts), ..MUD },
    SEVERAL_GOALS,
    ALL_TOGETHER,
    Trap {
        name: "goal first seen by a costly way",
        title: "test-first-sight",
        size: (4, 4),
        springs: |maze| has_more_moves(maze, 2) && exposes(maze, IdaStar, Flaw::GoalBeforeBound),
        ..MUDDY
    },
    Trap {
        name: "costs that are not whole",
        title: "test-fractions",
        extras: |recipe| recipe.with_loops(10),
        diagonals: Diagonals::OneCorner,
        springs: |maze| exposes(maze, IdaStar, Flaw::FixedRise(1.0)),
        ..PLAIN
    },
];

fn exposes_visited_sets(maze: &Problem, algorithm: Algorithm) -> bool {
    [Flaw::MarkedOnPush, Flaw::VisitedShared].into_iter().all(|it| exposes(maze, algorithm, it))
}

fn has_more_moves(maze: &Problem, than: usize) -> bool {
    route(Solver::BFS, maze).is_some_and(|route| route.moves() > than)
}
