//! What is said of mazes, levels and searches, and when.

use bevy::input::ButtonState;
use bevy_egui::egui::accesskit::Role;

use super::listener::Listener;
use super::{Game, recipe};
use crate::document::WORLDS;
use crate::game::actors::Sight;
use crate::game::generation::MakeGraph;
use crate::game::player::{key_for, way_towards};
use crate::game::prelude::*;
use crate::game::screens::adventure::{AdventureAction, LevelId, PlayLevel, Playthrough};
use crate::game::screens::compare::Predict;
use crate::game::screens::play::PlaySettings;
use crate::game::view::Sound;

const FORK: &str = "S...#/#.#.#/#.#.G";

#[derive(Resource, Default)]
struct Sounds(Vec<Sound>);

fn in_level(name: &str) -> Listener {
    let place =
        |world: usize| Some((world, WORLDS[world].levels.iter().position(|it| it.name == name)?));
    let (world, index) = (0..WORLDS.len()).find_map(place).unwrap();
    let mut game = Game::new();
    game.act(PlayLevel(LevelId::World(world, index))).until_playable();
    Listener::to(game)
}

#[test]
fn a_walk_is_told_at_each_stop_with_sounds_for_walls_and_junctions() {
    let mut game = Game::on_tiles(FORK);
    game.app
        .init_resource::<Sounds>()
        .add_observer(|sound: On<Sound>, mut all: ResMut<Sounds>| all.0.push(*sound));
    let mut listener = Listener::to(game);
    listener.hears("0,0, start. Open: right 3. Goal: right 4, down 2.");
    assert_eq!(
        listener.press("Right").heard(),
        "1,0. Open: right 2, left 1, down 2. Goal: right 3, down 2."
    );
    assert_eq!(listener.press("Up Up").sayings(), ["Wall.", "Wall."]);
    assert_eq!(listener.press("Shift+Up Shift+Left Shift+Down").sayings()[2], "0,1, solid.");
    assert_eq!(listener.game.player_cell(), Cell::new(1, 0));
    listener.press("h").settle().hears("Hint: right, right, down, down, right.");
    listener.press("Right Right Down Down").sayings();
    assert!(listener.press("Right").heard().starts_with("You reached the goal"));
    assert_eq!(listener.game.get::<Sounds>().0, [Sound::Junction, Sound::Bump, Sound::Bump]);
}

#[test]
fn the_key_that_is_named_for_a_way_takes_that_way_on_every_shape() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle, Shape::Polar] {
        for (generator, seed) in [("prim", 1), ("backtracker", 2), ("empty", 3)] {
            let maze = Recipe { shape, ..recipe(generator, 8, 8, seed) }.generate().unwrap();
            for cell in maze.grid().ids() {
                for way in maze.ways_out(cell) {
                    let key = key_for(&maze, cell, way);
                    assert_eq!(
                        way_towards(&maze, cell, key),
                        Some(way),
                        "{shape} {generator} {cell}"
                    );
                }
            }
        }
    }
}

#[test]
fn nothing_is_said_while_a_key_is_held_or_a_search_runs() {
    let mut listener = Listener::to(Game::carved(recipe("empty", 40, 2, 1)));
    listener.set_key("Right", ButtonState::Pressed);
    listener.wait(0.4).sayings();
    assert_eq!(listener.wait(2.0).heard(), "");
    listener.set_key("Right", ButtonState::Released);
    let stop = listener.wait(0.6).game.player_cell();
    assert!(
        stop.x > 15
            && matches!(&listener.sayings()[..], [one] if one.starts_with(&format!("{stop}. ")))
    );

    listener.game.carve(recipe("prim", 30, 20, 1));
    assert_eq!(listener.wait(3.0).sayings().len(), 1);
    listener.game.finish().compare("dfs,astar");
    listener.wait(0.4).sayings();
    assert_eq!(listener.wait(2.0).heard(), "");
    assert!(listener.game.timeline().step() > 30);
}

#[test]
fn fog_hides_from_speech_what_it_hides_from_sight() {
    let mut game = Game::on_tiles(FORK);
    game.set(|it: &mut PlaySettings| it.fog = true).settle();
    let mut listener = Listener::to(game);
    listener.sayings();
    assert_eq!(
        listener.press("Shift+Right").heard(),
        "1,0. Open: right 2, left 1, down 1 into fog."
    );
    assert_eq!(listener.press("Shift+Down").heard(), "1,1, in fog.");
    assert_eq!(listener.press("End").heard(), "4,2, goal, in fog.");
    assert_eq!(listener.press("o").heard(), "No search is shown.");
    assert!(listener.nodes().iter().all(|(_, node)| node.role() != Role::Table));
}

#[test]
fn a_dog_steps_where_it_was_said_to_and_in_the_dark_is_only_eyes() {
    let mut listener = in_level("clever-dog");
    let said = listener.heard();
    let next = said.split(", to ").nth(1).unwrap().split('.').next().unwrap();
    listener.game.act(AdventureAction::Wait);
    listener.wait(0.4).hears(&format!("dog at {next}, "));
    listener.game.act(AdventureAction::TogglePlans);
    assert!(!listener.press("i").heard().contains("will step"));

    let mut listener = in_level("glowing-eyes");
    let (game, sight) = (listener.game.one::<Playthrough>(), listener.game.one::<Sight>());
    assert!(game.level.dogs(&game.now()).all(|(_, cell)| !sight.has_seen(cell)));
    let yarn_seen = game.level.pieces().yarn().filter(|&cell| sight.has_seen(cell)).count();
    listener.sayings();
    let said = listener.press("i").heard();
    assert!(
        said.contains("Eyes glow at") && !said.contains("dog at") && !said.contains("dog is at"),
        "{said}"
    );
    assert_eq!(said.matches(": yarn.").count(), yarn_seen);
}

#[test]
fn each_step_is_a_sentence_and_the_open_list_a_table() {
    let mut game = Game::on_tiles(FORK);
    game.compare("dfs,astar").act(Playback::Seek(0));
    let mut listener = Listener::to(game);
    listener.sayings();
    assert_eq!(
        listener.press("PageDown").heard(),
        "DFS began at 0,0. A* took 0,0, f 6; opened 1,0."
    );
    assert_eq!(
        listener.press("PageDown").heard(),
        "DFS went to 1,0. A* took 1,0, f 6; opened 2,0 and 1,1."
    );
    let table = listener.table("A*: open list, 2 of 2");
    assert_eq!(table[0], ["Cell", "g", "h", "f", "Reached from"]);
    assert!(table.contains(&["1,1", "2", "4", "6", "1,0"].map(String::from).into()));
    assert_eq!(listener.table("A*: counts")[1], ["cells expanded", "2"]);
    listener.press("Shift+F2").hears("Step 2. DFS went to 1,0. Its stack, top first: 1,0; 0,0.");
    listener.press("Right Down").hears("A*: open, g 2 + h 4 = f 6.");
}

#[test]
fn the_steps_that_are_told_add_up_to_the_search() {
    let mut game = Game::carved(recipe("prim", 7, 5, 3).with_loops(30).with_mud(30));
    for solver in ["bfs", "dijkstra", "astar", "greedy", "bi-bfs"] {
        game.compare(solver);
        let mut opened = 0;
        for step in 1..=game.searches().runs[0].trace.len() {
            let run = &game.act(Playback::Seek(step)).searches().runs[0];
            let sentence = run.step_in_words("It").unwrap();
            let clause = sentence.split("; ").find_map(|clause| clause.strip_prefix("opened "));
            opened += clause
                .filter(|it| !it.starts_with("nothing"))
                .map_or(0, |it| it.replace(" and ", ", ").split(", ").count());
        }
        let trace = &game.searches().runs[0].trace;
        let reached = [Side::Main, Side::Second]
            .map(|side| (0..35).filter_map(|cell| trace.facts_on(side, cell)?.parent).count());
        assert_eq!(opened, reached.iter().sum::<usize>(), "{solver}");
    }
}

#[test]
fn predict_does_not_give_its_answer_away_and_a_graph_is_explored_by_its_edges() {
    let mut game = Game::new();
    game.compare("astar").act(MakeGraph::Example("romania".parse().unwrap())).settle();
    game.prefer(|it| it.compared = vec![Solver::ASTAR]).settle().act(Playback::Seek(1));
    let mut listener = Listener::to(game);
    let waiting = |listener: &Listener| -> Vec<String> {
        listener.table("A*: open list").into_iter().skip(1).map(|row| row[0].clone()).collect()
    };
    assert_eq!(waiting(&listener), ["Sibiu", "Timisoara", "Zerind"]);
    listener.game.act(Predict::Toggle);
    let map = listener.settle().game.board().map();
    let by_number: Vec<_> = map
        .places()
        .map(|it| map.name(it))
        .filter(|it| ["Sibiu", "Timisoara", "Zerind"].contains(&&**it))
        .collect();
    assert_eq!(waiting(&listener), by_number);
    let said = listener.press("i").heard();
    assert!(
        ["Arad, start. Edges: ", "Sibiu 140", "h 366."].iter().all(|it| said.contains(it)),
        "{said}"
    );
}
