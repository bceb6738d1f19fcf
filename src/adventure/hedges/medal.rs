//! Medals: quarters of the way from the empty board's score to the best.

use strum::VariantArray;

use super::best::Best;
use super::puzzle::Puzzle;

/// Its number is stored in records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Medal {
    Bronze = 1,
    Silver,
    Gold,
    Crown,
}

impl Medal {
    pub fn from_number(number: u8) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&medal| medal as u8 == number)
    }
}

/// The score that each medal needs, from the least. It is empty where no hedge helps.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Targets(pub Vec<(Medal, i32)>);

impl Targets {
    /// Only a best that is proved has a crown.
    pub fn new(puzzle: &Puzzle, best: &Best) -> Self {
        // A race that DFS does not win earns nothing.
        let from = puzzle.empty_score.max(0);
        let way = (best.score - from).max(0) as u32;
        let medals = Medal::VARIANTS.iter().copied();
        let on_offer = medals.filter(|&medal| way > 0 && (medal != Medal::Crown || best.is_proved));
        Self(
            on_offer.map(|medal| (medal, from + (way * medal as u32).div_ceil(4) as i32)).collect(),
        )
    }

    pub fn medal_for(&self, score: i32) -> Option<Medal> {
        self.0.iter().rfind(|&&(_, needed)| score >= needed).map(|&(medal, _)| medal)
    }

    /// The best medal that the next higher target brings.
    pub fn next_after(&self, score: i32) -> Option<(Medal, i32)> {
        let &(_, needed) = self.0.iter().find(|&&(_, needed)| needed > score)?;
        Some((self.medal_for(needed)?, needed))
    }
}
