//! The speaker and gamepads: the crate in `devices/` on the desktop, and `devices.js` on the web.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use mazewright_devices::{HAS_SOUND, play, watch_gamepads};
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{HAS_SOUND, play, watch_gamepads};

#[cfg(target_arch = "wasm32")]
mod web {
    use wasm_bindgen::prelude::*;

    pub(crate) const HAS_SOUND: bool = true;

    #[wasm_bindgen(js_namespace = mazewright)]
    extern "C" {
        pub(crate) fn play(samples: Vec<f32>, samples_a_second: u32);
        #[wasm_bindgen(js_name = watch_gamepads)]
        fn watch(report: &JsValue);
    }

    pub(crate) fn watch_gamepads(report: impl Fn(u8, bool) + 'static) {
        watch(&Closure::<dyn Fn(u8, bool)>::new(report).into_js_value());
    }
}
