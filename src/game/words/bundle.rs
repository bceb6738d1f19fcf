//! Looks messages up in the Fluent files.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

pub(crate) type Args<'a> = fluent_bundle::FluentArgs<'a>;

/// The message with this name, given its arguments: `t!("moves", moves = 3)`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut args = $crate::game::words::Args::new();
        $(args.set(stringify!($name), $value);)*
        $crate::game::words::message(&$id, &args)
    }};
}
pub(crate) use t;

const ENGLISH: [&str; 4] = [
    include_str!("../../../assets/text/en/interface.ftl"),
    include_str!("../../../assets/text/en/status.ftl"),
    include_str!("../../../assets/text/en/algorithms.ftl"),
    include_str!("../../../assets/text/en/lessons.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // egui would draw the marks that isolate an argument's direction.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64)),
        _ => None,
    }));
    for text in ENGLISH {
        let resource = FluentResource::try_new(text.into()).expect("the Fluent files parse");
        bundle.add_resource(resource).expect("no message is defined twice");
    }
    bundle
});

/// 2048, but 12,345.
pub(super) fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    if number >= 10_000 {
        for place in (1..digits.len() - 2).rev().step_by(3) {
            digits.insert(place, ',');
        }
    }
    digits
}

pub(crate) fn message(id: &str, args: &Args) -> String {
    let mut problems = Vec::new();
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(args), &mut problems));
    debug_assert!(text.is_some() && problems.is_empty(), "the message {id}: {problems:?}");
    text.map_or(id.into(), |text| text.trim_end().into())
}
