//! A picture as a maze: a pixel for each tile or, if it has a square grid, cell by cell.
//!
//! `survey` tells ink from paper and marks, `outline` finds the maze in the ink, `cells` finds its
//! grid, and `ends` its start and goals.

mod cells;
mod decode;
mod ends;
mod frames;
mod grid_lines;
mod marks;
#[cfg(any(test, feature = "cli"))]
mod mask;
mod measure;
mod outline;
mod outside;
mod palette;
mod plane;
mod regions;
mod survey;
mod tones;

pub(crate) use decode::{decode_picture, is_picture};
pub(crate) use marks::{OUR_GOAL_COLOUR, OUR_START_COLOUR};
#[cfg(any(test, feature = "cli"))]
pub(crate) use mask::read_mask_in_slices;
pub(crate) use measure::clearances;
pub(crate) use tones::opaque_pixels;

use self::ends::{Ends, Spot};
use self::measure::NARROWEST_DRAWN;
use self::outline::{Ground, Outline};
use self::plane::Area;
use self::survey::{Reading, Survey};
use super::options::ReadOptions;
use super::placement::Placement;
use super::reader::Opened;
use crate::document::{Choices, Fault, Role, Symbol};
use crate::maze::{Grid, Id, MAX_SIDE, Maze, Terrain, slices};

pub(super) async fn read(bytes: &[u8], options: &ReadOptions) -> Result<Opened, Fault> {
    // A picture has more pixels than the maze in it has cells.
    let may_shrink = options.cells || options.crop.is_some();
    let picture = decode::decode(bytes, if may_shrink { MAX_SIDE } else { options.max_side })?;
    let whole =
        Area { low: [0, 0], high: [picture.width(), picture.height()].map(|it| it as usize) };
    let crop = options.crop.map_or(whole, |crop| within(whole, crop));
    let colours = tones::colours(&picture, crop).await;
    drop(picture);
    let mut survey = Survey::of(&colours, options).await;
    drop(colours);
    let Reading { ink, outline, cells, is_inverted } = survey.read(options).await;
    let mut choices = Choices::of(survey.palette.uses(&ink).await);
    let refused = |fault: Fault, choices: &Choices| fault.with_choices(choices.clone());

    let area = outline.area.moved(crop.low);
    let (cells, cells_on_offer) =
        if options.cells { (cells, None) } else { (None, cells.map(|it| *it.maze.grid())) };
    let is_by_pixel = cells.is_none();
    let (mut maze, lines, corner) = match cells {
        Some(cells) => (cells.maze, cells.lines, cells.corner),
        None if area.longest() > options.max_side as usize => {
            let size = area.size().map(|side| side as u32);
            return Err(refused(decode::too_big(size, options.max_side), &choices));
        }
        None => {
            let lines = area.size().map(|side| (0..=side).map(|at| at as f32).collect());
            (by_pixel(&outline).await?, lines, [0, 0])
        }
    };
    Grid::within(maze.width().into(), maze.height().into(), options.max_side)?;
    let placement = Placement {
        origin: [0, 1].map(|axis| (area.low[axis] + corner[axis]) as u32),
        lines: [0, 1].map(|axis| lines[axis].iter().map(|at| at + area.low[axis] as f32).collect()),
        is_by_pixel,
        cells_on_offer,
        is_inverted,
        corridor: if is_by_pixel {
            outline.widths.usual_corridor as f32
        } else {
            outline.widths.corridor
        },
    };
    add_costs(&mut maze, &survey, &placement, crop).await;
    maze.place_default_ends().map_err(|error| refused(error.into(), &choices))?;

    let ends = Ends::find(&outline, &survey.marks.all);
    let cell = |spot: &Spot| {
        let pixel = if is_by_pixel { spot.pixel } else { spot.in_cell };
        placement
            .open_cell_at(&maze, [0, 1].map(|axis| (area.low[axis] + pixel[axis]) as f32 + 0.5))
    };
    let [first, last] = usual_ends(&maze, &outline, is_by_pixel);
    let start = ends.start.as_ref().and_then(cell).unwrap_or(first);
    let goals: Vec<Id> = ends.goals.iter().filter_map(cell).collect();
    maze.place_ends(start, if goals.is_empty() { std::slice::from_ref(&last) } else { &goals });
    for (hue, role) in ends.hues.into_iter().zip([Role::Start, Role::Goal]) {
        let mark =
            survey.marks.all.iter().find(|it| Some(it.hue) == hue && ends.hues[0] != ends.hues[1]);
        if let Some(place) =
            mark.map(|mark| survey.palette.place_of(mark.colour)).filter(|&it| it > 1)
        {
            choices.symbols[place].role = Some(role);
        }
    }

    let mut notes = notes(&maze, &outline, &placement, options);
    let said = [
        (area != crop && is_by_pixel, cropping_note(&placement, &maze)),
        (
            is_inverted && options.invert.is_none() && options.legend.is_empty(),
            "the light lines were read as the walls".into(),
        ),
        (
            survey.marks.has_drawn_route,
            "a coloured line looks like a drawn route, so it was read as floor".into(),
        ),
        (decode::is_animated_gif(bytes), "only the first frame of the animation was read".into()),
    ];
    notes.extend(said.into_iter().filter_map(|(applies, note)| applies.then_some(note)));
    let unused = survey.palette.unused.iter().map(Symbol::quoted);
    notes
        .extend(unused.map(|symbol| format!("the legend names {symbol}, which the picture lacks")));
    let opened = Opened::drawn(maze, ends.guessed, notes);
    Ok(Opened { is_doubtful: true, choices, placement: Some(placement), ..opened })
}

/// The part of `crop` that is in the picture, and at least one pixel.
fn within(whole: Area, crop: [u32; 4]) -> Area {
    let low = [0, 1].map(|axis| (crop[axis] as usize).min(whole.high[axis] - 1));
    Area {
        low,
        high: [0, 1].map(|axis| (crop[2 + axis] as usize).clamp(low[axis] + 1, whole.high[axis])),
    }
}

async fn by_pixel(outline: &Outline) -> Result<Maze, Fault> {
    let grid = Grid::new(outline.ground.width as u32, outline.ground.height as u32)?;
    let mut maze = Maze::open(grid);
    for (row, y) in outline.ground.rows().zip(0..) {
        for (id, _) in grid.row(y).zip(row).filter(|(_, ground)| **ground != Ground::Open) {
            maze.set_terrain(id, Terrain::SOLID);
        }
        slices::pause().await;
    }
    Ok(maze)
}

/// Gives each open cell the cost that the legend has for the colour at its centre.
async fn add_costs(maze: &mut Maze, survey: &Survey, placement: &Placement, crop: Area) {
    let (grid, palette) = (*maze.grid(), &survey.palette);
    if !palette.roles.iter().any(|role| matches!(role, Some(Role::Cost(_)))) {
        return;
    }
    for y in 0..grid.height() {
        for id in grid.row(y) {
            let centre = placement.centre(grid.cell(id));
            let role = palette.role_at([0, 1].map(|axis| centre[axis] as usize - crop.low[axis]));
            if maze.is_open(id)
                && let Some(cost @ Role::Cost(_)) = role
            {
                maze.set_terrain(id, cost.terrain());
            }
        }
        slices::pause().await;
    }
}

/// The first and last open cell. In a maze of pixels, specks in the walls do not count.
fn usual_ends(maze: &Maze, outline: &Outline, is_by_pixel: bool) -> [Id; 2] {
    let smallest = outline.widths.usual_corridor.pow(2) / 2;
    let counts = |&id: &Id| {
        let cell = maze.grid().cell(id);
        let room =
            if is_by_pixel { outline.rooms.at([cell.x as usize, cell.y as usize]) } else { None };
        maze.is_open(id) && room.is_none_or(|room| outline.rooms.all[room].size >= smallest)
    };
    let (first, last) = (maze.grid().ids().find(counts), maze.grid().ids().rfind(counts));
    [first.unwrap_or(maze.start_id()), last.unwrap_or(maze.goal_ids()[0])]
}

fn cropping_note(placement: &Placement, maze: &Maze) -> String {
    let ([x, y], size) = (placement.origin, maze.grid().size_in_words());
    format!("a margin was cropped, leaving {size}; cell 0,0 is the picture's pixel {x},{y}")
}

fn notes(
    maze: &Maze,
    outline: &Outline,
    placement: &Placement,
    options: &ReadOptions,
) -> Vec<String> {
    let ([x, y], size) = (placement.origin, maze.grid().size_in_words());
    let mut notes = Vec::new();
    if !placement.is_by_pixel {
        let kind = if maze.is_tile_map() { "tiles" } else { "cells with thin walls" };
        notes.push(format!("{size} {kind} were found, beginning at the picture's pixel {x},{y}"));
    } else if options.cells && outline.widths.corridor >= NARROWEST_DRAWN {
        notes.push("no square grid was found, so each pixel is a tile".into());
    }
    if let Some(wall) = &outline.wall {
        notes.extend((!wall.is_rectangle).then(|| "what lies outside the outline is solid".into()));
        notes.extend(
            wall.has_caption
                .then(|| "what is drawn or written beside the maze was left out".into()),
        );
    }
    notes
}
