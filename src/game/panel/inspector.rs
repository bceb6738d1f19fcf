//! The inspector: pseudocode with the lines that the step ran lit, and the cells that come next.
//!
//! A line of pseudocode in the Fluent files is `tags | text`. It is lit when the step has one of
//! its tags.

use bevy_egui::egui::{Align2, FontId, Painter, Rect, Ui, pos2, vec2};

use super::Panel;
use crate::game::pathfinding::Run;
use crate::game::words::{amount, cell_name, t};
use crate::generate::Act;
use crate::maze::Maze;
use crate::solve::cost::{Cost, in_moves};
use crate::solve::{Memory, Side};

const LINE: f32 = 15.0;
const INSET: f32 = 7.0;

/// What the step shown did.
pub(crate) fn step_tags(run: &Run, maze: &Maze) -> Vec<&'static str> {
    let trace = &run.trace;
    let Some((side, cell)) = trace.taken_at(trace.step()) else { return vec!["begin"] };
    let facts = trace.facts_on(side, cell);
    let before = trace.taken_at(trace.step() - 1).map(|(_, before)| before);
    let is_first_visit = facts.is_some_and(|facts| facts.expanded == Some(trace.step()));
    let parent = facts.and_then(|facts| facts.parent);
    let is_its_child =
        |next| trace.facts_on(side, next).is_some_and(|facts| facts.parent == Some(cell));
    let has_leapt = trace.leaps().next_back().is_some_and(|[from, _]| from == cell);
    let is_retreat = before.and_then(|before| trace.facts(before)?.parent) == Some(cell);
    let is_goal = run.route_shown().is_some();
    let fills = side == Side::Second && !trace.is_two_way();
    let walks = trace.walks() && before.is_some();
    [
        ("begin", trace.walks() && before.is_none()),
        ("step", !fills && (walks || !trace.walks())),
        ("fill", fills),
        ("goal", is_goal),
        ("expand", !trace.walks() && !fills && (!is_goal || trace.is_two_way())),
        (
            "open",
            !trace.walks()
                && (has_leapt || maze.moves_from(cell).any(|(_, next)| is_its_child(next))),
        ),
        ("deeper", walks && is_first_visit),
        ("back", walks && if is_first_visit { parent != before } else { is_retreat }),
        ("again", walks && !is_first_visit && !is_retreat),
        ("fail", run.end_shown().is_some() && !is_goal),
    ]
    .into_iter()
    .filter_map(|(tag, applies)| applies.then_some(tag))
    .collect()
}

impl Panel<'_> {
    pub(super) fn inspector(&self, ui: &Ui, rect: Rect, run: Option<&Run>) {
        let board = self.scene.board;
        let (code, tags) = match (&board.carving, run) {
            (Some(carving), _) => {
                let tag = carving.latest.map_or("begin", |step| match step.act {
                    Act::Carve => "carve",
                    Act::Branch => "branch",
                    Act::Build => "build",
                    Act::Wander => "wander",
                });
                (t!(format!("generator-{}-code", carving.builder.stage_name())), vec![tag])
            }
            (_, Some(run @ Run { solver: Some(solver), .. })) => {
                (t!(format!("solver-{}-code", solver.name())), step_tags(run, &board.maze))
            }
            _ => return,
        };
        let Some(run) = run else { return self.pseudocode(&self.well(ui, rect), &code, &tags) };
        let code_height = code.lines().count() as f32 * LINE + 2.0 * INSET;
        let (first, second) = match rect.width() > 420.0 {
            true => rect.split_left_right_at_fraction(0.61),
            false => {
                rect.split_top_bottom_at_y((rect.top() + code_height + 3.0).min(rect.bottom()))
            }
        };
        let gap = if rect.width() > 420.0 { vec2(4.0, 0.0) } else { vec2(0.0, 3.0) };
        self.pseudocode(
            &self.well(ui, Rect::from_min_max(first.min, first.max - gap)),
            &code,
            &tags,
        );
        if second.height() > 3.0 * LINE {
            self.upcoming(&self.well(ui, Rect::from_min_max(second.min + gap, second.max)), run);
        }
    }

    fn well(&self, ui: &Ui, rect: Rect) -> Painter {
        ui.painter().rect_filled(rect, 4, self.palette.background);
        ui.painter().with_clip_rect(rect.shrink(INSET - 3.0))
    }

    fn pseudocode(&self, painter: &Painter, code: &str, tags: &[&str]) {
        let well = painter.clip_rect();
        let lines: Vec<_> = code.lines().filter_map(|line| line.split_once("| ")).collect();
        let line_height = LINE.min((well.height() - 6.0) / lines.len() as f32);
        let width_at = |size| {
            let width = |&(_, text): &(&str, &str)| {
                painter
                    .layout_no_wrap(text.into(), FontId::monospace(size), self.palette.text)
                    .size()
                    .x
            };
            lines.iter().map(width).fold(0.0, f32::max)
        };
        let size = [11.0, 10.0, 9.0]
            .into_iter()
            .find(|&size| width_at(size) < well.width() - 6.0)
            .unwrap_or(8.0);
        for (number, (line_tags, text)) in lines.iter().enumerate() {
            let top = well.top() + 3.0 + number as f32 * line_height;
            let row = Rect::from_x_y_ranges(well.x_range(), top..=top + line_height);
            let is_lit = line_tags.split_whitespace().any(|tag| tags.contains(&tag));
            if is_lit {
                painter.rect_filled(row, 0, self.palette.hovered);
            }
            let ink = if is_lit { self.palette.text } else { self.palette.muted };
            painter.text(
                row.left_center() + vec2(4.0, 0.0),
                Align2::LEFT_CENTER,
                text,
                FontId::monospace(size),
                ink,
            );
        }
    }

    fn upcoming(&self, painter: &Painter, run: &Run) {
        let (trace, remembers_nothing) = (&run.trace, run.memory() == Some(Memory::Nothing));
        let well = painter.clip_rect().shrink2(vec2(4.0, 3.0));
        let room = ((well.height() / LINE) as usize).saturating_sub(1);
        let cells = trace.upcoming(if remembers_nothing { 0 } else { room });
        let short = |cost: Cost| amount((in_moves(cost) * 10.0).round() / 10.0);
        let title = match trace.next_side() {
            _ if remembers_nothing => t!("list-nothing"),
            _ if run.memory() == Some(Memory::Chalk) => t!("list-chalk"),
            _ if trace.walks() => t!("list-stack"),
            Side::Second => t!("list-from-goal"),
            Side::Main if trace.is_two_way() => t!("list-from-start"),
            Side::Main if trace.is_queue() => t!("list-queue"),
            Side::Main => t!("list-open"),
        };
        let columns = if trace.walks() { vec![] } else { vec!["g".into(), "h".into(), "f".into()] };
        let mut table = vec![(title, columns)];
        table.extend(cells.iter().map(|facts| {
            let numbers =
                facts.f.map(|f| vec![short(facts.g), facts.h.map_or("–".into(), short), short(f)]);
            (cell_name(&self.scene.board.maze, facts.cell), numbers.unwrap_or_default())
        }));
        let longest = |length: fn(&(String, Vec<String>)) -> usize| {
            table.iter().map(length).max().unwrap_or(0)
        };
        let digits =
            longest(|(_, numbers)| numbers.iter().map(|n| n.chars().count()).max().unwrap_or(0))
                .max(2)
                + 1;
        let characters =
            longest(|(name, _)| name.chars().count()) + if trace.walks() { 0 } else { 3 * digits };
        let size = (well.width() / characters as f32 / 0.6).floor().clamp(7.0, 11.0);
        for (number, (name, numbers)) in table.into_iter().enumerate() {
            let y = well.top() + (number as f32 + 0.5) * LINE;
            let ink = if number == 1 { self.palette.text } else { self.palette.muted };
            painter.text(
                pos2(well.left(), y),
                Align2::LEFT_CENTER,
                name,
                FontId::monospace(size),
                ink,
            );
            for (from_right, text) in numbers.into_iter().rev().enumerate() {
                let x = well.right() - (from_right * digits) as f32 * 0.6 * size;
                painter.text(pos2(x, y), Align2::RIGHT_CENTER, text, FontId::monospace(size), ink);
            }
        }
    }
}
