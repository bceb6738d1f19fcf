//! The editor: egui's on the desktop, and CodeMirror in a browser.

#[cfg(not(target_arch = "wasm32"))]
mod colours;
#[cfg(not(target_arch = "wasm32"))]
mod indentation;
mod lines;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod platform;

#[cfg(test)]
pub(crate) use lines::MarkedLine;
pub(super) use platform::show;

use super::program::OpenProgram;
use crate::game::board::Stamp;
use crate::game::prelude::*;
use crate::game::python::Python;

pub(super) fn plugin(app: &mut App) {
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(platform::plugin);
    let systems = (lines::mark, prepare_python).in_set(Phase::Describe);
    app.init_resource::<lines::MarkedLine>()
        .add_systems(Update, systems.run_if(in_state(Screen::Code)));
}

/// At the first key, so that Python is there by the first Run, and who only looks fetches nothing.
fn prepare_python(
    open: Res<OpenProgram>,
    mut python: ResMut<Python>,
    inbox: Res<Inbox>,
    mut seen: Local<(Stamp, usize)>,
) {
    let (identity, length) = std::mem::replace(&mut *seen, (open.identity, open.code().len()));
    if identity == open.identity && length != seen.1 && matches!(*python, Python::Unasked) {
        python.prepare(&inbox);
    }
}
