//! The system's screen reader, through the AccessKit adapter that Bevy gives the window.

use std::thread;

use bevy::a11y::{
    AccessibilityRequested, AccessibilitySystems, ActionRequest, ManageAccessibilityUpdates,
};
use bevy::ecs::system::NonSendMarker;
use bevy::winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers};
use bevy_egui::egui::accesskit::{Action, ActionData, Live, Node, NodeId, Role};

use super::outline::Outline;
use super::renumbering::Renumbering;
use super::requests::{Request, Requests};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // The tree is egui's, and not one of entities.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.init_resource::<Renumbering>()
        .add_systems(Update, watch_for_requests.run_if(on_message::<bevy::window::WindowCreated>))
        .add_systems(PostUpdate, stay_awake.after(AccessibilitySystems::Update));
}

/// How often a thread looks whether a reader has come, and then whether it has asked for something.
const UNTIL_A_READER: Duration = Duration::from_millis(500);
const UNTIL_A_REQUEST: Duration = Duration::from_millis(25);

/// Bevy notes a reader and its requests, and does not wake the game for them. This does.
fn watch_for_requests(
    handlers: Res<WinitActionRequestHandlers>,
    has_reader: Res<AccessibilityRequested>,
    inbox: Res<Inbox>,
) -> Result {
    let queues: Vec<_> = handlers.values().cloned().collect();
    let (has_reader, inbox) = (has_reader.clone(), inbox.sender());
    thread::Builder::new().name("screen reader".into()).spawn(move || {
        while !has_reader.get() {
            thread::sleep(UNTIL_A_READER);
        }
        inbox.wake();
        loop {
            thread::sleep(UNTIL_A_REQUEST);
            if queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty())) {
                inbox.wake();
            }
        }
    })?;
    Ok(())
}

/// Bevy sends a request on at the end of a frame, so it takes another to reach egui.
fn stay_awake(mut asked: MessageReader<ActionRequest>, mut awake: ResMut<Awake>) {
    awake.keep_if(asked.read().count() > 0);
}

#[derive(SystemParam)]
pub(super) struct ScreenReader<'w, 's> {
    is_there: Res<'w, AccessibilityRequested>,
    asked: MessageReader<'w, 's, ActionRequest>,
    renumbering: ResMut<'w, Renumbering>,
    /// The adapter belongs to the main thread.
    _main_thread: NonSendMarker,
}

impl ScreenReader<'_, '_> {
    pub fn may_listen(&self) -> bool {
        self.is_there.get()
    }

    pub fn receive(&mut self, requests: &mut Requests) {
        for request in self.asked.read().filter_map(|it| self.renumbering.request(it.0.clone())) {
            match &request.data {
                // egui's fields take only typing.
                Some(ActionData::Value(text)) => {
                    requests.push(Request::to(Action::Focus, request.target_node));
                    requests.push(Request::Type(text.to_string()));
                }
                _ => requests.push(Request::Act(request)),
            }
        }
    }

    pub fn show(&mut self, mut outline: Outline, speech: &Speech) {
        // A live node is read out when it appears, so each saying has one of its own.
        let id = egui::Id::new(("speech", speech.times)).accesskit_id();
        let mut spoken = Node::new(Role::Label);
        spoken.set_value(speech.said.as_str());
        spoken.set_live(Live::Polite);
        // So that it can be found again by reviewing the screen.
        outline.nodes[&outline.focus].bounds().into_iter().for_each(|it| spoken.set_bounds(it));
        if cfg!(target_os = "linux") {
            outline.nodes.values_mut().for_each(put_state_in_name);
        }
        outline.nodes.insert(id, spoken);
        outline.nodes.entry(outline.root).and_modify(|root| root.push_child(id));
        ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
            if let Some((window, adapter)) = adapters.iter_mut().next() {
                adapter
                    .update_if_active(|| self.renumbering.tree(outline, NodeId(window.to_bits())));
            }
        });
    }
}

/// AccessKit does not tell AT-SPI a list's choice, whether a fold is open, or that a button is disabled.
fn put_state_in_name(node: &mut Node) {
    let Some(name) = node.label().map(String::from) else { return };
    let name = match (node.role(), node.is_expanded()) {
        (Role::ComboBox, _) => {
            t!("name-with-choice", name, choice = node.value().unwrap_or_default())
        }
        (_, Some(true)) => t!("name-expanded", name),
        (_, Some(false)) => t!("name-collapsed", name),
        (_, None) => name,
    };
    node.set_label(if node.is_disabled() { t!("name-unavailable", name) } else { name });
}
