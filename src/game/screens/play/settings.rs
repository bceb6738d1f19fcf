//! The side panel's part about Play: free play, the levels and the daily maze.

use super::levels::TakeUp;
use super::rules::Rules;
use crate::game::{board::*, generation::*, player::*, prelude::*, storage::*, widgets::*};

const LEVELS_A_ROW: usize = 5;

pub(super) fn modes(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    (board, progress, players): (Res<Board>, Res<Progress>, Query<&Player>),
) {
    let (challenge, accent) = (board.challenge(), controls.palette.accent);
    let is_level = matches!(challenge, Some(Challenge::Level(_)));
    let is_daily = matches!(challenge, Some(Challenge::Daily(_)));
    ui.add_space(2.0);
    ui.horizontal_wrapped(|ui| {
        let free = chip(ui, t!("free-play"), challenge.is_none().then_some(accent));
        if challenge.is_some() {
            controls.send_if(free, MakeMaze::free_play(&board));
        }
        let unfinished = challenge.filter(|_| is_level && !players.iter().any(|it| it.has_won));
        let level = unfinished.unwrap_or(Challenge::Level(progress.next_level()));
        controls.send_if(chip(ui, t!("levels"), is_level.then_some(accent)), TakeUp(level));
        controls
            .send_if(chip(ui, t!("daily"), is_daily.then_some(accent)), TakeUp(Challenge::today()));
    });
    match challenge {
        Some(Challenge::Level(current)) => levels(ui, &mut controls, &progress, current),
        Some(daily @ Challenge::Daily(_)) => {
            note(ui, t!("daily-about"));
            progress.of(daily).into_iter().for_each(|record| _ = ui.label(record.describe()));
        }
        None => fold(ui, t!("fog-and-rival"), |ui| rules(ui, &mut controls.preferences, &board)),
    }
}

fn levels(ui: &mut Ui, controls: &mut Controls, progress: &Progress, current: usize) {
    heading(ui, t!("levels"));
    let (width, next) = (share_of_row(ui, LEVELS_A_ROW), progress.next_level());
    for first in (0..LEVELS.len()).step_by(LEVELS_A_ROW) {
        ui.horizontal(|ui| {
            for index in first..(first + LEVELS_A_ROW).min(LEVELS.len()) {
                let locked = (index > next).then(|| t!("level-locked", number = index));
                let (palette, is_current) = (&*controls.palette, index == current);
                let add =
                    |ui: &mut Ui| level_button(ui, width, palette, progress, index, is_current);
                let level = unless(ui, locked, add);
                controls.send_if(level, TakeUp(Challenge::Level(index)));
            }
        });
    }
}

fn level_button(
    ui: &mut Ui,
    width: f32,
    palette: &Palette,
    progress: &Progress,
    index: usize,
    is_current: bool,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 40.0), Sense::click());
    let (look, level) = (ui.style().interact(&response), Challenge::Level(index));
    let edge = if is_current { Stroke::new(2.0, palette.accent) } else { look.bg_stroke };
    let (painter, record, centre) = (ui.painter(), progress.of(level), rect.center());
    painter.rect(rect, 4, look.weak_bg_fill, edge, StrokeKind::Inside);
    let (ink, stars) = (look.text_color(), record.map_or(0, |record| record.stars));
    painter.text(centre - vec2(0.0, 6.0), Align2::CENTER_CENTER, index + 1, bold(14.0), ink);
    painter.add(three_stars(centre + vec2(0.0, 10.0), 4.5, stars, palette));
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), level.title()));
    let lines: Vec<_> = [level.title()].into_iter().chain(record.map(Record::describe)).collect();
    response.on_hover_text(lines.join("\n"))
}

fn rules(ui: &mut Ui, preferences: &mut Preferences, board: &Board) {
    ui.checkbox(&mut preferences.fog, t!("fog")).on_hover_text(t!("fog-about"));
    let kinds = [None].into_iter().chain(RivalKind::iter().map(Some)).map(|kind| {
        Choice::explained(kind, kind.map_or("rival-none".into(), |kind| format!("rival-{kind}")))
    });
    let too_large = (!Rules::can_race(&board.maze)).then(|| t!("too-large-to-race"));
    unless(ui, too_large, |ui| choose(ui, t!("rival"), &mut preferences.rival, kinds).response);
    let speeds = RivalSpeed::iter().map(|speed| Choice::new(speed, t!(format!("rival-{speed}"))));
    unless(ui, preferences.rival.is_none().then(|| t!("no-rival")), |ui| {
        choose(ui, t!("rival-pace"), &mut preferences.rival_speed, speeds).response
    });
}
