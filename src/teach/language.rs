//! The languages of the game and of printed pages.

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::maze::names::named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(pub(super) usize);

#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only the game groups digits"))]
pub(crate) struct Translation {
    tag: &'static str,
    /// What its own speakers call it.
    pub(super) own_name: &'static str,
    pub digit_group: char,
    pub decimal_mark: char,
    /// One for each feature that has words of its own, and a few that they share.
    files: &'static [&'static str],
    /// Those files, parsed when a message is first asked for.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

macro_rules! texts {
    ($tag:literal: $($name:literal),+) => {
        &[$(include_str!(concat!("../../assets/text/", $tag, "/", $name, ".ftl"))),+]
    };
}

macro_rules! translation {
    ($tag:literal, $own_name:literal, $digit_group:literal, $decimal_mark:literal) => {
        Translation {
            tag: $tag,
            own_name: $own_name,
            digit_group: $digit_group,
            decimal_mark: $decimal_mark,
            files: texts!($tag:
                "interface", "status", "algorithms", "teaching", "marking", "levels", "storage", "opening",
                "saving", "book", "handout", "play", "compare", "edit", "lessons", "study", "crowd",
                "adventure", "graphs", "code", "speech", "hedges"
            ),
            bundle: OnceLock::new(),
        }
    };
}

/// The first is the default.
static TRANSLATIONS: [Translation; 3] = [
    translation!("en", "English", ',', '.'),
    translation!("es", "Español", '\u{a0}', ','),
    translation!("zh-Hans", "简体中文", ',', '.'),
];

named!(Language, "language");

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TRANSLATIONS.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.translation().tag
    }

    /// A message of a printed page or a verdict, with its variables filled in.
    pub fn message(self, id: &str, variables: &[(&str, &str)]) -> String {
        let bundle = self.translation().bundle.get_or_init(|| self.parse());
        let (arguments, mut problems) =
            (FluentArgs::from_iter(variables.iter().copied()), Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&arguments), &mut problems));
        debug_assert!(text.is_some() && problems.is_empty(), "the message {id}: {problems:?}");
        text.map_or(id.into(), Into::into)
    }

    /// A number with this language's decimal mark.
    pub fn decimal(self, number: impl Display) -> String {
        number.to_string().replace('.', self.translation().decimal_mark.encode_utf8(&mut [0; 4]))
    }

    pub fn parse(self) -> FluentBundle<FluentResource> {
        let mut bundle =
            FluentBundle::new_concurrent(vec![self.name().parse().expect("a language tag")]);
        // The fonts have no glyphs for the marks that isolate a variable's direction.
        bundle.set_use_isolating(false);
        for &text in self.translation().files {
            let resource = FluentResource::try_new(text.into()).expect("the Fluent files parse");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        bundle
    }

    pub fn translation(self) -> &'static Translation {
        &TRANSLATIONS[self.0]
    }
}
