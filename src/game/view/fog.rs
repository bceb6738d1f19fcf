//! What the screen may show, in either look.

use crate::game::actors::{Protagonist, Sight};
use crate::game::prelude::*;

#[derive(SystemParam)]
pub(crate) struct Fog<'w, 's> {
    shown: Res<'w, Presentation>,
    viewer: Option<Single<'w, 's, (Entity, &'static Sight), With<Protagonist>>>,
}

impl Fog<'_, '_> {
    pub fn is_down(&self) -> bool {
        self.shown.fog
    }

    pub fn may_see(&self, cell: Id) -> bool {
        !self.is_down() || self.viewer.as_deref().is_some_and(|(_, sight)| sight.has_seen(cell))
    }

    /// Who looks through it, while it is down.
    pub fn viewer(&self) -> Option<Entity> {
        if self.is_down() { self.viewer.as_deref().map(|&(viewer, _)| viewer) } else { None }
    }

    /// The cells that it has lifted from, in that order.
    pub fn lifted(&self) -> &[Id] {
        self.viewer.as_deref().map_or(&[], |(_, sight)| sight.seen())
    }
}
