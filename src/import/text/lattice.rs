//! Thin walls drawn with `-` and `|` between posts of `+` or, for micromouse, `o`.

use std::collections::BTreeSet;

use crate::document::{Fault, Legend, Line, Role, Symbol};
use crate::import::ends::{Guessed, MarkedEnds, gaps};
use crate::import::options::ReadOptions;
use crate::maze::{Dir, Grid, Id, Maze, slices};

/// What people draw a route with. Like letters, these mean nothing in a cell.
const TRAIL: &str = ".*·<>^";

fn is_post(c: char) -> bool {
    matches!(c, '+' | 'o' | 'O')
}

/// Posts that touch, or have no walls between them, are solid tiles instead.
pub(super) fn is_lattice(lines: &[Line]) -> bool {
    let top = lines.first().map_or("", |line| line.text.trim());
    let has_wall = |line: &Line| line.text.contains('|');
    top.starts_with(is_post)
        && top[1..].contains(|c| c == '-' || is_post(c))
        && (top.contains('-') && !top.contains("++") || lines.iter().any(has_wall))
}

/// Marks the start or a goal if that is what a symbol in a cell means.
pub(super) fn mark(
    ends: &mut MarkedEnds,
    legend: &Legend,
    (symbol, cell): (char, Id),
    (line, column): (usize, usize),
) -> Result<(), Fault> {
    let named = legend.role(&Symbol::Text(symbol.to_string().into()), &|_| false);
    let named = if legend.names_char(symbol) { named } else { None };
    match (named, symbol) {
        (Some(Role::Start), _) | (None, 'S' | 's') => ends.mark_start(cell, line, column)?,
        (Some(Role::Goal), _) | (None, 'G' | 'g') => ends.mark_goal(cell),
        _ => {}
    }
    Ok(())
}

pub(super) async fn read(
    lines: &[Line<'_>],
    options: &ReadOptions,
) -> Result<(Maze, Guessed), Fault> {
    let (legend, max_side) = (&options.legend, options.max_side);
    let (top, bottom) = (lines[0], lines[lines.len() - 1]);
    let posts = top.text.chars().enumerate().filter(|&(_, c)| is_post(c)).map(|(at, _)| at);
    let posts: Vec<usize> = posts.take(max_side as usize + 2).collect();
    let has_posts = |line: &Line| {
        line.text.trim_start().starts_with(is_post)
            && line.text.chars().nth(posts[0]).is_some_and(is_post)
    };
    let (width, height) =
        (posts.len() - 1, lines.iter().filter(|line| has_posts(line)).count() - 1);
    if width.max(height) > max_side as usize {
        return Err(Fault::too_big(top.number, max_side));
    }
    if !has_posts(&bottom) || height == 0 {
        return Err(Fault::on_line(bottom.number, "a lattice ends with its bottom wall, as +--+"));
    }
    if width == 0 || posts.windows(2).any(|pair| pair[1] - pair[0] < 2) {
        return Err(Fault::on_line(top.number, "a lattice has room between its posts, as +--+"));
    }
    let grid = Grid::new(width as u32, height as u32)?;
    let (maze, ends, doors) = (Maze::open(grid), MarkedEnds::default(), BTreeSet::new());
    let mut lattice = Lattice { posts: &posts, legend, maze, ends, doors };

    let mut y = 0;
    lattice.read_line(top, 0, true)?;
    for pair in lines.windows(2) {
        let (above, line) = (pair[0], pair[1]);
        if !has_posts(&line) {
            if !has_posts(&above) && !bars(above).eq(bars(line)) {
                return Err(Fault::on_line(line.number, "a line of posts should come here"));
            }
            lattice.read_line(line, y, false)?;
        } else {
            if has_posts(&above) && above.number + 1 == line.number {
                return Err(Fault::on_line(line.number, "a row of cells should come here"));
            } else if has_posts(&above) {
                // A row that is open from side to side is a blank line.
                lattice.read_line(Line { text: "", ..line }, y, false)?;
            }
            y += 1;
            lattice.read_line(line, y, true)?;
        }
        slices::pause().await;
    }

    let Lattice { mut maze, ends, doors, .. } = lattice;
    let guessed = if top.text.trim_start().starts_with('+') {
        ends.place(&mut maze, gaps(&grid, |cell| doors.contains(&cell)))?
    } else {
        let middle = |side: u32| (side - 1) / 2..=side / 2;
        let row = |y| middle(grid.width()).map(move |x| grid.at(x, y));
        let centre: Vec<Id> = middle(grid.height()).flat_map(row).collect();
        ends.place_or(&mut maze, grid.at(0, grid.height() - 1), &centre)
    };
    Ok((maze, guessed))
}

fn bars(line: Line<'_>) -> impl Iterator<Item = usize> {
    line.text.chars().enumerate().filter(|&(_, c)| c == '|').map(|(at, _)| at)
}

struct Lattice<'a> {
    /// The columns of the text that have posts.
    posts: &'a [usize],
    legend: &'a Legend,
    maze: Maze,
    ends: MarkedEnds,
    /// Border cells with a gap in their outer wall.
    doors: BTreeSet<Id>,
}

impl Lattice<'_> {
    /// Reads the cells of row `y`, or the line of posts above them.
    fn read_line(&mut self, line: Line, y: u32, has_posts: bool) -> Result<(), Fault> {
        let grid = *self.maze.grid();
        let is_outer = has_posts && (y == 0 || y == grid.height());
        let unexpected = |at: usize, c: char| {
            let cause =
                format!("{c:?} cannot stand here in a lattice; check that the line is aligned");
            Fault::at(line.number, at + 1, cause)
        };
        let mut chars = line.text.chars().map(|c| if c == '\u{a0}' { ' ' } else { c }).enumerate();
        if let Some((at, c)) = chars.by_ref().take(self.posts[0]).find(|(_, c)| !c.is_whitespace())
        {
            return Err(unexpected(at, c));
        }
        for (x, &post) in (0..).zip(self.posts) {
            let cell = grid.at(x.min(grid.width() - 1), y.min(grid.height() - 1));
            let is_side = x == 0 || x == grid.width();
            match chars.next().map_or(' ', |(_, c)| c) {
                c if has_posts && is_post(c) => {}
                ' ' if has_posts
                    && x == grid.width()
                    && line.text.trim_end().chars().count() < post =>
                {
                    return Err(Fault::on_line(line.number, "this line of posts is cut short"));
                }
                ' ' | '-' | '|' if has_posts => {}
                '|' if is_side => {}
                '|' => self.maze.set_side(cell, Dir::LEFT, true),
                c @ (' ' | 'S' | 's' | 'G' | 'g') if is_side && !has_posts => {
                    self.doors.insert(cell);
                    self.mark(c, cell, line, post)?;
                }
                c if !has_posts && (c == ' ' || TRAIL.contains(c)) => {}
                c => return Err(unexpected(post, c)),
            }
            let Some(next_post) = self.posts.get(x as usize + 1) else { break };
            let (mut has_wall, mut previous) = (false, ' ');
            for (at, c) in chars.by_ref().take(next_post - post - 1) {
                match c {
                    '-' if has_posts && (!has_wall || previous == '-') => has_wall = true,
                    ' ' => {}
                    _ if self.legend.names_char(c) => self.mark(c, cell, line, at)?,
                    _ if TRAIL.contains(c) => {}
                    _ if c.is_alphabetic() && !has_posts => self.mark(c, cell, line, at)?,
                    _ if c.is_alphabetic() && is_outer && !is_post(c) => {
                        self.mark(c, cell, line, at)?
                    }
                    _ => return Err(unexpected(at, c)),
                }
                previous = c;
            }
            if is_outer && !has_wall {
                self.doors.insert(cell);
            } else if has_wall && !is_outer {
                self.maze.set_side(cell, Dir::UP, true);
            }
        }
        chars.find(|(_, c)| !c.is_whitespace()).map_or(Ok(()), |(at, c)| Err(unexpected(at, c)))
    }

    fn mark(&mut self, letter: char, cell: Id, line: Line, at: usize) -> Result<(), Fault> {
        mark(&mut self.ends, self.legend, (letter, cell), (line.number, at + 1))
    }
}
