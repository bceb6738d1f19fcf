//! No two units of a crowd ever collide, and they get past one another.

use std::collections::BTreeSet;

use mazewright::{
    Cell, CrowdUnit, DistanceField, Maze, MazeError, Searcher, SearcherError, Shape, Solver,
    UnitRules,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::cases::{edit_at_random, mazes, recipe, seeded, tile_maps};
use crate::unit_oracle::{UnitOracle, body, unit_rules};

/// Takes a step, and checks every move in it.
fn step(
    searcher: &mut Searcher,
    units: &mut [CrowdUnit],
    fields: &mut [DistanceField],
    kinds: &[UnitRules],
) {
    let before = units.to_vec();
    searcher.step_crowd(&mut *units, fields).unwrap();
    let (maze, mut tiles, mut moves) = (searcher.maze(), BTreeSet::new(), BTreeSet::new());
    for (was, unit) in before.iter().zip(units) {
        let (from, to, rules) = (was.cell, unit.cell, kinds[unit.field % kinds.len()]);
        assert!(body(&rules, to).all(|tile| tiles.insert(tile)), "two units on {to}");
        if from != to {
            let legal = UnitOracle { maze, rules, avoided: &[] }.moves(from);
            assert!(!unit.is_held && legal.iter().any(|it| it.0 == to), "{from} to {to}");
            assert!(!moves.contains(&(to, from)), "{from} and {to} swapped");
            let (one, other) = (Cell::new(from.x, to.y), Cell::new(to.x, from.y));
            let is_diagonal = maze.shape() == Shape::Square
                && from.x.abs_diff(to.x) == 1
                && from.y.abs_diff(to.y) == 1;
            assert!(
                !is_diagonal || !(moves.contains(&(one, other)) || moves.contains(&(other, one)))
            );
            moves.insert((from, to));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_step_has_a_collision_whatever_the_kinds_and_the_edits(
        maze in prop_oneof![mazes(), tile_maps()],
        kinds in vec((unit_rules(3), any::<Index>()), 1..5),
        places in vec(any::<(Index, Index)>(), 1..120),
        turns in vec(any::<(Index, [Index; 3])>(), 25),
    ) {
        let (cells, is_square): (Vec<Cell>, _) = (maze.cells().collect(), maze.shape() == Shape::Square);
        let mut searcher = Searcher::new(Solver::ASTAR, maze.clone()).unwrap();
        let (kinds, goals): (Vec<_>, Vec<_>) = kinds.into_iter().map(|(rules, goal)| (if is_square { rules } else { rules.with_width(1) }, *goal.get(&cells))).unzip();
        let field = |(&rules, &goal)| searcher.under(rules).unwrap().field([goal]).unwrap();
        let mut fields: Vec<_> = kinds.iter().zip(&goals).map(field).collect();
        let (mut units, mut taken) = (Vec::new(), BTreeSet::new());
        for (place, kind) in places {
            let (cell, kind) = (*place.get(&cells), kind.index(kinds.len()));
            let fits = UnitOracle { maze: &maze, rules: kinds[kind], avoided: &[] }.price(cell).is_some();
            if fits && body(&kinds[kind], cell).all(|tile| !taken.contains(&tile)) {
                taken.extend(body(&kinds[kind], cell));
                units.push(CrowdUnit::new(cell, kind));
            }
        }
        for (turn, (sort, picks)) in turns.into_iter().enumerate() {
            if turn % 3 == 2 {
                edit_at_random(&mut searcher, sort, picks);
            }
            units.iter_mut().zip(turn..).for_each(|(unit, number)| unit.is_held = number % 11 == 0);
            step(&mut searcher, &mut units, &mut fields, &kinds);
        }
    }
}

fn drawn(rows: &[&str]) -> Searcher {
    let is_solid = |cell: Cell| rows[cell.y as usize].as_bytes()[cell.x as usize] == b'#';
    let map = Maze::from_tiles(rows[0].len() as u32, rows.len() as u32, is_solid).unwrap();
    Searcher::new(Solver::ASTAR, map).unwrap()
}

/// Whether all are on their own goals at once, within so many steps.
fn all_arrive(mut searcher: Searcher, journeys: &[[(u32, u32); 2]], steps: usize) -> bool {
    let goals: Vec<Cell> = journeys.iter().map(|journey| journey[1].into()).collect();
    let mut fields: Vec<_> = goals.iter().map(|&goal| searcher.field([goal]).unwrap()).collect();
    let mut units: Vec<_> =
        journeys.iter().zip(0..).map(|(it, field)| CrowdUnit::new(it[0].into(), field)).collect();
    (0..steps).any(|_| {
        step(&mut searcher, &mut units, &mut fields, &[UnitRules::new()]);
        units.iter().map(|unit| &unit.cell).eq(&goals)
    })
}

#[test]
fn two_change_places_in_a_dead_end_if_there_is_a_junction() {
    let journeys = [[(4, 0), (6, 0)], [(6, 0), (4, 0)]];
    assert!(all_arrive(drawn(&[".......", "#.#####"]), &journeys, 20));
    assert!(!all_arrive(drawn(&["......."]), &journeys, 50));
}

#[test]
fn a_full_ring_turns() {
    let ring = [(0, 0), (1, 0), (1, 1), (0, 1)];
    let journeys: Vec<_> = (0..4).map(|it| [ring[it], ring[(it + 1) % 4]]).collect();
    assert!(all_arrive(drawn(&["..", ".."]), &journeys, 1));
}

#[test]
fn two_crowds_pass_through_one_door_and_through_a_maze() {
    let rooms = Maze::from_tiles(41, 25, |cell| cell.x == 20 && cell.y != 12).unwrap();
    let maze = recipe("prim", 41, 25, 3).with_loops(5).generate().unwrap();
    let tree = recipe("walk-jump", 41, 25, 3).generate().unwrap();
    for (map, each) in [(rooms, 250), (maze, 100), (tree, 100)] {
        let ends = [Cell::new(40, 24), Cell::new(0, 0)];
        let side = |field: usize| {
            let cells =
                map.cells().filter(move |cell| if field == 0 { cell.x < 20 } else { cell.x > 20 });
            cells.step_by(2).take(each).map(move |cell| CrowdUnit::new(cell, field))
        };
        let mut units: Vec<_> = side(0).chain(side(1)).collect();
        let mut searcher = Searcher::new(Solver::ASTAR, map.clone()).unwrap();
        let mut fields = ends.map(|end| searcher.field([end]).unwrap());
        for _ in 0..4000 {
            step(&mut searcher, &mut units, &mut fields, &[UnitRules::new()]);
            units.retain(|unit| unit.cell != ends[unit.field]);
        }
        assert_eq!(units.len(), 0);
    }
}

#[test]
fn a_wide_unit_pushes_its_way_through_and_a_long_queue_moves_as_one() {
    let kinds = [UnitRules::new().with_width(2), UnitRules::new()];
    let mut searcher = drawn(&["..........."; 3]);
    let mut fields = [(kinds[0], (9, 0)), (kinds[1], (0, 1))]
        .map(|(rules, goal)| searcher.under(rules).unwrap().field([goal.into()]).unwrap());
    let units = [((0, 0), 0), ((6, 0), 1), ((6, 1), 1), ((8, 1), 1)]
        .map(|(cell, field)| CrowdUnit::new(cell.into(), field));
    let mut units = units.to_vec();
    for _ in 0..40 {
        step(&mut searcher, &mut units, &mut fields, &kinds);
        units.retain(|unit| unit.field == 0 || unit.cell != Cell::new(0, 1));
    }
    assert_eq!(units.len(), 1);
    assert_eq!(units[0].cell, Cell::new(9, 0));

    let is_wall = |Cell { x, y }| y % 2 == 1 && x != [999, 0][y as usize / 2 % 2];
    let mut searcher =
        Searcher::new(Solver::JPS, Maze::from_tiles(1000, 99, is_wall).unwrap()).unwrap();
    let mut fields = [searcher.field([Cell::new(0, 98)]).unwrap()];
    let queue = std::iter::successors(Some(Cell::new(0, 0)), |&cell| fields[0].next(cell));
    let cells: Vec<Cell> = queue.collect();
    let mut units: Vec<_> =
        cells[..cells.len() - 1].iter().map(|&cell| CrowdUnit::new(cell, 0)).collect();
    searcher.step_crowd(&mut units, &mut fields).unwrap();
    assert!(units.iter().map(|unit| &unit.cell).eq(&cells[1..]));
}

#[test]
fn a_crowd_that_makes_no_sense_says_why_and_stays() {
    let mut searcher = drawn(&["....", "...."]);
    let goal = Cell::new(2, 0);
    let wide = searcher.under(UnitRules::new().with_width(2)).unwrap().field([goal]).unwrap();
    let mut fields = [searcher.field([goal]).unwrap(), wide];
    let mut refusal = |second: (u32, u32), field| {
        let before = [CrowdUnit::new((1, 1).into(), 0), CrowdUnit::new(second.into(), field)];
        let mut units = before;
        let error = searcher.step_crowd(&mut units, &mut fields).err();
        assert_eq!(units == before, error.is_some());
        error
    };
    assert_eq!(refusal((0, 0), 1), Some(SearcherError::Overlap(Cell::new(1, 1))));
    assert_eq!(refusal((0, 0), 2), Some(SearcherError::NoSuchField(2)));
    assert!(matches!(refusal((3, 0), 1), Some(SearcherError::Maze(MazeError::Outside { .. }))));
    assert_eq!(refusal((0, 0), 0), None);
}
