//! `solve` and `info`.

use assert_cmd::Command;
use serde_json::Value;
use serde_json::json;

use super::{Folder, PROGRAM};

#[test]
fn solve_prints_a_line_of_json_for_each_solver() {
    let ran = Folder::with(&[("m", "S.G")]).succeed("solve m --solver dfs,astar --json");
    let line = |solver, peak_open| {
        json!({
            "solver": solver, "outcome": "found", "moves": 2, "cost": 2.0, "expanded": 3,
            "path": [[0, 0], [1, 0], [2, 0]], "peak_open": peak_open
        })
    };
    assert_eq!(ran.json_without_time(), [line("dfs", 3), line("astar", 1)]);
}

#[test]
fn no_route_exits_with_1() {
    let ran = Folder::with(&[("m", "S#G")]).run("solve m --json");
    let expected = json!({
        "solver": "astar", "outcome": "no-path", "moves": null, "cost": null, "expanded": 1,
        "path": [], "peak_open": 1
    });
    assert_eq!((ran.status, ran.json_without_time()), (Some(1), vec![expected]));
}

#[test]
fn tracing_adds_the_order_and_the_problem_and_changes_nothing_else() {
    let names: Vec<&str> = mazewright::Solver::all().map(|solver| solver.name()).collect();
    let command =
        format!("solve --generator tile-prim --seed 1 --json --solver {}", names.join(","));
    let folder = Folder::empty();
    let traced = folder.succeed(&format!("{command} --trace")).json_without_time();
    assert_eq!(traced.len(), names.len());
    for (plain, mut traced) in folder.succeed(&command).json_without_time().into_iter().zip(traced)
    {
        traced.as_object_mut().unwrap().remove("problem").unwrap();
        let order = traced.as_object_mut().unwrap().remove("order").unwrap();
        assert_eq!(plain["expanded"], order.as_array().unwrap().len());
        assert_eq!(plain, traced);
    }
}

#[test]
fn flags_tune_the_solvers_whose_own_text_does_not() {
    let folder = Folder::with(&[("m", "S9G\n...")]);
    let results = folder.succeed("solve m --json --solver ASTAR,astar:auto --weight 20").json();
    let named: Vec<_> =
        results.iter().map(|result| json!([result["solver"], result["cost"]])).collect();
    assert_eq!(named, [json!(["astar", 10.0]), json!(["astar:auto", 4.0])]);
}

#[test]
fn flags_replace_the_ends_and_diagonals_of_standard_input() {
    let flags = "solve - --json --start 2,0 --goal 0,0 --goal 1,1 --diagonals no-corners";
    let ran = Folder::empty()
        .finish(Command::new(PROGRAM).args(flags.split(' ')).write_stdin("S..\n..G"));
    assert_eq!(ran.json()[0]["path"], json!([[2, 0], [1, 1]]));
}

#[test]
fn info_reports_a_fresh_seed_that_makes_the_same_maze_again() {
    let folder = Folder::empty();
    let ran = folder.succeed("info --preset portals --size 9x8 --json");
    let mut first = ran.json().remove(0);
    let seed = first["seed"].as_str().unwrap().to_string();
    assert!(ran.err.contains(&seed));
    assert_eq!(json!([first["shape"], first["width"], first["portals"]]), json!(["square", 9, 3]));
    let command = format!("info --preset portals --size 9x8 --json --seed {seed}");
    let again = folder.succeed(&command).json().remove(0);
    first["build_seconds"] = again["build_seconds"].clone();
    assert_eq!(first, again);
}

#[test]
fn results_for_people_are_a_table() {
    let folder = Folder::with(&[("m", "S5G")]);
    let out = folder.succeed("solve m").out;
    let words: Vec<&str> = out.split_whitespace().collect();
    let (time, words) = words.split_last().unwrap();
    assert_eq!(
        words.join(" "),
        "solver outcome moves cost expanded peak open ms astar found 2 6.00 3 1"
    );
    assert!(time.parse::<f64>().is_ok());
    assert!(folder.succeed("info m").out.contains("dead ends   2 (66.7%)"));
}

#[test]
fn the_note_on_guessed_ends_leaves_out_those_that_a_flag_gave() {
    let scenario = "version 1\n0 m 3 2 0 0 1 0 1";
    let folder = Folder::with(&[("m", "..#\n#.."), ("m.scen", scenario)]);
    for (command, note) in [
        ("solve m", "note: m: no ends are marked, so the start is 0,0 and the goal 1,1\n"),
        ("solve m --goal 1,0", "note: m: no start is marked, so it is 0,0\n"),
        ("solve m --start 1,0", "note: m: no goal is marked, so it is 1,1\n"),
        ("solve m --start 1,0 --goal 1,1", ""),
        ("scenario m.scen", ""),
    ] {
        assert_eq!(folder.succeed(command).err, note, "{command}");
    }
}

#[test]
fn a_link_is_known_even_if_its_hash_sign_is_encoded() {
    let link = "%23v1%2Fsize%3D9x9%2Fgenerator%3Dprim%2Fseed%3D7%2Fstart%3D3%2c4%2Fend";
    let ran = Folder::empty().succeed(&format!("info {link} --json"));
    assert_eq!(ran.json()[0]["start"], Value::from([3, 4]));
}
