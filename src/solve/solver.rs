//! Choosing and tuning a solver, and running it to the end.

use std::fmt;
use std::str::FromStr;

use super::table::TABLE;
use super::{
    Conventions, Heuristic, Method, MoveOrder, NewSearch, Refusal, Revisit, Solution, SolverSpec,
    Ties, Tuning, run_to_end,
};
#[cfg(any(test, feature = "cli"))]
use super::{Memory, Promise};
use crate::maze::names::{UnknownName, lookup};
use crate::maze::{Maze, slices};

/// A search algorithm, with its heuristic and weight if it takes them. The default is `astar`.
///
/// Use a constant such as [`Solver::JPS`], or parse one from `NAME`,
/// `NAME:HEURISTIC` or `NAME:HEURISTIC:WEIGHT`. A course's conventions may
/// follow, each after a colon: `newest`, `oldest` or `alphabetical` for ties, an order of neighbours
/// such as `up.right.down.left`, `cheaper` to reopen nodes or `always` for tree search, and for
/// `bfs`, `early-goal`.
///
/// ```
/// use mazewright::{Maze, Solver};
///
/// let field = Maze::from_tiles(40, 40, |_| false)?;
/// let solution = "astar:manhattan".parse::<Solver>()?.solve(&field)?;
/// assert_eq!(solution.route().map(|route| route.moves()), Some(78));
/// assert_eq!(solution.expanded(), 79);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq)]
pub struct Solver {
    index: usize,
    pub(crate) heuristic: Heuristic,
    pub(crate) weight: f64,
    pub(crate) conventions: Conventions,
}

/// Why text names no solver, or a weight cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SolverError {
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("a weight is a number from 0 to {most}, not {0}", most = Solver::MAX_WEIGHT)]
    Weight(String),
    #[error("{0} takes no heuristic or weight")]
    NotTunable(&'static str),
    #[error("{0} cannot follow the convention {1}")]
    Convention(&'static str, String),
}

#[allow(missing_docs, reason = "each is the solver of that name, untuned")]
impl Solver {
    pub const DFS: Self = Self::named("dfs");
    pub const ASTAR: Self = Self::named("astar");
    pub const BFS: Self = Self::named("bfs");
    pub const DIJKSTRA: Self = Self::named("dijkstra");
    pub const GREEDY: Self = Self::named("greedy");
    pub const BI_BFS: Self = Self::named("bi-bfs");
    pub const BI_ASTAR: Self = Self::named("bi-astar");
    pub const JPS: Self = Self::named("jps");
    pub const TREMAUX: Self = Self::named("tremaux");
    pub const DEAD_END: Self = Self::named("dead-end");
    pub const WALL_FOLLOWER: Self = Self::named("wall-follower");
    pub const IDS: Self = Self::named("ids");
    pub const IDA_STAR: Self = Self::named("ida-star");
    pub const UCS: Self = Self::named("ucs");
}

impl Solver {
    pub(crate) const MAX_WEIGHT: f64 = 1000.0;
    /// Where the game stops iterative deepening. That can take billions of steps, and each costs
    /// about 100 bytes to replay.
    #[cfg(feature = "cli")]
    pub(crate) const MOST_STEPS_IN_PASSES: u64 = 1_000_000;

    const fn at(index: usize) -> Self {
        let Tuning { heuristic, weight, conventions } = Tuning::DEFAULT;
        Self { index, heuristic, weight, conventions }
    }

    /// For constants, where a name that is not in the table does not compile.
    const fn named(name: &str) -> Self {
        let mut index = 0;
        while !TABLE[index].name.eq_ignore_ascii_case(name) {
            index += 1;
        }
        Self::at(index)
    }

    /// Every solver, untuned.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TABLE.len()).map(Self::at)
    }

    /// The algorithm's name, as the command line and links use it.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// Sets the heuristic of `astar`, `bi-astar`, `greedy` or `ida-star`. Others stay as they are.
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        if self.is_tunable() { Self { heuristic, ..self } } else { self }
    }

    /// Multiplies the heuristic of those same solvers by 0 to 1000.
    pub fn with_weight(self, weight: f64) -> Result<Self, SolverError> {
        if !(0.0..=Self::MAX_WEIGHT).contains(&weight) {
            return Err(SolverError::Weight(weight.to_string()));
        }
        Ok(if self.is_tunable() { Self { weight, ..self } } else { self })
    }

    /// Follows those of the `conventions` that it can, where it has none of its own.
    pub(crate) fn following(self, conventions: Conventions) -> Self {
        let (Conventions { ties, order, early_goal, revisit }, spec) =
            (self.conventions.or(conventions), self.spec());
        let conventions = Conventions {
            ties: ties.filter(|&ties| {
                spec.takes_ties || (ties == Ties::Alphabetical && self.searches_any_space())
            }),
            order: if spec.takes_move_order { order } else { MoveOrder::default() },
            early_goal: early_goal && spec.takes_early_goal,
            revisit: revisit.filter(|revisit| match revisit {
                Revisit::Never => false,
                Revisit::Cheaper => spec.takes_reopening,
                Revisit::Always => self.searches_any_space(),
            }),
        };
        Self { conventions, ..self }
    }

    /// Whether it follows any of these, if it is given them.
    pub(crate) fn can_follow(self, conventions: Conventions) -> bool {
        self.untuned().following(conventions) != self.untuned()
    }

    /// The same, with none but these.
    pub(crate) fn with_conventions(self, conventions: Conventions) -> Self {
        Self { conventions: Conventions::NONE, ..self }.following(conventions)
    }

    /// The same, with this rule for revisiting if it can follow it.
    #[cfg(feature = "game")]
    pub(crate) fn revisiting(self, revisit: Option<Revisit>) -> Self {
        self.with_conventions(Conventions { revisit, ..self.conventions })
    }

    /// Searches `maze` from its start until a goal is reached, or none can be.
    pub fn solve(self, maze: &Maze) -> Result<Solution, Refusal> {
        slices::finish(self.solve_in_slices(maze))
    }

    pub(crate) async fn solve_in_slices(self, maze: &Maze) -> Result<Solution, Refusal> {
        self.solve_while(maze, |_| true).await
    }

    /// The same. Before each pause it tells `goes_on` how many cells it has expanded, and gives up
    /// if the answer is no.
    pub(crate) async fn solve_while(
        self,
        maze: &Maze,
        goes_on: impl Fn(u64) -> bool,
    ) -> Result<Solution, Refusal> {
        if self.conventions.revisit.is_some() {
            return self.solve_revisiting(maze, goes_on).await;
        }
        let mut search = self.begin(maze)?.search;
        let run = |times, steps: &mut _| (search.run(maze, times, steps), search.peak_open());
        Ok(run_to_end(run, u64::MAX, goes_on).await)
    }

    /// A search to run a step at a time.
    pub(crate) fn begin(self, maze: &Maze) -> Result<NewSearch, Refusal> {
        self.check(maze)?;
        Ok(self.begin_unchecked(maze))
    }

    /// For a maze that has passed [`check`](Self::check).
    pub(super) fn begin_unchecked(self, maze: &Maze) -> NewSearch {
        match self.spec().method {
            Method::OnMazes(begin) => begin(maze, &self.tuning()),
            method => method.begin_in(maze, &self.tuning()).expect("it searches any space"),
        }
    }

    /// Whether it can [`begin`](Self::begin).
    pub(crate) fn check(self, maze: &Maze) -> Result<(), Refusal> {
        if self.conventions.revisit.is_some() {
            return Err(Refusal::Revisits);
        }
        self.check_on_grid(maze)
    }

    pub(crate) fn check_on_grid(self, maze: &Maze) -> Result<(), Refusal> {
        if !self.conventions.order.is_usual() && !maze.grid().is_square() {
            return Err(Refusal::OrderNeedsSquares);
        } else if self.heuristic == Heuristic::Farthest {
            return Err(Refusal::FarthestNeedsCollecting);
        }
        (self.spec().check)(maze)
    }

    /// What the algorithm promises when it is untuned.
    #[cfg(any(test, feature = "cli"))]
    pub(crate) fn promise(self) -> Promise {
        self.spec().promise
    }

    #[cfg(any(test, feature = "cli"))]
    pub(crate) fn memory(self) -> Memory {
        self.spec().memory
    }

    /// Whether it may enter a cell many times, so that there can be more steps than cells.
    #[cfg(feature = "game")]
    pub(crate) fn revisits_cells(self) -> bool {
        matches!(self.memory(), Memory::Passes | Memory::Chalk | Memory::Nothing)
    }

    pub(crate) fn is_tunable(self) -> bool {
        self.spec().tunable
    }

    /// Whether a closer guess makes it quicker and leaves its route as cheap.
    pub(super) fn gains_from_landmarks(self) -> bool {
        [Self::ASTAR, Self::JPS].contains(&self.with_conventions(Conventions::NONE))
    }

    pub(crate) fn tuning(self) -> Tuning {
        Tuning { heuristic: self.heuristic, weight: self.weight, conventions: self.conventions }
    }

    pub(crate) fn untuned(self) -> Self {
        Self::at(self.index)
    }

    pub(super) fn spec(self) -> &'static SolverSpec {
        &TABLE[self.index]
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::ASTAR
    }
}

impl FromStr for Solver {
    type Err = SolverError;

    fn from_str(text: &str) -> Result<Self, SolverError> {
        let mut parts = text.split(':');
        let mut solver = lookup("solver", parts.next().unwrap_or(""), Self::all(), Self::name)?;
        let mut tuning = Vec::new();
        for part in parts {
            match Conventions::from_word(part) {
                Some(Conventions { revisit: Some(Revisit::Never), .. } | Conventions::NONE) => {}
                Some(wanted) if solver.can_follow(wanted) => solver = solver.following(wanted),
                Some(_) => return Err(SolverError::Convention(solver.name(), part.into())),
                None => tuning.push(part),
            }
        }
        let tuning = (!tuning.is_empty()).then(|| tuning.join(":"));
        let mut parts = tuning.iter().flat_map(|tuning| tuning.splitn(2, ':'));
        if let Some(heuristic) = parts.next() {
            if !solver.is_tunable() {
                return Err(SolverError::NotTunable(solver.name()));
            }
            solver = solver.with_heuristic(heuristic.parse()?);
        }
        match parts.next() {
            Some(weight) => solver.with_weight(
                weight.trim().parse().map_err(|_| SolverError::Weight(weight.into()))?,
            ),
            None => Ok(solver),
        }
    }
}

/// The shortest text that parses back to the same solver.
impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, Self { heuristic, weight, .. }) = (self.name(), *self);
        let tuned = match heuristic {
            _ if weight != 1.0 => format!("{name}:{heuristic}:{weight}"),
            Heuristic::Auto => name.into(),
            _ => format!("{name}:{heuristic}"),
        };
        f.pad(&self.conventions.words().fold(tuned, |text, word| format!("{text}:{word}")))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
