//! Checks the answer against the picture, so that a misreading gives no route.

use std::fmt;

use super::ends::Guessed;
use super::placement::Placement;
use super::plane::{Area, Pixel, Plane, beside};
use super::stroke::along;
use super::warp::Point;
use crate::maze::{Maze, slices};
use crate::solve::Solver;

/// As a share of the way from one cell to the next: how far from the route a way round is sought.
const LEEWAY_IN_CELLS: f32 = 0.42;
/// The same in corridor widths, where each pixel is a tile.
const LEEWAY_IN_CORRIDORS: f32 = 0.6;
/// In pixels: an end that is a pixel may lie this deep in the blurred edge of a wall.
const BLURRED_EDGE: f32 = 3.0;

/// Why the maze that was read is not the one in the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doubt {
    NoWalls,
    /// A photograph shows no outer wall with corridors in it.
    NoOutline,
    /// The floor is in so many large parts, and no route joins the ends.
    InParts(usize),
    /// The route crosses a line at this pixel of the picture.
    Crossing([u32; 2]),
}

impl Doubt {
    /// A maze in parts has no route at all, and its bridges can be added in the editor.
    #[cfg(feature = "game")]
    pub fn may_give_false_route(self) -> bool {
        !matches!(self, Self::InParts(_))
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoWalls => f.write_str("no walls were found, so the picture is no maze"),
            Self::NoOutline => f.write_str(
                "no maze with an outer wall was found in the photograph; crop it to the maze, or \
                 give the start and goal",
            ),
            Self::InParts(count) => write!(
                f,
                "there is no route, and lines cut the floor into {count} parts; bridges that are \
                 drawn cannot be read, and nor can a picture that is no maze"
            ),
            Self::Crossing([x, y]) => write!(
                f,
                "the route would cross a line at the picture's pixel {x},{y}; the brush in the \
                 game's preview can mend the picture"
            ),
        }
    }
}

/// What a picture shows, apart from how it was read.
#[derive(Default)]
pub(crate) struct Evidence {
    /// All that a person would not cross. It is left out where it is just the walls that were read.
    pub(super) lines: Option<Plane<bool>>,
    pub(super) is_blank: bool,
    /// Whether it is a photograph in which no outer wall was found.
    pub(super) is_lost: bool,
    /// How many large parts the floor is in, if they are too many for a maze.
    pub(super) parts: Option<usize>,
}

impl fmt::Debug for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Evidence")
    }
}

impl Evidence {
    pub async fn doubt(
        &self,
        maze: &Maze,
        placement: &Placement,
        guessed: Guessed,
    ) -> Option<Doubt> {
        if self.is_lost && (guessed.start || guessed.goals) {
            return Some(Doubt::NoOutline);
        }
        if self.is_blank || self.lines.is_none() && self.parts.is_none() {
            return self.is_blank.then_some(Doubt::NoWalls);
        }
        let solution = Solver::BFS.solve_in_slices(maze).await.ok()?;
        let Some(route) = solution.route() else { return self.parts.map(Doubt::InParts) };
        let points: Vec<Point> =
            route.cells().map(|cell| placement.framing.to_part(placement.centre(cell))).collect();
        let corridor = placement.is_by_pixel.then_some(placement.corridor);
        let point = crossing(self.lines.as_ref()?, &points, corridor).await?;
        Some(Doubt::Crossing(placement.framing.to_picture(point).map(|it| it as u32)))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Barred,
    Free,
    Reached,
}

/// Floods a narrow band round the route from its start, and gives the place where lines stop that.
/// So a letter or a pencilled answer in a corridor, which leaves a way past it, stops nothing.
async fn crossing(lines: &Plane<bool>, route: &[Point], corridor: Option<f32>) -> Option<Point> {
    let square = |point: Point, reach: f32| Area::round(point, reach, lines.size()).each();
    let leeway = |pair: &[Point]| match corridor {
        Some(corridor) => LEEWAY_IN_CORRIDORS * corridor,
        None => LEEWAY_IN_CELLS * (pair[1][0] - pair[0][0]).hypot(pair[1][1] - pair[0][1]),
    };
    let (first, last) = (route.first_chunk::<2>()?, route.last_chunk::<2>()?);
    let mut band = Plane::filled(lines.size(), Place::Barred);
    let stride = corridor.map_or(1, |corridor| corridor as usize / 4 + 1);
    for pair in route.windows(2).step_by(stride) {
        let pixels = along(pair, leeway(pair).max(1.0)).flat_map(|it| square(it, leeway(pair)));
        pixels.filter(|&it| !lines[it]).for_each(|it| band[it] = Place::Free);
        slices::pause().await;
    }
    let reach = |pair: &[Point]| corridor.map_or(leeway(pair), |it| BLURRED_EDGE.max(it / 4.0));
    let mut front: Vec<Pixel> = square(first[0], reach(first)).collect();
    while !front.is_empty() {
        front.retain(|&pixel| {
            let is_free = band.get(pixel) == Some(Place::Free);
            if is_free {
                band[pixel] = Place::Reached;
            }
            is_free
        });
        front = front.into_iter().flat_map(beside).collect();
        slices::pause().await;
    }
    if square(last[1], reach(last)).any(|it| band[it] == Place::Reached) {
        return None;
    }
    let is_reached = |point: &Point| square(*point, 0.5).any(|it| band[it] == Place::Reached);
    let stopped = route.iter().rposition(is_reached).unwrap_or(0).min(route.len() - 2);
    Some([0, 1].map(|axis| route[stopped][axis].midpoint(route[stopped + 1][axis])))
}
