//! Actions from a dialog, the clipboard or the page, which can arrive at any time and on any thread.

use async_channel::{Receiver, Sender};
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::actions::{Action, ActionQueue};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>().add_systems(PreStartup, connect).add_systems(PreUpdate, deliver);
}

#[derive(Resource)]
pub(crate) struct Inbox {
    sender: InboxSender,
    receiver: Receiver<Action>,
}

impl Default for Inbox {
    fn default() -> Self {
        let (sender, receiver) = async_channel::unbounded();
        Self { sender: InboxSender { sender, event_loop: None }, receiver }
    }
}

impl Inbox {
    pub fn sender(&self) -> InboxSender {
        self.sender.clone()
    }
}

/// Sends an action from anywhere, and wakes the game to apply it.
#[derive(Clone)]
pub(crate) struct InboxSender {
    sender: Sender<Action>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl InboxSender {
    pub fn send(&self, action: impl Into<Action>) {
        // This and the waking fail only when the game has ended.
        self.sender.try_send(action.into()).ok();
        self.wake();
    }

    pub fn wake(&self) {
        self.event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    }
}

fn connect(mut inbox: ResMut<Inbox>, proxy: Option<Res<EventLoopProxyWrapper>>) {
    inbox.sender.event_loop = proxy.map(|proxy| (**proxy).clone());
}

fn deliver(inbox: Res<Inbox>, mut queue: ResMut<ActionQueue>) {
    queue.extend(std::iter::from_fn(|| inbox.receiver.try_recv().ok()));
}
