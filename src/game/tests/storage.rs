use std::fs;

use super::*;
use crate::game::editor::Tool;

fn quit(mut game: Game) {
    game.app.world_mut().write_message(AppExit::Success);
    game.app.update();
}

fn draw(game: &mut Game) -> Arc<Maze> {
    game.act(Action::Finish).settle().act(Action::Show(Screen::Edit));
    game.stroke(Tool::Solid, &[(3.5, 3.5), (6.5, 3.5)]).maze()
}

#[test]
fn settings_and_an_edited_maze_survive_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::launch_in(home.path(), default());
    game.prefer(|preferences| (preferences.light_theme, preferences.speed) = (true, Some(7.0)));
    let drawing = draw(game.act(Action::Carve(recipe("eller", 14, 9, 1).with_mud(20))));
    let preferences = game.scene().preferences.clone();
    quit(game);

    let mut game = Game::launch_in(home.path(), default());
    assert_eq!((game.maze(), game.scene().preferences), (drawing.clone(), &preferences));
    game.act(Action::NewMaze);
    quit(game);

    let mut game = Game::launch_in(home.path(), default());
    let carving = &game.scene().board.recipe;
    assert_eq!(*carving, recipe("eller", 14, 9, carving.seed).with_mud(20));
    assert_eq!(game.act(Action::Undo).maze(), drawing, "a replaced drawing is one undo away");
}

#[test]
fn records_and_level_progress_survive_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::launch_in(home.path(), default());
    game.act(Action::TakeUp(crate::game::arcade::Challenge::Level(0))).win();
    let best = game.scene().records.best.clone();
    quit(game);
    let game = Game::launch_in(home.path(), default());
    assert_eq!((&game.scene().records.best, game.scene().records.next_level()), (&best, 1));
    assert_eq!(game.maze().width(), 30, "a level is not a setting");
}

#[test]
fn the_samples_of_version_1_always_open() {
    let home = tempfile::tempdir().unwrap();
    for sample in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/stored-v1")).unwrap()
    {
        let sample = sample.unwrap();
        fs::copy(sample.path(), home.path().join(sample.file_name())).unwrap();
    }
    let game = Game::launch_in(home.path(), default());
    let Scene { preferences, board, notices, records, .. } = game.scene();
    assert!(notices.is_empty(), "{}", game.status());
    assert_eq!((records.next_level(), records.best["daily/2026-12-25"].seconds), (1, 48.5));
    assert_eq!((preferences.speed, preferences.text_size), (Some(120.0), 125));
    assert_eq!(preferences.compared, ["bfs".parse().unwrap(), "astar:octile:1.5".parse().unwrap()]);
    assert_eq!((board.recipe.generator.name(), board.recipe.loops), ("wilson", 15));
    assert_eq!((board.maze.width(), board.maze.cost(Cell::new(2, 0))), (4, Some(5)));
}

#[test]
fn a_damaged_file_is_set_aside_and_the_game_works() {
    let home = tempfile::tempdir().unwrap();
    for file in ["settings.json", "drawing.maze", "records.json"] {
        fs::write(home.path().join(file), "{\"vers").unwrap();
        let mut game = Game::launch_in(home.path(), default());
        game.assert_says(&format!("{file} is damaged"));
        draw(&mut game);
        quit(game);
        assert_eq!(fs::read(home.path().join(format!("{file}.damaged-1"))).unwrap(), b"{\"vers");
    }
}

#[test]
fn a_file_from_a_newer_version_is_never_written_over() {
    for (file, newer) in
        [("settings.json", "{\"version\": 99}"), ("drawing.maze", "mazewright-maze 99\n")]
    {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(file), newer).unwrap();
        let mut game = Game::launch_in(home.path(), default());
        game.assert_says("from a newer Mazewright");
        draw(game.prefer(|preferences| preferences.arrows = true));
        quit(game);
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), newer);
    }
}

#[test]
fn a_write_that_fails_is_reported_and_keeps_the_old_file() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("settings.json");
    let mut game = Game::launch_in(home.path(), default());
    game.prefer(|preferences| preferences.arrows = true);
    let (old, mut permissions) =
        (fs::read(&file).unwrap(), fs::metadata(&file).unwrap().permissions());
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    game.prefer(|preferences| preferences.inspector = true).assert_says("Could not write");
    assert!(game.scene().preferences.inspector && fs::read(&file).unwrap() == old);
}
