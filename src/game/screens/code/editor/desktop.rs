//! egui's text editor, with line numbers, Python's colours and its indentation.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{
    Event, Key, KeyboardShortcut, Margin, Modifiers, Rect, Shape, TextBuffer, TextEdit,
};

use super::colours::coloured;
use super::indentation::{IndentKey, press};
use super::lines::{FONT_SIZE, MarkedLine, Shown};
use crate::game::prelude::*;
use crate::game::screens::code::program::{ChangeProgram, OpenProgram};
use crate::game::screens::code::run::RunCode;
use crate::game::widgets::{CARD_RADIUS, Describe};

const GUTTER: i8 = 40;

#[derive(Default)]
pub(crate) struct Memory {
    shown: Shown,
    marked: MarkedLine,
    cursor: Option<Rect>,
    /// Keys that wait for the next frame.
    keys: Vec<Event>,
}

pub(crate) fn show(
    InMut(ui): InMut<Ui>,
    mut open: ResMut<OpenProgram>,
    marked: Res<MarkedLine>,
    palette: Res<Palette>,
    mut queue: ResMut<ActionQueue>,
    mut awake: ResMut<Awake>,
    mut memory: Local<Memory>,
) {
    let (id, room, font) = (egui::Id::new("code"), ui.max_rect(), FontId::monospace(FONT_SIZE));
    if memory.shown.is_another_program(&open) {
        // Undo must not bring the other program's text into this one.
        TextEdit::store_state(ui.ctx(), id, default());
    }
    let mut code = open.code().to_owned();
    if ui.memory(|it| it.has_focus(id)) {
        let shortcut = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let is_pressed = |key| ui.input_mut(|input| input.consume_shortcut(&shortcut(key)));
        queue.extend(is_pressed(Key::Enter).then(|| RunCode::OnThisMaze.into()));
        queue.extend(is_pressed(Key::S).then(|| ChangeProgram::Download.into()));
        indent(ui.ctx(), id, &mut code, &mut memory.keys);
        awake.keep_if(!memory.keys.is_empty());
    } else {
        memory.keys.clear();
    }
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
        ui.fonts_mut(|fonts| fonts.layout_job(coloured(text.as_str(), &font, &palette)))
    };
    let scrolled = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).animated(false);
    scrolled.show(ui, |ui| {
        let behind_text = ui.painter().add(Shape::Noop);
        let margin = Margin { left: GUTTER, ..Margin::same(8) };
        let field = TextEdit::multiline(&mut code).id(id).code_editor().font(font.clone());
        let field = field.frame(Frame::new().inner_margin(margin)).layouter(&mut layouter);
        let output = field.min_size(room.size()).desired_width(room.width()).show(ui);
        output.response.response.clone().named(t!("code-editor")).described(|node| {
            node.set_description(t!("code-editor-keys"));
        });

        // Lines are not wrapped, so each is a row.
        let (corner, galley) = (output.galley_pos, &output.galley);
        let strip = |line: u32| {
            let row = galley.rows.get((line as usize).checked_sub(1)?)?.rect();
            Some(Rect::from_x_y_ranges(room.x_range(), row.translate(corner.to_vec2()).y_range()))
        };
        // The numbers stay where they are when the text scrolls sideways.
        let gutter = room.with_max_x(room.left() + f32::from(GUTTER) - 4.0);
        ui.painter().rect_filled(gutter, CARD_RADIUS, palette.floor);
        let strips = (1..).map_while(|line| Some((line, strip(line)?)));
        for (line, strip) in strips.filter(|(_, strip)| strip.intersects(room)) {
            let (at, size) =
                (pos2(gutter.right() - 6.0, strip.center().y), FontId::monospace(11.0));
            ui.painter().text(at, Align2::RIGHT_CENTER, line, size, palette.muted);
        }
        if let Some(strip) = marked.line.and_then(strip) {
            let ink = if marked.is_error { palette.problem } else { palette.accent };
            let fill = palette.floor.lerp_to_gamma(ink, 0.3);
            ui.painter().set(behind_text, Shape::rect_filled(strip, 0, fill));
            if memory.marked != *marked {
                ui.scroll_to_rect(strip.shrink2(vec2(20.0, 0.0)), None);
            }
        }
        memory.marked = *marked;
        if let Some(strip) = memory.shown.line_to_show(&open).and_then(strip) {
            ui.scroll_with_delta(vec2(0.0, room.top() + 8.0 - strip.top()));
        }
        let cursor = output.cursor_range.map(|range| galley.pos_from_cursor(range.primary));
        let has_moved = std::mem::replace(&mut memory.cursor, cursor) != cursor;
        // Under a button that is down, scrolling would make a selection.
        if let Some(cursor) = cursor.filter(|_| has_moved && !ui.input(|it| it.pointer.any_down()))
        {
            // Clear of the numbers, and with the line's beginning if there is room for it.
            let wanted = cursor
                .with_min_x((cursor.left() - 0.7 * room.width()).max(0.0) - f32::from(GUTTER));
            ui.scroll_to_rect(wanted.expand2(vec2(0.0, 8.0)).translate(corner.to_vec2()), None);
        }
    });
    if code != open.code() {
        open.set_code(code);
    }
}

fn indent_key(event: &Event) -> Option<IndentKey> {
    let &Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    match key {
        _ if modifiers.command || modifiers.alt => None,
        Key::Enter => Some(IndentKey::Enter),
        Key::Backspace => Some(IndentKey::Backspace),
        Key::Tab if modifiers.shift => Some(IndentKey::Outdent),
        Key::Tab => Some(IndentKey::Indent),
        _ => None,
    }
}

/// Applies a key that changes the indentation. That depends on all that was typed before it, so it
/// begins a frame of its own.
fn indent(ctx: &Context, id: egui::Id, code: &mut String, waiting: &mut Vec<Event>) {
    let is_typing = |event: &mut Event| {
        matches!(
            event,
            Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_) | Event::Ime(_)
        )
    };
    ctx.input_mut(|input| waiting.extend(input.events.extract_if(.., is_typing)));
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    let selection = state.cursor.char_range().unwrap_or_default().as_sorted_char_range();
    let key = waiting.first().and_then(indent_key);
    let moved = key.and_then(|key| press(key, code, selection.start.0..selection.end.0));
    if let Some(range) = &moved {
        let [from, to] = [range.start, range.end].map(CCursor::new);
        state.cursor.set_char_range(Some(CCursorRange::two(from, to)));
        state.store(ctx, id);
    }
    let next = waiting.iter().skip(1).position(|event| indent_key(event).is_some());
    let now = waiting.drain(..next.map_or(waiting.len(), |index| index + 1));
    ctx.input_mut(|input| input.events.extend(now.skip(moved.is_some().into())));
}
