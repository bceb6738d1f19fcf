//! A hint: the next few cells of a cheapest route from where the player stands.

use bevy_egui::egui::Shape;

use crate::game::actors::{Depth, Figure, PartOfRun, Pose, Walker};
use crate::game::board::{Board, MazeChanges, centre_of};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::view::narration::moves_in_words;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_systems(Update, (forget, lay_dots, pick_up).chain().in_set(Phase::Judge));
}

const CELLS_SHOWN: usize = 5;

#[derive(Event, Clone, Debug)]
pub(crate) struct AskForHint;

#[derive(Component)]
#[require(PartOfRun)]
pub(super) struct FindingHint(Job<Option<Vec<Id>>>);

#[derive(Component)]
#[require(PartOfRun)]
pub(crate) struct HintDot {
    pub cell: Id,
    /// Counts from the player.
    pub order: usize,
}

async fn next_cells(maze: Arc<Maze>, from: Id) -> Option<Vec<Id>> {
    let mut from_here = Maze::clone(&maze);
    from_here.place_ends(from, maze.goal_ids());
    let solution = Solver::ASTAR.solve_in_slices(&from_here).await.ok()?;
    Some(solution.route()?.ids().iter().copied().skip(1).take(CELLS_SHOWN).collect())
}

fn ask(
    _: On<AskForHint>,
    walker: Single<&Walker, With<Player>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    commands.spawn(FindingHint(Job::start(next_cells(board.maze.clone(), walker.bound_for()))));
}

pub(super) type HintPart = Or<(With<HintDot>, With<FindingHint>)>;

fn forget(
    mut changes: MazeChanges,
    parts: Query<Entity, (HintPart, Allow<Disabled>)>,
    mut commands: Commands,
) {
    if changes.any() {
        parts.iter().for_each(|part| commands.entity(part).try_despawn());
    }
}

fn lay_dots(
    finding: Query<(Entity, &FindingHint)>,
    old_dots: Query<Entity, With<HintDot>>,
    board: Res<Board>,
    walker: Single<&Walker, With<Player>>,
    mut notices: ResMut<Notices>,
    mut speech: ResMut<Speech>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let result = |(entity, job): (_, &FindingHint)| Some((entity, job.0.result(&mut awake)?));
    let Some((entity, cells)) = finding.iter().find_map(result) else { return };
    old_dots.iter().chain([entity]).for_each(|old| commands.entity(old).try_despawn());
    let Some(cells) = cells else { return notices.tell(t!("verdict-unreachable")) };
    let route = [&[walker.bound_for()], &cells[..]].concat();
    let moves = moves_in_words(&board.maze, &route);
    if !moves.is_empty() {
        speech.say(Topic::Hint, t!("hint-in-words", moves));
    }
    for (order, cell) in cells.into_iter().enumerate() {
        let dot = Figure::new(Depth::Hint, move |pen| {
            let colour = pen.palette.goal.gamma_multiply(1.0 - 0.14 * order as f32);
            Shape::circle_filled(pen.at, pen.size(0.14, 2.5), colour)
        });
        let place = Pose::at(centre_of(board.maze.grid(), cell));
        commands.spawn((HintDot { cell, order }, dot, place));
    }
}

fn pick_up(
    walker: Single<&Walker, With<Player>>,
    dots: Query<(Entity, &HintDot)>,
    mut commands: Commands,
) {
    if let Some((_, reached)) = dots.iter().find(|(_, dot)| dot.cell == walker.cell()) {
        let passed = dots.iter().filter(|(_, dot)| dot.order <= reached.order);
        passed.for_each(|(dot, _)| commands.entity(dot).try_despawn());
    }
}
