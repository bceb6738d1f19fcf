//! Turns clicks, taps and keys into hedges.

use super::planting::{Planting, Refusal, Replanted};
use super::sides::{hedge_at, hedge_towards};
use crate::adventure::hedges::Hedge;
use crate::game::board::cell_under;
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::AdventureAction;
use crate::game::view::{ArrowChosen, AwaitsArrow, Cursor, JumpCursor, Sound, UseTool};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer).add_observer(ask_for_side).add_observer(take_side).add_observer(jump);
}

fn toggle(hedge: Option<Hedge>, planting: &mut Planting, commands: &mut Commands) {
    match hedge.ok_or(Refusal::NoRoom).and_then(|hedge| planting.toggle(hedge)) {
        Ok(replanted) => {
            commands.trigger(if matches!(replanted, Replanted::Planted(_)) {
                Sound::Plant
            } else {
                Sound::Undo
            });
            commands.trigger(replanted);
        }
        Err(refusal) => {
            planting.refusal = Some(refusal);
            commands.trigger(Sound::Bump);
        }
    }
}

fn answer(
    asked: On<AdventureAction>,
    mut planting: Single<&mut Planting>,
    dialog: Res<State<Dialog>>,
    mut commands: Commands,
) {
    let is_replaced = match *asked {
        AdventureAction::Restart => planting.replace(Vec::new()).is_ok(),
        _ if *dialog != Dialog::None => false,
        AdventureAction::Undo | AdventureAction::Back => planting.undo(),
        AdventureAction::GoTo(place) if cell_under(&planting.puzzle.maze, place).is_some() => {
            return toggle(hedge_at(&planting.puzzle.maze, place), &mut planting, &mut commands);
        }
        _ => false,
    };
    if is_replaced {
        commands.trigger(Sound::Undo);
        commands.trigger(Replanted::Replaced);
    }
}

fn ask_for_side(
    _: On<UseTool>,
    mut awaits: Single<&mut AwaitsArrow, With<Planting>>,
    mut cursor: Cursor,
) {
    let cell = cursor.origin();
    if cursor.place().is_none() {
        cursor.put(cell);
    }
    awaits.0 = awaits.0.is_none().then_some(cell);
}

fn take_side(chosen: On<ArrowChosen>, mut planting: Single<&mut Planting>, mut commands: Commands) {
    let hedge = hedge_towards(&planting.puzzle.maze, chosen.place, chosen.arrow);
    toggle(hedge, &mut planting, &mut commands);
}

fn jump(asked: On<JumpCursor>, planting: Single<&Planting>, mut cursor: Cursor) {
    let (puzzle, maze) = (&planting.puzzle, &planting.puzzle.maze);
    let is_of_note =
        |&cell: &Id| maze.is_goal(cell) || maze.has_portal(cell) || maze.entry_cost(cell) > 1;
    let mut places: BTreeSet<Id> = maze.grid().ids().filter(is_of_note).collect();
    places
        .extend(puzzle.dogs.iter().map(|dog| dog.1).chain(puzzle.bones.iter().map(|bone| bone.1)));
    places.extend(planting.hedges.iter().map(|hedge| hedge.cells()[0]));
    cursor.jump_among(places, *asked);
}
