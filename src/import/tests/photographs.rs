//! Our own mazes, printed and then photographed.

use image::{Rgb, RgbImage};

use super::camera::{Shot, between};
use super::{open_with, recipe};
use crate::export::Format;
use crate::generate::{Dice, Recipe};
use crate::import::options::ReadOptions;
use crate::maze::{Cell, Maze, slices};
use crate::solve::Solver;

/// In a PNG of ours, in pixels: a cell, and the way from the edge to the middle of the outer wall.
const PITCH: f32 = 24.0;
const MARGIN: f32 = 31.0;

/// Half of the prints are in faint ink, some of those in a black frame, and half have no marks.
fn print(maze: &Maze, dice: &mut Dice) -> RgbImage {
    let mut page =
        image::load_from_memory(&maze.to_bytes(Format::Png).unwrap()).unwrap().into_rgb8();
    let ink = if dice.percent(50) { between(dice, 100.0, 170.0) } else { between(dice, 0.0, 60.0) };
    let (has_black_frame, has_marks) = (dice.percent(50), dice.percent(50));
    let (width, height) = page.dimensions();
    for (x, y, pixel) in page.enumerate_pixels_mut() {
        let from_edge = x.min(y).min(width - 1 - x).min(height - 1 - y);
        match pixel.0 {
            [0, 0, 0] if has_black_frame && from_edge as f32 <= MARGIN => {}
            [0, 0, 0] => *pixel = Rgb([ink as u8; 3]),
            _ if has_marks => {}
            _ => *pixel = Rgb([255; 3]),
        }
    }
    page
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    True,
    Refused,
    False,
}

fn outcome(seed: u64, options: &ReadOptions) -> Outcome {
    let dice = &mut Dice::new(seed, 0);
    let generator = ["backtracker", "wilson", "prim", "kruskal"][dice.below(4) as usize];
    let plain = recipe(generator, 7 + dice.below(10), 7 + dice.below(10));
    let maze = Recipe { seed, ..plain }.generate().unwrap();
    let (page, shot) = (print(&maze, dice), Shot::any(dice));
    let photo = shot.of(&page, dice);
    let Ok(opened) = open_with(photo, options.clone()) else { return Outcome::Refused };
    let solution = Solver::BFS.solve(opened.document.maze().unwrap()).unwrap();
    let Some(route) = solution.route().filter(|_| slices::finish(opened.doubt()).is_none()) else {
        return Outcome::Refused;
    };
    let placement = opened.placement.unwrap();
    let mut cells: Vec<Cell> = Vec::new();
    for read in route.cells() {
        let place = shot.place_on(&page, placement.centre(read)).map(|it| (it - MARGIN) / PITCH);
        let [x, y] = [(place[0], maze.width()), (place[1], maze.height())]
            .map(|(at, side)| (at as u32).min(side - 1));
        // A route of pixels may stray over the line between two cells, and come back.
        if let Some(earlier) = cells.iter().position(|&it| it == Cell::new(x, y)) {
            cells.truncate(earlier);
        }
        cells.push(Cell::new(x, y));
    }
    let mut truth: Vec<Cell> = Solver::BFS.solve(&maze).unwrap().route().unwrap().cells().collect();
    // Without marks, either gap may be the start.
    if truth.first() != cells.first() {
        truth.reverse();
    }
    if cells == truth { Outcome::True } else { Outcome::False }
}

fn assert_true_routes(count: u64, least: usize, options: &ReadOptions) {
    let all: Vec<(u64, Outcome)> = (0..count).map(|seed| (seed, outcome(seed, options))).collect();
    let others: Vec<_> = all.iter().filter(|it| it.1 != Outcome::True).collect();
    assert!(others.iter().all(|it| it.1 == Outcome::Refused), "{others:?}");
    assert!(all.len() - others.len() >= least, "{others:?}");
}

#[test]
fn of_a_hundred_photographs_95_give_the_true_route_and_none_a_false_one() {
    assert_true_routes(100, 95, &ReadOptions::default().with_cells());
}

#[test]
fn the_same_holds_where_each_pixel_is_a_tile() {
    assert_true_routes(20, 19, &ReadOptions::default());
}
