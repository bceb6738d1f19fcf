//! Chooses the size of a maze from the room on a page and the width of its corridors.

use super::corridor::note_if_narrower;
use super::key::height_of_key;
use super::sheet::{POINTS_A_MILLIMETRE, Page, Slot};
use crate::document::WriteError;
use crate::export::drawing::{Scale, reach_of_cat_and_fish};
use crate::export::writer::Paper;
use crate::generate::{BlockText, MaskError, Recipe};
use crate::maze::{Grid, MAX_SIDE, Shape};
use crate::teach::Language;

/// In cells: the outer wall, and what a drawing gains by having a whole size.
const ROUNDING: f32 = 0.2;

/// What a page has for one maze.
pub(crate) struct Room {
    /// One for each way that the page may be turned.
    pub(in crate::export) slots: Vec<Slot>,
    /// The clear width that corridors should have, in millimetres.
    pub(in crate::export) corridor: f32,
    pub(in crate::export) has_cat_and_fish: bool,
    /// Of the notes.
    pub(in crate::export) language: Language,
}

/// A recipe whose size was chosen for a [`Room`].
pub(crate) struct Fitted {
    pub recipe: Recipe,
    /// What was done to a text.
    pub notes: Vec<String>,
    /// The note, if the corridors will be narrower than they should be.
    pub shortfall: Option<String>,
}

impl Room {
    /// A page of its own, on any paper and with all that such a page can have on it. So a puzzle
    /// and its solution are the same maze, whatever their titles and formats.
    pub fn on_any_page(corridor: f32, language: Language) -> Self {
        let slot = |is_landscape| {
            let on = |paper| {
                let mut page = Page::new(paper, is_landscape);
                page.title("");
                page.instruction("");
                page.slot(0, [1, 1])
            };
            Paper::all().map(on).reduce(|one, other| Slot {
                width: one.width.min(other.width),
                height: one.height.min(other.height),
                ..one
            })
        };
        let slots = [false, true].into_iter().filter_map(slot).collect();
        Self { slots, corridor, has_cat_and_fish: true, language }
    }

    /// The recipe with a text as its mask, in the boldest letters that fit.
    pub fn spell(&self, text: &str, recipe: &Recipe) -> Result<Fitted, MaskError> {
        let rooms = self.in_cells(recipe, self.corridor, true);
        let BlockText { mask, size: (width, height), lines, is_thin } =
            BlockText::new(text, recipe.shape, &rooms)?;
        let recipe = Recipe { width, height, mask: Some(mask), ..recipe.clone() };
        let say = |message, lines: &str| self.language.message(message, &[("lines", lines)]);
        let mut notes = Vec::new();
        notes.extend((lines.len() > 1).then(|| say("note-wrapped", &lines.join(" / "))));
        notes.extend(is_thin.then(|| say("note-thin-letters", "")));
        let shortfall = note_if_narrower(
            "note-text-too-long",
            self.widest(&recipe),
            self.corridor,
            self.language,
        );
        Ok(Fitted { recipe, notes, shortfall })
    }

    /// The recipe with as many cells as fit.
    pub fn fill(&self, recipe: &Recipe) -> Result<Fitted, WriteError> {
        let rooms = self.in_cells(recipe, self.corridor, false);
        let sizes = rooms.into_iter().map(|room| largest_size(recipe.shape, room));
        // The first of equals, which is the upright page.
        let (width, height) =
            sizes.rev().max_by_key(|(width, height)| width * height).unwrap_or((1, 1));
        let recipe = Recipe { width, height, ..recipe.clone() };
        recipe.check()?;
        Ok(Fitted { recipe, notes: Vec::new(), shortfall: None })
    }

    /// The widest corridors, up to those that are wanted, with which a text's recipe fits.
    fn widest(&self, recipe: &Recipe) -> f32 {
        const STEP: f32 = 0.99;
        let extent = recipe.grid().map_or([0.0; 2], |grid| grid.extent());
        let fits = |&corridor: &f32| {
            let rooms = self.in_cells(recipe, corridor, true);
            rooms.iter().any(|room| extent[0] <= room[0] && extent[1] <= room[1])
        };
        let widths = std::iter::successors(Some(self.corridor), |width| Some(width * STEP));
        widths.take_while(|width| width.is_normal()).find(fits).unwrap_or(0.0)
    }

    /// The greatest extent that a maze can have in each slot.
    fn in_cells(&self, recipe: &Recipe, corridor: f32, is_text: bool) -> Vec<[f32; 2]> {
        let Ok(grid) = Grid::shaped(recipe.shape, 2, 2, MAX_SIDE) else { return Vec::new() };
        let scale = Scale::roomy_on(grid);
        let cell =
            corridor * POINTS_A_MILLIMETRE * scale.pitch() / scale.corridor(recipe.weave > 0);
        // The margin and the outer wall, and a little for the rounding of a drawing's size.
        let border = (scale.size()[0] as f32 + 2.0) / scale.pitch() - grid.extent()[0];
        let in_slot = |slot: &Slot| {
            let whole = [slot.width, slot.height - height_of_key(recipe)].map(|it| it / cell);
            let longer_side = (!is_text).then_some(whole[0].max(whole[1]));
            let beside = match self.has_cat_and_fish {
                true => border.max(2.0 * reach_of_cat_and_fish(longer_side) + ROUNDING),
                false => border,
            };
            // A text is entered from the side, and other mazes from any side.
            [whole[0] - beside, whole[1] - if is_text { border } else { beside }]
        };
        self.slots.iter().map(in_slot).collect()
    }
}

/// The size, as a recipe states it, of the largest grid within this extent.
fn largest_size(shape: Shape, room: [f32; 2]) -> (u32, u32) {
    let extent = |width: u32, height: u32| {
        let grid = Grid::shaped(shape, width.into(), height.into(), MAX_SIDE);
        grid.map_or([f32::INFINITY; 2], |grid| grid.extent())
    };
    let most =
        |fits: &dyn Fn(u32) -> bool| (3..).take_while(|&side| fits(side)).last().unwrap_or(2);
    if shape == Shape::Polar {
        let rings = most(&|rings| extent(rings, rings)[0] <= room[0].min(room[1]));
        return (rings, rings);
    }
    (most(&|width| extent(width, 2)[0] <= room[0]), most(&|rows| extent(2, rows)[1] <= room[1]))
}
