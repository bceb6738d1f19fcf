//! Actors and panes as entities: when they come, and when they go.

use super::{Game, recipe};
use crate::game::actors::{Restart, Steer, Trail, Walker};
use crate::game::board::{Board, ChangeMaze};
use crate::game::prelude::*;
use crate::game::screens::edit::Tool;

#[test]
fn an_edit_restarts_the_player_only_if_its_walk_is_no_longer_possible() {
    let mut game = Game::on_tiles("S...G/.....");
    game.walk(&[0, 1, 2], 5.0);
    for (solid, column) in [((3.5, 0.5), 2), ((1.5, 0.5), 0)] {
        game.show(Screen::Edit).stroke(Tool::Solid, &[solid]);
        assert!(game.all::<Walker>().is_empty(), "no walker is on another screen");
        assert_eq!(game.show(Screen::Play).player_cell().x, column);
    }
    game.walk(&[0, 5], 5.0).set_goal(4, 1).act(ChangeMaze::Undo);
    assert_eq!(game.player_cell(), Cell::new(0, 1));
}

#[test]
fn edits_and_their_undoing_repaint_every_cell_that_they_alter() {
    for shape in Shape::all() {
        let mut game = Game::carved(recipe("prim", 7, 7, 1).with_shape(shape));
        game.show(Screen::Edit);
        let before = game.ground();
        let tools = [Tool::Wall, Tool::Erase, Tool::Solid, Tool::Cost(4)];
        for (tool, y) in tools.into_iter().zip([2.1, 3.4, 4.6, 1.5]) {
            let edited = game.stroke(tool, &[(1.2, y), (3.9, y + 1.0)]).ground();
            game.app.world_mut().resource_mut::<Board>().alter();
            assert_eq!(game.settle().ground(), edited, "{tool:?} on {shape}");
        }
        while game.board().history.can_undo() {
            game.act(ChangeMaze::Undo);
        }
        assert_eq!(game.ground(), before, "{shape}");
    }
}

#[test]
fn a_new_kind_of_actor_is_a_component_and_a_system() {
    #[derive(Component)]
    struct Snail;
    let crawl = |mut snail: Single<&mut Walker, With<Snail>>, board: Res<Board>| {
        _ = snail.wants_move() && snail.go(&board.maze, Dir::RIGHT);
    };
    let mut game = Game::on_tiles("S...G/.....");
    let snail =
        game.app.add_systems(Steer, crawl).world_mut().spawn((Snail, Walker::at(5, 2.0))).id();
    game.step(Dir::RIGHT).wait(1.6);
    assert_eq!(game.app.world().get::<Trail>(snail).unwrap().cells(), [5, 6, 7, 8]);
    assert!(game.act(Restart).all::<Snail>().is_empty());
}
