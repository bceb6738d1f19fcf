//! A game that is saved and loaded, or copied, goes on as it would have.

use mazewright::{Cell, CrowdUnit, Route, Searcher, Solver, UnitRules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::cases::{edit_at_random, lakes, levels, mazes, seeded, tile_maps};
use crate::oracle::open_cells;

type SavedGame = (Searcher, UnitRules, Vec<CrowdUnit>, Route);

const VERSION_1: &str = include_str!("../fixtures/saved-game-v1.json");

fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_maze_comes_back_whole(maze in prop_oneof![4 => mazes(), 1 => lakes()]) {
        prop_assert_eq!(&reloaded(&maze), &maze);
        let solution = Solver::ASTAR.solve(&maze).unwrap();
        prop_assert_eq!(reloaded(&solution.route().cloned()), solution.route().cloned());
        if let Ok(wide) = maze.for_unit_width(2) {
            prop_assert_eq!(&reloaded(&wide), &wide);
        }
    }

    #[test]
    fn once_prepared_a_route_depends_only_on_the_map_and_the_question(
        maze in prop_oneof![3 => levels(), 1 => tile_maps(), 1 => mazes()],
        solver in select(vec!["astar", "astar", "jps", "jps", "astar:oldest", "greedy"]),
        turns in vec(any::<(Index, [Index; 3])>(), 60),
    ) {
        let solver = solver.parse().unwrap();
        let Ok(mut played) = Searcher::new(solver, maze.clone()) else { return Ok(()) };
        played.prepare(maze.start()).unwrap();
        for (turn, (sort, picks)) in turns.into_iter().enumerate() {
            if turn % 4 == 3 {
                edit_at_random(&mut played, sort, picks);
                continue;
            }
            let open = open_cells(played.maze());
            let [start, goal, other] = picks.map(|pick| *pick.get(&open));
            let rules = *sort.get(&[UnitRules::new(), UnitRules::new(), UnitRules::new().with_cost(5, 30)]);
            let goals = &[goal, other][..1 + turn % 2];
            let ask = |searcher: &mut Searcher| searcher.under(rules).unwrap().route(start, goals.to_vec());
            let route = ask(&mut played);
            // One has no landmarks, and the other has new ones.
            let mut loaded = reloaded(&played);
            prop_assert_eq!(&ask(&mut loaded), &route);
            if turn % 8 == 0 {
                let mut remade = Searcher::new(solver, played.maze().clone()).unwrap();
                remade.prepare(other).unwrap();
                prop_assert_eq!(&ask(&mut remade), &route);
            }
        }
    }

    #[test]
    fn a_copy_goes_on_with_a_stepped_search(maze in mazes(), solver in select(Solver::all().take(11).collect::<Vec<_>>()), steps in 0..40u32) {
        let Ok(mut searcher) = Searcher::new(solver, maze) else { return Ok(()) };
        searcher.resume(steps, |_| {});
        let [one, other] = [searcher.clone(), searcher].map(|mut searcher| {
            let mut events = Vec::new();
            (searcher.resume(u32::MAX, |event| events.push(event)), events)
        });
        prop_assert_eq!(one, other);
    }
}

#[test]
fn version_1_opens() {
    let (mut searcher, rules, units, route): SavedGame = serde_json::from_str(VERSION_1).unwrap();
    let maze = searcher.maze();
    assert_eq!(
        (maze.portals().count(), maze.tunnels().count(), maze.cost((3, 0).into())),
        (1, 1, Some(5))
    );
    assert_eq!(rules, UnitRules::new().with_cost(5, 40).forbidding(9));
    assert_eq!((units[0].cell, units[0].priority), (Cell::new(1, 0), 3));
    let mut unit = searcher.under(rules).unwrap();
    assert_eq!(unit.route((0, 1).into(), [(3, 0).into()]).unwrap(), Some(route));
}

#[test]
fn a_damaged_save_says_what_is_wrong() {
    for (place, value, cause) in [
        ("/0/maze/version", json!(2), "version 2"),
        ("/0/maze/grid/size", json!([4096, 4096]), "16777216 cells, but 12 tiles"),
        ("/0/maze/grid/size", json!([0, 3]), "out of range"),
        ("/0/maze/tiles", json!("11111?111111"), "tile at 1,1"),
        ("/0/maze/walls", json!("?00000000000"), "walls at 0,0"),
        ("/0/maze/start", json!({"x": 9, "y": 0}), "9,0 is outside"),
        ("/0/maze/tunnels/0/0", json!({"x": 0, "y": 0}), "tunnel"),
        ("/0/solver", json!("jps"), "thin walls"),
        ("/1/width", json!(0), "not 0"),
        ("/3/cells", json!([]), "no cells"),
    ] {
        let mut game: Value = serde_json::from_str(VERSION_1).unwrap();
        *game.pointer_mut(place).unwrap() = value;
        let message = serde_json::from_value::<SavedGame>(game).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
