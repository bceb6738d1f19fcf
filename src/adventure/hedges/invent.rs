//! Makes up the daily board, and keeps only one whose best is proved.
//!
//! Everyone must get the same one, so nothing here depends on a clock or a platform.

use super::best::Trials;
use super::flaws::flaw;
use super::hedge::Hedge;
use super::puzzle::Puzzle;
use crate::adventure::hedge_rules::{HedgeRules, Opponent};
use crate::adventure::pieces::{Breed, Piece, Pieces};
use crate::generate::Dice;
use crate::maze::{Dir, Dirs, Grid, Id, MAX_SIDE, Maze, Shape, Terrain};
use crate::solve::MoveOrder;

/// A board that takes more work to prove is dropped, which keeps inventing quick.
const MOST_WORK: u64 = 120_000;
/// Between the empty board and the best.
const LEAST_GAIN: i32 = 6;
const MUD_COST: u8 = 3;

/// What a board is to have in it.
#[derive(Clone, Copy)]
pub(super) struct Brief {
    pub shape: Shape,
    pub size: [u32; 2],
    pub opponent: Opponent,
    pub second_dog: Option<Breed>,
    pub hedges: u32,
    /// Of the sides between cells, in percent.
    pub walls: u32,
    pub puddles: usize,
    pub bones: u8,
    pub has_portal: bool,
}

pub(super) const PLAIN: Brief = Brief {
    shape: Shape::Square,
    size: [6, 6],
    opponent: Opponent::Astar,
    second_dog: None,
    hedges: 4,
    walls: 22,
    puddles: 0,
    bones: 0,
    has_portal: false,
};

/// From Monday.
const WEEK: [Brief; 7] = [
    Brief { walls: 34, puddles: 2, ..PLAIN },
    Brief { opponent: Opponent::Bfs, puddles: 8, hedges: 3, ..PLAIN },
    Brief { opponent: Opponent::Greedy, hedges: 3, ..PLAIN },
    Brief { opponent: Opponent::Dfs, hedges: 3, ..PLAIN },
    Brief { bones: 1, hedges: 3, has_portal: true, ..PLAIN },
    Brief { shape: Shape::Hex, walls: 36, puddles: 4, ..PLAIN },
    Brief {
        opponent: Opponent::Dfs,
        second_dog: Some(Breed::Greedy),
        hedges: 3,
        size: [6, 5],
        ..PLAIN
    },
];

/// `weekday` counts from 0 on Monday.
pub(crate) async fn invent_daily(day: u64, weekday: usize) -> (Maze, Pieces) {
    let mut dice = Dice::new(day, WEEK.len() as u64);
    loop {
        let (maze, pieces) = lay_out(WEEK[weekday], &mut dice);
        let Ok(puzzle) = Puzzle::new(&maze, &pieces) else { continue };
        let mut trials = Trials::new(&puzzle);
        if trials.try_all(MOST_WORK).await
            && trials.best.score - puzzle.empty_score >= LEAST_GAIN
            && flaw(&puzzle, &trials.best).await.is_none()
        {
            return (maze, pieces);
        }
    }
}

/// The dog is on the left and the cat on the right. It may have no way between them.
pub(super) fn lay_out(brief: Brief, dice: &mut Dice) -> (Maze, Pieces) {
    let [width, height] = brief.size;
    let grid = Grid::shaped(brief.shape, width.into(), height.into(), MAX_SIDE);
    let grid = grid.expect("the size is valid");
    let mut maze = Maze::open(grid);
    let [start, cat] = [0, width - 1].map(|x| grid.at(x, dice.below(height)));
    maze.place_ends(start, &[cat]);

    let mut places: Vec<Hedge> = Hedge::all(&maze).collect();
    let walls = places.len() * brief.walls as usize / 100;
    for [one, other] in dice.take_many(&mut places, walls).into_iter().map(Hedge::cells) {
        // A dead end offers nothing to think about.
        let has_ways = |cell| maze.exits(cell).len() > 2;
        if let Some(side) = grid.touching(one, other).filter(|_| has_ways(one) && has_ways(other)) {
            maze.set_side(one, side, true);
        }
    }

    let mut free: Vec<Id> = grid.ids().filter(|&cell| cell != start && cell != cat).collect();
    for cell in dice.take_many(&mut free, brief.puddles) {
        maze.set_terrain(cell, Terrain::ground(MUD_COST).expect("the cost is valid"));
    }
    while brief.has_portal && maze.portal_ids().is_empty() {
        let ends = dice.take_many(&mut free, 2);
        if maze.add_portal(grid.cell(ends[0]), grid.cell(ends[1])).is_err() {
            free.extend(ends);
        }
    }
    let mut pieces = Pieces::default();
    let bones = (1..).zip(dice.take_many(&mut free, brief.bones.into()));
    let mut placed: Vec<_> = bones.map(|(number, cell)| Piece::Bone(number, cell)).collect();
    free.retain(|&cell| grid.cell(cell).x < width / 2);
    placed
        .extend(brief.second_dog.and_then(|breed| Some(Piece::Dog(breed, dice.take(&mut free)?))));
    placed.into_iter().for_each(|piece| pieces.add(&maze, piece).expect("its cell is free"));

    let mut dirs: Vec<Dir> = Dirs::STRAIGHT.into_iter().collect();
    let is_shuffled = matches!(brief.opponent, Opponent::Dfs | Opponent::Race) && grid.is_square();
    let order = if is_shuffled { dice.take_many(&mut dirs, 4) } else { dirs };
    let (hedges, opponent) = (brief.hedges, brief.opponent);
    pieces.hedges = Some(HedgeRules { hedges, opponent, order: MoveOrder::of(&order) });
    (maze, pieces)
}
