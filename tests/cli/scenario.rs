//! `scenario`.

use serde_json::Value;
use serde_json::json;

use super::{Folder, Ran};

const POND: &str = "type octile\nheight 2\nwidth 6\nmap\n.SGWW@\n...WW.\n";

fn counts(ran: &Ran) -> Value {
    let report = &ran.json()[0];
    json!([ran.status, report["matched"], report["mismatched"], report["invalid"]])
}

#[test]
fn each_kind_of_query_is_counted() {
    let matched = ["0 0 2 1 2.41", "3 0 4 1 1.41421", "0 0 3 0 0", "1 1 1 1 0"];
    let mismatched = ["0 0 2 0 2.006", "0 0 1 0 0", "0 0 3 0 3"];
    let invalid = ["0 0 5 0 5", "-1 0 0 0 1", "0 0 0 2 2"];
    let queries = matched.iter().chain(&mismatched).chain(&invalid);
    let lines: String =
        queries.map(|query| format!("0 maps\\far/the pond.map 6 2 {query}\r\n")).collect();
    let folder = Folder::with(&[
        ("the pond.map", POND),
        ("s", &format!("\u{feff}Version 1.0\r\n\r\n{lines}")),
    ]);
    for solver in ["astar", "jps"] {
        let ran = folder.run(&format!("scenario s --json --solver {solver}"));
        assert_eq!(counts(&ran), json!([1, 4, 3, 3]), "{}", ran.err);
        assert!(ran.err.contains("s: line 7: the published length is 2.006"), "{}", ran.err);
    }
}

#[test]
fn a_map_of_another_size_is_scaled() {
    let scenario =
        "version 1\n0\tabsent.map\t12\t4\t0\t0\t5\t0\t5\n0\tabsent.map\t12\t4\t0\t0\t6\t0\t0\n";
    let folder = Folder::with(&[("pond.map", POND), ("s", scenario)]);
    assert_eq!(counts(&folder.run("scenario s --json --map pond.map")), json!([0, 2, 0, 0]));
    folder.refuse("scenario s", "absent.map");
}

#[test]
fn a_broken_scenario_is_refused_by_line() {
    for (text, naming) in [
        ("", "s: the file is empty"),
        ("version 1\n", "empty"),
        ("0 pond.map 6 2 0 0 1 0 1\n", "s: line 1"),
        ("version 1\n0 pond.map 6 2 0 0 1 0\n", "s: line 2"),
        ("version 1\n0 pond.map 6 2 0 0 1 0 1 9\n", "s: line 2"),
        ("version 1\n\n0 pond.map 6 2 0 0 1 1 1,41\n", "s: line 3: \"1,41\""),
        ("version 1\n0 pond.map 99999 2 0 0 1 0 1\n", "4096"),
    ] {
        Folder::with(&[("pond.map", POND), ("s", text)]).refuse("scenario s", naming);
    }
}
