//! An answer as a search that a pane can play.

use std::sync::Arc;

use super::{deepening, events};
use crate::maze::Id;
use crate::problem::{AllStates, Problem, StateSpace};
use crate::solve::{Event, Outcome, Ranking};
use crate::teach::homework::{Algorithm, Answer};

pub(crate) struct Playback {
    /// The one that it was given, which `collects` if, and only if, this search does.
    pub problem: Problem,
    /// What the events name, and where a ranking finds h. States, if the problem `collects`.
    pub space: Arc<dyn StateSpace>,
    /// That of its open list, if it has one.
    pub ranking: Option<Ranking>,
    /// What f is, if it walks in passes.
    pub bounded_by: Option<Ranking>,
    pub events: Vec<Event>,
    /// A student's path is there, right or wrong, if it can be walked.
    pub outcome: Outcome,
}

/// A step for each entry of the order. For a heuristic it is our A*, going by the student's numbers.
pub(crate) async fn playback(problem: &Problem, algorithm: Algorithm, answer: &Answer) -> Playback {
    let mut playback = Playback {
        problem: Problem { collects: false, ..problem.clone() },
        space: problem.places_for(algorithm.solver()),
        ranking: None,
        bounded_by: None,
        events: Vec::new(),
        outcome: Outcome::GaveUp,
    };
    match algorithm {
        Algorithm::Heuristic => {
            if let Some(all) = AllStates::of(problem).await {
                let mut search = all.search_by(&answer.guesses);
                playback.problem.collects = true;
                (playback.space, playback.ranking) = (search.space.clone(), search.rankings.pop());
                playback.outcome = search.watch(|event| playback.events.push(event)).await;
            }
            return playback;
        }
        Algorithm::Ids | Algorithm::IdaStar => {
            let ours = playback.problem.begin(algorithm.solver()).await;
            playback.bounded_by = ours.ok().and_then(|ours| ours.bounded_by);
            playback.events = deepening::events_of(problem, algorithm, &answer.order).await;
        }
        _ => {
            (playback.ranking, playback.events) =
                events::events_of(problem, algorithm, &answer.order).await;
        }
    }
    let places: Option<Vec<Id>> = answer.path.iter().map(|it| it.find(&problem.map)).collect();
    let route = places.and_then(|places| problem.map.route(places));
    Playback { outcome: route.map_or(Outcome::NoPath, Outcome::Found), ..playback }
}
