//! Tells the formats apart by their content.

use super::entry::{Input, Reader};
use super::{
    Fault, MAX_FILE_BYTES, Opened, ReadError, ReadOptions, Role, editors, lines, link, maze_file,
    moving_ai, picture, scenario, text, unreadable,
};

/// The text formats that can be recognised. Any other text is read as a maze that someone typed.
static READERS: &[Reader] = &[
    editors::TMX,
    editors::LDTK,
    editors::TMJ,
    maze_file::READER,
    link::READER,
    moving_ai::READER,
    scenario::READER,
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
    let is_valid = |role: &&Role| Role::all().any(|valid| valid == **role);
    if let Some(cost) = options.legend.0.values().find(|role| !is_valid(role)) {
        return Err(Fault::new(format!("the legend has a cost of {cost}, not 1 to 9")).of(name));
    }
    read(bytes, &options).await.map_err(|fault| fault.of(name))
}

pub(crate) async fn read_link_in_slices(
    link: &str,
    options: ReadOptions,
) -> Result<Opened, ReadError> {
    link::read(link, options.max_side).await.map(Opened::exact).map_err(|fault| fault.of("link"))
}

/// Whether it is one of our own `.maze` files, whatever its name.
pub(crate) fn is_maze_file(bytes: &[u8]) -> bool {
    let (text, options) = (lines::decode(bytes), &ReadOptions::default());
    let first = lines::filled_lines(&text).next();
    first.is_some_and(|first| (maze_file::READER.recognises)(Input { text: &text, first, options }))
}

async fn read(bytes: &[u8], options: &ReadOptions) -> Result<Opened, Fault> {
    if picture::is_picture(bytes) {
        return picture::read(bytes, options).await;
    }
    unreadable::check_bytes(bytes)?;
    let text = lines::decode(bytes);
    let Some(first) = lines::filled_lines(&text).next() else {
        return Err(Fault::new("the file is empty"));
    };
    let input = Input { text: &text, first, options };
    let mut opened = match READERS.iter().find(|reader| (reader.recognises)(input)) {
        Some(reader) => (reader.read)(input).await?,
        None => {
            unreadable::check_text(&text)?;
            text::read(&text, options).await?
        }
    };
    let used = opened.choices.symbols.iter().map(|it| &it.symbol);
    opened
        .notes
        .extend(options.legend.unused_note(used).filter(|_| !opened.cell_symbols.is_empty()));
    Ok(opened)
}
