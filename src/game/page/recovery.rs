//! After a panic or a lost WebGL context the game can do nothing more. So it tells the page
//! beforehand what to say, and how to bring the maze back after a reload.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::game::action::{Action, ActionQueue};
use crate::game::arcade::{Challenge, LEVELS};
use crate::game::board::{MovedEnds, Source, Stamp};
use crate::game::files::by_name;
use crate::game::mode::Screen;
use crate::game::notices::Notices;
use crate::game::scene::Scene;
use crate::game::storage::{Belongings, KeptMaze, StoredRecipe};
use crate::game::words::{Language, t};
use crate::maze::Cell;

#[wasm_bindgen(js_namespace = mazewright)]
extern "C" {
    fn set_words(json: &str);
    fn set_recovery(json: &str);
    fn take_recovery() -> Option<String>;
    fn offer_reload();
}

pub(super) fn plugin(app: &mut App) {
    let report_exit = |exits: MessageReader<AppExit>| _ = (!exits.is_empty()).then(offer_reload);
    app.add_systems(PostStartup, recover).add_systems(Last, (tell_words, prepare, report_exit));
}

#[derive(Serialize, Deserialize)]
struct Recovery {
    maze: Subject,
    #[serde(with = "by_name")]
    screen: Screen,
}

#[derive(Serialize, Deserialize)]
enum Subject {
    /// Whole, since the store may have had no room for it.
    Kept(KeptMaze),
    Generated {
        recipe: StoredRecipe,
        seed: u64,
        #[serde(with = "by_name::optional")]
        start: Option<Cell>,
        #[serde(with = "by_name::optional")]
        goal: Option<Cell>,
    },
    EmptyGrid,
    Level(usize),
    Daily,
    Lesson(usize),
}

fn tell_words(mut told: Local<Option<Language>>) {
    if told.replace(Language::current()) != Some(Language::current()) {
        let words = json!({
            "stopped": t!("page-stopped"),
            "reload": t!("page-reload"),
            "copyLink": t!("page-copy-link"),
            "close": t!("close"),
        });
        set_words(&words.to_string());
    }
}

fn subject(scene: &Scene) -> Subject {
    let board = scene.board;
    match (scene.kept(), &board.source) {
        (Some(entry), _) => Subject::Kept(entry.kept.clone()),
        (_, Source::Lesson) => Subject::Lesson(scene.school.index),
        (_, &Source::Challenge(Challenge::Level(index))) => Subject::Level(index),
        (_, Source::Challenge(Challenge::Daily(_))) => Subject::Daily,
        (_, Source::Drawn | Source::Opened { .. }) => Subject::EmptyGrid,
        (_, Source::Generated) => {
            let (recipe, MovedEnds { start, goals }) = (&board.recipe, &board.moved);
            let (start, goal) = (*start, goals.first().copied());
            Subject::Generated { recipe: StoredRecipe::of(recipe), seed: recipe.seed, start, goal }
        }
    }
}

fn prepare(world: &World, mut prepared: Local<(Stamp, Screen)>) {
    let scene = Scene::of(world);
    let (board, screen) = (scene.board, scene.mode.screen);
    let now = (if board.carving.is_some() { board.identity } else { board.revision() }, screen);
    if !scene.autosave.is_saving() && std::mem::replace(&mut *prepared, now) != now {
        set_recovery(&json!(Recovery { maze: subject(&scene), screen }).to_string());
    }
}

fn recover(
    mut queue: ResMut<ActionQueue>,
    mut belongings: Belongings,
    mut notices: ResMut<Notices>,
) {
    let recovery = take_recovery().and_then(|json| serde_json::from_str(&json).ok());
    let Some(Recovery { maze, screen }) = recovery else { return };
    match maze {
        Subject::Kept(kept) => {
            let id = belongings.mazes.add_once(kept, &mut belongings.storage, &mut notices);
            queue.push_back(Action::OpenKept(id));
        }
        Subject::Generated { recipe, seed, start, goal } => {
            queue.push_back(Action::Carve(recipe.with_seed(seed)));
            queue.extend(start.map(Action::SetStart).into_iter().chain(goal.map(Action::SetGoal)));
            queue.push_back(Action::Finish);
        }
        Subject::EmptyGrid => queue.push_back(Action::ClearGrid),
        Subject::Level(index) => {
            queue.push_back(Action::TakeUp(Challenge::Level(index % LEVELS.len())))
        }
        Subject::Daily => queue.push_back(Action::TakeUp(Challenge::today())),
        Subject::Lesson(index) => queue.extend([Action::Show(screen), Action::OpenLesson(index)]),
    }
    queue.push_back(Action::Show(screen));
}
