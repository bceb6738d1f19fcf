//! A value for each cell, in pages that are made when they are first written.
//!
//! A browser would spend several frames on clearing one list for a huge maze.

use crate::game::prelude::*;

const PAGE: usize = 512;

pub(crate) struct Paged<T> {
    pages: Vec<Option<Box<[T; PAGE]>>>,
    blank: T,
}

impl<T: Copy> Paged<T> {
    pub fn new(cells: u32, blank: T) -> Self {
        Self { pages: vec![None; (cells as usize).div_ceil(PAGE)], blank }
    }

    #[inline]
    pub fn get(&self, cell: Id) -> T {
        let page = &self.pages[cell as usize / PAGE];
        page.as_ref().map_or(self.blank, |page| page[cell as usize % PAGE])
    }

    /// Gives what it replaced.
    #[inline]
    pub fn replace(&mut self, cell: Id, value: T) -> T {
        let blank = self.blank;
        let page = self.pages[cell as usize / PAGE].get_or_insert_with(|| Box::new([blank; PAGE]));
        std::mem::replace(&mut page[cell as usize % PAGE], value)
    }
}
