//! `grade`, on the starter as students fill it in, and on programs that misbehave.

use std::fs;

use super::{Folder, Ran};

const FILLING: &str = include_str!("../fixtures/filled-starter.py");
const ONE_MOVE: (&str, &str) = ("maze.txt", "SG\n");
const RIGHT: &str = r#"echo '{"order": [[0,0],[1,0]], "path": [[0,0],[1,0]]}'"#;

impl Ran {
    fn rows(&self) -> Vec<Vec<String>> {
        assert_eq!(self.status, Some(0), "{}", self.err);
        csv::Reader::from_reader(self.out.as_bytes()).deserialize().map(Result::unwrap).collect()
    }
}

/// How many processes have these words in their command line.
fn running(words: &str) -> usize {
    let lines =
        fs::read_dir("/proc").unwrap().flatten().flat_map(|it| fs::read(it.path().join("cmdline")));
    lines.filter(|line| String::from_utf8_lossy(line).replace('\0', " ").starts_with(words)).count()
}

#[test]
fn the_starter_is_graded_and_a_feedback_link_holds_the_wrong_run() {
    let starter = Folder::empty().succeed("starter python").out;
    let filled =
        |filling: &str| starter.replace("class Problem:", &format!("{filling}class Problem:"));
    let (right, wrong) = (filled(FILLING), filled(&FILLING.replace(": g + h", ": g")));
    let folder = Folder::with(&[("right.py", &right), ("<b>.py", &wrong), ("empty.py", &starter)]);
    let flags =
        "--run 'python3 -S {}' --seed 3 --timeout 60 --feedback pages --base-url http://site/";
    let rows =
        folder.shell(&format!("\"$0\" grade right.py --as bfs,dfs,dijkstra,astar {flags}")).rows();
    assert!(rows.len() == 4 && rows.iter().all(|row| row[2..] == ["9", "9", ""]), "{rows:?}");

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
        ("daemon.sh", format!("setsid sleep 9001 >/dev/null 2>&1 & {RIGHT}"), "child process"),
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
    assert!(running("sleep 9001") == 0 && !folder.path("oops").exists());
}

#[test]
fn an_interrupt_stops_the_submissions_too() {
    let folder = Folder::with(&[("spins.sh", "touch begun; sleep 9002"), ONE_MOVE]);
    let grade = "\"$0\" grade spins.sh --as bfs --run 'sh {}' --maze maze.txt --timeout 600";
    let ran = folder
        .shell(&format!("{grade} & until [ -e begun ]; do sleep 0.05; done; kill $!; wait $!"));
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
fn a_command_that_cannot_work_is_refused() {
    let folder = Folder::with(&[("a.sh", RIGHT)]);
    for (arguments, cause) in [
        ("a.sh --run sh", "{}"),
        ("a.sh --run 'no-such-program {}'", "cannot start no-such-program"),
        ("a.sh --run 'sh {} | tail'", "no shell"),
        ("b.sh --run 'sh {}'", "b.sh"),
        ("a.sh --run 'sh {}' --timeout 0", "seconds"),
    ] {
        let ran = folder.shell(&format!("\"$0\" grade --as bfs {arguments}"));
        assert!(ran.status == Some(2) && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}
