//! The one case in which `-o` may name a file that the same command read.

use super::disk;
use super::output::Output;
use super::reading::Input;
use crate::export::Format;
use crate::import::is_maze_file;

/// Any other file may hold more than the maze that was read from it.
pub(super) fn allow_if_maze_file(input: &Input, output: &Output) {
    if let Some(file) = output.file
        && output.format == Format::Maze
        && is_maze_file(&input.bytes)
    {
        disk::allow_rewriting(file);
    }
}
