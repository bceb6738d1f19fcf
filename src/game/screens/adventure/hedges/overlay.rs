//! The bars round a board of Hedges: the score, the medals, the order of directions and the buttons.

use bevy_egui::egui::{Galley, Rect};

use super::dogs::Runner;
use super::planting::Planting;
use super::proof::Proof;
use super::release::{Award, Release};
use super::words::{headings, order_label, score_in_figures, targets_in_words};
use crate::adventure::hedges::{Medal, Puzzle, Run};
use crate::game::prelude::*;
use crate::game::saving::Export;
use crate::game::screens::adventure::commands::{AdventureAction, ChosenLevel};
use crate::game::screens::adventure::hud::{
    FAINT_INK, Hud, HudButton, INK, SPACE, blank_pill, inside, is_low, is_narrow, pill, words,
};
use crate::game::screens::adventure::scene::medal_art;
use crate::game::screens::adventure::top_bar::TopBar;
use crate::game::widgets::{AddSection, Art, Slot, bold, describe_text, plain};

pub(super) fn plugin(app: &mut App) {
    app.add_section(Screen::Hedges, Slot::Centre, bars);
}

const MEDALS_HIGH: f32 = 40.0;
const ORDER_HIGH: f32 = 28.0;
/// Room for the longest status line, in a wide and a narrow window. The garden must not move under
/// the pointer when one comes.
const FOOTER_HIGH: [f32; 2] = [54.0, 140.0];

fn bars(
    InMut(ui): InMut<Ui>,
    mut hud: Hud,
    chosen: Res<ChosenLevel>,
    board: Option<Single<(&Planting, &Proof, Option<&Release>)>>,
    dogs: Query<&Runner>,
) {
    let (bar, inside) = (TopBar::begin(ui, &mut hud, chosen.0), inside(ui));
    let Some(&(planting, proof, release)) = board.as_deref() else {
        hud.footer(ui, &[]);
        return;
    };
    let hedges = 0..planting.puzzle.rules.hedges as usize;
    let hedges = hedges.map(|hedge| (Art::BUSH, hedge < planting.hedges_left())).collect();
    let running = release.filter(|release| !release.is_over).map(|_| &dogs);
    let mut top = bar.fill(ui, count(ui, planting, running), hedges);
    let footer = hud.footer(ui, &buttons(planting, release));
    let reserved = FOOTER_HIGH[usize::from(is_narrow(ui) && !is_low(ui))];
    let mut bottom = footer.min(inside.bottom() - reserved);

    // A low window has room beside the garden, and none over or under it.
    let [order_at, medals_at] = match is_low(ui) {
        true => [(inside.left_top(), Align2::LEFT_TOP), (inside.right_top(), Align2::RIGHT_TOP)]
            .map(|(corner, anchor)| (pos2(corner.x, top + SPACE), anchor)),
        false => [
            (pos2(inside.center().x, top + SPACE / 2.0), Align2::CENTER_TOP),
            (pos2(inside.center().x, bottom - SPACE / 2.0), Align2::CENTER_BOTTOM),
        ],
    };
    let order = planting.puzzle.follows_order().then(|| order(ui, order_at, &planting.puzzle));
    let medals = medals(ui, medals_at, planting, proof, release);
    if !is_low(ui) {
        (top, bottom) = (order.map_or(top, |order| order.bottom()), medals.top());
    }
    hud.leave_room(ui, top, bottom);
}

/// The score, which counts up while the dogs are `running`.
fn count(ui: &Ui, planting: &Planting, running: Option<&Query<&Runner>>) -> Arc<Galley> {
    let (puzzle, unit) = (&planting.puzzle, plain(if is_narrow(ui) { 14.0 } else { 17.0 }));
    let so_far = |number| Some(running?.iter().find(|dog| dog.number == number)?.so_far());
    if puzzle.is_race() {
        let [dfs, astar] = [0, 1].map(|dog| {
            let searched = so_far(dog).unwrap_or(&planting.chase.runs[dog].searched);
            (solver_name(puzzle.dogs[dog].0.solver()), number(searched.len()))
        });
        let pieces = [&dfs, &astar]
            .map(|(name, cells)| [(&**name, unit.clone(), FAINT_INK), (cells, bold(17.0), INK)]);
        return words(ui, pieces.as_flattened());
    }
    let turns =
        (0..puzzle.dogs.len()).filter_map(so_far).map(|it| Run::turns_along(&puzzle.maze, it));
    let count = turns.max().unwrap_or(planting.chase.score as u32);
    words(ui, &[(&number(count), bold(20.0), INK), (&t!("turns-unit", count), unit, FAINT_INK)])
}

fn order(ui: &Ui, (at, anchor): (Pos2, Align2), puzzle: &Puzzle) -> Rect {
    const ARROW: f32 = 22.0;
    let (label, headings) =
        (words(ui, &[(&order_label(puzzle), plain(13.0), INK)]), headings(puzzle));
    let width = label.size().x + 30.0 + ARROW * headings.len() as f32;
    let rect = anchor.anchor_size(at, vec2(width, ORDER_HIGH));
    blank_pill(ui, rect);
    let mut next = rect.left_center() + vec2(20.0 + label.size().x + ARROW / 2.0, 0.0);
    ui.painter().galley(rect.left_center() + vec2(14.0, -label.size().y / 2.0), label, INK);
    for heading in headings {
        let (way, stroke) = (7.0 * vec2(heading.x, heading.y), Stroke::new(2.0, hex(0xffd75e)));
        if heading == Vec2::ZERO {
            Art::PORTAL.paint(ui.painter(), next, 17.0, hex(0xc07bff));
        } else {
            let barb = |side: f32| next + 0.25 * way + side * 0.7 * way.rot90();
            ui.painter().line_segment([next - way, next + way], stroke);
            ui.painter().line(vec![barb(-1.0), next + way, barb(1.0)], stroke);
        }
        next.x += ARROW;
    }
    rect
}

/// Each medal with the score that it needs, lit once the hedges are good for it.
fn medals(
    ui: &Ui,
    (at, anchor): (Pos2, Align2),
    planting: &Planting,
    proof: &Proof,
    release: Option<&Release>,
) -> Rect {
    let figures = |score| score_in_figures(&planting.puzzle, score);
    let targets = proof.targets(planting).unwrap_or_default();
    let is_proved = proof.best().is_some_and(|best| best.is_proved);
    let known = proof.best_known(planting).filter(|_| !is_proved);
    let mut notes = Vec::from_iter(proof.best().is_none().then(|| t!("hedges-searching")));
    notes.extend(known.map(|score| t!("best-known-label", score = figures(score))));
    notes.extend(planting.to_beat().map(|score| t!("to-beat-label", score = figures(score))));

    let (slot, step) =
        (vec2(72.0, MEDALS_HIGH), if is_low(ui) { egui::Vec2::Y } else { egui::Vec2::X });
    let count = targets.0.len() as f32;
    let card =
        anchor.anchor_size(at, slot + (count - 1.0).max(0.0) * slot * step + vec2(16.0, 0.0));
    let won = release.and_then(Release::result);
    for (index, &(medal, needed)) in targets.0.iter().enumerate() {
        if index == 0 {
            blank_pill(ui, card);
            describe_text(ui, card, &targets_in_words(planting, proof));
        }
        let place =
            Rect::from_min_size(card.min + vec2(8.0, 0.0) + index as f32 * slot * step, slot);
        if won == Some(Award::Medal(medal)) {
            ui.painter().rect_stroke(
                place.shrink(2.0),
                18,
                (2.0, hex(0xffc93c)),
                StrokeKind::Inside,
            );
        }
        let ((art, tint), is_reached) = (medal_art(medal), planting.chase.score >= needed);
        let (size, strength) = if is_reached { (34.0, 1.0) } else { (24.0, 0.45) };
        art.paint(
            ui.painter(),
            place.left_center() + vec2(22.0, 0.0),
            size,
            tint.gamma_multiply(strength),
        );
        let (font, ink) = if is_reached { (bold(15.0), INK) } else { (plain(15.0), FAINT_INK) };
        ui.painter().text(
            place.left_center() + vec2(41.0, 0.0),
            Align2::LEFT_CENTER,
            figures(needed),
            font,
            ink,
        );
    }
    if notes.is_empty() {
        return card;
    }
    let text = words(ui, &[(&notes.join(" · "), bold(13.0), INK)]);
    let edge = match anchor.y() {
        _ if targets.0.is_empty() => at.y,
        Align::Max => card.top() - SPACE / 2.0,
        _ => card.bottom() + SPACE / 2.0,
    };
    card.union(pill(ui, pos2(at.x, edge), anchor, text, vec2(14.0, 5.0)))
}

fn buttons(planting: &Planting, release: Option<&Release>) -> Vec<HudButton> {
    let (id, result) = (planting.id, release.and_then(Release::result));
    let mut buttons = vec![
        HudButton::icon(Art::UNDO, t!("undo"), "Z", AdventureAction::Undo),
        HudButton::icon(Art::BULB, t!("show-hedges"), "H", AdventureAction::Hint),
    ];
    let text = |label, action: Action| HudButton::text(label, false, action);
    buttons.push(match result {
        Some(Award::Medal(_)) if id.day().is_some() => {
            text(t!("copy-result"), AdventureAction::CopyResult.into())
        }
        Some(_) if id.is_on_the_board() => text(t!("copy-hedges-link"), Export::LINK.into()),
        Some(Award::Medal(Medal::Bronze | Medal::Silver | Medal::Gold)) => {
            text(t!("try-again"), AdventureAction::Wait.into())
        }
        _ => HudButton::icon(Art::RESTART, t!("lift-all"), "R", AdventureAction::Restart),
    });
    buttons.push(HudButton::main(match result {
        None if release.is_some() => t!("skip-run"),
        None => t!("release-dogs", count = planting.puzzle.dogs.len()),
        Some(Award::TooLow) => t!("try-again"),
        Some(_) if id.next().is_some() => t!("next-board"),
        Some(_) => t!("done"),
    }));
    buttons
}
