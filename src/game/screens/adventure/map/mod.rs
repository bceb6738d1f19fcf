//! The map: a page for each world, for Endless and for the calendar. The cat walks to a level on it.

mod daily;
mod overlay;
mod page;
mod stops;

#[cfg(test)]
pub(crate) use daily::result_to_copy;
#[cfg(test)]
pub(crate) use stops::Stop;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((stops::plugin, overlay::plugin, daily::plugin));
}
