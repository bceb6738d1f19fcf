//! A small maze or graph as a figure in HTML, with rings on the cells of a student's mistake.

use quick_xml::escape::escape;

use super::drawing::labelled::Labelled;
use super::drawing::{Colour, GraphFigure, printable};
use super::svg;
use crate::maze::Diagonals;
use crate::problem::{Map, Problem};
use crate::teach::Language;
use crate::teach::marking::Fault;

pub(crate) async fn fault_figure(problem: &Problem, Fault { wrong, instead, .. }: Fault) -> String {
    let map = &problem.map;
    let marks = [(wrong, Colour::ROUTE, "Red"), (instead, Colour::WAVE, "Blue")];
    let ringed: Vec<_> =
        marks.iter().filter_map(|&(cell, colour, _)| Some((cell?, colour))).collect();
    let (ringed, language) = (&ringed[..], Language::default());
    let (drawing, enlargement, legend) = match map {
        Map::Maze(maze) => {
            let (name, guess) = (&|cell| map.name(cell), &problem.guesses());
            let figure = Labelled { maze, name, guess, route: None, ringed, language };
            (figure.draw().await, 3.2, "The disc is the start, and a star is a goal.")
        }
        Map::Graph(graph) => {
            let figure = GraphFigure { ringed, ..GraphFigure::new(graph, &[], language) };
            (figure.draw().await, 1.4, "The start has a thick rim, and a goal a double one.")
        }
    };
    let mut bytes = Vec::new();
    svg::encode(&mut bytes, &drawing).await.expect("writing to memory cannot fail");
    let file = String::from_utf8_lossy(&bytes);
    let element = &file[file.find("<svg").unwrap_or(0)..];
    let mut caption = legend.to_owned();
    if map.maze().is_some_and(|maze| maze.diagonals() != Diagonals::Never) {
        caption += " Diagonal moves are allowed, and cost √2 times as much.";
    }
    for (cell, _, colour) in marks {
        caption.extend(
            cell.map(|cell| format!(" {colour} ring: {}.", escape(printable(&map.name(cell))))),
        );
    }
    let width = enlargement * drawing.width;
    format!(
        "<figure style=\"max-width:{width:.0}px\">\n{element}<figcaption>{caption}</figcaption></figure>\n"
    )
}
