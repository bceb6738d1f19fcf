//! Hints: the next few moves of the best play from where the cat is, one at a time.

use super::playthrough::{Moved, Par, Playthrough, Rewound};
use crate::adventure::{Aim, Level, Move, Position, Step, Verdict, best_play};
use crate::game::board::centre_of;
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::AdventureAction;
use crate::game::view::narration::moves_in_words;
use crate::game::view::stage::{Layer, StageSprite};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    let forget = |_: On<Rewound>, mut hint: Single<&mut Hint>| **hint = Hint::None;
    app.register_required_components::<Playthrough, Hint>()
        .add_systems(Update, (receive, mark).chain().in_set(Phase::Judge))
        .add_observer(ask)
        .add_observer(follow)
        .add_observer(forget);
}

const MOVES_A_HINT: usize = 5;

#[derive(Component, Default)]
pub(crate) enum Hint {
    #[default]
    None,
    Searching(Job<(Verdict, Aim)>),
    Moves(VecDeque<Move>, Aim),
}

#[derive(Component)]
struct HintMark;

async fn search(mut level: Level, from: Position) -> (Verdict, Aim) {
    match best_play(&mut level, from, Aim::FishAndYarn).await {
        won @ Verdict::Won(_) => (won, Aim::FishAndYarn),
        _ => (best_play(&mut level, from, Aim::Fish).await, Aim::Fish),
    }
}

fn ask(asked: On<AdventureAction>, game: Single<(&mut Playthrough, &mut Hint)>) {
    let (mut game, mut hint) = game.into_inner();
    if *asked != AdventureAction::Hint || game.now().ending.is_some() {
        return;
    }
    let costs_a_star = game.is_within_par() || matches!(game.par, Par::Searching(_));
    if costs_a_star && !game.is_hinted && !std::mem::replace(&mut game.is_warned, true) {
        game.remark = Some("remark-hint-costs");
    } else {
        *hint = Hint::Searching(Job::start(search(game.level.clone(), game.now())));
    }
}

fn receive(game: Single<(&mut Playthrough, &mut Hint)>, mut awake: ResMut<Awake>) {
    let (mut game, mut hint) = game.into_inner();
    let Hint::Searching(job) = &*hint else { return };
    let Some((verdict, aim)) = job.result(&mut awake) else { return };
    (*hint, game.remark) = match verdict {
        Verdict::Won(play) => {
            game.is_hinted = true;
            (Hint::Moves(play.moves.into_iter().take(MOVES_A_HINT).collect(), aim), None)
        }
        Verdict::Lost if game.moves() == 0 => (Hint::None, Some("level-cannot-be-won")),
        Verdict::Lost => (Hint::None, Some("remark-lost")),
        Verdict::TooLarge => (Hint::None, Some("level-too-large")),
    };
}

fn follow(moved: On<Moved>, mut hint: Single<&mut Hint>) {
    let Hint::Moves(moves, _) = &mut **hint else { return **hint = Hint::None };
    if moves.pop_front() != Some(moved.chosen) || moves.is_empty() {
        **hint = Hint::None;
    }
}

/// Rings the cell that the next move enters first.
fn mark(
    game: Single<(&mut Playthrough, &Hint), Changed<Hint>>,
    marks: Query<Entity, With<HintMark>>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    marks.iter().for_each(|mark| commands.entity(mark).despawn());
    let (mut game, Hint::Moves(moves, _)) = game.into_inner() else { return };
    let (now, mut cells) = (game.now(), Vec::new());
    game.level.play_and_tell(now, moves[0], |step| {
        cells.extend(if let Step::Cat(cell) = step { Some(cell) } else { None })
    });
    let moves = match cells.first() {
        Some(&first) => moves_in_words(game.level.maze(), &[now.cat, first]),
        None => t!("wait").to_lowercase(),
    };
    speech.say(Topic::Hint, t!("hint-in-words", moves));
    let place = centre_of(game.level.maze().grid(), cells.first().copied().unwrap_or(now.cat));
    commands.spawn((
        HintMark,
        StageSprite::new(Art::RING, Layer::Air, place, 0.85).tinted(hex(0x12b36b)),
    ));
}
