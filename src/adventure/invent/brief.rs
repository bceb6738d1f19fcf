//! What a level of some difficulty is to have in it.

use crate::adventure::Breed;
use crate::generate::Dice;
use crate::maze::Shape;

/// Beyond this, levels are new but no harder.
const HARDEST: u32 = 30;

/// A level has one, so that it is about something.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Twist {
    None,
    Ice,
    Portal,
    Hexagons,
    Fog,
}

/// Each with the difficulty that brings it in.
const TWISTS: [(Twist, u32); 5] =
    [(Twist::None, 0), (Twist::Ice, 2), (Twist::Portal, 4), (Twist::Hexagons, 9), (Twist::Fog, 12)];
const BREEDS: [(Breed, u32); 4] =
    [(Breed::WallFollower, 0), (Breed::Greedy, 0), (Breed::Bfs, 3), (Breed::Astar, 6)];

pub(super) struct Brief {
    pub width: u32,
    pub height: u32,
    pub twist: Twist,
    pub keys: usize,
    pub breeds: Vec<Breed>,
    /// At least so many more than the best play would take without them.
    pub turns_lost_to_dogs: u32,
}

impl Brief {
    pub fn roll(difficulty: u32, dice: &mut Dice) -> Self {
        let difficulty = difficulty.min(HARDEST);
        let twist = dice.take(&mut brought_in(TWISTS, difficulty)).unwrap_or(Twist::None);
        // In the dark, one dog is enough to keep in mind.
        let dogs = if twist == Twist::Fog { 1 } else { 1 + (difficulty + dice.below(8)) / 15 };
        Self {
            width: 6 + difficulty / 6,
            height: 4 + (difficulty + 3) / 9,
            keys: ((difficulty + dice.below(10)) / 13) as usize,
            breeds: dice.take_many(&mut brought_in(BREEDS, difficulty), dogs as usize),
            turns_lost_to_dogs: 2 + difficulty / 3,
            twist,
        }
    }

    pub fn shape(&self) -> Shape {
        if self.twist == Twist::Hexagons { Shape::Hex } else { Shape::Square }
    }
}

fn brought_in<T>(table: impl IntoIterator<Item = (T, u32)>, difficulty: u32) -> Vec<T> {
    table.into_iter().filter(|&(_, from)| from <= difficulty).map(|(it, _)| it).collect()
}
