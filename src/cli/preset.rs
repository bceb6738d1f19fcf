//! What `--preset` names: a recipe for a maze, or a graph.

use crate::graph::Example;
use crate::maze::names::named;
use crate::teach::Preset;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum AnyPreset {
    Maze(Preset),
    Graph(Example),
}

named!(AnyPreset, "preset");

impl AnyPreset {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Preset::all().map(Self::Maze).chain(Example::all().map(Self::Graph))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Maze(preset) => preset.name(),
            Self::Graph(example) => example.name(),
        }
    }
}
