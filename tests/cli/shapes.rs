//! `--shape` and `--mask`.

use crate::Folder;

#[test]
fn every_shape_is_saved_solved_drawn_and_studied() {
    let folder = Folder::empty();
    for recipe in ["hex --size 7x5", "triangle --size 9x4", "polar --size 4", "hex --mask star"] {
        let shape = recipe.split(' ').next().unwrap();
        let recipe = format!("--seed 1 --shape {recipe}");
        folder.succeed(&format!("generate {recipe} -o kept.maze"));
        assert_eq!(folder.succeed("info kept.maze --json").json()[0]["shape"], shape);
        let solved = folder.succeed("solve kept.maze --json").json();
        let study = folder.succeed(&format!("study {recipe} --seeds 1")).out;
        assert!(study.contains(&format!("1,astar,found,{},", solved[0]["moves"])), "{study}");
        for (name, start) in [("a.svg", "<?xml"), ("a.pdf", "%PDF"), ("a.gif", "GIF89a")] {
            folder.succeed(&format!("convert kept.maze --solution -o {name}"));
            assert!(folder.read(name).starts_with(start.as_bytes()), "{name} of {recipe}");
        }
        folder.succeed(&format!("worksheet {recipe} --count 2 -o sheet.pdf"));
    }
}

#[test]
fn what_cannot_work_on_a_shape_is_refused_with_the_reason() {
    let folder = Folder::with(&[("notes.txt", "hello")]);
    for (arguments, naming) in [
        ("generate --shape octagon", "triangle"),
        ("generate --shape hex", "only square"),
        ("info --shape hex --generator caves", "square grid"),
        ("info --mask heart --generator eller", "no mask"),
        ("info --mask hart", "heart"),
        ("info --mask notes.txt", "PNG or JPEG"),
        ("info --mask ring --start 0,0", "outside the mask"),
        ("info --shape polar --size 2049", "2048 rings"),
        ("info --shape polar --size 4 --goal 6,1", "below 6"),
        ("info --size 9", "WxH"),
        ("solve --shape hex --solver jps", "square grid"),
        ("study --shape polar --seeds 2 --diagonals squeeze", "square grid"),
    ] {
        folder.refuse(arguments, naming);
    }
}
