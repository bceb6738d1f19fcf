//! Outlines, pictures and text as masks: where they lie, and that a maze keeps all of them.

use crate::generate::outlines::{OUTLINES, Outline};
use crate::generate::{Bitmap, Generator, Mask, MaskError, Recipe};
use crate::maze::{Cell, Maze, Shape};

const TEXTS: [&str; 9] =
    ["ANA", "Emil", "7", "2027", "José María", "Mia 8", "Zoë?", "i", "Wolfgang Amadeus Mozart!"];

fn field(mask: &Mask, shape: Shape, (width, height): (u32, u32)) -> Maze {
    let plain = Recipe::new(Generator::EMPTY, width, height, 1).with_shape(shape);
    plain.with_mask(mask.clone()).generate().unwrap()
}

fn lost_cells(mask: &Mask, shape: Shape, size: (u32, u32)) -> usize {
    let maze = field(mask, shape, size);
    maze.grid().ids().filter(|&id| mask.covers(maze.grid(), id) && !maze.is_open(id)).count()
}

fn dark(width: u32, height: u32) -> Mask {
    let mut bitmap = Bitmap::light(width, height);
    (0..width * height).for_each(|index| bitmap.darken(index % width, index / width));
    Mask::picture(bitmap)
}

#[test]
fn the_outlines_keep_their_order_and_only_the_first_three_stretch() {
    let names = |keep: fn(&Mask) -> bool| {
        Mask::outlines().filter(keep).map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(|mask| !mask.keeps_proportions()), "heart ring star");
    assert_eq!(
        names(Mask::keeps_proportions),
        "cat fish house tree rocket butterfly car boat moon flower apple duck"
    );
    for mask in Mask::outlines() {
        assert_eq!(mask.clone().with_proportions(!mask.keeps_proportions()), mask);
    }
}

#[test]
fn a_sketch_fills_its_box_and_stays_inside_its_circle() {
    for (name, outline) in &OUTLINES {
        let Outline::Fitted(sketch) = outline else { continue };
        let steps = || (-100..100).map(|step| (f64::from(step) + 0.5) / 5.0);
        let places = steps().flat_map(|x| steps().map(move |y| [x, y]));
        let covered: Vec<_> = places.filter(|&[x, y]| sketch.covers(x, y)).collect();
        let span = |of: &dyn Fn(&[f64; 2]) -> f64| 2.0 * covered.iter().map(of).fold(0.0, f64::max);
        for (axis, sign) in [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)] {
            assert_eq!(span(&|at| sign * at[axis]).ceil(), f64::from(sketch.size[axis]), "{name}");
        }
        let spare = f64::from(sketch.diameter) - span(&|[x, y]| x.hypot(*y));
        assert!((0.0..1.5).contains(&spare), "{name} has {spare} to spare");
    }
}

#[test]
fn a_sketch_loses_no_cell() {
    let mut losses = Vec::new();
    for mask in Mask::outlines().filter(Mask::keeps_proportions) {
        for (shape, side) in Shape::all().flat_map(|it| (16..=40).map(move |side| (it, side))) {
            let sizes = match shape {
                Shape::Polar => vec![(side - 4, side - 4)],
                Shape::Triangle => vec![(side * 7 / 4, side)],
                _ => vec![(side, side), (side, 56 - side), (60, side)],
            };
            let lossy = sizes.into_iter().filter(|&size| lost_cells(&mask, shape, size) > 0);
            losses.extend(lossy.map(|size| format!("{mask} {shape} {size:?}")));
        }
    }
    assert!(losses.is_empty(), "{losses:?}");
}

#[test]
fn a_picture_that_keeps_its_proportions_is_centred_and_as_large_as_fits() {
    let (stretched, fitted) = (dark(7, 7), dark(7, 7).with_proportions(true));
    assert_eq!(field(&stretched, Shape::Square, (40, 10)).open_cells(), 400);
    for (size, first) in [((40, 10), Cell::new(15, 0)), ((10, 40), Cell::new(0, 15))] {
        let maze = field(&fitted, Shape::Square, size);
        assert_eq!((maze.open_cells(), maze.start()), (100, first));
    }
    // A square takes 2/π of the circle round it.
    let round = field(&fitted, Shape::Polar, (30, 30));
    assert!((55..70).contains(&(100 * round.open_cells() / round.grid().len())));
}

#[test]
fn the_text_of_a_picture_says_whether_it_keeps_its_proportions() {
    for kept in [false, true] {
        let mask = dark(9, 5).with_proportions(!kept).with_proportions(kept);
        assert_eq!(mask.keeps_proportions(), kept);
        let text = mask.to_string();
        assert!(text.starts_with("9x5-") && !text.contains(['/', '=', ' ']), "{text}");
        assert_eq!(text.to_uppercase().parse(), Ok(mask));
        assert_eq!(format!("{text}-fat").parse::<Mask>(), Err(MaskError::Damaged));
    }
}

#[test]
fn a_roomy_size_has_the_proportions_of_the_mask() {
    assert_eq!(dark(30, 10).roomy_size(Shape::Square), (72, 24));
    assert_eq!(dark(30, 10).roomy_size(Shape::Hex), (63, 24));
    assert_eq!("house".parse::<Mask>().unwrap().roomy_size(Shape::Square), (24, 24));
    assert_eq!(dark(4096, 1).roomy_size(Shape::Polar), (2048, 2048));
    assert_eq!(dark(4096, 1).roomy_size(Shape::Square), (4096, 24));
    assert_eq!(dark(1, 4096).roomy_size(Shape::Square), (2, 24));
}

#[test]
fn text_survives_a_link_and_is_one_piece_at_its_roomy_size() {
    for text in TEXTS {
        let mask = Mask::from_text(text).unwrap();
        assert!(mask.keeps_proportions() && mask.to_string().len() < 200 * (text.len() + 1));
        assert_eq!(mask.to_string().parse(), Ok(mask.clone()));
        for shape in Shape::all() {
            assert_eq!(lost_cells(&mask, shape, mask.roomy_size(shape)), 0, "{text} on {shape}");
        }
    }
}

#[test]
fn every_latin_letter_and_sign_is_one_piece() {
    for character in ('!'..='~').chain('À'..='ÿ') {
        let mask = Mask::from_text(&format!("{character}l")).unwrap();
        let size = mask.roomy_size(Shape::Square);
        assert_eq!(lost_cells(&mask, Shape::Square, size), 0, "{character}");
    }
}

#[test]
fn the_holes_in_letters_stay_open() {
    for (text, holes) in [("A", 1), ("B", 2), ("8", 2), ("Emil", 0), ("José", 2), ("Bea", 4)] {
        let mask = Mask::from_text(text).unwrap();
        let maze = field(&mask, Shape::Square, mask.roomy_size(Shape::Square));
        let count = |steps: &[(u32, u32)]| {
            let is_open = |x, y| maze.cost(Cell::new(x, y)).is_some();
            maze.cells().filter(|at| steps.iter().all(|(x, y)| is_open(at.x + x, at.y + y))).count()
        };
        // Euler's formula, for one piece.
        let sides = count(&[(0, 0), (1, 0)]) + count(&[(0, 0), (0, 1)]);
        let corners = count(&[(0, 0), (1, 0), (0, 1), (1, 1)]);
        assert_eq!(1 + sides - count(&[(0, 0)]) - corners, holes, "{text}");
    }
}

#[test]
fn text_that_gives_no_mask_is_refused_with_the_cause() {
    for (text, cause) in [
        ("", "blank"),
        (" \t\n", "blank"),
        (&"é".repeat(25), "25 characters, over the limit of 24"),
        ("Ana 🦀", "lacks '🦀'"),
    ] {
        let refusal = Mask::from_text(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(Mask::from_text(&"é".repeat(24)).is_ok());
}

#[test]
fn a_text_runs_from_its_first_letter_to_its_last_and_is_stored_with_its_picture() {
    for text in ["José", "Sophia", "小明"] {
        let mask = Mask::from_text(text).unwrap();
        let maze = field(&mask, Shape::Square, mask.roomy_size(Shape::Square));
        let columns = || maze.cells().map(|cell| cell.x);
        let ends = [Some(maze.start().x), maze.goals().next().map(|goal| goal.x)];
        assert_eq!(ends, [columns().min(), columns().max()], "{text}");
        assert_eq!(mask.to_string().to_uppercase().parse::<Mask>().unwrap().text(), Some(text));
    }
}
