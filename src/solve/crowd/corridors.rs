//! Letting a unit out of a corridor, after the swap in Okumura's LaCAM*.
//!
//! Pushing alone fails in a dead end, and where a unit's goal is in a corridor that another must
//! pass. So a unit looks down the corridor first. If pushing would never get it past, it backs out to
//! the last junction with the other behind it, and steps aside there.

use super::places::{Mover, State};
use super::step::Step;
use super::units::Team;
use crate::maze::Id;

/// Where a corridor leads from one of its cells.
enum Onward {
    DeadEnd,
    To(Id),
    Junction,
}

impl Step<'_> {
    /// The unit that must pass this one before it goes on to the cell `ahead`, if there is one.
    #[inline(always)]
    pub fn one_to_let_out(&self, mover: Mover, ahead: Id) -> Option<u32> {
        let is_narrow = || self.team_of(mover).map.exits(ahead).len() < 4;
        (self.teams.len() > 1 && mover.width == 1 && is_narrow())
            .then(|| self.look_down(mover, ahead))?
    }

    #[inline(never)]
    fn look_down(&self, mover: Mover, ahead: Id) -> Option<u32> {
        let (team, here) = (self.team_of(mover), mover.at);
        let mut beside =
            team.map.moves_from(here).filter_map(|(_, cell)| self.places.occupant(cell));
        let must_pass = |&unit: &u32| {
            let other = self.places.mover(unit);
            other.team != mover.team
                && other.width == 1
                && match other.at == ahead {
                    true => {
                        other.state == State::Undecided
                            && self.is_trapped(team, self.team_of(other), here, ahead)
                    }
                    false => self.is_trapped(self.team_of(other), team, here, ahead),
                }
        };
        beside.find(must_pass).filter(|_| self.has_junction_behind(team, here, ahead))
    }

    /// Whether a unit that is pushed from `back` to `front` and on, for as long as the pusher wants
    /// to go that way, would find no side turning and would then want to come back.
    fn is_trapped(&self, pusher: Team, pushed: Team, mut back: Id, mut front: Id) -> bool {
        let gains = |team: Team, from, to| team.field.order_at(to) < team.field.order_at(from);
        while gains(pusher, back, front) {
            match self.onward(pushed, back, front) {
                Onward::Junction => return false,
                Onward::DeadEnd => break,
                Onward::To(next) => (back, front) = (front, next),
            }
        }
        gains(pushed, front, back)
            && (pusher.field.units_at(back) == Some(0) || gains(pusher, back, front))
    }

    fn has_junction_behind(&self, team: Team, here: Id, ahead: Id) -> bool {
        let (mut back, mut front) = (ahead, here);
        // A corridor may be a ring.
        while front != ahead {
            match self.onward(team, back, front) {
                Onward::Junction => return true,
                Onward::DeadEnd => return false,
                Onward::To(next) => (back, front) = (front, next),
            }
        }
        false
    }

    /// A nook with a unit on its goal is no room for another.
    fn onward(&self, Team { map, .. }: Team, back: Id, front: Id) -> Onward {
        let is_parked = |unit| {
            let mover = self.places.mover(unit);
            self.team_of(mover).field.units_at(mover.at) == Some(0)
        };
        let is_filled = |cell| {
            self.places.occupant(cell).is_some_and(is_parked) && map.ways_out(cell).len() == 1
        };
        let mut ways =
            map.moves_from(front).map(|(_, next)| next).filter(|&it| it != back && !is_filled(it));
        match (ways.next(), ways.next()) {
            (None, _) => Onward::DeadEnd,
            (Some(next), None) => Onward::To(next),
            _ => Onward::Junction,
        }
    }

    /// Where one of two units is wide, pushing can corner the other in any room. If that has stopped
    /// the pusher, the other goes first from the next step on.
    pub fn give_way(&mut self, pusher: u32, cornered: u32) {
        let (pusher, other) =
            (self.places.mover(pusher), &mut self.places.movers[cornered as usize]);
        if pusher.state == State::Stays && pusher.team != other.team {
            other.priority = pusher.priority.saturating_add(1);
        }
    }

    /// Has a unit follow into the cell that another has just left, if it still can.
    pub fn pull(&mut self, unit: u32, cell: Id) {
        let mover = self.places.mover(unit);
        let by = self.team_of(mover).map.move_between(mover.at, cell);
        let is_clear =
            !self.places.is_claimed(cell) && by.is_some_and(|by| !self.would_cross(mover, by));
        if mover.state == State::Undecided && is_clear {
            self.places.claim(unit, cell);
            self.places.set_state(unit, State::Leaves);
        }
    }
}
