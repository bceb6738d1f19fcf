//! Crowd's settings, its two times, its buttons and its status line.

use super::field::CrowdField;
use super::own_routes::{OwnSearches, Round};
use super::settings::{CROWD_UNITS, CrowdSettings};
use super::units::Crowd;
use crate::game::actors::Speck;
use crate::game::board::{Board, ChangeMaze};
use crate::game::prelude::*;
use crate::game::screens::edit::{Draw, Editor, Tool};
use crate::game::widgets::{Controls, Describe, button, chip, heading, note, slider_row, unless};

pub(super) fn side(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mut settings: ResMut<Draft<CrowdSettings>>,
    editor: Single<&Editor>,
    crowd: Res<Crowd>,
    board: Res<Board>,
) {
    heading(ui, t!("screen-crowd"));
    slider_row(ui, "crowd-units", &mut settings.crowd_units, CROWD_UNITS, "");
    note(ui, t!("crowd-arrivals", count = crowd.arrivals));
    ui.horizontal_wrapped(|ui| {
        for tool in
            [Tool::Goal, Tool::Wall, Tool::Solid, Tool::Cost(Terrain::MUD.cost()), Tool::Erase]
        {
            let fill = (tool == editor.tool).then_some(controls.palette.accent);
            let name =
                if let Tool::Cost(_) = tool { t!("crowd-mud") } else { t!(format!("tool-{tool}")) };
            controls.send_if(chip(ui, name, fill), Draw::PickTool(tool));
        }
    });
    ui.checkbox(&mut settings.crowd_takes_room, t!("crowd-room")).explained(t!("crowd-room-about"));
    let count = settings.units_that_fit(&board.maze);
    if count < settings.crowd_units {
        note(ui, t!("crowd-room-for", count));
    }
    ui.checkbox(&mut settings.crowd_teams, t!("crowd-teams")).explained(t!("crowd-teams-about"));
    if settings.crowd_teams && board.maze.has_equal_costs() {
        note(ui, t!("crowd-no-mud"));
    }
}

fn milliseconds(time: Duration) -> String {
    let count = 1e3 * time.as_secs_f64();
    let figure = match count {
        ..0.01 => format!("< {}", amount(0.01)),
        ..10.0 => amount(count),
        _ => number(count.round() as u64),
    };
    t!("crowd-milliseconds", figure)
}

fn name_of_fields(settings: &CrowdSettings) -> String {
    if settings.crowd_teams { t!("crowd-fields") } else { t!("crowd-field") }
}

/// The switch between the two ways to steer, each with how long it took to route the whole crowd.
pub(super) fn times(
    InMut(ui): InMut<Ui>,
    controls: Controls,
    mut settings: ResMut<Draft<CrowdSettings>>,
    field: Res<CrowdField>,
    searches: Res<OwnSearches>,
) {
    let of_searches = match &searches.round {
        _ if settings.needs_fields() => "–".into(),
        _ if searches.refusal().is_some() => t!("pane-refused"),
        Some(Round { done, units, time, .. }) if done < units => {
            t!("crowd-so-far", time = milliseconds(*time), done = *done)
        }
        Some(round) => milliseconds(round.time),
        None => t!("crowd-not-timed"),
    };
    let of_field = field.latest.as_ref().map_or("–".into(), |timed| milliseconds(timed.time));
    let solver = solver_name(controls.preferences.solver);
    let ways = [
        (false, name_of_fields(&settings), of_field),
        (true, t!("crowd-searches", solver), of_searches),
    ];
    ui.columns(2, |columns| {
        for (ui, (is_searches, name, time)) in columns.iter_mut().zip(ways) {
            let fill =
                (settings.has_own_searches() == is_searches).then_some(controls.palette.accent);
            let obstacle =
                (is_searches && settings.needs_fields()).then(|| t!("crowd-needs-fields"));
            let width = ui.available_width();
            let way =
                |ui: &mut Ui| button(ui, name, "", fill, width).explained(t!("crowd-time-about"));
            if unless(ui, obstacle, way).clicked() {
                settings.crowd_searches = is_searches;
            }
            ui.vertical_centered(|ui| {
                ui.add(Label::new(RichText::new(time).size(16.0)).truncate())
            });
        }
    });
}

pub(super) fn buttons(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    crowd: Res<Crowd>,
    board: Res<Board>,
) {
    let label = if crowd.is_paused { t!("run") } else { t!("pause") };
    controls.button(ui, label, "P", Playback::TogglePause);
    let obstacle = (!board.history.can_undo()).then(|| t!("nothing-to-undo"));
    controls.button_unless(ui, obstacle, t!("undo"), &t!("key-undo"), ChangeMaze::Undo);
}

pub(super) fn describe(
    field: Res<CrowdField>,
    searches: Res<OwnSearches>,
    editor: Single<&Editor>,
    crowd: Res<Crowd>,
    settings: Res<CrowdSettings>,
    mut status: ResMut<Status>,
    specks: Query<&Speck>,
) {
    let Some(timed) = &field.latest else { return status.say(t!("status-routing")) };
    let (count, stuck) = (specks.iter().len(), specks.iter().filter(|it| it.is_stuck).count());
    status.say(match searches.refusal() {
        Some(refusal) => t!("cannot-choose", reason = refusal_reason(refusal)),
        None if stuck > 0 => t!("crowd-stuck", stuck, count),
        None if crowd.is_paused => t!("crowd-paused", count),
        None if settings.crowd_teams && count > 1 => t!("crowd-crossing", count),
        None => t!("crowd-walking", count),
    });
    status.say(match editor.tool {
        Tool::Goal => t!("crowd-goal-hint"),
        tool => t!(format!("tool-{tool}-hint")),
    });
    status.details.push(format!("{}: {}.", name_of_fields(&settings), milliseconds(timed.time)));
    if let Some(round) = searches.round.as_ref().filter(|round| round.done == round.units) {
        let name = t!("crowd-searches", solver = solver_name(round.solver));
        status.details.push(format!("{name}: {}.", milliseconds(round.time)));
    }
}
