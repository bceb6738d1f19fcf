//! Tells several grids in one file from one grid with empty lines in it.

use std::collections::BTreeSet;

use super::table;
use crate::document::{Fault, Line};

/// What the outer wall of a grid or of a lattice is drawn with.
const WALLS: &str = "#Xx█%*+@1-|_o";

/// An outer wall has a way in and a way out at most.
const MOST_DOORS: usize = 2;

/// Refuses lines that hold more than one grid.
pub(super) fn check_one_grid(lines: &[Line]) -> Result<(), Fault> {
    let width = lines.iter().find(|line| !table::is_empty(line)).map_or(0, cell_count);
    let is_heading = |line: &Line| {
        line.numbers().is_some() && cell_count(line) < width
            || !line.text.trim_start().starts_with(is_wall) && line.is_title()
    };
    let is_row = |line: &&Line| !table::is_empty(line) && !is_heading(line);
    let rows: Vec<Line> = lines.iter().filter(is_row).copied().collect();
    // Some files have an empty line after every row.
    let step =
        rows.windows(2).map(|pair| pair[1].number - pair[0].number).min().unwrap_or(1).max(1);
    let blocks: Vec<&[Line]> =
        rows.chunk_by(|one, next| next.number - one.number <= step).collect();
    let [first, second, ..] = blocks[..] else { return Ok(()) };

    // A line of spaces between them could be a row of floor.
    let gap = first[first.len() - 1].number + 1..second[0].number;
    let is_floor_blank = !rows.iter().any(|row| row.text.contains(['.', '0']));
    let may_be_row =
        |line: &Line| gap.contains(&line.number) && (is_floor_blank || is_heading(line));
    let are_apart = !lines.iter().any(may_be_row) && blocks.iter().all(|it| is_rectangle(it));
    let are_alike = blocks.iter().all(|block| block.len() == first.len());
    let is_square = first.len() == cell_count(&first[0]) && first.len() > 2;
    let differ = length(&first[0]) != length(&second[0]);
    let is_one_cut_open = is_walled(&rows) && !is_walled(first) && !is_walled(second);
    let are_several = is_walled(first) && is_walled(second)
        || are_apart && !is_one_cut_open && (are_alike || is_square || differ);
    if !are_several || share_their_ends(&blocks) {
        return Ok(());
    }
    Err(second_grid(second[0].number))
}

pub(super) fn second_grid(line: usize) -> Fault {
    let cause = "a second grid begins here; put each maze in a file of its own or, if this is one \
                 maze, remove the gap above this line";
    Fault::on_line(line, cause)
}

fn is_wall(c: char) -> bool {
    WALLS.contains(c)
}

fn cells<'a>(line: &Line<'a>) -> impl DoubleEndedIterator<Item = char> + Clone + 'a {
    line.text.chars().filter(|&c| !c.is_whitespace() && !",;\"[]{}".contains(c))
}

fn cell_count(line: &Line) -> usize {
    cells(line).count()
}

fn length(line: &Line) -> usize {
    line.text.trim_end().chars().count()
}

fn is_rectangle(block: &[Line]) -> bool {
    block.len() > 1 && block.iter().all(|row| length(row) == length(&block[0]))
}

/// Whether it could be the top or the bottom of an outer wall.
fn is_side(row: &Line) -> bool {
    let gaps = cells(row).filter(|&c| !is_wall(c)).count() + row.text.trim().matches("  ").count();
    gaps <= MOST_DOORS && 2 * gaps < cell_count(row) && cell_count(row) > 2
}

/// Whether a wall runs all round it.
fn is_walled(block: &[Line]) -> bool {
    let [top, _, .., bottom] = block else { return false };
    let ends = block.iter().flat_map(|row| [cells(row).next(), cells(row).next_back()]);
    is_side(top)
        && is_side(bottom)
        && ends.filter(|end| !end.is_some_and(is_wall)).count() <= MOST_DOORS
}

/// Whether only one block has a start and only another has goals, so that they are one maze.
fn share_their_ends(blocks: &[&[Line]]) -> bool {
    let with = |marks: &str| -> BTreeSet<usize> {
        let has_mark = |row: &Line| row.text.contains(|c| marks.contains(c));
        (0..blocks.len()).filter(|&index| blocks[index].iter().any(has_mark)).collect()
    };
    let (starts, goals) = (with("SsAaPp"), with("GgEeBbFf"));
    starts.len() == 1 && !goals.is_subset(&starts)
}
