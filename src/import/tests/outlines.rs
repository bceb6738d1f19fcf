//! Pictures of any outline, their ends, and the formats that they come in.

use std::io::Write;

use image::{ImageFormat, Rgb, RgbImage};
use proptest::prelude::{any, prop, prop_assert, proptest};

use super::{
    assert_refused, encoded, generated, legend, maze_in, maze_with, moves, one_of, open, open_with,
    recipe, save, seeded,
};
use crate::export::{Format, drawing};
use crate::generate::{Mask, Recipe};
use crate::import::options::ReadOptions;
use crate::import::reader::Opened;
use crate::maze::{Cell, Maze, Shape};

/// A pixel for each character of the rows, which are split by slashes.
fn painted(rows: &str) -> RgbImage {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    RgbImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        Rgb(match rows[y as usize][x as usize] {
            b'#' => [0, 0, 0],
            b'r' => [255, 0, 0],
            b'g' => [0, 160, 0],
            b'b' => [0, 0, 255],
            b'~' => [150, 150, 150],
            _ => [255; 3],
        })
    })
}

fn png(rows: &str) -> Vec<u8> {
    encoded(painted(rows), ImageFormat::Png)
}

const GATED: &str = "#.#####/#.....#/#####.#/#.....#/#.#####/#.....#/#####.#";

#[test]
fn the_ends_are_marks_or_else_gaps_or_else_a_gap_and_the_centre() {
    for (rows, same_as) in [
        ("#.###/#r..#/###.#/#b..#/###.#", "#.###/#S..#/###.#/#G..#/###.#"),
        ("#####/#r..#/###.#/#g..#/#####", "#####/#G..#/###.#/#S..#/#####"),
        (".r.../#.###/#...#/###.#/...g.", "#G###/#...#/###S#"),
        ("..###/#...#/###.#", "S.###/#...#/###G#"),
        ("#####/#...#/#.#.#/#.#../#####", "#####/#.G.#/#.#.#/#.#.S/#####"),
    ] {
        assert_eq!(maze_in(png(rows)), maze_in(same_as.replace('/', "\n")), "{rows}");
    }
}

#[test]
fn a_caption_a_speck_and_a_light_corner_change_nothing() {
    let expected = maze_in(png(GATED));
    assert_eq!(moves(&expected), Some(18));
    let large =
        |rows: &str| image::imageops::resize(&painted(rows), 42, 42, image::imageops::Nearest);
    let (whole, mut chipped) = (large(GATED), large(GATED));
    chipped.put_pixel(0, 0, Rgb([255; 3]));
    assert_eq!(
        maze_in(encoded(chipped, ImageFormat::Png)),
        maze_in(encoded(whole, ImageFormat::Png))
    );
    for extra in ["/......./......./#.#.##.", "/......./......#"] {
        assert_eq!(maze_in(png(&format!("{GATED}{extra}"))), expected);
    }
}

#[test]
fn a_route_cannot_go_round_the_outside() {
    let ring = |is_shut: bool| {
        let picture = RgbImage::from_fn(61, 61, |x, y| {
            let (x, y) = (x as f32 - 30.0, y as f32 - 30.0);
            let is_outer = (26.0..28.0).contains(&x.hypot(y)) && x.abs() > 3.0;
            let is_across = y.abs() < 1.0 && x.abs() < 27.0 && (is_shut || x < 18.0);
            Rgb([if is_outer || is_across { 0 } else { 255 }; 3])
        });
        maze_in(encoded(picture, ImageFormat::Png))
    };
    assert!((90..100).contains(&moves(&ring(false)).unwrap()));
    assert_eq!((moves(&ring(true)), ring(true).cost(Cell::new(0, 0))), (None, None));
}

#[test]
fn a_field_with_no_outer_wall_keeps_all_of_its_floor() {
    for seed in 0..30 {
        let maze = Recipe { seed, ..recipe("obstacles", 24, 18) }.generate().unwrap();
        let text = String::from_utf8(maze.to_bytes(Format::Text).unwrap()).unwrap();
        let copy = maze_in(png(&text.trim().replace('\n', "/")));
        assert_eq!(copy.open_cells(), maze.open_cells(), "seed {seed}");
    }
}

#[test]
fn a_mark_at_the_edge_of_a_map_with_no_border_may_be_reached_round_the_walls() {
    let rows = "......../.#####../.#...#.g/.#.#.###/.#r#..../.####.##/......../#.######";
    assert_eq!(
        maze_in(png(rows)),
        maze_in(rows.replace('/', "\n").replace('g', "S").replace('r', "G"))
    );
}

#[test]
fn our_own_pictures_open_with_their_ends_and_a_route() {
    let masks = [None]
        .into_iter()
        .chain(["heart", "ring", "star"].map(|it| Some(it.parse::<Mask>().unwrap())));
    for (shape, mask) in masks.flat_map(|mask| Shape::all().map(move |shape| (shape, mask.clone())))
    {
        let side = if shape == Shape::Polar { 7 } else { 16 };
        let recipe = Recipe { shape, mask, ..recipe("wilson", side, side) };
        let (what, document) = (format!("{recipe:?}"), generated(recipe));
        let picture = save(&document, Format::Png);
        let Opened { document: copy, placement, .. } = open(&picture).unwrap();
        let (maze, placement) = (document.maze().unwrap(), placement.unwrap());
        let scale = drawing::Scale::within(*maze.grid(), true, &[2048]).size();
        let margin = (scale[0] as f32 - 24.0 * maze.extent()[0]) / 2.0;
        let ends = |maze: &Maze| [maze.start(), maze.goals().next().unwrap()];
        for (own, read) in ends(maze).into_iter().zip(ends(copy.maze().unwrap())) {
            let ([x, y], read) = (maze.centre(own).unwrap(), placement.centre(read));
            assert!(
                (margin + 24.0 * x - read[0]).hypot(margin + 24.0 * y - read[1]) < 20.0,
                "{what}"
            );
        }
        // A leak in a wall, or a way round the outside, would be far shorter.
        assert!(moves(copy.maze().unwrap()).unwrap() > 9 * moves(maze).unwrap(), "{what}");
        assert_eq!(placement.cells_on_offer.is_some(), shape == Shape::Square, "{what}");
        if shape == Shape::Square {
            assert_eq!(
                moves(&maze_with(picture, ReadOptions::default().with_cells())),
                moves(maze)
            );
        }
    }
}

#[test]
fn a_legend_names_colours() {
    let maze = maze_with(
        png("r~b./.#.g"),
        legend("#0000ff=start #fa0505=goal #969696=7 #00a000=wall #ffffff=floor"),
    );
    assert_eq!(maze, maze_in("G7S.\n.#.#"));
}

const FORMATS: [ImageFormat; 6] = [
    ImageFormat::Png,
    ImageFormat::Bmp,
    ImageFormat::Gif,
    ImageFormat::WebP,
    ImageFormat::Pnm,
    ImageFormat::Jpeg,
];

#[test]
fn every_format_gives_the_same_maze() {
    let plain = format!(
        "P1\n# a comment\n7 7\n{}",
        GATED.replace('#', "1").replace('.', "0").replace('/', "\n")
    );
    let pgm = [&b"P5 7 7 255\n"[..], &image::imageops::grayscale(&painted(GATED))].concat();
    let files = FORMATS
        .into_iter()
        .filter(|&it| it != ImageFormat::Pnm)
        .map(|it| encoded(painted(GATED), it));
    for file in files.chain([plain.into(), pgm]) {
        assert_eq!(maze_in(file), maze_in(GATED.replace('/', "\n")));
    }
}

#[test]
fn a_size_over_the_limit_is_refused_from_the_header() {
    let mut bmp = encoded(painted(GATED), ImageFormat::Bmp);
    bmp[18..22].copy_from_slice(&60_000u32.to_le_bytes());
    let mut gif = encoded(painted(GATED), ImageFormat::Gif);
    gif[6..8].copy_from_slice(&60_000u16.to_le_bytes());
    for file in [bmp, gif, b"P5 60000 60000 255\n".into()] {
        assert_refused(file, "4096");
    }
}

/// It would inflate to twice what the decoder may hold.
#[test]
fn a_colour_profile_that_inflates_does_not_stop_a_picture() {
    let mut packer =
        flate2::write::ZlibEncoder::new(b"iCCPx\0\0".to_vec(), flate2::Compression::fast());
    packer.write_all(&vec![0; 32 << 20]).unwrap();
    let (chunk, mut sum, plain) = (packer.finish().unwrap(), flate2::Crc::new(), png(GATED));
    sum.update(&chunk);
    let length = (chunk.len() as u32 - 4).to_be_bytes();
    let bomb = [&plain[..33], &length, &chunk, &sum.sum().to_be_bytes(), &plain[33..]].concat();
    assert_eq!(maze_in(bomb), maze_in(plain));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn an_altered_picture_gives_a_sound_maze_or_a_message(
        format in one_of(FORMATS.into_iter()),
        rows in prop::collection::vec(prop::collection::vec(one_of("####....rgb~".chars()), 9), 1..9),
        (scale, cells) in (1..5u32, any::<bool>()),
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..3),
    ) {
        let small = painted(&rows.into_iter().map(String::from_iter).collect::<Vec<_>>().join("/"));
        let picture = image::imageops::resize(&small, 9 * scale, small.height() * scale, image::imageops::Nearest);
        let mut file = encoded(picture, format);
        edits.into_iter().for_each(|(at, byte)| *at.get_mut(&mut file) = byte);
        if let Ok(Opened { document, .. }) = open_with(file, ReadOptions { cells, ..ReadOptions::within(64) }) {
let maze = document.maze().unwrap();
            prop_assert!(maze.width().max(maze.height()) <= 64);
            prop_assert!(maze.goals().chain([maze.start()]).all(|end| maze.cost(end).is_some()));
        }
    }
}
