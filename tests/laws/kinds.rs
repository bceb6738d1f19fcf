//! However edits, rules and questions are mixed, every kind of unit gets what a fresh search gives.

use std::collections::BTreeMap;

use mazewright::{
    Cell, DistanceField, Maze, MazeError, Route, Searcher, SearcherError, Shape, Solver, UnitRules,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cases::{edit_at_random, lakes, mazes, seeded, tile_maps};
use crate::oracle::{distance, ends, is_close};
use crate::unit_oracle::{UnitOracle, body, is_about, unit_rules};

#[derive(Clone, Copy, Debug)]
enum Question {
    Route,
    Beside,
    Towards,
    IsReachable,
    Within,
    WouldCut,
    Mend,
    Prepare,
    Forget,
}

/// An edit or a question, the kind that it is for, its cells, and the tiles to avoid.
type Call = (Option<Question>, Index, [Index; 3], Vec<Index>);

fn calls() -> impl Strategy<Value = Vec<Call>> {
    use Question::{Beside, Forget, IsReachable, Mend, Prepare, Route, Towards, Within, WouldCut};
    let all = vec![
        Route,
        Route,
        Beside,
        Towards,
        IsReachable,
        Within,
        WouldCut,
        Mend,
        Mend,
        Prepare,
        Forget,
    ];
    let avoided = prop_oneof![Just(Vec::new()), vec(any::<Index>(), 1..6)];
    vec((proptest::option::of(select(all)), any::<Index>(), any::<[Index; 3]>(), avoided), 1..50)
}

fn without_ends(searcher: &Searcher) -> Maze {
    let mut maze = searcher.maze().clone();
    let first = maze.cells().find(|&cell| maze.cost(cell).is_some()).unwrap();
    maze.set_start(first).and(maze.set_goals([first])).unwrap();
    maze
}

fn run(maze: Maze, solver: Solver, kinds: Vec<UnitRules>, calls: Vec<Call>) {
    let (cells, is_square): (Vec<Cell>, _) =
        (maze.cells().collect(), maze.shape() == Shape::Square);
    let fitted = |rules: UnitRules| if is_square { rules } else { rules.with_width(1) };
    let kinds: Vec<UnitRules> = kinds.into_iter().map(fitted).chain([UnitRules::new()]).collect();
    let goals: Vec<Cell> = maze.goals().collect();
    let mut searcher = Searcher::new(solver, maze).unwrap();
    let field = |rules: &UnitRules| searcher.under(*rules).unwrap().field(goals.clone()).unwrap();
    let mut fields: Vec<DistanceField> = kinds.iter().map(field).collect();
    for (question, kind, picks, avoided) in calls {
        let Some(question) = question else {
            edit_at_random(&mut searcher, kind, picks);
            continue;
        };
        let (maze, kind) = (without_ends(&searcher), kind.index(kinds.len()));
        let (rules, picked @ [start, ..]) = (kinds[kind], picks.map(|pick| *pick.get(&cells)));
        let asked: Vec<Cell> = avoided.iter().map(|pick| *pick.get(&cells)).collect();
        let is_own = |tile: &Cell| body(&rules, start).any(|own| own == *tile);
        let avoided: Vec<Cell> = asked.iter().copied().filter(|tile| !is_own(tile)).collect();
        match question {
            Question::Forget => searcher.forget(rules),
            Question::Mend => {
                searcher.mend(&mut fields[kind]).unwrap();
                check_field(
                    &fields[kind],
                    &UnitOracle { maze: &maze, rules, avoided: &[] },
                    &goals,
                    start,
                );
            }
            _ => ask(
                &mut searcher,
                question,
                &UnitOracle { maze: &maze, rules, avoided: &avoided },
                &asked,
                picked,
            ),
        }
        assert_eq!(without_ends(&searcher), maze, "a question changed the map");
    }
}

fn least(costs: &BTreeMap<Cell, f64>, goals: &[Cell]) -> Option<f64> {
    goals.iter().filter_map(|goal| costs.get(goal).copied()).reduce(f64::min)
}

fn check_field(field: &DistanceField, oracle: &UnitOracle, goals: &[Cell], start: Cell) {
    let mut fresh = Searcher::new(Solver::ASTAR, oracle.maze.clone()).unwrap();
    let fresh = fresh.under(oracle.rules).unwrap().field(goals.to_vec()).unwrap();
    for cell in oracle.maze.cells() {
        assert_eq!(
            (field.cost(cell), field.next(cell)),
            (fresh.cost(cell), fresh.next(cell)),
            "{cell}"
        );
    }
    let least = oracle.price(start).and(least(&oracle.costs_from(start), goals));
    assert_eq!(field.cost(start).is_some(), least.is_some());
    if let Some(least) = least {
        let walk: Vec<Cell> =
            std::iter::successors(Some(start), |&cell| field.next(cell)).collect();
        assert!(
            is_about(oracle.cost_of_walk(&walk), least)
                && is_about(field.cost(start).unwrap(), least)
        );
    }
}

fn ask(
    searcher: &mut Searcher,
    question: Question,
    oracle: &UnitOracle,
    avoided: &[Cell],
    [start, goal, third]: [Cell; 3],
) {
    let is_exact = [Solver::ASTAR, Solver::JPS, Solver::BI_ASTAR].contains(&searcher.solver());
    let (maze, rules) = (oracle.maze, oracle.rules);
    let mut unit = searcher.under(rules).unwrap();
    let mut unit = unit.avoiding(avoided.to_vec());
    if oracle.price(start).is_none() {
        assert!(!unit.is_reachable(start, goal) && unit.route(start, [goal]).is_err());
        return;
    }
    let costs = oracle.costs_from(start);
    let check = |route: Option<Route>, goals: &[Cell]| {
        assert_eq!(route.is_some(), least(&costs, goals).is_some());
        let Some(route) = route else { return };
        let walked = oracle.cost_of_walk(&route.cells().collect::<Vec<_>>());
        assert!(ends(&route).0 == start && goals.contains(&ends(&route).1));
        assert!(is_about(walked, route.cost()));
        assert!(!is_exact || is_about(walked, least(&costs, goals).unwrap()));
    };
    match question {
        Question::Route => check(unit.route(start, [goal, third]).unwrap(), &[goal, third]),
        Question::Beside => {
            let Some(beside) = cells_beside(maze, goal) else { return };
            let is_beside = |&at: &Cell| {
                body(&rules, at).any(|it| beside.contains(&it))
                    && body(&rules, at).all(|it| it != goal)
            };
            check(
                unit.route_beside(start, [goal]).unwrap(),
                &maze.cells().filter(is_beside).collect::<Vec<_>>(),
            );
        }
        Question::Towards => {
            let gap = |cell| distance(maze, cell, goal);
            let least = costs.keys().map(|&cell| gap(cell)).fold(f64::MAX, f64::min);
            let nearest = costs.keys().copied().filter(|&cell| is_close(gap(cell), least));
            check(unit.route_towards(start, goal).ok(), &nearest.collect::<Vec<_>>());
        }
        Question::IsReachable => {
            for cell in maze.cells().step_by(3) {
                assert_eq!(unit.is_reachable(start, cell), costs.contains_key(&cell));
            }
        }
        Question::Within => {
            let budget = costs.get(&goal).map_or(f64::INFINITY, |cost| cost + 0.01);
            let mut found = unit.within(start, budget).unwrap();
            assert_eq!(found[0], (start, 0.0));
            found.sort_by_key(|&(cell, _)| cell);
            assert!(
                found
                    .iter()
                    .map(|it| &it.0)
                    .eq(costs.iter().filter(|it| *it.1 <= budget).map(|it| it.0))
            );
            assert!(found.iter().all(|(cell, cost)| is_about(*cost, costs[cell])));
        }
        Question::WouldCut => {
            for tower in maze.moves(start).map(|(cell, _)| cell).chain([third]) {
                let mut built = maze.clone();
                let after = UnitOracle {
                    maze: built.set_tile(tower, None).map_or(maze, |()| &built),
                    ..*oracle
                };
                let stays = tower != start
                    && after.price(start).is_some()
                    && after.costs_from(start).contains_key(&goal);
                assert_eq!(
                    unit.would_cut([tower], [start], [goal]).unwrap(),
                    costs.contains_key(&goal) && !stays
                );
            }
        }
        _ => unit.prepare(start).unwrap(),
    }
}

/// Those with a move onto `target` once it is plain floor. A shore blocks moves but not reach, so a
/// map with water gives no answer.
fn cells_beside(maze: &Maze, target: Cell) -> Option<Vec<Cell>> {
    let has_water = serde_json::to_string(maze).unwrap().contains('~');
    let mut opened = maze.clone();
    opened.set_tile(target, None).and(opened.set_tile(target, Some(1))).ok()?;
    (!has_water).then(|| opened.moves(target).map(|(cell, _)| cell).collect())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn on_any_maze(
        maze in prop_oneof![4 => mazes(), 1 => lakes()],
        solver in select(vec![Solver::ASTAR, Solver::ASTAR, Solver::BI_ASTAR, Solver::WALL_FOLLOWER]),
        kinds in vec(unit_rules(3), 2),
        calls in calls(),
    ) {
        run(maze, solver, kinds, calls);
    }

    #[test]
    fn on_tiles(
        maze in tile_maps(),
        solver in select(vec![Solver::ASTAR, Solver::JPS]),
        kinds in vec(unit_rules(3), 2),
        calls in calls(),
    ) {
        run(maze, solver, kinds, calls);
    }
}

#[test]
fn rules_that_make_no_sense_say_why() {
    let mut searcher = Searcher::new(
        Solver::ASTAR,
        Maze::from_costs(64, 64, |cell| Some(1 + cell.x as u8 % 2)).unwrap(),
    )
    .unwrap();
    let plain = UnitRules::new();
    for (rules, cause) in [
        (plain.with_cost(0, 3), "terrain 0"),
        (plain.forbidding(10), "from 1 to 9"),
        (plain.with_cost(2, 0), "at least 1"),
        (plain.with_width(0), "not 0"),
        (plain.with_width(17), "1 to 16"),
        (plain.with_cost(2, u32::MAX), "the most is 536870912"),
    ] {
        let message = searcher.under(rules).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let [floor, mud, far] = [0, 1, 63].map(|x| Cell::new(x, 0));
    let refused = searcher.under(plain.forbidding(2)).unwrap().route(mud, [floor]);
    assert_eq!(refused, Err(MazeError::Forbidden(mud)));
    let route = searcher.under(plain.with_cost(2, 1 << 29)).unwrap().route(floor, [far]).unwrap();
    assert_eq!(route.unwrap().cost(), 32.0 * f64::from(1 << 29) + 31.0);
}

#[test]
fn a_field_is_mended_by_whichever_copy_it_is_given_to() {
    let [goal, door, other_door, far] = [(0, 0), (1, 0), (0, 1), (39, 39)].map(Cell::from);
    let map = Maze::from_tiles(40, 40, |_| false).unwrap();
    let mut one = Searcher::new(Solver::JPS, map.clone()).unwrap();
    let (mut field, mut other) = (one.field([goal]).unwrap(), one.clone());
    one.set_tile(door, None).unwrap();
    other.set_tile(other_door, None).unwrap();
    one.mend(&mut field).unwrap();
    other.mend(&mut field).unwrap();
    assert_eq!((field.cost(door), field.cost(other_door)), (Some(1.0), None));
    // More edits than are remembered, and then one that changes the whole map.
    for turn in 0..=5000 {
        other.set_tile(far, (turn % 2 == 1).then_some(1)).unwrap();
    }
    other.mend(&mut field).unwrap();
    assert_eq!(field.cost(far), None);
    other.set_tile(door, None).unwrap();
    other.mend(&mut field).unwrap();
    assert_eq!(map.cells().filter(|&cell| field.cost(cell).is_some()).count(), 1);
    let mut small = Searcher::new(Solver::JPS, Maze::from_tiles(4, 4, |_| false).unwrap()).unwrap();
    assert_eq!(small.mend(&mut field), Err(SearcherError::OtherMap));
}

#[test]
fn waypoints_keep_off_what_is_forbidden_expensive_or_avoided() {
    let [start, middle, goal] = [(0, 0), (4, 2), (8, 4)].map(Cell::from);
    let map = Maze::from_costs(9, 5, |cell| Some(if cell == middle { 1 } else { 2 })).unwrap();
    let mut searcher = Searcher::new(Solver::ASTAR, map.clone()).unwrap();
    let (plain, mut holed) = (UnitRules::new(), map.clone());
    holed.set_tile(middle, None).unwrap();
    for (rules, avoided) in
        [(plain.forbidding(1), None), (plain.with_cost(1, 50), None), (plain, Some(middle))]
    {
        let route = searcher.under(rules).unwrap().avoiding(avoided).route(start, [goal]).unwrap();
        let waypoints = route.unwrap().waypoints(&map);
        assert!(
            waypoints.len() == 3
                && waypoints.windows(2).all(|it| holed.has_line_of_sight(it[0], it[1]))
        );
    }
}

#[test]
fn a_unit_that_may_enter_nothing_has_no_way_anywhere() {
    let [start, goal] = [(0, 0), (3, 3)].map(Cell::from);
    let rooted = (1..=9).fold(UnitRules::new(), UnitRules::forbidding);
    let mut searcher =
        Searcher::new(Solver::JPS, Maze::from_tiles(4, 4, |_| false).unwrap()).unwrap();
    let mut unit = searcher.under(rooted).unwrap();
    assert_eq!(unit.within(start, 9.0), Err(MazeError::Forbidden(start)));
    assert!(!unit.is_reachable(start, goal) && !unit.would_cut([goal], [start], [goal]).unwrap());
    let mut field = unit.field([goal]).unwrap();
    searcher.set_tile(Cell::new(1, 1), None).unwrap();
    searcher.mend(&mut field).unwrap();
    assert_eq!((field.cost(start), field.cost(goal)), (None, None));
}
