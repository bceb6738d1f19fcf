//! Mazes of every shape, and masks, in files, links and pictures.

use std::io::Cursor;

use image::{GrayImage, ImageFormat, Luma};
use proptest::prelude::{prop_assert_eq, proptest};
use proptest::prop_assume;

use super::{assert_refused, generated, open, recipe, save, seeded};
use crate::document::{Document, ReadError};
use crate::export::Format;
use crate::export::drawing::Scale;
use crate::generate::{Dice, Mask, MaskError};
use crate::import::picture::read_mask_in_slices;
use crate::maze::samples::shaped_recipes;
use crate::maze::{Cell, Shape, slices};

fn mask_of(
    width: u32,
    height: u32,
    mut is_dark: impl FnMut(u32, u32) -> bool,
) -> Result<Mask, ReadError> {
    let picture =
        GrayImage::from_fn(width, height, |x, y| Luma([if is_dark(x, y) { 0 } else { 255 }]));
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    slices::finish(read_mask_in_slices("mask.png", bytes.get_ref()))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn files_and_links_lose_nothing_of_any_shape(recipe in shaped_recipes()) {
        let made = generated(recipe);
        let drawn = Document::of((**made.maze().unwrap()).clone());
        for document in [made, drawn] {
            for format in [Format::Maze, Format::Link] {
                prop_assert_eq!(&open(save(&document, format)).unwrap().document, &document);
            }
        }
    }

    #[test]
    fn a_picture_is_dark_at_each_wall_and_light_at_each_passage(recipe in shaped_recipes()) {
        let document = generated(recipe);
        let (maze, grid) = (document.maze().unwrap(), document.maze().unwrap().grid());
        prop_assume!(Scale::needs_thin(maze));
        let picture = image::load_from_memory(&save(&document, Format::Png)).unwrap().into_luma8();
        // A cell is 24 pixels, inside a margin of 30 and half a wall.
        let pixel = |cells: f32| (31.0 + 24.0 * cells) as u32;
        for id in grid.ids().filter(|&id| maze.is_open(id)) {
            let may_have_door = id == maze.start_id() || maze.is_goal(id);
            for side in grid.sides_round(id).filter(|&s| !may_have_door || maze.sides(id).has(s)) {
                let line = grid.side_line(id, side);
                let middle = |i: usize| (line[(line.len() - 1) / 2][i] + line[line.len() / 2][i]) / 2.0;
                let is_dark = picture.get_pixel(pixel(middle(0)), pixel(middle(1))).0[0] < 100;
                prop_assert_eq!(is_dark, !maze.exits(id).has(side), "{:?} of {}", side, grid.cell(id));
            }
        }
    }
}

#[test]
fn a_picture_mask_keeps_its_largest_part_and_travels_with_the_recipe() {
    let mask = mask_of(21, 10, |x, y| x < 3 || (x > 6 && y < 5)).unwrap();
    assert_eq!(mask.to_string().parse(), Ok(mask.clone()));
    let document = generated(recipe("hunt-kill", 42, 20).with_mask(mask));
    assert_eq!(
        (document.maze().unwrap().open_cells(), document.maze().unwrap().start()),
        (280, Cell::new(14, 0))
    );
    for format in [Format::Maze, Format::Link] {
        assert_eq!(open(save(&document, format).to_ascii_uppercase()).unwrap().document, document);
    }
}

#[test]
fn a_mask_too_long_for_a_link_leaves_only_its_cells_there() {
    let mut dice = Dice::new(1, 0);
    let noise = mask_of(900, 900, |_, _| dice.percent(70)).unwrap();
    let document = generated(recipe("prim", 20, 20).with_shape(Shape::Hex).with_mask(noise));
    let copy = open(save(&document, Format::Link)).unwrap().document;
    assert_eq!((copy.problem, copy.recipe), (document.problem.clone(), None));
    assert_eq!(open(save(&document, Format::Maze)).unwrap().document, document);
}

#[test]
fn bad_masks_and_sizes_are_refused() {
    assert!(mask_of(4, 4, |_, _| false).unwrap_err().to_string().contains("no dark area"));
    let text = mask_of(30, 30, |x, y| x > y).unwrap().to_string();
    for spoilt in
        [&text[..text.len() - 1], &text[..text.len() - 2], &text.replace("30x", "99999x"), "3x3-é"]
    {
        assert_eq!(spoilt.parse::<Mask>(), Err(MaskError::Damaged), "{spoilt}");
    }
    assert_refused("#v1/size=3000x3000/shape=polar/generator=prim/seed=1/end", "2048 rings");
    assert_refused("#v1/shape=hex/size=3x3/generator=prim/seed=1/diagonals=squeeze/end", "square");
    assert_refused("#v1/size=3x3/generator=prim/seed=1/mask=teapot/end", "heart");
}
