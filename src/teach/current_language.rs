//! Which language the game shows.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Language;

/// Text is made in many places that have no access to the world, tasks among them.
static CURRENT: AtomicUsize = AtomicUsize::new(0);

impl Language {
    pub fn own_name(self) -> &'static str {
        self.translation().own_name
    }

    /// The first of a user's locales, such as `es-MX`, that the game has.
    pub fn best_for(locales: impl IntoIterator<Item = String>) -> Self {
        let language = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
        let known =
            |locale: String| Self::all().find(|own| language(own.name()) == language(&locale));
        locales.into_iter().find_map(known).unwrap_or_default()
    }

    pub fn current() -> Self {
        Self(CURRENT.load(Ordering::Relaxed))
    }

    pub fn make_current(self) {
        CURRENT.store(self.0, Ordering::Relaxed);
    }

    pub fn index(self) -> usize {
        self.0
    }
}
