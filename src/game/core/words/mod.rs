//! Translation, and the names and numbers that sentences are made of. The text is in `assets/text`.

mod bundle;
mod names;
mod numbers;

#[cfg(test)]
pub(crate) use bundle::message_in;
pub(crate) use bundle::{Args, is_touch, message, t, use_touch_wording};
pub(crate) use names::{
    cell_name, conventions_in_words, difficulty_name, heuristic_message, in_words, listed,
    map_size_name, order_in_words, places_of, refusal_reason, sentences, size_in_words, size_name,
    solver_label, solver_label_in, solver_name, solver_subtitle, things_in, translated,
};
pub(crate) use numbers::{amount, number, seconds, short_time, typed_number};
