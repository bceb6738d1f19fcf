use super::{Game, is_legal, recipe};
use crate::game::panel::step_tags;
use crate::game::pathfinding::Trace;
use crate::game::prelude::*;
use crate::generate::Dice;
use crate::solve::cost::STRAIGHT;

/// A whole search as the game records it.
fn trace(solver: Solver, maze: &Maze) -> Option<Trace> {
    let mut begun = solver.begin(maze).ok()?;
    while begun.search.record(maze, 1000, &mut begun.opening).is_none() {}
    let mut trace = Trace::new(&maze.clone().into(), false);
    (trace.rankings, trace.bounded_by) = (begun.rankings, begun.bounded_by);
    trace.ties = solver.conventions.ties;
    trace.extend(&begun.opening);
    Some(trace)
}

fn mazes() -> impl Iterator<Item = Maze> {
    (0..40).map(|seed| {
        let shape = Shape::all().nth(1 + seed as usize % 3).unwrap();
        let recipe = match seed % 4 {
            3 => recipe("wilson", 5, 5, seed).with_loops(40).with_mud(20).with_shape(shape),
            0 => recipe("obstacles", 11, 9, seed).with_obstacles(20),
            1 => recipe("prim", 10, 8, seed).with_loops(50).with_mud(30).with_portals(2),
            _ => recipe("kruskal", 70, 3, seed).with_loops(20).with_blocks(3),
        };
        let mut maze = recipe.generate().unwrap();
        maze.set_diagonals(Diagonals::all().nth(seed as usize / 4 % 4).unwrap());
        maze
    })
}

/// Every step forwards, then backwards, then at random.
fn wanderings(steps: u32) -> Vec<u32> {
    let mut dice = Dice::new(steps.into(), 0);
    (0..steps).chain((0..steps).rev()).chain((0..50).map(|_| dice.below(steps))).collect()
}

#[test]
fn the_first_entry_of_the_open_list_is_the_cell_expanded_next() {
    let tuned = ["astar:manhattan:3", "bi-astar:euclidean:2", "astar:oldest", "bfs:newest"]
        .map(|name| name.parse().unwrap());
    for maze in mazes() {
        for solver in Solver::all().chain(tuned) {
            let Some(mut trace) = trace(solver, &maze).filter(|trace| !trace.walks()) else {
                continue;
            };
            for step in wanderings(trace.len()) {
                trace.seek(step);
                let (side, next) = trace.taken_at(step + 1).unwrap();
                if side == trace.next_side() {
                    let first = trace.upcoming(3).0[0].state;
                    assert_eq!(first, next, "{solver} at step {step} of {maze:?}");
                }
                if !trace.is_two_way() {
                    assert_eq!(trace.upcoming(0).1 as u32, trace.waiting());
                }
            }
        }
    }
}

#[test]
fn the_stack_is_a_legal_route_to_the_current_cell() {
    for maze in mazes() {
        for mut trace in Solver::all().filter_map(|it| trace(it, &maze)).filter(Trace::walks) {
            for step in wanderings(trace.len()) {
                trace.seek(step + 1);
                let (stack, (_, current)) = (trace.stack(), trace.taken_at(step + 1).unwrap());
                if stack.is_empty() {
                    assert_eq!(step + 1, trace.len());
                    assert!(Solver::BFS.solve(&maze).unwrap().route().is_none());
                    continue;
                }
                assert_eq!((stack[0], stack[stack.len() - 1]), (maze.start_id(), current));
                assert!(is_legal(&maze, stack));
            }
        }
    }
}

#[test]
fn rewinding_restores_the_way_that_an_open_cell_had_then() {
    let mut revised = 0;
    for maze in mazes() {
        let (mut rewound, cells) = (trace(Solver::ASTAR, &maze).unwrap(), maze.grid().ids());
        let mut played = trace(Solver::ASTAR, &maze).unwrap();
        for step in 0..played.len() {
            rewound.seek(u32::MAX);
            let at_end: Vec<_> = cells.clone().map(|cell| rewound.facts(cell)).collect();
            rewound.seek(step);
            played.seek(step);
            for (cell, last) in cells.clone().zip(at_end) {
                assert_eq!(rewound.facts(cell), played.facts(cell));
                let both = played.facts(cell).zip(last);
                revised += u32::from(both.is_some_and(|(then, last)| then.g > last.g));
            }
        }
    }
    assert!(revised > 0, "some way must have been improved, or this shows nothing");
}

#[test]
fn backing_up_is_lit_on_the_step_that_did_it() {
    let mut game = Game::on_tiles("S../.##/G##");
    game.compare("dfs");
    let mut tags_at = |step| {
        game.act(Playback::Seek(step));
        step_tags(&game.searches().runs[0]).join(" ")
    };
    let tags = [1, 3, 4, 5].map(&mut tags_at);
    assert_eq!(tags, ["begin", "step deeper", "step deeper back", "step goal deeper"]);
}

/// Iterative deepening down a corridor, from the left and then from the right of its start.
#[test]
fn a_cell_can_be_opened_and_closed_again_and_again() {
    use crate::solve::Event::{Dropped, Reached, Taken};
    let (mut trace, side) =
        (Trace::new(&Game::on_tiles("S.../...G").board().problem(), false), Side::Main);
    let dives: [&[Id]; 4] = [&[0], &[0, 1], &[0, 1, 5], &[0, 4, 5, 1]];
    let mut stacks = Vec::new();
    for dive in dives {
        for (depth, &cell) in dive.iter().enumerate() {
            let (parent, g) = (dive[depth.saturating_sub(1)], depth as u64 * STRAIGHT);
            trace.extend(&[Taken { side, cell }, Reached { side, cell, parent, g }]);
            stacks.push(&dive[..=depth]);
            // Steps go on arriving while an earlier one is shown.
            trace.seek(2);
        }
        let backing_out = dive.iter().rev().take(if dive.len() < 4 { dive.len() } else { 0 });
        backing_out.for_each(|&cell| trace.extend(&[Dropped { side, cell }]));
    }
    for step in wanderings(trace.len()) {
        trace.seek(step + 1);
        let stack = stacks[step as usize];
        assert_eq!(trace.stack(), stack);
        for cell in 0..8 {
            assert_eq!(trace.facts(cell).is_some_and(|it| it.is_waiting), stack.contains(&cell));
        }
    }
    assert_eq!(trace.visited(), 4);
}
