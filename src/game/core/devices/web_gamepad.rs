//! The browser's gamepads, by way of `devices.js`.

use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    #[wasm_bindgen(js_name = watch_gamepads)]
    fn watch(report: &JsValue);
}

pub(crate) fn watch_gamepads(report: impl Fn(u8, bool) + 'static) {
    watch(&Closure::<dyn Fn(u8, bool)>::new(report).into_js_value());
}
