//! The Python starter, filled in and run by a real Python.

use std::fs;

use serde_json::{Value, json};

use super::grading::MARKER;
use super::{Folder, Ran};

const DEEPENING: &str = include_str!("../fixtures/deepening.py");
const HEURISTICS: &str = include_str!("../fixtures/heuristics.py");
const CORRIDOR: (&str, &str) = ("maze.txt", "S..G\n");

impl Folder {
    /// In place of the starter's own functions.
    fn write_program(&self, name: &str, code: &str) {
        let starter = self.succeed("starter python").out;
        let ready_made = &starter[starter.find(MARKER).unwrap()..];
        fs::write(self.path(name), format!("{code}\n{ready_made}")).unwrap();
    }

    fn run_on_maze(&self, code: &str, function: &str) -> Ran {
        self.write_program("search.py", code);
        self.shell(&format!("\"$0\" convert maze.txt --format json | python3 search.py {function}"))
    }

    /// The tests passed, the tests in all and the first fault, for each program and algorithm.
    fn marks(&self, files: &str, algorithms: &str) -> Vec<(u32, u32, String)> {
        let flags = "--run 'python3 -S {}' --seed 5 --timeout 60";
        let rows = self.shell(&format!("\"$0\" grade {files} --as {algorithms} {flags}")).rows();
        let mark =
            |row: Vec<String>| (row[2].parse().unwrap(), row[3].parse().unwrap(), row[4].clone());
        rows.into_iter().map(mark).collect()
    }
}

fn answer_of(ran: &Ran) -> Value {
    serde_json::from_str(ran.out.lines().last().expect(&ran.err)).unwrap()
}

#[test]
fn deepening_gets_full_marks_with_or_without_memory_but_not_with_one_visited_set() {
    let folder = Folder::empty();
    for (name, style) in [("a", "cutoff"), ("b", "table stack from-1"), ("c", "visited")] {
        let code = format!("{DEEPENING}STYLE = set('{style}'.split())");
        folder.write_program(&format!("{name}.py"), &code);
    }
    for algorithm in ["ids", "ida-star"] {
        let marks = folder.marks("a.py b.py c.py", algorithm);
        assert!(marks[..2].iter().all(|(passed, of, _)| passed == of), "{marks:?}");
        assert!(marks[2].2.contains("one visited set"), "{marks:?}");
    }
}

#[test]
fn a_stronger_heuristic_earns_more_steps_and_a_wrong_one_is_shown_why() {
    let folder = Folder::empty();
    let names = ["zero", "farthest", "tree", "added"];
    for name in names {
        folder.write_program(&format!("{name}.py"), &format!("{HEURISTICS}heuristic = {name}"));
    }
    let marks = folder.marks(&names.map(|name| format!("{name}.py")).join(" "), "heuristic");
    let passed: Vec<u32> = marks.iter().map(|mark| mark.0).collect();
    assert!(passed[..3] == [6, 8, 9] && passed[3] < 6, "{marks:?}");
    assert!(marks[3].2.contains("Not admissible") && marks[3].2.contains("added up"), "{marks:?}");
}

#[test]
fn a_heuristic_is_checked_on_a_maze_of_your_own() {
    let folder = Folder::empty();
    let recipe = "--size 6x4 --loops 30 --mud 30 --seed 1 --goal 5,3 --goal 0,3 --goal 5,0";
    folder.succeed(&format!("generate {recipe} --collect -o yarn.maze"));
    folder.succeed("convert yarn.maze -o problem.json");
    let check = |function: &str| {
        folder.write_program("search.py", &format!("{HEURISTICS}heuristic = {function}"));
        folder.shell("python3 search.py heuristic problem.json answer.json");
        folder.run("check yarn.maze --as heuristic --answer answer.json")
    };
    for (function, status, words) in [
        ("farthest", 0, "admissible and consistent"),
        ("added", 1, "Not admissible"),
        ("lambda state, problem: float('inf')", 1, "not a finite number"),
    ] {
        let ran = check(function);
        assert!(ran.status == Some(status) && ran.out.contains(words), "{}{}", ran.out, ran.err);
    }
    folder.refuse("check yarn.maze --as astar --answer answer.json", "--as heuristic");
    fs::write(folder.path("answer.json"), r#"{"h": [0]}"#).unwrap();
    let large = "--size 200x200 --seed 1 --goal 5,3 --goal 0,3 --goal 5,0";
    folder.refuse(&format!("check {large} --as heuristic --answer answer.json"), "50000 states");
}

#[test]
fn each_step_has_the_line_that_took_it_whatever_names_the_student_uses() {
    let code = "\
json, sys, open, list, Problem, main = 1, 2, 3, 4, 5, 6
def greedy(problem):
    assert (json, sys, open, list, Problem, main) == (1, 2, 3, 4, 5, 6)
    problem.successors((0, 0))
    for x in 1, 2:
        problem.successors((x, 0))
    return reversed([(3, 0), (2, 0), (1, 0), (0, 0)])";
    let answer = answer_of(&Folder::with(&[CORRIDOR]).run_on_maze(code, "greedy"));
    assert_eq!(answer["lines"], json!([4, 6, 6]));
    assert_eq!(answer["path"], json!([[0, 0], [1, 0], [2, 0], [3, 0]]));
}

#[test]
fn a_traceback_shows_only_the_students_own_lines() {
    let folder = Folder::with(&[CORRIDOR]);
    let code = "def helper(problem):\n    problem.successors(7)\ndef bfs(it):\n    helper(it)";
    let ran = folder.run_on_maze(code, "bfs");
    let frames = ran.err.lines().filter_map(|line| Some(line.split_once(", line ")?.1));
    assert_eq!(frames.collect::<Vec<_>>(), ["4, in bfs", "2, in helper"]);
    assert_eq!(ran.err.lines().last(), Some("ValueError: 7 is not a cell of this problem"));
    assert_eq!(ran.status, Some(1));
}

#[test]
fn what_is_no_route_is_refused_in_plain_words() {
    let folder = Folder::with(&[CORRIDOR]);
    for value in ["True", "(3, 0)", "([(0, 0)], 3.0)", "{(0, 0): None}", "['right']"] {
        let ran = folder.run_on_maze(&format!("def dfs(problem):\n    return {value}"), "dfs");
        assert_eq!(ran.status, Some(1), "{value}");
        assert!(ran.err.contains("dfs must return a list of cells"), "{value}: {}", ran.err);
    }
    let ran = folder.run_on_maze("def dfs(problem):\n    pass", "dfs");
    assert_eq!(answer_of(&ran)["path"], json!([]));
}
