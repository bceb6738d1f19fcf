//! Which of its moves a unit likes best.

use super::places::Mover;
use super::step::Step;
use super::units::Team;
use crate::maze::{Dir, Dirs, Id};
use crate::solve::cost;

/// What a move is, from the best kind to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Progress,
    /// Away from the goal, but out of the way of whoever pushes.
    Aside,
    /// Away from the goal, to where it would be pushed again.
    Retreat,
}

impl Step<'_> {
    /// A unit's moves, without some that it is sure not to make. On squares it filters the straight
    /// ones all at once, which avoids a hard-to-predict branch for each.
    #[inline(always)]
    pub fn ways_worth_trying(&self, mover: Mover, must_gain: bool) -> Dirs {
        let Team { map, field } = self.team_of(mover);
        let (grid, ways) = (map.grid(), map.ways_out(mover.at));
        if !grid.is_square() {
            return ways;
        }
        let too_far = if must_gain { field.order_at(mover.at) } else { u64::MAX };
        let is_useless = |by| {
            // Where there is no such way this is some other cell, which does no harm.
            let next = grid.square_step(mover.at, by).min(grid.len() - 1);
            self.places.is_shut(next) | (field.order_at(next) >= too_far)
        };
        let straight = [Dir::RIGHT, Dir::LEFT, Dir::DOWN, Dir::UP].into_iter();
        ways.without(straight.fold(Dirs::NONE, |useless, by| useless.with_if(by, is_useless(by))))
    }

    /// Claims the best cell that the choosing unit has not tried, and says whether there was one.
    /// Unless it is pushed or lets another out, it would rather stay than move away from its goal.
    #[inline(always)]
    pub fn claim_next_best(&mut self) -> bool {
        let [pushers @ .., attempt] = &self.attempts[..] else { return false };
        let (unit, mover) = (attempt.unit, self.places.mover(attempt.unit));
        let pusher =
            pushers.last().map(|pusher| self.team_of(self.places.mover(pusher.unit)).field);
        let Team { map, field } = self.team_of(mover);
        let here = field.units_at(mover.at).unwrap_or(0);
        let (mut best, mut untried): (Option<(_, _, _)>, _) = (None, attempt.untried);
        for by in attempt.untried {
            let next = map.follow(mover.at, by);
            let there = field.units_at(next).unwrap_or(0);
            let is_wanted = match attempt.lets_out {
                _ if pusher.is_some() => true,
                Some(_) => there >= here,
                None => there < here,
            };
            if !is_wanted
                || !self.may_claim(attempt, mover.width, next)
                || self.would_cross(mover, by)
            {
                untried = untried.without(by);
                continue;
            }
            let merit = match pusher {
                _ if there < here && attempt.lets_out.is_none() => Merit::Progress,
                _ if there < here => Merit::Retreat,
                Some(field) if field.order_at(next) < field.order_at(mover.at) => Merit::Retreat,
                _ => Merit::Aside,
            };
            let cost = there + cost::of_move(map, by, next);
            let rank = (merit, cost, !self.places.is_clear(next), luck(unit, mover, next));
            if best.is_none_or(|(least, ..)| rank < least) {
                best = Some((rank, by, next));
            }
        }
        let Some((_, by, next)) = best else { return false };
        self.attempts.last_mut().into_iter().for_each(|it| it.untried = untried.without(by));
        self.places.claim(unit, next);
        true
    }
}

/// Breaks ties differently in each step, or two units could dodge the same way for ever.
#[inline(always)]
fn luck(unit: u32, mover: Mover, next: Id) -> u32 {
    let mixed = (next ^ unit.rotate_left(20) ^ mover.priority.wrapping_mul(0x85eb_ca6b))
        .wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35)
}
