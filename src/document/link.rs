//! A document in the fragment of a URL: its version, such as `#v2/`, then fields or a compressed `.maze` file, then `/end`.
//!
//! A recipe's fields may be edited by hand, so they carry no checksum; the closing word shows that
//! none were cut off. Slashes separate them, because `&` is special in a shell.

use std::io::{self, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use percent_encoding::percent_decode_str;

use super::contents::Document;
use super::error::{Cause, Fault, Rejected, WriteError};
use super::fields::Fields;
use super::limits::MAX_LINK_LENGTH;
use super::lines::{Line, decode, excerpt};
use super::view::View;
use super::{maze_file, version};
use crate::generate::{Overrides, Recipe};
use crate::maze::{Grid, slices};

/// How much is compressed or expanded between pauses.
const CHUNK: usize = 1 << 14;

/// A `.maze` file is no longer than this for each cell, even if all are goals and portals
/// with an h of their own.
const MOST_BYTES_A_CELL: usize = 72;

/// Or than this for a graph.
const MOST_BYTES_OF_A_GRAPH: usize = 64 << 20;

/// And no longer than this besides, for a lesson, code or a student's answer.
const MOST_BYTES_OF_A_VIEW: usize = 1 << 20;

/// The address and the fragment, which is still percent-encoded, as its `#` may be.
fn split(link: &str) -> Option<(&str, &str)> {
    link.split_once('#').or_else(|| link.rsplit_once("%23"))
}

/// The fragment as it was written, up to just past the limit. Mail and chat programs break long
/// lines and percent-encode punctuation.
fn restore(fragment: &str) -> String {
    let visible = |text: &str, most: usize| -> String {
        text.chars().filter(|c| !c.is_whitespace()).take(most).collect()
    };
    let encoded = visible(fragment, "%00".len() * (MAX_LINK_LENGTH + 1));
    visible(&percent_decode_str(&encoded).decode_utf8_lossy(), MAX_LINK_LENGTH + 1)
}

/// The fragment without the punctuation of a sentence or of Markdown that follows it.
fn without_punctuation(fragment: &str) -> &str {
    let first = fragment.split_once("](").map_or(fragment, |(text, _address)| text);
    first.trim_end_matches(|c: char| !c.is_alphanumeric())
}

/// Whether an argument that names no file is meant as a link.
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) fn is_link(argument: &str) -> bool {
    split(argument).is_some()
}

/// Whether a text that begins with this line is a link.
pub(crate) fn begins(first: Line) -> bool {
    let Some((url, fragment)) = split(first.text) else { return false };
    let fragment = restore(fragment);
    let version = fragment.split_once('/').and_then(|(first, _)| first.strip_prefix(['v', 'V']));
    let is_alone = !url.contains(char::is_whitespace);
    let is_whole = without_punctuation(&fragment).ends_with("/end");
    (is_alone || is_whole) && version.is_some_and(|text| text.parse::<u32>().is_ok())
}

/// The link follows `base_url`, in place of any fragment that it has.
pub(crate) async fn write(
    mut out: impl Write,
    document: &Document,
    base_url: Option<&str>,
) -> Result<(), WriteError> {
    let version = version::of(document);
    let fitting = |body: String| {
        Some(format!("v{version}/{body}/end")).filter(|fragment| fragment.len() <= MAX_LINK_LENGTH)
    };
    // A formula may have a slash in it.
    let is_long = document.view.as_ref().is_some_and(View::has_long_fields)
        || !document.problem.own_h.is_empty();
    let mut fragment = match &document.recipe {
        Some(_) if is_long => fitting(format!("maze={}", pack(document, MAX_LINK_LENGTH).await?)),
        Some(recipe) => fitting(spell_out(document, recipe).await?),
        None => None,
    };
    if fragment.is_none() {
        // A photograph as a mask can be far longer than the cells that it gave.
        let cells = pack(&Document { recipe: None, ..document.clone() }, MAX_LINK_LENGTH).await?;
        fragment = fitting(format!("maze={cells}"));
    }
    let fragment = fragment.ok_or(WriteError::new(Cause::TooLargeForLink))?;
    let page = base_url.and_then(|url| url.split('#').next()).unwrap_or("");
    Ok(writeln!(out, "{page}#{fragment}")?)
}

/// The recipe, and only what differs from the maze that it makes.
async fn spell_out(document: &Document, recipe: &Recipe) -> Result<String, WriteError> {
    let mut fields = Fields::of(document);
    fields.portals.clear();
    // Farthest ends are written as the cells that they are, since no field asks for them.
    let plain = Recipe { farthest_ends: false, ..recipe.clone() };
    fields.places = Overrides::of(document.maze()?, &plain).await?;
    Ok(fields.pairs().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join("/"))
}

/// The `.maze` file, compressed and in Base64. It gives up once that is over `limit` bytes.
pub(crate) async fn pack(document: &Document, limit: usize) -> Result<String, WriteError> {
    let mut file = Vec::new();
    maze_file::write(&mut file, document).await?;
    if file.len() > longest_file(document.maze().ok().map(|maze| maze.grid())) {
        return Err(WriteError::new(Cause::TooLargeForLink));
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    for chunk in file.chunks(CHUNK) {
        encoder.write_all(chunk)?;
        if encoder.get_ref().len() > limit {
            return Err(WriteError::new(Cause::TooLargeForLink));
        }
        slices::pause().await;
    }
    Ok(BASE64.encode(encoder.finish()?))
}

/// Reads what [`pack`] gave. `name` is only for the error message.
#[cfg(feature = "game")]
pub(crate) async fn unpack(
    name: &str,
    packed: &str,
    max_side: u32,
) -> Result<Document, super::ReadError> {
    read_packed(packed, max_side).await.map_err(|fault| fault.of(name))
}

async fn read_packed(packed: &str, max_side: u32) -> Result<Document, Fault> {
    maze_file::read(&decode(&expand(packed, max_side).await?), max_side).await
}

pub(crate) async fn read(link: &str, max_side: u32) -> Result<Document, Fault> {
    let fragment = restore(split(link).map_or(link, |(_, fragment)| fragment));
    let (version, body) = fragment.split_once('/').unwrap_or((&fragment, ""));
    let Some(version) = version.strip_prefix(['v', 'V']) else {
        let start = excerpt(&format!("#{fragment}"));
        return Err(Fault::new(format!("a Mazewright link has \"#v1/\" where this has {start}")));
    };
    version::check("link", version)?;
    if fragment.len() > MAX_LINK_LENGTH {
        return Err(Fault::new(format!(
            "the link is over the limit of {MAX_LINK_LENGTH} characters"
        )));
    }
    let whole = without_punctuation(body)
        .rsplit_once('/')
        .filter(|(_, last)| last.eq_ignore_ascii_case("end"));
    let (body, _) = whole.ok_or_else(|| {
        Fault::new(
            "the link is cut short, or something was added: it does not finish with \"/end\"",
        )
    })?;
    match body.strip_prefix("maze=") {
        Some(packed) => read_packed(packed, max_side).await,
        None => follow_recipe(body, max_side).await,
    }
}

async fn follow_recipe(body: &str, max_side: u32) -> Result<Document, Fault> {
    let mut fields = Fields::default();
    for field in body.split('/') {
        let (key, value) = field.split_once('=').unwrap_or((field, ""));
        let taken = fields.take(key, value, max_side);
        taken.map_err(|(Rejected::Unknown(cause) | Rejected::Invalid(cause))| Fault::new(cause))?;
    }
    let recipe = fields.recipe()?.ok_or_else(|| Fault::new("the link names no generator"))?;
    let is_amended = !fields.portals.is_empty();
    let mut document = fields.complete(recipe.generate_in_slices().await?)?;
    document.recipe.take_if(|_| is_amended);
    Ok(document)
}

/// A graph has no grid.
fn longest_file(grid: Option<&Grid>) -> usize {
    MOST_BYTES_OF_A_VIEW
        + grid.map_or(MOST_BYTES_OF_A_GRAPH, |it| it.len() as usize * MOST_BYTES_A_CELL)
}

/// Decompresses, but no more than a maze of the size in the file's first lines could need.
async fn expand(packed: &str, max_side: u32) -> Result<Vec<u8>, Fault> {
    let damaged = || Fault::new("the link is damaged: part of it was changed or lost");
    let packed = BASE64.decode(packed).map_err(|_| damaged())?;
    let (mut decoder, mut file) = (ZlibDecoder::new(&packed[..]), Vec::new());
    let mut more = |file: &mut Vec<u8>| -> io::Result<bool> {
        Ok(decoder.by_ref().take(CHUNK as u64).read_to_end(file)? > 0)
    };
    more(&mut file).map_err(|_| damaged())?;
    let grid = maze_file::claimed_grid(&decode(&file), max_side)?;
    if grid.is_none() && !maze_file::holds_graph(&decode(&file)) {
        return Err(damaged());
    }
    while more(&mut file).map_err(|_| damaged())? {
        if file.len() > longest_file(grid.as_ref()) {
            return Err(damaged());
        }
        slices::pause().await;
    }
    Ok(file)
}
