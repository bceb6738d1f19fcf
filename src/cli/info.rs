//! `mazewright info`.

use std::process::ExitCode;
use std::time::Instant;

use serde::Serialize;

use super::console::Progress;
use super::printing::{places, word, words};
use super::source::Source;
use super::{Failure, console};
use crate::document::Document;
use crate::graph::Graph;
use crate::import::Opened;
use crate::problem::Problem;
use crate::teach::homework::Place;

/// Describe a maze or a graph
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
struct MazeReport {
    shape: &'static str,
    width: u32,
    height: u32,
    cells: u32,
    dead_ends: usize,
    start: Place,
    goals: Vec<Place>,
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
    collect: bool,
    /// Your own formula, and how many cells have a value of their own.
    h: Option<String>,
    h_values: usize,
}

#[derive(Serialize)]
struct GraphReport {
    shape: &'static str,
    nodes: usize,
    edges: usize,
    one_way: usize,
    start: Place,
    goals: Vec<Place>,
    collect: bool,
    /// How many nodes have an h above 0, and how many a position.
    h_values: usize,
    positions: usize,
    seed: Option<String>,
    build_seconds: f64,
}

impl Info {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let began = Instant::now();
        let Opened { document, placement, .. } = self.source.open()?;
        let build_seconds = began.elapsed().as_secs_f64();
        let Problem { map, own_h, collects } = &document.problem;
        self.source.note_several_goals(&document.problem);
        if let Some(graph) = map.graph() {
            return self.describe_graph(graph, &document, build_seconds);
        }
        let maze = document.maze()?;
        let report = MazeReport {
            shape: maze.shape().name(),
            width: maze.width(),
            height: maze.height(),
            cells: maze.open_cells(),
            dead_ends: maze.grid().ids().filter(|&id| maze.is_dead_end(id)).count(),
            start: Place::of(map, map.start()),
            goals: places(map, map.goals()),
            diagonals: maze.diagonals().name(),
            portals: maze.portal_ids().len(),
            tunnels: maze.tunnel_count(),
            difficulty: Progress::of("scoring").finish(maze.difficulty_in_slices()),
            seed: document.seed.map(|seed| seed.to_string()),
            build_seconds,
            origin: placement.map(|it| it.origin),
            collect: *collects,
            h: own_h.formula.as_ref().map(ToString::to_string),
            h_values: own_h.values.len(),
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
        let formula = report.h.unwrap_or("auto".into());
        let h = match report.h_values {
            0 => formula,
            count => format!("{formula}, but set by hand for {count} of the cells"),
        };
        console::print_facts(&[
            ("shape", format!("{}, {kind}{masked}", report.shape)),
            ("size", maze.grid().size_in_words()),
            ("open cells", report.cells.to_string()),
            ("dead ends", format!("{} ({share:.1}%)", report.dead_ends)),
            ("start", maze.start().to_string()),
            ("goals", goals_in_words(&report.goals, report.collect)),
            ("h", h),
            ("diagonals", report.diagonals.into()),
            ("portals", report.portals.to_string()),
            ("tunnels", report.tunnels.to_string()),
            ("difficulty", report.difficulty.map_or("no route".into(), |it| it.to_string())),
            ("seed", report.seed.unwrap_or("none".into())),
            ("built in", format!("{build_seconds:.3} s")),
        ])?;
        Ok(ExitCode::SUCCESS)
    }

    fn describe_graph(
        &self,
        graph: &Graph,
        document: &Document,
        build_seconds: f64,
    ) -> Result<ExitCode, Failure> {
        let Problem { map, collects, .. } = &document.problem;
        let report = GraphReport {
            shape: "graph",
            nodes: graph.nodes.len(),
            edges: graph.edges.len(),
            one_way: graph.edges.iter().filter(|edge| !edge.is_two_way).count(),
            start: Place::of(map, graph.start),
            goals: places(map, &graph.goals),
            collect: *collects,
            h_values: graph.nodes.iter().filter(|node| node.h > 0.0).count(),
            positions: graph.nodes.iter().filter(|node| node.pos.is_some()).count(),
            seed: document.seed.map(|seed| seed.to_string()),
            build_seconds,
        };
        if self.json {
            console::print_json(&report)?;
            return Ok(ExitCode::SUCCESS);
        }
        console::print_facts(&[
            ("shape", report.shape.into()),
            ("nodes", report.nodes.to_string()),
            ("edges", format!("{} ({} one-way)", report.edges, report.one_way)),
            ("start", word(&report.start)),
            ("goals", goals_in_words(&report.goals, report.collect)),
            ("h", format!("above 0 for {} of the nodes", report.h_values)),
            ("positions", report.positions.to_string()),
            ("seed", report.seed.unwrap_or("none".into())),
            ("built in", format!("{build_seconds:.3} s")),
        ])?;
        Ok(ExitCode::SUCCESS)
    }
}

fn goals_in_words(goals: &[Place], collects: bool) -> String {
    words(goals) + if collects { " (all to be visited)" } else { "" }
}
