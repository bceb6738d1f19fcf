//! A reading as a maze, with its costs and its ends.

use super::ends::{Ends, Spot};
use super::findings::Findings;
use super::marks::Mark;
use super::outline::{Ground, Outline};
use super::reading::Reading;
use super::survey::Survey;
use super::{brushed_cells, mending, notes};
use crate::document::{Choices, Fault, Role};
use crate::import::placement::Placement;
use crate::import::plane::Area;
use crate::import::reader::Opened;
use crate::import::warp::Warp;
use crate::maze::{Grid, Id, Maze, Terrain, slices};

/// What the tiles of the maze are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    /// Or pixels, if there are no cells.
    Cells,
    /// Pixels, with the outline and the walls that the cells have.
    MendedPixels,
    Pixels,
}

pub(super) async fn open(
    survey: &Survey<'_>,
    findings: &Findings,
    reading: &Reading,
    unit: Unit,
) -> Result<Opened, Fault> {
    let options = survey.options;
    let mut choices = Choices::of(survey.palette.uses(&reading.ink).await);
    let cells = reading.cells.as_ref().filter(|_| unit == Unit::Cells);
    let is_by_pixel = cells.is_none();
    let mended = if unit == Unit::MendedPixels { mending::outline(reading).await } else { None };
    let outline =
        if is_by_pixel { mended.as_ref().unwrap_or(&reading.outline) } else { reading.judged() };
    let warp = reading.upright.as_ref().filter(|_| !is_by_pixel).map(|(warp, _)| warp);
    let (area, widths) = (outline.area, outline.widths);
    let (mut maze, lines, corner) = match cells {
        Some(cells) => (cells.maze.clone(), cells.lines.clone(), cells.corner),
        None => {
            let lines = area.size().map(|side| (0..=side).map(|at| at as f32).collect());
            (by_pixel(outline).await?, lines, [0, 0])
        }
    };
    Grid::within(maze.width().into(), maze.height().into(), options.max_side)?;
    let mut placement = Placement {
        origin: [0, 0],
        framing: survey.page.framing,
        warp: warp.cloned(),
        lines: [0, 1].map(|axis| lines[axis].iter().map(|at| at + area.low[axis] as f32).collect()),
        is_by_pixel,
        cells_on_offer: reading.cells.as_ref().filter(|_| is_by_pixel).map(|it| *it.maze.grid()),
        is_inverted: reading.is_inverted,
        corridor: if is_by_pixel { widths.usual_corridor as f32 } else { widths.corridor },
    };
    let in_picture = |pixel: [usize; 2], offset: f32| {
        placement.to_picture([0, 1].map(|axis| (area.low[axis] + pixel[axis]) as f32 + offset))
    };
    let origin = in_picture(corner, 0.0).map(|it| it.round() as u32);
    if !is_by_pixel {
        options
            .strokes
            .iter()
            .for_each(|it| brushed_cells::apply(&mut maze, survey.page, &placement, it));
    }
    add_costs(&mut maze, survey, &placement).await;
    maze.place_default_ends().map_err(|error| Fault::from(error).with_choices(choices.clone()))?;

    let marks = survey.marks.all.iter().copied();
    let marks: Vec<Mark> =
        marks.filter_map(|it| warp.map_or(Some(it), |warp| upright(it, warp))).collect();
    let ends = Ends::find(outline, &marks);
    let cell = |spot: &Spot| {
        let pixel = if is_by_pixel { spot.pixel } else { spot.in_cell };
        placement.open_cell_at(&maze, in_picture(pixel, 0.5))
    };
    let [first, last] = usual_ends(&maze, outline, is_by_pixel);
    let start = ends.start.as_ref().and_then(cell).unwrap_or(first);
    let goals: Vec<Id> = ends.goals.iter().filter_map(cell).collect();
    maze.place_ends(start, if goals.is_empty() { std::slice::from_ref(&last) } else { &goals });
    for (hue, role) in ends.hues.into_iter().zip([Role::Start, Role::Goal]) {
        let mark = marks.iter().find(|it| Some(it.hue) == hue && ends.hues[0] != ends.hues[1]);
        if let Some(place) =
            mark.map(|mark| survey.palette.place_of(mark.colour)).filter(|&it| it > 1)
        {
            choices.symbols[place].role = Some(role);
        }
    }

    placement.origin = origin;
    let mut notes = notes::on_the_cells(&maze, outline, &placement, survey);
    let is_straightened = reading.upright.is_some() && unit != Unit::Pixels;
    notes.extend(notes::on_the_ink(survey, findings, reading, is_straightened));
    let evidence =
        findings.evidence(survey, reading, !is_by_pixel || mended.is_some()).await.into();
    let opened = Opened::drawn(maze, ends.guessed, notes);
    Ok(Opened { is_doubtful: true, choices, placement: Some(placement), evidence, ..opened })
}

/// Where a mark is once the maze is straightened, unless that is far from the maze.
fn upright(mark: Mark, warp: &Warp) -> Option<Mark> {
    let middle = warp.to_upright(mark.area.middle().map(|it| it as f32 + 0.5));
    let size = warp.size.map(|side| side + 2.0 * warp.margin);
    let is_near = (0..2).all(|axis| (0.0..size[axis]).contains(&middle[axis]));
    let reach = |axis: usize| mark.area.side(axis) as f32 / 2.0;
    let [low, high] =
        [-1.0, 1.0].map(|sign| [0, 1].map(|it| (middle[it] + sign * reach(it)) as usize));
    is_near.then(|| mark.moved_to(Area { low, high }.union(Area::of_pixel(low))))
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
async fn add_costs(maze: &mut Maze, survey: &Survey<'_>, placement: &Placement) {
    let (grid, palette) = (*maze.grid(), &survey.palette);
    if !palette.roles.iter().any(|role| matches!(role, Some(Role::Cost(_)))) {
        return;
    }
    for y in 0..grid.height() {
        for id in grid.row(y) {
            let centre = placement.framing.to_part(placement.centre(grid.cell(id)));
            let size = palette.places.size();
            let role = palette.role_at([0, 1].map(|it| (centre[it] as usize).min(size[it] - 1)));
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
