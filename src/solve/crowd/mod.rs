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

use places::Places;
use step::{Attempt, Step};
pub use units::CrowdUnit;
pub(crate) use units::{Misplaced, Team};

/// Working memory. It holds nothing between steps, so a step depends only on the units and teams.
#[derive(Clone, Default)]
pub(crate) struct Pibt {
    places: Places,
    order: Vec<u32>,
    /// The unit that is choosing, after those that are pushing it.
    attempts: Vec<Attempt>,
}

impl Pibt {
    /// All the teams have the same grid.
    pub fn step(&mut self, units: &mut [&mut CrowdUnit], teams: &[Team]) -> Result<(), Misplaced> {
        let Self { places, order, attempts } = self;
        let result = places.fill(units, teams).map(|()| {
            order.clear();
            order.extend(0..units.len() as u32);
            // It is quick for a list that is in the order of setting out, as most are.
            order.sort_by_key(|&unit| !places.movers[unit as usize].priority);
            let mut step = Step { places, teams, attempts };
            order.iter().for_each(|&unit| step.decide(unit));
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
