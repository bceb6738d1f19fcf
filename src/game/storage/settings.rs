//! `settings.json`. A write changes only what this tab changed, and leaves the rest as it finds it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::guard::{Unreadable, parse_versioned};
use super::{Autosave, MazeId, Storage};
use crate::game::files::by_name;
use crate::game::generation::ChosenRecipe;
use crate::game::notices::Notices;
use crate::game::preferences::Preferences;
use crate::generate::{Generator, Mask, Recipe};
use crate::launch::MAX_GAME_SIDE;
use crate::maze::{Grid, Shape};

const FILE: &str = "settings.json";
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub recipe: StoredRecipe,
    /// The one of My mazes that was on screen.
    #[serde(default)]
    pub current_maze: Option<MazeId>,
    /// Version 1 had a single drawing, and said whether that was on screen.
    #[serde(default, skip_serializing)]
    pub drawing_is_current: bool,
    pub preferences: Preferences,
}

/// A recipe without its seed, since each launch brings a new maze.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredRecipe {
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

impl StoredRecipe {
    pub fn of(recipe: &Recipe) -> Self {
        let Recipe { generator, shape, width, height, branching, obstacles, .. } = *recipe;
        let Recipe { braid, loops, blocks, mud, portals, .. } = *recipe;
        let mask = recipe.mask.clone();
        Self {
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
        }
    }

    pub fn with_seed(&self, seed: u64) -> Recipe {
        let Self { generator, shape, width, height, branching, obstacles, .. } = *self;
        let Self { braid, loops, blocks, mud, portals, .. } = *self;
        let mask = self.mask.clone();
        Recipe {
            generator,
            shape,
            mask,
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
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(&ChosenRecipe::default(), None, default())
    }
}

impl Settings {
    pub fn new(
        chosen: &ChosenRecipe,
        current_maze: Option<MazeId>,
        preferences: Preferences,
    ) -> Self {
        Self {
            recipe: StoredRecipe::of(&chosen.0),
            current_maze,
            drawing_is_current: false,
            preferences,
        }
    }

    pub(super) fn checked(self) -> Result<Self, Unreadable> {
        let StoredRecipe { shape, width, height, .. } = self.recipe;
        Grid::shaped(shape, width.into(), height.into(), MAX_GAME_SIDE)
            .map_err(|problem| Unreadable::Damaged(problem.to_string()))?;
        Ok(Self { preferences: self.preferences.within_limits(), ..self })
    }

    /// These settings, with what changed from `before` to `after`.
    fn with_changes(self, before: &Self, after: &Self) -> Value {
        let [mut merged, before, after] = [&self, before, after].map(|settings| json!(settings));
        let preferences = after["preferences"].as_object().into_iter().flat_map(|all| all.keys());
        let places = preferences.map(|name| format!("/preferences/{name}"));
        for place in places.chain(["/recipe", "/current_maze"].map(String::from)) {
            if let Some((old, new)) = merged.pointer_mut(&place).zip(after.pointer(&place))
                && before.pointer(&place) != Some(new)
            {
                old.clone_from(new);
            }
        }
        merged
    }
}

impl Storage {
    pub fn load_settings(&mut self, notices: &mut Notices) -> Settings {
        let parse = |bytes: &[u8]| parse_versioned::<Settings>(bytes, VERSION)?.checked();
        self.load(FILE, notices, parse).unwrap_or_default()
    }

    /// Says whether they were written.
    pub fn change_settings(
        &mut self,
        before: &Settings,
        after: &Settings,
        notices: &mut Notices,
    ) -> bool {
        let merged = self.load_settings(notices).with_changes(before, after);
        self.write(FILE, VERSION, &merged, notices)
    }
}

#[derive(Default)]
pub(super) struct Known {
    /// As this tab last stored them, or was launched with.
    stored: Option<Settings>,
    /// As it last tried to, which may have failed.
    tried: Option<Settings>,
}

pub(super) fn save(
    mut storage: ResMut<Storage>,
    mut notices: ResMut<Notices>,
    mut known: Local<Known>,
    (exits, buttons): (MessageReader<AppExit>, Res<ButtonInput<MouseButton>>),
    (chosen, autosave, preferences): (Res<ChosenRecipe>, Res<Autosave>, Res<Preferences>),
) {
    // Not at every step of a slider's drag.
    if exits.is_empty() && buttons.pressed(MouseButton::Left) {
        return;
    }
    let now = Settings::new(&chosen, autosave.current_id().cloned(), preferences.clone());
    // What the game was launched with is not stored.
    let has_changed = known.tried.replace(now.clone()).is_some_and(|tried| tried != now);
    let stored = known.stored.get_or_insert_with(|| now.clone());
    if has_changed && storage.change_settings(stored, &now, &mut notices) {
        *stored = now;
    }
}
