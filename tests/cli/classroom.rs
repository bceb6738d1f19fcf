//! `study` and `worksheet`.

use std::collections::BTreeSet;

use super::Folder;

fn rows(csv: &str) -> Vec<Vec<&str>> {
    assert_eq!(csv.lines().next(), Some("seed,solver,outcome,moves,cost,expanded"));
    csv.lines().skip(1).map(|line| line.split(',').collect()).collect()
}

#[test]
fn a_study_is_the_same_as_solving_each_seed() {
    let (folder, flags) = (Folder::empty(), "--size 7x7 --loops 9 --blocks 9 --mud 30 --start 3,3");
    let study = folder.succeed(&format!("study {flags} --seed 5 --seeds 8 --solver dfs,astar")).out;
    let mut expected = Vec::new();
    for seed in 5..13 {
        for alone in
            folder.run(&format!("solve {flags} --seed {seed} --solver dfs,astar --json")).json()
        {
            let fields = ["solver", "outcome", "moves", "cost", "expanded"]
                .map(|key| alone[key].to_string());
            expected
                .push(format!("{seed},{}", fields.join(",").replace('"', "").replace("null", "")));
        }
    }
    assert_eq!(study.lines().skip(1).collect::<Vec<_>>(), expected);
}

#[test]
fn random_ends_are_distinct_and_depend_only_on_the_seed() {
    let study = |flags| {
        Folder::empty()
            .succeed(&format!("study --generator empty --size 4x1 --random-ends {flags}"))
            .out
    };
    let (all, later) = (study("--seed 0 --seeds 900"), study("--seed 890 --seeds 10"));
    let all = rows(&all);
    assert!(all.iter().map(|row| row[0].parse::<u32>().unwrap()).eq(0..900));
    assert_eq!(all.iter().map(|row| row[3]).collect::<BTreeSet<_>>(), ["1", "2", "3"].into());
    assert_eq!(all[890..], rows(&later));
}

#[test]
fn a_study_of_a_file_draws_ends_on_that_maze() {
    let folder = Folder::empty();
    folder.succeed("generate --size 9x9 --loops 20 --mud 30 --seed 3 -o m.maze");
    let study = folder.succeed("study m.maze --seed 1 --seeds 6").out;
    let rows: Vec<Vec<&str>> = study.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!((rows.len(), &rows[0][6..]), (7, &["start_x", "start_y", "goal_x", "goal_y"][..]));
    assert_eq!(rows.iter().map(|row| &row[6..]).collect::<BTreeSet<_>>().len(), 7);
    for row in &rows[1..] {
        let ends = format!("--start {} --goal {}", row[6..8].join(","), row[8..].join(","));
        let alone = &folder.run(&format!("solve m.maze {ends} --json")).json()[0];
        assert_eq!([alone["cost"].to_string(), alone["expanded"].to_string()], row[4..6]);
    }
}

#[test]
fn a_study_goes_on_past_a_bad_maze_and_a_refusing_solver() {
    let folder = Folder::empty();
    let outcomes = |flags: &str| {
        let done = folder.succeed(&format!("study --size 9x9 --seed 1 --seeds 30 {flags}"));
        let kinds: BTreeSet<String> = rows(&done.out).iter().map(|row| row[2].into()).collect();
        (Vec::from_iter(kinds), done.err)
    };
    let (kinds, note) = outcomes("--solver jps,bfs");
    assert!(kinds == ["found", "refused"] && note.contains("thin walls"), "{kinds:?} {note}");
    let (kinds, note) = outcomes("--generator caves --goal 2,2");
    assert!(kinds == ["found", "skipped"] && note.contains("2,2"), "{kinds:?} {note}");
    let nothing = folder.run("study --seed 1 --seeds 3 --solver jps");
    assert!(nothing.out.is_empty() && nothing.err.contains("thin walls"));
}

#[test]
fn a_worksheet_passes_over_a_seed_whose_goal_is_solid() {
    let flags = "--generator obstacles --size 6x6 --seed 1 --goal 3,3 --count 12 -o sheet.pdf";
    assert!(
        Folder::empty().succeed(&format!("worksheet {flags}")).err.contains("seeds were skipped")
    );
}

#[test]
fn a_worksheet_has_a_page_for_each_maze_and_then_the_key() {
    let folder = Folder::empty();
    folder.succeed("worksheet --size 6x6 --count 5 --paper letter -o sheet.pdf");
    let pdf = String::from_utf8_lossy(&folder.read("sheet.pdf")).into_owned();
    assert!(pdf.starts_with("%PDF"));
    assert_eq!(pdf.matches("/MediaBox [0 0 612 792]").count(), 5 + 2);
}
