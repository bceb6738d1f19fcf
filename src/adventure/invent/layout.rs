//! Draws a level to a brief, at random. Whether it is any good is for the search to say.

use super::brief::{Brief, Twist};
use crate::adventure::pieces::{Breed, Lock, MOST_YARN, Piece, Pieces};
use crate::generate::{Dice, Recipe};
use crate::maze::{Dir, Id, Maze, Terrain};
use crate::solve::Solver;

/// A cat gets past a dog by going round a loop, so there must be many.
const CELLS_A_LOOP: u32 = 6;
const CELLS_A_PUDDLE: u32 = 12;
const PUDDLE_COST: u8 = 3;
const OPEN_ICE_PERCENT: u32 = 60;
/// A piece goes to the loneliest of so many random cells.
const PLACES_TRIED: usize = 4;

/// The level without its dogs.
pub(super) fn lay_out(brief: &Brief, dice: &mut Dice) -> (Maze, Pieces) {
    let mut draft = Draft::carve(brief, dice);
    let gates = draft.divide(brief.keys);
    draft.open_loops();
    match brief.twist {
        Twist::Ice => draft.freeze(),
        Twist::Portal => draft.add_portal(),
        Twist::Fog => draft.pieces.fog = true,
        Twist::None | Twist::Hexagons => {}
    }
    if brief.breeds.iter().any(|breed| matches!(breed, Breed::Bfs | Breed::Astar)) {
        draft.add_puddles();
    }
    for (room, (lock, [before, after])) in Lock::all().zip(gates).enumerate() {
        draft.add(Piece::gate(lock, before, after));
        draft.scatter(Some(room), |cell| Piece::Key(lock, cell));
    }
    (0..MOST_YARN).for_each(|_| draft.scatter(None, Piece::Yarn));
    (draft.maze, draft.pieces)
}

pub(super) fn with_dogs(maze: &Maze, quiet: &Pieces, brief: &Brief, dice: &mut Dice) -> Pieces {
    let mut pieces = quiet.clone();
    let is_fair = |&cell: &Id| {
        distance(maze, cell, maze.start_id()) >= 3
            && maze.terrain(cell) == Terrain::FLOOR
            && !maze.is_goal(cell)
    };
    let mut free: Vec<_> = maze.grid().ids().filter(is_fair).collect();
    for &breed in &brief.breeds {
        while dice
            .take(&mut free)
            .is_some_and(|at| pieces.add(maze, Piece::Dog(breed, at)).is_err())
        {}
    }
    pieces
}

fn distance(maze: &Maze, one: Id, other: Id) -> u32 {
    let (one, other) = (maze.grid().cell(one), maze.grid().cell(other));
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
}

struct Draft<'a> {
    maze: Maze,
    pieces: Pieces,
    /// For each cell, how many gates lie between it and the start.
    rooms: Vec<usize>,
    /// The cells that have something on them.
    taken: Vec<Id>,
    dice: &'a mut Dice,
}

impl<'a> Draft<'a> {
    /// A perfect maze that is crossed from left to right.
    fn carve(brief: &Brief, dice: &'a mut Dice) -> Self {
        let generator = "growing-tree".parse().expect("it is a generator");
        let recipe = Recipe::new(generator, brief.width, brief.height, dice.below(u32::MAX).into());
        let recipe = recipe.with_shape(brief.shape()).with_branching(20);
        let mut maze = recipe.generate().expect("a brief has a valid size");
        let [start, goal] =
            [0, brief.width - 1].map(|x| maze.grid().at(x, dice.below(brief.height)));
        maze.place_ends(start, &[goal]);
        let rooms = vec![0; maze.grid().len() as usize];
        Self { maze, pieces: Pieces::default(), rooms, taken: vec![start, goal], dice }
    }

    /// Chooses places for gates along the one route, which cut the maze into rooms.
    fn divide(&mut self, gates: usize) -> Vec<[Id; 2]> {
        let outcome = Solver::BFS.solve(&self.maze).expect("only jps refuses a maze");
        let route = outcome.route().expect("a perfect maze has a route").ids();
        let mut steps: Vec<_> = (route.len() / 3..route.len() - 1).collect();
        let mut chosen = self.dice.take_many(&mut steps, gates);
        chosen.sort();
        let gates: Vec<_> = chosen.into_iter().map(|step| [route[step], route[step + 1]]).collect();
        for &[before, after] in &gates {
            let mut behind = vec![(before, after)];
            while let Some((from, cell)) = behind.pop() {
                self.rooms[cell as usize] += 1;
                let onward = self.maze.moves_from(cell).filter(|&(_, next)| next != from);
                behind.extend(onward.map(|(_, next)| (cell, next)));
            }
        }
        gates
    }

    /// The walls that can come down without making a way round a gate.
    fn walls_within_rooms(&self) -> Vec<(Id, Dir, Id)> {
        let grid = self.maze.grid();
        let walls = grid.ids().flat_map(|cell| {
            let sides = self.maze.walls(cell).among(self.maze.sides(cell));
            sides.into_iter().map(move |side| (cell, side, grid.step(cell, side)))
        });
        let room = |cell: Id| self.rooms[cell as usize];
        walls.filter(|&(cell, _, beyond)| cell < beyond && room(cell) == room(beyond)).collect()
    }

    fn open_loops(&mut self) {
        let (mut walls, loops) = (self.walls_within_rooms(), self.maze.grid().len() / CELLS_A_LOOP);
        for (cell, side, _) in self.dice.take_many(&mut walls, loops as usize) {
            self.maze.set_side(cell, side, false);
        }
    }

    /// A pond across the middle, with few enough walls on it for long slides.
    fn freeze(&mut self) {
        let grid = *self.maze.grid();
        let (top, rows) = (self.dice.below(2), grid.height() - 1);
        let is_pond = |id| {
            let cell = grid.cell(id);
            (1..grid.width() - 1).contains(&cell.x) && (top..top + rows).contains(&cell.y)
        };
        for (cell, side, beyond) in self.walls_within_rooms() {
            if is_pond(cell) && is_pond(beyond) && self.dice.percent(OPEN_ICE_PERCENT) {
                self.maze.set_side(cell, side, false);
            }
        }
        for cell in grid.ids().filter(|&cell| is_pond(cell)) {
            // The rest is firm ground to stop on.
            if self.dice.percent(80) {
                self.add(Piece::Ice(cell));
            }
        }
    }

    fn add_portal(&mut self) {
        if let (Some(one), Some(other)) = (self.take_cell(Some(0)), self.take_cell(Some(0))) {
            let grid = *self.maze.grid();
            self.maze.add_portal(grid.cell(one), grid.cell(other)).ok();
        }
    }

    fn add_puddles(&mut self) {
        let is_bare =
            |&cell: &Id| !self.taken.contains(&cell) && !self.pieces.has(Piece::Ice(cell));
        let mut bare: Vec<_> = self.maze.grid().ids().filter(is_bare).collect();
        let count = (bare.len() as u32).div_ceil(CELLS_A_PUDDLE);
        for cell in self.dice.take_many(&mut bare, count as usize) {
            self.maze.set_terrain(cell, Terrain::ground(PUDDLE_COST).expect("it is a cost"));
        }
    }

    fn scatter(&mut self, room: Option<usize>, piece: impl Fn(Id) -> Piece) {
        if let Some(cell) = self.take_cell(room) {
            self.add(piece(cell));
        }
    }

    /// A free cell, well away from those that are taken.
    fn take_cell(&mut self, room: Option<usize>) -> Option<Id> {
        let is_free = |&cell: &Id| {
            room.is_none_or(|room| self.rooms[cell as usize] == room)
                && self.maze.terrain(cell) == Terrain::FLOOR
                && !self.taken.contains(&cell)
        };
        let mut free: Vec<_> = self.maze.grid().ids().filter(is_free).collect();
        let tried = self.dice.take_many(&mut free, PLACES_TRIED);
        let space = |&cell: &Id| self.taken.iter().map(|&to| distance(&self.maze, cell, to)).min();
        let cell = tried.into_iter().max_by_key(space)?;
        self.taken.push(cell);
        Some(cell)
    }

    fn add(&mut self, piece: Piece) {
        self.pieces.add(&self.maze, piece).expect("its place is free");
    }
}
