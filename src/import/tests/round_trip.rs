//! What is written can be read again.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::{
    any_document, any_drawn, assert_refused, generated, maze_in, moves, open, recipe, save,
    save_with, seeded,
};
use crate::document::Document;
use crate::export::{Format, WriteOptions, write_in_slices};
use crate::generate::Recipe;
use crate::import::{read_in_slices, read_link_in_slices};
use crate::maze::{Cell, slices};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn files_and_links_lose_nothing(document in any_document()) {
        for format in [Format::Maze, Format::Link] {
            prop_assert_eq!(&open(save(&document, format)).unwrap().document, &document);
        }
    }

    #[test]
    fn text_gives_the_same_maze_or_a_note(document in any_document()) {
        let written = save_with(&document, Format::Text, &WriteOptions::default());
        let (copy, maze) = (maze_in(&written.bytes), document.maze().unwrap());
        prop_assert_eq!((copy.grid(), copy.start()), (maze.grid(), maze.start()));
        let is_same = maze.grid().ids().all(|id| {
            let cell = maze.grid().cell(id);
            copy.is_goal(id) == maze.is_goal(id) && copy.moves(cell).eq(maze.moves(cell))
        });
        prop_assert!(is_same || !written.notes.is_empty());
    }

    #[test]
    fn a_map_keeps_every_passage(document in any_drawn()) {
        let (copy, maze) = (maze_in(save(&document, Format::Map)), document.maze().unwrap());
        for id in maze.grid().ids() {
            let spread = |at| if maze.is_tile_map() { at } else { 2 * at + 1 };
            let Cell { x, y } = maze.grid().cell(id);
            prop_assert_eq!(copy.exits(copy.grid().at(spread(x), spread(y))), maze.exits(id));
        }
    }
}

#[test]
fn a_recipe_link_is_short_and_can_be_edited() {
    let base_url = Some("https://example.org/maze/#old".into());
    let options = WriteOptions { base_url, ..WriteOptions::default() };
    let link = save_with(&generated(recipe("prim", 9, 6).with_loops(10)), Format::Link, &options);
    let link = String::from_utf8(link.bytes).unwrap();
    assert_eq!(link, "https://example.org/maze/#v2/size=9x6/generator=prim/seed=7/loops=10/end\n");
    let edited = recipe("prim", 4, 3).with_loops(10).generate().unwrap();
    assert_eq!(maze_in(link.replace("9x6", "4x3")), edited);
}

#[test]
fn a_link_survives_being_wrapped_by_a_mail_program() {
    let document = Document::of(recipe("caves", 30, 30).generate().unwrap());
    let lines = save(&document, Format::Link).chunks(72).collect::<Vec<_>>().join(&b"\r\n"[..]);
    assert_eq!(open(lines).unwrap().document, document);
}

#[test]
fn a_maze_file_survives_an_editor() {
    let document = generated(recipe("wilson", 6, 5).with_mud(30));
    let file = String::from_utf8(save(&document, Format::Maze)).unwrap();
    let saved = format!("\u{feff}{}", file.to_uppercase().replace('\n', " \r\n\r\n"));
    assert_eq!(open(saved).unwrap().document, document);
}

#[test]
fn a_maze_too_large_for_a_link_is_offered_a_file() {
    let document = Document::of(recipe("obstacles", 1100, 1100).generate().unwrap());
    let error = slices::finish(write_in_slices(&document, Format::Link, &Default::default()));
    let error = error.unwrap_err();
    assert!(error.is_too_large_for_link() && error.to_string().contains(".maze"), "{error}");
}

#[test]
fn sliced_work_can_be_sent_to_a_task_and_pauses_often() {
    fn pauses(work: impl Future + Send) -> usize {
        let mut work = std::pin::pin!(work);
        (0..).take_while(|_| slices::resume(work.as_mut()).is_none()).count()
    }
    let (recipe, options) = (recipe("prim", 40, 40), WriteOptions::default());
    let document = Document::of(recipe.generate().unwrap());
    // DOT holds too few cells to need a pause.
    for format in Format::all().filter(|&format| format != Format::Dot) {
        assert!(pauses(write_in_slices(&document, format, &options)) >= 40, "{format}");
    }
    for format in [Format::Maze, Format::Link, Format::Text, Format::Map, Format::Png] {
        let bytes = save(&document, format);
        assert!(pauses(read_in_slices("sample", &bytes, Default::default())) >= 40, "{format}");
    }
    let link = String::from_utf8(save(&document, Format::Link)).unwrap();
    assert!(pauses(read_link_in_slices(&link, Default::default())) >= 40);
    #[cfg(feature = "cli")]
    {
        use crate::export::book;
        let contents = book::Contents::new(&recipe, 2, false).unwrap();
        let book = book::Book::new(&contents, Default::default(), options);
        assert!(pauses(async { book.await.unwrap().to_pdf().await }) >= 40);
    }
}

#[test]
fn a_link_survives_percent_encoding() {
    let mut moved = generated(recipe("prim", 9, 9));
    moved.maze_mut().unwrap().set_start(Cell::new(3, 4)).unwrap();
    for document in [Document::of((**moved.maze().unwrap()).clone()), moved] {
        let link = String::from_utf8(save(&document, Format::Link)).unwrap();
        let link = format!("https://example.org/{}", link.trim());
        let mut all = link.clone();
        for (plain, encoded) in [(",", "%2C"), ("=", "%3d"), ("/", "%2F"), ("#", "%23")] {
            assert_eq!(open(link.replace(plain, encoded)).unwrap().document, document, "{encoded}");
            all = all.replace(plain, encoded);
        }
        let (head, tail) = all.split_at(all.len() - "Fend".len());
        assert_eq!(open(format!("{head}\r\n{tail}%0A")).unwrap().document, document);
        assert_refused(head, "cut short");
    }
}

#[test]
fn a_link_keeps_ends_that_were_moved_out_of_a_pocket_or_into_one() {
    let mut document = generated(Recipe { seed: 23, ..recipe("caves", 30, 20).with_loops(10) });
    let link = String::from_utf8(save(&document, Format::Link)).unwrap();
    assert_eq!(link, "#v2/size=30x20/generator=caves/seed=23/loops=10/end\n");
    assert_eq!(open(link).unwrap().document, document);
    document.maze_mut().unwrap().place_default_ends().unwrap();
    assert_eq!(moves(document.maze().unwrap()), None);
    for format in [Format::Maze, Format::Link] {
        assert_eq!(open(save(&document, format)).unwrap().document, document);
    }
}
