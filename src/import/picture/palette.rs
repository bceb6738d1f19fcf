//! The few colours that a picture is made of, which a legend can name.

use super::tones::{Rgb, lightness};
use crate::document::{Legend, Role, Symbol, SymbolUse};
use crate::import::plane::Plane;
use crate::maze::slices;

/// A picture with more has blends or noise, and its colours are gathered into at most so many.
const MOST_COLOURS: usize = 24;
/// Colours that are nearer than this look like one, after compression.
const SAME_COLOUR: f32 = 64.0;
/// A pixel is on no edge if its green is nearer than this to that of its neighbours.
const FLAT_TOLERANCE: u8 = 24;
/// A blend lies between colours that each have over this percentage of its own pixels.
const BLENDED_COUNT_PERCENT: usize = 10;
/// The way from one of those to the other is less than this much longer through the blend.
const MOST_BLEND_DETOUR: f32 = SAME_COLOUR / 3.0;

pub(super) struct Palette {
    /// The most frequent first.
    pub colours: Vec<Rgb>,
    /// Whether it has no others.
    pub is_exact: bool,
    /// What the legend says of each.
    pub roles: Vec<Option<Role>>,
    /// Which of them each pixel is.
    pub places: Plane<u8>,
    /// Those in the legend that the picture lacks.
    pub unused: Vec<Symbol>,
}

fn distance(one: Rgb, other: Rgb) -> f32 {
    let squares = one.iter().zip(other).map(|(one, other)| f32::from(one.abs_diff(other)).powi(2));
    squares.sum::<f32>().sqrt()
}

fn nearest(colours: &[Rgb], to: Rgb) -> usize {
    (0..colours.len()).min_by_key(|&index| distance(colours[index], to) as u32).unwrap_or(0)
}

/// The colour with only the five highest bits of each part.
fn bin(colour: Rgb) -> usize {
    colour.iter().fold(0, |bin, &part| bin << 5 | usize::from(part >> 3))
}

impl Palette {
    pub async fn of(pixels: &Plane<Rgb>, legend: &Legend) -> Self {
        let exact = exact_colours(pixels).await;
        let is_exact = exact.is_some();
        let (colours, places) = match exact {
            Some(colours) => {
                let place = |colour| colours.iter().position(|&it| it == colour).unwrap_or(0) as u8;
                let places = pixels.map(place).await;
                (colours, places)
            }
            None => {
                let (colours, mut known) = (main_colours(pixels).await, vec![None; 1 << 15]);
                let place = |it| *known[bin(it)].get_or_insert_with(|| nearest(&colours, it) as u8);
                let places = pixels.map(place).await;
                (colours, places)
            }
        };
        let (mut roles, mut unused) = (vec![None; colours.len()], Vec::new());
        for (symbol, &role) in legend.0.iter().filter(|(symbol, _)| **symbol != Symbol::Other) {
            let found = match *symbol {
                Symbol::Colour(named) => Some((nearest(&colours, named), named)),
                _ => None,
            };
            match found.filter(|&(place, named)| distance(colours[place], named) <= SAME_COLOUR) {
                Some((place, named)) if roles[place].is_none() || colours[place] == named => {
                    roles[place] = Some(role)
                }
                Some(_) => {}
                None => unused.push(symbol.clone()),
            }
        }
        roles.iter_mut().for_each(|role| *role = role.or(legend.0.get(&Symbol::Other).copied()));
        Self { colours, is_exact, roles, places, unused }
    }

    pub fn place_of(&self, colour: Rgb) -> usize {
        nearest(&self.colours, colour)
    }

    pub fn role_at(&self, pixel: [usize; 2]) -> Option<Role> {
        self.roles[usize::from(self.places[pixel])]
    }

    /// Whether the walls are light, if the legend names either of the two main colours.
    pub fn has_light_walls(&self) -> Option<bool> {
        let (&[one, other, ..], &[first, second, ..]) = (&self.colours[..], &self.roles[..]) else {
            return None;
        };
        match if lightness(one) < lightness(other) { [first, second] } else { [second, first] } {
            [Some(Role::Wall), _] | [_, Some(Role::Floor)] => Some(false),
            [_, Some(Role::Wall)] | [Some(Role::Floor), _] => Some(true),
            _ => None,
        }
    }

    /// Each colour with its count, and with its role in the legend or else the one that most of its
    /// pixels were given.
    pub async fn uses(&self, ink: &Plane<bool>) -> Vec<SymbolUse> {
        let mut counts = vec![[0; 2]; self.colours.len()];
        for (places, ink) in self.places.rows().zip(ink.rows()) {
            places
                .iter()
                .zip(ink)
                .for_each(|(&place, &ink)| counts[usize::from(place)][usize::from(ink)] += 1);
            slices::pause().await;
        }
        let all = self.colours.iter().zip(&self.roles).zip(counts);
        let uses = all.map(|((&colour, role), [open, walls])| SymbolUse {
            symbol: Symbol::Colour(colour),
            count: open + walls,
            role: role.or(Some(if walls > open { Role::Wall } else { Role::Floor })),
        });
        uses.collect()
    }
}

/// All of them, if they are few.
async fn exact_colours(pixels: &Plane<Rgb>) -> Option<Vec<Rgb>> {
    let mut counts: Vec<(usize, Rgb)> = Vec::new();
    for row in pixels.rows() {
        for &colour in row {
            match counts.iter().position(|it| it.1 == colour) {
                Some(place) => counts[place].0 += 1,
                None if counts.len() == MOST_COLOURS => return None,
                None => counts.push((1, colour)),
            }
        }
        slices::pause().await;
    }
    counts.sort_unstable_by(|one, other| other.cmp(one));
    Some(counts.into_iter().map(|(_, colour)| colour).collect())
}

/// Pixels of nearly one colour.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    count: usize,
    /// How many of them are like their neighbours, and so not on an edge.
    flat: usize,
    colour: Rgb,
}

async fn main_colours(pixels: &Plane<Rgb>) -> Vec<Rgb> {
    // With the lead of each bin's colour, in a vote for the one that is most of it.
    let mut bins = vec![(Group::default(), 0); 1 << 15];
    for (y, row) in pixels.rows().enumerate() {
        for (x, &colour) in row.iter().enumerate() {
            let (group, lead) = &mut bins[bin(colour)];
            let is_alike = |pixel| {
                pixels.get(pixel).is_some_and(|it| it[1].abs_diff(colour[1]) < FLAT_TOLERANCE)
            };
            group.colour = if *lead == 0 { colour } else { group.colour };
            group.count += 1;
            group.flat += usize::from(is_alike([x + 1, y]) && is_alike([x, y + 1]));
            *lead += if group.colour == colour { 1 } else { -1 };
        }
        slices::pause().await;
    }
    bins.retain(|(bin, _)| bin.count > 0);
    bins.sort_unstable_by(|one, other| other.cmp(one));
    let mut groups: Vec<Group> = Vec::new();
    for (bin, _) in bins {
        match groups.iter_mut().find(|it| distance(it.colour, bin.colour) <= SAME_COLOUR) {
            Some(group) => {
                (group.count, group.flat) = (group.count + bin.count, group.flat + bin.flat)
            }
            None => groups.push(bin),
        }
    }
    // What lies between two colours, and is found mostly on edges, is only where they meet.
    let is_blend = |own: &Group| {
        let others = || {
            groups
                .iter()
                .filter(|it| *it != own && 100 * it.count > BLENDED_COUNT_PERCENT * own.count)
                .map(|it| it.colour)
        };
        let detour = |a, b| distance(a, own.colour) + distance(own.colour, b) - distance(a, b);
        2 * own.flat < own.count
            && others().any(|one| others().any(|other| detour(one, other) < MOST_BLEND_DETOUR))
    };
    let mut kept: Vec<_> = groups.iter().copied().filter(|it| !is_blend(it)).collect();
    kept.sort_unstable_by(|one, other| other.cmp(one));
    kept.into_iter().take(MOST_COLOURS).map(|group| group.colour).collect()
}
