//! A small maze or graph on a page of HTML, as a picture with rings on the cells of a student's
//! mistake, and in words.

use super::drawing::labelled::Labelled;
use super::drawing::{Colour, GraphFigure, printable};
use super::html::HtmlPage;
use super::map_in_words::{MapInWords, say_of_places};
use crate::maze::Diagonals;
use crate::problem::{Map, Problem};
use crate::teach::Language;
use crate::teach::marking::Fault;

/// Dark enough to stand out from white and from mud.
const BLUE: Colour = Colour([20, 80, 170]);

pub(crate) async fn add_fault_figure(page: &mut HtmlPage, problem: &Problem, fault: Fault) {
    let map = &problem.map;
    let marks = [
        (fault.wrong, Colour::ROUTE, "Red ring, at the mistake"),
        (fault.instead, BLUE, "Blue ring, to compare with"),
    ];
    let ringed: Vec<_> =
        marks.iter().filter_map(|&(cell, colour, _)| Some((cell?, colour))).collect();
    let (ringed, language) = (&ringed[..], Language::default());
    let (name, guess) = (&|place| printable(&map.name(place)), &problem.guesses());
    let (drawing, enlargement, legend) = match map {
        Map::Maze(maze) => {
            let figure = Labelled { maze, name, guess, route: None, ringed, language };
            (figure.draw().await, 3.2, "The disc is the start, and a star is a goal.")
        }
        Map::Graph(graph) => {
            let figure = GraphFigure { ringed, ..GraphFigure::new(graph, &[], language) };
            (figure.draw().await, 1.4, "The start has a thick rim, and a goal a double one.")
        }
    };
    let mut caption = legend.to_owned();
    if map.maze().is_some_and(|maze| maze.diagonals() != Diagonals::Never) {
        caption += " Diagonal moves are allowed, and cost √2 times as much.";
    }
    for (cell, _, ring) in marks {
        caption.extend(cell.map(|cell| format!(" {ring}: {}.", name(cell))));
    }
    let alternative = say_of_places(map, "handout-picture", &[], language);
    page.figure(&drawing, enlargement, &alternative, Some(&caption)).await;
    let moves = |place| map.moves(place).collect();
    let words = MapInWords::new(map, name, moves, Some(guess), language);
    page.folded("The picture as a table", |page| words.write(page));
}
