use std::fs;

use crate::game::classroom::LESSONS;
use crate::game::words::t;
use crate::generate::{Builder, Generator};
use crate::solve::Solver;

fn contents_under(folder: &str) -> Vec<String> {
    let mut paths = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)];
    let mut contents = Vec::new();
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => contents.push(fs::read_to_string(path).unwrap()),
        }
    }
    contents
}

#[test]
fn every_message_that_the_code_names_exists() {
    let english = contents_under("assets/text/en").join("\n");
    let sources = contents_under("src/game").concat().split_whitespace().collect::<String>();
    let calls = sources.match_indices(concat!("t!", "(\""));
    let calls = calls.filter(|&(at, _)| !sources[..at].ends_with(char::is_alphabetic));
    let names: Vec<&str> =
        calls.filter_map(|(at, call)| sources[at + call.len()..].split('"').next()).collect();
    assert!(names.len() > 100);
    for name in names {
        assert!(english.lines().any(|line| line.starts_with(&format!("{name} ="))), "{name}");
    }
}

#[test]
fn every_algorithm_and_lesson_has_its_words() {
    let mut names = Vec::new();
    names.extend(Generator::all().map(|generator| format!("generator-{generator}-about")));
    for (kind, parts, items) in [
        ("generator", &["", "-code"][..], Builder::stage_names().collect::<Vec<_>>()),
        ("solver", &["", "-long", "-about", "-code"], Solver::all().map(Solver::name).collect()),
        ("lesson", &["", "-text", "-task", "-moral"], LESSONS.iter().map(|l| &*l.name).collect()),
    ] {
        names.extend(
            items
                .iter()
                .flat_map(|item| parts.iter().map(move |part| format!("{kind}-{item}{part}"))),
        );
    }
    for name in names {
        let text = t!(name);
        assert_ne!(text, name);
        assert!(!name.ends_with("-code") || text.lines().all(|line| line.contains("| ")), "{name}");
    }
}

#[test]
fn the_font_has_every_character_of_the_messages() {
    let font = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
    let font = ttf_parser::Face::parse(font, 0).unwrap();
    for character in contents_under("assets/text").concat().chars().filter(|&c| c != '\n') {
        assert!(font.glyph_index(character).is_some(), "{character}");
    }
}
