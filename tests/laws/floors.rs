//! Imports run one way: along the folders of the crate, down the floors of the game, and never in
//! a circle. And each names what it imports.
//!
//! This reads the sources as text, so it needs no Bevy build.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The folders of `src/`. Each imports only from those before it.
const FOLDERS: &[&str] = &[
    "maze",
    "generate",
    "solve",
    "graph",
    "problem",
    "adventure",
    "teach",
    "document",
    "import",
    "export",
    "grading",
    "cli",
    "game",
];

/// From the ground up. A module imports only from floors below its own.
const GAME_FLOORS: &[&[&str]] = &[
    &["core"],
    &["prelude"],
    &["widgets"],
    &["board"],
    &["actors"],
    &["generation", "pathfinding", "player", "python"],
    &["view", "storage"],
    &["opening", "books"],
    &["saving"],
    &["screens"],
    &["panel", "input", "app"],
];

type Module = Vec<String>;

/// The words and punctuation of each module, without comments.
struct Sources(BTreeMap<Module, Vec<String>>);

fn tokens(source: &str) -> Vec<String> {
    let (mut code, mut is_in_inner_module) = (Vec::new(), false);
    for line in source.lines().map(|line| line.split("//").next().unwrap()) {
        is_in_inner_module |= line.starts_with("mod ") && line.contains('{');
        // In a module inside a file, such as its tests, the first `super` is that file.
        code.push(if is_in_inner_module {
            line.replace("super::", "self::").replace("self::self::", "super::")
        } else {
            line.to_owned()
        });
        is_in_inner_module &= line != "}";
    }
    // Neither the lifetime nor the scope of a visibility declares or imports anything.
    let code = code.join(" ").replace("'static", "").replace("pub(in crate", "pub(in_crate");
    let spaced = code.replace("::", "§").chars().fold(String::new(), |text, c| match c {
        _ if c.is_ascii_alphanumeric() || c == '_' => text + &c.to_string(),
        _ => text + &format!(" {c} "),
    });
    spaced.split_whitespace().map(|token| token.replace('§', "::")).collect()
}

/// Every path in the tree that `tokens` begins with, such as `a::{b, c::d}`.
fn paths(tokens: &mut &[String]) -> Vec<Module> {
    let Some(first) = tokens.split_off_first() else { return Vec::new() };
    if first == "{" {
        let mut all = Vec::new();
        while tokens[0] != "}" {
            all.extend(paths(tokens));
            while ![",", "}"].contains(&&*tokens[0]) {
                tokens.split_off_first();
            }
            *tokens = tokens.strip_prefix(&[",".to_owned()]).unwrap_or(tokens);
        }
        tokens.split_off_first();
        return all;
    }
    let Some(rest) = tokens.strip_prefix(&["::".to_owned()]) else {
        return vec![vec![first.clone()]];
    };
    *tokens = rest;
    paths(tokens).into_iter().map(|rest| [vec![first.clone()], rest].concat()).collect()
}

/// The name and the text of every Rust file in a folder of the project, but not what Cargo built.
fn rust_files(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut waiting, mut files) = (vec![folder.to_owned()], Vec::new());
    while let Some(name) = waiting.pop() {
        let path = root.join(&name);
        if name.ends_with(".rs") {
            files.push((name, std::fs::read_to_string(path).unwrap()));
        } else if path.is_dir() && !name.ends_with("/target") {
            let entries = std::fs::read_dir(path).unwrap();
            waiting
                .extend(entries.map(|it| format!("{name}/{}", it.unwrap().file_name().display())));
        }
    }
    files
}

/// What a file imports with a `*`, unless that is a module named `prelude`.
fn globs(source: &str) -> Vec<String> {
    // Only lines that begin an import count, since prose and test data may hold one too.
    let begins_import = |line: &&str| {
        let mut words = line.split_whitespace();
        words.find(|word| !word.starts_with("pub")) == Some("use")
    };
    let mut found = Vec::new();
    for line in source.lines().filter(begins_import) {
        let rest = &source[line.as_ptr().addr() - source.as_ptr().addr()..];
        let import = tokens(rest.split_once("use ").unwrap().1.split(';').next().unwrap());
        for path in paths(&mut &import[..]).iter().map(|path| path.join("::")) {
            if path.ends_with('*') && !format!("::{path}").ends_with("::prelude::*") {
                found.push(path);
            }
        }
    }
    found
}

impl Sources {
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut modules = BTreeMap::<Module, Vec<String>>::new();
        for (file, source) in files {
            // These two are one module, for two platforms.
            let file = file.replace("/desktop.rs", "/platform").replace("/web.rs", "/platform");
            let module = file.trim_end_matches(".rs").trim_end_matches("/mod").split('/');
            modules.entry(module.map(Into::into).collect()).or_default().extend(tokens(source));
        }
        Self(modules)
    }

    /// Leaves out the folders named `tests`, which may use any part of the crate.
    fn read(folders: &[&str]) -> Self {
        let mut files: Vec<_> =
            folders.iter().flat_map(|folder| rust_files(&format!("src/{folder}"))).collect();
        files.retain(|(name, _)| !name.contains("/tests/"));
        Self::of(files.iter().map(|(name, source)| (&name["src/".len()..], &**source)))
    }

    fn declares(tokens: &[String], name: &str) -> bool {
        let kinds = ["struct", "enum", "trait", "type", "fn", "const", "static", "!"];
        tokens.windows(2).any(|pair| kinds.contains(&&*pair[0]) && pair[1] == name)
    }

    /// The module that a path leads to. A name that is only re-exported leads on to its own file.
    fn resolve(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut module = from.clone();
        for step in path {
            match &**step {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" | "*" => {}
                _ if self.0.contains_key(&[&module[..], std::slice::from_ref(step)].concat()) => {
                    module.push(step.clone());
                }
                _ if !self.0.contains_key(&module) => return None,
                name => {
                    let mut inside = self.0.iter().filter(|(inner, _)| inner.starts_with(&module));
                    let owner = inside.find(|(_, tokens)| Self::declares(tokens, name));
                    return Some(owner.map_or(&module, |(owner, _)| owner).clone());
                }
            }
        }
        Some(module)
    }

    /// Each module with every other that it names.
    fn imports(&self) -> BTreeSet<(Module, Module)> {
        let mut imports = BTreeSet::new();
        for (module, tokens) in &self.0 {
            let is_child =
                |name| self.0.contains_key(&[&module[..], std::slice::from_ref(name)].concat());
            for (at, pair) in tokens.windows(2).enumerate() {
                let is_root = ["crate", "super", "self"].contains(&&*pair[0]) || is_child(&pair[0]);
                if is_root && pair[1] == "::" && (at == 0 || tokens[at - 1] != "::") {
                    let found = paths(&mut &tokens[at..]);
                    let found = found.iter().filter_map(|path| self.resolve(module, path));
                    imports.extend(found.map(|other| (module.clone(), other)));
                }
            }
        }
        imports
    }

    /// The imports that are part of a circle. Within a folder, each subfolder counts as one module.
    fn circles(&self) -> Vec<String> {
        let mut edges = BTreeSet::new();
        for (from, to) in self.imports().into_iter().filter(|(from, to)| from != to) {
            let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
            let name = |module: &Module| match module.get(..=shared) {
                Some(child) => child.join("/"),
                None => module.join("/") + "/mod.rs",
            };
            edges.insert((name(&from), name(&to)));
        }
        // No circle passes through a module that imports nothing, or that nothing imports.
        loop {
            let before = edges.clone();
            edges.retain(|(from, to)| {
                before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
            });
            if edges == before {
                return edges.iter().map(|(from, to)| format!("{from} -> {to}")).collect();
            }
        }
    }

    fn imports_from_later_folders(&self) -> Vec<String> {
        let place = |module: &Module| {
            let place = FOLDERS.iter().position(|folder| *folder == module[0]);
            place.unwrap_or_else(|| panic!("{} is not among the folders", module[0]))
        };
        let imports = self.imports().into_iter();
        imports
            .filter(|(from, to)| place(to) > place(from))
            .map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/")))
            .collect()
    }

    fn upward_imports(&self) -> Vec<String> {
        let floor = |module: &Module| {
            let Some(name) = module.get(1) else { return GAME_FLOORS.len() };
            let floor = GAME_FLOORS.iter().position(|floor| floor.contains(&&**name));
            floor.unwrap_or_else(|| panic!("game/{name} is on no floor"))
        };
        let imports = self.imports().into_iter();
        imports
            .filter(|(from, to)| from.get(1) != to.get(1) && floor(to) >= floor(from))
            .map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/")))
            .collect()
    }
}

#[test]
fn the_game_imports_only_from_lower_floors() {
    let game = Sources::read(&["game"]);
    assert!(game.imports().len() > 300);
    assert_eq!(game.upward_imports(), [""; 0]);
}

#[test]
fn no_modules_import_in_a_circle() {
    // The order of the folders rules out a circle between them.
    for folder in FOLDERS {
        assert_eq!(Sources::read(&[folder]).circles(), [""; 0]);
    }
}

#[test]
fn a_folder_imports_only_from_those_before_it() {
    assert_eq!(Sources::read(FOLDERS).imports_from_later_folders(), [""; 0]);
}

#[test]
fn all_but_two_files_are_in_those_folders() {
    let is_in_one =
        |name: &String| FOLDERS.iter().any(|it| name.starts_with(&format!("src/{it}/")));
    let names = rust_files("src").into_iter().map(|(name, _)| name);
    let loose: BTreeSet<String> = names.filter(|name| !is_in_one(name)).collect();
    assert_eq!(Vec::from_iter(loose), ["src/lib.rs", "src/main.rs"]);
}

#[test]
fn only_a_prelude_is_imported_with_a_glob() {
    let mut found = Vec::new();
    for (name, source) in ["src", "tests", "examples", "benches"].into_iter().flat_map(rust_files) {
        found.extend(globs(&source).into_iter().map(|glob| format!("{name}: {glob}")));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_glob_is_found_in_a_list_and_in_a_function() {
    let source = "pub(crate) use a::{\n b::*,\n prelude::*,\n};\nfn f() {\n    use Side::*;\n}";
    assert_eq!(globs(source), ["a::b::*", "Side::*"]);
}

#[test]
fn an_import_from_a_later_folder_is_found() {
    let sources = Sources::of([
        ("maze/mod.rs", "pub struct Maze(crate::solve::Solver);"),
        ("solve/mod.rs", "use crate::maze::Maze; pub struct Solver;"),
    ]);
    assert_eq!(sources.imports_from_later_folders(), ["maze -> solve"]);
}

#[test]
fn an_upward_import_and_a_circle_through_a_reexport_are_found() {
    let sources = Sources::of([
        ("game/mod.rs", "mod board; mod player;"),
        ("game/player/mod.rs", "pub struct Player;"),
        ("game/board/mod.rs", "pub use {a::*, b::*};"),
        ("game/board/a.rs", "use crate::game::{board::B, player::Player as P}; pub struct A;"),
        ("game/board/b.rs", "pub struct B(crate::game::board::A); // crate::game::player"),
    ]);
    assert_eq!(sources.upward_imports(), ["game/board/a -> game/player"]);
    assert_eq!(sources.circles(), ["game/board/a -> game/board/b", "game/board/b -> game/board/a"]);
}

#[test]
fn the_tests_inside_a_file_count_and_their_super_is_that_file() {
    let sources = Sources::of([
        ("game/mod.rs", "mod board; mod player;"),
        ("game/player.rs", "pub struct Player;"),
        ("game/board.rs", "\nmod tests { use super::Board; use super::super::player::Player; }"),
    ]);
    assert_eq!(sources.upward_imports(), ["game/board -> game/player"]);
}
