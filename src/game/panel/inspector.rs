//! The inspector: pseudocode with the lines that the step ran lit, and the cells that come next.
//!
//! A line of pseudocode in the Fluent files is `tags | text`. It is lit when the step has one of
//! its tags.

use bevy_egui::egui::Rect;

use super::arrangement::WIDE_INSPECTOR;
use super::counts::{UNKNOWN, counts, large_counts};
use crate::game::board::Board;
use crate::game::pathfinding::Run;
use crate::game::prelude::*;
use crate::game::widgets::{describe_text, is_described, line_as_seen, plain, text_width};
use crate::generate::Act;
use crate::solve::{Conventions, Ties};

const LINE: f32 = 15.0;
const INSET: f32 = 7.0;

/// What the step shown did.
pub(crate) fn step_tags(run: &Run) -> Vec<&'static str> {
    let trace = &run.trace;
    let Some((side, cell)) = trace.taken_at(trace.step()) else { return vec!["begin"] };
    let facts = trace.facts_on(side, cell);
    let before = trace.taken_at(trace.step() - 1).map(|(_, before)| before);
    let is_first_visit = facts.is_some_and(|facts| facts.expanded == Some(trace.step()));
    let parent = facts.and_then(|facts| facts.parent);
    let is_its_child =
        |next| trace.facts_on(side, next).is_some_and(|facts| facts.parent == Some(cell));
    let has_jumped = trace.jumps().next_back().is_some_and(|[from, _]| from == cell);
    let is_retreat = before.and_then(|before| trace.facts_on(side, before)?.parent) == Some(cell);
    let has_opened =
        has_jumped || trace.space.moves(cell).into_iter().any(|(next, _)| is_its_child(next));
    let is_goal = run.route_shown().is_some();
    let fills = side == Side::Second && !trace.is_two_way();
    let begins_pass = trace.pass().is_some_and(|pass| pass.first_step == trace.step());
    let walks = trace.walks() && before.is_some() && !begins_pass;
    let tags = [
        ("begin", trace.walks() && before.is_none()),
        ("pass", begins_pass),
        ("raise", begins_pass && before.is_some()),
        ("step", !fills && (walks || !trace.walks())),
        ("fill", fills),
        ("goal", is_goal),
        (
            "expand",
            !trace.walks()
                && !fills
                && (!is_goal || trace.is_two_way() || !trace.space.is_goal(cell)),
        ),
        ("open", !trace.walks() && has_opened),
        ("deeper", walks && is_first_visit),
        ("back", walks && if is_first_visit { parent != before } else { is_retreat }),
        ("again", walks && !is_first_visit && !is_retreat),
        ("fail", run.end_shown().is_some() && !is_goal),
    ];
    tags.into_iter().filter_map(|(tag, applies)| applies.then_some(tag)).collect()
}

fn pseudocode_of(solver: Solver, problem: &Problem) -> String {
    let Conventions { ties, early_goal, revisit, .. } = solver.conventions;
    let name = if early_goal { "bfs-early" } else { solver.name() };
    let things = places_of(&problem.map);
    let next = match ties {
        Some(Ties::Newest) => t!("bfs-takes-newest", things),
        Some(Ties::Alphabetical) => t!("bfs-takes-alphabetical"),
        Some(Ties::Oldest) | None => t!("bfs-takes-oldest", things),
    };
    let mut parts = vec![t!(format!("solver-{name}-code"), things, next)];
    parts.extend(revisit.map(|revisit| t!(format!("revisit-{revisit}-code"))));
    parts.extend(problem.collects.then(|| t!("collecting-code")));
    parts.join("\n")
}

pub(super) struct Inspector<'a> {
    pub board: &'a Board,
    pub palette: &'a Palette,
    /// How much larger than usual its text may be, where there is room.
    pub text_scale: f32,
}

impl Inspector<'_> {
    pub fn show(&self, ui: &Ui, rect: Rect, run: Option<&Run>) {
        let board = self.board;
        let rect = run.map_or(rect, |run| self.small_counts(ui, rect, run));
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
            (_, Some(run)) if let Some(solver) = run.method() => {
                (pseudocode_of(solver, &run.trace.problem), step_tags(run))
            }
            _ => return,
        };
        let Some(run) = run else { return self.pseudocode(ui, rect, &code, &tags) };
        let lines = code.lines().count() as f32;
        let scale = self.text_scale.min(rect.height() / ((lines + 8.0) * LINE)).max(1.0);
        let code_height = lines * LINE * scale + 2.0 * INSET;
        // The list goes below the code wherever that leaves it a few lines.
        let is_wide = rect.width() >= WIDE_INSPECTOR.x && rect.height() < code_height + 7.0 * LINE;
        let ((first, second), gap) = match is_wide {
            true => (rect.split_left_right_at_fraction(0.61), vec2(4.0, 0.0)),
            false => {
                let between =
                    (rect.top() + code_height + 3.0).min(rect.bottom() - 4.0 * LINE - 3.0);
                (rect.split_top_bottom_at_y(between), vec2(0.0, 3.0))
            }
        };
        let first = Rect::from_min_max(first.min, first.max - gap);
        self.pseudocode(ui, first, &code, &tags);
        self.upcoming(
            &self.inset(ui, Rect::from_min_max(second.min + gap, second.max)),
            run,
            scale,
        );
    }

    /// Writes them along the top, and gives the room below.
    fn small_counts(&self, ui: &Ui, rect: Rect, run: &Run) -> Rect {
        let counts = counts(run).into_iter().skip(large_counts(run)).filter(|it| it.0 != UNKNOWN);
        // A line may break only between two counts.
        let counts = counts.map(|(value, label)| format!("{value} {label}").replace(' ', "\u{a0}"));
        let (text, ink) = (counts.collect::<Vec<_>>().join(" · "), self.palette.muted);
        let left = run.trace.current_state().and_then(|state| run.trace.left_in_words(state));
        let text = left.into_iter().fold(text, |counts, left| format!("{counts}\n{left}"));
        let text =
            ui.painter().layout(text, plain((11.0 * self.text_scale).round()), ink, rect.width());
        let below = rect.with_min_y(rect.top() + text.size().y + 3.0);
        ui.painter().galley(rect.min, text, ink);
        below
    }

    fn inset(&self, ui: &Ui, rect: Rect) -> Painter {
        ui.painter().rect_filled(rect, 4, self.palette.background);
        ui.painter().with_clip_rect(rect.shrink(INSET - 3.0))
    }

    fn pseudocode(&self, ui: &Ui, rect: Rect, code: &str, tags: &[&str]) {
        let painter = &self.inset(ui, rect);
        let area = painter.clip_rect();
        let lines: Vec<_> = code.lines().filter_map(|line| line.split_once("| ")).collect();
        let line_height = (LINE * self.text_scale).min((area.height() - 6.0) / lines.len() as f32);
        let width = |text: &str, size| text_width(painter, text.into(), FontId::monospace(size));
        let fits = |&size: &f32| lines.iter().all(|line| width(line.1, size) < area.width() - 6.0);
        let largest = (11.0 * line_height / LINE).max(11.0) as u8;
        let size = (9..=largest).rev().map(f32::from).find(fits).unwrap_or(8.0);
        for (number, (line_tags, text)) in lines.iter().enumerate() {
            let top = area.top() + 3.0 + number as f32 * line_height;
            let row = Rect::from_x_y_ranges(area.x_range(), top..=top + line_height);
            let is_lit = line_tags.split_whitespace().any(|tag| tags.contains(&tag));
            if is_lit {
                painter.rect_filled(row, 0, self.palette.hovered);
            }
            let ink = if is_lit { self.palette.text } else { self.palette.muted };
            if is_described(ui) {
                describe_text(
                    ui,
                    row,
                    &if is_lit { t!("line-that-ran", line = *text) } else { text.to_string() },
                );
            }
            let at = row.left_center() + vec2(4.0, 0.0);
            painter.text(at, Align2::LEFT_CENTER, text, FontId::monospace(size), ink);
        }
    }

    fn upcoming(&self, painter: &Painter, run: &Run, scale: f32) {
        let line_height = LINE * scale;
        let (trace, remembers_nothing) = (&run.trace, run.memory() == Some(Memory::Nothing));
        let area = painter.clip_rect().shrink2(vec2(4.0, 3.0));
        let room = ((area.height() / line_height) as usize).saturating_sub(1);
        let (mut cells, all) =
            if remembers_nothing { (Vec::new(), 0) } else { trace.upcoming(room) };
        // The last line says how many more there are.
        cells.truncate(if all > room { room.saturating_sub(1) } else { room });
        let columns = if trace.walks() && trace.bounded_by.is_none() {
            vec![]
        } else {
            vec!["g".into(), "h".into(), "f".into()]
        };
        let mut table = vec![(run.list_name(), columns)];
        table.extend(cells.iter().map(|facts| {
            let numbers = facts.f.map(|f| {
                let short = |cost| trace.short_cost(cost);
                vec![short(facts.g), facts.h.map_or("–".into(), short), short(f)]
            });
            (line_as_seen(&trace.state_name(facts)), numbers.unwrap_or_default())
        }));
        let count = all - cells.len();
        table.extend((count > 0).then(|| (t!("list-more", count), Vec::new())));
        let numbers = table.iter().flat_map(|(_, numbers)| numbers);
        let digits = numbers.map(|number| number.chars().count()).fold(2, usize::max) + 1;
        let row_length =
            |(name, numbers): &(String, Vec<String>)| name.chars().count() + numbers.len() * digits;
        let characters = table.iter().map(row_length).max().unwrap_or(1);
        let size =
            (area.width() / characters as f32 / 0.6).floor().clamp(7.0, (11.0 * scale).floor());
        for (number, (name, numbers)) in table.into_iter().enumerate() {
            let y = area.top() + (number as f32 + 0.5) * line_height;
            let is_next = number == 1 && !cells.is_empty();
            let ink = if is_next { self.palette.text } else { self.palette.muted };
            let font = FontId::monospace(size);
            painter.text(pos2(area.left(), y), Align2::LEFT_CENTER, name, font.clone(), ink);
            for (from_right, text) in numbers.into_iter().rev().enumerate() {
                let x = area.right() - (from_right * digits) as f32 * 0.6 * size;
                painter.text(pos2(x, y), Align2::RIGHT_CENTER, text, font.clone(), ink);
            }
        }
    }
}
