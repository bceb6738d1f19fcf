//! How wide the corridors of a book come out.

use super::tests::{book, plain};
use super::{Book, Contents, Layout, ReadyBook, Sizing};
use crate::export::drawing::{Colour, Drawing, Shape as Drawn, raster};
use crate::export::writer::{Paper, WriteOptions};
use crate::generate::{Generator, Recipe};
use crate::maze::{Shape, slices};

const PIXELS_A_MILLIMETRE: f32 = 10.0;

fn sized(
    recipe: &Recipe,
    sizing: &Sizing,
    count: u32,
    layout: Layout,
    options: WriteOptions,
) -> Book {
    let contents = Contents::sized(recipe, count, false, sizing, (layout, &options));
    book(&contents.unwrap(), layout, options)
}

fn spelled(text: &str, count: u32, layout: Layout, options: WriteOptions) -> Book {
    let recipe = Recipe::new(Generator::default(), 1, 1, 1);
    sized(&recipe, &Sizing::Spell(text.into()), count, layout, options)
}

/// The least distance that is common between two walls, along the rows of a painted page.
fn painted_corridor(book: &Book) -> f32 {
    let (page, scale) = (slices::finish(book.page(0)).unwrap(), PIXELS_A_MILLIMETRE * 25.4 / 72.0);
    let mut enlarged = Drawing::blank(scale * page.width, scale * page.height);
    enlarged.place(page, scale, tiny_skia::Point::zero());
    let picture = slices::finish(raster::paint(&enlarged)).unwrap();
    let mut counts = [0; 200];
    for row in picture.pixels().chunks(picture.width() as usize) {
        let runs = row.split(|pixel| pixel.blue() < 128).map(<[_]>::len);
        runs.filter(|length| (10..200).contains(length)).for_each(|length| counts[length] += 1);
    }
    let common = counts.iter().max().unwrap() / 2;
    counts.iter().position(|&count| count > common).unwrap() as f32 / PIXELS_A_MILLIMETRE
}

#[test]
fn the_width_that_a_book_reports_is_the_one_on_its_page() {
    let squares = Recipe::new(Generator::KRUSKAL, 20, 20, 1);
    for book in [
        book(&plain(&squares, 1), Layout::default(), WriteOptions::default()),
        spelled("Charlotte", 1, Layout::default(), WriteOptions::default()),
    ] {
        assert!((painted_corridor(&book) - book.corridor).abs() < 0.25, "{}", book.corridor);
    }
}

#[test]
fn a_text_has_corridors_for_a_pencil_on_the_fullest_page() {
    let layout = Layout { name_line: true, page_numbers: true, ..Layout::default() };
    for text in ["Al", "Charlotte", "Happy Birthday Oliver", "Nguyễn"] {
        for paper in Paper::all() {
            let (title, base_url) = (Some("Title".into()), Some("https://example.org/".into()));
            let options =
                WriteOptions { paper, title, base_url, cat_and_fish: true, ..Default::default() };
            let book = spelled(text, 1, layout, options);
            assert!((5.0..7.0).contains(&book.corridor), "{text} on {paper}: {}", book.corridor);
        }
    }
}

#[test]
fn a_ready_made_book_opens_with_the_name_on_a_turned_page() {
    for (ready, least) in [(ReadyBook::Ages4To6, 8.0), (ReadyBook::Ages7To10, 5.0)] {
        let (layout, options) = (ready.layout(), ready.options(WriteOptions::default()));
        let contents = ready.contents(3, None).opening_with("Charlotte", (layout, &options));
        let book = book(&contents.unwrap(), layout, options);
        let [first, second] = [0, 1].map(|page| slices::finish(book.page(page)).unwrap());
        assert!(first.width > first.height && second.width < second.height);
        assert!(first.words().contains("“Charlotte”") && book.mazes().count() == 12);
        assert!(painted_corridor(&book) >= least, "{ready}");
        let is_shaded = |(colour, _): &(Colour, Drawn)| *colour == Colour::LETTERS;
        let has_shade =
            |page: Drawing| page.layers.iter().any(|it| it.shapes.iter().any(is_shaded));
        assert_eq!([first, second].map(has_shade), [true, false]);
    }
}

#[test]
fn a_page_is_filled_with_cells_of_any_shape_that_have_the_chosen_corridors() {
    let squares = Recipe::new(Generator::KRUSKAL, 1, 1, 1);
    let recipes = Shape::all().map(|shape| squares.clone().with_shape(shape));
    for recipe in recipes.chain([squares.clone().with_weave(50).with_mud(10)]) {
        for (per_page, width) in [(1, 8.0), (4, 3.0)] {
            let layout = Layout { per_page, corridor: Some(width), ..Layout::default() };
            let book = sized(&recipe, &Sizing::Fill, 1, layout, WriteOptions::default());
            assert!((width..1.2 * width).contains(&book.corridor), "{recipe:?}: {}", book.corridor);
        }
    }
}

#[test]
fn corridors_under_two_millimetres_are_refused_unless_they_were_asked_for() {
    for count in [1, 3] {
        let contents = plain(&Recipe::new(Generator::PRIM, 100, 100, 1), count);
        let made = |corridor| {
            let layout = Layout { corridor, ..Layout::default() };
            slices::finish(Book::new(&contents, layout, WriteOptions::default()))
        };
        let widths = [None, Some(5.0), Some(1.7)].map(|it| made(it).err()?.narrow_corridors());
        assert_eq!(widths, [Some(1.6); 3]);
        assert!(made(Some(1.6)).unwrap().notes.is_empty());
    }
}

#[test]
fn a_text_that_cannot_have_its_corridors_or_many_mazes_says_so() {
    let crowded = Layout { per_page: 4, ..Layout::default() };
    let book = spelled("Happy Birthday Oliver", 4, crowded, WriteOptions::default());
    let width = format!("are {} mm wide, which is less than 5 mm", book.corridor);
    assert!(book.notes.iter().any(|note| note.contains(&width)), "{:?}", book.notes);

    let wide = Layout { corridor: Some(12.0), ..Layout::default() };
    let book = spelled("Hulli", 3, wide, WriteOptions::default());
    assert!(book.notes.iter().any(|note| note.contains("are the same")), "{:?}", book.notes);
    assert_eq!(book.mazes().count(), 3);
}
