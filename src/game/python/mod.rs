//! Runs students' Python: the installed one on the desktop, and Pyodide in a browser.

mod batch;
mod marker;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod platform;
mod readiness;

pub(crate) use batch::Batch;
pub(crate) use marker::{Marker, TestSet};
pub(crate) use readiness::{Python, failure_in_words};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(readiness::plugin);
}
