//! The mazes that a class is graded on. Each is a trap for a common mistake.
//!
//! A seed's maze is kept only if a search with that mistake really fails on it, however it breaks
//! ties. So another seed gives other mazes, and the same traps.

use super::replay::Replay;
use super::rule::{Rule, TIE};
use super::{Algorithm, Answer, Place, judge};
use crate::generate::{Dice, Recipe};
use crate::maze::{Diagonals, Id, Maze};
use crate::slices;
use crate::solve::{Route, Solver};

pub(crate) struct Exercise {
    pub name: String,
    pub maze: Maze,
}

/// The stream that draws ends and ties. The generator and extras use low numbers.
const STREAM: u64 = 2000;
/// How many random tie-breaks a trap must catch, besides the oldest and the newest.
const TIE_BREAKS: u64 = 12;

struct Trap {
    name: &'static str,
    size: (u32, u32),
    extras: fn(Recipe) -> Recipe,
    diagonals: Diagonals,
    /// With none, the start is the goal.
    goals: usize,
    springs: fn(&Maze) -> bool,
}

const PLAIN: Trap = Trap {
    name: "",
    size: (5, 4),
    extras: |recipe| recipe.with_loops(50),
    diagonals: Diagonals::Never,
    goals: 1,
    springs: |_| true,
};

const MUDDY: Trap = Trap { extras: |recipe| recipe.with_loops(70).with_mud(35), ..PLAIN };

/// Smallest first. Only a diagonal lets a second way into a cell cost less than the first did.
const TRAPS: [Trap; 9] = [
    Trap { name: "start is goal", size: (3, 2), goals: 0, ..PLAIN },
    Trap {
        name: "one route",
        size: (4, 3),
        extras: |recipe| recipe,
        springs: |maze| {
            catches(maze, Algorithm::Astar, Rule::Cost, false)
                && catches(maze, Algorithm::Dfs, Rule::Moves, false)
        },
        ..PLAIN
    },
    Trap {
        name: "no route",
        size: (4, 4),
        extras: |recipe| recipe.with_loops(100).with_blocks(8),
        springs: |maze| route(Solver::BFS, maze).is_none() && reaches_a_loop(maze),
        ..PLAIN
    },
    Trap {
        name: "goal first seen by a costly way",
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
        diagonals: Diagonals::NoCorners,
        springs: |maze| {
            catches(maze, Algorithm::Ucs, Rule::FirstCost, false)
                && catches(maze, Algorithm::Astar, Rule::FirstCostPlusGuess, false)
        },
        ..MUDDY
    },
    Trap {
        name: "several goals",
        size: (6, 5),
        goals: 3,
        // A search that heads only for the first goal in the list misses the nearest.
        springs: |maze| {
            [Solver::BFS, Solver::DIJKSTRA].into_iter().all(|solver| {
                let route = route(solver, maze).filter(|route| route.moves() > 2);
                route.is_some_and(|route| route.ids().last() != maze.goal_ids().first())
            })
        },
        ..MUDDY
    },
    Trap {
        name: "all together",
        size: (12, 9),
        extras: |recipe| recipe.with_loops(25).with_mud(25).with_portals(1),
        springs: |maze| route(Solver::BFS, maze).is_some_and(|route| route.moves() > 12),
        ..PLAIN
    },
];

pub(crate) fn suite(seed: u64) -> Vec<Exercise> {
    let exercise = |(trap, number): (&Trap, u64)| {
        let mut dice = Dice::new(seed, STREAM + number);
        let mazes = std::iter::repeat_with(|| trap.draw(&mut dice));
        let maze = mazes.flatten().find(trap.springs).expect("the mazes never run out");
        Exercise { name: trap.name.into(), maze }
    };
    TRAPS.iter().zip(0..).map(exercise).collect()
}

impl Trap {
    fn draw(&self, dice: &mut Dice) -> Option<Maze> {
        let (width, height) = self.size;
        let recipe =
            Recipe::new("kruskal".parse().ok()?, width, height, dice.below(u32::MAX).into());
        let mut maze = (self.extras)(recipe).generate().ok()?;
        let mut cells: Vec<Id> = maze.grid().ids().collect();
        let start = dice.take(&mut cells)?;
        let goals =
            if self.goals == 0 { vec![start] } else { dice.take_many(&mut cells, self.goals) };
        maze.place_ends(start, &goals);
        maze.set_diagonals(self.diagonals);
        Some(maze)
    }
}

fn route(solver: Solver, maze: &Maze) -> Option<Route> {
    solver.solve(maze).ok()?.route().cloned()
}

/// In a maze with no route, where a search that forgets what it has seen then never ends.
fn reaches_a_loop(maze: &Maze) -> bool {
    let reached = order_by(maze, Rule::Moves, false, |_, tied| tied[0]);
    let moves: usize = reached.iter().map(|&cell| maze.moves_from(cell).count()).sum();
    moves / 2 >= reached.len()
}

/// The orders of a search by `rule`, one for each tie-break that is tried.
fn orders(maze: &Maze, rule: Rule, stops_at_sight: bool) -> impl Iterator<Item = Vec<Id>> {
    (0..TIE_BREAKS + 2).map(move |way| {
        let mut dice = Dice::new(way, STREAM);
        order_by(maze, rule, stops_at_sight, |replay, tied| {
            tied.sort_by_key(|&cell| replay.known(cell).map(|known| known.opened));
            match way {
                0 => tied[0],
                1 => tied[tied.len() - 1],
                _ => tied[dice.index(tied).unwrap_or(0)],
            }
        })
    })
}

/// Whether all those orders are wrong for the `algorithm`.
fn catches(maze: &Maze, algorithm: Algorithm, rule: Rule, stops_at_sight: bool) -> bool {
    orders(maze, rule, stops_at_sight).all(|order| {
        let order = order.iter().map(|&cell| Place::of(maze, cell)).collect();
        let fault =
            slices::finish(judge(maze, algorithm, &Answer { order, path: Vec::new() })).fault;
        // A fault in the path has neither.
        fault.is_some_and(|fault| fault.step.is_some() || fault.instead.is_some())
    })
}

/// Whether a search by `rule` always first sees the goal by a way that is not the cheapest.
fn first_sight_is_costly(maze: &Maze, rule: Rule) -> bool {
    let least = route(Solver::DIJKSTRA, maze).map_or(f64::INFINITY, |route| route.cost());
    orders(maze, rule, true).all(|order| {
        let mut replay = Replay::new(maze, rule);
        order.iter().zip(1..).for_each(|(&cell, step)| replay.take(step, cell));
        replay.known(maze.goal_ids()[0]).is_some_and(|goal| goal.cost > least + TIE)
    })
}

/// The cells that a search by `rule` takes, when `choose` breaks its ties.
fn order_by(
    maze: &Maze,
    rule: Rule,
    stops_at_sight: bool,
    mut choose: impl FnMut(&Replay, &mut [Id]) -> Id,
) -> Vec<Id> {
    let (mut replay, mut order) = (Replay::new(maze, rule), Vec::new());
    loop {
        let mut tied: Vec<Id> = replay.open_cells().take_while(|&it| replay.is_legal(it)).collect();
        let has_seen_goal = stops_at_sight && replay.open_cells().any(|cell| maze.is_goal(cell));
        if tied.is_empty() || has_seen_goal || replay.goal_taken().is_some() {
            return order;
        }
        let cell = choose(&replay, &mut tied);
        order.push(cell);
        replay.take(order.len(), cell);
    }
}
