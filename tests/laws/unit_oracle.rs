//! Where a unit with its own rules may go, worked out from the real map alone.

use std::collections::BTreeMap;

use mazewright::{Cell, Diagonals, Maze, UnitRules};
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;
use proptest::sample::select;

use crate::oracle::is_tunnel;

/// The oracle's costs are whole numbers of this fraction of a move.
const UNIT: f64 = 1e-12;

/// Rules for the terrains that the cases have, of any width up to `widest`.
pub fn unit_rules(widest: u32) -> impl Strategy<Value = UnitRules> {
    let cost =
        || select(vec![None, Some(1), Some(2), Some(7), Some(40), Some(300), Some(1_000_000)]);
    let floor = select(vec![1, 1, 1, 3, 10, 5000]);
    (floor, [cost(), cost(), cost()], prop_oneof![3 => Just(1), 1 => 1..=widest]).prop_map(
        |(floor, costs, width)| {
            let set = |rules: UnitRules, (terrain, cost)| match cost {
                Some(cost) => rules.with_cost(terrain, cost),
                None => rules.forbidding(terrain),
            };
            let plain = UnitRules::new().with_cost(1, floor).with_width(width);
            [4, 5, 9].into_iter().zip(costs).fold(plain, set)
        },
    )
}

pub fn body(rules: &UnitRules, at: Cell) -> impl Iterator<Item = Cell> + use<> {
    let width = rules.width();
    (0..width * width).map(move |tile| Cell::new(at.x + tile % width, at.y + tile / width))
}

pub struct UnitOracle<'a> {
    pub maze: &'a Maze,
    pub rules: UnitRules,
    pub avoided: &'a [Cell],
}

impl UnitOracle<'_> {
    fn can_step(&self, from: Cell, to: Cell) -> bool {
        self.maze.moves(from).any(|(next, _)| next == to)
    }

    /// What it pays to stand at a cell, if it can.
    pub fn price(&self, at: Cell) -> Option<u32> {
        let tiles: Vec<Cell> = body(&self.rules, at).collect();
        let price = |&tile: &Cell| {
            let mut beside = self.maze.neighbours(tile).filter(|it| tiles.contains(it));
            let is_fit =
                !self.avoided.contains(&tile) && beside.all(|next| self.can_step(tile, next));
            self.rules.cost(self.maze.cost(tile).filter(|_| is_fit)?)
        };
        tiles.iter().map(price).collect::<Option<Vec<_>>>()?.into_iter().max()
    }

    pub fn moves(&self, from: Cell) -> Vec<(Cell, f64)> {
        let (maze, is_wide) = (self.maze, self.rules.width() > 1);
        let priced = |(to, plain): (Cell, f64)| {
            let price = f64::from(self.price(from).and(self.price(to))?);
            if is_tunnel(maze, from, to) || maze.portal(from) == Some(to) {
                return (!is_wide).then_some((to, price + f64::from(is_tunnel(maze, from, to))));
            } else if plain.fract() == 0.0 {
                return Some((to, price));
            }
            let corners = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
            let [one, other] = corners.map(|by| {
                self.price(by).is_some() && self.can_step(from, by) && self.can_step(by, to)
            });
            let is_legal = match maze.diagonals() {
                rule if is_wide || rule == Diagonals::NoCorners => one && other,
                _ => one || other || corners.iter().all(|&it| maze.cost(it).is_none()),
            };
            is_legal.then_some((to, price * 2_f64.sqrt()))
        };
        maze.moves(from).filter_map(priced).collect()
    }

    /// The least cost from `start` to every cell that it can reach.
    pub fn costs_from(&self, start: Cell) -> BTreeMap<Cell, f64> {
        let moves = |&cell: &Cell| {
            self.moves(cell).into_iter().map(|(to, cost)| (to, (cost / UNIT) as u128))
        };
        let others = dijkstra_all(&start, moves).into_iter();
        others.map(|(cell, (_, cost))| (cell, cost as f64 * UNIT)).chain([(start, 0.0)]).collect()
    }

    /// It panics at a move that is not legal.
    pub fn cost_of_walk(&self, cells: &[Cell]) -> f64 {
        let cost =
            |pair: &[Cell]| self.moves(pair[0]).into_iter().find(|it| it.0 == pair[1]).unwrap().1;
        cells.windows(2).map(cost).sum()
    }
}

/// For costs that may be very large.
pub fn is_about(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-6 + 1e-9 * other
}
