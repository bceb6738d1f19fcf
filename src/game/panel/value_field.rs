//! The small field that opens over a cost, an h or a name when it is clicked.

use crate::game::board::{Board, ChangeProblem, GraphEdit, Value};
use crate::game::prelude::*;
use crate::game::view::laboratory::Canvases;
use crate::game::view::{EditValue, ValueEditor};
use crate::game::widgets::{Controls, Describe, draft, select_all_on_focus, text_field};

/// In points.
const NUMBER_WIDTH: f32 = 64.0;
const NAME_WIDTH: f32 = 130.0;

pub(super) fn value_field(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    editor: Res<ValueEditor>,
    board: Res<Board>,
    canvases: Canvases,
    mut typing: Local<Option<(Value, String)>>,
) {
    let open = editor.open.and_then(|(value, pane)| {
        let (canvas, (place, text)) = (canvases.get(pane)?, place_and_text(&board, value)?);
        Some((value, canvas.point(place), canvas.rect, text))
    });
    let Some((value, at, pane, present)) = open else { return *typing = None };
    let is_new = typing.as_ref().is_none_or(|(earlier, _)| *earlier != value);
    if is_new {
        *typing = Some((value, present));
    }
    let Some((_, text)) = &mut *typing else { return };
    let (id, is_name) = (egui::Id::new(("value", value)), matches!(value, Value::Name(_)));
    let area = Area::new("value field".into()).order(Order::Middle).pivot(Align2::CENTER_CENTER);
    area.fade_in(false).fixed_pos(at).constrain_to(pane).show(ui.ctx(), |ui| {
        ui.set_width(if is_name { NAME_WIDTH } else { NUMBER_WIDTH });
        // An area is first laid out unseen, and can take no focus then. Nor may it get the key that opened it.
        let has_had_focus = id.with("has had focus");
        if is_new {
            ui.data_mut(|data| data.remove::<bool>(has_had_focus));
            ui.ctx().request_repaint();
        } else if !ui.is_sizing_pass()
            && ui.data(|data| data.get_temp::<bool>(has_had_focus)).is_none()
        {
            ui.memory_mut(|memory| memory.request_focus(id));
            ui.data_mut(|data| data.insert_temp(has_had_focus, true));
        }
        let ink = change(value, text).is_none().then_some(controls.palette.problem);
        let field = select_all_on_focus(text_field(ui, id, text, |field| {
            field
                .char_limit(Graph::LONGEST_NAME)
                .text_color_opt(ink)
                .horizontal_align(Align::Center)
        }));
        let label = t!(if is_name {
            "node-name"
        } else if matches!(value, Value::H(_)) {
            "h"
        } else {
            "count-cost"
        });
        let field = field.named(format!("{label} {}", owner(&board, value)));
        let is_cancelled = ui.input(|input| input.key_pressed(egui::Key::Escape));
        // A name is taken only once it is whole, since on the way it may be another node's.
        if if is_name { field.lost_focus() && !is_cancelled } else { field.changed() } {
            controls.queue.extend(change(value, text).map(Action::from));
        }
        if field.lost_focus() {
            controls.queue.extend(change(value, text).is_none().then(|| {
                Notice::news(t!(if is_name { "notice-no-name" } else { "notice-no-number" })).into()
            }));
            controls.queue.send(EditValue::Close(value));
        }
    });
}

fn place_and_text(board: &Board, value: Value) -> Option<(Vec2, String)> {
    let Some(drawn) = &board.graph else {
        let Value::H(cell) = value else { return None };
        let h = board.maze.grid().ids().contains(&cell).then(|| board.problem().guesses()(cell))?;
        return Some((board.centre_of(cell), amount_to_type((100.0 * h).round() / 100.0)));
    };
    let place = drawn.place_of(value)?;
    Some((
        place,
        match value {
            Value::H(node) => amount_to_type(drawn.nodes[node as usize].h),
            Value::Cost(edge) => amount_to_type(drawn.edges[edge].cost),
            Value::Name(node) => drawn.name(node).into(),
        },
    ))
}

/// The node, edge or cell that it belongs to.
fn owner(board: &Board, value: Value) -> String {
    let map = board.map();
    match (value, &board.graph) {
        (Value::H(place) | Value::Name(place), _) => map.name(place),
        (Value::Cost(edge), Some(graph)) => {
            listed([graph.edges[edge].from, graph.edges[edge].to].map(|end| map.name(end)))
        }
        (Value::Cost(_), None) => String::new(),
    }
}

fn amount_to_type(amount: f64) -> String {
    amount.to_string().replace('.', &Language::current().translation().decimal_mark.to_string())
}

/// `None` if the text is not such a value.
fn change(value: Value, text: &str) -> Option<ChangeProblem> {
    let number = typed_number(text, false).filter(|&number| number >= 0.0).map(f64::abs);
    Some(match value {
        Value::H(place) if text.trim().is_empty() => ChangeProblem::SetH(place, None),
        Value::H(place) => ChangeProblem::SetH(place, Some(number?)),
        Value::Cost(edge) => ChangeProblem::EditGraph(GraphEdit::SetCost(edge, number?)),
        Value::Name(_) if text.trim().is_empty() => return None,
        Value::Name(node) => ChangeProblem::EditGraph(GraphEdit::Rename(node, text.into())),
    })
}

/// The same for a node's h, in a row of the side panel.
pub(super) fn h_field(ui: &mut Ui, controls: &mut Controls, node: Id, h: f64) -> Response {
    let (id, value) = (egui::Id::new(("h", node)), Value::H(node));
    let mut text = draft(ui, id).unwrap_or_else(|| amount_to_type(h));
    let ink = change(value, &text).is_none().then_some(controls.palette.problem);
    let field = text_field(ui, id, &mut text, |field| field.char_limit(30).text_color_opt(ink));
    let field = select_all_on_focus(field);
    controls.queue.extend(change(value, &text).filter(|_| field.changed()).map(Action::from));
    field
}
