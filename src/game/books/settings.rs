//! What a user has chosen for a puzzle book.

use std::ops::RangeInclusive;

use crate::export::book::{Layout, Levels, RISING, ReadyBook};
use crate::export::corridor;
use crate::game::prelude::*;

pub(super) const WORKSHEET_MAZES: RangeInclusive<u32> = 1..=100;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct BookSettings {
    pub worksheet_mazes: u32,
    pub book: BookChoices,
}

impl Default for BookSettings {
    fn default() -> Self {
        Self { worksheet_mazes: 6, book: default() }
    }
}

impl Settings for BookSettings {
    fn within_limits(self) -> Self {
        Self {
            worksheet_mazes: clamp_to(self.worksheet_mazes, WORKSHEET_MAZES),
            book: self.book.within_limits(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct BookChoices {
    /// `None` for mazes like the one on the board.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub ready: Option<ReadyBook>,
    /// The difficulty of the first maze and of the last, or `None` to take mazes as they come.
    pub levels: Option<[u8; 2]>,
    pub mix_shapes: bool,
    pub per_page: u8,
    pub name_line: bool,
    pub page_numbers: bool,
    /// In millimetres, if it was chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corridor: Option<f32>,
}

impl Default for BookChoices {
    fn default() -> Self {
        let Layout { per_page, name_line, page_numbers, corridor } = Layout::default();
        Self {
            ready: None,
            levels: None,
            mix_shapes: false,
            per_page,
            name_line,
            page_numbers,
            corridor,
        }
    }
}

impl BookChoices {
    pub const RISING: [u8; 2] = [RISING.start().level(), RISING.end().level()];

    pub fn layout(self) -> Layout {
        let Self { per_page, name_line, page_numbers, corridor, .. } = self;
        let corridor = corridor.or(self.ready.and_then(|ready| ready.layout().corridor));
        Layout { per_page, name_line, page_numbers, corridor }
    }

    /// With the pages that its ready-made book has, if it is one, and the usual corridors.
    pub fn with_usual_layout(self) -> Self {
        let Layout { per_page, name_line, page_numbers, .. } =
            self.ready.map_or(self.layout(), ReadyBook::layout);
        Self { per_page, name_line, page_numbers, corridor: None, ..self }
    }

    pub fn difficulties(self) -> Option<Levels> {
        let [first, last] = self.levels?.map(Difficulty::new);
        Some(first?..=last?).filter(|levels| !levels.is_empty())
    }

    fn within_limits(self) -> Self {
        let per_page = if Layout::PER_PAGE.contains(&self.per_page) { self.per_page } else { 1 };
        let corridor = self.corridor.map(|width| width.clamp(corridor::FINEST, corridor::WIDEST));
        Self { per_page, corridor, levels: self.difficulties().and(self.levels), ..self }
    }
}
