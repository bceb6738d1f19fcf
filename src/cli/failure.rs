//! What a command fails with, and how the user is told.

use std::error::Error;

use crate::document::{Choices, ReadError, WriteError};
use crate::generate::RecipeError;
use crate::solve::Refusal;
use crate::teach::study::Skipped;

/// Bad usage or input. Its text is the whole message.
pub(super) type Failure = Box<dyn Error + Send + Sync>;

/// The library's message, with the flag that the user would change.
pub(super) fn with_flag(error: &(dyn Error + 'static)) -> String {
    if let Some(Skipped::Recipe(inner)) = error.downcast_ref() {
        with_flag(inner)
    } else if let Some(inner) = error.downcast_ref().and_then(WriteError::fault_in_settings) {
        with_flag(inner)
    } else if let Some(width) = error.downcast_ref().and_then(WriteError::narrow_corridors) {
        format!(
            "{error}; put fewer mazes on a page, make them smaller, or allow it with --corridor {width}"
        )
    } else if let Some(RecipeError::NotAPercentage { .. } | RecipeError::NoRoom { .. }) =
        error.downcast_ref()
    {
        // These begin with the name of the setting, which is also its flag.
        format!("--{error}")
    } else if let Some(RecipeError::CannotWeave { .. } | RecipeError::WeaveNeedsSquares { .. }) =
        error.downcast_ref()
    {
        format!("--weave: {error}")
    } else if let Some(RecipeError::NoRoute { .. }) = error.downcast_ref() {
        format!("--difficulty: {error}")
    } else if let Some(Refusal::OrderNeedsSquares) = error.downcast_ref() {
        format!("--order: {error}")
    } else if error.downcast_ref().is_some_and(ReadError::may_need_walls_flipped) {
        format!("{error}; --wall chooses whether 0 or 1 is the wall")
    } else if let Some(choices) = error.downcast_ref().and_then(ReadError::choices) {
        format!("{error}{}", command_to_complete(choices))
    } else {
        error.to_string()
    }
}

/// The command as it was typed, with the flags that it lacks.
fn command_to_complete(choices: &Choices) -> String {
    const ROLES: &str = "each ROLE is wall, floor, start, goal or a cost from 1 to 9";
    let mut typed: Vec<String> =
        std::env::args_os().skip(1).map(|it| it.to_string_lossy().into()).collect();
    let quoted = |word: &str| shlex::try_quote(word).map_or(word.into(), |it| it.into_owned());
    let (unknown, most) = (choices.unknown(), choices.most_unknown_listed());
    let flag = |symbol: String, role: &str| {
        let is_plain = symbol.chars().all(|c| c.is_alphanumeric() || c == '-');
        format!(" --tile {}={role}", if is_plain { symbol } else { quoted(&symbol) })
    };
    let tile = |symbol: String| flag(symbol, "ROLE");
    let symbols = unknown.iter().take(most).map(|it| tile(it.symbol.to_string()));
    let (advice, more): (_, String) = if unknown.len() > most {
        // `other` would also take the symbols that have a role, unless they are named.
        let used = choices.symbols.iter().filter(|it| it.count > 0);
        let known = used.filter_map(|it| Some(flag(it.symbol.to_string(), &it.role?.to_string())));
        (ROLES, known.chain(symbols).chain([tile("other".into())]).collect())
    } else if !unknown.is_empty() {
        (ROLES, symbols.collect())
    } else if choices.symbols.is_empty() {
        if let Some(at) = typed.iter().position(|word| word == "--layer") {
            typed.drain(at..typed.len().min(at + 2));
        }
        typed.retain(|word| !word.starts_with("--layer="));
        ("NAME is one of those layers", " --layer NAME".into())
    } else {
        let used = choices.symbols.iter().filter(|it| it.count > 0).take(Choices::MOST_LISTED);
        (ROLES, used.map(|it| tile(it.symbol.to_string())).collect())
    };
    let command: Vec<String> = typed.iter().map(|word| quoted(word)).collect();
    format!("\nComplete this command, where {advice}:\n  mazewright {}{more}", command.join(" "))
}
