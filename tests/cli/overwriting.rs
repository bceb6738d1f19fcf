//! `-o` that names a file which the command reads.

use super::*;

const SHEET: &str = "0,1\n0,0\n";

#[test]
fn the_input_is_not_lost_under_any_name() {
    let folder = Folder::with(&[("in.csv", SHEET)]);
    fs::create_dir(folder.path("sub")).unwrap();
    fs::hard_link(folder.path("in.csv"), folder.path("hard.csv")).unwrap();
    for output in ["in.csv", "./in.csv", "sub/../in.csv", "hard.csv", "in.csv --format png"] {
        folder.refuse(&format!("convert in.csv -o {output}"), "same file as the input");
    }
    #[cfg(unix)]
    for script in [
        "ln -s in.csv soft.csv && \"$0\" convert in.csv -o soft.csv",
        "\"$0\" convert soft.csv -o in.csv",
        "\"$0\" convert - -o in.csv < in.csv",
    ] {
        let ran = folder.shell(script);
        assert!(ran.status == Some(2) && ran.err.contains("same file"), "{script}: {}", ran.err);
    }
    assert_eq!(folder.read("in.csv"), SHEET.as_bytes());
}

#[test]
fn a_picture_or_mask_is_never_written_over() {
    let folder = Folder::empty();
    folder.succeed("generate --generator caves --seed 1 -o cat.png");
    let cat = folder.read("cat.png");
    fs::write(folder.path("cat"), &cat).unwrap();
    folder.refuse("generate --mask cat.png -o ./cat.png", "same file as --mask");
    folder.refuse("worksheet --count 1 --mask cat -o cat", "same file as --mask");
    folder.refuse("convert cat.png -o cat.png", "picture would be lost");
    folder.refuse("convert cat.png --format maze -o cat.png", "picture would be lost");
    assert!(folder.read("cat.png") == cat && folder.read("cat") == cat);

    // An outline's name is not a file's.
    fs::write(folder.path("heart"), "old").unwrap();
    folder.succeed("generate --mask heart --format svg -o heart");
}

#[test]
fn a_file_is_rewritten_in_place_only_if_it_loses_nothing() {
    let folder = Folder::with(&[("in.csv", SHEET), ("mud.txt", "S5.\n..G")]);
    for name in ["a.maze", "a.link", "a.txt", "a.map"] {
        folder.succeed(&format!("generate --size 4x4 --seed 1 -o {name}"));
        folder.succeed(&format!("convert {name} --goal 3,3 --goal 1,1 -o {name}"));
    }
    assert_eq!(folder.succeed("info a.maze --json").json()[0]["goals"][1], Value::from([1, 1]));
    folder.succeed("convert in.csv --format text -o in.csv");
    folder.refuse("convert a.maze --format text -o a.maze", "same maze");
    folder.refuse("convert mud.txt --format map -o mud.txt", "same maze");
    folder.refuse("convert mud.txt --start 1,0 -o mud.txt", "same maze");
}
