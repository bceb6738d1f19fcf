//! What a run earns, and the way on from it.

use super::*;

/// The tenth level has fog, and the twelfth a rival.
const FOG: Challenge = Challenge::Level(9);
const RACE: Challenge = Challenge::Level(11);

impl Game {
    fn taking_up(challenge: Challenge) -> Self {
        let mut game = Self::new();
        game.act(TakeUp(challenge)).settle();
        game
    }

    fn stars(&self) -> Option<u8> {
        self.one::<Score>().stars
    }
}

#[test]
fn overlays_left_on_in_free_play_stay_out_of_a_level() {
    let mut game = Game::new();
    game.prefer(|it| (it.arrows, it.heat_map) = (true, true));
    game.act(TakeUp(Challenge::Level(0))).wait(0.5);
    assert!(!game.get::<Presentation>().arrows && game.get::<Heat>().map.is_none());
    assert_eq!((game.win().stars(), game.progress().next_level()), (Some(3), 1));
    game.carve(recipe("prim", 4, 4, 1)).finish();
    game.win().assert_says("the arrows or the heat map");
}

#[test]
fn a_hinted_run_has_no_stars_and_still_opens_the_next_level() {
    let mut game = Game::taking_up(Challenge::Level(0));
    game.act(AskForHint).win().assert_says("with a hint earns no stars");
    assert_eq!((game.stars(), game.progress().of(Challenge::Level(0))), (None, None));
    assert_eq!(game.act(Playback::Finish).board().challenge(), Some(Challenge::Level(1)));
}

#[test]
fn a_lost_race_has_no_stars_and_enter_races_again() {
    let mut game = Game::taking_up(RACE);
    let first = game.searches().runs[0].route().unwrap().ids()[..2].to_vec();
    game.walk(&first, 5.0).walk(&[first[1], first[0]], 5.0).wait(200.0);
    game.win().assert_says("Beat your rival to open");
    assert_eq!((game.stars(), game.progress()), (None, &default()));
    game.act(Playback::Finish);
    assert_eq!(game.board().challenge(), Some(RACE));
    assert!(!game.of_player::<Player>().has_won && !game.one::<Rival>().has_won);
}

#[test]
fn a_look_through_the_fog_is_not_undone_by_starting_again() {
    for again in [Action::from(Restart), MakeMaze::New.into()] {
        let mut game = Game::taking_up(FOG);
        game.act(ToggleSolution).act(ToggleSolution).act(again).settle();
        game.win().assert_says("seen this maze without its fog");
        assert_eq!(game.progress().of(FOG), None);
    }
    assert!(Game::taking_up(FOG).act(Restart).win().progress().of(FOG).is_some());

    let mut game = Game::carved(recipe("prim", 4, 4, 1));
    game.prefer(|it| it.fog = true).win().assert_says("without its fog");
    game.act(MakeMaze::New).settle().win().assert_says("A new record");
}

#[test]
fn choosing_the_same_challenge_again_keeps_the_run() {
    let mut game = Game::taking_up(Challenge::today());
    let first = game.searches().runs[0].route().unwrap().ids()[..2].to_vec();
    let today = game.walk(&first, 2.0).board().challenge().unwrap();
    assert_eq!(game.act(TakeUp(today)).of_player::<Walker>().moves(), 1);
}

#[test]
fn a_click_moves_the_goal_of_one_maze_and_can_be_taken_back() {
    let mut game = Game::carved(recipe("prim", 6, 6, 1));
    let (own, goal) = (game.maze(), |game: &Game| game.maze().goals().next().unwrap());
    game.set_goal(2, 2).act(ChangeMaze::SetStart(Cell::new(3, 3)));
    assert_eq!(game.act(ChangeMaze::ResetEnds).maze(), own);
    assert!(!game.board().can_reset_ends());
    game.settle().win().assert_says("A new record");

    game.set_goal(2, 2).adjust(recipe("prim", 6, 6, 1).with_loops(20));
    assert_eq!(goal(game.finish()), Cell::new(2, 2), "it is the same maze");
    assert_eq!(goal(game.act(ChangeMaze::ResetEnds)), Cell::new(5, 5));
    game.set_goal(2, 2).act(MakeMaze::New);
    assert_eq!(goal(game.finish()), Cell::new(5, 5));
}

#[test]
fn a_link_with_a_near_goal_sets_no_record() {
    let mut game = Game::new();
    game.read("link", "#v1/size=30x20/generator=empty/seed=1/goal=1,0/end");
    game.step(Dir::RIGHT).wait(0.2).assert_says("moved start or goal sets no record");
    assert!(game.progress().best.is_empty());
}
