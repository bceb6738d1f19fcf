//! Help, and mistakes on the command line.

use mazewright::{Format, Generator, Solver};

use super::Folder;

#[test]
fn help_lists_every_name() {
    let help = Folder::empty().succeed("generate --help").out;
    let generators = Generator::all().map(Generator::name);
    for name in
        generators.chain(Solver::all().map(Solver::name)).chain(Format::all().map(Format::name))
    {
        assert!(help.contains(name), "{name}");
    }
    assert!(Folder::empty().succeed("--version").out.contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn mistakes_are_named_before_anything_is_printed() {
    let folder = Folder::with(&[("m", "#S5G"), ("walls", "11\n11")]);
    for (arguments, naming) in [
        ("generate --size 0x5", "--size"),
        ("generate --size 30", "WxH"),
        ("generate --size 99999999999x2", "4096"),
        ("generate --loops 101", "--loops"),
        ("generate --size 2x2 --portals 2", "--portals 2"),
        ("generate --shape hex --solver bfs:u.d.l.r -o maze.gif", "--order"),
        ("worksheet --count 2 --size 2x2 --portals 2 -o sheet.pdf", "--portals 2"),
        ("info walls", "--wall"),
        ("generate --seed -1", "--seed"),
        ("generate --generator prin", "walk-jump"),
        ("generate -o maze.doc", ".svg"),
        ("generate --format svg --solver dfs,bfs", "one solver"),
        ("generate --format gif --solver dfs,bfs,astar,greedy,dijkstra", "at most 4"),
        ("solve absent.txt", "absent.txt"),
        ("solve absent#1.txt", "absent#1.txt"),
        ("solve m --seed 1", "--seed"),
        ("solve m --start 0,0", "0,0"),
        ("solve m --goal -1,0", "-1,0"),
        ("solve m --weight nan", "--weight"),
        ("solve m --solver astar,jps", "cost"),
        ("study --seeds 0", "--seeds"),
        ("study --seeds 2 --random-ends --start 0,0", "--start"),
        ("study --seeds 2 --solver jps", "tile map"),
        ("worksheet --count 9 --size 2x2 -o sheet.pdf", "different"),
        ("worksheet --count 5 --size 2048x2048 -o sheet.pdf", "1 to 4"),
        ("worksheet --count 1 -o sheet.png", ".pdf"),
    ] {
        folder.refuse(arguments, naming);
    }
}

#[test]
fn the_game_refuses_bad_input_before_it_opens_a_window() {
    let folder = Folder::with(&[("wide.txt", &".".repeat(2049)), ("m", "#S5G")]);
    for (arguments, naming) in [
        ("wide.txt", "2048"),
        ("--size 2049x1", "2048"),
        ("--size 4x4 --goal 4,4", "4,4"),
        ("m --start 0,0", "0,0"),
        ("m --solver jps", "cost"),
        ("--solver dfs,bfs,astar,greedy,dijkstra", "at most 4"),
        ("slove", "solve"),
    ] {
        folder.refuse(arguments, naming);
    }
}

#[test]
fn a_flag_that_cannot_apply_gets_a_note() {
    let folder = Folder::with(&[("m", "S.G")]);
    for (command, flag, value) in [
        ("generate", "--branching", "5"),
        ("generate", "--obstacles", "5"),
        ("convert m", "--title", "x"),
        ("convert m", "--solution", ""),
        ("convert m --format svg", "--paper", "letter"),
        ("convert m --format svg", "--solver", "dfs"),
        ("convert m", "--base-url", "x"),
        ("solve m", "--wall", "0"),
        ("info", "--wall", "0"),
        ("solve m --solver dfs", "--heuristic", "zero"),
    ] {
        assert!(folder.succeed(&format!("{command} {flag} {value}")).err.contains(flag), "{flag}");
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_is_no_failure() {
    for command in
        ["generate --size 600x600", "solve --size 300x300 --trace", "study --seeds 4000000000"]
    {
        let script = format!("{{ \"$0\" {command} --seed 1; echo $? >&2; }} | head -c 1");
        assert_eq!(Folder::empty().shell(&script).err, "0\n", "{command}");
    }
}
