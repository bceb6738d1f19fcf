//! What to draw of a maze, and where its outer wall has gaps.

use std::cmp::Ordering;

use tiny_skia::Point;

use super::{Colour, Scale};
use crate::document::Document;
use crate::generate::{BlockLetters, Recipe};
use crate::maze::{Dir, Grid, Id, Maze};
use crate::solve::Route;

pub(crate) struct Figure<'a> {
    pub maze: &'a Maze,
    pub scale: Scale,
    pub route: Option<&'a Route>,
    /// Off while a maze is still being made.
    pub shows_ends: bool,
    /// Whether nothing may rest on colour alone, since a printer may have none.
    pub is_for_print: bool,
    pub cat_and_fish: bool,
    /// Those of a text that the maze spells. They are shaded, and it is entered from the side.
    pub letters: Option<BlockLetters<'a>>,
    /// Colours a cell for an animation.
    pub tint: &'a (dyn Fn(Id) -> Option<Colour> + Sync),
}

/// A gap in the outer wall.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Door {
    pub cell: Id,
    pub side: Dir,
}

impl Door {
    /// The way out through it, of length 1.
    pub fn outward(self, grid: &Grid) -> Point {
        let mut offset = self.offset(grid);
        offset.normalize();
        offset
    }

    /// From the centre of its cell to the middle of the gap, in cells.
    pub fn offset(self, grid: &Grid) -> Point {
        let (line, [x, y]) = (grid.side_line(self.cell, self.side), grid.centre(self.cell));
        let (one, other) = (line[(line.len() - 1) / 2], line[line.len() / 2]);
        Point::from_xy((one[0] + other[0]) / 2.0 - x, (one[1] + other[1]) / 2.0 - y)
    }
}

impl<'a> Figure<'a> {
    pub fn new(maze: &'a Maze, scale: Scale, route: Option<&'a Route>) -> Self {
        Self {
            maze,
            scale,
            route,
            shows_ends: true,
            is_for_print: false,
            cat_and_fish: false,
            letters: None,
            tint: &|_| None,
        }
    }

    pub fn for_print(maze: &'a Maze, route: Option<&'a Route>, cat_and_fish: bool) -> Self {
        Self { is_for_print: true, cat_and_fish, ..Self::new(maze, Scale::roomy(maze), route) }
    }

    /// For a maze that may spell a text.
    pub fn with_letters_of(self, document: &'a Document) -> Self {
        Self { letters: document.recipe.as_ref().and_then(Recipe::block_letters), ..self }
    }

    /// The clear width of a corridor in its drawing.
    pub fn corridor(&self) -> f32 {
        self.scale.corridor(self.is_woven())
    }

    /// Whether its corridors are drawn narrow, so that one can be seen to pass under another.
    pub(super) fn is_woven(&self) -> bool {
        self.maze.tunnel_count() > 0 && self.scale.is_detailed()
    }

    /// How large a symbol is, where 1 suits a whole square.
    pub(super) fn symbol_size(&self) -> f32 {
        if self.is_woven() { 0.72 } else { 1.0 }
    }

    /// The way in at the start and the way out at a goal, where those are on the border. With no
    /// other gaps, a picture that is opened again has the same ends.
    pub(super) fn doors(&self) -> [Option<Door>; 2] {
        if !self.shows_ends {
            return [None, None];
        }
        let (maze, grid) = (self.maze, self.maze.grid());
        // Picks the border side that points most nearly along `facing`, or else opposite to it.
        let door = |cell, facing: Point| {
            let doors = maze.border_sides(cell).into_iter().map(|side| Door { cell, side });
            let fit = |door: &Door| {
                let along = door.offset(grid).dot(facing);
                (along > 0.0, along.abs())
            };
            doors.max_by(|one, other| fit(one).partial_cmp(&fit(other)).unwrap_or(Ordering::Equal))
        };
        let [x, y] = if self.letters.is_some() { [2.0, 1.0] } else { [1.0, 2.0] };
        let (back, on) = (Point::from_xy(-x, -y), Point::from_xy(x, y));
        [door(maze.start_id(), back), maze.goal_ids().iter().find_map(|&goal| door(goal, on))]
    }
}
