//! One press of a tool, from where it began to where it is now. All of it is one step of undo.

use super::brush::{Change, erasures_along, ice_along, terrain_along, walls_along};
use super::carrying::Carrying;
use super::tool::Tool;
use crate::adventure::{Misplaced, Piece};
use crate::game::board::{Board, End};
use crate::game::prelude::*;

pub(super) struct Stroke {
    pub began: Vec2,
    pub reached: Vec2,
    pub holding: Option<End>,
    pub carrying: Carrying,
    /// Whether it has had its checkpoint, which it takes on its first change.
    pub has_changed: bool,
}

impl Stroke {
    pub fn extend(&mut self, board: &mut Board, tool: Tool, to: Vec2) {
        let (maze, from) = (&board.maze, std::mem::replace(&mut self.reached, to));
        let changes = match (self.holding, tool) {
            (Some(end), _) => return self.carry(board, end, to),
            (_, Tool::Wall) => walls_along(maze, from, to),
            (_, Tool::Solid) => terrain_along(maze, from, to, Terrain::SOLID),
            (_, Tool::Cost(cost)) => {
                terrain_along(maze, from, to, Terrain::ground(cost).unwrap_or(Terrain::MUD))
            }
            (_, Tool::Erase) => erasures_along(maze, &board.pieces, from, to),
            (_, Tool::Ice) => ice_along(maze, from, to),
            _ => return,
        };
        self.apply(board, changes);
    }

    /// A click on the same piece takes it away, and on another replaces that.
    pub fn place(&mut self, board: &mut Board, piece: Piece) -> Result<(), Misplaced> {
        let in_way = board.pieces.iter().find(|other| other.is_in_way_of(piece));
        // There is one key of a shape and one bone of a number, so placing it again moves it.
        let twin = board.pieces.iter().find(|other| other.is_twin_of(piece));
        let removed: Vec<_> = in_way.into_iter().chain(twin).collect();
        let mut changes: Vec<_> = removed.iter().copied().map(Change::RemovePiece).collect();
        if in_way != Some(piece) {
            if matches!(piece, Piece::Dog(_, cell) if cell == board.maze.start_id()) {
                return Err(Misplaced::Taken);
            }
            let mut trial = board.pieces.clone();
            trial.retain(|other| !removed.contains(&other));
            trial.add(&board.maze, piece)?;
            let [one, other] = piece.cells();
            if one != other
                && let Some(side) = board.maze.grid().touching(one, other)
            {
                changes.push(Change::Wall(one, side, false));
            }
            changes.push(Change::AddPiece(piece));
        }
        self.apply(board, changes);
        Ok(())
    }

    fn carry(&mut self, board: &mut Board, end: End, to: Vec2) {
        let maze = &board.maze;
        let Some(cell) = self.carrying.cell_at(maze, to) else { return };
        match end {
            End::Start if cell != maze.start_id() && !board.pieces.has_dog_at(cell) => {}
            End::Goal(_) if !maze.is_goal(cell) => self.holding = Some(End::Goal(cell)),
            End::Start | End::Goal(_) => return,
        }
        let (start, goals) = end.moved_to(maze.grid().cell(cell), maze);
        self.before_change(board);
        match self.carrying {
            Carrying::Edits => board.edit_ends(start, goals),
            Carrying::Moves(_) => board.move_ends(start, goals),
        }
    }

    pub fn apply(&mut self, board: &mut Board, changes: Vec<Change>) {
        for change in changes {
            if change.would_alter(board) {
                self.before_change(board);
                let cells = change.cells(&board.maze);
                let edited = board.edit(cells);
                edited.mark_edited();
                change.apply(Arc::make_mut(&mut edited.maze), &mut edited.pieces);
            }
        }
    }

    pub fn before_change(&mut self, board: &mut Board) {
        if !std::mem::replace(&mut self.has_changed, true) {
            board.checkpoint();
        }
    }
}
