//! Getting past one another where pushing alone fails.
//!
//! A unit that is pushed into a dead end goes first from then on, and pushes its way out. That is not
//! enough if its own goal is in the corridor, since it would stop there. So a unit looks down a
//! corridor first. If it would trap such a unit, it backs out to the last junction with the other behind
//! it, and steps aside there. That is the swap of Okumura's LaCAM*.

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
        beside.find(must_pass)
    }

    /// Whether a unit that is pushed from `back` to `front` and on, for as long as the pusher wants
    /// to go that way, would find no side turning, and would then want to come back to a goal there.
    fn is_trapped(&self, pusher: Team, pushed: Team, mut back: Id, mut front: Id) -> bool {
        let gains = |team: Team, from, to| team.field.order_at(to) < team.field.order_at(from);
        while gains(pusher, back, front) {
            match self.onward(pushed, back, front) {
                Onward::Junction => return false,
                Onward::DeadEnd => break,
                Onward::To(next) => (back, front) = (front, next),
            }
        }
        let is_stuck = pusher.field.units_at(back) == Some(0) || gains(pusher, back, front);
        is_stuck && gains(pushed, front, back) && self.ends_before_junction(pushed, front, back)
    }

    /// Whether there is a junction this way, and the team's way ends before it. Otherwise its unit
    /// can push its own way out.
    fn ends_before_junction(&self, team: Team, mut back: Id, mut front: Id) -> bool {
        let first = back;
        // A corridor may be a ring.
        while front != first {
            match self.onward(team, back, front) {
                Onward::Junction => return team.field.order_at(front) >= team.field.order_at(back),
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

    /// If a unit of another team that it has cornered has stopped the pusher, that one goes first from
    /// the next step on.
    pub fn give_way(&mut self, pusher: u32, cornered: u32) {
        let (pusher, other) =
            (self.places.mover(pusher), &mut self.places.movers[cornered as usize]);
        if pusher.state == State::Stays {
            other.priority = other.priority.max(pusher.priority.saturating_add(1));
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
