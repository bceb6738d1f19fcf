//! A still picture of one maze, in any of the three formats for print.

use std::io::Write;

use super::drawing::{Figure, Scale, lettering};
use super::page::Page;
use super::pdf::Book;
use super::{Format, WriteError, WriteOptions, png, svg};
use crate::launch::MAX_GAME_SIDE;
use crate::maze::{MAX_SIDE, Maze};

pub(super) async fn write(
    out: &mut impl Write,
    maze: &Maze,
    format: Format,
    options: &WriteOptions,
    notes: &mut Vec<String>,
) -> Result<(), WriteError> {
    let (route, title) = (options.route(maze, notes).await?, options.printable_title());
    let (title, is_thin) = (title.as_deref(), Scale::needs_thin(maze));
    let scale = match format {
        // Within the limits, so that it can be opened again.
        Format::Png => Scale::within(*maze.grid(), is_thin, &[MAX_GAME_SIDE, MAX_SIDE]),
        _ => Scale::roomy(*maze.grid(), is_thin),
    };
    let figure = Figure::new(maze, scale, route.as_ref()).draw().await;
    notes.extend(title.filter(|_| format != Format::Svg).and_then(lettering::missing_note));
    match format {
        Format::Svg => svg::write(out, &figure.titled(title)).await?,
        Format::Png => {
            if maze.grid().is_square() && scale.size().iter().any(|&side| side > MAX_SIDE) {
                notes.push(format!(
                    "at over {MAX_SIDE} pixels a side, this PNG cannot be opened again"
                ));
            }
            png::write(out, &figure.titled(title)).await?;
        }
        _ => {
            let (mut book, mut page) =
                (Book::new(), Page::new(options.paper, scale.size(), title, 1));
            page.place(0, figure, None);
            book.add_page(&page.drawing).await?;
            out.write_all(&book.finish(title)?)?;
        }
    }
    Ok(())
}
