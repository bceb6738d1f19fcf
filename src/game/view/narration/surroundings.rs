//! A cell in words: what is in it, which ways are open and how far, and where the goal lies.

use bevy::math::FloatOrd;

use crate::adventure::Piece;
use crate::game::board::centre_of;
use crate::game::player::{key_for, way_towards};
use crate::game::prelude::*;
use crate::maze::Dirs;

pub(crate) struct Surroundings<'a> {
    pub maze: &'a Maze,
    /// Those of a level, where they are now.
    pub pieces: &'a [Piece],
    pub may_see: &'a dyn Fn(Id) -> bool,
}

impl Surroundings<'_> {
    /// "3,2, mud. Open: right 4, down 1."
    pub fn cell_in_words(&self, cell: Id) -> String {
        let things = [cell_name(self.maze, cell)].into_iter().chain(self.things_in(cell));
        let place = t!("sentence", words = things.collect::<Vec<_>>().join(&t!("list-comma")));
        if !(self.may_see)(cell) || !self.maze.is_open(cell) {
            return place;
        }
        let ways = self.maze.ways_out(cell).into_iter().filter(|&way| way != Dir::PORTAL);
        let runs: Vec<String> = ways.map(|way| self.run_in_words(cell, way)).collect();
        let ways = runs.join(&t!("list-comma"));
        format!("{place} {}", if runs.is_empty() { t!("ways-none") } else { t!("ways-open", ways) })
    }

    /// The same, and then "Goal: right 5, down 3."
    pub fn walker_in_words(&self, cell: Id) -> String {
        let centre = |cell| centre_of(self.maze.grid(), cell);
        let goals = self.maze.goal_ids().iter().copied();
        let nearest = goals.min_by_key(|&goal| FloatOrd(centre(goal).distance(centre(cell))));
        let goal = nearest
            .filter(|&goal| goal != cell)
            .map(|goal| t!("goal-lies", offset = offset_in_words(self.maze, cell, goal)));
        [self.cell_in_words(cell)].into_iter().chain(goal).collect::<Vec<_>>().join(" ")
    }

    pub fn things_in(&self, cell: Id) -> Vec<String> {
        let maze = self.maze;
        // The ends show through fog.
        let mut things = Vec::from_iter((cell == maze.start_id()).then(|| t!("legend-start")));
        things.extend(maze.is_goal(cell).then(|| t!("legend-goal")));
        if !(self.may_see)(cell) {
            things.push(t!("thing-fog"));
            return things;
        }
        let cost = maze.entry_cost(cell);
        things.extend((!maze.is_open(cell)).then(|| t!("thing-solid")));
        things.extend((maze.is_open(cell) && cost > 1).then(|| t!("thing-mud", cost)));
        things.extend(maze.is_bridge(cell).then(|| t!("legend-bridge")));
        things.extend(maze.partner(cell).map(|end| match (self.may_see)(end) {
            true => t!("thing-portal-to", cell = cell_name(maze, end)),
            false => t!("thing-portal"),
        }));
        let here = self.pieces.iter().filter(|piece| piece.cells() == [cell; 2]);
        things.extend(here.map(|&piece| Self::piece_name(piece)));
        things
    }

    pub fn piece_name(piece: Piece) -> String {
        match piece {
            Piece::Ice(_) => t!("tool-ice").to_lowercase(),
            Piece::Yarn(_) => t!("tool-yarn").to_lowercase(),
            Piece::Key(lock, _) => t!(format!("tool-key-{lock}")).to_lowercase(),
            Piece::Gate(lock, _) => t!(format!("tool-gate-{lock}")).to_lowercase(),
            Piece::Bone(number, _) => t!("tool-bone", number).to_lowercase(),
            Piece::Dog(breed, _) => t!("thing-dog", name = solver_name(breed.solver())),
        }
    }

    /// The key that takes this way, and how often it can be pressed.
    fn run_in_words(&self, from: Id, way: Dir) -> String {
        let (maze, key) = (self.maze, key_for(self.maze, from, way));
        let direction = direction_name(key);
        let (mut passed, mut cell, mut onward) = (HashSet::from([from]), from, Some(way));
        // A ring with no wall across it comes back round.
        while let Some(next) =
            onward.map(|way| maze.follow(cell, way)).filter(|&it| passed.insert(it))
        {
            let (count, between) = (passed.len() - 2, [cell.min(next), cell.max(next)]);
            if let Some(&gate) = self.pieces.iter().find(|piece| piece.cells() == between) {
                return t!("run-to-gate", direction, count, gate = Self::piece_name(gate));
            }
            if !(self.may_see)(next) {
                return t!("run-into-fog", direction, count = count + 1);
            }
            (cell, onward) = (next, way_towards(maze, next, key));
        }
        t!("run-of-cells", direction, count = passed.len() - 1)
    }
}

pub(crate) fn direction_name(compass: Dir) -> String {
    t!(format!("direction-{}", compass.index()))
}

/// As the crow flies, in cells: "right 5, down 3".
pub(crate) fn offset_in_words(maze: &Maze, from: Id, to: Id) -> String {
    let offset = (centre_of(maze.grid(), to) - centre_of(maze.grid(), from)).round();
    let parts = [(offset.x, [Dir::LEFT, Dir::RIGHT]), (offset.y, [Dir::UP, Dir::DOWN])];
    let parts = parts.into_iter().filter(|(length, _)| *length != 0.0).map(|(length, dirs)| {
        let direction = direction_name(dirs[usize::from(length > 0.0)]);
        t!("run-of-cells", direction, count = length.abs() as u32)
    });
    parts
        .reduce(|first, second| first + &t!("list-comma") + &second)
        .unwrap_or_else(|| t!("offset-none"))
}

/// The keys that walk through these cells: "right, right, down".
pub(crate) fn moves_in_words(maze: &Maze, cells: &[Id]) -> String {
    let keys = cells.windows(2).filter_map(|pair| {
        Some(match maze.move_between(pair[0], pair[1])? {
            Dir::PORTAL => t!("direction-portal"),
            way => direction_name(key_for(maze, pair[0], way)),
        })
    });
    keys.collect::<Vec<_>>().join(&t!("list-comma"))
}

/// Whether there is a choice of ways on. Cutting a corner is none.
pub(crate) fn is_junction(maze: &Maze, cell: Id) -> bool {
    let corners = if maze.grid().is_square() { Dirs::DIAGONAL } else { Dirs::from_bits(0) };
    maze.ways_out(cell).without(corners).len() > 2
}
