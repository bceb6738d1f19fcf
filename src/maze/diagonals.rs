//! The rules for diagonal moves.

use super::names::{named, variant_names};

/// When a diagonal move is allowed. A *way round* is the two straight moves that pass the corner
/// on one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagonals {
    /// Never.
    #[default]
    Never,
    /// When both ways round are open.
    NoCorners,
    /// When at least one way round is open.
    OneCorner,
    /// As `OneCorner`, and also between two solid tiles that touch at that corner.
    Squeeze,
}

variant_names!(Diagonals {
    Never => "never",
    NoCorners => "no-corners",
    OneCorner => "one-corner",
    Squeeze => "squeeze",
});

named!(Diagonals, "diagonal rule");

impl Diagonals {
    /// Every rule, strictest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Never, Self::NoCorners, Self::OneCorner, Self::Squeeze].into_iter()
    }

    /// The name that the command line and files use.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
