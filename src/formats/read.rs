//! Tells the formats apart by their content.

use super::entry::{Input, Reader};
use super::{
    Fault, MAX_FILE_BYTES, Opened, ReadError, ReadOptions, lines, link, maze_file, moving_ai,
    picture, problem, scenario, text,
};

/// The text formats that can be recognised. Any other text is read as a maze that someone typed.
static READERS: &[Reader] = &[maze_file::READER, link::READER, moving_ai::READER, scenario::READER];

/// How files begin that people may take for mazes, and what to tell them.
const UNREADABLE: [(&[u8], &str); 8] = [
    (b"%PDF", "a PDF cannot be opened; use a .maze file or a PNG"),
    (b"GIF8", "a GIF cannot be opened; use a .maze file or a PNG"),
    (b"<?xml", "SVG and other XML cannot be opened; use a .maze file or a PNG"),
    (b"<svg", "an SVG cannot be opened; use a .maze file or a PNG"),
    (b"PK\x03\x04", "a workbook or archive cannot be opened; save the sheet as CSV"),
    (b"{\\rtf", "rich text cannot be opened; save it as plain text"),
    (b"from_x,", "a list of edges cannot be opened; use a .maze file"),
    (problem::BEGINNING.as_bytes(), "a homework problem cannot be opened; use a .maze file"),
];

/// Reads any format. `name` is only for the error message.
pub(crate) async fn read_in_slices(
    name: &str,
    bytes: &[u8],
    options: ReadOptions,
) -> Result<Opened, ReadError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(ReadError::too_large(name));
    }
    read(bytes, options).await.map_err(|fault| fault.of(name))
}

pub(crate) async fn read_link_in_slices(
    link: &str,
    options: ReadOptions,
) -> Result<Opened, ReadError> {
    link::read(link, options.max_side).await.map(Opened::exact).map_err(|fault| fault.of("link"))
}

async fn read(bytes: &[u8], options: ReadOptions) -> Result<Opened, Fault> {
    if let Some(format) = picture::format_of(bytes) {
        return picture::read(bytes, format, options.max_side).await;
    }
    if let Some((_, advice)) = UNREADABLE.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Fault::on_line(1, advice));
    }
    let text = lines::decode(bytes);
    let Some(first) = lines::filled_lines(&text).next() else {
        return Err(Fault::new("the file is empty"));
    };
    let input = Input { text: &text, first, options };
    match READERS.iter().find(|reader| (reader.recognises)(input)) {
        Some(reader) => (reader.read)(input).await,
        None => text::read(&text, options).await,
    }
}
