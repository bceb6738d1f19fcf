//! The rail of places at the left of the window. In a narrow window it is a bar at the bottom.

use bevy_egui::egui::Rect;
use bevy_egui::egui::accesskit::Role;

use super::place_icons::Icon;
use crate::game::prelude::*;
use crate::game::screens::adventure::ShowLevels;
use crate::game::widgets::{
    CARD_RADIUS, Controls, describe_part, finger_size, is_low, menu, plain, show_section,
    text_width, within,
};

const RAIL_WIDTH: f32 = 64.0;
/// The most that one place takes of the rail.
const PLACE_HEIGHT: f32 = 62.0;
const BAR_HEIGHT: f32 = 54.0;
/// In points.
const NARROW: f32 = 744.0;

const UNDER_MORE: [Screen; 4] = [Screen::Code, Screen::Study, Screen::Crowd, Screen::Class];

pub(super) fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().width() < NARROW
}

fn is_at_bottom(ui: &Ui) -> bool {
    is_narrow(ui) && !is_low(ui)
}

/// Whether the side panel is a drawer.
pub(super) fn has_drawer(ui: &Ui, layout: &Layout) -> bool {
    is_narrow(ui) || layout.is_phone() || layout.has_workbench
}

/// Gives the room that is left.
pub(super) fn show(ui: &mut Ui, world: &mut World) -> Rect {
    let window = ui.max_rect();
    if world.resource::<Layout>().is_presenting || world.resource::<Presentation>().hides_places {
        return window;
    }
    let (rest, own) = if is_at_bottom(ui) {
        window.split_top_bottom_at_y(window.bottom() - BAR_HEIGHT.max(finger_size(ui)))
    } else {
        let (rail, rest) = window.split_left_right_at_x(window.left() + RAIL_WIDTH);
        (rest, rail)
    };
    ui.painter().rect_filled(own, 0, world.resource::<Palette>().background);
    show_section(&mut within(ui, own, "places"), world, places);
    rest
}

fn places(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    screen: Res<State<Screen>>,
    dialog: Res<State<Dialog>>,
    layout: Res<Layout>,
    shown: Res<Presentation>,
) {
    let (room, has_drawer) = (ui.max_rect(), has_drawer(ui, &layout));
    describe_part(ui, Role::Navigation, || t!("places"));
    let has_settings = has_drawer || layout.hides_side;
    // A phone has no room for one more that a finger can hit.
    let has_code = !is_narrow(ui) && !layout.is_phone();
    let under_more = &UNDER_MORE[usize::from(has_code)..];
    let count = 6.0 + f32::from(has_code) + f32::from(has_settings);
    let (mut next, pitch) = if is_at_bottom(ui) {
        let width = room.width() / count;
        (room.with_max_x(room.left() + width), vec2(width, 0.0))
    } else {
        let height = PLACE_HEIGHT.min((room.height() - 8.0) / count);
        let first = Rect::from_min_size(room.min + vec2(0.0, 6.0), vec2(room.width(), height));
        (first, vec2(0.0, height))
    };
    let mut add = |ui: &mut Ui, name: &str, icon, is_current| {
        let rect = next;
        next = next.translate(pitch);
        place_button(ui, rect, name, icon, is_current)
    };

    // The drawer would hide the place that was asked for.
    let go_if = |controls: &mut Controls, button: Response, action: Action| {
        controls
            .queue
            .extend((button.clicked() && *dialog == Dialog::Drawer).then(|| Dismiss.into()));
        controls.send_if(button, action);
    };

    for (place, name, icon) in [
        (Screen::Play, "screen-play", Icon::Maze),
        (Screen::Compare, "screen-compare", Icon::Panes),
        (Screen::Map, "adventure", Icon::Cat),
        (Screen::Learn, "screen-learn", Icon::Book),
        (Screen::Code, "screen-code", Icon::Brackets),
        (Screen::Edit, "screen-edit", Icon::Pencil),
    ] {
        let action: Action = match place {
            _ if under_more.contains(&place) => continue,
            Screen::Map if *screen != Screen::Map => ShowLevels.into(),
            _ => ShowScreen(place).into(),
        };
        go_if(&mut controls, add(ui, name, icon, *screen == place), action);
    }
    let more = add(ui, "more-places", Icon::Dots, under_more.contains(&screen));
    menu(more, "more-places", |ui| {
        ui.set_min_width(130.0);
        let spacing = ui.spacing_mut();
        (spacing.button_padding.x, spacing.interact_size.y) =
            (10.0, spacing.interact_size.y.max(30.0));
        for &place in under_more {
            let entry = ui.selectable_label(*screen == place, t!(format!("screen-{place}")));
            go_if(&mut controls, entry, ShowScreen(place).into());
        }
        controls.send_if(ui.button(t!("my-mazes")), ToggleDialog(Dialog::MyMazes));
    });
    // The map has no side panel. The button's room stays empty, so that the others do not move.
    if has_settings && !shown.has_stage {
        let toggle: Action =
            if has_drawer { ToggleDialog(Dialog::Drawer).into() } else { ToggleSidePanel.into() };
        controls
            .send_if(add(ui, shown.side_label, Icon::Sliders, *dialog == Dialog::Drawer), toggle);
    }
}

fn place_button(ui: &Ui, rect: Rect, name: &str, icon: Icon, is_current: bool) -> Response {
    let (label, visuals, painter) = (t!(name), ui.visuals(), ui.painter());
    let response = ui.interact(rect, ui.id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_current, &label));
    let (fill, ink) = match is_current {
        true => (visuals.selection.bg_fill, Color32::WHITE),
        false if response.hovered() => (visuals.widgets.hovered.weak_bg_fill, visuals.text_color()),
        false => (Color32::TRANSPARENT, visuals.weak_text_color()),
    };
    painter.rect_filled(rect.shrink(2.0), CARD_RADIUS, fill);
    icon.paint(painter, rect.center() - vec2(0.0, 8.0), ink);
    let fits = |&size: &f32| text_width(painter, label.clone(), plain(size)) <= rect.width() - 5.0;
    let size = [11.0, 10.0, 9.0].into_iter().find(fits).unwrap_or(8.0);
    painter.text(rect.center() + vec2(0.0, 14.0), Align2::CENTER_CENTER, label, plain(size), ink);
    response
}
