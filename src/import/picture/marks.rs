//! Dots, letters, arrows and routes in strong colours, which are drawn on a maze and are no walls.

use super::palette::Palette;
use super::plane::{Area, Plane};
use super::regions::{Joined, Regions};
use super::tones::{Rgb, Tones};
use crate::document::Role;
use crate::maze::slices;

/// What our own pictures draw the ends in.
pub(crate) const OUR_START_COLOUR: Rgb = [60, 185, 130];
pub(crate) const OUR_GOAL_COLOUR: Rgb = [235, 150, 10];
/// A mark has a pixel whose red, green and blue differ by this much.
const STRONG: u8 = 100;
/// It takes in the pixels round it whose parts differ by this much.
const TINTED: u8 = 70;
/// A colour is one of our own if each of its parts is nearer to that than this.
const OWN_COLOUR_TOLERANCE: u8 = 24;
/// The picture is at least so many times as long as a mark.
const MARKS_IN_A_SIDE: usize = 3;
/// A mark is at most so many times as long as it is wide.
const LONGEST_MARK: usize = 4;
/// A route and the walls together cover at most this percentage of the area of the walls.
const ROUTE_AREA_PERCENT: usize = 125;
/// A route fills at most this percentage of the box round it, unless it is straight.
const ROUTE_FILL_PERCENT: usize = 50;
/// A straight route is more than so many times as long as it is wide.
const SHORTEST_STRAIGHT_ROUTE: usize = 8;
/// Three or more marks of one colour cover at most this percentage of the picture.
const MARKS_COVER_PERCENT: usize = 5;
/// Routes have at most this percentage of the pixels that the walls have.
const ROUTE_INK_PERCENT: usize = 150;
/// A mark has at least this percentage of the pixels of the largest of its colour.
const SMALLEST_MARK_PERCENT: usize = 20;
/// It falls short of the boldest of its colour by at most one part in so many.
const BOLDNESS_PARTS: u8 = 3;

/// What a mark is drawn in. Of two, the earlier is the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hue {
    /// The colours that a legend names as ends.
    NamedStart,
    NamedGoal,
    Green,
    Red,
    Orange,
    Blue,
    Purple,
}

impl Hue {
    pub const GUESSED: [Self; 5] = [Self::Green, Self::Red, Self::Orange, Self::Blue, Self::Purple];

    /// Two gold marks are more likely coins than the ends.
    pub fn is_primary(self) -> bool {
        matches!(self, Self::Green | Self::Red | Self::Blue)
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::NamedStart | Self::NamedGoal => "the colour in the legend",
            Self::Green => "the green mark",
            Self::Red => "the red mark",
            Self::Orange => "the orange mark",
            Self::Blue => "the blue mark",
            Self::Purple => "the purple mark",
        }
    }

    fn of(colour: Rgb, least: u8) -> Option<Self> {
        let spread = i32::from(strength(colour));
        if spread < i32::from(least) {
            return None;
        }
        let [red, green, blue] = colour.map(i32::from);
        let degrees = match red.max(green).max(blue) {
            most if most == red => 60 * (green - blue) / spread,
            most if most == green => 120 + 60 * (blue - red) / spread,
            _ => 240 + 60 * (red - green) / spread,
        };
        Some(match degrees {
            -30..22 => Self::Red,
            22..70 => Self::Orange,
            70..175 => Self::Green,
            175..255 => Self::Blue,
            _ => Self::Purple,
        })
    }
}

fn strength([red, green, blue]: Rgb) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub hue: Hue,
    pub area: Area,
    pub size: usize,
    /// Its strongest colour.
    pub colour: Rgb,
    region: usize,
}

impl Mark {
    /// Whether our own pictures draw it so.
    pub fn is_like(&self, own: Rgb) -> bool {
        self.colour.iter().zip(own).all(|(part, own)| part.abs_diff(own) < OWN_COLOUR_TOLERANCE)
    }
}

pub(super) struct Marks {
    pub all: Vec<Mark>,
    pub has_drawn_route: bool,
    regions: Regions,
    /// For each region, whether it is drawn on the maze and not part of it.
    is_drawn_on: Vec<bool>,
}

impl Marks {
    pub async fn find(colours: &Plane<Rgb>, tones: &Tones, palette: &Palette) -> Self {
        let (mut dark, mut light, mut dark_area) = (0, 0, None::<Area>);
        let hues = Plane::from_fn(colours.size(), |pixel| {
            let hue = match palette.role_at(pixel) {
                Some(Role::Start) => Some(Hue::NamedStart),
                Some(Role::Goal) => Some(Hue::NamedGoal),
                Some(_) => None,
                None => Hue::of(colours[pixel], TINTED),
            };
            light += usize::from(hue.is_none() && !tones.is_dark(pixel));
            if hue.is_none() && tones.is_dark(pixel) {
                let own = Area::of_pixel(pixel);
                (dark, dark_area) = (dark + 1, Some(dark_area.map_or(own, |it| it.union(own))));
            }
            hue
        })
        .await;
        let regions = Regions::of(&hues, Joined::ByCornersToo, |hue| hue.is_some()).await;
        let mut strongest = vec![[0; 3]; regions.all.len()];
        for y in 0..colours.height {
            for (region, columns) in regions.in_row(y) {
                let run = colours.row(y)[columns].iter().copied().chain([strongest[region]]);
                strongest[region] = run.max_by_key(|&it| strength(it)).unwrap_or_default();
            }
            slices::pause().await;
        }
        let blobs =
            regions.all.iter().zip(strongest).enumerate().filter_map(|(region, (it, colour))| {
                let mark =
                    Mark { hue: hues[it.first]?, area: it.area, size: it.size, colour, region };
                (mark.hue < Hue::Green || strength(colour) >= STRONG).then_some(mark)
            });
        let blobs: Vec<Mark> = blobs.collect();

        let (whole, mut is_drawn_on) = (colours.area(), vec![false; regions.all.len()]);
        let (mut all, mut has_drawn_route) = (Vec::new(), false);
        let walls = light.min(dark);
        let is_compact = |it: &Mark| {
            it.area.longest() <= (whole.longest() / MARKS_IN_A_SIDE).max(2)
                && it.area.longest() <= LONGEST_MARK * it.area.shortest()
        };
        let is_route = |it: &Mark| {
            let is_among_walls = |walls: Area| {
                100 * walls.union(it.area).pixels() <= ROUTE_AREA_PERCENT * walls.pixels()
            };
            let is_thin = 100 * it.size <= ROUTE_FILL_PERCENT * it.area.pixels()
                || it.area.longest() > SHORTEST_STRAIGHT_ROUTE * it.area.shortest();
            is_thin && dark_area.is_some_and(is_among_walls)
        };
        for hue in [Hue::NamedStart, Hue::NamedGoal].into_iter().chain(Hue::GUESSED) {
            let own = || blobs.iter().filter(move |it| it.hue == hue);
            let (size, is_named) = (own().map(|it| it.size).sum::<usize>(), hue < Hue::Green);
            // Compression leaves bolder specks in walls or paper that have a tint of this colour.
            let are_specks = palette.colours.iter().take(2).any(|&main| {
                let is_alike =
                    |it: &Mark| strength(it.colour).saturating_sub(strength(main)) < TINTED;
                Hue::of(main, TINTED / 2) == Some(hue) && own().count() > 2 && own().all(is_alike)
            });
            // Otherwise the walls or the floor have this colour.
            let are_marks = is_named
                || !are_specks
                    && own().all(is_compact)
                    && (own().count() <= 2 || 100 * size <= MARKS_COVER_PERCENT * whole.pixels());
            let are_lines = !are_marks
                && 100 * size <= ROUTE_INK_PERCENT * walls
                && !own().all(is_compact)
                && own().all(|it| is_compact(it) || is_route(it));
            own().for_each(|it| is_drawn_on[it.region] = are_marks || are_lines);
            has_drawn_route |= are_lines;
            let largest = own().map(|it| it.size).max().unwrap_or(0);
            let boldest = own().map(|it| strength(it.colour)).max().unwrap_or(0);
            let is_bold = |it: &&Mark| strength(it.colour) >= boldest - boldest / BOLDNESS_PARTS;
            all.extend(own().filter(|it| {
                are_marks
                    && 100 * it.size >= SMALLEST_MARK_PERCENT * largest
                    && (is_named || is_bold(it))
            }));
        }
        // In our own pictures, red is the route.
        if [OUR_START_COLOUR, OUR_GOAL_COLOUR]
            .iter()
            .all(|&own| all.iter().any(|it: &Mark| it.is_like(own)))
        {
            all.retain(|it| it.hue != Hue::Red);
        }
        Self { all, has_drawn_route, regions, is_drawn_on }
    }

    /// Takes them out of the ink.
    pub async fn erase(&self, ink: &mut Plane<bool>) {
        self.regions.paint(ink, |region| self.is_drawn_on[region].then_some(false)).await;
    }

    /// Takes the marks of a hue for part of the maze after all. Says whether there were any.
    pub fn keep_as_ink(&mut self, hue: Hue) -> bool {
        let count = self.all.len();
        for mark in self.all.extract_if(.., |mark| mark.hue == hue) {
            self.is_drawn_on[mark.region] = false;
        }
        self.all.len() < count
    }
}
