//! A course's conventions, the passes of iterative deepening, and the peak of the open list.

use std::collections::HashSet;

use proptest::prelude::{Just, Strategy, any, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::select;

use super::{recorded, solver, taken};
use crate::maze::samples::{drawn, plans, seeded};
use crate::maze::{Diagonals, Dir, Dirs};
use crate::solve::cost::STRAIGHT;
use crate::solve::{Conventions, Event, Memory, MoveOrder, Promise, Side, Solver, Ties};

fn conventions() -> impl Strategy<Value = Conventions> {
    let dirs = |dirs: Dirs| Just(dirs.into_iter().collect::<Vec<Dir>>()).prop_shuffle();
    let order = prop_oneof![dirs(Dirs::STRAIGHT), dirs(Dirs::COMPASS)];
    (proptest::option::of(select(Ties::all().collect::<Vec<_>>())), order, any::<bool>()).prop_map(
        |(ties, order, early_goal)| Conventions {
            ties,
            order: MoveOrder::of(&order),
            early_goal,
            revisit: None,
        },
    )
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_convention_breaks_a_promise(plan in plans(), conventions in conventions()) {
        let maze = plan.maze();
        for plain in Solver::all().filter(|solver| solver.can_follow(conventions)) {
            let solver = plain.following(conventions);
            prop_assert_eq!(solver.to_string().parse(), Ok(solver));
            let measure = |solver: Solver| {
                solver.solve(&maze).unwrap().route().map(|route| match solver.promise() {
                    Promise::LeastCost => route.cost(),
                    Promise::FewestMoves => route.moves() as f64,
                    _ => 0.0,
                })
            };
            prop_assert_eq!(measure(solver), measure(plain), "{}", solver);
        }
    }

    #[test]
    fn the_peak_is_the_most_cells_that_the_events_show_waiting(plan in plans()) {
        let maze = plan.maze();
        let keeps_cells = |it: &Solver| it.check(&maze).is_ok() && it.memory() != Memory::Nothing;
        for solver in Solver::all().filter(keeps_cells) {
            let (mut waiting, mut peak) = (HashSet::new(), 0);
            let opening = solver.begin(&maze).unwrap().opening;
            for event in opening.into_iter().chain(recorded(solver, &maze).1) {
                match event {
                    Event::Reached { side, cell, .. } => waiting.insert((side == Side::Main, cell)),
                    Event::Taken { .. } if solver.memory() != Memory::OpenList => continue,
                    Event::Taken { side, cell } | Event::Dropped { side, cell } => {
                        waiting.remove(&(side == Side::Main, cell))
                    }
                    Event::Pass { .. } => continue,
                };
                peak = peak.max(waiting.len());
            }
            prop_assert_eq!(solver.solve(&maze).unwrap().peak_open(), peak, "{}", solver);
        }
    }
}

#[test]
fn each_convention_changes_the_order_as_a_course_would_expect() {
    let maze = drawn("S../.../..G", Diagonals::Never);
    let order = |text| taken(&recorded(solver(text), &maze).1);
    assert_eq!(order("astar"), [0, 3, 6, 7, 8]);
    assert_eq!(order("astar:oldest"), [0, 1, 3, 2, 4, 6, 5, 7, 8]);
    assert_eq!(order("bfs:newest")[..3], [0, 3, 1]);
    assert_eq!(order("dfs:up.down.left.right"), [0, 3, 6, 7, 4, 1, 2, 5, 8]);
    assert_eq!(order("bfs:early-goal"), [0, 1, 3, 2, 4, 6, 5]);
}

#[test]
fn an_order_is_read_as_people_write_it() {
    let clockwise = Ok(MoveOrder::of(&[Dir::UP, Dir::RIGHT, Dir::DOWN, Dir::LEFT]));
    for text in ["up,right,down,left", "Up, Right, Down, Left", "N E S W", "u;r;d;l"] {
        assert_eq!(text.parse(), clockwise, "{text}");
    }
    assert_eq!("up,down,left".parse::<MoveOrder>(), Err("right is missing".into()));
    assert_eq!("up,north".parse::<MoveOrder>(), Err("up comes twice".into()));
    assert!("dfs:oldest".parse::<Solver>().is_err());
}

#[test]
fn each_pass_raises_the_bound_to_the_least_f_that_was_turned_away() {
    let bounds = |name, rows| -> Vec<u64> {
        let events = recorded(solver(name), &drawn(rows, Diagonals::Never)).1;
        let bound =
            |event| if let Event::Pass { bound } = event { Some(bound / STRAIGHT) } else { None };
        events.into_iter().filter_map(bound).collect()
    };
    assert_eq!(bounds("ids", "S9G/..."), [0, 1, 2]);
    assert_eq!(bounds("ida-star", "S9G/..."), [2, 4]);
    // It ends once a pass has entered every cell, however long a path can wind among them.
    assert_eq!(bounds("ids", "S..#G/...##/...##"), [0, 1, 2, 3, 4]);
}
