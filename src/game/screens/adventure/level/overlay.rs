//! All that egui draws over a level: the dogs' names, the counters, the stars and the buttons.

use bevy_egui::egui::Rect;

use super::dogs::Dog;
use super::playthrough::Playthrough;
use super::score::Score;
use crate::adventure::Ending;
use crate::game::player::Walk;
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::{AdventureAction, ChosenLevel};
use crate::game::screens::adventure::hud::{
    FAINT_INK, Hud, HudButton, INK, SPACE, blank_pill, high, inside, is_narrow, pill, tall_pill,
    words,
};
use crate::game::screens::adventure::level_id::LevelId;
use crate::game::view::stage::{StageSprite, ToggleWholeView};
use crate::game::widgets::{AddSection, Art, Slot, bold, describe_heading, describe_text, plain};

pub(super) fn plugin(app: &mut App) {
    app.add_section(Screen::Level, Slot::Centre, name_tags).add_section(
        Screen::Level,
        Slot::Centre,
        bars,
    );
}

const ICON: f32 = 30.0;
const STARS_HIGH: f32 = 76.0;

fn name_tags(
    InMut(ui): InMut<Ui>,
    hud: Hud,
    game: Single<&Playthrough>,
    dogs: Query<(&Dog, &StageSprite)>,
) {
    let (room, mut taken) = (hud.layout.to_points(hud.camera.room), Vec::<Rect>::new());
    let size = (hud.cell_size() * 0.16).clamp(9.0, 12.0).round();
    for (dog, sprite) in dogs.iter().filter(|(_, sprite)| sprite.art != Art::EYES) {
        let name = solver_name(dog.breed.solver());
        let turns = game.now().turns_to_wade(dog.number);
        let wading = if turns > 0 { t!("dog-wading", count = turns) } else { String::new() };
        let text = words(ui, &[(&name, bold(size), INK), (&wading, plain(size), hex(0xffd75e))]);
        let (padding, mut at) =
            (vec2(0.6, 0.15) * size, hud.point_at(sprite.place - Vec2::Y * 0.42));
        let tag = |at| Align2::CENTER_BOTTOM.anchor_size(at, text.size() + 2.0 * padding);
        while let Some(other) = taken.iter().find(|other| other.intersects(tag(at))) {
            at.y = other.top() - 1.0;
        }
        if room.contains(hud.point_at(sprite.place)) {
            at.x += (ui.max_rect().left() - tag(at).left()).max(0.0)
                - (tag(at).right() - ui.max_rect().right()).max(0.0);
            taken.push(pill(ui, at, Align2::CENTER_BOTTOM, text, padding));
        }
    }
}

fn bars(
    InMut(ui): InMut<Ui>,
    mut hud: Hud,
    chosen: Res<ChosenLevel>,
    game: Option<Single<(&Playthrough, Option<&Score>)>>,
) {
    let (inside, id) = (inside(ui), chosen.0);
    let leave = if id == LevelId::Own { t!("screen-edit") } else { t!("to-map") };
    let back = hud.row(
        ui,
        inside.left_top(),
        Align2::LEFT_TOP,
        &[HudButton::icon(Art::BACK, leave, "", AdventureAction::Leave)],
    );
    let pause =
        [HudButton::icon(Art::PAUSE, t!("pause"), &t!("key-escape"), AdventureAction::Escape)];
    let pause = hud.row(ui, inside.right_top(), Align2::RIGHT_TOP, &pause);
    let Some(&(game, score)) = game.as_deref() else {
        hud.footer(ui, &[]);
        return;
    };

    let par = game.par().map(|par| t!("par", par)).unwrap_or_default();
    let moves = if is_narrow(ui) {
        number(game.turns())
    } else {
        t!("count-of-moves", count = game.turns())
    };
    let moves = words(
        ui,
        &[
            (&moves, bold(17.0), INK),
            (&par, plain(if is_narrow(ui) { 14.0 } else { 17.0 }), FAINT_INK),
        ],
    );
    let moves = tall_pill(ui, pause.left_top() - vec2(SPACE, 0.0), Align2::RIGHT_TOP, moves);
    let held = held(ui, game, back.right() + SPACE, moves.left() - SPACE);

    let (lead, name) = id.name().map_or((String::new(), id.number()), |name| (id.number(), name));
    let title = |size| words(ui, &[(&lead, plain(size), FAINT_INK), (&name, bold(size), INK)]);
    let top = if back.right() + title(17.0).size().x + 56.0 < held.left() {
        tall_pill(ui, back.right_top() + vec2(SPACE, 0.0), Align2::LEFT_TOP, title(17.0)).bottom()
    } else {
        let below = pos2(inside.center().x, back.bottom() + 6.0);
        pill(ui, below, Align2::CENTER_TOP, title(14.0), vec2(14.0, 4.0)).bottom()
    };
    describe_heading(ui, inside.with_max_y(top), &id.title());
    let buttons = buttons(game, score.is_some(), &hud);
    let mut bottom = hud.footer(ui, &buttons);
    if let Some(score) = score {
        bottom -= STARS_HIGH + SPACE / 2.0;
        stars(ui, pos2(inside.center().x, bottom), game, score);
    }
    hud.leave_room(ui, top, bottom);
}

/// The yarn and keys, lit once they are held. It is as near the middle as there is room for.
fn held(ui: &Ui, game: &Playthrough, left: f32, right: f32) -> Rect {
    let (now, pieces) = (game.now(), game.level.pieces());
    let yarn = (0..pieces.yarn().count()).map(|ball| (Art::YARN, ball < now.yarn_held()));
    let all: Vec<_> =
        yarn.chain(pieces.keys().map(|(lock, _)| (Art::key(lock), now.has_key(lock)))).collect();
    let width = (all.len() as f32 * (ICON + 3.0) + 24.0).min(right - left).max(24.0);
    let middle =
        inside(ui).center_top() - vec2((inside(ui).center().x + width / 2.0 - right).max(0.0), 0.0);
    let rect = Align2::CENTER_TOP.anchor_size(middle, vec2(width, high(ui)));
    let step = (width - 24.0) / all.len() as f32;
    for (index, (art, is_held)) in all.into_iter().enumerate() {
        if index == 0 {
            blank_pill(ui, rect);
        }
        let at = rect.left_center() + vec2(12.0 + step * (index as f32 + 0.5), 0.0);
        art.paint(
            ui.painter(),
            at,
            step.min(ICON),
            if is_held { Color32::WHITE } else { Color32::from_gray(88) },
        );
    }
    rect
}

fn buttons(game: &Playthrough, is_won: bool, hud: &Hud) -> Vec<HudButton> {
    let mut undo = HudButton::icon(Art::UNDO, t!("undo"), "Z", AdventureAction::Undo);
    // Being caught moves no button, or a second tap on Undo would land on another.
    undo.is_highlighted = matches!(game.now().ending, Some(Ending::Caught(_)));
    let mut buttons =
        vec![undo, HudButton::icon(Art::RESTART, t!("restart"), "R", AdventureAction::Restart)];
    if is_won {
        let copy = matches!(game.id, LevelId::Daily(_));
        buttons.extend(
            copy.then(|| HudButton::text(t!("copy-result"), false, AdventureAction::CopyResult)),
        );
        buttons.push(HudButton::main(match game.id.next() {
            Some(_) => t!("next-level"),
            None if game.id.is_last() => t!("go-on"),
            None => t!("done"),
        }));
        return buttons;
    }
    buttons.push(HudButton::icon(
        Art::HOURGLASS,
        t!("wait"),
        &t!("key-space"),
        AdventureAction::Wait,
    ));
    buttons.push(HudButton::icon(Art::BULB, t!("hint"), "H", AdventureAction::Hint));
    if !game.level.maze().portal_ids().is_empty() {
        buttons.push(HudButton::icon(Art::PORTAL, t!("take-portal"), "E", Walk::TakePortal));
    }
    if hud.camera.can_follow {
        buttons.push(HudButton::icon(Art::FIT, t!("whole-level"), "F", ToggleWholeView));
    }
    buttons
}

/// Each star comes up in turn, over what it was for.
fn stars(ui: &Ui, top: Pos2, game: &Playthrough, score: &Score) {
    let (held, all) = (game.now().yarn_held(), game.level.pieces().yarn().count());
    let par = match game.par() {
        Some(_) if game.is_hinted => t!("star-hinted"),
        Some(_) if held < all => t!("star-par-needs-yarn"),
        Some(par) => t!("star-par", par),
        None => t!("star-no-par"),
    };
    let card = Align2::CENTER_TOP.anchor_size(top, vec2(inside(ui).width().min(390.0), STARS_HIGH));
    blank_pill(ui, card);
    for (index, label) in [t!("star-fish"), t!("star-yarn", held, all), par].into_iter().enumerate()
    {
        let at = top + vec2((index as f32 - 1.0) * card.width() / 3.1, 29.0);
        let risen = (3.0 * score.shown - index as f32).clamp(0.0, 1.0);
        Art::STAR.paint(ui.painter(), at, 44.0, Color32::from_gray(62));
        if score.stars[index] {
            Art::STAR.paint(
                ui.painter(),
                at,
                46.0 * risen * (1.0 + 2.2 * (1.0 - risen)),
                Color32::WHITE,
            );
        }
        let result = if score.stars[index] { "star-won" } else { "star-missed" };
        describe_text(ui, card, &t!(result, label = label.as_str()));
        let ink = if score.stars[index] { INK } else { FAINT_INK };
        ui.painter().text(at + vec2(0.0, 33.0), Align2::CENTER_CENTER, label, plain(13.0), ink);
    }
}
