//! Bringing a field up to date after edits, with work only where costs have changed.
//!
//! First the cells that can no longer keep their cost are forgotten: those with no neighbour that
//! still gives it, and so on down the ways that led through them. Then a flood fills them in again
//! from their edge, and spreads any cost that has become lower.

use std::collections::VecDeque;

use super::words::{Table, Word};
use super::{DistanceField, Words};
use crate::maze::{Id, Maze, slices};
use crate::solve::flood::Flood;
use crate::solve::square_flood::SquareFlood;
use crate::solve::visited::unpack;

/// Once one cell in so many is in doubt, making the field afresh is about as quick.
const CELLS_A_DOUBT: usize = 24;
const FEWEST_DOUBTS: usize = 256;

impl DistanceField {
    /// Since it was made, only the costs and moves of the `changed` cells have.
    pub(in crate::solve) fn mend(&mut self, maze: &Maze, changed: &[Id]) {
        let is_mended = match &mut self.words {
            Words::Whole(words) => {
                SquareFlood::suits(maze) && mend(words, maze, &self.goals, changed)
            }
            Words::Fine(words) => mend(words, maze, &self.goals, changed),
        };
        if !is_mended {
            return self.make_again(maze);
        }
        for &cell in changed {
            match maze.partner(cell) {
                Some(partner) => self.partners.insert(cell, partner),
                None => self.partners.remove(&cell),
            };
        }
    }

    /// The maze has the same grid.
    pub(in crate::solve) fn make_again(&mut self, maze: &Maze) {
        *self = slices::finish(Self::towards(maze, &self.goals));
    }
}

/// Says whether it could, or gave up since too much has changed.
fn mend<W: Word>(words: &mut [W], maze: &Maze, goals: &[Id], changed: &[Id]) -> bool {
    let best = |words: &[W], cell: Id| match goals.binary_search(&cell) {
        Ok(_) if maze.is_open(cell) => W::SOURCE,
        _ => best_by_a_neighbour(words, maze, cell),
    };
    let mut doubted = VecDeque::from(changed.to_vec());
    // Every cell that the flood may have to begin at.
    let mut loose = changed.to_vec();
    while let Some(cell) = doubted.pop_front() {
        let Some(before) = words[cell as usize].cost_if_reached() else { continue };
        let now = best(words, cell);
        if now.cost() != before {
            loose.push(cell);
        }
        if now.cost() <= before {
            words[cell as usize] = now;
            continue;
        }
        words[cell as usize] = W::UNREACHED;
        let leads_here = |&(by, next): &(_, Id)| {
            unpack(words[next as usize].into() as u8) == Some(maze.grid().back(cell, by))
        };
        doubted.extend(maze.moves_from(cell).filter(leads_here).map(|(_, next)| next));
        if loose.len() > FEWEST_DOUBTS + words.len() / CELLS_A_DOUBT {
            return false;
        }
    }
    let mut edge: Vec<(Id, W)> = loose.into_iter().map(|cell| (cell, best(words, cell))).collect();
    edge.retain(|&(_, word)| word != W::UNREACHED);
    edge.iter().for_each(|&(cell, word)| words[cell as usize] = word);
    let (mut table, mut flood) = (Table { words, is_towards_sources: true }, Flood::default());
    flood.begin(&mut table, maze.least_price(), edge.into_iter().map(|(cell, _)| cell));
    while flood.advance(maze, &mut table).is_some() {}
    true
}

#[inline]
fn best_by_a_neighbour<W: Word>(words: &[W], maze: &Maze, cell: Id) -> W {
    let through = |(by, next): (_, Id)| {
        let beyond = words[next as usize].cost_if_reached()?;
        Some(W::new(beyond + W::cost_of_move(maze, by, next), by))
    };
    maze.moves_from(cell).filter_map(through).min().unwrap_or(W::UNREACHED)
}
