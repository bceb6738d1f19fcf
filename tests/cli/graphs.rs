//! Graphs, your own h and collecting, on the command line.

use serde_json::{Value, json};

use super::Folder;

fn folder() -> Folder {
    Folder::with(&[
        ("exam.dot", "digraph { S -> C; S -> A; S -> B; C -> G [label=2] }"),
        ("placed.dot", "graph { S [pos=\"0,0\"]; G [pos=\"3,-4\"]; S -- G [cost=5] }"),
        ("roads.csv", "From;To;Cost\nChur;Zug;1,5\nZug;St. Gallen;2\n"),
        ("maze.txt", "S..\n..G\n"),
        ("dots.lay", "%%%%%%%\n%.  P.%\n%%%%%%%\n"),
    ])
}

#[track_caller]
fn traced(arguments: &str) -> Value {
    folder().run(&format!("solve {arguments} --json --trace")).json().remove(0)
}

#[test]
fn the_map_of_romania_gives_the_trace_of_the_book() {
    let astar = traced("--preset romania");
    let order = json!(["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"]);
    assert_eq!((&astar["order"], &astar["cost"]), (&order, &json!(418.0)));
    let people = folder().succeed("solve --preset romania --start lugoj --solver greedy").out;
    assert!(people.contains("route: Lugoj Mehadia Drobeta Craiova Pitesti Bucharest"), "{people}");
    let elsewhere = folder().succeed("solve --preset romania --goal Iasi").err;
    assert!(elsewhere.contains("--goal does not change the values of h"), "{elsewhere}");
}

#[test]
fn each_example_shows_its_point() {
    let costs = |arguments: &str| -> Vec<Value> {
        let lines = folder().succeed(&format!("solve --json --preset {arguments}")).json();
        lines.iter().map(|line| line["cost"].clone()).collect()
    };
    assert_eq!(costs("bad-guess --solver astar,astar:cheaper,astar:always"), [10.0, 8.0, 8.0]);
    assert_eq!(costs("bad-guess --solver astar,astar:never --revisit cheaper"), [8.0, 10.0]);
    assert_eq!(costs("overestimate --solver astar,astar:cheaper,ucs"), [6.0, 6.0, 4.0]);
}

#[test]
fn ties_follow_the_file_or_the_alphabet() {
    assert_eq!(traced("exam.dot --solver bfs")["order"], json!(["S", "C", "A", "B", "G"]));
    let sorted = traced("exam.dot --solver ucs --ties alphabetical");
    assert_eq!(sorted["order"], json!(["S", "A", "B", "C", "G"]));
}

#[test]
fn ends_that_a_file_does_not_give_must_be_named() {
    let folder = folder();
    folder.refuse("solve roads.csv", "--start NAME and --goal NAME; its nodes are \"Chur\"");
    folder.refuse("convert roads.csv --start Chur", "give --goal NAME");
    folder.refuse(
        "solve roads.csv --start Chur --goal Paris",
        "--goal: the graph has no node named \"Paris\"",
    );
    let both_ways = folder.succeed("solve roads.csv --start Zug --goal Chur");
    assert!(both_ways.err.contains("both ways") && both_ways.err.contains("--directed"));
    assert!(!both_ways.err.contains("marked"), "{}", both_ways.err);
    assert_eq!(traced("roads.csv --start Zug --goal Chur --directed")["outcome"], "no-path");
}

#[test]
fn a_heuristic_is_judged_for_people_and_in_json() {
    let folder = folder();
    let verdict = "admissible  yes\nconsistent  no, because of 1 move\n  A to C: h falls from 6 to 0, and the move costs 1\n";
    assert_eq!(folder.succeed("heuristic --preset bad-guess").out, verdict);
    let people = folder.succeed("heuristic --preset overestimate").out;
    assert!(people.contains("A: h is 7, and the true cost is 3"), "{people}");
    for (arguments, overestimates) in [
        ("--preset romania", json!([])),
        ("--preset romania --h-at Pitesti=102", json!(["Pitesti"])),
        ("placed.dot --h sqrt(dx^2+dy^2)", json!([])),
        ("placed.dot --h dx+dy", json!(["S"])),
        ("placed.dot --h dx+dy --h-at S=5", json!([])),
        ("exam.dot --h 1", json!(["G"])),
        ("maze.txt --h-at 1,0=9", json!([[1, 0]])),
        ("maze.txt --diagonals no-corners --heuristic manhattan", json!([[0, 0], [1, 0]])),
        ("maze.txt --h dy --weight 2", json!([[2, 0]])),
    ] {
        let verdict = folder.succeed(&format!("heuristic {arguments} --json")).json().remove(0);
        assert_eq!(verdict["overestimates"], overestimates, "{arguments}");
        assert_eq!(verdict["admissible"], overestimates == json!([]), "{arguments}");
    }
}

#[test]
fn a_file_with_several_dots_says_that_all_can_be_collected() {
    let folder = folder();
    assert!(folder.succeed("solve dots.lay").err.contains("--collect visits them all"));
    assert!(!folder.succeed("solve dots.lay --collect").err.contains("--collect"));
    let tour = traced("dots.lay --collect --heuristic farthest");
    assert_eq!(tour["path"], json!([[4, 1], [5, 1], [4, 1], [3, 1], [2, 1], [1, 1]]));
}

#[test]
fn a_problem_is_kept_by_the_formats_that_can_hold_it() {
    let folder = folder();
    for file in ["a.maze", "a.link", "a.json", "a.dot", "a.gv"] {
        folder.succeed(&format!("generate --preset bad-guess -o {file}"));
        assert_eq!(
            folder.succeed(&format!("solve {file} --json")).json()[0]["cost"],
            10.0,
            "{file}"
        );
    }
    assert!(folder.succeed("convert exam.dot").out.starts_with("digraph {\n  S [start=true]\n"));
    folder.succeed("convert dots.lay --collect --h dx -o dots.maze");
    let info = folder.succeed("info dots.maze --json").json().remove(0);
    assert_eq!((&info["collect"], &info["h"]), (&json!(true), &json!("dx")));
    let lost = folder.succeed("convert dots.maze").err;
    assert!(lost.contains("cannot hold your own h or that every goal is to be visited"), "{lost}");
    let info = folder.succeed("info exam.dot --json").json().remove(0);
    assert_eq!(
        (&info["nodes"], &info["one_way"], &info["start"]),
        (&json!(5), &json!(4), &json!("S"))
    );
}

#[test]
fn an_exercise_is_the_same_for_every_command_and_its_solvers_differ() {
    let folder = folder();
    let made = folder.succeed("generate --graph 6 --seed 4 --solver bfs,ucs,astar -o made.dot");
    assert_eq!(made.err, "note: the graph is that of --graph 6 --differ bfs,ucs,astar --seed 4\n");
    let solve = |source: &str| {
        folder
            .succeed(&format!("solve {source} --solver bfs,ucs,astar --json --trace"))
            .json_without_time()
    };
    let lines = solve("made.dot");
    assert!((0..3).all(|one| lines[one]["order"] != lines[(one + 1) % 3]["order"]));
    assert_eq!(solve("--graph 6 --seed 4"), lines);
    assert_eq!(traced("--graph 6 --differ bfs,ucs,astar --seed 4")["problem"], lines[0]["problem"]);
    assert!(folder.succeed("info --graph 7").err.contains("the seed is"));
}

#[test]
fn what_cannot_apply_is_refused_by_name() {
    let folder = folder();
    folder.succeed("convert maze.txt --h dx -o own.maze");
    for (arguments, naming) in [
        ("solve exam.dot --solver jps", "jps"),
        ("solve exam.dot --diagonals squeeze", "--diagonals"),
        ("solve exam.dot --ends farthest", "--ends"),
        ("solve exam.dot --h dx", "pos"),
        ("solve exam.dot --h-at X=1", "\"X\""),
        ("solve exam.dot --h-at A=-1", "from 0 up"),
        ("solve maze.txt --h dx-1", "the formula gives -1"),
        ("solve maze.txt --h-at 9,9=1", "--h-at"),
        ("solve maze.txt --start A", "--start"),
        ("solve maze.txt --heuristic farthest", "every goal"),
        ("solve --preset romania --size 5x5", "--size"),
        ("solve --graph 7 --loops 5", "--loops"),
        ("solve --graph 3", "4 to 26"),
        ("solve exam.dot --graph 7", "--graph"),
        ("worksheet --graph 7 --count 2 -o a.pdf", "--graph"),
        ("heuristic maze.txt --collect", "--collect"),
        ("convert exam.dot --format text", "this is a graph"),
        ("convert exam.dot -o a.gif", "gif"),
        ("generate --size 101x100 --seed 1 --format dot", "10000 nodes"),
        ("study exam.dot --seeds 2", "is a graph"),
        ("study own.maze --seeds 2", "its own h"),
        ("study --seeds 2 --collect", "--collect"),
        ("study --preset romania --seeds 2", "is a graph"),
        ("worksheet --preset romania --count 2 -o a.pdf", "is a graph"),
        ("exam.dot --solver jps", "jps"),
    ] {
        folder.refuse(arguments, naming);
    }
    assert!(folder.succeed("solve maze.txt --h dx --solver bfs").err.contains("--h applies only"));
    assert!(folder.succeed("solve exam.dot --directed").err.contains("--directed applies only"));
}
