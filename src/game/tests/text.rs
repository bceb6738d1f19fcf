use std::fs;

use crate::document::{HEDGES, WORLDS};
use crate::game::core::{Args, message_in};
use crate::game::prelude::*;
use crate::game::screens::edit::Tool;
use crate::game::screens::learn::LESSONS;
use crate::game::widgets::{SCRIPT_FONTS, ScriptFont, lines_as_seen};
use crate::teach::Task;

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
    let levels = WORLDS.iter().chain([&HEDGES]).flat_map(|world| world.levels);
    let mut names = Vec::new();
    names.extend(
        Tool::for_levels().chain(Tool::for_hedges()).map(|tool| format!("tool-{tool}-hint")),
    );
    names.extend(crate::adventure::Breed::all().map(|breed| format!("caught-by-{breed}")));
    for part in ["", "-instruction", "-unfair"] {
        names.extend(Task::all().map(|task| format!("task-{}{part}", task.name())));
    }
    names.extend(Generator::all().map(|generator| format!("generator-{generator}-about")));
    for (kind, parts, items) in [
        ("generator", &["", "-code"][..], Builder::stage_names().collect::<Vec<_>>()),
        ("level", &["", "-about"], levels.map(|level| level.name).collect()),
        ("solver", &["", "-long", "-about", "-code"], Solver::all().map(Solver::name).collect()),
        ("lesson", &["", "-text", "-task", "-moral"], LESSONS.iter().map(|l| &*l.name).collect()),
    ] {
        for item in items {
            names.extend(parts.iter().map(|part| format!("{kind}-{item}{part}")));
        }
    }
    for name in names {
        let text = t!(name, next = "", solver = "", count = 1);
        assert_ne!(text, name);
        assert!(!name.ends_with("-code") || text.lines().all(|line| line.contains("| ")), "{name}");
    }
}

/// Each message's name, and the variables in it.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut name) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    let text = contents_under(&format!("assets/text/{language}")).join("\n");
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            name = line.split(' ').next().unwrap();
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
        messages.entry(name.to_owned()).or_default().extend(variables.map(String::from));
    }
    messages.retain(|name, _| !name.is_empty());
    messages
}

#[test]
fn every_language_has_every_message_and_needs_no_other_variables() {
    let english = messages(Language::default());
    for language in Language::all() {
        let own = messages(language);
        assert!(own.keys().eq(english.keys()), "{language} and English differ in their messages");
        for (name, variables) in &english {
            assert!(own[name].is_subset(variables), "{name} in {language}");
            let mut args = Args::new();
            let usual = ["moves", "cells", "steps", "unit", "count", "name"];
            for variable in variables.iter().map(String::as_str).chain(usual) {
                args.set(variable, 2);
            }
            let tags = |language| -> Vec<String> {
                let text = message_in(language, name, &args);
                let tagged = text.lines().filter_map(|line| line.split_once("| "));
                tagged
                    .map(|(tags, _)| if name.ends_with("-code") { tags.trim() } else { "" }.into())
                    .collect()
            };
            assert_eq!(tags(language), tags(Language::default()), "{name} in {language}");
        }
    }
}

#[test]
fn the_language_follows_the_first_locale_that_it_can() {
    let best = |locales: &str| Language::best_for(locales.split(' ').map(String::from)).name();
    assert_eq!(["fr es-MX en", "zh_CN", "en-GB es", "de"].map(best), ["es", "zh-Hans", "en", "en"]);
}

#[test]
fn the_fonts_have_every_character_of_every_language() {
    let fonts = [
        &include_bytes!("../../../assets/fonts/Inter-Regular.otf")[..],
        include_bytes!("../../../assets/fonts/NotoSansSC-Regular.otf"),
    ];
    let fonts = fonts.map(|font| ttf_parser::Face::parse(font, 0).unwrap());
    let text = contents_under("assets/text").concat()
        + &Language::all().map(Language::own_name).collect::<String>();
    for character in text.chars().filter(|&c| c != '\n') {
        let is_in_a_font = fonts.iter().any(|font| font.glyph_index(character).is_some());
        assert!(is_in_a_font, "{character}: run scripts/fonts");
    }
}

#[test]
fn thousands_are_grouped_from_four_digits() {
    assert_eq!([999_u32, 8868, 11_465].map(number), ["999", "8,868", "11,465"]);
    assert_eq!(amount(1234.5), "1,234.5");
    assert_eq!(t!("moves", moves = 1000), "1,000 moves");
}

#[test]
fn numbers_are_read_as_people_type_them() {
    assert_eq!(["1,5", "1.5", " 1,500 "].map(|text| typed_number(text, false)), [Some(1.5); 3]);
    let whole = |text| typed_number(text, true);
    assert_eq!(["1,500", "1.500", "1\u{a0}500", "1500%"].map(whole), [Some(1500.0); 4]);
    assert_eq!(["2,5", "many", "NaN"].map(whole), [Some(2.5), None, None]);
}

#[test]
fn a_users_own_script_has_a_font() {
    for letter in
        "三班作业（第二週）めいろ미로متاهةמבוךभूलभुलैयाধাঁধাபுதிர்เขาวงกตệლაბირინთიእንቆቅልሽ".chars()
    {
        let is_fetched_for_it =
            |font: &&ScriptFont| font.characters.iter().any(|it| it.contains(&letter));
        let font = SCRIPT_FONTS.iter().find(is_fetched_for_it).unwrap();
        assert!(
            ttf_parser::Face::parse(font.bytes, 0).unwrap().glyph_index(letter).is_some(),
            "{letter}"
        );
    }
}

#[test]
fn words_from_the_right_are_put_in_the_order_that_they_are_seen_in() {
    let (one, two, three) = ("אחד", "שתיים", "שלוש");
    let fits = |line: &str| line.chars().count() <= 17;
    let seen = lines_as_seen(&format!("{one} (BFS) {two} {three} 12."), fits);
    assert_eq!(seen, (vec![format!("{two} (BFS) {one}"), format!(".12 {three}")], true));
}
