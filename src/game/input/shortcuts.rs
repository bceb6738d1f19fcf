//! What each key does, but for those that move. They go by their letter, on any layout.

use bevy::input::keyboard::{Key, KeyboardInput};

use super::hit_test::HitTest;
use crate::game::actors::Restart;
use crate::game::board::{ChangeMaze, Source};
use crate::game::generation::{MakeGraph, MakeMaze};
use crate::game::player::Walk;
use crate::game::prelude::*;
use crate::game::screens::adventure::{AdventureAction, ShowLevels};
use crate::game::screens::compare::ToggleCompare;
use crate::game::screens::play::{AskForHint, ToggleSolution};
use crate::game::storage::{Open, Purpose};
use crate::game::view::laboratory::Look;
use crate::game::view::narration::{TellPlace, TellSearches};
use crate::game::view::stage::ToggleWholeView;
use crate::game::view::{JumpCursor, UseTool};

const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::{
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    };
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

/// The character on a key or, on a layout without Latin letters, the one at that place in English.
fn character(input: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &input.logical_key else { return None };
    let by_place = || ('a'..='z').zip(LETTER_KEYS).find(|key| key.1 == input.key_code).unzip().0;
    text.chars().next().filter(char::is_ascii).or_else(by_place).map(|c| c.to_ascii_lowercase())
}

/// With Ctrl or Cmd held.
pub(super) fn command(
    input: &KeyboardInput,
    holds_shift: bool,
    is_adventure: bool,
) -> Option<Action> {
    Some(match character(input)? {
        'z' if is_adventure => AdventureAction::Undo.into(),
        // These would be about a maze that is not on screen.
        'y' | 's' if is_adventure => return None,
        'z' if holds_shift => ChangeMaze::Redo.into(),
        'z' => ChangeMaze::Undo.into(),
        'y' => ChangeMaze::Redo.into(),
        _ if input.repeat => return None,
        'q' => Quit.into(),
        'v' => Open::Paste.into(),
        'o' => Open::ChooseFile(Purpose::Maze).into(),
        's' => ToggleDialog(Dialog::Save).into(),
        _ => return None,
    })
}

/// Those of the cursor and of speech. No button does what they do, so each has a second key that
/// works with single letters turned off.
pub(super) fn without_looking(
    input: &KeyboardInput,
    holds_shift: bool,
    hit_test: &HitTest,
) -> Option<Action> {
    Some(match (&input.logical_key, character(input)) {
        (Key::End, _) | (_, Some('n')) => JumpCursor { is_backwards: holds_shift }.into(),
        _ if input.repeat => return None,
        (Key::F2, _) if holds_shift => TellSearches.into(),
        (_, Some('o')) => TellSearches.into(),
        (Key::F2, _) | (_, Some('i')) => TellPlace.into(),
        (Key::Enter, _) if holds_shift && !hit_test.layout.has_focus => {
            hit_test.click_at_cursor(MouseButton::Left)?
        }
        (_, Some('g')) if holds_shift => hit_test.click_at_cursor(MouseButton::Right)?,
        (_, Some('g')) => hit_test.click_at_cursor(MouseButton::Left)?,
        _ => return None,
    })
}

pub(super) fn shortcut(input: &KeyboardInput, hit_test: &HitTest) -> Option<Action> {
    let (layout, about) =
        (&hit_test.layout, hit_test.canvases.camera.centre(hit_test.board.extent()));
    let closes_something =
        *hit_test.dialog != Dialog::None || hit_test.notices.iter().any(Notice::is_problem);
    if hit_test.screen.is_adventure() && !(input.logical_key == Key::Escape && closes_something) {
        return in_adventure(input, **hit_test.screen, layout.has_focus);
    }
    Some(match (&input.logical_key, character(input)) {
        (Key::PageUp, _) | (_, Some(',' | '<')) => Playback::StepBack.into(),
        (Key::PageDown, _) | (_, Some('.' | '>')) => Playback::StepOn.into(),
        (_, Some('+' | '=')) => Look::Zoom { factor: 1.5, about }.into(),
        (_, Some('-')) => Look::Zoom { factor: 1.0 / 1.5, about }.into(),
        _ if input.repeat => return None,
        (Key::Enter, _) if !layout.has_focus => Playback::Finish.into(),
        (Key::Space, _) if !layout.has_focus => ToggleSolution.into(),
        (Key::Escape, _) if layout.is_presenting && !closes_something => {
            SetPresenting(false).into()
        }
        // A clicker's start button sends F5.
        (Key::F5, _) | (_, Some('t')) => SetPresenting(!layout.is_presenting).into(),
        (Key::Escape, _) => Dismiss.into(),
        (Key::Home, _) => Restart.into(),
        (Key::F1, _) | (_, Some('?')) => ToggleDialog(Dialog::Help).into(),
        (_, Some('r'))
            if hit_test.board.graph.is_some() && hit_test.board.source != Source::Lesson =>
        {
            MakeGraph::New.into()
        }
        (_, Some('r')) => MakeMaze::New.into(),
        (_, Some('v')) => ToggleArrows.into(),
        (_, Some('c')) => ToggleCompare.into(),
        (_, Some('p')) => Playback::TogglePause.into(),
        (_, Some('e')) if hit_test.player.is_some() => Walk::TakePortal.into(),
        (_, Some('m')) => ToggleDialog(Dialog::MyMazes).into(),
        (_, Some('l')) => ShowLevels.into(),
        (_, Some('h')) => AskForHint.into(),
        (_, Some('f')) => Look::Fit.into(),
        (_, Some('b')) => ToggleSidePanel.into(),
        _ => return None,
    })
}

fn in_adventure(input: &KeyboardInput, screen: Screen, has_focus: bool) -> Option<Action> {
    Some(match (&input.logical_key, character(input)) {
        (_, Some('z' | 'u')) => AdventureAction::Undo.into(),
        _ if input.repeat => return None,
        (Key::Enter, _) if !has_focus => AdventureAction::Confirm.into(),
        (Key::Space, _) if !has_focus && screen == Screen::Hedges => UseTool.into(),
        (Key::Space, _) if !has_focus => AdventureAction::Wait.into(),
        (Key::Backspace, _) => AdventureAction::Back.into(),
        (Key::Escape, _) | (_, Some('p')) => AdventureAction::Escape.into(),
        (Key::Home, _) | (_, Some('r')) => AdventureAction::Restart.into(),
        (Key::PageUp, _) | (_, Some(',')) => AdventureAction::TurnPage(-1).into(),
        (Key::PageDown, _) | (_, Some('.')) => AdventureAction::TurnPage(1).into(),
        (Key::F1, _) | (_, Some('?')) => ToggleDialog(Dialog::Help).into(),
        (_, Some('e')) => Walk::TakePortal.into(),
        (_, Some('h')) => AdventureAction::Hint.into(),
        (_, Some('l')) => AdventureAction::Leave.into(),
        (_, Some('m')) => AdventureAction::ToggleSound.into(),
        (_, Some('v')) => AdventureAction::TogglePlans.into(),
        (_, Some('c')) => AdventureAction::CopyResult.into(),
        (_, Some('f')) => ToggleWholeView.into(),
        _ => return None,
    })
}

/// Whether a key may do this while that dialog is open. Nothing may change the maze behind one.
pub(super) fn is_allowed_under(dialog: Dialog, action: &Action) -> bool {
    matches!(dialog, Dialog::None | Dialog::Drawer)
        || action.is::<Dismiss>()
        || action.is::<Quit>()
        || (dialog == Dialog::Pause
            && (action.is::<AdventureAction>() || action.is::<ToggleDialog>()))
        || (dialog == Dialog::ShowBest && action.get() == Some(&AdventureAction::Hint))
        || (matches!(dialog, Dialog::Open | Dialog::Preview) && action.is::<Open>())
        || action.get::<ToggleDialog>().is_some_and(|toggled| toggled.0 == dialog)
}
