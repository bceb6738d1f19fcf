//! The `.map` files of the Moving AI pathfinding benchmarks.

use super::ends::MarkedEnds;
use super::options::ReadOptions;
use super::reader::{Opened, Reader};
use crate::document::{Fault, Line, Role, Symbol, after_word, excerpt, filled_lines};
use crate::maze::{Diagonals, Grid, Maze, Terrain, slices};

pub(crate) const READER: Reader = Reader {
    recognises: |input| header_place(input.text).is_some(),
    read: |input| Box::pin(read(input.text, input.options)),
};

/// How many lines of title may stand above the header.
const MOST_TITLES: usize = 8;

/// How many lines come before the header, if there is one.
fn header_place(text: &str) -> Option<usize> {
    let top: Vec<Line> =
        filled_lines(text).take_while(Line::is_title).take(MOST_TITLES + 2).collect();
    let gives_side =
        |line: &Line| ["height", "width"].iter().any(|s| after_word(line.text, s).is_some());
    // A title, too, may begin with "Type".
    (0..top.len()).find(|&index| {
        after_word(top[index].text, "type").is_some_and(|kind| {
            kind.eq_ignore_ascii_case("octile") || top.get(index + 1).is_some_and(gives_side)
        })
    })
}

async fn read(text: &str, options: &ReadOptions) -> Result<Opened, Fault> {
    let mut lines = filled_lines(text);
    let titles = lines.by_ref().take(header_place(text).unwrap_or(0));
    let notes = titles.map(|line| line.skipped_as("a title")).collect();
    let (grid, mut last) = read_header(&mut lines, options.max_side)?;
    let (width, height) = (grid.width(), grid.height());
    let (mut maze, mut ends, legend) = (Maze::open(grid), MarkedEnds::default(), &options.legend);
    for y in 0..height {
        let short =
            || Fault::on_line(last, format!("the map stops after {y} of its {height} rows"));
        let line = lines.next().ok_or_else(short)?;
        last = line.number;
        let length = line.text.chars().count();
        if length != width as usize {
            let cause = format!("this row has {length} tiles, and the width is {width}");
            return Err(Fault::on_line(last, cause));
        }
        for ((id, tile), column) in grid.row(y).zip(line.text.chars()).zip(1..) {
            let named = || legend.role(&Symbol::in_cell(&tile.to_string()), &|_| false);
            match tile.to_ascii_uppercase() {
                _ if !legend.is_empty()
                    && let Some(role) = named() =>
                {
                    match role {
                        Role::Start => ends.mark_start(id, last, column)?,
                        Role::Goal => ends.mark_goal(id),
                        _ => maze.set_terrain(id, role.terrain()),
                    }
                }
                '.' | 'G' | 'S' => {}
                '@' | 'O' | 'T' => maze.set_terrain(id, Terrain::SOLID),
                'W' => maze.set_terrain(id, Terrain::WATER),
                _ => {
                    let cause = format!("{tile:?} is no Moving AI tile; those are . G S @ O T W");
                    return Err(Fault::at(last, column, cause));
                }
            }
        }
        slices::pause().await;
    }
    if let Some(extra) = lines.next() {
        return Err(Fault::on_line(
            extra.number,
            format!("the map goes on past its {height} rows"),
        ));
    }
    let guessed = ends.place_on_tiles(&mut maze).map_err(|error| Fault::on_line(last, error))?;
    maze.set_diagonals(Diagonals::NoCorners);
    Ok(Opened::drawn(maze, guessed, notes))
}

/// The grid, and the number of the header's last line.
fn read_header<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    max_side: u32,
) -> Result<(Grid, usize), Fault> {
    let (mut width, mut height, mut last) = (None, None, 1);
    for line in lines {
        last = line.number;
        let side = |text: &str| match text.parse::<u64>() {
            Ok(side @ 1..) if side <= max_side.into() => Ok(Some(side)),
            _ => Err(Fault::on_line(
                last,
                format!("a side has 1 to {max_side} cells, not {}", excerpt(text)),
            )),
        };
        if let Some(kind) = after_word(line.text, "type") {
            if !kind.eq_ignore_ascii_case("octile") {
                let cause = format!("the map's type is {}; only octile can be read", excerpt(kind));
                return Err(Fault::on_line(last, cause));
            }
        } else if let Some(text) = after_word(line.text, "width") {
            width = side(text)?;
        } else if let Some(text) = after_word(line.text, "height") {
            height = side(text)?;
        } else if let (Some(""), Some(width), Some(height)) =
            (after_word(line.text, "map"), width, height)
        {
            return Ok((Grid::within(width, height, max_side)?, last));
        } else {
            break;
        }
    }
    Err(Fault::on_line(
        last,
        "a Moving AI header is \"type octile\", \"height N\", \"width N\", \"map\"",
    ))
}
