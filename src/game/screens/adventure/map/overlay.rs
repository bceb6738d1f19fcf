//! All that egui draws over the map, and its status line.

use bevy_egui::egui::Rect;

use super::page::{Page, WindowShape};
use super::stops::Stop;
use crate::adventure::hedges::Medal;
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::{
    AdventureAction, ChosenLevel, PlayLevel, ShowOnMap,
};
use crate::game::screens::adventure::day::Day;
use crate::game::screens::adventure::hud::{
    FAINT_INK, Hud, HudButton, INK, SPACE, blank_pill, high, inside, is_low, is_narrow, pill,
    row_width, words,
};
use crate::game::screens::adventure::level_id::{HedgesId, LevelId, world_name};
use crate::game::screens::adventure::scene::{medal_art, medal_name};
use crate::game::storage::Progress;
use crate::game::view::SoundSettings;
use crate::game::view::stage::StageSprite;
use crate::game::widgets::{AddSection, Art, Describe, Slot, bold, describe_text, plain};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Screen::Map)))
        .add_section(Screen::Map, Slot::Centre, bars)
        .add_section(Screen::Map, Slot::Centre, stops);
}

fn describe(mut status: ResMut<Status>, chosen: Res<ChosenLevel>, progress: Res<Progress>) {
    let (level, title) = (chosen.0, chosen.0.title());
    let so_far = || match level {
        LevelId::Hedges(_) => {
            format!("{} {}", t!("sentence", words = &*title), prize_in_words(level, &progress))
        }
        _ => t!("status-map", title = &*title, stars = level.stars(&progress)),
    };
    status.say(level.obstacle(&progress).unwrap_or_else(so_far));
    let is_missed = level.day().is_some_and(|day| day < Day::today()) && !level.is_won(&progress);
    match level {
        LevelId::Daily(_) if is_missed => status.say(t!("daily-past")),
        LevelId::Daily(_) => status.say(t!("daily-about")),
        LevelId::Endless(_) => status.say(t!("endless-about")),
        LevelId::Hedges(_) if is_missed => status.say(t!("daily-hedges-past")),
        LevelId::Hedges(HedgesId::Daily(_)) => status.say(t!("daily-hedges-about")),
        LevelId::Hedges(_) => status.say(t!("hedges-about")),
        _ => {}
    }
    if level.day().is_some() {
        status.details.push(t!("daily-streak", count = level.streak_today(&progress)));
    }
}

fn prize_in_words(level: LevelId, progress: &Progress) -> String {
    match level.medal(progress).zip(level.record(progress).and_then(|record| record.score)) {
        Some((medal, score)) => t!("medal-earned", medal = medal_name(medal), score),
        None if level.screen() == Screen::Hedges => t!("no-medal-yet"),
        None => t!("stars-earned", stars = level.stars(progress)),
    }
}

fn bars(
    InMut(ui): InMut<Ui>,
    mut hud: Hud,
    chosen: Res<ChosenLevel>,
    progress: Res<Progress>,
    sound: Res<SoundSettings>,
) {
    let (inside, page) = (inside(ui), Page::of(chosen.0));
    if devices::HAS_SOUND {
        let mute = [HudButton::mute(&sound)];
        hud.row(ui, inside.right_top(), Align2::RIGHT_TOP, &mute);
    }
    let tab = |level| {
        let label = match level {
            LevelId::World(world, _) => world_name(world),
            LevelId::Endless(_) => t!("endless"),
            LevelId::Hedges(_) => t!("hedges"),
            _ => t!("daily"),
        };
        HudButton::tab(label, Page::of(level).tab() == page.tab(), ShowOnMap(level))
    };
    let tabs: Vec<_> = Page::tabs(&progress).into_iter().map(tab).collect();
    let fits = |tabs: &[_]| row_width(ui, tabs) <= inside.width() - 2.0 * (high(ui) + SPACE);
    // Where they do not fit between the corners, the heading goes there and they go below.
    let mut at = inside.center_top();
    if fits(&tabs) {
        at.y = hud.row(ui, at, Align2::CENTER_TOP, &tabs).bottom() + SPACE;
        at.y = heading(ui, at, page, &progress) + SPACE;
    } else {
        at.y = heading(ui, at, page, &progress).max(at.y + high(ui)) + SPACE;
        let fits_below =
            |&a_row: &usize| tabs.chunks(a_row).all(|row| row_width(ui, row) <= inside.width());
        let a_row = (1..tabs.len()).map(|rows| tabs.len().div_ceil(rows)).find(fits_below);
        for row in tabs.chunks(a_row.unwrap_or(2)) {
            at.y = hud.row(ui, at, Align2::CENTER_TOP, row).bottom() + SPACE;
        }
    }

    let turns = page.neighbour_ids(&progress).into_iter().zip([t!("earlier"), t!("later")]);
    let mut buttons: Vec<_> = turns
        .filter_map(|(level, label)| Some(HudButton::text(label, false, ShowOnMap(level?))))
        .collect();
    if chosen.0.day().is_some() && chosen.0.record(&progress).is_some() {
        buttons.push(HudButton::text(t!("copy-result"), false, AdventureAction::CopyResult));
    }
    buttons
        .extend(chosen.0.obstacle(&progress).is_none().then(|| HudButton::main(t!("play-level"))));
    if let Some(other) = page.other_hedges(&progress) {
        let label = if page == Page::Hedges { t!("daily-board") } else { t!("numbered-boards") };
        buttons.insert(0, HudButton::text(label, false, ShowOnMap(other)));
        // A past month can do without it, since the tab leads away from there too.
        if row_width(ui, &buttons) > inside.width() && buttons.len() > 3 {
            buttons.remove(0);
        }
    }
    let bottom = hud.footer(ui, &buttons);
    hud.leave_room(ui, at.y - SPACE, bottom);
}

/// The page's stars or medals, or its month and the streak. Gives the height where it ends.
fn heading(ui: &Ui, top: Pos2, page: Page, progress: &Progress) -> f32 {
    let levels = page.levels();
    let ((art, tint), count, rest, in_words) = match page {
        Page::Month(level, first) => {
            let (month, year) = (first.date().month() as usize, first.date().year().to_string());
            let months = t!("months");
            let month = months.split(' ').nth(month - 1).unwrap_or_default();
            let month = t!("month-and-year", month, year);
            let streak = t!("days-in-a-row", count = level.streak_today(progress));
            let in_words = format!("{month}: {streak}");
            ((Art::FLAME, Color32::WHITE), streak, month, in_words)
        }
        Page::Hedges => {
            let medals: Vec<_> = levels.iter().filter_map(|it| it.medal(progress)).collect();
            let crowns = medals.iter().filter(|&&medal| medal == Medal::Crown).count();
            let (medals, most) = (medals.len(), levels.len());
            let rest = format!("/ {most} · {}", t!("count-of-crowns", count = crowns));
            (
                medal_art(Medal::Gold),
                number(medals),
                rest,
                t!("medals-of-page", medals, most, crowns),
            )
        }
        Page::World(_) | Page::Endless(_) => {
            let stars: usize = levels.iter().map(|level| usize::from(level.stars(progress))).sum();
            let most = 3 * levels.len();
            (
                (Art::STAR, Color32::WHITE),
                number(stars),
                format!("/ {most}"),
                t!("stars-of-page", stars, most),
            )
        }
    };
    let size = if is_narrow(ui) { 14.0 } else { 16.0 };
    let text = words(ui, &[(&count, bold(size), INK), (&rest, plain(size), FAINT_INK)]);
    let height = if is_low(ui) { 26.0 } else { high(ui) };
    let rect = Align2::CENTER_TOP.anchor_size(top, vec2(text.size().x + 62.0, height));
    describe_text(ui, rect, &in_words);
    blank_pill(ui, rect);
    art.paint(ui.painter(), rect.left_center() + vec2(26.0, 0.0), 24.0, tint);
    ui.painter().galley(rect.left_center() + vec2(44.0, -text.size().y / 2.0), text, INK);
    rect.bottom()
}

fn stops(
    InMut(ui): InMut<Ui>,
    mut hud: Hud,
    stops: Query<(&Stop, &StageSprite)>,
    chosen: Res<ChosenLevel>,
    progress: Res<Progress>,
) {
    let (cell_size, mut stops) = (hud.cell_size(), stops.iter().collect::<Vec<_>>());
    let font = bold((cell_size * 0.24).clamp(8.0, 26.0).round());
    stops.sort_by_key(|(stop, _)| stop.cell);
    for (Stop { level, cell }, sprite) in stops {
        let (at, obstacle) = (hud.point_at(sprite.place), level.obstacle(&progress));
        let label = match *level {
            LevelId::Daily(day) | LevelId::Hedges(HedgesId::Daily(day)) => {
                Some(u32::from(day.date().day()))
            }
            LevelId::World(_, index) | LevelId::Hedges(HedgesId::Numbered(index))
                if obstacle.is_none() =>
            {
                Some(index as u32 + 1)
            }
            LevelId::Endless(index) if obstacle.is_none() => Some(index + 1),
            _ => None,
        };
        match label {
            // The cat stands on the chosen one, so its number is on a tag.
            Some(label) if *level == chosen.0 => {
                let text = words(ui, &[(&label.to_string(), font.clone(), INK)]);
                let beside = at + cell_size * vec2(0.36, -0.3);
                pill(ui, beside, Align2::CENTER_CENTER, text, font.size * vec2(0.45, 0.1));
            }
            Some(label) => {
                _ = ui.painter().text(at, Align2::CENTER_CENTER, label, font.clone(), INK)
            }
            None => {}
        }
        let rect = Rect::from_center_size(at, vec2(cell_size, cell_size));
        let response = ui.interact(rect, egui::Id::new(("stop", cell)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, obstacle.is_none(), level.title())
        });
        let response = response.described(|node| {
            let prize = || prize_in_words(*level, &progress);
            node.set_description(obstacle.clone().unwrap_or_else(prize));
        });
        if response.clicked() {
            hud.queue.send(
                obstacle
                    .clone()
                    .map_or(Action::from(PlayLevel(*level)), |why| Notice::news(why).into()),
            );
        }
        if !is_touch() {
            response.explained(obstacle.unwrap_or_else(|| level.title()));
        }
    }
    if chosen.0.day().is_some() {
        for (day, column) in
            t!("weekdays").split(' ').cycle().zip(0..WindowShape::of(&hud.layout).days_a_row())
        {
            let text = words(ui, &[(day, bold((font.size * 0.8).round()), INK)]);
            pill(
                ui,
                hud.point_at(Vec2::new(column as f32 + 0.5, 0.45)),
                Align2::CENTER_CENTER,
                text,
                vec2(7.0, 3.0),
            );
        }
    }
}
