//! The table of marks: a row for each student, and a button for each mark.

use bevy_egui::egui::Rect;

use super::marking::{Class, Marking};
use super::watching::{WatchMark, Watched};
use crate::game::prelude::*;
use crate::game::widgets::{
    Controls, describe_table, finger_size, is_described, line_as_seen, within,
};
use crate::grading::Student;

const ROW: f32 = 26.0;
const WIDEST_COLUMN: f32 = 58.0;
const LEAST_FOR_A_NAME: f32 = 120.0;

pub(super) fn table(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    class: Res<Class>,
    watched: Res<Watched>,
) {
    let Some(download) = &class.download else { return };
    let marking = class.marking.as_ref();
    let algorithms = &marking.map_or(&class.choices, |it| &it.choices).algorithms;
    let size = vec2(ui.available_width() - 10.0, ROW.max(finger_size(ui) + 2.0));
    let count = algorithms.len() + 1;
    let width = ((size.x - LEAST_FOR_A_NAME) / count as f32).min(WIDEST_COLUMN).floor();
    // The name's cell, and then one for each algorithm and the total.
    let cells = |row: Rect| {
        let (name, rest) = row.split_left_right_at_x(row.right() - count as f32 * width);
        let first = rest.with_max_x(rest.left() + width).shrink(1.0);
        (
            name,
            (0..count).map(|it| first.translate(vec2(it as f32 * width, 0.0))).collect::<Vec<_>>(),
        )
    };

    let titles = algorithms.iter().map(|it| it.function().into()).chain([t!("class-total")]);
    if is_described(ui) {
        let heads = [t!("student")].into_iter().chain(titles.clone()).collect();
        let students = download.students.iter().enumerate();
        let rows = students.map(|(index, student)| row_in_words(marking, index, student, count));
        let rect = ui.available_rect_before_wrap();
        describe_table(ui, rect, t!("table-marks"), [heads].into_iter().chain(rows).collect());
    }
    let (name, columns) = cells(ui.allocate_space(vec2(size.x, 20.0)).1);
    let small = |text: String| RichText::new(text).small().weak();
    label(ui, name, Align::Min, small(t!("student")));
    titles.zip(columns).for_each(|(title, cell)| label(ui, cell, Align::Center, small(title)));

    ui.spacing_mut().item_spacing.y = 0.0;
    // It fills the panel. In a low window the whole panel scrolls too.
    let height = ui.available_height().max(6.0 * size.y);
    let rows =
        ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
    rows.show_rows(ui, size.y, download.students.len(), |ui, shown| {
        for index in shown {
            let (name, columns) = cells(ui.allocate_space(size).1);
            let Student { name: text, id, .. } = &download.students[index];
            label(ui, name, Align::Min, RichText::new(format!("{} · {id}", line_as_seen(text))));
            if let Some(marking) = marking {
                marks(ui, &mut controls, marking, (index, text), &columns, watched.0);
            }
        }
    });
}

/// All of the class is in the table, though only the rows in sight are drawn.
fn row_in_words(
    marking: Option<&Marking>,
    index: usize,
    student: &Student,
    columns: usize,
) -> Vec<String> {
    let mark = |column| {
        let marking = marking?;
        let (passed, of) = match marking.tried_by(index) {
            Err(why) => return (column == 0).then(|| why.to_string()),
            Ok(_) if column + 1 == columns => marking.total(index)?,
            Ok(_) => marking.passed(index, column).zip(marking.tests_of(column))?,
        };
        Some(format!("{passed}/{of}"))
    };
    let marks = (0..columns).map(|column| mark(column).unwrap_or_default());
    [format!("{} · {}", student.name, student.id)].into_iter().chain(marks).collect()
}

fn marks(
    ui: &mut Ui,
    controls: &mut Controls,
    marking: &Marking,
    (student, name): (usize, &str),
    columns: &[Rect],
    watched: Option<WatchMark>,
) {
    let Some((&last, columns)) = columns.split_last() else { return };
    if let Err(why) = marking.tried_by(student) {
        let reason = RichText::new(why.to_string()).small().color(controls.palette.problem);
        return label(ui, columns.iter().fold(last, |all, it| all.union(*it)), Align::Min, reason);
    }
    for (column, &cell) in columns.iter().enumerate() {
        let Some((passed, of)) = marking.passed(student, column).zip(marking.tests_of(column))
        else {
            continue;
        };
        let (mark, palette) = (WatchMark { student, column }, &controls.palette);
        let (ink, fill) = match passed == of {
            _ if watched == Some(mark) => (Color32::WHITE, palette.accent),
            true => (palette.start, Color32::TRANSPARENT),
            false => (palette.problem, palette.raised),
        };
        let text = RichText::new(format!("{passed}/{of}")).size(12.0).color(ink);
        let ui = &mut within(ui, cell, ("mark", student, column));
        ui.spacing_mut().button_padding.x = 0.0;
        let button =
            ui.add_sized(cell.size(), Button::new(text).fill(fill).stroke(Stroke::NONE).truncate());
        let function = marking.choices.algorithms[column].function();
        let spoken = || format!("{name}, {}", t!("tests-score", function, passed, of));
        button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, spoken()));
        controls.send_if(button, mark);
    }
    if let Some((passed, of)) = marking.total(student) {
        label(ui, last, Align::Center, RichText::new(format!("{passed}/{of}")).size(12.0));
    }
}

/// What does not fit is cut short, and shown whole under the pointer.
fn label(ui: &mut Ui, cell: Rect, align: Align, text: RichText) {
    let layout = egui::Layout::left_to_right(Align::Center).with_main_align(align);
    let layout = layout.with_main_justify(align == Align::Center);
    ui.new_child(egui::UiBuilder::new().max_rect(cell).layout(layout))
        .add(Label::new(text).truncate());
}
