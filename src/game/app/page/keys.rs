//! Tells the page when Tab should leave the game.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::prelude::*;

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    fn set_focus(is_on_control: bool, is_on_maze: bool);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, |layout: Res<Layout>, mut told: Local<(bool, bool)>| {
        let focus = (layout.has_focus, layout.maze_has_focus);
        if std::mem::replace(&mut *told, focus) != focus {
            set_focus(focus.0, focus.1);
        }
    });
}
