//! What a book's pages hold.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    /// One of [`Layout::PER_PAGE`].
    pub per_page: u8,
    pub name_line: bool,
    pub page_numbers: bool,
}

impl Layout {
    pub const PER_PAGE: [u8; 4] = [1, 2, 4, 6];
}

impl Default for Layout {
    fn default() -> Self {
        Self { per_page: 1, name_line: false, page_numbers: false }
    }
}
