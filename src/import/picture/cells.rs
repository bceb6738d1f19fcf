//! Reads a picture of a square maze cell by cell.
//!
//! Each guess at the grid is checked against the ink: a cell must be all wall or all floor, and a
//! side must be walled or open from end to end. So a maze of another shape is given no cells.

use super::grid_lines::{Profile, completions};
use super::measure::{NARROWEST_DRAWN, Widths};
use super::outline::{Ground, Outline};
use super::regions::Region;
use super::tidy::{erase_pieces, is_loose};
use crate::import::plane::{Area, Plane};
use crate::maze::{Cell, Dir, Grid, Id, MAX_SIDE, Maze, Sets, Terrain, slices};

/// A wall that is less thick than this share of a corridor is a thin one.
const THIN_WALL_SHARE: f32 = 0.8;
/// In wall thicknesses: the narrowest cell between thin walls.
const NARROWEST_CELL: f32 = 2.0;
/// The narrowest tile, as a share of a wall or a corridor, whichever is narrower.
const NARROWEST_TILE: f32 = 0.3;
/// With fewer walls on one side of cells, a maze may have no corridor by chance.
const WALLS_THAT_IMPLY_A_CORRIDOR: usize = 12;
/// In corridor widths: the least ink in a row or column that has a wall, and not just an arrow.
const LEAST_INK_OF_A_WALL: f32 = 0.8;
/// The share of a row or column that is ink, if it is part of the outer wall.
const OUTER_WALL_INK_SHARE: f32 = 0.7;
/// In pixels: how much thicker than the other walls a thick outer wall is.
const THICK_BORDER_EXCESS: f32 = 1.5;
/// The picture is more than so many times as wide as a thick outer wall.
const BORDERS_IN_A_SIDE: usize = 3;
/// A cell or side with at least this share of ink is clearly a wall.
const CLEARLY_WALL: f32 = 0.75;
/// With at most this share it is clearly open.
const CLEARLY_OPEN: f32 = 0.25;
/// Between those two, it is read as a wall above this share.
const LIKELIER_WALL: f32 = 0.5;
/// One unclear cell or side is allowed for so many clear walls.
const CLEAR_WALLS_AN_UNCLEAR_ONE: usize = 30;
/// A maze with so many clear walls may have two unclear cells more, for letters.
const CLEAR_WALLS_FOR_LETTERS: usize = 12;
/// The share of a cell's width, at each side, that is too near the wall to count as its inside.
const INSET_SHARE: f32 = 0.17;
/// The least of that, in pixels.
const LEAST_INSET: f32 = 0.9;
/// How far from a grid line its wall may lie, as a share of a cell's width.
const WALL_OFFSET_SHARE: f32 = 0.15;
/// In narrow corridors, at most one open tile in so many begins an open square of four.
const TILES_A_ROOM: usize = 8;

pub(super) struct Cells {
    pub maze: Maze,
    /// The lines round the columns, and those round the rows, in the outline's pixels.
    pub lines: [Vec<f32>; 2],
    /// The corner of cell 0,0, with its outer wall.
    pub corner: [usize; 2],
    /// The gaps in a thin outer wall, which a crack is too short for and a letter does not close.
    pub doors: Vec<Region>,
    /// Whether they are all joined, with no loops.
    pub is_tree: bool,
    /// Whether lines between all of them were taken for no walls.
    pub is_ruled: bool,
}

impl Cells {
    /// In our own pictures of large mazes, a wall may be as wide as a corridor: one pixel.
    pub async fn find(outline: &Outline, is_ours: bool) -> Option<Self> {
        let widths @ Widths { wall, corridor, .. } = outline.widths;
        if wall.max(corridor) < NARROWEST_DRAWN {
            return if is_ours { Self::of_single_pixels(&outline.ground).await } else { None };
        }
        let ink = outline.ground.map(|it| it == Ground::Wall).await;
        let area = if outline.wall.is_some() { without_arrows(&ink, corridor) } else { ink.area() };
        let found = |maze, lines: [Vec<f32>; 2], doors: Vec<Area>, read: Area| {
            let moved =
                |axis: usize| lines[axis].iter().map(|at| at + read.low[axis] as f32).collect();
            let doors = doors.into_iter().map(|it| it.moved(read.low));
            let mut doors: Vec<Region> =
                doors.map(|area| Region { area, size: area.pixels(), first: area.low }).collect();
            doors.sort_by_key(|door| [door.first[1], door.first[0]]);
            Self {
                is_tree: is_tree(&maze),
                is_ruled: false,
                maze,
                lines: [0, 1].map(moved),
                corner: area.low,
                doors,
            }
        };
        if wall < THIN_WALL_SHARE * corridor {
            let (area, mut ink) = (without_thick_border(&ink, area, widths), ink.clone());
            if outline.wall.is_some() {
                erase_pieces(&mut ink, |piece| is_loose(piece, area, widths)).await;
            }
            let (ground, [across, down]) = measure(outline, &ink, area).await;
            for lines in
                completions(&[across.walls(widths), down.walls(widths)], NARROWEST_CELL * wall)
            {
                let reader = Reader { ground: &ground, lines: &lines, wall };
                if let Some(maze) = reader.read().await.filter(has_corridors) {
                    let doors = reader.doors(&maze);
                    let cells = found(without_ruling(maze), lines, doors, area);
                    return Some(Self { is_ruled: cells.maze.thin_walls() == 0, ..cells });
                }
            }
        }
        let (ground, [across, down]) = measure(outline, &ink, area).await;
        for size in [wall.min(corridor), wall.max(corridor)] {
            let Some(edges) = across.tile_edges(size).zip(down.tile_edges(size)) else { continue };
            for lines in completions(&edges.into(), NARROWEST_TILE * wall.min(corridor)) {
                let reader = Reader { ground: &ground, lines: &lines, wall: 0.0 };
                if let Some(maze) = reader.read().await {
                    return Some(found(maze, lines, Vec::new(), area));
                }
            }
        }
        None
    }

    /// Whether it has thin walls, or corridors of one tile. Blobs of any shape pass for small tiles.
    pub fn is_narrow(&self) -> bool {
        let (maze, grid) = (&self.maze, self.maze.grid());
        let is_room = |&id: &Id| {
            let Cell { x, y } = grid.cell(id);
            [[0, 0], [1, 0], [0, 1], [1, 1]]
                .iter()
                .all(|[dx, dy]| maze.cost(Cell::new(x + dx, y + dy)).is_some())
        };
        !maze.is_tile_map()
            || TILES_A_ROOM * grid.ids().filter(is_room).count() <= maze.open_cells() as usize
    }

    async fn of_single_pixels(ground: &Plane<Ground>) -> Option<Self> {
        let lines =
            ground.size().map(|side| (0..side).step_by(2).map(|at| at as f32 + 0.5).collect());
        let mut middles = ground.area().each().filter(|[x, y]| x % 2 == 1 && y % 2 == 1);
        if ground.size().iter().any(|side| side % 2 == 0)
            || middles.any(|it| ground[it] == Ground::Wall)
        {
            return None;
        }
        let maze = Reader { ground, lines: &lines, wall: 1.0 }.read().await?;
        Some(Self {
            maze,
            lines,
            corner: [0, 0],
            doors: Vec::new(),
            is_tree: false,
            is_ruled: false,
        })
    }
}

async fn measure(
    outline: &Outline,
    ink: &Plane<bool>,
    area: Area,
) -> (Plane<Ground>, [Profile; 2]) {
    let ink = ink.cropped(area).await;
    let across = Profile::across(&ink, outline.widths).await;
    let down = Profile::across(&ink.transposed().await, outline.widths).await;
    let ground = Plane::from_fn(area.size(), |pixel @ [x, y]| {
        match outline.ground[[area.low[0] + x, area.low[1] + y]] {
            Ground::Wall if !ink[pixel] => Ground::Open,
            ground => ground,
        }
    });
    (ground.await, [across, down])
}

fn is_tree(maze: &Maze) -> bool {
    let (mut joined, mut passages) = (Sets::new(maze.grid().len()), 0);
    for id in maze.grid().ids().filter(|&id| maze.is_open(id)) {
        let ways = [Dir::RIGHT, Dir::DOWN].into_iter().filter(|&side| maze.exits(id).has(side));
        for other in ways.filter_map(|side| maze.grid().beyond(id, side)) {
            if joined.root(id) == joined.root(other) {
                return false;
            }
            joined.join(id, other);
            passages += 1;
        }
    }
    passages + 1 == maze.open_cells()
}

/// Lines between all the open cells only set tiles apart, as on squared paper.
fn without_ruling(mut maze: Maze) -> Maze {
    let grid = *maze.grid();
    if grid.ids().all(|id| !maze.is_open(id) || maze.exits(id).is_empty()) {
        for id in grid.ids() {
            maze.walls(id).into_iter().for_each(|side| maze.set_side(id, side, false));
        }
    }
    maze
}

/// Whether some cells lie between two thin walls. Hexagons pass for squares of half their width,
/// none of which does.
fn has_corridors(maze: &Maze) -> bool {
    let has_them = |side: Dir| {
        let walled = maze.grid().ids().map(|id| maze.walls(id)).filter(|walls| walls.has(side));
        walled.clone().count() < WALLS_THAT_IMPLY_A_CORRIDOR
            || walled.clone().any(|walls| walls.has(side.opposite()))
    };
    maze.thin_walls() > 0 && has_them(Dir::LEFT) && has_them(Dir::UP)
}

/// How much ink a column (axis 0) or a row (axis 1) has.
fn ink_in_line(ink: &Plane<bool>, axis: usize, line: usize) -> f32 {
    let pixel = |at| if axis == 0 { ink[[line, at]] } else { ink[[at, line]] };
    (0..ink.size()[1 - axis]).filter(|&at| pixel(at)).count() as f32
}

/// The area without the outer rows and columns that have less ink than one side of a cell.
fn without_arrows(ink: &Plane<bool>, corridor: f32) -> Area {
    let [columns, rows] = [0, 1].map(|axis| {
        let has_wall =
            |&line: &usize| ink_in_line(ink, axis, line) >= LEAST_INK_OF_A_WALL * corridor;
        let mut lines = 0..ink.size()[axis];
        let first = lines.clone().find(has_wall).unwrap_or(0);
        first..lines.rfind(has_wall).unwrap_or(first) + 1
    });
    Area { low: [columns.start, rows.start], high: [columns.end, rows.end] }
}

/// The area with only so much of a thick outer wall as the other walls have.
fn without_thick_border(ink: &Plane<bool>, mut area: Area, widths: Widths) -> Area {
    for axis in [0, 1] {
        let is_wall = |&line: &usize| {
            ink_in_line(ink, axis, line) >= OUTER_WALL_INK_SHARE * area.side(1 - axis) as f32
        };
        let thicknesses = [
            area.span(axis).take_while(is_wall).count(),
            area.span(axis).rev().take_while(is_wall).count(),
        ];
        // One as thick as a cell is a row of solid ones.
        let is_thick = |it: usize| {
            it as f32 > widths.wall + THICK_BORDER_EXCESS
                && (it as f32) < widths.corridor
                && BORDERS_IN_A_SIDE * it < area.side(axis)
        };
        let [low, high] =
            thicknesses.map(|it| if is_thick(it) { it - widths.wall.round() as usize } else { 0 });
        (area.low[axis], area.high[axis]) = (area.low[axis] + low, area.high[axis] - high);
    }
    area
}

struct Reader<'a> {
    ground: &'a Plane<Ground>,
    lines: &'a [Vec<f32>; 2],
    /// How thick thin walls are, or 0 between tiles.
    wall: f32,
}

impl Reader<'_> {
    async fn read(&self) -> Option<Maze> {
        let [width, height] = self.lines.each_ref().map(|lines| lines.len() as u64 - 1);
        let grid = Grid::within(width, height, MAX_SIDE).ok().filter(|grid| grid.len() > 1)?;
        let (mut maze, mut clear, mut unclear) = (Maze::open(grid), 0, 0);
        let mut is_wall = |share: f32| {
            clear += usize::from(share >= CLEARLY_WALL);
            unclear += usize::from(CLEARLY_OPEN < share && share < CLEARLY_WALL);
            share > LIKELIER_WALL
        };
        for y in 0..grid.height() {
            for id in grid.row(y) {
                let inside = self.inside(grid.cell(id));
                let walls = inside.each().filter(|&it| self.ground[it] == Ground::Wall).count();
                let share = walls as f32 / inside.pixels() as f32;
                // A thin wall through the middle of a cell covers little of it.
                let is_crossed = self.wall > 0.0 && share < CLEARLY_OPEN && self.is_crossed(inside);
                if is_wall(if is_crossed { LIKELIER_WALL } else { share })
                    || self.ground[inside.middle()] == Ground::Outside
                {
                    maze.set_terrain(id, Terrain::SOLID);
                }
                for (axis, side) in [(0, Dir::LEFT), (1, Dir::UP)] {
                    let is_between_floors =
                        grid.beyond(id, side).is_some_and(|it| maze.is_open(it))
                            && maze.is_open(id);
                    if self.wall > 0.0 && is_between_floors {
                        maze.set_side(
                            id,
                            side,
                            is_wall(self.covered_share(self.side(grid.cell(id), axis, 0), axis)),
                        );
                    }
                }
            }
            slices::pause().await;
        }
        // A letter may stand in the start and in the goal.
        let allowed = clear / CLEAR_WALLS_AN_UNCLEAR_ONE
            + if clear >= CLEAR_WALLS_FOR_LETTERS { 2 } else { 0 };
        (clear > 0 && unclear <= allowed && maze.open_cells() > 1).then_some(maze)
    }

    /// The pixels between two places on an axis. There is at least one.
    fn between(&self, axis: usize, from: f32, to: f32) -> [usize; 2] {
        let (first, last) = ((from - 0.5).ceil(), (to - 0.5).floor());
        let ends = if first <= last { [first, last] } else { [(from + to) / 2.0; 2] };
        let [first, last] = ends.map(|at| (at as usize).min(self.ground.size()[axis] - 1));
        [first, last + 1]
    }

    /// The pixels of a cell that are well away from its sides.
    fn inside(&self, Cell { x, y }: Cell) -> Area {
        let [columns, rows] = [(0, x as usize), (1, y as usize)].map(|(axis, at)| {
            let (from, to) = (self.lines[axis][at], self.lines[axis][at + 1]);
            let inset = self.wall / 2.0 + (INSET_SHARE * (to - from - self.wall)).max(LEAST_INSET);
            self.between(axis, from + inset, to - inset)
        });
        Area { low: [columns[0], rows[0]], high: [columns[1], rows[1]] }
    }

    fn is_crossed(&self, inside: Area) -> bool {
        [0, 1].into_iter().any(|axis| self.covered_share(inside, axis) == 1.0)
    }

    /// Where the wall before (0) or after (1) a cell would be, along an axis.
    fn side(&self, cell: Cell, axis: usize, end: usize) -> Area {
        let (mut band, at) = (self.inside(cell), [cell.x, cell.y][axis] as usize);
        let (lines, wall) = (&self.lines[axis], self.wall);
        let reach = wall / 2.0 + WALL_OFFSET_SHARE * (lines[at + 1] - lines[at] - wall);
        [band.low[axis], band.high[axis]] =
            self.between(axis, lines[at + end] - reach, lines[at + end] + reach);
        band
    }

    /// The first open side in each run of them, along the outer wall.
    fn doors(&self, maze: &Maze) -> Vec<Area> {
        let (size, mut doors) = ([maze.width(), maze.height()], Vec::new());
        for (axis, end) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let sides = (0..size[1 - axis]).map(|along| {
                let mut at = [along; 2];
                at[axis] = end as u32 * (size[axis] - 1);
                let (cell, side) =
                    (Cell::new(at[0], at[1]), self.side(Cell::new(at[0], at[1]), axis, end));
                (maze.cost(cell).is_some() && self.covered_share(side, axis) <= LIKELIER_WALL)
                    .then_some(side)
            });
            let sides: Vec<Option<Area>> = sides.collect();
            doors.extend(sides.split(Option::is_none).filter_map(|run| *run.first()?));
        }
        doors
    }

    /// The share of the lines through an area, along an axis, that meet a wall.
    fn covered_share(&self, area: Area, axis: usize) -> f32 {
        let is_wall = |along, across| {
            self.ground[if axis == 0 { [along, across] } else { [across, along] }] == Ground::Wall
        };
        let covered =
            area.span(1 - axis).filter(|&line| area.span(axis).any(|at| is_wall(at, line)));
        covered.count() as f32 / area.side(1 - axis) as f32
    }
}
