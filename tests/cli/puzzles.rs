//! Weaves, difficulty, text masks and books.

use std::fs;

use serde_json::Value;

use super::Folder;

fn info(folder: &Folder, flags: &str) -> Value {
    folder.succeed(&format!("info {flags} --json")).json().remove(0)
}

#[test]
fn the_seed_that_a_difficulty_chose_is_reported_and_gives_that_maze() {
    let (folder, flags) = (Folder::empty(), "--size 12x12 --loops 5 --ends farthest");
    let chosen = folder.succeed(&format!("generate {flags} --seed 5 --difficulty 5"));
    let seed = chosen.err.split_whitespace().last().unwrap();
    assert_eq!(folder.succeed(&format!("generate {flags} --seed {seed}")).out, chosen.out);
    let score = |level| info(&folder, &format!("{flags} --seed 5 --difficulty {level}"));
    assert!(score(1)["difficulty"].as_u64() < score(5)["difficulty"].as_u64());
}

#[test]
fn farthest_ends_apply_to_a_file_and_give_way_to_an_end_that_is_named() {
    let folder = Folder::with(&[("row.txt", "..SG...\n")]);
    for (flags, ends) in [("", [0, 6]), ("--start 5,0", [5, 0]), ("--goal 1,0", [6, 1])] {
        let report = info(&folder, &format!("row.txt --ends farthest {flags}"));
        assert_eq!([&report["start"][0], &report["goals"][0][0]], ends, "{flags}");
    }
}

#[test]
fn a_weave_takes_a_generator_that_can_make_one_unless_another_is_named() {
    let folder = Folder::empty();
    assert!(folder.succeed("generate --weave 50 -o m.maze").err.contains("backtracker"));
    assert!(info(&folder, "m.maze")["tunnels"].as_u64() > Some(0));
    folder.refuse("generate --weave 50 --generator walk-jump", "--weave: walk-jump");
}

#[test]
fn a_text_mask_sizes_the_maze_and_a_file_wins_over_a_new_outline() {
    let folder = Folder::empty();
    let report = info(&folder, "--mask-text 2027");
    assert!(report["width"].as_u64() > report["height"].as_u64());
    assert!(folder.succeed("info --mask-text Alexandra --size 20x8").err.contains("lose letters"));
    fs::write(folder.path("cat"), b"P1 1 1 1").unwrap();
    assert_eq!(info(&folder, "--mask cat --size 30x10")["cells"], 300);
    assert_eq!(info(&folder, "--mask cat --keep-proportions --size 30x10")["cells"], 100);
}

#[test]
fn a_ready_made_book_is_one_flag_and_takes_another_layout() {
    let folder = Folder::empty();
    let pages = |flags| {
        folder.succeed(&format!("worksheet --book {flags} -o book.pdf"));
        String::from_utf8_lossy(&folder.read("book.pdf")).matches("/MediaBox").count()
    };
    assert_eq!([pages("4-6"), pages("7-10 --per-page 2"), pages("ADULTS --count 1")], [15, 9, 2]);
}

#[test]
fn no_printed_puzzle_lacks_a_route() {
    let (folder, blocked) = (Folder::with(&[("own", "S#G")]), "--size 4x4 --blocks 14 --seed 1");
    for command in ["worksheet --count 2", "generate", "handout"] {
        folder.refuse(&format!("{command} {blocked} -o a.pdf"), "no route");
    }
    folder.refuse(&format!("generate {blocked} -o a.svg"), "no route");
    folder.refuse(&format!("generate {blocked} -o a.png"), "no route");
    folder.refuse("convert own -o a.pdf", "no route");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    for no_puzzle in [
        "convert own -o a.png",
        "handout own -o a.pdf",
        &format!("generate {blocked} --solution -o a.pdf"),
    ] {
        assert!(folder.succeed(no_puzzle).err.contains("no route"), "{no_puzzle}");
    }
}

#[test]
fn bad_puzzles_are_refused_with_the_cause() {
    let folder = Folder::empty();
    for (arguments, naming) in [
        ("generate --difficulty 6", "1 to 5"),
        ("generate --difficulty 1-5", "only a worksheet"),
        ("generate --size 3x3 --blocks 8 --difficulty 2", "--difficulty: none of the 25"),
        ("generate --weave 101", "--weave is a percentage"),
        ("generate --weave 9 --shape hex", "needs a square grid"),
        ("generate --ends nearest", "farthest"),
        ("generate --mask-text ก", "--mask-text: the font lacks"),
        ("study --seeds 3 --difficulty 2", "--difficulty"),
        ("worksheet --count 2 --difficulty 5-1 -o a.pdf", "rises"),
        ("worksheet --count 2 --per-page 3 -o a.pdf", "1, 2, 4 or 6"),
        ("worksheet --count 2 --language fr -o a.pdf", "zh-Hans"),
        ("worksheet --count 2 --base-url example.org -o a.pdf", "https://"),
        ("worksheet --book 5 -o a.pdf", "4-6, 7-10, adults"),
        ("worksheet --book adults --size 9x9 -o a.pdf", "takes no --size"),
    ] {
        folder.refuse(arguments, naming);
    }
}
