//! Sets lines of letters and joins them with bars, so that the way leads through all in turn.

use crate::generate::ink::{Pixel, bounds, pieces, rim, sorted, within};

/// The rows between two lines: the bar that leads back to the left, and a blank one on each side.
pub(super) const ROWS_BETWEEN_LINES: i32 = 3;

/// The letters of a line, each in its place.
pub(super) type Line = Vec<Vec<Pixel>>;

/// How far right each line begins. A text's maze starts in its first column and ends in its last,
/// so those belong to the first line and the last line alone.
pub(super) fn indents(widths: &[i32]) -> Vec<i32> {
    let last = widths.len() - 1;
    let outside = |line: usize| i32::from(line != 0) + i32::from(line != last);
    let whole = widths.iter().enumerate().map(|(line, width)| width + outside(line)).max();
    let indent = |(line, width): (usize, &i32)| match whole.unwrap_or(0) - width {
        _ if line == 0 => 0,
        spare if line == last => spare,
        spare => spare / 2,
    };
    widths.iter().enumerate().map(indent).collect()
}

/// The blocks that make the lines one piece.
pub(super) fn bars(lines: &[Line]) -> Vec<Pixel> {
    let mut bars = Vec::new();
    for line in lines {
        bars.extend(line.iter().flat_map(|letter| bars_within(letter)));
        bars.extend(line.windows(2).flat_map(|pair| bar_between(&pair[0], &pair[1])));
    }
    bars.extend(lines.windows(2).filter_map(|pair| way_back(&pair[0], &pair[1])).flatten());
    bars
}

/// From one block to another, along a row and then along a column.
fn elbow([x, y]: Pixel, [to_x, to_y]: Pixel) -> impl Iterator<Item = Pixel> {
    let along = within([x.min(to_x), y], [x.max(to_x), y]);
    along.chain(within([to_x, y.min(to_y)], [to_x, y.max(to_y)]))
}

/// The shortest, and of those the lowest: bars at the feet disturb reading least.
fn bar_between(letter: &[Pixel], next: &[Pixel]) -> Vec<Pixel> {
    let (letter, next) = (rim(letter), rim(next));
    let pairs = letter.iter().flat_map(|&from| next.iter().map(move |&to| (from, to)));
    let cost =
        |&([x, y], [to_x, to_y]): &(Pixel, Pixel)| ((to_x - x).abs() + 2 * (to_y - y).abs(), -y);
    pairs.min_by_key(cost).map_or(Vec::new(), |(from, to)| elbow(from, to).collect())
}

/// Joins blocks that touch only at a corner, and then the accents and whatever else is loose.
fn bars_within(letter: &[Pixel]) -> Vec<Pixel> {
    let Some(([left, top], [right, bottom])) = bounds(letter) else { return Vec::new() };
    let (letter, mut bars) = (sorted(letter), Vec::new());
    let has = |block: &Pixel| letter.binary_search(block).is_ok();
    // The outer of the two corners is filled, which keeps a letter's holes open.
    let from_middle = |[x, y]: &Pixel| (2 * x - left - right).abs() + (2 * y - top - bottom).abs();
    for &[x, y] in &letter {
        for to_x in [x - 1, x + 1].into_iter().filter(|&to_x| has(&[to_x, y + 1])) {
            let corners = [[to_x, y], [x, y + 1]];
            if !corners.iter().any(|corner| has(corner) || bars.contains(corner)) {
                bars.extend(corners.into_iter().max_by_key(from_middle));
            }
        }
    }
    while let [rest @ .., smallest] = &pieces(&[&letter[..], &bars].concat())[..]
        && !rest.is_empty()
    {
        bars.extend(bar_between(smallest, &rest.concat()));
    }
    bars
}

/// From under the end of a line to the top of the next one's first letter.
fn way_back(line: &Line, next: &Line) -> Option<Vec<Pixel>> {
    let (_, [_, bottom]) = bounds(&line.concat())?;
    let from = *line.last()?.iter().max_by_key(|&&[x, y]| (y, x))?;
    let to = *next.first()?.iter().min_by_key(|&&[x, y]| (y, x))?;
    let turn = [from[0], bottom + (ROWS_BETWEEN_LINES + 1) / 2];
    Some(elbow(from, turn).chain(elbow(turn, to)).collect())
}
