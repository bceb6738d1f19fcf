//! The Java starter, by itself and in `grade`.

use std::fs;

use super::Folder;
use super::grading::ONE_MOVE;

const FILLING: &str = include_str!("../fixtures/filled-starter.java");

/// With the fixture's methods in place of the empty ones. `None` if there is no JDK to test with.
fn filled_starter() -> Option<String> {
    which::which("javac").ok()?;
    let starter = Folder::empty().succeed("starter java").out;
    let (head, _) = starter.split_once("    /** Breadth-first").unwrap();
    let ready_made = &starter[starter.find("    // ---- The rest is ready-made").unwrap()..];
    Some([head, FILLING, ready_made].concat())
}

#[test]
fn the_starter_passes_the_suite_and_works_on_files() {
    let Some(work) = filled_starter() else { return };
    let graph = r#"digraph { S -> "Łódź \"x\"" -> "1,2" -> G }"#;
    let folder = Folder::with(&[("Search.java", &work), ("exam.dot", graph)]);
    let searches = "bfs,dfs,dijkstra,astar,greedy,heuristic,ida-star";
    let ran = folder.succeed(&format!("grade Search.java --as {searches} --seed 3 --timeout 60"));
    let rows = ran.rows();
    assert!(rows[..5].iter().all(|row| row[2] == row[3]), "{rows:?}");
    assert!(rows[5][4].contains("as strong as a spanning tree"), "{rows:?}");
    assert!(rows[6][4].contains("there is no method idaStar(Problem)"), "{rows:?}");

    folder.succeed("convert exam.dot -o problem.json");
    assert_eq!(folder.shell("java Search.java ucs problem.json answer.json").err, "");
    folder.succeed("check exam.dot --as ucs --answer answer.json");
    folder.refuse("starter java -o Search.java", "already exists");
}

#[test]
fn a_class_is_compiled_however_its_files_are_named_and_told_what_went_wrong() {
    let Some(work) = filled_starter() else { return };
    let folder = Folder::with(&[ONE_MOVE]);
    let beginning_with = |code: &str| work.replace("Way first =", &format!("{code} Way first ="));
    let line = work.lines().position(|line| line.contains("Way first =")).unwrap() + 1;
    let in_a_package = format!("\u{feff}package hw.one;\n{}", beginning_with("new Helper();"));
    for (name, text) in [
        ("ann_1_11_Search-1.java", &*in_a_package),
        ("ann_1_12_Helper-2.java", "package hw.one; public class Helper {}"),
        ("ann_1_13_SearchTest.java", "import org.junit.Test; class SearchTest {}"),
        ("bob_2_14_hw 3.java", &beginning_with("new Extra();")),
        ("cy_3_16_Search.java", &beginning_with("missing();\nalsoMissing();")),
        ("di_4_17_Search.java", &beginning_with("new ArrayDeque<Cell>().pop();")),
    ] {
        folder.write(&format!("class/{name}"), text);
    }
    fs::write(folder.path("class/bob_2_15_Parts.java"), b"// Jos\xe9\nclass Extra {}").unwrap();
    let rows = folder.succeed("grade class --as bfs --maze maze.txt --timeout 60").rows();
    assert_eq!([&*rows[0][4], &*rows[1][4]], [""; 2]);
    let not_compiled = format!("Search.java:{line}: error: cannot find symbol: method missing()");
    assert!(rows[2][4].ends_with(&not_compiled), "{rows:?}");
    let thrown = format!("java.util.NoSuchElementException (Search.java:{line})");
    assert!(rows[3][4].ends_with(&thrown), "{rows:?}");
}
