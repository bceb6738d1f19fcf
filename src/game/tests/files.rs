use super::{Game, recipe};
use crate::document::{Document, View};
use crate::export::{Format, write_in_slices};
use crate::game::prelude::*;
use crate::game::saving::Export;
use crate::game::screens::edit::Tool;
use crate::import::read_in_slices;

#[test]
fn a_file_that_cannot_be_read_gets_the_readers_message_and_changes_nothing() {
    let mut game = Game::on_tiles("S.G");
    let (before, text) = (game.maze(), "+--+\n|SG|\n");
    let read = slices::finish(read_in_slices("bad.txt", text.as_bytes(), default()));
    game.read("bad.txt", text).assert_says(&read.err().unwrap().to_string());
    game.read("wide.txt", ".".repeat(2049)).assert_says("2048");
    assert_eq!(game.maze(), before);
}

#[test]
fn a_link_restores_the_maze_the_screen_the_solvers_and_the_step() {
    let maze = Game::on_tiles("S.5#/.#../...G").maze();
    let solvers = vec!["bfs".parse().unwrap(), "astar:zero:2".parse().unwrap()];
    let view = View { screen: "compare", solvers: solvers.clone(), step: Some(4), ..default() };
    let document = Document { view: Some(view), ..Document::of(Maze::clone(&maze)) };
    let link = slices::finish(write_in_slices(&document, Format::Link, &default()));

    let mut game = Game::new();
    game.read("link", link.unwrap().bytes).wait(1.0);
    assert_eq!((game.maze(), game.screen()), (maze, Screen::Compare));
    assert_eq!((&game.preferences().compared, game.timeline().step()), (&solvers, 4));
}

#[test]
fn a_maze_too_large_for_a_link_is_offered_as_a_file() {
    let mut game = Game::carved(recipe("prim", 900, 900, 1));
    game.show(Screen::Edit).stroke(Tool::Solid, &[(5.5, 5.5)]);
    game.act(Export::LINK).settle().assert_says("too large for a link");
    let offer = game.get::<Notices>().last().unwrap().offer.clone().unwrap();
    assert_eq!(offer.1.get(), Some(&Export::Maze(Format::Maze)));
}
