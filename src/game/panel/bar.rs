//! The bar under the panes: the status, the legend, and the controls.

use super::arrangement::{MOST_CELLS_IN_A_TREE, PaneCard, wants_inspector, wants_tree};
use super::legend::legend;
use super::slots::show_slot;
use super::timeline::{carving_controls, timeline_controls};
use crate::game::board::{Board, ChangeMaze, Source};
use crate::game::pathfinding::Pane;
use crate::game::prelude::*;
use crate::game::view::MazeCamera;
use crate::game::view::laboratory::{Canvases, FOR_THREE_NUMBERS, Look, PaneCamera};
use crate::game::widgets::{Controls, Slot, paragraph, show_section};

/// A bar narrower than this is on a phone, where the legend would take too much of the height.
const LEAST_FOR_LEGEND: f32 = 440.0;

pub(super) fn show_bar(ui: &mut Ui, world: &mut World) {
    let has_panes = world.query::<&Pane>().iter(world).len() > 0;
    let has_legend = has_panes && ui.available_width() > LEAST_FOR_LEGEND;
    ui.spacing_mut().item_spacing.y = 3.0;
    show_section(ui, world, status_line);
    show_section(ui, world, left_out);
    // As high as a button where a verdict may bring one, so that the panes do not jump then.
    let may_offer = world.resource::<Presentation>().names_contestants;
    ui.spacing_mut().interact_size.y = if may_offer { 24.0 } else { 16.0 };
    if has_legend || !world.resource::<Status>().offers.is_empty() {
        ui.horizontal_wrapped(|ui| {
            show_section(ui, world, offers);
            if has_legend {
                show_section(ui, world, legend);
            }
        });
    }
    ui.spacing_mut().interact_size.y = 28.0;
    ui.horizontal_wrapped(|ui| {
        if world.resource::<Layout>().is_presenting {
            show_section(ui, world, |InMut(ui): InMut<Ui>, mut controls: Controls| {
                controls.button(ui, t!("stop-presenting"), &t!("key-escape"), SetPresenting(false));
            });
        }
        if has_panes && world.resource::<Board>().carving.is_some() {
            return show_section(ui, world, carving_controls);
        }
        show_slot(ui, world, Slot::Controls);
        if has_panes {
            show_section(ui, world, view_controls);
            show_section(ui, world, timeline_controls);
        }
    });
}

fn status_line(InMut(ui): InMut<Ui>, status: Res<Status>, shown: Res<Presentation>) {
    // Room for a verdict from the first, so that the panes do not jump when it comes.
    let lines = if shown.names_contestants { 2.0 } else { 1.0 };
    let lines = if ui.available_width() > LEAST_FOR_LEGEND { lines } else { 2.0 * lines };
    ui.scope(|ui| {
        ui.set_min_height(lines * 17.0);
        paragraph(ui, RichText::new(&status.text).size(14.0));
    });
}

/// Says what was asked for and has no room.
fn left_out(
    InMut(ui): InMut<Ui>,
    cards: Query<&PaneCard>,
    canvases: Canvases,
    shown: Res<Presentation>,
    board: Res<Board>,
    palette: Res<Palette>,
) {
    let Some((card, canvas)) = cards.iter().next().zip(canvases.get(0)) else { return };
    let wants_numbers = shown.numbers && shown.search;
    let notes = [
        ("no-room-for-inspector", wants_inspector(&shown, &board) && card.inspector.is_none()),
        ("no-room-for-counts", shown.names_contestants && card.counts.is_none()),
        ("no-room-for-numbers", wants_numbers && canvas.logical_cell_size < FOR_THREE_NUMBERS),
        ("no-room-for-tree", wants_tree(&shown) && board.maze.open_cells() > MOST_CELLS_IN_A_TREE),
    ];
    let notes = notes.into_iter().filter(|note| note.1);
    let notes: Vec<_> = notes.map(|(id, _)| t!(id, most = MOST_CELLS_IN_A_TREE)).collect();
    if !notes.is_empty() {
        paragraph(ui, RichText::new(notes.join(" ")).size(12.0).color(palette.highlight));
    }
}

fn offers(InMut(ui): InMut<Ui>, mut controls: Controls, status: Res<Status>) {
    for (label, action) in &status.offers {
        let offer = Button::new(RichText::new(label).color(Color32::WHITE));
        controls.send_if(ui.add(offer.fill(controls.palette.accent)), action.clone());
    }
}

fn view_controls(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    camera: Single<&MazeCamera, With<PaneCamera>>,
) {
    if board.can_reset_ends() && board.source != Source::Lesson {
        controls.button(ui, t!("reset-ends"), "", ChangeMaze::ResetEnds);
    }
    if camera.is_zoomed() {
        controls.button(ui, t!("fit"), "F", Look::Fit);
    }
}
