//! The way by which a search reached each cell, in four bytes a cell.

use crate::game::board::Paged;
use crate::game::prelude::*;
use crate::solve::cost::STRAIGHT;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Way {
    /// The cell itself, where a search began.
    pub parent: Id,
    pub g: Cost,
    pub found_at: FoundAt,
}

/// When a way was found, which breaks ties: the step, and how many that step had found before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct FoundAt {
    pub step: u32,
    pub earlier: u32,
}

/// The usual way comes from the next cell, costs a whole number of moves, and is found as its cell
/// joins the search. Its word holds, from the top, that cost, the side of the parent plus one, and
/// [`FoundAt::earlier`]. Any other way's word is [`UNUSUAL`] plus its place in a list.
#[derive(Clone, Copy)]
pub(super) struct PackedWay(u32);

const UNUSUAL: u32 = 1 << 31;
const MOVES_SHIFT: u32 = 8;
const SIDE_SHIFT: u32 = 4;
const FOUR_BITS: u32 = 15;

pub(super) struct Ways {
    grid: Grid,
    words: Paged<u32>,
    /// The cost is in bytes, so that an entry needs no padding.
    unusual: Vec<([u8; 8], Id, FoundAt)>,
}

impl Ways {
    pub fn new(grid: Grid) -> Self {
        Self { grid, words: Paged::new(grid.len(), 0), unusual: Vec::new() }
    }

    /// `joined` is the step that [`get`](Self::get) will be given for this way, if that is known.
    pub fn pack(&mut self, cell: Id, joined: Option<u32>, way: Way) -> PackedWay {
        let Way { parent, g, found_at } = way;
        let moves = g / STRAIGHT;
        let fits = joined == Some(found_at.step)
            && found_at.earlier <= FOUR_BITS
            && g.is_multiple_of(STRAIGHT)
            && moves < u64::from(UNUSUAL >> MOVES_SHIFT);
        let side = match parent == cell {
            true => Some(0),
            false => self.side_towards(cell, parent).map(|side| u32::from(side.index()) + 1),
        };
        PackedWay(match side {
            Some(side) if fits => {
                (moves as u32) << MOVES_SHIFT | side << SIDE_SHIFT | found_at.earlier
            }
            _ => {
                self.unusual.push((g.to_le_bytes(), parent, found_at));
                UNUSUAL + self.unusual.len() as u32 - 1
            }
        })
    }

    fn side_towards(&self, cell: Id, parent: Id) -> Option<Dir> {
        let leads_there = |&side: &Dir| self.grid.square_step(cell, side) == parent;
        match self.grid.is_square() {
            true => [Dir::RIGHT, Dir::LEFT, Dir::DOWN, Dir::UP].into_iter().find(leads_there),
            false => self.grid.touching(cell, parent),
        }
    }

    /// Gives what it replaced.
    pub fn replace(&mut self, cell: Id, way: PackedWay) -> PackedWay {
        PackedWay(self.words.replace(cell, way.0))
    }

    pub fn get(&self, cell: Id, joined: u32) -> Way {
        let word = self.words.get(cell);
        if let Some(place) = word.checked_sub(UNUSUAL) {
            let (g, parent, found_at) = self.unusual[place as usize];
            return Way { parent, g: Cost::from_le_bytes(g), found_at };
        }
        let side = (word >> SIDE_SHIFT & FOUR_BITS).checked_sub(1);
        Way {
            parent: side.map_or(cell, |side| self.grid.step(cell, Dir::from_index(side as u8))),
            g: Cost::from(word >> MOVES_SHIFT) * STRAIGHT,
            found_at: FoundAt { step: joined, earlier: word & FOUR_BITS },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{FoundAt, Way, Ways};
    use crate::game::prelude::*;
    use crate::generate::Dice;
    use crate::solve::cost::STRAIGHT;

    #[test]
    fn every_way_comes_back_as_it_was_stored_and_the_usual_ones_need_no_list() {
        for shape in Shape::all() {
            let recipe = Recipe::new(Generator::default(), 6, 6, 1).with_shape(shape);
            let maze = recipe.generate().unwrap();
            let (grid, mut dice) = (*maze.grid(), Dice::new(1, 0));
            let mut ways = Ways::new(grid);
            let store = |ways: &mut Ways, cell, way| {
                let packed = ways.pack(cell, Some(7), way);
                ways.replace(cell, packed);
                assert_eq!(ways.get(cell, 7), way);
            };
            for cell in grid.ids() {
                for parent in maze.neighbour_ids(cell).chain([cell]) {
                    let found_at = FoundAt { step: 7, earlier: 15 };
                    store(&mut ways, cell, Way { parent, g: 4_000_000 * STRAIGHT, found_at });
                }
            }
            assert!(ways.unusual.is_empty());
            for _ in 0..2000 {
                let [cell, parent] = [(); 2].map(|()| dice.below(grid.len()));
                let g = Cost::from(dice.below(1 << 24)) * STRAIGHT + Cost::from(dice.below(2));
                let found_at = FoundAt { step: 7 + dice.below(2), earlier: dice.below(20) };
                store(&mut ways, cell, Way { parent, g, found_at });
            }
        }
    }
}
