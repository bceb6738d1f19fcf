//! Finds the maze in a picture: its outer wall, the gaps in that, and what is no part of it.

use super::measure::Widths;
use super::outside;
use super::regions::{Joined, Region, Regions};
use super::tidy::is_in_gap;
use crate::import::plane::{Area, Pixel, Plane, beside};

/// An outline with more is no outer wall, unless it is a rectangle that is nearly all wall.
pub(super) const MOST_GAPS: usize = 4;
/// A maze has more than this share of its floor in one room.
pub(super) const LEAST_MAIN_SHARE: f32 = 0.8;
/// Ink beyond a maze, such as a caption, is at most this percentage of the ink in its walls.
const INK_BEYOND_PERCENT: usize = 150;
/// In pixels: two walls and a corridor.
const NARROWEST_MAZE: usize = 3;
/// The maze is at least so many times as long as the radius of the disc that finds its outside.
const RADII_IN_A_SIDE: usize = 4;
/// In pixels: the greatest radius of that disc.
const LARGEST_RADIUS: usize = 256;
/// A maze's width and height together are at least so many times the length of its gaps.
const GAPS_IN_TWO_SIDES: usize = 3;
/// A maze's area is at most so many times that of its main room.
const MAIN_ROOMS_IN_THE_AREA: usize = 6;
/// The floor is at least so many times as large as the pockets that open only to the outside.
const POCKETS_IN_THE_FLOOR: usize = 8;
/// The same where marks make it likelier to be a maze.
const POCKETS_IN_A_MARKED_FLOOR: usize = 2;
/// A room is minor if it has under this percentage of the area of the main or the largest one.
const MINOR_ROOM_PERCENT: usize = 10;
/// It may be a speck if it has under this percentage.
const SPECK_PERCENT: usize = 5;
/// In corridor widths: the widest gap that is a way in.
const WIDEST_GAP: usize = 3;
/// In corridor widths: a piece of ink that is half this long is a wall even in a thin maze.
const LONG_WALL: usize = 4;
/// The percentage of a rectangle's border that may be open, if it has one or two gaps.
const OPEN_PERCENT_TWO_GAPS: usize = 50;
/// The same with up to [`MOST_GAPS`].
const OPEN_PERCENT_FEW_GAPS: usize = 25;
/// The same with more.
const OPEN_PERCENT_MANY_GAPS: usize = 15;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ground {
    Open,
    Wall,
    Outside,
}

pub(super) struct Outline {
    /// Where in the picture it is. The other fields count from this area's corner.
    pub area: Area,
    pub ground: Plane<Ground>,
    pub widths: Widths,
    pub gaps: Vec<Region>,
    /// Where a maze has no outer wall, nothing is outside it and no ink is a caption.
    pub wall: Option<OuterWall>,
    pub rooms: Regions,
}

#[derive(Clone, Copy)]
pub(super) struct OuterWall {
    pub is_rectangle: bool,
    pub has_caption: bool,
    /// The share of the floor that is in the main room, where the maze's corridors are.
    pub main_share: f32,
}

/// Numbers of pixels.
struct Floor {
    main: usize,
    pockets: usize,
    /// Without the pockets.
    all: usize,
}

impl Outline {
    /// `None` if the ink has no outer wall. Marks on it make it likelier to be a maze.
    pub async fn of_walled(ink: &Plane<bool>, is_marked: bool) -> Option<Self> {
        let pieces = Regions::of(ink, Joined::ByCornersToo, |ink| ink).await;
        let largest = pieces.largest()?;
        let rough = Widths::of(&ink.cropped(pieces.all[largest].area).await).await;
        let (area, is_body) = body(&pieces.all, largest, rough.usual_corridor);
        let inked = |wanted: &dyn Fn(usize) -> bool| -> usize {
            (0..pieces.all.len()).filter(|&it| wanted(it)).map(|it| pieces.all[it].size).sum()
        };
        let beyond = inked(&|it| area.union(pieces.all[it].area) != area);
        if 100 * beyond > INK_BEYOND_PERCENT * inked(&|it| is_body[it])
            || area.shortest() < NARROWEST_MAZE
        {
            return None;
        }
        let mut walls = ink.cropped(area).await;
        let widths = Widths::of(&walls).await;
        let is_letter = |it: usize| is_in_gap(&pieces.all[it], area, widths);
        if (0..pieces.all.len()).any(is_letter) {
            walls = ink.clone();
            pieces.paint(&mut walls, |it| is_letter(it).then_some(false)).await;
            walls = walls.cropped(area).await;
        }
        let mut ground = walls.map(|ink| if ink { Ground::Wall } else { Ground::Open }).await;
        let is_rectangle = is_rectangle(&walls, widths.usual_corridor);
        if !is_rectangle {
            let mut body = Plane::filled(ink.size(), false);
            pieces.paint(&mut body, |it| is_body[it].then_some(true)).await;
            let radius = (widths.usual_corridor + 1)
                .min(area.longest() / RADII_IN_A_SIDE)
                .clamp(1, LARGEST_RADIUS);
            let outside = outside::find(&body.cropped(area).await, radius).await;
            let all = ground.values.iter_mut().zip(outside.values);
            all.filter(|(_, is_outside)| *is_outside).for_each(|(it, _)| *it = Ground::Outside);
        }
        let rooms = Regions::of(&ground, Joined::BySides, |it| it == Ground::Open).await;
        let mut outline = Self { area, ground, widths, gaps: Vec::new(), wall: None, rooms };
        let Floor { main, pockets, all } = outline.find_gaps(is_rectangle).await?;
        let main_share = main as f32 / all as f32;
        outline.wall = Some(OuterWall { is_rectangle, has_caption: beyond > 0, main_share });
        // Obstacles in a field may happen to enclose something too, but little, or with wide gaps,
        // or with as much again in the pockets between them.
        let gap_length: usize = outline.gaps.iter().map(|gap| gap.area.longest()).sum();
        let is_shut = outline.gaps.len() <= MOST_GAPS
            && GAPS_IN_TWO_SIDES * gap_length <= area.side(0) + area.side(1);
        let is_roomy = MAIN_ROOMS_IN_THE_AREA * main >= area.pixels();
        let is_sound = match is_rectangle {
            true => beyond == 0 || is_roomy && outline.gaps.len() <= MOST_GAPS,
            false => {
                is_shut
                    && is_roomy
                    && pockets
                        <= all
                            / if is_marked {
                                POCKETS_IN_A_MARKED_FLOOR
                            } else {
                                POCKETS_IN_THE_FLOOR
                            }
            }
        };
        is_sound.then_some(outline)
    }

    /// All of `area`, as it is.
    pub async fn of_field(ink: &Plane<bool>, area: Area) -> Self {
        let walls = ink.cropped(area).await;
        let ground = walls.map(|ink| if ink { Ground::Wall } else { Ground::Open }).await;
        let rooms = Regions::of(&ground, Joined::BySides, |_| false).await;
        let gaps = openings(&ground, Joined::BySides).await.all;
        Self { area, ground, widths: Widths::of(&walls).await, gaps, wall: None, rooms }
    }

    /// Finds the gaps, and fills in the pockets that are open only to the outside.
    async fn find_gaps(&mut self, is_rectangle: bool) -> Option<Floor> {
        let joined = if is_rectangle { Joined::BySides } else { Joined::ByCornersToo };
        let (rooms, openings) = (&self.rooms, openings(&self.ground, joined).await.all);
        let room_of = |gap: &Region| rooms.at(gap.first).unwrap_or(0);
        let (size, largest) = (|room: usize| rooms.all[room].size, rooms.largest()?);
        let entered = openings.iter().map(room_of).max_by_key(|&room| size(room));
        let main = entered
            .filter(|&room| 100 * size(room) >= MINOR_ROOM_PERCENT * size(largest))
            .unwrap_or(largest);
        let main_gaps = openings.iter().filter(|gap| room_of(gap) == main).count();

        let (corridor, whole) = (self.widths.usual_corridor, self.ground.area());
        let is_in_corner = |area: Area| {
            (0..2).all(|axis| area.low[axis] == 0 || area.high[axis] == whole.high[axis])
        };
        let is_speck = |gap: &Region| {
            let Region { area, size: own, .. } = rooms.all[room_of(gap)];
            100 * own < SPECK_PERCENT * size(main)
                && (is_in_corner(area) || 2 * own < corridor * corridor)
        };
        let is_pocket = |gap: &Region| match is_rectangle {
            _ if room_of(gap) == main => false,
            true => is_speck(gap),
            // A maze that is cut in two has a gap in each half.
            false => {
                main_gaps > 1
                    || 100 * size(room_of(gap)) < MINOR_ROOM_PERCENT * size(main)
                    || gap.area.longest() > WIDEST_GAP * corridor
            }
        };
        let (pockets, mut gaps): (Vec<Region>, Vec<Region>) =
            openings.iter().partition(|it| is_pocket(it));
        let mut is_filled = vec![false; rooms.all.len()];
        pockets.iter().for_each(|gap| is_filled[room_of(gap)] = true);
        gaps.retain(|gap| !is_filled[room_of(gap)]);
        if (3..=2 * MOST_GAPS).contains(&gaps.len()) && 2.0 * self.widths.wall < corridor as f32 {
            gaps = merged(gaps, corridor / 2);
        }
        rooms.paint(&mut self.ground, |room| is_filled[room].then_some(Ground::Outside)).await;
        self.gaps = gaps;
        let floor =
            |filled| (0..is_filled.len()).filter(|&it| is_filled[it] == filled).map(size).sum();
        Some(Floor { main: size(main), pockets: floor(true), all: floor(false) })
    }

    /// Whether it has an outer wall with a way in, and perhaps a way out.
    pub fn has_ways(&self) -> bool {
        self.wall.is_some() && matches!(self.gaps.len(), 1 | 2)
    }

    pub fn is_open(&self, pixel: Pixel) -> bool {
        self.ground.get(pixel) == Some(Ground::Open)
    }
}

/// The pieces of ink that are the maze's walls, and the area that they cover. They are the largest,
/// and every long one that comes near the others. Letters are too short, and a frame too far away.
fn body(pieces: &[Region], largest: usize, corridor: usize) -> (Area, Vec<bool>) {
    /// Each pass adds one ring of walls at least.
    const MOST_PASSES: usize = 64;
    let (mut area, reach) = (pieces[largest].area, corridor + corridor / 2);
    for _ in 0..MOST_PASSES {
        let before = area;
        for piece in pieces.iter().map(|piece| piece.area) {
            let is_long = 2 * piece.longest()
                >= area.shortest().max(area.longest().min(LONG_WALL * corridor));
            if is_long && area.distance(piece) <= reach && piece.margin_round(area) <= 2 * reach {
                area = area.union(piece);
            }
        }
        if area == before {
            break;
        }
    }
    let is_wall = |piece: Area| {
        piece.longest() > corridor.min(area.shortest() / 2) && area.union(piece) == area
    };
    (area, pieces.iter().map(|piece| is_wall(piece.area)).collect())
}

/// Whether the border is a wall, with gaps that are few or short.
fn is_rectangle(walls: &Plane<bool>, corridor: usize) -> bool {
    let ([width, height], [right, bottom]) = (walls.size(), walls.size().map(|side| side - 1));
    let across = |y| (0..width).map(|x| walls[[x, y]]).collect::<Vec<_>>();
    let down = |x| (0..height).map(|y| walls[[x, y]]).collect::<Vec<_>>();
    let sides = [across(0), across(bottom), down(0), down(right)];
    let runs = sides.iter().flat_map(|side| side.split(|&wall| wall));
    let gaps: Vec<usize> = runs.map(<[bool]>::len).filter(|&length| length > 0).collect();
    let (open, all) = (gaps.iter().sum::<usize>(), 2 * (width + height));
    let are_short = gaps.iter().all(|&length| length <= WIDEST_GAP * corridor + 2);
    let most_percent = match gaps.len() {
        ..=2 => OPEN_PERCENT_TWO_GAPS,
        3..=MOST_GAPS => OPEN_PERCENT_FEW_GAPS,
        _ => OPEN_PERCENT_MANY_GAPS,
    };
    are_short && 100 * open <= most_percent * all
}

/// The stretches of floor that touch the outside, or the edge.
async fn openings(ground: &Plane<Ground>, joined: Joined) -> Regions {
    let is_outside = |pixel| ground.get(pixel).is_none_or(|it| it == Ground::Outside);
    let is_opening =
        |pixel| ground[pixel] == Ground::Open && beside(pixel).into_iter().any(is_outside);
    Regions::of(&Plane::from_fn(ground.size(), is_opening).await, joined, |it| it).await
}

/// Joins the parts of a gap that an arrow runs through.
fn merged(gaps: Vec<Region>, reach: usize) -> Vec<Region> {
    let mut whole: Vec<Region> = Vec::new();
    for gap in gaps {
        match whole.iter_mut().find(|it| it.area.distance(gap.area) <= reach) {
            Some(other) => other.area = other.area.union(gap.area),
            None => whole.push(gap),
        }
    }
    whole
}
