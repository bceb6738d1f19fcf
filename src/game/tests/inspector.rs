use super::*;
use crate::game::panel::step_tags;
use crate::game::pathfinding::Trace;
use crate::generate::Dice;
use crate::maze::{Diagonals, Shape};
use crate::solve::Solver;

/// A whole search as the game records it.
fn trace(solver: Solver, maze: &Maze) -> Option<Trace> {
    let mut begun = solver.begin(maze).ok()?;
    while begun.search.record(maze, 1000, &mut begun.opening).is_none() {}
    let mut trace = Trace::new(maze);
    trace.set_rankings(begun.rankings);
    trace.extend(&begun.opening);
    Some(trace)
}

fn mazes() -> impl Iterator<Item = Maze> {
    (0..40).map(|seed| {
        let recipe = match seed % 4 {
            3 => recipe("wilson", 5, 5, seed)
                .with_loops(40)
                .with_mud(20)
                .with_shape(Shape::all().nth(1 + seed as usize % 3).unwrap()),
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
    let tuned = ["astar:manhattan:3", "bi-astar:euclidean:2"].map(|name| name.parse().unwrap());
    for maze in mazes() {
        for solver in Solver::all().chain(tuned) {
            let Some(mut trace) = trace(solver, &maze).filter(|trace| !trace.walks()) else {
                continue;
            };
            for step in wanderings(trace.len()) {
                trace.seek(step);
                let (side, next) = trace.taken_at(step + 1).unwrap();
                if side == trace.next_side() {
                    assert_eq!(
                        trace.upcoming(3)[0].cell,
                        next,
                        "{solver} at step {step} of {maze:?}"
                    );
                }
                if !trace.is_two_way() {
                    assert_eq!(trace.upcoming(usize::MAX).len() as u32, trace.waiting());
                }
            }
        }
    }
}

#[test]
fn the_stack_is_a_legal_route_to_the_current_cell() {
    for maze in mazes() {
        for mut trace in
            Solver::all().filter_map(|solver| trace(solver, &maze)).filter(Trace::walks)
        {
            for step in wanderings(trace.len()) {
                trace.seek(step + 1);
                let (stack, (_, current)) = (trace.stack(), trace.taken_at(step + 1).unwrap());
                if stack.is_empty() {
                    assert!(
                        step + 1 == trace.len()
                            && Solver::BFS.solve(&maze).unwrap().route().is_none()
                    );
                    continue;
                }
                assert_eq!((stack[0], stack[stack.len() - 1]), (maze.start_id(), current));
                assert!(stack.windows(2).all(|pair| maze.move_between(pair[0], pair[1]).is_some()));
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
                revised += u32::from(
                    played.facts(cell).zip(last).is_some_and(|(then, last)| then.g > last.g),
                );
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
        let scene = game.act(Action::Seek(step)).scene();
        step_tags(&scene.searches.runs[0], &scene.board.maze).join(" ")
    };
    let tags = [1, 3, 4, 5].map(&mut tags_at);
    assert_eq!(tags, ["begin", "step deeper", "step deeper back", "step goal deeper"]);
}
