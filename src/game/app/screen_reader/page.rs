//! AccessKit has no adapter for browsers, so the tree is mirrored in hidden HTML. `controls.js` is
//! the other side. Its fields also bring paste, input methods and a phone's keyboard, which a canvas lacks.

use async_channel::Receiver;
use bevy_egui::egui::Key;
use bevy_egui::egui::accesskit::{Action, Node, NodeId, Role, Toggled};
use serde_json::json;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::outline::Outline;
use super::requests::{Request, Requests};
use crate::game::prelude::*;

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    fn listen_to_controls(report: &JsValue);
    fn show_controls(json: &str);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostStartup, listen);
}

#[derive(Resource)]
struct Reported(Receiver<Request>);

fn request(kind: &str, text: String) -> Option<Request> {
    Some(match kind {
        "focus" => Request::to(Action::Focus, NodeId(text.parse().ok()?)),
        "click" => Request::to(Action::Click, NodeId(text.parse().ok()?)),
        "type" => Request::Type(text),
        "select" => Request::Select(serde_json::from_str(&text).ok()?),
        "press" => Request::Press(Key::from_name(&text)?),
        _ => Request::Unfocus,
    })
}

fn listen(mut commands: Commands, inbox: Res<Inbox>) {
    let ((sender, receiver), inbox) = (async_channel::unbounded(), inbox.sender());
    let report = move |kind: String, text: String| {
        request(&kind, text).map(|request| sender.try_send(request));
        inbox.wake();
    };
    listen_to_controls(&Closure::<dyn Fn(String, String)>::new(report).into_js_value());
    commands.insert_resource(Reported(receiver));
}

#[derive(SystemParam)]
pub(super) struct ScreenReader<'w> {
    reported: Res<'w, Reported>,
}

impl ScreenReader<'_> {
    /// A browser does not tell.
    pub fn may_listen(&self) -> bool {
        true
    }

    pub fn receive(&mut self, requests: &mut Requests) {
        while let Ok(request) = self.reported.0.try_recv() {
            requests.push(request);
        }
    }

    pub fn show(&mut self, outline: Outline, speech: &Speech) {
        let mirror = json!({
            "parts": parts_of(&outline, &outline.nodes[&outline.root]),
            "focus": outline.focus.0.to_string(),
            "selection": outline.selection,
            "said": speech.said,
            "timesSaid": speech.times,
        });
        show_controls(&mirror.to_string());
    }
}

/// An element of the mirror.
#[derive(Serialize)]
struct Part {
    id: String,
    tag: &'static str,
    attributes: BTreeMap<&'static str, String>,
    /// What it reads, or what a field holds.
    text: String,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
    parts: Vec<Part>,
}

fn parts_of(outline: &Outline, parent: &Node) -> Vec<Part> {
    let nodes = parent.children().iter().map(|id| (id, &outline.nodes[id]));
    let parts = nodes.filter(|(_, node)| node.role() != Role::TextRun).map(|(id, node)| {
        let (tag, role) = tag_and_role(node.role());
        // These are called by their text, and any other by an attribute.
        let reads_its_name = matches!(role, "button" | "checkbox" | "radio" | "option")
            || ["h2", "th", "td"].contains(&tag);
        let (text, name) =
            if reads_its_name { (node.label(), None) } else { (node.value(), node.label()) };
        let bounds = node.bounds().unwrap_or_default();
        let place = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
        Part {
            id: id.0.to_string(),
            tag,
            attributes: attributes(node, role, name),
            text: text.unwrap_or_default().into(),
            place: place.map(|points| (points * f64::from(outline.zoom)).round() as i32),
            parts: parts_of(outline, node),
        }
    });
    parts.collect()
}

/// The game's own canvas and code editor stand for their nodes.
fn tag_and_role(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Canvas => ("canvas", "application"),
        Role::EmbeddedObject => ("editor", ""),
        Role::Label => ("p", ""),
        Role::Heading => ("h2", ""),
        Role::Table => ("table", ""),
        Role::Row => ("tr", ""),
        Role::ColumnHeader => ("th", "columnheader"),
        Role::RowHeader => ("th", "rowheader"),
        Role::Cell => ("td", ""),
        Role::TextInput => ("input", ""),
        Role::SpinButton => ("input", "spinbutton"),
        Role::MultilineTextInput => ("textarea", ""),
        Role::Button | Role::Link => ("div", "button"),
        Role::CheckBox => ("div", "checkbox"),
        Role::RadioButton => ("div", "radio"),
        Role::ComboBox => ("div", "combobox"),
        Role::ListBox => ("div", "listbox"),
        Role::ListBoxOption => ("div", "option"),
        Role::Slider => ("div", "slider"),
        Role::ProgressIndicator => ("div", "progressbar"),
        Role::Application => ("div", "application"),
        Role::Dialog => ("div", "dialog"),
        Role::Navigation => ("div", "navigation"),
        Role::Region => ("div", "region"),
        _ => ("div", "group"),
    }
}

fn attributes(node: &Node, role: &str, name: Option<&str>) -> BTreeMap<&'static str, String> {
    let when = |is_so: bool, value: &str| is_so.then(|| value.to_owned());
    let (is_on, is_enabled) = (node.toggled().map(|it| it == Toggled::True), !node.is_disabled());
    let is_field = node.role() == Role::SpinButton
        || matches!(node.role(), Role::TextInput | Role::MultilineTextInput);
    let can = |action| is_enabled && node.supports_action(action);
    let number = |number: Option<f64>| number.map(|it| it.to_string());
    let all = [
        ("role", when(!role.is_empty(), role)),
        ("aria-label", name.map(String::from)),
        ("aria-description", node.description().map(String::from)),
        ("aria-disabled", when(!is_enabled && node.role() != Role::Label, "true")),
        ("disabled", when(!is_enabled && is_field, "")),
        (
            if role == "button" { "aria-pressed" } else { "aria-checked" },
            is_on.map(|it| it.to_string()),
        ),
        ("aria-expanded", node.is_expanded().map(|it| it.to_string())),
        ("aria-selected", node.is_selected().map(|it| it.to_string())),
        ("aria-invalid", when(node.invalid().is_some(), "true")),
        ("aria-modal", when(node.is_modal(), "true")),
        ("aria-valuenow", number(node.numeric_value())),
        ("aria-valuemin", number(node.min_numeric_value())),
        ("aria-valuemax", number(node.max_numeric_value())),
        // Only one list is ever open.
        ("id", when(role == "listbox", "list")),
        ("aria-controls", when(role == "combobox" && node.is_expanded() == Some(true), "list")),
        ("placeholder", node.placeholder().filter(|_| is_field).map(String::from)),
        ("inputmode", when(role == "spinbutton", "decimal")),
        ("tabindex", when(can(Action::Focus), "0").or(when(node.is_modal(), "-1"))),
        ("data-clickable", when(can(Action::Click) && !is_field, "")),
    ];
    all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
