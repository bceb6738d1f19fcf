//! Tells the formats apart by their content.

use super::{
    Fault, MAX_FILE_BYTES, Opened, ReadError, ReadOptions, lines, link, maze_file, moving_ai,
    picture, scenario, text,
};

/// How files begin that people may take for mazes, and what to tell them.
const UNREADABLE: [(&[u8], &str); 7] = [
    (b"%PDF", "a PDF cannot be opened; use a .maze file or a PNG"),
    (b"GIF8", "a GIF cannot be opened; use a .maze file or a PNG"),
    (b"<?xml", "SVG and other XML cannot be opened; use a .maze file or a PNG"),
    (b"<svg", "an SVG cannot be opened; use a .maze file or a PNG"),
    (b"PK\x03\x04", "a workbook or archive cannot be opened; save the sheet as CSV"),
    (b"{\\rtf", "rich text cannot be opened; save it as plain text"),
    (b"from_x,", "a list of edges cannot be opened; use a .maze file"),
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
    if maze_file::begins(first) {
        maze_file::read(&text, options.max_side).await.map(Opened::exact)
    } else if link::begins(first) {
        let document = link::read(&text, options.max_side).await;
        document.map(Opened::exact).map_err(|fault| fault.at_line(first.number))
    } else if moving_ai::is_map(&text) {
        moving_ai::read(&text, options.max_side).await
    } else if scenario::is_scenario(&text) {
        let advice = "this is a scenario, not a maze; run it with `mazewright scenario`";
        Err(Fault::on_line(first.number, advice))
    } else {
        text::read(&text, options).await
    }
}
