//! Pictures that are easy to read wrongly: each is right, or is refused with the cause.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};

use super::{assert_refused, encoded, maze_with, moves, open_with, recipe};
use crate::export::Format;
use crate::generate::{Dice, Recipe};
use crate::import::doubt::Doubt;
use crate::import::options::ReadOptions;
use crate::import::stroke::BrushStroke;
use crate::maze::{Cell, Maze, slices};
use crate::solve::Solver;

const BLACK: Rgb<u8> = Rgb([0; 3]);
const WHITE: Rgb<u8> = Rgb([255; 3]);
/// In a PNG of ours: a cell, and the first pixel of the outer wall, which is two thick.
const PITCH: u32 = 24;
const MARGIN: u32 = 30;

fn sample() -> Maze {
    recipe("wilson", 9, 7).generate().unwrap()
}

/// Our own picture without its marks, with the outer wall and the others in these colours.
fn drawn(maze: &Maze, outer: Rgb<u8>, inner: Rgb<u8>) -> RgbImage {
    let own = image::load_from_memory(&maze.to_bytes(Format::Png).unwrap()).unwrap().into_rgb8();
    let (width, height) = own.dimensions();
    RgbImage::from_fn(width, height, |x, y| match own[(x, y)] {
        BLACK if x.min(y).min(width - 1 - x).min(height - 1 - y) < MARGIN + 2 => outer,
        BLACK => inner,
        _ => WHITE,
    })
}

fn png(picture: &RgbImage) -> Vec<u8> {
    encoded(picture.clone(), ImageFormat::Png)
}

fn jpeg(picture: &RgbImage) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 80).encode_image(picture).unwrap();
    file
}

fn by_cells() -> ReadOptions {
    ReadOptions::default().with_cells()
}

fn fill(picture: &mut RgbImage, [left, top, right, bottom]: [u32; 4], colour: Rgb<u8>) {
    (top..bottom).for_each(|y| (left..right).for_each(|x| picture[(x, y)] = colour));
}

/// Where a wall would bar the route: left, top, right and bottom.
fn across_the_route(maze: &Maze) -> [u32; 4] {
    let solution = Solver::BFS.solve(maze).unwrap();
    let cells: Vec<Cell> = solution.route().unwrap().cells().skip(3).collect();
    let step = cells.windows(2).find(|pair| pair[1].x > pair[0].x).unwrap();
    let (x, y) = (MARGIN + PITCH * step[1].x, MARGIN + PITCH * step[1].y);
    [x, y + 2, x + 2, y + PITCH]
}

fn doubt(file: &[u8], options: ReadOptions) -> Option<Doubt> {
    slices::finish(open_with(file, options).unwrap().doubt())
}

#[test]
fn faint_and_coloured_walls_count_in_a_black_frame_or_without_one() {
    let maze = sample();
    let by_pixel = moves(&maze_with(png(&drawn(&maze, BLACK, BLACK)), ReadOptions::default()));
    for ink in [[170; 3], [235; 3], [0, 160, 0], [0, 255, 0], [255, 220, 0]].map(Rgb) {
        for picture in [drawn(&maze, BLACK, ink), drawn(&maze, ink, ink)] {
            for file in [png(&picture), jpeg(&picture)] {
                assert_eq!(maze_with(&file, by_cells()), maze, "{ink:?}");
                let read = moves(&maze_with(&file, ReadOptions::default())).unwrap();
                assert!(read.abs_diff(by_pixel.unwrap()) < 2 * PITCH as usize, "{ink:?}: {read}");
            }
        }
    }
}

#[test]
fn a_route_of_pixels_finds_no_crack_that_noise_has_left() {
    let (maze, dice) = (sample(), &mut Dice::new(1, 0));
    let mut picture = drawn(&maze, BLACK, Rgb([118; 3]));
    let clean = moves(&maze_with(png(&picture), ReadOptions::default())).unwrap();
    for pixel in picture.pixels_mut() {
        *pixel = Rgb([pixel[0]
            .saturating_add(dice.below(14) as u8)
            .saturating_sub(dice.below(14) as u8); 3]);
    }
    let noisy = moves(&maze_with(png(&picture), ReadOptions::default())).unwrap();
    assert!(noisy.abs_diff(clean) < 2 * PITCH as usize, "{noisy} for {clean}");
}

#[test]
fn squared_paper_is_no_walls() {
    let (maze, mut picture) = (sample(), drawn(&sample(), BLACK, BLACK));
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if *pixel == WHITE && (x % 12 == 0 || y % 12 == 0) {
            *pixel = Rgb([215, 225, 235]);
        }
    }
    assert_eq!(maze_with(png(&picture), by_cells()), maze);
    let notes = open_with(png(&picture), by_cells()).unwrap().notes;
    assert!(notes.iter().any(|note| note.contains("read as floor")), "{notes:?}");
}

#[test]
fn a_tilted_drawing_has_its_cells() {
    let (maze, upright) = (sample(), drawn(&sample(), BLACK, BLACK));
    for degrees in [0.5_f32, 1.5, -8.0, 30.0] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let tilted = RgbImage::from_fn(360, 360, |x, y| {
            let (x, y) = (x as f32 - 180.0, y as f32 - 180.0);
            let (x, y) = (139.0 + x * cos - y * sin, 115.0 + x * sin + y * cos);
            imageops::interpolate_bilinear(&upright, x, y).unwrap_or(WHITE)
        });
        assert_eq!(maze_with(png(&tilted), by_cells()), maze, "{degrees}");
    }
}

#[test]
fn a_line_across_the_route_is_a_doubt_until_the_brush_settles_it() {
    let (maze, mut picture) = (sample(), drawn(&sample(), BLACK, BLACK));
    let line @ [left, top, _, bottom] = across_the_route(&maze);
    fill(&mut picture, line, Rgb([225; 3]));
    let file = png(&picture);
    let Some(Doubt::Crossing([x, y])) = doubt(&file, by_cells()) else { panic!("no doubt") };
    assert!(x.abs_diff(left) < 4 && (top..bottom).contains(&y), "{x},{y}");
    assert!(doubt(&file, ReadOptions::default()).is_some());
    let message = Maze::from_bytes_with("a", &file, &by_cells()).unwrap_err().to_string();
    assert!(message.contains(&format!("cross a line at the picture's pixel {x},{y}")), "{message}");

    // A hand is not exact.
    let points =
        vec![[left as f32 + 3.0, top as f32 + 3.0], [left as f32 - 1.0, bottom as f32 - 4.0]];
    let brushed = |is_wall, radius| {
        let strokes = vec![BrushStroke { is_wall, radius, points: points.clone() }];
        maze_with(&file, ReadOptions { strokes, ..by_cells() })
    };
    assert_eq!(brushed(false, 6.0), maze);
    let barred = brushed(true, 2.0);
    assert_eq!((moves(&barred), barred.thin_walls()), (None, maze.thin_walls() + 1));
}

#[test]
fn the_check_follows_ends_that_were_moved() {
    let (maze, mut picture) = (sample(), drawn(&sample(), BLACK, BLACK));
    fill(&mut picture, across_the_route(&maze), Rgb([225; 3]));
    let mut opened = open_with(png(&picture), by_cells()).unwrap();
    let near = Solver::BFS.solve(&maze).unwrap().route().unwrap().cells().nth(2).unwrap();
    opened.document.maze_mut().unwrap().set_goals([near]).unwrap();
    assert_eq!(slices::finish(opened.doubt()), None);
}

#[test]
fn a_blank_picture_and_drawn_bridges_are_no_maze() {
    assert_eq!(doubt(&png(&RgbImage::from_pixel(40, 30, WHITE)), by_cells()), Some(Doubt::NoWalls));
    let weave = Recipe { weave: 80, ..recipe("kruskal", 14, 14) }.generate().unwrap();
    let file = weave.to_bytes(Format::Png).unwrap();
    for options in [by_cells(), ReadOptions::default()] {
        assert!(matches!(doubt(&file, options), Some(Doubt::InParts(_))));
    }
}

/// With walls of ten pixels and corridors of forty.
fn thick(maze: &Maze) -> RgbImage {
    let thin = drawn(maze, BLACK, BLACK);
    let large = imageops::resize(&thin, 2 * thin.width(), 2 * thin.height(), FilterType::Nearest);
    RgbImage::from_fn(large.width(), large.height(), |x, y| {
        let is_ink = |[dx, dy]: [u32; 2]| large.get_pixel_checked(x + dx, y + dy) == Some(&BLACK);
        let near = [0, 3, 6].into_iter().flat_map(|dx| [0, 3, 6].map(|dy| [dx, dy]));
        if near.into_iter().any(is_ink) { BLACK } else { WHITE }
    })
}

#[test]
fn a_double_line_is_one_wall() {
    let (maze, solid) = (sample(), thick(&sample()));
    let hollow = RgbImage::from_fn(solid.width(), solid.height(), |x, y| {
        let mut around =
            (x.max(1) - 1..=x + 1).flat_map(|x| (y.max(1) - 1..=y + 1).map(move |y| (x, y)));
        let is_within = around.all(|(x, y)| solid.get_pixel_checked(x, y) == Some(&BLACK));
        if is_within { WHITE } else { solid[(x, y)] }
    });
    assert_eq!(maze_with(png(&hollow), by_cells()), maze);
}

#[test]
fn a_pencilled_letter_closes_no_gap() {
    let maze = sample();
    // The gap over the first cell is 64 to 102. The second letter touches the walls.
    for (left, right) in [(72, 94), (63, 103)] {
        let mut picture = thick(&maze);
        for stroke in [[left, 46, left + 2, 74], [right - 2, 46, right, 74], [left, 59, right, 61]]
        {
            fill(&mut picture, stroke, Rgb([70; 3]));
        }
        let read = open_with(png(&picture), by_cells()).unwrap().document.into_maze().unwrap();
        assert_eq!(read, maze, "{left}");
    }
}

#[test]
fn a_long_thin_mark_is_an_end() {
    let mut picture = drawn(&recipe("wilson", 20, 7).generate().unwrap(), BLACK, BLACK);
    fill(&mut picture, [90, 83, 92, 98], Rgb([220, 0, 0]));
    fill(&mut picture, [135, 135, 143, 143], Rgb([0, 180, 0]));
    let read = maze_with(png(&picture), by_cells());
    assert_eq!((read.start(), read.goals().next()), (Cell::new(4, 4), Some(Cell::new(2, 2))));
}

#[test]
fn our_own_picture_of_a_wide_maze_opens_as_that_maze() {
    for width in [400, 700, 1500] {
        let maze = recipe("wilson", width, 4).generate().unwrap();
        assert!(maze_with(maze.to_bytes(Format::Png).unwrap(), by_cells()) == maze, "{width}");
    }
}

#[test]
fn a_picture_over_the_limit_is_shrunk_unless_that_would_close_its_corridors() {
    let (maze, picture) = (sample(), drawn(&sample(), BLACK, BLACK));
    let small = open_with(png(&picture), ReadOptions::within(150)).unwrap();
    assert!(small.notes.iter().any(|note| note.contains("a tile is 2x2")), "{:?}", small.notes);
    let [x, y] = small.placement.unwrap().centre(small.document.maze().unwrap().start());
    assert!((32.0..54.0).contains(&x) && (28.0..34.0).contains(&y), "{x},{y}");
    assert!(moves(small.document.maze().unwrap()).unwrap() > 8 * moves(&maze).unwrap());

    let fine = RgbImage::from_fn(4200, 9, |x, y| if x % 2 + y % 2 == 0 { BLACK } else { WHITE });
    assert_refused(png(&fine), "4096");
}
