//! A maze as shapes: black on white, with a way in and a way out.

use std::collections::BTreeMap;
use std::ops::Range;

use tiny_skia::Rect;

use super::cell_symbols::CellSymbols;
use super::figure::Door;
use super::{BATCH, Colour, Drawing, Figure, Shape};
use crate::maze::{Cell, Dir, Id, slices};

impl Figure<'_> {
    pub async fn draw(&self) -> Drawing {
        let [width, height] = self.scale.size().map(|side| side as f32);
        let mut drawing = Drawing::blank(width, height);
        let symbols = CellSymbols::new(self);
        let colour = |id| {
            let floor = Colour::of(self.maze.terrain(id));
            let tint = (self.tint)(id).map(|tint| tint.over(floor));
            symbols.cell_colour(id).or(tint).or(floor).or_else(|| self.shade_of_letter(id))
        };
        let [floors, walls] = if self.is_woven() {
            self.woven(colour).await
        } else if self.maze.grid().is_square() {
            [self.floors(colour).await, self.walls().await]
        } else {
            [self.traced_floors(colour).await, self.traced_walls().await]
        };
        drawing.add(floors);
        drawing.add(symbols.draw().await);
        drawing.add(walls);
        if symbols.has_cat_and_fish() { self.with_cat_and_fish(drawing) } else { drawing }
    }

    /// The width and the height that its drawing will have.
    pub fn size(&self) -> [f32; 2] {
        let bare = self.scale.size().map(|side| side as f32);
        match CellSymbols::new(self).has_cat_and_fish() {
            true => self.frame_with_cat_and_fish(bare).1,
            false => bare,
        }
    }

    fn shade_of_letter(&self, id: Id) -> Option<Colour> {
        let is_letter = self.letters?.cover(self.maze.grid(), id) && self.maze.is_open(id);
        is_letter.then_some(Colour::LETTERS)
    }

    async fn floors(&self, colour: impl Fn(Id) -> Option<Colour>) -> Vec<(Colour, Shape)> {
        let (grid, mut batches) = (self.maze.grid(), Batches::default());
        for y in 0..grid.height() {
            for (colour, run) in runs(grid.row(y).map(&colour)) {
                batches.add(colour, self.scale.floor(run, y));
            }
            slices::pause().await;
        }
        batches.finish()
    }

    /// Solid tiles and thin walls, with neighbours in a line merged.
    async fn walls(&self) -> Vec<(Colour, Shape)> {
        let (maze, grid, doors) = (self.maze, self.maze.grid(), self.doors());
        let (width, height, mut batches) = (grid.width(), grid.height(), Batches::default());
        let mut add = |columns, rows| batches.add(Colour::BLACK, self.scale.block(columns, rows));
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
pub(super) fn runs<T: PartialEq + Copy>(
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

/// Gathers rectangles into shapes by their colour.
#[derive(Default)]
pub(super) struct Batches {
    full: Vec<(Colour, Shape)>,
    filling: BTreeMap<Colour, Vec<Rect>>,
}

impl Batches {
    pub fn add(&mut self, colour: Colour, rectangle: Option<Rect>) {
        let batch = self.filling.entry(colour).or_default();
        if batch.len() == BATCH {
            self.full.push((colour, Shape::Rectangles(std::mem::take(batch))));
        }
        batch.extend(rectangle);
    }

    pub fn finish(mut self) -> Vec<(Colour, Shape)> {
        let rest = self.filling.into_iter().filter(|(_, batch)| !batch.is_empty());
        self.full.extend(rest.map(|(colour, batch)| (colour, Shape::Rectangles(batch))));
        self.full
    }
}
