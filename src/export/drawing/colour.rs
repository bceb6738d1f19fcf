//! The colours of a drawing.

use crate::import::{OUR_GOAL_COLOUR, OUR_START_COLOUR};
use crate::maze::Terrain;

/// Red, green and blue.
///
/// All but walls, the route and print are lighter than mid-grey, so that nothing else is solid when a
/// picture is opened again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    pub const WHITE: Self = Self([255, 255, 255]);
    pub const BLACK: Self = Self([0, 0, 0]);
    pub const ROUTE: Self = Self([213, 50, 30]);
    pub const START: Self = Self(OUR_START_COLOUR);
    pub const GOAL: Self = Self(OUR_GOAL_COLOUR);
    pub const PORTAL: Self = Self([165, 125, 225]);
    pub const WATER: Self = Self([200, 228, 250]);
    pub const WAVE: Self = Self([90, 160, 220]);
    /// Darker than any mud, to write its cost in.
    pub const EARTH: Self = Self([175, 130, 75]);

    /// The floor of a text's letters: plain in a grey print, and pale enough to draw on.
    pub const LETTERS: Self = Self([158, 203, 245]);
    /// What lies between the corridors of a weave.
    pub const GROUND: Self = Self([204, 204, 204]);
    #[cfg(feature = "cli")]
    pub const SMALL_PRINT: Self = Self([85, 85, 85]);

    /// The lines of a grid or a table.
    pub const RULE: Self = Self([175, 180, 188]);

    /// What an animation shows of a generator's or a solver's state.
    pub const UNREACHED: Self = Self([190, 196, 206]);
    pub const FRONTIER: Self = Self([255, 214, 110]);
    pub const VISITED: Self = Self([140, 200, 240]);

    /// The colour for the floor of a cell, unless that is bare or solid.
    pub fn of(terrain: Terrain) -> Option<Self> {
        match terrain {
            Terrain::SOLID | Terrain::FLOOR => None,
            Terrain::WATER => Some(Self::WATER),
            mud => Some(Self::WHITE.mixed(Self::EARTH, 0.1 + 0.055 * f32::from(mud.cost()))),
        }
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |index: usize| {
            let (own, other) = (f32::from(self.0[index]), f32::from(other.0[index]));
            (own + (other - own) * share).round() as u8
        };
        Self(std::array::from_fn(mix))
    }

    /// A tint laid over a floor, which still shows through.
    pub fn over(self, floor: Option<Self>) -> Self {
        floor.map_or(self, |floor| self.mixed(floor, 0.5).mixed(Self::BLACK, 0.12))
    }

    /// Every colour of a drawing, with the blends at its edges: fewer than 255.
    pub fn palette() -> Vec<Self> {
        let floors: Vec<Self> = (2..=9)
            .filter_map(|cost| Self::of(Terrain::ground(cost)?))
            .chain([Self::WATER])
            .collect();
        let tints = [Self::UNREACHED, Self::FRONTIER, Self::VISITED];
        let symbols = [Self::ROUTE, Self::START, Self::GOAL, Self::PORTAL, Self::WAVE, Self::EARTH];
        let mut colours: Vec<Self> =
            (0..=15).map(|step| Self::WHITE.mixed(Self::BLACK, step as f32 / 15.0)).collect();
        for &colour in floors.iter().chain(&tints).chain(&symbols) {
            colours.extend([0.0, 0.25, 0.5, 0.75].map(|share| colour.mixed(Self::BLACK, share)));
        }
        for colour in symbols {
            for under in [Self::WHITE, Self::VISITED, floors[3]] {
                colours.extend([0.25, 0.5, 0.75].map(|share| colour.mixed(under, share)));
            }
        }
        colours.extend(
            tints.iter().flat_map(|tint| floors.iter().map(|&floor| tint.over(Some(floor)))),
        );
        colours
    }
}
