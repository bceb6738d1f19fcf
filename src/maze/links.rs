//! Links: moves between cells that do not touch.

use super::{Dir, Dirs, Id, Link, Maze};

impl Maze {
    pub(crate) fn has_links(&self) -> bool {
        !self.portals.is_empty() || self.tunnel_count() > 0
    }

    /// The directions of the links that leave a cell.
    #[inline(always)]
    pub(crate) fn links_from(&self, from: Id) -> Dirs {
        self.tunnel_sides(from).under().with_if(Dir::PORTAL, self.has_portal(from))
    }

    /// The cells that those lead to.
    pub(crate) fn linked_ids(&self, from: Id) -> impl Iterator<Item = Id> {
        self.links_from(from).into_iter().map(move |link| self.far_end(from, link))
    }

    /// The kind of link that joins two cells, if one does.
    pub(crate) fn link_between(&self, from: Id, to: Id) -> Option<Link> {
        self.links_from(from).into_iter().find(|&link| self.far_end(from, link) == to)?.link()
    }

    /// Whether the move from one cell to the other is a leap, with no line to draw or walk along.
    pub(crate) fn is_leap(&self, from: Id, to: Id) -> bool {
        self.link_between(from, to) == Some(Link::Portal)
    }

    #[inline(never)]
    pub(super) fn far_end(&self, from: Id, link: Dir) -> Id {
        match link {
            Dir::PORTAL => self.partners[&from],
            tunnel => self.grid.beyond_bridge(from, tunnel),
        }
    }
}
