//! The bar under the panes: the status, the legend or the notices, and the controls.

use super::arrangement::{
    MOST_CELLS_IN_A_TREE, PaneCard, fits_a_tree, wants_inspector, wants_tree,
};
use super::graph_labels::FOR_LABELS;
use super::legend::legend;
use super::notices::notices_in_bar;
use super::sheet::sheet_button;
use super::slots::show_slot;
use super::status_line::status_line;
use super::timeline::{carving_controls, timeline_controls};
use super::workbench::turn_button;
use crate::game::board::{Board, ChangeMaze, Source};
use crate::game::pathfinding::{Pane, Run, Searches};
use crate::game::prelude::*;
use crate::game::view::MazeCamera;
use crate::game::view::laboratory::{
    Canvases, FOR_THREE_NUMBERS, Look, MOST_EDGES_DRAWN, PaneCamera,
};
use crate::game::widgets::{
    Controls, Describe, Slot, finger_size, paragraph, show_section, steady_row,
};

/// In a narrower bar, the legend would take too much of the height.
const LEAST_FOR_LEGEND: f32 = 440.0;
/// The row of the offers and the legend. A notice takes the legend's place, so the panes do not jump.
const ROW_HEIGHT: f32 = 20.0;
/// With less of that row left, a notice gets a row of its own.
const LEAST_FOR_A_NOTICE: f32 = 440.0;

pub(super) fn show_bar(ui: &mut Ui, world: &mut World) {
    let panes = world.query::<&Pane>().iter(world).len();
    let has_panes = panes > 0;
    let layout = world.resource::<Layout>();
    let is_presenting = layout.is_presenting;
    let has_legend = has_panes
        && ui.available_width() > LEAST_FOR_LEGEND
        && !is_presenting
        && !layout.is_phone();
    // Offers for a finger are too high for the legend's row.
    let are_offers_small = has_legend && finger_size(ui) == 0.0;
    ui.spacing_mut().item_spacing.y = match are_offers_small {
        true if has_spare_height(ui, panes, world.resource()) => 7.0,
        true => 2.0,
        false => 4.0,
    };
    show_section(ui, world, status_line);
    show_section(ui, world, left_out);
    show_slot(ui, world, Slot::Verdict);
    if has_legend {
        ui.scope(|ui| legend_row(ui, world, are_offers_small));
    } else {
        show_section(ui, world, notices_in_bar);
    }
    ui.spacing_mut().interact_size.y = finger_size(ui).max(28.0);
    steady_row(ui, "controls", |ui| {
        if is_presenting {
            show_section(ui, world, |InMut(ui): InMut<Ui>, mut controls: Controls| {
                controls.button(ui, t!("stop-presenting"), &t!("key-escape"), SetPresenting(false));
            });
        }
        show_section(ui, world, turn_button);
        if !are_offers_small {
            show_section(ui, world, offers);
        }
        if has_panes && world.resource::<Board>().carving.is_some() {
            return show_section(ui, world, carving_controls);
        }
        show_slot(ui, world, Slot::Controls);
        if has_panes {
            show_section(ui, world, sheet_button);
            if !are_offers_small {
                show_section(ui, world, view_controls);
            }
            show_section(ui, world, timeline_controls);
        }
    });
}

fn legend_row(ui: &mut Ui, world: &mut World, has_offers: bool) {
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (ROW_HEIGHT, 1.0);
    let has_notices = !world.resource::<Notices>().is_empty();
    let row = ui.horizontal_wrapped(|ui| {
        if has_offers {
            show_section(ui, world, offers);
            // Among the controls, they would push Run aside as they come and go.
            show_section(ui, world, view_controls);
        }
        let rest = vec2(ui.available_size_before_wrap().x, ROW_HEIGHT);
        if !has_notices {
            show_section(ui, world, legend);
        } else if rest.x >= LEAST_FOR_A_NOTICE {
            let column = egui::Layout::top_down(Align::Min);
            ui.allocate_ui_with_layout(rest, column, |ui| show_section(ui, world, notices_in_bar));
        }
        rest.x
    });
    if row.inner < LEAST_FOR_A_NOTICE {
        show_section(ui, world, notices_in_bar);
    }
}

/// Whether two mazes side by side leave height over, so that the bar need not be tight.
fn has_spare_height(ui: &Ui, panes: usize, board: &Board) -> bool {
    let size = board.extent();
    let maze_height = ui.available_width() / 2.0 * size.y / size.x;
    panes == 2 && ui.ctx().content_rect().height() - maze_height > 320.0
}

/// Says what was asked for and has no room.
fn left_out(
    InMut(ui): InMut<Ui>,
    cards: Query<&PaneCard>,
    searches: Res<Searches>,
    canvases: Canvases,
    shown: Res<Presentation>,
    board: Res<Board>,
    palette: Res<Palette>,
    layout: Res<Layout>,
) {
    let Some((card, canvas)) = cards.iter().next().zip(canvases.get(0)) else { return };
    let wants_numbers =
        canvas.graph.is_none() && ((shown.numbers && shown.search) || shown.has_h_in_cells());
    let has_more_states =
        |run: &Run| run.trace.has_states() && run.trace.numbered() > MOST_CELLS_IN_A_TREE;
    let notes = [
        (
            "no-room-for-inspector",
            wants_inspector(&shown, &board) && card.inspector.is_none() && !layout.has_sheet,
        ),
        ("no-room-for-counts", shown.names_contestants && card.counts.is_none()),
        ("no-room-for-numbers", wants_numbers && canvas.logical_cell_size < FOR_THREE_NUMBERS),
        ("no-room-for-tree", wants_tree(&shown) && !fits_a_tree(&board)),
        ("tree-is-cut", card.tree.is_some() && searches.runs.iter().any(has_more_states)),
        ("no-room-for-labels", canvas.graph.is_some() && canvas.cell_size() < FOR_LABELS),
        ("edges-are-cut", canvas.graph.is_some_and(|it| it.edges.len() > MOST_EDGES_DRAWN)),
    ];
    let notes = notes.into_iter().filter(|note| note.1);
    let notes: Vec<_> = notes
        .map(|(id, _)| {
            t!(
                id,
                things = places_of(&board.map()),
                most = MOST_CELLS_IN_A_TREE,
                edges = MOST_EDGES_DRAWN
            )
        })
        .collect();
    if !notes.is_empty() {
        paragraph(ui, RichText::new(notes.join(" ")).size(12.0).color(palette.highlight));
    }
}

fn offers(InMut(ui): InMut<Ui>, mut controls: Controls, status: Res<Status>) {
    for (label, action) in &status.offers {
        let offer = Button::new(RichText::new(label).color(Color32::WHITE))
            .wrap_mode(egui::TextWrapMode::Extend);
        controls.send_if(
            ui.add(offer.fill(controls.palette.accent).stroke(Stroke::NONE)),
            action.clone(),
        );
    }
}

fn view_controls(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    camera: Single<&MazeCamera, With<PaneCamera>>,
) {
    let least = egui::Vec2::splat(finger_size(ui));
    let small = |label| Button::new(label).min_size(least).wrap_mode(egui::TextWrapMode::Extend);
    if board.can_reset_ends() && board.source != Source::Lesson {
        controls.send_if(ui.add(small(t!("reset-ends"))), ChangeMaze::ResetEnds);
    }
    if camera.is_zoomed() {
        controls.send_if(ui.add(small(t!("fit"))).explained("F"), Look::Fit);
    }
}
