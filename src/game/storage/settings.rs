//! `settings.json`. A write changes only what this tab changed, and leaves the rest as it finds it.

use serde_json::{Value, json};

use super::guard::{Storage, Unreadable, parse_versioned};
use super::kept_maze::MazeId;
use super::platform;
use crate::game::core::{AllSettings, SettingsFields};
use crate::game::generation::ChosenRecipe;
use crate::game::prelude::*;

const FILE: &str = "settings.json";
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredSettings {
    #[serde(with = "StoredRecipe")]
    pub recipe: Recipe,
    /// The one of My mazes that was on screen, in a file from before there was a stored place.
    #[serde(default, skip_serializing)]
    pub current_maze: Option<MazeId>,
    /// Version 1 had a single drawing, and said whether that was on screen.
    #[serde(default, skip_serializing)]
    pub drawing_is_current: bool,
    pub preferences: SettingsFields,
}

/// All of a recipe but its seed.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Recipe")]
pub(crate) struct StoredRecipe {
    #[serde(skip)]
    seed: u64,
    #[serde(with = "As::<DisplayFromStr>")]
    generator: Generator,
    #[serde(with = "As::<DisplayFromStr>")]
    shape: Shape,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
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
    #[serde(default)]
    weave: u32,
    #[serde(default)]
    farthest_ends: bool,
}

pub(crate) fn check_size(&Recipe { shape, width, height, .. }: &Recipe) -> Result<(), Unreadable> {
    let grid = Grid::shaped(shape, width.into(), height.into(), MAX_GAME_SIDE);
    grid.map(drop).map_err(|problem| Unreadable::Damaged(problem.to_string()))
}

impl StoredSettings {
    pub fn new(chosen: &ChosenRecipe, preferences: SettingsFields) -> Self {
        let recipe = Recipe { seed: 0, ..chosen.0.clone() };
        Self { recipe, current_maze: None, drawing_is_current: false, preferences }
    }

    pub(super) fn checked(self, all: &AllSettings) -> Result<Self, Unreadable> {
        check_size(&self.recipe)?;
        let preferences = all
            .complete(&self.preferences)
            .map_err(|problem| Unreadable::Damaged(problem.to_string()))?;
        Ok(Self { preferences, ..self })
    }

    /// These settings, with what changed from `before` to `after`.
    fn with_changes(self, before: &Self, after: &Self) -> Value {
        let [mut merged, before, after] = [&self, before, after].map(|settings| json!(settings));
        let preferences = after["preferences"].as_object().into_iter().flat_map(|all| all.keys());
        let places = preferences.map(|name| format!("/preferences/{name}"));
        for place in places.chain(["/recipe".into()]) {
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
    /// Until settings are stored, the theme and the motion are the system's.
    pub fn following_system(mut self) -> Self {
        let [is_light, reduces_motion] = platform::light_and_reduced_motion();
        let look = [("light_theme", is_light), ("reduced_motion", reduces_motion)];
        let system_look =
            look.into_iter().map(|(name, is_on)| (name.into(), is_on.into())).collect();
        self.system_look = system_look;
        self
    }

    pub fn load_settings(&mut self, all: &AllSettings) -> StoredSettings {
        let parse = |bytes: &[u8]| parse_versioned::<StoredSettings>(bytes, VERSION)?.checked(all);
        self.load(FILE, parse).unwrap_or_else(|| {
            let defaults = all.complete(&self.system_look).expect("every field has a default");
            StoredSettings::new(&default(), defaults)
        })
    }

    /// Says whether they were written.
    fn change_settings(
        &mut self,
        before: &StoredSettings,
        after: &StoredSettings,
        all: &AllSettings,
    ) -> bool {
        let merged = self.load_settings(all).with_changes(before, after);
        self.write(FILE, VERSION, &merged)
    }
}

#[derive(Default)]
pub(crate) struct Known {
    /// As this tab last stored them, or was launched with.
    stored: Option<StoredSettings>,
    /// As it last tried to, which may have failed.
    tried: Option<StoredSettings>,
}

pub(super) fn save(
    mut storage: ResMut<Storage>,
    mut known: Local<Known>,
    exits: MessageReader<AppExit>,
    buttons: Res<ButtonInput<MouseButton>>,
    chosen: Res<ChosenRecipe>,
    all: Res<AllSettings>,
) {
    // Not at every step of a slider's drag.
    if exits.is_empty() && buttons.pressed(MouseButton::Left) {
        return;
    }
    let now = StoredSettings::new(&chosen, all.fields.clone());
    // What the game was launched with is not stored.
    let has_changed = known.tried.replace(now.clone()).is_some_and(|tried| tried != now);
    let stored = known.stored.get_or_insert_with(|| now.clone());
    if has_changed && storage.change_settings(stored, &now, &all) {
        *stored = now;
    }
}
