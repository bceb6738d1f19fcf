//! The game as a screen reader meets it: a tree of named controls, keys, and speech.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::{Action, Node, NodeId, Role};
use bevy_egui::egui::{Event, Modifiers};

use super::Game;
use crate::game::app::screen_reader::{Outline, Request, Requests};
use crate::game::prelude::*;

pub(super) fn assert_every_control_is_named(outline: &Outline) {
    for node in outline.nodes.values() {
        let can_be_worked =
            [Action::Focus, Action::Click].map(|it| node.supports_action(it)) != [false; 2];
        if node.role() != Role::Label && (can_be_worked || node.numeric_value().is_some()) {
            let has_role = !matches!(node.role(), Role::Unknown | Role::GenericContainer);
            assert!(
                has_role && node.label().is_some_and(|name| !name.trim().is_empty()),
                "{node:?}"
            );
        }
    }
}

pub(super) struct Listener {
    pub game: Game,
    pub outline: Outline,
    ctx: Context,
    size: [f32; 2],
    requests: Requests,
    events: Vec<Event>,
    said: Vec<String>,
    times_said: u32,
}

impl Listener {
    pub fn to(game: Game) -> Self {
        Self::in_window(game, [1280.0, 720.0])
    }

    pub fn in_window(mut game: Game, size: [f32; 2]) -> Self {
        let ctx = Context::default();
        let outline = game.draw_and_describe(&ctx, size, Vec::new());
        let (requests, events, said, times_said) = default();
        let mut listener = Self { game, outline, ctx, size, requests, events, said, times_said };
        listener.wait(0.3);
        listener
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds * 25.0).round() as u32 {
            let mut events = std::mem::take(&mut self.events);
            self.requests.pass_one(&self.ctx, &mut events);
            self.game.wait(0.04);
            self.outline = self.game.draw_and_describe(&self.ctx, self.size, events);
            let speech = self.game.get::<Speech>();
            if std::mem::replace(&mut self.times_said, speech.times) != speech.times {
                self.said.push(speech.said.clone());
            }
        }
        self
    }

    pub fn settle(&mut self) -> &mut Self {
        self.wait(0.2).game.settle();
        self.wait(0.32)
    }

    /// Each saying since this was last asked.
    pub fn sayings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.said)
    }

    pub fn heard(&mut self) -> String {
        self.sayings().join(" ")
    }

    #[track_caller]
    pub fn hears(&mut self, words: &str) -> &mut Self {
        let heard = self.heard();
        assert!(heard.contains(words), "{words:?} is not in {heard:?}");
        self
    }

    /// A letter or one of egui's names for a key, perhaps after "Shift+".
    pub fn set_key(&mut self, name: &str, state: ButtonState) {
        let (shift, name) = name.strip_prefix("Shift+").map_or((false, name), |name| (true, name));
        let (code, key) = match name {
            "Right" => (KeyCode::ArrowRight, Key::ArrowRight),
            "Left" => (KeyCode::ArrowLeft, Key::ArrowLeft),
            "Down" => (KeyCode::ArrowDown, Key::ArrowDown),
            "Up" => (KeyCode::ArrowUp, Key::ArrowUp),
            "Enter" => (KeyCode::Enter, Key::Enter),
            "Space" => (KeyCode::Space, Key::Space),
            "Escape" => (KeyCode::Escape, Key::Escape),
            "Tab" => (KeyCode::Tab, Key::Tab),
            "End" => (KeyCode::End, Key::End),
            "PageDown" => (KeyCode::PageDown, Key::PageDown),
            "F2" => (KeyCode::F2, Key::F2),
            "d" => (KeyCode::KeyD, Key::Character("d".into())),
            letter => (KeyCode::F35, Key::Character(letter.into())),
        };
        if shift {
            self.game.key(KeyCode::ShiftLeft, Key::Shift, state);
        }
        self.game.key(code, key, state);
        // The window keeps the arrows from egui unless a control wants them.
        let layout = self.game.get::<Layout>();
        if layout.has_menu
            || layout.control_has_arrows
            || !["Right", "Left", "Down", "Up"].contains(&name)
        {
            let (key, modifiers) =
                (egui::Key::from_name(name).unwrap(), Modifiers { shift, ..default() });
            let pressed = state.is_pressed();
            self.events.push(Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            });
        }
    }

    /// Keys that are parted by spaces, each with time to hear its answer.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.set_key(key, ButtonState::Pressed);
            self.wait(0.08).set_key(key, ButtonState::Released);
            self.wait(0.36);
        }
        self
    }

    /// In reading order.
    pub fn nodes(&self) -> Vec<(NodeId, &Node)> {
        let (mut all, mut waiting) = (Vec::new(), vec![self.outline.root]);
        while let Some(id) = waiting.pop() {
            all.push((id, &self.outline.nodes[&id]));
            waiting.extend(self.outline.nodes[&id].children().iter().rev());
        }
        all
    }

    #[track_caller]
    pub fn find(&self, role: Role, name: &str) -> (NodeId, &Node) {
        let with_role: Vec<_> =
            self.nodes().into_iter().filter(|(_, node)| node.role() == role).collect();
        let names: Vec<_> =
            with_role.iter().map(|(_, node)| node.label().unwrap_or_default()).collect();
        let place = names
            .iter()
            .position(|it| *it == name)
            .or(names.iter().position(|it| it.starts_with(name)));
        with_role[place.unwrap_or_else(|| panic!("no {role:?} {name:?} among {names:?}"))]
    }

    pub fn focused(&self) -> (Role, &str) {
        let node = &self.outline.nodes[&self.outline.focus];
        (node.role(), node.label().unwrap_or_default())
    }

    pub fn ask(&mut self, action: Action, id: NodeId) -> &mut Self {
        self.requests.push(Request::to(action, id));
        self.wait(0.32)
    }

    #[track_caller]
    pub fn click(&mut self, role: Role, name: &str) -> &mut Self {
        self.ask(Action::Click, self.find(role, name).0)
    }

    #[track_caller]
    pub fn focus(&mut self, role: Role, name: &str) -> &mut Self {
        self.ask(Action::Focus, self.find(role, name).0)
    }

    /// Into the field that has the focus, and then Enter.
    pub fn enter(&mut self, text: &str) -> &mut Self {
        self.requests.push(Request::Type(text.into()));
        self.requests.push(Request::Press(egui::Key::Enter));
        self.settle()
    }

    #[track_caller]
    pub fn table(&self, name: &str) -> Vec<Vec<String>> {
        let children = |node: &Node| {
            node.children().iter().map(|id| &self.outline.nodes[id]).collect::<Vec<_>>()
        };
        let cells = |row| children(row).iter().map(|cell| cell.label().unwrap().into()).collect();
        children(self.find(Role::Table, name).1).into_iter().map(cells).collect()
    }
}
