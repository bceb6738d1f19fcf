//! A picture as a maze: a pixel for each tile or, if it has a square grid, cell by cell.
//!
//! | Step | Module | With |
//! |---|---|---|
//! | The pixels, in even light | `page` | `decode`, `lighting` |
//! | What is plainly ink | `survey` | `tones`, `marks`, `palette`, `light_walls` |
//! | Which faint lines count too | `findings` | `faint_lines`, `noise`, `tidy` |
//! | Where the maze is in the ink | `reading` | `outline`, `clusters`, `straighten`, `cells` |
//! | The maze and its ends | `opened` | `ends`, `mending`, `brushed_cells`, `notes` |
//! | Whether its route keeps to the picture | `import::doubt` | |

mod brushed_cells;
mod cells;
mod clusters;
mod decode;
mod ends;
mod faint_lines;
mod filters;
mod findings;
mod frames;
mod grid_lines;
mod hull;
mod light_walls;
mod lighting;
mod marks;
#[cfg(any(test, feature = "cli"))]
mod mask;
mod measure;
mod mending;
mod noise;
mod notes;
mod opened;
mod outline;
mod outside;
mod page;
mod palette;
mod reading;
mod regions;
mod straighten;
mod survey;
mod tidy;
mod tones;

pub(crate) use decode::{decode_picture, is_picture};
pub(crate) use marks::{OUR_GOAL_COLOUR, OUR_START_COLOUR};
#[cfg(any(test, feature = "cli"))]
pub(crate) use mask::read_mask_in_slices;
pub(crate) use measure::clearances;
pub(crate) use tones::opaque_pixels;

use self::findings::Findings;
use self::opened::Unit;
use self::page::Page;
use self::survey::Survey;
use super::options::ReadOptions;
use super::reader::Opened;
use crate::document::{Choices, Fault};
use crate::maze::MAX_SIDE;
use crate::maze::slices::BoxedFuture;
use crate::solve::Solver;

/// In pixels: shrinking may have closed narrower corridors.
const NARROWEST_SHRUNK: f32 = 3.0;

/// It is boxed, so that this much code is compiled once and not for each caller.
pub(super) fn read<'a>(
    bytes: &'a [u8],
    options: &'a ReadOptions,
) -> BoxedFuture<'a, Result<Opened, Fault>> {
    Box::pin(async move {
        // A picture has more pixels than the maze in it has cells.
        let longest = if options.cells { MAX_SIDE } else { options.max_side };
        let mut opened = read_within(bytes, options, longest).await?;
        let is_animated = decode::is_animated_gif(bytes);
        opened
            .notes
            .extend(is_animated.then(|| "only the first frame of the animation was read".into()));
        Ok(opened)
    })
}

/// Shrinks it first if a side is over `longest`.
async fn read_within(bytes: &[u8], options: &ReadOptions, longest: u32) -> Result<Opened, Fault> {
    let picture = decode::decode(bytes)?;
    let size = [picture.width(), picture.height()];
    let page = Page::of(picture, options, longest as usize).await;
    let mut survey = Survey::of(&page, options, page.evened.as_ref()).await;
    let mut findings = Findings::of(&mut survey).await;
    // Very thick walls pass for shadows, and are lost in even light.
    if survey.is_photograph && !findings.likeliest.is_maze() {
        let mut plain = Survey::of(&page, options, None).await;
        let other = Findings::of(&mut plain).await;
        if other.likeliest.is_maze() && other.likeliest.cells.is_some() {
            (survey, findings) = (plain, other);
        }
    }
    let reading = &findings.likeliest;
    let is_by_pixel = !options.cells || reading.cells.is_none();
    if is_by_pixel
        && reading.area().union(reading.outline.area).longest() > options.max_side as usize
    {
        return Box::pin(read_within(bytes, options, options.max_side)).await;
    }
    let is_lost = reading.judged().widths.corridor < NARROWEST_SHRUNK && !survey.is_photograph;
    if page.framing.scale > 1.0 && is_lost {
        let choices = Choices::of(survey.palette.uses(&reading.ink).await);
        return Err(decode::too_big(size, longest).with_choices(choices));
    }
    first_sound(&survey, &findings).await
}

/// The first way to open it that has a sound route, or else the likeliest.
async fn first_sound(survey: &Survey<'_>, findings: &Findings) -> Result<Opened, Fault> {
    let (likeliest, wants_cells) = (&findings.likeliest, survey.options.cells);
    let open = |reading, unit| opened::open(survey, findings, reading, unit);
    let unit = if wants_cells { Unit::Cells } else { Unit::Pixels };
    let mut ways = vec![(likeliest, unit)];
    ways.extend(findings.second.iter().map(|it| (it, unit)));
    if likeliest.upright.is_some() {
        if wants_cells {
            // Cells that make a perfect maze are no mistake.
            ways.extend((!likeliest.is_perfect()).then_some((likeliest, Unit::Pixels)));
        } else if survey.is_photograph && is_sound(&open(likeliest, Unit::Cells).await).await {
            ways.insert(0, (likeliest, Unit::MendedPixels));
        }
    }
    if !wants_cells && mending::is_mendable(likeliest) {
        ways.insert(1, (likeliest, Unit::MendedPixels));
    }
    let first = open(ways[0].0, ways[0].1).await;
    if ways.len() > 1 && !is_sound(&first).await {
        for &(reading, unit) in &ways[1..] {
            let other = open(reading, unit).await;
            if is_sound(&other).await {
                return other;
            }
        }
    }
    first
}

/// Whether it has a route that crosses no line.
async fn is_sound(opened: &Result<Opened, Fault>) -> bool {
    let Ok(opened) = opened else { return false };
    let Ok(maze) = opened.document.maze() else { return false };
    let solution = Solver::BFS.solve_in_slices(maze).await;
    solution.is_ok_and(|it| it.route().is_some()) && opened.doubt().await.is_none()
}
