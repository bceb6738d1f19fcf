//! All that egui draws over a level: the dogs' names, the counters, the stars and the buttons.

use super::dogs::Dog;
use super::playthrough::Playthrough;
use super::score::Score;
use crate::adventure::Ending;
use crate::game::player::Walk;
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::{AdventureAction, ChosenLevel};
use crate::game::screens::adventure::hud::{
    FAINT_INK, Hud, HudButton, INK, SPACE, blank_pill, inside, is_narrow, words,
};
use crate::game::screens::adventure::level_id::LevelId;
use crate::game::screens::adventure::name_tags::name_tags;
use crate::game::screens::adventure::top_bar::TopBar;
use crate::game::view::stage::{StageSprite, ToggleWholeView};
use crate::game::widgets::{AddSection, Art, Slot, bold, describe_text, plain};

pub(super) fn plugin(app: &mut App) {
    app.add_section(Screen::Level, Slot::Centre, tags).add_section(
        Screen::Level,
        Slot::Centre,
        bars,
    );
}

const STARS_HIGH: f32 = 76.0;

fn tags(
    InMut(ui): InMut<Ui>,
    hud: Hud,
    game: Single<&Playthrough>,
    dogs: Query<(&Dog, &StageSprite)>,
) {
    let seen = dogs.iter().filter(|(_, sprite)| sprite.art != Art::EYES).map(|(dog, sprite)| {
        let turns = game.now().turns_to_wade(dog.number);
        let wading = if turns > 0 { t!("dog-wading", count = turns) } else { String::new() };
        (dog.breed, sprite.place, wading)
    });
    name_tags(ui, &hud, seen);
}

fn bars(
    InMut(ui): InMut<Ui>,
    mut hud: Hud,
    chosen: Res<ChosenLevel>,
    game: Option<Single<(&Playthrough, Option<&Score>)>>,
) {
    let bar = TopBar::begin(ui, &mut hud, chosen.0);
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
    let top = bar.fill(ui, moves, yarn_and_keys(game));
    let buttons = buttons(game, score.is_some(), &hud);
    let mut bottom = hud.footer(ui, &buttons);
    if let Some(score) = score {
        bottom -= STARS_HIGH + SPACE / 2.0;
        stars(ui, pos2(inside(ui).center().x, bottom), game, score);
    }
    hud.leave_room(ui, top, bottom);
}

fn yarn_and_keys(game: &Playthrough) -> Vec<(Art, bool)> {
    let (now, pieces) = (game.now(), game.level.pieces());
    let yarn = (0..pieces.yarn().count()).map(|ball| (Art::YARN, ball < now.yarn_held()));
    yarn.chain(pieces.keys().map(|(lock, _)| (Art::key(lock), now.has_key(lock)))).collect()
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
