//! Numbers that count the rows or columns of a grid.

use super::frame::{Frame, lines_with_symbols};
use super::verdict::{Side, Verdict, unsure};
use super::words::{is_digit, is_gap, words};
use crate::document::{Fault, Line};

/// Whether numbers count up from 0 or 1, or down to there.
fn counts(numbers: &[usize]) -> bool {
    let counts_from = |first: usize| {
        let run = first..first + numbers.len();
        numbers.iter().copied().eq(run.clone()) || numbers.iter().copied().eq(run.rev())
    };
    numbers.len() > 1 && (counts_from(0) || counts_from(1))
}

fn judge(count: &[usize], frame: &Frame) -> Verdict {
    let cannot_be_costs = count.iter().any(|number| !(1..=9).contains(number));
    if cannot_be_costs || frame.is_walled() {
        Verdict::Skip
    } else if count.len() > 2 && frame.has_plain_floor() {
        Verdict::Unsure
    } else {
        Verdict::Costs
    }
}

/// What to do with a line, if it numbers the columns.
pub(super) fn judge_header(line: &Line, frame: &Frame) -> Option<Verdict> {
    let mut numbers: Vec<usize> =
        words(line.text).map(|word| word.parse().ok()).collect::<Option<_>>().unwrap_or_default();
    if !counts(&numbers) {
        // Above narrow cells, there is room only for the last digit of each number.
        let digits = line.text.chars().filter(|&c| !is_gap(c));
        let digits = digits.map(|c| c.to_digit(10).map(|digit| digit as usize));
        let digits: Vec<usize> = digits.collect::<Option<_>>()?;
        numbers = (*digits.first()?..).take(digits.len()).collect();
        numbers.iter().map(|number| number % 10).eq(digits).then_some(())?;
    }
    (counts(&numbers) && numbers.len() >= frame.width()).then(|| judge(&numbers, frame))
}

/// The number at one end of a line.
struct Label<'a> {
    number: usize,
    /// The text that it takes up, with its padding on the outer side.
    text: &'a str,
    rest: &'a str,
}

impl<'a> Label<'a> {
    fn of(line: &Line<'a>, side: Side) -> Option<Self> {
        let (text, rest) = if side == Side::Left {
            let rest = line.text.trim_start_matches(is_gap).trim_start_matches(is_digit);
            let rest = rest.strip_prefix('"').unwrap_or(rest);
            (line.text.strip_suffix(rest)?, rest.strip_prefix([',', ';', '\t']).unwrap_or(rest))
        } else {
            let rest = line.text.trim_end_matches(is_gap).trim_end_matches(is_digit);
            let rest = rest.strip_suffix('"').unwrap_or(rest).trim_end_matches(' ');
            (line.text.strip_prefix(rest)?, rest.strip_suffix([',', ';', '\t']).unwrap_or(rest))
        };
        Some(Self { number: text.trim_matches(is_gap).parse().ok()?, text, rest })
    }
}

/// Cuts off the numbers on one side, if every row has one and they count the rows.
pub(super) async fn skip_row_numbers(
    lines: &mut [Line<'_>],
    side: Side,
    notes: &mut Vec<String>,
) -> Result<(), Fault> {
    let Some(labels) = row_labels(lines, side) else { return Ok(()) };
    // Numbers may be padded on their right, to the width of the longest.
    let widest = labels.iter().map(|(_, label)| label.text.len()).max().unwrap_or(0);
    let padding = |label: &Label| " ".repeat(widest + 1 - label.text.len());
    let is_padded = side == Side::Left
        && labels.iter().all(|(_, label)| label.rest.starts_with(&padding(label)));
    let mut bare = lines.to_vec();
    for (index, label) in &labels {
        bare[*index].text = &label.rest[if is_padded { padding(label).len() } else { 0 }..];
    }
    let Some(frame) = Frame::of(&bare).await else { return Ok(()) };
    let count: Vec<usize> = labels.iter().map(|(_, label)| label.number).collect();
    // Between cells that are packed, a column of spaces could only be floor.
    let is_apart = labels.iter().all(|(_, label)| match side {
        Side::Left => label.rest.starts_with(' '),
        _ => label.text.starts_with(' '),
    }) && frame.is_packed();
    match judge(&count, &frame) {
        Verdict::Costs if !is_apart => return Ok(()),
        Verdict::Unsure if !is_apart => {
            let first = format!("{} {} {}", count[0], count[1], count[2]);
            return Err(unsure(lines[labels[0].0].number, &first, side));
        }
        _ => notes.push(format!("row numbers {} the grid were skipped", side.place())),
    }
    lines.copy_from_slice(&bare);
    Ok(())
}

/// Each numbered line's index and label, if the numbers count the rows.
fn row_labels<'a>(lines: &[Line<'a>], side: Side) -> Option<Vec<(usize, Label<'a>)>> {
    let body = lines_with_symbols(lines)?;
    let labelled = |index: usize| Some((index, Label::of(&lines[index], side)?));
    let is_filled = |index: &usize| !lines[*index].is_blank();
    let mut labels: Vec<_> = body.clone().filter(is_filled).map(labelled).collect::<Option<_>>()?;
    // Rows with no symbol on them carry the count on, at either end.
    for beyond in [(body.end..lines.len()).collect::<Vec<_>>(), (0..body.start).rev().collect()] {
        for next in beyond.into_iter().filter(is_filled).map_while(labelled) {
            match &labels[..] {
                [.., (_, a), (_, b)]
                    if next.1.number.checked_add(a.number) == b.number.checked_mul(2) =>
                {
                    labels.push(next)
                }
                _ => break,
            }
        }
        labels.reverse();
    }
    counts(&labels.iter().map(|(_, label)| label.number).collect::<Vec<_>>()).then_some(labels)
}
