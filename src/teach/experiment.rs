//! Experiments: a fixed problem and two solvers, which show one thing.

use strum::VariantArray;

use super::preset::Preset;
use crate::generate::{Generator, Recipe};
use crate::graph::Example;
use crate::maze::names::named;
use crate::maze::{Cell, Maze, Terrain};
use crate::problem::{OwnHeuristic, Problem};
use crate::solve::{Heuristic, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Experiment {
    Loops,
    OpenField,
    Mud,
    Trap,
    NoRoute,
    Romania,
    /// A route through every goal.
    Yarn,
    /// Find the admissible h with which A* expands the fewest cells.
    Challenge,
}

named!(Experiment, "experiment");

const MUD: [&str; 13] = [
    ".....................",
    ".....................",
    ".....................",
    ".........~~~.........",
    ".......~~~~~~~.......",
    "......~~~~~~~~~......",
    "......~~~~~~~~~......",
    "......~~~~~~~~~......",
    "......~~~~~~~~~......",
    ".......~~~~~~~.......",
    "........~~~~~........",
    ".....................",
    ".....................",
];

/// Every cell of the winding way looks nearer to the goal than the way round does.
const TRAP: [&str; 13] = [
    ".....................",
    ".....................",
    "...################..",
    "...#.....#.....#..#..",
    "...#..#..#..#..#..#..",
    "...#..#..#..#..#..#..",
    "......#..#..#..#.....",
    "...#..#..#..#..#..#..",
    "...#..#..#..#..#..#..",
    "...#..#.....#.....#..",
    "...################..",
    ".....................",
    ".....................",
];

/// No move costs under 2, and those near the goal cost 4. The usual heuristics know neither.
const CHALLENGE: [&str; 9] = [
    "22222222222222",
    "22222222222444",
    "22222#22224444",
    "22222#22244444",
    "22222#22244444",
    "22222#22244444",
    "22222#22224444",
    "22222222222444",
    "22222222222222",
];

impl Experiment {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&earlier| earlier != self).nth(1)
    }

    pub fn solvers(self) -> [Solver; 2] {
        match self {
            Self::Loops | Self::NoRoute => [Solver::DFS, Solver::ASTAR],
            Self::OpenField => [Solver::BFS, Solver::ASTAR],
            Self::Mud => [Solver::BFS, Solver::DIJKSTRA],
            Self::Trap | Self::Romania => [Solver::GREEDY, Solver::ASTAR],
            Self::Yarn => [Solver::UCS, Solver::ASTAR],
            Self::Challenge => [Solver::ASTAR.with_heuristic(Heuristic::Manhattan), Solver::ASTAR],
        }
    }

    pub fn problem(self) -> Problem {
        let generated = |recipe: Recipe| recipe.generate().expect("the recipe is valid");
        let (mut maze, start, goal) = match self {
            Self::Loops => {
                let recipe = Recipe::new(Generator::WALK_JUMP, 21, 14, 24).with_loops(20);
                (generated(recipe), Cell::new(4, 3), Cell::new(17, 10))
            }
            Self::OpenField => {
                let recipe = Recipe::new(Generator::EMPTY, 21, 13, 0);
                (generated(recipe), Cell::new(6, 6), Cell::new(17, 6))
            }
            Self::Mud => (tiles(&MUD), Cell::new(2, 6), Cell::new(18, 6)),
            Self::Trap => (tiles(&TRAP), Cell::new(1, 6), Cell::new(19, 6)),
            Self::NoRoute => return generated(Preset::CatAndFish.recipe(19)).into(),
            Self::Romania => return Example::Romania.graph().into(),
            Self::Yarn => {
                let mut maze = generated(Recipe::new(Generator::KRUSKAL, 13, 9, 3).with_loops(25));
                let goals = [(1, 1), (5, 0), (11, 1), (12, 6), (8, 7), (3, 8), (0, 5)];
                let goals = maze.set_goals(goals.map(|(x, y)| Cell::new(x, y)));
                goals.and(maze.set_start(Cell::new(6, 4))).expect("every cell is open");
                return Problem { collects: true, ..maze.into() };
            }
            Self::Challenge => (tiles(&CHALLENGE), Cell::new(1, 4), Cell::new(12, 4)),
        };
        maze.set_start(start).and(maze.set_goals([goal])).expect("both ends are open");
        let formula = (self == Self::Challenge).then(|| "0".parse().expect("it is a formula"));
        Problem { own_h: OwnHeuristic { formula, ..OwnHeuristic::default() }.into(), ..maze.into() }
    }
}

fn tiles(rows: &[&str]) -> Maze {
    let cost = |cell: Cell| match rows[cell.y as usize].as_bytes()[cell.x as usize] {
        b'#' => None,
        b'~' => Some(Terrain::MUD.cost()),
        digit @ b'2'..=b'9' => Some(digit - b'0'),
        _ => Some(1),
    };
    Maze::from_costs(rows[0].len() as u32, rows.len() as u32, cost).expect("the size is valid")
}

#[cfg(test)]
mod tests {
    use super::Experiment;
    use crate::maze::{Dir, Maze, slices};
    use crate::problem::{OwnHeuristic, Problem};
    use crate::solve::{Conventions, MoveOrder, Outcome, Route, Solution, Solver, Ties};

    /// What its two solvers do under each set of conventions that a course can choose.
    fn runs(experiment: Experiment) -> Vec<[Solution; 2]> {
        let (problem, dirs) = (experiment.problem(), [Dir::UP, Dir::RIGHT, Dir::DOWN, Dir::LEFT]);
        let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| dirs[code >> shift & 3]));
        let orders = orders.filter(|order| dirs.iter().all(|dir| order.contains(dir)));
        let mut runs = Vec::new();
        for order in orders.map(|order| MoveOrder::of(&order)).chain([MoveOrder::default()]) {
            for ties in Ties::all().map(Some).chain([None]) {
                for early_goal in [false, true] {
                    let course = Conventions { ties, order, early_goal, revisit: None };
                    let solve = |solver: Solver| {
                        slices::finish(problem.solve(solver.following(course))).unwrap()
                    };
                    runs.push(experiment.solvers().map(solve));
                }
            }
        }
        runs
    }

    fn maze(experiment: Experiment) -> Maze {
        Maze::clone(experiment.problem().map.maze().unwrap())
    }

    fn as_set(experiment: Experiment) -> [Solution; 2] {
        experiment.solvers().map(|it| slices::finish(experiment.problem().solve(it)).unwrap())
    }

    #[test]
    fn in_romania_greedy_takes_a_longer_road_and_for_yarn_astar_expands_far_fewer_states() {
        assert_eq!(as_set(Experiment::Romania).map(|it| route(&it).cost()), [450.0, 418.0]);
        let [ucs, astar] = as_set(Experiment::Yarn);
        assert!(
            route(&ucs).cost() == route(&astar).cost() && ucs.expanded() > 20 * astar.expanded()
        );
    }

    #[test]
    fn the_challenge_has_ever_better_formulas_that_are_admissible() {
        let expanded = |formula: &str| {
            let own = OwnHeuristic { formula: formula.parse().ok(), ..OwnHeuristic::default() };
            let problem = Problem { own_h: own.into(), ..Experiment::Challenge.problem() };
            assert!(slices::finish(problem.assess(Solver::ASTAR)).is_admissible(), "{formula}");
            slices::finish(problem.solve(Solver::ASTAR)).unwrap().expanded()
        };
        let counts =
            ["0", "dx + dy", "2 * (dx + dy)", "2 * (dx + dy) + 2 * min(dx + dy, 4)"].map(expanded);
        assert!(counts.is_sorted_by(|earlier, later| earlier > later), "{counts:?}");
    }

    fn route(solution: &Solution) -> &Route {
        solution.route().unwrap()
    }

    #[test]
    fn with_loops_dfs_wanders_and_astar_finds_a_shortest_route() {
        let shortest = Solver::BFS.solve(&maze(Experiment::Loops)).unwrap();
        for [dfs, astar] in runs(Experiment::Loops) {
            assert_eq!(route(&astar).moves(), route(&shortest).moves());
            assert!(route(&dfs).moves() >= 2 * route(&astar).moves());
        }
    }

    #[test]
    fn in_an_open_field_astar_expands_only_its_straight_route_and_bfs_spreads() {
        for [bfs, astar] in runs(Experiment::OpenField) {
            assert!(route(&astar).cells().all(|cell| cell.y == 6));
            assert_eq!(astar.expanded(), route(&astar).cells().count() as u64);
            assert!(bfs.expanded() > 10 * astar.expanded());
        }
    }

    #[test]
    fn bfs_crosses_the_mud_in_fewer_moves_and_pays_more_than_dijkstra_which_goes_round() {
        let maze = maze(Experiment::Mud);
        let is_dry = |route: &Route| route.cells().all(|cell| maze.cost(cell) == Some(1));
        for [bfs, dijkstra] in runs(Experiment::Mud) {
            let (across, round) = (route(&bfs), route(&dijkstra));
            assert!(!is_dry(across) && is_dry(round));
            assert!(across.moves() < round.moves() && across.cost() > 2.0 * round.cost());
        }
    }

    #[test]
    fn greedy_takes_the_winding_way_and_astar_the_shorter_one_round_it() {
        let goes_round = |route: &Route| route.cells().any(|cell| [1, 11].contains(&cell.y));
        for [greedy, astar] in runs(Experiment::Trap) {
            assert!(!goes_round(route(&greedy)) && goes_round(route(&astar)));
            assert!(route(&astar).moves() < route(&greedy).moves());
        }
    }

    #[test]
    fn with_no_route_both_expand_every_cell_that_they_can_reach() {
        let reachable = Solver::BFS.solve(&maze(Experiment::NoRoute)).unwrap().expanded();
        for run in runs(Experiment::NoRoute).iter().flatten() {
            assert_eq!((run.outcome(), run.expanded()), (&Outcome::NoPath, reachable));
        }
    }
}
