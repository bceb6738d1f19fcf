use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, NativeKey};
use bevy::time::TimeUpdateStrategy;

use super::{Game, recipe};
use crate::game::actors::{Trail, Walker};
use crate::game::board::{ChangeMaze, PointAt};
use crate::game::player::Walk;
use crate::game::prelude::*;
use crate::game::screens::compare::ToggleCompare;
use crate::game::screens::play::WalkForMe;

impl Game {
    fn down(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, Key::Unidentified(NativeKey::Unidentified), Pressed)
    }

    fn up(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, Key::Unidentified(NativeKey::Unidentified), Released)
    }

    fn point(&mut self, x: f32, y: f32) -> &mut Self {
        self.act(PointAt(Some(Vec2::new(x, y))))
    }
}

#[test]
fn no_press_is_lost_even_within_one_frame_and_none_passes_a_wall() {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, KeyA, KeyD, KeyS};
    let mut game = Game::on_tiles("S..#./##.#./G....");
    for key in [ArrowDown, KeyD, ArrowRight, ArrowRight, KeyS, KeyS, KeyA, ArrowLeft] {
        game.down(key).up(key);
    }
    game.wait(1.0).assert_says("and 6 moves. No route is shorter.");
}

#[test]
fn a_held_key_repeats_until_it_is_released() {
    let mut game = Game::on_tiles("S..................G");
    assert_eq!(game.down(KeyCode::KeyD).wait(0.16).player_cell().x, 1);
    let reached = game.wait(1.0).up(KeyCode::KeyD).wait(0.2).player_cell().x;
    assert!((9..=13).contains(&reached), "{reached}");
    assert_eq!(game.wait(1.0).player_cell().x, reached);
}

#[test]
fn a_slow_frame_does_not_turn_a_tap_into_a_hold() {
    let mut game = Game::on_tiles("S..................G");
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(400)));
    for _ in 0..3 {
        game.up(KeyCode::KeyD).down(KeyCode::KeyD).app.update();
    }
    game.up(KeyCode::KeyD).app.update();
    assert_eq!(game.wait(1.0).player_cell().x, 3);
}

#[test]
fn keys_do_nothing_with_control_held() {
    let mut game = Game::on_tiles("S.G");
    game.down(KeyCode::ControlLeft).down(KeyCode::KeyD).wait(1.0);
    assert_eq!(game.player_cell().x, 0);
}

#[test]
fn two_keys_move_diagonally_by_the_solvers_rule() {
    for (rule, moves) in [(Diagonals::OneCorner, 1), (Diagonals::NoCorners, 2)] {
        let mut game = Game::on_tiles("S../#../..G");
        game.act(ChangeMaze::SetDiagonals(rule));
        game.down(KeyCode::KeyD).wait(0.02).down(KeyCode::KeyS).wait(0.02);
        game.up(KeyCode::KeyD).up(KeyCode::KeyS).wait(1.0);
        assert_eq!(game.player_cell(), Cell::new(1, 1));
        assert_eq!(game.of_player::<Walker>().moves(), moves);
    }
}

#[test]
fn mud_slows_the_player() {
    for (rows, reached) in [("S..G", 1), ("S5.G", 0)] {
        let mut game = Game::on_tiles(rows);
        assert_eq!(game.step(Dir::RIGHT).wait(0.3).player_cell().x, reached);
        assert_eq!(game.wait(0.3).player_cell().x, 1);
    }
}

#[test]
fn the_pointer_leads_only_after_resting_and_keeps_up_with_a_fast_hand() {
    let mut game = Game::on_tiles("S........./#########./G.........");
    game.point(0.5, 0.5).point(9.5, 0.5).wait(1.0);
    assert_eq!(game.player_cell(), Cell::new(0, 0), "a pointer that only crosses moves nobody");
    game.point(0.5, 0.5).wait(0.3).point(8.5, 0.5).point(9.5, 1.6).point(9.5, 2.5).point(4.5, 2.5);
    assert_eq!(game.wait(0.7).player_cell(), Cell::new(4, 2));
    game.point(4.5, 0.5).wait(1.0);
    assert_eq!(game.player_cell(), Cell::new(4, 2), "nor does it lead through a wall");
}

#[test]
fn a_portal_is_taken_only_on_request() {
    let mut game = Game::carved(recipe("empty", 9, 9, 3).with_portals(1));
    let ends = game.maze().portal_ids()[0].map(|end| game.maze().grid().cell(end));
    game.act(ChangeMaze::SetStart(ends[0])).wait(0.5).assert_says("E takes you");
    assert_eq!(game.act(Walk::TakePortal).wait(0.5).player_cell(), ends[1]);
}

#[test]
fn the_banner_sets_the_moves_against_the_shortest_route() {
    let mut game = Game::on_tiles("S.G/...");
    for dir in [Dir::DOWN, Dir::RIGHT, Dir::RIGHT, Dir::UP] {
        game.step(dir);
    }
    game.wait(1.0).assert_says("and 4 moves. The shortest route takes 2 moves.");
    assert_eq!(game.of_player::<Trail>().thread(), [0, 3, 4, 5, 2]);
}

#[test]
fn walk_it_for_me_follows_the_chosen_solver() {
    let mut game = Game::on_tiles("S../.../G..");
    game.prefer(|it| it.solver = Solver::DFS).settle();
    game.act(WalkForMe).wait(2.0).assert_says("The solver's route took 6 moves.");
}

#[test]
fn the_pointer_lets_go_when_another_screen_comes_up() {
    let mut game = Game::on_tiles("S........G");
    game.point(0.5, 0.5).wait(0.3).point(1.5, 0.5).act(ToggleCompare).act(ToggleCompare);
    assert_eq!(game.point(3.5, 0.5).wait(1.0).player_cell().x, 1);
}
