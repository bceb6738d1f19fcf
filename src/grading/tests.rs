//! Downloads as the sites and students make them, and transcripts as programs leave them.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::archive::{ZipError, unpack};
use super::{Download, NoProgram, RunError, Student, Transcript};
use crate::maze::slices;

const ANSWER: &str = r#"{"order": [[0,0]], "path": [[0,0]]}"#;

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each file holds its own name.
fn zip_of_names(names: &[&str]) -> Vec<u8> {
    zip_of(&names.iter().map(|name| (*name, name.as_bytes())).collect::<Vec<_>>())
}

fn read(zip: &[u8]) -> Result<Download, String> {
    slices::finish(Download::read("class.zip", zip)).map_err(|error| error.to_string())
}

/// For each student: who they are, their files, and where their page goes.
fn summary(download: &Download) -> Vec<String> {
    let line = |student: &Student| {
        let files: Vec<&str> = student.files.iter().map(|(path, _)| &**path).collect();
        format!("{}: {} -> {}", student.label(), files.join(" "), download.page_of(student))
    };
    download.students.iter().map(line).collect()
}

fn replace_all(bytes: &mut [u8], old: &[u8], new: &[u8]) {
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
}

#[test]
fn every_form_of_moodles_download_is_read() {
    let download = read(&zip_of_names(&[
        "Week 3/Ann Lee_1_assignsubmission_onlinetext_/onlinetext.html",
        "Week 3/Ann Lee_1_assignsubmission_file_/search.py",
        "Week 3/Ann Lee_1_assignsubmission_file_/lib/util.py",
        "Week 3\\Ann Lee_2_assignsubmission_file\\hw\\search.py",
        "Week 3/Bo_3_assignsubmission_file_search.py",
        "Week 3/Bo_3_assignsubmission_file_Cy_4_assignsubmission_file_a.py",
        "Week 3/Cy_4_assignsubmission_onlinetext/onlinetext.html",
        "Week 3/Di_5_assignsubmission_file/",
        "Week 3/Ed_6_assignsubmission_file/.DS_Store",
        "Week 3/grades.csv",
        "__MACOSX/Week 3/._Bo_3_assignsubmission_file_search.py",
    ]))
    .unwrap();
    assert_eq!(
        summary(&download),
        [
            "Ann Lee (1): lib/util.py search.py -> Ann Lee_1_assignsubmission_file_/feedback.html",
            "Ann Lee (2): search.py -> Ann Lee_2_assignsubmission_file/feedback.html",
            "Bo (3): Cy_4_assignsubmission_file_a.py search.py -> Bo_3_assignsubmission_file_feedback.html",
            "Cy (4):  -> Cy_4_assignsubmission_onlinetext/feedback.html",
            "Di (5):  -> Di_5_assignsubmission_file/feedback.html",
            "Ed (6):  -> Ed_6_assignsubmission_file/feedback.html",
        ]
    );
    assert!(matches!(&download.notes[..], [note] if note.ends_with("left out: grades.csv")));
}

#[test]
fn canvas_files_get_back_the_names_that_programs_import() {
    let download = read(&zip_of_names(&[
        "submissions/diaz_201_9001_search-1.py",
        "submissions/diaz_201_9003_util-2.py",
        "submissions/diaz_201_9002_util.py",
        "submissions/lina_LATE_202_9004_my_3_search (1)-1.py",
        "submissions/lina_LATE_202_9005_maze-1.txt",
        "submissions/moe_203_link.html",
    ]))
    .unwrap();
    assert_eq!(
        summary(&download),
        [
            "diaz (201): search.py util.py -> diaz_201_9001_feedback.html",
            "lina (202): maze-1.txt maze.txt my_3_search.py -> lina_LATE_202_9004_feedback.html",
            "moe (203):  -> moe_203_feedback.html",
        ]
    );
    assert!(download.students[0].files[1].1.ends_with(b"util-2.py"));
    assert!(matches!(&download.notes[..], [note] if note.contains("util.py was left out")));
}

#[test]
fn a_zip_from_no_site_has_a_student_for_each_entry_or_is_one_students() {
    let class = read(&zip_of_names(&["class/ann.py", "class/bob/a_1_2_b.py", "class/cy.py"]));
    assert_eq!(
        summary(&class.unwrap()),
        ["ann: ann.py -> ann.html", "bob: a_1_2_b.py -> bob.html", "cy: cy.py -> cy.html"]
    );
    let one = read(&zip_of_names(&["search.py", "util.py"])).unwrap();
    assert_eq!(summary(&one), ["class: search.py util.py -> class.html"]);
    assert_eq!(read(&zip_of(&[])).unwrap_err(), "class.zip has no submissions in it");
}

#[test]
fn a_name_is_read_in_utf_8_or_the_old_code_page_though_the_zip_says_neither() {
    let mut zip =
        zip_of_names(&["Jos##_1_assignsubmission_file/a", "Zo%_2_assignsubmission_file/a"]);
    replace_all(&mut zip, b"Jos##", "José".as_bytes());
    replace_all(&mut zip, b"Zo%", b"Zo\x89");
    let names: Vec<String> = read(&zip).unwrap().students.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["José", "Zoë"]);
}

#[test]
fn a_path_outside_refuses_the_download_but_in_a_students_zip_only_that_student() {
    for name in ["../a.py", "/a.py", "C:\\a.py", "a\\..\\..\\b", "A_1_assignsubmission_file_../a"] {
        let error = read(&zip_of_names(&["B_2_assignsubmission_file/a.py", name])).unwrap_err();
        assert!(error.starts_with("class.zip is refused, since it names a path outside"), "{name}");
    }
    let good = zip_of_names(&["hw/search.py", "hw/util.py", "hw/venv/a.py", "__MACOSX/hw/._a"]);
    let bad = zip_of_names(&["../search.py"]);
    let class = read(&zip_of(&[("ann_1_5_hw-1.zip", &good), ("bob_2_6_hw.zip", &bad)])).unwrap();
    assert_eq!(summary(&class)[0], "ann (1): search.py util.py -> ann_1_5_feedback.html");
    let reason = class.students[1].python_program(None).unwrap_err().to_string();
    assert!(reason.starts_with("hw.zip is refused, since it names a path outside"), "{reason}");
}

#[test]
fn a_zip_unpacks_to_no_more_than_the_limit_whatever_it_claims() {
    const SIZE: u32 = 300_007;
    let mut zip = zip_of(&[("zeros", &vec![0; SIZE as usize])]);
    let unpacked = |zip: &[u8], most: u32| slices::finish(unpack(zip, most.into()));
    assert_eq!(unpacked(&zip, SIZE).unwrap().files[0].1.len(), SIZE as usize);
    assert_eq!(unpacked(&zip, SIZE - 1), Err(ZipError::TooLarge(u64::from(SIZE) - 1)));
    replace_all(&mut zip, &SIZE.to_le_bytes(), &10_u32.to_le_bytes());
    assert!(unpacked(&zip, 1000).is_err() && unpacked(&zip, SIZE).is_err());
}

#[test]
fn the_program_is_the_starter_or_the_entry_or_the_only_one() {
    let choose = |paths: &str, entry| {
        let mut student = Student::new("Ann", "1", "");
        let text = |path: &str| if path.contains("Node") { "" } else { "void main(" };
        let files = paths.split(',').map(|path| (path.into(), text(path).as_bytes().into()));
        slices::finish(student.hand_in(files.collect()));
        (student.program(entry).map(|it| it.entry), student.python_program(entry).err())
    };
    for (paths, entry, chosen) in [
        ("hw.py,essay.pdf", None, "hw.py"),
        ("hw.py", Some("main.py"), "hw.py"),
        ("Search.PY,util.py,old/search.py", None, "Search.PY"),
        ("search (1).py,util.py", None, "search (1).py"),
        ("search (1).py,search.py", None, "search.py"),
        ("search.py,src/main.py", Some("main.py"), "search.py"),
        ("util.py,src/main.py", Some("main.py"), "src/main.py"),
        ("main (2).py,util.py", Some("main.py"), "main (2).py"),
    ] {
        assert_eq!(choose(paths, entry), (Ok(chosen.into()), None), "{paths}");
    }
    assert_eq!(
        choose("Main.java,Node.java", None),
        (Ok("Main.java".into()), Some(NoProgram::Java))
    );
    assert_eq!(choose("a.py,b.py", None).0, Err(NoProgram::Several("a.py, b.py".into())));
    assert_eq!(choose("hw.ipynb", None).0, Err(NoProgram::OnlyOtherFiles("hw.ipynb".into())));
}

#[test]
fn the_prints_are_the_output_without_the_answer() {
    for (before, after, prints) in [
        ("\n", "\n", ""),
        ("one\n\n", "\n", "one\n"),
        ("one\r\n\r\n\r\n", "\r\ntwo", "one\n\ntwo"),
        ("unended\n", "\ntwo\n", "unended\ntwo\n"),
    ] {
        let output = format!("{before}{ANSWER}{after}").into();
        let transcript = Transcript { ending: Ok(0), output, errors: Vec::new() };
        assert_eq!((&*transcript.prints(), transcript.answer().is_ok()), (prints, true));
    }
    let stopped = Transcript { output: b"one\n\n".into(), ..RunError::Interrupted.into() };
    assert_eq!((&*stopped.prints(), stopped.answer()), ("one\n\n", Err(RunError::Interrupted)));
}
