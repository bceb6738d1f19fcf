//! What a screen reader, or the page's hidden HTML, asks of the widgets.

use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{Event, Key, Modifiers, TextEdit};

use crate::game::prelude::*;

/// Those without a target are for the field that has the focus.
#[derive(Debug)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "a window gets keys itself"))]
pub(crate) enum Request {
    Act(ActionRequest),
    Unfocus,
    /// In place of all that it holds.
    Type(String),
    /// From where to where, in characters.
    Select([usize; 2]),
    Press(Key),
}

#[derive(Resource, Default)]
pub(crate) struct Requests {
    waiting: VecDeque<Request>,
    has_just_passed: bool,
}

impl Request {
    pub fn to(action: Action, target_node: NodeId) -> Self {
        Self::Act(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None })
    }
}

impl Requests {
    pub fn push(&mut self, request: Request) {
        match &request {
            // As after Tab and Enter, so that the focus can go into a list and come back.
            Request::Act(ActionRequest { action: Action::Click, target_node, .. }) => {
                self.waiting.push_back(Request::to(Action::Focus, *target_node));
            }
            // Typing may be faster than the frames.
            Request::Type(_) => {
                let is_outdated =
                    |it: &mut Request| matches!(it, Request::Type(_) | Request::Select(_));
                while self.waiting.pop_back_if(is_outdated).is_some() {}
            }
            _ => {}
        }
        self.waiting.push_back(request);
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn has_just_passed(&self) -> bool {
        self.has_just_passed
    }

    /// One a frame, since each may depend on the focus or the text that the one before leaves.
    pub fn pass_one(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        let press = |key, modifiers| {
            [true, false].map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            })
        };
        self.has_just_passed = !self.is_empty();
        match self.waiting.pop_front() {
            Some(Request::Act(request)) => events.push(Event::AccessKitActionRequest(request)),
            Some(Request::Unfocus) => ctx.memory_mut(|memory| memory.stop_text_input()),
            Some(Request::Type(text)) if ctx.text_edit_focused() => {
                events.extend(press(Key::A, Modifiers::COMMAND));
                match text.is_empty() {
                    true => events.extend(press(Key::Backspace, Modifiers::NONE)),
                    false => events.push(Event::Paste(text)),
                }
            }
            Some(Request::Select(ends)) => select(ctx, ends.map(CCursor::new)),
            Some(Request::Press(key)) => events.extend(press(key, Modifiers::NONE)),
            Some(Request::Type(_)) | None => {}
        }
    }
}

fn select(ctx: &Context, [anchor, end]: [CCursor; 2]) {
    let Some(id) = ctx.memory(|memory| memory.focused()) else { return };
    if let Some(mut state) = TextEdit::load_state(ctx, id) {
        state.cursor.set_char_range(Some(CCursorRange::two(anchor, end)));
        state.store(ctx, id);
    }
}
