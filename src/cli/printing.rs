//! Cells and nodes, as the commands print them.

use crate::maze::Id;
use crate::problem::Map;
use crate::teach::homework::Place;

pub(super) fn places(map: &Map, ids: &[Id]) -> Vec<Place> {
    ids.iter().map(|&id| Place::of(map, id)).collect()
}

/// A name has quotes if it could pass for several.
pub(super) fn word(place: &Place) -> String {
    let text = place.to_string();
    if text.contains(char::is_whitespace) { format!("\"{text}\"") } else { text }
}

pub(super) fn words(places: &[Place]) -> String {
    places.iter().map(word).collect::<Vec<_>>().join(" ")
}
