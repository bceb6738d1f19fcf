//! The one queue for all that a user asks for, by keys, pointer, touch or panel.
//!
//! An action is any event. Its type and its observer live with the feature that it belongs to.

use std::any::{Any, TypeId};
use std::collections::VecDeque;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;

use super::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActionQueue>().add_systems(Update, dispatch.in_set(Phase::Act));
}

/// Lets one queue hold events of any type.
trait Triggerable: Any + Debug + Send + Sync {
    fn trigger(&self, world: &mut World);
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone + Debug> Triggerable for E {
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }
}

/// An event that waits to be triggered.
#[derive(Clone, Debug)]
pub(crate) struct Action {
    event: Arc<dyn Triggerable>,
    is_ordered: bool,
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone + Debug> From<E> for Action {
    fn from(event: E) -> Self {
        Self { event: Arc::new(event), is_ordered: true }
    }
}

impl Action {
    /// One that may share a frame with any other, such as a move of the pointer.
    pub fn unordered(event: impl Into<Self>) -> Self {
        Self { is_ordered: false, ..event.into() }
    }

    /// The event, if it is of this type.
    pub fn get<E: Event>(&self) -> Option<&E> {
        (&*self.event as &dyn Any).downcast_ref()
    }

    pub fn is<E: Event>(&self) -> bool {
        self.get::<E>().is_some()
    }

    pub fn is_ordered(&self) -> bool {
        self.is_ordered
    }

    fn kind(&self) -> Option<TypeId> {
        self.is_ordered.then(|| (&*self.event as &dyn Any).type_id())
    }
}

/// What has been asked for and not yet applied, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct ActionQueue(VecDeque<Action>);

impl ActionQueue {
    pub fn send(&mut self, action: impl Into<Action>) {
        self.push_back(action.into());
    }
}

/// Comes before each action, so that a lesson or a level can take it away or put another in its place.
#[derive(Event)]
pub(crate) struct Intercept(pub Option<Action>);

/// Triggers the actions of one type at most. The next type waits for a frame, in which the screen,
/// the searches and the actors catch up.
fn dispatch(world: &mut World) {
    let mut queue = world.resource_mut::<ActionQueue>();
    let first = queue.iter().find_map(Action::kind);
    let count =
        queue.iter().take_while(|next| next.kind().is_none() || next.kind() == first).count();
    for action in queue.drain(..count).collect::<Vec<_>>() {
        let mut intercept = Intercept(Some(action));
        world.trigger_ref(&mut intercept);
        if let Some(action) = intercept.0 {
            action.event.trigger(world);
            world.flush();
            if action.is_ordered {
                world.run_schedule(StateTransition);
            }
        }
    }
}
