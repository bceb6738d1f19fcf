//! A restart goes on where the user was.

use super::storage::home_with;
use super::{Game, recipe};
use crate::cli::launch::{Launch, Subject};
use crate::game::actors::{Sight, Trail, Walker};
use crate::game::board::ChangeMaze;
use crate::game::generation::MakeMaze;
use crate::game::player::{Player, Suspend};
use crate::game::prelude::*;
use crate::game::screens::adventure::{AdventureAction, ChosenLevel, Day, LevelId, PlayLevel};
use crate::game::screens::compare::Predict;
use crate::game::screens::edit::{Draw, Tool};
use crate::game::screens::learn::{CurrentLesson, LESSONS, OpenLesson};
use crate::game::screens::play::{CompareRun, PlaySettings, RivalKind, ToggleSolution};
use crate::teach::Task;

const TEACHERS_LESSON: &str = include_str!("../../../tests/fixtures/version-2-lesson.link");

impl Game {
    /// Restarts, twice, and finds what `look` sees unchanged.
    #[track_caller]
    fn resumes<T: PartialEq + std::fmt::Debug>(&mut self, look: impl Fn(&Self) -> T) -> &mut Self {
        let all = |game: &Self| (game.screen(), game.maze(), game.timeline().step(), look(game));
        let before = all(self.settle());
        for _ in 0..2 {
            if self.restart().screen() == Screen::Level {
                self.until_playable().wait(0.1);
            }
            assert_eq!(all(self), before);
        }
        self
    }

    fn said(&self) -> String {
        self.get::<Status>().text.clone()
    }

    fn walked(&self) -> Vec<Id> {
        self.of_player::<Trail>().cells().to_vec()
    }

    fn walk_part_of_the_way(&mut self, moves: usize) -> &mut Self {
        let route = Solver::ASTAR.solve(&self.maze()).unwrap().route().unwrap().ids().to_vec();
        self.walk(&route[..=moves], 2.0)
    }
}

#[test]
fn every_screen_comes_back_with_its_maze() {
    let mut game = Game::carved(recipe("prim", 9, 7, 1).with_mud(20));
    game.set_goal(4, 4).act(ChangeMaze::SetDiagonals(Diagonals::NoCorners));
    for screen in Screen::iter() {
        game.show(screen).resumes(|game| game.board().own().moved.goals.clone());
    }
    assert_eq!(game.show(Screen::Play).act(ChangeMaze::ResetEnds).maze().goal_ids(), [62]);
}

#[test]
fn a_maze_of_any_source_comes_back_as_what_it_was() {
    let look = |game: &Game| (game.board().source.clone(), game.board().panel_recipe().clone());
    let mut game = Game::on_tiles("S.#/..G");
    game.adjust(recipe("eller", 8, 5, 3)).resumes(look);
    game.show(Screen::Edit).act(MakeMaze::EmptyGrid).resumes(look);
    game.paint(3.5);
    game.resumes(look).act(MakeMaze::UsePreset(Preset::Heart)).finish();
    game.resumes(|game| game.board().preset);
    assert_eq!(game.kept().len(), 2, "a restart adds nothing");
}

#[test]
fn a_walk_goes_on_with_its_clock_its_fog_and_its_rival() {
    let mut game = Game::new();
    game.set::<PlaySettings>(|it| (it.fog, it.rival) = (true, Some(RivalKind::Explorer)));
    game.carve(recipe("backtracker", 14, 10, 1)).settle().walk_part_of_the_way(6).act(Suspend);
    let look = |game: &Game| {
        let mut cells: Vec<_> = game.all::<Walker>().iter().map(|it| it.cell()).collect();
        cells.sort_unstable();
        let seen = game.of_player::<Sight>().seen().to_vec();
        (game.walked(), cells, seen, game.one::<Player>().seconds, game.said())
    };
    let before = look(game.resumes(look));
    assert!(before.0.len() == 7 && before.1[0] > 0);
    assert_eq!(look(game.show(Screen::Study).restart().show(Screen::Play).wait(0.1)), before);
}

#[test]
fn a_win_keeps_its_stars_and_its_pane() {
    let mut game = Game::carved(recipe("prim", 4, 4, 1));
    game.win().resumes(Game::status).assert_says("A new record");
    game.act(CompareRun).settle().finish().resumes(Game::said).assert_says("You took");
}

#[test]
fn a_search_keeps_its_step_and_predict_its_score() {
    let mut game = Game::carved(recipe("prim", 9, 7, 1));
    game.act(ToggleSolution).settle().finish().resumes(Game::said);
    game.compare("dfs,bfs").act(Playback::Seek(7)).resumes(Game::said);
    game.act(Predict::Toggle).guess(0, 0).act(Playback::StepBack);
    game.resumes(Game::said).guess(0, 0).assert_says("Score: 0 of 1");
}

#[test]
fn a_level_keeps_its_moves_its_dogs_and_what_was_seen() {
    let look = |game: &Game| {
        let (level, walkers) = (game.level(), game.all::<Walker>());
        let mut cells: Vec<_> = walkers.iter().map(|walker| walker.cell()).collect();
        cells.sort_unstable();
        (level.id, level.now(), cells, game.all::<Sight>().first().map(|sight| sight.seen().len()))
    };
    let dark = LevelId::all_in(2).find(|it| it.key().unwrap() == "level/glowing-eyes").unwrap();
    let mut game = Game::new();
    for level in [dark, LevelId::Endless(3), LevelId::Daily(Day::today())] {
        game.act(PlayLevel(level))
            .wait(0.1)
            .play_best()
            .act(AdventureAction::Undo)
            .act(AdventureAction::Undo)
            .wait(1.0);
        let moves = game.resumes(look).level().moves();
        assert!(moves > 3 && game.act(AdventureAction::Undo).level().moves() == moves - 1);
    }
    game.act(AdventureAction::Leave).resumes(|game| game.get::<ChosenLevel>().0);
}

#[test]
fn a_lesson_keeps_how_far_its_task_is() {
    let look = |game: &Game| {
        let current = game.get::<CurrentLesson>();
        (current.index, current.is_done, game.said())
    };
    let mut game = Game::carved(recipe("prim", 9, 7, 1));
    let own = game.maze();
    game.show(Screen::Learn).settle().walk_part_of_the_way(3).resumes(Game::walked);
    let luck = LESSONS.iter().position(|lesson| lesson.task == Task::SwapEnds).unwrap();
    game.act(OpenLesson(luck)).act(ChangeMaze::SwapEnds).settle().finish();
    game.resumes(look).assert_says("Lesson done");
    assert_eq!(game.show(Screen::Play).settle().maze(), own);
}

#[test]
fn a_teachers_lesson_outlasts_a_look_at_another_screen() {
    let title = |game: &Game| game.get::<CurrentLesson>().lesson().text("");
    let mut game = Game::new();
    game.read("link", TEACHERS_LESSON).guess(0, 1);
    game.resumes(title).assert_says("Score: 1 of 1");
    game.show(Screen::Play).resumes(title).show(Screen::Learn);
    assert_eq!(title(&game), "Week 3: 泥と الوحل");
}

#[test]
fn a_maze_that_is_asked_for_is_opened_as_it_is() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(&home);
    game.carve(recipe("prim", 9, 7, 1)).finish().walk_part_of_the_way(3).show(Screen::Crowd);
    game.quit();
    let launch = Launch { subject: Subject::Recipe(recipe("prim", 9, 7, 1)), ..default() };
    let mut game = Game::launch_in(home.path(), launch);
    assert_eq!((game.finish().screen(), game.walked()), (Screen::Play, vec![0]));
}

#[test]
fn the_place_is_stored_without_a_last_frame() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(&home);
    game.carve(recipe("prim", 9, 7, 1)).finish().walk_part_of_the_way(3).wait(1.0);
    let walked = game.come_to_rest().walked();
    assert_eq!(Game::at(&home).settle().wait(0.1).walked(), walked);
}

#[test]
fn a_lost_gpu_saves_before_the_game_quits() {
    use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler};
    let home = tempfile::tempdir().unwrap();
    let mut game = Game::at(&home);
    game.finish().show(Screen::Edit).act(Draw::PickTool(Tool::Solid));
    let unsaved = game.act(Draw::Begin(Vec2::splat(3.5))).maze();
    let error = RenderError { ty: ErrorType::DeviceLost, description: String::new(), source: None };
    game.get::<RenderErrorHandler>().0(&error, game.app.world_mut(), &mut World::new());
    game.app.update();
    assert_eq!(game.app.should_exit(), Some(AppExit::error()));
    assert_eq!(Game::at(&home).kept_mazes(), [unsaved]);
}

#[test]
fn the_samples_of_a_place_open_whole() {
    let home = home_with("stored-place-v1");
    let mut game = Game::at(&home);
    game.until_playable().assert_says("Moves: 2.");
    assert_eq!(game.level().id.key().unwrap(), "level/patrol");
    game.show(Screen::Play).settle().wait(0.1);
    assert_eq!((game.walked().len(), game.maze().cost(Cell::new(3, 1))), (3, None));
    game.compare("astar").assert_says("The answer is right");
    game.show(Screen::Learn);
    assert_eq!(game.get::<CurrentLesson>().lesson().text(""), "Week 3: 泥と الوحل");
    game.show(Screen::Play).carve(recipe("prim", 4, 4, 1)).finish();
    game.win().assert_says("shown the way");

    let home = home_with("stored-place-v1-lesson");
    let mut game = Game::at(&home);
    game.settle().wait(0.1).assert_says("Score: 1 of 1");
    assert_eq!(game.show(Screen::Play).settle().board().recipe, recipe("prim", 4, 4, u64::MAX));
}
