//! What a program that uses the library can count on.

use mazewright::{
    Cell, CrowdUnit, Diagonals, DistanceField, Format, Generation, GenerationEvent, Generator,
    Heuristic, Mask, MaskError, Maze, MazeError, Navigator, Outcome, ReadError, Recipe,
    RecipeError, Refusal, Route, SearchEvent, Searcher, SearcherError, Shape, Solution, Solver,
    SolverError, UnitRules, UnknownName, WriteError,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::cases::seeded;

#[test]
fn every_public_type_can_be_shared_between_threads() {
    fn shared<T: Send + Sync + std::fmt::Debug + 'static>() {}
    shared::<(Maze, Cell, Shape, Diagonals, Recipe, Generator, Mask, Generation, GenerationEvent)>(
    );
    shared::<(Solver, Heuristic, Searcher, SearchEvent, DistanceField, Solution, Outcome, Route)>();
    shared::<(MazeError, MaskError, RecipeError, SolverError, SearcherError, Refusal, UnknownName)>(
    );
    shared::<(UnitRules, CrowdUnit, Navigator<'static>)>();
    shared::<(Format, ReadError, WriteError)>();
}

#[test]
fn every_solver_and_generator_has_a_constant() {
    type S = Solver;
    type G = Generator;
    let open_lists =
        [S::DFS, S::ASTAR, S::BFS, S::DIJKSTRA, S::GREEDY, S::BI_BFS, S::BI_ASTAR, S::JPS];
    let others = [S::TREMAUX, S::DEAD_END, S::WALL_FOLLOWER, S::IDS, S::IDA_STAR, S::UCS];
    assert!(Solver::all().eq(open_lists.into_iter().chain(others)));
    let walks = [G::WALK_JUMP, G::BACKTRACKER, G::HUNT_KILL, G::PRIM, G::KRUSKAL, G::WILSON];
    let more = [G::ALDOUS_BRODER, G::BINARY_TREE, G::SIDEWINDER, G::ELLER, G::DIVISION];
    let rest = [G::GROWING_TREE, G::TILE_PRIM, G::OBSTACLES, G::CAVES, G::EMPTY];
    assert!(Generator::all().eq(walks.into_iter().chain(more).chain(rest)));
}

#[test]
fn errors_name_no_command_line_flag() {
    let recipe = Recipe::new(Generator::EMPTY, 3, 3, 0);
    let hexagons = recipe.clone().with_shape(Shape::Hex).generate().unwrap();
    let ordered: Solver = "bfs:up.right.down.left".parse().unwrap();
    for (message, cause) in [
        (recipe.clone().with_mud(101).generate().unwrap_err().to_string(), "mud"),
        (recipe.with_portals(50).generate().unwrap_err().to_string(), "portals"),
        (ordered.solve(&hexagons).unwrap_err().to_string(), "order"),
        (Maze::from_bytes("walls", b"1 1\n1 1\n1 1\n").unwrap_err().to_string(), "no open cell"),
    ] {
        assert!(message.contains(cause) && !message.contains("--"), "{message}");
    }
}

#[test]
fn a_bad_edit_says_why_and_changes_nothing() {
    let [corner, beside, diagonal, outside] =
        [(0, 0), (1, 0), (1, 1), (3, 0)].map(|(x, y)| Cell::new(x, y));
    let mut maze = Maze::from_tiles(3, 3, |_| false).unwrap();
    let mut searcher = Searcher::new(Solver::JPS, maze.clone()).unwrap();
    assert_eq!(maze.set_tile(corner, Some(0)), Err(MazeError::Cost(corner, 0)));
    assert_eq!(Maze::from_costs(1, 1, |_| Some(10)), Err(MazeError::Cost(corner, 10)));
    assert!(matches!(maze.set_tile(outside, None), Err(MazeError::Outside { .. })));
    assert_eq!(
        maze.set_wall(corner, diagonal, true),
        Err(MazeError::NotNeighbours(corner, diagonal))
    );
    assert_eq!(searcher.set_tile(corner, Some(5)), Err(Refusal::UnequalCosts.into()));
    assert_eq!(searcher.set_wall(corner, beside, true), Err(Refusal::ThinWalls.into()));
    assert_eq!(searcher.add_portal(corner, Cell::new(2, 2)), Err(Refusal::Portals.into()));
    assert_eq!(searcher.into_maze(), maze);
}

#[test]
fn what_is_set_is_read_back() {
    let [one, beside, far] = [(1, 1), (2, 1), (3, 3)].map(|(x, y)| Cell::new(x, y));
    let mut maze = Maze::from_tiles(5, 5, |_| false).unwrap();
    maze.set_wall(one, beside, true).unwrap();
    maze.add_portal(one, far).unwrap();
    assert!(maze.has_wall(beside, one) && !maze.has_wall(one, far));
    assert_eq!(maze.wall_lines(one), [[[2.0, 1.0], [2.0, 2.0]]]);
    assert_eq!((maze.portal(far), maze.portals().collect()), (Some(one), vec![[one, far]]));
    maze.set_tile(far, None).unwrap();
    assert_eq!((maze.cost(far), maze.portal(one)), (None, None));
}

#[test]
fn the_start_and_goals_stay_on_open_tiles() {
    let cells = [0, 1, 2, 3].map(|x| Cell::new(x, 0));
    let mut maze = Maze::from_tiles(4, 1, |_| false).unwrap();
    maze.set_goals([cells[1], cells[3]]).unwrap();
    maze.set_tile(cells[0], None).unwrap();
    maze.set_tile(cells[3], None).unwrap();
    assert_eq!((maze.start(), maze.goals().collect()), (cells[1], vec![cells[1]]));
    maze.set_tile(cells[1], None).unwrap();
    assert_eq!((maze.start(), maze.goals().collect()), (cells[2], vec![cells[2]]));
    assert_eq!(maze.set_tile(cells[2], None), Err(MazeError::AllSolid));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_map_made_at_once_is_the_one_made_tile_by_tile(
        (width, height) in (1..=20u32, 1..=6u32),
        costs in vec(proptest::option::weighted(0.7, 1..=9u8), 120),
    ) {
        let cost = |Cell { x, y }| costs[(y * width + x) as usize];
        let mut slowly = Maze::from_tiles(width, height, |_| false).unwrap();
        let cells: Vec<Cell> = slowly.cells().collect();
        let made = cells.into_iter().try_for_each(|cell| slowly.set_tile(cell, cost(cell)));
        prop_assert_eq!(Maze::from_costs(width, height, cost), made.map(|()| slowly));
    }
}
