//! A board of Hedges, and the score that some hedges get on it.

use super::hedge::Hedge;
use super::runs::{Leg, Run, rank};
use crate::adventure::hedge_rules::{HedgeRules, Opponent};
use crate::adventure::pieces::{Breed, Piece, Pieces};
use crate::maze::{Diagonals, Dir, Dirs, Id, Maze, Shape};

/// A board is shown whole, so its cells must stay large enough to point between.
pub(crate) const MOST_CELLS: u32 = 25 * 25;

/// Why a maze cannot be a board.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Unfit {
    TooLarge,
    NoWay,
    /// Rings have no directions that an order could be shown by.
    OrderOnRings,
}

/// The cat is at the maze's goal.
#[derive(Clone)]
pub(crate) struct Puzzle {
    pub maze: Maze,
    pub rules: HedgeRules,
    /// Each with the cell that it starts in. In a race DFS is first.
    pub dogs: Vec<(Breed, Id)>,
    /// Each with its number, in the order that every dog fetches them.
    pub bones: Vec<(u8, Id)>,
    /// With no hedges.
    pub empty_score: i32,
}

/// What the dogs would do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chase {
    /// One for each dog.
    pub runs: Vec<Run>,
    /// The turns until the first dog is there or, in a race, how many fewer cells DFS searches.
    pub score: i32,
}

/// Why hedges are refused.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sealed {
    pub who: ShutOff,
    /// Those on the smaller side of the hedges.
    pub cells: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ShutOff {
    Dog,
    Bone,
    Cat,
}

impl Puzzle {
    /// Of the `pieces`, it takes those that play a part.
    pub fn new(maze: &Maze, pieces: &Pieces) -> Result<Self, Unfit> {
        if maze.grid().len() > MOST_CELLS {
            return Err(Unfit::TooLarge);
        }
        let (mut maze, rules) = (maze.clone(), pieces.hedges.unwrap_or_default());
        maze.set_diagonals(Diagonals::Never);
        let breeds: &[Breed] = match rules.opponent {
            Opponent::Astar => &[Breed::Astar],
            Opponent::Bfs => &[Breed::Bfs],
            Opponent::Dfs => &[Breed::Dfs],
            Opponent::Greedy => &[Breed::Greedy],
            Opponent::Race => &[Breed::Dfs, Breed::Astar],
        };
        let others = pieces.dogs().filter(|&(it, cell)| Self::uses(rules, Piece::Dog(it, cell)));
        let dogs = breeds.iter().map(|&breed| (breed, maze.start_id())).chain(others).collect();
        let mut puzzle =
            Self { maze, rules, dogs, bones: pieces.bones().collect(), empty_score: 0 };
        if puzzle.maze.shape() == Shape::Polar && puzzle.follows_order() {
            return Err(Unfit::OrderOnRings);
        }
        puzzle.empty_score = puzzle.chase(&[]).ok_or(Unfit::NoWay)?.score;
        Ok(puzzle)
    }

    /// Whether such a piece plays a part.
    pub fn uses(rules: HedgeRules, piece: Piece) -> bool {
        match piece {
            Piece::Dog(breed, _) => {
                breed != Breed::WallFollower && rules.opponent != Opponent::Race
            }
            Piece::Bone(..) => true,
            Piece::Ice(_) | Piece::Yarn(_) | Piece::Key(..) | Piece::Gate(..) => false,
        }
    }

    pub fn is_race(&self) -> bool {
        self.rules.opponent == Opponent::Race
    }

    pub fn has(&self, breed: Breed) -> bool {
        self.dogs.iter().any(|dog| dog.0 == breed)
    }

    /// Whether the order of directions matters to a dog.
    pub fn follows_order(&self) -> bool {
        self.has(Breed::Dfs) || self.has(Breed::Greedy)
    }

    /// The directions that this maze has, in the order that they are tried.
    pub fn directions(&self) -> Vec<Dir> {
        let sides = self.maze.grid().ids().map(|cell| self.maze.sides(cell));
        let mut all: Vec<Dir> = sides.fold(Dirs::NONE, Dirs::union).into_iter().collect();
        all.extend((!self.maze.portal_ids().is_empty()).then_some(Dir::PORTAL));
        all.sort_by_key(|&dir| rank(self.rules.order, dir));
        all
    }

    /// `None` if the hedges seal a way.
    pub fn chase(&self, hedges: &[Hedge]) -> Option<Chase> {
        let run = |&(breed, start): &(Breed, Id)| {
            let mut whole = Run::default();
            for leg in self.legs(start, hedges) {
                let is_counted = self.is_race() && breed == Breed::Astar;
                whole.extend(if is_counted { leg.luckiest_astar() } else { leg.run(breed) }?);
            }
            Some(whole)
        };
        let runs: Vec<Run> = self.dogs.iter().map(run).collect::<Option<_>>()?;
        let score = match &runs[..] {
            [dfs, astar] if self.is_race() => {
                astar.searched.len() as i32 - dfs.searched.len() as i32
            }
            _ => runs.iter().map(|run| run.turns(&self.maze)).min()? as i32,
        };
        Some(Chase { runs, score })
    }

    /// The same, but it says what is sealed off.
    pub fn chase_or_why(&self, hedges: &[Hedge]) -> Result<Chase, Sealed> {
        self.chase(hedges).ok_or_else(|| {
            let mut legs = self.dogs.iter().flat_map(|&(_, start)| self.legs(start, hedges));
            let within_reach = |leg: Leg| leg.depth_first(|_| 0).err();
            let failed = legs.find_map(|leg| Some((leg, within_reach(leg)?)));
            let (leg, near) = failed.expect("each breed finds a way if DFS does");
            let far = within_reach(Leg { from: leg.to[0], to: &[], ..leg }).unwrap_or_default();
            match leg.to == self.maze.goal_ids() {
                _ if near.len() <= far.len() => Sealed { who: ShutOff::Dog, cells: near },
                true => Sealed { who: ShutOff::Cat, cells: far },
                false => Sealed { who: ShutOff::Bone, cells: far },
            }
        })
    }

    fn legs<'a>(&'a self, start: Id, hedges: &'a [Hedge]) -> impl Iterator<Item = Leg<'a>> {
        let bones = self.bones.iter().map(|(_, cell)| cell);
        let ends = bones.clone().map(std::slice::from_ref).chain([self.maze.goal_ids()]);
        let (maze, order) = (&self.maze, self.rules.order);
        let starts = [start].into_iter().chain(bones.copied());
        starts.zip(ends).map(move |(from, to)| Leg { maze, hedges, order, from, to })
    }

    /// The hedges that would stop a step that the score depends on. However many others are
    /// planted, the score cannot rise:
    ///
    /// - A* and BFS still have their route, and have gained no better one.
    /// - DFS and greedy never went that way, so they walk just as before.
    /// - Of several dogs, the first is there as soon as before.
    /// - In a race A* keeps its route too, and no cell's f falls, so it searches no more.
    pub(super) fn hedges_in_the_way(&self, chase: &Chase) -> Vec<Hedge> {
        let is_first = |run: &&Run| run.turns(&self.maze) as i32 == chase.score;
        let decisive: Vec<&Run> = match self.is_race() {
            true => chase.runs.iter().collect(),
            false => chase.runs.iter().find(is_first).into_iter().collect(),
        };
        let steps = decisive.into_iter().flat_map(|run| run.cells.windows(2));
        let on_foot = steps.filter(|pair| self.maze.link_between(pair[0], pair[1]).is_none());
        let mut hedges: Vec<_> = on_foot.map(|pair| Hedge::between(pair[0], pair[1])).collect();
        hedges.sort_unstable();
        hedges.dedup();
        hedges
    }
}
