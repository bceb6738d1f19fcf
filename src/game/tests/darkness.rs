//! A dark level shows nothing that the cat has not seen.

use super::{Game, recipe};
use crate::game::board::{cell_under, centre_of, extent};
use crate::game::prelude::*;
use crate::game::screens::adventure::{LevelId, OpenInEdit, PlayLevel};
use crate::game::view::stage::Darkness;
use crate::generate::Dice;

/// In cells: half the width of a wall's top.
const ON_A_WALL: f32 = 0.125;

#[test]
fn light_ends_on_the_walls_round_what_was_seen() {
    for shape in Shape::all() {
        let maze = recipe("prim", 6, 6, 1).with_shape(shape).generate().unwrap();
        let (grid, mut darkness) = (maze.grid(), Darkness::over(&maze));
        let seen = maze.in_view(maze.start_id());
        seen.iter().for_each(|&cell| darkness.reveal(&maze, cell));
        let is_unseen = |place| cell_under(&maze, place).is_some_and(|it| !seen.contains(&it));
        let ways = (0..32).map(|way| Vec2::from_angle(way as f32 * std::f32::consts::TAU / 32.0));
        let (mut dice, mut tried) = (Dice::new(1, 0), 0);
        for _ in 0..20_000 {
            let share = Vec2::from_array([0; 2].map(|_| dice.below(10_000) as f32 / 10_000.0));
            let place = share * extent(grid);
            if is_unseen(place) && ways.clone().all(|way| is_unseen(place + way * ON_A_WALL * 1.2))
            {
                assert_eq!(darkness.light_at(place), 0, "{shape} at {place}");
                tried += 1;
            }
        }
        assert!(tried > 5000, "{shape}");
        assert!(seen.iter().all(|&cell| darkness.light_at(centre_of(grid, cell)) == u8::MAX));
    }
}

#[test]
fn a_dark_level_opens_in_edit_only_once_it_is_won() {
    let dark = LevelId::all_in(2).find(|it| it.key().unwrap() == "level/lantern").unwrap();
    let mut game = Game::new();
    game.act(PlayLevel(dark)).until_playable();
    assert_eq!(game.act(OpenInEdit).screen(), Screen::Level);
    assert_eq!(game.play_best().act(OpenInEdit).screen(), Screen::Edit);
}
