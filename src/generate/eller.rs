//! Eller: works a row at a time, remembering only which cells of that row are connected. It joins
//! some neighbours that are not, then sends each set down at least once. Square grids only.

use super::dice::Sampler;
use super::stage::shade_by_visit;
use super::{Act, Dice, GeneratorSpec, Progress, Shade, Stage};
use crate::maze::{Cell, Dir, Id, Maze, Sets};

pub(super) const SPEC: GeneratorSpec = GeneratorSpec::carving("eller", |maze, _| {
    let width = maze.width();
    Box::new(Eller { y: 0, x: 0, row: Sets::new(width), descent: None })
});

struct Eller {
    y: u32,
    x: u32,
    /// Which columns of the row are connected.
    row: Sets,
    /// `None` while joining sideways.
    descent: Option<Descent>,
}

/// The pass that goes down. Its lists are indexed by a set's root.
struct Descent {
    /// Draws the one cell of each set that must go down.
    sure_doors: Vec<Sampler>,
    first_doors: Vec<Option<u32>>,
    row_below: Sets,
}

impl Eller {
    fn join_sideways(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        let (x, width, last_row) = (self.x, maze.width(), self.y + 1 == maze.height());
        if x + 1 < width {
            self.x += 1;
            if (last_row || dice.percent(50)) && self.row.join(x, x + 1) {
                return Act::Carve.at(maze.carve(maze.grid().at(x, self.y), Dir::RIGHT));
            }
        } else if last_row {
            return Progress::Done;
        } else {
            self.x = 0;
            self.descent = Some(Descent {
                sure_doors: (0..width)
                    .map(|x| Sampler { wanted: 1, left: self.row.size(x) })
                    .collect(),
                first_doors: vec![None; width as usize],
                row_below: Sets::new(width),
            });
        }
        Progress::Working
    }
}

impl Stage for Eller {
    fn advance(&mut self, maze: &mut Maze, dice: &mut Dice) -> Progress {
        if let Some(finished) = self.descent.take_if(|_| self.x == maze.width()) {
            (self.y, self.x, self.row) = (self.y + 1, 0, finished.row_below);
        }
        let Some(descent) = &mut self.descent else { return self.join_sideways(maze, dice) };
        let (x, set) = (self.x, self.row.root(self.x) as usize);
        self.x += 1;
        if !descent.sure_doors[set].picks(dice) && !dice.percent(25) {
            return Progress::Working;
        }
        descent.row_below.join(*descent.first_doors[set].get_or_insert(x), x);
        Act::Branch.at(maze.carve(maze.grid().at(x, self.y), Dir::DOWN))
    }

    fn shade(&self, maze: &Maze, cell: Id) -> Shade {
        let Cell { x, y } = maze.grid().cell(cell);
        if y == self.y { Shade::Set(self.row.root(x)) } else { shade_by_visit(maze, cell) }
    }
}
