//! The tuned data structures give what the plain ones would.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::{Index, select};

use super::solver;
use crate::maze::samples::{drawn, plans, seeded, shaped_mazes};
use crate::maze::{Cell, Diagonals, Dirs, Id, Maze, MazeError, Terrain, UnitRules};
use crate::solve::jps::scans::{Place, Scans};
use crate::solve::node_store::NodeStore;
use crate::solve::node_table::NodeTable;
use crate::solve::open_list::OpenList;
use crate::solve::{Ranking, Searcher, Solver, Ties};

/// Tile maps with water, from crowded to so bare that a run crosses several words.
fn wide_maps() -> impl Strategy<Value = Maze> {
    let sizes = select(vec![(200, 3), (3, 200), (64, 5), (1, 128), (128, 1), (37, 41)]);
    let rules = select(vec![Diagonals::Never, Diagonals::NoCorners]);
    let tiles = vec((any::<Index>(), select(vec![Terrain::SOLID, Terrain::WATER])), 0..40);
    (sizes, rules, tiles).prop_map(|((width, height), rule, tiles)| {
        let mut maze = Maze::from_tiles(width, height, |_| false).unwrap();
        for (place, terrain) in tiles {
            maze.set_terrain(place.index((width * height) as usize) as Id, terrain);
        }
        maze.set_diagonals(rule);
        maze.place_default_ends().unwrap();
        maze
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_open_list_gives_the_least_f_and_then_the_newest_or_the_oldest(
        ties in select(Ties::all().collect::<Vec<_>>()),
        // Within one bucket, across a few, round the ring, and far past it.
        spread in select(vec![3_u64, 100, 2_000, 500_000, 3_000_000]),
        turns in vec((any::<u64>(), 0..10), 0..1500),
    ) {
        let (mut list, mut plain, mut least) = (OpenList::new(&Ranking::CostSoFar, ties), BinaryHeap::new(), 0_u64);
        for (cell, (chance, kind)) in (0..).zip(turns) {
            if kind < 6 {
                let gap = chance % spread;
                let f = if kind == 0 { least.saturating_sub(gap) } else { least + gap };
                list.push(f, cell, || cell);
                plain.push((Reverse(f), if ties == Ties::Newest { cell } else { !cell }, cell));
            } else {
                let next = plain.pop().map(|(Reverse(f), _, cell)| (f, cell));
                prop_assert_eq!(list.peek(), next);
                prop_assert_eq!(list.pop(), next.map(|(_, cell)| cell));
                least = next.map_or(least, |(f, _)| f);
            }
        }
    }

    #[test]
    fn a_scan_ends_where_a_walk_would(maze in wide_maps()) {
        let mut scans = Scans::new(&maze);
        for from in maze.grid().ids() {
            for dir in Dirs::STRAIGHT {
                let (mut cell, mut moves, mut is_jump) = (from, 0, false);
                while !is_jump && maze.exits(cell).has(dir) {
                    let next = maze.follow(cell, dir);
                    let turns = maze.exits(next).without(maze.exits(cell)).without(dir.opposite());
                    (cell, moves) = (next, moves + 1);
                    is_jump = maze.is_goal(cell) || !turns.is_empty();
                }
                let run = scans.run(&maze, scans.ray(Place::of(&maze, from), dir));
                prop_assert_eq!(run.is_jump.then_some(run.moves), is_jump.then_some(moves));
            }
        }
    }

    #[test]
    fn a_searcher_gives_what_a_fresh_search_would(
        maze in prop_oneof![plans().prop_map(|plan| plan.maze()), shaped_mazes(), wide_maps()],
        queries in vec(vec(any::<Index>(), 2..5), 4),
    ) {
        let open = maze.grid().ids().filter(|&id| maze.is_open(id));
        let open: Vec<Cell> = open.map(|id| maze.grid().cell(id)).collect();
        for solver in Solver::all().chain([solver("astar:euclidean:3")]) {
            let Ok(mut searcher) = Searcher::new(solver, maze.clone()) else { continue };
            for query in &queries {
                let ends: Vec<Cell> = query.iter().map(|end| *end.get(&open)).collect();
                let mut fresh = maze.clone();
                fresh.set_start(ends[0]).unwrap();
                fresh.set_goals(ends[1..].to_vec()).unwrap();
                let solution = searcher.solve(ends[0], ends[1..].to_vec()).unwrap();
                prop_assert_eq!(solution, solver.solve(&fresh).unwrap(), "{}", solver);
            }
        }
    }
}

#[test]
fn a_sweep_goes_on_after_a_pause() {
    let mut field = Maze::from_tiles(300, 200, |_| false).unwrap();
    for rule in [Diagonals::Never, Diagonals::NoCorners] {
        field.set_diagonals(rule);
        let [jps, astar] = ["jps", "astar"].map(|name| solver(name).solve(&field).unwrap());
        assert_eq!(jps.route().unwrap().cost(), astar.route().unwrap().cost());
        assert_eq!(jps.expanded(), 3);
    }
}

#[test]
fn a_refused_query_changes_nothing() {
    let maze = drawn("S.#/..G", Diagonals::Never);
    let mut searcher = Searcher::new(Solver::ASTAR, maze.clone()).unwrap();
    let (open, solid) = (Cell::new(1, 0), Cell::new(2, 0));
    assert_eq!(searcher.solve(solid, [open]), Err(MazeError::Solid(solid)));
    assert_eq!(searcher.solve(open, [solid]), Err(MazeError::Solid(solid)));
    assert_eq!(searcher.solve(open, []), Err(MazeError::NoGoal));
    assert_eq!(searcher.maze(), &maze);
}

#[test]
fn a_node_table_forgets_even_when_its_search_numbers_run_out() {
    // The higher the costs, the fewer numbers there are.
    let rules = UnitRules::new().with_cost(1, u32::MAX);
    let mut nodes =
        NodeTable::new(&Maze::from_tiles(16, 32, |_| false).unwrap().under(rules).unwrap());
    nodes.open(0, 7, None);
    for g in 0..1000 {
        nodes.open(1, g, None);
        nodes.close(1);
        assert!(nodes.is_closed(1) && nodes.g(1) == g);
        nodes.clear();
        assert!(nodes.is_new(0) && nodes.is_new(1));
    }
}
