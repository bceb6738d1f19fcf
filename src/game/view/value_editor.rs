//! Which value in a pane is being typed over.

use crate::game::board::{Board, Stamp, Value};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let set_mode = |on: On<ClickSetsH>, mut editor: ResMut<ValueEditor>| editor.click_sets_h = on.0;
    app.init_resource::<ValueEditor>()
        .add_systems(Update, forget.in_set(Phase::Judge))
        .add_observer(edit)
        .add_observer(set_mode);
}

#[derive(Resource, Default)]
pub(crate) struct ValueEditor {
    /// With the pane that it was clicked in.
    pub open: Option<(Value, usize)>,
    /// Whether a click on a maze's cell is to set its h.
    pub click_sets_h: bool,
    /// The document that it belongs to.
    identity: Stamp,
}

#[derive(Event, Clone, Debug)]
pub(crate) enum EditValue {
    /// In the pane with this number.
    Open(Value, usize),
    /// Unless the click that closes it has opened another.
    Close(Value),
}

#[derive(Event, Clone, Debug)]
pub(crate) struct ClickSetsH(pub bool);

fn edit(asked: On<EditValue>, mut editor: ResMut<ValueEditor>, board: Res<Board>) {
    match *asked {
        EditValue::Open(value, pane) => {
            (editor.open, editor.identity) = (Some((value, pane)), board.identity)
        }
        EditValue::Close(value) => _ = editor.open.take_if(|open| open.0 == value),
    }
}

fn forget(mut editor: ResMut<ValueEditor>, board: Res<Board>, shown: Res<Presentation>) {
    if editor.identity != board.identity || !shown.heuristic {
        (editor.open, editor.identity) = (None, board.identity);
    }
    editor.click_sets_h &= shown.heuristic && board.graph.is_none() && !board.collects;
}
