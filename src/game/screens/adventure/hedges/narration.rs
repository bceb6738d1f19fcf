//! A board of Hedges in words: the cursor's cell with what each hedge round it adds, and the plans.

use super::planting::{Planting, Replanted};
use super::previews::Preview;
use super::sides::hedge_towards;
use super::words::{score_now, signed};
use crate::adventure::Piece;
use crate::adventure::hedges::{Hedge, Puzzle};
use crate::game::prelude::*;
use crate::game::view::narration::{Surroundings, TellPlace, direction_name, moves_in_words};
use crate::game::view::{Cursor, CursorMoved};
use crate::maze::Dirs;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell_beginning)
        .add_observer(tell_cursor)
        .add_observer(tell_change)
        .add_observer(tell_all);
}

fn hedge_name(maze: &Maze, hedge: Hedge) -> String {
    let [one, other] = hedge.cells().map(|cell| cell_name(maze, cell));
    t!("hedge-between", one, other)
}

fn pieces(puzzle: &Puzzle) -> Vec<Piece> {
    let dogs = puzzle.dogs.iter().map(|&(breed, cell)| Piece::Dog(breed, cell));
    dogs.chain(puzzle.bones.iter().map(|&(number, cell)| Piece::Bone(number, cell))).collect()
}

/// "3,2, mud that costs 3. The A* dog goes on: right. Right: +4. Down: hedge, worth +2."
fn cell_in_words(planting: &Planting, cell: Id) -> String {
    let (puzzle, maze) = (&planting.puzzle, &planting.puzzle.maze);
    let around = Surroundings { maze, pieces: &pieces(puzzle), may_see: &|_| true };
    let mut things = [vec![cell_name(maze, cell)], around.things_in(cell)].concat();
    things.extend(maze.is_goal(cell).then(|| t!("thing-cat")));
    let mut sentences = vec![t!("sentence", words = things.join(&t!("list-comma")))];
    for (&(breed, _), run) in puzzle.dogs.iter().zip(&planting.chase.runs) {
        let name = solver_name(breed.solver());
        let onward = run.cells.windows(2).filter(|step| step[0] == cell);
        let moves: Vec<_> = onward.map(|step| moves_in_words(maze, step)).collect();
        if !moves.is_empty() {
            sentences.push(t!("dog-goes-on", name, moves = moves.join(&t!("list-semicolon"))));
        } else if puzzle.is_race() && run.searched.contains(&cell) {
            sentences.push(t!("dog-searches-here", name));
        }
    }
    sentences.extend(Dirs::STRAIGHT.into_iter().filter_map(|arrow| {
        let preview = Preview::of(hedge_towards(maze, cell, arrow)?, None, planting);
        let id = match preview.adds {
            Some(_) if preview.is_planted => "side-has-hedge",
            Some(_) => "side-would-add",
            None => "side-would-seal",
        };
        Some(t!(id, direction = direction_name(arrow), adds = signed(preview.adds.unwrap_or(0))))
    }));
    sentences.join(" ")
}

/// "The A* dog's way: right 3, down 1."
fn plans_in_words(planting: &Planting) -> Vec<String> {
    let maze = &planting.puzzle.maze;
    let plans = planting.puzzle.dogs.iter().zip(&planting.chase.runs).map(|(&(breed, _), run)| {
        let steps: Vec<_> = run.cells.windows(2).map(|step| moves_in_words(maze, step)).collect();
        let straights = steps.chunk_by(|one, other| one == other);
        let straights =
            straights.map(|it| t!("run-of-cells", direction = &*it[0], count = it.len()));
        let moves = straights.collect::<Vec<_>>().join(&t!("list-comma"));
        t!("dog-way", name = solver_name(breed.solver()), moves)
    });
    plans.collect()
}

fn things_in_words(planting: &Planting) -> Vec<String> {
    let (puzzle, maze) = (&planting.puzzle, &planting.puzzle.maze);
    let at = |thing: String, cell| t!("thing-is-at", thing, cell = cell_name(maze, cell));
    let mut sentences = vec![t!("garden-size", size = size_name(maze.grid()))];
    sentences.extend(
        pieces(puzzle).into_iter().map(|it| at(Surroundings::piece_name(it), it.cells()[0])),
    );
    sentences.extend(maze.goal_ids().iter().map(|&cell| at(t!("thing-cat"), cell)));
    sentences.extend(
        maze.portal_ids()
            .iter()
            .map(|&[one, other]| at(t!("thing-portal-to", cell = cell_name(maze, other)), one)),
    );
    sentences
}

fn tell_beginning(_: On<Add, Planting>, planting: Single<&Planting>, mut speech: ResMut<Speech>) {
    let title = t!("sentence", words = planting.id.title());
    let words = [vec![title], things_in_words(&planting), vec![score_now(&planting)]];
    speech.say(Topic::Place, words.concat().join(" "));
}

fn tell_cursor(moved: On<CursorMoved>, planting: Single<&Planting>, mut speech: ResMut<Speech>) {
    speech.say(Topic::Place, cell_in_words(&planting, moved.0));
}

fn tell_change(change: On<Replanted>, planting: Single<&Planting>, mut speech: ResMut<Speech>) {
    let name = |hedge| hedge_name(&planting.puzzle.maze, hedge);
    let what = match *change {
        Replanted::Planted(hedge) => t!("hedge-planted", hedge = name(hedge)),
        Replanted::Lifted(hedge) => t!("hedge-lifted", hedge = name(hedge)),
        Replanted::Replaced => hedges_in_words(&planting),
    };
    speech.say(Topic::Gain, format!("{what} {}", score_now(&planting)));
}

fn hedges_in_words(planting: &Planting) -> String {
    let names = planting.hedges.iter().map(|&hedge| hedge_name(&planting.puzzle.maze, hedge));
    let hedges = names.collect::<Vec<_>>().join(&t!("list-semicolon"));
    if hedges.is_empty() { t!("hedges-standing-none") } else { t!("hedges-standing", hedges) }
}

fn tell_all(
    _: On<TellPlace>,
    planting: Single<&Planting>,
    cursor: Cursor,
    mut speech: ResMut<Speech>,
) {
    let mut sentences = things_in_words(&planting);
    sentences.push(hedges_in_words(&planting));
    sentences.extend(plans_in_words(&planting));
    sentences.extend(
        cursor
            .place()
            .map(|cell| t!("cursor-is-at", cell = cell_name(&planting.puzzle.maze, cell))),
    );
    speech.say(Topic::Place, sentences.join(" "));
}
