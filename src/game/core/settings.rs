//! Each feature keeps its own settings, as a resource. They are stored together, as one JSON object.

use std::fmt::Debug;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::actions::{Action, ActionQueue};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AllSettings>();
}

/// Its field names are those of the stored settings, so they must stay as they are, and no two
/// kinds of settings may share one.
pub(crate) trait Settings:
    Resource<Mutability = Mutable> + Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned
{
    /// Brings every value into the range that the panel offers.
    fn within_limits(self) -> Self {
        self
    }
}

/// The action that changes settings.
#[derive(Event, Clone, Debug)]
pub(crate) struct Prefer<S: Settings>(pub S);

/// A copy for widgets to change. It becomes a [`Prefer`] if they do.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Draft<S: Settings>(pub S);

/// Settings of any kinds, by their names.
pub(crate) type SettingsFields = Map<String, Value>;

/// Replaces the settings of every kind, with fields that [`AllSettings::complete`] has passed.
#[derive(Event)]
pub(crate) struct LoadSettings(pub SettingsFields);

pub(crate) trait AddSettings {
    fn add_settings<S: Settings>(&mut self) -> &mut App;
}

impl AddSettings for App {
    fn add_settings<S: Settings>(&mut self) -> &mut App {
        let mut all = self.world_mut().resource_mut::<AllSettings>();
        all.fields.extend(fields_of(&S::default()));
        all.kinds.push(Kind {
            check: check::<S>,
            begin_draft: begin_draft::<S>,
            end_draft: end_draft::<S>,
        });
        self.init_resource::<S>()
            .init_resource::<Draft<S>>()
            .add_systems(PostUpdate, note::<S>.run_if(resource_changed::<S>))
            .add_observer(prefer::<S>)
            .add_observer(load::<S>)
    }
}

#[derive(Resource, Default)]
pub(crate) struct AllSettings {
    /// As they were at the end of the last update.
    pub fields: SettingsFields,
    kinds: Vec<Kind>,
}

/// What can be done with one type of [`Settings`] without naming it.
#[derive(Clone, Copy)]
struct Kind {
    check: fn(&SettingsFields) -> serde_json::Result<SettingsFields>,
    begin_draft: fn(&mut World),
    end_draft: fn(&World) -> Option<Action>,
}

impl AllSettings {
    /// Every field, within its limits, with the default for those that `stored` lacks.
    pub fn complete(&self, stored: &SettingsFields) -> serde_json::Result<SettingsFields> {
        let mut fields = SettingsFields::new();
        for kind in &self.kinds {
            fields.extend((kind.check)(stored)?);
        }
        Ok(fields)
    }

    pub fn begin_drafts(world: &mut World) {
        for kind in world.resource::<Self>().kinds.clone() {
            (kind.begin_draft)(world);
        }
    }

    /// An action for each draft that was changed.
    pub fn end_drafts(world: &World) -> Vec<Action> {
        world.resource::<Self>().kinds.iter().filter_map(|kind| (kind.end_draft)(world)).collect()
    }
}

fn fields_of(settings: &impl Settings) -> SettingsFields {
    json!(settings).as_object().cloned().expect("settings are a struct")
}

fn check<S: Settings>(stored: &SettingsFields) -> serde_json::Result<SettingsFields> {
    Ok(fields_of(&S::deserialize(stored)?.within_limits()))
}

/// With the changes that still wait in the queue, as they do when egui draws a frame twice. Without
/// those a field would be shown its old text, and would move its cursor back to the end of that.
fn latest<S: Settings>(world: &World) -> &S {
    let waiting = world.resource::<ActionQueue>().iter().rev().find_map(Action::get::<Prefer<S>>);
    waiting.map_or(world.resource(), |chosen| &chosen.0)
}

fn begin_draft<S: Settings>(world: &mut World) {
    world.insert_resource(Draft(latest::<S>(world).clone()));
}

fn end_draft<S: Settings>(world: &World) -> Option<Action> {
    let Draft(draft) = world.resource::<Draft<S>>();
    (draft != latest::<S>(world)).then(|| Prefer(draft.clone()).into())
}

fn note<S: Settings>(settings: Res<S>, mut all: ResMut<AllSettings>) {
    all.fields.extend(fields_of(&*settings));
}

fn prefer<S: Settings>(chosen: On<Prefer<S>>, mut settings: ResMut<S>) {
    *settings = chosen.0.clone().within_limits();
}

fn load<S: Settings>(loaded: On<LoadSettings>, mut settings: ResMut<S>) {
    *settings = S::deserialize(&loaded.0).expect("the fields have been checked");
}

/// The nearest value in a slider's range.
pub(crate) fn clamp_to(value: u32, range: std::ops::RangeInclusive<u32>) -> u32 {
    value.clamp(*range.start(), *range.end())
}
