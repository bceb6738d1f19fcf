//! Taking up a level or the daily maze, and what that changes about other actions.

use super::solution::SolutionShown;
use crate::game::{actors::*, board::*, generation::*, player::*, prelude::*, storage::*};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_up).add_observer(intercept);
}

#[derive(Event, Clone, Debug)]
pub(crate) struct TakeUp(pub Challenge);

fn take_up(
    chosen: On<TakeUp>,
    (mut board, mut solution): (ResMut<Board>, ResMut<SolutionShown>),
    (mut dialog, mut commands): (ResMut<NextState<Dialog>>, Commands),
    players: Query<&Player, Allow<Disabled>>,
) {
    // Choosing it again must not cost the run.
    if board.challenge() != Some(chosen.0) || players.iter().any(|player| player.has_won) {
        let (recipe, source) = (board.panel_recipe().clone(), Source::Challenge(chosen.0));
        board.replace(Snapshot::new(chosen.0.maze(), recipe, source));
        solution.0 = false;
    }
    dialog.set(Dialog::None);
    commands.trigger(ShowScreen(Screen::Play));
}

fn intercept(
    mut next: On<Intercept>,
    (board, progress, screen): (Res<Board>, Res<Progress>, Res<State<Screen>>),
    (players, mut solution, mut commands): (Query<&Player>, ResMut<SolutionShown>, Commands),
) {
    let Some((challenge, action)) = board.challenge().zip(next.0.as_ref()) else { return };
    let has_won = players.iter().any(|player| player.has_won);
    if action.get::<MakeMaze>() == Some(&MakeMaze::New) {
        solution.0 = false;
        commands.trigger(Restart);
        next.0 = Some(TakeUp(challenge).into());
    } else if action.get::<Playback>() == Some(&Playback::Finish) && has_won {
        next.0 = Some(TakeUp(progress.challenge_after(challenge).unwrap_or(challenge)).into());
    } else if action.get::<ChangeMaze>().is_some_and(|change| change.alters_problem())
        || (action.is::<ToggleArrows>() && *screen == Screen::Play)
    {
        next.0 = None;
    }
}
