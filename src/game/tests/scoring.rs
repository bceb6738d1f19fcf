//! What a run in free play earns.

use super::{Game, recipe};
use crate::game::actors::Restart;
use crate::game::board::ChangeMaze;
use crate::game::generation::MakeMaze;
use crate::game::prelude::*;
use crate::game::screens::play::{
    AskForHint, HintDot, PlaySettings, RivalKind, Score as RunScore, ToggleSolution, WalkForMe,
};

impl Game {
    fn stars(&self) -> Option<u8> {
        self.one::<RunScore>().stars
    }
}

#[test]
fn a_run_with_an_overlay_or_a_hint_has_no_stars() {
    let mut game = Game::carved(recipe("prim", 4, 4, 1));
    game.act(AskForHint).win().assert_says("with a hint earns no stars");
    assert_eq!((game.stars(), game.progress()), (None, &default()));
    game.prefer(|it| it.heat_map = true).carve(recipe("prim", 4, 4, 2)).finish();
    game.win().assert_says("the arrows or the heat map");
}

#[test]
fn a_maze_that_was_seen_solved_earns_nothing_however_it_comes_back() {
    let ways_to_see: [fn(&mut Game) -> &mut Game; 6] = [
        |game| game.act(AskForHint).until(|game| !game.all::<HintDot>().is_empty()),
        |game| game.act(WalkForMe).wait(0.1),
        |game| game.act(ToggleSolution).act(ToggleSolution),
        |game| game.prefer(|it| it.arrows = true).prefer(|it| it.arrows = false),
        |game| game.show(Screen::Compare).show(Screen::Play),
        |game| {
            game.act(ChangeMaze::SwapEnds)
                .act(ToggleSolution)
                .act(ToggleSolution)
                .act(ChangeMaze::ResetEnds)
        },
    ];
    let ways_back: [fn(&mut Game) -> &mut Game; 4] = [
        |game| game.act(Restart),
        |game| game.adjust(recipe("prim", 4, 4, 1)).finish(),
        |game| game.read("link", "#v1/size=4x4/generator=prim/seed=1/end"),
        |game| game.act(Restart).restart(),
    ];
    for see in ways_to_see {
        for come_back in ways_back {
            let mut game = Game::carved(recipe("prim", 4, 4, 1));
            come_back(see(&mut game)).settle().win().assert_says("shown the way");
            assert_eq!((game.stars(), game.progress()), (None, &default()));
            game.carve(recipe("prim", 4, 4, 2)).finish().win().assert_says("A new record");
        }
    }
}

#[test]
fn a_solution_in_another_window_counts_too() {
    let home = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [0; 2].map(|_| Game::at(&home));
    one.carve(recipe("prim", 4, 4, 1)).finish();
    other.carve(recipe("prim", 4, 4, 1)).finish().act(ToggleSolution);
    let focus = bevy::window::WindowFocused { window: Entity::PLACEHOLDER, focused: true };
    one.send(focus).win().assert_says("shown the way");
}

#[test]
fn a_lost_race_has_no_stars() {
    let mut game = Game::carved(recipe("kruskal", 11, 8, 1));
    game.set::<PlaySettings>(|it| it.rival = Some(RivalKind::WallFollower)).settle();
    let first = game.searches().runs[0].route().unwrap().ids()[..2].to_vec();
    game.walk(&first, 5.0).walk(&[first[1], first[0]], 5.0).wait(200.0).win();
    assert_eq!((game.stars(), game.progress()), (None, &default()));
    game.set::<PlaySettings>(|it| it.rival = None).act(Restart).win().assert_says("shown the way");
}

#[test]
fn a_look_through_the_fog_is_not_undone_by_starting_again() {
    let mut game = Game::carved(recipe("prim", 6, 6, 1));
    game.set::<PlaySettings>(|it| it.fog = true).win().assert_says("without its fog");
    game.act(MakeMaze::New).settle().act(ToggleSolution).act(ToggleSolution).act(Restart).settle();
    game.win().assert_says("shown the way");
    game.act(MakeMaze::New).settle().act(Restart).win().assert_says("A new record");
    game.act(Restart).win().assert_says("without its fog");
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
