//! Corridors that a pencil fits, and answers in a file of their own.

use std::fs;

use super::Folder;

fn pages(folder: &Folder, name: &str) -> usize {
    String::from_utf8_lossy(&folder.read(name)).matches("/MediaBox").count()
}

fn size(folder: &Folder, flags: &str) -> [u64; 2] {
    let report = folder.succeed(&format!("info {flags} --json")).json().remove(0);
    ["width", "height"].map(|side| report[side].as_u64().unwrap())
}

#[test]
fn the_corridor_chooses_a_size_only_where_none_is_given() {
    let folder = Folder::empty();
    for recipe in ["--mask-text Charlotte", "--shape hex"] {
        let [narrow, usual, wide] =
            [3, 5, 8].map(|width| size(&folder, &format!("{recipe} --corridor {width}"))[0]);
        assert!(narrow > usual && usual > wide, "{recipe}");
        assert_eq!(size(&folder, &format!("{recipe} --corridor 8 --size 99x20")), [99, 20]);
    }
    assert_eq!(size(&folder, "--mask-text Mia"), size(&folder, "--mask-text Mia --corridor 5mm"));
    assert!(folder.succeed("info --size 9x9 --corridor 8").err.contains("only without --size"));
    assert!(folder.succeed("info --mask-text Charlotte").err.contains("CHAR- / LOTTE"));
    assert!(folder.succeed("info --mask-text 王小明").err.contains("may be as narrow as"));
    for bad in ["0", "-1", "21", "NaN", "wide"] {
        folder.refuse(&format!("info --corridor {bad}"), "from 0.01 to 20 mm");
    }
    folder.refuse("worksheet --book 4-6 --mask-text ก -o a.pdf", "--mask-text: the font lacks");
}

#[test]
fn a_name_is_the_same_maze_when_it_is_printed_from_its_file() {
    let (folder, recipe) = (Folder::empty(), "generate --mask-text Nguyễn --seed 1");
    let page = "--title Hi --paper letter --cat-and-fish";
    folder.succeed(&format!("{recipe} -o name.maze"));
    folder.succeed(&format!("{recipe} {page} -o direct.pdf"));
    folder.succeed(&format!("convert name.maze {page} -o stored.pdf"));
    assert!(folder.read("direct.pdf") == folder.read("stored.pdf"));
}

#[test]
fn a_refusal_of_narrow_corridors_names_the_flag_that_allows_them() {
    let folder = Folder::empty();
    for book in ["--size 100x100 --count 2", "--book adults --per-page 6 --count 4"] {
        let command = format!("worksheet {book} --seed 1 -o a.pdf");
        folder.refuse(&command, "mm wide");
        let refusal = folder.run(&command).err;
        folder.succeed(&format!("{command} {}", &refusal[refusal.find("--corridor").unwrap()..]));
    }
    assert!(folder.succeed("generate --size 100x100 -o a.pdf").err.contains("1.6 mm wide"));
}

#[test]
fn answers_go_in_a_file_of_their_own() {
    let folder = Folder::empty();
    for (command, expected) in [
        ("worksheet --size 6x6 --count 5", [5, 2]),
        ("handout --size 3x3 --solver bfs,dfs,astar --language es", [3, 3]),
    ] {
        folder.succeed(&format!("{command} -o tasks.pdf --answers key.pdf"));
        assert_eq!(["tasks.pdf", "key.pdf"].map(|name| pages(&folder, name)), expected);
    }
}

#[test]
fn the_name_of_each_file_of_a_handout_gives_its_format() {
    let folder = Folder::with(&[("maze.txt", "S.G")]);
    let is_html = |name| folder.read(name).starts_with(b"<!doctype html>");
    let apart = folder.succeed("handout maze.txt -o task.HTM --answers key.pdf");
    assert!(is_html("task.HTM") && pages(&folder, "key.pdf") == 1 && !apart.err.contains("keys"));
    folder.succeed("handout maze.txt -o task.pdf --answers key.html");
    assert!(is_html("key.html") && pages(&folder, "task.pdf") == 1);
    assert!(folder.succeed("handout maze.txt -o alone.html").err.contains("has no keys"));
    assert_eq!(folder.read("alone.html"), folder.read("task.HTM"));
    folder.refuse("worksheet --size 6x6 --count 1 -o book.html", "a worksheet is a .pdf");
}

#[test]
fn neither_file_replaces_the_other_or_an_input() {
    let folder = Folder::with(&[("maze.pdf", "S.G"), ("old.pdf", "old")]);
    fs::create_dir(folder.path("sub")).unwrap();
    fs::hard_link(folder.path("old.pdf"), folder.path("hard.pdf")).unwrap();
    for (files, cause) in [
        ("-o new.pdf --answers sub/../new.pdf", "same file as -o"),
        ("-o old.pdf --answers hard.pdf", "same file as -o"),
        ("-o - --answers -", "same file as -o"),
        ("-o old.pdf --answers maze.pdf", "same file as an input"),
        ("-o maze.pdf --answers old.pdf", "same file as an input"),
        ("-o old.pdf --answers key.png", "--answers key.png"),
        ("-o old.pdf --answers missing/key.pdf", "cannot write missing/key.pdf"),
        ("-o missing/new.pdf --answers old.pdf", "cannot write missing/new.pdf"),
    ] {
        folder.refuse(&format!("handout maze.pdf {files}"), cause);
    }
    #[cfg(unix)]
    for script in [
        "ln -s new.pdf soft.pdf && \"$0\" handout maze.pdf -o new.pdf --answers soft.pdf",
        "\"$0\" handout maze.pdf -o - --answers old.pdf >> old.pdf",
    ] {
        assert!(folder.shell(script).err.contains("same file as -o"), "{script}");
    }
    assert!(folder.read("old.pdf") == b"old" && folder.read("maze.pdf") == b"S.G");
    assert!(!folder.path("new.pdf").exists());
}
