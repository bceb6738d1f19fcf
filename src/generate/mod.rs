//! Making mazes: one file for each generator, the extras, and the recipe that chooses among them.

pub(crate) mod accents;
mod aldous_broder;
mod backtracker;
mod binary_tree;
mod bitmap;
#[cfg(feature = "files")]
mod block_picture;
#[cfg(feature = "cli")]
mod block_text;
mod builder;
mod caves;
mod cut;
mod dice;
mod difficulty;
mod division;
mod eller;
mod empty;
mod extras;
mod far_ends;
mod fit;
mod generation;
mod generator;
mod growing_tree;
mod hunt_kill;
mod ink;
mod kruskal;
pub(crate) mod lettering;
mod mainland;
mod mask;
mod obstacles;
mod outlines;
#[cfg(feature = "files")]
mod overrides;
mod pockets;
mod prim;
mod recipe;
#[cfg(any(test, feature = "cli"))]
mod roomy_size;
mod shortfall;
mod sidewinder;
mod sketch;
mod sketches;
mod spec;
mod stage;
#[cfg(test)]
mod tests;
mod text_mask;
mod tile_prim;
mod visited_neighbours;
mod walk_jump;
mod walls;
mod weave;
mod wilson;

pub(crate) use bitmap::Bitmap;
#[cfg(feature = "files")]
pub(crate) use block_picture::BlockLetters;
#[cfg(feature = "cli")]
pub(crate) use block_text::BlockText;
pub(crate) use builder::Builder;
pub(crate) use dice::Dice;
pub use difficulty::Difficulty;
#[cfg(feature = "cli")]
pub(crate) use difficulty::Ranking;
pub use generation::{Generation, GenerationEvent};
pub use generator::Generator;
use mask::MOST_CHARACTERS;
#[cfg(feature = "game")]
pub(crate) use mask::MOST_TYPED_CHARACTERS;
pub use mask::{Mask, MaskError};
#[cfg(feature = "files")]
pub(crate) use overrides::Overrides;
pub use recipe::{Recipe, RecipeError};
pub(crate) use shortfall::Counted;
use shortfall::Shortfall;
use spec::{GeneratorSpec, Parameters};
use stage::Stage;
pub(crate) use stage::{Act, Progress, Shade, Step};
