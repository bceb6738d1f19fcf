//! Which cells can reach one another, kept up as the maze is edited.
//!
//! Every open cell has a label, and labels are in disjoint sets, one for each region. A new way
//! joins two sets. When a way is lost, floods spread in turn from the cells beside it until they
//! meet. One that runs out first has found a region that is cut off, so the work is about that of
//! the shortest way round, or of the smaller region.

use std::collections::VecDeque;

use crate::maze::{Diagonals, Dir, Dirs, Id, Maze, Sets};

/// The label of solid cells.
const NONE: u32 = 0;

pub(super) struct Regions {
    labels: Vec<u32>,
    sets: Sets,
}

impl Regions {
    pub fn new(maze: &Maze) -> Self {
        let labels = vec![NONE; maze.grid().len() as usize];
        let mut regions = Self { labels, sets: Sets::new(1) };
        let open = maze.grid().ids().filter(|&cell| maze.is_open(cell));
        // By any other rule, a diagonal joins only what straight moves do.
        if maze.grid().is_square() && maze.diagonals() != Diagonals::Squeeze {
            regions.label_squares(maze);
            maze.portal_ids().iter().for_each(|&[one, other]| regions.join(one, other));
            let tunnels = maze.bridge_ids().filter_map(|bridge| maze.mouths(bridge));
            tunnels.for_each(|[one, other]| regions.join(one, other));
        } else {
            for cell in open {
                let mut earlier =
                    maze.moves_from(cell).map(|(_, next)| next).filter(|&it| it < cell);
                regions.labels[cell as usize] = match earlier.next() {
                    Some(first) => regions.label(first),
                    None => regions.sets.add(),
                };
                earlier.for_each(|other| regions.join(cell, other));
            }
        }
        regions
    }

    /// A label for each run of cells along a row, joined to those that it touches in the row above.
    fn label_squares(&mut self, maze: &Maze) {
        let mut cell = 0;
        while cell < maze.grid().len() {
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

    /// Whether edits have left so many unused labels that it is time to begin again.
    pub fn is_worn(&self) -> bool {
        self.sets.members() as usize > 2 * self.labels.len() + 1024
    }

    /// Hears of an edit that changed no cells but these, whose legal moves were `ways_before`.
    pub fn note_edit(&mut self, maze: &Maze, cells: &[Id], ways_before: &[Dirs]) {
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
            self.split(maze, region, &together);
        }
    }

    /// Gives a set of its own to each part of `region` but one. Every part has one of the `cells`.
    fn split(&mut self, maze: &Maze, region: u32, cells: &[Id]) {
        // Each flood marks its cells with a new label, and floods that meet become one.
        let first_new = self.sets.members();
        let mut floods: VecDeque<(u32, VecDeque<Id>)> = VecDeque::new();
        for &cell in cells {
            self.labels[cell as usize] = self.sets.add();
            floods.push_back((self.label(cell), [cell].into()));
        }
        while let Some((label, mut waiting)) = floods.pop_front() {
            if floods.is_empty() {
                self.sets.join(label, region);
                return;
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
    }
}
