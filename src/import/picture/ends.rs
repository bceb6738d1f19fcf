//! The start and goals of a pictured maze: two marks, or else two gaps, or else one gap and the centre.

use super::marks::{Hue, Mark, OUR_GOAL_COLOUR, OUR_START_COLOUR};
use super::outline::Outline;
use super::regions::Region;
use crate::import::ends::Guessed;
use crate::import::plane::{Area, Pixel};

/// More marks of one colour are a kind of tile or of treasure.
pub(super) const MOST_GOALS: usize = 8;
/// In corridor widths: the widest gap whose middle lies inside one cell.
const WIDEST_GAP_OF_ONE_CELL: f32 = 1.5;
/// A mark is oblong, as an arrow is, if its length is over this percentage of its width.
const OBLONG_PERCENT: usize = 120;
/// How many marks of its colour are searched for the one that an arrow points at.
const MOST_MARKS_BY_AN_ARROW: usize = 4 * MOST_GOALS;
/// In corridor widths: how far from a gap a mark outside the maze may be.
const FARTHEST_FROM_A_GAP: usize = 2;

/// Where an end is, in the outline's pixels.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub pixel: Pixel,
    /// One that is safely inside its cell, where `pixel` is beside a wall.
    pub in_cell: Pixel,
}

impl Spot {
    fn at(pixel: Pixel) -> Self {
        Self { pixel, in_cell: pixel }
    }

    fn in_gap(gap: &Region, outline: &Outline) -> Self {
        let is_narrow =
            gap.area.longest() as f32 <= WIDEST_GAP_OF_ONE_CELL * outline.widths.corridor;
        Self { pixel: gap.first, in_cell: if is_narrow { gap.area.middle() } else { gap.first } }
    }
}

pub(super) struct Ends {
    /// `None` and empty leave them to the first and last open cell.
    pub start: Option<Spot>,
    pub goals: Vec<Spot>,
    pub guessed: Guessed,
    /// The marks that they were taken from.
    pub hues: [Option<Hue>; 2],
}

const GAP: &str = "the gap in the outer wall";
const CENTRE: &str = "the centre";

impl Ends {
    pub fn find(outline: &Outline, marks: &[Mark]) -> Self {
        let marked = |hue| Some((hue, spots(outline, marks, hue))).filter(|it| !it.1.is_empty());
        let (start, goals) = (marked(Hue::NamedStart), marked(Hue::NamedGoal));
        let found: Vec<_> = Hue::GUESSED.into_iter().filter_map(marked).collect();
        let mut found: Vec<_> = found.into_iter().filter(|it| it.1.len() <= MOST_GOALS).collect();
        let gaps: Vec<Spot> = outline.gaps.iter().map(|gap| Spot::in_gap(gap, outline)).collect();
        let is_named = [start.as_ref().is_some_and(|it| it.1.len() == 1), goals.is_some()];

        let single = found.iter().position(|it| it.1.len() == 1);
        let (start, goals) = match (start, goals, &mut found[..]) {
            (None, None, [_, _, ..]) if let Some(index) = single => {
                (Some(found.remove(index)), Some(found.remove(0)))
            }
            (None, None, [(hue, two)])
                if two.len() == 2 && (gaps.len() != 2 || hue.is_primary()) =>
            {
                (Some((*hue, vec![two[0]])), Some((*hue, vec![two[1]])))
            }
            // One mark is the end that the only gap is not.
            (None, None, [only]) if gaps.len() < 2 && single.is_some() => match only.0 {
                Hue::Green => (Some(only.clone()), None),
                _ => (None, Some(only.clone())),
            },
            (None, Some(goals), _) => (single.map(|index| found.remove(index)), Some(goals)),
            (Some(start), None, _) => (Some(start), found.into_iter().next()),
            (start, goals, _) => (start, goals),
        };
        // Patches of colour beside one gap are no pair of ends.
        if start.as_ref().zip(goals.as_ref()).is_some_and(|(start, goals)| start.1 == goals.1) {
            return Self::find(outline, &[]);
        }
        let hues = [&start, &goals].map(|it| it.as_ref().map(|it| it.0));
        let (mut start, mut goals) = (start.map(|it| it.1[0]), goals.map_or(Vec::new(), |it| it.1));
        let mut from = [(hues[0], "the first open cell"), (hues[1], "the last open cell")]
            .map(|(hue, usual)| hue.map_or(usual, Hue::in_words));

        let distance = |one: &Spot, other: Spot| {
            Area::of_pixel(one.pixel).distance(Area::of_pixel(other.pixel))
        };
        let farthest_gap = |from: Spot| {
            gaps.iter()
                .copied()
                .filter(|it| it.pixel != from.pixel)
                .max_by_key(|it| distance(it, from))
        };
        let has_ways = matches!(gaps.len(), 1 | 2) && (outline.wall.is_some() || gaps.len() == 2);
        let mut is_usual = hues == [None; 2];
        match (start, goals.first().copied(), &gaps[..]) {
            (None, None, &[way_in, way_out]) => (start, goals) = (Some(way_in), vec![way_out]),
            (None, None, &[way_in]) if has_ways => {
                (start, goals) =
                    (Some(way_in), Vec::from_iter(centre(outline, way_in.pixel).map(Spot::at)));
                (from, is_usual) = ([GAP, CENTRE], false);
            }
            (Some(start), None, _) if has_ways && let Some(gap) = farthest_gap(start) => {
                (goals, from[1]) = (vec![gap], GAP)
            }
            (None, Some(goal), _) if has_ways && let Some(gap) = farthest_gap(goal) => {
                (start, from[0]) = (Some(gap), GAP)
            }
            // The only mark is at the only gap.
            (Some(mark), None, &[gap]) if has_ways && mark == gap => {
                (goals, from[1]) =
                    (Vec::from_iter(centre(outline, gap.pixel).map(Spot::at)), CENTRE)
            }
            (None, Some(mark), &[gap]) if has_ways && mark == gap => {
                (start, from[0]) = (centre(outline, gap.pixel).map(Spot::at), CENTRE)
            }
            _ => {}
        }
        let guessed =
            Guessed { start: !is_named[0], goals: !is_named[1], from: (!is_usual).then_some(from) };
        Self { start, goals, guessed, hues }
    }
}

/// Whether one of two marks lies outside an irregular outline and at no gap in it, or at the
/// picture's edge. Then the ink is obstacles in a field, and the route may go round them.
pub(super) fn has_mark_in_field(outline: &Outline, marks: &[Mark], picture: Area) -> bool {
    let is_inside = |mark: &Mark| {
        let middle = mark.area.middle();
        outline.is_open([0, 1].map(|axis| middle[axis].wrapping_sub(outline.area.low[axis])))
    };
    let is_stray = |mark: &Mark| {
        !is_inside(mark)
            && (picture.margin_round(mark.area) == 0
                || spots(outline, &[*mark], mark.hue).is_empty())
    };
    let is_irregular = outline.wall.as_ref().is_some_and(|wall| !wall.is_rectangle);
    is_irregular
        && matches!(marks, [one, other] if is_inside(one) && is_stray(other) || is_inside(other) && is_stray(one))
}

/// Where the marks of a hue are. One that lies outside the maze stands for the gap beside it.
fn spots(outline: &Outline, marks: &[Mark], hue: Hue) -> Vec<Spot> {
    let own: Vec<&Mark> = marks.iter().filter(|mark| mark.hue == hue).collect();
    let local =
        |[x, y]: Pixel| [x.wrapping_sub(outline.area.low[0]), y.wrapping_sub(outline.area.low[1])];
    let corridor = outline.widths.usual_corridor;
    let gap_within = |area: Area, reach: usize| {
        let distance = |gap: &&Region| gap.area.moved(outline.area.low).distance(area);
        outline.gaps.iter().min_by_key(distance).filter(|gap| distance(gap) <= reach)
    };
    let is_arrow = |mark: &Mark| {
        let is_squarer = |other: &Mark| {
            other.area.shortest() * mark.area.longest()
                > mark.area.shortest() * other.area.longest()
        };
        let is_oblong = 100 * mark.area.longest() > OBLONG_PERCENT * mark.area.shortest();
        is_oblong
            && own
                .iter()
                .take(MOST_MARKS_BY_AN_ARROW)
                .any(|it| is_squarer(it) && it.area.distance(mark.area) <= corridor)
    };
    let (inside, outside): (Vec<&Mark>, Vec<&Mark>) =
        own.iter().partition(|mark| outline.is_open(local(mark.area.middle())));
    let inside =
        inside.into_iter().filter(|mark| hue < Hue::Green || !is_arrow(mark)).map(|mark| {
            let middle = mark.area.middle();
            // Our own pictures have always opened from gap to gap.
            let is_ours = (mark.is_like(OUR_START_COLOUR) || mark.is_like(OUR_GOAL_COLOUR))
                && outline.gaps.len() == 2
                && outline.wall.as_ref().is_some_and(|wall| wall.is_rectangle);
            let gap =
                is_ours.then(|| gap_within(Area::of_pixel(middle), mark.area.longest())).flatten();
            Spot { pixel: gap.map_or(local(middle), |gap| gap.first), in_cell: local(middle) }
        });
    let mut spots: Vec<Spot> = inside.collect();
    if spots.is_empty() {
        let gaps =
            outside.iter().filter_map(|mark| gap_within(mark.area, FARTHEST_FROM_A_GAP * corridor));
        spots = gaps.map(|gap| Spot::in_gap(gap, outline)).collect();
        spots.sort_by_key(|spot| [spot.pixel[1], spot.pixel[0]]);
        spots.dedup();
    }
    spots
}

/// The pixel nearest to the centre that can be reached from `gap`.
fn centre(outline: &Outline, gap: Pixel) -> Option<Pixel> {
    let (room, [x, y]) = (outline.rooms.at(gap)?, outline.ground.area().middle());
    let nearest_in_row = |row| {
        let own = outline.rooms.in_row(row).filter(move |(region, _)| *region == room);
        own.map(move |(_, columns)| [x.clamp(columns.start, columns.end - 1), row])
    };
    let pixels = (0..outline.ground.height).flat_map(nearest_in_row);
    pixels.min_by_key(|pixel| pixel[0].abs_diff(x).pow(2) + pixel[1].abs_diff(y).pow(2))
}
