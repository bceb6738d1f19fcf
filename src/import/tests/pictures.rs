//! Pictures written and read.

use image::{ImageFormat, Rgba, RgbaImage};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::{
    any_document, assert_refused, encoded, generated, maze_in, moves, one_of, recipe, save,
    save_with, seeded,
};
use crate::export::drawing::{Figure, Scale, Shape, raster};
use crate::export::{Colour, Format, WriteOptions};
use crate::generate::Recipe;
use crate::import::options::ReadOptions;
use crate::import::read_in_slices;
use crate::maze::slices;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_png_opens_again_and_leads_from_its_way_in_to_its_way_out(
        generator in one_of(["prim", "division", "tile-prim", "empty"].into_iter()),
        (width, height, blocks) in (3..9u32, 3..9u32, 0..2u32),
        seed: u64,
    ) {
        let recipe = Recipe { seed, blocks, mud: 30, ..recipe(generator, width, height) };
        let Ok(maze) = recipe.generate() else { return Ok(()) };
        let copy = maze_in(maze.to_bytes(Format::Png).unwrap());
        prop_assert!(copy.is_on_border(copy.start_id()) && copy.is_on_border(copy.goal_ids()[0]));
        prop_assert_eq!(moves(&copy).is_some(), moves(&maze).is_some());
    }

    #[test]
    fn only_walls_are_dark(document in any_document()) {
        let scale = Scale::roomy(document.maze().unwrap());
        let mut drawing = slices::finish(Figure::new(document.maze().unwrap(), scale, None).draw());
        drawing.layers.iter_mut().for_each(|layer| layer.shapes.retain(|s| s.0 != Colour::BLACK));
        let pixmap = slices::finish(raster::paint(&drawing)).unwrap();
        let picture = RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take()).unwrap();
        prop_assert!(image::imageops::grayscale(&picture).iter().all(|&tone| tone >= 128));
    }
}

#[test]
fn a_png_stays_within_the_limits_while_the_maze_allows() {
    for (generator, width, limit) in
        [("prim", 500, 2048), ("prim", 1023, 2048), ("prim", 2047, 4096), ("tile-prim", 4094, 4096)]
    {
        let png = save(&generated(recipe(generator, width, 3)), Format::Png);
        let options = ReadOptions { max_side: limit, ..ReadOptions::default() };
        let copy = slices::finish(read_in_slices("sample", &png, options))
            .unwrap()
            .document
            .into_maze()
            .unwrap();
        assert!(moves(&copy).unwrap() >= width as usize, "{generator} {width}");
    }
}

#[test]
fn neighbouring_walls_are_merged() {
    let maze = maze_in("+-+-+-+-+\n|S      |\n+-+-+-+ +\n|G      |\n+-+-+-+-+");
    let drawing = slices::finish(Figure::new(&maze, Scale::roomy(&maze), None).draw());
    let walls = drawing.layers.iter().flat_map(|layer| &layer.shapes).map(|shape| match shape {
        (Colour::BLACK, Shape::Rectangles(all)) => all.len(),
        _ => 0,
    });
    assert_eq!(walls.sum::<usize>(), 5);
}

#[test]
fn a_gif_is_sampled_and_ends_on_the_finished_maze() {
    assert!(Colour::palette().len() < 255);
    let document = generated(recipe("prim", 20, 20));
    let still = image::load_from_memory(&save(&document, Format::Png)).unwrap().into_rgb8();
    let bytes = save(&document, Format::Gif);
    let mut options = ::gif::DecodeOptions::new();
    options.set_color_output(::gif::ColorOutput::RGBA);
    let (mut frames, mut shown) = (0, vec![0; still.pixels().len()]);
    for frame in options.read_info(&bytes[..]).unwrap() {
        for (shown, pixel) in shown.iter_mut().zip(frame.unwrap().buffer.chunks(4)) {
            *shown = if pixel[3] == 0 { *shown } else { pixel[1] };
        }
        frames += 1;
    }
    assert!((50..=102).contains(&frames), "{frames}");
    assert!(still.pixels().zip(shown).all(|(pixel, green)| (pixel[1] == 0) == (green == 0)));
}

#[test]
fn a_gif_shows_several_solvers_side_by_side() {
    let size = |solvers| {
        let options = WriteOptions { solvers, ..WriteOptions::default() };
        let bytes = save_with(&generated(recipe("prim", 6, 6)), Format::Gif, &options).bytes;
        let gif = ::gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
        (gif.width(), gif.into_iter().count())
    };
    let [dfs, bfs] = [crate::Solver::DFS, crate::Solver::BFS];
    let (alone, other, both) = (size(vec![dfs]), size(vec![bfs]), size(vec![dfs, bfs]));
    assert_eq!(both, (2 * alone.0, alone.1.max(other.1)));
}

#[test]
fn a_title_stays_text_in_an_svg() {
    let title = Some("</text><script>\u{1}&".into());
    let options = WriteOptions { title, ..WriteOptions::default() };
    let svg = save_with(&generated(recipe("prim", 2, 2)), Format::Svg, &options).bytes;
    assert!(String::from_utf8(svg).unwrap().contains(">&lt;/text&gt;&lt;script&gt; &amp;</text>"));
}

#[test]
fn transparent_is_open_and_a_light_margin_is_cropped() {
    let rows = ["      ", " #.## ", " #..# ", " ##.# "];
    let pixel = |x, y| match rows[y as usize].as_bytes()[x as usize] {
        b'#' => Rgba([40, 40, 120, 255]),
        b'.' => Rgba([0, 0, 0, 0]),
        _ => Rgba([250, 240, 200, 255]),
    };
    let png = encoded(RgbaImage::from_fn(6, 4, pixel), ImageFormat::Png);
    assert_eq!(maze_in(png), maze_in("#S##\n#..#\n##G#"));
}

#[test]
fn a_jpeg_is_read_unless_it_is_cut_short() {
    let png = save(&generated(recipe("tile-prim", 7, 7)), Format::Png);
    let jpeg = encoded(image::load_from_memory(&png).unwrap(), ImageFormat::Jpeg);
    assert_eq!(moves(&maze_in(&jpeg)), moves(&maze_in(&png)));
    assert_refused(&jpeg[..jpeg.len() * 3 / 4], "cut short");
}

#[test]
fn the_end_of_a_thumbnail_is_not_the_end_of_a_jpeg() {
    let png = save(&generated(recipe("tile-prim", 7, 7)), Format::Png);
    let plain = encoded(image::load_from_memory(&png).unwrap(), ImageFormat::Jpeg);
    let thumbnail = encoded(image::RgbImage::new(8, 8), ImageFormat::Jpeg);
    let exif = [&b"Exif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0"[..], &thumbnail].concat();
    let length = (exif.len() as u16 + 2).to_be_bytes();
    let jpeg = [&plain[..2], &[0xff, 0xe1], &length, &exif, &plain[2..]].concat();
    assert_eq!(maze_in([&jpeg[..], b"a animation's trailer"].concat()), maze_in(&plain));
    for length in (3..jpeg.len()).step_by(97).chain([jpeg.len() - 1]) {
        assert_refused(&jpeg[..length], "cut short");
    }
}
