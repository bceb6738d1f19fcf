//! `grade`, on what Moodle and Canvas give and take back.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::Folder;
use super::grading::{ANSWER, MARKER, ONE_MOVE, RIGHT};

const FLAGS: &str = "--as bfs,astar --maze maze.txt --timeout 60";

impl Folder {
    pub fn zip(&self, name: &str, files: &[(&str, &str)]) {
        let mut zip = ZipWriter::new(File::create(self.path(name)).unwrap());
        for (name, text) in files {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
    }

    pub fn unzip(&self, name: &str) -> Vec<(String, String)> {
        let mut zip = ZipArchive::new(File::open(self.path(name)).unwrap()).unwrap();
        let read = |index| {
            let (mut file, mut text) = (zip.by_index(index).ok()?, String::new());
            file.read_to_string(&mut text).unwrap();
            Some((file.name().into(), text))
        };
        (0..).map_while(read).collect()
    }

    fn marks_file(&self, arguments: &str) -> Vec<String> {
        self.shell(&format!("\"$0\" grade {arguments} {FLAGS} --marks marks.csv")).rows();
        String::from_utf8(self.read("marks.csv")).unwrap().lines().map(String::from).collect()
    }
}

fn right() -> String {
    format!("print('{ANSWER}')")
}

#[test]
fn a_moodle_zip_and_its_folder_give_a_row_and_a_page_for_each_student() {
    let (folder, right) = (Folder::with(&[ONE_MOVE]), right());
    let files = [
        ("José Díaz_101_assignsubmission_file/search.py", "open('notes.txt'); import util"),
        ("José Díaz_101_assignsubmission_file/util.py", &right),
        ("José Díaz_101_assignsubmission_file/notes.txt", ""),
        ("=Li Na_102_assignsubmission_file/<essay>.txt", ""),
        ("Mo_103_assignsubmission_file/hw.py", "import util"),
    ];
    folder.zip("class.zip", &files);
    files.iter().for_each(|(name, text)| folder.write(&format!("class/week/{name}"), text));
    let marks = folder.marks_file("class.zip --feedback back.zip -o faults.csv");
    assert_eq!(
        marks[..3],
        [
            "\u{feff}student,id,bfs,astar,total,of,note",
            "'=Li Na,102,0,0,0,2,There is no program among the files: <essay>.txt.",
            "José Díaz,101,1,1,2,2,",
        ]
    );
    assert!(marks[3].starts_with("Mo,103,0,0,0,2,") && marks[3].contains("No module named 'util'"));
    assert!(folder.read("faults.csv").starts_with("\u{feff}submission,".as_bytes()));
    let pages = folder.unzip("back.zip");
    assert_eq!(
        (pages.len(), &*pages[1].0),
        (3, "José Díaz_101_assignsubmission_file/feedback.html")
    );
    assert!(pages[0].1.contains("&lt;essay&gt;.txt") && pages[1].1.contains("1 of 1"));

    assert_eq!(folder.marks_file("class --feedback pages"), marks);
    assert_eq!(folder.read("pages/José Díaz (101).html"), pages[1].1.as_bytes());
}

#[test]
fn a_canvas_resubmission_imports_its_own_files_and_entry_chooses() {
    let (folder, right) = (Folder::with(&[ONE_MOVE]), right());
    let files = [
        ("ann_LATE_1_11_search-1.py", "import util"),
        ("ann_LATE_1_12_util-2.py", &right),
        ("bob_2_13_main-1.py", &right),
        ("bob_2_14_other.py", ""),
    ];
    folder.zip("class.zip", &files);
    let ran = folder.succeed(&format!("grade class.zip {FLAGS} --feedback back.zip"));
    let rows = ran.rows();
    assert_eq!(rows[0][..4], ["ann (1)", "bfs", "1", "1"]);
    assert!(rows[2][4].contains("main.py, other.py") && ran.err.contains("--entry"), "{rows:?}");
    let names: Vec<String> = folder.unzip("back.zip").into_iter().map(|it| it.0).collect();
    assert_eq!(names, ["ann_LATE_1_11_feedback.html", "bob_2_13_feedback.html"]);
    assert_eq!(
        folder.marks_file("class.zip --entry main.py")[1..],
        ["ann,1,1,1,2,2,", "bob,2,1,1,2,2,"]
    );
}

#[test]
fn the_markers_command_gets_the_program_or_the_folder() {
    let folder = Folder::with(&[ONE_MOVE]);
    folder.zip("class.zip", &[("ann_1_11_main.sh", RIGHT), ("ann_1_12_notes.txt", "")]);
    for command in ["sh {}", "sh {}/main.sh", "env {}"] {
        assert_eq!(folder.marks_file(&format!("class.zip --run '{command}'"))[1], "ann,1,1,1,2,2,");
    }
}

#[test]
fn no_student_reads_the_download_even_if_its_folder_is_allowed() {
    let folder = Folder::with(&[ONE_MOVE]);
    let (zip, bobs) = (folder.path("class.zip"), folder.path("class/bob_2_12_search.py"));
    let reading = |path: &Path| format!("open({path:?}, 'rb'); {}", right());
    let (eve, bob) = (reading(&zip), reading(&folder.path("maze.txt")));
    folder.zip("class.zip", &[("eve_1_11_search.py", &eve), ("bob_2_12_search.py", &bob)]);
    folder.write("class/eve_1_11_search.py", &reading(&bobs));
    folder.write("class/bob_2_12_search.py", &bob);
    for download in ["class.zip", "class"] {
        let marks = folder.marks_file(&format!("{download} --allow ."));
        assert!(marks[1] == "bob,2,1,1,2,2," && marks[2].contains("PermissionError"), "{marks:?}");
    }
}

#[test]
fn gradescope_gets_a_test_for_each_run_or_the_reason_for_none() {
    let only_bfs = format!("assert 'bfs' in input(), 'not yet'; {}", right());
    let folder = Folder::with(&[ONE_MOVE, ("essay.txt", "")]);
    folder.write("submission/search.py", &only_bfs);
    let results = |submission: &str| {
        folder.succeed(&format!("grade {submission} {FLAGS} --gradescope results.json"));
        serde_json::from_slice::<Value>(&folder.read("results.json")).unwrap()
    };
    let (half, none) = (results("submission"), results("essay.txt"));
    let [bfs, astar] = [0, 1].map(|index| &half["tests"][index]);
    assert!(half["score"] == 1 && bfs["name"] == "bfs: maze.txt" && bfs["score"] == 1, "{half}");
    assert!(astar["max_score"] == 1 && astar["output"].to_string().contains("not yet"), "{half}");
    assert!(none["score"] == 0 && none["tests"][1].to_string().contains("no program"), "{none}");
}

#[test]
fn a_download_or_an_output_that_cannot_work_is_refused() {
    let folder = Folder::with(&[ONE_MOVE, ("page.zip", "<html>")]);
    folder.zip("class.zip", &[("ann_1_11_a.py", ""), ("bob_2_12_a.py", "")]);
    folder.zip("out.zip", &[("ann_1_11_a.py", ""), ("../a.py", "")]);
    let whole = folder.read("class.zip");
    fs::write(folder.path("cut.zip"), &whole[..whole.len() / 2]).unwrap();
    for (arguments, cause) in [
        ("out.zip", "outside itself"),
        ("page.zip", "is not a zip"),
        ("cut.zip", "cannot be read as a zip"),
        ("class.zip class.zip", "one at a time"),
        ("class.zip --feedback class.zip", "would be lost"),
        ("class.zip --marks marks.xlsx", ".csv"),
        ("class.zip --marks a.csv -o ./a.csv", "the same file"),
        ("class.zip --gradescope results.json", "one submission, not 2"),
    ] {
        folder.refuse(&format!("grade {arguments} {FLAGS}"), cause);
    }
    let without_python = folder.shell(&format!("PATH=/nowhere \"$0\" grade class.zip {FLAGS}"));
    assert!(without_python.status == Some(2) && without_python.err.contains("python.org"));
}

#[test]
fn a_heuristic_is_scored_by_states_and_its_link_collects_without_an_answer() {
    let starter = Folder::empty().succeed("starter python").out;
    let guessing = |h: &str| {
        starter.replace(MARKER, &format!("def heuristic(state, problem): return {h}\n{MARKER}"))
    };
    let (right, high) = (guessing("len(state[1])"), guessing("9 * len(state[1])"));
    let files = [("yarn.txt", "G.S.G\n"), ("right.py", &right), ("high.py", &high)];
    let folder = Folder::with(&[&files[..], &[("apart.txt", "S.G#G\n")]].concat());
    let grade = "grade right.py high.py --as heuristic --timeout 60 --maze";
    let rows = folder.succeed(&format!("{grade} yarn.txt --feedback .")).rows();
    assert!(rows[0][2] == "1" && rows[0][5].contains("expands"), "{rows:?}");
    assert!(rows[1][2] == "0" && rows[1][4].contains("Not admissible"), "{rows:?}");
    let page = String::from_utf8(folder.read("high.html")).unwrap();
    let link = page.split("<pre>").nth(1).unwrap().split("</pre>").next().unwrap();
    let saved = folder.succeed(&format!("convert {} --format maze", link.replace("&amp;", "&")));
    assert!(saved.out.contains("collect") && !saved.out.contains("answer"), "{}", saved.out);
    folder.refuse(&format!("{grade} apart.txt"), "cannot all be collected");
}
