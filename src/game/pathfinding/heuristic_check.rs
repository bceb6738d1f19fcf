//! Judges the problem's own h, whenever the screen has a use for that.

use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::problem::{Assessment, UnusableGuess};

/// So many places are judged within the frame, so that nothing flickers as one types.
const PLACES_AT_ONCE: u32 = 5000;

#[derive(Resource, Default)]
pub(crate) struct HeuristicCheck {
    /// Of the board as it is.
    pub judged: Option<Judged>,
    of_revision: Option<Stamp>,
    judging: Option<Job<Judged>>,
}

#[derive(Deref)]
pub(crate) struct Judged {
    #[deref]
    assessment: Assessment,
    pub map: Map,
    pub unusable: Option<UnusableGuess>,
}

impl Judged {
    async fn of(problem: Problem) -> Self {
        let assessment = problem.assess(Solver::ASTAR).await;
        Self { assessment, unusable: problem.check_own_h().await.err(), map: problem.map }
    }

    pub fn is_too_high(&self, place: Id) -> bool {
        self.overestimates.binary_search(&place).is_ok()
    }

    pub fn h_in_words(&self, place: Id) -> String {
        amount(self.map.amount(self.h(place)))
    }

    pub fn true_cost_in_words(&self, place: Id) -> String {
        self.true_cost(place).map_or("∞".into(), |cost| amount(self.map.amount(cost)))
    }

    /// By how much h falls on a move, and what the move costs.
    pub fn fall_and_cost(&self, [from, to]: [Id; 2]) -> [String; 2] {
        let fall = self.map.amount(self.h(from).saturating_sub(self.h(to)));
        [fall, self.map.move_cost(from, to).unwrap_or(0.0)].map(amount)
    }

    /// Whether h is admissible and whether it is consistent, each with a sentence that says why not.
    pub fn findings(&self) -> [(bool, String); 2] {
        let (map, things) = (&self.map, places_of(&self.map));
        let admissible = self.overestimates.first().map_or_else(
            || t!("h-admissible"),
            |&first| {
                let (h, cost) = (self.h_in_words(first), self.true_cost_in_words(first));
                let count = self.overestimates.len();
                t!("h-not-admissible", things, count, place = map.name(first), h, cost)
            },
        );
        let consistent = self.drops.first().map_or_else(
            || t!("h-consistent"),
            |&first| {
                let ([from, to], [fall, cost]) =
                    (first.map(|it| map.name(it)), self.fall_and_cost(first));
                t!("h-not-consistent", count = self.drops.len(), from, to, fall, cost)
            },
        );
        [(self.is_admissible(), admissible), (self.is_consistent(), consistent)]
    }
}

pub(super) fn judge(
    board: Res<Board>,
    shown: Res<Presentation>,
    mut check: ResMut<HeuristicCheck>,
    mut awake: ResMut<Awake>,
) {
    let has_own = board.graph.is_some() || !board.own_h.is_empty();
    let is_wanted = shown.heuristic && (has_own || shown.true_costs) && !board.collects;
    let wanted = (is_wanted && board.carving.is_none()).then(|| board.revision());
    if check.of_revision != wanted {
        *check = HeuristicCheck { of_revision: wanted, ..default() };
        match wanted.map(|_| board.problem()) {
            Some(small) if small.map.len() <= PLACES_AT_ONCE => {
                check.judged = Some(slices::finish(Judged::of(small)));
            }
            large => check.judging = large.map(|problem| Job::start(Judged::of(problem))),
        }
    }
    if let Some(judged) = Job::poll(&mut check.judging, &mut awake) {
        check.judged = Some(judged);
    }
}
