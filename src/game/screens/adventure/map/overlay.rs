//! All that egui draws over the map, and its status line.

use bevy_egui::egui::Rect;

use super::page::{Page, WindowShape};
use super::stops::Stop;
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::{
    AdventureAction, ChosenLevel, PlayLevel, ShowOnMap,
};
use crate::game::screens::adventure::hud::{
    FAINT_INK, Hud, HudButton, INK, SPACE, blank_pill, high, inside, is_low, is_narrow, pill,
    row_width, words,
};
use crate::game::screens::adventure::level_id::{Day, LevelId, world_name};
use crate::game::storage::Progress;
use crate::game::view::SoundSettings;
use crate::game::view::stage::StageSprite;
use crate::game::widgets::{
    AddSection, Art, Describe, Slot, bold, describe_text, is_described, plain,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Screen::Map)))
        .add_section(Screen::Map, Slot::Centre, bars)
        .add_section(Screen::Map, Slot::Centre, stops);
}

fn describe(mut status: ResMut<Status>, chosen: Res<ChosenLevel>, progress: Res<Progress>) {
    let (level, title) = (chosen.0, chosen.0.title());
    status.say(
        level
            .obstacle(&progress)
            .unwrap_or_else(|| t!("status-map", title, stars = level.stars(&progress))),
    );
    match level {
        LevelId::Daily(day) if day < Day::today() && !level.is_won(&progress) => {
            status.say(t!("daily-past"))
        }
        LevelId::Daily(_) => status.say(t!("daily-about")),
        LevelId::Endless(_) => status.say(t!("endless-about")),
        _ => {}
    }
    if let LevelId::Daily(_) = level {
        status.details.push(t!("daily-streak", count = Day::today().streak(&progress)));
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
        for row in tabs.chunks(if row_width(ui, &tabs) <= inside.width() { tabs.len() } else { 3 })
        {
            at.y = hud.row(ui, at, Align2::CENTER_TOP, row).bottom() + SPACE;
        }
    }

    let turns = page.neighbour_ids(&progress).into_iter().zip([t!("earlier"), t!("later")]);
    let mut buttons: Vec<_> = turns
        .filter_map(|(level, label)| Some(HudButton::text(label, false, ShowOnMap(level?))))
        .collect();
    if matches!(chosen.0, LevelId::Daily(_)) && chosen.0.record(&progress).is_some() {
        buttons.push(HudButton::text(t!("copy-result"), false, AdventureAction::CopyResult));
    }
    buttons
        .extend(chosen.0.obstacle(&progress).is_none().then(|| HudButton::main(t!("play-level"))));
    let bottom = hud.footer(ui, &buttons);
    hud.leave_room(ui, at.y - SPACE, bottom);
}

/// The page's stars, or its month and the streak. Gives the height where it ends.
fn heading(ui: &Ui, top: Pos2, page: Page, progress: &Progress) -> f32 {
    let levels = page.levels();
    let stars: usize = levels.iter().map(|level| usize::from(level.stars(progress))).sum();
    let (art, count, rest) = match page {
        Page::Month(first) => {
            let (month, year) = (first.date().month() as usize, first.date().year().to_string());
            let months = t!("months");
            let month = months.split(' ').nth(month - 1).unwrap_or_default();
            let streak = t!("days-in-a-row", count = Day::today().streak(progress));
            (Art::FLAME, streak, t!("month-and-year", month, year))
        }
        _ => (Art::STAR, number(stars), format!("/ {}", 3 * levels.len())),
    };
    let size = if is_narrow(ui) { 14.0 } else { 16.0 };
    let text = words(ui, &[(&count, bold(size), INK), (&rest, plain(size), FAINT_INK)]);
    let height = if is_low(ui) { 26.0 } else { high(ui) };
    let rect = Align2::CENTER_TOP.anchor_size(top, vec2(text.size().x + 62.0, height));
    if is_described(ui) {
        let stars = || t!("stars-of-page", stars, most = 3 * levels.len());
        describe_text(
            ui,
            rect,
            &if art == Art::STAR { stars() } else { format!("{rest}: {count}") },
        );
    }
    blank_pill(ui, rect);
    art.paint(ui.painter(), rect.left_center() + vec2(26.0, 0.0), 24.0, Color32::WHITE);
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
            LevelId::Daily(day) => Some(u32::from(day.date().day())),
            LevelId::World(_, index) if obstacle.is_none() => Some(index as u32 + 1),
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
            let stars = || t!("stars-earned", stars = level.stars(&progress));
            node.set_description(obstacle.clone().unwrap_or_else(stars));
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
    if let LevelId::Daily(_) = chosen.0 {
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
