//! Those who walk the maze. All share these components and one system that moves them, and differ
//! by the system that steers them.

mod figure;
mod movement;
mod run;
mod sight;
mod speck;
mod trail;
mod walker;

pub(crate) use figure::*;
pub(crate) use movement::*;
pub(crate) use run::*;
pub(crate) use sight::*;
pub(crate) use speck::*;
pub(crate) use trail::*;
pub(crate) use walker::*;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((movement::plugin, run::plugin));
}
