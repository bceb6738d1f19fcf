//! Square mazes as puzzle sites draw them, read back cell by cell.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, RgbaImage};
use proptest::prelude::{Just, Strategy, any, prop, prop_assert_eq, prop_oneof, proptest};
use tiny_skia::{Color, Paint, Pixmap, Rect, Transform};

use super::{
    encoded, legend, maze_in, maze_with, moves, one_of, open, open_with, recipe, save_with, seeded,
};
use crate::export::{Colour, Format, WriteOptions};
use crate::generate::Recipe;
use crate::import::options::ReadOptions;
use crate::import::placement::{OwnPicture, Placement};
use crate::import::reader::Opened;
use crate::maze::{Cell, Diagonals, Dir, Maze};

#[derive(Clone, Copy, Debug)]
struct Style {
    pitch: f32,
    /// As a share of the pitch. 1 draws tiles.
    wall: f32,
    /// How much wider or narrower a row or column may be, as a share of the pitch.
    unevenness: f32,
    margin: f32,
    has_caption: bool,
    is_inverted: bool,
    /// `None` for a PNG.
    quality: Option<u8>,
}

const PLAIN: Style = Style {
    pitch: 16.0,
    wall: 0.125,
    unevenness: 0.0,
    margin: 10.0,
    has_caption: false,
    is_inverted: false,
    quality: None,
};

fn any_style() -> impl Strategy<Value = Style> {
    let wall = prop_oneof![3 => 0.06..0.35f32, 1 => Just(1.0)];
    let sizes = (7.0..24.0f32, wall, one_of([0.0, 0.1].into_iter()), 0.0..30.0f32);
    (sizes, any::<bool>(), prop::bool::weighted(0.25), prop::option::of(50..100u8)).prop_map(
        |((pitch, wall, unevenness, margin), has_caption, is_inverted, quality)| {
            // Only a wide margin tells light tiles on dark from dark ones.
            let margin = if is_inverted && wall == 1.0 { margin + 2.0 * pitch } else { margin };
            Style {
                pitch,
                wall: wall.max(1.0 / pitch),
                unevenness,
                margin,
                has_caption,
                is_inverted,
                quality,
            }
        },
    )
}

/// With a gap above the first cell and one below the last.
fn draw(maze: &Maze, style: Style) -> Vec<u8> {
    let Style { pitch, wall, unevenness, margin, .. } = style;
    let (grid, thickness) = (maze.grid(), wall * pitch);
    let step = if wall == 1.0 { 2.0 * pitch } else { pitch };
    let line =
        |at: u32| margin + step * at as f32 + pitch * unevenness * (at as f32 * 2.4).sin().abs();
    let (right, bottom) = (line(grid.width()) + thickness, line(grid.height()) + thickness);
    let below = if style.has_caption { 2.0 * pitch + 12.0 } else { 0.0 };
    let mut pixmap =
        Pixmap::new((right + margin).ceil() as u32, (bottom + below + margin).ceil() as u32)
            .unwrap();
    let [paper, ink] =
        if style.is_inverted { [Color::BLACK, Color::WHITE] } else { [Color::WHITE, Color::BLACK] };
    let (mut paint, mut path) = (Paint::default(), tiny_skia::PathBuilder::new());
    let mut fill = |left, top, right, bottom| {
        path.push_rect(Rect::from_ltrb(left, top, right, bottom).unwrap())
    };
    let mut wall =
        |x, y, to_x, to_y| fill(line(x), line(y), line(to_x) + thickness, line(to_y) + thickness);
    for id in grid.ids() {
        let Cell { x, y } = grid.cell(id);
        let is_gap = |side| (id, side) == (0, Dir::UP) || (id, side) == (grid.len() - 1, Dir::DOWN);
        for (side, [x, y, to_x, to_y]) in [
            (Dir::LEFT, [x, y, x, y + 1]),
            (Dir::UP, [x, y, x + 1, y]),
            (Dir::RIGHT, [x + 1, y, x + 1, y + 1]),
            (Dir::DOWN, [x, y + 1, x + 1, y + 1]),
        ] {
            let stands = !maze.exits(id).has(side) && !is_gap(side);
            wall(x, y, if stands { to_x } else { x }, if stands { to_y } else { y });
        }
    }
    let letters = if style.has_caption { 4 } else { 0 };
    for left in (0..letters).map(|letter| margin + 7.0 * letter as f32) {
        fill(left, bottom + below - 9.0, left + 3.0, bottom + below);
    }
    pixmap.fill(paper);
    paint.set_color(ink);
    pixmap.fill_path(
        &path.finish().unwrap(),
        &paint,
        tiny_skia::FillRule::Winding,
        Transform::identity(),
        None,
    );
    let picture = RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take()).unwrap();
    let Some(quality) = style.quality else { return encoded(picture, ImageFormat::Png) };
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(&picture).unwrap();
    jpeg
}

fn by_cells() -> ReadOptions {
    ReadOptions::default().with_cells()
}

/// The tiles that `draw` shows for a maze.
fn as_tiles(maze: &Maze) -> Maze {
    let mut tiles = maze_in(maze.to_bytes(Format::Map).unwrap());
    let ends = [Cell::new(1, 0), Cell::new(tiles.width() - 2, tiles.height() - 1)];
    ends.iter().for_each(|&gap| tiles.set_tile(gap, Some(1)).unwrap());
    tiles.set_diagonals(Diagonals::Never);
    tiles.set_start(ends[0]).and(tiles.set_goals([ends[1]])).unwrap();
    tiles
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_drawn_maze_is_read_back_as_the_same_cells(
        generator in one_of(["prim", "wilson", "backtracker", "division", "sidewinder"].into_iter()),
        (width, height, loops, seed) in (5..14u32, 5..14u32, 0..10u32, any::<u64>()),
        style in any_style(),
    ) {
        let maze = Recipe { seed, loops, ..recipe(generator, width, height) }.generate().unwrap();
        let expected = if style.wall == 1.0 { as_tiles(&maze) } else { maze.clone() };
        let text = |maze: Maze| String::from_utf8(maze.to_bytes(Format::Text).unwrap()).unwrap();
        prop_assert_eq!(text(maze_with(draw(&maze, style), by_cells())), text(expected));
    }
}

#[test]
fn read_by_the_pixel_it_has_its_origin_and_offers_its_cells() {
    let picture = draw(&recipe("prim", 6, 5).generate().unwrap(), PLAIN);
    let Opened { placement, document, notes, .. } = open(&picture).unwrap();
    let Placement { origin, cells_on_offer, .. } = placement.unwrap();
    assert_eq!(
        (origin, document.maze().unwrap().width(), cells_on_offer.unwrap().size()),
        ([10, 10], 98, (6, 5))
    );
    assert!(notes[0].contains("pixel 10,10"));
}

#[test]
fn what_surrounds_a_maze_and_what_it_is_drawn_in_change_no_cell() {
    let maze = recipe("wilson", 9, 7).generate().unwrap();
    let plain = image::load_from_memory(&draw(&maze, Style { margin: 40.0, ..PLAIN }))
        .unwrap()
        .into_rgba8();
    let [right, bottom] = [plain.width(), plain.height()].map(|side| side - 1);
    const BLACK: [u8; 4] = [0, 0, 0, 255];
    let ink_or = |is_ink, other| if is_ink { BLACK } else { other };
    let changes: [(&str, &dyn Fn(u32, u32, [u8; 4]) -> [u8; 4]); 6] = [
        ("a border", &|x, y, own| ink_or(x.min(y).min(right - x).min(bottom - y) == 5, own)),
        ("a dark viewer", &|x, y, own| ink_or(x.min(y).min(right - x).min(bottom - y) < 30, own)),
        ("a title bar", &|_, y, own| ink_or(y < 28, own)),
        ("a thick outer wall", &|x, y, own| {
            let nearest = plain[(x.clamp(40, right - 40), y.clamp(40, bottom - 40))].0;
            if x.min(y).min(right - x).min(bottom - y) >= 32 { nearest } else { own }
        }),
        ("blue on black", &|_, _, own| ink_or(own != BLACK, [0, 0, 255, 255])),
        ("white on nothing", &|_, _, own| if own == BLACK { [255; 4] } else { [0; 4] }),
    ];
    for (what, change) in changes {
        let changed = |x, y| image::Rgba(change(x, y, plain[(x, y)].0));
        let png = encoded(RgbaImage::from_fn(right + 1, bottom + 1, changed), ImageFormat::Png);
        assert_eq!(maze_with(png, by_cells()), maze, "{what}");
    }
}

#[test]
fn lines_between_all_tiles_are_no_walls() {
    let tiles = maze_in("S.#..\n#.#.#\n#...G");
    let colour = |x: u32, y: u32| match Cell::new(x / 20, y / 20) {
        cell if x % 20 < 2 || y % 20 < 2 || tiles.cost(cell).is_none() => [0, 0, 0, 255],
        cell if cell == tiles.start() => [0, 200, 0, 255],
        cell if tiles.goals().eq([cell]) => [255, 0, 0, 255],
        _ => [255; 4],
    };
    let picture = RgbaImage::from_fn(102, 62, |x, y| image::Rgba(colour(x, y)));
    assert_eq!(maze_with(encoded(picture, ImageFormat::Png), by_cells()), tiles);
}

#[test]
fn a_crop_and_an_inversion_are_followed() {
    let maze = recipe("prim", 6, 5).generate().unwrap();
    let picture = draw(&maze, PLAIN);
    let cropped =
        maze_with(&picture, ReadOptions { crop: Some([0, 0, 40, 9999]), ..ReadOptions::default() });
    assert_eq!((cropped.width(), cropped.height()), (30, 82));
    for options in
        [ReadOptions { invert: Some(true), ..ReadOptions::default() }, legend("#ffffff=wall")]
    {
        let inverted = maze_with(&picture, options);
        assert!(3 * inverted.open_cells() < inverted.grid().len());
    }
}

#[test]
fn the_route_on_the_picture_keeps_to_the_middle_of_the_corridors() {
    let maze = recipe("wilson", 6, 5).generate().unwrap();
    let bytes = std::sync::Arc::new(draw(&maze, PLAIN));
    let before = image::load_from_memory(&bytes).unwrap().into_rgb8();
    for options in [by_cells(), ReadOptions::default()] {
        let Opened { document, placement, .. } = open_with(&*bytes, options).unwrap();
        let on_picture = Some(OwnPicture { bytes: bytes.clone(), placement: placement.unwrap() });
        let options = WriteOptions { solution: true, on_picture, ..WriteOptions::default() };
        let solved = save_with(&document, Format::Png, &options).bytes;
        let after = image::load_from_memory(&solved).unwrap().into_rgb8();
        assert_eq!(after.dimensions(), before.dimensions());
        // By the pixel, its ends are in the corners of the gaps.
        let route = after
            .enumerate_pixels()
            .filter(|&(_, y, pixel)| pixel.0 == Colour::ROUTE.0 && (20..82).contains(&y));
        let clearance = |(x, y, _): (u32, u32, _)| {
            let around = (x - 2..=x + 2).flat_map(|x| (y - 2..=y + 2).map(move |y| (x, y)));
            around.map(|at| before[at][0]).min()
        };
        assert!(route.clone().count() > 20 * moves(&maze).unwrap());
        assert_eq!(route.filter_map(clearance).min(), Some(255));
        assert_eq!(maze_with(solved, by_cells()), maze);
    }
}
