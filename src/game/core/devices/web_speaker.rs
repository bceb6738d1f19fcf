//! The browser's speaker, by way of `devices.js`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    pub(crate) fn play(samples: Vec<f32>, samples_a_second: u32);
}
