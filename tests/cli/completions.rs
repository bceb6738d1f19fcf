//! What a shell offers after a flag.

use std::fs;

use assert_cmd::Command;

use super::Folder;

#[test]
fn bash_offers_names_after_a_flag_and_files_only_where_one_is_meant() {
    let folder = Folder::with(&[("maze.txt", "S.G")]);
    fs::write(folder.path("script"), folder.succeed("completions bash").out).unwrap();
    for (before, typed, offered) in [
        ("solve --solver", "bi", "bi-astar bi-bfs"),
        ("--solver", "df", "dfs"),
        ("solve --solver", "m", ""),
        ("study --generator", "k", "kruskal"),
        ("generate --format", "ma", "map maze"),
        ("generate --shape", "h", "hex"),
        ("generate --preset", "sw", "swamp"),
        ("scenario --heuristic", "m", "manhattan"),
        ("info --diagonals", "s", "squeeze"),
        ("worksheet --paper", "", "a4 letter"),
        ("generate --seed", "", ""),
        ("generate --title", "", ""),
        ("generate --mask", "m", "maze.txt"),
        ("convert -o", "m", "maze.txt"),
    ] {
        let script = format!(
            "source ./script; COMP_WORDS=(mazewright {before} '{typed}'); \
             COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
             _mazewright mazewright '{typed}' ${{COMP_WORDS[COMP_CWORD - 1]}}; echo ${{COMPREPLY[*]}}"
        );
        let out = folder.finish(Command::new("bash").args(["-c", &script])).out;
        let mut words: Vec<&str> = out.split_whitespace().collect();
        words.sort_unstable();
        assert_eq!(words.join(" "), offered, "{before} {typed}");
    }
    // When nothing is offered, only this keeps bash from listing files.
    assert!(String::from_utf8(folder.read("script")).unwrap().contains("compopt +o default"));
}

#[test]
fn zsh_and_fish_know_the_names_too() {
    for shell in ["zsh", "fish"] {
        let script = Folder::empty().succeed(&format!("completions {shell}")).out;
        let offers = |line: &str| line.contains("solver") && line.contains("tremaux");
        assert!(script.lines().any(offers) || script.contains("tremaux\\t"), "{shell}");
    }
}
