//! What is under the keyboard's cursor in the laboratory, and what each search knows of it.

use super::surroundings::Surroundings;
use crate::adventure::Piece;
use crate::game::actors::Walker;
use crate::game::board::{Board, Stamp};
use crate::game::pathfinding::{Contestant, HeuristicCheck, Pane, Searches};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::view::cursor::{Cursor, CursorMoved};
use crate::game::view::fog::Fog;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell_edit.in_set(Phase::Describe))
        .add_observer(tell_move)
        .add_observer(tell_all);
}

/// A node with more edges than this only counts the rest.
const MOST_EDGES: usize = 12;

/// Asks what to do, and all about the cell of the cursor or the walker.
#[derive(Event, Clone, Debug)]
pub(crate) struct TellPlace;

#[derive(SystemParam)]
struct Explored<'w, 's> {
    board: Res<'w, Board>,
    shown: Res<'w, Presentation>,
    searches: Res<'w, Searches>,
    check: Res<'w, HeuristicCheck>,
    panes: Query<'w, 's, (&'static Pane, &'static Contestant)>,
    fog: Fog<'w, 's>,
}

impl Explored<'_, '_> {
    fn is_in_sight(&self) -> bool {
        !self.shown.has_stage && !self.panes.is_empty() && self.board.carving.is_none()
    }

    fn in_words(&self, place: Id, is_in_full: bool) -> String {
        let mut sentences = vec![match &self.board.graph {
            Some(_) => self.node_in_words(place),
            None => {
                // Only the editor draws a level's pieces.
                let pieces: Vec<Piece> =
                    self.board.pieces.iter().filter(|_| self.shown.editing_grid).collect();
                let may_see = &|cell| self.fog.may_see(cell);
                let around = Surroundings { maze: &self.board.maze, pieces: &pieces, may_see };
                if is_in_full { around.walker_in_words(place) } else { around.cell_in_words(place) }
            }
        }];
        sentences.extend(self.h_in_words(place));
        let panes = self.panes.iter().sort::<&Pane>().zip(&self.searches.runs);
        for ((pane, contestant), run) in panes.filter(|_| !self.fog.is_down()) {
            let (trace, solver) = (&run.trace, self.searches.label(pane.0, contestant));
            let mut words = Vec::new();
            match trace.facts(place).filter(|_| self.shown.search) {
                Some(_) if is_in_full => words = trace.facts_in_words(place),
                Some(facts) => {
                    let is_open = facts.is_waiting && !trace.walks();
                    words.push(if is_open { t!("legend-open") } else { t!("thing-expanded") });
                    words.push(trace.numbers_in_words(&facts));
                }
                None => {}
            }
            let route =
                run.route_shown().filter(|route| self.shown.route && route.ids().contains(&place));
            words.extend(route.map(|_| t!("thing-on-route")));
            if !words.is_empty() {
                sentences.push(t!("solver-knows", solver, facts = words.join(&t!("list-comma"))));
            }
        }
        sentences.join(" ")
    }

    /// "Arad, start. Edges: Zerind 75, Sibiu 140."
    fn node_in_words(&self, node: Id) -> String {
        let (map, comma) = (self.board.map(), t!("list-comma"));
        let mut things = vec![map.name(node)];
        things.extend((node == map.start()).then(|| t!("legend-start")));
        things.extend(map.is_goal(node).then(|| t!("legend-goal")));
        let mut moves =
            map.moves(node).map(|(to, cost)| format!("{} {}", map.name(to), amount(cost)));
        let mut edges: Vec<String> = moves.by_ref().take(MOST_EDGES).collect();
        edges.extend(
            Some(moves.count()).filter(|&count| count > 0).map(|count| t!("count-more", count)),
        );
        let edges = if edges.is_empty() {
            t!("edges-none")
        } else {
            t!("edges-to", edges = edges.join(&comma))
        };
        format!("{} {edges}", t!("sentence", words = things.join(&comma)))
    }

    fn h_in_words(&self, place: Id) -> Option<String> {
        let judged = self.check.judged.as_ref().filter(|judged| place < judged.map.len())?;
        if judged.map.maze().is_some_and(|maze| !maze.is_open(place)) {
            return None;
        }
        let id = match judged.is_too_high(place) {
            true => "h-too-high-here",
            false if self.shown.true_costs => "h-and-true-cost-here",
            false => "h-here",
        };
        Some(t!(id, h = judged.h_in_words(place), cost = judged.true_cost_in_words(place)))
    }
}

fn tell_move(moved: On<CursorMoved>, explored: Explored, mut speech: ResMut<Speech>) {
    if explored.is_in_sight() {
        speech.say(Topic::Place, explored.in_words(moved.0, false));
    }
}

/// So that whoever edits by keyboard hears what became of the place.
fn tell_edit(
    cursor: Cursor,
    explored: Explored,
    mut speech: ResMut<Speech>,
    mut known: Local<Stamp>,
) {
    let revision = explored.board.revision();
    if std::mem::replace(&mut *known, revision) != revision
        && let Some(place) = cursor.place().filter(|_| explored.is_in_sight())
    {
        speech.say(Topic::Place, explored.in_words(place, false));
    }
}

fn tell_all(
    _: On<TellPlace>,
    cursor: Cursor,
    explored: Explored,
    players: Query<&Walker, With<Player>>,
    status: Res<Status>,
    mut speech: ResMut<Speech>,
) {
    speech.say(Topic::Status, status.spoken(&default()));
    if explored.is_in_sight() {
        let you = players.iter().find(|_| cursor.place().is_some()).map(|walker| {
            t!("you-are-at", cell = cell_name(&explored.board.maze, walker.bound_for()))
        });
        let words = [explored.in_words(cursor.origin(), true)].into_iter().chain(you);
        speech.say(Topic::Place, words.collect::<Vec<_>>().join(" "));
    }
}
