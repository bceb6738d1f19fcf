//! Input that is cut short, altered, too large or from a newer release.

use std::io::Write;

use base64::Engine;
use prop::sample::Index;
use proptest::prelude::{Strategy, any, prop, prop_assert, prop_oneof, proptest};

use super::{
    any_document, any_drawn, assert_refused, generated, legend, maze_in, one_of, open, recipe,
    save, seeded,
};
use crate::document::Document;
use crate::export::Format;
use crate::import::options::ReadOptions;
use crate::import::read_in_slices;
use crate::import::reader::Opened;
use crate::maze::{Maze, slices};

const SAMPLES: [&str; 11] = [
    " _ _ _\n|S|_  |\n|_ _ _ \n",
    ",A,B,C\n1,%,P,%\n2,%,.,%\n3,%,%,%\n",
    ",0,1,2\n0,1,0,1\n1,0,0,1\nstart: 1,0\ngoal: 0,1\n",
    "{\"goals\": [[2, 1]], \"maze\": [\"*-*\", \"---\"], \"start\": {\"x\": 1, \"y\": 0}}",
    "Week 3\n3 2\nS █ 5\n. . G\n",
    "#,#,#\r\nS,,G\r\n#,\"#\",#\r\n",
    "3 3\n0 0\n0 1 0\n0 1 0\n0 0 0\n",
    "int maze[2][3] = { // top\n  {1, 0, 1}, /* é */\n  {'S', 0.0, 0}};\n",
    "o---o---o\n|   | G |\no   o   o\n|        \no---o---o\n",
    "type octile\nheight 2\nwidth 3\nmap\n.W@\n.WT\n",
    "version 1\n0\tmaps/a b.map\t3\t2\t0\t0\t0\t1\t1.0\n",
];

const SCRAPS: [&str; 20] = [
    "", "\n", "\r", " ", "\t", ",", "█", "\u{a0}", "0", "99", "S", "+", "|", "-", "[", "}", "\"",
    "/*", "=", "Title\n",
];

/// A `.maze` file with its checksum made right again.
pub(super) fn summed(file: &str) -> String {
    let lines = file.lines().map(str::trim).filter(|line| !line.is_empty());
    let body: String =
        lines.take_while(|l| !l.starts_with("end ")).map(|l| format!("{l}\n")).collect();
    let mut sum = flate2::Crc::new();
    sum.update(body.to_ascii_lowercase().as_bytes());
    format!("{body}end {:08x}\n", sum.sum())
}

fn link_to(file: &[u8]) -> String {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(file).unwrap();
    let packed = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packer.finish().unwrap());
    format!("#v1/maze={packed}/end")
}

fn small_file() -> String {
    String::from_utf8(save(&Document::of(maze_in("S.#\n..G")), Format::Maze)).unwrap()
}

/// A valid file with a few parts replaced by other text, or its end cut off.
fn altered() -> impl Strategy<Value = Vec<u8>> {
    let formats = one_of([Format::Maze, Format::Link, Format::Text, Format::Map].into_iter());
    let written = (any_document(), formats).prop_map(|(document, format)| save(&document, format));
    let typed = one_of(SAMPLES.into_iter()).prop_map(Vec::from);
    let edit = (any::<Index>(), one_of([0, 0, 1, 3, 999].into_iter()), one_of(SCRAPS.into_iter()));
    (prop_oneof![typed, written], prop::collection::vec(edit, 1..4)).prop_map(
        |(mut bytes, edits)| {
            for (at, length, scrap) in edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + length), scrap.bytes());
            }
            bytes
        },
    )
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn altered_input_gives_a_sound_maze_within_the_limit_or_a_short_message(bytes in altered()) {
        let summed = summed(&String::from_utf8_lossy(&bytes));
        for (bytes, pairs) in [(summed.as_bytes(), ""), (&bytes, ""), (&bytes, "0=wall other=3")] {
            let options = ReadOptions { max_side: 12, ..legend(pairs) };
            match slices::finish(read_in_slices("sample", bytes, options)) {
                Ok(Opened { document, .. }) => {
let maze = document.maze().unwrap();
                    prop_assert!(maze.width().max(maze.height()) <= 12);
                    let mut ends = maze.goals().chain([maze.start()]);
                    prop_assert!(ends.all(|end| maze.cost(end).is_some()));
                }
                Err(error) => prop_assert!(error.to_string().len() < 1000),
            }
        }
        #[cfg(feature = "cli")]
        if let Ok(scenario) = crate::import::scenario::read("sample", &bytes) {
            prop_assert!(scenario.maps.iter().all(|map| !map.queries.is_empty()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_file_or_link_that_is_cut_short_is_refused(document in any_document(), at: Index) {
        for format in [Format::Maze, Format::Link] {
            let bytes = save(&document, format);
            // Only the last newline may go.
            prop_assert!(open(&bytes[..at.index(bytes.len() - 1)]).is_err());
        }
    }

    #[test]
    fn one_wrong_byte_gives_no_other_maze(document in any_drawn(), at: Index, byte in 0..128u8) {
        for format in [Format::Maze, Format::Link] {
            let mut bytes = save(&document, format);
            *at.get_mut(&mut bytes) = byte;
            prop_assert!(open(&bytes).ok().is_none_or(|copy| copy.document == document));
        }
    }
}

#[test]
fn a_damaged_picture_is_refused_or_unchanged() {
    let png = save(&generated(recipe("prim", 2, 2)), Format::Png);
    let whole = maze_in(&png);
    for at in (8..png.len()).step_by(7) {
        let mut altered = png.clone();
        altered[at] ^= 0x55;
        for bytes in [&png[..at], &altered] {
            assert!(
                open(bytes).ok().is_none_or(|copy| **copy.document.maze().unwrap() == whole),
                "byte {at}"
            );
        }
    }
}

#[test]
fn a_newer_version_is_told_from_damage() {
    let is_newer = |text: String| open(text).unwrap_err().is_from_newer_version();
    assert!(is_newer(small_file().replace("maze 2", "maze 6")));
    assert!(is_newer("#v6/anything".into()));
    assert!(is_newer(summed(&small_file().replace("square", "octagon"))));
    assert!(!is_newer(small_file().replace("square", "octagon")));
    assert!(!is_newer(small_file().replace("maze 2", "maze one")));
}

#[test]
fn mistakes_in_a_link_are_named() {
    for (fields, naming) in [
        ("size=4x4/generator=prim", "no seed"),
        ("size=4x4/generator=primm/seed=1", "walk-jump"),
        ("size=4x4/generator=prim/seed=1/lops=5", "lops"),
        ("size=4x4/generator=prim/seed=1/seed=2", "seed is given too often"),
        ("size=4x4/generator=prim/seed=1/loops=101", "percentage"),
        ("size=4x4/generator=prim/seed=1/goal=4,0", "4,0"),
    ] {
        assert_refused(format!("#v1/{fields}/end"), naming);
    }
}

#[test]
fn every_reader_names_the_limit_that_it_was_given() {
    let wide = generated(recipe("prim", 30, 2));
    let drawn = Document::of(Maze::clone(wide.maze().unwrap()));
    let formats = [Format::Maze, Format::Link, Format::Text, Format::Map, Format::Png];
    let mut samples: Vec<Vec<u8>> = formats.iter().map(|&format| save(&wide, format)).collect();
    samples.push(save(&drawn, Format::Link));
    for length in [30, 3000] {
        let repeated = [".", ".\n", "0,", "0 1\n"].map(|part| part.repeat(length));
        samples.extend(repeated.map(Vec::from));
        samples.extend(["0,", "0],["].map(|part| format!("[[{}0]]", part.repeat(length)).into()));
    }
    for bytes in samples {
        let options = ReadOptions { max_side: 29, ..ReadOptions::default() };
        let error = slices::finish(read_in_slices("sample", &bytes, options)).unwrap_err();
        assert!(error.to_string().contains("29 "), "{error}");
    }
}

#[test]
fn a_link_expands_no_further_than_its_size_allows() {
    let bomb = small_file().replace("cells", &"\n".repeat(1 << 20));
    assert_refused(link_to(bomb.as_bytes()), "damaged");
    assert_refused(link_to(bomb.replace("3x2", "9999x2").as_bytes()), "4096");
    assert_refused(format!("#v1/maze={}/end", "A".repeat(200_000)), "120000");
}
