//! Ready-made recipes, each of which shows one thing well.

use strum::VariantArray;

use crate::generate::{Generator, Recipe};
use crate::maze::names::named;
use crate::maze::{Link, Maze, Shape};
use crate::solve::{Route, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Preset {
    #[strum(serialize = "20x15")]
    Small,
    #[strum(serialize = "30x20")]
    Medium,
    #[strum(serialize = "80x50")]
    Large,
    Blocks,
    CatAndFish,
    Portals,
    Bridges,
    Swamp,
    Hexagons,
    Triangles,
    Circle,
    Heart,
}

named!(Preset, "preset");

impl Preset {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it sets a size and nothing else.
    #[cfg(feature = "game")]
    pub fn is_size(self) -> bool {
        matches!(self, Self::Small | Self::Medium | Self::Large)
    }

    pub fn recipe(self, seed: u64) -> Recipe {
        let recipe = |generator: &str, width, height| {
            Recipe::new(
                generator.parse().expect("presets name real generators"),
                width,
                height,
                seed,
            )
        };
        match self {
            Self::Small => Recipe::new(Generator::default(), 20, 15, seed),
            Self::Medium => Recipe::new(Generator::default(), 30, 20, seed),
            Self::Large => Recipe::new(Generator::default(), 80, 50, seed),
            Self::Blocks => recipe("tile-prim", 20, 20),
            Self::CatAndFish => recipe("obstacles", 16, 12).with_obstacles(60),
            Self::Portals => {
                recipe("backtracker", 30, 20).with_loops(5).with_blocks(10).with_portals(3)
            }
            Self::Bridges => recipe("backtracker", 22, 15).with_weave(60),
            Self::Swamp => recipe("walk-jump", 30, 20).with_loops(30).with_mud(30),
            Self::Hexagons => recipe("backtracker", 24, 18).with_shape(Shape::Hex),
            Self::Triangles => recipe("walk-jump", 37, 15).with_shape(Shape::Triangle),
            Self::Circle => recipe("backtracker", 12, 12).with_shape(Shape::Polar),
            Self::Heart => recipe("walk-jump", 33, 30)
                .with_mask("heart".parse().expect("presets name real masks")),
        }
    }

    /// Tries seeds from `seed` upwards, until the maze shows what the preset is about.
    pub fn telling_recipe(self, seed: u64) -> Recipe {
        let mut recipes = (0..100).map(|later| self.recipe(seed.wrapping_add(later)));
        let found =
            recipes.find(|recipe| recipe.generate().is_ok_and(|maze| self.shows_its_point(&maze)));
        found.unwrap_or(self.recipe(seed))
    }

    /// The solvers that it is about, if it is about a comparison.
    #[cfg(feature = "game")]
    pub fn rivals(self) -> Option<[Solver; 2]> {
        (self == Self::Swamp).then_some([Solver::BFS, Solver::DIJKSTRA])
    }

    fn shows_its_point(self, maze: &Maze) -> bool {
        let route = |solver: Solver| solver.solve(maze).ok()?.route().cloned();
        let takes = |link, route: Route| {
            route.ids().windows(2).any(|pair| maze.link_between(pair[0], pair[1]) == Some(link))
        };
        match self {
            Self::CatAndFish => route(Solver::ASTAR).is_some(),
            Self::Portals => route(Solver::ASTAR).is_some_and(|it| takes(Link::Portal, it)),
            Self::Bridges => route(Solver::ASTAR).is_some_and(|it| takes(Link::Tunnel, it)),
            Self::Swamp => route(Solver::BFS)
                .zip(route(Solver::DIJKSTRA))
                .is_some_and(|(fewest, cheapest)| fewest.moves() < cheapest.moves()),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Preset;

    #[test]
    fn every_preset_shows_its_point_from_any_seed() {
        for preset in Preset::all() {
            for seed in [0, 1, 77, u64::MAX] {
                let maze = preset.telling_recipe(seed).generate().unwrap();
                assert!(preset.shows_its_point(&maze), "{preset} from seed {seed}");
            }
        }
    }
}
