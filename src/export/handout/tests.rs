use super::{Exercise, can_trace, pages};
use crate::export::drawing::{Drawing, Shape as Drawn};
use crate::export::page::MARGIN;
use crate::export::writer::WriteOptions;
use crate::generate::{Generator, Recipe, lettering};
use crate::maze::{Diagonals, Maze, Shape, slices};
use crate::solve::Solver;
use crate::teach::Language;

/// The task, and then the key.
fn handout(solver: Solver, maze: &Maze, language: Language) -> Vec<Drawing> {
    let exercises = [slices::finish(Exercise::new(solver, maze, language)).unwrap()];
    let part = |is_key| slices::finish(pages(&exercises, is_key, &WriteOptions::default()));
    [false, true].into_iter().flat_map(part).collect()
}

/// Between them they need every sentence.
fn mazes() -> Vec<Maze> {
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
    for maze in mazes() {
        for solver in Solver::all().filter(|&solver| can_trace(solver)) {
            for page in handout(solver, &maze, chinese) {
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
    let pages = handout(Solver::ASTAR, &maze, "es".parse().unwrap());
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
        let pages = handout(solver.parse().unwrap(), &mazes()[0], Language::default());
        assert_eq!(pages[0].words().lines().next(), Some(&*format!("Trace by hand: {heading}")));
    }
}
