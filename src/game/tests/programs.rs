//! Code is never lost: not to a restart, a link, a file, a second tab or a deletion.

use super::Game;
use crate::game::prelude::*;
use crate::game::screens::code::{ChangeProgram, OpenProgram, TypeCode};
use crate::game::storage::UserData;
use crate::teach::homework::{Algorithm, starter};

impl Game {
    pub(super) fn type_code(&mut self, code: &str) -> &mut Self {
        self.act(TypeCode { identity: self.get::<OpenProgram>().identity, code: code.into() })
    }

    fn code(&self) -> &str {
        self.get::<OpenProgram>().code()
    }

    fn stored_programs(&self) -> BTreeSet<&str> {
        self.get::<OpenProgram>().stored.iter().map(|(_, kept)| kept.code.as_str()).collect()
    }

    fn take_offer(&mut self) -> &mut Self {
        let (_, offer) = self.get::<Notices>().last().unwrap().offer.clone().unwrap();
        self.act(offer)
    }
}

fn typed(code: &str) -> Game {
    let mut game = Game::new();
    game.show(Screen::Code).finish().type_code(code);
    game
}

#[test]
fn what_was_typed_is_there_after_a_restart_and_in_a_backup() {
    let mut game = typed("# mine, 王");
    game.act(ChangeProgram::Choose(Algorithm::Ucs)).restart();
    let algorithm = game.get::<OpenProgram>().algorithm;
    assert_eq!(
        (game.screen(), game.code(), algorithm),
        (Screen::Code, "# mine, 王", Algorithm::Ucs)
    );

    let export = |mut data: UserData| data.export();
    let backup = game.app.world_mut().run_system_cached(export).unwrap();
    let mut fresh = Game::new();
    assert_eq!(fresh.read("backup.json", backup.clone()).code(), "# mine, 王");
    let mut other = typed("# other");
    other.read("backup.json", backup.clone()).read("backup.json", backup);
    assert_eq!((other.code(), other.get::<OpenProgram>().stored.len()), ("# other", 2));
}

#[test]
fn a_teachers_link_replaces_nothing_and_finds_the_work_that_was_done_on_it() {
    let mut teacher = typed("# start here");
    let link = teacher.act(ChangeProgram::Choose(Algorithm::Astar)).link();
    let mut game = typed("# mine");
    game.show(Screen::Play).read("link", link.clone());
    assert_eq!(
        (game.screen(), game.code(), game.maze()),
        (Screen::Code, "# start here", teacher.maze())
    );
    assert_eq!(game.get::<OpenProgram>().algorithm, Algorithm::Astar);
    game.type_code("# half done").restart().act(ChangeProgram::New).read("link", link);
    assert_eq!(game.code(), "# half done");
    assert_eq!(game.take_offer().code(), "# start here");
    assert!(game.stored_programs().is_superset(&["# mine", "# half done"].into()));
}

#[test]
fn the_saved_file_opens_as_the_code_that_it_was() {
    let mut game = typed("# mine");
    assert_eq!(game.read("search.py", starter::whole("x = 1\n")).code(), "x = 1\n");
    game.read("huge.py", "#".repeat(200_001)).assert_says("over the limit");
    assert_eq!(game.stored_programs(), ["# mine", "x = 1\n"].into());
}

#[test]
fn two_tabs_that_change_one_program_keep_both_versions() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Game::at(&home);
    first.show(Screen::Code).type_code("# begun");
    let mut second = Game::at(&home);
    second.show(Screen::Code).type_code("# second");
    first.type_code("# first").wait(0.1).assert_says("Both versions");
    assert_eq!(first.stored_programs(), ["# first", "# second"].into());
}

#[test]
fn a_deleted_program_can_be_brought_back() {
    let mut game = typed("# mine");
    assert_eq!(game.act(ChangeProgram::Delete).code(), starter::functions());
    assert!(game.stored_programs().is_empty());
    assert_eq!(game.take_offer().restart().code(), "# mine");
}

/// Never change the fixtures: people have files like them.
#[test]
fn a_program_of_version_1_always_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    let file =
        include_str!("../../../tests/fixtures/stored-programs-v1/programs/5d1c0e7a9b3f2468.json");
    std::fs::create_dir(home.path().join("programs")).unwrap();
    std::fs::write(home.path().join("programs/5d1c0e7a9b3f2468.json"), file).unwrap();
    let mut game = Game::at(&home);
    assert_eq!(game.code(), "def astar(problem):\n    return []  # año\n");
    assert_eq!(game.act(ChangeProgram::StartAgain).code(), "def astar(problem):\n    pass\n");
}
