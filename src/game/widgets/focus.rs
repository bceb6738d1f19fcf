//! The keyboard's focus: it is always in sight, goes into a list that opens, and comes back out.

use bevy_egui::egui::accesskit::{self, ActionRequest, Role, TreeId};
use bevy_egui::egui::{Event, EventFilter, Id, Key, LayerId, Popup, WidgetRect};

use super::describing::Describe;
use crate::game::prelude::*;

/// In points, for each press of an arrow key.
const SCROLL_STEP: f32 = 40.0;

/// Tab's stop on the mazes, where Enter and Space are the game's. Focus that is lost goes there.
pub(crate) fn maze_stop() -> Id {
    Id::new("maze")
}

#[derive(Clone, Copy, Default)]
struct Focus {
    /// At the end of the last pass.
    last: Option<Id>,
    /// While a dialog is open, what had the focus when it opened.
    before_dialog: Option<Option<Id>>,
    before_list: Option<Option<Id>>,
    list: Option<LayerId>,
    /// The entry that a list should begin at.
    chosen_entry: Option<Id>,
    has_arrows: Option<Id>,
    to_reveal: Option<Id>,
}

fn with_focus<R>(ctx: &Context, change: impl FnOnce(&mut Focus) -> R) -> R {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

/// While this control has the focus, the arrow keys are its own and not the player's. Gives the way
/// that they were pressed in this frame.
pub(crate) fn take_arrows(control: &Response) -> egui::Vec2 {
    if !control.has_focus() {
        return egui::Vec2::ZERO;
    }
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..default() };
    control.ctx.memory_mut(|memory| memory.set_focus_lock_filter(control.id, filter));
    with_focus(&control.ctx, |focus| focus.has_arrows = Some(control.id));
    let presses = |key| control.ctx.input(|input| input.num_presses(key)) as f32;
    vec2(
        presses(Key::ArrowRight) - presses(Key::ArrowLeft),
        presses(Key::ArrowDown) - presses(Key::ArrowUp),
    )
}

pub(crate) fn control_has_arrows(ctx: &Context) -> bool {
    let focused = ctx.memory(|memory| memory.focused());
    focused.is_some() && focused == with_focus(ctx, |focus| focus.has_arrows)
}

pub(super) fn begin_list_at(entry: &Response) {
    with_focus(&entry.ctx, |focus| focus.chosen_entry = Some(entry.id));
}

/// Shows a scroll area that may hold only text. Where that does not fit, Tab stops on it and the
/// arrows scroll it.
pub(crate) fn scroll_by_keys(
    ui: &mut Ui,
    area: ScrollArea,
    name: String,
    add: impl FnOnce(&mut Ui),
) {
    let mut shown = area.show(ui, add);
    let hidden = shown.content_size.y - shown.inner_rect.height();
    if hidden < 1.0 {
        return;
    }
    let stop =
        ui.interact(shown.inner_rect, shown.id.with("keys"), Sense::focusable_noninteractive());
    let stop = stop.named(t!("scroll-text", name)).described(|node| node.set_role(Role::Group));
    let presses = take_arrows(&stop).y;
    if presses != 0.0 {
        shown.state.offset.y = (shown.state.offset.y + presses * SCROLL_STEP).clamp(0.0, hidden);
        shown.state.store(ui.ctx(), shown.id);
        ui.ctx().request_repaint();
    }
}

/// Call this before all widgets. It scrolls to one that got the focus out of sight.
pub(crate) fn reveal_focus(ctx: &Context) {
    if let Some(id) = with_focus(ctx, |focus| focus.to_reveal.take()) {
        let request = ActionRequest {
            action: accesskit::Action::ScrollIntoView,
            target_tree: TreeId::ROOT,
            target_node: id.accesskit_id(),
            data: None,
        };
        ctx.input_mut(|input| input.events.push(Event::AccessKitActionRequest(request)));
    }
}

/// Call this after all widgets.
pub(crate) fn look_after_focus(ctx: &Context) {
    let mut focus = with_focus(ctx, |focus| *focus);
    let (id, dialog) = ctx.memory(|memory| (memory.focused(), memory.top_modal_layer()));
    let focused = id.and_then(|id| drawn(ctx, id));
    let list = open_list(ctx, dialog, focus.list);

    let back_from_dialog = opener(&mut focus.before_dialog, dialog.is_some(), focus.last);
    let back_from_list = opener(&mut focus.before_list, list.is_some(), focus.last);
    let next = match (focused, list) {
        (Some(focused), Some(list)) => follow_list(ctx, list, focused, &focus),
        (Some(_), None) => None,
        (None, _) => back_from_list.or(back_from_dialog).or_else(|| {
            // A click leaves no focus, and Tab passes through none on its way round.
            let is_meant = ctx.input(|input| {
                input.pointer.any_down()
                    || input.pointer.any_released()
                    || input.key_pressed(Key::Tab)
            });
            let is_lost = focus.last.is_some_and(|last| last != maze_stop()) && !is_meant;
            // One that was asked for in this pass may be drawn only in the next.
            let is_awaited = id.is_some() && id != focus.last;
            (is_lost && !is_awaited && dialog.is_none()).then(maze_stop)
        }),
    };
    if let Some(next) = next {
        ctx.memory_mut(|memory| memory.request_focus(next));
    }
    if let Some(widget) = focused {
        let is_clipped = !widget.interact_rect.expand(1.0).contains_rect(widget.rect);
        let is_a_whole_text = widget.rect.height() > ctx.content_rect().height() / 2.0;
        if id != focus.last && is_clipped && !is_a_whole_text {
            focus.to_reveal = id;
        }
        paint_ring(ctx, widget);
    }
    if next.is_some() || id != focus.last {
        ctx.request_repaint();
    }
    with_focus(ctx, |stored| {
        *stored = Focus { last: id, list, has_arrows: stored.has_arrows, ..focus }
    });
}

/// egui lets the bare ground of a list take the focus, though it does nothing with it.
pub(crate) fn is_backing(widget: &WidgetRect) -> bool {
    widget.id == widget.layer_id.id.with("move")
}

fn drawn(ctx: &Context, id: Id) -> Option<WidgetRect> {
    ctx.viewport(|view| view.this_pass.widgets.get(id).copied())
}

/// Notes what had the focus when something opened, and gives that when it has closed.
fn opener(noted: &mut Option<Option<Id>>, is_open: bool, last: Option<Id>) -> Option<Id> {
    if is_open {
        noted.get_or_insert(last);
        return None;
    }
    noted.take().flatten()
}

/// The layer of the drop-down list or menu that is drawn. In its last pass it is closed already.
fn open_list(ctx: &Context, dialog: Option<LayerId>, known: Option<LayerId>) -> Option<LayerId> {
    let is_list = |layer: &LayerId| layer.order == Order::Foreground && Some(*layer) != dialog;
    ctx.viewport(|view| {
        let drawn = view.this_pass.widgets.layers().filter(|(_, widgets)| !widgets.is_empty());
        drawn.map(|(&layer, _)| layer).find(is_list)
    })
    .filter(|&layer| Popup::is_any_open(ctx) || Some(layer) == known)
}

/// Gives the entry to go to: the chosen one at first, and then the one that an arrow key leads to.
/// The list closes when an entry is pressed, or when the focus comes out of it.
fn follow_list(ctx: &Context, list: LayerId, focused: WidgetRect, focus: &Focus) -> Option<Id> {
    let entries: Vec<Id> = ctx.viewport(|view| {
        let widgets = view.this_pass.widgets.get_layer(list);
        let entries = widgets.filter(|it| it.enabled && it.sense.is_focusable() && !is_backing(it));
        entries.map(|entry| entry.id).collect()
    });
    if let Some(place) = entries.iter().position(|&id| id == focused.id) {
        let entry = ctx.read_response(focused.id)?;
        if entry.clicked() {
            Popup::close_all(ctx);
        }
        // egui would go to whatever lies that way, in the list or not.
        let presses = take_arrows(&entry).y as isize;
        return entries.get(place.checked_add_signed(presses).filter(|_| presses != 0)?).copied();
    }
    if is_backing(&focused) || focus.last == Some(focused.id) {
        return focus.chosen_entry.filter(|id| entries.contains(id)).or(entries.first().copied());
    }
    if focus.last.is_some_and(|last| entries.contains(&last)) {
        Popup::close_all(ctx);
    }
    None
}

/// In black and white, so that it stands out on any ground.
fn paint_ring(ctx: &Context, widget: WidgetRect) {
    if !ctx.input(|input| input.focused) || !widget.interact_rect.is_positive() {
        return;
    }
    let rect = widget.interact_rect.intersect(ctx.content_rect().shrink(3.0));
    let (inner, outer) = match ctx.theme() {
        egui::Theme::Dark => (Color32::BLACK, Color32::WHITE),
        egui::Theme::Light => (Color32::WHITE, Color32::BLACK),
    };
    let painter = ctx.layer_painter(widget.layer_id);
    painter.rect_stroke(rect, 4, (3.0, outer), StrokeKind::Outside);
    painter.rect_stroke(rect, 4, (1.0, inner), StrokeKind::Outside);
}
