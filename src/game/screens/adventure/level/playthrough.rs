//! A level being played: every position so far, so that undo is free.

use crate::adventure::{Level, Move, Piece, Position, Step, par};
use crate::game::prelude::*;
use crate::game::screens::adventure::day::Day;
use crate::game::screens::adventure::level_id::LevelId;
use crate::game::storage::Progress;
use crate::game::view::stage::OnStage;

#[derive(Component)]
#[require(OnStage)]
pub(crate) struct Playthrough {
    pub id: LevelId,
    pub level: Level,
    /// Each position, with the turns that had been taken by then.
    history: Vec<(Position, u32)>,
    /// The moves between those.
    chosen: Vec<Move>,
    pub par: Par,

    pub is_hinted: bool,
    /// Whether the player has been told what a hint costs.
    pub is_warned: bool,
    /// The name of a message about the last thing asked for.
    pub remark: Option<&'static str>,
    /// In seconds of the real clock. It is negative for a level that was begun before the launch.
    pub began: f32,
    /// A daily level that runs past midnight is not late.
    pub begun_on: Day,
}

pub(crate) enum Par {
    Searching(Job<Option<u32>>),
    /// `None` where the search found no win with all the yarn.
    Known(Option<u32>),
}

/// A move has been made.
#[derive(Event)]
pub(super) struct Moved {
    pub chosen: Move,
    pub steps: Vec<Step>,
}

/// Moves have been taken back.
#[derive(Event)]
pub(super) struct Rewound;

impl Playthrough {
    pub(super) fn new(id: LevelId, level: Level, began: f32) -> Self {
        let mut copy = level.clone();
        Self {
            id,
            history: vec![(level.start(), 0)],
            chosen: Vec::new(),
            par: Par::Searching(Job::start(async move { par(&mut copy).await })),

            is_hinted: false,
            is_warned: false,
            remark: None,
            began,
            begun_on: Day::today(),
            level,
        }
    }

    pub fn now(&self) -> Position {
        self.history[self.moves()].0
    }

    /// How many can be undone.
    pub fn moves(&self) -> usize {
        self.history.len() - 1
    }

    pub(super) fn chosen(&self) -> &[Move] {
        &self.chosen
    }

    pub fn turns(&self) -> u32 {
        self.history[self.moves()].1
    }

    pub fn par(&self) -> Option<u32> {
        if let Par::Known(par) = self.par { par } else { None }
    }

    /// Whether the star for par can still be won, as far as hints and the count of turns go.
    pub fn is_within_par(&self) -> bool {
        !self.is_hinted && self.par().is_some_and(|par| self.turns() <= par)
    }

    /// Whether to see all of it would spoil a level whose stars count.
    pub fn is_secret(&self, progress: &Progress) -> bool {
        self.level.pieces().fog && !self.id.is_on_the_board() && !self.id.is_won(progress)
    }

    /// The pieces as they stand now: the dogs where they are, and nothing that has been picked up.
    pub(super) fn pieces_now(&self) -> Vec<Piece> {
        let (level, now) = (&self.level, self.now());
        let is_left = |piece: &Piece| match *piece {
            Piece::Yarn(cell) | Piece::Key(_, cell) => level.has_pickup(cell, &now),
            Piece::Dog(..) | Piece::Bone(..) => false,
            Piece::Ice(_) | Piece::Gate(..) => true,
        };
        let dogs = level.dogs(&now).map(|(breed, cell)| Piece::Dog(breed, cell));
        level.pieces().iter().filter(is_left).chain(dogs).collect()
    }

    pub(super) fn play(&mut self, chosen: Move) -> Option<Moved> {
        let (from, mut steps) = (self.now(), Vec::new());
        let (next, turns) = self.level.play_and_tell(from, chosen, |step| steps.push(step))?;
        self.history.push((next, self.turns() + turns));
        self.chosen.push(chosen);

        self.remark = None;
        Some(Moved { chosen, steps })
    }

    /// Keeps only so many moves.
    pub(super) fn rewind_to(&mut self, moves: usize) -> Rewound {
        self.history.truncate(moves + 1);
        self.chosen.truncate(moves);
        self.remark = None;
        Rewound
    }
}
