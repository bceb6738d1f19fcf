//! Playing Hedges: planting, pointing, medals, giving up, the daily board, and doing it by ear.

use bevy_egui::egui::accesskit::Role;

use super::Game;
use super::listener::Listener;
use crate::adventure::hedges::{Hedge, Medal};
use crate::game::actors::Walker;
use crate::game::board::{PointAt, centre_of};
use crate::game::prelude::*;
use crate::game::screens::adventure::AdventureAction::{
    Confirm, Escape, GoTo, Hint, Leave, Restart, TurnPage, Undo,
};
use crate::game::screens::adventure::{
    ChosenLevel, Day, HedgesId, LevelId, OpenInEdit, Planting, PlayLevel, Previews, Proof, Release,
    ShowLevels, Stop, result_to_copy,
};
use crate::game::widgets::Art;

/// Three hedges, 6 turns with none, and 14 at best.
pub(super) const ZIGZAG: LevelId = LevelId::Hedges(HedgesId::Numbered(4));

impl Game {
    /// An empty field with these fields of a link, such as `against=dfs`.
    pub(super) fn in_garden(size: &str, fields: &str) -> Self {
        let mut game = Self::new();
        let link = format!("#v5/size={size}/generator=empty/seed=1/{fields}/screen=hedges/end");
        game.read("link", link).act(Dismiss).until_proved();
        game
    }

    pub(super) fn on_board(board: LevelId) -> Self {
        let mut game = Self::new();
        game.act(PlayLevel(board)).until_proved();
        game
    }

    pub(super) fn until_proved(&mut self) -> &mut Self {
        self.until(|game| game.all::<Proof>().iter().any(|proof| proof.best().is_some()))
    }

    pub(super) fn planting(&self) -> &Planting {
        self.one()
    }

    fn place_of(&self, hedge: Hedge) -> Vec2 {
        let [one, other] =
            hedge.cells().map(|it| centre_of(self.planting().puzzle.maze.grid(), it));
        one.lerp(other, 0.45)
    }

    /// Clicks between two cells.
    pub(super) fn plant(&mut self, one: Id, other: Id) -> &mut Self {
        self.act(GoTo(self.place_of(Hedge::between(one, other))))
    }

    pub(super) fn plant_best(&mut self) -> &mut Self {
        for hedge in self.until_proved().one::<Proof>().best().unwrap().hedges.clone() {
            self.act(GoTo(self.place_of(hedge)));
        }
        self
    }

    /// Skips the run.
    pub(super) fn release(&mut self) -> &mut Self {
        self.act(Confirm).act(Confirm).wait(0.02)
    }
}

#[test]
fn every_board_earns_its_crown_by_clicks_and_leads_to_the_next() {
    let mut game = Game::new();
    game.act(ShowLevels)
        .act(TurnPage(-1))
        .wait(0.1)
        .assert_says("Hedges 1: One hedge. No medal yet");
    assert_eq!(game.all::<Stop>().len(), 24);
    for board in LevelId::all_hedges() {
        game.act(Confirm).plant_best().release().assert_says("Nobody can do better");
        assert_eq!(board.medal(game.progress()), Some(Medal::Crown), "{}", board.title());
    }
    assert_eq!(game.act(Confirm).wait(0.1).count_of(Art::CROWN), 24);
}

#[test]
fn a_click_plants_and_lifts_and_undo_and_restart_take_back() {
    let mut game = Game::in_garden("3x2", "goal=2,0/hedges=2");
    game.plant(0, 1).assert_says("Score: 4 turns. Hedges left: 1");
    game.plant(1, 0).assert_says("Score: 2 turns. Hedges left: 2");
    game.act(Undo).plant(4, 5).assert_says("Hedges left: 0");
    game.plant(2, 5).assert_says("No hedge is left");
    game.act(GoTo(Vec2::new(0.02, 0.5))).assert_says("A wall stands there");
    assert!(game.act(Restart).planting().hedges.is_empty());
    assert_eq!(game.act(Undo).planting().hedges.len(), 2);
    (0..9).for_each(|_| _ = game.act(Undo));
    assert_eq!(game.count_of(Art::BUSH), 0);
    assert!(game.act(Escape).plant(0, 1).act(Confirm).planting().hedges.is_empty());
    assert!(game.all::<Release>().is_empty(), "nothing happens behind the pause menu");
}

#[test]
fn pointing_shows_what_a_hedge_adds_and_one_that_seals_is_refused() {
    let mut game = Game::in_garden("3x2", "goal=2,0/hedges=2");
    let adds = |game: &mut Game, one, other| {
        let place = game.place_of(Hedge::between(one, other));
        game.act(Action::unordered(PointAt(Some(place)))).one::<Previews>().0[0].adds
    };
    assert_eq!([adds(&mut game, 1, 2), adds(&mut game, 3, 4)], [Some(2), Some(0)]);
    game.plant(1, 2);
    assert_eq!([adds(&mut game, 1, 2), adds(&mut game, 2, 5)], [Some(2), None]);
    game.plant(2, 5).assert_says("would shut the cat off");
    assert_eq!(game.planting().hedges, [Hedge::between(1, 2)]);
}

#[test]
fn the_dog_walks_its_plan_and_then_the_game_sleeps() {
    let mut game = Game::in_garden("5x1", "start=2,0/goal=0,0/against=dfs/bone=1:4,0");
    let mut cells = vec![2];
    game.act(Confirm).assert_says("Here comes the dog");
    while !game.one::<Release>().is_over {
        cells.push(game.wait(0.02).one::<Walker>().cell());
    }
    cells.dedup();
    assert_eq!((cells, game.count_of(Art::BONE)), (vec![2, 3, 4, 3, 2, 1, 0], 0));
    assert!(!game.wait(3.0).get::<Awake>().is_moving());
    game.act(Confirm).wait(0.02);
    assert_eq!((game.one::<Walker>().cell(), game.count_of(Art::BONE)), (2, 1));
}

#[test]
fn the_slower_dog_stops_short_also_with_reduced_motion() {
    let mut game = Game::in_garden("9x1", "goal=6,0/dog=bfs:8,0");
    game.prefer(|it| it.reduced_motion = true).act(Confirm).wait(0.1);
    let mut cells: Vec<_> = game.all::<Walker>().into_iter().map(Walker::cell).collect();
    cells.sort_unstable();
    assert_eq!((cells, game.one::<Release>().is_over), (vec![2, 6], true));
}

#[test]
fn only_a_release_earns_and_a_worse_one_leaves_the_medal() {
    let mut game = Game::on_board(ZIGZAG);
    game.release().assert_says("Not enough! You had 6 turns. Bronze needs 8");
    assert_eq!(ZIGZAG.record(game.plant_best().progress()), None);
    game.act(Confirm).act(Leave).assert_says("Crown, with 14");
    game.act(Confirm).until_proved().act(Undo).release();
    assert_eq!(ZIGZAG.record(game.progress()).map(|it| (it.stars, it.score)), Some((4, Some(14))));
}

#[test]
fn once_the_best_is_shown_nothing_earns_even_after_a_restart() {
    let mut game = Game::on_board(ZIGZAG);
    assert_eq!(game.act(OpenInEdit).screen(), Screen::Hedges, "a copy would give it away");
    assert!(game.act(Hint).act(Dismiss).planting().hedges.is_empty(), "it asks first");
    game.act(Hint).act(Hint).assert_says("These hedges are the best");
    game.release().assert_says("14 turns. The best has been shown, so this earns nothing");
    game.restart().until_proved().act(Restart).plant_best().release().assert_says("earns nothing");
    assert_eq!(ZIGZAG.record(game.progress()), None);
    assert_eq!(game.act(OpenInEdit).screen(), Screen::Edit);
}

#[test]
fn hedges_survive_a_restart_and_a_visit_to_another_board() {
    let mut game = Game::on_board(ZIGZAG);
    let hedges = game.plant_best().act(Undo).planting().hedges.clone();
    assert_eq!((hedges.len(), &game.restart().until_proved().planting().hedges), (2, &hedges));
    assert!(
        game.act(PlayLevel(ZIGZAG.next().unwrap())).until_proved().planting().hedges.is_empty()
    );
    assert_eq!(game.act(PlayLevel(ZIGZAG)).until_proved().planting().hedges, hedges);
    assert_eq!(game.act(Undo).planting().hedges, hedges[..1]);
}

#[test]
fn the_daily_board_has_its_own_streak_and_its_result_gives_nothing_away() {
    let on = |ago| LevelId::Hedges(HedgesId::Daily(Day(Day::today().0 - ago)));
    let mut game = Game::on_board(on(1));
    game.plant_best().release().assert_says("Days in a row: 0");
    game.act(PlayLevel(on(0))).plant_best().release().assert_says("Days in a row: 1");
    assert_eq!(LevelId::Daily(Day::today()).streak(game.progress()), 0);
    let (date, result) = (Day::today().date(), result_to_copy(on(0), game.progress()).unwrap());
    assert_eq!(
        result,
        format!("Mazewright · Daily hedges {date} · 👑 Crown · 🔥1 · #hedges={date}")
    );

    let mut friend = Game::new();
    friend.read("pasted", result).until_proved();
    assert_eq!(friend.planting().puzzle.maze, game.planting().puzzle.maze);
    assert!(friend.planting().id == on(0) && friend.planting().hedges.is_empty());
    friend.read("pasted", "#hedges=soon").assert_says("It should end like #hedges=2");
}

#[test]
fn a_daily_board_that_runs_past_midnight_is_in_time_even_over_a_restart() {
    let yesterday = Day(Day::today().0 - 1);
    let mut game = Game::on_board(LevelId::Hedges(HedgesId::Daily(yesterday)));
    let world = game.app.world_mut();
    world.query::<&mut Planting>().single_mut(world).unwrap().begun_on = yesterday;
    game.restart().plant_best().release().assert_says("Days in a row: 1");
}

#[test]
fn a_screen_that_does_not_suit_the_chosen_level_gives_way_to_the_map() {
    let mut game = Game::on_board(ZIGZAG);
    assert_eq!(game.show(Screen::Level).wait(0.1).screen(), Screen::Map);
    assert_eq!(game.get::<ChosenLevel>().0, ZIGZAG);
}

#[test]
fn a_board_is_won_by_keys_and_speech_alone() {
    let mut listener = Listener::to(Game::new());
    listener.press("l , Enter").game.until_proved();
    listener.wait(0.6).hears("At 1,0: A* dog. At 4,0: cat. Score: 3 turns. Hedges left: 1");
    listener.press("F2").hears("The A* dog's way: right 3");
    listener.press("Right").hears("2,0. A* goes on: right. A hedge right: +8. A hedge left: +8");
    listener.press("Space").hears("Press the arrow");
    listener.press("Left").hears("Planted between 1,0 and 2,0. Score: 11 turns");
    listener.press("Left").hears("Planted right, worth +8. A hedge left would seal the way");
    listener.press("Enter").wait(3.0).hears("The crown, for 11 turns");
    listener.find(Role::Button, "Next board");
}
