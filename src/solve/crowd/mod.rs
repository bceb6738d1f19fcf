//! Moving a crowd so that no two units collide: priority inheritance with backtracking (PIBT), by
//! Okumura, Machida, Défago and Tamura.
//!
//! Units choose in order of priority. Each claims its best cell that nobody has claimed. If a unit
//! that has not chosen yet stands there, that one must choose next, and cannot stay. If it finds
//! nowhere to go, it stays after all, and the unit that pushed it tries its next best cell.
//!
//! Read `step` for that, then `choice` for which cell is best, and `corridors` for dead ends.

mod choice;
mod corridors;
mod places;
mod step;
mod units;

use places::{Mover, Places};
use step::{Attempt, Step};
pub use units::CrowdUnit;
pub(crate) use units::{Misplaced, Team};

use super::cost::STRAIGHT;

/// There are no more units than cells.
const UNIT_BITS: u32 = 24;
const RANK_BITS: u32 = 20;

/// Working memory. It holds nothing between steps, so a step depends only on the units and teams.
#[derive(Clone, Default)]
pub(crate) struct Pibt {
    places: Places,
    order: Vec<u64>,
    /// The unit that is choosing, after those that are pushing it.
    attempts: Vec<Attempt>,
}

impl Pibt {
    /// All the teams have the same grid.
    pub fn step(&mut self, units: &mut [&mut CrowdUnit], teams: &[Team]) -> Result<(), Misplaced> {
        let Self { places, order, attempts } = self;
        let result = places.fill(units, teams).map(|()| {
            order.clear();
            order.extend(
                places.movers.iter().zip(0..).map(|(mover, unit)| turn(mover, unit, teams)),
            );
            order.sort_unstable();
            let mut step = Step { places, teams, attempts, cornered: None };
            order.iter().for_each(|&turn| step.decide((turn % (1 << UNIT_BITS)) as u32));
            for (unit, mover) in units.iter_mut().zip(&places.movers) {
                let Team { map, field } = teams[unit.field];
                let is_on_its_way = field.way(mover.to).is_some();
                unit.priority = if is_on_its_way { mover.priority.saturating_add(1) } else { 0 };
                unit.cell = map.grid().cell(mover.to);
            }
        });
        places.clear();
        result
    }
}

/// A number that is least for the unit that chooses first. Of equal priorities that is the nearest to
/// its goal, so that the front of a queue moves off before the back can push it.
#[inline(always)]
fn turn(mover: &Mover, unit: u64, teams: &[Team]) -> u64 {
    let most = (1 << RANK_BITS) - 1;
    let left =
        teams[mover.team as usize].field.units_at(mover.at).map_or(most, |cost| cost / STRAIGHT);
    let precedence = most - u64::from(mover.priority).min(most);
    (precedence << RANK_BITS | left.min(most)) << UNIT_BITS | unit
}
