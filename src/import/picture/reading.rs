//! One way to read a picture: where the maze is in some ink, and its cells if it has any.

use super::cells::Cells;
use super::clusters::Pieces;
use super::ends::has_mark_in_field;
use super::frames;
use super::marks::Mark;
use super::measure::Widths;
use super::outline::{Ground, LEAST_MAIN_SHARE, MOST_GAPS, Outline};
use super::regions::{Joined, Regions};
use super::straighten::{Upright, straighten};
use super::tidy::fill_hollow_walls;
use crate::import::plane::{Area, Plane, runs};
use crate::import::warp::Warp;
use crate::maze::{Grid, slices};

/// In pixels: narrower corridors do not survive being straightened.
const NARROWEST_TO_STRAIGHTEN: f32 = 2.5;
/// A maze is at least so many corridors across.
const FEWEST_CORRIDORS: f32 = 2.5;
/// A maze that is picked out and straightened is at least so many cells across.
const FEWEST_CELLS: u32 = 3;
/// Even one that is cut in two has this share of its floor in one room.
const LEAST_ROOM_SHARE: f32 = 0.3;
/// A floor in so many large parts is no maze's.
const TOO_MANY_PARTS: usize = 6;
/// In square corridor widths: the least area of such a part.
const SMALLEST_PART: f32 = 1.5;
/// Ink that runs off so many sides of a picture has no margin.
const SIDES_WITHOUT_A_MARGIN: usize = 3;

/// What is known besides the ink.
#[derive(Clone, Copy)]
pub(super) struct Hints<'a> {
    pub marks: &'a [Mark],
    pub is_ours: bool,
    pub is_photograph: bool,
    /// A legend that names the floor leaves no room for one.
    pub has_margin: bool,
}

pub(super) struct Reading {
    pub ink: Plane<bool>,
    pub outline: Outline,
    /// The same maze once it is straightened, if only that has the cells.
    pub upright: Option<(Warp, Outline)>,
    pub cells: Option<Cells>,
    pub is_inverted: bool,
    pub has_faint_walls: bool,
    pub has_pencil: bool,
    pub has_hollow_walls: bool,
}

impl Reading {
    pub async fn of(ink: Plane<bool>, is_inverted: bool, hints: &Hints<'_>) -> Self {
        let (mut outline, has_hollow_walls) = find_outline(&ink, hints).await;
        let cells = find_cells(&mut outline, hints).await;
        let is_wide = outline.widths.corridor >= NARROWEST_TO_STRAIGHTEN;
        let needs_closer_look = hints.is_photograph || cells.is_none() && is_wide && !hints.is_ours;
        let (upright, has_faint_walls, has_pencil) = Default::default();
        let mut reading = Self {
            ink,
            outline,
            upright,
            cells,
            is_inverted,
            has_faint_walls,
            has_pencil,
            has_hollow_walls,
        };
        if needs_closer_look {
            reading.look_closer(hints).await;
        }
        reading
    }

    /// Tries each cluster of ink by itself, straightened if it is a rectangle.
    async fn look_closer(&mut self, hints: &Hints<'_>) {
        let mut pieces = Pieces::of(&self.ink).await;
        while let Some(cluster) = pieces.next_cluster().await {
            if let Some(Upright { warp, ink }) = straighten(&cluster).await {
                let hints = &Hints { marks: &[], ..*hints };
                let (mut outline, has_hollow_walls) = find_outline(&ink, hints).await;
                let cells = find_cells(&mut outline, hints).await;
                if let Some(cells) = cells.filter(|it| is_maze(&outline) && is_whole_maze(it)) {
                    (self.cells, self.upright) = (Some(cells), Some((warp, outline)));
                    self.has_hollow_walls = has_hollow_walls;
                    return;
                }
            }
            if hints.is_photograph
                && !is_maze(&self.outline)
                && let Some(mut alone) =
                    Outline::of_walled(&cluster.ink, true).await.filter(is_maze)
            {
                alone.wall.iter_mut().for_each(|wall| wall.has_caption = true);
                (self.outline, self.cells) = (alone, None);
            }
        }
    }

    /// The outline that the cells lie in.
    pub fn judged(&self) -> &Outline {
        self.upright.as_ref().map_or(&self.outline, |(_, outline)| outline)
    }

    /// Where in the picture the maze is.
    pub fn area(&self) -> Area {
        let Some((warp, _)) = &self.upright else { return self.outline.area };
        let corners = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(|unit| {
            let corner = warp.to_photo([0, 1].map(|it| warp.margin + unit[it] * warp.size[it]));
            Area::round(corner, 1.0, self.ink.size())
        });
        corners.into_iter().fold(corners[0], Area::union)
    }

    pub fn is_maze(&self) -> bool {
        is_maze(self.judged())
    }

    /// The share of the floor that is in the main room, or 0 if there is no outer wall.
    pub fn main_share(&self) -> f32 {
        self.judged().wall.as_ref().map_or(0.0, |wall| wall.main_share)
    }

    /// The grid of its cells, if they have thin walls and nearly all are joined.
    pub fn thin_grid(&self) -> Option<Grid> {
        let is_joined = self.main_share() > LEAST_MAIN_SHARE;
        let maze = &self.cells.as_ref()?.maze;
        (is_joined && !maze.is_tile_map()).then(|| *maze.grid())
    }

    /// Whether its cells have exactly one way between any two.
    pub fn is_perfect(&self) -> bool {
        self.is_maze() && self.cells.as_ref().is_some_and(|cells| cells.is_tree)
    }

    /// Whether it has no ink, or only an outer wall.
    pub fn is_bare(&self) -> bool {
        !self.ink.values.contains(&true) || !has_inner_walls(self.judged())
    }

    /// Of two readings, the one with more is likelier.
    pub fn merit(&self) -> [bool; 3] {
        let Outline { wall, gaps, .. } = self.judged();
        [self.is_maze(), self.is_maze() && self.cells.is_some(), wall.is_some() && gaps.len() <= 2]
    }

    /// How many large parts thin lines cut the floor into, if they are too many for a maze.
    pub async fn parts(&self, is_photograph: bool) -> Option<usize> {
        let Outline { ground, widths: Widths { wall, corridor, .. }, .. } = self.judged();
        if !is_photograph && *corridor < 2.0 * wall {
            return None;
        }
        let rooms = Regions::of(ground, Joined::BySides, |it| it == Ground::Open).await;
        let large =
            rooms.all.iter().filter(|it| it.size as f32 >= SMALLEST_PART * corridor.powi(2));
        Some(large.count()).filter(|&count| count >= TOO_MANY_PARTS)
    }
}

/// A box or two in a drawing have cells as well, and so do blobs of any shape.
fn is_whole_maze(cells: &Cells) -> bool {
    let fewest = if cells.maze.is_tile_map() { 2 * FEWEST_CELLS + 1 } else { FEWEST_CELLS };
    cells.maze.width().min(cells.maze.height()) >= fewest && cells.is_narrow()
}

fn has_inner_walls(outline: &Outline) -> bool {
    outline.area.shortest() as f32 >= FEWEST_CORRIDORS * outline.widths.corridor
}

fn is_maze(outline: &Outline) -> bool {
    outline.wall.as_ref().is_some_and(|wall| wall.main_share >= LEAST_ROOM_SHARE)
        && outline.gaps.len() <= MOST_GAPS
        && has_inner_walls(outline)
}

/// The cells' doors take the place of the gaps between pixels, where those are less reliable.
async fn find_cells(outline: &mut Outline, hints: &Hints<'_>) -> Option<Cells> {
    let cells = Cells::find(outline, hints.is_ours).await?;
    let is_rectangle = outline.wall.as_ref().is_some_and(|wall| wall.is_rectangle);
    let are_doubtful = hints.is_photograph || is_rectangle && !outline.has_ways();
    if matches!(cells.doors.len(), 1 | 2) && are_doubtful {
        outline.gaps.clone_from(&cells.doors);
    }
    Some(cells)
}

/// Also says whether the walls were hollow.
async fn find_outline(ink: &Plane<bool>, hints: &Hints<'_>) -> (Outline, bool) {
    let (marks, is_marked) = (hints.marks, hints.marks.len() > 1);
    let mut walled = Outline::of_walled(ink, is_marked).await;
    if !walled.as_ref().is_some_and(Outline::has_ways) {
        walled = frames::maze_within(ink, is_marked).await.or(walled);
    }
    let outline = match walled.filter(|it| !has_mark_in_field(it, marks, ink.area())) {
        Some(outline) => outline,
        None => Outline::of_field(ink, field(ink, hints).await).await,
    };
    let mut filled = ink.cropped(outline.area).await;
    if !hints.is_ours && fill_hollow_walls(&mut filled).await {
        let whole = Plane::from_fn(ink.size(), |pixel| {
            let own = [0, 1].map(|axis| pixel[axis].wrapping_sub(outline.area.low[axis]));
            filled.get(own) == Some(true)
        });
        if let Some(solid) = Outline::of_walled(&whole.await, is_marked).await.filter(is_maze) {
            return (solid, true);
        }
    }
    (outline, false)
}

/// The picture without its margin.
async fn field(ink: &Plane<bool>, hints: &Hints<'_>) -> Area {
    let (whole, mut inked) = (ink.area(), None);
    for (y, row) in ink.rows().enumerate() {
        let own = runs(row).filter(|&(is_ink, _)| is_ink);
        let own = own.map(|(_, it)| Area { low: [it.start, y], high: [it.end, y + 1] });
        inked = own.chain(inked).reduce(Area::union);
        slices::pause().await;
    }
    let Some(inked) = inked.filter(|_| hints.has_margin) else { return whole };
    let area = hints.marks.iter().map(|mark| mark.area).fold(inked, Area::union);
    let edges = [0, 1].map(|axis| [area.low[axis] == 0, area.high[axis] == whole.high[axis]]);
    let sides = edges.into_iter().flatten().filter(|&is_reached| is_reached).count();
    if sides >= SIDES_WITHOUT_A_MARGIN { whole } else { area }
}
