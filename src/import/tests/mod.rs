//! Laws of the formats, and the files that people really have.

mod camera;
mod damage;
mod drawn;
mod editors;
mod graphs;
mod grids;
mod hedges;
mod ldtk;
mod legends;
mod levels;
mod masks;
mod misreads;
mod notes;
mod numbers;
mod outlines;
mod photographs;
mod pictures;
mod round_trip;
mod shapes;
mod teaching;
mod tiled;
mod typed;
mod weaves;

use proptest::prelude::{ProptestConfig, Strategy, any, prop, prop_oneof};
use proptest::test_runner::RngSeed;

use super::options::ReadOptions;
use super::read_in_slices;
use super::reader::Opened;
use crate::document::{Document, ReadError, Switch, View};
use crate::export::{Format, WriteOptions, Written, write_in_slices};
use crate::generate::{Generator, Recipe};
use crate::maze::{Cell, Diagonals, Dirs, Grid, Maze, Terrain, slices};
use crate::solve::Solver;
use crate::teach::homework::{Algorithm, Answer, Place};
use crate::teach::{OwnLesson, Task};

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn open(bytes: impl AsRef<[u8]>) -> Result<Opened, ReadError> {
    open_with(bytes, ReadOptions::default())
}

fn open_with(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Result<Opened, ReadError> {
    slices::finish(read_in_slices("sample", bytes.as_ref(), options))
}

/// Options with a legend such as `1=wall other=floor`.
fn legend(pairs: &str) -> ReadOptions {
    let pairs = pairs.split_whitespace().map(|pair| pair.rsplit_once('=').unwrap());
    pairs.fold(ReadOptions::default(), |it, (symbol, role)| {
        it.with_tile(symbol, role.parse().unwrap())
    })
}

#[track_caller]
fn maze_with(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Maze {
    Maze::from_bytes_with("sample", bytes.as_ref(), &options).unwrap()
}

fn encoded(picture: impl Into<image::DynamicImage>, format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn maze_in(bytes: impl AsRef<[u8]>) -> Maze {
    let text = String::from_utf8_lossy(bytes.as_ref());
    Maze::from_bytes("sample", bytes.as_ref()).unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

/// The maze in some text whose lines are set apart by `/`.
fn rows(text: &str) -> Maze {
    maze_in(text.replace('/', "\n"))
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, naming: &str) {
    let message = open(bytes).expect_err("it should be refused").to_string();
    assert!(message.starts_with("sample: ") && message.contains(naming), "{message}");
}

fn save_with(document: &Document, format: Format, options: &WriteOptions) -> Written {
    slices::finish(write_in_slices(document, format, options)).unwrap()
}

fn save(document: &Document, format: Format) -> Vec<u8> {
    save_with(document, format, &WriteOptions::default()).bytes
}

fn recipe(generator: &str, width: u32, height: u32) -> Recipe {
    Recipe::new(generator.parse().unwrap(), width, height, 7)
}

fn generated(recipe: Recipe) -> Document {
    Document::generated(recipe.generate().unwrap(), recipe)
}

fn moves(maze: &Maze) -> Option<usize> {
    Solver::BFS.solve(maze).unwrap().route().map(|route| route.moves())
}

fn one_of<T: Clone + std::fmt::Debug + 'static>(
    all: impl Iterator<Item = T>,
) -> impl Strategy<Value = T> {
    prop::sample::select(all.collect::<Vec<_>>())
}

/// Any mixture of terrain, thin walls and portals, as an editor can make it.
fn any_drawn() -> impl Strategy<Value = Document> {
    let terrains = (1..=9).filter_map(Terrain::ground).chain([Terrain::SOLID, Terrain::WATER]);
    let cells = prop::collection::vec((one_of(terrains), any::<u8>()), 64);
    let portals = prop::collection::vec([0..8u32, 0..8, 0..8, 0..8], 0..6);
    (1..=8u32, 1..=8u32, cells, portals, any::<(bool, Option<u64>)>()).prop_filter_map(
        "all solid",
        |(width, height, cells, portals, (is_thin, seed))| {
            let mut maze = Maze::open(Grid::new(width, height).unwrap());
            for (id, (terrain, walls)) in maze.grid().ids().zip(cells) {
                maze.set_terrain(id, terrain);
                for side in maze.sides(id).among(Dirs::from_bits(walls)) {
                    maze.set_side(id, side, is_thin);
                }
            }
            for [x, y, to_x, to_y] in portals {
                maze.add_portal(Cell::new(x, y), Cell::new(to_x, to_y)).ok();
            }
            maze.place_default_ends().ok()?;
            Some(Document { seed, ..Document::of(maze) })
        },
    )
}

fn any_generated() -> impl Strategy<Value = Document> {
    let extras = [0..101u32, 0..3, 0..40, 0..3, 0..40, 0..3];
    (one_of(Generator::all()), 1..12u32, 1..12u32, any::<u64>(), extras).prop_filter_map(
        "no room",
        |(generator, width, height, seed, [branching, braid, loops, blocks, mud, portals])| {
            let plain = Recipe::new(generator, width, height, seed);
            let recipe = Recipe { branching, braid, loops, blocks, mud, portals, ..plain };
            Some(Document::generated(recipe.generate().ok()?, recipe))
        },
    )
}

fn any_document() -> impl Strategy<Value = Document> {
    let solver = (one_of(Solver::all()), one_of(crate::Heuristic::all()), 0.0..9.0)
        .prop_map(|(solver, by, weight)| solver.with_heuristic(by).with_weight(weight).unwrap());
    let text = || prop::collection::vec(any::<char>(), 0..100).prop_map(String::from_iter);
    let lesson = (text(), text(), one_of(Task::all()), text())
        .prop_map(|(title, text, task, conclusion)| OwnLesson { title, text, task, conclusion });
    let places =
        || prop::collection::vec((-2..9, -2..9).prop_map(|(x, y)| Place::Cell(x, y)), 0..40);
    let answer = (places(), places()).prop_map(|(order, path)| Answer::new(order, path));
    let answer = (one_of(Algorithm::searches()), answer);
    let view = (
        one_of(View::SCREENS.into_iter()),
        prop::collection::vec(solver, 0..=4),
        any::<Option<u32>>(),
        prop::option::of(prop::sample::subsequence(Switch::all().collect::<Vec<_>>(), 0..=5)),
        prop::option::weighted(0.2, lesson),
        prop::option::weighted(0.2, answer),
        prop::option::weighted(0.2, (one_of(Algorithm::all()), text())),
    )
        .prop_map(|(screen, solvers, step, switches, lesson, answer, code)| {
            let lesson = lesson.filter(|lesson| solvers.len() >= lesson.task.solvers_needed());
            View { screen, solvers, step, switches, lesson, answer, code, to_beat: None }
        });
    let ends = prop::collection::vec(any::<prop::sample::Index>(), 0..4);
    let parts = (prop_oneof![any_drawn(), any_generated()], prop::option::of(view));
    (parts, one_of(Diagonals::all()), ends).prop_map(|((mut document, view), rule, ends)| {
        let maze = document.maze_mut().unwrap();
        let open: Vec<_> = maze.grid().ids().filter(|&id| maze.is_open(id)).collect();
        let ends: Vec<_> = ends.iter().map(|index| *index.get(&open)).collect();
        if let [start, _, ..] = ends[..] {
            maze.place_ends(start, &ends[1..]);
        }
        maze.set_diagonals(rule);
        Document { view, ..document }
    })
}

#[test]
fn every_format_is_in_the_table() {
    assert_eq!(Format::all().count(), <Format as strum::EnumCount>::COUNT);
}

/// The game reads on another thread. This checks that it can, even in a build without the game.
#[test]
fn reading_can_move_to_another_thread() {
    fn assert_send(_: impl Send) {}
    assert_send(read_in_slices("sample", b"", ReadOptions::default()));
}
