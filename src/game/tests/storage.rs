use std::fs;
use std::path::Path;

use super::worlds::FIRST_OF_LABYRINTH;
use super::{Game, recipe};
use crate::game::core::AllSettings;
use crate::game::generation::{ChosenRecipe, MakeMaze};
use crate::game::prelude::*;
use crate::game::screens::adventure::{AdventureSettings, Day, HedgesId, LevelId, PlayLevel};
use crate::game::screens::edit::Tool;
use crate::game::screens::learn::OpenLesson;
use crate::game::storage::{MyMazes, StoredSettings};
use crate::game::view::SoundSettings;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn draw(game: &mut Game) -> Arc<Maze> {
    game.finish().show(Screen::Edit);
    game.stroke(Tool::Solid, &[(3.5, 3.5), (6.5, 3.5)]).maze()
}

#[test]
fn settings_and_an_edited_maze_survive_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(&home);
    game.prefer(|it| (it.light_theme, it.speed) = (true, Some(7.0)));
    let drawing = draw(game.adjust(recipe("eller", 14, 9, 1).with_mud(20)));
    let preferences = game.preferences().clone();
    game.quit();

    let mut game = Game::at(&home);
    assert_eq!((game.maze(), game.preferences()), (drawing.clone(), &preferences));
    let seed = game.act(MakeMaze::New).board().recipe.seed;
    game.quit();

    let mut game = Game::at(&home);
    assert_eq!(game.board().recipe, recipe("eller", 14, 9, seed).with_mud(20));
    game.assert_says("Carving");
    assert_eq!(game.kept_mazes(), [drawing]);
}

#[test]
fn records_and_level_progress_survive_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(&home);
    game.win_level(FIRST_OF_LABYRINTH);
    let best = game.progress().clone();
    game.quit();
    let game = Game::at(&home);
    assert_eq!((game.progress(), game.labyrinth_levels_won()), (&best, 1));
    assert_eq!(game.maze().width(), 30, "a level is not a setting");
}

/// A home that holds a folder of `tests/fixtures`.
pub(super) fn home_with(fixture: &str) -> tempfile::TempDir {
    let (home, from) = (tempfile::tempdir().unwrap(), Path::new(FIXTURES).join(fixture));
    for folder in ["", "mazes"].into_iter().filter(|folder| from.join(folder).exists()) {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        for sample in fs::read_dir(from.join(folder)).unwrap().map(Result::unwrap) {
            if sample.path().is_file() {
                fs::copy(sample.path(), home.path().join(folder).join(sample.file_name())).unwrap();
            }
        }
    }
    home
}

/// All the samples hold these settings and records, and this drawing.
#[track_caller]
fn assert_has_the_sample(game: &mut Game) {
    let read = |file: &str| fs::read(Path::new(FIXTURES).join("stored-v1").join(file)).unwrap();
    let json = |file| serde_json::from_slice::<serde_json::Value>(&read(file)).unwrap();
    let (preferences, progress) = (&game.get::<AllSettings>().fields, game.progress());
    for (name, stored) in json("settings.json")["preferences"].as_object().unwrap() {
        assert_eq!(&preferences[name], stored, "{name}");
    }
    assert_eq!(serde_json::json!(progress.best), json("records.json")["best"]);
    let chosen = game.app.world().resource::<ChosenRecipe>();
    assert_eq!(chosen.0, recipe("wilson", 4, 3, chosen.0.seed).with_loops(15));
    let drawing = Maze::from_bytes("", &read("drawing.maze")).unwrap();
    assert_eq!(game.kept_mazes(), [Arc::new(drawing)]);
}

#[test]
fn the_samples_of_every_version_open_whole_and_again() {
    for (fixture, next_level) in [("stored-v1", 1), ("stored-v2", 2)] {
        let home = home_with(fixture);
        for _ in 0..2 {
            let mut game = Game::at(&home);
            assert!(game.get::<Notices>().is_empty(), "{}", game.status());
            assert_eq!((game.screen(), game.maze().cost(Cell::new(2, 0))), (Screen::Edit, Some(5)));
            assert_eq!(game.labyrinth_levels_won(), next_level);
            assert_has_the_sample(&mut game);
            game.quit();
        }
        assert!(!home.path().join("drawing.maze").exists());
    }
}

#[test]
fn the_sample_of_medals_and_plantings_opens_whole() {
    let home = home_with("stored-v2-hedges");
    let mut game = Game::at(&home);
    game.settle()
        .until_proved()
        .assert_says("Hedges 4: False friend. Score: 7 turns. Hedges left: 1");
    let [first, second] = [0, 1].map(|index| LevelId::Hedges(HedgesId::Numbered(index)));
    assert_eq!(first.record(game.progress()).map(|it| (it.stars, it.score)), Some((4, Some(11))));
    game.act(PlayLevel(second))
        .until_proved()
        .release()
        .assert_says("14 turns. The best has been shown");
}

#[test]
fn the_sample_of_the_adventures_records_and_settings_opens_whole() {
    let home = home_with("stored-v2-adventure");
    let game = Game::at(&home);
    let (progress, christmas) = (game.progress(), Day(2_461_400));
    assert!(game.get::<SoundSettings>().mute && !game.get::<AdventureSettings>().dog_plans);
    assert_eq!(LevelId::World(0, 0).record(progress).unwrap().moves, Some(25));
    assert_eq!(LevelId::reached_in_endless(progress), LevelId::Endless(1));
    assert_eq!(LevelId::Daily(Day(christmas.0 - 1)).stars(progress), 1);
    assert_eq!(LevelId::Daily(christmas).streak(progress), 1, "the day before was won late");
}

#[test]
fn the_samples_of_a_teachers_and_a_parents_settings_open_whole() {
    for home in ["stored-v2-teaching", "stored-v2-puzzles"].map(home_with) {
        let stored: serde_json::Value =
            serde_json::from_slice(&fs::read(home.path().join("settings.json")).unwrap()).unwrap();
        let game = Game::at(&home);
        let opened = serde_json::json!(StoredSettings::new(
            game.get(),
            game.get::<AllSettings>().fields.clone()
        ));
        for part in ["recipe", "preferences"] {
            for (name, value) in stored[part].as_object().unwrap() {
                assert_eq!(&opened[part][name], value, "{name}");
            }
        }
    }
}

#[test]
fn the_sample_of_a_backup_opens_whole() {
    let mut game = Game::new();
    game.read("backup.json", fs::read(Path::new(FIXTURES).join("backup-v1.json")).unwrap());
    assert_has_the_sample(&mut game);
}

#[test]
fn the_old_drawing_stays_until_its_copy_is_stored() {
    let home = home_with("stored-v1");
    fs::write(home.path().join("mazes"), "in the folder's way").unwrap();
    let game = Game::at(&home);
    assert!(game.maze().width() == 4 && home.path().join("drawing.maze").exists());
}

#[test]
fn two_windows_keep_each_others_records_ticks_and_settings() {
    let home = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [0; 2].map(|_| Game::at(&home));
    one.win_level(FIRST_OF_LABYRINTH).prefer(|chosen| chosen.light_theme = true);
    other.finish().win().prefer(|chosen| chosen.text_size = 125);
    other.show(Screen::Learn).act(OpenLesson(2)).settle().act(Playback::Finish);
    let focus = bevy::window::WindowFocused { window: Entity::PLACEHOLDER, focused: true };
    one.send(focus).wait(0.02);

    let third = Game::at(&home);
    let (preferences, progress) = (third.preferences(), third.progress());
    assert_eq!((progress.best.len(), third.labyrinth_levels_won()), (2, 1));
    assert!(progress.has_finished("lesson/four-orders"));
    assert!(preferences.light_theme && preferences.text_size == 125);
    assert_eq!(one.progress(), progress);
}

#[test]
fn only_a_choice_in_the_panel_sets_the_recipe_for_a_launch_with_no_place() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(&home);
    game.adjust(recipe("prim", 9, 7, 1)).show(Screen::Edit).act(MakeMaze::EmptyGrid);
    assert_eq!((game.maze().width(), game.maze().thin_walls()), (9, 0));
    assert!(game.act(MakeMaze::New).finish().maze().thin_walls() > 0);
    game.read("wide.txt", format!("S#{}G", ".".repeat(2000)));
    game.read("link", "#v1/size=300x200/generator=eller/seed=1/end").act(ToggleArrows);
    game.quit();
    fs::remove_file(home.path().join("place.json")).unwrap();
    let game = Game::at(&home);
    assert_eq!(game.board().recipe, recipe("prim", 9, 7, game.board().recipe.seed));
}

#[test]
fn a_damaged_or_newer_one_of_my_mazes_hides_no_other() {
    let home = home_with("stored-v2");
    fs::write(home.path().join("mazes/bad.json"), "{").unwrap();
    fs::write(home.path().join("mazes/new.json"), "{\"version\": 99}").unwrap();
    let mut game = Game::at(&home);
    assert_eq!(game.act(ToggleDialog(Dialog::MyMazes)).get::<MyMazes>().len(), 1);
    assert_eq!(game.get::<Notices>().len(), 2);
    let exists = |file| home.path().join("mazes").join(file).exists();
    assert!(exists("bad.json.damaged-1") && exists("new.json"));
}

#[test]
fn a_damaged_file_is_set_aside_and_the_game_works() {
    let home = tempfile::tempdir().unwrap();
    for file in ["settings.json", "drawing.maze", "records.json", "place.json"] {
        fs::write(home.path().join(file), "{\"vers").unwrap();
        let mut game = Game::at(&home);
        game.assert_says(&format!("{file} is damaged"));
        draw(&mut game);
        game.quit();
        assert_eq!(fs::read(home.path().join(format!("{file}.damaged-1"))).unwrap(), b"{\"vers");
    }
}

#[test]
fn a_file_from_a_newer_version_is_never_written_over() {
    let texts = ["{\"version\": 99}", "mazewright-maze 99\n"];
    for (file, newer) in ["settings.json", "drawing.maze"].into_iter().zip(texts) {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(file), newer).unwrap();
        let mut game = Game::at(&home);
        game.assert_says("from a newer Mazewright");
        draw(game.prefer(|it| it.arrows = true));
        game.quit();
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), newer);
    }
}

#[test]
fn a_write_that_fails_is_reported_and_keeps_the_old_file() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("settings.json");
    let mut game = Game::at(&home);
    game.prefer(|it| it.arrows = true);
    let (old, mut permissions) =
        (fs::read(&file).unwrap(), fs::metadata(&file).unwrap().permissions());
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    game.prefer(|it| it.inspector = true).assert_says("Could not write");
    assert!(game.preferences().inspector && fs::read(&file).unwrap() == old);
}

#[test]
fn a_maze_that_was_kept_in_version_1_is_not_kept_again() {
    let home = home_with("stored-v2");
    let mut game = Game::at(&home);
    let drawing = fs::read(Path::new(FIXTURES).join("stored-v1/drawing.maze")).unwrap();
    assert_eq!(game.read("drawing.maze", drawing).kept_mazes().len(), 1);
}
