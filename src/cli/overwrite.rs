//! Keeps `-o` from destroying a file that the same command reads.

use std::path::Path;
use std::sync::Arc;

use super::Failure;
use super::reading::Input;
use super::recipe::RecipeFlags;
use crate::formats::{
    Format, Holds, Overrides, ReadOptions, WriteOptions, is_picture, read_in_slices,
    write_in_slices,
};
use crate::{disk, slices};

pub(super) fn refuse_if_mask(recipe: &RecipeFlags, output: &Path) -> Result<(), Failure> {
    if recipe.mask_file().is_some_and(|mask| disk::is_same_file(mask, output)) {
        return Err(refusal(output, "--mask", "the picture would be lost"));
    }
    Ok(())
}

pub(super) fn refuse_if_input(input: &Path, output: &Path) -> Result<(), Failure> {
    if disk::is_same_file(input, output) {
        return Err(refusal(output, "the input", "the maze would be lost"));
    }
    Ok(())
}

/// Refuses to rewrite the input in place unless it would open again as the same maze.
pub(super) fn allow_only_if_lossless(
    input: &Input,
    overrides: &Overrides,
    format: Format,
    output: &Path,
) -> Result<(), Failure> {
    let loss = match format.holds() {
        _ if is_picture(&input.bytes) => "the picture would be lost".into(),
        _ if !input.opened.choices.layers.is_empty() => "the level would be lost".into(),
        Holds::Everything => return Ok(()),
        Holds::SquareGrid if survives(input, overrides, format)? => return Ok(()),
        _ => format!("as {format} it would not open again as the same maze"),
    };
    Err(refusal(output, "the input", &loss))
}

fn survives(input: &Input, overrides: &Overrides, format: Format) -> Result<bool, Failure> {
    let document = &input.opened.document;
    let written = slices::finish(write_in_slices(document, format, &WriteOptions::default()))?;
    let copy = slices::finish(read_in_slices(&input.name, &written.bytes, ReadOptions::default()));
    let Ok(mut copy) = copy.map(|opened| opened.document) else { return Ok(false) };
    // What only a flag gave was never in the file, so the file cannot lose it.
    Ok(overrides.apply(Arc::make_mut(&mut copy.maze)).is_ok() && copy == *document)
}

fn refusal(output: &Path, what: &str, loss: &str) -> Failure {
    let name = output.display();
    format!("-o {name} is the same file as {what}, and {loss}; name another file").into()
}
