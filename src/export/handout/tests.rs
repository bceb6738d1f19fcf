use super::limits::can_trace;
use super::sheets::Sheets;
use super::{add, write};
use crate::export::drawing::{Drawing, Shape as Drawn};
use crate::export::page::MARGIN;
use crate::export::writer::WriteOptions;
use crate::generate::{Generator, Recipe, lettering};
use crate::graph::{Edge, Graph, GraphParts, Node};
use crate::maze::samples::drawn;
use crate::maze::{Diagonals, Maze, Shape, slices};
use crate::problem::{OwnHeuristic, Problem};
use crate::solve::{Conventions, Solver};
use crate::teach::Language;

/// The task, and then the key.
pub(super) fn handout(solver: Solver, problem: &Problem, language: Language) -> Vec<Drawing> {
    let options = WriteOptions { solvers: vec![solver], language, ..WriteOptions::default() };
    let mut parts = [Vec::new(), Vec::new()];
    slices::finish(add(problem, None, parts.each_mut(), &options)).unwrap();
    parts.into_iter().flat_map(|blocks| Sheets::of(blocks, options.paper, None).finish()).collect()
}

/// On one line.
fn english(solver: &str, problem: &Problem) -> String {
    let pages = handout(solver.parse().unwrap(), problem, Language::default());
    Vec::from_iter(pages.iter().map(Drawing::words)).join(" ").replace(['\n', '\u{a0}'], " ")
}

/// Its h is admissible and not consistent, and the start's neighbours are not in order.
pub(super) fn bad_guess(names: [&str; 5]) -> Problem {
    let mut nodes = names.map(Node::named);
    nodes[1].h = 6.0;
    let edges = [(0, 2, 1.0), (0, 1, 1.0), (1, 3, 1.0), (2, 3, 3.0), (3, 4, 6.5), (3, 4, 9.0)]
        .map(|(from, to, cost)| Edge { from, to, cost, is_two_way: false });
    let (nodes, edges) = (nodes.into(), edges.into());
    Graph::new(GraphParts { nodes, edges, start: 0, goals: vec![4] }).unwrap().into()
}

/// Between them they need every sentence.
pub(super) fn mazes() -> Vec<Maze> {
    let recipe = Recipe::new(Generator::KRUSKAL, 3, 3, 7);
    let shaped = Shape::all().map(|shape| recipe.clone().with_shape(shape).with_mud(30));
    let others = [recipe.clone().with_weave(100), recipe.clone().with_portals(1).with_blocks(6)];
    let mut mazes: Vec<Maze> = shaped.chain(others).map(|it| it.generate().unwrap()).collect();
    for rule in Diagonals::all() {
        mazes.push(mazes[0].clone());
        mazes.last_mut().unwrap().set_diagonals(rule);
    }
    mazes
}

#[test]
fn a_chinese_handout_has_no_english_and_stays_within_its_margins() {
    let chinese = "zh-Hans".parse().unwrap();
    let long = "W".repeat(Graph::LONGEST_NAME);
    let graph = bad_guess(["起点", &long, "B", "C", "G"]);
    for problem in mazes().into_iter().map(Problem::from).chain([graph]) {
        let tree = if problem.map.graph().is_some() { "always:alphabetical" } else { "oldest" };
        let courses =
            ["", "alphabetical:cheaper", tree].map(|it| it.parse::<Conventions>().unwrap());
        let plain = Solver::all().filter(|&solver| can_trace(solver));
        for solver in plain.flat_map(|solver| courses.map(|course| solver.following(course))) {
            for page in handout(solver, &problem, chinese) {
                let words = page.words().replace("Dijkstra", "").replace('\n', " ");
                let mut latin = words.split(|c: char| !c.is_ascii_lowercase());
                assert!(latin.all(|word| word.len() < 2), "{words}");
                assert_eq!(lettering::missing_note(&words), None);
                let unscaled = page.layers.iter().filter(|layer| layer.scale == 1.0);
                for (_, shape) in unscaled.flat_map(|layer| &layer.shapes) {
                    if let Drawn::Text { text, anchor, size } = shape {
                        let end = anchor.x + size * lettering::width(text) / 2.0;
                        assert!(end < page.width - MARGIN + 0.1, "{text}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_spanish_handout_has_its_own_words_and_decimal_commas() {
    let mut maze = Recipe::new(Generator::EMPTY, 3, 3, 1).with_mud(30).generate().unwrap();
    maze.set_diagonals(Diagonals::NoCorners);
    let pages = handout(Solver::ASTAR, &maze.into(), "es".parse().unwrap());
    let words: String = pages.iter().map(Drawing::words).collect();
    for expected in ["Traza a mano: A*", "Solución: A*", "Paso", "costo 5", "h 1,41", "Ruta: A"] {
        assert!(words.contains(expected), "{expected}: {words}");
    }
}

#[test]
fn a_heading_says_in_words_how_the_search_is_tuned() {
    for (solver, heading) in [
        ("astar:oldest", "A* (ties go to the oldest)"),
        ("astar:manhattan:1.5", "A* (Manhattan distance · h multiplied by 1.5)"),
        (
            "bfs:early-goal:u.r.d.l",
            "Breadth-first search (up, right, down, left · early goal test)",
        ),
    ] {
        let pages =
            handout(solver.parse().unwrap(), &mazes()[0].clone().into(), Language::default());
        assert_eq!(pages[0].words().lines().next(), Some(&*format!("Trace by hand: {heading}")));
    }
}

#[test]
fn a_graph_has_its_rules_and_a_key_that_follows_them() {
    let problem = bad_guess(["S", "A", "B", "C", "G"]);
    for (solver, expected) in [
        ("astar", "Search from S to G."),
        ("astar", "Is h admissible?"),
        ("astar", "Route: S → B → C → G. Moves: 3. Cost: 10.5. h is admissible"),
        ("astar", "A → C (6 > 1 + 0)"),
        ("astar", "3 C 4 0 4 A (7), G (10.5) 4 A 1 6 7 G (10.5)"),
        ("astar:cheaper", "4 A 1 6 7 C (2), G (10.5) 5 C 2 0 2 G (8.5)"),
        ("astar:always", "5 C 2 0 2 G (8.5), G (10.5)"),
        ("astar:auto:2", "h = 12"),
        ("astar:auto:2", "A (12 > 7.5)"),
        ("bfs", "From S: B, A."),
        ("bfs", "1 S 0 B (1), A (1) 2 B 1 A (1), C (2)"),
        ("bfs:alphabetical", "1 S 0 A (1), B (1)"),
        ("dfs:alphabetical", "4 G 3 S, A, C, G"),
        ("ida-star", "S 0 0 0 S"),
    ] {
        let words = english(solver, &problem);
        assert!(words.contains(expected) && !words.contains("cell"), "{expected}: {words}");
    }
    assert!(!english("ucs", &problem).contains("admissible"));
    assert!(!english("dfs:alphabetical", &problem).contains("From S"));
}

#[test]
fn a_maze_goes_by_its_letters_and_its_own_h() {
    let plain = Problem::from(drawn("G../.S./...", Diagonals::Never));
    assert!(english("bfs:alphabetical", &plain).contains("1 E 0 B (1), D (1), F (1), H (1) 2 B"));
    assert!(english("dfs:alphabetical", &plain).contains("Route: E → B → A."));
    let own_h = OwnHeuristic { formula: "3 * dx".parse().ok(), ..OwnHeuristic::default() }.into();
    let words = english("astar", &Problem { own_h, ..plain });
    assert!(words.contains("1 E 0 3 3 D (1),") && words.contains("B (3 > 1)"), "{words}");
}

#[test]
fn a_search_without_an_end_and_collecting_are_refused() {
    let refusal = |solver: &str, problem: &Problem| {
        let options = WriteOptions { solvers: vec![solver.parse().unwrap()], ..Default::default() };
        slices::finish(write(problem, &options)).unwrap_err().to_string()
    };
    let problem = Problem::from(drawn("S../##G", Diagonals::Never));
    assert!(refusal("dfs:always", &problem).starts_with("dfs:always has not ended after"));
    assert!(refusal("astar", &Problem { collects: true, ..problem }).contains("--collect"));
}
