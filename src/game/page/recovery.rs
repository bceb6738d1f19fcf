//! After a panic or a lost WebGL context the game can do nothing more. So it tells the page
//! beforehand what to say, and how to bring the maze back after a reload.

use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::game::screens::adventure::{ChosenLevel, LevelId};
use crate::game::screens::learn::{CurrentLesson, OpenLesson};
use crate::game::{board::*, generation::*, prelude::*, storage::*};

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
    #[serde(with = "As::<DisplayFromStr>")]
    screen: Screen,
    level: LevelId,
}

#[derive(Serialize, Deserialize)]
enum Subject {
    /// Whole, since the store may have had no room for it.
    Kept(KeptMaze),
    Generated {
        #[serde(with = "StoredRecipe")]
        recipe: Recipe,
        seed: u64,
        #[serde(with = "As::<Option<DisplayFromStr>>")]
        start: Option<Cell>,
        #[serde(with = "As::<Option<DisplayFromStr>>")]
        goal: Option<Cell>,
    },
    EmptyGrid,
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

fn subject(board: &Board, kept: Option<&Entry>, lesson: usize) -> Subject {
    match (kept, board.origin()) {
        (Some(entry), _) => Subject::Kept(entry.kept.clone()),
        (_, Source::Lesson) => Subject::Lesson(lesson),
        (_, Source::Drawn | Source::Opened { .. } | Source::Edited { .. }) => Subject::EmptyGrid,
        (_, Source::Generated) => {
            let (recipe, MovedEnds { start, goals }) = (&board.recipe, &board.moved);
            let (start, goal) = (*start, goals.first().copied());
            Subject::Generated { recipe: recipe.clone(), seed: recipe.seed, start, goal }
        }
    }
}

fn prepare(
    (board, screen, lesson): (Res<Board>, Res<State<Screen>>, Res<CurrentLesson>),
    (autosave, mazes, level): (Res<Autosave>, Res<MyMazes>, Res<ChosenLevel>),
    mut prepared: Local<Option<(Stamp, Screen, LevelId)>>,
) {
    let now = (
        if board.carving.is_some() { board.identity } else { board.revision() },
        **screen,
        level.0,
    );
    if !autosave.is_saving() && prepared.replace(now) != Some(now) {
        let maze = subject(&board, autosave.entry_of(&board, &mazes), lesson.index);
        set_recovery(&json!(Recovery { maze, screen: **screen, level: level.0 }).to_string());
    }
}

fn recover(
    mut queue: ResMut<ActionQueue>,
    mut user_data: UserData,
    mut chosen: ResMut<ChosenLevel>,
) {
    let recovery = take_recovery().and_then(|json| serde_json::from_str(&json).ok());
    let Some(Recovery { maze, screen, level }) = recovery else { return };
    chosen.0 = level;
    match maze {
        Subject::Kept(kept) => {
            let id = user_data.mazes.add_once(kept, &mut user_data.storage);
            queue.send(Open::Kept(id));
        }
        Subject::Generated { recipe, seed, start, goal } => {
            queue.send(MakeMaze::Carve(Recipe { seed, ..recipe }));
            queue.extend(start.map(|cell| ChangeMaze::SetStart(cell).into()));
            queue.extend(goal.map(|cell| ChangeMaze::SetGoal(cell).into()));
            queue.send(Playback::Finish);
        }
        Subject::EmptyGrid => queue.send(MakeMaze::EmptyGrid),
        Subject::Lesson(index) => {
            queue.extend([ShowScreen(screen).into(), OpenLesson(index).into()])
        }
    }
    queue.send(ShowScreen(screen));
}
