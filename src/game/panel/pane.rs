//! The panes' cards, and their headers.

use bevy_egui::egui::Rect;
use bevy_egui::egui::emath::GuiRounding;

use super::arrangement::{
    Contents, PaneCard, arrange, arrange_with_trees, fits_a_tree, wants_inspector, wants_tree,
};
use super::counts::paint_counts;
use super::inspector::Inspector;
use super::rulers::room_for_rulers;
use super::tables::search_tables;
use crate::game::actors::Walker;
use crate::game::board::{Board, Source, maze_name};
use crate::game::pathfinding::{
    Contestant, MazeAnalysis, Pane, PaneViewport, Run, Searches, Timeline,
};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::storage::{Autosave, ListedMaze, MyMazes};
use crate::game::widgets::{Describe, PADDING, add_card, bold, is_described, plain, within};
use crate::teach::homework::Algorithm;

pub(super) fn place_panes(
    InMut(ui): InMut<Ui>,
    mut panes: Query<(Entity, &Pane, &mut PaneViewport)>,
    board: Res<Board>,
    shown: Res<Presentation>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let (size, scale) = (board.extent(), layout.point_scale);
    let contents = Contents {
        maze_size: vec2(size.x, size.y),
        rulers: if board.graph.is_some() {
            vec2(PADDING / 2.0, 0.0)
        } else {
            room_for_rulers(board.maze.grid())
        },
        has_wide_counts: board.graph.is_some(),
        has_counts: shown.names_contestants,
        has_inspector: wants_inspector(&shown, &board) && !layout.has_sheet,
        text_scale: layout.text_scale,
    };
    let has_tree = wants_tree(&shown) && fits_a_tree(&board);
    let arrange = if has_tree && board.carving.is_none() { arrange_with_trees } else { arrange };
    let cards = arrange(ui.max_rect(), panes.count(), contents);
    for (entity, pane, mut viewport) in &mut panes {
        let Rect { min, max } = cards[pane.0].maze;
        // Rounded by corner and size, so that all panes have the same size in pixels.
        let (corner, size) = (min.round_to_pixels(scale), (max - min).round_to_pixels(scale));
        let maze = Rect::from_min_size(corner, size);
        viewport.0 = (size.min_elem() > 4.0).then(|| layout.to_pixels(maze));
        commands.entity(entity).insert(cards[pane.0]);
    }
}

pub(super) fn pane_cards(
    InMut(ui): InMut<Ui>,
    panes: Query<(&Pane, &Contestant, &PaneCard, &PaneViewport)>,
    board: Res<Board>,
    searches: Res<Searches>,
    shown: Res<Presentation>,
    palette: Res<Palette>,
    layout: Res<Layout>,
    timeline: Res<Timeline>,
    autosave: Res<Autosave>,
    mazes: Res<MyMazes>,
    players: Query<(&Player, &Walker)>,
    mode: Single<&TimelineMode>,
) {
    for (pane, contestant, card, viewport) in panes.iter().sort::<&Pane>() {
        let run = searches.runs.get(pane.0);
        let describe_search = |ui: &Ui| {
            let is_told = is_described(ui) && shown.search && !shown.fog;
            if let Some(run) =
                run.filter(|_| is_told && (timeline.paused || searches.are_played_out()))
            {
                search_tables(ui, card.card, &searches.label(pane.0, contestant), run, **mode);
            }
        };
        if viewport.0.is_none() {
            describe_search(ui);
            continue;
        }
        add_card(ui, card.card);
        let has_numbers = shown.search && (shown.numbers || shown.inspector);
        let meaning_of_g = run.filter(|run| has_numbers && run.trace.len() > 0).map(|run| {
            t!(if run.trace.counts_moves() { "pane-g-is-moves" } else { "pane-g-is-cost" })
        });
        let mut titles = match shown.names_contestants {
            true => {
                let [name, about, result] = contestant_titles(
                    contestant,
                    run,
                    &searches,
                    &board.problem(),
                    timeline.paused,
                );
                let waypoints =
                    if shown.waypoints { run.and_then(Run::waypoints_shown) } else { None };
                [
                    name,
                    waypoints.map_or(about, |all| t!("pane-waypoints", count = all.len())),
                    result,
                ]
            }
            false => {
                let [title, size, score] =
                    maze_titles(&board, autosave.listing_of(&board, &mazes), players.iter().next());
                let pass = if shown.search { run.and_then(pass_in_words) } else { None };
                [title, pass.unwrap_or(size), score]
            }
        };
        if let Some(meaning) = meaning_of_g {
            titles[1] = format!("{meaning} · {}", titles[1]);
        }
        let ink = if shown.names_contestants {
            palette.as_text(contestant.colour(&palette))
        } else {
            palette.text
        };
        let mut top = within(ui, card.header.translate(vec2(0.0, 1.0)), ("header", pane.0));
        top.spacing_mut().interact_size.y = 0.0;
        top.horizontal_centered(|ui| header(ui, titles, ink, layout.text_scale));
        if let Some((rect, run)) = card.counts.zip(run) {
            paint_counts(&ui.painter().with_clip_rect(rect), run, &palette);
        }
        if let Some(rect) = card.inspector {
            Inspector { board: &board, palette: &palette, text_scale: layout.text_scale }
                .show(ui, rect, run);
        }
        describe_search(&top);
    }
}

/// A name, what stands beside it, and what stands at the right.
type Titles = [String; 3];

fn header(ui: &mut Ui, [title, subtitle, result]: Titles, ink: Color32, text_scale: f32) {
    // The header's height sets the limit.
    let scale = text_scale.min(1.35);
    ui.style_mut().override_font_id = Some(plain((13.0 * scale).round()));
    let name = RichText::new(&title).font(bold((15.0 * scale).round())).color(ink);
    ui.add(Label::new(name).truncate()).into_heading(&title);
    ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
        ui.add(Label::new(result).truncate());
        ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
            if ui.available_width() > 50.0 {
                ui.add(Label::new(RichText::new(subtitle).weak()).truncate());
            }
        });
    });
}

fn contestant_titles(
    contestant: &Contestant,
    run: Option<&Run>,
    searches: &Searches,
    problem: &Problem,
    is_paused: bool,
) -> Titles {
    let result =
        run.map(|run| pane_result(run, searches.analysis.as_ref(), is_paused)).unwrap_or_default();
    let (about, result) = match *contestant {
        Contestant::Solver(solver) => (solver_subtitle(solver, problem), result),
        Contestant::Nobody => default(),
        Contestant::Recorded(_) => (t!("you-long"), result),
        Contestant::Student(ref run) => {
            let result = match run.verdict.fault.map(|fault| fault.step) {
                None => t!("pane-right"),
                Some(None) => t!("pane-wrong"),
                Some(Some(step)) => t!("pane-wrong-at", step),
            };
            match run.algorithm {
                Algorithm::Heuristic => (t!("code-guides-ours"), result),
                search => (t!("student-long", algorithm = solver_name(search.solver())), result),
            }
        }
    };
    [contestant.name(), about, result]
}

fn pass_in_words(run: &Run) -> Option<String> {
    run.trace.pass().map(|pass| {
        t!("pane-pass", pass = pass.number, bound = amount(run.trace.amount(pass.bound)))
    })
}

/// The few words at the top right of a pane.
fn pane_result(run: &Run, analysis: Option<&MazeAnalysis>, is_paused: bool) -> String {
    match (run.end_shown(), analysis) {
        (None, _) => pass_in_words(run)
            .unwrap_or_else(|| if is_paused { t!("pane-paused") } else { t!("pane-searching") }),
        _ if run.is_cut_short() => t!("pane-cut-short"),
        (Some(Ok(Outcome::Found(route))), Some(analysis)) if analysis.is_known => {
            match analysis.excess(route.cost()) {
                None if analysis.moves_are_costs => t!("pane-shortest"),
                None => t!("pane-cheapest"),
                Some(_)
                    if Some(route.moves()) == analysis.fewest_moves
                        && (run.trace.counts_moves() || run.trace.problem.map.maze().is_some()) =>
                {
                    t!("pane-fewest")
                }
                Some(_)
                    if let Some(fewest) =
                        analysis.fewest_moves.filter(|_| analysis.moves_are_costs) =>
                {
                    t!("pane-longer", moves = route.moves() - fewest)
                }
                Some(excess) => t!("pane-over-best", excess = amount(excess)),
            }
        }
        (Some(Ok(Outcome::Found(_))), _) => t!("pane-found"),
        (Some(Ok(Outcome::NoPath)), _) => t!("pane-no-route"),
        (Some(Ok(Outcome::GaveUp)), _) => t!("pane-gave-up"),
        (Some(Err(_)), _) => t!("pane-refused"),
    }
}

fn maze_titles(
    board: &Board,
    kept: Option<&ListedMaze>,
    player: Option<(&Player, &Walker)>,
) -> Titles {
    // It may have been renamed since it came on the board.
    let has_own_name = board.is_users_work() && *board.origin() != Source::Generated;
    let kept = if has_own_name { kept } else { None };
    let title = kept.map_or_else(|| maze_name(board), |entry| entry.kept.name.clone());
    let size = map_size_name(&board.map());
    let is_edited = board.has_edited_cells() && kept.is_none();
    let size = if is_edited { t!("name-edited", name = size) } else { size };
    let score = player.map(|(player, walker)| {
        let clock = format!("{}:{:02}", player.seconds as u32 / 60, player.seconds as u32 % 60);
        t!("score", moves = walker.moves(), clock)
    });
    [title, size, score.unwrap_or_default()]
}
