//! How each breed chooses its steps: by running the solver that it is named after.
//!
//! Dogs pass no gate, take no portal and do not slide, so the map that they search never changes.
//! They do take tunnels.

use std::iter::successors;

use super::pieces::{Breed, Pieces};
use crate::maze::{Id, Maze};
use crate::solve::{Event, Heuristic, Solver};

/// How much of a patrol is shown as its plan.
const STEPS_AHEAD: usize = 8;
const NOT_ASKED_YET: u16 = u16::MAX;

impl Breed {
    pub fn solver(self) -> Solver {
        let solver: Solver = self.name().parse().expect("a breed is named after a solver");
        // By the straight line, "nearer" is what a player can see at a glance.
        if self == Self::Greedy { solver.with_heuristic(Heuristic::Euclidean) } else { solver }
    }

    pub fn steps_a_turn(self) -> u32 {
        if self == Self::Greedy { 2 } else { 1 }
    }
}

/// The maze as dogs know it.
pub(super) fn map_for_dogs(maze: &Maze, pieces: &Pieces) -> Maze {
    let mut map = maze.clone();
    maze.portal_ids().iter().for_each(|&[end, _]| map.remove_portal_at(end));
    for (_, [one, other]) in pieces.gates() {
        maze.grid().touching(one, other).into_iter().for_each(|side| map.set_side(one, side, true));
    }
    map
}

/// A dog's *place* is its cell or, for a wall follower, how far along its patrol it is.
#[derive(Clone)]
pub(super) struct Dog {
    pub breed: Breed,
    pub first_place: u16,
    mind: Mind,
}

#[derive(Clone)]
enum Mind {
    /// After the last cell it goes on from the one at `again_from`.
    Patrols { cells: Vec<Id>, again_from: u16 },
    /// For each cell of the cat, the step from each cell. A search asks for the same ones often.
    Chases { steps: Vec<Vec<u16>> },
}

impl Dog {
    pub fn new(breed: Breed, start: Id, map: &mut Maze) -> Self {
        if breed != Breed::WallFollower {
            let steps = vec![Vec::new(); map.grid().len() as usize];
            return Self { breed, first_place: start as u16, mind: Mind::Chases { steps } };
        }
        // With no goal to find, it walks until it is back where it first touched the wall.
        map.place_ends(start, &[]);
        let mut cells = cells_taken(breed.solver(), map, u32::MAX);
        let again_from = cells.iter().position(|cell| Some(cell) == cells.last()).unwrap_or(0);
        cells.truncate((cells.len() - 1).max(again_from + 1));
        Self { breed, first_place: 0, mind: Mind::Patrols { cells, again_from: again_from as u16 } }
    }

    pub fn cell(&self, place: u16) -> Id {
        match &self.mind {
            Mind::Patrols { cells, .. } => cells[usize::from(place)],
            Mind::Chases { .. } => place.into(),
        }
    }

    /// Its place after one more step. Asking a solver adds to `searches`.
    pub fn step(&mut self, place: u16, cat: Id, map: &mut Maze, searches: &mut u64) -> u16 {
        let steps = match &mut self.mind {
            Mind::Patrols { cells, .. } if usize::from(place) + 1 < cells.len() => {
                return place + 1;
            }
            Mind::Patrols { again_from, .. } => return *again_from,
            Mind::Chases { steps } => &mut steps[cat as usize],
        };
        steps.resize(map.grid().len() as usize, NOT_ASKED_YET);
        let step = &mut steps[usize::from(place)];
        if *step == NOT_ASKED_YET {
            *searches += 1;
            *step = chase(self.breed, place.into(), cat, map).map_or(place, |cell| cell as u16);
        }
        *step
    }

    /// The cells that it would go through if the cat stood still, beginning with its own.
    pub fn plan(&mut self, place: u16, cat: Id, map: &mut Maze) -> Vec<Id> {
        let most = if self.breed == Breed::WallFollower { STEPS_AHEAD + 1 } else { usize::MAX };
        let onward =
            |&place: &u16| Some(self.step(place, cat, map, &mut 0)).filter(|&to| to != place);
        let places: Vec<_> = successors(Some(place), onward).take(most).collect();
        places.into_iter().map(|place| self.cell(place)).collect()
    }
}

/// The next cell on the way to the cat, if the dog knows of one.
fn chase(breed: Breed, from: Id, cat: Id, map: &mut Maze) -> Option<Id> {
    map.place_ends(from, &[cat]);
    if breed != Breed::Greedy {
        return breed.solver().solve(map).ok()?.route()?.ids().get(1).copied();
    }
    // It has no open list to go back to, so it stops where its solver would turn away.
    let distance = |cell| {
        let ([x, y], [cat_x, cat_y]) =
            (map.grid().exact_centre(cell), map.grid().exact_centre(cat));
        (x - cat_x) * (x - cat_x) + (y - cat_y) * (y - cat_y)
    };
    let next = *cells_taken(breed.solver(), map, 2).get(1)?;
    (distance(next) < distance(from) - 1e-9).then_some(next)
}

fn cells_taken(solver: Solver, map: &Maze, steps: u32) -> Vec<Id> {
    let (mut begun, mut events) = (solver.begin(map).expect("only jps refuses a maze"), Vec::new());
    begun.search.record(map, steps, &mut events);
    let taken = |event| if let Event::Taken { cell, .. } = event { Some(cell) } else { None };
    events.into_iter().filter_map(taken).collect()
}
