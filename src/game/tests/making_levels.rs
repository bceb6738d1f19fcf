//! Making a level in Edit, and passing it on.

use super::{Game, recipe};
use crate::adventure::{Breed, Lock};
use crate::export::{Format, write_in_slices};
use crate::game::board::ChangeMaze;
use crate::game::prelude::*;
use crate::game::screens::adventure::{LevelId, OpenInEdit, PlayLevel};
use crate::game::screens::edit::{Draw, Tool};

impl Game {
    pub(super) fn put(&mut self, tool: Tool, x: f32, y: f32) -> &mut Self {
        self.act(Draw::PickTool(tool)).act(Draw::Begin(Vec2::new(x, y))).act(Draw::End)
    }

    #[track_caller]
    fn concludes(&mut self, words: &str) -> &mut Self {
        self.until(|game| !game.status().contains("Checking whether")).assert_says(words);
        self
    }

    fn making_level(rows: &str) -> Self {
        let mut game = Self::on_tiles(rows);
        game.show(Screen::Edit);
        game
    }
}

#[test]
fn edit_says_whether_the_level_can_be_won_after_every_change() {
    let mut game = Game::making_level("..S...G");
    game.put(Tool::Gate(Lock::Square), 4.0, 0.5).concludes("cannot be won");
    game.put(Tool::Key(Lock::Square), 0.5, 0.5).concludes("won in 8 moves");
    game.put(Tool::Key(Lock::Square), 1.5, 0.5).concludes("won in 6 moves");
    game.put(Tool::Ice, 4.5, 0.5).put(Tool::Yarn, 0.5, 0.5);
    game.concludes("won in 5 moves. With all the yarn it takes 7");
    game.put(Tool::Dog(Breed::Astar), 5.5, 0.5).concludes("cannot be won");
    game.act(ChangeMaze::Undo).concludes("won in 5 moves");
    game.put(Tool::Solid, 1.5, 0.5).concludes("cannot be won");
    game.put(Tool::Erase, 4.0, 0.5).concludes("won in 3 moves. It cannot be won with all the yarn");
}

#[test]
fn a_piece_too_many_is_refused_and_a_second_click_removes_one() {
    let mut game = Game::making_level("S.....G");
    (1..5).for_each(|x| _ = game.put(Tool::Yarn, x as f32 + 0.5, 0.5));
    game.assert_says("at most three balls");
    assert_eq!(game.put(Tool::Yarn, 2.5, 0.5).board().pieces.yarn().collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn a_level_that_is_too_large_says_so() {
    let dogs = "dog=wall-follower:5,5/dog=astar:0,63/dog=bfs:63,0/dog=greedy:30,30";
    let mut game = Game::new();
    game.read("link", format!("#v2/size=64x64/generator=empty/seed=1/{dogs}/screen=edit/end"));
    game.concludes("too large to check");
    game.carve(recipe("empty", 65, 64, 1)).finish().put(Tool::Yarn, 3.5, 3.5);
    game.assert_says("at most 4,096 cells");
    assert_eq!(game.act(PlayLevel(LevelId::Own)).wait(0.1).screen(), Screen::Edit);
}

#[test]
fn a_level_is_kept_and_opens_from_a_file_or_link_ready_to_play() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(&home);
    game.act(PlayLevel(LevelId::World(0, 3))).until_playable().act(OpenInEdit);
    let (maze, pieces) = (game.act(Draw::SetFog(true)).maze(), game.board().pieces.clone());
    assert!(pieces.fog && pieces.yarn().count() == 3);
    for format in [Format::Maze, Format::Link] {
        let written = slices::finish(write_in_slices(&game.board().document(), format, &default()));
        let mut friend = Game::new();
        let level = &friend.read("level", written.unwrap().bytes).until_playable().level().level;
        assert_eq!((level.maze(), level.pieces()), (&*maze, &pieces));
    }
    game.quit();
    assert_eq!(Game::at(&home).board().pieces, pieces);
}

#[test]
fn a_level_that_cannot_be_won_says_so_when_it_is_played() {
    let mut game = Game::in_level("5x1", "dog=astar:3,0");
    game.until(|game| game.status().contains("cannot be won"));
}

#[test]
fn no_level_starts_on_a_dog() {
    let mut game = Game::making_level("S.../...G");
    game.put(Tool::Dog(Breed::Bfs), 2.5, 0.5).put(Tool::Start, 2.5, 0.5);
    game.act(ChangeMaze::SetStart(Cell::new(2, 0))).assert_says("there already");
    assert_eq!(game.maze().start_id(), 0);
    game.read("link", "#v2/size=5x1/generator=empty/seed=1/dog=bfs:0,0/screen=level/end");
    game.wait(0.1).assert_says("A dog stands on the start");
    assert_eq!(game.screen(), Screen::Edit);
}
