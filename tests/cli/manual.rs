//! The commands that the README and the docs show.

use std::fs;
use std::path::Path;

use super::Folder;

/// Every line of a `sh` block that runs one of the program's commands.
fn commands_shown() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs
        .chain([root.join("README.md")])
        .filter(|path| path.extension().is_some_and(|e| e == "md"));
    let text: String = pages.map(|page| fs::read_to_string(page).unwrap()).collect();
    let lines =
        text.split("```sh\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines());
    lines.filter_map(|line| line.strip_prefix("mazewright ")).map(String::from).collect()
}

#[test]
#[cfg(target_os = "linux")]
fn every_command_shown_runs() {
    let city = "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n";
    let folder = Folder::with(&[("city.map", city), ("maze.txt", "S.#\n..G\n")]);
    folder.succeed("generate --generator caves --seed 1 -o cat.png");
    let commands = commands_shown();
    assert!(commands.len() >= 8, "{commands:?}");
    for command in commands {
        let ran = folder.shell(&format!(
            "env -u DISPLAY -u WAYLAND_DISPLAY MAZEWRIGHT_HOME=. \"$0\" {command}"
        ));
        // A command that opens the game has been accepted once it gets as far as wanting a window.
        let wants_window = ran.err.contains("no display") || ran.err.contains("has no game");
        assert!(ran.status == Some(0) || wants_window, "{command}: {}", ran.err);
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Folder::empty().succeed(&format!("completions {shell}")).out;
        assert!(script.contains("worksheet") && script.contains("random-ends"), "{shell}");
    }
}
