//! The frame that ends a sleep holds all of that sleep. `tests/screens` shows that it really does.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::time::TimeUpdateStrategy;

use super::Game;
use crate::game::actors::Walker;
use crate::game::player::{Player, Suspend, Walk};
use crate::game::prelude::*;
use crate::game::screens::play::{PlaySettings, RivalKind};

impl Game {
    /// One frame, after the game has slept for so long.
    pub(super) fn wake_after(&mut self, seconds: u64) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(seconds)));
        self.app.update();
        self.wait(0.0)
    }
}

#[test]
fn a_sleep_before_a_key_is_no_time_on_the_clock_or_the_key() {
    let mut game = Game::on_tiles("S............G");
    game.set::<PlaySettings>(|it| it.rival = Some(RivalKind::Planner));
    game.key(KeyCode::ArrowRight, Key::ArrowRight, Pressed).wake_after(25).wait(0.2);
    game.key(KeyCode::ArrowRight, Key::ArrowRight, Released).wait(0.2);
    assert!(game.one::<Player>().seconds < 0.5);
    assert!(game.all::<Walker>().iter().all(|walker| walker.moves() <= 1));
    assert_eq!(game.player_cell(), Cell::new(1, 0));
}

#[test]
fn a_release_that_slow_frames_hold_up_is_still_one_move() {
    let mut game = Game::on_tiles("S............G");
    game.key(KeyCode::ArrowRight, Key::ArrowRight, Pressed).wait(0.02);
    game.wake_after(1).wake_after(1);
    game.key(KeyCode::ArrowRight, Key::ArrowRight, Released).wait(1.0);
    assert_eq!(game.player_cell(), Cell::new(1, 0));
}

#[test]
fn time_away_from_the_run_is_not_counted() {
    for (leave, come_back) in [
        (Action::from(Playback::TogglePause), Action::from(Playback::TogglePause)),
        (Suspend.into(), Walk::Move(Dir::RIGHT.into()).into()),
        (ShowScreen(Screen::Study).into(), ShowScreen(Screen::Play).into()),
    ] {
        let mut game = Game::on_tiles("S............G");
        game.step(Dir::RIGHT).wait(1.0).act(leave.clone());
        let seconds = game.queue(come_back).wake_after(20).wait(1.0).of_player::<Player>().seconds;
        assert!((seconds - 2.0).abs() < 0.05, "{seconds} s after {leave:?}");
    }
}

#[test]
fn a_hidden_tab_that_is_told_so_late_counts_little() {
    let mut game = Game::on_tiles("S............G");
    game.step(Dir::RIGHT).queue(Suspend).wake_after(600);
    assert!(game.of_player::<Player>().seconds < 2.0);
}
