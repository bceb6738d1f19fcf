//! Which cells can reach one another, kept up as the maze is edited.
//!
//! Every open cell has a label, and labels are in disjoint sets, one for each region. A new way
//! joins two sets. When a way is lost, floods spread in turn from the cells beside it until they
//! meet. One that runs out first has found a region that is cut off, so the work is about that of
//! the shortest way round, or of the smaller region. Where that would take longer than labelling
//! the map afresh, the labels are dropped.

use std::collections::VecDeque;
use std::ops::Range;

use crate::maze::{Diagonals, Dir, Dirs, Id, Maze, Sets};

/// The label of solid cells.
const NONE: u32 = 0;

/// Flooding a cell takes about as long as labelling this many.
const LABELS_A_FLOODED_CELL: usize = 24;
const FEWEST_FLOODED_CELLS: usize = 256;
/// With more cells cut, their floods would spend their time on meeting.
const MOST_FLOODS: usize = 64;

#[derive(Clone, Default)]
pub(super) struct Regions {
    /// For as many cells as have been labelled.
    labels: Vec<u32>,
    sets: Sets,
    is_whole: bool,
}

impl Regions {
    /// The regions, if every cell has its label.
    #[inline]
    pub fn known(&self) -> Option<&Self> {
        self.is_whole.then_some(self)
    }

    /// Labels whatever is left.
    #[inline]
    pub fn whole(&mut self, maze: &Maze) -> &Self {
        if !self.is_whole {
            self.label_rows(maze, maze.height());
        }
        self
    }

    /// Labels some more rows of a map that is not yet whole.
    pub fn label_rows(&mut self, maze: &Maze, rows: u32) {
        let (grid, first) = (maze.grid(), self.labels.len() as Id);
        if first == 0 {
            self.labels.reserve_exact(grid.len() as usize);
            self.sets = Sets::new(1);
        }
        let end = grid.at(0, grid.height().min(grid.cell(first).y + rows));
        self.labels.resize(end as usize, NONE);
        self.is_whole = end == grid.len();
        // By any other rule, a diagonal joins only what straight moves do.
        if grid.is_square() && maze.diagonals() != Diagonals::Squeeze {
            self.label_squares(maze, first..end);
            if maze.has_links() {
                for cell in first..end {
                    let earlier = maze.linked_ids(cell).filter(|&it| it < cell);
                    earlier.for_each(|other| self.join(cell, other));
                }
            }
            return;
        }
        for cell in (first..end).filter(|&cell| maze.is_open(cell)) {
            let mut earlier = maze.moves_from(cell).map(|(_, next)| next).filter(|&it| it < cell);
            self.labels[cell as usize] = match earlier.next() {
                Some(first) => self.label(first),
                None => self.sets.add(),
            };
            earlier.for_each(|other| self.join(cell, other));
        }
    }

    fn forget(&mut self) {
        self.labels.clear();
        self.is_whole = false;
    }

    /// A label for each run of cells along a row, joined to those that it touches in the row above.
    fn label_squares(&mut self, maze: &Maze, rows: Range<Id>) {
        let mut cell = rows.start;
        while cell < rows.end {
            let (mut label, mut last_above) = (NONE, NONE);
            let first = cell;
            loop {
                let exits = maze.exits(cell);
                if exits.has(Dir::UP) && self.label(cell - maze.width()) != last_above {
                    last_above = self.label(cell - maze.width());
                    match label {
                        NONE => label = self.sets.root(last_above),
                        _ => _ = self.sets.join(label, last_above),
                    }
                }
                cell += 1;
                if !exits.has(Dir::RIGHT) {
                    break;
                }
            }
            if maze.is_open(first) {
                let label = if label == NONE { self.sets.add() } else { label };
                self.labels[first as usize..cell as usize].fill(label);
            }
        }
    }

    #[inline]
    fn label(&self, cell: Id) -> u32 {
        self.labels[cell as usize]
    }

    /// A number that is the same for open cells that can reach one another, and for no others.
    #[inline]
    pub fn of(&self, cell: Id) -> u32 {
        self.sets.root(self.label(cell))
    }

    fn join(&mut self, one: Id, other: Id) {
        self.sets.join(self.label(one), self.label(other));
    }

    /// What [`note_edit`](Self::note_edit) needs to know of the cells before an edit.
    pub fn ways_before(&self, maze: &Maze, cells: &[Id]) -> Vec<Dirs> {
        self.known().iter().flat_map(|_| cells).map(|&cell| maze.ways_out(cell)).collect()
    }

    /// Hears of an edit that changed no cells but these.
    pub fn note_edit(&mut self, maze: &Maze, cells: &[Id], ways_before: &[Dirs]) {
        let has_many_unused_labels = self.sets.members() as usize > 2 * self.labels.len() + 1024;
        if !self.is_whole || has_many_unused_labels {
            return self.forget();
        }
        for &cell in cells {
            if maze.is_open(cell) != (self.label(cell) != NONE) {
                self.labels[cell as usize] =
                    if maze.is_open(cell) { self.sets.add() } else { NONE };
            }
        }
        let mut cut = Vec::new();
        for (&cell, &before) in cells.iter().zip(ways_before) {
            let after = maze.ways_out(cell);
            after
                .without(before)
                .into_iter()
                .for_each(|dir| self.join(cell, maze.follow(cell, dir)));
            if maze.is_open(cell) && !before.without(after).is_empty() {
                cut.push(cell);
            }
        }
        while let Some(&first) = cut.first() {
            let region = self.of(first);
            let together: Vec<Id> = cut.extract_if(.., |cell| self.of(*cell) == region).collect();
            if together.len() > MOST_FLOODS || !self.split(maze, region, &together) {
                return self.forget();
            }
        }
    }

    /// Gives a set of its own to each part of `region` but one. Every part has one of the `cells`.
    /// It says whether it did so, or gave up.
    fn split(&mut self, maze: &Maze, region: u32, cells: &[Id]) -> bool {
        // Each flood marks its cells with a new label, and floods that meet become one.
        let first_new = self.sets.members();
        let mut floods: VecDeque<(u32, VecDeque<Id>)> = VecDeque::new();
        for &cell in cells {
            self.labels[cell as usize] = self.sets.add();
            floods.push_back((self.label(cell), [cell].into()));
        }
        for _ in 0..FEWEST_FLOODED_CELLS + self.labels.len() / LABELS_A_FLOODED_CELL {
            let Some((label, mut waiting)) = floods.pop_front() else { return true };
            if floods.is_empty() {
                self.sets.join(label, region);
                return true;
            }
            let Some(cell) = waiting.pop_front() else { continue };
            for (_, next) in maze.moves_from(cell) {
                let found = self.label(next);
                if found < first_new {
                    self.labels[next as usize] = label;
                    waiting.push_back(next);
                } else if found != label && self.sets.join(found, label) {
                    let is_met =
                        |(other, _): &(u32, _)| self.sets.root(*other) == self.sets.root(label);
                    let met = floods.iter().position(is_met).and_then(|index| floods.remove(index));
                    waiting.extend(met.into_iter().flat_map(|(_, cells)| cells));
                }
            }
            floods.push_back((label, waiting));
        }
        false
    }
}
