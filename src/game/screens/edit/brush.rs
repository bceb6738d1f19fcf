//! What each tool does along a straight piece of a stroke, on any shape.

use crate::adventure::{Piece, Pieces};
use crate::game::board::{
    Snapshot, cell_under, centre_of, distance_to, places_between, side_line, wall_under,
};
use crate::game::prelude::*;

/// How near the eraser must come to a wall.
const ERASER_REACH: f32 = 0.2;

#[derive(Clone, Copy)]
pub(super) enum Change {
    Wall(Id, Dir, bool),
    Terrain(Id, Terrain),
    RemovePortal(Id),
    /// Makes a crossing there, with its tunnel under that side.
    Bridge(Id, Dir),
    RemoveTunnel(Id),
    AddPiece(Piece),
    RemovePiece(Piece),
}

impl Change {
    pub fn would_alter(self, Snapshot { maze, pieces, .. }: &Snapshot) -> bool {
        let is_end = |cell| cell == maze.start_id() || maze.is_goal(cell);
        match self {
            Self::Wall(cell, side, standing) => maze.walls(cell).has(side) != standing,
            Self::Terrain(cell, Terrain::SOLID) if is_end(cell) => false,
            Self::Terrain(cell, terrain) => maze.terrain(cell) != terrain,
            Self::RemovePortal(cell) => maze.has_portal(cell),
            Self::Bridge(cell, side) => !maze.rails(cell).has(side),
            Self::RemoveTunnel(cell) => maze.is_bridge(cell),
            Self::AddPiece(piece) => pieces.clone().add(maze, piece).is_ok(),
            Self::RemovePiece(piece) => pieces.has(piece),
        }
    }

    /// The cells that it alters. A link goes with either of its ends.
    pub fn cells(self, maze: &Maze) -> Vec<Id> {
        match self {
            Self::Wall(cell, side, _) => vec![cell, maze.grid().step(cell, side)],
            Self::Terrain(cell, _) | Self::RemovePortal(cell) => {
                maze.linked_ids(cell).chain(maze.bridges_beside(cell)).chain([cell]).collect()
            }
            Self::Bridge(cell, _) | Self::RemoveTunnel(cell) => {
                maze.neighbour_ids(cell).chain([cell]).collect()
            }
            Self::AddPiece(piece) | Self::RemovePiece(piece) => piece.cells().into(),
        }
    }

    pub fn apply(self, maze: &mut Maze, pieces: &mut Pieces) {
        match self {
            Self::Wall(cell, side, standing) => maze.set_side(cell, side, standing),
            Self::Terrain(cell, terrain) => maze.set_terrain(cell, terrain),
            Self::RemovePortal(cell) => maze.remove_portal_at(cell),
            Self::Bridge(cell, side) => maze.build_crossing(cell, side),
            Self::RemoveTunnel(cell) => maze.fill_in(cell),
            Self::AddPiece(piece) => _ = pieces.add(maze, piece),
            Self::RemovePiece(piece) => pieces.retain(|other| other != piece),
        }
        let is_walled_up = |[one, other]: [Id; 2]| {
            let side = if one == other { None } else { maze.grid().touching(one, other) };
            !maze.is_open(one) || side.is_some_and(|side| !maze.exits(one).has(side))
        };
        pieces.retain(|piece| !is_walled_up(piece.cells()));
    }
}

/// What a click with the bridge tool does: it turns a bridge, and otherwise makes one, along the
/// cell's corridor if it is one.
pub(super) fn bridge_at(maze: &Maze, cell: Id) -> Option<Change> {
    let has_room = |&side: &Dir| !maze.rails(cell).has(side) && maze.has_room_to_dig(cell, side);
    let sides = [Dir::DOWN, Dir::RIGHT].into_iter().filter(has_room);
    let rails_standing =
        |&side: &Dir| maze.walls(cell).keep(|it| it == side || it == side.opposite()).len();
    sides.max_by_key(rails_standing).map(|side| Change::Bridge(cell, side))
}

/// The cells under a line. Where it passes through a corner, those round the corner fill the gap.
fn cells_along(maze: &Maze, from: Vec2, to: Vec2) -> Vec<Id> {
    let (mut cells, mut last) = (Vec::new(), None);
    for under in places_between(from, to).map(|place| cell_under(maze, place)) {
        if let Some((mut cell, target)) = last.zip(under).filter(|(cell, target)| cell != target) {
            let gap = |cell| centre_of(maze.grid(), cell).distance(centre_of(maze.grid(), target));
            let nearest =
                |cell| maze.neighbour_ids(cell).min_by(|&a, &b| gap(a).total_cmp(&gap(b)));
            while let Some(next) = nearest(cell).filter(|&next| gap(next) < gap(cell)) {
                cells.push(next);
                cell = next;
            }
        }
        cells.extend(under.filter(|cell| cells.last() != Some(cell)));
        last = under;
    }
    cells
}

/// A wall between every two neighbours whose centres the line passes between, so none can cross it.
pub(super) fn walls_along(maze: &Maze, from: Vec2, to: Vec2) -> Vec<Change> {
    let parts = |[a, b]: [Vec2; 2], [p, q]: [Vec2; 2]| {
        ((b - a).perp_dot(p - a) > 0.0) != ((b - a).perp_dot(q - a) > 0.0)
    };
    let is_crossed = |cell: Id, side| {
        let other = maze.grid().step(cell, side);
        let centres = [cell.min(other), cell.max(other)].map(|end| centre_of(maze.grid(), end));
        parts([from, to], centres) && parts(centres, [from, to])
    };
    let mut walls = Vec::new();
    for under in cells_along(maze, from, to) {
        for cell in maze.neighbour_ids(under).chain([under]) {
            let crossed = maze.sides(cell).keep(|side| is_crossed(cell, side));
            walls.extend(crossed.into_iter().map(|side| Change::Wall(cell, side, true)));
        }
    }
    walls
}

pub(super) fn terrain_along(maze: &Maze, from: Vec2, to: Vec2, terrain: Terrain) -> Vec<Change> {
    cells_along(maze, from, to).into_iter().map(|cell| Change::Terrain(cell, terrain)).collect()
}

pub(super) fn ice_along(maze: &Maze, from: Vec2, to: Vec2) -> Vec<Change> {
    cells_along(maze, from, to).into_iter().map(|cell| Change::AddPiece(Piece::Ice(cell))).collect()
}

/// Clears the cells passed over, and the walls and gates that are crossed or run along.
pub(super) fn erasures_along(maze: &Maze, pieces: &Pieces, from: Vec2, to: Vec2) -> Vec<Change> {
    let mut changes = terrain_along(maze, from, to, Terrain::FLOOR);
    let pieces_at = |mut cells: [Id; 2]| {
        cells.sort_unstable();
        pieces.iter().filter(move |piece| piece.cells() == cells).map(Change::RemovePiece)
    };
    for place in places_between(from, to) {
        let is_near = |corner: Vec2| corner.distance(place) < 0.25;
        let wall = wall_under(maze, place)
            .map(|(cell, side)| (cell, side, side_line(maze.grid(), cell, side)));
        match wall.filter(|(.., line)| distance_to(line, place) <= ERASER_REACH) {
            // Several walls meet at a corner, and only one is meant.
            Some((.., line)) if is_near(line[0]) || is_near(line[line.len() - 1]) => {}
            Some((cell, side, _)) => {
                changes.push(Change::Wall(cell, side, false));
                changes.extend(pieces_at([cell, maze.grid().step(cell, side)]));
            }
            None => {
                let Some(cell) = cell_under(maze, place) else { continue };
                let links = [Change::RemovePortal(cell), Change::RemoveTunnel(cell)];
                changes.extend(pieces_at([cell; 2]).chain(links));
            }
        }
    }
    changes
}
