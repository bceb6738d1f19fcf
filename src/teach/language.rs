//! The languages of the game and of printed pages, and which one the game is speaking.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::maze::names::named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

pub(crate) struct Translation {
    tag: &'static str,
    /// What its own speakers call it.
    own_name: &'static str,
    pub digit_group: char,
    pub decimal_mark: char,
    pub files: [&'static str; 9],
}

macro_rules! translation {
    ($tag:literal, $own_name:literal, $digit_group:literal, $decimal_mark:literal) => {
        Translation {
            tag: $tag,
            own_name: $own_name,
            digit_group: $digit_group,
            decimal_mark: $decimal_mark,
            files: [
                include_str!(concat!("../../assets/text/", $tag, "/interface.ftl")),
                include_str!(concat!("../../assets/text/", $tag, "/status.ftl")),
                include_str!(concat!("../../assets/text/", $tag, "/algorithms.ftl")),
                include_str!(concat!("../../assets/text/", $tag, "/lessons.ftl")),
                include_str!(concat!("../../assets/text/", $tag, "/adventure.ftl")),
                include_str!(concat!("../../assets/text/", $tag, "/levels.ftl")),
                include_str!(concat!("../../assets/text/", $tag, "/teaching.ftl")),
                include_str!(concat!("../../assets/text/", $tag, "/marking.ftl")),
                include_str!(concat!("../../assets/text/", $tag, "/book.ftl")),
            ],
        }
    };
}

/// The first is the default.
static TRANSLATIONS: &[Translation] = &[
    translation!("en", "English", ',', '.'),
    translation!("es", "Español", '\u{a0}', ','),
    translation!("zh-Hans", "简体中文", ',', '.'),
];

/// Text is made in many places that have no access to the world, tasks among them.
static CURRENT: AtomicUsize = AtomicUsize::new(0);

named!(Language, "language");

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TRANSLATIONS.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.translation().tag
    }

    pub fn own_name(self) -> &'static str {
        self.translation().own_name
    }

    /// The first of a user's locales, such as `es-MX`, that the game can speak.
    pub fn best_for(locales: impl IntoIterator<Item = String>) -> Self {
        let language = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
        let spoken =
            |locale: String| Self::all().find(|own| language(own.name()) == language(&locale));
        locales.into_iter().find_map(spoken).unwrap_or_default()
    }

    pub fn current() -> Self {
        Self(CURRENT.load(Ordering::Relaxed))
    }

    pub fn make_current(self) {
        CURRENT.store(self.0, Ordering::Relaxed);
    }

    /// A message of one line that uses nothing of Fluent but variables. It serves the command line,
    /// which is built without Fluent.
    pub fn plain(self, message: &str, variables: &[(&str, &str)]) -> String {
        let lines = self.translation().files.into_iter().rev().flat_map(str::lines);
        let mut messages = lines.filter_map(|line| line.split_once(" = "));
        let pattern = messages.find(|&(name, _)| name == message).map(|(_, pattern)| pattern);
        debug_assert!(pattern.is_some(), "the message {message}");
        let fill = |text: String, &(name, word)| text.replace(&format!("{{ ${name} }}"), word);
        variables.iter().fold(pattern.unwrap_or(message).into(), fill)
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn translation(self) -> &'static Translation {
        &TRANSLATIONS[self.0]
    }
}
