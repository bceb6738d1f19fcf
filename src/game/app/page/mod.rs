//! The page plugin: what the game needs round it in a browser. Each file has a script of its name
//! in `assets/web`.

mod fonts;
mod recovery;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, recovery::plugin));
}
