//! A maze as shapes: black on white, with a way in and a way out.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Range;

use tiny_skia::{Point, Rect};

use super::marks::Marks;
use super::{BATCH, Drawing, Ink, Scale, Shape};
use crate::maze::{Cell, Dir, Grid, Id, Maze};
use crate::slices;
use crate::solve::Route;

pub(crate) struct Figure<'a> {
    pub maze: &'a Maze,
    pub scale: Scale,
    pub route: Option<&'a Route>,
    /// Off while a maze is still being made.
    pub shows_ends: bool,
    /// Colours a cell for an animation.
    pub tint: &'a (dyn Fn(Id) -> Option<Ink> + Sync),
}

/// A gap in the outer wall.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Door {
    pub cell: Id,
    pub side: Dir,
}

impl Door {
    /// From the centre of its cell to the middle of the gap, in cells.
    pub fn offset(self, grid: &Grid) -> Point {
        let (line, [x, y]) = (grid.side_line(self.cell, self.side), grid.centre(self.cell));
        let (one, other) = (line[(line.len() - 1) / 2], line[line.len() / 2]);
        Point::from_xy((one[0] + other[0]) / 2.0 - x, (one[1] + other[1]) / 2.0 - y)
    }
}

impl<'a> Figure<'a> {
    pub fn new(maze: &'a Maze, scale: Scale, route: Option<&'a Route>) -> Self {
        Self { maze, scale, route, shows_ends: true, tint: &|_| None }
    }

    pub async fn draw(&self) -> Drawing {
        let [width, height] = self.scale.size().map(|side| side as f32);
        let mut drawing = Drawing::blank(width, height);
        let marks = Marks::new(self);
        drawing.add(self.floors(&marks).await);
        drawing.add(marks.draw().await);
        let is_square = self.maze.grid().is_square();
        drawing.add(if is_square { self.walls().await } else { self.traced_walls().await });
        drawing
    }

    /// The way in at the start and the way out at a goal, where those are on the border. With no
    /// other gaps, a picture that is opened again has the same ends.
    pub(super) fn doors(&self) -> [Option<Door>; 2] {
        let (maze, grid) = (self.maze, self.maze.grid());
        // Of the sides on the border, the one that faces most nearly this way, or else against it.
        let door = |cell, facing: Point| {
            let doors = maze.border_sides(cell).into_iter().map(|side| Door { cell, side });
            let fit = |door: &Door| {
                let along = door.offset(grid).dot(facing);
                (along > 0.0, along.abs())
            };
            doors
                .max_by(|one, other| fit(one).partial_cmp(&fit(other)).unwrap_or(Ordering::Equal))
                .filter(|_| self.shows_ends)
        };
        let (up, down) = (Point::from_xy(-1.0, -2.0), Point::from_xy(1.0, 2.0));
        [door(maze.start_id(), up), maze.goal_ids().iter().find_map(|&goal| door(goal, down))]
    }

    async fn floors(&self, marks: &Marks<'_>) -> Vec<(Ink, Shape)> {
        let (grid, mut batches) = (self.maze.grid(), Batches::default());
        let ink = |id| {
            let floor = Ink::of(self.maze.terrain(id));
            marks.cell_ink(id).or((self.tint)(id).map(|tint| tint.over(floor))).or(floor)
        };
        if !grid.is_square() {
            return self.traced_floors(ink).await;
        }
        for y in 0..grid.height() {
            for (ink, run) in runs(grid.row(y).map(ink)) {
                batches.add(ink, self.scale.floor(run, y));
            }
            slices::pause().await;
        }
        batches.finish()
    }

    /// Solid tiles and thin walls, with neighbours in a line merged.
    async fn walls(&self) -> Vec<(Ink, Shape)> {
        let (maze, grid, doors) = (self.maze, self.maze.grid(), self.doors());
        let (width, height, mut batches) = (grid.width(), grid.height(), Batches::default());
        let mut add = |columns, rows| batches.add(Ink::BLACK, self.scale.block(columns, rows));
        let is_shut =
            |cell, side| !maze.is_outside(cell) && !doors.contains(&Some(Door { cell, side }));
        let stands = |cell, side: Dir| match maze.sides(cell).has(side) {
            true => maze.walls(cell).has(side),
            false => {
                is_shut(cell, side)
                    || grid.beyond(cell, side).is_some_and(|next| is_shut(next, side.opposite()))
            }
        };
        // For each upright grid line, the row where the wall that is running down it began.
        let mut tops: Vec<Option<u32>> = vec![None; width as usize + 1];
        for y in 0..=height {
            let (row, side) = if y < height { (y, Dir::UP) } else { (y - 1, Dir::DOWN) };
            for ((), run) in runs(grid.row(row).map(|id| stands(id, side).then_some(()))) {
                add(run, y..y);
            }
            for (x, top) in (0..).zip(&mut tops) {
                let (column, side) = if x < width { (x, Dir::LEFT) } else { (x - 1, Dir::RIGHT) };
                if y < height && stands(grid.at(column, y), side) {
                    top.get_or_insert(y);
                } else if let Some(top) = top.take() {
                    add(x..x, top..y);
                }
            }
            let is_solid =
                |id| (y < height && !maze.is_open(id) && !maze.is_outside(id)).then_some(());
            runs(grid.row(row).map(is_solid)).for_each(|((), run)| add(run, y..y + 1));
            slices::pause().await;
        }
        // A post keeps two doors that are side by side from becoming one.
        if let [Some(one), Some(other)] = doors
            && one.side == other.side
            && grid.touching(one.cell, other.cell).is_some()
        {
            let Cell { x, y } = grid.cell(one.cell.max(other.cell));
            let (x, y) =
                (x + u32::from(one.side == Dir::RIGHT), y + u32::from(one.side == Dir::DOWN));
            add(x..x, y..y);
        }
        batches.finish()
    }
}

/// Each run of equal values, with the places that it covers.
fn runs<T: PartialEq + Copy>(
    values: impl Iterator<Item = Option<T>>,
) -> impl Iterator<Item = (T, Range<u32>)> {
    let mut values = values.zip(0..).peekable();
    std::iter::from_fn(move || {
        let (value, start) = values.find_map(|(value, at)| Some((value?, at)))?;
        let mut end = start + 1;
        while values.next_if(|&(next, _)| next == Some(value)).is_some() {
            end += 1;
        }
        Some((value, start..end))
    })
}

/// Gathers rectangles into shapes by their ink.
#[derive(Default)]
struct Batches {
    full: Vec<(Ink, Shape)>,
    filling: BTreeMap<Ink, Vec<Rect>>,
}

impl Batches {
    fn add(&mut self, ink: Ink, rectangle: Option<Rect>) {
        let batch = self.filling.entry(ink).or_default();
        if batch.len() == BATCH {
            self.full.push((ink, Shape::Rectangles(std::mem::take(batch))));
        }
        batch.extend(rectangle);
    }

    fn finish(mut self) -> Vec<(Ink, Shape)> {
        let rest = self.filling.into_iter().filter(|(_, batch)| !batch.is_empty());
        self.full.extend(rest.map(|(ink, batch)| (ink, Shape::Rectangles(batch))));
        self.full
    }
}
