//! The map: unlocking, records, Endless, Daily and the ending.

use super::Game;
use crate::document::WORLDS;
use crate::game::prelude::*;
use crate::game::screens::adventure::{
    AdventureAction, ChosenLevel, Day, LevelId, PlayLevel, ShowLevels, ShowOnMap, Stop,
    result_to_copy,
};
use crate::game::storage::{Progress, Record};

pub(super) const FIRST_OF_LABYRINTH: LevelId = LevelId::World(3, 0);

impl Game {
    pub(super) fn win_level(&mut self, level: LevelId) -> &mut Self {
        self.act(PlayLevel(level)).act(AdventureAction::Restart).play_best()
    }

    /// How many of the Labyrinth's levels are behind the player.
    pub(super) fn labyrinth_levels_won(&self) -> usize {
        LevelId::all_in(3).take_while(|level| level.is_won(self.progress())).count()
    }

    fn chosen(&self) -> LevelId {
        self.get::<ChosenLevel>().0
    }
}

#[test]
fn every_level_earns_three_stars_by_keys_and_leads_on_to_an_ending() {
    let mut game = Game::new();
    game.prefer(|it| it.reduced_motion = true).act(ShowLevels);
    for (world, levels) in WORLDS.iter().map(|world| world.levels).enumerate() {
        for level in LevelId::all_in(world) {
            if game.screen() == Screen::Map {
                game.act(AdventureAction::Confirm);
            }
            assert_eq!((game.chosen(), level.obstacle(game.progress())), (level, None));
            assert_eq!(level.stars(game.play_best().progress()), 3, "{}", level.title());
            if game.act(AdventureAction::Confirm).screen() == Screen::Ending {
                assert!(world >= 2 && level == LevelId::World(world, levels.len() - 1));
                game.assert_says(if world == 2 { "117 of 177" } else { "177 of 177" });
                game.act(AdventureAction::Confirm);
            }
        }
    }
    assert_eq!((game.screen(), game.chosen()), (Screen::Map, LevelId::Endless(0)));
    game.act(AdventureAction::Confirm)
        .play_best()
        .act(AdventureAction::Confirm)
        .until_playable()
        .assert_says("Endless 2");
}

#[test]
fn the_map_leads_only_to_levels_that_are_open() {
    let mut game = Game::new();
    assert_eq!(game.act(ShowLevels).step(Dir::RIGHT).chosen(), LevelId::World(0, 0));
    game.act(AdventureAction::TurnPage(1))
        .act(AdventureAction::Confirm)
        .assert_says("Win Garden 6 first");
    assert_eq!((game.screen(), game.all::<Stop>().len()), (Screen::Map, 12));

    game.win_level(LevelId::World(0, 0)).act(AdventureAction::Leave).wait(0.1);
    assert_eq!(game.step(Dir::RIGHT).step(Dir::RIGHT).chosen(), LevelId::World(0, 1));
    game.win_level(LevelId::World(0, 5))
        .act(AdventureAction::Leave)
        .act(AdventureAction::TurnPage(1));
    assert_eq!(game.act(AdventureAction::Confirm).screen(), Screen::Level);
}

#[test]
fn a_worse_run_leaves_the_record_alone() {
    let mut progress = Progress::default();
    for (stars, moves) in [(3, Some(30)), (2, Some(12)), (3, None), (3, Some(31))] {
        progress.add_record("level/x".into(), Record { stars, seconds: 1.0, moves, score: None });
    }
    assert_eq!(
        progress.best["level/x"],
        Record { stars: 3, seconds: 1.0, moves: Some(30), score: None }
    );
}

#[test]
fn the_streak_counts_days_that_were_won_in_time() {
    let (mut game, today) = (Game::new(), Day::today());
    let mut progress = game.app.world_mut().resource_mut::<Progress>();
    for day in [1, 2, 4].map(|ago| LevelId::Daily(Day(today.0 - ago))) {
        progress.add_record(day.key().unwrap(), Record { stars: 1, seconds: 9.0, ..default() });
    }
    assert_eq!(LevelId::Daily(today).streak(&progress), 2, "today is still to come");
    let late = Day(today.0 - 3);
    assert_eq!(LevelId::Daily(today).streak(game.win_level(LevelId::Daily(late)).progress()), 2);
    assert!(!result_to_copy(LevelId::Daily(late), game.progress()).unwrap().contains('🔥'));

    game.win_level(LevelId::Daily(today)).assert_says("Days in a row: 3");
    let (date, moves) = (today.date(), game.level().turns());
    let expected = format!("Mazewright · Daily {date} · ★★★ · {moves} moves · 🔥3 · #daily={date}");
    assert_eq!(result_to_copy(LevelId::Daily(today), game.progress()), Some(expected));
    assert!(LevelId::Daily(Day(today.0 + 2)).obstacle(game.progress()).is_some());
}

#[test]
fn the_calendar_has_every_day_of_its_month_and_turns_back() {
    let leap_day = time::Date::from_ordinal_date(2024, 60).unwrap().to_julian_day();
    let mut game = Game::new();
    game.act(ShowOnMap(LevelId::Daily(Day(leap_day)))).wait(0.1).assert_says("Daily 2024-02-29");
    assert_eq!(game.all::<Stop>().len(), 29);
    game.step(Dir::LEFT).step(Dir::UP).assert_says("Daily 2024-02-21");
    game.step(Dir::UP).step(Dir::UP).step(Dir::UP).assert_says("Daily 2024-01-31");
}

#[test]
fn the_adventure_leaves_the_maze_on_the_board_alone() {
    let mut game = Game::on_tiles("S....G");
    let maze = game.step(Dir::RIGHT).wait(0.5).maze();
    game.win_level(FIRST_OF_LABYRINTH)
        .act(AdventureAction::Leave)
        .act(AdventureAction::Escape)
        .wait(0.1);
    assert_eq!(
        (game.screen(), game.maze(), game.player_cell()),
        (Screen::Play, maze, Cell::new(1, 0))
    );
}

#[test]
fn two_levels_of_the_labyrinth_are_open_at_a_time() {
    let mut game = Game::new();
    let waiting = |game: &Game| -> Vec<usize> {
        let is_waiting = |level: LevelId| {
            level.obstacle(game.progress()).is_none() && !level.is_won(game.progress())
        };
        (0..20).filter(|&index| is_waiting(LevelId::World(3, index))).collect()
    };
    assert_eq!(waiting(&game), [0, 1]);
    assert_eq!(waiting(game.win_level(LevelId::World(3, 1))), [0, 2]);
    assert_eq!(waiting(game.win_level(FIRST_OF_LABYRINTH)), [2, 3]);
}

#[test]
fn a_copied_result_opens_its_daily_level() {
    let (mut game, day) = (Game::new(), Day(Day::today().0 - 3));
    let result =
        result_to_copy(LevelId::Daily(day), game.win_level(LevelId::Daily(day)).progress())
            .unwrap();
    let mut friend = Game::new();
    friend.read("pasted", format!("Look: {result}!")).until_playable();
    assert_eq!(friend.level().id, LevelId::Daily(day));
    friend.read("pasted", "#daily=2999-01-01").assert_says("That day has not come yet");
    friend.read("pasted", "#daily=2027-02-30").assert_says("no valid date");
    assert_eq!(friend.screen(), Screen::Map);
}

#[test]
fn a_friends_level_ends_on_the_map_and_ones_own_in_the_editor() {
    let mut game = Game::in_level("5x1", "yarn=2,0");
    game.restart().play_best().act(AdventureAction::Confirm);
    assert_eq!(game.screen(), Screen::Map);
    game.show(Screen::Edit).win_level(LevelId::Own).act(AdventureAction::Confirm);
    assert_eq!(game.screen(), Screen::Edit);
}
