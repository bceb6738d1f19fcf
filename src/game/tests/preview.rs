//! Files whose meaning is not certain, and files that are saved while they are open.

use std::fs;
use std::path::Path;

use egui_kittest::kittest::Queryable;

use super::panel::Screenful;
use super::storage::home_with;
use super::{Game, recipe};
use crate::cli::launch::{Launch, Subject};
use crate::document::{Role, Symbol};
use crate::export::Format;
use crate::game::opening::{AcceptPreview, ChangeReading, Input, Opener, Preview};
use crate::game::prelude::*;
use crate::game::screens::edit::Tool;
use crate::game::storage::Open;

const UNKNOWN: &str = "q?.\n.q.";

fn tiles(text: &str) -> Maze {
    Maze::from_bytes("", text.as_bytes()).unwrap()
}

impl Game {
    fn has_preview(&self) -> bool {
        *self.get::<State<Dialog>>() == Dialog::Preview
    }

    fn give_role(&mut self, symbol: &str, role: Role) -> &mut Self {
        let reading = self.get::<Preview>().input.reading.clone();
        self.act(ChangeReading(reading.with_role(&Symbol::named(symbol), role))).settle()
    }

    fn read_file(&mut self, path: &Path) -> &mut Self {
        self.act(Open::ReadFile(path.into(), fs::read(path).unwrap().into())).settle()
    }
}

#[test]
fn unknown_symbols_are_asked_for_and_the_board_waits() {
    let mut game = Game::on_tiles("S.G");
    let before = game.maze();
    game.read("course.txt", UNKNOWN).assert_says("2 symbols need a role");
    assert!(game.act(AcceptPreview).settle().has_preview());
    assert_eq!(game.act(Dismiss).maze(), before);

    let mut screen = Screenful::of(game, [1280.0, 720.0]);
    screen.0.state_mut().read("course.txt", UNKNOWN);
    screen.0.run_steps(4);
    screen.choose("?", "Wall").settle();
    screen.click("The rest is floor").settle().assert_says("3 moves");
    screen.0.run_steps(4);
    screen.0.key_press(egui::Key::Enter);
    screen.0.run_steps(4);
    assert_eq!(*screen.0.state_mut().settle().maze(), tiles("S#.\n..G"));
}

#[test]
fn a_matrix_can_be_read_the_other_way_round_also_later() {
    let mut game = Game::new();
    assert!(game.read("m.csv", "0,0,0\n1,1,0").has_preview());
    assert_eq!(game.act(AcceptPreview).settle().maze().open_cells(), 4);
    game.act(Open::Preview).settle().give_role("0", Role::Wall);
    assert_eq!(game.act(AcceptPreview).settle().maze().open_cells(), 2);
}

#[test]
fn a_role_that_leaves_no_maze_says_why_and_can_be_taken_back() {
    let mut game = Game::new();
    game.read("course.txt", UNKNOWN).give_role("?", Role::Wall).give_role("q", Role::Start);
    game.assert_says("second start");
    assert!(game.act(AcceptPreview).settle().has_preview());
    assert!(!game.give_role("q", Role::Floor).act(AcceptPreview).settle().has_preview());
}

#[test]
fn the_choice_is_remembered_for_that_file_and_offered_for_its_namesake() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(&home);
    game.read("course.txt", UNKNOWN).give_role("other", Role::Floor).give_role("?", Role::Wall);
    let chosen = game.act(AcceptPreview).settle().maze();

    let mut later = Game::at(&home);
    assert_eq!(later.read("renamed.txt", UNKNOWN).maze(), chosen);
    assert!(later.read("course.txt", "??q\nqqq").has_preview());
    assert_eq!(*later.act(AcceptPreview).settle().maze(), tiles("##S\n..G"));
}

#[test]
fn the_choice_holds_when_the_command_line_opens_a_file_that_is_not_in_doubt() {
    let (home, text) = (tempfile::tempdir().unwrap(), "S#G\n...");
    let mut game = Game::at(&home);
    game.read("a.txt", text).act(Open::Preview).settle().give_role("#", Role::Cost(3));
    game.act(AcceptPreview).settle();

    let (name, bytes) = (String::from("a.txt"), Arc::new(Vec::from(text)));
    let opened = slices::finish(Input::new(name.clone(), bytes.clone()).read()).unwrap().into();
    let options = crate::import::ReadOptions::default().with_cells();
    let subject = Subject::Opened { name, bytes, path: None, options, opened };
    let later = Game::launch_in(home.path(), Launch { subject, ..default() });
    assert_eq!(*later.maze(), tiles("S3G\n..."));
}

#[test]
fn the_first_version_of_the_choices_opens() {
    let home = home_with("stored-v2-imports");
    assert_eq!(*Game::at(&home).read("course.txt", UNKNOWN).maze(), tiles("5#S\nG5."));
}

#[test]
fn a_picture_opens_as_its_cells_with_the_ends_that_were_dragged() {
    let maze = recipe("wilson", 8, 6, 4).generate().unwrap();
    let mut game = Game::new();
    game.read("puzzle.png", maze.to_bytes(Format::Png).unwrap()).assert_says("8×6");
    let mut screen = Screenful::of(game, [1280.0, 720.0]);
    screen.0.run_steps(4);
    let [start, goal] = ["Start", "Goal"].map(|name| {
        screen.0.get_by_role_and_label(egui::accesskit::Role::Application, name).rect().center()
    });
    let to = pos2(goal.x, start.y);
    screen.0.drag_at(start);
    screen.0.run_steps(2);
    screen.0.hover_at(to);
    screen.0.run_steps(2);
    screen.0.drop_at(to);
    screen.0.run_steps(4);
    let game = screen.0.state_mut().settle().act(AcceptPreview).settle();
    let mut expected = maze;
    expected.set_start(Cell::new(7, 0)).unwrap();
    assert_eq!(*game.maze(), expected);
    assert!(game.get::<Opener>().picture(game.board()).is_some());

    game.act(Open::Preview).settle();
    screen.0.run_steps(4);
    screen.click("Pixels").settle().assert_says("194×146");
}

/// A maze in black, with a pale line across its only route between the cells 1,0 and 2,0.
fn barred_picture() -> Vec<u8> {
    let own = tiles("+-+-+-+-+\n|S      |\n+-+-+-+ +\n|       |\n+ +-+-+-+\n|      G|\n+-+-+-+-+");
    let mut picture =
        image::load_from_memory(&own.to_bytes(Format::Png).unwrap()).unwrap().into_luma8();
    picture.iter_mut().for_each(|tone| *tone = if *tone == 0 { 0 } else { 255 });
    (32..54).for_each(|y| picture[(78, y)].0 = [220]);
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn a_route_across_a_line_cannot_be_opened_until_the_brush_has_mended_it() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(&home);
    game.read("photo.png", barred_picture()).assert_says("would cross a line");
    assert!(game.act(AcceptPreview).settle().has_preview());

    let mut screen = Screenful::of(game, [1280.0, 720.0]);
    screen.0.run_steps(4);
    screen.click("Paint floor");
    screen.0.run_steps(2);
    let picture = screen.0.get_by_role_and_label(egui::accesskit::Role::Unknown, "Brush").rect();
    let [top, bottom] = [34.0, 52.0].map(|y| picture.min + vec2(78.0, y) * picture.width() / 158.0);
    let paint = |screen: &mut Screenful| {
        screen.0.drag_at(top);
        screen.0.run_steps(2);
        screen.0.hover_at(bottom);
        screen.0.run_steps(2);
        screen.0.drop_at(bottom);
        screen.0.run_steps(4);
        screen.0.state_mut().settle().assert_says("11 moves");
        screen.0.run_steps(2);
    };
    paint(&mut screen);
    screen.click("Undo stroke").settle().assert_says("would cross a line");
    paint(&mut screen);
    let mended = screen.0.state_mut().act(AcceptPreview).settle().maze();

    let mut later = Game::at(&home);
    assert!(!later.read("photo.png", barred_picture()).has_preview());
    assert_eq!(later.maze(), mended);
}

#[test]
fn emoji_in_the_legend_can_be_told_apart() {
    let mut game = Game::new();
    game.read("map.txt", "🌲🐄🌲\n🌲🌲🌲");
    let mut screen = Screenful::of(game, [1280.0, 720.0]);
    screen.0.run_steps(4);
    screen.choose("U+1F332", "Floor").settle();
    screen.choose("U+1F404", "Wall").settle().assert_says("3 moves");
}

#[test]
fn saving_the_file_updates_the_comparison_unless_the_maze_was_edited() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut game) = (folder.path().join("level.txt"), Game::new());
    fs::write(&path, "S..G\n....").unwrap();
    game.read_file(&path).compare("bfs,astar").set_goal(2, 0).settle();

    fs::write(&path, "S#.G\n....\n").unwrap();
    game.until(|game| game.maze().open_cells() == 7).settle().assert_says("level.txt was saved");
    assert_eq!((&*game.maze(), game.screen()), (&tiles("S#G.\n...."), Screen::Compare));

    game.show(Screen::Edit).stroke(Tool::Solid, &[(3.5, 1.5)]);
    fs::write(&path, "S..G\n#...\n\n").unwrap();
    game.until(|game| game.status().contains("you have edited"));
    assert_eq!(game.maze().open_cells(), 6);
    let offer = game.get::<Notices>().last().unwrap().offer.clone().unwrap();
    assert_eq!(game.act(offer.1).settle().maze().cost(Cell::new(0, 1)), None);
}
