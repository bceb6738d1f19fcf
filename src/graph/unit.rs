//! Counts a graph's costs in whole numbers, so that 0.1 + 0.2 ties with 0.3 as it does on paper.

use super::GraphError;
use crate::solve::cost::Cost;

/// The most units that a route may cost, which leaves room to add an h to it.
const MOST_UNITS: f64 = 2e18;
/// The same where numbers are rounded. Finer units would only count the noise in their last digits.
const MOST_ROUNDED_UNITS: f64 = 1e14;
/// A cost that is rounded keeps at least so many units.
const LEAST_ROUNDED_UNITS: f64 = 1e3;
/// Where there is room, a unit is so much finer again, so that a weighted h is exact too.
const DECIMALS_OF_A_WEIGHT: i32 = 4;

/// A power of ten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Unit {
    decimals: i32,
    pub rounds: bool,
}

impl Unit {
    /// A unit that holds all the `costs` and `guesses`, or else the finest in which a
    /// route that costs `most` can still be counted.
    pub fn holding(costs: &[f64], guesses: &[f64], most: f64) -> Result<Self, GraphError> {
        let needed = costs.iter().chain(guesses).filter(|&&it| it > 0.0).map(|&it| decimals(it));
        let decimals = needed.max().unwrap_or(0);
        let room = |units: f64| (units.log10() - most.log10()).floor() as i32;
        if most == 0.0 || decimals <= room(MOST_ROUNDED_UNITS).max(room(MOST_UNITS).min(6)) {
            let spare = (room(MOST_ROUNDED_UNITS) - decimals).clamp(0, DECIMALS_OF_A_WEIGHT);
            return Ok(Self { decimals: decimals + spare, rounds: false });
        }
        let least = costs.iter().copied().filter(|&cost| cost > 0.0).fold(f64::MAX, f64::min);
        let rounded = [MOST_ROUNDED_UNITS, MOST_UNITS].map(|units| room(units).min(decimals));
        let units = rounded.into_iter().map(|it| Self { decimals: it, rounds: it < decimals });
        let keeps_least = |unit: &Self| {
            self::decimals(least) <= unit.decimals
                || unit.count(least) as f64 >= LEAST_ROUNDED_UNITS
        };
        let unit = units.into_iter().find(keeps_least).filter(|_| most.is_finite());
        unit.ok_or(GraphError::Spread(least, most))
    }

    /// By the number's decimal digits, since multiplying would spoil the last of them.
    pub fn count(self, amount: f64) -> Cost {
        let (digits, decimals) = digits_and_decimals(amount);
        let power = |exponent: i32| 10_u128.saturating_pow(exponent.unsigned_abs());
        let units = match self.decimals - decimals {
            more @ 0.. => digits.saturating_mul(power(more)),
            fewer => (digits + power(fewer) / 2) / power(fewer),
        };
        units.try_into().unwrap_or(Cost::MAX)
    }

    pub fn amount(self, units: Cost) -> f64 {
        format!("{units}e{}", -self.decimals).parse().expect("it is written as a number")
    }
}

/// How many decimal places a number has, which is below 0 for a multiple of ten.
fn decimals(amount: f64) -> i32 {
    digits_and_decimals(amount).1
}

/// 12.5 is 125 with 1 decimal place.
fn digits_and_decimals(amount: f64) -> (u128, i32) {
    let text = format!("{:e}", amount.abs());
    let (digits, exponent) = text.split_once('e').unwrap_or(("0", "0"));
    let digits = digits.replace('.', "");
    let exponent: i32 = exponent.parse().unwrap_or(0);
    (digits.parse().unwrap_or(0), digits.len() as i32 - 1 - exponent)
}
