//! Ends that a file gives in numbers beside its grid, such as `"start": [0, 3]`.
//!
//! Files count in x,y as often as in row and column. So the numbers are used only if they are named
//! as ends and can be read in just one way. Otherwise they are offered.

use crate::document::{Line, filled_lines};
use crate::import::ends::Guessed;
use crate::import::reader::Opened;
use crate::maze::Cell;

const STARTS: [&str; 8] =
    ["start", "src", "begin", "entrance", "entry", "source", "origin", "initial"];
const GOALS: [&str; 6] = ["goal", "end", "finish", "exit", "target", "dest"];

/// How much of the top and of the bottom of a file is searched, in bytes.
const SEARCHED: usize = 4096;

type Pair = [u32; 2];

pub(super) fn names_an_end(word: &str) -> bool {
    is_one_of(word, &STARTS) || is_one_of(word, &GOALS)
}

/// Whether a word begins with one of the names.
pub(super) fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name)))
}

/// The two numbers after one of the `names`, and whether labels show them to be x and y.
fn named_pair(text: &str, names: &[&str]) -> Option<(Pair, bool)> {
    let is_gap = |c: char| !c.is_alphanumeric() && !"#.".contains(c);
    let words: Vec<&str> =
        text.split(is_gap).flat_map(without_points).filter(|word| !word.is_empty()).collect();
    let after = |at: usize| {
        let (mut numbers, mut first_label) = (Vec::new(), None);
        for word in words[at + 1..].iter().map(|word| word.to_ascii_lowercase()).take(6) {
            match (word.parse(), word.as_str()) {
                (Ok(number), _) => numbers.push(number),
                (_, "x" | "col" | "column" | "c") => _ = first_label.get_or_insert(true),
                (_, "y" | "row" | "r") => _ = first_label.get_or_insert(false),
                (_, "at" | "is" | "pos" | "position" | "point" | "cell" | "node" | "state") => {}
                _ if is_one_of(&word, names) => {}
                _ => return None,
            }
            if let [a, b] = numbers[..] {
                let pair = if first_label == Some(false) { [b, a] } else { [a, b] };
                return Some((pair, first_label.is_some()));
            }
        }
        None
    };
    (0..words.len()).filter(|&at| is_one_of(words[at], names)).find_map(after)
}

/// The number in `3.0`, or the words in `maze.start`. A fraction stays whole, and is no cell.
fn without_points(word: &str) -> Vec<&str> {
    match word.split_once('.') {
        Some((whole, rest)) if rest.bytes().all(|digit| digit == b'0') => vec![whole],
        _ if word.starts_with(|c: char| c.is_ascii_digit()) => vec![word],
        _ => word.split('.').collect(),
    }
}

/// The lines without those at the bottom that give an end.
pub(super) fn skip_below<'a, 'b>(lines: &'a [Line<'b>], notes: &mut Vec<String>) -> &'a [Line<'b>] {
    let gives_end = |line: &Line| {
        line.text.len() < SEARCHED
            && [&STARTS[..], &GOALS].iter().any(|names| named_pair(line.text, names).is_some())
    };
    let last = lines.iter().rposition(|line| !line.is_blank() && !gives_end(line));
    let (grid, below) = lines.split_at(last.map_or(lines.len(), |last| last + 1));
    let skipped: Vec<_> = below.iter().filter(|line| !line.is_blank()).collect();
    notes.extend(skipped.iter().map(|line| line.skipped_as("text below the grid")));
    if skipped.is_empty() { lines } else { grid }
}

pub(super) fn apply(text: &str, opened: &mut Opened) {
    if !(opened.guessed.start && opened.guessed.goals) {
        return;
    }
    let head = &text[..text.floor_char_boundary(SEARCHED)];
    let tail = &text[text.floor_char_boundary(text.len().saturating_sub(SEARCHED))..];
    // A line that is commented out counts only if there is no other.
    let live = [head, tail].map(|part| {
        let lines = filled_lines(part).map(|line| line.text);
        lines.filter(|it| !it.starts_with(['#', '/'])).collect::<Vec<_>>().join("\n")
    });
    let find =
        |names| [&*live[0], &live[1], head, tail].iter().find_map(|it| named_pair(it, names));
    let (start, goal) = (find(&STARTS), find(&GOALS));
    if let Some(([a, b], _)) = start.xor(goal) {
        opened.notes.push(format!("{a},{b} may be one end, but was not used without the other"));
    }
    let named = start.zip(goal);
    let Ok(maze) = opened.document.maze() else { return };
    let Some(ends) = named.map(|(start, goal)| [start.0, goal.0]).or_else(|| {
        let spare = filled_lines(text)
            .filter(|it| !it.is_title())
            .count()
            .saturating_sub(maze.height() as usize);
        let last_first = filled_lines(tail).collect::<Vec<_>>().into_iter().rev();
        let width = maze.width() as usize;
        bare_pairs(filled_lines(head).skip_while(Line::is_title).take(spare), width, false)
            .or_else(|| bare_pairs(last_first.take(spare), width, true))
    }) else {
        return;
    };
    let is_open = |cells: &[Cell; 2]| cells.iter().all(|&cell| maze.cost(cell).is_some());
    let as_given = Some(ends.map(|[x, y]| Cell::new(x, y))).filter(is_open);
    let is_labelled = named.is_some_and(|(start, goal)| start.1 && goal.1);
    let swapped = Some(ends.map(|[y, x]| Cell::new(x, y))).filter(|it| is_open(it) && !is_labelled);
    let (certain, from) = match (as_given, swapped) {
        (Some(one), Some(other)) if one != other => (None, ""),
        (None, Some(cells)) => (Some(cells), "the row and column in the file"),
        (cells, _) => (cells, "the x,y in the file"),
    };
    let [[a, b], [c, d]] = ends;
    match certain {
        Some([start, goal]) if named.is_some() => {
            let ids = [start, goal].map(|cell| maze.grid().at(cell.x, cell.y));
            opened.forget_guesses(true, true);
            if let Ok(maze) = opened.document.maze_mut() {
                maze.place_ends(ids[0], &ids[1..]);
            }
            opened.guessed = Guessed::from(from, from);
            opened.notes.extend(opened.guessed.note(&opened.document.problem.map));
        }
        Some([start, goal]) if maze.start() == start && maze.goals().eq([goal]) => {}
        _ if as_given.or(swapped).is_some() => {
            opened.notes.push(format!("{a},{b} and {c},{d} may be the ends, but were not used"));
            (opened.possible_ends, opened.is_doubtful) = (Some(ends), true);
        }
        _ if named.is_some() => {
            let why = if opened.is_matrix { ", so 0 and 1 may be swapped" } else { "" };
            let note = format!("the file's ends, {a},{b} and {c},{d}, are not both on floor{why}");
            opened.notes.push(note);
        }
        _ => {}
    }
}

/// The last four numbers on the short lines at one end of a file.
fn bare_pairs<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    width: usize,
    is_upwards: bool,
) -> Option<[Pair; 2]> {
    let is_short = |numbers: &Vec<usize>| numbers.len() < width && numbers.len().is_multiple_of(2);
    let lines = lines
        .map_while(|line| line.numbers().filter(|numbers| is_short(numbers) || numbers.len() == 1));
    let mut rows: Vec<_> = lines.take(8).filter(is_short).collect();
    if is_upwards {
        rows.reverse();
    }
    let &[a, b, c, d] = rows.concat().last_chunk()?;
    Some([[a, b], [c, d]].map(|pair| pair.map(|number| number as u32)))
}
