//! What a screen reader is told of a widget, beyond what egui says by itself.
//!
//! Only some frames are described. So nothing here may take room or one of egui's automatic ids,
//! or the widgets after it would differ between frames.

use bevy_egui::egui::accesskit::{self, Node, Role};
use bevy_egui::egui::{Id, Rect, accesskit_root_id};

use crate::game::prelude::*;

/// Whether this frame's interface goes to a screen reader.
pub(crate) fn is_described(ui: &Ui) -> bool {
    ui.ctx().accesskit_node_builder(accesskit_root_id(), |_| ()).is_some()
}

pub(crate) trait Describe: Sized {
    fn described(self, change: impl FnOnce(&mut Node)) -> Self;

    /// For a control that shows no name of its own.
    fn named(self, name: impl AsRef<str>) -> Self {
        self.described(|node| node.set_label(name.as_ref()))
    }

    /// For a button that is on or off.
    fn toggled(self, is_on: bool) -> Self {
        self.described(|node| node.set_toggled(is_on.into()))
    }

    fn into_heading(self, text: &str) -> Self {
        self.described(|node| make_heading(node, text))
    }

    /// A tooltip, which the keyboard's focus brings up too, and which a screen reader reads.
    fn explained(self, about: impl Into<String>) -> Self;
}

impl Describe for Response {
    fn described(self, change: impl FnOnce(&mut Node)) -> Self {
        self.ctx.accesskit_node_builder(self.id, change);
        self
    }

    #[expect(clippy::disallowed_methods, reason = "this is what takes its place")]
    fn explained(self, about: impl Into<String>) -> Self {
        let about: String = about.into();
        // Why a control is disabled is said first, and matters more.
        let response = self.described(|node| {
            if node.description().is_none() && node.label() != Some(&about) {
                node.set_description(about.as_str());
            }
        });
        if response.has_focus() && !response.hovered() && !response.ctx.text_edit_focused() {
            response.show_tooltip_text(about.as_str());
        }
        response.on_hover_text(about)
    }
}

fn make_heading(node: &mut Node, text: &str) {
    node.set_role(Role::Heading);
    node.set_label(text);
    node.clear_value();
}

/// Makes all that is in `ui` one part of the screen, which a screen reader can go to by its name.
pub(crate) fn describe_part(ui: &Ui, role: Role, name: impl FnOnce() -> String) {
    if is_described(ui) {
        let name = name();
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(role);
            node.set_label(name);
        });
    }
}

/// Adds a node that no widget draws, as the last child of `parent`.
fn add_node(ctx: &Context, parent: Id, rect: Rect, fill: impl FnOnce(&mut Node)) -> Option<Id> {
    let place = ctx.accesskit_node_builder(parent, |parent| parent.children().len())?;
    let id = parent.with(("described", place));
    ctx.accesskit_node_builder(id, |node| {
        let [x0, y0, x1, y1] =
            [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        fill(node);
    });
    // egui has put it under the root.
    ctx.accesskit_node_builder(accesskit_root_id(), |root| {
        root.set_children(root.children()[..root.children().len() - 1].to_vec());
    });
    ctx.accesskit_node_builder(parent, |parent| parent.push_child(id.accesskit_id()));
    Some(id)
}

/// For text that is painted, and so is no widget.
pub(crate) fn describe_text(ui: &Ui, rect: Rect, text: &str) {
    add_node(ui.ctx(), ui.unique_id(), rect, |node| {
        node.set_role(Role::Label);
        node.set_value(text);
    });
}

pub(crate) fn describe_heading(ui: &Ui, rect: Rect, text: &str) {
    add_node(ui.ctx(), ui.unique_id(), rect, |node| make_heading(node, text));
}

/// What is drawn in `rect`, as a table. Its first row names the columns, and each row's first cell
/// names that row.
pub(crate) fn describe_table(ui: &Ui, rect: Rect, name: String, rows: Vec<Vec<String>>) {
    let ctx = ui.ctx();
    let table = add_node(ctx, ui.unique_id(), rect, |node| {
        node.set_role(Role::Table);
        node.set_label(name);
    });
    let Some(table) = table else { return };
    // A reader that goes by the places of things then finds them in rows and columns.
    let columns = rows.first().map_or(1, Vec::len);
    let size = rect.size() / vec2(columns as f32, rows.len() as f32);
    for (y, cells) in rows.into_iter().enumerate() {
        let place = |x| Rect::from_min_size(rect.min + size * vec2(x as f32, y as f32), size);
        let whole = place(0).union(place(columns - 1));
        let Some(row) = add_node(ctx, table, whole, |node| node.set_role(Role::Row)) else {
            return;
        };
        for (x, text) in cells.into_iter().enumerate() {
            add_node(ctx, row, place(x), |node| {
                node.set_role(match (x, y) {
                    (_, 0) => Role::ColumnHeader,
                    (0, _) => Role::RowHeader,
                    _ => Role::Cell,
                });
                node.set_label(text);
            });
        }
    }
}
