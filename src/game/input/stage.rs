//! The keys, the mouse and touch on the adventure's stage.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;

use super::hit_test::HitTest;
use super::pointer::{SWIPE_LENGTH, TAP_SLOP, compass};
use crate::game::player::Walk;
use crate::game::prelude::*;
use crate::game::screens::adventure::AdventureAction;
use crate::game::view::stage::ToggleWholeView;

/// In logical pixels. A finger that goes on this far in the same direction makes another move.
const DRAG_A_MOVE: f32 = 140.0;

pub(super) fn shortcut(
    key: &Key,
    letter: Option<char>,
    is_repeat: bool,
    has_focus: bool,
) -> Option<Action> {
    Some(match (key, letter) {
        (_, Some('z' | 'u')) => AdventureAction::Undo.into(),
        _ if is_repeat => return None,
        (Key::Enter, _) if !has_focus => AdventureAction::Confirm.into(),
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

#[derive(Default)]
pub(super) struct StagePointer {
    /// In the window's logical pixels.
    mouse: Vec2,
    press: Option<Press>,
}

struct Press {
    /// `None` for the mouse.
    finger: Option<u64>,
    /// Where it began, or last made a move.
    origin: Vec2,
    swiped: Option<Dir>,
}

impl StagePointer {
    pub fn take(&mut self, event: &WindowEvent, hit_test: &mut HitTest) {
        let (finger, phase, position) = match event {
            WindowEvent::CursorMoved(moved) => return self.mouse = moved.position,
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                let phase =
                    if input.state.is_pressed() { TouchPhase::Started } else { TouchPhase::Ended };
                (None, phase, self.mouse)
            }
            WindowEvent::TouchInput(touch) => (Some(touch.id), touch.phase, touch.position),
            _ => return,
        };
        if phase == TouchPhase::Started {
            let press = Press { finger, origin: position, swiped: None };
            return self.press = hit_test.place_on_stage(position).map(|_| press);
        }
        let Some(press) = self.press.as_mut().filter(|press| press.finger == finger) else {
            return;
        };
        let travel = position - press.origin;
        if phase == TouchPhase::Moved {
            let dir = compass(travel, hit_test.has_slanted_moves());
            if travel.length() > if dir == press.swiped { DRAG_A_MOVE } else { SWIPE_LENGTH * 1.25 }
            {
                (press.origin, press.swiped) = (position, dir);
                hit_test.send_some(dir.map(Walk::Dash));
            }
        } else if let Some(press) = self.press.take().filter(|_| phase == TouchPhase::Ended) {
            let is_click = press.swiped.is_none() && travel.length() <= 2.0 * TAP_SLOP;
            hit_test.send_some(
                hit_test
                    .place_on_stage(press.origin)
                    .filter(|_| is_click)
                    .map(AdventureAction::GoTo),
            );
        }
    }
}
