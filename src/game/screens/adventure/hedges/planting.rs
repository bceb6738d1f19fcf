//! A board being played: every planting so far, so that undo is free.

use crate::adventure::Pieces;
use crate::adventure::hedges::{Chase, Hedge, Medal, Puzzle, Sealed};
use crate::game::prelude::*;
use crate::game::screens::adventure::day::Day;
use crate::game::screens::adventure::level_id::{HedgesId, LevelId};
use crate::game::storage::Progress;
use crate::game::view::AwaitsArrow;
use crate::game::view::stage::{OnStage, ShownWhole};

#[derive(Component)]
#[require(OnStage, ShownWhole, AwaitsArrow)]
pub(crate) struct Planting {
    pub id: LevelId,
    pub puzzle: Puzzle,
    /// For a copy in Edit.
    pub pieces: Pieces,
    /// In the order that they were planted.
    pub hedges: Vec<Hedge>,
    /// What the dogs would do with those hedges.
    pub chase: Chase,
    earlier: Vec<Vec<Hedge>>,
    /// Why the last thing asked for was not done.
    pub refusal: Option<Refusal>,
    /// The highest score that the dogs were released on, before the best was shown.
    pub earned: Option<i32>,
    /// For a board that has no record to say so.
    pub(super) was_best_shown: bool,
    /// In seconds of the real clock.
    pub(super) began: f32,
    pub begun_on: Day,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Refusal {
    Seals(Hedge, Sealed),
    NoneLeft,
    NoRoom,
}

/// The hedges have changed.
#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum Replanted {
    Planted(Hedge),
    Lifted(Hedge),
    /// By undo, by lifting them all, or by showing the best.
    Replaced,
}

impl Planting {
    pub(super) fn new(id: LevelId, puzzle: Puzzle, pieces: Pieces, began: f32) -> Self {
        Self {
            id,
            chase: puzzle.chase(&[]).expect("an empty board has a way"),
            puzzle,
            pieces,
            hedges: Vec::new(),
            earlier: Vec::new(),
            refusal: None,
            earned: None,
            was_best_shown: false,
            began,
            begun_on: Day::today(),
        }
    }

    pub fn hedges_left(&self) -> usize {
        self.puzzle.rules.hedges as usize - self.hedges.len()
    }

    /// The hedges with this one planted or, if it stands, lifted.
    pub(super) fn toggled(&self, hedge: Hedge) -> Vec<Hedge> {
        let others = self.hedges.iter().copied().filter(|&other| other != hedge);
        others.chain((!self.hedges.contains(&hedge)).then_some(hedge)).collect()
    }

    pub(super) fn toggle(&mut self, hedge: Hedge) -> Result<Replanted, Refusal> {
        let is_lifted = self.hedges.contains(&hedge);
        if !hedge.fits(&self.puzzle.maze) {
            return Err(Refusal::NoRoom);
        } else if !is_lifted && self.hedges_left() == 0 {
            return Err(Refusal::NoneLeft);
        }
        self.replace(self.toggled(hedge)).map_err(|sealed| Refusal::Seals(hedge, sealed))?;
        Ok(if is_lifted { Replanted::Lifted(hedge) } else { Replanted::Planted(hedge) })
    }

    /// It is one step of undo.
    pub(super) fn replace(&mut self, hedges: Vec<Hedge>) -> Result<(), Sealed> {
        (self.chase, self.refusal) = (self.puzzle.chase_or_why(&hedges)?, None);
        if hedges != self.hedges {
            self.earlier.push(std::mem::replace(&mut self.hedges, hedges));
        }
        Ok(())
    }

    /// Says whether there was anything to undo.
    pub(super) fn undo(&mut self) -> bool {
        let Some(hedges) = self.earlier.pop() else { return false };
        self.chase = self.puzzle.chase(&hedges).expect("they have stood before");
        (self.hedges, self.refusal) = (hedges, None);
        true
    }

    pub(super) fn to_beat(&self) -> Option<i32> {
        if let LevelId::Hedges(HedgesId::Shared { to_beat }) = self.id { to_beat } else { None }
    }

    /// Marks, among what is done, a board whose best has been shown.
    pub(super) fn shown_key(&self) -> Option<String> {
        Some(format!("shown/{}", self.id.key()?))
    }

    pub(super) fn has_seen_best(&self, progress: &Progress) -> bool {
        self.was_best_shown || self.shown_key().is_some_and(|key| progress.done.contains(&key))
    }

    /// Whether a copy, which would show its best, could spoil a medal that counts.
    pub fn is_secret(&self, progress: &Progress) -> bool {
        let is_settled =
            self.has_seen_best(progress) || self.id.medal(progress) == Some(Medal::Crown);
        !self.id.is_on_the_board() && !is_settled
    }
}
