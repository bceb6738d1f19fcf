//! What a searcher learns over many calls never spoils a route.

use mazewright::{Cell, Diagonals, Generator, Recipe, Route, Searcher, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cases::{edit_at_random, levels, seeded};
use crate::oracle::{cost_of_walk, is_close, open_cells};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn routes_stay_cheapest_while_landmarks_are_half_made_and_the_map_changes(
        maze in levels(),
        solver in select(vec![Solver::ASTAR, Solver::JPS]),
        turns in vec(any::<(Index, [Index; 3])>(), 150),
    ) {
        let mut searcher = Searcher::new(solver, maze).unwrap();
        for (turn, (sort, picks)) in turns.into_iter().enumerate() {
            // Only tiles change at first, so that the quickest flood suits the map.
            let [start, goal, tile] = picks.map(|pick| Cell::new(pick.index(48 * 40) as u32 % 48, pick.index(40) as u32));
            match turn % 5 {
                0 if turn > 100 => edit_at_random(&mut searcher, sort, picks),
                0 => _ = searcher.set_tile(tile, *sort.get(&[None, Some(1), Some(1), Some(6)])),
                _ => if let Ok(solution) = searcher.solve(start, [goal]) {
                    let route = searcher.route(start, [goal]).unwrap();
                    prop_assert_eq!(route.map(|it| it.cost()), solution.route().map(Route::cost));
                },
            }
        }
    }

    #[test]
    fn the_leaps_that_jps_keeps_serve_every_later_goal(
        by in select(vec![Generator::CAVES, Generator::TILE_PRIM]),
        (seed, rule) in (any::<u64>(), select(vec![Diagonals::Never, Diagonals::NoCorners])),
        queries in vec(any::<[Index; 3]>(), 120),
    ) {
        let mut maze = Recipe::new(by, 41, 37, seed).with_loops(10).generate().unwrap();
        maze.set_diagonals(rule);
        let (open, mut searcher) = (open_cells(&maze), Searcher::new(Solver::JPS, maze.clone()).unwrap());
        for (turn, picks) in queries.into_iter().enumerate() {
            let [start, goal, other] = picks.map(|pick| *pick.get(&open));
            let goals = &[goal, other][..1 + usize::from(turn % 5 == 0)];
            let route = searcher.route(start, goals.to_vec()).unwrap();
            let walked = route.map(|it| cost_of_walk(&maze, &it.cells().collect::<Vec<_>>()));
            let least = searcher.solve(start, goals.to_vec()).unwrap().route().map(Route::cost);
            prop_assert!(is_close(walked.unwrap_or(-1.0), least.unwrap_or(-1.0)));
        }
    }
}
