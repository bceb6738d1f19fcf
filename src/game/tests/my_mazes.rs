use std::fs;
use std::path::Path;

use bevy::ecs::system::RunSystemOnce;

use super::worlds::FIRST_OF_LABYRINTH;
use super::{Game, recipe};
use crate::game::board::ChangeMaze;
use crate::game::generation::MakeMaze;
use crate::game::prelude::*;
use crate::game::screens::edit::{Draw, Tool};
use crate::game::storage::{
    Autosave, ChangeKept, KeptMaze, MazeId, MyMazes, Open, Purpose, Standing, UserData,
};

impl Game {
    /// As the dialog lists them, in the order of their names.
    pub(super) fn kept(&mut self) -> Vec<(String, MazeId)> {
        self.settle().act(ToggleDialog(Dialog::MyMazes)).act(Dismiss);
        let mut kept: Vec<_> =
            self.get::<MyMazes>().iter().map(|e| (e.kept.name.clone(), e.id.clone())).collect();
        kept.sort_by(|one, other| one.0.cmp(&other.0));
        kept
    }

    pub(super) fn kept_mazes(&mut self) -> Vec<Arc<Maze>> {
        let (kept, mazes) = (self.kept(), self.get::<MyMazes>());
        let maze = |(_, id): &(_, MazeId)| {
            slices::finish(mazes.get(id).unwrap().kept.document()).unwrap().maze().unwrap().clone()
        };
        kept.iter().map(maze).collect()
    }

    fn drawing_in(home: &Path) -> Self {
        let mut game = Self::at(home);
        game.show(Screen::Edit).act(MakeMaze::EmptyGrid).paint(3.5);
        game
    }

    pub(super) fn paint(&mut self, x: f32) -> Arc<Maze> {
        self.stroke(Tool::Solid, &[(x, 1.5)]).settle().maze()
    }

    fn backup(&mut self) -> Vec<u8> {
        let export = |mut all: UserData| all.export();
        self.app.world_mut().run_system_once(export).unwrap()
    }
}

#[test]
fn a_drawing_is_one_entry_that_no_other_maze_touches() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::drawing_in(home.path());
    let drawing = game.paint(5.5);
    assert_eq!(game.kept_mazes(), std::slice::from_ref(&drawing));

    game.act(MakeMaze::New).finish().paint(7.5);
    game.act(ChangeMaze::Undo).read("link", drawing.to_bytes(crate::export::Format::Link).unwrap());
    let changed = game.paint(9.5);
    let kept = game.kept_mazes();
    assert!(kept.len() == 3 && kept.contains(&drawing) && kept.contains(&changed));
}

#[test]
fn an_opened_maze_is_kept_once_and_as_it_came() {
    let mut game = Game::new();
    for (name, text) in [("a.txt", "S.#\n..G"), ("b.txt", "S#.\n..G"), ("again.txt", "S.#\n..G")] {
        game.queue(Purpose::Maze.read(name.into(), text.into()));
    }
    let original = game.settle().show(Screen::Edit).maze();
    let edited = game.paint(0.5);
    let names: Vec<_> = game.kept().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["a.txt", "again.txt, edited", "b.txt"]);
    assert_eq!(game.kept_mazes()[..2], [original, edited]);
}

#[test]
fn a_stroke_is_kept_even_if_its_maze_goes_before_it_ends() {
    let mut game = Game::carved(recipe("empty", 9, 9, 1));
    game.show(Screen::Edit).act(Draw::PickTool(Tool::Solid));
    let drawing = game.act(Draw::Begin(Vec2::splat(3.5))).maze();
    assert_eq!(game.act(MakeMaze::New).act(Draw::End).kept_mazes(), [drawing]);
}

#[test]
fn ends_moved_in_the_editor_are_kept_and_stray_clicks_are_not() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(&home);
    game.finish().show(Screen::Edit);
    let edited = game.stroke(Tool::Goal, &[(4.5, 4.5)]).stroke(Tool::Start, &[(2.5, 2.5)]).maze();
    game.show(Screen::Play).set_goal(9, 9).settle();
    assert_ne!(game.maze(), edited);
    game.quit();
    let mut game = Game::at(&home);
    assert_eq!(game.kept_mazes(), std::slice::from_ref(&edited));
    assert_eq!(game.act(ChangeMaze::ResetEnds).maze(), edited);
}

#[test]
fn two_windows_that_change_one_drawing_keep_both_versions() {
    let home = tempfile::tempdir().unwrap();
    let mut one = Game::drawing_in(home.path());
    one.come_to_rest();
    let mut other = Game::at(&home);
    assert_eq!(other.maze(), one.maze());
    let _ = (one.paint(5.5), other.paint(7.5));
    let versions = [one.paint(6.5), other.paint(8.5)];
    assert_eq!(one.kept_mazes(), versions);
}

#[test]
fn one_can_be_renamed_opened_deleted_and_brought_back() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::drawing_in(home.path());
    let (_, id) = game.kept().remove(0);
    game.act(ChangeKept::Rename(id.clone(), "迷宫 <1>".into())).act(MakeMaze::New);
    let drawing = game.act(Open::Kept(id.clone())).settle().paint(5.5);
    assert_eq!(game.kept(), [("迷宫 <1>".into(), id.clone())]);
    assert_eq!(game.kept_mazes(), std::slice::from_ref(&drawing));

    game.act(ChangeKept::Delete(id.clone())).act(ChangeKept::Restore(id.clone()));
    assert_eq!(game.kept_mazes(), [drawing]);
    game.act(ChangeKept::Delete(id)).show(Screen::Learn).show(Screen::Edit);
    assert!(game.kept().is_empty(), "it stays deleted though it is on screen");
}

#[test]
fn a_maze_that_cannot_be_stored_is_marked_and_still_exported() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("mazes"), "in the folder's way").unwrap();
    let mut game = Game::drawing_in(home.path());
    game.assert_says("Could not write");
    let entry = game.get::<Autosave>().listing_of(game.board(), game.get()).unwrap();
    assert_eq!(entry.standing, Standing::Unstored);
    assert_eq!(Game::new().read("backup.json", game.backup()).kept_mazes(), [game.maze()]);
}

#[test]
fn a_backup_adds_everything_and_takes_nothing_away() {
    let home = tempfile::tempdir().unwrap();
    let mut old = Game::drawing_in(home.path());
    old.win_level(FIRST_OF_LABYRINTH);
    let backup = old.prefer(|it| it.light_theme = true).backup();

    let mut new = Game::on_tiles("S#/.G");
    let on_screen = new.maze();
    new.read("b.json", &backup[..backup.len() / 2]).assert_says("damaged backup");
    new.read("b.json", [b"\xef\xbb\xbf", &backup[..]].concat())
        .assert_says("Mazes added: 1; already here: 0");
    new.read("b.json", backup).assert_says("Mazes added: 0; already here: 1");
    assert_eq!(new.kept_mazes(), [old.kept_mazes().remove(0), on_screen.clone()]);
    assert_eq!((new.labyrinth_levels_won(), new.maze()), (1, on_screen));
    assert!(new.preferences().light_theme);
}

#[test]
fn a_thumbnail_shows_the_maze_on_every_shape() {
    for shape in Shape::all() {
        let pictures = [1, 2].map(|seed| {
            let maze = recipe("prim", 8, 8, seed).with_shape(shape).generate().unwrap();
            let kept = KeptMaze::of(crate::document::Document::of(maze), "".into());
            slices::finish(kept).thumbnail.picture().unwrap()
        });
        assert!(pictures[0] != pictures[1], "{shape}");
    }
}
