//! Prim on tiles: starts solid, and from 1,1 opens random candidate tiles that have at most one
//! open neighbour. The way in is a gap at 0,1 and the way out a gap in the right border.

use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Dir, Id, Maze, Terrain};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::tiling("tile-prim", |maze, _| {
    let listed = vec![false; maze.grid().len() as usize];
    Box::new(TilePrim { candidates: vec![maze.grid().at(1, 1)], listed, start: None, goal: None })
})
.needing_sides_of(3)
.taking(|cells, _| 0.6 * cells);

struct TilePrim {
    candidates: Vec<Id>,
    /// Whether a tile is among the candidates now.
    listed: Vec<bool>,
    start: Option<Id>,
    goal: Option<Id>,
}

impl TilePrim {
    fn open_next_gap(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let grid = *maze.grid();
        let gap = if self.start.is_none() {
            *self.start.insert(grid.at(0, 1))
        } else if self.goal.is_none() {
            // The tree fills the grid, so it always reaches the last inner column.
            let mut gaps: Vec<Id> =
                (1..grid.height() - 1).map(|y| grid.at(grid.width() - 1, y)).collect();
            gaps.retain(|&gap| maze.is_open(grid.step(gap, Dir::LEFT)));
            let Some(gap) = dice.take(&mut gaps) else { return Progress::Done };
            *self.goal.insert(gap)
        } else {
            return Progress::Done;
        };
        maze.set_terrain(gap, Terrain::FLOOR);
        Act::Branch.at(gap)
    }
}

impl Stage for TilePrim {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let Some(tile) = dice.take(&mut self.candidates) else {
            return self.open_next_gap(maze, dice);
        };
        self.listed[tile as usize] = false;
        if maze.neighbour_ids(tile).filter(|&next| maze.is_open(next)).count() > 1 {
            return Progress::Working;
        }
        maze.set_terrain(tile, Terrain::FLOOR);
        for next in maze.neighbour_ids(tile) {
            if !maze.is_open(next) && !maze.is_on_border(next) && !self.listed[next as usize] {
                self.listed[next as usize] = true;
                self.candidates.push(next);
            }
        }
        Act::Carve.at(tile)
    }

    fn shade(&self, _: &Maze, cell: Id) -> Shade {
        if self.listed[cell as usize] { Shade::Frontier } else { Shade::Plain }
    }

    fn ends(&self) -> Option<(Id, Id)> {
        self.start.zip(self.goal)
    }
}
