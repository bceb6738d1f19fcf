//! A level's pieces in Edit: how they are shown, and whether the level can be won.

use bevy_egui::egui::Shape;

use crate::adventure::{Aim, Level, Piece, Verdict, best_play};
use crate::game::board::{Board, Stamp, side_line};
use crate::game::prelude::*;
use crate::game::view::laboratory::Canvases;
use crate::game::widgets::{AddSection, Art, DogPose, Slot, bold};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LevelCheck>()
        .add_systems(Update, check.in_set(Phase::Judge).run_if(in_state(Screen::Edit)))
        .add_section(Screen::Edit, Slot::Centre, show);
}

#[derive(Resource, Default)]
pub(super) struct LevelCheck {
    revision: Stamp,
    job: Option<Job<[Verdict; 2]>>,
    /// For the fish alone, and with all the yarn.
    verdicts: Option<[Verdict; 2]>,
}

impl LevelCheck {
    pub fn describe(&self, board: &Board) -> String {
        let (for_fish, with_yarn) = match &self.verdicts {
            None => return t!("level-checking"),
            Some([Verdict::Lost, _]) => return t!("level-cannot-be-won"),
            Some([Verdict::TooLarge, _]) => return t!("level-too-large"),
            Some([Verdict::Won(play), with_yarn]) => {
                (t!("level-can-be-won", moves = play.turns), with_yarn)
            }
        };
        let yarn = match with_yarn {
            _ if board.pieces.yarn().count() == 0 => return for_fish,
            Verdict::Won(play) => t!("level-with-yarn", moves = play.turns),
            Verdict::Lost => t!("level-not-with-yarn"),
            Verdict::TooLarge => t!("level-yarn-too-large"),
        };
        format!("{for_fish} {yarn}")
    }
}

async fn judge(mut level: Level) -> [Verdict; 2] {
    let start = level.start();
    let for_fish = best_play(&mut level, start, Aim::Fish).await;
    match for_fish {
        Verdict::Won(_) => [for_fish, best_play(&mut level, start, Aim::FishAndYarn).await],
        _ => [for_fish.clone(), for_fish],
    }
}

fn check(mut check: ResMut<LevelCheck>, board: Res<Board>, mut awake: ResMut<Awake>) {
    if check.revision != board.revision() {
        let is_level = !board.pieces.is_empty() && board.pieces.hedges.is_none();
        let level = is_level.then(|| Level::new(&board.maze, &board.pieces));
        let too_large =
            matches!(level, Some(Err(_))).then_some([Verdict::TooLarge, Verdict::TooLarge]);
        let job = level.and_then(Result::ok).map(|level| Job::start(judge(level)));
        *check = LevelCheck { revision: board.revision(), job, verdicts: too_large };
    }
    if let Some(verdicts) = Job::poll(&mut check.job, &mut awake) {
        check.verdicts = Some(verdicts);
    }
}

fn show(InMut(ui): InMut<Ui>, canvases: Canvases, board: Res<Board>) {
    let Some(canvas) = canvases.get(0) else { return };
    let (painter, grid) = (ui.painter().with_clip_rect(canvas.rect), board.maze.grid());
    let paint =
        |art: Art, at, share| art.paint(&painter, at, canvas.size(share, 10.0), Color32::WHITE);
    for piece in board.pieces.iter().filter(|piece| canvas.is_visible(piece.cells()[0])) {
        let [cell, other] = piece.cells();
        match piece {
            Piece::Ice(_) => {
                let centre = canvas.centre(cell);
                let corners = grid
                    .outline(cell)
                    .into_iter()
                    .map(|at| centre.lerp(canvas.point(at.into()), 0.86));
                let fill = hex(0x4db4ee).gamma_multiply(0.45);
                painter.add(Shape::convex_polygon(corners.collect(), fill, Stroke::NONE));
            }
            Piece::Yarn(_) => paint(Art::YARN, canvas.centre(cell), 0.65),
            Piece::Bone(number, _) => {
                paint(Art::BONE, canvas.centre(cell), 0.9);
                let font = bold(canvas.size(0.3, 8.0).round());
                painter.text(
                    canvas.centre(cell),
                    Align2::CENTER_CENTER,
                    number,
                    font,
                    Color32::BLACK,
                );
            }
            Piece::Key(lock, _) => paint(Art::key(lock), canvas.centre(cell), 0.85),
            Piece::Dog(breed, _) => {
                paint(Art::dog(breed, DogPose::Standing), canvas.centre(cell), 0.95)
            }
            Piece::Gate(lock, _) => {
                let Some(side) = grid.touching(cell, other) else { continue };
                let line: Vec<_> =
                    side_line(grid, cell, side).into_iter().map(|at| canvas.point(at)).collect();
                let middle = line[line.len() / 2].lerp(line[(line.len() - 1) / 2], 0.5);
                painter.line(line, (canvas.size(0.18, 2.0), hex(0xa8743f)));
                paint(Art::lock(lock), middle, 0.5);
            }
        }
    }
}
