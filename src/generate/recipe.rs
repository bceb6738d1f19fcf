//! Everything that decides a generated maze.

use super::{Counted, Generator, Mask, Parameters, Shortfall};
use crate::maze::{Grid, MAX_SIDE, MazeError, Shape};

/// A generator, a size, a seed and the extras. One recipe gives one maze, on every platform and
/// in every release.
///
/// ```
/// use mazewright::{Generator, Recipe};
///
/// let recipe = Recipe::new(Generator::WILSON, 12, 8, 2027).with_loops(10);
/// assert_eq!(recipe.generate()?, recipe.generate()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(crate) generator: Generator,
    pub(crate) shape: Shape,
    pub(crate) mask: Option<Mask>,
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) seed: u64,
    pub(crate) branching: u32,
    pub(crate) obstacles: Option<u32>,
    pub(crate) braid: u32,
    pub(crate) loops: u32,
    pub(crate) blocks: u32,
    pub(crate) mud: u32,
    pub(crate) portals: u32,
    pub(crate) weave: u32,
    pub(crate) farthest_ends: bool,
}

/// Why a recipe gives no maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RecipeError {
    #[error(transparent)]
    Maze(#[from] MazeError),
    #[error("{generator} needs a size of at least {least}x{least}")]
    #[non_exhaustive]
    TooSmall { generator: Generator, least: u32 },
    #[error("{generator} works only on a square grid, not a {shape} one; these do: {}", general())]
    #[non_exhaustive]
    NeedsSquares { generator: Generator, shape: Shape },
    #[error("{generator} needs a whole square grid and takes no mask; these do: {}", general())]
    #[non_exhaustive]
    TakesNoMask { generator: Generator },
    #[error("{generator} cannot weave; these can: {}", weaving())]
    #[non_exhaustive]
    CannotWeave { generator: Generator },
    #[error("a weave needs a square grid, not a {shape} one")]
    #[non_exhaustive]
    WeaveNeedsSquares { shape: Shape },
    #[error(
        "none of the {seeds} seeds from {first} on gives a maze with a route, so none has a difficulty"
    )]
    #[non_exhaustive]
    NoRoute { seeds: usize, first: u64 },
    #[error("the mask covers no cell at this size")]
    EmptyMask,
    #[error("{what} is a percentage from 0 to 100, not {given}")]
    #[non_exhaustive]
    NotAPercentage { what: &'static str, given: u32 },
    #[error("{what} {asked} is too many: this maze has room for {most}")]
    #[non_exhaustive]
    NoRoom {
        what: &'static str,
        asked: u32,
        most: u32,
        #[doc(hidden)]
        counted: Counted,
    },
}

impl From<Shortfall> for RecipeError {
    fn from(shortfall: Shortfall) -> Self {
        match shortfall {
            Shortfall::EmptyMask => Self::EmptyMask,
            Shortfall::NoRoom { counted, asked, most } => {
                Self::NoRoom { what: counted.into(), asked, most, counted }
            }
        }
    }
}

/// The names of the generators that work on any grid.
fn general() -> String {
    let general = Generator::all().filter(|generator| generator.spec().general);
    general.map(Generator::name).collect::<Vec<_>>().join(", ")
}

fn weaving() -> String {
    let weaving = Generator::all().filter(|generator| generator.can_weave());
    weaving.map(Generator::name).collect::<Vec<_>>().join(", ")
}

impl Recipe {
    #[cfg(feature = "cli")]
    pub(crate) const DEFAULT_SIZE: (u32, u32) = (30, 20);
    pub(crate) const DEFAULT_BRANCHING: u32 = 50;

    /// A seed that nobody chose, short enough to read out to a class.
    #[cfg(feature = "cli")]
    pub(crate) fn fresh_seed() -> u64 {
        rand::random_range(0..1_000_000_000)
    }

    /// A recipe for a square grid, with no extras.
    pub fn new(generator: Generator, width: u32, height: u32, seed: u64) -> Self {
        Self {
            generator,
            shape: Shape::Square,
            mask: None,
            width,
            height,
            seed,
            branching: Self::DEFAULT_BRANCHING,
            obstacles: None,
            braid: 0,
            loops: 0,
            blocks: 0,
            mud: 0,
            portals: 0,
            weave: 0,
            farthest_ends: false,
        }
    }

    /// The shape of the cells. For [`Shape::Polar`], the width and the height must both be the
    /// number of rings round the centre cell.
    pub fn with_shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Keeps only the cells under a mask.
    pub fn with_mask(self, mask: Mask) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// How often `growing-tree` goes on from a random cell instead of the newest; 50 unless set.
    pub fn with_branching(self, percent: u32) -> Self {
        Self { branching: percent, ..self }
    }

    /// How many solid tiles `obstacles` places; 5/16 of all tiles unless set.
    pub fn with_obstacles(self, count: u32) -> Self {
        Self { obstacles: Some(count), ..self }
    }

    /// Opens up this share of the dead ends.
    pub fn with_braid(self, percent: u32) -> Self {
        Self { braid: percent, ..self }
    }

    /// Removes this share of the inner walls or, on a tile map, of the inner solid tiles.
    pub fn with_loops(self, percent: u32) -> Self {
        Self { loops: percent, ..self }
    }

    /// Puts this many walls across random passages, which may cut the goal off.
    pub fn with_blocks(self, count: u32) -> Self {
        Self { blocks: count, ..self }
    }

    /// Gives this share of the open cells cost 5, in patches.
    pub fn with_mud(self, percent: u32) -> Self {
        Self { mud: percent, ..self }
    }

    /// Adds this many pairs of portals.
    pub fn with_portals(self, pairs: u32) -> Self {
        Self { portals: pairs, ..self }
    }

    /// Gives this share of the places that could have one a crossing: a straight corridor with a
    /// [tunnel](crate::Maze::tunnels) under it. It needs squares, and a generator that
    /// [can weave](Generator::can_weave).
    pub fn with_weave(self, percent: u32) -> Self {
        Self { weave: percent, ..self }
    }

    /// Puts the ends [as far apart as they go](crate::Maze::set_farthest_ends). The cells stay the same.
    pub fn with_farthest_ends(self) -> Self {
        Self { farthest_ends: true, ..self }
    }

    /// The seed, which [`at_difficulty`](Self::at_difficulty) may have chosen.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many solid tiles the `obstacles` generator would place.
    #[cfg(feature = "game")]
    pub(crate) fn obstacle_count(&self) -> u32 {
        super::obstacles::count(&self.parameters())
    }

    pub(super) fn parameters(&self) -> Parameters {
        let Self { width, height, branching, obstacles, .. } = *self;
        Parameters { width, height, branching, obstacles }
    }

    pub(crate) fn grid(&self) -> Result<Grid, MazeError> {
        Grid::shaped(self.shape, self.width.into(), self.height.into(), MAX_SIDE)
    }

    /// The recipe's grid, or whatever can be seen to be wrong before any work is done.
    pub(crate) fn check(&self) -> Result<Grid, RecipeError> {
        let grid = self.grid()?;
        let Self { generator, shape, branching, braid, loops, mud, weave, .. } = *self;
        if !generator.works_on(shape, false) {
            return Err(RecipeError::NeedsSquares { generator, shape });
        }
        if !generator.works_on(shape, self.mask.is_some()) {
            return Err(RecipeError::TakesNoMask { generator });
        }
        for (what, given) in [
            ("branching", branching),
            ("braid", braid),
            ("loops", loops),
            ("mud", mud),
            ("weave", weave),
        ] {
            if given > 100 {
                return Err(RecipeError::NotAPercentage { what, given });
            }
        }
        if weave > 0 && shape != Shape::Square {
            return Err(RecipeError::WeaveNeedsSquares { shape });
        }
        if weave > 0 && !generator.can_weave() {
            return Err(RecipeError::CannotWeave { generator });
        }
        Counted::Blocks.check(self.blocks, grid.inner_sides())?;
        Counted::Portals.check(self.portals, grid.len() / 2)?;
        let least = generator.spec().least_side;
        if self.width.min(self.height) < least {
            return Err(RecipeError::TooSmall { generator, least });
        }
        (generator.spec().check)(&self.parameters())?;
        Ok(grid)
    }
}
