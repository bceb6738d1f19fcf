//! Our own file: a version, the fields, the cells or the graph, and a checksum, as lines of text.

use std::io::{self, Write};

use flate2::Crc;

use super::contents::Document;
use super::error::{Fault, Rejected, WriteError};
use super::fields::Fields;
use super::lines::{Line, after_word, excerpt, filled_lines};
use super::{graph_rows, version};
use crate::maze::{Dir, Grid, Id, Maze, Shape, Terrain, slices};
use crate::problem::Map;

const SIGNATURE: &str = "mazewright-maze";

/// A graph's second line, where a maze has its shape.
const GRAPH: &str = "graph";

/// A cell's thin walls, by a bit for each of its [`written_sides`]. For a square: none, on the
/// right, below, and both.
const WALLS: [u8; 8] = *b".|_+4567";

/// The way that the tunnel under a cell runs.
const TUNNELS: [(u8, Option<Dir>); 3] =
    [(b'.', None), (b'-', Some(Dir::RIGHT)), (b'|', Some(Dir::DOWN))];

/// A cell that a mask removed.
const OUTSIDE: u8 = b'-';

/// The sides whose walls are written with a cell. Its other walls are written with its neighbours.
fn written_sides(grid: &Grid, id: Id) -> &'static [Dir] {
    match grid.shape() {
        Shape::Square | Shape::Triangle => &[Dir::RIGHT, Dir::DOWN],
        Shape::Hex => &[Dir::RIGHT, Dir::HEX_DOWN_RIGHT, Dir::HEX_DOWN_LEFT],
        Shape::Polar if id == 0 => &[],
        Shape::Polar => &[Dir::CLOCKWISE, Dir::INWARD],
    }
}

/// A checksum of lines that ignores line ends, spaces round a line and letter case.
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

/// Whether a text that begins with this line is a `.maze` file.
pub(crate) fn begins(first: Line) -> bool {
    after_word(first.text, SIGNATURE).is_some()
}

pub(crate) async fn write(mut out: impl Write, document: &Document) -> Result<(), WriteError> {
    let mut sum = Checksum::default();
    let mut put = |line: &[u8]| {
        sum.add(line);
        out.write_all(line).and_then(|()| out.write_all(b"\n"))
    };
    put(format!("{SIGNATURE} {}", version::of(document)).as_bytes())?;
    match &document.problem.map {
        Map::Maze(maze) if maze.grid().is_square() => put(b"shape square")?,
        Map::Maze(_) => {}
        Map::Graph(_) => put(GRAPH.as_bytes())?,
    }
    for (key, value) in Fields::of(document).pairs() {
        put(format!("{key} {value}").as_bytes())?;
    }
    match &document.problem.map {
        Map::Maze(maze) => write_cells(maze, put).await?,
        Map::Graph(graph) => {
            graph_rows::rows(graph).iter().try_for_each(|row| put(row.as_bytes()))?
        }
    }
    Ok(writeln!(out, "end {}", sum.text())?)
}

async fn write_cells(maze: &Maze, mut put: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let tables: [(_, _, fn(&Maze, Id) -> u8); _] = [
        ("cells", true, symbol),
        ("walls", maze.thin_walls() > 0, walls_symbol),
        ("tunnels", maze.tunnel_count() > 0, tunnel_symbol),
    ];
    for (name, _, symbol) in tables.into_iter().filter(|&(_, is_needed, _)| is_needed) {
        put(name.as_bytes())?;
        for y in 0..maze.height() {
            put(&maze.grid().row(y).map(|id| symbol(maze, id)).collect::<Vec<_>>())?;
            slices::pause().await;
        }
    }
    Ok(())
}

fn walls_symbol(maze: &Maze, id: Id) -> u8 {
    let sides = written_sides(maze.grid(), id).iter().rev();
    WALLS[sides.fold(0, |bits, &side| 2 * bits + usize::from(maze.walls(id).has(side)))]
}

fn tunnel_symbol(maze: &Maze, id: Id) -> u8 {
    let way = maze.rails(id).first();
    TUNNELS.iter().find(|&&(_, known)| known == way).map_or(b'.', |&(symbol, _)| symbol)
}

fn symbol(maze: &Maze, id: Id) -> u8 {
    match maze.terrain(id) {
        _ if maze.is_outside(id) => OUTSIDE,
        Terrain::SOLID => b'#',
        Terrain::FLOOR => b'.',
        Terrain::WATER => b'~',
        ground => b'0' + ground.cost(),
    }
}

fn set_terrain(maze: &mut Maze, id: Id, symbol: u8) -> Option<()> {
    match symbol {
        b'.' => {}
        OUTSIDE => maze.remove(id),
        b'#' => maze.set_terrain(id, Terrain::SOLID),
        b'~' => maze.set_terrain(id, Terrain::WATER),
        digit => maze.set_terrain(id, Terrain::ground(digit.checked_sub(b'0')?)?),
    }
    Some(())
}

fn set_walls(maze: &mut Maze, id: Id, symbol: u8) -> Option<()> {
    let sides = written_sides(maze.grid(), id);
    let bits = WALLS[..1 << sides.len()].iter().position(|&known| known == symbol)?;
    for (bit, &side) in sides.iter().enumerate() {
        if bits >> bit & 1 == 1 {
            maze.sides(id).has(side).then(|| maze.set_side(id, side, true))?;
        }
    }
    Some(())
}

fn set_tunnel(maze: &mut Maze, id: Id, symbol: u8) -> Option<()> {
    match TUNNELS.iter().find(|&&(known, _)| known == symbol)?.1 {
        Some(side) => maze.can_dig(id, side).then(|| maze.dig(id, side)),
        None => Some(()),
    }
}

pub(crate) fn holds_graph(text: &str) -> bool {
    filled_lines(text).nth(1).is_some_and(|line| line.text.eq_ignore_ascii_case(GRAPH))
}

/// The grid that the first lines of a file state, if they are valid. Fails if it is too large.
pub(crate) fn claimed_grid(text: &str, max_side: u32) -> Result<Option<Grid>, Fault> {
    let mut fields = Fields::default();
    for line in filled_lines(text).take(8) {
        for key in ["shape", "size"] {
            if let Some(value) = after_word(line.text, key)
                && let Err(Rejected::Invalid(cause)) = fields.take(key, value, max_side)
            {
                return Err(Fault::on_line(line.number, cause));
            }
        }
    }
    Ok(fields.grid)
}

pub(crate) async fn read(text: &str, max_side: u32) -> Result<Document, Fault> {
    let mut lines = filled_lines(text);
    let first = lines.next().ok_or_else(|| Fault::new("the file is empty"))?;
    let version = after_word(first.text, SIGNATURE).unwrap_or(first.text);
    version::check("file", version).map_err(|fault| fault.at_line(first.number))?;
    claimed_grid(text, max_side)?;
    let end = verify(text).await?;

    let (mut fields, is_graph) = (Fields::default(), holds_graph(text));
    for line in lines.by_ref().skip(is_graph.into()) {
        if line.text.eq_ignore_ascii_case(if is_graph { graph_rows::FIRST } else { "cells" }) {
            break;
        }
        let (key, value) = line.text.split_once(char::is_whitespace).unwrap_or((line.text, ""));
        // The checksum is right, so an unknown name comes from a newer release and is not a typo.
        fields.take(key, value.trim(), max_side).map_err(|rejected| match rejected {
            Rejected::Unknown(cause) => Fault::newer(cause).at_line(line.number),
            Rejected::Invalid(cause) => Fault::on_line(line.number, cause),
        })?;
    }
    if is_graph {
        let graph = graph_rows::read(&mut lines, end).await?;
        return match lines.next().filter(|next| next.number != end.number) {
            Some(next) => Err(Fault::on_line(next.number, "there are rows after the ends")),
            None => fields.complete_graph(graph).map_err(|fault| fault.at_line(end.number)),
        };
    }
    let grid = fields.grid.ok_or_else(|| Fault::on_line(first.number, "no size follows"))?;
    let mut maze = Maze::open(grid);
    read_rows(&mut lines, end, &mut maze, set_terrain).await?;
    let mut next = lines.next().unwrap_or(end);
    for (name, set) in [("walls", set_walls as SetCell), ("tunnels", set_tunnel)] {
        if next.text.eq_ignore_ascii_case(name) {
            read_rows(&mut lines, end, &mut maze, set).await?;
            next = lines.next().unwrap_or(end);
        }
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

/// Gives `None` for a symbol that cannot stand in that cell.
type SetCell = fn(&mut Maze, Id, u8) -> Option<()>;

async fn read_rows<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    end: Line<'a>,
    maze: &mut Maze,
    set: SetCell,
) -> Result<(), Fault> {
    let grid = *maze.grid();
    for y in 0..grid.height() {
        let line = lines.next().unwrap_or(end);
        let length = grid.row(y).len();
        if line.text.len() != length {
            return Err(Fault::on_line(line.number, format!("a row has {length} cells")));
        }
        for ((id, symbol), column) in grid.row(y).zip(line.text.bytes()).zip(1..) {
            set(maze, id, symbol)
                .ok_or_else(|| Fault::at(line.number, column, "this symbol cannot stand here"))?;
        }
        slices::pause().await;
    }
    Ok(())
}
