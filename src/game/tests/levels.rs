//! What a run earns, and the way on from it.

use super::*;
use crate::game::arcade::Challenge;
use crate::maze::Dir;

/// The tenth level has fog, and the twelfth a rival.
const FOG: Challenge = Challenge::Level(9);
const RACE: Challenge = Challenge::Level(11);

impl Game {
    fn taking_up(challenge: Challenge) -> Self {
        let mut game = Self::launch(default());
        game.act(Action::TakeUp(challenge)).settle();
        game
    }

    fn stars(&self) -> Option<u8> {
        self.scene().records.finish.unwrap().stars
    }
}

#[test]
fn overlays_left_on_in_free_play_stay_out_of_a_level() {
    let mut game = Game::launch(default());
    game.prefer(|preferences| (preferences.arrows, preferences.heat_map) = (true, true));
    let scene = game.act(Action::TakeUp(Challenge::Level(0))).wait(0.5).scene();
    assert!(!scene.mode.arrows_shown && scene.heat.map.is_none());
    assert_eq!((game.win().stars(), game.scene().records.next_level()), (Some(3), 1));
    game.act(Action::Carve(recipe("prim", 4, 4, 1))).act(Action::Finish).settle();
    game.win().assert_says("the arrows or the heat map");
}

#[test]
fn a_hinted_run_has_no_stars_and_still_opens_the_next_level() {
    let mut game = Game::taking_up(Challenge::Level(0));
    game.act(Action::Hint).win().assert_says("with a hint earns no stars");
    assert_eq!((game.stars(), game.scene().records.of(Challenge::Level(0))), (None, None));
    assert_eq!(game.act(Action::Finish).scene().board.challenge(), Some(Challenge::Level(1)));
}

#[test]
fn a_lost_race_has_no_stars_and_enter_races_again() {
    let mut game = Game::taking_up(RACE);
    let first = game.scene().searches.runs[0].route().unwrap().ids()[..2].to_vec();
    game.walk(&first, 5.0).walk(&[first[1], first[0]], 5.0).wait(200.0);
    game.win().assert_says("Beat your rival to open");
    assert_eq!((game.stars(), &game.scene().records.progress), (None, &default()));
    let scene = game.act(Action::Finish).scene();
    assert!(scene.board.challenge() == Some(RACE) && !scene.player.has_won && !scene.race.is_lost);
}

#[test]
fn a_look_through_the_fog_is_not_undone_by_starting_again() {
    for again in [Action::Restart, Action::NewMaze] {
        let mut game = Game::taking_up(FOG);
        game.act(Action::ToggleSolution).act(Action::ToggleSolution).act(again).settle();
        game.win().assert_says("seen this maze without its fog");
        assert_eq!(game.scene().records.of(FOG), None);
    }
    assert!(Game::taking_up(FOG).act(Action::Restart).win().scene().records.of(FOG).is_some());

    let mut game = Game::carved(recipe("prim", 4, 4, 1));
    game.prefer(|preferences| preferences.fog = true).win().assert_says("without its fog");
    game.act(Action::NewMaze).settle().win().assert_says("A new record");
}

#[test]
fn choosing_the_same_challenge_again_keeps_the_run() {
    let mut game = Game::taking_up(Challenge::today());
    let first = game.scene().searches.runs[0].route().unwrap().ids()[..2].to_vec();
    let today = game.walk(&first, 2.0).scene().board.challenge().unwrap();
    assert_eq!(game.act(Action::TakeUp(today)).scene().player.walker.moves(), 1);
}

#[test]
fn a_click_moves_the_goal_of_one_maze_and_can_be_taken_back() {
    let mut game = Game::carved(recipe("prim", 6, 6, 1));
    let (own, goal) = (game.maze(), |game: &Game| game.maze().goals().next().unwrap());
    game.act(Action::SetGoal(Cell::new(2, 2))).act(Action::SetStart(Cell::new(3, 3)));
    assert_eq!(game.act(Action::ResetEnds).maze(), own);
    assert!(!game.scene().board.can_reset_ends());
    game.settle().win().assert_says("A new record");

    game.act(Action::SetGoal(Cell::new(2, 2))).adjust(recipe("prim", 6, 6, 1).with_loops(20));
    assert_eq!(goal(game.act(Action::Finish).settle()), Cell::new(2, 2), "it is the same maze");
    assert_eq!(goal(game.act(Action::ResetEnds)), Cell::new(5, 5));
    game.act(Action::SetGoal(Cell::new(2, 2))).act(Action::NewMaze);
    assert_eq!(goal(game.act(Action::Finish).settle()), Cell::new(5, 5));
}

#[test]
fn a_link_with_a_near_goal_sets_no_record() {
    let mut game = Game::launch(default());
    game.read("link", "#v1/size=30x20/generator=empty/seed=1/goal=1,0/end");
    game.act(Action::Move(Dir::RIGHT.into()))
        .wait(0.2)
        .assert_says("moved start or goal sets no record");
    assert!(game.scene().records.progress.best.is_empty());
}
