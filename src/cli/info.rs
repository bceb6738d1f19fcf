//! `mazewright info`.

use std::process::ExitCode;
use std::time::Instant;

use serde::Serialize;

use super::console::Progress;
use super::solve::pair;
use super::source::Source;
use super::{Failure, console};
use crate::import::Opened;

/// Describe a maze
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazewright info --generator prim --size 100x100 --json")]
pub(super) struct Info {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

#[derive(Serialize)]
struct Report {
    shape: &'static str,
    width: u32,
    height: u32,
    cells: u32,
    dead_ends: usize,
    start: [u32; 2],
    goals: Vec<[u32; 2]>,
    diagonals: &'static str,
    portals: usize,
    tunnels: u32,
    /// `None` if there is no route.
    difficulty: Option<u64>,
    /// Text, because many readers of JSON round a 64-bit number.
    seed: Option<String>,
    build_seconds: f64,
    /// The pixel of a picture that is cell 0,0.
    origin: Option<[u32; 2]>,
}

impl Info {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let began = Instant::now();
        let Opened { document, placement, .. } = self.source.open()?;
        let (build_seconds, maze) = (began.elapsed().as_secs_f64(), document.maze()?);
        let report = Report {
            shape: maze.shape().name(),
            width: maze.width(),
            height: maze.height(),
            cells: maze.open_cells(),
            dead_ends: maze.grid().ids().filter(|&id| maze.is_dead_end(id)).count(),
            start: pair(maze.start()),
            goals: maze.goals().map(pair).collect(),
            diagonals: maze.diagonals().name(),
            portals: maze.portal_ids().len(),
            tunnels: maze.tunnel_count(),
            difficulty: Progress::of("scoring").finish(maze.difficulty_in_slices()),
            seed: document.seed.map(|seed| seed.to_string()),
            build_seconds,
            origin: placement.map(|it| it.origin),
        };
        if self.json {
            console::print_json(&report)?;
            return Ok(ExitCode::SUCCESS);
        }
        let kind = match maze.thin_walls() {
            _ if maze.is_tile_map() => "a tile map",
            0 => "with no walls",
            _ => "with thin walls",
        };
        let masked = if maze.is_masked() { ", masked" } else { "" };
        let share = 100.0 * report.dead_ends as f64 / f64::from(report.cells);
        console::print_facts(&[
            ("shape", format!("{}, {kind}{masked}", report.shape)),
            ("size", maze.grid().size_in_words()),
            ("open cells", report.cells.to_string()),
            ("dead ends", format!("{} ({share:.1}%)", report.dead_ends)),
            ("start", maze.start().to_string()),
            ("goals", maze.goals().map(|goal| goal.to_string()).collect::<Vec<_>>().join(" ")),
            ("diagonals", report.diagonals.into()),
            ("portals", report.portals.to_string()),
            ("tunnels", report.tunnels.to_string()),
            ("difficulty", report.difficulty.map_or("no route".into(), |it| it.to_string())),
            ("seed", report.seed.unwrap_or("none".into())),
            ("built in", format!("{build_seconds:.3} s")),
        ])?;
        Ok(ExitCode::SUCCESS)
    }
}
