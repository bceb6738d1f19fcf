//! A search for each unit, within a few milliseconds of every frame.

use super::settings::CrowdSettings;
use super::units::{OwnRoute, Unit};
use crate::game::actors::Walker;
use crate::game::board::{Board, MazeEdited, MazeReplaced, Stamp};
use crate::game::prelude::*;
use crate::maze::Edit;
use crate::solve::{Refusal, Searcher, Solution};

const TIME_A_FRAME: Duration = Duration::from_millis(8);
const STEPS_AT_A_TIME: u32 = 2048;
/// A unit searches again after so many moves, so that long routes do not fill the memory.
const MOVES_KEPT: usize = 2048;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut searches: ResMut<OwnSearches>| *searches = default();
    app.init_resource::<OwnSearches>().add_systems(OnExit(Screen::Crowd), forget);
}

#[derive(Resource, Default)]
pub(crate) struct OwnSearches {
    /// `None` while the crowd follows the field.
    searcher: Option<Result<Searcher, Refusal>>,
    /// The units that wait for a search. That of the first may have begun.
    queue: VecDeque<Entity>,
    has_begun: bool,
    /// The searches for the whole crowd, since the latest change. A finished one outlasts the switch.
    pub round: Option<Round>,
}

pub(crate) struct Round {
    of_revision: Stamp,
    pub solver: Solver,
    pub units: usize,
    pub done: usize,
    pub time: Duration,
}

impl OwnSearches {
    pub fn refusal(&self) -> Option<Refusal> {
        self.searcher.as_ref()?.as_ref().err().copied()
    }

    /// Tells the searcher of the cells that were edited, or else makes another.
    fn follow(&mut self, maze: &Maze, solver: Solver, edited: Option<Vec<Id>>) {
        let is_mended = match (&mut self.searcher, edited) {
            (Some(Ok(searcher)), Some(cells)) if searcher.solver() == solver => {
                let mut edits = cells.into_iter().flat_map(|cell| {
                    let wall = move |side| Edit::Wall(cell, side, maze.walls(cell).has(side));
                    maze.sides(cell)
                        .into_iter()
                        .map(wall)
                        .chain([Edit::Tile(cell, maze.terrain(cell))])
                });
                edits.all(|edit| searcher.try_edit(edit).is_ok())
                    && searcher.maze().portal_ids() == maze.portal_ids()
                    && searcher.maze().tunnels().eq(maze.tunnels())
            }
            _ => false,
        };
        if !is_mended {
            self.searcher =
                Some(solver.check(maze).and_then(|()| Searcher::new(solver, maze.clone())));
        }
    }

    /// Puts every unit that is `wanted` at the back of the queue, unless it is in it.
    fn enqueue(&mut self, wanted: impl Iterator<Item = Entity>) {
        let waiting: HashSet<Entity> = self.queue.iter().copied().collect();
        self.queue.extend(wanted.filter(|unit| !waiting.contains(unit)));
    }
}

pub(super) fn search(
    mut searches: ResMut<OwnSearches>,
    mut awake: ResMut<Awake>,
    board: Res<Board>,
    chosen: Res<Preferences>,
    settings: Res<CrowdSettings>,
    mut replaced: MessageReader<MazeReplaced>,
    mut edited: MessageReader<MazeEdited>,
    mut units: Query<(Entity, &Walker, &mut OwnRoute)>,
    followers: Query<Entity, (With<Unit>, Without<OwnRoute>)>,
    mut commands: Commands,
) {
    let (maze, solver) =
        (&*board.maze, chosen.in_course(chosen.solver, &board.maze.clone().into()));
    let count = units.iter().len() + followers.iter().len();
    let edits: Vec<Id> = edited.read().flat_map(|edit| &edit.cells).copied().collect();
    let edits = (replaced.read().count() == 0).then_some(edits);
    searches
        .round
        .take_if(|it| (it.of_revision, it.solver, it.units) != (board.revision(), solver, count));
    if !settings.has_own_searches() || count == 0 {
        units.iter().for_each(|(unit, ..)| _ = commands.entity(unit).remove::<OwnRoute>());
        let round = searches.round.take().filter(|round| round.done == round.units);
        return *searches = OwnSearches { round, ..default() };
    }
    if searches.round.is_none() || searches.searcher.is_none() {
        searches.follow(maze, solver, edits);
        // Those that were waiting keep their turn, or a dragged goal would serve only the first few.
        searches.queue.retain(|&unit| units.contains(unit));
        searches.enqueue(units.iter().map(|(unit, ..)| unit).chain(&followers));
        let (done, time) = default();
        searches.round =
            Some(Round { of_revision: board.revision(), solver, units: count, done, time });
        searches.has_begun = false;
    }
    if !followers.is_empty() {
        followers.iter().for_each(|unit| _ = commands.entity(unit).insert(OwnRoute::default()));
        return awake.keep();
    }
    if searches.refusal().is_some() {
        return units
            .iter_mut()
            .for_each(|(.., mut own)| *own = OwnRoute { is_hopeless: true, ..default() });
    }
    let is_lost = |own: &OwnRoute| own.ahead.is_empty() && !own.is_hopeless;
    let lost =
        units.iter().filter(|(_, walker, own)| is_lost(own) && !maze.is_goal(walker.bound_for()));
    searches.enqueue(lost.map(|(unit, ..)| unit));
    awake.keep_if(!searches.queue.is_empty());
    take_turns(&mut searches, maze, &mut units);
}

/// The clock is read after every search, so that the times add up even where it is coarse.
fn take_turns(
    searches: &mut OwnSearches,
    maze: &Maze,
    units: &mut Query<(Entity, &Walker, &mut OwnRoute)>,
) {
    let OwnSearches { searcher: Some(Ok(searcher)), round: Some(round), queue, has_begun } =
        searches
    else {
        return;
    };
    let (began, mut counted) = (Instant::now(), Duration::ZERO);
    while counted < TIME_A_FRAME
        && let Some(Ok((_, walker, mut own))) = queue.front().map(|&unit| units.get_mut(unit))
    {
        let from = maze.grid().cell(walker.bound_for());
        if !std::mem::replace(has_begun, true) {
            // It stands until it has its answer, which leads on from here.
            own.ahead.clear();
            *has_begun = maze.goals().any(|goal| searcher.is_reachable(from, goal))
                && searcher.begin(from, maze.goals()).is_ok();
        }
        let ended = if *has_begun {
            searcher.resume_unwatched(STEPS_AT_A_TIME).map(Some)
        } else {
            Some(None)
        };
        let taken = began.elapsed() - counted;
        counted += taken;
        if round.done < round.units {
            round.time += taken;
            round.done += usize::from(ended.is_some());
        }
        if let Some(solution) = ended {
            let route = solution.as_ref().and_then(Solution::route);
            let ahead = route.iter().flat_map(|route| &route.ids()[1..]).take(MOVES_KEPT);
            *own = OwnRoute { ahead: ahead.copied().collect(), is_hopeless: route.is_none() };
            *has_begun = false;
            queue.pop_front();
        }
    }
}
