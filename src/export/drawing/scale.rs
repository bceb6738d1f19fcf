//! Where the cells and walls lie in a drawing. Every edge of a square is a whole number.

use std::ops::Range;

use tiny_skia::{Point, Rect};

use crate::maze::{Grid, Id, Maze, Shape};

#[derive(Clone, Copy)]
pub(crate) struct Scale {
    grid: Grid,
    /// Whether there is room for walls between cells. A tile map has only a frame outside them.
    is_thin: bool,
    /// From one cell to the next.
    pitch: u32,
    wall: u32,
    margin: u32,
}

impl Scale {
    const ROOMY_PITCH: u32 = 24;
    /// Below this pitch a symbol is only a coloured cell.
    const DETAILED_PITCH: u32 = 6;

    /// Whether a maze has walls to draw anywhere but in a frame round its squares.
    pub fn needs_thin(maze: &Maze) -> bool {
        !maze.is_tile_map() || maze.is_masked()
    }

    fn new(grid: Grid, is_thin: bool, pitch: u32) -> Self {
        let margin = if pitch < Self::DETAILED_PITCH { pitch } else { pitch * 5 / 4 };
        Self { grid, is_thin, pitch, wall: (pitch / 10).max(1), margin }
    }

    /// A large scale for vector formats, which have no limit in pixels.
    pub fn roomy(maze: &Maze) -> Self {
        Self::new(*maze.grid(), Self::needs_thin(maze), Self::ROOMY_PITCH)
    }

    /// The same for any maze with thin walls on this grid.
    #[cfg(feature = "cli")]
    pub fn roomy_on(grid: Grid) -> Self {
        Self::new(grid, true, Self::ROOMY_PITCH)
    }

    /// The clear width of a corridor: that of the largest circle between the walls of a cell.
    pub fn corridor(&self, is_woven: bool) -> f32 {
        let [_, left, right, _] = self.thirds(0);
        let between_lines = match self.grid.shape() {
            _ if is_woven => (right - left) as f32,
            // Its neighbours' centres are just as far away as that circle is wide.
            Shape::Triangle => self.grid.longest_step() as f32 * self.pitch(),
            _ => self.pitch(),
        };
        between_lines - if self.is_thin { self.wall() } else { 0.0 }
    }

    /// The largest scale that fits a limit, trying `limits` in order. If none fits, the smallest.
    pub fn within(grid: Grid, is_thin: bool, limits: &[u32]) -> Self {
        // Slanted walls need a pixel more between them.
        let least = 1 + u32::from(is_thin) + u32::from(!grid.is_square());
        let bare = Self { margin: 0, ..Self::new(grid, is_thin, least) };
        let fitting = limits.iter().find_map(|&limit| {
            let pitches = (least..=Self::ROOMY_PITCH).rev();
            let mut scales = pitches.map(|pitch| Self::new(grid, is_thin, pitch)).chain([bare]);
            scales.find(|scale| scale.size().iter().all(|&side| side <= limit))
        });
        fitting.unwrap_or(Self { wall: is_thin.into(), ..bare })
    }

    pub fn size(&self) -> [u32; 2] {
        let walls = if self.is_thin { self.wall } else { 2 * self.wall };
        let inside = |cells: f64| (cells * f64::from(self.pitch)).ceil() as u32;
        self.grid.exact_extent().map(|cells| inside(cells) + walls + 2 * self.margin)
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn wall(&self) -> f32 {
        self.wall as f32
    }

    #[cfg(feature = "cli")]
    pub(super) fn margin(&self) -> f32 {
        self.margin as f32
    }

    pub fn pitch(&self) -> f32 {
        self.pitch as f32
    }

    pub fn is_detailed(&self) -> bool {
        self.pitch >= Self::DETAILED_PITCH
    }

    /// What the wall or frame covers along grid line `line`, of which `last` is the last.
    fn line(&self, line: u32, last: u32) -> Range<u32> {
        let at = self.margin + line * self.pitch;
        match line {
            _ if self.is_thin || line == 0 => at..at + self.wall,
            _ if line == last => at + self.wall..at + 2 * self.wall,
            _ => at + self.wall..at + self.wall,
        }
    }

    /// The rectangle between these grid lines, including the walls along them.
    pub(super) fn block(&self, columns: Range<u32>, rows: Range<u32>) -> Option<Rect> {
        let (width, height) = (self.grid.width(), self.grid.height());
        let (left, right) = (self.line(columns.start, width), self.line(columns.end, width));
        let (top, bottom) = (self.line(rows.start, height), self.line(rows.end, height));
        rectangle(left.start..right.end, top.start..bottom.end)
    }

    /// The floor of a run of cells, with the strips where walls right of and below them would be.
    pub(super) fn floor(&self, columns: Range<u32>, y: u32) -> Option<Rect> {
        let edge = |line| self.margin + self.wall + line * self.pitch;
        rectangle(edge(columns.start)..edge(columns.end), edge(y)..edge(y + 1))
    }

    /// Where the lines that part a square of a weave into thirds begin, along one axis: its edge,
    /// the two walls of its corridor, and its other edge.
    pub(super) fn thirds(&self, cell: u32) -> [u32; 4] {
        let (edge, inset) = (self.margin + cell * self.pitch, (self.pitch + 2) / 6);
        [edge, edge + inset, edge + self.pitch - inset, edge + self.pitch]
    }

    pub(super) fn point(&self, place: [f64; 2]) -> Point {
        let inset = self.wall() * if self.is_thin { 0.5 } else { 1.0 };
        let [x, y] = place.map(|cells| self.margin as f32 + inset + cells as f32 * self.pitch());
        Point::from_xy(x, y)
    }

    pub(super) fn centre(&self, id: Id) -> Point {
        self.point(self.grid.exact_centre(id))
    }
}

fn rectangle(across: Range<u32>, down: Range<u32>) -> Option<Rect> {
    if across.is_empty() || down.is_empty() {
        return None;
    }
    let (left, top) = (across.start as f32, down.start as f32);
    Rect::from_ltrb(left, top, across.end as f32, down.end as f32)
}
