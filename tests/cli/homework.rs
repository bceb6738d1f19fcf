//! Problems, `check`, conventions and handouts.

use std::collections::HashSet;
use std::fs;

use serde_json::json;

use super::Folder;

const MAZE: (&str, &str) = ("maze.txt", "S5G\n...\n");
const RIGHT: &str =
    r#"{"order": [[0,0],[0,1],[1,1],[2,1],[2,0]], "path": [[0,0],[0,1],[1,1],[2,1],[2,0]]}"#;

#[test]
fn a_problem_has_every_open_cell_and_its_moves() {
    let folder = Folder::with(&[("maze.txt", "S#\n3G\n")]);
    let cells = json!([
        {"at": [0, 0], "h": 2.0, "moves": [{"to": [0, 1], "cost": 3.0}]},
        {"at": [0, 1], "h": 1.0, "moves": [{"to": [1, 1], "cost": 1.0}, {"to": [0, 0], "cost": 1.0}]},
        {"at": [1, 1], "h": 0.0, "moves": [{"to": [0, 1], "cost": 3.0}]},
    ]);
    // Saved answers hold the name, so it may never change.
    let problem =
        json!({"start": [0, 0], "goals": [[1, 1]], "problem": "6531d8e80dd1", "cells": cells});
    assert_eq!(folder.succeed("convert maze.txt --format json").json(), [problem]);
    folder.succeed("convert maze.txt -o problem.json");
    assert_eq!(folder.succeed("solve problem.json --json").json()[0]["cost"], 4.0);
    folder.refuse("check maze.txt --as bfs --answer problem.json", "a problem, not an answer");
}

#[test]
fn a_problem_has_one_name_however_its_maze_arrived() {
    let folder = Folder::empty();
    let name = |command: &str| {
        let name = &folder.succeed(&format!("{command} --format json")).json()[0]["problem"];
        name.as_str().unwrap().to_owned()
    };
    let mut names = HashSet::new();
    let changes = [
        "",
        "--loops 20",
        "--mud 30",
        "--portals 2",
        "--start 1,0",
        "--goal 1,1",
        "--goal 1,1 --goal 2,0",
        "--diagonals no-corners",
        "--weave 90",
        "--shape hex",
    ];
    for change in changes {
        let recipe = format!("generate --generator kruskal --size 6x5 --seed 1 {change}");
        folder.succeed(&format!("{recipe} -o m.maze"));
        let link = folder.succeed(&format!("{recipe} --format link")).out;
        let own = name(&recipe);
        assert_eq!([name("convert m.maze"), name(&format!("convert {link}"))], [&*own; 2]);
        assert_eq!(folder.succeed("solve m.maze --json --trace").json()[0]["problem"], own);
        assert!(names.insert(own), "{change}");
    }
    assert!(
        names.contains(&name(
            "generate --generator kruskal --size 6x5 --seed 1 --goal 2,0 --goal 1,1"
        ))
    );
}

#[test]
fn an_answer_for_another_maze_gets_no_verdict() {
    let unnamed = RIGHT.replace('{', r#"{"problem": "week3.json", "#);
    let folder = Folder::with(&[MAZE, ("other.txt", "S4G\n...\n"), ("unnamed.json", &unnamed)]);
    fs::write(folder.path("a.json"), folder.succeed("solve maze.txt --json --trace").out).unwrap();
    folder.succeed("check maze.txt --as astar --answer a.json");
    for source in ["other.txt", "maze.txt --goal 1,1 --json"] {
        let check = format!("check {source} --as astar --answer a.json");
        folder.refuse(&check, "this answer is for another maze");
    }
    folder.succeed("check other.txt --as astar --answer unnamed.json");
}

#[test]
fn check_exits_by_its_verdict() {
    let folder = Folder::with(&[MAZE, ("a.json", RIGHT)]);
    let right = folder.succeed("check maze.txt --as ASTAR --answer a.json --json").json();
    assert_eq!((&right[0]["verdict"], &right[0]["step"]), (&json!("right"), &json!(null)));
    let wrong = folder.run("check maze.txt --as bfs --answer a.json --json");
    assert_eq!((wrong.status, &wrong.json()[0]["step"]), (Some(1), &json!(3)));
    folder.refuse("check maze.txt --as jps --answer a.json", "bfs, dfs");
    folder.refuse("check --size 3x2 --as bfs --answer a.json", "--seed");
    folder.refuse("check - --as bfs --answer -", "standard input");
}

#[test]
fn an_answer_is_read_as_programs_and_shells_write_it() {
    let utf16 = [0xfeff].into_iter().chain(RIGHT.encode_utf16()).flat_map(u16::to_le_bytes);
    let pretty =
        serde_json::to_string_pretty(&RIGHT.parse::<serde_json::Value>().unwrap()).unwrap();
    let texts = [
        pretty.replace('\n', "\r\n"),
        format!("thinking\n{RIGHT}\n\n"),
        RIGHT.replace(",0]", ",0.0]"),
        format!("{{\"order\": [], \"path\": []}}\n{RIGHT}\n{{'order': 5}}\ndone\n"),
        format!("{RIGHT}done"),
        RIGHT.replace(", ", ",\n"),
    ];
    let folder = Folder::with(&[MAZE]);
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16.collect()]) {
        fs::write(folder.path("a.json"), bytes).unwrap();
        folder.succeed("check maze.txt --as astar --answer a.json");
    }
}

#[test]
fn an_answer_that_cannot_be_read_is_refused_with_the_cause() {
    for (text, cause) in [
        (" \n", "a.json: the answer is empty"),
        ("\nTraceback", "line 2: an answer is a JSON object"),
        ("{'order': [(0, 0)]}", "json.dumps"),
        (&RIGHT[..30], "cut short"),
        (r#"{"order": ["0,0"], "path": []}"#, "a cell is [x, y]"),
        (r#"{"order": [[0.5, 0]], "path": []}"#, "a cell is [x, y]"),
        (r#"{"order": []}"#, "no \"path\""),
        (r#"{"solver": "bfs", "path": []}"#, "--trace"),
    ] {
        Folder::with(&[MAZE, ("a.json", text)])
            .refuse("check maze.txt --as bfs --answer a.json", cause);
    }
}

#[test]
fn conventions_apply_to_the_solvers_that_can_follow_them() {
    let folder = Folder::with(&[("maze.txt", "S.\n.G\n")]);
    let flags = "--order down,up,left,right --ties oldest --early-goal --json --trace";
    let lines = folder.succeed(&format!("solve maze.txt --solver bfs,ucs,jps {flags}")).json();
    assert_eq!(lines[0]["order"], json!([[0, 0], [0, 1]]));
    assert_eq!(lines[1]["order"], json!([[0, 0], [0, 1], [1, 0], [1, 1]]));
    assert_eq!((&lines[1]["solver"], &lines[1]["peak_open"]), (&json!("ucs"), &json!(2)));
    assert!(lines[2]["seconds"].is_f64());
    assert!(
        folder.succeed("solve maze.txt --early-goal").err.contains("--early-goal applies only")
    );
    folder.refuse("solve --shape hex --order up,down,left,right", "--order");
    folder.refuse("solve maze.txt --order up,down", "right is missing");
}

#[test]
fn a_study_is_timed_only_when_asked() {
    let study = "study --size 5x5 --seed 1 --seeds 1";
    let folder = Folder::empty();
    assert!(folder.succeed(study).out.starts_with("seed,solver,outcome,moves,cost,expanded\n"));
    let timed = folder.succeed(&format!("{study} --peak-and-time")).out;
    let lines: Vec<Vec<&str>> = timed.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!((&lines[0][6..], lines[1].len()), (&["peak_open", "seconds"][..], 8));
}

#[test]
fn a_handout_has_a_task_and_a_key_for_each_solver_or_names_its_limit() {
    let folder = Folder::with(&[MAZE, ("maze.pdf", MAZE.1)]);
    folder.succeed("handout maze.txt --solver bfs,dfs,ida-star -o trace.pdf");
    assert!(String::from_utf8_lossy(&folder.read("trace.pdf")).contains("/Count 6"));
    folder.refuse("handout --size 4096x4096 -o big.pdf", "100 open cells");
    folder.refuse("handout --size 11x10 -o big.pdf", "110 open cells");
    folder.refuse("handout --size 10x10 --seed 1 --solver ids -o big.pdf", "300");
    folder.refuse("handout maze.txt --solver bi-bfs -o big.pdf", "cannot trace bi-bfs");
    folder.refuse("handout maze.pdf -o maze.pdf", "same file");
    assert!(!folder.path("big.pdf").exists());
}
