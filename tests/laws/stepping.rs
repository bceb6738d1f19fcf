//! Work done for a budget of steps at a time ends as work done at once does.

use mazewright::{
    Cell, GenerationEvent, Generator, Maze, Outcome, Recipe, SearchEvent, Searcher, Solver,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cases::{mazes, plain_recipes, seeded, shaped_recipes, tile_maps};
use crate::oracle::{cost_of_walk, costs_from, ends, is_close, open_cells};

fn expanded(events: &[SearchEvent]) -> usize {
    events.iter().filter(|event| matches!(event, SearchEvent::Expanded { .. })).count()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_search_keeps_to_its_budget(
        maze in prop_oneof![mazes(), tile_maps()],
        solver in select(Solver::all().collect::<Vec<_>>()),
        steps in select(vec![1, 7, 3000]),
    ) {
        let Ok(mut searcher) = Searcher::new(solver, maze.clone()) else { return Ok(()) };
        let mut runs = [Vec::new(), Vec::new()];
        // The second run has the memory of the first.
        for events in &mut runs {
            let solution = loop {
                let before = events.len();
                let ended = searcher.resume(steps, |event| events.push(event));
                prop_assert!(expanded(&events[before..]) <= steps as usize);
                if let Some(solution) = ended {
                    break solution;
                }
            };
            prop_assert_eq!(&solution, &solver.solve(&maze).unwrap());
            prop_assert_eq!((events[0], expanded(events) as u64), (SearchEvent::Began, solution.expanded()));
            prop_assert_eq!(searcher.resume(steps, |event| panic!("{event:?}")), Some(solution));
            searcher.begin(maze.start(), maze.goals()).unwrap();
        }
        prop_assert_eq!(&runs[0], &runs[1]);
    }

    #[test]
    fn other_questions_do_not_disturb_a_search(
        maze in prop_oneof![mazes(), tile_maps()],
        solver in select(vec![Solver::ASTAR, Solver::JPS, Solver::BI_BFS, Solver::DFS]),
        others in any::<[Index; 2]>(),
    ) {
        let Ok(mut searcher) = Searcher::new(solver, maze.clone()) else { return Ok(()) };
        let [from, to] = others.map(|pick| *pick.get(&open_cells(&maze)));
        let mut begun = 0;
        let solution = (0..1000).find_map(|_| {
            searcher.route(from, [to]).unwrap();
            searcher.route_towards(to, from).unwrap();
            searcher.solve(to, [from]).unwrap();
            searcher.resume(9, |event| begun += u32::from(event == SearchEvent::Began))
        });
        prop_assert_eq!((solution, begun), (solver.solve(&maze).ok(), 1));
    }

    #[test]
    fn a_search_ends_with_a_true_answer_however_often_tiles_change(
        maze in prop_oneof![mazes(), tile_maps()],
        solver in select(Solver::all().filter(|&it| it != Solver::IDA_STAR).collect::<Vec<_>>()),
        width in select(vec![1, 1, 2]),
        edits in vec((any::<Index>(), select(vec![None, Some(1), Some(1), Some(5)])), 1..40),
        edits_a_frame in select(vec![1, 3, 30]),
    ) {
        let Ok(mut searcher) = Searcher::for_unit_width(solver, maze, width) else { return Ok(()) };
        let (cells, places): (Vec<Cell>, _) = (searcher.maze().cells().collect(), open_cells(searcher.walkable()));
        let [start, .., goal] = places[..] else { return Ok(()) };
        let mut edits = edits.iter().cycle();
        // The second search has the memory of the first.
        for _ in 0..2 {
            if searcher.begin(start, [goal]).is_err() {
                break;
            }
            let (mut begun, mut undo) = (0, Vec::new());
            let solution = loop {
                let ended = searcher.resume(8, |event| begun += u32::from(event == SearchEvent::Began));
                prop_assert!(begun <= 5);
                if let Some(solution) = ended {
                    break solution;
                }
                undo.drain(..).rev().for_each(|(cell, cost)| _ = searcher.set_tile(cell, cost));
                for (pick, cost) in edits.by_ref().take(edits_a_frame) {
                    let cell = *pick.get(&cells);
                    undo.push((cell, searcher.maze().cost(cell)));
                    // A refused edit changes nothing.
                    _ = searcher.set_tile(cell, *cost);
                }
            };
            let now = searcher.walkable();
            match solution.outcome() {
                Outcome::Found(route) => {
                    prop_assert_eq!(ends(route), (start, goal));
                    prop_assert!(is_close(cost_of_walk(now, &route.cells().collect::<Vec<_>>()), route.cost()));
                }
                Outcome::NoPath => prop_assert!(!costs_from(now, start).contains_key(&goal)),
                _ => prop_assert_eq!(solver, Solver::WALL_FOLLOWER),
            }
        }
    }

    #[test]
    fn after_one_edit_the_answer_is_that_of_a_fresh_search(
        maze in prop_oneof![mazes(), tile_maps()],
        solver in select(vec![Solver::ASTAR, Solver::JPS, Solver::BI_ASTAR, Solver::DFS]),
        edits in vec((any::<Index>(), select(vec![None, Some(1)])), 1..40),
        steps_before in 0..200u32,
    ) {
        let Ok(mut searcher) = Searcher::new(solver, maze.clone()) else { return Ok(()) };
        searcher.resume(steps_before, |_| {});
        let cells: Vec<Cell> = maze.cells().collect();
        let is_end = |cell| cell == maze.start() || maze.goals().any(|goal| goal == cell);
        for (pick, cost) in edits.into_iter().filter(|(pick, _)| !is_end(*pick.get(&cells))) {
            _ = searcher.set_tile(*pick.get(&cells), cost);
        }
        prop_assert_eq!(searcher.resume(u32::MAX, |_| {}), solver.solve(searcher.maze()).ok());
    }

    #[test]
    fn a_generation_keeps_to_its_budget(
        (_, recipe) in prop_oneof![plain_recipes(), shaped_recipes()],
        steps in 1..50u32,
        stop_after in select(vec![3, usize::MAX]),
    ) {
        let recipe = recipe.with_loops(10).with_mud(10);
        let mut generation = recipe.begin().unwrap();
        for _ in 0..stop_after {
            let mut events = 0;
            let is_finished = generation.resume(steps, |_| events += 1).unwrap();
            prop_assert!(events <= steps);
            if is_finished {
                prop_assert_eq!(generation.resume(steps, |event| panic!("{event:?}")), Ok(true));
                break;
            }
        }
        prop_assert_eq!(generation.finish(), recipe.generate());
    }
}

#[test]
fn a_perfect_maze_is_carved_once_for_each_cell_but_one() {
    let mut generation = Recipe::new(Generator::KRUSKAL, 6, 5, 1).begin().unwrap();
    let mut carved = 0;
    let count = |event| carved += u32::from(matches!(event, GenerationEvent::Carved(_)));
    assert_eq!(generation.resume(u32::MAX, count), Ok(true));
    assert_eq!(carved, 29);
}

#[test]
fn a_search_begins_again_after_an_edit() {
    let (start, goal) = (Cell::new(0, 0), Cell::new(4, 0));
    let mut searcher =
        Searcher::new(Solver::BFS, Maze::from_tiles(5, 2, |_| false).unwrap()).unwrap();
    searcher.begin(start, [goal]).unwrap();
    let mut events = Vec::new();
    assert_eq!(searcher.resume(4, |event| events.push(event)), None);
    searcher.set_tile(Cell::new(1, 0), None).unwrap();
    assert_eq!(searcher.resume(2, |event| events.push(event)), None);
    searcher.route(goal, [Cell::new(4, 1)]).unwrap();
    let solution = searcher.resume(100, |event| events.push(event)).unwrap();
    assert_eq!(solution.route().map(|route| route.moves()), Some(6));
    assert_eq!(events.iter().filter(|&&event| event == SearchEvent::Began).count(), 2);
    searcher.set_tile(goal, None).unwrap();
    assert_eq!(searcher.resume(1, |_| {}).unwrap().outcome(), &Outcome::NoPath);
}

/// Two rooms, with a door between them at the top and one at the bottom.
fn rooms() -> (Searcher, [Cell; 2]) {
    let doors = [Cell::new(10, 0), Cell::new(10, 19)];
    let map = Maze::from_tiles(21, 20, |cell| cell.x == 10 && !doors.contains(&cell)).unwrap();
    let mut searcher = Searcher::new(Solver::BFS, map).unwrap();
    searcher.begin(Cell::new(0, 0), [Cell::new(20, 0)]).unwrap();
    (searcher, doors)
}

#[test]
fn a_door_off_the_route_costs_a_search_only_two_false_starts() {
    let ((mut searcher, [_, far]), mut events) = (rooms(), Vec::new());
    let solution = (0..100).find_map(|frame| {
        searcher.set_tile(far, (frame % 2 == 0).then_some(1)).unwrap();
        searcher.resume(10, |event| events.push(event))
    });
    let runs: Vec<_> = events.split(|&event| event == SearchEvent::Began).map(expanded).collect();
    let solution = solution.unwrap();
    assert_eq!(runs, [0, 10, 10, solution.expanded() as usize]);
    assert_eq!(solution.route().map(|route| route.moves()), Some(20));
}

#[test]
fn a_search_ends_though_every_run_has_its_door_shut() {
    let ((mut searcher, mut doors), mut begun) = (rooms(), 0);
    let solution = (0..1000).find_map(|_| {
        let before = begun;
        let ended = searcher.resume(10, |event| begun += u32::from(event == SearchEvent::Began));
        if begun > before {
            searcher.set_tile(doors[0], None).unwrap();
            searcher.set_tile(doors[1], Some(1)).unwrap();
            doors.reverse();
        }
        ended
    });
    assert_eq!(begun, 5);
    assert!(solution.unwrap().route().unwrap().cells().any(|cell| cell == doors[0]));
}
