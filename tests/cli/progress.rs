//! Commands that take long, or print much.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::{Folder, PROGRAM};

#[test]
fn long_work_shows_its_progress() {
    let folder = Folder::empty();
    // Each would run for minutes.
    let commands = [
        ("solve --size 700x700 --generator backtracker --solver ids", "cells expanded by ids"),
        (
            "worksheet --size 180x180 --corridor 0.5 --count 500 --difficulty 3 -o a.pdf",
            "of 500 mazes chosen",
        ),
        ("generate --size 700x700 --loops 50 --solution --solver ids -o a.svg", "writing svg"),
        ("study --size 700x700 --generator backtracker --seeds 1 --solver ids", "0 of 1 done"),
    ];
    let running = commands.map(|(arguments, naming)| {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ')).args(["--seed", "1"]).current_dir(folder.path(""));
        (command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap(), naming)
    });
    let shown = running.map(|(mut child, naming)| {
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let is_shown = lines.any(|line| line.starts_with("progress: ") && line.contains(naming));
        child.kill().unwrap();
        child.wait().unwrap();
        is_shown
    });
    assert_eq!(shown, [true; 4]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_trace_takes_no_memory_for_its_length() {
    // At 8 bytes a cell, its order would not fit.
    let solve = "solve --size 80x80 --generator backtracker --seed 1 --solver ids";
    let folder = Folder::empty();
    let expanded =
        folder.succeed(&format!("{solve} --json")).json()[0]["expanded"].as_u64().unwrap();
    let limit = 8 * expanded / 1024;
    let ran =
        folder.shell(&format!("ulimit -d {limit} && \"$0\" {solve} --trace | tail -n 1 | wc -w"));
    assert_eq!(ran.out.trim(), (expanded + 1).to_string(), "{}", ran.err);
}
