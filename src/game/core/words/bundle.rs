//! Looks messages up in the Fluent files.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

use crate::teach::Language;

pub(crate) type Args<'a> = fluent_bundle::FluentArgs<'a>;

/// The message with this name, given its arguments: `t!("won", seconds, moves = 3)`.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut args = $crate::game::core::Args::new();
        $(args.set(stringify!($name), t!(@value $name $($value)?));)*
        $crate::game::core::message(&$id, &args)
    }};
}
pub(crate) use t;

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| Language::all().map(bundle).collect());

static IS_TOUCH: AtomicBool = AtomicBool::new(false);

/// From now on, a message that has a `.touch` attribute says that instead.
pub(crate) fn use_touch_wording(is_touch: bool) {
    IS_TOUCH.store(is_touch, Ordering::Relaxed);
}

pub(crate) fn is_touch() -> bool {
    IS_TOUCH.load(Ordering::Relaxed)
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = language.parse();
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64)),
        _ => None,
    }));
    bundle
}

/// 999, 8,868 and 11,465, with the language's own separator.
pub(super) fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    if number >= 1000 {
        for place in (1..digits.len() - 2).rev().step_by(3) {
            digits.insert(place, Language::current().translation().digit_group);
        }
    }
    digits
}

pub(crate) fn message(id: &str, args: &Args) -> String {
    message_in(Language::current(), id, args)
}

/// The argument `things` picks the attribute of that name, such as `.nodes`, if the message has it.
pub(crate) fn message_in(language: Language, id: &str, args: &Args) -> String {
    let things = match args.get("things") {
        Some(FluentValue::String(things)) => Some(things.to_string()),
        _ => None,
    };
    let for_touch = |name: &str| is_touch().then(|| format!("{name}touch"));
    let attributes =
        [things.as_ref().and_then(|it| for_touch(&format!("{it}-"))), things, for_touch("")];
    let (bundle, mut problems) = (&BUNDLES[language.index()], Vec::new());
    let pattern = bundle.get_message(id).and_then(|message| {
        let attribute = attributes.iter().flatten().find_map(|name| message.get_attribute(name));
        attribute.map(|attribute| attribute.value()).or(message.value())
    });
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(args), &mut problems));
    debug_assert!(text.is_some() && problems.is_empty(), "the message {id}: {problems:?}");
    text.map_or(id.into(), Into::into)
}
