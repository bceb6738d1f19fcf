//! After a panic or a lost WebGL context the game can do nothing more. So it tells the page
//! beforehand what to say.

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::prelude::*;

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    fn set_words(json: &str);
    fn offer_reload();
}

pub(super) fn plugin(app: &mut App) {
    let report_exit = |exits: MessageReader<AppExit>| _ = (!exits.is_empty()).then(offer_reload);
    app.add_systems(Last, (tell_words, report_exit));
}

fn tell_words(mut told: Local<Option<Language>>) {
    if told.replace(Language::current()) != Some(Language::current()) {
        let words = json!({
            "stopped": t!("page-stopped"),
            "reload": t!("page-reload"),
            "copyLink": t!("page-copy-link"),
            "close": t!("close"),
        });
        set_words(&words.to_string());
    }
}
