//! What the game says at the end of a run, and the card that shows it.

use super::attempt::Attempt;
use crate::game::actors::Restart;
use crate::game::board::{MovedEnds, extent};
use crate::game::generation::MakeMaze;
use crate::game::player::Guide;
use crate::game::prelude::*;
use crate::game::screens::adventure::{LevelId, PlayLevel};
use crate::game::storage::{Progress, Record};
use crate::game::widgets::{
    Art, CatPose, CatView, Controls, Describe, bold, button, describe_text, floating, paragraph,
    three_stars,
};

/// Opens Compare with the finished run as one of the panes.
#[derive(Event, Clone, Debug)]
pub(crate) struct CompareRun;

/// Opens Compare with DFS and A*.
#[derive(Event, Clone, Debug)]
pub(crate) struct WatchSolvers;

pub(super) fn win_summary(attempt: &Attempt) -> String {
    let (runner, moves) = (&attempt.runner, attempt.runner.walker.moves());
    if moves == 0 {
        return t!("verdict-start-is-goal");
    }
    let mut sentences = vec![match runner.guide {
        Guide::Walking if attempt.is_cat() => t!("won-cat", moves),
        Guide::Walking => t!("won-guided", moves),
        _ => t!("won", seconds = seconds(runner.player.seconds), moves),
    }];
    if let Some(analysis) = &attempt.searches.analysis {
        sentences.push(match analysis.fewest_moves {
            Some(fewest) if fewest < moves => t!("won-shortest-is", moves = fewest),
            _ => t!("won-shortest"),
        });
        if !analysis.moves_are_costs
            && let Some(cheapest) = &analysis.cheapest
        {
            let (cost, best) = (amount(runner.walker.cost), amount(cheapest.cost()));
            sentences.push(t!("won-cost", cost, best));
        }
    }
    sentences.join(" ")
}

/// The lines under the summary: the race, the solvers' work, and the record.
pub(super) fn win_details(attempt: &Attempt) -> Vec<String> {
    let Attempt { runner, rivals, board, searches, .. } = attempt;
    if *runner.guide != Guide::Off {
        return vec![];
    }
    let Some((score, analysis)) = runner.score.zip(searches.analysis.as_ref()) else {
        return vec![];
    };
    let race = if attempt.is_race_lost() { "race-lost" } else { "race-won" };
    let raced = (!rivals.is_empty()).then(|| t!(race));
    let [dfs, astar] = analysis.expanded;
    let visited = t!("won-visited", visited = runner.trail.visited(), dfs, astar);
    let has_moved_ends = board.follows_recipe() && board.moved != MovedEnds::default();
    let beats = |best: Record, stars| stars > best.stars || runner.player.seconds < best.seconds;
    let record = match (runner.help, score.earlier, score.stars) {
        (Some(help), ..) => Some(t!(format!("record-none-{help}"))),
        _ if has_moved_ends => Some(t!("record-none-moved")),
        (_, best, Some(stars)) if score.counts && best.is_none_or(|best| beats(best, stars)) => {
            Some(t!("record-new", stars))
        }
        (_, best, _) => best.map(Record::describe),
    };
    [raced, Some(visited), record].into_iter().flatten().collect()
}

pub(super) fn card(
    InMut(ui): InMut<Ui>,
    attempt: Attempt,
    mut controls: Controls,
    progress: Res<Progress>,
) {
    if !attempt.runner.player.has_won {
        return;
    }
    // Away from the goal, so that the arrival can be seen, and clear of the title and a notice.
    let (grid, room) = (attempt.board.maze.grid(), ui.max_rect().shrink2(vec2(0.0, 42.0)));
    let is_low = attempt.runner.walker.place(&attempt.board.maze).y * 2.0 >= extent(grid).y;
    let side = if is_low { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    floating(ui, "results", room, side, |ui| {
        Frame::window(ui.style()).inner_margin(16).show(ui, |ui| {
            ui.set_max_width(ui.available_width().min(350.0));
            ui.horizontal(|ui| title(ui, &attempt, &controls.palette));
            paragraph(ui, win_summary(&attempt));
            win_details(&attempt).iter().for_each(|it| paragraph(ui, RichText::new(it).weak()));
            ui.add_space(4.0);
            let is_first = attempt.runner.score.is_some_and(|score| score.is_first);
            if is_first {
                next_things(ui, &mut controls, &progress);
            }
            ui.horizontal_wrapped(|ui| buttons(ui, &mut controls, !is_first));
        });
    });
}

fn title(ui: &mut Ui, attempt: &Attempt, palette: &Palette) {
    let title = match attempt.runner.guide {
        _ if attempt.is_cat() => t!("won-title-cat"),
        Guide::Walking => t!("won-title-guided"),
        _ if attempt.is_race_lost() => t!("won-title-second"),
        _ if attempt.runner.help.is_some() => t!("won-title-guided"),
        _ => t!("won-title"),
    };
    ui.label(RichText::new(&title).font(bold(19.0)).color(palette.start)).into_heading(&title);
    if let Some(earned) = attempt.runner.score.and_then(|score| score.stars) {
        let (rect, _) = ui.allocate_exact_size(vec2(86.0, 24.0), Sense::hover());
        describe_text(ui, rect, &t!("stars-earned", stars = earned));
        ui.painter().add(three_stars(rect.center(), 11.0, earned, palette));
    }
}

fn next_things(ui: &mut Ui, controls: &mut Controls, progress: &Progress) {
    let (fill, width) = (Some(controls.palette.accent), ui.available_width());
    controls.send_if(button(ui, t!("watch-solvers"), "", fill, width), WatchSolvers);
    let meet = button(ui, t!("meet-the-cat"), "", fill, width);
    let cat = Art::cat(CatView::Front, CatPose::Standing);
    cat.paint(ui.painter(), meet.rect.left_center() + vec2(22.0, 0.0), 26.0, Color32::WHITE);
    controls.send_if(meet, PlayLevel(LevelId::furthest(progress)));
}

fn buttons(ui: &mut Ui, controls: &mut Controls, stresses_new_maze: bool) {
    let fill = stresses_new_maze.then_some(controls.palette.accent);
    controls.send_if(button(ui, t!("new-maze"), "R", fill, 0.0), MakeMaze::New);
    controls.button(ui, t!("again"), "", Restart);
    controls.button(ui, t!("compare-run"), "", CompareRun);
}
