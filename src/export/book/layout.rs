//! What a book's pages hold, and where their mazes go.

use crate::export::page::{Page, Room, Slot, corridor, has_mud, task};
use crate::export::writer::WriteOptions;
use crate::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    /// One of [`Layout::PER_PAGE`].
    pub per_page: u8,
    pub name_line: bool,
    pub page_numbers: bool,
    /// How wide corridors should be in millimetres, if that was chosen.
    pub corridor: Option<f32>,
}

impl Default for Layout {
    fn default() -> Self {
        Self { per_page: 1, name_line: false, page_numbers: false, corridor: None }
    }
}

impl Layout {
    pub const PER_PAGE: [u8; 4] = [1, 2, 4, 6];

    /// The width of corridors in a maze whose size is left to the page.
    pub fn wanted_corridor(self) -> f32 {
        self.corridor.unwrap_or(corridor::FOR_A_PENCIL)
    }

    /// What a page has for one maze. With `may_turn`, that is either way up.
    pub(super) fn room(self, options: &WriteOptions, may_turn: bool) -> Room {
        let slot = |is_landscape| self.puzzle_page(options, is_landscape, &[], "").1[0];
        let turns = [false].into_iter().chain(may_turn.then_some(true));
        Room {
            slots: turns.map(slot).map(Slot::above_caption).collect(),
            corridor: self.wanted_corridor(),
            has_cat_and_fish: options.cat_and_fish,
            language: options.language,
        }
    }

    pub(super) fn blank_page(
        self,
        options: &WriteOptions,
        is_landscape: bool,
        number: &str,
    ) -> Page {
        let mut page = Page::new(options.paper, is_landscape);
        if self.page_numbers {
            page.footer(number);
        }
        page
    }

    /// A page with all but the mazes themselves, and a slot for each of those.
    pub(super) fn puzzle_page(
        self,
        options: &WriteOptions,
        is_landscape: bool,
        mazes: &[&Maze],
        number: &str,
    ) -> (Page, Vec<Slot>) {
        let mut page = self.blank_page(options, is_landscape, number);
        let name = options.language.message("page-name", &[]);
        // A sheet of several may be cut up, and then each part is another child's.
        let is_shared = self.per_page > 1;
        if self.name_line && !is_shared {
            page.name_line(&name);
        }
        options.printable_title().iter().for_each(|title| page.title(title));
        page.instruction(&task(mazes.iter().any(|maze| has_mud(maze)), options));
        page.key(mazes, options.language);
        let mut slots = slots(&page, self.per_page.into(), is_landscape);
        if self.name_line && is_shared {
            for slot in slots.iter_mut().take(mazes.len().max(1)) {
                *slot = page.name_line_in(*slot, &name);
            }
        }
        (page, slots)
    }
}

/// The room that is left on a page, in so many equal parts.
pub(super) fn slots(page: &Page, count: usize, is_landscape: bool) -> Vec<Slot> {
    let parts = match count {
        1 => [1, 1],
        2 if is_landscape => [2, 1],
        2 => [1, 2],
        more => [2, more / 2],
    };
    (0..count).map(|index| page.slot(index, parts)).collect()
}
