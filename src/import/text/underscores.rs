//! Thin walls drawn with `_` under a cell and `|` beside it, a line for each row.

use std::collections::BTreeSet;

use super::blocks::second_grid;
use super::lattice::mark;
use crate::document::{Fault, Line};
use crate::import::ends::{Guessed, MarkedEnds, gaps};
use crate::import::options::ReadOptions;
use crate::maze::{Dir, Grid, Maze, slices};

/// What some programs put where walls meet.
const POSTS: &str = "_ .,";

pub(super) fn is_lattice(lines: &[Line]) -> bool {
    let [top, next, ..] = lines else { return false };
    top.text.contains('_')
        && top.text.chars().all(|c| POSTS.contains(c) || c.is_whitespace())
        && next.text.contains('|')
}

pub(super) async fn read(
    lines: &[Line<'_>],
    options: &ReadOptions,
    notes: &mut Vec<String>,
) -> Result<(Maze, Guessed), Fault> {
    // Only a top line has no upright wall.
    let is_top = |pair: &&[Line]| pair[1].number > pair[0].number + 1 && is_lattice(&pair[1..]);
    if let Some(lines) = lines.windows(3).find(is_top) {
        return Err(second_grid(lines[1].number));
    }
    let mut bars = BTreeSet::new();
    for line in lines {
        bars.extend(line.text.chars().enumerate().filter(|&(_, c)| c == '|').map(|(at, _)| at));
        slices::pause().await;
    }
    let (left, right) = (bars.first().map_or(0, |at| *at), bars.last().map_or(0, |at| *at));
    let pitch = pitch(&lines[1..], &bars, left).ok_or_else(|| {
        let cause = "the walls of this lattice of _ and | are not evenly spaced";
        Fault::on_line(lines[1].number, cause)
    })?;
    let (width, height) = ((right - left) / pitch, lines.len() - 1);
    let grid = Grid::within(width as u64, height as u64, options.max_side)
        .map_err(|error| Fault::on_line(lines[0].number, error))?;
    let (mut maze, mut ends, mut doors) =
        (Maze::open(grid), MarkedEnds::default(), BTreeSet::new());
    // The top line is the floor of a row above the maze.
    for (line, y) in lines.iter().zip(0u32..) {
        let chars: Vec<char> = line.text.trim_end().chars().collect();
        let at = |column: usize| chars.get(column).copied().filter(|c| !c.is_whitespace());
        let is_sound = |&(column, &c): &(usize, &char)| match column {
            _ if c.is_whitespace() || y == 0 => true,
            _ if column < left || column > right => false,
            _ if (column - left) % pitch == 0 => c == '|' || POSTS.contains(c),
            _ => c == '_' || c.is_alphabetic() || options.legend.names_char(c),
        };
        if let Some((column, c)) = chars.iter().enumerate().find(|it| !is_sound(it)) {
            let cause = format!("{c:?} cannot stand here in a lattice; check that it is aligned");
            return Err(Fault::at(line.number, column + 1, cause));
        }
        for (id, post) in grid.row(y.saturating_sub(1)).zip((left..).step_by(pitch)) {
            let inside = post + 1..post + pitch;
            let has_floor = inside.clone().any(|column| at(column) == Some('_'));
            let mut is_door = !has_floor && (y == 0 || y == grid.height());
            if y > 0 {
                for (column, c) in inside.filter_map(|it| Some((it, at(it)?))) {
                    mark(&mut ends, &options.legend, (c, id), (line.number, column + 1))?;
                }
                let sides = [(Dir::LEFT, post), (Dir::RIGHT, post + pitch)];
                let sides = sides.map(|(side, column)| (side, at(column) == Some('|')));
                for (side, stands) in sides.into_iter().chain([(Dir::DOWN, has_floor)]) {
                    match maze.sides(id).has(side) {
                        true => maze.set_side(id, side, stands),
                        false => is_door |= !stands,
                    }
                }
            }
            doors.extend(is_door.then_some(id));
        }
        slices::pause().await;
    }
    notes.push(format!("_ and | were read as thin walls, with a cell every {pitch} columns"));
    let guessed = ends.place(&mut maze, gaps(&grid, |cell| doors.contains(&cell)))?;
    Ok((maze, guessed))
}

/// The widest spacing that all upright walls keep to, and at which no cell has half a floor.
fn pitch(rows: &[Line], bars: &BTreeSet<usize>, left: usize) -> Option<usize> {
    const WIDEST: usize = 6;
    let fits = |&pitch: &usize| {
        let has_whole_floors = |row: &Line| {
            let chars: Vec<char> = row.text.trim_end().chars().skip(left).collect();
            let is_marked = |cell: &[char]| cell.iter().any(|c| !"_ ".contains(*c));
            let mut cells = chars.chunks_exact(pitch).map(|cell| &cell[1..]);
            cells.all(|cell| is_marked(cell) || !(cell.contains(&'_') && cell.contains(&' ')))
        };
        bars.iter().all(|bar| (bar - left).is_multiple_of(pitch))
            && rows.iter().all(has_whole_floors)
    };
    let mut fitting = (2..=WIDEST).filter(fits);
    // With only the outer walls to go by, cells are of the usual width.
    match bars.len() {
        ..2 => None,
        2 => fitting.next(),
        _ => fitting.next_back(),
    }
}
