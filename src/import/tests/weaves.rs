//! Bridges in files, links and pictures.

use proptest::prelude::{prop_assert_eq, proptest};

use super::{generated, maze_in, open, recipe, save, save_with, seeded};
use crate::document::Document;
use crate::export::drawing::{Figure, Scale, raster};
use crate::export::{Format, WriteOptions};
use crate::generate::{Generator, Recipe};
use crate::maze::samples::plans;
use crate::maze::{Dir, Grid, Maze, slices};
use crate::solve::Solver;

const FILE: &str = include_str!("../../../tests/fixtures/version-2-weave.maze");
const LINK: &str = include_str!("../../../tests/fixtures/version-2-weave.link");

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn tunnels_are_stored(plan in plans()) {
        let document = Document::of(plan.maze());
        for format in [Format::Maze, Format::Link] {
            let bytes = save(&document, format);
            prop_assert_eq!(&open(bytes).unwrap().document, &document);
        }
    }
}

/// Never change the fixtures: people have files and links like them.
#[test]
fn the_stored_weaves_open() {
    let recipe = Recipe::new(Generator::KRUSKAL, 12, 10, 7).with_weave(60);
    let expected = generated(recipe.with_mask("house".parse().unwrap()));
    assert!(expected.maze().unwrap().tunnel_count() > 0);
    for stored in [FILE, LINK] {
        assert_eq!(open(stored).unwrap().document, expected);
    }
}

#[test]
fn farthest_ends_are_written_as_their_cells() {
    let farthest = generated(recipe("prim", 9, 9).with_farthest_ends());
    let link = String::from_utf8(save(&farthest, Format::Link)).unwrap();
    assert!(link.contains("/start="), "{link}");
    assert_eq!(maze_in(link), **farthest.maze().unwrap());
}

#[test]
fn text_and_maps_say_that_they_lose_the_tunnels() {
    let document = generated(recipe("kruskal", 9, 9).with_weave(50));
    for format in [Format::Text, Format::Map] {
        let notes = save_with(&document, format, &WriteOptions::default()).notes;
        assert!(notes.concat().contains("tunnels"), "{format}: {notes:?}");
    }
}

/// From a mouth, the way is clear up to the rail. The route is seen at the mouth, and not on the bridge.
#[test]
fn a_tunnel_is_drawn_running_under_its_bridge() {
    let mut maze = Maze::walled(Grid::new(3, 3).unwrap());
    maze.build_crossing(4, Dir::RIGHT);
    maze.place_ends(3, &[5]);
    let solution = Solver::BFS.solve(&maze).unwrap();
    let across_the_middle = |route| -> String {
        let figure = Figure::new(&maze, Scale::roomy(&maze), route);
        let drawing = slices::finish(Figure { shows_ends: false, ..figure }.draw());
        let picture = slices::finish(raster::paint(&drawing)).unwrap();
        let (x, y) = (picture.width() / 2, picture.height() / 2);
        let pixels = (x - 24..x + 24).map(|x| picture.pixel(x, y).unwrap());
        let mut seen: Vec<char> = (pixels.map(|it| (it.red(), it.green())))
            .filter_map(|colour| match colour {
                (0, 0) => Some('|'),
                (255, 255) => Some(' '),
                (213, 50) => Some('-'),
                _ => None,
            })
            .collect();
        seen.dedup();
        seen.into_iter().collect()
    };
    assert_eq!(across_the_middle(None), " | | ");
    assert_eq!(across_the_middle(solution.route()), "-| |-");
}
