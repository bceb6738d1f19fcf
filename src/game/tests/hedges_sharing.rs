//! Making a board of Hedges in Edit, and passing it on.

use super::{Game, recipe};
use crate::game::board::ChangeMaze;
use crate::game::prelude::*;
use crate::game::screens::adventure::AdventureAction::{Confirm, Hint};
use crate::game::screens::adventure::{HedgesId, LevelId, PlayLevel};
use crate::game::screens::edit::{ChangeHedges, Tool};

const OWN: LevelId = LevelId::Hedges(HedgesId::Own);

impl Game {
    fn making_board(mut self) -> Self {
        self.show(Screen::Edit).act(ChangeHedges::SetRules(default()));
        self
    }

    #[track_caller]
    fn finds(&mut self, words: &str) -> &mut Self {
        self.until(|game| !game.status().contains("Looking for")).assert_says(words);
        self
    }
}

#[test]
fn a_link_holds_the_board_and_the_score_to_beat_and_no_hedge() {
    let mut game = Game::on_tiles("S..G/..../....").making_board();
    game.put(Tool::Bone(1), 1.5, 1.5).finds("from 5 turns to").finds("which is proved");
    game.act(PlayLevel(OWN)).until_proved().plant(1, 5).plant(4, 5).release();
    let (score, link) = (game.planting().chase.score, game.link());
    assert_eq!((score, game.act(Confirm).screen()), (7, Screen::Edit));

    let mut friend = Game::new();
    friend.read("link", link).until_proved().restart().until_proved().assert_says("To beat: 7");
    assert!(friend.planting().hedges.is_empty() && friend.planting().puzzle.bones == [(1, 5)]);
    friend.plant_best().release().assert_says("You beat 7!");
    assert_eq!(friend.act(Confirm).screen(), Screen::Map);
}

#[test]
fn a_score_after_the_best_was_shown_is_not_shared() {
    let mut game = Game::in_garden("4x3", "goal=3,0");
    game.plant(0, 1).release().act(Hint).act(Hint).release();
    assert!(game.planting().chase.score > 5);
    assert!(String::from_utf8(game.link()).unwrap().contains("/beat=5/"));
    Game::in_garden("4x3", "goal=3,0/beat=99").assert_says("higher than this board allows");
}

#[test]
fn a_maze_with_one_route_is_offered_loops_and_undo_takes_all_back() {
    let mut game = Game::carved(recipe("prim", 7, 6, 1)).making_board();
    let maze = game.finds("needs more than one way").maze();
    let (_, open_loops) = game.get::<Status>().offers[0].clone();
    game.act(open_loops).finds("which is proved").put(Tool::Bone(2), 3.5, 3.5);
    assert!(game.act(ChangeHedges::Remove).board().pieces.is_empty());
    (0..4).for_each(|_| _ = game.act(ChangeMaze::Undo));
    assert!(game.board().pieces.is_empty() && game.maze() == maze);
}

#[test]
fn a_board_with_no_way_goes_back_to_edit_with_the_reason() {
    let mut game = Game::on_tiles("S#G").making_board();
    game.act(PlayLevel(OWN)).wait(0.1).assert_says("Every dog needs a way");
    assert_eq!(game.screen(), Screen::Edit);
}

#[test]
fn a_board_that_is_too_large_to_prove_says_best_known() {
    let mut game = Game::in_garden("12x12", "hedges=8/against=greedy");
    game.assert_says("The best known is");
    game.plant_best().release().assert_says("Gold, for");
    assert!(!game.status().contains("rown"));
}
