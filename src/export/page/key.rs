//! The key at the foot of a page, which says what its bridges, mud, portals and water do, and the
//! task that follows from them.

use tiny_skia::Point;

use super::sheet::{MARGIN, Page};
use crate::export::drawing::samples::Sample;
use crate::export::writer::WriteOptions;
#[cfg(feature = "cli")]
use crate::generate::Recipe;
use crate::generate::lettering;
use crate::maze::{Maze, Terrain, slices};
use crate::teach::Language;

const PICTURE: f32 = 18.0;
const TEXT: f32 = 9.0;
/// Between a picture and its words, and four times as much after those.
const SPACE: f32 = 5.0;

/// What the mazes hold that needs explaining, each with the name of its message.
fn entries(mazes: &[&Maze]) -> Vec<(Sample, &'static str)> {
    let has_ground = |wanted: fn(Terrain) -> bool| {
        let mut cells = mazes.iter().flat_map(|maze| maze.grid().ids().map(|id| maze.terrain(id)));
        cells.find(|&terrain| wanted(terrain)).map(Sample::Ground)
    };
    let numbered = has_ground(|it| it.cost() > 1 && it != Terrain::MUD).map(|it| (it, "key-costs"));
    let has = |test: fn(&Maze) -> bool| mazes.iter().any(|maze| test(maze));
    let entries = [
        has(|maze| maze.tunnel_count() > 0).then_some((Sample::Bridge, "key-bridge")),
        numbered.or_else(|| has_ground(|it| it == Terrain::MUD).map(|it| (it, "key-mud"))),
        has(|maze| !maze.portal_ids().is_empty()).then_some((Sample::Portal, "key-portal")),
        has_ground(|it| it == Terrain::WATER).map(|it| (it, "key-water")),
    ];
    entries.into_iter().flatten().collect()
}

/// What a page asks for. Mud counts for nothing unless that is the cheapest route.
pub(crate) fn task(has_mud: bool, options: &WriteOptions) -> String {
    let message = match (options.cat_and_fish, has_mud) {
        (true, true) => "page-help-the-cat-cheaply",
        (true, false) => "page-help-the-cat",
        (false, true) => "page-disc-to-star-cheaply",
        (false, false) => "page-disc-to-star",
    };
    options.language.message(message, &[])
}

pub(crate) fn has_mud(maze: &Maze) -> bool {
    maze.grid().ids().any(|id| maze.terrain(id).cost() > 1)
}

/// The most room that the key of a recipe's maze takes.
#[cfg(feature = "cli")]
pub(super) fn height_of_key(recipe: &Recipe) -> f32 {
    let entries = [recipe.weave, recipe.mud, recipe.portals].into_iter().filter(|&it| it > 0);
    entries.count().div_ceil(2) as f32 * (PICTURE + SPACE)
}

impl Page {
    /// Takes no room if the mazes need no key.
    pub fn key(&mut self, mazes: &[&Maze], language: Language) {
        let worded = |(sample, message)| (sample, language.message(message, &[]));
        let entries: Vec<(Sample, String)> = entries(mazes).into_iter().map(worded).collect();
        let width_of =
            |(_, text): &(Sample, String)| PICTURE + 5.0 * SPACE + TEXT * lettering::width(text);
        let fits = entries.iter().map(width_of).sum::<f32>() <= self.width();
        for line in entries.chunks(if fits { entries.len().max(1) } else { 2 }).rev() {
            self.bottom -= PICTURE + SPACE;
            let width = line.iter().map(width_of).sum::<f32>() - 4.0 * SPACE;
            let mut corner =
                Point::from_xy(MARGIN + (self.width() - width) / 2.0, self.bottom + SPACE);
            for entry @ (sample, text) in line {
                let picture = slices::finish(sample.draw());
                let scale = PICTURE / picture.width;
                self.drawing.place(picture, scale, corner);
                let start = Point::from_xy(PICTURE + SPACE, PICTURE / 2.0 + 0.36 * TEXT);
                self.drawing.write_from(text, corner + start, TEXT);
                corner.x += width_of(entry);
            }
        }
    }
}
