//! The stored form of the settings.

use serde::{Deserialize, Serialize};

use super::by_name;
use super::keeper::Unreadable;
use crate::game::preferences::Preferences;
use crate::generate::{Generator, Mask, Recipe};
use crate::launch::MAX_GAME_SIDE;
use crate::maze::{Grid, Shape};
use crate::preset::Preset;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    version: u32,
    recipe: StoredRecipe,
    /// Whether the stored drawing was on screen.
    pub drawing_is_current: bool,
    pub preferences: Preferences,
}

/// A recipe without its seed, since each launch brings a new maze.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredRecipe {
    #[serde(with = "by_name")]
    generator: Generator,
    #[serde(with = "by_name")]
    shape: Shape,
    #[serde(with = "by_name::optional")]
    mask: Option<Mask>,
    width: u32,
    height: u32,
    branching: u32,
    obstacles: Option<u32>,
    braid: u32,
    loops: u32,
    blocks: u32,
    mud: u32,
    portals: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(&Preset::Medium.recipe(0), false, Preferences::default())
    }
}

impl Settings {
    pub fn new(recipe: &Recipe, drawing_is_current: bool, preferences: Preferences) -> Self {
        let Recipe { generator, width, height, branching, obstacles, .. } = *recipe;
        let Recipe { braid, loops, blocks, mud, portals, .. } = *recipe;
        let (shape, mask) = (recipe.shape, recipe.mask.clone());
        let recipe = StoredRecipe {
            generator,
            shape,
            mask,
            width,
            height,
            branching,
            obstacles,
            braid,
            loops,
            blocks,
            mud,
            portals,
        };
        Self { version: VERSION, recipe, drawing_is_current, preferences }
    }

    pub fn recipe(&self, seed: u64) -> Recipe {
        let StoredRecipe { generator, width, height, branching, obstacles, .. } = self.recipe;
        let StoredRecipe { braid, loops, blocks, mud, portals, .. } = self.recipe;
        Recipe {
            generator,
            shape: self.recipe.shape,
            mask: self.recipe.mask.clone(),
            width,
            height,
            seed,
            branching,
            obstacles,
            braid,
            loops,
            blocks,
            mud,
            portals,
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut settings: Self = super::keeper::parse_versioned(bytes, VERSION)?;
        let StoredRecipe { shape, width, height, .. } = settings.recipe;
        Grid::shaped(shape, width.into(), height.into(), MAX_GAME_SIDE)
            .map_err(|problem| Unreadable::Damaged(problem.to_string()))?;
        settings.preferences = settings.preferences.within_limits();
        Ok(settings)
    }
}
