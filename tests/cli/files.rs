//! `generate` and `convert`: what they write, and what they leave alone.

use std::fs;

use mazewright::{Cell, Diagonals, Format, Maze};

use super::Folder;

const MAZE_FILE: &str = include_str!("../fixtures/version-1.maze");
const CELLS_LINK: &str = include_str!("../fixtures/version-1-cells.link");
const RECIPE_LINK: &str = include_str!("../fixtures/version-1-recipe.link");

/// Never change the fixtures: people have files and links like them.
#[test]
fn files_and_links_of_version_1_always_open_to_the_same_maze() {
    for text in [MAZE_FILE, CELLS_LINK] {
        let maze = Maze::from_bytes("fixture", text.as_bytes()).unwrap();
        let moves = |x, y| {
            let moves = maze.moves(Cell::new(x, y)).map(|(to, cost)| format!("{to}={cost:.1}"));
            moves.collect::<Vec<_>>().join(" ")
        };
        assert_eq!((maze.width(), maze.height(), maze.diagonals()), (5, 3, Diagonals::OneCorner));
        assert_eq!(maze.start(), Cell::new(0, 0));
        assert_eq!(maze.goals().collect::<Vec<_>>(), [Cell::new(4, 2), Cell::new(0, 2)]);
        assert_eq!(moves(0, 0), "0,1=1.0 1,1=12.7");
        assert_eq!(moves(1, 0), "2,0=5.0 2,1=1.4 3,2=1.0");
        assert_eq!(moves(4, 0), "4,1=1.0");
        let copy = Folder::with(&[("old", text)]).succeed("convert old --format maze").out;
        // The copy has another version, and so another checksum.
        let is_content =
            |line: &&str| !line.starts_with("mazewright-") && !line.starts_with("end ");
        assert!(copy.lines().filter(is_content).eq(MAZE_FILE.lines().filter(is_content)), "{copy}");
    }
}

#[test]
fn a_recipe_link_of_version_1_always_opens_to_the_same_maze() {
    let copy = Folder::empty().succeed(&format!("convert {RECIPE_LINK} --format maze")).out;
    let expected = "diagonals no-corners start 2,1 goal 4,2 portal 3,0-1,0 \
                    screen compare solver bfs step 3 \
                    cells 5.... 55..5 5.... walls __.|. _.__. .....";
    assert!(copy.replace('\n', " ").contains(expected), "{copy}");
}

#[test]
fn the_extension_picks_the_format_unless_a_flag_does() {
    let folder = Folder::empty();
    for format in Format::all() {
        let name = format!("maze.{}", format.extension().to_uppercase());
        folder.succeed(&format!("generate --size 4x3 --seed 1 -o {name}"));
        folder.succeed(&format!("generate --size 4x3 --seed 1 -o other.txt --format {format}"));
        assert_eq!(folder.read(&name), folder.read("other.txt"), "{format}");
    }
    for (name, start) in
        [("PNG", &b"\x89PNG"[..]), ("PDF", b"%PDF"), ("GIF", b"GIF89a"), ("TXT", b"+--")]
    {
        assert!(folder.read(&format!("maze.{name}")).starts_with(start), "{name}");
    }
}

#[test]
fn edges_list_each_move_both_ways() {
    let out = Folder::with(&[("m", "S#\n#5")])
        .succeed("convert m --format edges --diagonals squeeze")
        .out;
    assert_eq!(out, "from_x,from_y,to_x,to_y,cost\n0,0,1,1,7.07106781\n1,1,0,0,1.41421356\n");
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let folder = Folder::with(&[("kept.gif", "precious"), ("bad.txt", "S.\n.?")]);
    folder.refuse("convert bad.txt -o kept.gif", "bad.txt: line 2");
    folder.refuse("generate --solver jps -o kept.gif", "jps");
    assert_eq!(folder.read("kept.gif"), b"precious");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_permissions_and_links() {
    let script = "chmod 640 old.txt && ln -s old.txt link.txt && \"$0\" convert m -o link.txt \
                  && umask 022 && \"$0\" convert m -o new.txt \
                  && ls -l link.txt new.txt old.txt | cut -c 1-10 | sed 's/^l.*/link/' \
                  && cat old.txt";
    let ran = Folder::with(&[("old.txt", "old"), ("m", "S.G")]).shell(script);
    assert_eq!(ran.out, "link\n-rw-r--r--\n-rw-r-----\nS.G\n", "{}", ran.err);
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_a_limit_is_refused_in_little_memory() {
    let folder = Folder::with(&[
        ("huge.map", "type octile\nheight 60000\nwidth 60000\nmap\n"),
        ("huge.maze", &MAZE_FILE.replace("5x3", "60000x60000")),
        ("huge.link", &RECIPE_LINK.replace("5x3", "60000x60000")),
        ("tall.txt", &"#\n".repeat(4_000_000)),
    ]);
    fs::File::create(folder.path("long")).unwrap().set_len((256 << 20) + 1).unwrap();
    let mut header =
        png::Encoder::new(fs::File::create(folder.path("huge.png")).unwrap(), 60000, 60000)
            .write_header()
            .unwrap();
    header.write_chunk(png::chunk::IDAT, &[0; 8]).unwrap();
    drop(header);
    for name in ["huge.map", "huge.maze", "huge.link", "tall.txt", "huge.png", "long"] {
        let ran = folder.shell(&format!("ulimit -d 65536 && \"$0\" info {name}"));
        let limit = if name == "long" { "256 MiB" } else { "4096" };
        assert!(ran.status == Some(2) && ran.err.contains(limit), "{name}: {}", ran.err);
    }
}
