//! `grade`, on the starter as students fill it in, and on programs that misbehave.

use std::fs;

use super::{Folder, Ran};

const FILLING: &str = include_str!("../fixtures/filled-starter.py");
/// Where the student's part of the starter ends.
pub const MARKER: &str = "# ---- The rest is ready-made.";
pub const ONE_MOVE: (&str, &str) = ("maze.txt", "SG\n");
pub const ANSWER: &str = r#"{"order": [[0,0],[1,0]], "path": [[0,0],[1,0]]}"#;
pub const RIGHT: &str = r#"echo '{"order": [[0,0],[1,0]], "path": [[0,0],[1,0]]}'"#;

impl Ran {
    pub fn rows(&self) -> Vec<Vec<String>> {
        assert_eq!(self.status, Some(0), "{}", self.err);
        csv::Reader::from_reader(self.out.as_bytes()).deserialize().map(Result::unwrap).collect()
    }
}

/// How many processes have these words in their command line.
pub fn running(words: &str) -> usize {
    let lines =
        fs::read_dir("/proc").unwrap().flatten().flat_map(|it| fs::read(it.path().join("cmdline")));
    lines.filter(|line| String::from_utf8_lossy(line).replace('\0', " ").starts_with(words)).count()
}

#[test]
fn the_starter_is_graded_and_a_feedback_link_holds_the_wrong_run() {
    let starter = Folder::empty().succeed("starter python").out;
    let filled = |filling: &str| starter.replace(MARKER, &format!("{filling}{MARKER}"));
    let (right, wrong) = (filled(FILLING), filled(&FILLING.replace(": g + h", ": g")));
    let folder = Folder::with(&[("right.py", &right), ("<b>.py", &wrong), ("empty.py", &starter)]);
    let flags =
        "--run 'python3 -S {}' --seed 3 --timeout 60 --feedback pages --base-url http://site/";
    let rows =
        folder.shell(&format!("\"$0\" grade right.py --as bfs,dfs,dijkstra,astar {flags}")).rows();
    assert!(rows.len() == 4 && rows.iter().all(|row| row[2..] == ["11", "11", "", ""]), "{rows:?}");

    let rows = folder.shell(&format!("\"$0\" grade '<b>.py' empty.py --as astar {flags}")).rows();
    assert!(rows[0][4].contains("h ignored"), "{rows:?}");
    assert!(rows[1][2] == "0" && rows[1][4].contains("astar is not written yet"), "{rows:?}");
    let page = String::from_utf8(folder.read("pages/<b>.html")).unwrap();
    assert!(!page.contains("<b>") && page.contains("<svg"));
    let link = page.split('"').find(|part| part.starts_with("http://site/#v2/")).unwrap();
    let file = folder.succeed(&format!("convert {link} --format maze")).out;
    let step = file.lines().find_map(|line| line.strip_prefix("step ")).unwrap();
    assert!(file.contains("answer astar") && rows[0][4].contains(&format!("Step {step}:")));
}

#[test]
fn a_program_that_misbehaves_is_stopped_and_marked() {
    let programs = [
        ("=right one.sh", format!("echo thinking; {RIGHT}; echo"), ""),
        (
            "crashes.sh",
            format!("{RIGHT}; echo first >&2; echo 'last, line' >&2; exit 3"),
            "last, line",
        ),
        ("spins.sh", "trap '' TERM INT; sleep 9001".into(), "time limit"),
        ("floods.sh", "yes".into(), "printing more"),
        ("floods-errors.sh", "yes >&2".into(), "printing more"),
        ("child.sh", format!("sleep 9001 & {RIGHT}"), "child process"),
        ("silent.sh", String::new(), "printed no answer"),
        ("$(touch oops).sh", "echo 42".into(), "JSON object"),
    ];
    let files: Vec<_> = programs.iter().map(|(name, code, _)| (*name, &**code)).collect();
    let folder = Folder::with(&[&files[..], &[ONE_MOVE]].concat());
    let names: String = files.iter().map(|(name, _)| format!(" '{name}'")).collect();
    let flags = "--as bfs --run 'sh {}' --maze maze.txt --timeout 3";
    let rows = folder.shell(&format!("\"$0\" grade {names} {flags}")).rows();
    assert_eq!((rows.len(), &*rows[0][0]), (programs.len(), "'=right one.sh"));
    for (row, (name, _, fault)) in rows.iter().zip(&programs) {
        assert!((row[2] == "1") == fault.is_empty() && row[4].contains(fault), "{name}: {row:?}");
    }
    // It starts one program after another, and for a moment each has no environment to be found by.
    let daemon = format!("setsid {} sleep 9001 >/dev/null 2>&1", "env ".repeat(100));
    fs::write(folder.path("daemon.sh"), format!("{daemon} & sleep 0.01; {RIGHT}")).unwrap();
    let rows = folder.shell(&format!("\"$0\" grade daemon.sh {flags} --unconfined")).rows();
    assert!(rows[0][4].contains("child process"), "{rows:?}");
    assert!(running("sleep 9001") == 0 && !folder.path("oops").exists());
}

#[test]
fn an_interrupt_stops_the_submissions_too() {
    let folder = Folder::with(&[("spins.sh", ": > begun; sleep 9002"), ONE_MOVE]);
    let grade = "\"$0\" grade spins.sh --as bfs --run 'sh {}' --maze maze.txt --timeout 600";
    let wait = "until [ -e tmp/*/begun ]; do sleep 0.05; done";
    let ran =
        folder.shell(&format!("mkdir tmp; TMPDIR=$PWD/tmp {grade} & {wait}; kill $!; wait $!"));
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
    assert_eq!((ran.status, &*ran.out, running("sleep 9002")), (Some(128 + 15), "", 0));
}

#[test]
fn submissions_of_one_name_get_pages_of_their_own() {
    let folder = Folder::with(&[ONE_MOVE]);
    for student in ["class/one", "class/two"] {
        fs::create_dir_all(folder.path(student)).unwrap();
        fs::write(folder.path(&format!("{student}/search.sh")), RIGHT).unwrap();
    }
    folder
        .shell("\"$0\" grade class/*/* --as bfs --run 'sh {}' --maze maze.txt --feedback .")
        .rows();
    assert!(["one-search.html", "two-search.html"].iter().all(|page| folder.path(page).exists()));
}

#[test]
fn any_name_gets_its_page_and_stays_text_in_the_marks() {
    let long = format!("{}.sh", "é".repeat(126));
    let names = ["Mary J. Smith", "blocked.sh", "x;=3+3;.sh", &long];
    let folder = Folder::with(&[&names.map(|name| (name, RIGHT))[..], &[ONE_MOVE]].concat());
    fs::write(folder.path("x;=3+3;.sh"), "echo 'a; @b' >&2; exit 1").unwrap();
    fs::create_dir_all(folder.path("pages/blocked.html")).unwrap();
    let flags = "--as bfs --run 'sh {}' --maze maze.txt --feedback pages -o marks.csv";
    let ran = folder.shell(&format!("\"$0\" grade 'Mary*' '*.sh' {flags}"));
    assert!(ran.status == Some(2) && ran.err.contains("blocked.html"), "{}", ran.err);
    for page in ["Mary J. Smith", "x;=3+3;", &long[..200]] {
        assert!(folder.path(&format!("pages/{page}.html")).is_file(), "{page}");
    }
    let marks = String::from_utf8(folder.read("marks.csv")).unwrap();
    assert!(marks.contains("x;'=3+3;.sh,bfs,0") && marks.contains("a;' @b"), "{marks}");
    assert_eq!((marks.lines().count(), &*ran.out), (5, ""));
}

#[test]
fn a_class_that_fails_alike_gets_a_note_and_a_repeat_gets_a_remark() {
    let repeating = RIGHT.replacen("[0,0]", "[0,0],[0,0]", 1);
    let files = [ONE_MOVE, ("a.sh", "missing"), ("b.sh", "missing"), ("c.sh", &repeating)];
    let folder = Folder::with(&files);
    let grade = |files| {
        folder.shell(&format!("\"$0\" grade {files} --as bfs --run 'sh {{}}' --maze maze.txt"))
    };
    let note = grade("*.sh").err;
    assert!(note.contains("2 of 3 submissions failed in the same way") && note.contains("missing"));
    let ran = grade("b.sh c.sh");
    let row = &ran.rows()[1];
    assert!(
        !ran.err.contains("same way") && row[2] == "1" && row[5].contains("a second time"),
        "{row:?}"
    );
}

#[test]
fn the_starter_works_on_files_and_never_replaces_work() {
    let folder = Folder::with(&[("maze.txt", "S5G\n...\n"), ("other.txt", "S.G\n")]);
    for _ in 0..2 {
        folder.succeed("starter python -o search.py");
    }
    let starter = String::from_utf8(folder.read("search.py")).unwrap();
    let filling = FILLING.replace("debugging", "→");
    let work = starter.replace(MARKER, &format!("{filling}{MARKER}"));
    fs::write(folder.path("search.py"), &work).unwrap();
    folder.refuse("starter python -o search.py", "already exists");
    folder.succeed("convert maze.txt -o problem.json");
    let search =
        |files| folder.shell(&format!("PYTHONIOENCODING=ascii python3 search.py ucs {files}"));
    for files in ["problem.json problem.json", "problem.json search.py"] {
        assert!(search(files).err.contains("a .json file of its own"));
    }
    for files in ["problem.json answer.json", "< problem.json > answer.json"] {
        assert_eq!(search(files).err, "");
        folder.succeed("check maze.txt --as ucs --answer answer.json");
        folder.refuse("check other.txt --as ucs --answer answer.json", "another maze");
    }
    assert_eq!(folder.read("search.py"), work.as_bytes());
}

#[test]
fn a_command_that_cannot_work_is_refused() {
    let folder = Folder::with(&[("a.sh", RIGHT), ("maze.csv", "S,G\n")]);
    for (arguments, cause) in [
        ("a.sh --run sh", "{}"),
        ("a.sh --run 'no-such-program {}'", "cannot start no-such-program"),
        ("a.sh --run 'sh {} | tail'", "no shell"),
        ("b.sh --run 'sh {}'", "b.sh"),
        ("a.sh --run 'sh {}' --timeout 0", "seconds"),
        ("'*.py' --run 'sh {}'", "no file matches *.py"),
        ("a.sh --run 'sh {}' --allow data", "--allow data"),
        ("a.sh --run 'sh {}' -o a.sh", "would be lost"),
        (". --run 'sh {}/a.sh' -o marks.csv", "would be lost"),
        ("a.sh --run 'sh {}' --maze maze.csv -o ./maze.csv", "would be lost"),
        ("a.sh --run 'sh {}' -o b.sh", ".csv"),
        ("a.sh --run 'sh {}' -o no/marks.csv", "does not exist"),
    ] {
        let ran = folder.shell(&format!("\"$0\" grade --as bfs {arguments}"));
        assert!(ran.status == Some(2) && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}
