//! Your own h on a maze, the challenge, and visiting every goal.

use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use super::panel::Screenful;
use super::{Game, recipe};
use crate::game::board::ChangeProblem;
use crate::game::generation::MakeMaze;
use crate::game::prelude::*;
use crate::game::screens::compare::TryExperiment;
use crate::game::view::laboratory::Mark;

impl Game {
    fn formula(&mut self, text: &str) -> &mut Self {
        self.act(ChangeProblem::SetFormula(Some(text.parse().unwrap()))).settle()
    }
}

#[test]
fn a_formula_is_judged_as_it_is_typed() {
    let mut game = Game::on_tiles("S../..G");
    game.compare("astar");
    let mut screen = Screenful::of(game, [1280.0, 1400.0]);
    screen.click(&t!("own-heuristic"));
    screen.0.get_by_role_and_label(Role::TextInput, "h =").focus();
    for (typed, said) in [
        ("dx + dy", "✓ Admissible"),
        (" *", "The formula is not finished."),
        (" 3", "× Not admissible: 3 cells. At 0,0, h is 5 and the true cost 3"),
        (" + dz", "dz is not known here."),
    ] {
        screen.0.run_steps(2);
        screen.0.event(egui::Event::Text(typed.into()));
        screen.0.run_steps(4);
        screen.0.get_by_label(said);
    }
}

#[test]
fn an_own_h_misleads_only_the_comparison_and_outlasts_a_restart_and_a_new_maze() {
    let mut game = Game::on_tiles("S.G/...");
    game.compare("astar:manhattan,astar").act(ChangeProblem::SetH(1, Some(9.0))).settle().finish();
    game.assert_says("A* (Your own)'s route is 2 moves longer");
    game.assert_says("At cell 1,0 it guesses 9, but the real cost is 1");
    assert_eq!(game.restart().searches().runs[1].route().unwrap().moves(), 4);
    assert_eq!(game.show(Screen::Play).settle().searches().runs[0].route().unwrap().moves(), 2);

    game.compare("astar").formula("2 * dx").act(MakeMaze::Carve(recipe("prim", 5, 4, 1))).finish();
    let own = game.restart().board().own_h.clone();
    assert_eq!(
        (own.formula.as_ref().map(ToString::to_string), own.values.len()),
        (Some("2 * dx".into()), 0)
    );
}

#[test]
fn the_challenge_counts_only_an_admissible_h_and_keeps_the_best() {
    let mut game = Game::carved(recipe("prim", 5, 4, 1));
    game.show(Screen::Compare).act(TryExperiment(Experiment::Challenge)).wait(0.1).settle();
    let mut cells_with = |formula| game.formula(formula).searches().runs[1].trace.len();
    let (better, cheating) = (cells_with("2 * (dx + dy)"), cells_with("9 * (dx + dy)"));
    assert!(cheating < better);
    game.assert_says("that does not count");
    game.formula("dx").restart().assert_says(&format!("Your best: {better}."));
}

#[test]
fn a_file_with_several_dots_says_so_and_they_become_yarn() {
    let mut game = Game::new();
    game.read("dots.txt", "G.S..G\n").assert_says("There are 2 goals");
    game.compare("ucs,astar").finish();
    let mut screen = Screenful::of(game, [1280.0, 900.0]);
    let game = screen.click("Visit every goal").settle().finish();
    game.assert_says("A* expanded fewer states: 8");
    game.assert_says("found a shortest route, of 7 moves");
    assert_eq!(game.all::<Mark>().into_iter().filter(|&&mark| mark == Mark::Yarn).count(), 2);
    let visits = |game: &Game| {
        (0..6)
            .map(|cell| game.searches().runs[1].trace.visits_to(cell).unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(visits(game), [1, 2, 2, 1, 1, 1]);
    assert_eq!(visits(game.act(Playback::Seek(4))), [1, 2, 1, 0, 0, 0]);
    assert!(
        game.searches().runs[1].trace.facts_in_words(1).contains(&"1 left to collect: 5,0".into())
    );
    assert!(game.restart().board().collects);
}
