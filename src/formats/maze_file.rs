//! Our own file: a version, the fields, the cells themselves and a checksum, as lines of text.

use std::io::{self, Write};

use flate2::Crc;

use super::error::excerpt;
use super::fields::{Fields, Rejected, VERSION, check_version};
use super::lines::{Line, after_word, filled_lines};
use super::{Document, Fault};
use crate::maze::{Dir, Grid, Id, Maze, Terrain};
use crate::slices;

const SIGNATURE: &str = "mazewright-maze";

/// A cell's thin walls: none, on the right, below, and both.
const WALLS: [u8; 4] = *b".|_+";

pub(super) fn begins(first: Line) -> bool {
    after_word(first.text, SIGNATURE).is_some()
}

/// Sums lines so that line ends, spaces round them and letter case do not count.
#[derive(Default)]
struct Checksum(Crc);

impl Checksum {
    fn add(&mut self, line: &[u8]) {
        line.chunks(4096).for_each(|chunk| self.0.update(&chunk.to_ascii_lowercase()));
        self.0.update(b"\n");
    }

    fn text(&self) -> String {
        format!("{:08x}", self.0.sum())
    }
}

pub(super) async fn write(out: &mut impl Write, document: &Document) -> io::Result<()> {
    let (maze, mut sum) = (&*document.maze, Checksum::default());
    let mut put = |line: &[u8]| {
        sum.add(line);
        out.write_all(line).and_then(|()| out.write_all(b"\n"))
    };
    put(format!("{SIGNATURE} {VERSION}").as_bytes())?;
    put(b"shape square")?;
    for (key, value) in Fields::of(document).pairs() {
        put(format!("{key} {value}").as_bytes())?;
    }
    put(b"cells")?;
    for y in 0..maze.height() {
        put(&maze.grid().row(y).map(|id| symbol(maze.terrain(id))).collect::<Vec<_>>())?;
        slices::pause().await;
    }
    if !maze.is_tile_map() {
        put(b"walls")?;
        for y in 0..maze.height() {
            let has = |id, side| usize::from(maze.walls(id).has(side));
            let walls = |id| WALLS[has(id, Dir::RIGHT) + 2 * has(id, Dir::DOWN)];
            put(&maze.grid().row(y).map(walls).collect::<Vec<_>>())?;
            slices::pause().await;
        }
    }
    writeln!(out, "end {}", sum.text())
}

fn symbol(terrain: Terrain) -> u8 {
    match terrain {
        Terrain::SOLID => b'#',
        Terrain::FLOOR => b'.',
        Terrain::WATER => b'~',
        ground => b'0' + ground.cost(),
    }
}

fn set_terrain(maze: &mut Maze, id: Id, symbol: u8) -> Option<()> {
    match symbol {
        b'.' => {}
        b'#' => maze.set_terrain(id, Terrain::SOLID),
        b'~' => maze.set_terrain(id, Terrain::WATER),
        digit => maze.set_terrain(id, Terrain::ground(digit.checked_sub(b'0')?)?),
    }
    Some(())
}

fn set_walls(maze: &mut Maze, id: Id, symbol: u8) -> Option<()> {
    let bits = WALLS.iter().position(|&known| known == symbol)?;
    for (bit, side) in [(1, Dir::RIGHT), (2, Dir::DOWN)] {
        if bits & bit != 0 {
            maze.sides(id).has(side).then(|| maze.set_wall(id, side, true))?;
        }
    }
    Some(())
}

/// The grid that the first lines of a file claim, if they are sound. Fails if it is too large.
pub(super) fn claimed_grid(text: &str, max_side: u32) -> Result<Option<Grid>, Fault> {
    let mut fields = Fields::default();
    for line in filled_lines(text).take(8) {
        if let Some(size) = after_word(line.text, "size")
            && let Err(Rejected::Invalid(cause)) = fields.take("size", size, max_side)
        {
            return Err(Fault::on_line(line.number, cause));
        }
    }
    Ok(fields.grid)
}

pub(super) async fn read(text: &str, max_side: u32) -> Result<Document, Fault> {
    let mut lines = filled_lines(text);
    let first = lines.next().ok_or_else(|| Fault::new("the file is empty"))?;
    let version = after_word(first.text, SIGNATURE).unwrap_or(first.text);
    check_version("file", version).map_err(|fault| fault.at_line(first.number))?;
    claimed_grid(text, max_side)?;
    let end = verify(text).await?;

    let mut fields = Fields::default();
    for line in lines.by_ref() {
        if line.text.eq_ignore_ascii_case("cells") {
            break;
        }
        let (key, value) = line.text.split_once(char::is_whitespace).unwrap_or((line.text, ""));
        // The checksum holds, so an unknown name is no slip of the hand.
        fields.take(key, value.trim(), max_side).map_err(|rejected| match rejected {
            Rejected::Unknown(cause) => Fault::newer(cause).at_line(line.number),
            Rejected::Invalid(cause) => Fault::on_line(line.number, cause),
        })?;
    }
    let grid = fields.grid.ok_or_else(|| Fault::on_line(first.number, "no size follows"))?;
    let mut maze = Maze::open(grid);
    read_rows(&mut lines, end, &mut maze, set_terrain).await?;
    let mut next = lines.next().unwrap_or(end);
    if next.text.eq_ignore_ascii_case("walls") {
        read_rows(&mut lines, end, &mut maze, set_walls).await?;
        next = lines.next().unwrap_or(end);
    }
    if next.number != end.number {
        return Err(Fault::on_line(next.number, "there are more rows than the size says"));
    }
    let completed = maze.place_default_ends().map_err(Fault::from).and(fields.complete(maze));
    completed.map_err(|fault| fault.at_line(end.number))
}

/// Checks that the file is whole and unchanged, and gives its last line.
async fn verify(text: &str) -> Result<Line<'_>, Fault> {
    let (mut lines, mut sum, mut last) = (filled_lines(text), Checksum::default(), 1);
    while let Some(line) = lines.next() {
        if let Some(claimed) = after_word(line.text, "end") {
            if !claimed.eq_ignore_ascii_case(&sum.text()) {
                let cause = "the file is damaged or was edited: its checksum does not match";
                return Err(Fault::on_line(line.number, cause));
            }
            return lines.next().map_or(Ok(line), |extra| {
                Err(Fault::on_line(
                    extra.number,
                    format!("{} follows the end", excerpt(extra.text)),
                ))
            });
        }
        sum.add(line.text.as_bytes());
        last = line.number;
        slices::pause().await;
    }
    Err(Fault::on_line(last, "the file is cut short: its last line, \"end\", is missing"))
}

async fn read_rows<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    end: Line<'a>,
    maze: &mut Maze,
    set: fn(&mut Maze, Id, u8) -> Option<()>,
) -> Result<(), Fault> {
    let grid = *maze.grid();
    for y in 0..grid.height() {
        let line = lines.next().unwrap_or(end);
        if line.text.len() != grid.width() as usize {
            return Err(Fault::on_line(line.number, format!("a row has {} cells", grid.width())));
        }
        for ((id, symbol), column) in grid.row(y).zip(line.text.bytes()).zip(1..) {
            set(maze, id, symbol)
                .ok_or_else(|| Fault::at(line.number, column, "this symbol cannot stand here"))?;
        }
        slices::pause().await;
    }
    Ok(())
}
