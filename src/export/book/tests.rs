use std::collections::BTreeSet;

use super::{Book, Contents, Layout, RISING, ReadyBook};
use crate::export::format::{Format, write_in_slices};
use crate::export::writer::WriteOptions;
use crate::generate::{Generator, Recipe, lettering};
use crate::maze::{Maze, Shape, slices};
use crate::solve::Solver;
use crate::teach::{Language, Preset};

pub(crate) fn book(contents: &Contents, layout: Layout, options: WriteOptions) -> Book {
    slices::finish(Book::new(contents, layout, options)).unwrap()
}

pub(super) fn plain(recipe: &Recipe, count: u32) -> Contents {
    Contents::new(recipe, count, false).unwrap()
}

impl Book {
    pub(super) fn mazes(&self) -> impl Iterator<Item = &Maze> {
        self.entries.iter().map(|entry| entry.puzzle.maze())
    }

    fn stars(&self) -> Vec<u8> {
        self.entries.iter().map(|entry| entry.puzzle.stars.unwrap().level()).collect()
    }

    pub(super) fn words_on(&self, page: usize) -> String {
        slices::finish(self.page(page)).unwrap().words()
    }
}

fn has_route(maze: &Maze) -> bool {
    Solver::BFS.solve(maze).unwrap().route().is_some()
}

#[test]
fn every_maze_has_an_answer_though_some_seeds_have_none() {
    let recipe = Preset::CatAndFish.recipe(1);
    assert!((1..=12).any(|seed| !has_route(&Preset::CatAndFish.recipe(seed).generate().unwrap())));
    for levels in [None, Some(RISING)] {
        let contents = Contents { levels, ..plain(&recipe, 12) };
        let book = book(&contents, Layout::default(), WriteOptions::default());
        assert_eq!(book.mazes().filter(|maze| has_route(maze)).count(), 12);
    }
}

#[test]
fn a_recipe_or_a_drawing_with_no_answer_is_refused() {
    let blocked = Recipe::new(Generator::PRIM, 4, 4, 1).with_blocks(14);
    let (layout, options) = (Layout::default(), WriteOptions::default);
    for book in [
        slices::finish(Book::new(&plain(&blocked, 1), layout, options())),
        slices::finish(Book::of_maze(&blocked.generate().unwrap(), layout, options())),
    ] {
        assert!(book.err().unwrap().to_string().contains("no route"));
    }
}

#[test]
fn each_ready_made_book_rises_from_one_star_to_five() {
    for (ready, seed) in ReadyBook::all().zip([0, 77, u64::MAX]) {
        let book = book(&ready.contents(seed, None), ready.layout(), WriteOptions::default());
        assert_eq!(book.stars(), [1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5], "{ready}");
        assert!(book.mazes().map(|maze| maze.difficulty().unwrap()).is_sorted(), "{ready}");
    }
}

#[test]
fn without_a_difficulty_seeds_count_up_and_stars_follow_the_scores() {
    let recipe = Recipe::new(Generator::WILSON, 12, 12, 40);
    let book = book(&plain(&recipe, 25), Layout::default(), WriteOptions::default());
    let expected = (40..65).map(|seed| Recipe { seed, ..recipe.clone() }.generate().unwrap());
    assert!(book.mazes().cloned().eq(expected));
    let mut ranked: Vec<_> = book.mazes().map(Maze::difficulty).zip(book.stars()).collect();
    ranked.sort_unstable();
    assert!(ranked.iter().map(|&(_, stars)| stars).is_sorted());
    assert_eq!((ranked[0].1, ranked[24].1), (1, 5));
}

#[test]
fn a_mix_has_every_shape_and_some_outlines_whatever_the_recipe() {
    let woven = Recipe::new(Generator::KRUSKAL, 16, 16, 1).with_weave(50);
    let circle = Recipe::new(Generator::PRIM, 9, 9, 2).with_shape(Shape::Polar);
    for recipe in [woven, circle, Recipe::new(Generator::SIDEWINDER, 16, 16, 3)] {
        let contents = Contents::new(&recipe, 8, true).unwrap();
        let book = book(&contents, Layout::default(), WriteOptions::default());
        assert_eq!(book.mazes().map(|it| it.shape().name()).collect::<BTreeSet<_>>().len(), 4);
        assert_eq!(book.mazes().filter(|maze| maze.is_masked()).count(), 4);
        assert!(book.mazes().all(|maze| (128..512).contains(&maze.open_cells())));
    }
}

#[test]
fn pages_hold_as_many_mazes_as_asked_and_are_numbered() {
    let contents = plain(&Recipe::new(Generator::PRIM, 6, 6, 1), 7);
    for (per_page, pages) in [(1, 7 + 2), (2, 4 + 2), (4, 2 + 2), (6, 2 + 2)] {
        let layout = Layout { per_page, name_line: true, page_numbers: true, corridor: None };
        let book = book(&contents, layout, WriteOptions::default());
        let (first, last) = (book.words_on(0), book.words_on(pages - 1));
        assert_eq!((book.pages(), first.matches("seed").count()), (pages, per_page.into()));
        assert!(first.contains("Name") && first.contains(&format!("Page 1 of {pages}")), "{first}");
        assert!(last.contains("Maze 7 ·") && !last.contains("Name"), "{last}");
    }
}

#[test]
fn a_page_has_a_key_for_just_what_is_on_it() {
    let maze = Recipe::new(Generator::KRUSKAL, 9, 9, 1);
    for (recipe, expected) in [
        (maze.clone(), [false; 3]),
        (maze.clone().with_weave(50), [true, false, false]),
        (maze.with_mud(20).with_portals(1), [false, true, true]),
    ] {
        let words =
            book(&plain(&recipe, 1), Layout::default(), WriteOptions::default()).words_on(0);
        assert_eq!(["Bridge", "Mud", "Portal"].map(|it| words.contains(it)), expected, "{words}");
    }
}

#[test]
fn pages_are_in_the_chosen_language_and_the_fonts_have_their_letters() {
    let recipe = Recipe::new(Generator::KRUSKAL, 9, 9, 1).with_weave(50).with_mud(20);
    for (language, word) in Language::all().zip(["Maze 1", "Laberinto 1", "迷宫 1"]) {
        let title = Some("三年级二班的寒假作业".into());
        let options = WriteOptions { language, title, ..WriteOptions::default() };
        let book = book(&plain(&recipe, 1), ReadyBook::Ages4To6.layout(), options);
        let words = [0, 1].map(|page| book.words_on(page).replace('\n', " ")).concat();
        assert!(words.contains(word) && !words.contains('{'), "{words}");
        assert_eq!((lettering::missing_note(&words), book.notes.len()), (None, 0));
        assert!(slices::finish(book.to_pdf()).unwrap().bytes.len() < 100_000);
    }
}

#[test]
fn a_code_holds_the_link_of_its_maze_and_needs_a_base_url() {
    let contents = plain(&Recipe::new(Generator::PRIM, 6, 6, 1).with_farthest_ends(), 2);
    assert!(book(&contents, Layout::default(), WriteOptions::default()).entries[0].code.is_none());
    let at = |url: String| WriteOptions { base_url: Some(url), ..WriteOptions::default() };
    let options = at("https://example.org/maze/".into());
    for entry in book(&contents, Layout::default(), options.clone()).entries {
        let link = slices::finish(write_in_slices(&entry.puzzle.document, Format::Link, &options));
        let link = String::from_utf8(link.unwrap().bytes).unwrap();
        assert!(entry.code.is_some() && entry.code == crate::export::page::qr_code(link.trim(), 1));
    }
    let too_long = book(&contents, Layout::default(), at("x".repeat(1300)));
    assert!(too_long.notes[0].contains("too long for a QR code"));
}

#[test]
fn each_maze_of_a_sheet_that_is_cut_up_has_its_own_name_line() {
    let contents = plain(&Recipe::new(Generator::PRIM, 6, 6, 1), 7);
    for (per_page, on_first, on_last) in [(1, 1, 1), (2, 2, 1), (4, 4, 3), (6, 6, 1)] {
        let layout = Layout { per_page, name_line: true, ..Layout::default() };
        let book = book(&contents, layout, WriteOptions::default());
        let lines =
            [0, book.puzzle_pages() - 1].map(|it| book.words_on(it).matches("Name").count());
        assert_eq!(lines, [on_first, on_last]);
    }
}

#[test]
fn a_page_with_mud_asks_for_the_cheapest_route_and_its_answer_gives_the_cost() {
    for (mud, cat_and_fish) in [(0, false), (0, true), (20, false), (20, true)] {
        let recipe = Recipe::new(Generator::KRUSKAL, 9, 9, 1).with_loops(20).with_mud(mud);
        let options = WriteOptions { cat_and_fish, ..WriteOptions::default() };
        let book = book(&plain(&recipe, 1), Layout::default(), options);
        let cheapest = Solver::DIJKSTRA.solve(&recipe.generate().unwrap()).unwrap();
        let cost = format!("cost {}", cheapest.route().unwrap().cost());
        let said = [book.words_on(0).contains("cheapest"), book.words_on(1).contains(&cost)];
        assert_eq!(said, [mud > 0; 2]);
    }
}

#[test]
fn answers_that_are_apart_are_a_second_file_with_its_own_page_numbers() {
    let options = WriteOptions { answers_apart: true, ..WriteOptions::default() };
    let layout = Layout { page_numbers: true, ..Layout::default() };
    let book = book(&plain(&Recipe::new(Generator::PRIM, 6, 6, 1), 5), layout, options);
    assert!(book.words_on(4).contains("Page 5 of 5") && book.words_on(5).contains("Page 1 of 2"));
    let written = slices::finish(book.to_pdf()).unwrap();
    let pages = |pdf: &[u8]| String::from_utf8_lossy(pdf).matches("/MediaBox").count();
    assert_eq!((pages(&written.bytes), pages(&written.answers.unwrap())), (5, 2));
}

#[test]
fn a_title_has_its_vietnamese_letters_however_they_were_typed() {
    let title = Some("Me\u{302} cung cu\u{309}a Nguye\u{302}\u{303}n".into());
    let options = WriteOptions { title, ..WriteOptions::default() };
    let book = book(&plain(&Recipe::new(Generator::PRIM, 6, 6, 1), 1), Layout::default(), options);
    assert!(book.words_on(0).contains("Mê cung của Nguyễn") && book.notes.is_empty());
}
