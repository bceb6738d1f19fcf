//! The files plugin: opening, saving, links, and the first maze.

pub(super) mod by_name;
mod export;
mod open;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
pub(super) mod platform;
mod startup;

use async_channel::{Receiver, Sender};
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub(super) use export::{Export, Exporter};
pub(super) use open::{Opener, Purpose};
pub(super) use startup::Launching;

use super::Phase;
use super::action::{Action, ActionQueue};
use super::awake::Awake;
use super::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox>()
        .init_resource::<Opener>()
        .init_resource::<Exporter>()
        .add_systems(Startup, (connect_mailbox, startup::begin).chain())
        .add_systems(PreUpdate, deliver)
        .add_systems(Update, open::open.in_set(Phase::Choose))
        .add_systems(
            Update,
            (export::begin, export::finish, export::save_data).chain().in_set(Phase::Follow),
        );
}

/// News from a dialog, the clipboard or the page, which arrives when it pleases.
pub(super) enum Mail {
    Do(Action),
    Tell(String),
    Warn(String),
}

/// Sends mail from anywhere, and wakes the game to read it.
#[derive(Clone)]
pub(super) struct Post {
    sender: Sender<Mail>,
    alarm: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Post {
    pub fn send(&self, mail: Mail) {
        // This and the waking fail only when the game has ended.
        self.sender.try_send(mail).ok();
        self.wake();
    }

    pub fn wake(&self) {
        self.alarm.as_ref().map(|alarm| alarm.send_event(WinitUserEvent::WakeUp));
    }
}

#[derive(Resource)]
pub(super) struct Mailbox {
    pub post: Post,
    receiver: Receiver<Mail>,
}

impl Default for Mailbox {
    fn default() -> Self {
        let (sender, receiver) = async_channel::unbounded();
        Self { post: Post { sender, alarm: None }, receiver }
    }
}

fn connect_mailbox(mut mailbox: ResMut<Mailbox>, proxy: Option<Res<EventLoopProxyWrapper>>) {
    mailbox.post.alarm = proxy.map(|proxy| (**proxy).clone());
    platform::listen(mailbox.post.clone());
}

fn deliver(
    mailbox: Res<Mailbox>,
    mut queue: ResMut<ActionQueue>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    while let Ok(mail) = mailbox.receiver.try_recv() {
        awake.keep();
        match mail {
            Mail::Do(action) => queue.push_back(action),
            Mail::Tell(text) => notices.tell(text),
            Mail::Warn(text) => notices.warn(text),
        }
    }
}
