//! Files that people may take for mazes, and what to tell them.

use image::ImageFormat;

use crate::document::{Fault, excerpt_of_path, filled_lines};

const SAVE_AS_PNG: &str = "save the picture as PNG";
const USE_MAZE_OR_PNG: &str = "use a .maze file or a PNG";
const SAVE_AS_CSV: &str = "save the sheet as CSV";

/// How a file begins, what it is, and what to do instead.
const BEGINNINGS: &[(&[u8], &str, &str)] = &[
    (b"%PDF", "a PDF", USE_MAZE_OR_PNG),
    (b"%!PS", "PostScript", USE_MAZE_OR_PNG),
    (b"PK\x03\x04", "a workbook or ZIP archive", SAVE_AS_CSV),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file", SAVE_AS_CSV),
    (b"\x1f\x8b", "a gzip archive", "unpack it first"),
    (b"7z\xbc\xaf", "a 7z archive", "unpack it first"),
    (b"\x93NUMPY", "a NumPy file", "save the array with savetxt"),
    (b"8BPS", "a Photoshop file", SAVE_AS_PNG),
    (b"gimp xcf", "a GIMP file", SAVE_AS_PNG),
    (b"\xff\x0a", "JPEG XL", SAVE_AS_PNG),
    (b"[gd_scene", "a Godot scene", "export the map as CSV or PNG"),
    (b"{\\rtf", "rich text", "save it as plain text"),
    (b"from_x,", "a list of a maze's moves", "use a .maze file"),
];

fn refusal(what: &str, advice: &str) -> Fault {
    Fault::on_line(1, format!("{what} cannot be opened; {advice}"))
}

pub(crate) fn check_bytes(bytes: &[u8]) -> Result<(), Fault> {
    if let Some((_, what, advice)) = BEGINNINGS.iter().find(|it| bytes.starts_with(it.0)) {
        return Err(refusal(what, advice));
    }
    // Text may begin with the letters that name a format, but has no zero byte.
    let what = match (image::guess_format(bytes), bytes.get(4..12)) {
        _ if !bytes.iter().take(32).any(|&byte| byte == 0) => return Ok(()),
        (Ok(ImageFormat::Pnm), _) => return Ok(()),
        (Ok(format), _) => format!("{format:?}").to_uppercase(),
        (_, Some(b"ftypheic" | b"ftypheix" | b"ftypmif1")) => "HEIC".into(),
        (_, Some(b"JXL \r\n\x87\n")) => "JPEG XL".into(),
        (_, Some([0xe0, 0xa5, ..])) => "Aseprite".into(),
        _ => return Ok(()),
    };
    Err(refusal(&format!("a picture in the {what} format"), SAVE_AS_PNG))
}

/// For text that no reader has recognised.
pub(crate) fn check_text(text: &str) -> Result<(), Fault> {
    let head = &text[..text.floor_char_boundary(4096)];
    if let Some((line, picture)) = picture_of_robot_map(head) {
        let picture = excerpt_of_path(picture);
        let cause = format!("this only describes a robot's map; open its picture, {picture}");
        return Err(Fault::on_line(line, cause));
    }
    let head = head.trim_start().to_ascii_lowercase();
    let is_markup = ["<?xml", "<svg", "<!", "<html"].iter().any(|tag| head.starts_with(tag));
    match () {
        () if is_markup && head.contains("<html") => Err(refusal("an HTML page", USE_MAZE_OR_PNG)),
        () if is_markup && head.contains("<svg") => Err(refusal("an SVG", USE_MAZE_OR_PNG)),
        () if is_markup => Err(refusal("XML that is no Tiled map", USE_MAZE_OR_PNG)),
        () if head.contains('\0') => Err(refusal("this binary file", USE_MAZE_OR_PNG)),
        () => Ok(()),
    }
}

/// The line and the name of the picture, if the text is the YAML that ROS keeps beside a map.
fn picture_of_robot_map(text: &str) -> Option<(usize, &str)> {
    const QUOTES: [char; 3] = [' ', '"', '\''];
    let field = |key: &str| {
        filled_lines(text).find_map(|line| {
            let mut pairs = line.text.split([',', '{', '}']).filter_map(|it| it.split_once(':'));
            let (_, value) = pairs.find(|(name, _)| name.trim_matches(QUOTES) == key)?;
            let value = value.split_once(" #").map_or(value, |(value, _comment)| value);
            Some((line.number, value.trim().trim_matches(QUOTES)))
        })
    };
    field("resolution").or_else(|| field("occupied_thresh")).and(field("image"))
}
