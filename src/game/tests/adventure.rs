//! Playing a level: turns, undo, taps, hints, stars, and what is on the stage.

use bevy::input::ButtonState::Pressed;
use bevy::input::keyboard::Key;

use super::Game;
use crate::adventure::{Aim, Ending, Move, best_play};
use crate::game::actors::Walker;
use crate::game::input::PadButton;
use crate::game::player::{Walk, way_towards};
use crate::game::prelude::*;
use crate::game::screens::adventure::{
    AdventureAction, Dog, Hint, Par, Playthrough, Score, ShowLevels,
};
use crate::game::view::stage::{OnStage, StageSprite, ToggleWholeView};
use crate::game::view::{Placement, Sound};
use crate::game::widgets::Art;
use crate::maze::Dirs;

impl Game {
    /// An empty field with these fields of a link, such as `dog=bfs:4,0`, played as a level.
    pub(super) fn in_level(size: &str, fields: &str) -> Self {
        let mut game = Self::new();
        let link = format!("#v2/size={size}/generator=empty/seed=1/{fields}/screen=level/end");
        game.read("link", link).act(Dismiss).until_playable();
        game
    }

    pub(super) fn until_playable(&mut self) -> &mut Self {
        let is_ready = |it: &&Playthrough| matches!(it.par, Par::Known(_));
        self.until(|game| game.all::<Playthrough>().iter().any(is_ready))
    }

    pub(super) fn level(&self) -> &Playthrough {
        self.one()
    }

    fn cat(&self) -> (u32, u32) {
        let Cell { x, y } = self.level().level.maze().grid().cell(self.level().now().cat);
        (x, y)
    }

    fn tap(&mut self, x: u32, y: u32) -> &mut Self {
        self.act(AdventureAction::GoTo(UVec2::new(x, y).as_vec2() + 0.5)).wait(3.0)
    }

    pub(super) fn count_of(&self, art: Art) -> usize {
        self.all::<StageSprite>().iter().filter(|it| it.art == art && it.size.y > 0.0).count()
    }

    /// Presses the keys of the best play.
    pub(super) fn play_best(&mut self) -> &mut Self {
        let (mut level, from) = (self.until_playable().level().level.clone(), self.level().now());
        let verdict = slices::finish(best_play(&mut level, from, Aim::FishAndYarn));
        for chosen in verdict.play().unwrap().moves {
            let here = self.level().now().cat;
            let means_it =
                |&key: &Dir| way_towards(level.maze(), here, key).map(Move::Go) == Some(chosen);
            self.act(match chosen {
                Move::Wait => Action::from(AdventureAction::Wait),
                Move::Go(Dir::PORTAL) => Walk::TakePortal.into(),
                Move::Go(_) => Walk::Dash(Dirs::COMPASS.into_iter().find(means_it).unwrap()).into(),
            });
        }
        self
    }
}

#[test]
fn a_maze_that_was_being_carved_stays_out_of_the_adventure() {
    let mut game = Game::new();
    game.assert_says("Carving");
    assert!(!game.act(ShowLevels).wait(0.1).status().contains("maze"), "{}", game.status());
    assert!(game.wait(1.0).board().carving.is_none());
}

#[test]
fn dogs_move_only_when_the_cat_does_and_undo_takes_both_back() {
    let mut game = Game::in_level("9x1", "goal=0,0/start=1,0/dog=bfs:8,0");
    game.wait(5.0).assert_says("The BFS dog is at 8,0");
    game.step(Dir::RIGHT).act(AdventureAction::Wait).step(Dir::UP).wait(1.0);
    game.assert_says("Moves: 2. Yarn: 0. The cat is at 2,0. Par: 2. The BFS dog is at 6,0");
    assert_eq!(game.one::<Dog>().plan, [6, 5, 4, 3, 2]);
    game.step(Dir::RIGHT).step(Dir::RIGHT).wait(1.0).assert_says("Caught! The BFS dog");
    assert_eq!((game.count_of(Art::STARTLED_CAT), game.step(Dir::LEFT).cat()), (1, (4, 0)));
    game.act(AdventureAction::Confirm).assert_says("Moves: 3. Yarn: 0. The cat is at 3,0");
    game.act(AdventureAction::Restart).assert_says("Moves: 0");
    assert_eq!((game.count_of(Art::STARTLED_CAT), game.count_of(Art::PAW)), (0, 0));
}

#[test]
fn a_tap_and_a_held_key_stop_before_danger() {
    let fields = "dog=greedy:11,0/goal=10,0";
    let mut tapped = Game::in_level("12x1", fields);
    tapped.tap(9, 0);
    let mut held = Game::in_level("12x1", fields);
    held.key(KeyCode::ArrowRight, Key::ArrowRight, Pressed).wait(3.0);
    for game in [tapped, held] {
        game.assert_says("The cat stopped");
        assert_eq!((game.cat(), game.level().now().ending), ((3, 0), None));
    }
}

#[test]
fn a_tap_goes_round_the_fish_waits_on_the_cat_and_does_not_reach_into_the_dark() {
    let mut game = Game::in_level("3x2", "goal=1,0/yarn=2,0");
    game.tap(2, 0).assert_says("Moves: 4. Yarn: 1");
    game.tap(2, 0).assert_says("Moves: 5");
    assert_eq!(
        (game.count_of(Art::YARN), game.act(AdventureAction::Restart).count_of(Art::YARN)),
        (0, 1)
    );

    let mut game = Game::in_level("5x5", "fog=on/yarn=2,2/dog=wall-follower:3,3");
    game.tap(2, 2).assert_says("cannot see that far");
    assert_eq!((game.count_of(Art::YARN), game.count_of(Art::EYES)), (0, 1));
    assert_eq!(game.tap(2, 0).count_of(Art::YARN), 1);
}

#[test]
fn a_gate_wants_the_key_of_its_own_shape() {
    let keys = "key=square:1,0/key=circle:0,0/gate=circle:2,0-3,0";
    let mut game = Game::in_level("4x1", &format!("start=2,0/{keys}"));
    game.tap(1, 0).tap(2, 0).step(Dir::RIGHT).assert_says("That gate is locked");
    game.tap(0, 0).tap(3, 0).assert_says("You got the fish");
}

#[test]
fn the_stars_are_for_the_fish_the_yarn_and_par() {
    let stars = |waits: usize, taps: &[(u32, u32)]| {
        let mut game = Game::in_level("4x2", "goal=3,0/yarn=1,1");
        (0..waits).for_each(|_| _ = game.act(AdventureAction::Wait));
        taps.iter().for_each(|&(x, y)| _ = game.tap(x, y));
        game.one::<Score>().stars
    };
    assert_eq!(stars(1, &[(1, 1), (3, 0)]), [true, true, true]);
    assert_eq!(stars(2, &[(1, 1), (3, 0)]), [true, true, false]);
    assert_eq!(stars(0, &[(3, 0)]), [true, false, false], "par needs the yarn");
}

#[test]
fn following_hints_wins_without_the_par_star_and_a_lost_cause_is_named() {
    let mut game = Game::in_level("6x1", "yarn=2,0");
    game.act(AdventureAction::Hint).assert_says("A hint costs the star for par");
    game.act(AdventureAction::Hint).until(|game| matches!(game.one(), Hint::Moves(..)));
    for _ in 0..5 {
        game.assert_says("Hint: go to the green ring");
        let ring = game.all::<StageSprite>().iter().find(|it| it.art == Art::RING).unwrap().place;
        game.act(AdventureAction::GoTo(ring)).wait(0.5);
    }
    assert_eq!(game.one::<Score>().stars, [true, true, false]);
    assert_eq!(game.act(AdventureAction::Restart).play_best().one::<Score>().stars, [true; 3]);

    let mut game = Game::in_level("6x1", "dog=astar:4,0");
    game.act(AdventureAction::Wait)
        .act(AdventureAction::Hint)
        .until(|game| game.status().contains("no way to win"));
}

#[test]
fn nothing_moves_behind_the_pause_menu() {
    let mut game = Game::in_level("6x1", "yarn=2,0");
    game.step(Dir::RIGHT)
        .act(AdventureAction::Escape)
        .act(AdventureAction::Wait)
        .act(AdventureAction::Undo);
    game.key(KeyCode::ArrowRight, Key::ArrowRight, Pressed).wait(1.0).assert_says("Moves: 1.");
    assert_eq!(game.act(AdventureAction::Back).wait(0.1).screen(), Screen::Map);
    assert_eq!(*game.get::<State<Dialog>>(), Dialog::None);
    assert!(game.act(AdventureAction::Back).wait(0.1).all::<OnStage>().is_empty());
}

#[test]
fn a_gamepad_goes_from_the_laboratory_into_a_level_and_plays_it() {
    let mut game = Game::new();
    let press = |game: &mut Game, number| {
        for is_down in [true, false] {
            game.act(Action::unordered(PadButton { number, is_down })).wait(0.1);
        }
    };
    [9, 5, 5, 5, 0].into_iter().for_each(|button| press(&mut game, button));
    game.until_playable().assert_says("Labyrinth 1");
    [15, 13, 2].into_iter().for_each(|button| press(&mut game, button));
    let moves = game.level().moves();
    press(&mut game, 1);
    assert!(moves >= 2 && game.level().moves() == moves - 1);
}

#[test]
fn a_gamepad_does_nothing_while_another_window_is_in_use() {
    for (focused, screen) in [(false, Screen::Play), (true, Screen::Map)] {
        let mut game = Game::new();
        game.app.world_mut().spawn(Window { focused, ..default() });
        game.act(Action::unordered(PadButton { number: 9, is_down: true })).wait(0.1);
        assert_eq!(game.screen(), screen);
    }
}

#[test]
fn a_level_at_rest_sleeps_and_with_reduced_motion_nothing_glides() {
    let mut game = Game::in_level("6x1", "yarn=1,0/fog=on");
    assert!(game.step(Dir::RIGHT).wait(0.1).get::<Awake>().is_moving());
    game.wait(15.0);
    assert!((0..400).all(|_| !game.wait(0.02).get::<Awake>().is_moving()));

    game.act(AdventureAction::Restart)
        .prefer(|it| it.reduced_motion = true)
        .step(Dir::RIGHT)
        .wait(0.02);
    assert!(game.one::<Walker>().is_at_rest() && game.count_of(Art::YARN) == 0);
    assert_eq!(game.tap(5, 0).level().now().ending, Some(Ending::Won));
}

#[test]
fn the_view_follows_the_cat_only_where_the_level_does_not_fit() {
    let (mut game, ctx) = (Game::in_level("30x3", "yarn=1,0"), egui::Context::default());
    let look = |game: &mut Game, size| {
        (0..4).for_each(|_| game.wait(0.5).draw(&ctx, size));
        let view = game.one::<Placement>();
        [0.5, 29.5].map(|x| view.pane.contains(view.pixel_at(Vec2::new(x, 0.5))))
    };
    assert_eq!(look(&mut game, [1280.0, 720.0]), [true, true]);
    assert_eq!(look(&mut game, [390.0, 844.0]), [true, false]);
    assert_eq!(look(game.tap(15, 0).tap(28, 0), [390.0, 844.0]), [false, true]);
    assert_eq!(look(game.act(ToggleWholeView), [390.0, 844.0]), [true, true]);
}

#[test]
fn every_sound_is_short_audible_and_free_of_clicks() {
    for sound in Sound::iter() {
        let samples = sound.samples();
        let loudest = samples.iter().fold(0.0, |most: f32, sample| most.max(sample.abs()));
        assert!(samples.len() < 60_000 && (0.03..0.6).contains(&loudest), "{sound:?}");
        assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
    }
}
