//! egui's tree, with all that is only layout taken out.

use bevy_egui::egui::accesskit::{self, Action, Node, NodeId, Role, Toggled, TreeUpdate};
use bevy_egui::egui::{WidgetRect, accesskit_root_id};

use crate::game::prelude::*;
use crate::game::widgets::is_backing;

/// In it each control carries its own name, and nothing lies behind a dialog.
pub(crate) struct Outline {
    pub nodes: HashMap<NodeId, Node>,
    pub root: NodeId,
    /// Where egui has none, this is the dialog or else the maze.
    pub focus: NodeId,
    /// Of the field that has the focus, in characters.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "its node has it too"))]
    pub selection: Option<[usize; 2]>,
    /// How many of a page's pixels one of egui's points is.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "the root scales itself"))]
    pub zoom: f32,
}

impl Outline {
    /// Of the pass that has just ended.
    pub fn of(ctx: &Context, tree: TreeUpdate) -> Self {
        let widgets = ctx.viewport(|view| {
            let all = view.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            all.map(|&widget| (widget.id.accesskit_id(), widget)).collect()
        });
        let mut source = Source { ctx, nodes: tree.nodes.into_iter().collect(), widgets };
        source.take_over_labels();
        let (root, mut nodes) = (accesskit_root_id().accesskit_id(), HashMap::new());
        source.keep(root, Role::Window, &mut nodes, &mut Vec::new());

        let with_role =
            |role| nodes.iter().find(|(_, node)| node.role() == role).map(|(&id, _)| id);
        let own = Some(tree.focus).filter(|id| *id != root && nodes.contains_key(id));
        let focus = own.or_else(|| with_role(Role::Dialog)).or_else(|| with_role(Role::Canvas));
        let field = ctx
            .memory(|memory| memory.focused())
            .and_then(|id| egui::TextEdit::load_state(ctx, id));
        let range = field.and_then(|state| state.cursor.char_range());
        let selection = range.map(|range| [range.secondary, range.primary].map(|end| end.index.0));
        Self { nodes, root, focus: focus.unwrap_or(root), selection, zoom: ctx.zoom_factor() }
    }
}

struct Source<'a> {
    ctx: &'a Context,
    nodes: HashMap<NodeId, Node>,
    widgets: HashMap<NodeId, WidgetRect>,
}

impl Source<'_> {
    /// A label beside a control becomes its name, and is not read a second time.
    fn take_over_labels(&mut self) {
        let labelled =
            self.nodes.iter().filter_map(|(&id, node)| Some((id, *node.labelled_by().first()?)));
        for (control, label) in labelled.collect::<Vec<_>>() {
            let Some(node) = self.nodes.get_mut(&control) else { continue };
            node.clear_labelled_by();
            if matches!(node.role(), Role::Label | Role::Unknown | Role::GenericContainer) {
                continue;
            }
            let text = self.nodes.remove(&label).and_then(|label| label.value().map(String::from));
            if let Some((node, text)) = self.nodes.get_mut(&control).zip(text) {
                node.set_label(text);
            }
        }
    }

    /// Adds the node to `kept` and to its `siblings`. One that is only layout adds its children instead.
    fn keep(
        &mut self,
        id: NodeId,
        around: Role,
        kept: &mut HashMap<NodeId, Node>,
        siblings: &mut Vec<NodeId>,
    ) {
        let Some(mut node) = self.nodes.remove(&id) else { return };
        if let Some(widget) = self.widgets.get(&id) {
            let is_behind_dialog =
                !self.ctx.memory(|memory| memory.is_above_modal_layer(widget.layer_id));
            // A tooltip is its control's description already.
            if is_behind_dialog || widget.layer_id.order == Order::Tooltip {
                return;
            }
            node.set_bounds(part_in_sight(widget, node.role()));
            if is_backing(widget) || !widget.enabled {
                node.remove_action(Action::Focus);
            }
        }
        let is_layout =
            matches!(node.role(), Role::GenericContainer | Role::Unknown | Role::ScrollBar);
        if is_layout && !node.supports_action(Action::Focus) {
            return node
                .children()
                .iter()
                .for_each(|&child| self.keep(child, around, kept, siblings));
        }
        adjust(&mut node, around);
        if node.role() == Role::Label && node.value().is_none_or(|text| text.trim().is_empty()) {
            return;
        }
        let mut children = Vec::new();
        node.children()
            .iter()
            .for_each(|&child| self.keep(child, node.role(), kept, &mut children));
        node.set_children(children);
        siblings.push(id);
        kept.insert(id, node);
    }
}

fn adjust(node: &mut Node, around: Role) {
    match node.role() {
        Role::Window => {
            node.set_label(t!("name"));
            node.set_language(Language::current().name());
        }
        Role::Dialog => node.set_modal(),
        Role::Heading => node.set_level(2),
        Role::Button if around == Role::ListBox => {
            node.set_role(Role::ListBoxOption);
            node.set_selected(node.toggled() == Some(Toggled::True));
            node.clear_toggled();
        }
        // A part of the screen that is read as one text.
        Role::Label if let Some(text) = node.label().map(String::from) => {
            node.set_value(text);
            node.clear_label();
            node.clear_children();
        }
        _ => {}
    }
}

/// A control that is scrolled out of sight has no size. Text keeps its place, which is its order to Orca.
fn part_in_sight(widget: &WidgetRect, role: Role) -> accesskit::Rect {
    let rect = match widget.interact_rect {
        seen if seen.is_positive() => seen,
        _ if role == Role::Label && widget.rect.is_positive() => widget.rect,
        _ => egui::Rect::ZERO,
    };
    let [x0, y0, x1, y1] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
    accesskit::Rect { x0, y0, x1, y1 }
}
