//! Work done for a budget of steps at a time ends as work done at once does.

use mazewright::{
    Cell, GenerationEvent, Generator, Maze, Outcome, Recipe, SearchEvent, Searcher, Solver,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::cases::{mazes, plain_recipes, seeded, shaped_recipes, tile_maps};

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
fn a_search_begins_again_after_an_edit_or_another_search() {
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
    assert_eq!(events.iter().filter(|&&event| event == SearchEvent::Began).count(), 3);
    searcher.set_tile(goal, None).unwrap();
    assert_eq!(searcher.resume(1, |_| {}).unwrap().outcome(), &Outcome::NoPath);
}
