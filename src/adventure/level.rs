//! One turn of a level: the cat moves, and then the dogs do.

use std::collections::BTreeMap;

use super::dogs::{Dog, map_for_dogs};
use super::pieces::{Breed, Lock, MOST_CELLS, MOST_DOGS, MOST_YARN, Misplaced, Piece, Pieces};
use crate::maze::{Diagonals, Dir, Id, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Go(Dir),
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    Won,
    /// By the dog with this number.
    Caught(u8),
}

/// All that changes as a level is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub cat: Id,
    pub ending: Option<Ending>,
    /// A bit for each ball of yarn, and above those a bit for each key.
    held: u8,
    places: [u16; MOST_DOGS],
    /// How many more turns each dog loses to the mud that it is in.
    wading: [u8; MOST_DOGS],
}

const YARN_BITS: u8 = (1 << MOST_YARN) - 1;

fn key_bit(lock: Lock) -> u8 {
    1 << (MOST_YARN + lock as usize)
}

impl Position {
    pub fn has_key(&self, lock: Lock) -> bool {
        self.held & key_bit(lock) != 0
    }

    pub fn yarn_held(&self) -> usize {
        (self.held & YARN_BITS).count_ones() as usize
    }

    #[cfg(feature = "game")]
    pub fn turns_to_wade(&self, dog: usize) -> u8 {
        self.wading[dog]
    }

    /// So that a search for the fish alone does not tell positions apart by their yarn.
    pub(super) fn forgetting_yarn(self) -> Self {
        Self { held: self.held & !YARN_BITS, ..self }
    }
}

/// What happens in a move, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Cat(Id),
    Dog(usize, Id),
}

/// A maze and its pieces, ready to be played. It remembers what its dogs have worked out.
#[derive(Clone)]
pub(crate) struct Level {
    maze: Maze,
    pieces: Pieces,
    is_ice: Vec<bool>,
    /// For each cell, the bit of what lies there.
    pickups: Vec<u8>,
    gates: BTreeMap<[Id; 2], Lock>,
    dogs: Vec<Dog>,
    map_for_dogs: Maze,
    /// How often a dog has run its solver.
    pub(super) searches: u64,
}

impl Level {
    pub fn new(maze: &Maze, pieces: &Pieces) -> Result<Self, Misplaced> {
        if maze.grid().len() > MOST_CELLS {
            return Err(Misplaced::TooLarge);
        }
        let mut maze = maze.clone();
        maze.set_diagonals(Diagonals::Never);
        let mut pickups = vec![0; maze.grid().len() as usize];
        pieces.yarn().enumerate().for_each(|(ball, cell)| pickups[cell as usize] = 1 << ball);
        pieces.keys().for_each(|(lock, cell)| pickups[cell as usize] = key_bit(lock));
        let mut map = map_for_dogs(&maze, pieces);
        Ok(Self {
            is_ice: maze.grid().ids().map(|cell| pieces.has(Piece::Ice(cell))).collect(),
            gates: pieces.gates().map(|(lock, cells)| (cells, lock)).collect(),
            dogs: pieces.dogs().map(|(breed, cell)| Dog::new(breed, cell, &mut map)).collect(),
            pieces: pieces.clone(),
            map_for_dogs: map,
            searches: 0,
            pickups,
            maze,
        })
    }

    pub fn without_dogs(&self) -> Self {
        let mut quiet = self.clone();
        quiet.pieces.retain(|piece| !matches!(piece, Piece::Dog(..)));
        quiet.dogs.clear();
        quiet
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    pub fn start(&self) -> Position {
        let places = std::array::from_fn(|dog| self.dogs.get(dog).map_or(0, |it| it.first_place));
        let mut start = Position { cat: 0, ending: None, held: 0, places, wading: [0; _] };
        self.enter(&mut start, self.maze.start_id());
        start
    }

    /// Each dog's breed and cell.
    pub fn dogs(&self, at: &Position) -> impl Iterator<Item = (Breed, Id)> {
        self.dogs.iter().zip(at.places).map(|(dog, place)| (dog.breed, dog.cell(place)))
    }

    /// The cells that a dog would go through if the cat stood still, beginning with its own.
    pub fn plan(&mut self, dog: usize, at: &Position) -> Vec<Id> {
        self.dogs[dog].plan(at.places[dog], at.cat, &mut self.map_for_dogs)
    }

    /// Whether yarn or a key still lies in this cell.
    pub fn has_pickup(&self, cell: Id, at: &Position) -> bool {
        self.pickups[cell as usize] & !at.held != 0
    }

    pub fn has_all_yarn(&self, at: &Position) -> bool {
        at.yarn_held() == self.pieces.yarn().count()
    }

    pub fn gate_between(&self, one: Id, other: Id) -> Option<Lock> {
        self.gates.get(&[one.min(other), one.max(other)]).copied()
    }

    /// Every move that is worth trying. A locked gate may still refuse one.
    pub fn moves(&self, at: &Position) -> impl Iterator<Item = Move> + use<> {
        let wait = (!self.dogs.is_empty()).then_some(Move::Wait);
        self.maze.ways_out(at.cat).into_iter().map(Move::Go).chain(wait)
    }

    /// The position after a move and the turns that it took, unless the move cannot be made.
    pub fn play(&mut self, from: Position, chosen: Move) -> Option<(Position, u32)> {
        self.play_and_tell(from, chosen, |_| {})
    }

    pub fn play_and_tell(
        &mut self,
        from: Position,
        chosen: Move,
        mut tell: impl FnMut(Step),
    ) -> Option<(Position, u32)> {
        let (mut at, turns) = self.move_cat(from, chosen, &mut tell)?;
        for _ in 0..turns {
            (0..self.dogs.len()).for_each(|dog| self.move_dog(&mut at, dog, &mut tell));
        }
        Some((at, turns))
    }

    /// The cat's half of a move. A whole slide is one turn, and mud takes as many as it costs.
    pub(super) fn move_cat(
        &self,
        from: Position,
        chosen: Move,
        tell: &mut impl FnMut(Step),
    ) -> Option<(Position, u32)> {
        let mut at = from.ending.is_none().then_some(from)?;
        let Move::Go(dir) = chosen else { return Some((at, 1)) };
        let (first, mut next) = (self.beyond(&at, dir)?, self.beyond(&at, dir));
        while let Some(cell) = next {
            self.enter(&mut at, cell);
            tell(Step::Cat(cell));
            let slides = self.is_ice[cell as usize] && dir != Dir::PORTAL && at.ending.is_none();
            // A ring of ice has no wall to stop at.
            let onward = self.maze.way_towards(cell, dir.heading());
            next = onward
                .and_then(|way| self.beyond(&at, way))
                .filter(|&cell| slides && cell != first);
        }
        Some((at, self.maze.entry_cost(at.cat).into()))
    }

    fn beyond(&self, at: &Position, dir: Dir) -> Option<Id> {
        let next = self.maze.ways_out(at.cat).has(dir).then(|| self.maze.follow(at.cat, dir))?;
        self.gate_between(at.cat, next).is_none_or(|lock| at.has_key(lock)).then_some(next)
    }

    fn enter(&self, at: &mut Position, cell: Id) {
        let catcher = self.dogs(at).position(|(_, dog)| dog == cell);
        at.cat = cell;
        at.ending = match catcher {
            Some(dog) => Some(Ending::Caught(dog as u8)),
            None => self.maze.is_goal(cell).then_some(Ending::Won),
        };
        at.held |= if catcher.is_none() { self.pickups[cell as usize] } else { 0 };
    }

    fn move_dog(&mut self, at: &mut Position, number: usize, tell: &mut impl FnMut(Step)) {
        let (dog, place) = (&mut self.dogs[number], &mut at.places[number]);
        if at.ending.is_some() {
            return;
        } else if at.wading[number] > 0 {
            return at.wading[number] -= 1;
        }
        for _ in 0..dog.breed.steps_a_turn() {
            let next = dog.step(*place, at.cat, &mut self.map_for_dogs, &mut self.searches);
            if std::mem::replace(place, next) == next {
                return;
            }
            let cell = dog.cell(next);
            tell(Step::Dog(number, cell));
            at.ending = (cell == at.cat).then_some(Ending::Caught(number as u8));
            at.wading[number] = self.maze.entry_cost(cell) - 1;
            if at.ending.is_some() || at.wading[number] > 0 {
                return;
            }
        }
    }
}
