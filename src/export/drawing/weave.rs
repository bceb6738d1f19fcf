//! A maze with bridges, as narrow corridors on grey ground, so that one is seen to run under another.
//!
//! Each square is three by three parts. The middle one is floor, and so is each that a way leads
//! through. Walls run between floor and ground.

use tiny_skia::Rect;

use super::draw::{Batches, runs};
use super::figure::Door;
use super::{Colour, Figure, Shape};
use crate::maze::{Cell, Dir, Dirs, Id, slices};

/// A column and a row, each from 0 to 2.
type Part = (usize, usize);

const MIDDLE: Part = (1, 1);

fn part_towards(dir: Dir) -> Part {
    let (dx, dy) = dir.delta();
    ((1 + dx) as usize, (1 + dy) as usize)
}

impl Figure<'_> {
    /// The floors, and the walls.
    pub(super) async fn woven(
        &self,
        colour: impl Fn(Id) -> Option<Colour>,
    ) -> [Vec<(Colour, Shape)>; 2] {
        let (maze, doors) = (self.maze, self.doors());
        let [mut ground, mut floors, mut planks, mut walls]: [Batches; 4] = Default::default();
        // Among so many black lines, a route would be lost in a print without colour.
        let ink =
            if self.is_for_print && self.route.is_some() { Colour::RULE } else { Colour::BLACK };
        // And mud would be the grey of the ground.
        let fade = if self.is_for_print { 0.65 } else { 0.0 };
        let is_inside = |id| (!maze.is_outside(id)).then_some(());
        for y in 0..maze.height() {
            for ((), run) in runs(maze.grid().row(y).map(is_inside)) {
                ground.add(Colour::GROUND, self.scale.block(run, y..y + 1));
            }
            for id in maze.grid().row(y).filter(|&id| maze.is_open(id)) {
                let square = Square::new(self, id, &doors);
                let floor = colour(id).unwrap_or(Colour::WHITE);
                square.add_floor(&mut floors, floor.mixed(Colour::WHITE, fade));
                square.add_planks(&mut planks);
                square.add_walls(&mut walls, ink);
            }
            slices::pause().await;
        }
        [[ground, floors, planks].into_iter().flat_map(Batches::finish).collect(), walls.finish()]
    }
}

struct Square {
    columns: [u32; 4],
    rows: [u32; 4],
    wall: f32,
    is_floor: [[bool; 3]; 3],
    rails: Dirs,
}

impl Square {
    fn new(Figure { maze, scale, .. }: &Figure, cell: Id, doors: &[Option<Door>; 2]) -> Self {
        let is_door = |side| doors.contains(&Some(Door { cell, side }));
        let ways = maze.square_ways_out(cell).union(maze.tunnel_sides(cell));
        let ways = ways.union(maze.rails(cell)).union(Dirs::STRAIGHT.keep(is_door));
        let mut is_floor = [[false; 3]; 3];
        for (column, row) in ways.into_iter().map(part_towards).chain([MIDDLE]) {
            is_floor[column][row] = true;
        }
        let Cell { x, y } = maze.grid().cell(cell);
        let (columns, rows) = (scale.thirds(x), scale.thirds(y));
        Self { columns, rows, wall: scale.wall(), is_floor, rails: maze.rails(cell) }
    }

    /// From one crossing of the lines between the parts to another, with the walls along them.
    fn between(&self, (left, top): Part, (right, bottom): Part) -> Option<Rect> {
        let (left, right) = (self.columns[left] as f32, self.columns[right] as f32);
        let (top, bottom) = (self.rows[top] as f32, self.rows[bottom] as f32);
        Rect::from_ltrb(left, top, right + self.wall, bottom + self.wall)
    }

    fn add_floor(&self, floors: &mut Batches, colour: Colour) {
        for row in 0..3 {
            for ((), run) in runs(self.is_floor.iter().map(|column| column[row].then_some(()))) {
                let (left, right) = (run.start as usize, run.end as usize);
                floors.add(colour, self.between((left, row), (right, row + 1)));
            }
        }
    }

    /// Faint lines across a bridge, which tell its rails from the end of a corridor.
    fn add_planks(&self, planks: &mut Batches) {
        const PLANK: usize = 4;
        let [left, inner_left, inner_right, right] = self.columns;
        let [top, inner_top, inner_bottom, bottom] = self.rows;
        let mut add = |[left, right]: [u32; 2], [top, bottom]: [u32; 2]| {
            let [left, top, right, bottom] = [left, top, right, bottom].map(|at| at as f32);
            planks.add(Colour::RULE, Rect::from_ltrb(left, top, right, bottom));
        };
        if self.rails.has(Dir::RIGHT) {
            (top + 3..bottom)
                .step_by(PLANK)
                .for_each(|y| add([inner_left, inner_right], [y, y + 1]));
        } else if self.rails.has(Dir::DOWN) {
            (left + 3..right)
                .step_by(PLANK)
                .for_each(|x| add([x, x + 1], [inner_top, inner_bottom]));
        }
    }

    fn add_walls(&self, walls: &mut Batches, ink: Colour) {
        let [is_railed_across, is_railed_down] =
            [Dir::RIGHT, Dir::DOWN].map(|it| self.rails.has(it));
        for line in 1..3 {
            let upright = (0..3).map(|row| {
                is_railed_across || self.is_floor[line - 1][row] != self.is_floor[line][row]
            });
            for ((), run) in runs(upright.map(|stands| stands.then_some(()))) {
                let (top, bottom) = (run.start as usize, run.end as usize);
                walls.add(ink, self.between((line, top), (line, bottom)));
            }
            let level =
                self.is_floor.map(|column| is_railed_down || column[line - 1] != column[line]);
            for ((), run) in runs(level.into_iter().map(|stands| stands.then_some(()))) {
                let (left, right) = (run.start as usize, run.end as usize);
                walls.add(ink, self.between((left, line), (right, line)));
            }
        }
    }
}
