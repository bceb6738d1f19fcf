//! Making the maze a board of Hedges, and finding out how much hedges can do on it.

use super::editor::Editor;
use super::sections::piece_tools;
use super::tool::Tool;
use crate::adventure::hedges::{Best, MOST_CELLS, Puzzle, Targets, Unfit, find_best};
use crate::adventure::{HedgeRules, Opponent, Piece};
use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::game::screens::adventure::{HedgesId, LevelId, PlayLevel, score_in_words, why_unfit};
use crate::game::widgets::{AddSection, Choice, Controls, Slot, choose, heading, note, slider_row};
use crate::generate::Dice;
use crate::solve::MoveOrder;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HedgesCheck>()
        .add_systems(Update, check.in_set(Phase::Judge).run_if(in_state(Screen::Edit)))
        .add_section(Screen::Edit, Slot::Side, section)
        .add_observer(change.run_if(in_state(Screen::Edit)));
}

/// Of the thin walls, in percent.
const WALLS_TO_OPEN: u32 = 30;

#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum ChangeHedges {
    SetRules(HedgeRules),
    /// With its bones.
    Remove,
    /// A maze with one route has no place for a hedge.
    OpenLoops,
}

fn change(asked: On<ChangeHedges>, mut board: ResMut<Board>) {
    if board.carving.is_some() {
        return board.hurry_carving();
    }
    let is_removal = matches!(*asked, ChangeHedges::Remove);
    if board.graph.is_some() || (board.maze.grid().len() > MOST_CELLS && !is_removal) {
        return;
    }
    board.checkpoint();
    let opens_loops = matches!(*asked, ChangeHedges::OpenLoops);
    let cells = board.maze.grid().ids().filter(|_| opens_loops);
    let edited = board.edit(cells);
    edited.mark_edited();
    match *asked {
        ChangeHedges::SetRules(rules) => edited.pieces.hedges = Some(rules),
        ChangeHedges::Remove => {
            edited.pieces.hedges = None;
            edited.pieces.retain(|piece| !matches!(piece, Piece::Bone(..)));
        }
        ChangeHedges::OpenLoops => open_loops(Arc::make_mut(&mut edited.maze)),
    }
}

fn open_loops(maze: &mut Maze) {
    let mut dice = Dice::new(maze.thin_walls().into(), 0);
    for cell in maze.grid().ids() {
        for side in maze.plain_walls(cell).among(maze.grid().forward(cell)) {
            if dice.percent(WALLS_TO_OPEN) {
                maze.carve(cell, side);
            }
        }
    }
}

fn section(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    editor: Single<&Editor>,
    board: Res<Board>,
) {
    if board.graph.is_some() {
        return;
    }
    heading(ui, t!("hedges"));
    let Some(before) = board.pieces.hedges else {
        let obstacle = (board.maze.grid().len() > MOST_CELLS).then(|| why_unfit(Unfit::TooLarge));
        let make = ChangeHedges::SetRules(default());
        return controls.button_unless(ui, obstacle, t!("make-hedges"), "", make);
    };
    let mut rules = before;
    let opponents = Opponent::all().map(|it| Choice::explained(it, format!("opponent-{it}")));
    choose(ui, t!("opponent"), &mut rules.opponent, opponents);
    if !matches!(rules.opponent, Opponent::Astar | Opponent::Bfs) && board.maze.grid().is_square() {
        let mut orders = MoveOrder::all_straight();
        orders.extend((!orders.contains(&rules.order)).then_some(rules.order));
        let orders = orders.into_iter().map(|it| Choice::new(it, order_in_words(it)));
        choose(ui, t!("hedges-order"), &mut rules.order, orders);
    }
    slider_row(ui, "hedges-to-plant", &mut rules.hedges, HedgeRules::HEDGES, "");
    if rules != before {
        controls.queue.send(ChangeHedges::SetRules(rules));
    }
    piece_tools(ui, &mut controls, editor.tool, Tool::for_hedges());
    note(ui, t!("make-hedges-about"));
    ui.horizontal_wrapped(|ui| {
        controls.main_button(ui, t!("play-hedges"), "", PlayLevel(LevelId::Hedges(HedgesId::Own)));
        controls.button(ui, t!("unmake-hedges"), "", ChangeHedges::Remove);
    });
}

#[derive(Resource, Default)]
pub(super) struct HedgesCheck {
    revision: Stamp,
    puzzle: Option<Result<Puzzle, Unfit>>,
    job: Option<Job<Best>>,
    best: Option<Best>,
}

impl HedgesCheck {
    pub fn describe(&self, board: &Board, status: &mut Status) {
        let (puzzle, best) = match (&self.puzzle, &self.best) {
            (Some(Ok(puzzle)), Some(best)) => (puzzle, best),
            (Some(Err(unfit)), _) => return status.say(why_unfit(*unfit)),
            _ => return status.say(t!("hedges-searching")),
        };
        if Targets::new(puzzle, best).0.is_empty() {
            status.say(t!(if best.is_proved { "hedges-no-use" } else { "hedges-no-use-known" }));
            if board.maze.thin_walls() > 0 {
                status.offer(t!("open-loops"), ChangeHedges::OpenLoops);
            }
        } else {
            let [from, to] = [puzzle.empty_score, best.score].map(|it| score_in_words(puzzle, it));
            status.say(t!(
                if best.is_proved { "hedges-range" } else { "hedges-range-known" },
                from,
                to
            ));
        }
        if board.pieces.fog || !board.pieces.iter().all(|it| Puzzle::uses(puzzle.rules, it)) {
            status.say(t!("hedges-pieces-unused"));
        }
    }
}

fn check(mut check: ResMut<HedgesCheck>, board: Res<Board>, mut awake: ResMut<Awake>) {
    if check.revision != board.revision() {
        let puzzle = board.pieces.hedges.map(|_| Puzzle::new(&board.maze, &board.pieces));
        let fit = puzzle.clone().and_then(Result::ok);
        let job = fit.map(|puzzle| Job::start(async move { find_best(&puzzle).await }));
        *check = HedgesCheck { revision: board.revision(), puzzle, job, best: None };
    }
    if let Some(best) = Job::poll(&mut check.job, &mut awake) {
        check.best = Some(best);
    }
}
