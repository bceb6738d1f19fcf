//! Stored masks that keep their proportions. Never change the fixtures: people have files and
//! links like them.

use super::open;
use crate::generate::Mask;

/// A file holds its cells and a link only the recipe, so they agree only while it gives that maze.
fn stored(file: &str, link: &str) -> (Mask, u32) {
    let document = open(file).unwrap().document;
    assert_eq!(open(link).unwrap().document, document);
    (document.recipe.clone().unwrap().mask.unwrap(), document.maze().unwrap().open_cells())
}

#[test]
fn a_stored_text_mask_opens() {
    let (mask, open_cells) = stored(
        include_str!("../../../tests/fixtures/version-2-text-mask.maze"),
        include_str!("../../../tests/fixtures/version-2-text-mask.link"),
    );
    assert_eq!((mask.text(), open_cells), (Some("Zoé"), 534));
}

#[test]
fn a_stored_picture_mask_keeps_its_proportions() {
    let (mask, open_cells) = stored(
        include_str!("../../../tests/fixtures/version-2-fitted-mask.maze"),
        include_str!("../../../tests/fixtures/version-2-fitted-mask.link"),
    );
    assert_eq!((mask.keeps_proportions(), open_cells), (true, 54));
}
