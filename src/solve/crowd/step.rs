//! The loop of PIBT. A chain of pushes can be as long as the crowd, so it has a stack of its own.

use super::places::{Mover, Places, State};
use super::units::Team;
use crate::maze::{Dir, Dirs, Id};

pub(super) struct Step<'a> {
    pub places: &'a mut Places,
    pub teams: &'a [Team<'a>],
    /// The first unit of another team that the present chain of pushes could not move.
    pub cornered: Option<u32>,
    pub attempts: &'a mut Vec<Attempt>,
}

/// A unit that is choosing its move.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub unit: u32,
    pub untried: Dirs,
    /// The unit that it backs out of a corridor for, and that is to follow it.
    pub lets_out: Option<u32>,
    /// Whether it and all that are pushing it are one tile wide. Each then pushes only one, and
    /// all will move if the last does.
    pub is_in_single_file: bool,
}

impl Step<'_> {
    #[inline(always)]
    pub fn team_of(&self, mover: Mover) -> Team<'_> {
        self.teams[mover.team as usize]
    }

    /// Settles the move of a unit, and of all that it pushes.
    #[inline(always)]
    pub fn decide(&mut self, unit: u32) {
        if self.places.mover(unit).state != State::Undecided {
            return;
        }
        self.begin(unit);
        while let Some(&Attempt { unit, .. }) = self.attempts.last() {
            let mover = self.places.mover(unit);
            if mover.to == mover.at && !self.claim_next_best() {
                self.attempts.pop();
                self.stay(unit);
                continue;
            }
            match self.in_the_way_of(unit) {
                None => self.leave(),
                Some(other) if self.places.mover(other).state == State::Undecided => {
                    self.begin(other)
                }
                Some(_) => self.places.drop_claim(unit),
            }
        }
        if let Some(other) = self.cornered.take() {
            self.give_way(unit, other);
        }
    }

    #[inline(always)]
    fn stay(&mut self, unit: u32) {
        self.places.set_state(unit, State::Stays);
        let team = |unit| self.places.mover(unit).team;
        if self.attempts.first().is_some_and(|first| team(first.unit) != team(unit)) {
            self.cornered = self.cornered.or(Some(unit));
        }
    }

    #[inline(always)]
    fn begin(&mut self, unit: u32) {
        let mover = self.places.mover(unit);
        let Team { map, field } = self.teams[mover.team as usize];
        let best = field.way(mover.at).map(|by| (by, map.follow(mover.at, by)));
        let lets_out = best.and_then(|(_, ahead)| self.one_to_let_out(mover, ahead));
        // Most units find the way of their field clear, and need look no further.
        if let Some((by, ahead)) = best
            && mover.width == 1
            && lets_out.is_none()
            && self.places.is_clear(ahead)
            && !self.would_cross(mover, by)
        {
            self.places.claim(unit, ahead);
            return self.places.set_state(unit, State::Leaves);
        }
        let untried = self.ways_worth_trying(mover, self.attempts.is_empty() && lets_out.is_none());
        if untried.is_empty() {
            return self.stay(unit);
        }
        let is_in_single_file =
            mover.width == 1 && self.attempts.last().is_none_or(|pusher| pusher.is_in_single_file);
        self.attempts.push(Attempt { unit, untried, lets_out, is_in_single_file });
        self.places.set_state(unit, State::Choosing);
    }

    #[inline(always)]
    fn leave(&mut self) {
        let Some(Attempt { unit, lets_out, .. }) = self.attempts.pop() else { return };
        self.places.set_state(unit, State::Leaves);
        if let Some(follower) = lets_out {
            self.pull(follower, self.places.mover(unit).at);
        }
    }

    /// A unit on the tiles that this one has claimed, which stays or has yet to choose.
    #[inline(always)]
    fn in_the_way_of(&self, unit: u32) -> Option<u32> {
        let (places, Mover { to, width, .. }) = (&self.places, self.places.mover(unit));
        let is_in_the_way =
            |other| matches!(places.mover(other).state, State::Undecided | State::Stays);
        let tile =
            places.find_tile(to, width, |tile| places.occupant(tile).is_some_and(is_in_the_way))?;
        places.occupant(tile)
    }

    /// Whether the unit that is choosing may claim a place.
    #[inline(always)]
    pub fn may_claim(&self, attempt: &Attempt, width: u8, place: Id) -> bool {
        // The last of a ring may follow the first, since all of them then move. Two would swap.
        let may_close_ring = attempt.is_in_single_file && self.attempts.len() > 2;
        let holds_on = |other| match self.places.mover(other).state {
            State::Undecided | State::Leaves => false,
            State::Choosing => other != attempt.unit && !may_close_ring,
            State::Stays => true,
        };
        let is_taken =
            |tile| self.places.is_claimed(tile) || self.places.occupant(tile).is_some_and(holds_on);
        self.places.find_tile(place, width, is_taken).is_none()
    }

    /// Whether a move is a diagonal that passes through another unit's. Wide units cannot do that.
    #[inline(always)]
    pub fn would_cross(&self, mover: Mover, by: Dir) -> bool {
        let grid = self.team_of(mover).map.grid();
        grid.is_diagonal(by) && mover.width == 1 && {
            let (across, along) = by.parts();
            let [one, other] = [across, along].map(|side| grid.square_step(mover.at, side));
            let goes = |from: Id, to: Id| {
                let unit = self.places.occupant(from).map(|unit| self.places.mover(unit));
                unit.is_some_and(|unit| (unit.at, unit.to) == (from, to))
            };
            goes(one, other) || goes(other, one)
        }
    }
}
