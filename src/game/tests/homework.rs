//! A student's answer in Compare: dropped, linked, or from a program.

use super::Game;
use crate::cli::launch::Launch;
use crate::game::board::ChangeMaze;
use crate::game::prelude::*;
use crate::game::screens::compare::{ChangeAnswer, Predict, RunAgain};
use crate::teach::homework::Algorithm;

const MUD: &str = "S5G/...";
const THROUGH_THE_MUD: &str = r#""order": [[0,0],[1,0],[2,0]], "path": [[0,0],[1,0],[2,0]]"#;

fn with_answer(fields: &str) -> Game {
    let mut game = Game::on_tiles(MUD);
    game.read("answer.json", format!("{{{fields}}}"));
    game
}

fn wrong_astar() -> Game {
    with_answer(&format!(r#""algorithm": "astar", {THROUGH_THE_MUD}"#))
}

#[test]
fn a_wrong_answer_opens_beside_ours_at_its_first_illegal_step() {
    let mut game = wrong_astar();
    game.wait(1.0).assert_says("Step 2: you took 1,0 with f = 6 while 0,1 was open with f = 4.");
    game.assert_says("g ignored");
    assert_eq!((game.screen(), game.searches().solvers()), (Screen::Compare, vec![Solver::ASTAR]));
    assert_eq!((game.searches().runs.len(), game.timeline().step()), (2, 2));
    let (_, back) = game.finish().get::<Status>().offers[0].clone();
    assert_eq!(game.act(back).timeline().step(), 2);
    game.act(ChangeAnswer::CheckAs(Algorithm::Greedy)).settle().assert_says("is right as Greedy");
}

#[test]
fn an_answer_that_names_no_search_gets_the_best_fit_and_says_so() {
    let game = with_answer(THROUGH_THE_MUD);
    game.assert_says("is right as DFS");
    game.assert_says("was assumed");
}

#[test]
fn an_answer_that_cannot_be_read_gets_a_message_and_leaves_no_verdict() {
    for (name, text, cause) in [
        ("a.json", "", "empty"),
        ("a.txt", "", "empty"),
        ("a.json", "Traceback (most recent call last):", "JSON object"),
        ("a.txt", r#"{"order": [[0,0],[1,0]], "path": [[0,"#, "cut short"),
        ("a.txt", r#"{"order": [[0,0],[1,0]]}"#, "no \"path\""),
        ("a.json", r#"{"path": [[0,0],[1,0]]}"#, "no \"order\""),
        ("a.json", r#"{"start":[0,0],"goals":[],"cells":[]}"#, "a problem"),
    ] {
        let mut game = with_answer(THROUGH_THE_MUD);
        let revision = game.board().revision();
        game.read(name, text).assert_says(cause);
        assert!(!game.status().contains("is right") && game.searches().student().is_none());
        assert_eq!(game.board().revision(), revision);
    }
}

#[test]
fn an_answer_for_another_maze_gets_no_verdict_until_that_is_opened() {
    let problem = slices::finish(crate::teach::homework::problem::name(
        &Game::on_tiles(MUD).board().problem(),
    ));
    let mut game = Game::on_tiles("S#G/...");
    game.read("answer.json", format!(r#"{{"problem": "{problem}", {THROUGH_THE_MUD}}}"#));
    game.assert_says("is for another maze");
    game.restart().assert_says("is for another maze");
    assert!(game.searches().student().is_none());
    game.read("mud.txt", MUD.replace('/', "\n")).assert_says("is right as DFS");
    game.restart().assert_says("is right as DFS");
}

#[test]
fn an_answer_that_names_no_maze_moves_to_one_that_is_opened_and_fits_it_better() {
    let mut game = Game::on_tiles("S#G/...");
    game.read("answer.json", format!("{{{THROUGH_THE_MUD}}}")).assert_says("not name its maze");
    game.read("mud.txt", MUD.replace('/', "\n")).assert_says("is right as DFS");
    game.read("other.txt", "S#.\n..G").assert_says("is for another maze");
}

#[test]
fn predict_hides_no_verdict() {
    let mut game = Game::on_tiles(MUD);
    game.compare("astar").act(Predict::Toggle);
    game.read("answer.json", format!(r#"{{"algorithm": "astar", {THROUGH_THE_MUD}}}"#));
    game.assert_says("Step 2: you took 1,0");
    game.act(Predict::Toggle).assert_says("The answer is wrong");
}

#[test]
fn an_answer_leaves_with_its_maze_and_returns_with_undo() {
    let mut game = wrong_astar();
    assert!(game.set_goal(1, 1).settle().searches().student().is_none());
    assert!(game.act(ChangeMaze::Undo).settle().searches().student().is_some());
    assert!(game.act(ChangeAnswer::Remove).settle().searches().student().is_none());
}

#[test]
fn a_link_carries_the_answer_and_the_step() {
    let link = wrong_astar().act(Playback::StepBack).link();
    let mut game = Game::new();
    game.read("link", link).wait(1.0).assert_says("Step 2: you took 1,0");
    assert_eq!(game.timeline().step(), 1);
}

#[cfg(unix)]
#[test]
fn a_program_is_run_on_each_new_maze_and_its_crash_is_told() {
    let script = format!(
        r#"grep -q '"goals":..2,0' || {{ echo lost >&2; exit 1; }}; echo '{{{THROUGH_THE_MUD}}}'"#
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("search"), script).unwrap();
    let command = format!("sh '{}/search'", folder.path().display()).parse().unwrap();
    let program = crate::cli::launch::Program {
        command,
        algorithm: Algorithm::Astar,
        timeout: Duration::from_secs(60),
    };
    let mut game =
        Game::launch(Launch { solvers: vec![Solver::ASTAR], program: Some(program), ..default() });
    let says = |words: &'static str| move |game: &Game| game.status().contains(words);
    game.read("mud.txt", MUD.replace('/', "\n")).until(says("Step 2: you took 1,0"));
    game.set_goal(1, 1).until(says("crashed")).assert_says("lost");
    game.act(ChangeMaze::Undo).until(says("Step 2: you took 1,0"));
    game.act(RunAgain(Algorithm::Dfs)).until(says("is right as DFS"));
}
