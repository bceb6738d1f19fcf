//! Compare's parts of the stored place: the step and the quiz, a student's answer, and the player's run.

use super::answer::{Homework, Submission};
use super::comparison::BestRouteShown;
use super::lineup::{ComparedRun, show_panes};
use super::quiz::{Quiz, note_what_is_shown};
use crate::game::board::{Board, Fingerprint};
use crate::game::pathfinding::{Searches, Timeline};
use crate::game::prelude::*;
use crate::game::storage::{NotePlace, Part, Place, can_resume};
use crate::teach::homework::{self, Algorithm, Answer};

pub(super) fn plugin(app: &mut App) {
    let resume_run = resume_run.run_if(can_resume::<StoredRun>).before(show_panes);
    let resume_search = resume_search.run_if(can_resume::<StoredSearch>).after(note_what_is_shown);
    app.add_systems(PostStartup, resume_answer)
        .add_systems(
            Update,
            (resume_run.in_set(Phase::Present), resume_search.in_set(Phase::Judge)),
        )
        .add_systems(Last, (note_search, note_answer, note_run).in_set(NotePlace));
}

/// A longer answer would take the room of the user's mazes, and its file can be opened again.
const MOST_CELLS_OF_AN_ANSWER: usize = 20_000;

/// Of any screen that has a timeline.
#[derive(Serialize, Deserialize)]
struct StoredSearch {
    maze: Fingerprint,
    paused_at: Option<u32>,
    is_played_out: bool,
    shows_best_route: bool,
    is_predicting: bool,
    right: u32,
    asked: u32,
    /// The furthest step that Predict has shown.
    revealed: u32,
}

impl Part for StoredSearch {
    const NAME: &str = "search";
}

fn note_search(
    mut place: ResMut<Place>,
    board: Res<Board>,
    mode: Single<&TimelineMode>,
    searches: Res<Searches>,
    timeline: Res<Timeline>,
    quiz: Res<Quiz>,
    best: Res<BestRouteShown>,
) {
    place.note((mode.is_watched() && board.carving.is_none()).then(|| StoredSearch {
        maze: Fingerprint::of(&board.maze),
        paused_at: timeline.paused.then(|| timeline.step()),
        is_played_out: searches.are_played_out(),
        shows_best_route: best.0,
        is_predicting: quiz.is_on,
        right: quiz.right,
        asked: quiz.asked,
        revealed: if quiz.is_on { quiz.revealed.1 } else { 0 },
    }));
}

fn resume_search(
    mut place: ResMut<Place>,
    board: Res<Board>,
    homework: Res<Homework>,
    mut quiz: ResMut<Quiz>,
    mut best: ResMut<BestRouteShown>,
    mut timeline: ResMut<Timeline>,
    queue: Res<ActionQueue>,
    screen: Res<State<Screen>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.keep();
    // An answer's pane would begin the searches again.
    if !queue.is_empty() || (*screen == Screen::Compare && homework.is_judging(&board)) {
        return;
    }
    let fits = |search: &StoredSearch| search.maze == Fingerprint::of(&board.maze);
    let Some(search) = place.take().filter(fits) else { return };
    (quiz.is_on, quiz.right, quiz.asked) = (search.is_predicting, search.right, search.asked);
    (quiz.revealed.1, best.0) = (search.revealed, search.shows_best_route);
    match search.paused_at {
        Some(step) => timeline.pause_at(step),
        None => timeline.paused = false,
    }
    if search.is_played_out && search.paused_at.is_none() {
        commands.trigger(Playback::Finish);
    }
}

#[derive(Serialize, Deserialize)]
struct StoredAnswer {
    name: Option<String>,
    order: Vec<homework::Place>,
    path: Vec<homework::Place>,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    algorithm: Option<Algorithm>,
    problem: Option<String>,
    is_maze_assumed: bool,
}

impl Part for StoredAnswer {
    const NAME: &str = "answer";
}

fn note_answer(mut place: ResMut<Place>, homework: Res<Homework>) {
    let is_short =
        |it: &&Submission| it.answer.order.len() + it.answer.path.len() <= MOST_CELLS_OF_AN_ANSWER;
    let is_opened_search = |it: &&Submission| it.author.is_none() && it.answer.guesses.is_empty();
    place.note(homework.submission.as_deref().filter(is_short).filter(is_opened_search).map(
        |submission| StoredAnswer {
            name: submission.name.clone(),
            order: submission.answer.order.clone(),
            path: submission.answer.path.clone(),
            algorithm: submission.algorithm,
            problem: submission.problem.clone(),
            is_maze_assumed: submission.is_maze_assumed,
        },
    ));
}

fn resume_answer(mut place: ResMut<Place>, mut homework: ResMut<Homework>) {
    let Some(stored) = place.take::<StoredAnswer>() else { return };
    homework.submit(Submission {
        name: stored.name,
        answer: Answer::new(stored.order, stored.path),
        algorithm: stored.algorithm,
        problem: stored.problem,
        is_maze_assumed: stored.is_maze_assumed,
        keeps_solvers: true,
        ..default()
    });
}

/// The cells of the player's pane.
#[derive(Serialize, Deserialize)]
struct StoredRun(Vec<Id>);

impl Part for StoredRun {
    const NAME: &str = "compared-run";
}

fn note_run(mut place: ResMut<Place>, run: Res<ComparedRun>, board: Res<Board>) {
    let run = run.0.as_ref().filter(|(_, revision)| *revision == board.revision());
    place.note(run.map(|(cells, _)| StoredRun(cells.to_vec())));
}

fn resume_run(mut place: ResMut<Place>, mut run: ResMut<ComparedRun>, board: Res<Board>) {
    let maze = &board.maze;
    let is_a_route = |StoredRun(cells): &StoredRun| {
        cells.first() == Some(&maze.start_id())
            && cells.iter().all(|&cell| cell < maze.grid().len())
            && cells.windows(2).all(|pair| maze.move_between(pair[0], pair[1]).is_some())
    };
    run.0 = place.take().filter(is_a_route).map(|stored| (stored.0.into(), board.revision()));
}
