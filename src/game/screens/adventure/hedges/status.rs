//! The status line of Hedges.

use std::cmp::Ordering;

use super::planting::{Planting, Refusal};
use super::proof::Proof;
use super::release::{Award, Release};
use super::words::{order_sentence, score_in_figures, score_in_words, score_now, targets_in_words};
use crate::adventure::hedges::Medal;
use crate::game::prelude::*;
use crate::game::screens::adventure::scene::medal_name;
use crate::game::storage::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Phase::Describe));
}

fn describe(
    board: Single<(&Planting, &Proof, Option<&Release>)>,
    progress: Res<Progress>,
    mut status: ResMut<Status>,
) {
    let (planting, proof, release) = *board;
    let (id, puzzle) = (planting.id, &planting.puzzle);
    status.say(match (&planting.refusal, release) {
        (Some(refusal), _) => why_refused(refusal),
        (_, Some(release)) => match release.result() {
            Some(award) => result(award, planting, proof, &progress),
            None if release.is_over => t!("hedges-searching"),
            None => t!("dogs-running", count = puzzle.dogs.len()),
        },
        _ => advice(planting, proof, &progress),
    });
    status.details.extend([t!("sentence", words = id.title()), score_now(planting)]);
    status.details.push(targets_in_words(planting, proof));
    status.details.extend(planting.to_beat().map(|score| {
        t!("sentence", words = t!("to-beat-label", score = score_in_figures(puzzle, score)))
    }));
    status.details.extend(puzzle.follows_order().then(|| order_sentence(puzzle)));
}

fn why_refused(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Seals(_, sealed) => t!(format!("seals-{}", <&str>::from(sealed.who))),
        Refusal::NoneLeft => t!("no-hedge-left"),
        Refusal::NoRoom => t!("no-room-for-hedge"),
    }
}

fn advice(planting: &Planting, proof: &Proof, progress: &Progress) -> String {
    let puzzle = &planting.puzzle;
    let is_useless = proof.targets(planting).is_some_and(|targets| targets.0.is_empty());
    match proof.best() {
        Some(best) if is_useless => {
            t!(if best.is_proved { "hedges-no-use" } else { "hedges-no-use-known" })
        }
        Some(best) if planting.has_seen_best(progress) => match best.hedges == planting.hedges {
            true if best.is_proved => t!("best-shown"),
            true => t!("best-found-shown"),
            false => t!("best-was-shown"),
        },
        Some(best) if best.is_proved && planting.to_beat() > Some(best.score) => {
            t!("to-beat-impossible")
        }
        _ => planting.id.advice().unwrap_or_else(|| match puzzle.dogs.len() {
            2.. if !puzzle.is_race() => t!("several-dogs-about"),
            _ => t!(format!("opponent-{}-about", puzzle.rules.opponent)),
        }),
    }
}

fn result(award: Award, planting: &Planting, proof: &Proof, progress: &Progress) -> String {
    let (puzzle, now) = (&planting.puzzle, planting.chase.score);
    let score = score_in_words(puzzle, now);
    let mut sentences = vec![match award {
        Award::Medal(Medal::Crown) => t!("result-crown", score),
        Award::Medal(medal) => t!("result-medal", medal = medal_name(medal), score),
        Award::TooLow => t!("result-too-low", score),
        Award::BestWasShown => return t!("result-after-best", score),
    }];
    let next = proof.targets(planting).and_then(|targets| targets.next_after(now));
    sentences.extend(next.map(|(medal, needed)| {
        t!(format!("{medal}-needs"), score = score_in_figures(puzzle, needed))
    }));
    sentences.extend(planting.to_beat().map(|other| {
        let verdict = match now.cmp(&other) {
            Ordering::Less => "sharer-ahead",
            Ordering::Equal => "sharer-matched",
            Ordering::Greater => "sharer-beaten",
        };
        t!(verdict, score = score_in_figures(puzzle, other))
    }));
    if planting.id.day().is_some() && award != Award::TooLow {
        sentences.push(t!("daily-streak", count = planting.id.streak_today(progress)));
    }
    sentences.join(" ")
}
