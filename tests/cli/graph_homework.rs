//! Graphs on paper and as homework.

use serde_json::json;

use super::Folder;

/// Its h is admissible and not consistent, and its names need escaping everywhere.
const GRAPH: (&str, &str) = (
    "exam.dot",
    r#"digraph {
        S -> "<b>;Łódź" [cost=1]; S -> 10 [cost=1]; "<b>;Łódź" -> 北京 [cost=1]; 10 -> 北京 [cost=3]
        北京 -> G [cost=6]; "<b>;Łódź" [h=6]
    }"#,
);

#[test]
fn our_trace_of_a_graph_is_right_with_and_without_reopening() {
    let folder = Folder::with(&[GRAPH]);
    for revisit in ["never", "cheaper", "always"] {
        let trace = folder.succeed(&format!("solve exam.dot --revisit {revisit} --json --trace"));
        std::fs::write(folder.path("a.json"), trace.out).unwrap();
        let verdict = folder.succeed("check exam.dot --as astar --answer a.json").out;
        assert_eq!(verdict, "Right: every step is legal, and so is the path.\n");
    }
    folder.refuse("check exam.dot --h-at S=1 --as astar --answer a.json", "for another graph");
    folder.refuse("check exam.dot --collect --as astar --answer a.json", "--collect");
}

#[test]
fn a_graph_is_the_same_problem_when_it_is_read_from_its_json() {
    let folder = Folder::with(&[GRAPH]);
    folder.succeed("convert exam.dot -o problem.json");
    let name =
        |file| folder.succeed(&format!("solve {file} --json --trace")).json()[0]["problem"].clone();
    // Saved answers hold the name, so it may never change.
    assert_eq!(
        [name("exam.dot"), name("problem.json")],
        [json!("a44943d22da5"), json!("a44943d22da5")]
    );
}

#[test]
fn a_bare_number_names_a_node_and_a_stranger_is_a_wrong_step() {
    let right = r#"{"order": ["S", 10, "北京", "<b>;Łódź"], "path": ["S", 10.0, "北京", "G"]}"#;
    let wrong = r#"{"order": ["S", "Paris\u001b[2J"], "path": []}"#;
    let folder = Folder::with(&[GRAPH, ("right.json", right), ("wrong.json", wrong)]);
    folder.succeed("check exam.dot --as astar --answer right.json");
    let verdict =
        folder.run("check exam.dot --as astar --answer wrong.json --json").json().remove(0);
    assert_eq!(verdict["message"], "Step 2: you took Paris [2J, which is no node of the graph.");
}

#[cfg(target_os = "linux")]
#[test]
fn the_starter_is_graded_on_a_graph_and_its_page_draws_and_links_it() {
    let folder = Folder::with(&[GRAPH]);
    let search = "
    queue, seen = [[problem.start]], {problem.start}
    for path in queue:
        if problem.is_goal(path[-1]):
            return path
        for cell, _ in problem.successors(path[-1]):
            if cell not in seen:
                seen.add(cell)
                queue.append(path + [cell])
";
    let starter = folder.succeed("starter python").out;
    let written = ["bfs", "astar"].iter().fold(starter, |text, name| {
        text.replace(
            &format!("    raise NotImplementedError(\"{name} is not written yet\")"),
            search,
        )
    });
    std::fs::write(folder.path("ana.py"), written).unwrap();
    let grade = "grade ana.py --as bfs,astar --run 'python3 {}' --maze exam.dot --feedback pages";
    let marks = folder.shell(&format!("\"$0\" {grade} --unconfined")).out;
    assert!(marks.contains("ana.py,bfs,1,1,") && marks.contains("astar,0,1,\"Graph"), "{marks}");

    let page = String::from_utf8(folder.read("pages/ana.html")).unwrap();
    assert!(page.contains(">&lt;b&gt;;Łódź</text>") && !page.contains("<b>"), "{page}");
    let link = page.split("<pre>").nth(1).unwrap().split("</pre>").next().unwrap();
    let saved =
        folder.succeed(&format!("convert {} --format maze", link.replace("&amp;", "&"))).out;
    assert!(saved.contains(r#""S";"<b>\u003bŁódź";"10";"北京""#), "{saved}");
}

#[test]
fn a_graph_is_drawn_in_every_still_format() {
    let folder = Folder::with(&[GRAPH, ("hindi.dot", "graph { S -- दिल्ली -- G }")]);
    let svg = |flags| folder.succeed(&format!("convert exam.dot --format svg {flags}")).out;
    let (plain, solved) = (svg(""), svg("--solution --title Exam"));
    assert!(plain.contains(">北京</text>") && plain.contains(">h = 6</text>"));
    assert!(
        solved.contains(">Exam</text>") && solved.contains("#d5321e") && !plain.contains("#d5321e")
    );
    for (file, beginning) in [("a.png", &b"\x89PNG"[..]), ("a.pdf", b"%PDF")] {
        assert_eq!(folder.succeed(&format!("convert exam.dot --solution -o {file}")).err, "");
        assert!(folder.read(file).starts_with(beginning));
        assert!(folder.succeed(&format!("convert hindi.dot -o {file}")).err.contains("font lacks"));
    }
}

#[test]
fn a_class_gets_a_page_each_for_each_solver_and_the_keys_apart() {
    let folder = Folder::with(&[GRAPH]);
    let pages = |file| String::from_utf8_lossy(&folder.read(file)).matches("/MediaBox").count();
    for source in ["--graph 6", "--size 3x3 --loops 30 --mud 30 --h dx"] {
        let flags = "--count 4 --seed 1 --solver ucs,astar -o a.pdf --answers keys.pdf";
        folder.succeed(&format!("handout {source} {flags}"));
        assert_eq!(pages("a.pdf"), 8, "{source}");
        assert!((4..=8).contains(&pages("keys.pdf")), "{source}");
    }
    let ran = folder.succeed("handout --size 2x1 --count 2 --seed 1 -o a.pdf");
    assert!(ran.err.contains("exercises 1 and 2 are the same"));
    for source in ["exam.dot", "--preset romania"] {
        folder.refuse(&format!("handout {source} --count 2 -o a.pdf"), "--count");
    }
    folder.refuse("handout --graph 7 --count 501 -o a.pdf", "--count");
    folder.refuse("handout exam.dot --collect -o a.pdf", "--collect");
}

#[test]
fn a_gif_follows_your_own_h_and_collecting() {
    let folder = Folder::with(&[("maze.txt", "G..S...\n......G\n")]);
    let gif = |flags| {
        folder.succeed(&format!("convert maze.txt --solver astar {flags} -o a.gif"));
        folder.read("a.gif")
    };
    let plain = gif("");
    assert!(gif("--h 0") != plain && gif("--collect") != plain);
    assert!(gif("--h 0") == gif("--heuristic zero"));
}
