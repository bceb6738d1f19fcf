use super::limits::can_trace;
use super::tests::{bad_guess, handout, mazes};
use super::write;
use crate::export::drawing::Drawing;
use crate::export::writer::{HandoutFormat, WriteOptions};
use crate::maze::samples::drawn;
use crate::maze::{Diagonals, slices};
use crate::problem::Problem;
use crate::solve::Solver;
use crate::teach::Language;

fn options(solver: &str) -> WriteOptions {
    WriteOptions {
        solvers: vec![solver.parse().unwrap()],
        answers_apart: true,
        handout_formats: [HandoutFormat::Html; 2],
        ..WriteOptions::default()
    }
}

/// The task, and then the key if that is apart.
fn pages(problem: &Problem, options: &WriteOptions) -> [String; 2] {
    // The game writes a handout on another thread.
    fn sendable<T: Send>(job: T) -> T {
        job
    }
    let written = slices::finish(sendable(write(problem, options))).unwrap();
    [written.bytes, written.answers.unwrap_or_default()].map(|it| String::from_utf8(it).unwrap())
}

/// The cells of each row of the table whose caption begins so.
fn rows<'a>(page: &'a str, caption: &str) -> Vec<Vec<&'a str>> {
    let (_, table) = page.split_once(&format!("<caption>{caption}")).unwrap();
    let lines = table.split_once("</table>").unwrap().0.lines();
    let rows = lines.filter_map(|line| line.strip_prefix("<tr><th scope=\"row\">"));
    rows.map(|row| row.split("<td>").collect()).collect()
}

fn name_in(header: &str) -> &str {
    header.split(' ').next().unwrap()
}

/// Each neighbour in a row of the table in words, and the cost of the move.
fn moves_in<'a>(row: &[&'a str]) -> Vec<(&'a str, f64)> {
    let moves = row.last().unwrap().split(", ").filter_map(|it| it.split_once(" (cost "));
    moves.map(|(name, cost)| (name, cost.trim_end_matches(')').parse().unwrap())).collect()
}

fn problems() -> impl Iterator<Item = Problem> {
    mazes().into_iter().map(Problem::from).chain([bad_guess(["S", "A", "B", "C", "G"])])
}

#[test]
fn the_table_in_words_has_the_real_moves_costs_and_h() {
    for problem in problems() {
        let ([task, _], map) = (pages(&problem, &options("astar")), &problem.map);
        let (rows, places) = (rows(&task, "The "), Vec::from_iter(map.places()));
        assert_eq!(rows.len(), places.len());
        let place_of = |name| places[rows.iter().position(|it| name_in(it[0]) == name).unwrap()];
        let rounded = |amount: f64| (amount * 100.0).round() / 100.0;
        for (row, &place) in rows.iter().zip(&places) {
            let listed = moves_in(row).into_iter().map(|(name, cost)| (place_of(name), cost));
            let real = map.moves(place).map(|(to, cost)| (to, rounded(cost)));
            assert_eq!(Vec::from_iter(listed), Vec::from_iter(real), "{row:?}");
            assert_eq!(row[1].parse(), Ok(rounded(problem.guesses()(place))), "{row:?}");
            assert_eq!(row[0].contains("start"), place == map.start());
            assert_eq!(row[0].contains("goal"), map.is_goal(place));
        }
    }
}

#[test]
fn a_depth_first_search_of_the_table_in_words_gives_the_key() {
    let open = Problem::from(drawn("G.../..S./....", Diagonals::NoCorners));
    let usual = problems().flat_map(|it| [(it.clone(), "dfs"), (it, "dfs:alphabetical")]);
    for (problem, solver) in usual.chain([(open, "dfs:d.l.u.r")]) {
        let [task, key] = pages(&problem, &options(solver));
        let table = rows(&task, "The ");
        let row_of = |name: &str| table.iter().find(|row| name_in(row[0]) == name).unwrap();
        let start = name_in(table.iter().find(|row| row[0].contains("start")).unwrap()[0]);
        let (mut stack, mut entered) = (vec![start], vec![start]);
        while let Some(top) = stack.last().map(|it| row_of(it)).filter(|it| !it[0].contains("goal"))
        {
            match moves_in(top).into_iter().find(|(next, _)| !entered.contains(next)) {
                Some((next, _)) => {
                    stack.push(next);
                    entered.push(next);
                }
                None => stack.truncate(stack.len() - 1),
            }
        }
        let keyed = Vec::from_iter(rows(&key, "The right steps").iter().map(|row| row[1]));
        assert_eq!(entered, keyed, "{solver}");
    }
}

#[test]
fn the_key_has_the_rows_of_the_pdf() {
    let problem = bad_guess(["S", "A", "B", "C", "G"]);
    for solver in Solver::all().filter(|&solver| can_trace(solver)) {
        let [_, key] = pages(&problem, &options(solver.name()));
        let steps = rows(&key, "The right steps").concat().join("\n");
        let printed = handout(solver, &problem, Language::default());
        let printed = printed.last().map(Drawing::words).unwrap();
        assert!(steps.starts_with("1\n") && printed.trim_end().ends_with(&steps), "{printed}");
    }
}

#[test]
fn a_task_gives_nothing_of_its_key_away() {
    let problem = bad_guess(["S", "A", "B", "C", "G"]);
    let [task, key] = pages(&problem, &options("astar"));
    let [both, _] = pages(&problem, &WriteOptions { answers_apart: false, ..options("astar") });
    // The last is the colour of a route.
    for answer in ["Route:", "h is admissible", "The right steps", "#d5321e"] {
        assert!(!task.contains(answer) && key.contains(answer), "{answer}");
        assert!(both.find(answer) > both.rfind("<textarea"), "{answer}");
    }
    assert_eq!((rows(&key, "The right steps").len(), rows(&task, "Your steps").len()), (5, 15));
}

#[test]
fn titles_and_names_stay_text() {
    let problem = bad_guess(["<b>", "\"><i>", "&lt;", "</svg>", "<!--"]);
    let title = Some("</title><script>\u{0}".into());
    for page in pages(&problem, &WriteOptions { title, ..options("astar") }) {
        for markup in ["<b>", "<i>", "<script", "<!--", "\u{0}"] {
            assert!(!page.contains(markup), "{markup}");
        }
        assert_eq!(["</title>", "</svg>"].map(|end| page.matches(end).count()), [1, 1]);
        assert_eq!(rows(&page, "The graph")[2][0], "&amp;lt;");
    }
}
