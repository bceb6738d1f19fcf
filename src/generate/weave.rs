//! Weaving: lays down crossings before a generator joins up the rest of the maze.
//!
//! It first finds as many places as it can, in random order, and then builds on the wanted share of
//! them. A crossing joins its bridge to two neighbours, and the other two to each other, so a place
//! is passed over if that would close a loop.

use super::dice::Sampler;
use super::extras::share;
use super::spec::BeginWoven;
use super::stage::shade_by_visit;
use super::{Act, Dice, Progress, Shade, Stage};
use crate::maze::{Dir, Dirs, Id, Maze, Sets};

pub(super) struct Weave {
    percent: u32,
    generator: BeginWoven,
    surveyed: Id,
    untried: Vec<Id>,
    /// Whether a cell is a place, or shares a side with one.
    is_taken: Vec<bool>,
    /// Each place, with a side that its tunnel would pass under.
    places: Vec<(Id, Dir)>,
    /// What all the places would connect.
    planned: Sets,
    sampler: Sampler,
    /// What the crossings that are built connect.
    built: Sets,
}

impl Weave {
    pub const NAME: &str = "weave";

    pub fn new(maze: &Maze, percent: u32, generator: BeginWoven) -> Self {
        let cells = maze.grid().len();
        Self {
            percent,
            generator,
            surveyed: 0,
            untried: Vec::new(),
            is_taken: vec![false; cells as usize],
            places: Vec::new(),
            planned: Sets::new(cells),
            sampler: Sampler { wanted: 0, left: 0 },
            built: Sets::new(cells),
        }
    }

    fn try_place(&mut self, maze: &Maze, cell: Id, dice: &mut Dice) {
        if self.is_taken[cell as usize] {
            return;
        }
        let mut roots = sides_of(maze, cell, Dir::RIGHT).map(|next| self.planned.root(next));
        roots.sort_unstable();
        if roots.windows(2).any(|pair| pair[0] == pair[1]) {
            return;
        }
        let side = if dice.percent(50) { Dir::RIGHT } else { Dir::DOWN };
        connect(&mut self.planned, maze, cell, side);
        maze.neighbour_ids(cell).for_each(|next| self.is_taken[next as usize] = true);
        self.places.push((cell, side));
        let left = self.places.len() as u32;
        self.sampler = Sampler { wanted: share(left, self.percent), left };
    }
}

/// Whether all eight cells round it are there. Bridges then leave the edge of a mask as one ring,
/// which every other cell reaches by going straight on, so the maze can still be made whole.
fn is_inland(maze: &Maze, cell: Id) -> bool {
    let is_there = |dir| maze.grid().beyond(cell, dir).is_some_and(|next| maze.is_open(next));
    maze.is_open(cell) && Dirs::COMPASS.into_iter().all(is_there)
}

/// The two mouths of a crossing, and then the two ends of its bridge.
fn sides_of(maze: &Maze, bridge: Id, under: Dir) -> [Id; 4] {
    let over = if under == Dir::RIGHT { Dir::DOWN } else { Dir::RIGHT };
    [under, under.opposite(), over, over.opposite()].map(|side| maze.grid().step(bridge, side))
}

fn connect(sets: &mut Sets, maze: &Maze, bridge: Id, under: Dir) {
    let [mouth, other_mouth, end, other_end] = sides_of(maze, bridge, under);
    for (one, other) in [(mouth, other_mouth), (end, bridge), (bridge, other_end)] {
        sets.join(one, other);
    }
}

impl Stage for Weave {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if self.surveyed < maze.grid().len() {
            self.untried.extend(Some(self.surveyed).filter(|&cell| is_inland(maze, cell)));
            self.surveyed += 1;
            return Progress::Working;
        }
        if let Some(cell) = dice.take(&mut self.untried) {
            self.try_place(maze, cell, dice);
            return Progress::Working;
        }
        let Some((cell, side)) = self.places.pop() else { return Progress::Done };
        if !self.sampler.picks(dice) {
            return Progress::Working;
        }
        maze.build_crossing(cell, side);
        connect(&mut self.built, maze, cell, side);
        Act::Carve.at(cell)
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        shade_by_visit(maze, cell)
    }

    fn successor(&mut self, maze: &Maze) -> Option<Box<dyn Stage>> {
        Some((self.generator)(maze, std::mem::replace(&mut self.built, Sets::new(0))))
    }
}
