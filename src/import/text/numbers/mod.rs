//! Numbers round tile text: sizes, coordinates, and the numbers of rows and columns.
//!
//! A digit is also a cost. So numbers are skipped only where they cannot be cells, kept where they
//! are written as the cells are, and otherwise refused.

mod frame;
mod labels;
mod verdict;
mod words;

use frame::Frame;
use verdict::{Side, Verdict, unsure};
use words::{is_digit, is_gap, words};

use super::table;
use crate::document::{Fault, Line};

/// The lines without the numbers that stand round the grid.
pub(super) async fn skip<'a>(
    lines: &[Line<'a>],
    notes: &mut Vec<String>,
) -> Result<Vec<Line<'a>>, Fault> {
    let mut lines = lines.to_vec();
    if !has_digit_at_an_edge(&lines) || is_as_we_write_it(&lines) || !is_tile_text(&lines) {
        return Ok(lines);
    }
    for side in [Side::Left, Side::Right] {
        labels::skip_row_numbers(&mut lines, side, notes).await?;
    }
    let Some(frame) = Frame::of(&lines).await else { return Ok(lines) };
    let (above, below) = (&lines[..frame.lines.start], &lines[frame.lines.end..]);
    let top = frame.lines.start - count_kept(above.iter().rev(), Side::Top, &frame, notes)?;
    let end = frame.lines.end + count_kept(below.iter(), Side::Bottom, &frame, notes)?;
    // With rows of costs beyond it, a wall is not the outer one.
    let mut kept = lines[top..frame.lines.start].iter().chain(&lines[frame.lines.end..end]);
    if kept.all(table::is_empty) {
        for side in [Side::Left, Side::Right] {
            skip_beside(&mut lines[frame.lines.clone()], side, &frame, notes)?;
        }
    }
    Ok(lines[top..end].to_vec())
}

fn has_digit_at_an_edge(lines: &[Line]) -> bool {
    let mut texts = lines.iter().map(|line| line.text.trim_matches(is_gap));
    texts.any(|text| text.starts_with(is_digit) || text.ends_with(is_digit))
}

/// Whether the `text` format could have written it, so that every digit is a cost.
fn is_as_we_write_it(lines: &[Line]) -> bool {
    let mut rows = lines.iter().map(|line| line.text.trim()).filter(|row| !row.is_empty());
    let width = rows.clone().next().map_or(0, str::len);
    let is_ours = |byte| matches!(byte, b'#' | b'.' | b'S' | b's' | b'G' | b'g' | b'2'..=b'9');
    rows.clone().any(|row| row.contains(['S', 's']))
        && rows.all(|row| row.len() == width && row.bytes().all(is_ours))
}

/// Whether it has a wall or a dot. A matrix has neither, but for the dot in `1.0`.
fn is_tile_text(lines: &[Line]) -> bool {
    let rows = || lines.iter().filter(|line| frame::has_symbol(line)).map(|line| line.text);
    let is_decimal = |word: &str| word.starts_with(['0', '1']) && word.parse::<f64>().is_ok();
    let has_dot = |row| words(row).any(|word| word.contains('.') && !is_decimal(word));
    rows().any(|row| row.contains(frame::WALLS) || has_dot(row))
}

/// How many of the lines that lead away from the grid are still part of it.
fn count_kept<'a>(
    outwards: impl ExactSizeIterator<Item = &'a Line<'a>>,
    side: Side,
    frame: &Frame,
    notes: &mut Vec<String>,
) -> Result<usize, Fault> {
    let all = outwards.len();
    let filled: Vec<_> = outwards.enumerate().filter(|(_, line)| !table::is_empty(line)).collect();
    let mut verdicts = filled.iter().map(|(_, line)| judge_line(line, side, frame)).enumerate();
    let Some((rows, verdict)) = verdicts.find(|(_, verdict)| *verdict != Verdict::Costs) else {
        return Ok(all);
    };
    let (kept, nearest) = filled[rows];
    let mut numbers: Vec<&Line> = filled[rows..].iter().map(|&(_, line)| line).collect();
    numbers.sort_by_key(|line| line.number);
    let place = side.place();
    let what = if frame.has_size(&numbers) {
        "the size".into()
    } else if verdict == Verdict::Skip && rows == 0 {
        format!("numbers {place} the grid")
    } else {
        return Err(unsure(nearest.number, nearest.text, side));
    };
    notes.push(match numbers[..] {
        [first, .., last] => {
            format!("lines {} to {} were skipped as {what}", first.number, last.number)
        }
        _ => nearest.skipped_as(&what),
    });
    Ok(kept)
}

fn judge_line(line: &Line, side: Side, frame: &Frame) -> Verdict {
    if let Some(verdict) = labels::judge_header(line, frame) {
        verdict
    } else if frame.is_filled_by(line) {
        frame.judge_full(side)
    } else if frame.is_sealed(side) {
        Verdict::Skip
    } else if frame.could_be_costs(line.text) && frame.could_be_row(line) {
        Verdict::Costs
    } else if frame.is_walled() {
        Verdict::Skip
    } else {
        Verdict::Unsure
    }
}

/// Cuts off the numbers that stand beside some of the rows.
fn skip_beside(
    rows: &mut [Line],
    side: Side,
    frame: &Frame,
    notes: &mut Vec<String>,
) -> Result<(), Fault> {
    let parts = rows.iter().filter(|row| !table::is_empty(row));
    let parts: Vec<_> = parts.map(|row| (row.number, frame.split(row.text, side))).collect();
    let mut numbers = parts.iter().filter(|(_, part)| part.outside.contains(is_digit));
    let Some(&(line, first)) = numbers.clone().next() else { return Ok(()) };
    let verdict = if parts.iter().all(|(_, part)| part.touches) {
        frame.judge_full(side)
    } else if frame.is_sealed(side) {
        Verdict::Skip
    } else if numbers.all(|(_, part)| {
        let is_usual = frame.has_costs() || words(part.outside).count() == 1;
        part.touches || is_usual && frame.allows_blanks() && frame.could_be_costs(part.outside)
    }) {
        Verdict::Costs
    } else if frame.is_walled() {
        Verdict::Skip
    } else {
        Verdict::Unsure
    };
    match verdict {
        Verdict::Costs => return Ok(()),
        Verdict::Unsure => return Err(unsure(line, first.outside, side)),
        Verdict::Skip => notes.push(format!("numbers {} the grid were skipped", side.place())),
    }
    rows.iter_mut().for_each(|row| row.text = frame.split(row.text, side).inside);
    Ok(())
}
