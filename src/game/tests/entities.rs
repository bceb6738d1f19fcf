//! Actors and panes as entities: when they come, and when they go.

use super::{Game, recipe};
use crate::game::actors::{Depth, Figure, Gait, Pose, Steer, Walker};
use crate::game::board::{Board, ChangeMaze, MazeOnScreen};
use crate::game::prelude::*;
use crate::game::screens::edit::Tool;
use crate::game::view::stage::{Layer, StageSprite};
use crate::game::widgets::Art;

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
fn one_actor_walks_in_both_looks() {
    #[derive(Component)]
    struct Snail;
    let crawl = |mut snail: Single<&mut Walker, With<Snail>>, maze: MazeOnScreen| {
        _ = snail.wants_move() && snail.go(&maze, Dir::RIGHT);
    };
    for mut game in [Game::on_tiles("S...G/....."), Game::in_level("5x2", "yarn=2,0")] {
        let figure =
            Figure::new(Depth::Actor, |pen| egui::Shape::circle_filled(pen.at, 3.0, Color32::RED));
        let sprite = StageSprite::new(Art::YARN, Layer::Animals, Vec2::ZERO, 0.5);
        let snail = (Snail, Walker::at(5, Gait::steady(2.0)), figure, sprite);
        let snail = game.app.add_systems(Steer, crawl).world_mut().spawn(snail).id();
        let snail = game.step(Dir::RIGHT).wait(3.0).app.world().entity(snail);
        let places =
            [snail.get::<Pose>().unwrap().place, snail.get::<StageSprite>().unwrap().place];
        assert_eq!(places, [Vec2::new(4.5, 1.5); 2]);
    }
}
