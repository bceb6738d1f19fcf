//! What the screen may show.

use super::state::Player;
use crate::game::actors::Sight;
use crate::game::prelude::*;

/// Whatever draws a cell, or something in one, asks this first.
#[derive(SystemParam)]
pub(crate) struct Fog<'w, 's> {
    shown: Res<'w, Presentation>,
    sight: Option<Single<'w, 's, (Entity, &'static Sight), With<Player>>>,
}

impl Fog<'_, '_> {
    pub fn is_down(&self) -> bool {
        self.shown.fog
    }

    pub fn may_see(&self, cell: Id) -> bool {
        !self.is_down() || self.sight.as_ref().is_some_and(|sight| sight.1.has_seen(cell))
    }

    /// Who looks through it, and at how many cells.
    pub fn progress(&self) -> Option<(Entity, usize)> {
        self.sight.as_ref().map(|sight| (sight.0, sight.1.seen().len()))
    }
}
