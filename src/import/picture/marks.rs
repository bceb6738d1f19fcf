//! Dots, letters, arrows and routes in strong colours, which are drawn on a maze and are no walls.

use super::palette::Palette;
use super::regions::{Joined, Regions};
use super::tones::{Rgb, Tones};
use crate::document::Role;
use crate::import::plane::{Area, Pixel, Plane};
use crate::maze::slices;

/// What our own pictures draw the ends in.
pub(crate) const OUR_START_COLOUR: Rgb = [60, 185, 130];
pub(crate) const OUR_GOAL_COLOUR: Rgb = [235, 150, 10];
/// A mark has a pixel whose red, green and blue differ by this much.
const STRONG: u8 = 100;
/// It takes in the pixels round it whose parts differ by this much.
const TINTED: u8 = 70;
/// The green of a dark green mark, in a photograph and in a drawing.
const DARKEST_PRINTED: u8 = 90;
const DARKEST_DRAWN: u8 = 160;
/// A colour is one of our own if each of its parts is nearer to that than this.
const OWN_COLOUR_TOLERANCE: u8 = 24;
/// The picture is at least so many times as long as a mark.
const MARKS_IN_A_SIDE: usize = 3;
/// A mark is at most so many times as long as it is wide.
const LONGEST_MARK: usize = 4;
/// It may be thinner if the picture is so many times as long.
const THIN_MARKS_IN_A_SIDE: usize = 10;
/// Even a letter fills this percentage of the box round it.
const MARK_FILL_PERCENT: usize = 12;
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
/// More patches than this are no ends, and are not compared with each other.
const MOST_PATCHES: usize = 256;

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

/// A dark green, made as light as it is in a drawing. A camera sees printed green as nearly black.
fn vivid(colour: Rgb) -> Rgb {
    if colour[1] < colour[0].max(colour[2]) {
        return colour;
    }
    let most = colour[1].max(DARKEST_PRINTED);
    colour
        .map(|part| (u16::from(part) * u16::from(DARKEST_DRAWN.max(most)) / u16::from(most)) as u8)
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

    pub fn moved_to(self, area: Area) -> Self {
        Self { area, ..self }
    }

    fn is_part_of(&self, other: &Self) -> bool {
        self.size < other.size && self.area.distance(other.area) == 0
    }
}

/// What a patch of colour is taken for.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    /// Wall or floor, by how dark it is.
    Ground,
    Mark,
    Route,
    Wall,
}

#[derive(Clone)]
pub(super) struct Marks {
    pub all: Vec<Mark>,
    /// Whether the ends are drawn as in our own pictures.
    pub are_ours: bool,
    pub has_drawn_route: bool,
    /// Whether much that is neither has a strong colour.
    pub has_coloured_ground: bool,
    regions: Regions,
    /// That of each region.
    meanings: Vec<Meaning>,
}

impl Marks {
    pub async fn find(
        colours: &Plane<Rgb>,
        tones: &Tones,
        palette: &Palette,
        is_photograph: bool,
    ) -> Self {
        let colour_at = |pixel| if is_photograph { vivid(colours[pixel]) } else { colours[pixel] };
        let (mut dark, mut light, mut dark_area) = (0, 0, None::<Area>);
        let hues = Plane::from_fn(colours.size(), |pixel| {
            let hue = match palette.role_at(pixel) {
                Some(Role::Start) => Some(Hue::NamedStart),
                Some(Role::Goal) => Some(Hue::NamedGoal),
                Some(_) => None,
                None => Hue::of(colour_at(pixel), TINTED),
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
                let run = columns.map(|x| colour_at([x, y])).chain([strongest[region]]);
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
        // What runs out of a photograph is beside the page, as a wooden table is.
        let is_on_page = |it: &Mark| !is_photograph || colours.area().margin_round(it.area) > 0;
        let blobs: Vec<Mark> = blobs.filter(is_on_page).collect();

        let (whole, mut meanings) = (colours.area(), vec![Meaning::Ground; regions.all.len()]);
        let (mut all, mut has_drawn_route) = (Vec::new(), false);
        let walls = light.min(dark);
        let is_compact = |it: &Mark| {
            let length = it.area.longest();
            length <= (whole.longest() / MARKS_IN_A_SIDE).max(2)
                && length <= LONGEST_MARK * it.area.shortest()
                || THIN_MARKS_IN_A_SIDE * length <= whole.longest()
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
            if are_marks || are_lines {
                let meaning = if are_marks { Meaning::Mark } else { Meaning::Route };
                own().for_each(|it| meanings[it.region] = meaning);
            }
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
        let own_colours = [OUR_START_COLOUR, OUR_GOAL_COLOUR];
        if own_colours.iter().all(|&own| all.iter().any(|it: &Mark| it.is_like(own))) {
            all.retain(|it| it.hue != Hue::Red);
        }
        let are_ours = own_colours.iter().all(|own| all.iter().any(|it| it.colour == *own));
        // A blurred mark may have patches of two hues.
        if !palette.is_exact && all.len() <= MOST_PATCHES {
            let patches = all.clone();
            all.retain(|it| !patches.iter().any(|other| it.is_part_of(other)));
        }
        let ground = regions.all.iter().zip(&meanings).filter(|it| *it.1 == Meaning::Ground);
        let has_coloured_ground = 100 * ground.map(|it| it.0.size).sum::<usize>() > walls;
        Self { all, are_ours, has_drawn_route, has_coloured_ground, regions, meanings }
    }

    /// Takes marks and routes out of the ink, and puts coloured walls in.
    pub async fn apply(&self, ink: &mut Plane<bool>) {
        let is_wall = |region: usize| match self.meanings[region] {
            Meaning::Ground => None,
            meaning => Some(meaning == Meaning::Wall),
        };
        self.regions.paint(ink, is_wall).await;
    }

    /// Those of the marks and routes, in a picture of this size.
    pub async fn pixels(&self, size: Pixel) -> Plane<bool> {
        let mut pixels = Plane::filled(size, false);
        let is_drawn_on = |it: usize| matches!(self.meanings[it], Meaning::Mark | Meaning::Route);
        self.regions.paint(&mut pixels, |it| Some(is_drawn_on(it))).await;
        pixels
    }

    /// All but the marks. One that is only a few thin lines is a piece of wall too.
    pub fn take_colour_for_walls(&mut self) {
        let is_sparse = |it: &mut Mark| 100 * it.size < MARK_FILL_PERCENT * it.area.pixels();
        for mark in self.all.extract_if(.., is_sparse) {
            self.meanings[mark.region] = Meaning::Wall;
        }
        let others = self.meanings.iter_mut().filter(|it| **it != Meaning::Mark);
        others.for_each(|it| *it = Meaning::Wall);
        self.has_drawn_route = false;
    }

    /// Takes the marks of a hue for part of the maze after all. Says whether there were any.
    pub fn keep_as_ink(&mut self, hue: Hue) -> bool {
        let count = self.all.len();
        for mark in self.all.extract_if(.., |mark| mark.hue == hue) {
            self.meanings[mark.region] = Meaning::Ground;
        }
        self.all.len() < count
    }
}
