//! However edits and questions are mixed, a searcher answers as a fresh search of its maze does.

use mazewright::{Cell, Maze, Searcher, SearcherError, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cases::{lakes, mazes, seeded, tile_maps};
use crate::oracle::{cost_of_walk, costs_from, distance, ends, is_close};

#[derive(Clone, Debug)]
enum Call {
    Tile(Option<u8>),
    Wall(bool),
    AddPortal,
    RemovePortal,
    AddTunnel,
    RemoveTunnel,
    Prepare,
    Solve,
    Route,
    RouteTowards,
    IsReachable,
}

/// Each call with the cells that it may use.
fn calls() -> impl Strategy<Value = Vec<(Call, [Index; 3])>> {
    let call = prop_oneof![
        12 => select(vec![None, None, None, Some(1), Some(1), Some(4), Some(9)]).prop_map(Call::Tile),
        5 => any::<bool>().prop_map(Call::Wall),
        2 => select(vec![Call::AddPortal, Call::RemovePortal]),
        3 => select(vec![Call::AddTunnel, Call::AddTunnel, Call::RemoveTunnel]),
        1 => Just(Call::Prepare),
        16 => select(vec![Call::Solve, Call::Route, Call::Route, Call::RouteTowards, Call::IsReachable]),
    ];
    vec((call, any::<[Index; 3]>()), 1..80)
}

/// The searcher's maze, which only `Maze` itself edits, is kept beside it.
struct Trial {
    searcher: Searcher,
    solver: Solver,
    maze: Maze,
    width: u32,
}

impl Trial {
    fn run(maze: Maze, solver: Solver, width: u32, calls: Vec<(Call, [Index; 3])>) {
        let cells: Vec<Cell> = maze.cells().collect();
        let searcher = Searcher::for_unit_width(solver, maze.clone(), width).unwrap();
        let mut trial = Self { searcher, solver, maze, width };
        for (call, picks) in calls {
            let [one, other, third] = picks.map(|pick| *pick.get(&cells));
            let beside: Vec<Cell> = trial.maze.neighbours(one).chain([other]).collect();
            let beside = *picks[1].get(&beside);
            match call {
                Call::Tile(cost) => {
                    trial.edit(|maze| maze.set_tile(one, cost).is_ok(), |it| it.set_tile(one, cost))
                }
                Call::Wall(standing) => trial.edit(
                    |maze| maze.set_wall(one, beside, standing).is_ok(),
                    |it| it.set_wall(one, beside, standing),
                ),
                Call::AddPortal => trial.edit(
                    |maze| maze.add_portal(one, other).is_ok(),
                    |it| it.add_portal(one, other),
                ),
                Call::RemovePortal => {
                    let end = trial.maze.portals().next().map_or(one, |pair| pair[0]);
                    assert_eq!(trial.searcher.remove_portal(end), trial.maze.remove_portal(end));
                }
                Call::AddTunnel => {
                    let across = |bridge: u32, mouth: u32| (2 * bridge).wrapping_sub(mouth);
                    let far = Cell::new(across(beside.x, one.x), across(beside.y, one.y));
                    trial.edit(
                        |maze| maze.add_tunnel(one, far).is_ok(),
                        |it| it.add_tunnel(one, far),
                    )
                }
                Call::RemoveTunnel => {
                    let is_bridge = |&&cell: &&Cell| trial.maze.tunnel_under(cell).is_some();
                    let cell = *cells.iter().find(is_bridge).unwrap_or(&one);
                    assert_eq!(trial.searcher.remove_tunnel(cell), trial.maze.remove_tunnel(cell));
                }
                question => trial.ask(question, one, [other, third]),
            }
        }
        let mut given_back = trial.searcher.into_maze();
        given_back.set_start(trial.maze.start()).unwrap();
        given_back.set_goals(trial.maze.goals()).unwrap();
        assert_eq!(given_back, trial.maze);
    }

    fn edit(
        &mut self,
        to_maze: impl Fn(&mut Maze) -> bool,
        to_searcher: impl Fn(&mut Searcher) -> Result<(), SearcherError>,
    ) {
        let mut edited = self.maze.clone();
        let is_allowed = to_maze(&mut edited) && Searcher::new(self.solver, edited.clone()).is_ok();
        assert_eq!(to_searcher(&mut self.searcher).is_ok(), is_allowed);
        if is_allowed {
            self.maze = edited;
        }
    }

    fn ask(&mut self, question: Call, start: Cell, goals @ [goal, _]: [Cell; 2]) {
        let Self { searcher, solver, .. } = self;
        let fresh = self.maze.for_unit_width(self.width).ok();
        let Some(mut maze) = fresh.filter(|maze| maze.cost(start).is_some()) else {
            assert!(!searcher.is_reachable(start, goal) && searcher.route(start, goals).is_err());
            return;
        };
        let costs = costs_from(&maze, start);
        let goals = &goals[..1 + start.x as usize % 2];
        let least =
            |cells: &[Cell]| cells.iter().filter_map(|it| costs.get(it).copied()).reduce(f64::min);
        let is_cheapest = [Solver::ASTAR, Solver::JPS, Solver::BI_ASTAR].contains(solver);
        let check = |route: &mazewright::Route, goals: &[Cell]| {
            let walked = cost_of_walk(&maze, &route.cells().collect::<Vec<_>>());
            assert!(ends(route).0 == start && goals.contains(&ends(route).1));
            assert!(is_close(walked, route.cost()));
            assert!(!is_cheapest || is_close(walked, least(goals).unwrap()));
        };
        match question {
            Call::Prepare => searcher.prepare(start).unwrap(),
            Call::IsReachable => {
                for cell in maze.cells() {
                    assert_eq!(searcher.is_reachable(start, cell), costs.contains_key(&cell));
                }
            }
            Call::Route => match searcher.route(start, goals.to_vec()).unwrap() {
                Some(route) => check(&route, goals),
                None => assert_eq!(least(goals), None),
            },
            Call::RouteTowards => {
                let gap = |cell| distance(&maze, cell, goal);
                let least = costs.keys().map(|&cell| gap(cell)).fold(f64::MAX, f64::min);
                let nearest = costs.keys().copied().filter(|&cell| is_close(gap(cell), least));
                check(&searcher.route_towards(start, goal).unwrap(), &nearest.collect::<Vec<_>>());
            }
            _ => {
                let placed = maze.set_start(start).and(maze.set_goals(goals.to_vec()));
                let fresh = placed.ok().map(|()| solver.solve(&maze).unwrap());
                assert_eq!(searcher.solve(start, goals.to_vec()).ok(), fresh);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn on_any_maze(
        maze in prop_oneof![4 => mazes(), 1 => lakes()],
        solver in select(vec![Solver::ASTAR, Solver::ASTAR, Solver::BI_ASTAR, Solver::BFS, Solver::DEAD_END]),
        calls in calls(),
    ) {
        Trial::run(maze, solver, 1, calls);
    }

    #[test]
    fn with_solvers_that_promise_little(
        maze in mazes(),
        solver in select(vec!["wall-follower", "wall-follower", "tremaux", "greedy", "bi-astar:manhattan:9"]),
        calls in calls(),
    ) {
        Trial::run(maze, solver.parse().unwrap(), 1, calls);
    }

    #[test]
    fn with_the_index_of_jps(maze in tile_maps(), calls in calls()) {
        Trial::run(maze, Solver::JPS, 1, calls);
    }

    #[test]
    fn for_wide_units(
        maze in tile_maps(),
        solver in select(vec![Solver::ASTAR, Solver::JPS]),
        width in 2..=3u32,
        calls in calls(),
    ) {
        Trial::run(maze, solver, width, calls);
    }
}

#[test]
fn a_door_can_be_opened_and_shut_for_ever() {
    let (left, door, right) = (Cell::new(0, 0), Cell::new(1, 0), Cell::new(2, 0));
    let mut searcher =
        Searcher::new(Solver::JPS, Maze::from_tiles(3, 1, |_| false).unwrap()).unwrap();
    searcher.prepare(left).unwrap();
    for turn in 0..3000 {
        let is_open = turn % 2 == 1;
        searcher.set_tile(door, is_open.then_some(1)).unwrap();
        assert_eq!(searcher.is_reachable(left, right), is_open);
    }
    assert_eq!(searcher.route(left, [right]).unwrap().map(|route| route.moves()), Some(2));
}

/// Its distances from a landmark are too long for the numbers that hold them.
#[test]
fn a_very_expensive_route_is_still_the_cheapest() {
    let is_wall =
        |Cell { x, y }| y % 2 == 1 && x != [199, 0][y as usize / 2 % 2] && (x, y) != (100, 51);
    let maze = Maze::from_costs(200, 61, |cell| (!is_wall(cell)).then_some(9)).unwrap();
    let (start, goal) = (maze.start(), Cell::new(199, 60));
    let mut searcher = Searcher::new(Solver::ASTAR, maze.clone()).unwrap();
    searcher.prepare(start).unwrap();
    let route = searcher.route(start, [goal]).unwrap().unwrap();
    assert!(is_close(route.cost(), costs_from(&maze, start)[&goal]) && route.cost() > 40_000.0);
}
