//! What can be done to a maze after its generator, in the order that it is done.

mod blocks;
mod braid;
mod extra;
mod loops;
mod mud;
mod portals;

use extra::Extra;
pub(super) use extra::share;

/// An extra's index here picks its random number stream, so new ones go at the end.
pub(super) const EXTRAS: [Extra; 5] =
    [braid::EXTRA, loops::EXTRA, blocks::EXTRA, mud::EXTRA, portals::EXTRA];
