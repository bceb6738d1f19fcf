//! Empty: no walls at all, to draw on or to watch a solver in the open.

use super::{Dice, GeneratorSpec, Progress, Stage};
use crate::maze::Maze;

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::tiling("empty", |_, _| Box::new(Empty))
    .starting_from(Maze::open)
    .taking(|_, _| 0.0)
    .on_any_grid();

pub(super) struct Empty;

impl Stage for Empty {
    fn advance(&mut self, _: &mut Maze, _: &mut Dice) -> Progress {
        Progress::Done
    }
}
