//! Choosing a new maze by its difficulty, and rating the one on the board.

use crate::game::board::{Board, MidStroke, Stamp};
use crate::game::prelude::*;
use crate::generate::Overrides;
use crate::generate::{Ranking, RecipeError};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rating>()
        .add_systems(Update, (take_choice.before(Phase::Carve), rate.in_set(Phase::Judge)));
}

/// How hard the maze on the board is.
#[derive(Resource, Default)]
pub(crate) struct Rating {
    /// `None` until it is worked out.
    pub latest: Option<Rated>,
    of_revision: Stamp,
    job: Option<Job<(Rated, Option<Sample>)>>,
    sample: Option<Sample>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rated {
    /// `None` if there is no route.
    pub score: Option<u64>,
    /// Only a maze with a recipe has others to be ranked among.
    pub difficulty: Option<Difficulty>,
}

/// Ranked mazes of one kind. It is kept from seed to seed, so that a maze has the stars that it was
/// chosen for.
#[derive(Clone)]
struct Sample {
    kind: (Recipe, Overrides),
    ranking: Ranking,
}

fn kind_of(board: &Board) -> (Recipe, Overrides) {
    (Recipe { seed: 0, ..board.recipe.clone() }, board.overrides())
}

/// Holds back the carving that has just begun, until its seed is one of the preferred difficulty.
pub(crate) fn choose_seed(board: &mut Board, preferences: &Preferences) {
    let (recipe, overrides) = (board.recipe.clone(), board.overrides());
    let wanted = preferences.difficulty.and_then(Difficulty::new);
    if let Some((carving, wanted)) = board.carving.as_mut().zip(wanted) {
        carving.choosing = Some((wanted, Job::start(async move { overrides.rank(&recipe).await })));
    }
}

fn take_choice(
    mut board: ResMut<Board>,
    mut rating: ResMut<Rating>,
    mut awake: ResMut<Awake>,
    mut notices: ResMut<Notices>,
) {
    let Some((wanted, job)) = board.carving.as_ref().and_then(|it| it.choosing.as_ref()) else {
        return;
    };
    let (wanted, Some(ranking)) = (*wanted, job.result(&mut awake)) else { return };
    let begun = ranking.and_then(|ranking| {
        let recipe = Recipe { seed: ranking.seed_for(wanted), ..board.recipe.clone() };
        rating.sample = Some(Sample { kind: kind_of(&board), ranking });
        Ok((Builder::new(&recipe)?, recipe))
    });
    board.carving.iter_mut().for_each(|carving| carving.choosing = None);
    match begun {
        Ok(((builder, mut maze), recipe)) => {
            maze.set_diagonals(board.maze.diagonals());
            let now = board.alter();
            (now.maze, now.recipe) = (Arc::new(maze), recipe);
            if let Some(carving) = &mut board.carving {
                carving.builder = builder;
            }
        }
        Err(RecipeError::NoRoute { .. }) => notices.tell(t!("notice-no-difficulty")),
        // The carving meets any other problem itself, and deals with it.
        Err(_) => {}
    }
}

fn rate(
    mut rating: ResMut<Rating>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    shown: Res<Presentation>,
    strokes: Query<&MidStroke>,
) {
    if board.carving.is_some() || !strokes.is_empty() || shown.has_stage || board.graph.is_some() {
        (rating.latest, rating.job, rating.of_revision) = (None, None, Stamp::default());
        return;
    }
    if std::mem::replace(&mut rating.of_revision, board.revision()) != board.revision() {
        let (maze, kind) = (board.maze.clone(), kind_of(&board));
        let recipe = board.follows_recipe().then(|| board.recipe.clone());
        let known = rating.sample.clone().filter(|it| it.kind == kind && recipe.is_some());
        rating.latest = None;
        rating.job = Some(Job::start(async move {
            let sample = match (known, recipe.filter(Ranking::is_quick)) {
                (None, Some(recipe)) => {
                    kind.1.rank(&recipe).await.ok().map(|ranking| Sample { kind, ranking })
                }
                (known, _) => known,
            };
            let score = maze.difficulty_in_slices().await;
            let ranked = sample.as_ref().zip(score);
            let difficulty = ranked.map(|(sample, score)| sample.ranking.difficulty_of(score));
            (Rated { score, difficulty }, sample)
        }));
    }
    if let Some((rated, sample)) = Job::poll(&mut rating.job, &mut awake) {
        rating.latest = Some(rated);
        rating.sample = sample.or(rating.sample.take());
    }
}
