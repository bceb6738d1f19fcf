//! Class, with the installed Python.
#![cfg(target_os = "linux")]

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Game;
use super::code::{RIGHT, WITHOUT_H, astar};
use super::panel::Screenful;
use crate::game::prelude::*;
use crate::game::python::Python;
use crate::game::screens::class::{ChangeClass, Class, WatchMark};
use crate::game::screens::compare::Homework;
use crate::teach::homework::{Algorithm, starter};

fn zipped(files: &[(&str, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn with_download(files: &[(&str, String)]) -> Game {
    let mut game = Game::new();
    game.finish().read("week3.zip", zipped(files)).until(|game| !game.get::<Class>().is_reading());
    game
}

#[test]
fn a_download_is_marked_on_request_and_a_mark_shows_its_mistake() {
    let mut game = with_download(&[
        ("A_1_assignsubmission_file_/search.py", starter::whole(&astar(RIGHT))),
        ("B_2_assignsubmission_file_/search.py", starter::whole(&astar(WITHOUT_H))),
        ("C_3_assignsubmission_file_/search.py", starter::whole("def astar(problem): 1 / 0")),
        ("D_4_assignsubmission_file_/essay.txt", String::new()),
    ]);
    game.wait(1.0).assert_says("Students: 4. Choose");
    assert!(game.screen() == Screen::Class && matches!(game.get(), Python::Unasked));
    let mut choices = game.get::<Class>().choices.clone();
    (choices.algorithms, choices.seed) = (vec![Algorithm::Astar], 1);
    game.act(ChangeClass::Choose(choices)).act(ChangeClass::Mark);
    game.until(|game| !game.get::<Class>().is_marking());
    game.assert_says("with full marks: 1; not marked: 1");

    game.act(WatchMark { student: 1, column: 0 });
    game.until(|game| !game.get::<Homework>().is_judging(game.board())).settle();
    game.assert_says("B, on");
    assert_eq!(game.searches().student().unwrap().fault_step(), Some(game.timeline().step()));
    let mut screen = Screenful::of(game, [1280.0, 720.0]);
    let game = screen.click("C, astar 0 of 11");
    game.settle().assert_says("ZeroDivisionError");
    assert!(game.searches().student().is_none());
}

#[test]
fn a_zip_that_reaches_outside_itself_is_refused() {
    let game = with_download(&[("A_1_assignsubmission_file_/../../search.py", String::new())]);
    game.assert_says("outside");
    assert!(game.get::<Class>().download.is_none());
}
