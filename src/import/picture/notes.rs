//! What a user is told about how a picture was read.

use super::findings::Findings;
use super::measure::NARROWEST_DRAWN;
use super::outline::Outline;
use super::reading::Reading;
use super::survey::Survey;
use crate::import::placement::Placement;
use crate::maze::Maze;

pub(super) fn on_the_cells(
    maze: &Maze,
    outline: &Outline,
    placement: &Placement,
    survey: &Survey<'_>,
) -> Vec<String> {
    let ([x, y], size) = (placement.origin, maze.grid().size_in_words());
    let (wants_cells, mut notes) = (survey.options.cells, Vec::new());
    if !placement.is_by_pixel {
        let kind = if maze.is_tile_map() { "tiles" } else { "cells with thin walls" };
        notes.push(format!("{size} {kind} were found, beginning at the picture's pixel {x},{y}"));
    } else if wants_cells && placement.cells_on_offer.is_some() {
        notes.push("the cells do not fit the lines, so each pixel is a tile".into());
    } else if wants_cells && outline.widths.corridor >= NARROWEST_DRAWN {
        notes.push("no square grid was found, so each pixel is a tile".into());
    }
    if let Some(wall) = &outline.wall {
        notes.extend((!wall.is_rectangle).then(|| "what lies outside the outline is solid".into()));
        let caption = "what is drawn or written beside the maze was left out";
        notes.extend(wall.has_caption.then(|| caption.into()));
    }
    if placement.is_by_pixel && outline.area != survey.page.colours.area() {
        notes.push(format!(
            "a margin was cropped, leaving {size}; cell 0,0 is the picture's pixel {x},{y}"
        ));
    }
    let scale = placement.framing.scale;
    if placement.is_by_pixel && scale > 1.0 {
        notes.push(format!("the picture was shrunk, so a tile is {scale}x{scale} of its pixels"));
    }
    notes
}

pub(super) fn on_the_ink(
    survey: &Survey<'_>,
    findings: &Findings,
    reading: &Reading,
    is_straightened: bool,
) -> Vec<String> {
    let is_unasked = survey.options.invert.is_none() && survey.options.legend.is_empty();
    let all = [
        (is_straightened, "the maze was straightened, and anything beside it was left out"),
        (reading.is_inverted && is_unasked, "the light lines were read as the walls"),
        (reading.has_faint_walls, "faint lines were read as walls"),
        (findings.is_ruled, "faint lines that cross everywhere were read as floor"),
        (reading.has_pencil, "thin strokes were taken for writing, and read as floor"),
        (reading.has_hollow_walls, "each double line was read as one wall"),
        (
            survey.marks.has_drawn_route,
            "a coloured line looks like a drawn route, so it was read as floor",
        ),
    ];
    let said = all.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.into());
    let unused = survey.palette.unused.iter();
    said.chain(
        unused.map(|it| format!("the legend names {}, which the picture lacks", it.quoted())),
    )
    .collect()
}
