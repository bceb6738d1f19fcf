//! Text in block capitals: how it is wrapped, and that a maze keeps all of it.

use crate::generate::{BlockText, Generator, Mask, MaskError, Recipe};
use crate::maze::{Maze, Shape};
use crate::solve::Solver;

/// About what a page has for corridors of 5 mm, turned and upright.
const PAGE: [[f32; 2]; 2] = [[40.0, 27.0], [27.0, 41.0]];

fn recipe(text: &BlockText, shape: Shape) -> Recipe {
    let (width, height) = text.size;
    let plain = Recipe::new(Generator::KRUSKAL, width, height, 1);
    plain.with_shape(shape).with_mask(text.mask.clone())
}

#[track_caller]
fn whole_maze(text: &BlockText, shape: Shape) -> Maze {
    let maze = recipe(text, shape).generate().unwrap();
    let covered = maze.grid().ids().filter(|&id| text.mask.covers(maze.grid(), id));
    // Other cells than squares may be stranded at a corner.
    let lost = covered.count() as u32 - maze.open_cells();
    let most = if shape == Shape::Square { 0 } else { maze.open_cells() / 50 };
    assert!(lost <= most, "{:?} on {shape} loses {lost}", text.lines);
    maze
}

#[test]
fn lines_end_between_words_and_a_long_name_between_syllables() {
    for (text, lines) in [
        ("Mia", "MIA"),
        ("Oliver", "OLIVER"),
        ("Charlotte", "CHAR- LOTTE"),
        ("Christopher", "CHRIS- TOPHER"),
        ("Anne-Sophie", "ANNE- SOPHIE"),
        ("Happy  Birthday\nOliver", "HAPPY BIRTHDAY OLIVER"),
    ] {
        let set = BlockText::new(text, Shape::Square, &PAGE).unwrap();
        assert_eq!(set.lines, lines.split(' ').collect::<Vec<_>>());
        assert!(set.size.0 <= 40 && set.size.1 <= 27, "{text}: {:?}", set.size);
    }
}

#[test]
fn a_name_of_one_syllable_stays_whole_and_a_long_number_does_not() {
    let lines = |text| BlockText::new(text, Shape::Square, &[[18.0, 18.0]]).unwrap().lines.len();
    assert_eq!(["Nguyễn", "Phương", "12345678"].map(lines), [1, 1, 2]);
}

#[test]
fn every_letter_is_one_piece_with_the_next_in_any_room() {
    let alphabets = ('!'..='~')
        .chain('À'..='ň')
        .chain('Ō'..='ž')
        .chain('Ạ'..='ỹ')
        .chain('Α'..='Ρ')
        .chain('Ё'..='Я');
    let letters: Vec<char> = alphabets.chain("ƠƯΣΦΨΩ小明三".chars()).collect();
    for text in letters.chunks(6).map(String::from_iter) {
        for room in [[22.0, 13.0], [44.0, 27.0]] {
            whole_maze(&BlockText::new(&text, Shape::Square, &[room]).unwrap(), Shape::Square);
        }
    }
}

#[test]
fn a_text_is_whole_on_every_shape_and_survives_a_link() {
    for text in ["I", "Charlotte", "Nguyễn Thị Hường", "王小明", "Wolfgang Amadeus Mozart!"]
    {
        for shape in Shape::all() {
            let set = BlockText::new(text, shape, &PAGE).unwrap();
            whole_maze(&set, shape);
            assert_eq!(set.mask.to_string().parse(), Ok(set.mask.clone()));
            assert_eq!(set.mask.text(), Some(text));
        }
    }
}

#[test]
fn the_way_leads_from_the_first_line_through_every_letter_to_the_last() {
    let set = BlockText::new("Happy Birthday Oliver", Shape::Square, &PAGE).unwrap();
    let (maze, recipe) = (whole_maze(&set, Shape::Square), recipe(&set, Shape::Square));
    let (start, goal) = (maze.start(), maze.goals().next().unwrap());
    assert!(start.y < maze.height() / 3 && goal.y > 2 * maze.height() / 3);
    let (letters, solution) = (recipe.block_letters().unwrap(), Solver::BFS.solve(&maze).unwrap());
    let on_route = solution.route().unwrap().ids().iter().map(|&id| letters.cover(maze.grid(), id));
    let on_route: Vec<bool> = on_route.collect();
    let letters_entered = on_route.windows(2).filter(|pair| pair == &[false, true]).count();
    assert!(letters_entered >= "appyBirthdayOliver".len(), "{letters_entered}");
}

#[test]
fn a_text_that_does_not_fit_takes_more_room_and_the_fonts_curves_are_no_blocks() {
    let set = BlockText::new("Charlotte", Shape::Square, &[[5.0, 3.0]]).unwrap();
    assert!(whole_maze(&set, Shape::Square).width() > 5 && set.is_thin);
    for text in ["Mia", "I", "Emil", "2027"] {
        let curved =
            Recipe::new(Generator::PRIM, 60, 24, 1).with_mask(Mask::from_text(text).unwrap());
        assert!(curved.block_letters().is_none(), "{text}");
    }
    assert_eq!(BlockText::new(" ", Shape::Square, &PAGE).err(), Some(MaskError::BlankText));
}

#[test]
fn combining_accents_spell_the_same_as_composed_letters() {
    let (typed, composed) = ("Vie\u{302}\u{323}t Hu\u{31b}o\u{31b}\u{300}ng", "Việt Hường");
    let in_blocks = |text| BlockText::new(text, Shape::Square, &PAGE).unwrap().mask;
    assert_eq!(in_blocks(typed), in_blocks(composed));
    assert_eq!(Mask::from_text(typed).unwrap(), Mask::from_text(composed).unwrap());
    assert!(Mask::from_text(&"e\u{302}\u{303}".repeat(24)).is_ok());
}

#[test]
fn each_vietnamese_accent_gives_another_maze() {
    let letters = "oòóõỏọôồốỗổộơờớỡởợaăâdđ".chars();
    let picture = |letter: char| {
        let set = BlockText::new(&letter.to_string(), Shape::Square, &PAGE).unwrap();
        whole_maze(&set, Shape::Square).cells().collect::<Vec<_>>()
    };
    let pictures: Vec<_> = letters.map(picture).collect();
    assert!((1..pictures.len()).all(|index| !pictures[..index].contains(&pictures[index])));
}
