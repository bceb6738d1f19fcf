//! Straight lines between the centres of cells, at any angle.

use std::cmp::Ordering;
use std::f64::consts::TAU;

use super::{Cell, Dir, Edge, Id, Maze};

/// A line is tested this far to each side of where it lies, so that it never meets a corner exactly.
const HAIR: f64 = 1e-7;

impl Maze {
    /// Whether the straight line between two cells' centres touches no thin wall and no solid tile,
    /// not even at a corner. It is the same both ways, and a shore blocks it as it does a move. On
    /// [the map of a wide unit](Self::for_unit_width), its whole body must fit all along the line.
    ///
    /// ```
    /// use mazewright::{Cell, Maze};
    ///
    /// let maze = Maze::from_tiles(5, 3, |cell| cell == Cell::new(2, 1))?;
    /// assert!(maze.has_line_of_sight(Cell::new(0, 0), Cell::new(4, 0)));
    /// assert!(!maze.has_line_of_sight(Cell::new(0, 0), Cell::new(4, 2)));
    /// # Ok::<(), mazewright::MazeError>(())
    /// ```
    pub fn has_line_of_sight(&self, one: Cell, other: Cell) -> bool {
        let ends = self.open_id(one).ok().zip(self.open_id(other).ok());
        let (width, is_open) = (self.rules.width(), |cell| self.is_open(cell));
        ends.is_some_and(|(one, other)| self.is_line_clear(one, other, width, is_open))
    }

    /// Whether a unit of `width` can follow a line, and touch only cells that are `allowed`. A unit
    /// of width 1 is taken as a point.
    pub(crate) fn is_line_clear(
        &self,
        from: Id,
        to: Id,
        width: u32,
        allowed: impl Fn(Id) -> bool,
    ) -> bool {
        let cross = |cell: Id, side: Dir| {
            let next = self.exits(cell).has(side).then(|| self.grid.step(cell, side))?;
            allowed(next).then_some(next)
        };
        allowed(from)
            && self.can_follow_line(from, to, cross)
            && (width == 1 || self.is_sweep_clear(from, to, &allowed))
    }

    /// Whether `cross` gives a next cell for every side that the line crosses or touches.
    pub(super) fn can_follow_line(
        &self,
        from: Id,
        to: Id,
        cross: impl Fn(Id, Dir) -> Option<Id> + Copy,
    ) -> bool {
        let follow = |aside| self.follow_line(from, to, aside, cross).is_some();
        match self.grid.is_square() {
            true => self.follow_line_on_squares(from, to, cross).is_some(),
            false => follow(HAIR) && follow(-HAIR),
        }
    }

    /// In whole numbers. At a corner, it goes round by both sides.
    fn follow_line_on_squares(
        &self,
        mut cell: Id,
        to: Id,
        cross: impl Fn(Id, Dir) -> Option<Id>,
    ) -> Option<()> {
        let (start, end) = (self.grid.cell(cell), self.grid.cell(to));
        let across = if start.x < end.x { Dir::RIGHT } else { Dir::LEFT };
        let along = if start.y < end.y { Dir::DOWN } else { Dir::UP };
        let (columns, rows) = (start.x.abs_diff(end.x), start.y.abs_diff(end.y));
        // When the line comes to the next column and the next row, in a unit that makes both whole.
        let (mut next_column, mut next_row) = (rows, columns);
        while cell != to {
            let first = next_column.cmp(&next_row);
            cell = match first {
                Ordering::Less => cross(cell, across)?,
                Ordering::Greater => cross(cell, along)?,
                Ordering::Equal => {
                    cross(cross(cell, along)?, across)?;
                    cross(cross(cell, across)?, along)?
                }
            };
            next_column += 2 * rows * u32::from(first.is_le());
            next_row += 2 * columns * u32::from(first.is_ge());
        }
        Some(())
    }

    /// On any shape: from cell to cell, by the side that the line leaves through first.
    fn follow_line(
        &self,
        mut cell: Id,
        to: Id,
        aside: f64,
        cross: impl Fn(Id, Dir) -> Option<Id>,
    ) -> Option<()> {
        let ([x, y], [to_x, to_y]) = (self.grid.exact_centre(cell), self.grid.exact_centre(to));
        let length = (to_x - x).hypot(to_y - y);
        let heading = [(to_x - x) / length, (to_y - y) / length];
        let origin = [x - aside * heading[1], y + aside * heading[0]];
        let line =
            Line { origin, heading, middle: self.grid.exact_extent().map(|side| side / 2.0) };
        let mut entered = 0.0;
        while cell != to {
            let sides = self.grid.all_sides(self.grid.cell(cell));
            let edge = |side| self.grid.edge(cell, side);
            // A wall that the line lies on is crossed on neither side of it.
            if sides.into_iter().any(|side| cross(cell, side).is_none() && line.lies_on(edge(side)))
            {
                return None;
            }
            let exits = sides.into_iter().filter_map(|side| Some((line.exit(edge(side))?, side)));
            let ahead = exits.filter(|&(distance, _)| distance > entered);
            let (distance, side) = ahead.min_by(|one, other| one.0.total_cmp(&other.0))?;
            (cell, entered) = (cross(cell, side)?, distance);
        }
        Some(())
    }
}

struct Line {
    origin: [f64; 2],
    /// Of length 1.
    heading: [f64; 2],
    /// What arcs go round.
    middle: [f64; 2],
}

impl Line {
    /// How far along the line a place is, and how far to its right.
    fn measure(&self, [x, y]: [f64; 2]) -> (f64, f64) {
        let (x, y) = (x - self.origin[0], y - self.origin[1]);
        (x * self.heading[0] + y * self.heading[1], y * self.heading[0] - x * self.heading[1])
    }

    fn lies_on(&self, edge: Edge) -> bool {
        let is_on_line = |end| self.measure(end).1.abs() < 2.0 * HAIR;
        matches!(edge, Edge::Line(from, to) if is_on_line(from) && is_on_line(to))
    }

    /// How far along the line it leaves a cell by this edge, if it does.
    fn exit(&self, edge: Edge) -> Option<f64> {
        match edge {
            // An edge runs clockwise, so to one who leaves by it, it runs from left to right.
            Edge::Line(from, to) => {
                let ((near, left), (far, right)) = (self.measure(from), self.measure(to));
                (left < 0.0 && right > 0.0).then(|| near + (far - near) * left / (left - right))
            }
            // A cell's outer arc runs clockwise, and is left where the line leaves its circle.
            Edge::Arc { radius, from, to } => {
                let (nearest, gap) = self.measure(self.middle);
                let half_chord = (radius * radius - gap * gap).sqrt();
                let distance = nearest + half_chord.copysign(to - from);
                let [right, down] =
                    [0, 1].map(|i| self.origin[i] + distance * self.heading[i] - self.middle[i]);
                let turns = (right.atan2(-down) / TAU).rem_euclid(1.0);
                (from.min(to)..=from.max(to)).contains(&turns).then_some(distance)
            }
        }
    }
}
