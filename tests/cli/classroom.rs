//! `study` and `worksheet`.

use std::collections::BTreeSet;

use super::*;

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
fn a_worksheet_has_a_page_for_each_maze_and_then_the_key() {
    let folder = Folder::empty();
    folder.succeed("worksheet --size 6x6 --count 5 --paper letter -o sheet.pdf");
    let pdf = String::from_utf8_lossy(&folder.read("sheet.pdf")).into_owned();
    assert!(pdf.starts_with("%PDF"));
    assert_eq!(pdf.matches("/MediaBox [0 0 612 792]").count(), 5 + 2);
}
